//! Splits an attribute into tokens, and steps through them.

use super::typing::{clean, is_letter, number_length, number_value, spell};
use crate::text::{Checked, Mistake, Span, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    Name,
    /// One character. A range, however its dots were typed, is `…`.
    Sign(char),
    End,
}

pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// In plain characters.
    pub text: String,
}

pub struct Tokens {
    /// The last is always `End`.
    list: Vec<Token>,
    pub at: usize,
}

impl Tokens {
    pub fn new(source: &str) -> Self {
        let characters = clean(source);
        let (mut list, mut rest) = (Vec::new(), &characters[..]);
        while let Some(&(start, first)) = rest.first() {
            let run_of = |belongs: fn(char) -> bool| rest.iter().take_while(|&&(_, c)| belongs(c)).count();
            let (digits, dots) = (number_length(rest), run_of(|c| matches!(c, '.' | '…')));
            let (length, kind) = if digits > 0 {
                (digits, Kind::Number(number_value(&spell(&rest[..digits]))))
            } else if is_letter(first) {
                (run_of(|c| is_letter(c) || c.is_ascii_digit()), Kind::Name)
            } else if dots == 3 && number_length(&rest[2..]) > 0 {
                (3, Kind::Sign('⋯')) // `0...5` could end at 5 or at .5.
            } else if dots > 1 {
                (dots, Kind::Sign('…'))
            } else {
                (1, Kind::Sign(first))
            };
            let (taken, after) = rest.split_at(length);
            if !matches!(first, ' ' | '\n') {
                let end = source.ceil_char_boundary(taken[length - 1].0 + 1);
                list.push(Token { kind, span: Span { start, end }, text: spell(taken) });
            }
            rest = after;
        }
        let end = list.last().map_or(0, |token| token.span.end);
        list.push(Token { kind: Kind::End, span: Span { start: end, end }, text: String::new() });
        Self { list, at: 0 }
    }

    pub fn get(&self, index: usize) -> &Token {
        &self.list[index.min(self.list.len() - 1)]
    }

    pub fn peek(&self) -> &Token {
        self.get(self.at)
    }

    pub fn is(&self, sign: char) -> bool {
        self.peek().kind == Kind::Sign(sign)
    }

    pub fn ended(&self) -> bool {
        self.peek().kind == Kind::End
    }

    pub fn take(&mut self, sign: char) -> bool {
        let found = self.is(sign);
        self.at += usize::from(found);
        found
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        let found = self.peek().text.eq_ignore_ascii_case(word);
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, sign: char) -> Checked<()> {
        let mut spelling = [0; 4];
        let wanted = if sign == '…' { ".." } else { sign.encode_utf8(&mut spelling) };
        if self.take(sign) { Ok(()) } else { Err(self.unexpected(Text::ExpectedSign, wanted)) }
    }

    /// Passes any `;`, and tells whether another statement follows.
    pub fn next_statement(&mut self) -> bool {
        while self.take(';') {}
        !self.ended()
    }

    /// A word that may hold hyphens, as panels and radio options do.
    pub fn hyphenated(&mut self) -> Checked<(String, Span)> {
        let (from, mut word) = (self.at, String::new());
        while matches!(self.peek().kind, Kind::Name | Kind::Number(_)) || (self.at > from && self.is('-')) {
            if self.at > from && self.peek().span.start > self.since(from).end {
                break;
            }
            word.push_str(&self.peek().text);
            self.at += 1;
        }
        if word.is_empty() {
            Err(self.unexpected(Text::ExpectedName, ""))
        } else {
            Ok((word, self.since(from)))
        }
    }

    /// All the tokens, with no space between them.
    pub fn joined(&self) -> String {
        self.list.iter().map(|token| token.text.as_str()).collect()
    }

    /// The span from token `from` to the last one taken.
    pub fn since(&self, from: usize) -> Span {
        Span { start: self.get(from).span.start, end: self.get(self.at.max(from + 1) - 1).span.end }
    }

    /// A mistake at the next token. `text` quotes that token as {0} and what is `wanted` as {1}.
    pub fn unexpected(&self, text: Text, wanted: &str) -> Box<Mistake> {
        let text = match (self.ended(), text) {
            (false, _) => text,
            (true, Text::ExpectedSign) => Text::EndsBeforeSign,
            (true, _) => Text::EndsEarly,
        };
        Mistake::new(text, &[&self.peek().text, wanted]).at(self.peek().span)
    }
}
