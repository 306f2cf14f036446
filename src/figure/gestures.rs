//! A figure's pictures, and what dragging and clicking do in each.

use super::{Event, Figure, Panel};
use crate::attribute::Attribute;
use crate::frame::{Frame, Pass};
use crate::inspect::marks::Marks;
use crate::inspect::outside::{Outside, START_PITCH};
use crate::inspect::{pick, steps};
use crate::math::DVec2;
use crate::math::numbers::{list, single, whole};
use crate::scenes::Gesture;

named! {
    /// `World` and `View` are the two halves of the `moves` panel.
    Picture { Camera = "camera", Steps = "steps", Outside = "outside", World = "world", View = "view" }
}

impl Picture {
    /// These carry the camera's picture on their near plane.
    pub fn is_from_outside(self) -> bool {
        self >= Self::Outside
    }
}

impl Figure {
    pub fn shows(&self, panel: Panel) -> bool {
        self.settings.show.contains(&panel)
    }

    /// The frame to draw and read out: that of a fix being previewed, else the figure's own.
    pub fn shown(&self) -> &Frame {
        self.reader.preview.as_ref().unwrap_or(&self.frame)
    }

    pub fn stage_of(&self, picture: Picture) -> f64 {
        match picture {
            Picture::World => 1.0,
            Picture::View => 2.0,
            _ => self.settings.position(),
        }
    }

    pub fn picture(&self, picture: Picture, size: DVec2) -> Pass {
        let frame = self.shown();
        let column = self.reader.cell.map(|cell| (cell / 16, cell % 16 / 4));
        let marks = Marks { point: self.shows(Panel::Trace), column };
        match picture {
            // The camera's picture stays clean, unless a column has nowhere else to light up.
            Picture::Camera if self.shows(Panel::Outside) || self.shows(Panel::Steps) => {
                Marks { column: None, ..marks }.over_camera(frame)
            }
            Picture::Camera => marks.over_camera(frame),
            Picture::Steps => steps::picture(frame, self.settings.step, &marks),
            _ => Outside {
                frame,
                stage: self.stage_of(picture),
                orbit: self.settings.outside_orbit,
                size,
                marks,
                lang: self.lang(),
            }
            .picture(),
        }
    }

    /// Whether a gesture there does anything. If not, the page keeps its wheel and keys.
    pub fn can_steer(&self, picture: Picture) -> bool {
        picture.is_from_outside()
            || self.frame.runs[1].aim().is_some()
            || (self.definition.scene.steer.is_some() && self.definition.stock[1])
    }

    pub fn steer(&mut self, picture: Picture, gesture: Gesture) {
        self.update();
        if picture.is_from_outside() {
            let orbit = self.settings.outside_orbit.moved(gesture.drag, gesture.zoom, START_PITCH);
            self.edit(Attribute::OutsideOrbit, Some(orbit.text()));
        } else if let Some(aim) = self.frame.runs[1].aim() {
            self.edit(
                Attribute::Orbit,
                Some(self.settings.orbit.moved(gesture.drag, gesture.zoom, aim.elevation()).text()),
            );
        } else if let Some(steer) = self.definition.scene.steer.filter(|_| self.definition.stock[1]) {
            steer(&mut self.definition.params, gesture);
            self.touch();
        } else {
            return;
        }
        self.events.push(Event::Change);
    }

    /// A click `at` these pixels of a picture of this `size` picks the nearest corner.
    pub fn click(&mut self, picture: Picture, size: DVec2, at: DVec2) {
        self.update();
        let describes = [Panel::Trace, Panel::Matrices, Panel::Array, Panel::Steps]
            .iter()
            .any(|&panel| self.shows(panel));
        if !describes || picture == Picture::Steps {
            return;
        }
        if let Some((object, corner)) = pick(&self.frame, &self.picture(picture, size).to_clip, size, at) {
            self.edit(Attribute::Object, Some(whole(object)));
            self.edit(Attribute::Track, Some(list(corner.as_ref(), single)));
            self.events.push(Event::Change);
        }
    }
}
