//! The built-in scenes. Each is written in the figure language; some add a shader or a motion of their own.
//! To add one, write its file and list it in `ALL`.

mod attributes;
mod compose;
mod copies;
mod definition;
mod doctor;
pub mod particles;
mod pipeline;
mod pixels;
mod skybox;
mod spin;
mod sprite;

pub use definition::{Definition, Moment, given};

use crate::frame::{Frame, Object};
use crate::language::params::Params;
use crate::math::DVec2;
use crate::shape::Shape;
use crate::text::{Checked, Text};

pub static ALL: &[&Scene] = &[
    &particles::SCENE,
    &attributes::SCENE,
    &compose::SCENE,
    &copies::SCENE,
    &sprite::SCENE,
    &pixels::SCENE,
    &spin::SCENE,
    &skybox::SCENE,
    &pipeline::SCENE,
    &doctor::SCENE,
];

pub struct Scene {
    pub name: &'static str,
    pub description: Text,
    /// Defaults for the attributes of these names.
    pub params: &'static str,
    pub model: &'static str,
    pub view: &'static str,
    pub projection: &'static str,
    pub show: &'static str,
    pub space: &'static str,
    pub time: f64,
    /// The scene's params from this one on are folded away under "More".
    pub more_from: &'static str,
    /// Refuses params that are wrong only together.
    pub check: fn(&Params) -> Checked<()>,
    /// Adds the scene's own draws, given the time. If it leaves the objects undrawn, they are drawn as any figure's are.
    pub paint: fn(&mut Frame, &Definition, f64),
    /// Whether `paint` moves things itself, so that the clock must run though no product reads `t`.
    pub moves: bool,
    /// Whether its products only stand in for the reader's own, so that the editor starts empty.
    pub stands_in: bool,
    /// Moves a camera that is made of params. Without one, a gesture orbits.
    pub steer: Option<fn(&mut Params, Gesture)>,
}

/// What an author's own figure starts from, and every scene too.
pub const BLANK: Scene = Scene {
    name: "",
    description: Text::AboutCustom,
    params: "",
    model: "F",
    view: "identity",
    projection: "ortho(-2*aspect, 2*aspect, -2, 2, -10, 10)",
    show: "camera controls",
    space: "world",
    time: 0.0,
    more_from: "",
    check: |_| Ok(()),
    paint: |_, _, _| {},
    moves: false,
    stands_in: false,
    steer: None,
};

/// What the reader did to a picture, by any means.
#[derive(Clone, Copy)]
pub struct Gesture {
    /// CSS pixels, y down.
    pub drag: DVec2,
    pub zoom: f64,
    /// Steps to the right and forward.
    pub walk: DVec2,
}

impl Gesture {
    pub const NONE: Self = Self { drag: DVec2::ZERO, zoom: 1.0, walk: DVec2::ZERO };
}

/// The scene's one object, unless an author's `model` has put other things in its place.
fn only(frame: &Frame, shape: Shape) -> Option<Object> {
    match frame.objects[..] {
        [object] if object.shape == shape => Some(object),
        _ => None,
    }
}

fn near_before_far(params: &Params) -> Checked<()> {
    let [near, far] = ["near", "far"].map(|name| params.value(name));
    let exact = crate::math::numbers::exact;
    if near < far {
        Ok(())
    } else {
        Err(crate::text::Mistake::new(Text::NearBeyondFar, &[&exact(near), &exact(far)]))
    }
}
