//! The `params` attribute. A param is declared once; its control, range and link follow from that.

use super::expression::{Compiler, DEGREE_WORDS};
use super::tokens::Kind;
use crate::attribute::Attribute;
use crate::math::numbers::{exact, whole};
use crate::math::{limit, round_step};
use crate::named::position;
use crate::text::{Checked, Mistake, Span, Text, append, borrowed, fill};

pub const MOST_PARAMS: usize = 200;
const SWITCH_WORDS: [&str; 4] = ["off", "on", "false", "true"];

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Constant,
    Slider(Slider),
    Checkbox,
    Radio(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub low: f64,
    pub high: f64,
    pub step: Option<f64>,
    /// Gives most of the track to small values.
    pub curved: bool,
}

impl Slider {
    /// How far an arrow key moves it.
    pub fn increment(&self) -> f64 {
        self.step.unwrap_or(round_step((self.high - self.low) / 200.0))
    }

    /// The nearest allowed value.
    pub fn snap(&self, value: f64) -> f64 {
        let value = limit(value, self.low, self.high);
        self.step.map_or(value, |step| self.low + ((value - self.low) / step + 0.5).floor() * step)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub control: Control,
    pub degrees: bool,
    /// In the unit shown: degrees, 0 or 1, or the index of an option.
    pub value: f64,
    /// The value that its statement gives.
    pub start: f64,
    /// Where that value stands in the author's text. None for a scene's own default.
    pub span: Option<Span>,
    pub name_span: Span,
}

impl Param {
    /// A scene's `seed` that the author has left to chance.
    pub fn is_random_seed(&self) -> bool {
        self.name == "seed" && self.span.is_none()
    }

    /// The value as expressions get it.
    pub fn operand(&self) -> f64 {
        if self.degrees { self.value.to_radians() } else { self.value }
    }

    /// The value as a statement spells it.
    pub fn text(&self) -> String {
        match &self.control {
            Control::Radio(options) => options[self.value as usize].clone(),
            Control::Checkbox => SWITCH_WORDS[self.value as usize].into(),
            _ => fill("{0}{1}", &[&exact(self.value), if self.degrees { "deg" } else { "" }]),
        }
    }

    /// Sets the value from its spelling, or changes nothing.
    pub fn set(&mut self, text: &str) -> Checked<()> {
        let mut compiler = Compiler::new(Attribute::Params, text, &[]);
        let value = self.read(&mut compiler)?;
        if !compiler.tokens.ended() {
            return Err(self.refusal(text));
        }
        self.value = value;
        Ok(())
    }

    fn read(&self, compiler: &mut Compiler) -> Checked<f64> {
        let from = compiler.tokens.at;
        let value = match &self.control {
            Control::Radio(options) => compiler.tokens.hyphenated().ok().and_then(|(word, _)| {
                let exactly = options.iter().position(|option| *option == word);
                exactly.or(position(&borrowed(options), &word)).map(|index| index as f64)
            }),
            Control::Checkbox => compiler.tokens.hyphenated().ok().and_then(|(word, _)| {
                position(&SWITCH_WORDS, &word)
                    .or(position(&["0", "1"], &word))
                    .map(|index| (index % 2) as f64)
            }),
            _ => compiler.constant_in(self.degrees).ok(),
        };
        let span = compiler.tokens.since(from);
        let allowed = value.filter(|&value| self.allows(value));
        allowed.ok_or_else(|| self.refusal(span.of(&compiler.program.source)).at(span))
    }

    fn allows(&self, value: f64) -> bool {
        let Control::Slider(slider) = self.control else { return true };
        // Whole steps mean a whole number. Finer ones only say how the slider moves.
        let counts =
            slider.step.is_some_and(|step| step == 1.0 && slider.low.floor() == slider.low) && !self.degrees;
        (slider.low..=slider.high).contains(&value) && (!counts || value.floor() == value)
    }

