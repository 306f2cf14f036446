//! Draws the objects of a frame: one instanced call for each shape, and one for all the lines.

use super::lines::Pen;
use super::meshes::Mesh;
use super::shaders::Shader;
use super::{Draw, Frame, Object, push_floats};
use crate::math::DMat4;
use crate::math::transform::times;
use crate::shape::Shape;
use std::rc::Rc;

/// Shapes are drawn in the order that they first appear, so in a flat figure later ones lie on top.
pub fn solids(
    frame: &Frame,
    objects: &[Object],
    shader: &'static Shader,
    view: &DMat4,
    projection: &DMat4,
) -> Vec<Draw> {
    let mut batches: Vec<(Shape, Vec<f32>)> = Vec::new();
    let fitted = frame.mesh_fit != DMat4::IDENTITY;
    for object in objects.iter().filter(|object| !object.shape.is_backdrop()) {
        let batch = batches.iter().position(|(shape, _)| *shape == object.shape).unwrap_or_else(|| {
            batches.push((object.shape, Vec::with_capacity(objects.len() * 19)));
            batches.len() - 1
        });
        let model = if fitted { &times(&object.model, &frame.mesh_fit) } else { &object.model };
        push_floats(&mut batches[batch].1, model.as_ref());
        push_floats(&mut batches[batch].1, object.colour.as_ref());
    }
    let draw = |(shape, instances)| {
        let mut draw = Draw { stream: Rc::new(instances), ..Draw::new(shader, Some(Mesh::Solid(shape))) };
        draw.set("u_projection", projection.as_ref()).set("u_view", view.as_ref());
        draw
    };
    batches.into_iter().map(draw).collect()
}

pub fn backdrops(frame: &Frame, pen: &mut Pen) {
    for object in &frame.objects {
        match object.shape {
            Shape::Axes => pen.axes(&object.model, 1.0, 1.0),
            Shape::Grid => pen.ink(frame.theme.ink, 0.22, 1.0).grid(&object.model, 5),
            _ => {}
        }
    }
}
