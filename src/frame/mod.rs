//! A frame as plain data: what to draw, and the matrices behind it. Readouts come from here too,
//! so they cannot disagree with the picture.

pub mod colours;
mod draw;
pub mod lines;
pub mod meshes;
pub mod objects;
pub mod shaders;

pub use colours::Theme;
pub use draw::{Cull, Draw, Label, Pass, Ring, Texture, Value, push_floats};

use crate::language::{Factor, Run};
use crate::math::cloud::Cloud;
use crate::math::numbers::whole;
use crate::math::transform::{apply, place, times};
use crate::math::{DMat4, DVec2, DVec3, DVec4, clip};
use crate::shape::Shape;
use crate::text::fill;

#[derive(Clone, Copy)]
pub struct Object {
    pub shape: Shape,
    pub model: DMat4,
    pub colour: DVec3,
    /// The statement of `model` that made it, and which copy it is.
    pub statement: usize,
    pub copy: usize,
}

/// The object that the panels describe, and the point of it that they follow.
#[derive(Clone, Copy)]
pub struct Subject {
    pub index: usize,
    pub object: Object,
    pub point: DVec3,
}

/// A box around the scene with the sky on its walls.
#[derive(Clone, Copy)]
pub struct Sky {
    pub half_size: f64,
    /// Where the box stands in the world: at the eye, if it is pinned.
    pub centre: DVec3,
}

pub struct Frame {
    /// The camera picture, in CSS pixels.
    pub size: DVec2,
    pub theme: Theme,
    pub view: DMat4,
    pub projection: DMat4,
    /// How `model`, `view` and `projection` came out, in that order.
    pub runs: [Run; 3],
    pub objects: Vec<Object>,
    /// Particles stand in for `objects`: there are too many to list each frame.
    pub cloud: Option<Cloud>,
    pub sky: Option<Sky>,
    /// From a unit shape to the scene's own mesh: a 150 px quad, say.
    pub mesh_fit: DMat4,
    pub subject: Option<Subject>,
    /// An exercise's P·V·M.
    pub goal: Option<DMat4>,
    /// How far from the origin the scene keeps, where it knows. Steadies the outside view.
    pub reach: Option<f64>,
    pub camera: Pass,
}

impl Frame {
    pub fn view_projection(&self) -> DMat4 {
        times(&self.projection, &self.view)
    }

    /// The subject's M, then V, P and P·V·M.
    pub fn matrices(&self) -> [DMat4; 4] {
        let model = self.subject.map_or(DMat4::IDENTITY, |subject| subject.object.model);
        [model, self.view, self.projection, times(&self.view_projection(), &model)]
    }

    /// All that are alive, in view or not.
    pub fn population(&self) -> usize {
        self.cloud.map_or(self.objects.len() + usize::from(self.sky.is_some()), |cloud| cloud.population())
    }

    /// `object` takes indices below this.
    pub fn object_count(&self) -> usize {
        self.cloud.map_or(self.objects.len(), |cloud| cloud.followable() as usize)
    }

    pub fn object(&self, index: usize) -> Option<Object> {
        let Some(cloud) = self.cloud else { return self.objects.get(index).copied() };
        cloud.followed(index as i64).map(|cube| Object {
            shape: Shape::Cube,
            model: cloud.model(&cube),
            colour: colours::from_bytes(cube.colour),
            statement: 0,
            copy: 0,
        })
    }

    /// In model space.
    pub fn corners(&self, shape: Shape) -> Vec<DVec3> {
        shape.corners().iter().map(|&corner| place(&self.mesh_fit, corner)).collect()
    }

    pub fn corners_under(&self, shape: Shape, matrix: &DMat4) -> Vec<DVec4> {
        self.corners(shape).iter().map(|corner| apply(matrix, corner.extend(1.0))).collect()
    }

    /// Whether any of a shape survives clipping.
    pub fn shows(&self, shape: Shape, to_clip: &DMat4) -> bool {
        let corners = self.corners_under(shape, to_clip);
        shape.triangles().iter().any(|&[a, b, c]| clip::shows(&[corners[a], corners[b], corners[c]]))
    }

    /// What the `object` attribute would call it: `arm`, `ring[3]`, or else its index.
    pub fn name(&self, index: usize) -> String {
        let statement = |object: &Object| &self.runs[0].program.statements[object.statement];
        match self.objects.get(index).filter(|object| !statement(object).name.is_empty()) {
            Some(object) if statement(object).copies.is_some() => {
                fill("{0}[{1}]", &[&statement(object).name, &whole(object.copy)])
            }
            Some(object) => statement(object).name.clone(),
            None => whole(index),
        }
    }

    /// The factors of the subject's model product. Particles have none: their motion is not written as one.
    pub fn factors(&self) -> Vec<Factor> {
        let object = self.subject.filter(|_| self.cloud.is_none()).map(|subject| subject.object);
        object.map_or(Vec::new(), |object| self.runs[0].factors(object.statement, object.copy))
    }
}
