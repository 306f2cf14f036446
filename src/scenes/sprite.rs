//! 2D with a mat3: a textured quad bounces around pixel space.

use super::{BLANK, Definition, Scene, only};
use crate::frame::meshes::{Mesh, SPRITE_SIZE};
use crate::frame::{Draw, Frame, Texture, shaders};
use crate::math::transform::{scaling, times};
use crate::shape::Shape;
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "sprite",
    description: Text::AboutSprite,
    params: "via = matrix in matrix|offset;
texture = house in house|boat|letter;
speed = 0.08 in 0..0.5;
angle = 0deg in -360..360;
scale = 1 in -3..3;
tx = 0 in -200..200;
ty = 0 in -200..200",
    model: "way = speed * 1000 * t;
w = max(width - 150, 1); h = max(height - 150, 1);
bounce = translate(75 + w - abs(mod(way, 2*w) - w), 75 + h - abs(mod(way, 2*h) - h));
matrix = bounce * rotateZ(angle) * scale(scale, scale) * translate(tx, ty);
offset = bounce * translate(tx, ty);
via * square",
    projection: "translate(-1, 1) * scale(2/width, -2/height)",
    paint,
    ..BLANK
};

fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    frame.mesh_fit = scaling(SPRITE_SIZE, SPRITE_SIZE, SPRITE_SIZE);
    let Some(quad) = only(frame, Shape::Square) else { return };
    let by_offset = definition.params.is("via", "offset") && definition.stock == [true; 3];
    let shader = if by_offset { &shaders::SPRITE_OFFSET } else { &shaders::SPRITE_MATRIX };
    let texture = Some(Texture::Sprite(definition.params.value("texture") as u8));
    let mut draw = Draw { texture, ..Draw::new(shader, Some(Mesh::Sprite)) };
    if by_offset {
        draw.set("u_offset", &quad.model.as_ref()[12..14]).set("u_resolution", frame.size.as_ref());
    } else {
        // A 2D mat3 is the 4×4 without its z row and column.
        let whole = times(&frame.view_projection(), &quad.model);
        draw.set("u_matrix", &[0, 1, 3, 4, 5, 7, 12, 13, 15].map(|cell| whole.as_ref()[cell]));
    }
    draw.set("u_opacity", &[1.0]);
    frame.camera.draws.push(draw);
}
