//! The `trace` panel: one point's numbers in every space.

use super::Sheet;
use super::pictures::SPACE_NAMES;
use crate::doctor::PLANE_NAMES;
use crate::figure::{Panel, Verb};
use crate::inspect::trace::Trace;
use crate::math::clip::clipped_by;
use crate::math::numbers::{exact, fixed, list, short};
use crate::text::Text;

const CLASSES: [&str; 6] = ["", "m", "v", "p", "", ""];

impl Sheet<'_> {
    pub(super) fn trace(&mut self) {
        let (figure, frame) = (self.figure, self.frame);
        let Some(subject) = frame.subject else { return self.note(Text::NoObject) };
        let trace = Trace::of(frame, subject.point);
        let (ndc, screen) =
            (trace.ndc.map(|ndc| ndc.to_array()), trace.screen.map(|screen| screen.to_array()));
        let model = subject.point.extend(1.0);
        let rows: [(&str, &[f64]); 6] = [
            ("", model.as_ref()),
            ("M ×", trace.world.as_ref()),
            ("V ×", trace.view.as_ref()),
            ("P ×", trace.clip.as_ref()),
            ("÷ w", ndc.as_ref().map_or(&[], |ndc| ndc)),
            ("→ px", screen.as_ref().map_or(&[], |screen| screen)),
        ];
        self.add(r#"<table><thead><tr><th scope="col">{}</th>"#, &[self.text(Text::Space)]);
        ["x", "y", "z", "w"]
            .into_iter()
            .for_each(|axis| self.add(r#"<th scope="col" class="{}">{}</th>"#, &[axis, axis]));
        self.add("</tr></thead><tbody>", &[]);
        let current = figure.shows(Panel::Outside).then(|| (figure.settings.position() + 0.5) as usize);
        for (space, (operation, numbers)) in rows.into_iter().enumerate() {
            self.add(
                r#"<tr class="{}"><th scope="row"><b class="{}">{}</b> {}</th>"#,
                &[
                    if current == Some(space) { "lit" } else { "" },
                    CLASSES[space],
                    operation,
                    self.text(SPACE_NAMES[space]),
                ],
            );
            (0..4).for_each(|axis| {
                self.add("<td>{}</td>", &[&numbers.get(axis).map_or(String::new(), |&number| fixed(number))])
            });
            self.add("</tr>", &[]);
        }
        let fate = match (trace.ndc.zip(trace.screen), clipped_by(trace.clip)) {
            _ if !trace.clip.is_finite() => self.text(Text::NoteNotFinite).into(),
            (None, _) => self.lang.say(Text::PointBehindEye, &[&short(trace.clip.w)]),
            (_, Some(plane)) => self.lang.say(Text::PointClipped, &[self.text(PLANE_NAMES[plane])]),
            (Some((ndc, screen)), None) => self
                .lang
                .say(Text::PointLands, &[&list(screen.floor().as_ref(), exact), &fixed((ndc.z + 1.0) / 2.0)]),
        };
        self.add(r#"</tbody></table><div class="bar"><p class="note">{}</p>"#, &[&fate]);
        self.button(Verb::NextCorner, "", "", Text::NextCorner);
        if frame.object_count() > 1 {
            self.button(Verb::NextObject, "", "", Text::NextObject);
        }
        self.add("</div>", &[]);
    }
}
