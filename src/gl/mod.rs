//! Executes passes in WebGL1. It knows no scene, and holds only a cache that passes can refill.

mod buffers;
mod program;
mod textures;

use crate::frame::shaders::Shader;
use crate::frame::{Cull, Draw, Pass, Texture};
use crate::math::DVec3;
use buffers::{MeshBuffers, RingBuffers};
use program::Program;
use textures::painting;
use wasm_bindgen::JsCast;
use web_sys::{
    AngleInstancedArrays, HtmlCanvasElement, WebGlBuffer, WebGlContextAttributes,
    WebGlRenderingContext as Gl, WebGlTexture,
};

/// Past this, f32 overflows while clipping, and SwiftShader can take seconds over one triangle.
const LARGEST_VALUE: f32 = 1e15;

pub struct Renderer {
    gl: Gl,
    instancing: AngleInstancedArrays,
    programs: Vec<Program>,
    meshes: Vec<MeshBuffers>,
    rings: Vec<RingBuffers>,
    textures: Vec<(Texture, WebGlTexture)>,
    stream: WebGlBuffer,
    /// A bit for each attribute location that is an enabled array, and for each that is per instance.
    arrays: [u32; 2],
    /// The last draw's state. A running figure repeats it every frame, and each GL call costs script time.
    state: Option<(bool, Cull, bool)>,
    /// The last pass's viewport and clear colour.
    backdrop: Option<(i32, i32, DVec3)>,
    /// The shader and owner that the attributes point at, if that is a ring.
    bound_ring: Option<(*const Shader, u32)>,
}

/// Where a pass is drawn: at the bottom left of the drawing buffer.
#[derive(Clone, Copy)]
pub struct Target {
    pub width: i32,
    pub height: i32,
    /// Device pixels in a CSS pixel.
    pub pixel_ratio: f64,
    /// Tells one figure's ring buffers from another's.
    pub owner: u32,
}

/// The canvas's context. It is opaque, because the cubes' alpha of 0.9 must not let the page through.
pub fn context(canvas: &HtmlCanvasElement) -> Option<Gl> {
    let attributes = WebGlContextAttributes::new();
    attributes.set_alpha(false);
    canvas.get_context_with_context_options("webgl", &attributes).ok()?.map(JsCast::unchecked_into)
}

impl Renderer {
    /// None if the context is lost. A restored context needs a new renderer: extensions and all.
    pub fn new(gl: &Gl) -> Option<Self> {
        gl.get_extension("OES_element_index_uint").ok()??;
        // `dyn_into` always fails here, as browsers expose no class for an extension.
        let instancing = gl.get_extension("ANGLE_instanced_arrays").ok()??.unchecked_into();
        // In a flat figure later shapes cover earlier ones. The far plane still fails, as under GL's default test.
        gl.depth_func(Gl::LEQUAL);
        gl.clear_depth(1.0 - f32::EPSILON);
        gl.blend_func(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA);
        let (programs, meshes, rings, textures) = Default::default();
        Some(Self {
            gl: gl.clone(),
            instancing,
            programs,
            meshes,
            rings,
            textures,
            stream: gl.create_buffer()?,
            arrays: [0; 2],
            state: None,
            backdrop: None,
            bound_ring: None,
        })
    }

    /// None if the context was lost on the way.
    pub fn draw(&mut self, pass: &Pass, target: Target) -> Option<()> {
        for texture in pass.draws.iter().filter_map(|draw| draw.texture) {
            self.prepare_texture(texture)?;
        }
        let (gl, background) = (&self.gl, pass.background.as_vec3());
        let own = pass.viewport.map(|size| size * target.pixel_ratio);
        let (width, height) =
            own.map_or((target.width, target.height), |size| (size.x as i32, size.y as i32));
        let backdrop = Some((width, height, pass.background));
        if std::mem::replace(&mut self.backdrop, backdrop) != backdrop {
            gl.viewport(0, 0, width, height);
            gl.clear_color(background.x, background.y, background.z, 1.0);
        }
        if self.state.take_if(|(.., blend)| *blend).is_some() {
            gl.depth_mask(true);
        }
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        pass.draws.iter().try_for_each(|draw| self.execute(draw, target))
    }

