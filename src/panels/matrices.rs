//! The `matrices` and `array` panels: the frame's matrices in textbook layout and in memory order.

use super::Sheet;
use super::snippets::{FORMATS, snippet};
use crate::figure::Verb;
use crate::math::DMat4;
use crate::math::numbers::{fixed, whole};
use crate::text::Text;

const LETTERS: [&str; 4] = ["M", "V", "P", "P·V·M"];
const CLASSES: [&str; 4] = ["m", "v", "p", "mvp"];
const TITLES: [Text; 4] = [Text::MatrixModel, Text::MatrixView, Text::MatrixProjection, Text::MatrixProduct];
const COLUMNS: [&str; 4] = ["x", "y", "z", "w"];

impl Sheet<'_> {
    pub(super) fn matrices(&mut self) {
        let (reader, matrices) = (&self.figure.reader, self.frame.matrices());
        self.add(r#"<div class="grids">"#, &[]);
        for (which, matrix) in matrices.iter().enumerate() {
            self.add(
                r#"<div class="matrix {}" part="matrix-{}"><div class="title"><b>{}</b> {}<button type="button" data-do="copy" data-on="{}" aria-label="{} {}">{}</button></div>"#,
                &[CLASSES[which], CLASSES[which], LETTERS[which], self.text(TITLES[which]), &whole(which), self.text(Text::Copy), LETTERS[which], self.text(Text::Copy)],
            );
            self.textbook(which, matrix);
            self.add("</div>", &[]);
        }
        let hint = match reader.cell.map(|cell| (cell / 16, cell % 16 / 4)) {
            Some((which, 3)) => self.lang.say(Text::ColumnOrigin, &[LETTERS[which]]),
            Some((which, column)) => self.lang.say(Text::ColumnAxis, &[LETTERS[which], COLUMNS[column]]),
            None if self.frame.subject.is_none() => self.text(Text::NoObject).into(),
            None => self.text(Text::BlocksOfModel).into(),
        };
        self.add(r#"</div><div class="bar"><p class="note" part="matrix-note">{}</p><label class="note">{} <select data-do="format">"#, &[&hint, self.text(Text::CopyAs)]);
        for (index, name) in FORMATS.iter().enumerate() {
            self.add(r#"<option value="{}">{}</option>"#, &[&whole(index), name]);
        }
        let copied = reader.copied.map_or(String::new(), |which| snippet(&matrices[which], reader.format));
        self.add(r#"</select></label></div><pre class="copied">{}</pre>"#, &[&copied]);
    }

    fn textbook(&mut self, which: usize, matrix: &DMat4) {
        self.add(r#"<table aria-label="{}"><thead><tr>"#, &[LETTERS[which]]);
        for (column, name) in COLUMNS.into_iter().enumerate() {
            self.add(
                r#"<th scope="col" class="{}" tabindex="0" data-do="cell" data-on="{}">{}</th>"#,
                &[name, &whole(which * 16 + column * 4), name],
            );
        }
        self.add("</tr></thead><tbody>", &[]);
        for row in 0..4 {
            self.add("<tr>", &[]);
            (0..4).for_each(|column| {
                self.cell(
                    r#"<td class="{}" data-do="cell" data-on="{}">{}</td>"#,
                    which,
                    column * 4 + row,
                    matrix,
                )
            });
            self.add("</tr>", &[]);
        }
        self.add("</tbody></table>", &[]);
    }

    /// Every cell is classed by what the reader points at and by what just changed.
    fn cell(&mut self, template: &'static str, which: usize, index: usize, matrix: &DMat4) {
        let (reader, id, number) = (&self.figure.reader, which * 16 + index, fixed(matrix.as_ref()[index]));
        let class = match reader.cell {
            Some(cell) if cell == id => "lit here",
            Some(cell) if cell / 4 == id / 4 => "lit",
            _ if reader.changed >> id & 1 == 1 => "changed",
            _ if number == "0.000" => "zero",
            _ => "",
        };
        self.add(template, &[class, &whole(id), &number]);
    }

    pub(super) fn array(&mut self) {
        let which = self.figure.reader.array;
        let matrix = &self.frame.matrices()[which];
        self.add(
            r#"<div class="radios" role="radiogroup" aria-label="{}"><div>"#,
            &[self.text(Text::InMemory)],
        );
        for (index, letter) in LETTERS.into_iter().enumerate() {
            // No param can have a space in its name, so this group is apart from them all.
            self.radio(Verb::Array, "array of", &whole(index), letter, index == which);
        }
        self.add(
            r#"</div></div><div class="grids"><div class="matrix {}"><div class="title">{}</div>"#,
            &[CLASSES[which], self.text(Text::OnPaper)],
        );
        self.textbook(which, matrix);
        self.add(
            r#"</div><div><div class="title">{}</div><ol class="memory" start="0">"#,
            &[self.text(Text::InMemory)],
        );
        (0..16).for_each(|index| {
            self.cell(r#"<li class="{}" data-do="cell" data-on="{}">{}</li>"#, which, index, matrix)
        });
        self.add("</ol></div></div>", &[]);
    }
}
