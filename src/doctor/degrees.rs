//! Degrees passed where radians are expected.

use super::{Certainty::*, Code, Exam, LETTERS, MODEL, PROJECTION};
use crate::language::Word;
use crate::math::lens::{Lens, PRINT_ERROR};
use crate::math::numbers::{short, single};
use crate::math::transform::{Parts, rotation, scaling, times, translation};
use crate::math::wrap;
use crate::text::{Text, fill};
use std::f64::consts::{PI, TAU};

/// Whether a decoded angle is a whole number of degrees, as one that was meant would be.
fn is_round(degrees: f64, tolerance: f64) -> bool {
    (wrap(degrees + 0.5, 1.0) - 0.5).abs() < tolerance
}

impl Exam<'_> {
    pub(super) fn degrees(&mut self, slot: usize) {
        if self.grave[slot] && slot != PROJECTION {
            return;
        }
        let mut found = false;
        for call in self.calls(slot) {
            let (angle, fov) = (call.arguments[0], call.word == Some(Word::Perspective));
            let turns = call.word.is_some_and(|word| word.axis(&call.arguments).is_some());
            let meant = (fov && angle > PI)
                || (turns && call.steady_argument && angle.abs() > TAU && wrap(angle, 0.5) == 0.0);
            let Some(&span) = call.argument_spans.first().filter(|_| meant && angle.abs() <= 3600.0) else {
                continue;
            };
            let written = span.of(self.source(slot));
            let plain = written.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'));
            let fix = self.edit(slot, span, &fill(if plain { "{0}deg" } else { "radians({0})" }, &[written]));
            let effect = wrap(angle, TAU).to_degrees();
            let text = match fov {
                true if effect > 180.0 => Text::FovFlips,
                true => Text::FovInDegrees,
                false => Text::TurnInDegrees,
            };
            let effect = short(if text == Text::FovFlips { 360.0 - effect } else { effect });
            let written = call.span.of(self.source(slot)).to_owned();
            self.report(
                Code::Degrees,
                if fov { Sure } else { Likely },
                text,
                &[&written, &short(angle), &effect],
                fix,
            );
            found = true;
        }
        if !found && !self.grave[slot] && self.is_pasted(slot) {
            match slot {
                PROJECTION => self.printed_fov(),
                MODEL => self.printed_turn(),
                _ => {}
            }
        }
    }

    /// m5 is 1 / tan(fov / 2): see whether a whole number, taken as radians, gives it.
    fn printed_fov(&mut self) {
        let matrix = self.matrices[PROJECTION];
        let (lens, scale) = (Lens::of(&matrix), matrix.y_axis.y);
        let flipped = scale < 0.0 && matrix.x_axis.x < 0.0;
        let tolerance = 1.2 * PRINT_ERROR / (1.0 + scale * scale) * 2.0;
        if !lens.perspective
            || !lens.alone
            || (!flipped && (scale < 0.0 || is_round(lens.fov(), tolerance.to_degrees())))
        {
            return;
        }
        let gives = |fov: &f64| (1.0 / (fov / 2.0).tan() - scale).abs() < PRINT_ERROR + 1e-4 * scale.abs();
        let Some(fov) = (10..=150).map(f64::from).find(gives) else { return };
        let factor = 1.0 / (fov.to_radians() / 2.0).tan() / scale;
        let fix = self.rewrite(PROJECTION, &times(&scaling(factor, factor, 1.0), &matrix), "");
        let (certainty, text) =
            if flipped { (Likely, Text::FovFlips) } else { (Possible, Text::FovInDegrees) };
        let written = fill("P (m5 = {0})", &[&short(scale)]);
        self.report(Code::Degrees, certainty, text, &[&written, &single(fov), &short(lens.fov())], fix);
    }

    /// A turn of 58.31° about an axis is 45 taken as radians far more often than it is meant.
    fn printed_turn(&mut self) {
        let parts = Parts::of(&self.matrices[MODEL]);
        if parts.axis.abs().max_element() < 0.9999 || is_round(parts.angle.to_degrees(), 0.06) {
            return;
        }
        let axis = parts.axis * parts.axis.element_sum().signum();
        let turn = parts.angle * parts.axis.element_sum().signum();
        let gives = |meant: &f64| (wrap(meant - turn + PI, TAU) - PI).abs() < 0.001;
        let Some(meant) = (2..=72).flat_map(|fifth| [fifth * 5, fifth * -5]).map(f64::from).find(gives)
        else {
            return;
        };
        let mended =
            times(&times(&translation(parts.offset), &rotation(axis, meant.to_radians())), &parts.stretch);
        let (fix, effect) = (self.rewrite(MODEL, &mended, ""), short(wrap(meant, TAU).to_degrees()));
        self.report(
            Code::Degrees,
            Possible,
            Text::TurnInDegrees,
            &[LETTERS[MODEL], &short(meant), &effect],
            fix,
        );
    }
}
