//! Everything that a figure says, in English and Simplified Chinese.

mod mistake;
mod table;

pub use mistake::{Checked, Mistake, Span, nearest};
pub use table::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lang {
    #[default]
    English,
    Chinese,
}

impl Lang {
    pub fn text(self, text: Text) -> &'static str {
        table::TABLE[self as usize][text as usize]
    }

    pub fn say(self, text: Text, values: &[&str]) -> String {
        fill(self.text(text), values)
    }
}

/// Puts `values` in for `{0}`, `{1}`, …. It stands in for `format!`, which costs far more wasm per use.
/// The values are never searched for placeholders themselves.
pub fn fill(template: &str, values: &[&str]) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some((before, after)) = split(rest, b'{') {
        text.push_str(before);
        rest = match after.as_bytes() {
            [digit @ b'0'..=b'9', b'}', ..] => {
                text.push_str(values.get(usize::from(digit - b'0')).unwrap_or(&""));
                after.get(2..).unwrap_or("")
            }
            _ => {
                text.push('{');
                after
            }
        };
    }
    text.push_str(rest);
    text
}

/// Adds `item` to a list, after `separator` unless it is the first.
pub fn append(list: &mut String, separator: &str, item: &str) {
    if !list.is_empty() {
        list.push_str(separator);
    }
    list.push_str(item);
}

pub fn join(items: &[&str]) -> String {
    let mut list = String::new();
    for item in items {
        append(&mut list, ", ", item);
    }
    list
}

pub fn borrowed(items: &[String]) -> Vec<&str> {
    items.iter().map(String::as_str).collect()
}

/// `str::split_once` for an ASCII `separator`, several times as fast on short text.
pub fn split(text: &str, separator: u8) -> Option<(&str, &str)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while *bytes.get(at)? != separator {
        at += 1;
    }
    Some((text.get(..at)?, text.get(at + 1..)?))
}
