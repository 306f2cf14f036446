//! One figure's state. Every change is a message to it, and `update` then brings its frame up to date.

mod actions;
mod clock;
mod errors;
mod gestures;
pub mod measure;
mod settings;
mod state;

pub use actions::{Reader, Verb};
pub use clock::LATEST_TIME;
pub use gestures::Picture;
pub use settings::{Panel, Settings};

use crate::attribute::{Attribute, Texts};
use crate::doctor::{self, Finding};
use crate::frame::{Frame, Subject, Theme};
use crate::inspect::solved;
use crate::language::params::Params;
use crate::math::{DVec2, dvec2};
use crate::scenes::{Definition, Moment};
use crate::text::{Checked, Lang, Mistake};

/// The camera picture while it has no size of its own.
pub const DEFAULT_SIZE: DVec2 = dvec2(600.0, 400.0);

const MOST_RETRIES: usize = 8;

/// What the page around the figure decides.
#[derive(Clone, Copy, PartialEq)]
pub struct Surroundings {
    pub size: DVec2,
    pub theme: Theme,
    pub lang: Lang,
    pub reduced_motion: bool,
    pub has_webgl: bool,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self {
            size: DEFAULT_SIZE,
            theme: Theme::default(),
            lang: Lang::English,
            reduced_motion: false,
            has_webgl: true,
        }
    }
}

named! {
    Event { Change = "mvp-change", Error = "mvp-error", Solved = "mvp-solved" }
}

pub struct Figure {
    authored: Texts,
    /// The reader's own text for an attribute, which stands until the author sets that attribute again.
    edited: Texts,
    /// Attributes whose text has changed since it was last read.
    unread: [bool; Attribute::COUNT],
    /// Whether the author's attributes have yet made a good definition.
    proven: bool,
    /// One for each attribute at fault. A wrong definition is filed under `scene`, whatever its part.
    mistakes: [Option<Box<Mistake>>; Attribute::COUNT],
    /// Why no frame can be made just now.
    failure: Option<Box<Mistake>>,
    /// Why the reader's last input was refused. It stands until the next change that is not the clock's.
    refusal: Option<Box<Mistake>>,
    announced_error: Option<String>,
    random_seed: f64,
    frame_is_stale: bool,
    /// The frame that proved the last change good, if nothing has changed since.
    next_frame: Option<Frame>,
    time: f64,
    /// None leaves it to the reader's preference.
    paused: Option<bool>,
    surroundings: Surroundings,

    /// The last good ones.
    pub definition: Definition,
    pub frame: Frame,
    pub settings: Settings,
    pub reader: Reader,
    pub solved: bool,
    /// These go up with every change to the pictures, and to the markup.
    pub revision: u32,
    pub markup_revision: u32,
    pub events: Vec<Event>,
}

impl Figure {
    /// `random_seed` stands in for a scene's `seed` until one is given.
    pub fn new(random_seed: u32) -> Self {
        let mut texts = Texts::default();
        texts[Attribute::Model as usize] = Some(String::new());
        let moment =
            Moment { time: 0.0, size: DEFAULT_SIZE, orbit: Default::default(), theme: Theme::default() };
        let blank =
            Definition::new(&texts).and_then(|definition| Ok((definition.frame(&moment)?, definition)));
        let Ok((frame, definition)) = blank else { unreachable!("the blank figure is valid") };
        Self {
            authored: Texts::default(),
            edited: Texts::default(),
            unread: [true; Attribute::COUNT],
            proven: false,
            mistakes: Default::default(),
            failure: None,
            refusal: None,
            announced_error: None,
            random_seed: random_seed.into(),
            frame_is_stale: true,
            next_frame: None,
            time: 0.0,
            paused: None,
            surroundings: Surroundings::default(),
            definition,
            frame,
            settings: Settings::default(),
            reader: Reader::default(),
            solved: false,
            revision: 1,
            markup_revision: 1,
            events: Vec::new(),
        }
    }

    /// Anything but the clock has changed.
    fn touch(&mut self) {
        (self.refusal, self.reader.preview) = (None, None);
        self.outdate_frame();
    }

    fn outdate_frame(&mut self) {
        (self.frame_is_stale, self.next_frame) = (true, None);
        self.show_again();
    }

    fn show_again(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.markup_revision = self.revision;
    }

    pub fn set_attribute(&mut self, attribute: Attribute, text: Option<String>) {
        let index = attribute as usize;
        if attribute == Attribute::Scene && self.authored[index] != text {
            self.forget_edits();
        }
        self.authored[index] = text;
        self.reader.forget_undo(attribute);
        self.edit(attribute, None);
    }

    fn edit(&mut self, attribute: Attribute, text: Option<String>) {
        (self.edited[attribute as usize], self.unread[attribute as usize]) = (text, true);
        self.touch();
    }

    fn forget_edits(&mut self) {
        for &attribute in Attribute::ALL {
            if self.edited[attribute as usize].is_some() {
                self.edit(attribute, None);
            }
        }
        self.reader.undo.clear();
    }

    /// The attribute as it now stands, with the reader's edit.
    pub fn text(&self, attribute: Attribute) -> Option<&str> {
        self.edited[attribute as usize].as_deref().or(self.authored[attribute as usize].as_deref())
    }

    fn texts(&self) -> Texts {
        std::array::from_fn(|index| self.text(Attribute::ALL[index]).map(String::from))
    }

    pub fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    pub fn surround(&mut self, surroundings: Surroundings) {
        if std::mem::replace(&mut self.surroundings, surroundings) != surroundings {
            self.reader.forget_changes();
            self.touch();
        }
    }

