//! The `controls` panel: a native control for each param, and the clock.

use super::{Sheet, flag};
use crate::figure::Verb;
use crate::language::params::{Control, Param, Slider};
use crate::math::numbers::{exact, fixed, rounded};
use crate::text::Text;

impl Sheet<'_> {
    pub(super) fn controls(&mut self) {
        let (figure, definition) = (self.figure, &self.figure.definition);
        let params = &definition.params.list;
        // An author's own params stay in sight, though they come after the scene's.
        let more = definition.params.index(definition.scene.more_from).unwrap_or(params.len());
        let folded = more..definition.params.built_in.max(more);
        self.add(r#"<div class="params">"#, &[]);
        params[..folded.start].iter().chain(&params[folded.end..]).for_each(|param| self.control(param));
        self.add(r#"</div><div class="bar">"#, &[]);
        if definition.animated() {
            self.button(Verb::Play, "", "", if figure.paused() { Text::Play } else { Text::Pause });
            let time = fixed(figure.time());
            self.add(
                r#"<input type="range" min="0" max="{}" step="any" value="{}" data-do="seek" aria-label="{}"/><span class="time">{} s</span>"#,
                &[&exact(figure.horizon()), &time, self.text(Text::Time), time.get(..time.len() - 2).unwrap_or("")],
            );
            self.button(Verb::Seek, "", "0", Text::Restart);
        }
        if figure.can_change() {
            self.button(Verb::Reset, "", "", Text::Reset);
        }
        self.add("</div>", &[]);
        if !folded.is_empty() {
            self.add(r#"<details><summary>{}</summary><div class="params">"#, &[self.text(Text::More)]);
            params[folded].iter().for_each(|param| self.control(param));
            self.add("</div></details>", &[]);
        }
    }

    fn control(&mut self, param: &Param) {
        let name = param.name.as_str();
        match &param.control {
            Control::Constant => {}
            Control::Slider(slider) => self.slider(param, slider),
            Control::Checkbox => self.add(
                r#"<label class="check"><input type="checkbox" name="{}" checked="{}" data-do="param" data-on="{}"/>{}</label>"#,
                &[name, flag(param.value != 0.0), name, name],
            ),
            Control::Radio(options) => {
                self.add(r#"<div class="radios" role="radiogroup" aria-label="{}"><span>{}</span><div>"#, &[name, name]);
                for (index, option) in options.iter().enumerate() {
                    self.radio(Verb::Param, name, option, option, index == param.value as usize);
                }
                self.add("</div></div>", &[]);
            }
        }
    }

    pub(super) fn radio(&mut self, verb: Verb, name: &str, value: &str, label: &str, checked: bool) {
        self.add(
            r#"<label><input type="radio" name="{}" value="{}" checked="{}" data-do="{}" data-on="{}"/>{}</label>"#,
            &[name, value, flag(checked), verb.name(), name, label],
        );
    }

    fn slider(&mut self, param: &Param, slider: &Slider) {
        let (name, unit) = (param.name.as_str(), if param.degrees { "°" } else { "" });
        let value = exact(rounded(param.value, 10));
        let [low, high] = [slider.low, slider.high].map(exact);
        let along = (param.value - slider.low) / (slider.high - slider.low);
        let (step, position) = (exact(slider.increment()), fixed(along.sqrt().sqrt()));
        let [verb, min, max, step, position] = if slider.curved {
            [Verb::Curved.name(), "0", "1", "0.005", &position]
        } else {
            [Verb::Param.name(), &low, &high, &step, &value]
        };
        self.add(
            r#"<div class="slider"><span>{}</span><input type="range" name="{}" min="{}" max="{}" step="{}" value="{}" data-do="{}" data-on="{}" aria-label="{}" aria-valuetext="{}{}"/>"#,
            &[name, name, min, max, step, position, verb, name, name, &value, unit],
        );
        self.add(
            r#"<input type="number" min="{}" max="{}" step="any" value="{}" data-do="param" data-on="{}" aria-label="{}"/><span>{}</span></div>"#,
            &[&low, &high, &value, name, name, unit],
        );
    }
}
