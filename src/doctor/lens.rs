//! Faults in a projection's settings: its near plane, aspect and depth.

use super::{Certainty::*, Code, Exam, Fix, PROJECTION, call_text};
use crate::attribute::Attribute;
use crate::language::params::Params;
use crate::language::{Call, Word};
use crate::math::lens::{Lens, PRINT_ERROR};
use crate::math::numbers::{rounded, short, single};
use crate::math::transform::{scaling, times};
use crate::math::{DMat4, round_step};
use crate::pasted::literal;
use crate::text::{Text, fill};

/// An object this many near distances away has few depth values left.
const FAR_FROM_NEAR: f64 = 1500.0;

/// How many digits it takes to write `value`: the fewer, the likelier that someone typed it.
fn digits(value: f64) -> usize {
    let matches = |digits: &usize| (rounded(value, *digits) - value).abs() <= 2e-5 * value.abs();
    (1..5).find(matches).unwrap_or(5) * 2 - usize::from(short(value).trim_matches(['0', '.']) == "1")
}

impl Exam<'_> {
    /// The `perspective`, `frustum` or `ortho` that the learner wrote, and which of its arguments is `near`.
    fn lens_call(&self) -> Option<(Call, usize)> {
        let call =
            self.calls(PROJECTION).into_iter().find(|call| call.word.is_some_and(Word::is_projection))?;
        let near = if call.word == Some(Word::Perspective) { 2 } else { 4 };
        Some((call, near))
    }

    /// Moves the planes. It serves a whole product too, as depth is row 3 written in terms of row 4.
    pub(super) fn with_planes(&self, near: f64, far: f64) -> (DMat4, Fix) {
        let (lens, mut rows) = (Lens::of(&self.matrices[PROJECTION]), self.matrices[PROJECTION].transpose());
        let far = far.min(1e12);
        if lens.perspective {
            rows.z_axis = rows.w_axis * (far + near) / (far - near);
            rows.z_axis.w -= 2.0 * far * near / (far - near);
        } else {
            (rows.z_axis.z, rows.z_axis.w) = (-2.0 / (far - near), -(far + near) / (far - near));
        }
        let fix = match self.lens_call() {
            Some((call, at)) => {
                let (near_text, far_text) = (single(near), single(far));
                let mut changes = vec![(at, near_text.as_str()), (at + 1, far_text.as_str())];
                changes.retain(|&(index, text)| single(call.arguments[index]) != text);
                // A frustum's sides are measured at its near plane, so they must follow it.
                let sides = [0, 1, 2, 3].map(|side| single(call.arguments[side] * near / call.arguments[4]));
                if call.word == Some(Word::Frustum) && call.arguments[4] != 0.0 {
                    changes.extend(sides.iter().map(String::as_str).enumerate());
                }
                self.edit(PROJECTION, call.span, &call_text(&call, self.source(PROJECTION), &changes))
            }
            None => self.rewrite(PROJECTION, &rows.transpose(), ""),
        };
        (rows.transpose(), fix)
    }

    /// How far the object's origin is in front of the eye, as w measures it.
    fn distance(&self) -> f64 {
        self.frame.matrices()[3].w_axis.w
    }

    pub(super) fn near_plane(&mut self) -> bool {
        let lens = Lens::of(&self.matrices[PROJECTION]);
        let (near, far) = match self.lens_call() {
            Some((call, _)) if call.word == Some(Word::Ortho) => return false,
            Some((call, at)) => (call.arguments[at], call.arguments[at + 1]),
            // A whole product's numbers carry the rounding of its translation.
            None if !lens.perspective || lens.x_scale == 0.0 || lens.depth_base < 0.5 => return false,
            None if lens.depth_gain.abs() < if lens.alone { 1e-9 } else { 2.0 * PRINT_ERROR } => (0.0, 0.0),
            None => (lens.near(), lens.far()),
        };
        let found = near <= 0.0 && (near <= far || !self.is_pasted(PROJECTION));
        if found {
            let far = if far > 0.1 { far } else { (self.distance() * 4.0).max(100.0) };
            let text = if near == 0.0 { Text::NearIsZero } else { Text::NearIsNegative };
            self.report(Code::NearPlane, Sure, text, &[&short(near)], self.with_planes(0.1, far).1);
        }
        found
    }

    pub(super) fn lens(&mut self, params: &Params) {
        if !self.grave[PROJECTION] {
            self.reversed_depth();
            self.aspect(params.value("canvas_width"), params.value("canvas_height"));
        }
    }

    fn reversed_depth(&mut self) {
        let (matrix, lens) = (self.matrices[PROJECTION], Lens::of(&self.matrices[PROJECTION]));
        let (near, far) = (lens.near(), lens.far());
        let mut flipped = matrix;
        flipped.z_axis.z = -flipped.z_axis.z;
        let hidden = !self.visible_with(PROJECTION, &matrix);
        let cell = short(matrix.z_axis.z);
        if lens.perspective && lens.depth_gain > 0.0 && far > 0.0 {
            // Reversed-Z for a 0…1 range reads as a negative near here.
            let (near, text) = if near > 0.0 {
                (near, Text::PlanesSwapped)
            } else {
                (lens.distance_at(0.0).min(1e6), Text::ReversedZ)
            };
            let certainty = if text == Text::PlanesSwapped { Likely } else { Possible };
            self.report(
                Code::DepthReversed,
                certainty,
                text,
                &[&short(near), &short(far)],
                self.with_planes(far, near).1,
            );
        } else if lens.alone
            && matrix.z_axis.z > 0.0
            && matrix.z_axis.w <= 0.0
            && self.frame.matrices()[2] != DMat4::IDENTITY
        {
            // Flat pixel projections often leave z alone or halve it, and mean nothing by the sign.
            let proved = lens.perspective || (hidden && self.visible_with(PROJECTION, &flipped));
            if proved || matrix.z_axis.z != 1.0 {
                let fix = match self.lens_call().filter(|_| near > far && self.factors(PROJECTION).len() == 1)
                {
                    Some(_) => self.with_planes(far, near).1,
                    None => self.rewrite(
                        PROJECTION,
                        &flipped,
                        if lens.perspective { "" } else { "{0} * scale(1, 1, -1)" },
                    ),
                };
                self.report(
                    Code::DepthReversed,
                    if proved { Likely } else { Possible },
                    Text::DepthSign,
                    &[&cell],
                    fix,
                );
            }
        }
    }

    fn aspect(&mut self, width: f64, height: f64) {
        let (matrix, wanted) = (self.matrices[PROJECTION], width / height);
        let lens = Lens::of(&matrix);
        let rounding = if self.is_pasted(PROJECTION) {
            PRINT_ERROR / lens.x_scale + PRINT_ERROR / lens.y_scale
        } else {
            0.0
        };
        let equals = |aspect: f64| (lens.aspect() / aspect - 1.0).abs() < 0.01 + 1.3 * rounding;
        if !(wanted > 0.0 && wanted.is_finite()) || equals(wanted) {
            return;
        }
        let cause = match () {
            () if equals(1.0 / wanted) => Text::AspectInverted,
            () if equals(1.0) => Text::AspectOne,
            () => Text::AspectStale,
        };
        let factor = lens.aspect() / wanted;
        let fix =
            match self.lens_call().filter(|(call, _)| call.word == Some(Word::Perspective) && lens.alone) {
                Some((call, _)) => {
                    let text =
                        call_text(&call, self.source(PROJECTION), &[(1, "canvas_width / canvas_height")]);
                    self.edit(PROJECTION, call.span, &text)
                }
                None => {
                    let template = fill("scale({0}, 1) * {1}", &[&single(factor), "{0}"]);
                    self.rewrite(PROJECTION, &times(&scaling(factor, 1.0, 1.0), &matrix), &template)
                }
            };
        // In a whole product, a stretched model looks like a wrong aspect.
        let certainty = if lens.alone { Sure } else { Possible };
        let values = [lens.aspect(), width, height, wanted].map(short);
        self.report(
            Code::Aspect,
            certainty,
            Text::AspectWrong,
            &[&values[0], &values[1], &values[2], &values[3], self.lang.text(cause)],
            fix,
        );
    }

    pub(super) fn depth(&mut self) {
        let (matrix, distance) = (self.matrices[PROJECTION], self.distance());
        let lens = Lens::of(&matrix);
        let (near, far) = (lens.near(), if lens.far() > 0.0 { lens.far() } else { f64::INFINITY });
        if self.grave[PROJECTION]
            || lens.depth_gain >= 0.0 && lens.perspective
            || lens.depth_gain <= 0.0 && !lens.perspective
        {
            return;
        }
        if lens.perspective && near > 0.0 && distance / near > FAR_FROM_NEAR && distance < far {
            let step =
                |bits: u32| short(2.0 * distance * distance / -lens.depth_gain / f64::from(1u32 << bits));
            let certainty = if distance / near > 20.0 * FAR_FROM_NEAR { Likely } else { Possible };
            let fix = self.with_planes(round_step(distance / 50.0), far).1;
            self.report(
                Code::DepthPrecision,
                certainty,
                Text::DepthSteps,
                &[&short(near), &short(distance), &step(16), &step(24)],
                fix,
            );
        }
        // The numbers cannot tell the two ranges apart, but people choose round planes.
        let other_near = lens.distance_at(0.0);
        let rounder = if lens.perspective {
            digits(other_near) <= digits(near)
        } else {
            digits(other_near) < digits(near)
        };
        let symmetric_box = !lens.perspective && lens.depth_base == 0.0 && matrix.y_axis.y < 0.0;
        if self.is_pasted(PROJECTION)
            && lens.alone
            && (rounder || self.reads_coarsely(&lens))
            && !symmetric_box
        {
            // Stretching 0…1 to −1…1 says what was meant, which the bare numbers never could.
            let stretched = fill("translate(0, 0, -1) * scale(1, 1, 2) * {0}", &[&literal(&matrix, single)]);
            let fix = vec![(Attribute::Projection, stretched)];
            self.report(
                Code::DepthRange,
                Possible,
                Text::TwoDepthRanges,
                &[&short(near), &short(other_near), &short(far)],
                fix,
            );
        }
    }

    /// Whether the 0…1 reading is round to within print error, and the −1…1 reading is not.
    fn reads_coarsely(&self, lens: &Lens) -> bool {
        let round = |value: f64| (rounded(value, 1) - value).abs() < 0.004 * value.abs() + 1e-9;
        round(lens.distance_at(0.0)) && !round(lens.near()) && lens.depth_base != 0.0
    }
}
