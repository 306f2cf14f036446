//! The `shader` panel: the GLSL that is drawing, and the values that it is given.

use super::Sheet;
use crate::math::numbers::{fixed, list};
use crate::text::{Text, append};

impl Sheet<'_> {
    pub(super) fn shader(&mut self) {
        let Some(draw) = self.frame.camera.draws.first() else { return self.note(Text::NothingDrawn) };
        for (title, [prelude, body]) in
            [(Text::VertexShader, draw.shader.vertex), (Text::FragmentShader, draw.shader.fragment)]
        {
            self.add(
                r#"<div><div class="title">{}</div><pre>{}{}</pre></div>"#,
                &[self.text(title), prelude, body.trim_ascii_end()],
            );
        }
        let title = if draw.calls() > 1 { Text::ValuesOfFirstCall } else { Text::Values };
        self.add(r#"<div><div class="title">{}</div><dl>"#, &[self.text(title)]);
        for value in &draw.values {
            let numbers: Vec<f64> =
                value.numbers.iter().take(value.width).map(|&number| number.into()).collect();
            let mut columns = String::new();
            numbers
                .chunks(if value.width == 9 { 3 } else { 4 })
                .for_each(|column| append(&mut columns, ",\n", &list(column, fixed)));
            self.add("<dt>{}</dt><dd>{}</dd>", &[value.name, &columns]);
        }
        self.add("</dl></div>", &[]);
    }
}
