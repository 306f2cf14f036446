//! Textures. Shaders paint them, so nothing is downloaded and the main thread does no work.

use super::{Gl, Renderer, Target};
use crate::frame::meshes::Mesh;
use crate::frame::{Draw, Texture, shaders};

/// A power of two, as mipmaps need in WebGL1.
const SIDE: i32 = 512;

fn kind(texture: Texture) -> u32 {
    if texture == Texture::Sky { Gl::TEXTURE_CUBE_MAP } else { Gl::TEXTURE_2D }
}

/// The draw that paints one variant or face. None for the camera's picture, which is copied.
pub fn painting(texture: Texture, variant: u32) -> Option<Draw> {
    let shader = match texture {
        Texture::Sprite(_) => &shaders::PAINT_SPRITE,
        Texture::Sky => &shaders::PAINT_SKY,
        Texture::Camera => return None,
    };
    let mut draw = Draw::new(shader, Some(Mesh::Square));
    draw.set("u_variant", &[variant.into()]);
    Some(draw)
}

impl Renderer {
    /// Whether it exists yet.
    pub(super) fn bind_texture(&self, texture: Texture) -> bool {
        let handle = self.textures.iter().find(|(known, _)| *known == texture).map(|(_, handle)| handle);
        self.gl.bind_texture(kind(texture), handle);
        handle.is_some()
    }

    /// Leaves the texture bound.
    pub(super) fn prepare_texture(&mut self, texture: Texture) -> Option<()> {
        if self.bind_texture(texture) {
            return Some(());
        }
        let (gl, handle, kind) = (self.gl.clone(), self.gl.create_texture()?, kind(texture));
        gl.bind_texture(kind, Some(&handle));
        let mipmapped = matches!(texture, Texture::Sprite(_));
        let filter = if mipmapped { Gl::LINEAR_MIPMAP_LINEAR } else { Gl::LINEAR };
        for (name, value) in [
            (Gl::TEXTURE_MIN_FILTER, filter),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameteri(kind, name, value as i32);
        }
        self.textures.push((texture, handle.clone()));
        let (first_face, variants) = match texture {
            Texture::Sprite(variant) => (Gl::TEXTURE_2D, u32::from(variant)..u32::from(variant) + 1),
            Texture::Sky => (Gl::TEXTURE_CUBE_MAP_POSITIVE_X, 0..6),
            Texture::Camera => return Some(()),
        };
        // A cube map can be drawn to only when all six faces have their size.
        for face in (first_face..).take(variants.len()) {
            gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
                face,
                0,
                Gl::RGBA as i32,
                SIDE,
                SIDE,
                0,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                None,
            )
            .ok()?;
        }
        let framebuffer = gl.create_framebuffer();
        gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.as_ref());
        gl.viewport(0, 0, SIDE, SIDE);
        self.backdrop = None;
        for (variant, face) in variants.zip(first_face..) {
            gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, face, Some(&handle), 0);
            self.execute(
                &painting(texture, variant)?,
                Target { width: SIDE, height: SIDE, pixel_ratio: 1.0, owner: 0 },
            );
        }
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        gl.delete_framebuffer(framebuffer.as_ref());
        if mipmapped {
            gl.generate_mipmap(kind);
        }
        Some(())
    }

    /// Keeps what was just drawn at `target` as `Texture::Camera`.
    pub fn keep_as_camera(&mut self, target: Target) -> Option<()> {
        self.prepare_texture(Texture::Camera)?;
        self.gl.copy_tex_image_2d(Gl::TEXTURE_2D, 0, Gl::RGB, 0, 0, target.width, target.height, 0);
        Some(())
    }
}
