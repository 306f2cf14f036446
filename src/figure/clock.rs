//! A figure's clock.

use super::{Figure, Panel};
use crate::attribute::Attribute;
use crate::math::limit;

/// A link's clock stays exact to well under a frame up to here: 31 years.
pub const LATEST_TIME: f64 = 1e9;

impl Figure {
    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn set_time(&mut self, time: f64) {
        self.update_attributes_first();
        self.time = limit(time, -LATEST_TIME, LATEST_TIME);
        self.mistakes[Attribute::Time as usize] = None;
        self.touch();
    }

    pub fn paused(&self) -> bool {
        self.paused.unwrap_or(self.surroundings.reduced_motion)
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.update_attributes_first();
        self.paused = Some(paused);
        self.touch();
    }

    /// An attribute set earlier must not overrule a property set now.
    fn update_attributes_first(&mut self) {
        if self.unread.contains(&true) {
            self.update();
        }
    }

    /// Whether the picture changes by itself.
    pub fn is_running(&self) -> bool {
        self.definition.animated() && !self.paused() && self.surroundings.has_webgl
    }

    pub fn advance(&mut self, seconds: f64) {
        if !self.is_running() {
            return;
        }
        let (markup_revision, tenth) = (self.markup_revision, (self.time * 10.0).floor());
        self.time = (self.time + seconds).min(LATEST_TIME);
        self.outdate_frame();
        // Most running figures are a picture and controls. Their markup shows only the clock, to a tenth.
        let ticked = tenth != (self.time * 10.0).floor();
        let follows = |panel: &Panel| *panel != Panel::Camera && (*panel != Panel::Controls || ticked);
        if !self.settings.show.iter().any(follows)
            && self.frame.camera.labels.is_empty()
            && self.frame.goal.is_none()
        {
            self.markup_revision = markup_revision;
        }
    }
}
