//! The `checks` panel: the doctor's findings with their fixes, and each matrix in words.

use super::Sheet;
use crate::doctor::decode::describe;
use crate::figure::Verb;
use crate::math::numbers::whole;
use crate::text::Text;

const CERTAINTIES: [Text; 3] = [Text::Sure, Text::Likely, Text::Possible];

impl Sheet<'_> {
    pub(super) fn checks(&mut self) {
        // A preview changes the pictures only: the button under the pointer has to stay where it is.
        let (figure, findings) = (self.figure, self.figure.findings());
        self.add(
            r#"<div role="status" aria-live="{}">"#,
            &[if figure.is_running() { "off" } else { "polite" }],
        );
        for (place, finding) in findings.iter().enumerate() {
            self.add(
                r#"<div class="finding {}"><p><b>{}</b> <code>{}</code></p><p>{}</p>"#,
                &[
                    finding.certainty.name(),
                    self.text(CERTAINTIES[finding.certainty as usize]),
                    finding.code.name(),
                    &finding.message,
                ],
            );
            if !finding.fix.is_empty() {
                self.button(Verb::Fix, &whole(place), "", Text::ApplyFix);
            }
            self.add("</div>", &[]);
        }
        let stands_in = |slot: usize| figure.definition.scene.stands_in && figure.definition.stock[slot];
        if figure.frame.subject.is_none() {
            self.note(Text::NoObject);
        } else if (0..3).all(stands_in) {
            self.note(Text::NothingPasted);
        } else if findings.is_empty() {
            self.add(r#"<p class="solved">{}</p>"#, &[self.text(Text::NoFindings)]);
        }
        self.add(r#"</div><div class="bar">"#, &[]);
        if !figure.reader.undo.is_empty() {
            self.button(Verb::Undo, "", "", Text::Undo);
        }
        self.add("</div>", &[]);
        let matrices = figure.frame.matrices();
        for (slot, (letter, class)) in [("M", "m"), ("V", "v"), ("P", "p")].into_iter().enumerate() {
            self.add(
                r#"<div class="decoded"><b class="{}">{}</b><div><p>{} {}</p>"#,
                &[
                    class,
                    letter,
                    &describe(&matrices[slot], slot, self.lang),
                    if stands_in(slot) { self.text(Text::StandIn) } else { "" },
                ],
            );
            self.reading(slot);
            self.add("</div></div>", &[]);
        }
    }
}
