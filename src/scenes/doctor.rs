//! The learner's own matrices, with a sound view and projection standing in for those left out.

use super::{BLANK, Definition, Scene};
use crate::frame::Frame;
use crate::inspect::shows;
use crate::math::DMat4;
use crate::math::lens::Lens;
use crate::math::transform::times;
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "doctor",
    description: Text::AboutDoctor,
    view: "lookAt([3, 2, 6], [0, 0, 0], [0, 1, 0])",
    projection: "perspective(60deg, aspect, 0.1, 100)",
    show: "editor checks camera outside",
    paint,
    ..BLANK
};

/// A whole product has its view in it already, and a 2D projection needs none: there the identity stands in.
fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    let lens = Lens::of(&frame.projection);
    let visible = |to_clip: &DMat4| {
        frame.objects.first().is_some_and(|o| shows(frame, o.shape, &times(to_clip, &o.model)))
    };
    let needs_view =
        lens.alone && (lens.perspective || !visible(&frame.projection) && visible(&frame.view_projection()));
    if definition.stock[1] && !needs_view {
        frame.view = DMat4::IDENTITY;
    }
}
