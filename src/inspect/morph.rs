//! The way from model space to the screen as one changing matrix. Every stage is a projective map of
//! world space, so the outside view draws any scene at any stage just by multiplying it in.

use crate::frame::Frame;
use crate::math::transform::{part_way, scaling, times, try_inverse};
use crate::math::{DMat4, DVec4, lerp, limit};

named! {
    /// A stage of 2.5 is halfway from the third of these to the fourth.
    Space { Model = "model", World = "world", View = "view", Clip = "clip", Ndc = "ndc", Screen = "screen" }
}

/// What is left of the depth on the screen: enough to keep near things in front.
const FLATTENED: f64 = 0.002;

/// How far `stage` has come from the space before `space` (0) to it (1).
pub fn arrival(stage: f64, space: Space) -> f64 {
    limit(stage + 1.0 - f64::from(space as u8), 0.0, 1.0)
}

/// From world space to `stage`. None if that needs the inverse of a singular model matrix.
///
/// From clip space on, z is negated. Those spaces are left-handed: drawn with z pointing away,
/// the scene stays the right way round.
pub fn world_to(frame: &Frame, stage: f64) -> Option<DMat4> {
    if stage < 1.0 {
        let model = frame.matrices()[0];
        return try_inverse(&model).map(|undo| times(&part_way(&model, stage), &undo));
    }
    let mut matrix = part_way(&frame.view, arrival(stage, Space::View));
    if stage > 2.0 {
        let mut rows = times(&scaling(1.0, 1.0, -1.0), &frame.projection).transpose();
        // Until w is divided by, the last row stays 0 0 0 1.
        // Weighting it by a typical w spreads the squeeze over the whole way, not its first tenth.
        let (divided, typical_w) =
            (arrival(stage, Space::Ndc), frame.view_projection().w_axis.w.abs().max(1.0));
        rows.w_axis = DVec4::W.lerp(rows.w_axis, divided / lerp(typical_w, 1.0, divided));
        matrix = times(&part_way(&rows.transpose(), arrival(stage, Space::Clip)), &matrix);
    }
    let flat = arrival(stage, Space::Screen);
    Some(times(
        &scaling(lerp(1.0, frame.size.x / frame.size.y, flat), 1.0, lerp(1.0, FLATTENED, flat)),
        &matrix,
    ))
}
