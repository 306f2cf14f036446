//! The matrix doctor: judges a frame's matrices, and offers edits that mend them.
//!
//! Causes come first, then what the picture lacks, then what is only possible. A matrix with a grave
//! fault is not searched for lesser ones, as its numbers no longer mean anything.

mod broken;
pub mod decode;
mod degrees;
mod lens;
mod placement;
mod search;

pub use search::PLANE_NAMES;

use crate::attribute::Attribute;
use crate::frame::{Frame, Object};
use crate::language::params::Params;
use crate::language::{Call, Factor};
use crate::math::DMat4;
use crate::math::numbers::single;
use crate::math::transform::times;
use crate::pasted::literal;
use crate::text::{Lang, Span, Text, fill};

named! {
    Code {
        NotFinite = "not-finite",
        Singular = "singular",
        LookAt = "look-at",
        Transposed = "transposed",
        Degrees = "degrees",
        NearPlane = "near-plane",
        WrongOrder = "wrong-order",
        CameraMatrix = "camera-matrix",
        OutOfView = "out-of-view",
        Aspect = "aspect",
        Mirrored = "mirrored",
        DepthReversed = "depth-reversed",
        DepthRange = "depth-range",
        DepthPrecision = "depth-precision",
    }
}

named! {
    Certainty { Sure = "sure", Likely = "likely", Possible = "possible" }
}

/// New text for some attributes.
pub type Fix = Vec<(Attribute, String)>;

#[derive(Clone, Debug)]
pub struct Finding {
    pub code: Code,
    pub certainty: Certainty,
    pub message: String,
    /// Empty if there is none.
    pub fix: Fix,
}

const MODEL: usize = 0;
const VIEW: usize = 1;
const PROJECTION: usize = 2;
const LETTERS: [&str; 3] = ["M", "V", "P"];

pub fn examine(frame: &Frame, params: &Params, lang: Lang) -> Vec<Finding> {
    let Some(subject) = frame.subject else { return Vec::new() };
    let [model, view, projection, _] = frame.matrices();
    let mut exam = Exam {
        frame,
        object: subject.object,
        matrices: [model, view, projection],
        grave: [false; 3],
        findings: Vec::new(),
        lang,
    };
    for slot in [PROJECTION, VIEW, MODEL] {
        exam.broken(slot);
    }
    for slot in [PROJECTION, VIEW, MODEL] {
        exam.degrees(slot);
    }
    exam.lens(params);
    exam.placement();
    exam.search();
    exam.depth();
    exam.findings
}

struct Exam<'a> {
    frame: &'a Frame,
    object: Object,
    /// Indexed by slot: `MODEL`, `VIEW`, `PROJECTION`.
    matrices: [DMat4; 3],
    grave: [bool; 3],
    findings: Vec<Finding>,
    lang: Lang,
}

impl Exam<'_> {
    fn report(&mut self, code: Code, certainty: Certainty, text: Text, values: &[&str], fix: Fix) {
        let rank = |code, certainty| match certainty {
            Certainty::Possible => 2,
            _ => u8::from(code == Code::OutOfView),
        };
        let place = self
            .findings
            .iter()
            .take_while(|other| rank(other.code, other.certainty) <= rank(code, certainty))
            .count();
        self.findings.insert(place, Finding { code, certainty, message: self.lang.say(text, values), fix });
    }

    fn source(&self, slot: usize) -> &str {
        &self.frame.runs[slot].program.source
    }

    fn is_pasted(&self, slot: usize) -> bool {
        self.frame.runs[slot].program.pasted.is_some()
    }

    /// The statement that gives the matrix in `slot`.
    fn statement(&self, slot: usize) -> usize {
        if slot == MODEL { self.object.statement } else { self.frame.runs[slot].program.statements.len() - 1 }
    }

    fn calls(&self, slot: usize) -> Vec<Call> {
        self.frame.runs[slot].calls(self.statement(slot))
    }

    fn factors(&self, slot: usize) -> Vec<Factor> {
        self.frame.runs[slot].factors(self.statement(slot), if slot == MODEL { self.object.copy } else { 0 })
    }

    fn visible_with(&self, slot: usize, matrix: &DMat4) -> bool {
        self.frame.shows(self.object.shape, &self.product_with(slot, matrix))
    }

    /// P·V·M with another `matrix` in `slot`.
    fn product_with(&self, slot: usize, matrix: &DMat4) -> DMat4 {
        let mut matrices = self.matrices;
        matrices[slot] = *matrix;
        times(&times(&matrices[PROJECTION], &matrices[VIEW]), &matrices[MODEL])
    }

    fn edit(&self, slot: usize, span: Span, text: &str) -> Fix {
        vec![(Attribute::PRODUCTS[slot], span.replace(self.source(slot), text))]
    }

    /// Makes `slot` equal `matrix`. Numbers stay numbers; a product is kept, as the {0} of `template`.
    fn rewrite(&self, slot: usize, matrix: &DMat4, template: &str) -> Fix {
        let statement = &self.frame.runs[slot].program.statements[self.statement(slot)];
        let (span, shape) = match statement.factors[..] {
            [(_, first), ..] => {
                (Span { start: first.start, end: statement.factors[statement.factors.len() - 1].1.end }, "")
            }
            [] => (statement.span, self.object.shape.name()),
        };
        let product = if shape.is_empty() { span.of(self.source(slot)) } else { "identity" };
        let mut text = match self.is_pasted(slot) || template.is_empty() {
            true => literal(matrix, single),
            false => fill(template, &[product]),
        };
        if !shape.is_empty() {
            text = fill("{0} * {1}", &[&text, shape]);
        }
        self.edit(slot, span, &text)
    }

    fn reversed(&self, slot: usize, factors: &[Factor]) -> (DMat4, Fix) {
        let order: Vec<usize> = (0..factors.len()).rev().collect();
        let product = factors.iter().fold(DMat4::IDENTITY, |product, factor| times(&factor.matrix, &product));
        (product, vec![(Attribute::PRODUCTS[slot], self.frame.runs[slot].reordered(factors, &order))])
    }
}

/// A call as text, with some arguments changed and the rest as they were written.
fn call_text(call: &Call, source: &str, changes: &[(usize, &str)]) -> String {
    let Some(word) = call.word else { return String::new() };
    let mut arguments = String::new();
    for index in 0..usize::from(word.signature().0[0]) {
        let written = call.argument_spans.get(index).map_or(String::new(), |span| span.of(source).into());
        let kept = if call.argument_spans.len() == word.signature().0[0].into() {
            written
        } else {
            single(call.arguments[index])
        };
        let changed = changes.iter().find(|(at, _)| *at == index).map(|(_, text)| *text);
        crate::text::append(&mut arguments, ", ", changed.unwrap_or(&kept));
    }
    fill("{0}({1})", &[word.name(), &arguments])
}