    /// Links the programs that `passes` need and looks up their uniforms. A look-up blocks until the GPU
    /// has done all that it was given, so the time for it is before anything is drawn.
    pub fn prepare(&mut self, passes: &[Pass]) {
        let mut draws: Vec<Draw> = passes.iter().flat_map(|pass| &pass.draws).cloned().collect();
        draws
            .extend(passes.iter().flat_map(|pass| &pass.draws).filter_map(|draw| painting(draw.texture?, 0)));
        // All links start before the first look-up waits for one.
        for look_up in [false, true] {
            for draw in &draws {
                let program = cached(
                    &mut self.programs,
                    |program| program.is(draw.shader),
                    || Program::new(&self.gl, draw.shader),
                );
                if let Some(program) = program.filter(|_| look_up) {
                    program.bind(&self.gl, draw, 1.0);
                }
            }
        }
    }

    /// Does one of the slow first-time jobs that `pass` needs: a texture or a first draw.
    /// False if none is left. Spread over frames, they never add up to a stall.
    pub fn warm_up(&mut self, pass: &Pass, owner: u32) -> bool {
        for draw in &pass.draws {
            let program = self.programs.iter().find(|program| program.is(draw.shader));
            if let Some(texture) = draw.texture.filter(|&texture| !self.bind_texture(texture)) {
                self.prepare_texture(texture);
            } else if program.is_none_or(|program| !program.has_drawn) {
                // Drivers finish compiling at the first draw, so one pixel of it is enough.
                let trial = Pass { draws: vec![draw.clone()], ..Pass::default() };
                self.draw(&trial, Target { width: 1, height: 1, pixel_ratio: 1.0, owner });
            } else {
                continue;
            }
            self.gl.flush();
            return true;
        }
        false
    }

    /// Waits until all that was asked for has been drawn. Only for measuring: it stalls.
    pub fn finish(&self) {
        let _ =
            self.gl.read_pixels_with_opt_u8_array(0, 0, 1, 1, Gl::RGBA, Gl::UNSIGNED_BYTE, Some(&mut [0; 4]));
    }

    /// Frees what only this owner used.
    pub fn release(&mut self, owner: u32) {
        self.rings.retain(|ring| ring.owner != owner);
    }

    /// Sets the draw's whole render state, so that no draw depends on the one before.
    fn execute(&mut self, draw: &Draw, target: Target) -> Option<()> {
        let gl = &self.gl;
        let state = (draw.depth_test, draw.cull, draw.blend);
        if self.state.replace(state) != Some(state) {
            for (capability, on) in [
                (Gl::DEPTH_TEST, draw.depth_test),
                (Gl::CULL_FACE, draw.cull != Cull::Nothing),
                (Gl::BLEND, draw.blend),
            ] {
                if on { gl.enable(capability) } else { gl.disable(capability) }
            }
            gl.cull_face(if draw.cull == Cull::Front { Gl::FRONT } else { Gl::BACK });
            gl.depth_mask(!draw.blend);
        }
        if let Some(texture) = draw.texture {
            self.bind_texture(texture);
        }
        let call = self.bind_vertices(draw, target.owner)?;
        let program = cached(
            &mut self.programs,
            |program| program.is(draw.shader),
            || Program::new(&self.gl, draw.shader),
        )?;
        let (gl, slots) = (&self.gl, program.bind(&self.gl, draw, target.pixel_ratio));
        program.has_drawn = true;
        let mut numbers = draw.values.iter().flat_map(|value| value.numbers.iter().take(value.width));
        if numbers.any(|number| number.abs() > LARGEST_VALUE) {
            return Some(());
        }
        for repeat in 0..draw.calls() {
            for (value, slot) in draw.values.iter().zip(&slots) {
                if let Some(numbers) = value.numbers.get(repeat * value.width..(repeat + 1) * value.width) {
                    program.set(gl, *slot, numbers);
                }
            }
            match (call.index_type, call.instances) {
                (Some(index_type), _) => gl.draw_elements_with_i32(call.mode, call.count, index_type, 0),
                (None, Some(instances)) => {
                    self.instancing.draw_arrays_instanced_angle(call.mode, 0, call.count, instances)
                }
                (None, None) => gl.draw_arrays(call.mode, 0, call.count),
            }
        }
        Some(())
    }
}

/// The item that `matches`, made now if there is none.
fn cached<T>(
    items: &mut Vec<T>,
    matches: impl Fn(&T) -> bool,
    make: impl FnOnce() -> Option<T>,
) -> Option<&mut T> {
    match items.iter().position(matches) {
        Some(index) => items.get_mut(index),
        None => {
            items.push(make()?);
            items.last_mut()
        }
    }
}
