//! A tree of elements, built from templates. Only the templates are parsed, never the values put
//! into them, so users' text cannot become markup.

use crate::text::split;
use std::borrow::Cow;

#[derive(Default)]
pub struct Node {
    /// The opening tag as its template has it, which fixes the element and its attribute names.
    /// Empty for text.
    pub head: &'static str,
    /// For text, one value with no name.
    pub values: Vec<(&'static str, Cow<'static, str>)>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn tag(&self) -> &'static str {
        split(self.head, b' ').map_or(self.head, |(tag, _)| tag)
    }
}

#[derive(Default)]
pub struct Markup {
    /// The elements still open, outermost first.
    open: Vec<Node>,
    done: Vec<Node>,
}

impl Markup {
    /// Appends `template`, with the next of `values` for each `{}`. It may leave elements open for
    /// later templates to close. Every attribute has a quoted value, and `<input/>` closes itself.
    pub fn add(&mut self, template: &'static str, mut values: &[&str]) {
        let mut fill = |mut pattern: &'static str| {
            let mut text = String::new();
            while let Some((before, after)) = split(pattern, b'{') {
                text.push_str(before);
                text.push_str(values.split_off_first().unwrap_or(&""));
                pattern = after.get(1..).unwrap_or("");
            }
            if text.is_empty() {
                return Cow::Borrowed(pattern);
            }
            text.push_str(pattern);
            Cow::Owned(text)
        };
        let mut rest = template;
        while !rest.is_empty() {
            let (text, tag) = split(rest, b'<').unwrap_or((rest, ""));
            if !text.is_empty() {
                self.open.push(Node { values: vec![("", fill(text))], ..Node::default() });
                self.close();
            }
            let Some((head, after)) = split(tag, b'>') else { return };
            rest = after;
            if !head.starts_with('/') {
                let mut node = Node { head, ..Node::default() };
                let mut attributes = split(head, b' ').map_or("", |(_, attributes)| attributes);
                while let Some((name, quoted)) = split(attributes, b'"') {
                    let (pattern, after) = split(quoted, b'"').unwrap_or_default();
                    node.values.push((name.get(..name.len() - 1).unwrap_or("").trim_ascii(), fill(pattern)));
                    attributes = after;
                }
                self.open.push(node);
            }
            if head.starts_with('/') || head.ends_with('/') {
                self.close();
            }
        }
    }

    fn close(&mut self) {
        if let Some(node) = self.open.pop() {
            self.open.last_mut().map_or(&mut self.done, |parent| &mut parent.children).push(node);
        }
    }

    pub fn finish(self) -> Vec<Node> {
        debug_assert!(self.open.is_empty(), "an element was left open");
        self.done
    }
}
