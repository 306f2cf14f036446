//! Draw calls as values. They hold no GL handle, so a lost context costs only a rebuild of the cache.

use super::meshes::Mesh;
use super::shaders::Shader;
use crate::math::{DMat4, DVec2, DVec3};
use std::ops::Range;
use std::rc::Rc;

/// One picture: a background and what is drawn on it.
#[derive(Clone, Default)]
pub struct Pass {
    pub background: DVec3,
    /// In CSS pixels from the bottom left, if it is not the whole picture.
    pub viewport: Option<DVec2>,
    pub draws: Vec<Draw>,
    pub labels: Vec<Label>,
    /// From world space to this picture's clip space.
    pub to_clip: DMat4,
}

impl Pass {
    pub fn draw_calls(&self) -> usize {
        self.draws.iter().map(Draw::calls).sum()
    }
}

/// Real text over a picture.
#[derive(Clone)]
pub struct Label {
    pub text: String,
    /// Its class in the style sheet.
    pub kind: &'static str,
    /// From the top left, as a fraction of the picture.
    pub at: DVec2,
}

/// A uniform or a constant attribute. Its type follows from `width`: 9 is a mat3 and 16 a mat4.
#[derive(Clone)]
pub struct Value {
    pub name: &'static str,
    pub width: usize,
    /// Longer than `width` if the draw is repeated with a new value each time.
    pub numbers: Rc<[f32]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    Sprite(u8),
    Sky,
    /// The camera picture drawn just before.
    Camera,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cull {
    Nothing,
    Back,
    Front,
}

/// Items that are born and die in order, kept in ring buffers so that a frame uploads only the newborn.
pub trait Ring {
    /// Item m of a lane has the same bytes for as long as this is the same.
    fn key(&self) -> [u64; 2];
    /// For each lane, the items that it must hold. Their number is fixed by the key.
    fn windows(&self) -> Vec<Range<i64>>;
    /// The vertices of one item, and the indices that join them into triangles.
    fn topology(&self) -> (usize, &'static [u8]);
    fn write(&self, lane: usize, items: Range<i64>, bytes: &mut Vec<u8>);
}

#[derive(Clone)]
pub struct Draw {
    pub shader: &'static Shader,
    /// Vertices come from one of `mesh`, `ring` and `stream`.
    pub mesh: Option<Mesh>,
    pub ring: Option<Rc<dyn Ring>>,
    /// Data for this frame alone: the instances of `mesh`, or else triangles.
    pub stream: Rc<Vec<f32>>,
    pub values: Vec<Value>,
    pub texture: Option<Texture>,
    pub depth_test: bool,
    pub cull: Cull,
    /// Blended draws leave the depth buffer as it is.
    pub blend: bool,
}

impl Draw {
    pub fn new(shader: &'static Shader, mesh: Option<Mesh>) -> Self {
        let (stream, values) = (Rc::default(), Vec::new());
        Self {
            shader,
            mesh,
            ring: None,
            stream,
            values,
            texture: None,
            depth_test: true,
            cull: Cull::Nothing,
            blend: false,
        }
    }

    pub fn set(&mut self, name: &'static str, numbers: &[f64]) -> &mut Self {
        let mut floats = Vec::new();
        push_floats(&mut floats, numbers);
        self.set_each(name, numbers.len(), &floats)
    }

    /// Repeats the draw, once for each `width` numbers.
    pub fn set_each(&mut self, name: &'static str, width: usize, numbers: &[f32]) -> &mut Self {
        self.values.push(Value { name, width, numbers: numbers.into() });
        self
    }

    /// The last value decides, so those that change between calls are set last.
    pub fn calls(&self) -> usize {
        self.values.last().map_or(1, |value| value.numbers.len() / value.width)
    }
}

pub fn push_floats(floats: &mut Vec<f32>, numbers: &[f64]) {
    floats.extend(numbers.iter().map(|&number| number as f32));
}
