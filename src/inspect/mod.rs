//! Looking into a frame: one point's way through it, and pictures of it from outside.

pub mod marks;
pub mod morph;
pub mod outside;
pub mod steps;
pub mod trace;

use crate::frame::Frame;
use crate::math::clip::to_screen;
use crate::math::transform::{apply, divide, times};
use crate::math::{DMat4, DVec2, DVec3, DVec4};
use crate::shape::Shape;

/// A corner within this of the goal's, in NDC, has arrived.
const GOAL_TOLERANCE: f64 = 0.02;

/// Whether the subject's corners have landed on the goal's. A symmetric shape may get there any way round.
pub fn solved(frame: &Frame) -> bool {
    let Some((subject, goal)) = frame.subject.zip(frame.goal) else { return false };
    let [placed, wanted] =
        [frame.matrices()[3], goal].map(|matrix| frame.corners_under(subject.object.shape, &matrix));
    let close =
        |a: &DVec4, b: &DVec4| a.w > 0.0 && b.w > 0.0 && divide(*a).distance(divide(*b)) <= GOAL_TOLERANCE;
    let covers = |these: &[DVec4], those: &[DVec4]| these.iter().all(|a| those.iter().any(|b| close(a, b)));
    covers(&placed, &wanted) && covers(&wanted, &placed)
}

/// The object and corner nearest to a click `at` these pixels of a picture. Nearer the eye breaks a tie.
pub fn pick(frame: &Frame, to_clip: &DMat4, size: DVec2, at: DVec2) -> Option<(usize, DVec3)> {
    let (mut best, mut least) = (None, f64::INFINITY);
    let corners: Vec<Vec<DVec3>> = Shape::ALL.iter().map(|&shape| frame.corners(shape)).collect();
    for index in 0..frame.object_count() {
        let Some(object) = frame.object(index).filter(|object| !object.shape.is_backdrop()) else { continue };
        let matrix = times(to_clip, &object.model);
        for &corner in &corners[object.shape as usize] {
            let clip = apply(&matrix, corner.extend(1.0));
            let distance = to_screen(divide(clip), size).distance(at) + divide(clip).z;
            if clip.w > 0.0 && distance < least {
                (best, least) = (Some((index, corner)), distance);
            }
        }
    }
    best
}
