//! The model product one factor at a time, from the right.

use super::marks::Marks;
use crate::frame::lines::Pen;
use crate::frame::{Frame, Object, Pass, objects, shaders};
use crate::language::Factor;
use crate::math::transform::{is_affine, rotation, scaling, times};
use crate::math::{DMat4, DVec3, limit, round_step};

/// The product when `applied` of its factors, a fraction too, have acted.
pub fn partial_product(factors: &[Factor], applied: f64) -> DMat4 {
    let mut product = DMat4::IDENTITY;
    for (before, factor) in factors.iter().rev().enumerate() {
        let amount = limit(applied - before as f64, 0.0, 1.0);
        if amount > 0.0 {
            product = times(&if amount < 1.0 { factor.part_way(amount) } else { factor.matrix }, &product);
        }
    }
    product
}

/// Through the scene's own camera: the subject at `step` (0…1), its axes, and a ghost of the step before.
pub fn picture(frame: &Frame, step: f64, marks: &Marks) -> Pass {
    let (theme, factors) = (&frame.theme, frame.factors());
    let mut pass = Pass { background: theme.paper, to_clip: frame.view_projection(), ..Pass::default() };
    let Some(subject) = frame.subject else { return pass };
    let applied = step * factors.len() as f64;
    let model = if factors.is_empty() { subject.object.model } else { partial_product(&factors, applied) };
    let unit = frame.mesh_fit.x_axis.x;
    let mut pen = Pen::new(&pass.to_clip, frame.size);

    // A camera that looks straight down z would see the floor edge on.
    let head_on = is_affine(&frame.projection) && frame.view.z_axis.z.abs() > 0.999;
    let floor = if head_on { rotation(DVec3::X, 90f64.to_radians()) } else { DMat4::IDENTITY };
    let cell = round_step(if head_on { unit.min(1.0 / frame.projection.y_axis.y.abs()) } else { unit });
    let floor = times(&floor, &scaling(cell, cell, cell));
    pen.ink(theme.ink, 0.12, 1.0).grid(&floor, if head_on { 12 } else { 5 });
    pen.ink(theme.ink, 0.4, 1.0).segment(&floor, DVec3::X * -12.0, DVec3::X * 12.0);
    pen.segment(&floor, DVec3::Z * -12.0, DVec3::Z * 12.0);
    pen.finish(&mut pass, false);

    let object = Object { model, ..subject.object };
    pass.draws.extend(objects::solids(frame, &[object], &shaders::OBJECTS, &frame.view, &frame.projection));
    if applied > 0.0 {
        let ghost = partial_product(&factors, (applied - 1e-6).floor());
        pen.ink(theme.model, 0.75, 1.5).outline(&times(&ghost, &frame.mesh_fit), object.shape);
    }
    pen.axes(&model, unit * 0.85, 1.0);
    Marks { point: false, ..*marks }.draw(frame, &mut pen);
    pen.finish(&mut pass, false);
    pass
}
