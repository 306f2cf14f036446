//! The programs in `shaders/`, each with the layout of its attributes.

/// Where an attribute's numbers come from. Arrays are interleaved in the order of the list.
#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    Floats,
    /// Normalised, and padded to four: the formats that every GPU reads without conversion.
    Bytes,
    Shorts,
    /// Floats that advance once an instance.
    Instance,
    /// No array: one value for all vertices, set with `vertexAttrib1f`.
    Constant,
}
use Feed::*;

pub struct Shader {
    /// Each stage is a prelude, often empty, and a body.
    pub vertex: [&'static str; 2],
    pub fragment: [&'static str; 2],
    /// Name, feed and number of components; a mat4 has 16.
    pub attributes: &'static [(&'static str, Feed, u8)],
}

macro_rules! glsl {
    ($file:literal) => {
        include_str!(concat!("../../shaders/", $file))
    };
}

const fn plain(
    vertex: &'static str,
    fragment: &'static str,
    attributes: &'static [(&'static str, Feed, u8)],
) -> Shader {
    Shader { vertex: ["", vertex], fragment: ["", fragment], attributes }
}

/// A shader that serves the camera's picture, and with other hooks the outside view.
const fn hooked(body: &Shader, outside: bool) -> Shader {
    let (vertex, fragment) = if outside {
        (glsl!("outside.vert"), glsl!("outside.frag"))
    } else {
        (glsl!("inside.glsl"), glsl!("inside.glsl"))
    };
    Shader {
        vertex: [vertex, body.vertex[1]],
        fragment: [fragment, body.fragment[1]],
        attributes: body.attributes,
    }
}

const COLOUR: &str = glsl!("colour.frag");
const TEXTURE: &str = glsl!("texture.frag");
const TEXTURED_2D: &[(&str, Feed, u8)] = &[("a_position", Floats, 2), ("a_texcoord", Floats, 2)];

pub static UNIFORMS: Shader = plain(glsl!("uniforms.vert"), COLOUR, &[("a_Position", Floats, 3)]);
pub static PREMULTIPLIED: Shader = plain(glsl!("premultiplied.vert"), COLOUR, UNIFORMS.attributes);
const BATCHED_BODY: Shader = plain(
    glsl!("batched.vert"),
    glsl!("batched.frag"),
    &[("a_step", Bytes, 4), ("a_axis", Bytes, 4), ("a_colour", Bytes, 4), ("a_life", Shorts, 2)],
);
pub static BATCHED: Shader = hooked(&BATCHED_BODY, false);
pub static BATCHED_OUTSIDE: Shader = hooked(&BATCHED_BODY, true);

const OBJECTS_BODY: Shader = plain(
    glsl!("objects.vert"),
    glsl!("objects.frag"),
    &[
        ("a_position", Floats, 3),
        ("a_normal", Floats, 3),
        ("a_model", Instance, 16),
        ("a_colour", Instance, 3),
    ],
);
pub static OBJECTS: Shader = hooked(&OBJECTS_BODY, false);
pub static OBJECTS_OUTSIDE: Shader = hooked(&OBJECTS_BODY, true);
pub static LINES: Shader = plain(
    glsl!("lines.vert"),
    glsl!("lines.frag"),
    &[("a_position", Floats, 3), ("a_stroke", Floats, 4), ("a_colour", Floats, 4)],
);

pub static TRANSLATE: Shader =
    plain(glsl!("translate.vert"), COLOUR, &[("pos", Floats, 2), ("offset", Constant, 1)]);
pub static SCALE: Shader = plain(glsl!("scale.vert"), COLOUR, &[("pos", Floats, 2), ("scale", Constant, 1)]);
pub static ROTATE: Shader =
    plain(glsl!("rotate.vert"), COLOUR, &[("pos", Floats, 2), ("angle", Constant, 1)]);
pub static COMPOSE: Shader = plain(glsl!("compose.vert"), COLOUR, &[("a_position", Floats, 2)]);
pub static SPRITE_MATRIX: Shader = plain(glsl!("sprite-matrix.vert"), TEXTURE, TEXTURED_2D);
pub static SPRITE_OFFSET: Shader = plain(glsl!("sprite-offset.vert"), TEXTURE, TEXTURED_2D);
pub static PIXELS: Shader =
    plain(glsl!("pixels.vert"), TEXTURE, &[("a_position", Floats, 3), ("a_texcoord", Floats, 2)]);
pub static SKY: Shader = plain(glsl!("sky.vert"), glsl!("sky.frag"), &[("a_position", Floats, 3)]);

const PAINT: &str = glsl!("paint.vert");
pub static PAINT_SPRITE: Shader = plain(PAINT, glsl!("paint-sprite.frag"), COMPOSE.attributes);
pub static PAINT_SKY: Shader = plain(PAINT, glsl!("paint-sky.frag"), COMPOSE.attributes);
