//! The `measure` panel: a button, its progress, and a bar chart of the three ways to draw.

use super::{Sheet, flag};
use crate::figure::Verb;
use crate::figure::measure::COUNTS;
use crate::math::numbers::{exact, fixed, rounded, whole};
use crate::scenes::particles::Method;
use crate::text::Text;

impl Sheet<'_> {
    pub(super) fn measure(&mut self) {
        let (measure, about) = (&self.figure.reader.measure, |value: f64| exact(rounded(value, 2)));
        self.add(r#"<div class="bar">"#, &[]);
        self.button(Verb::Measure, "", "", if measure.running { Text::Cancel } else { Text::Measure });
        self.add(
            r#"<progress value="{}" hidden="{}" aria-label="{}"></progress></div><div role="status">"#,
            &[&fixed(measure.progress()), flag(!measure.running), self.text(Text::Measure)],
        );
        for (timings, count) in measure.results().iter().zip(COUNTS) {
            let slowest = timings.iter().fold(0.0, |slowest, timing| timing.high.max(slowest));
            self.add(r#"<div class="chart"><b>{}</b>"#, &[&self.lang.say(Text::Cubes, &[&whole(count)])]);
            for method in [Method::Uniforms, Method::Premultiplied, Method::Batched] {
                let timing = timings[method as usize];
                let [median, low, spread] = [timing.median, timing.low, timing.high - timing.low]
                    .map(|ms| fixed(ms / slowest * 100.0));
                self.add(
                    r#"<span>{}</span><div><i class="{}" style="width:{}%"></i><u style="left:{}%;width:{}%"></u></div><span>{} ms</span>"#,
                    &[method.name(), method.name(), &median, &low, &spread, &exact(rounded(timing.median, 3))],
                );
            }
            let [batched, uniforms, premultiplied] = timings;
            let verdict = |timing: &crate::figure::measure::Timing, method: Method| {
                let (text, ratio) = match uniforms.median / timing.median {
                    _ if !timing.differs_from(uniforms) => (Text::WithinNoise, 1.0),
                    ratio if ratio > 1.0 => (Text::Faster, ratio),
                    ratio => (Text::Slower, 1.0 / ratio),
                };
                self.lang.say(text, &[method.name(), &about(ratio)])
            };
            let verdicts = [verdict(premultiplied, Method::Premultiplied), verdict(batched, Method::Batched)];
            self.add(r#"<p class="note">{} {}</p></div>"#, &[&verdicts[0], &verdicts[1]]);
        }
        self.add("</div>", &[]);
        self.note(Text::AboutMeasure);
    }
}
