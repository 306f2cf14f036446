//! The page's one WebGL canvas, and how its pictures get into the figures.
//!
//! Browsers allow few contexts, so figures share one and keep a copy of their picture. The last picture of
//! a frame needs no copy if it will be drawn again anyway: the live canvas itself moves in over it.

use super::{create, listen};
use crate::frame::Pass;
use crate::gl::{self, Renderer, Target};
use crate::math::DVec2;
use crate::math::numbers::exact;
use crate::text::fill;
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, WebGlRenderingContext};

const EVENTS: &str = "webglcontextlost webglcontextrestored";
/// In device pixels. Every GPU in use can make a texture this large.
const LONGEST_SIDE: f64 = 4096.0;

const DRAWS_BEFORE_SHRINKING: u32 = 45;

pub fn new_canvas() -> HtmlCanvasElement {
    create("canvas").unchecked_into()
}

/// How many device pixels a picture of this CSS `size` gets.
fn device_size(size: DVec2, pixel_ratio: f64) -> DVec2 {
    (size * pixel_ratio + 0.5).floor().max(DVec2::ONE)
}

pub struct Screen {
    canvas: HtmlCanvasElement,
    gl: WebGlRenderingContext,
    /// None while the context is lost.
    pub renderer: Option<Renderer>,
    /// The size asked of the drawing buffer, and the size that it got, which may be smaller.
    asked: DVec2,
    granted: DVec2,
    /// How many draws in a row have needed another size.
    misfit_draws: u32,
    pixel_ratio: f64,
    /// The element that holds the live canvas, and the size of the picture there.
    lent: Option<(Element, DVec2)>,
}

impl Screen {
    /// None without WebGL.
    pub fn new(listener: &Function) -> Option<Self> {
        let canvas = new_canvas();
        let gl = gl::context(&canvas)?;
        let renderer = Renderer::new(&gl);
        if renderer.is_none() && !gl.is_context_lost() {
            return None;
        }
        listen(&canvas, EVENTS, listener, true);
        Some(Self {
            canvas,
            gl,
            renderer,
            asked: DVec2::ZERO,
            granted: DVec2::ONE,
            misfit_draws: 0,
            pixel_ratio: 1.0,
            lent: None,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    pub fn restored(&mut self) {
        (self.renderer, self.asked) = (Renderer::new(&self.gl), DVec2::ZERO);
    }

    pub fn discard(mut self, listener: &Function) {
        listen(&self.canvas, EVENTS, listener, false);
        self.take_back();
    }

    /// Makes room for pictures up to this CSS `size`. Spare pixels cost a little time every frame, and a
    /// resize waits for the GPU, so the buffer grows at once but shrinks only when the need has settled.
    pub fn resize(&mut self, size: DVec2, pixel_ratio: f64) {
        self.pixel_ratio = pixel_ratio.min(LONGEST_SIDE / size.max_element());
        let asked = device_size(size, self.pixel_ratio);
        self.misfit_draws = if asked == self.asked { 0 } else { self.misfit_draws + 1 };
        let asked = if self.misfit_draws > DRAWS_BEFORE_SHRINKING { asked } else { asked.max(self.asked) };
        if asked != self.asked {
            self.canvas.set_width(asked.x as u32);
            self.canvas.set_height(asked.y as u32);
            self.granted =
                DVec2::new(self.gl.drawing_buffer_width().into(), self.gl.drawing_buffer_height().into());
            self.asked = asked;
            // Its style depends on the buffer's size.
            self.lent.iter_mut().for_each(|(_, picture)| *picture = DVec2::ZERO);
        }
    }

    pub fn resize_exactly(&mut self, size: DVec2, pixel_ratio: f64) {
        self.misfit_draws = DRAWS_BEFORE_SHRINKING;
        self.resize(size, pixel_ratio);
    }

    pub fn draw(&mut self, pass: &Pass, size: DVec2, owner: u32) -> Option<Target> {
        let pixels = device_size(size, self.pixel_ratio).min(self.granted);
        let target =
            Target { width: pixels.x as i32, height: pixels.y as i32, pixel_ratio: pixels.x / size.x, owner };
        self.renderer.as_mut()?.draw(pass, target).map(|()| target)
    }

    pub fn copy_to(&self, canvas: &HtmlCanvasElement, target: Target) -> Option<()> {
        if (canvas.width(), canvas.height()) != (target.width as u32, target.height as u32) {
            canvas.set_width(target.width as u32);
            canvas.set_height(target.height as u32);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context
            .draw_image_with_html_canvas_element(&self.canvas, 0.0, f64::from(target.height) - self.granted.y)
            .ok()
    }

    /// Chromium's first copy waits for all that the GPU has been given, so it is best made before any drawing.
    pub fn prepare_to_copy(&self) {
        self.copy_to(&new_canvas(), Target { width: 300, height: 150, pixel_ratio: 1.0, owner: 0 });
    }

    /// Shows the live canvas in `holder`, scaled so that `target` fills it.
    pub fn lend_to(&mut self, holder: &Element, target: Target) {
        let picture = DVec2::new(target.width.into(), target.height.into());
        if self.lent.as_ref().is_none_or(|(old, size)| old != holder || *size != picture) {
            let percent = self.granted / picture * 100.0;
            self.canvas
                .style()
                .set_css_text(&fill("width:{0}%;height:{1}%", &[&exact(percent.x), &exact(percent.y)]));
            let _ = holder.append_child(&self.canvas);
            self.lent = Some((holder.clone(), picture));
        }
    }

    pub fn take_back(&mut self) {
        if self.lent.take().is_some() {
            self.canvas.remove();
        }
    }
}
