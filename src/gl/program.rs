//! A linked program, and the places of its values.

use super::Gl;
use crate::frame::Draw;
use crate::frame::shaders::{Feed, Shader};
use crate::math::numbers::whole;
use crate::text::fill;
use web_sys::{WebGlProgram, WebGlUniformLocation};

pub struct Program {
    shader: &'static Shader,
    pub has_drawn: bool,
    handle: WebGlProgram,
    /// Looked up at first use.
    slots: Vec<(&'static str, Slot)>,
}

enum Slot {
    /// With the numbers that it holds, which need not be sent again.
    Uniform(Option<WebGlUniformLocation>, Vec<f32>),
    ConstantAttribute(u32),
}

/// Each attribute with its location. They are bound in order, so the first, an array, is at 0.
pub fn locations(shader: &Shader) -> impl Iterator<Item = (u32, &(&'static str, Feed, u8))> {
    shader.attributes.iter().scan(0, |next, attribute| {
        let location = *next;
        *next += u32::from(attribute.2.div_ceil(4));
        Some((location, attribute))
    })
}

impl Program {
    pub fn new(gl: &Gl, shader: &'static Shader) -> Option<Self> {
        let handle = gl.create_program()?;
        for (stage, parts) in [(Gl::VERTEX_SHADER, shader.vertex), (Gl::FRAGMENT_SHADER, shader.fragment)] {
            let (compiled, source) = (gl.create_shader(stage)?, fill("{0}{1}", &parts));
            gl.shader_source(&compiled, &source);
            gl.compile_shader(&compiled);
            if cfg!(debug_assertions) {
                report(&gl.get_shader_info_log(&compiled).unwrap_or_default(), &source);
            }
            gl.attach_shader(&handle, &compiled);
            gl.delete_shader(Some(&compiled));
        }
        locations(shader).for_each(|(location, (name, ..))| gl.bind_attrib_location(&handle, location, name));
        gl.link_program(&handle);
        if cfg!(debug_assertions) {
            report(&gl.get_program_info_log(&handle).unwrap_or_default(), "");
        }
        Some(Self { shader, has_drawn: false, handle, slots: Vec::new() })
    }

    pub fn is(&self, shader: &Shader) -> bool {
        std::ptr::eq(self.shader, shader)
    }

    /// Starts using the program, and gives the slot of each of the draw's values.
    pub fn bind(&mut self, gl: &Gl, draw: &Draw, pixel_ratio: f64) -> Vec<usize> {
        gl.use_program(Some(&self.handle));
        if draw.mesh.is_none() && draw.ring.is_none() {
            let slot = self.slot(gl, "u_pixelRatio");
            self.set(gl, slot, &[pixel_ratio as f32]);
        }
        draw.values.iter().map(|value| self.slot(gl, value.name)).collect()
    }

    fn slot(&mut self, gl: &Gl, name: &'static str) -> usize {
        self.slots.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            let slot = match locations(self.shader).find(|(_, attribute)| attribute.0 == name) {
                Some((location, _)) => Slot::ConstantAttribute(location),
                None => Slot::Uniform(gl.get_uniform_location(&self.handle, name), Vec::new()),
            };
            self.slots.push((name, slot));
            self.slots.len() - 1
        })
    }

    pub fn set(&mut self, gl: &Gl, slot: usize, numbers: &[f32]) {
        match &mut self.slots[slot].1 {
            Slot::ConstantAttribute(location) => gl.vertex_attrib1f(*location, numbers[0]),
            Slot::Uniform(_, held) if held == numbers => {}
            Slot::Uniform(location, held) => {
                numbers.clone_into(held);
                match (location.as_ref(), numbers.len()) {
                    (location, 1) => gl.uniform1fv_with_f32_array(location, numbers),
                    (location, 2) => gl.uniform2fv_with_f32_array(location, numbers),
                    (location, 3) => gl.uniform3fv_with_f32_array(location, numbers),
                    (location, 4) => gl.uniform4fv_with_f32_array(location, numbers),
                    (location, 9) => gl.uniform_matrix3fv_with_f32_array(location, false, numbers),
                    (location, _) => gl.uniform_matrix4fv_with_f32_array(location, false, numbers),
                }
            }
        }
    }
}

/// Asking for a log stalls, so only debug builds do. The browser tests compile every shader that way.
fn report(log: &str, source: &str) {
    if !log.trim_matches(['\0', '\n', ' ']).is_empty() {
        let numbered: String = source
            .lines()
            .zip(1..)
            .map(|(line, number)| fill("\n{0}: {1}", &[&whole(number), line]))
            .collect();
        web_sys::console::error_1(&fill("{0}{1}", &[log, &numbered]).into());
    }
}