    fn refusal(&self, typed: &str) -> Box<Mistake> {
        match &self.control {
            Control::Radio(options) => Mistake::not_among(&self.name, typed, &borrowed(options)),
            Control::Checkbox => Mistake::not_among(&self.name, typed, &["on", "off"]),
            Control::Constant => Mistake::new(Text::NotANumber, &[typed]),
            Control::Slider(slider) => {
                let counts = slider.step == Some(1.0) && !self.degrees;
                let text = if counts { Text::WholeOutOfRange } else { Text::OutOfRange };
                Mistake::new(text, &[&self.name, typed, &exact(slider.low), &exact(slider.high)])
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Params {
    pub list: Vec<Param>,
    /// How many of them, from the first, are the scene's.
    pub built_in: usize,
    /// The author's text.
    pub source: String,
}

impl Params {
    /// A scene's `declared` controls, with the author's `source` on top.
    pub fn new(declared: &str, source: &str) -> Checked<Self> {
        let mut params = Self { list: Vec::new(), built_in: 0, source: source.into() };
        params.read(declared)?;
        params.list.iter_mut().for_each(|param| param.span = None);
        params.built_in = params.list.len();
        params.read(source)?;
        Ok(params)
    }

    fn read(&mut self, source: &str) -> Checked<()> {
        let mut compiler = Compiler::new(Attribute::Params, source, &[]);
        while compiler.tokens.next_statement() {
            let tokens = &mut compiler.tokens;
            if tokens.peek().kind != Kind::Name {
                return Err(tokens.unexpected(Text::ExpectedName, ""));
            }
            let (name, name_span) = (tokens.peek().text.clone(), tokens.peek().span);
            tokens.at += 1;
            tokens.expect('=')?;
            let from = tokens.at;
            let ends_value = |index: &usize| {
                let token = tokens.get(*index);
                matches!(token.kind, Kind::Sign(';' | '=') | Kind::End)
                    || token.text.eq_ignore_ascii_case("in")
            };
            let end = (from..).find(ends_value).unwrap_or(from);
            let declares = tokens.get(end).kind == Kind::Name;
            let built_in =
                |param: &Param| !declares && param.span.is_none() && param.name.eq_ignore_ascii_case(&name);
            let known = self.index(&name).or(self.list.iter().position(built_in));
            let mut param = match known.map(|index| &self.list[index]) {
                Some(Param { span: Some(_), .. }) => {
                    return Err(Mistake::new(Text::SetTwice, &[&name]).at(name_span));
                }
                Some(param) if !declares => param.clone(),
                _ => declaration(&mut compiler, name, declares.then_some(end + 1))?,
            };
            let after_declaration = std::mem::replace(&mut compiler.tokens.at, from);
            param.value = param.read(&mut compiler)?;
            (param.start, param.span, param.name_span) =
                (param.value, Some(compiler.tokens.since(from)), name_span);
            if declares && compiler.tokens.at == end {
                compiler.tokens.at = after_declaration;
            }
            if !compiler.tokens.ended() {
                compiler.tokens.expect(';')?;
            }
            match known {
                Some(index) => self.list[index] = param,
                None if self.list.len() < MOST_PARAMS => self.list.push(param),
                None => return Err(Mistake::new(Text::TooManyParams, &[&whole(MOST_PARAMS)]).at(name_span)),
            }
        }
        Ok(())
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.list.iter().position(|param| param.name == name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.list.iter().map(|param| param.name.as_str()).collect()
    }

    pub fn find(&self, name: &str) -> Checked<usize> {
        let unknown = || Mistake::new(Text::UnknownParam, &[name]).suggest(name, &self.names());
        self.index(name).ok_or_else(unknown)
    }

    /// In the unit shown; 0 if there is no such param.
    pub fn value(&self, name: &str) -> f64 {
        self.index(name).map_or(0.0, |index| self.list[index].value)
    }

    /// Whether a radio group stands at `option`.
    pub fn is(&self, name: &str, option: &str) -> bool {
        self.index(name).is_some_and(|index| self.list[index].text() == option)
    }

    /// Sets a slider to the allowed value that is nearest.
    pub fn slide(&mut self, name: &str, value: f64) {
        if let Some(Param { control: Control::Slider(slider), value: current, .. }) =
            self.list.iter_mut().find(|param| param.name == name)
        {
            *current = limit(crate::math::numbers::rounded(slider.snap(value), 12), slider.low, slider.high);
        }
    }

    /// Each control whose statement is as it was in `earlier` keeps the reader's value.
    pub fn keep_values(&mut self, earlier: &Self) {
        for param in &mut self.list {
            let Some(old) = earlier.index(&param.name).map(|index| &earlier.list[index]) else { continue };
            let stated_alike = old.span.is_some() == param.span.is_some() && old.start == param.start;
            if stated_alike && old.control == param.control && old.degrees == param.degrees {
                param.value = old.value;
            }
        }
    }

    /// The author's text with the current values written in.
    pub fn text(&self) -> String {
        let mut changed: Vec<&Param> = self.list.iter().filter(|param| param.value != param.start).collect();
        let (mut text, mut added) = (self.source.clone(), String::new());
        // From the back, so that the spans before stay true.
        while let Some(last) =
            (0..changed.len()).max_by_key(|&index| changed[index].span.map(|span| span.start))
        {
            let param = changed.remove(last);
            match param.span {
                Some(span) => text = span.replace(&text, &param.text()),
                None => added = fill("{0} = {1}; {2}", &[&param.name, &param.text(), &added]),
            }
        }
        // The additions go first, where no trailing comment can swallow them.
        if text.trim_ascii().is_empty() {
            added.truncate(added.len().saturating_sub(2));
        }
        append(&mut added, "", &text);
        added
    }
}

/// Reads what kind of control a new param is. Its range or options start at token `range`, if it has any.
fn declaration(compiler: &mut Compiler, name: String, range: Option<usize>) -> Checked<Param> {
    let mut param = Param {
        name,
        control: Control::Constant,
        degrees: false,
        value: 0.0,
        start: 0.0,
        span: None,
        name_span: Span::default(),
    };
    let tokens = &mut compiler.tokens;
    let first = tokens.peek();
    let mut ahead = (range.unwrap_or(tokens.at)..).map(|index| tokens.get(index).kind);
    let mark = ahead.find(|kind| matches!(kind, Kind::Sign('|' | '…' | ';') | Kind::End));
    if range.is_none() && position(&SWITCH_WORDS, &first.text).is_some() {
        param.control = Control::Checkbox;
    } else if let (Some(range), Some(Kind::Sign('|'))) = (range, mark) {
        tokens.at = range;
        let mut options = vec![tokens.hyphenated()?.0];
        while tokens.take('|') {
            options.push(tokens.hyphenated()?.0);
        }
        param.control = Control::Radio(options);
    } else {
        let from = tokens.at;
        let statement = (from..)
            .map(|index| tokens.get(index))
            .take_while(|token| !matches!(token.kind, Kind::Sign(';') | Kind::End));
        let range_in_degrees = statement
            .skip(range.map_or(usize::MAX, |range| range - from))
            .any(|token| position(&DEGREE_WORDS, &token.text).is_some());
        compiler.constant().map_err(|mut mistake| {
            if mistake.text == Text::UnknownName {
                mistake = compiler.mistake(Text::NotAPlainValue, from);
            }
            mistake
        })?;
        param.degrees = compiler.in_degrees || range_in_degrees;
        let Some(range) = range else { return Ok(param) };
        compiler.tokens.at = range;
        let low = compiler.constant_in(param.degrees)?;
        compiler.tokens.expect('…')?;
        let high = compiler.constant_in(param.degrees)?;
        let step =
            if compiler.tokens.take_word("step") { Some(compiler.constant_in(param.degrees)?) } else { None };
        if low >= high || step.is_some_and(|step| step <= 0.0) {
            return Err(compiler.mistake(Text::EmptyRange, range));
        }
        param.control =
            Control::Slider(Slider { low, high, step, curved: compiler.tokens.take_word("curved") });
    }
    Ok(param)
}
