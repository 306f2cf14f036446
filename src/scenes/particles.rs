//! The main job: coloured cubes stream from the origin, drawn in one of three ways.

use super::{BLANK, Definition, Gesture, Scene, near_before_far};
use crate::frame::meshes::Mesh;
use crate::frame::shaders::{self, Shader};
use crate::frame::{Cull, Draw, Frame, Ring, colours, push_floats};
use crate::language::params::Params;
use crate::math::cloud::{BANDS, Cloud};
use crate::math::transform::{apply, inverse, scaling, times};
use crate::math::{DMat4, DVec4, wrap};
use crate::text::Text;
use std::ops::Range;
use std::rc::Rc;

pub static SCENE: Scene = Scene {
    name: "particles",
    description: Text::AboutParticles,
    params: "projection = perspective in perspective|orthographic;
draw = batched in batched|uniforms|premultiplied;
count = 2640 in 0..250000 step 1 curved;
size = 0.5 in 0.01..4;
fov = 80deg in 1..179;
near = 1 in 0.001..1000 curved;
far = 100 in 0.01..10000 curved;
extent = 8 in 0.1..100 curved;
drag = orbit in orbit|slide;
x = 0 in -8..8;
y = 0 in -8..8;
shade = on;
seed = 0 in -4294967295..4294967295 step 1",
    model: "cube",
    view: "orbit = lookAt([0, 0, 10], [0, 0, 0], [0, 1, 0]);
slide = lookAt([x, y, 10], [0, 0, -1], [0, 1, 0]);
drag",
    projection: "perspective = perspective(fov, aspect, near, far);
orthographic = ortho(-extent*aspect, extent*aspect, -extent, extent, -far, far);
projection",
    time: 7.0,
    more_from: "fov",
    check: near_before_far,
    paint,
    moves: true,
    steer: Some(slide),
    ..BLANK
};

named! {
    /// The `draw` param.
    Method { Batched = "batched", Uniforms = "uniforms", Premultiplied = "premultiplied" }
}

const ALPHA: f64 = 0.9;

fn slide(params: &mut Params, gesture: Gesture) {
    if params.is("drag", "slide") {
        params.slide("x", params.value("x") - gesture.drag.x / 100.0);
        params.slide("y", params.value("y") + gesture.drag.y / 100.0);
    }
}

fn paint(frame: &mut Frame, definition: &Definition, time: f64) {
    frame.reach = Some(20.0);
    if !definition.stock[0] {
        return;
    }
    let params = &definition.params;
    let (cloud, size) = (Cloud::new(params.value("seed"), params.value("count"), time), params.value("size"));
    frame.objects.clear();
    (frame.cloud, frame.mesh_fit) = (Some(cloud), scaling(size, size, size));
    let draw = match Method::ALL.iter().find(|method| params.is("draw", method.name())) {
        Some(Method::Uniforms) => one_by_one(frame, &cloud, false),
        Some(Method::Premultiplied) => one_by_one(frame, &cloud, true),
        _ => batched(&cloud, size, params.value("shade") != 0.0, &shaders::BATCHED, &frame.view_projection()),
    };
    frame.camera.draws.push(draw);
}

/// The tutorial's two ways: a draw call for each cube, with its matrices as uniforms.
fn one_by_one(frame: &Frame, cloud: &Cloud, premultiplied: bool) -> Draw {
    let (mut matrices, mut paints, camera) = (Vec::new(), Vec::new(), frame.view_projection());
    for index in cloud.candidates().filter(|&index| cloud.is_alive(index)) {
        let cube = cloud.cube(index);
        let model = cloud.model(&cube);
        push_floats(&mut matrices, if premultiplied { times(&camera, &model) } else { model }.as_ref());
        push_floats(&mut paints, colours::from_bytes(cube.colour).extend(ALPHA).as_ref());
    }
    let shader = if premultiplied { &shaders::PREMULTIPLIED } else { &shaders::UNIFORMS };
    let mut draw =
        Draw { cull: Cull::Back, ..Draw::new(shader, Some(Mesh::Cube(frame.mesh_fit.x_axis.x / 2.0))) };
    if !premultiplied {
        draw.set("u_ProjectionMatrix", frame.projection.as_ref()).set("u_ViewMatrix", frame.view.as_ref());
    }
    let name = if premultiplied { "u_MvpMatrix" } else { "u_ModelMatrix" };
    draw.set_each(name, 16, &matrices).set_each("u_Color", 4, &paints);
    draw
}

/// The tuned way: one draw call, with the motion worked out in the vertex shader.
pub fn batched(cloud: &Cloud, size: f64, shade: bool, shader: &'static Shader, to_clip: &DMat4) -> Draw {
    // The eye is the point that lands at x = y = w = 0; for an orthographic camera it is a direction.
    let eye = apply(&inverse(to_clip), DVec4::NEG_Z).normalize_or(DVec4::Z);
    let mirrored = to_clip.determinant() > 0.0;
    let cull = if mirrored { Cull::Front } else { Cull::Back };
    let mut draw = Draw { ring: Some(Rc::new(*cloud)), cull, ..Draw::new(shader, None) };
    draw.set("u_viewProjection", to_clip.as_ref())
        .set("u_eye", eye.as_ref())
        .set("u_now", &[wrap(cloud.now.floor(), 65536.0), wrap(cloud.now, 1.0)])
        .set("u_look", &[size, f64::from(u8::from(shade))]);
    draw
}

/// Three faces around corner 7, the one nearest the eye. Vertex k is corner k + 1: corner 0 is never seen.
/// The order puts all seven within two runs of four indices, as SwiftShader shades four at a time.
const THREE_FACES: [u8; 18] = [0, 2, 6, 4, 0, 6, 6, 2, 1, 5, 3, 6, 1, 5, 6, 3, 4, 6];

impl Ring for Cloud {
    fn key(&self) -> [u64; 2] {
        [self.seed, self.count as u64]
    }

    fn windows(&self) -> Vec<Range<i64>> {
        (0..BANDS).map(|band| self.band_window(band)).collect()
    }

    fn topology(&self) -> (usize, &'static [u8]) {
        (7, &THREE_FACES)
    }

    /// In the layout of `shaders::BATCHED`.
    fn write(&self, lane: usize, items: Range<i64>, bytes: &mut Vec<u8>) {
        for member in items {
            let cube = self.cube(member.max(0) * BANDS + lane as i64);
            let ([i, j, k], [x, y, z], [red, green, blue]) = (cube.step, cube.axis, cube.colour);
            let signed = u64::from_le_bytes([
                i as u8,
                j as u8,
                k as u8,
                cube.turn as u8,
                x as u8,
                y as u8,
                z as u8,
                0,
            ]);
            let (motion, life) = (signed ^ 0x0080_8080_8080_8080, if member < 0 { 0 } else { cube.life });
            let looks = u64::from_le_bytes([red, green, blue, 0, 0, 0, 0, 0])
                | u64::from(cube.birth_tick as u16) << 32
                | u64::from(life) << 48;
            let mut vertices = [[[0; 8], looks.to_le_bytes()]; 7];
            for (vertex, corner) in vertices.iter_mut().zip(1..8) {
                vertex[0] = (motion | corner << 56).to_le_bytes();
            }
            bytes.extend_from_slice(vertices.as_flattened().as_flattened());
        }
    }
}
