//! The `steps` panel: the model product's factors, which the reader can step through and reorder.

use super::Sheet;
use super::pictures::slider_step;
use crate::figure::Picture;
use crate::math::numbers::{exact, whole};
use crate::text::Text;

const MOST_FACTORS: usize = 32;
const LONGEST_LABEL: usize = 44;

impl Sheet<'_> {
    pub(super) fn steps(&mut self) {
        let (frame, factors) = (self.frame, self.frame.factors());
        let subject = frame.subject.filter(|_| (1..=MOST_FACTORS).contains(&factors.len()));
        // The picture's element is always there, so that it is measured once it shows.
        self.add(r#"<div hidden="{}">"#, &[super::flag(subject.is_none())]);
        self.picture(Picture::Steps, self.text(Text::AboutSteps));
        self.add("</div>", &[]);
        let Some(subject) = subject else {
            return self.note(match factors.len() {
                _ if frame.cloud.is_some() => Text::NoStepsInCloud,
                0 => Text::NoSteps,
                _ => Text::TooManySteps,
            });
        };
        let (step, count) = (self.figure.settings.step, factors.len());
        let applied = step * count as f64;
        self.add(r#"<div class="factors" role="group" aria-label="{}">"#, &[self.text(Text::HowToReorder)]);
        for (place, factor) in factors.iter().enumerate() {
            let before = (count - 1 - place) as f64;
            let class = match applied - before {
                ..=1e-6 => "",
                ..=1.000001 => "acting",
                _ => "done",
            };
            let written = factor.span.of(&frame.runs[0].program.source).trim_ascii();
            let mut label: String = written.chars().take(LONGEST_LABEL).collect();
            label.extend((label.len() < written.len()).then_some('…'));
            self.add(
                r#"<button type="button" class="{}" data-do="factor" data-on="{}">{}</button>"#,
                &[class, &whole(place), &label],
            );
        }
        // The slider runs right to left, as the factors act.
        self.add(
            r#"<span>{}</span></div><input type="range" dir="rtl" min="0" max="1" step="{}" value="{}" data-do="edit" data-on="step" aria-label="{}"/>"#,
            &[subject.object.shape.name(), slider_step(count), &exact(step), self.text(Text::StepsApplied)],
        );
        self.note(Text::HowToReorder);
    }
}
