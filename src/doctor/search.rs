//! When nothing is visible: where the object really is, and single repairs that bring it back.

use super::broken::vector;
use super::{Certainty::*, Code, Exam, LETTERS, MODEL, PROJECTION, VIEW};
use crate::math::clip::{FAR, NEAR, PLANES, plane};
use crate::math::lens::Lens;
use crate::math::numbers::{rounded, short};
use crate::math::transform::{apply, inverse, is_finite, place, scaling, times, translation};
use crate::math::{DVec3, dvec3, limit};
use crate::text::{Text, fill};

pub const PLANE_NAMES: [Text; PLANES] =
    [Text::PlaneNear, Text::PlaneFar, Text::PlaneLeft, Text::PlaneRight, Text::PlaneBottom, Text::PlaneTop];

impl Exam<'_> {
    pub(super) fn search(&mut self) {
        let (frame, camera) = (self.frame, self.frame.view_projection());
        if self.grave != [false; 3]
            || frame.cloud.is_some()
            || frame.shows(self.object.shape, &frame.matrices()[3])
        {
            return;
        }
        // One object out of many may well be out of view.
        let in_view = |model| crate::math::clip::clipped_by(times(&camera, model).w_axis).is_none();
        let others = frame.objects.iter().any(|object| !object.shape.is_backdrop() && in_view(&object.model));
        self.out_of_view(if others { Possible } else { Sure });
        if !others {
            self.try_repairs();
        }
    }

    fn out_of_view(&mut self, certainty: super::Certainty) {
        let (camera, model) = (self.frame.view_projection(), self.matrices[MODEL]);
        let corners = self.frame.corners_under(self.object.shape, &model);
        // The least distance in world units by which the corners are outside a clip-space plane.
        let outside = |plane| {
            let plane = apply(&camera.transpose(), plane);
            corners.iter().fold(f64::INFINITY, |least, &corner| {
                least.min(-plane.dot(corner) / plane.truncate().length())
            })
        };
        let (lens, gaps) =
            (Lens::of(&self.matrices[PROJECTION]), [0, 1, 2, 3, 4, 5].map(|index| outside(plane(index))));
        let side = (2..PLANES).fold(2, |worst, index| if gaps[index] > gaps[worst] { index } else { worst });
        let worst = if gaps[side] > 0.0 {
            side
        } else {
            [NEAR, FAR].into_iter().find(|&index| gaps[index] > 0.0).unwrap_or(side)
        };
        let behind = outside(crate::math::DVec4::W);
        let (text, gap) = if lens.perspective && behind > 0.0 {
            (Text::BehindEye, behind)
        } else {
            (Text::PastPlane, gaps[worst])
        };

        // Move a plane if that is enough; else move the object to the middle of the view.
        let whole = self.frame.matrices()[3];
        let depths = self
            .frame
            .corners_under(self.object.shape, &whole)
            .into_iter()
            .map(|c| lens.distance_at(c.z / c.w));
        let (closest, farthest) =
            depths.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), d| (low.min(d), high.max(d)));
        let near = if lens.perspective { closest / 2.0 } else { closest - 1.0 };
        let (moved, mut fix) = match worst {
            FAR => self.with_planes(lens.near(), rounded(farthest.abs() * 2.0 + 1.0, 2)),
            _ => self.with_planes(rounded(near, 2), if lens.far() > 0.0 { lens.far() } else { 1e6 }),
        };
        let centre = place(&times(&model, &self.frame.mesh_fit), DVec3::ZERO);
        if text == Text::BehindEye
            || worst > FAR
            || !(lens.alone || lens.perspective)
            || !self.visible_with(PROJECTION, &moved)
        {
            let size = corners.iter().fold(0.0, |size, corner| corner.truncate().distance(centre).max(size));
            let far = if lens.far() > 0.0 { lens.far() } else { f64::INFINITY };
            let distance = limit(size * 3.0 * lens.y_scale, lens.near() * 2.0, (lens.near() + far) / 2.0);
            let depth = if lens.perspective { lens.depth_base + lens.depth_gain / distance } else { 0.0 };
            let shift =
                (place(&inverse(&camera), dvec3(0.0, 0.0, depth)) - centre).map(|along| rounded(along, 4));
            let moved = times(&translation(shift), &model);
            fix = self.rewrite(MODEL, &moved, &fill("translate({0}) * {1}", &[&vector(shift), "{0}"]));
            fix.retain(|_| is_finite(&moved) && self.visible_with(MODEL, &moved));
        }
        let values = [&vector(centre), &short(gap.max(0.0)), self.lang.text(PLANE_NAMES[worst])];
        self.report(Code::OutOfView, certainty, text, &values, fix);
    }

    fn try_repairs(&mut self) {
        for slot in [MODEL, VIEW] {
            let factors = self.factors(slot);
            let (reversed, fix) = self.reversed(slot, &factors);
            if factors.len() > 1 && self.visible_with(slot, &reversed) {
                self.report(Code::WrongOrder, Possible, Text::TryReversed, &[LETTERS[slot]], fix);
            }
        }
        let projection = self.matrices[PROJECTION];
        let right_handed = times(&projection, &scaling(1.0, 1.0, -1.0));
        if Lens::of(&projection).alone
            && projection.z_axis.w > 0.0
            && self.visible_with(PROJECTION, &right_handed)
        {
            let fix = self.rewrite(PROJECTION, &right_handed, "{0} * scale(1, 1, -1)");
            self.report(Code::DepthReversed, Likely, Text::LeftHanded, &[], fix);
        }
    }
}
