//! An orthographic camera for a 2D game, and three ways to get it wrong.

use super::{BLANK, Definition, Scene, only};
use crate::frame::meshes::{Mesh, TILE_SIZE};
use crate::frame::{Draw, Frame, Texture, shaders};
use crate::math::transform::{scaling, times, translation};
use crate::math::{dvec2, dvec3};
use crate::shape::Shape;
use crate::text::Text;

pub static SCENE: Scene = Scene {
    name: "pixels",
    description: Text::AboutPixels,
    params: "x = 200 in -100..800;
y = 0 in -100..600;
z = 0 in -120..120;
pitfall = none in none|depth-sign|identity-model|viewport",
    model: "none = translate(x, y, z);
depth_sign = none; identity_model = identity; viewport = none;
pitfall * square",
    projection: "none = ortho(0, width, 0, height, -1, 100);
depth_sign = none * scale(1, 1, -1);
identity_model = none; viewport = none;
pitfall",
    paint,
    ..BLANK
};

fn paint(frame: &mut Frame, definition: &Definition, _time: f64) {
    // GL rejects a viewport in clip units, and keeps the one that a new canvas has.
    frame.camera.viewport = definition.params.is("pitfall", "viewport").then_some(dvec2(300.0, 150.0));
    frame.mesh_fit = times(&scaling(TILE_SIZE, TILE_SIZE, TILE_SIZE), &translation(dvec3(0.5, 0.5, 0.0)));
    let Some(tile) = only(frame, Shape::Square) else { return };
    let mut draw =
        Draw { texture: Some(Texture::Sprite(1)), ..Draw::new(&shaders::PIXELS, Some(Mesh::Tile)) };
    draw.set("u_projection", frame.view_projection().as_ref())
        .set("u_model", tile.model.as_ref())
        .set("u_opacity", &[1.0]);
    frame.camera.draws.push(draw);
}
