//! Grave faults that one matrix proves alone: NaN, a degenerate `lookAt`, transposition, collapse.

use super::{Certainty::*, Code, Exam, LETTERS, MODEL, PROJECTION, VIEW, call_text};
use crate::attribute::Attribute;
use crate::language::{Call, Factor, Word};
use crate::math::lens::{Lens, soundness};
use crate::math::numbers::{list, short, single, whole};
use crate::math::transform::{is_affine, is_finite, look_at};
use crate::math::{DMat3, DMat4, DVec3};
use crate::text::{Text, fill};

/// What takes the place of a matrix that is beyond repair.
const SOUND: [&str; 3] =
    ["identity", "lookAt([3, 2, 6], [0, 0, 0], [0, 1, 0])", "perspective(60deg, aspect, 0.1, 100)"];

pub(super) fn vector(vector: DVec3) -> String {
    list(vector.as_ref(), short)
}

/// The axis that lies least along `sight`: y if it will do.
fn up_for(sight: DVec3) -> DVec3 {
    if sight.normalize_or(DVec3::Z).y.abs() < 0.9 { DVec3::Y } else { DVec3::NEG_Z }
}

impl Exam<'_> {
    pub(super) fn broken(&mut self, slot: usize) {
        self.grave[slot] = self.degenerate_camera(slot)
            || self.not_finite(slot)
            || self.transposed(slot)
            || self.misplaced(slot)
            || (slot == PROJECTION && self.near_plane())
            || self.singular(slot);
    }

    fn start_afresh(&self, slot: usize) -> super::Fix {
        match self.is_pasted(slot) {
            true => vec![(Attribute::PRODUCTS[slot], SOUND[slot].into())],
            false => self.rewrite(slot, &DMat4::IDENTITY, SOUND[slot]),
        }
    }

    fn degenerate_camera(&mut self, slot: usize) -> bool {
        for call in self.calls(slot).iter().filter(|call| call.word == Some(Word::LookAt)) {
            let [eye, target, up] = [0, 3, 6].map(|start| DVec3::from_slice(&call.arguments[start..]));
            let sight = target - eye;
            if sight.cross(up).length() <= 1e-9 * sight.length() * up.length() {
                let (text, new_eye) = if sight == DVec3::ZERO {
                    (Text::EyeAtTarget, eye + DVec3::Z * 5.0)
                } else {
                    (Text::UpAlongSight, eye)
                };
                let [new_eye, target, new_up] =
                    [new_eye, target, up_for(target - new_eye)].map(|v| list(v.as_ref(), single));
                let fix = self.edit(
                    slot,
                    call.span,
                    &fill("lookAt([{0}], [{1}], [{2}])", &[&new_eye, &target, &new_up]),
                );
                self.report(Code::LookAt, Sure, text, &[&vector(eye), &vector(up), &vector(sight)], fix);
                return true;
            }
        }
        // Up along the sight leaves the third row sound, and zeros (gl-matrix) or NaN (glam) in the first two.
        let view = self.matrices[slot];
        let (back, dead) = (view.row(2).truncate(), |row| view.row(row).truncate().try_normalize().is_none());
        let found =
            slot == VIEW && self.is_pasted(slot) && dead(0) && dead(1) && (back.length() - 1.0).abs() < 0.01;
        if found {
            let eye = back * -view.w_axis.z;
            let fix = self.rewrite(slot, &look_at(eye, eye - back, up_for(back)), "");
            self.report(Code::LookAt, Likely, Text::ViewRowsDead, &[&vector(-back)], fix);
        }
        found
    }

    fn not_finite(&mut self, slot: usize) -> bool {
        let matrix = self.matrices[slot];
        let cells = matrix.as_ref();
        let Some(cell) = cells.iter().position(|cell| !cell.is_finite()) else { return false };
        let values = [LETTERS[slot], &whole(cell), &short(cells[cell])];
        let calls = self.calls(slot);
        if let Some(call) = calls.iter().find(|call| !call.finite).filter(|_| !self.is_pasted(slot)) {
            let (cause, mended) = culprit(call, self.source(slot));
            let fix = if mended.is_empty() { Vec::new() } else { self.edit(slot, call.span, &mended) };
            let written = call.span.of(self.source(slot)).to_owned();
            self.report(
                Code::NotFinite,
                Sure,
                Text::NotFiniteFrom,
                &[values[0], &written, self.lang.text(cause)],
                fix,
            );
            return true;
        }
        let only = |bad: &[usize]| (0..16).all(|cell| cells[cell].is_finite() || bad.contains(&cell));
        let mut fix = self.start_afresh(slot);
        let cause = match slot {
            PROJECTION if only(&[0]) && cells[5] != 0.0 => {
                let mut mended = matrix;
                mended.x_axis.x = cells[5] * self.frame.size.y / self.frame.size.x;
                fix = self.rewrite(slot, &mended, "");
                Text::CauseAspect
            }
            PROJECTION if only(&[10, 14]) => Text::CauseNearFar,
            PROJECTION if only(&[0, 5, 12, 13]) => Text::CauseSides,
            _ => Text::CauseUnknown,
        };
        if slot == VIEW && (0..3).all(|row| matrix.row(row).truncate().is_nan()) {
            self.report(Code::LookAt, Likely, Text::ViewAllNan, &[], fix.clone());
        }
        self.report(
            Code::NotFinite,
            Sure,
            Text::NotFiniteCell,
            &[values[0], values[1], values[2], self.lang.text(cause)],
            fix,
        );
        true
    }

    fn transposed(&mut self, slot: usize) -> bool {
        let (matrix, projection) = (self.matrices[slot], slot == PROJECTION);
        let swapped = matrix.transpose();
        // A whole product in the wrong order can pass for a transposed one, but has a perspective's last row.
        let found = soundness(&swapped, projection) > soundness(&matrix, projection)
            && !(projection && has_perspective_row(&matrix));
        if found {
            let (fix, row) =
                (self.rewrite(slot, &swapped, "transpose({0})"), list(matrix.row(3).as_ref(), short));
            let (certainty, text) = if projection {
                (Likely, Text::TransposedProjection)
            } else {
                (Sure, Text::TransposedAffine)
            };
            self.report(Code::Transposed, certainty, text, &[LETTERS[slot], &row], fix);
        }
        found
    }

    /// A product multiplied the wrong way round, or a projection in another matrix's place.
    fn misplaced(&mut self, slot: usize) -> bool {
        let (matrix, factors) = (self.matrices[slot], self.factors(slot));
        if slot != PROJECTION {
            let has = |factors: &[Factor], is: fn(Word) -> bool| {
                factors.iter().any(|factor| factor.word.is_some_and(is))
            };
            let written = has(&factors, Word::is_projection)
                && has(&self.factors(PROJECTION), |word| word == Word::LookAt);
            let found = (written || soundness(&matrix, true) == 2) && is_affine(&self.matrices[PROJECTION]);
            if found {
                let mut fix = self.rewrite(slot, &self.matrices[PROJECTION], "");
                fix.extend(self.rewrite(PROJECTION, &matrix, ""));
                self.report(Code::WrongOrder, Likely, Text::ProjectionMisplaced, &[LETTERS[slot]], fix);
            }
            return found;
        }
        let lens = Lens::of(&matrix);
        // M·V·P with no rotation in it keeps its rows parallel, but puts both planes behind the eye.
        let behind = lens.near() < 0.0 && lens.far() < 0.0 && (lens.depth_base.abs() - 1.0).abs() > 0.3;
        let unsound = soundness(&matrix, true) == 0 && is_finite(&crate::math::transform::inverse(&matrix));
        let proved = unsound || (has_perspective_row(&matrix) && behind);
        let lens_at = factors.iter().position(|factor| factor.word.is_some_and(Word::is_projection));
        let written = lens_at.is_some_and(|at| {
            at > 0 && (proved || factors[..at].iter().any(|f| f.word == Some(Word::LookAt)))
        });
        if proved || written {
            let (reversed, mut fix) = self.reversed(slot, &factors);
            fix.retain(|_| factors.len() > 1 && soundness(&reversed, true) > 0);
            let rows = [2, 3].map(|row| vector(matrix.row(row).truncate()));
            let text = if unsound { Text::RowsNotParallel } else { Text::ProjectionActsFirst };
            self.report(Code::WrongOrder, Likely, text, &[&rows[0], &rows[1]], fix);
        }
        proved || written
    }

    fn singular(&mut self, slot: usize) -> bool {
        let matrix = self.matrices[slot];
        let (block, lens) = (DMat3::from_mat4(matrix), Lens::of(&matrix));
        let lengths = [0, 1, 2].map(|axis| block.col(axis).length());
        let collapsed = match is_affine(&matrix) {
            true => block.determinant().abs() <= 1e-9 * lengths[0] * lengths[1] * lengths[2],
            false => {
                lens.x_scale * lens.y_scale * matrix.row(3).truncate().length() == 0.0
                    || !lens.depth_base.is_finite()
            }
        };
        if !collapsed {
            return false;
        }
        let flat: Vec<usize> = (0..3).filter(|&axis| lengths[axis] == 0.0).collect();
        let (text, fix) = if flat.len() == 3 && matrix.w_axis.w == 0.0 {
            (Text::AllZeros, self.start_afresh(slot))
        } else if flat.is_empty() || !is_affine(&matrix) {
            (Text::Collapsed, self.start_afresh(slot))
        } else {
            let mut mended = matrix;
            for &axis in &flat {
                let normal = block.col((axis + 1) % 3).cross(block.col((axis + 2) % 3));
                *mended.col_mut(axis) = normal.normalize_or(DVec3::AXES[axis]).extend(0.0);
            }
            let zero = |call: &Call| call.word == Some(Word::Scale) && call.arguments[..3].contains(&0.0);
            let fix = match self.calls(slot).into_iter().find(zero) {
                Some(call) => {
                    let scales = [0, 1, 2]
                        .map(|axis| if call.arguments[axis] == 0.0 { 1.0 } else { call.arguments[axis] });
                    self.edit(slot, call.span, &fill("scale({0})", &[&list(&scales, single)]))
                }
                None => self.rewrite(slot, &mended, ""),
            };
            (Text::ZeroScale, fix)
        };
        // Losing z alone is harmless to a flat shape, and three decimals print a deep box's z scale as 0.
        let harmless = flat == [2] && (slot == PROJECTION || slot == MODEL && self.object.shape.is_flat());
        let axes: Vec<&str> = flat.iter().map(|&axis| ["x", "y", "z"][axis]).collect();
        self.report(
            Code::Singular,
            if harmless { Possible } else { Sure },
            text,
            &[LETTERS[slot], &crate::text::join(&axes)],
            fix,
        );
        true
    }
}

