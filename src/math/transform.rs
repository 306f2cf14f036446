//! Building, applying and taking apart 4×4 transforms.

use super::{DMat3, DMat4, DVec3, DVec4, dvec3, lerp};
use glam::DQuat;

/// `left · right`. glam inlines its product; one shared copy keeps the download small.
#[inline(never)]
pub fn times(left: &DMat4, right: &DMat4) -> DMat4 {
    *left * *right
}

#[inline(never)]
pub fn apply(matrix: &DMat4, point: DVec4) -> DVec4 {
    *matrix * point
}

/// Where `matrix` puts `point`, after the divide by w.
pub fn place(matrix: &DMat4, point: DVec3) -> DVec3 {
    divide(apply(matrix, point.extend(1.0)))
}

pub fn divide(point: DVec4) -> DVec3 {
    point.truncate() / point.w
}

/// Not finite if `matrix` is singular.
#[inline(never)]
pub fn inverse(matrix: &DMat4) -> DMat4 {
    matrix.inverse()
}

pub fn is_finite(matrix: &DMat4) -> bool {
    matrix.as_ref().iter().all(|cell| cell.is_finite())
}

pub fn try_inverse(matrix: &DMat4) -> Option<DMat4> {
    Some(inverse(matrix)).filter(is_finite)
}

/// Whether the last row is 0 0 0 1.
pub fn is_affine(matrix: &DMat4) -> bool {
    matrix.row(3).abs_diff_eq(DVec4::W, 1e-6)
}

/// The upper 3×3 block, with no translation.
pub fn linear_part(matrix: &DMat4) -> DMat4 {
    DMat4::from_mat3(DMat3::from_mat4(*matrix))
}

/// A turn about `axis`, which may have any length.
#[inline(never)]
pub fn rotation(axis: DVec3, angle: f64) -> DMat4 {
    DMat4::from_axis_angle(axis.normalize(), angle)
}

#[inline(never)]
pub fn translation(offset: DVec3) -> DMat4 {
    DMat4::from_translation(offset)
}

#[inline(never)]
pub fn scaling(x: f64, y: f64, z: f64) -> DMat4 {
    DMat4::from_diagonal(DVec4::new(x, y, z, 1.0))
}

#[inline(never)]
pub fn look_at(eye: DVec3, target: DVec3, up: DVec3) -> DMat4 {
    glam::dcamera::rh::view::look_at_mat4(eye, target, up)
}

/// Cell by cell, from the identity (0) to `matrix` (1).
pub fn fade_in(matrix: &DMat4, amount: f64) -> DMat4 {
    let mut faded = DMat4::IDENTITY;
    for (cell, &target) in faded.as_mut().iter_mut().zip(matrix.as_ref()) {
        *cell = lerp(*cell, target, amount);
    }
    faded
}

/// A matrix as translation · rotation · stretch. The stretch holds scale, shear and any mirroring.
pub struct Parts {
    pub offset: DVec3,
    pub axis: DVec3,
    /// 0…π.
    pub angle: f64,
    pub stretch: DMat4,
}

impl Parts {
    pub fn of(matrix: &DMat4) -> Self {
        let mut block = DMat3::from_mat4(*matrix);
        if block.determinant() < 0.0 {
            let mirrored = block.col_mut(mirrored_axis(matrix));
            *mirrored = -*mirrored;
        }
        let x = block.x_axis.normalize_or(DVec3::X);
        let z = x.cross(block.y_axis).normalize_or(x.cross(dvec3(0.0, 1.0, 1e-9)).normalize());
        let turn = DQuat::from_rotation_axes(x, z.cross(x), z);
        let sine = turn.xyz().length();
        let axis = if sine > 1e-9 { turn.xyz() * turn.w.signum() / sine } else { DVec3::Z };
        let angle = 2.0 * sine.atan2(turn.w.abs());
        let offset = matrix.w_axis.truncate();
        let undone = times(&rotation(axis, -angle), &translation(-offset));
        Self { offset, axis, angle, stretch: times(&undone, matrix) }
    }

    pub fn scale(&self) -> DVec3 {
        self.stretch.diagonal().truncate()
    }
}

/// The axis that a mirroring matrix most plausibly flips: the one with the lowest diagonal cell.
pub fn mirrored_axis(matrix: &DMat4) -> usize {
    matrix.diagonal().truncate().min_position()
}

/// The way from the identity (0) to `matrix` (1) on which rotations turn rather than shrink.
pub fn part_way(matrix: &DMat4, amount: f64) -> DMat4 {
    if amount >= 1.0 {
        return *matrix;
    }
    let parts = Parts::of(matrix);
    let rigid = times(&translation(parts.offset * amount), &rotation(parts.axis, parts.angle * amount));
    times(&rigid, &fade_in(&parts.stretch, amount))
}
