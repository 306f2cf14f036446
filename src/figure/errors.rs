//! Which of a figure's mistakes it shows, and when the host hears of one.

use super::{Event, Figure, find_object};
use crate::attribute::Attribute;
use crate::text::{Mistake, Span, Text, borrowed};

impl Figure {
    /// The mistake that the figure shows.
    pub fn mistake(&self) -> Option<Box<Mistake>> {
        let standing = self.mistakes.iter().flatten().next();
        standing
            .or(self.failure.as_ref())
            .or(self.refusal.as_ref())
            .cloned()
            .or_else(|| self.unknown_object())
    }

    /// An object that the reader picked may vanish without a word; one that the author named may not.
    fn unknown_object(&self) -> Option<Box<Mistake>> {
        let (frame, name) = (&self.frame, &self.settings.object);
        if name.is_empty()
            || self.edited[Attribute::Object as usize].is_some()
            || find_object(frame, name).is_some()
        {
            return None;
        }
        let names: Vec<String> = (0..frame.object_count().min(64)).map(|index| frame.name(index)).collect();
        let mistake = Mistake::new(Text::UnknownObject, &[name]).suggest(name, &borrowed(&names));
        Some(mistake.within(Attribute::Object).at(Span::default()))
    }

    pub fn error(&self) -> Option<String> {
        if !self.surroundings.has_webgl {
            return Some(self.lang().text(Text::NoWebGl).into());
        }
        self.mistake().map(|mistake| mistake.message(self.text(mistake.attribute).unwrap_or(""), self.lang()))
    }

    pub(super) fn announce_error(&mut self) {
        let error = self.error();
        if error.is_some() && error != self.announced_error {
            self.events.push(Event::Error);
        }
        if error != self.announced_error {
            self.markup_revision = self.revision;
        }
        self.announced_error = error;
    }
}
