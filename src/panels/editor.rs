//! The `editor` panel: the defining attributes as live text fields, with a mistake marked in place.

use super::{Sheet, flag};
use crate::attribute::Attribute;
use crate::figure::{Figure, Panel, Verb};
use crate::math::numbers::whole;
use crate::text::{Mistake, Text};

const FIELDS: [(Attribute, &str); 4] =
    [(Attribute::Model, "m"), (Attribute::View, "v"), (Attribute::Projection, "p"), (Attribute::Params, "")];

/// The figure's mistake, if the editor is there to show it.
pub fn marked_mistake(figure: &Figure) -> Option<Box<Mistake>> {
    let in_a_field = |attribute| FIELDS.iter().any(|(field, _)| *field == attribute);
    figure.mistake().filter(|mistake| figure.shows(Panel::Editor) && in_a_field(mistake.attribute))
}

impl Sheet<'_> {
    pub(super) fn editor(&mut self) {
        let (figure, scene) = (self.figure, self.figure.definition.scene);
        let defaults = [scene.model, scene.view, scene.projection, self.text(Text::ParamsExample)];
        let marked = marked_mistake(figure);
        for (slot, ((attribute, class), default)) in FIELDS.into_iter().zip(defaults).enumerate() {
            // The doctor's fields start empty, ready for a paste; its stand-ins show through as placeholders.
            let starts_empty = attribute == Attribute::Params || scene.stands_in;
            let (name, text) =
                (attribute.name(), figure.text(attribute).unwrap_or(if starts_empty { "" } else { default }));
            let mistake = marked.as_ref().filter(|mistake| mistake.attribute == attribute);
            let span = mistake.and_then(|mistake| mistake.span).filter(|_| !text.is_empty());
            let [before, wrong, after] =
                span.unwrap_or_default().split(if text.is_empty() { default } else { text });
            // The copy behind the field holds the mark, and gives the field its height.
            self.add(
                r#"<div part="{}-field"><label><b class="{}">{}</b><span class="field"><span aria-hidden="true">{}<mark hidden="{}">{}</mark>{} </span>"#,
                &[name, class, name, before, flag(span.is_none()), wrong, after],
            );
            self.add(
                r#"<textarea name="{}" rows="1" spellcheck="false" autocapitalize="off" autocomplete="off" data-do="edit" data-on="{}" value="{}" placeholder="{}" aria-invalid="{}"></textarea></span></label><p class="error" role="alert">{}</p>"#,
                &[name, name, text, default, flag(mistake.is_some()), &mistake.and(figure.error()).unwrap_or_default()],
            );
            if !figure.shows(Panel::Checks) && mistake.is_none() {
                self.reading(slot);
            }
            self.add("</div>", &[]);
        }
    }

    /// Says which way a printed matrix was read, and offers the other.
    pub(super) fn reading(&mut self, slot: usize) {
        let Some(pasted) = self.figure.definition.programs[..3].get(slot).and_then(|program| program.pasted)
        else {
            return;
        };
        let (order, other) = if pasted.by_rows {
            (Text::ReadByRows, Text::ReadAsColumns)
        } else {
            (Text::ReadByColumns, Text::ReadAsRows)
        };
        let reason = if pasted.told { Text::BecauseOfForm } else { Text::BecauseItIsValid };
        self.add(r#"<div class="bar"><p class="note">{}{}</p>"#, &[self.text(order), self.text(reason)]);
        self.button(Verb::Reread, &whole(slot), "", other);
        self.add("</div>", &[]);
    }
}
