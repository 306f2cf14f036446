//! The attributes that stand alone: what is shown, from where, and when.

use super::{Figure, LATEST_TIME};
use crate::attribute::{Attribute, Texts};
use crate::inspect::morph::Space;
use crate::language::constants;
use crate::language::tokens::Tokens;
use crate::math::DVec3;
use crate::math::numbers::exact;
use crate::math::orbit::{MOST_ZOOM, Orbit};
use crate::scenes::{BLANK, Scene, given};
use crate::text::{Checked, Mistake, Span, Text};

named! {
    Panel {
        Camera = "camera",
        Controls = "controls",
        Outside = "outside",
        Matrices = "matrices",
        Array = "array",
        Steps = "steps",
        Trace = "trace",
        Shader = "shader",
        Editor = "editor",
        Checks = "checks",
        Stats = "stats",
        Moves = "moves",
        Measure = "measure",
    }
}

pub struct Settings {
    pub show: Vec<Panel>,
    /// Empty for the first.
    pub object: String,
    pub track: Option<DVec3>,
    /// The two ends of the morph. They are the same for a fixed space.
    pub spaces: [Space; 2],
    pub orbit: Orbit,
    pub outside_orbit: Orbit,
    pub stage: f64,
    pub step: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(&BLANK)
    }
}

impl Settings {
    pub fn of(scene: &Scene) -> Self {
        Self {
            show: panels(scene.show).unwrap_or_default(),
            object: String::new(),
            track: None,
            spaces: spaces(scene.space).unwrap_or([Space::World; 2]),
            orbit: Orbit::default(),
            outside_orbit: Orbit::default(),
            stage: 0.0,
            step: 1.0,
        }
    }

    /// Where the morph stands, counted in spaces from model space.
    pub fn position(&self) -> f64 {
        let [from, to] = self.spaces.map(|space| f64::from(space as u8));
        let position = crate::math::lerp(from, to, self.stage);
        // A slider's thirds are not exact, but the spaces on the way should be.
        let nearest = (position + 0.5).floor();
        if (position - nearest).abs() < 1e-5 { nearest } else { position }
    }
}

impl Figure {
    /// A mistake leaves the setting as it was.
    pub(super) fn read_setting(&mut self, texts: &Texts, attribute: Attribute) -> Checked<()> {
        let (text, scene, settings) = (given(texts, attribute)?, self.definition.scene, &mut self.settings);
        let number = |default: f64, low: f64, high: f64| {
            let Some(text) = text else { return Ok(default) };
            match constants(text)?[..] {
                [number] if (low..=high).contains(&number) => Ok(number),
                _ => Err(all_of(
                    text,
                    Mistake::new(Text::OutOfRange, &[attribute.name(), text, &exact(low), &exact(high)]),
                )),
            }
        };
        match attribute {
            Attribute::Show => settings.show = panels(text.unwrap_or(scene.show))?,
            Attribute::Space => settings.spaces = spaces(text.unwrap_or(scene.space))?,
            Attribute::Object => settings.object = Tokens::new(text.unwrap_or("")).joined(),
            Attribute::Track => settings.track = text.map(point).transpose()?,
            Attribute::Orbit => settings.orbit = orbit(text.unwrap_or("0, 0"))?,
            Attribute::OutsideOrbit => settings.outside_orbit = orbit(text.unwrap_or("0, 0"))?,
            Attribute::Stage => settings.stage = number(0.0, 0.0, 1.0)?,
            Attribute::Step => settings.step = number(1.0, 0.0, 1.0)?,
            Attribute::Time => self.time = number(scene.time, -LATEST_TIME, LATEST_TIME)?,
            // Frameworks write a false boolean as paused="false".
            Attribute::Paused => {
                self.paused =
                    texts[attribute as usize].as_deref().map(|text| !text.eq_ignore_ascii_case("false"))
            }
            _ => {}
        }
        Ok(())
    }
}

fn all_of(text: &str, mistake: Box<Mistake>) -> Box<Mistake> {
    mistake.at(Span { start: 0, end: text.len() })
}

/// The index of the next word among `names`.
fn one_of(tokens: &mut Tokens, what: &str, names: &[&str]) -> Checked<usize> {
    let (word, span) = tokens.hyphenated()?;
    crate::named::position(names, &word).ok_or_else(|| Mistake::not_among(what, &word, names).at(span))
}

fn panels(text: &str) -> Checked<Vec<Panel>> {
    let (mut tokens, mut panels) = (Tokens::new(text), Vec::new());
    while tokens.next_statement() {
        let panel = Panel::ALL[one_of(&mut tokens, "show", Panel::NAMES)?];
        if !panels.contains(&panel) {
            panels.push(panel);
        }
        tokens.take(',');
    }
    Ok(panels)
}

fn spaces(text: &str) -> Checked<[Space; 2]> {
    let mut tokens = Tokens::new(text);
    let from = one_of(&mut tokens, "space", Space::NAMES)?;
    let to = if tokens.take('…') { one_of(&mut tokens, "space", Space::NAMES)? } else { from };
    if tokens.next_statement() {
        Err(tokens.unexpected(Text::ExpectedSign, ".."))
    } else {
        Ok([Space::ALL[from], Space::ALL[to]])
    }
}

fn point(text: &str) -> Checked<DVec3> {
    match constants(text)?[..] {
        [x, y] => Ok(DVec3::new(x, y, 0.0)),
        [x, y, z] => Ok(DVec3::new(x, y, z)),
        _ => Err(all_of(text, Mistake::new(Text::BadPoint, &[]))),
    }
}

fn orbit(text: &str) -> Checked<Orbit> {
    match constants(text)?[..] {
        [yaw, pitch] => Ok(Orbit { yaw, pitch, zoom: 1.0 }),
        [yaw, pitch, zoom] if (1.0 / MOST_ZOOM..=MOST_ZOOM).contains(&zoom) => Ok(Orbit { yaw, pitch, zoom }),
        _ => Err(all_of(text, Mistake::new(Text::BadOrbit, &[&exact(1.0 / MOST_ZOOM), &exact(MOST_ZOOM)]))),
    }
}
