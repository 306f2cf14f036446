//! The panels, as pure functions from a figure to markup. To add one: a `Panel` name, a function, a line here.

mod checks;
mod controls;
mod editor;
pub mod markup;
mod matrices;
mod measure;
mod pictures;
mod shader;
pub mod snippets;
mod steps;
mod trace;

use crate::figure::{Figure, Panel, Picture};
use crate::frame::{Frame, Pass};
use crate::math::numbers::{fixed, whole};
use crate::text::{Lang, Text};
use markup::{Markup, Node};

/// What a panel reads and writes.
struct Sheet<'a> {
    figure: &'a Figure,
    frame: &'a Frame,
    lang: Lang,
    /// The pictures just drawn, for their labels.
    passes: &'a [(Picture, Pass)],
    markup: Markup,
}

impl Sheet<'_> {
    #[inline(never)]
    fn add(&mut self, template: &'static str, values: &[&str]) {
        self.markup.add(template, values);
    }

    #[inline(never)]
    fn text(&self, text: Text) -> &'static str {
        self.lang.text(text)
    }

    fn note(&mut self, text: Text) {
        self.add(r#"<p class="note">{}</p>"#, &[self.text(text)]);
    }

    #[inline(never)]
    fn button(&mut self, verb: crate::figure::Verb, target: &str, value: &str, text: Text) {
        self.add(
            r#"<button type="button" data-do="{}" data-on="{}" value="{}">{}</button>"#,
            &[verb.name(), target, value, self.text(text)],
        );
    }

    fn stats(&mut self, frame_time: f64) {
        let values =
            [whole(self.frame.population()), whole(self.frame.camera.draw_calls()), fixed(frame_time)];
        for (text, value) in
            [Text::StatObjects, Text::StatDrawCalls, Text::StatFrameTime].into_iter().zip(values)
        {
            self.add("<span>{} <b>{}</b></span>", &[self.text(text), &value]);
        }
    }
}

/// A boolean attribute: an empty value leaves it out.
fn flag(on: bool) -> &'static str {
    if on { "true" } else { "" }
}

/// The whole figure. `frame_time` is the script time of the last frame, in ms.
pub fn render(figure: &Figure, passes: &[(Picture, Pass)], frame_time: f64) -> Vec<Node> {
    let mut sheet =
        Sheet { figure, frame: figure.shown(), lang: figure.lang(), passes, markup: Markup::default() };
    let runs = figure.surroundings().has_webgl;
    sheet.add(r#"<div class="probe"></div><canvas class="strut" width="600" height="0" aria-hidden="true"></canvas><div class="panels">"#, &[]);
    for &panel in figure.settings.show.iter().filter(|_| runs) {
        sheet.add(r#"<div class="{}" part="{}-panel">"#, &[panel.name(), panel.name()]);
        match panel {
            Panel::Camera => sheet.camera(),
            Panel::Controls => sheet.controls(),
            Panel::Outside => sheet.outside(),
            Panel::Matrices => sheet.matrices(),
            Panel::Array => sheet.array(),
            Panel::Steps => sheet.steps(),
            Panel::Trace => sheet.trace(),
            Panel::Shader => sheet.shader(),
            Panel::Editor => sheet.editor(),
            Panel::Checks => sheet.checks(),
            Panel::Stats => sheet.stats(frame_time),
            Panel::Moves => sheet.moves(),
            Panel::Measure => sheet.measure(),
        }
        sheet.add("</div>", &[]);
    }
    // The editor shows a mistake in one of its fields beside that field.
    let in_editor = runs && editor::marked_mistake(figure).is_some();
    let error = figure.error().filter(|_| !in_editor).unwrap_or_default();
    sheet.add(r#"</div><p class="error" part="error" role="alert">{}</p>"#, &[&error]);
    if !runs {
        sheet.add("<slot></slot>", &[]);
    }
    sheet.markup.finish()
}
