//! The learner's own matrices, with a sound view and projection standing in for those left out.

use super::{BLANK, Definition, Scene};
use crate::frame::Frame;
use crate::math::lens::Lens;
use crate::math::transform::times;
use crate::math::{DMat4, limit};
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "doctor",
    description: Text::AboutDoctor,
    view: "lookAt([3, 2, 6], [0, 0, 0], [0, 1, 0])",
    projection: "perspective(60deg, aspect, 0.1, 100)",
    show: "editor camera checks outside",
    paint,
    stands_in: true,
    ..BLANK
};

/// A stand-in must never be the reason that the learner's own matrix shows nothing.
fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    let Some(object) = frame.objects.first() else { return };
    let (lens, distance) = (Lens::of(&frame.projection), -times(&frame.view, &object.model).w_axis.z);
    let visible = |to_clip: &DMat4| frame.shows(object.shape, &times(to_clip, &object.model));
    let (near, far, seen) = (lens.near(), lens.far(), visible(&frame.view_projection()));
    match definition.stock {
        // A whole product has its view in it already, and a 2D projection needs none.
        [_, true, false] if !lens.alone || !lens.perspective && (!seen || visible(&frame.projection)) => {
            frame.view = DMat4::IDENTITY
        }
        [_, true, false] if !seen && 0.0 < near && near < far => {
            frame.view.w_axis.z += distance - limit(distance, near * 1.5, (near + far) / 2.0);
        }
        // No far plane, and a near plane to suit the distance.
        [_, false, true] if !seen && distance > far => {
            (frame.projection.z_axis.z, frame.projection.w_axis.z) = (-1.0, -distance / 50.0)
        }
        _ => {}
    }
}
