//! Vertex data: fixed meshes, rings of items that come and go, and a stream for one frame's data.

use super::program::locations;
use super::{Gl, Renderer, cached};
use crate::frame::meshes::Mesh;
use crate::frame::shaders::{Feed, Shader};
use crate::frame::{Draw, Ring};
use js_sys::{Float32Array, Uint32Array};
use std::ops::Range;
use web_sys::WebGlBuffer;

/// Items uploaded at a time, which bounds the wasm memory that filling a large ring takes.
const BATCH: i64 = 2048;

/// The arguments of a draw call.
pub struct Call {
    pub mode: u32,
    pub count: i32,
    pub index_type: Option<u32>,
    pub instances: Option<i32>,
}

/// A vertex and an index buffer, which free themselves.
struct Pair {
    gl: Gl,
    vertices: WebGlBuffer,
    indices: WebGlBuffer,
}

impl Pair {
    /// The new pair is bound.
    fn new(gl: &Gl) -> Option<Self> {
        let pair = Self { gl: gl.clone(), vertices: gl.create_buffer()?, indices: gl.create_buffer()? };
        pair.bind();
        Some(pair)
    }

    fn bind(&self) {
        self.gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.vertices));
        self.gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, Some(&self.indices));
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        // Buffers from before a context loss are gone already, and deleting one would be a GL error.
        for buffer in
            [&self.vertices, &self.indices].into_iter().filter(|buffer| self.gl.is_buffer(Some(buffer)))
        {
            self.gl.delete_buffer(Some(buffer));
        }
    }
}

pub struct MeshBuffers {
    mesh: Mesh,
    pair: Pair,
    floats: usize,
}

impl MeshBuffers {
    fn new(gl: &Gl, mesh: Mesh) -> Option<Self> {
        let (pair, vertices) = (Pair::new(gl)?, mesh.vertices());
        upload_floats(gl, &vertices, Gl::STATIC_DRAW);
        gl.buffer_data_with_u8_array(Gl::ELEMENT_ARRAY_BUFFER, mesh.indices(), Gl::STATIC_DRAW);
        Some(Self { mesh, pair, floats: vertices.len() })
    }
}

/// All lanes lie end to end in one buffer, so they take one draw call.
pub struct RingBuffers {
    pub owner: u32,
    key: [u64; 2],
    pair: Pair,
    /// The items that each lane holds now. Item m is in the lane's slot m mod its length.
    held: Vec<Range<i64>>,
    bytes: Vec<u8>,
}

impl RingBuffers {
    fn new(gl: &Gl, owner: u32, ring: &dyn Ring, items: usize, item_bytes: usize) -> Option<Self> {
        let (pair, (vertices, pattern)) = (Pair::new(gl)?, ring.topology());
        gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, (items * item_bytes) as i32, Gl::DYNAMIC_DRAW);
        gl.buffer_data_with_i32(
            Gl::ELEMENT_ARRAY_BUFFER,
            (items * pattern.len() * 4) as i32,
            Gl::STATIC_DRAW,
        );
        let mut indices = Vec::new();
        for first in (0..items).step_by(BATCH as usize) {
            indices.clear();
            for item in first..items.min(first + BATCH as usize) {
                indices.extend(pattern.iter().map(|&index| (item * vertices) as u32 + u32::from(index)));
            }
            let offset = (first * pattern.len() * 4) as i32;
            gl.buffer_sub_data_with_i32_and_array_buffer_view(
                Gl::ELEMENT_ARRAY_BUFFER,
                offset,
                &Uint32Array::from(&indices[..]),
            );
        }
        Some(Self { owner, key: ring.key(), pair, held: Vec::new(), bytes: Vec::new() })
    }

    /// Uploads the items that have come into each window, whichever way the clock went.
    fn catch_up(&mut self, ring: &dyn Ring, windows: Vec<Range<i64>>, item_bytes: usize) {
        let mut first_slot = 0;
        for (lane, window) in windows.iter().enumerate() {
            let length = window.end - window.start;
            let mut missing = match self.held.get(lane) {
                Some(held) if held.start <= window.start => held.end.max(window.start)..window.end,
                Some(held) => window.start..held.start.min(window.end),
                None => window.clone(),
            };
            while !missing.is_empty() {
                let slot = missing.start.rem_euclid(length);
                let end = missing.end.min(missing.start + BATCH.min(length - slot));
                self.bytes.clear();
                ring.write(lane, missing.start..end, &mut self.bytes);
                let offset = (first_slot + slot) as usize * item_bytes;
                self.pair.gl.buffer_sub_data_with_i32_and_u8_array(
                    Gl::ARRAY_BUFFER,
                    offset as i32,
                    &self.bytes,
                );
                missing.start = end;
            }
            first_slot += length;
        }
        self.held = windows;
    }
}

fn upload_floats(gl: &Gl, floats: &[f32], usage: u32) {
    // SAFETY: the view is gone before anything can allocate and move wasm memory.
    let view = unsafe { Float32Array::view(floats) };
    gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &view, usage);
}