    pub fn lang(&self) -> Lang {
        self.surroundings.lang
    }

    /// Reads changed attributes, all together, so their order never matters; then makes the frame.
    pub fn update(&mut self) {
        if !self.frame_is_stale {
            return;
        }
        let unread = std::mem::take(&mut self.unread);
        if unread.contains(&true) {
            self.read_attributes(unread);
        }
        match self.next_frame.take().map_or_else(|| self.make_frame(&self.definition), Ok) {
            Ok(frame) => {
                self.reader.note_changes(&frame.matrices());
                (self.frame, self.failure) = (frame, None);
            }
            Err(mistake) => self.failure = Some(mistake),
        }
        self.frame_is_stale = false;
        self.reader.measure.running &= self.shows(Panel::Measure);
        if !std::mem::replace(&mut self.solved, solved(&self.frame)) && self.solved {
            self.events.push(Event::Solved);
        }
        self.announce_error();
    }

    fn read_attributes(&mut self, mut unread: [bool; Attribute::COUNT]) {
        let (mut texts, scene) = (self.texts(), self.definition.scene);
        let slot = Attribute::Scene as usize;
        if unread[..=Attribute::Goal as usize].contains(&true) {
            self.mistakes[slot] = None;
            // With no good picture to keep, draw what the text makes without the statements at fault.
            for _ in 0..MOST_RETRIES {
                let Err(mistake) = self.define(&texts) else { break };
                let text = texts[mistake.attribute as usize].get_or_insert_default();
                let sound =
                    mistake.span.unwrap_or_default().split(text)[0].bytes().rposition(|byte| byte == b';');
                text.truncate(sound.unwrap_or(0));
                self.mistakes[slot].get_or_insert(mistake);
                if self.proven {
                    break;
                }
            }
            self.proven |= self.mistakes[slot].is_none();
        }
        if !std::ptr::eq(scene, self.definition.scene) {
            unread[..=Attribute::Time as usize].fill(true);
            self.settings = Settings::of(self.definition.scene);
            self.time = self.definition.scene.time;
        }
        for &attribute in
            Attribute::ALL.iter().filter(|&&attribute| !attribute.defines() && unread[attribute as usize])
        {
            self.mistakes[attribute as usize] =
                self.read_setting(&texts, attribute).map_err(|m| m.within(attribute)).err();
        }
    }

    /// Compiles `texts`, carrying the reader's values over, and proves that a frame can be made.
    fn compile(&self, texts: &Texts) -> Checked<(Definition, Frame)> {
        let mut definition = Definition::new(texts)?;
        let own_seed = definition.params.list.iter_mut().find(|param| param.is_random_seed());
        if let Some(seed) = own_seed {
            seed.value = self.random_seed;
        }
        if std::ptr::eq(definition.scene, self.definition.scene) {
            definition.params.keep_values(&self.definition.params);
        }
        self.make_frame(&definition).map(|frame| (definition, frame))
    }

    fn define(&mut self, texts: &Texts) -> Checked<()> {
        self.definition = self.compile(texts)?.0;
        Ok(())
    }

    fn make_frame(&self, definition: &Definition) -> Checked<Frame> {
        let Surroundings { size, theme, .. } = self.surroundings;
        let mut frame =
            definition.frame(&Moment { time: self.time, size, orbit: self.settings.orbit, theme })?;
        let first = frame.objects.iter().position(|object| !object.shape.is_backdrop()).unwrap_or(0);
        let index = find_object(&frame, &self.settings.object).unwrap_or(first);
        frame.subject = frame.object(index).map(|object| {
            let point = self.settings.track.unwrap_or_else(|| frame.corners(object.shape)[0]);
            Subject { index, object, point }
        });
        Ok(frame)
    }

    /// Changes params, unless no frame can be made with the result.
    fn change_params(&mut self, change: &dyn Fn(&mut Params) -> Checked<()>) -> Checked<()> {
        self.update();
        let before = self.definition.params.clone();
        change(&mut self.definition.params)?;
        if before.list != self.definition.params.list {
            let frame = self.make_frame(&self.definition).inspect_err(|_| self.definition.params = before)?;
            self.touch();
            // The author's text may have been refused only because of the value that has now changed.
            self.unread[Attribute::Params as usize] = self.mistakes[Attribute::Scene as usize].is_some();
            self.next_frame = Some(frame).filter(|_| !self.unread[Attribute::Params as usize]);
        }
        Ok(())
    }

    /// `value` is spelled as in `params`. A bad name or value changes nothing.
    pub fn set_param(&mut self, name: &str, value: &str) -> Checked<()> {
        self.change_params(&|params| {
            let index = params.find(name)?;
            params.list[index].set(value)
        })
    }

    pub fn findings(&self) -> Vec<Finding> {
        doctor::examine(&self.frame, &self.definition.params, self.lang())
    }
}

/// By name (`arm`, `ring[3]`, or `ring` for its first copy) or by index.
fn find_object(frame: &Frame, name: &str) -> Option<usize> {
    let number = crate::math::numbers::index;
    if let Some(index) = number(name) {
        return (index < frame.object_count()).then_some(index);
    }
    let (name, copy) =
        name.strip_suffix(']').and_then(|name| crate::text::split(name, b'[')).unwrap_or((name, "0"));
    let (statements, copy) = (&frame.runs[0].program.statements, number(copy)?);
    let statement = statements
        .iter()
        .rposition(|statement| statement.name == name && !name.is_empty() && statement.shape.is_some())?;
    frame.objects.iter().position(|object| object.statement == statement && object.copy == copy)
}
