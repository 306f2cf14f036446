//! One point's coordinates in every space.

use crate::frame::Frame;
use crate::math::clip::to_screen;
use crate::math::transform::{apply, divide};
use crate::math::{DVec2, DVec3, DVec4};

pub struct Trace {
    pub world: DVec4,
    pub view: DVec4,
    pub clip: DVec4,
    /// None when w ≤ 0, like `screen`.
    pub ndc: Option<DVec3>,
    /// CSS pixels from the camera picture's top left.
    pub screen: Option<DVec2>,
}

impl Trace {
    /// Follows a model-space `point` of the frame's subject.
    pub fn of(frame: &Frame, point: DVec3) -> Self {
        let world = apply(&frame.matrices()[0], point.extend(1.0));
        let view = apply(&frame.view, world);
        let clip = apply(&frame.projection, view);
        let ndc = (clip.w > 0.0).then(|| divide(clip));
        Self { world, view, clip, ndc, screen: ndc.map(|ndc| to_screen(ndc, frame.size)) }
    }
}
