//! The view matrix: a first-person camera inside a box with the sky on its walls.

use super::{BLANK, Definition, Gesture, Scene};
use crate::frame::meshes::Mesh;
use crate::frame::{Cull, Draw, Frame, Sky, Texture, shaders};
use crate::language::params::Params;
use crate::math::transform::{inverse, linear_part};
use crate::math::{DVec3, wrap};
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "skybox",
    description: Text::AboutSkybox,
    params: "x = 0 in -60..60; y = 0 in -60..60; z = 0 in -60..60;
yaw = 0deg in -180..180; pitch = 0deg in -89..89;
pinned = on",
    model: "translate(0, -0.3, -7) * scale(2.4) * F;
translate(-4, -0.75, -6) * rotateY(30deg) * scale(1.5) * cube;
translate(4.5, 0, -9) * scale(1, 3, 1) * cube;
translate(-7, -0.5, 4) * scale(2) * cube;
translate(6, 0, 5) * rotateY(-40deg) * scale(3) * F;
translate(0, -1.5, 0) * scale(2) * grid",
    view: "rotateX(-pitch) * rotateY(-yaw) * translate(-x, -y, -z)",
    projection: "perspective(60deg, aspect, 0.5, 150)",
    show: "camera controls moves",
    paint,
    steer: Some(steer),
    ..BLANK
};

const HALF_SIZE: f64 = 20.0;
const DEGREES_PER_PIXEL: f64 = 0.2;

/// A drag looks around; keys and a pinch walk.
fn steer(params: &mut Params, gesture: Gesture) {
    params
        .slide("yaw", wrap(params.value("yaw") + gesture.drag.x * DEGREES_PER_PIXEL + 180.0, 360.0) - 180.0);
    params.slide("pitch", params.value("pitch") + gesture.drag.y * DEGREES_PER_PIXEL);
    let (right, forward) = (gesture.walk.x, gesture.walk.y + (gesture.zoom - 1.0) * 8.0);
    let (sin, cos) = params.value("yaw").to_radians().sin_cos();
    params.slide("x", params.value("x") + right * cos - forward * sin);
    params.slide("z", params.value("z") - right * sin - forward * cos);
}

fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    let pinned = definition.params.value("pinned") != 0.0;
    let (view, centre) = if pinned {
        (linear_part(&frame.view), inverse(&frame.view).w_axis.truncate())
    } else {
        (frame.view, DVec3::ZERO)
    };
    // A pinned sky is behind everything, however far that is, so it leaves no depth.
    let mut draw = Draw {
        texture: Some(Texture::Sky),
        depth_test: !pinned,
        cull: Cull::Front,
        ..Draw::new(&shaders::SKY, Some(Mesh::Cube(HALF_SIZE)))
    };
    draw.set("u_projection", frame.projection.as_ref()).set("u_view", view.as_ref());
    frame.camera.draws.push(draw);
    (frame.sky, frame.reach) = (Some(Sky { half_size: HALF_SIZE, centre }), Some(11.0));
}
