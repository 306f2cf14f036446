//! Text as people type and paste it, reduced to clean characters.

/// The plain character that `typed` stands for.
pub fn plain(typed: char) -> char {
    match typed {
        '\r' | '\n' | '\u{2028}' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from((typed as u32 - 0xfee0) as u8), // Full-width ASCII.
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '×' | '·' | '⋅' | '∗' => '*',
        '÷' => '/',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        'º' | '˚' => '°',
        '‘' | '’' | '“' | '”' | '\'' | '`' => '"',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Plain characters without comments, each with the byte at which it stood in `text`.
pub fn clean(text: &str) -> Vec<(usize, char)> {
    let mut typed = Vec::new();
    for (at, character) in text.char_indices() {
        let invisible = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
        if !invisible {
            typed.push((at, plain(character)));
        }
    }
    let peek = |at: usize| typed.get(at).map_or('\n', |&(_, character)| character);
    let (mut kept, mut at) = (Vec::new(), 0);
    while at < typed.len() {
        let start = at;
        let in_address = peek(at.wrapping_sub(1)) == ':';
        match (peek(at), peek(at + 1)) {
            ('/', '/') | ('#', ' ') if !in_address => {
                while peek(at) != '\n' {
                    at += 1;
                }
            }
            ('/', '*') => {
                let close = (at + 2..typed.len()).find(|&at| peek(at) == '*' && peek(at + 1) == '/');
                at = close.map_or(typed.len(), |close| close + 2);
                kept.push((typed[start].0, if close.is_some() { ' ' } else { '/' }));
            }
            _ => {
                kept.push(typed[at]);
                at += 1;
            }
        }
    }
    kept
}

/// The length of the unsigned number that starts `characters`: `1`, `1.`, `.5`, `1e-3` or `1.0f`.
pub fn number_length(characters: &[(usize, char)]) -> usize {
    let peek = |at: usize| characters.get(at).map_or(' ', |&(_, character)| character);
    let digits_end = |mut at: usize| {
        while peek(at).is_ascii_digit() {
            at += 1;
        }
        at
    };
    let mut end = digits_end(0);
    // In `0..3` the dots are a range.
    if peek(end) == '.' && peek(end + 1) != '.' && (end > 0 || peek(1).is_ascii_digit()) {
        end = digits_end(end + 1);
    }
    if end > 0 && matches!(peek(end), 'e' | 'E') {
        let exponent = end + 1 + usize::from(matches!(peek(end + 1), '+' | '-'));
        if peek(exponent).is_ascii_digit() {
            end = digits_end(exponent);
        }
    }
    end + usize::from(end > 0 && matches!(peek(end), 'f' | 'F') && !is_letter(peek(end + 1)))
}

pub fn number_value(text: &str) -> f64 {
    crate::math::numbers::parse(text.strip_suffix(['f', 'F']).unwrap_or(text))
}

pub fn spell(characters: &[(usize, char)]) -> String {
    characters.iter().map(|&(_, character)| character).collect()
}

/// Names may be in any script, so all but punctuation and symbols counts as a letter.
pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '_' | '\u{c0}'..='\u{1fff}' | '\u{3040}'..)
}
