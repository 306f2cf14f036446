//! Lines as triangles. WebGL promises only 1 px lines, so each is clipped here and then given its width
//! on the screen, which keeps it even at any pixel ratio and across the near plane.

use super::colours::AXES;
use super::{Draw, Label, Pass, push_floats, shaders};
use crate::math::clip::{clipped_by, narrow, to_screen};
use crate::math::transform::{apply, divide, times};
use crate::math::{DMat4, DVec2, DVec3, DVec4, dvec2, dvec3};
use crate::shape::Shape;
use std::rc::Rc;

const MOST_LABELS: usize = 24;
/// Lines lie this much nearer in NDC, so that an edge wins against its own face.
const DEPTH_BIAS: f64 = 2e-4;

pub struct Pen {
    /// From the points given to the picture's clip space.
    pub to_clip: DMat4,
    /// A second clip space, outside of which nothing is drawn.
    pub fence: Option<DMat4>,
    size: DVec2,
    colour: DVec4,
    width: f64,
    vertices: Vec<f32>,
    labels: Vec<Label>,
}

impl Pen {
    pub fn new(to_clip: &DMat4, size: DVec2) -> Self {
        Self {
            to_clip: *to_clip,
            fence: None,
            size,
            colour: DVec4::W,
            width: 1.0,
            vertices: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// `width` is in CSS pixels.
    pub fn ink(&mut self, colour: DVec3, opacity: f64, width: f64) -> &mut Self {
        (self.colour, self.width) = (colour.extend(opacity), width);
        self
    }

    /// Ends are homogeneous, so one may lie at infinity. Equal ends make a dot.
    pub fn line(&mut self, from: DVec4, to: DVec4) {
        let clip = |matrix: &DMat4, range| narrow(range, apply(matrix, from), apply(matrix, to));
        let fenced = self.fence.as_ref().map_or(Some((0.0, 1.0)), |fence| clip(fence, (0.0, 1.0)));
        let Some((start, end)) = fenced.and_then(|range| clip(&self.to_clip, range)) else { return };
        let [first, last] = [start, end].map(|along| divide(apply(&self.to_clip, from.lerp(to, along))));
        let pixels = (last - first).truncate() * self.size / 2.0;
        if !pixels.is_finite() || self.colour.w <= 0.0 {
            return;
        }
        let (direction, half_length) = (pixels.normalize_or(DVec2::X), pixels.length() / 2.0);
        let margin = self.width / 2.0 + 1.5;
        for [along, across] in [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]] {
            let (along, across, tip) =
                (f64::from(along), f64::from(across), if along < 0 { first } else { last });
            let at =
                tip.truncate() + (direction * along + direction.perp() * across) * margin * 2.0 / self.size;
            let stroke = [along * (half_length + margin), across * margin, half_length, self.width / 2.0];
            for numbers in [&[at.x, at.y, (tip.z - DEPTH_BIAS).max(-1.0)][..], &stroke, self.colour.as_ref()]
            {
                push_floats(&mut self.vertices, numbers);
            }
        }
    }

    /// A line between two points of the space that `model` places.
    pub fn segment(&mut self, model: &DMat4, from: DVec3, to: DVec3) {
        self.line(apply(model, from.extend(1.0)), apply(model, to.extend(1.0)));
    }

    pub fn outline(&mut self, model: &DMat4, shape: Shape) {
        let corners = shape.corners();
        shape.edges().iter().for_each(|&[from, to]| self.segment(model, corners[from], corners[to]));
    }

    /// Three labelled axes of this `length`.
    pub fn axes(&mut self, model: &DMat4, length: f64, opacity: f64) {
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            let tip = DVec3::AXES[axis] * length;
            self.ink(AXES[axis], opacity, 2.0).segment(model, DVec3::ZERO, tip);
            let [origin, beyond] = [DVec3::ZERO, tip * 1.12].map(|point| apply(model, point.extend(1.0)));
            // An axis seen end on would put its name on the origin.
            if self.locate(origin).zip(self.locate(beyond)).is_none_or(|(a, b)| a.distance(b) > 0.01) {
                self.label(name, name, beyond);
            }
        }
    }

    /// A grid of unit cells in the xz plane, `half` cells to each side.
    pub fn grid(&mut self, model: &DMat4, half: i32) {
        for line in -half..=half {
            let (line, half) = (f64::from(line), f64::from(half));
            self.segment(model, dvec3(line, 0.0, -half), dvec3(line, 0.0, half));
            self.segment(model, dvec3(-half, 0.0, line), dvec3(half, 0.0, line));
        }
    }

    /// Where a point falls, as a fraction of the picture. None if it is clipped.
    pub fn locate(&self, point: DVec4) -> Option<DVec2> {
        let inside = |clip: &DVec4| clip.is_finite() && clip.w > 0.0 && clipped_by(*clip).is_none();
        let fenced = self.fence.is_none_or(|fence| inside(&apply(&fence, point)));
        Some(apply(&self.to_clip, point))
            .filter(|clip| fenced && inside(clip))
            .map(|clip| to_screen(divide(clip), dvec2(1.0, 1.0)))
    }

    pub fn label(&mut self, text: &str, kind: &'static str, point: DVec4) {
        if let Some(at) = self.locate(point).filter(|_| self.labels.len() < MOST_LABELS || kind == "point") {
            self.labels.push(Label { text: text.into(), kind, at });
        }
    }

    /// From now on, points are in the space that `model` places.
    pub fn within(&mut self, model: &DMat4) {
        self.to_clip = times(&self.to_clip, model);
    }

    /// Adds what has been drawn to `pass`: among its solids, or over them.
    pub fn finish(&mut self, pass: &mut Pass, depth_test: bool) {
        pass.labels.append(&mut self.labels);
        if !self.vertices.is_empty() {
            let stream = Rc::new(std::mem::take(&mut self.vertices));
            pass.draws.push(Draw { stream, depth_test, blend: true, ..Draw::new(&shaders::LINES, None) });
        }
    }
}