/// The GL type of a feed and the bytes in one component. None for a constant, which has no array.
fn format(feed: Feed) -> Option<(u32, usize)> {
    match feed {
        Feed::Floats | Feed::Instance => Some((Gl::FLOAT, 4)),
        Feed::Bytes => Some((Gl::UNSIGNED_BYTE, 1)),
        Feed::Shorts => Some((Gl::UNSIGNED_SHORT, 2)),
        Feed::Constant => None,
    }
}

/// The bytes in one vertex, or one instance.
fn stride(shader: &Shader, per_instance: bool) -> usize {
    let attributes =
        shader.attributes.iter().filter(|(_, feed, _)| (*feed == Feed::Instance) == per_instance);
    attributes
        .map(|&(_, feed, components)| format(feed).map_or(0, |(_, bytes)| bytes * usize::from(components)))
        .sum()
}

impl Renderer {
    pub(super) fn bind_vertices(&mut self, draw: &Draw, owner: u32) -> Option<Call> {
        let (gl, vertex_bytes) = (&self.gl, stride(draw.shader, false));
        let mut call = Call { mode: Gl::TRIANGLES, count: 0, index_type: None, instances: None };
        let ring_key = draw.ring.as_ref().map(|_| (std::ptr::from_ref(draw.shader), owner));
        let was_bound = std::mem::replace(&mut self.bound_ring, ring_key) == ring_key;
        if let Some(ring) = draw.ring.as_deref() {
            let (windows, (vertices, pattern)) = (ring.windows(), ring.topology());
            let items = windows.iter().map(|window| (window.end - window.start) as usize).sum();
            self.rings.retain(|buffers| buffers.owner != owner || buffers.key == ring.key());
            let make = || RingBuffers::new(gl, owner, ring, items, vertices * vertex_bytes);
            let buffers = cached(&mut self.rings, |buffers| buffers.owner == owner, make)?;
            let still_bound = was_bound && !buffers.held.is_empty();
            if !still_bound {
                buffers.pair.bind();
            }
            buffers.catch_up(ring, windows, vertices * vertex_bytes);
            (call.count, call.index_type) = ((items * pattern.len()) as i32, Some(Gl::UNSIGNED_INT));
            if still_bound {
                return Some(call);
            }
        } else if let Some(mesh) = draw.mesh {
            // Cubes come in any size, so only the latest few are kept.
            if self.meshes.len() > 24 {
                self.meshes.clear();
            }
            let buffers =
                cached(&mut self.meshes, |buffers| buffers.mesh == mesh, || MeshBuffers::new(gl, mesh))?;
            buffers.pair.bind();
            call.mode = if mesh.is_strip() { Gl::TRIANGLE_STRIP } else { Gl::TRIANGLES };
            call.index_type = (!mesh.indices().is_empty()).then_some(Gl::UNSIGNED_BYTE);
            call.count = if call.index_type.is_some() {
                mesh.indices().len()
            } else {
                buffers.floats * 4 / vertex_bytes
            } as i32;
        } else {
            self.upload_stream(draw);
            call.count = (draw.stream.len() * 4 / vertex_bytes) as i32;
        }
        let mut arrays = [self.point_attributes(draw.shader, false), 0];
        if let Some(instances) = (draw.stream.len() * 4).checked_div(stride(draw.shader, true)) {
            self.upload_stream(draw);
            arrays[1] = self.point_attributes(draw.shader, true);
            (arrays[0], call.instances) = (arrays[0] | arrays[1], Some(instances as i32));
        }
        self.switch_arrays(arrays);
        Some(call)
    }

    fn upload_stream(&self, draw: &Draw) {
        self.gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.stream));
        upload_floats(&self.gl, &draw.stream, Gl::STREAM_DRAW);
    }

    /// Points the per-vertex or per-instance attributes at the bound buffer, and gives a bit for each.
    fn point_attributes(&self, shader: &Shader, per_instance: bool) -> u32 {
        let (stride, mut offset, mut used) = (stride(shader, per_instance) as i32, 0, 0);
        for (first, &(_, feed, components)) in locations(shader) {
            let Some((kind, bytes)) = format(feed).filter(|_| (feed == Feed::Instance) == per_instance)
            else {
                continue;
            };
            let size = i32::from(components.min(4));
            for location in first..first + u32::from(components.div_ceil(4)) {
                self.gl.vertex_attrib_pointer_with_i32(
                    location,
                    size,
                    kind,
                    kind != Gl::FLOAT,
                    stride,
                    offset,
                );
                offset += size * bytes as i32;
                used |= 1 << location;
            }
        }
        used
    }

    /// A constant attribute applies only while its array is disabled, so unused arrays must be.
    fn switch_arrays(&mut self, arrays: [u32; 2]) {
        let before = std::mem::replace(&mut self.arrays, arrays);
        for location in 0..8 {
            let [[was_enabled, was_divided], [enabled, divided]] =
                [before, arrays].map(|masks| masks.map(|mask| mask >> location & 1));
            if enabled > was_enabled {
                self.gl.enable_vertex_attrib_array(location);
            } else if enabled < was_enabled {
                self.gl.disable_vertex_attrib_array(location);
            }
            if divided != was_divided {
                self.instancing.vertex_attrib_divisor_angle(location, divided);
            }
        }
    }
}
