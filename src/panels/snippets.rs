//! A matrix as source code. Each form pastes back into a figure as the same matrix.

use crate::math::DMat4;
use crate::math::numbers::single;
use crate::text::{append, fill};

pub const FORMATS: [&str; 4] = ["GLSL", "JavaScript", "Rust (glam)", "LaTeX"];

struct Form {
    /// The lines go in for {0}.
    around: &'static str,
    between_lines: &'static str,
    between_cells: &'static str,
    /// Infinity and NaN.
    special: [&'static str; 2],
}

const FORMS: [Form; 4] = [
    Form {
        around: "mat4(\n  {0}\n)",
        between_lines: ",\n  ",
        between_cells: ", ",
        special: ["1.0/0.0", "0.0/0.0"],
    },
    Form {
        around: "new Float32Array([\n  {0},\n])",
        between_lines: ",\n  ",
        between_cells: ", ",
        special: ["Infinity", "NaN"],
    },
    Form {
        around: "Mat4::from_cols_array(&[\n    {0},\n])",
        between_lines: ",\n    ",
        between_cells: ", ",
        special: ["f32::INFINITY", "f32::NAN"],
    },
    Form {
        around: "\\begin{bmatrix}\n  {0}\n\\end{bmatrix}",
        between_lines: " \\\\\n  ",
        between_cells: " & ",
        special: ["\\infty", "NaN"],
    },
];

/// `format` indexes `FORMATS`.
pub fn snippet(matrix: &DMat4, format: usize) -> String {
    let (form, latex, typed) = (&FORMS[format % 4], format == 3, format.is_multiple_of(2));
    // Code lists columns; LaTeX lists rows.
    let (matrix, mut lines) = (if latex { matrix.transpose() } else { *matrix }, String::new());
    for numbers in matrix.as_ref().chunks(4) {
        let mut line = String::new();
        for &number in numbers {
            let mut text = single(number);
            if !number.is_finite() {
                text = fill(
                    if number < 0.0 { "-{0}" } else { "{0}" },
                    &[form.special[usize::from(number.is_nan())]],
                );
            } else if typed && text.bytes().all(|byte| byte != b'.' && byte != b'e') {
                text.push_str(".0");
            }
            append(&mut line, form.between_cells, &text);
        }
        append(&mut lines, form.between_lines, &line);
    }
    fill(form.around, &[&lines])
}
