//! The fixed meshes, by name. The GL layer builds each one when it is first drawn.

use super::push_floats;
use crate::math::clip::cube_corner;
use crate::shape::Shape;

#[derive(Clone, Copy, PartialEq)]
pub enum Mesh {
    /// Triangles with normals.
    Solid(Shape),
    /// Eight corners at ± this, and 36 indices.
    Cube(f64),
    /// Strips of 2D positions within ±0.5.
    Triangle,
    Square,
    /// A strip of 2D positions and texture coordinates: 150 px, centred, y down.
    Sprite,
    /// A strip of 3D positions and texture coordinates: 100 px from the origin, y up.
    Tile,
}

pub const SPRITE_SIZE: f64 = 150.0;
pub const TILE_SIZE: f64 = 100.0;

/// Anticlockwise from outside. Corners are numbered as in `cube_corner`.
#[rustfmt::skip]
const CUBE_INDICES: [u8; 36] = [
    1, 3, 7, 1, 7, 5,  2, 6, 7, 2, 7, 3,  4, 5, 7, 4, 7, 6, // +x, +y, +z
    0, 4, 6, 0, 6, 2,  0, 1, 5, 0, 5, 4,  0, 2, 3, 0, 3, 1, // −x, −y, −z
];

impl Mesh {
    pub fn is_strip(self) -> bool {
        !matches!(self, Self::Solid(_) | Self::Cube(_))
    }

    pub fn indices(self) -> &'static [u8] {
        if matches!(self, Self::Cube(_)) { &CUBE_INDICES } else { &[] }
    }

    pub fn vertices(self) -> Vec<f32> {
        let mut floats = Vec::new();
        let mut push = |numbers: &[f64]| push_floats(&mut floats, numbers);
        match self {
            Self::Solid(shape) => {
                let corners = shape.corners();
                for [a, b, c] in shape.triangles() {
                    let normal = (corners[b] - corners[a]).cross(corners[c] - corners[a]).normalize();
                    for corner in [a, b, c] {
                        push(corners[corner].as_ref());
                        push(normal.as_ref());
                    }
                }
            }
            Self::Cube(half) => (0..8).for_each(|corner| push((cube_corner(corner) * half).as_ref())),
            Self::Triangle => Shape::Triangle.corners().iter().for_each(|corner| push(&[corner.x, corner.y])),
            _ => {
                for [u, v] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
                    match self {
                        Self::Sprite => push(&[(u - 0.5) * SPRITE_SIZE, (v - 0.5) * SPRITE_SIZE, u, v]),
                        Self::Tile => push(&[u * TILE_SIZE, v * TILE_SIZE, 0.0, u, 1.0 - v]),
                        _ => push(&[u - 0.5, v - 0.5]),
                    }
                }
            }
        }
        floats
    }
}