fn has_perspective_row(matrix: &DMat4) -> bool {
    matrix.row(3).abs_diff_eq(crate::math::DVec4::NEG_Z, 1e-6)
}

/// Why a call gave NaN or infinity, and the call with that mended.
fn culprit(call: &Call, source: &str) -> (Text, String) {
    let [a, b, c, d, e, f, ..] = call.arguments;
    let mend = |index: usize, text: &str| call_text(call, source, &[(index, text)]);
    match call.word {
        None if b == 0.0 => (Text::CauseDivision, "1".into()),
        Some(Word::Perspective) if b == 0.0 || b.is_nan() => (Text::CauseAspect, mend(1, "aspect")),
        Some(Word::Perspective) if c == d => (Text::CauseNearFar, mend(3, &single(c + 100.0))),
        Some(Word::Perspective) if a == 0.0 || a.is_nan() => (Text::CauseFov, mend(0, "60deg")),
        Some(Word::Ortho | Word::Frustum) if a == b => (Text::CauseSides, mend(1, &single(a + 1.0))),
        Some(Word::Ortho | Word::Frustum) if c == d => (Text::CauseSides, mend(3, &single(c + 1.0))),
        Some(Word::Ortho | Word::Frustum) if e == f => (Text::CauseNearFar, mend(5, &single(e + 100.0))),
        Some(Word::Rotate) if a.is_finite() => (Text::CauseAxis, mend(3, "1")),
        Some(Word::Inverse) => (Text::CauseInverse, String::new()),
        _ => (Text::CauseUnknown, String::new()),
    }
}
