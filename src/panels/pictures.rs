//! The panels that are mostly a picture: `camera`, `outside` and `moves`.

use super::{Sheet, flag};
use crate::figure::{Panel, Picture, Verb};
use crate::inspect::morph::Space;
use crate::inspect::outside;
use crate::math::DVec3;
use crate::math::numbers::{exact, fixed, list, single, whole};
use crate::text::{Text, append};

const MOST_LEGEND_ENTRIES: usize = 24;
pub const SPACE_NAMES: [Text; 6] =
    [Text::SpaceModel, Text::SpaceWorld, Text::SpaceView, Text::SpaceClip, Text::SpaceNdc, Text::SpaceScreen];
const SPACE_NOTES: [Text; 6] =
    [Text::InModel, Text::InWorld, Text::InView, Text::InClip, Text::InNdc, Text::InScreen];

impl Sheet<'_> {
    pub(super) fn picture(&mut self, picture: Picture, description: &str) {
        let steers = self.figure.can_steer(picture);
        let description = self.lang.say(if steers { Text::HowToSteer } else { Text::Plain }, &[description]);
        self.add(
            r#"<div class="picture" part="{}" data-picture="{}" data-steers="{}" role="{}" tabindex="{}" aria-label="{}"><div class="glass"><canvas></canvas></div><div aria-hidden="true">"#,
            &[picture.name(), picture.name(), flag(steers), if steers { "application" } else { "img" }, if steers { "0" } else { "" }, &description],
        );
        let passes = self.passes;
        for label in passes.iter().filter(|(drawn, _)| *drawn == picture).flat_map(|(_, pass)| &pass.labels) {
            let at = label.at * 100.0;
            self.add(
                r#"<span class="label {}" style="left:{}%;top:{}%">{}</span>"#,
                &[label.kind, &fixed(at.x), &fixed(at.y), &label.text],
            );
        }
        self.add("</div></div>", &[]);
    }

    pub(super) fn camera(&mut self) {
        let (figure, frame) = (self.figure, self.frame);
        let statements = &frame.runs[0].program.statements;
        let named = frame.objects.iter().enumerate().filter(|(_, object)| {
            object.copy == 0 && !object.shape.is_backdrop() && !statements[object.statement].name.is_empty()
        });
        let named: Vec<_> = named.take(MOST_LEGEND_ENTRIES).collect();
        let mut description = String::from(self.text(figure.definition.scene.description));
        named
            .iter()
            .for_each(|(_, object)| append(&mut description, " · ", &statements[object.statement].name));
        self.picture(Picture::Camera, &description);
        // Whatever moves can be paused, with or without the controls.
        if figure.definition.animated() && !figure.shows(Panel::Controls) && !figure.is_a_still() {
            self.button(Verb::Play, "", "", if figure.paused() { Text::Play } else { Text::Pause });
        }
        // Alone, the picture fills the element.
        if figure.settings.show.len() == 1 {
            return;
        }
        self.add(r#"<div class="legend">"#, &[]);
        for (index, object) in named {
            let chosen = frame.subject.is_some_and(|subject| subject.object.statement == object.statement);
            self.add(
                r#"<button type="button" data-do="edit" data-on="object" value="{}" aria-pressed="{}"><i style="background:rgb({})"></i>{}</button>"#,
                &[&whole(index), if chosen { "true" } else { "false" }, &css_colour(object.colour), &statements[object.statement].name],
            );
        }
        self.add("</div>", &[]);
        if frame.goal.is_some() {
            let (class, text) =
                if figure.solved { ("solved", Text::Solved) } else { ("note", Text::MatchTheOutline) };
            self.add(r#"<p class="{}" role="status">{}</p>"#, &[class, self.text(text)]);
        }
    }

    fn outside_picture(&mut self, picture: Picture) -> (usize, Option<Text>) {
        let stage = self.figure.stage_of(picture);
        let nearest = (stage + 0.5) as usize;
        self.picture(picture, &self.lang.say(Text::AboutOutside, &[self.text(SPACE_NAMES[nearest])]));
        (nearest, outside::note(self.frame, stage))
    }

    pub(super) fn outside(&mut self) {
        let (nearest, trouble) = self.outside_picture(Picture::Outside);
        let (settings, name) = (&self.figure.settings, self.text(SPACE_NAMES[nearest]));
        let [from, to] = settings.spaces.map(|space: Space| space as usize);
        let legs = from.abs_diff(to);
        self.add(r#"<div class="morph">"#, &[]);
        if legs > 0 {
            self.add(
                r#"<input type="range" min="0" max="1" step="{}" value="{}" data-do="edit" data-on="stage" aria-label="{}" aria-valuetext="{}"/><div class="stops">"#,
                &[slider_step(legs), &exact(settings.stage), self.text(Text::Space), name],
            );
            for leg in 0..=legs {
                let space = if from < to { from + leg } else { from - leg };
                self.add(
                    r#"<button type="button" data-do="edit" data-on="stage" value="{}" aria-current="{}">{}</button>"#,
                    &[&single(leg as f64 / legs as f64), flag(space == nearest), self.text(SPACE_NAMES[space])],
                );
            }
            self.add("</div>", &[]);
        }
        self.add(
            r#"</div><p class="note caption"><b>{}</b> · {}</p>"#,
            &[name, self.text(trouble.unwrap_or(SPACE_NOTES[nearest]))],
        );
    }

    /// The same scene twice: the world standing still, and the camera standing still.
    pub(super) fn moves(&mut self) {
        for (picture, caption) in [(Picture::World, Text::CameraMoves), (Picture::View, Text::WorldMoves)] {
            self.add("<div>", &[]);
            let (_, trouble) = self.outside_picture(picture);
            self.note(trouble.unwrap_or(caption));
            self.add("</div>", &[]);
        }
    }
}

/// A step that lands on each of a slider's stops, where a decimal can.
pub(super) fn slider_step(legs: usize) -> &'static str {
    if 200usize.is_multiple_of(legs) { "0.005" } else { "any" }
}

fn css_colour(colour: DVec3) -> String {
    list((colour * 255.0).floor().as_ref(), exact)
}
