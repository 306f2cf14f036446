//! Cuts printed text into numbers, words and punctuation, and drops what only labels or sizes them.

use crate::language::typing::{clean, number_length, number_value, spell};

#[derive(Clone, PartialEq)]
pub enum Piece {
    Number(f64),
    Word(String),
    /// A round bracket that touches the word before it.
    Call,
    Open,
    Close,
    Comma,
    /// `;`, or LaTeX's `\\`.
    RowEnd,
    Line,
    /// `:` or `=`.
    Label,
    /// A border drawn around the rows.
    Frame,
    Ellipsis,
    /// The key of a cell that came out of its turn.
    Misplaced,
}

impl Piece {
    pub fn opens(&self) -> bool {
        matches!(self, Self::Open | Self::Call)
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    /// In any letter case, and with or without a `glm::` in front.
    pub fn is_word(&self, name: &str) -> bool {
        self.word()
            .and_then(|word| word.rsplit(':').next())
            .is_some_and(|word| word.eq_ignore_ascii_case(name))
    }
}

pub fn mentions(word: &str, parts: &[&str]) -> bool {
    parts
        .iter()
        .any(|part| word.as_bytes().windows(part.len()).any(|w| w.eq_ignore_ascii_case(part.as_bytes())))
}

pub fn cut(text: &str) -> Vec<Piece> {
    let mut characters = clean(text);
    if has_decimal_commas(&characters) {
        characters.iter_mut().filter(|(_, character)| *character == ',').for_each(|(_, comma)| *comma = '.');
    }
    let peek = |at: usize| characters.get(at).map_or(' ', |&(_, character)| character);
    let (mut pieces, mut start) = (Vec::new(), 0);
    let mut at = 0;
    while at <= characters.len() {
        let (character, pending) = (peek(at), &characters[start.min(at)..at]);
        let piece = match character {
            ':' if joins(pending, peek(at + 1)) => None,
            '(' if !pending.is_empty() => Some(Some(Piece::Call)),
            '(' | '[' | '{' => Some(Some(Piece::Open)),
            ')' | ']' | '}' => Some(Some(Piece::Close)),
            ',' => Some(Some(Piece::Comma)),
            ';' => Some(Some(Piece::RowEnd)),
            '\\' if peek(at + 1) == '\\' || peek(at.wrapping_sub(1)) == '\\' => Some(Some(Piece::RowEnd)),
            '\n' => Some(Some(Piece::Line)),
            ':' | '=' => Some(Some(Piece::Label)),
            '\u{2500}'..='\u{257f}' | '\u{239b}'..='\u{23a6}' => Some(Some(Piece::Frame)),
            '…' => Some(Some(Piece::Ellipsis)),
            ' ' | '"' | '&' | '|' | '$' => Some(None),
            _ => None,
        };
        at += 1;
        if let Some(piece) = piece {
            pieces.extend((!pending.is_empty()).then(|| classify(pending)));
            pieces.extend(piece);
            drop_aside(&mut pieces);
            start = at;
        }
    }
    without_keys(&pieces)
}

/// Whether every comma stands between two digits, in a number that has no other comma or point.
fn has_decimal_commas(characters: &[(usize, char)]) -> bool {
    characters.split(|(_, character)| matches!(character, ' ' | '\n' | ';' | '&' | '|')).all(|cell| {
        let digit = |at: usize| cell.get(at).is_some_and(|(_, character)| character.is_ascii_digit());
        let marks = cell.iter().filter(|(_, character)| matches!(character, ',' | '.')).count();
        let comma = cell.iter().position(|&(_, character)| character == ',');
        comma.is_none_or(|at| marks == 1 && digit(at.wrapping_sub(1)) && digit(at + 1))
    })
}

/// Whether a colon is inside a word: a time of day, `main.js:12` or `glm::mat4`.
fn joins(before: &[(usize, char)], after: char) -> bool {
    let has = |wanted: char| before.iter().any(|&(_, character)| character == wanted);
    let clock = before.len() > 1 && before.last().is_some_and(|(_, character)| character.is_ascii_digit());
    let key = is_cell_key(&spell(before));
    after == ':'
        || before.last().is_some_and(|&(_, c)| c == ':')
        || (after.is_ascii_digit() && !key && (has('.') || clock))
}

fn classify(characters: &[(usize, char)]) -> Piece {
    let signed = usize::from(matches!(characters[0].1, '-' | '+'));
    let sign = if characters[0].1 == '-' { -1.0 } else { 1.0 };
    let (digits, text) = (&characters[signed..], spell(&characters[signed..]));
    let is = |names: &[&str]| crate::named::position(names, &text).is_some();
    if !digits.is_empty() && number_length(digits) == digits.len() {
        Piece::Number(sign * number_value(&text))
    } else if is(&["nan", "null", "1.#ind", "1.#qnan"]) {
        Piece::Number(f64::NAN) // JSON prints NaN as null.
    } else if is(&["inf", "infinity", "∞", "\\infty", "1.#inf"]) {
        Piece::Number(sign * f64::INFINITY)
    } else if is(&["...", "\\dots", "\\cdots"]) {
        Piece::Ellipsis
    } else {
        Piece::Word(spell(characters))
    }
}

/// Drops a bracket just closed that holds no cells: `(16)`, `[0]`, `[INFO]`, `{bmatrix}`.
fn drop_aside(pieces: &mut Vec<Piece>) {
    let [.., Piece::Close] = pieces[..] else { return };
    let inside = |piece: &&Piece| matches!(piece, Piece::Word(_) | Piece::Number(_));
    let length = pieces.iter().rev().skip(1).take(8).take_while(inside).count();
    let Some(open) = pieces.len().checked_sub(length + 2).filter(|&open| pieces[open].opens()) else {
        return;
    };
    let before = open.checked_sub(1).map(|before| pieces[before].clone()).unwrap_or(Piece::Line);
    let numbers = pieces[open..].iter().filter(|piece| piece.is_number()).count();
    let a_call = pieces[open] == Piece::Call
        && !before.word().is_some_and(|word| mentions(word, &["array", "symbol"]));
    if numbers <= 1 && before != Piece::Comma && !a_call {
        pieces.truncate(open);
        // A LaTeX environment brackets its cells.
        if before.is_word("\\begin") || before.is_word("\\end") {
            pieces[open - 1] = if before.is_word("\\end") { Piece::Close } else { Piece::Open };
        }
    }
}

/// `m12`, `e03`, `x`: the name of one cell.
fn is_cell_key(word: &str) -> bool {
    let index = |digit: &u8| (b'0'..=b'4').contains(digit);
    match word.as_bytes() {
        [letter, row, column] => letter.is_ascii_alphabetic() && index(row) && index(column),
        [letter] => b"xyzwXYZW".contains(letter),
        _ => false,
    }
}

/// Drops each key before a `Label`, and its value too where that is a lone number but no cell (`length: 16`).
fn without_keys(pieces: &[Piece]) -> Vec<Piece> {
    let (mut kept, mut rest, mut next_index) = (Vec::new(), pieces, 0.0);
    while let [first, after @ ..] = rest {
        rest = after;
        let [Piece::Label, value @ ..] = after else {
            kept.push(first.clone());
            continue;
        };
        let mut following = value.iter().skip(1).filter(|piece| !matches!(piece, Piece::Comma | Piece::Line));
        let more_cells =
            following.next().is_some_and(Piece::is_number) && following.next() != Some(&Piece::Label);
        let lone = value.first().is_some_and(Piece::is_number) && !more_cells;
        match first {
            Piece::Number(index) if lone => {
                kept.extend((*index != next_index && *index != 0.0).then_some(Piece::Misplaced));
                (next_index, rest) = (index + 1.0, value);
            }
            Piece::Word(word) if lone && is_cell_key(word) => rest = value,
            Piece::Word(_) if lone => {
                kept.push(Piece::Label);
                rest = &value[1..];
            }
            Piece::Number(_) => {}
            _ => kept.push(first.clone()),
        }
    }
    kept
}
