//! Transforms before matrices: a triangle moved by arithmetic on one constant attribute.

use super::{BLANK, Definition, Scene};
use crate::frame::meshes::Mesh;
use crate::frame::{Draw, Frame, shaders};
use crate::math::wrap;
use crate::text::Text;
use std::f64::consts::TAU;

pub static SCENE: Scene = Scene {
    name: "attributes",
    description: Text::AboutAttributes,
    params: "motion = translate in translate|scale|rotate",
    model: "translate = translate(mod(t * 0.05/0.06, 2) - 1, 0);
scale = scale(1 + mod(t * 0.1/0.06, 1), 1 + mod(t * 0.1/0.06, 1));
rotate = rotateZ(3 * t);
motion * triangle",
    projection: "identity",
    show: "camera controls shader",
    time: 1.5,
    paint,
    ..BLANK
};

fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    let (true, [object]) = (definition.stock == [true; 3], &frame.objects[..]) else { return };
    // The shader has no matrix. Its one number is read from the equivalent matrix, so the two agree.
    let (x_axis, offset) = (object.model.x_axis, object.model.w_axis.x);
    let (shader, value) = if definition.params.is("motion", "translate") {
        (&shaders::TRANSLATE, offset)
    } else if definition.params.is("motion", "scale") {
        (&shaders::SCALE, x_axis.x)
    } else {
        (&shaders::ROTATE, wrap(x_axis.y.atan2(x_axis.x), TAU))
    };
    let mut draw = Draw::new(shader, Some(Mesh::Triangle));
    draw.set(shader.attributes[1].0, &[value]).set("u_Color", object.colour.extend(1.0).as_ref());
    frame.camera.draws.push(draw);
}
