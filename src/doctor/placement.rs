//! Faults in how M and V place things: a mirror, a shear from the wrong order, a pose used as a view.

use super::broken::vector;
use super::{Certainty::*, Code, Exam, LETTERS, MODEL, VIEW};
use crate::language::Word;
use crate::math::lens::PRINT_ERROR;
use crate::math::numbers::short;
use crate::math::transform::{inverse, is_affine, mirrored_axis, scaling, times};
use crate::math::{DMat3, DMat4, DVec3};
use crate::text::{Text, fill};

/// The largest cosine between two columns, less what rounding could explain.
fn obliqueness(block: &DMat3) -> f64 {
    let cosine = |axis: usize| {
        let (a, b) = (block.col(axis), block.col((axis + 1) % 3));
        (a.dot(b).abs() - 2.0 * PRINT_ERROR * (a.length() + b.length())) / (a.length() * b.length())
    };
    cosine(0).max(cosine(1)).max(cosine(2))
}

impl Exam<'_> {
    pub(super) fn placement(&mut self) {
        for slot in [MODEL, VIEW] {
            if !self.grave[slot] && is_affine(&self.matrices[slot]) {
                self.mirrored(slot);
            }
        }
        if !self.grave[MODEL] {
            self.sheared();
        }
        if self.grave == [false; 3] {
            self.pose_as_view();
        }
    }

    fn mirrored(&mut self, slot: usize) {
        let matrix = self.matrices[slot];
        let determinant = DMat3::from_mat4(matrix).determinant();
        if determinant >= 0.0 {
            return;
        }
        let unmirror = |axis: usize| {
            let signs = DVec3::ONE - DVec3::AXES[axis] * 2.0;
            let flip = scaling(signs.x, signs.y, signs.z);
            (signs, if slot == MODEL { times(&matrix, &flip) } else { times(&flip, &matrix) })
        };
        let likeliest = mirrored_axis(&matrix);
        let axis = [likeliest, 2, 0]
            .into_iter()
            .find(|&axis| self.visible_with(slot, &unmirror(axis).1))
            .unwrap_or(likeliest);
        let (signs, mended) = unmirror(axis);
        let template = fill(
            if slot == MODEL { "{1} * scale({0})" } else { "scale({0}) * {1}" },
            &[&vector(signs), "{0}"],
        );
        let negative = |call: &crate::language::Call| {
            call.word == Some(Word::Scale) && call.arguments[..3].iter().product::<f64>() < 0.0
        };
        let fix = match self.calls(slot).into_iter().find(negative) {
            Some(call) => self.edit(
                slot,
                call.span,
                &fill("scale({0})", &[&vector(DVec3::from_slice(&call.arguments).abs())]),
            ),
            None => self.rewrite(slot, &mended, &template),
        };
        self.report(Code::Mirrored, Likely, Text::Mirrored, &[LETTERS[slot], &short(determinant)], fix);
    }

    /// R·S keeps its columns square to each other, and S·R its rows. A shear that was meant keeps neither.
    fn sheared(&mut self) {
        let matrix = self.matrices[MODEL];
        let (block, rows) = (DMat3::from_mat4(matrix), DMat3::from_mat4(matrix).transpose());
        if obliqueness(&block) < 0.005 || obliqueness(&rows) > 0.001 {
            return;
        }
        let scale = DVec3::from_array([0, 1, 2].map(|row| rows.col(row).length()));
        let turn = times(&scaling(1.0 / scale.x, 1.0 / scale.y, 1.0 / scale.z), &matrix);
        let mended = DMat4 { w_axis: matrix.w_axis, ..times(&turn, &scaling(scale.x, scale.y, scale.z)) };
        let factors = self.factors(MODEL);
        let fix = match factors
            .iter()
            .position(|factor| factor.word == Some(Word::Scale))
            .filter(|&at| at + 1 < factors.len())
        {
            Some(at) => {
                let order: Vec<usize> =
                    (0..factors.len()).filter(|&factor| factor != at).chain([at]).collect();
                vec![(crate::attribute::Attribute::Model, self.frame.runs[MODEL].reordered(&factors, &order))]
            }
            None => self.rewrite(MODEL, &mended, ""),
        };
        self.report(Code::WrongOrder, Likely, Text::ScaledAfterTurning, &[&vector(scale)], fix);
    }

    fn pose_as_view(&mut self) {
        let (view, undone) = (self.matrices[VIEW], inverse(&self.matrices[VIEW]));
        let straight = self.calls(VIEW).iter().all(|call| call.word != Some(Word::Inverse));
        let written_look_at =
            straight && matches!(&self.factors(VIEW)[..], [only] if only.word == Some(Word::LookAt));
        if written_look_at || !is_affine(&view) || !self.visible_with(VIEW, &undone) {
            return;
        }
        // How far from the middle of the picture the object's origin, or the world's, is under a view.
        let off_centre = |view: &DMat4| {
            let [object, world] =
                [self.product_with(VIEW, view).w_axis, times(&self.matrices[2], view).w_axis];
            let off = |clip: crate::math::DVec4| {
                if clip.w > 0.0 { clip.x.abs().max(clip.y.abs()) / clip.w } else { f64::INFINITY }
            };
            off(object).min(off(world))
        };
        let (now, then) = (off_centre(&view), off_centre(&undone));
        let certainty = match self.visible_with(VIEW, &view) {
            false if then < now => Likely,
            false if now.is_finite() && now > 1.0 => Likely,
            false if !crate::math::lens::Lens::of(&self.matrices[2]).perspective && then <= now => Likely,
            true if then < 0.15 && now > 1.5 * then + 0.02 => Possible,
            _ => return,
        };
        // A view that is aimed at the world's origin was built as a view, whatever its inverse shows.
        let aimed = view.w_axis.x.abs().max(view.w_axis.y.abs()) < 0.002 && view.w_axis.z < 0.0;
        if !aimed {
            let fix = self.rewrite(VIEW, &undone, "inverse({0})");
            self.report(
                Code::CameraMatrix,
                certainty,
                Text::PoseAsView,
                &[&vector(view.w_axis.truncate())],
                fix,
            );
        }
    }
}
