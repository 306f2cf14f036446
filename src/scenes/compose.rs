//! Order matters: a red square placed by one `mat4` uniform.

use super::{BLANK, Definition, Scene, only};
use crate::frame::meshes::Mesh;
use crate::frame::{Draw, Frame, shaders};
use crate::math::DVec3;
use crate::math::transform::times;
use crate::shape::Shape;
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "compose",
    description: Text::AboutCompose,
    params: "order = rotate-first in rotate-first|translate-first;
via = matrix in matrix|quaternion;
angle = 45deg in -360..360;
x = 0.7 in -1.5..1.5;
scale = 1 in 0..2",
    model: "matrix = rotateZ(angle);
quaternion = quat(0, 0, sin(angle/2), cos(angle/2));
R = via;
rotate_first = translate(x, 0) * R * scale(scale);
translate_first = R * translate(x, 0) * scale(scale);
order * square",
    projection: "ortho(-aspect, aspect, -1, 1, -1, 1)",
    paint,
    ..BLANK
};

fn paint(frame: &mut Frame, _: &Definition, _time: f64) {
    let Some(square) = only(frame, Shape::Square) else { return };
    let mut draw = Draw::new(&shaders::COMPOSE, Some(Mesh::Square));
    draw.set("u_matrix", times(&frame.view_projection(), &square.model).as_ref())
        .set("u_Color", &[1.0, 0.0, 0.0, 1.0]);
    (frame.camera.background, frame.objects[0].colour) = (DVec3::ZERO, DVec3::X);
    frame.camera.draws.push(draw);
}
