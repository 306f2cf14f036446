//! Says in words what a matrix does.

use super::broken::vector;
use crate::math::DMat4;
use crate::math::lens::{Lens, soundness};
use crate::math::numbers::{rounded, short};
use crate::math::transform::{Parts, is_affine, is_finite, try_inverse};
use crate::text::{Lang, Text};

/// `slot` is 0 for a model matrix, 1 for a view and 2 for a projection.
pub fn describe(matrix: &DMat4, slot: usize, lang: Lang) -> String {
    let readable = is_finite(matrix) && soundness(matrix, slot == 2) > 0;
    let Some(undone) = try_inverse(matrix).filter(|_| readable) else {
        return lang.text(Text::DecodeNothing).into();
    };
    let tidy = |value: f64| if value.abs() < 5e-4 { 0.0 } else { value };
    let triple = |value: crate::math::DVec3| vector(value.map(tidy));
    let (parts, lens) = (Parts::of(matrix), Lens::of(matrix));
    // Printed cells are rounded, so three digits are all that can be trusted.
    let about = |value: f64| short(rounded(value, 3));
    let (near, far) = (
        about(lens.near()),
        about(if lens.perspective && lens.depth_base <= 1.0 && lens.near() > 0.0 && lens.far() < 0.0 {
            f64::INFINITY
        } else {
            lens.far()
        }),
    );
    match slot {
        0 => {
            let turn = short(tidy(parts.angle).to_degrees());
            lang.say(
                Text::DecodeModel,
                &[&triple(parts.offset), &turn, &triple(parts.axis), &triple(parts.scale())],
            )
        }
        1 => {
            let [up, back] = [undone.y_axis, undone.z_axis].map(|axis| axis.truncate().normalize());
            lang.say(Text::DecodeView, &[&triple(undone.w_axis.truncate()), &triple(-back), &triple(up)])
        }
        _ if !lens.alone => lang.text(Text::DecodeWhole).into(),
        _ if !is_affine(matrix) => {
            lang.say(Text::DecodePerspective, &[&about(lens.fov()), &about(lens.aspect()), &near, &far])
        }
        _ => {
            let side =
                |axis: usize, sign: f64| about(tidy(undone.w_axis[axis] + sign * undone.col(axis)[axis]));
            lang.say(
                Text::DecodeOrtho,
                &[&side(0, -1.0), &side(0, 1.0), &side(1, -1.0), &side(1, 1.0), &near, &far],
            )
        }
    }
}
