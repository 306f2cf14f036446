//! The clip volume, −w ≤ x, y, z ≤ w, and what lies inside it.

use super::{DVec2, DVec3, DVec4, dvec2};

/// Planes are numbered near, far, left, right, bottom, top.
pub const PLANES: usize = 6;
pub const NEAR: usize = 0;
pub const FAR: usize = 1;

/// The plane as a vector whose dot product with a clip-space point is negative outside it.
pub fn plane(index: usize) -> DVec4 {
    let mut normal = DVec4::W;
    normal[[2, 0, 1][index / 2]] = [1.0, -1.0][index % 2];
    normal
}

/// The first plane that `point` lies outside of. A point on a plane is inside, rounding aside.
pub fn clipped_by(point: DVec4) -> Option<usize> {
    (0..PLANES).find(|&index| plane(index).dot(point) < -1e-12 * point.w.abs())
}

/// Narrows `range`, a part of the segment from `from` (0) to `to` (1), to what is inside.
pub fn narrow(range: (f64, f64), from: DVec4, to: DVec4) -> Option<(f64, f64)> {
    let (mut start, mut end) = range;
    for index in 0..PLANES {
        let (first, second) = (plane(index).dot(from), plane(index).dot(to));
        if !(first + second).is_finite() || first.max(second) < 0.0 {
            return None;
        } else if first < 0.0 {
            start = start.max(first / (first - second));
        } else if second < 0.0 {
            end = end.min(first / (first - second));
        }
    }
    (start <= end).then_some((start, end))
}

/// Whether any of a convex polygon is inside (Sutherland–Hodgman).
pub fn shows(polygon: &[DVec4]) -> bool {
    let mut kept = polygon.to_vec();
    for index in 0..PLANES {
        let corners = std::mem::take(&mut kept);
        for (at, &from) in corners.iter().enumerate() {
            let to = corners[(at + 1) % corners.len()];
            let (first, second) = (plane(index).dot(from), plane(index).dot(to));
            if first >= 0.0 {
                kept.push(from);
            }
            if first * second < 0.0 {
                kept.push(from.lerp(to, first / (first - second)));
            }
        }
    }
    kept.iter().any(|corner| corner.w > 0.0)
}

/// The viewport transform: from the top left of a picture of this `size`, y down.
pub fn to_screen(ndc: DVec3, size: DVec2) -> DVec2 {
    dvec2(ndc.x + 1.0, 1.0 - ndc.y) * 0.5 * size
}

/// Corner 0…7 of the cube ±1. Bits 0, 1 and 2 of `index` choose x, y and z.
pub fn cube_corner(index: usize) -> DVec3 {
    let side = |bit: usize| (index >> bit & 1) as f64 * 2.0 - 1.0;
    DVec3::new(side(0), side(1), side(2))
}
