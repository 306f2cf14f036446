//! Mistakes in what authors and readers type, and where they are.

use super::{Lang, Text, borrowed};
use crate::attribute::Attribute;
use crate::math::numbers::whole;

/// A range of bytes in an attribute's text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// What stands before, in and after the span.
    pub fn split(self, text: &str) -> [&str; 3] {
        [0..self.start, self.start..self.end, self.end..text.len()].map(|part| text.get(part).unwrap_or(""))
    }

    pub fn of(self, text: &str) -> &str {
        self.split(text)[1]
    }

    pub fn replace(self, text: &str, with: &str) -> String {
        let [before, _, after] = self.split(text);
        super::fill("{0}{1}{2}", &[before, with, after])
    }
}

/// It is put into words only when shown, so that it follows the figure's language.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub attribute: Attribute,
    pub span: Option<Span>,
    pub text: Text,
    values: Vec<String>,
    /// The nearest valid word.
    hint: Option<String>,
}

pub type Checked<T> = Result<T, Box<Mistake>>;

const LONGEST_QUOTE: usize = 400;

impl Mistake {
    pub fn new(text: Text, values: &[&str]) -> Box<Self> {
        let values = values.iter().map(|value| value.chars().take(LONGEST_QUOTE).collect()).collect();
        Box::new(Self { attribute: Attribute::Params, span: None, text, values, hint: None })
    }

    pub fn at(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.span = Some(span);
        self
    }

    pub fn within(mut self: Box<Self>, attribute: Attribute) -> Box<Self> {
        self.attribute = attribute;
        self
    }

    pub fn suggest(mut self: Box<Self>, typed: &str, valid: &[&str]) -> Box<Self> {
        self.hint = nearest(typed, valid).map(|(word, _)| word.into());
        self
    }

    /// `typed` is none of the `valid` words.
    pub fn not_among(what: &str, typed: &str, valid: &[&str]) -> Box<Self> {
        Self::new(Text::NotAmong, &[what, typed, &super::join(valid)]).suggest(typed, valid)
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let mut sentence = lang.say(self.text, &borrowed(&self.values));
        if let Some(hint) = &self.hint {
            sentence.push_str(&lang.say(Text::DidYouMean, &[hint]));
        }
        sentence
    }

    /// The sentence, led by the attribute and the position in its `source` text.
    pub fn message(&self, source: &str, lang: Lang) -> String {
        let position = self.span.map(|span| whole(span.split(source)[0].chars().count() + 1));
        let text = if position.is_some() { Text::MistakeAt } else { Text::MistakeIn };
        lang.say(text, &[self.attribute.name(), &self.sentence(lang), &position.unwrap_or_default()])
    }
}

/// The valid word that the fewest slips of the finger turn into `typed`, and how many.
pub fn nearest<'a>(typed: &str, valid: &[&'a str]) -> Option<(&'a str, usize)> {
    valid.iter().map(|&word| (word, slips(typed, word))).min_by_key(|&(_, slips)| slips)
}

/// Edit distance over the first letters, blind to case, with a swap of neighbours counting as one.
fn slips(typed: &str, word: &str) -> usize {
    const LETTERS: usize = 24;
    let letters =
        |text: &str| -> Vec<char> { text.chars().take(LETTERS).map(|c| c.to_ascii_lowercase()).collect() };
    let (a, b) = (letters(typed), letters(word));
    let mut table = [[0; LETTERS + 1]; LETTERS + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                let diagonal = if swapped { table[i - 2][j - 2] } else { table[i - 1][j - 1] };
                (diagonal + usize::from(a[i - 1] != b[j - 1])).min(table[i - 1][j].min(table[i][j - 1]) + 1)
            };
        }
    }
    table[a.len()][b.len()]
}
