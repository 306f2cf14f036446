//! One element on the page: its figure, its DOM, and what the page around it decides.

use super::patch::{Mounted, patch};
use super::pointers::Pointers;
use super::screen::Screen;
use super::window;
use crate::figure::{DEFAULT_SIZE, Event, Figure, Panel, Picture, Surroundings};
use crate::frame::{Pass, Theme};
use crate::math::numbers::parse;
use crate::math::{DVec2, DVec3, dvec2};
use crate::panels;
use crate::text::{Lang, fill};
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleDeclaration, CustomEvent, CustomEventInit, Element, HtmlCanvasElement, ShadowRoot};

/// Where a picture is shown.
pub struct Surface {
    picture: Picture,
    /// Holds the canvas with the copy, and at times the live canvas over it.
    glass: Element,
    size: DVec2,
}

pub struct Host {
    pub id: u32,
    pub element: Element,
    pub root: ShadowRoot,
    /// Holds the markup and hears its events. Chromium sends no wheel events for a listener on the root itself.
    pub body: Element,
    pub figure: RefCell<Figure>,
    pub pointers: RefCell<Pointers>,
    pub visible: Cell<bool>,
    /// The size, theme or language may have changed.
    pub unmeasured: Cell<bool>,
    /// The reader has touched a field, which may now differ from the figure.
    pub resync: Cell<bool>,
    /// The figure's revision when it was last drawn, and last written to the DOM. 0 is never.
    pub drawn: Cell<u32>,
    patched: Cell<u32>,
    /// Script time to compute and draw a frame, in ms, smoothed.
    pub frame_time: Cell<f64>,
    /// The panels that the DOM has.
    laid_out: RefCell<Option<Vec<Panel>>>,
    mounted: RefCell<Vec<Mounted>>,
    surfaces: RefCell<Vec<Surface>>,
    /// The pictures last drawn, without their draws.
    labels: RefCell<Vec<(Picture, Pass)>>,
}

impl Host {
    pub fn new(id: u32, element: Element, root: ShadowRoot, figure: Figure) -> Self {
        let body = super::create("div");
        root.replace_children_with_node_1(&body);
        Self {
            id,
            element,
            root,
            body,
            figure: RefCell::new(figure),
            pointers: RefCell::default(),
            visible: Cell::new(false),

            unmeasured: Cell::new(true),
            resync: Cell::new(false),
            drawn: Cell::new(0),
            patched: Cell::new(0),
            frame_time: Cell::new(0.0),
            laid_out: RefCell::default(),
            mounted: RefCell::default(),
            surfaces: RefCell::default(),
            labels: RefCell::default(),
        }
    }

    pub fn needs_patch(&self) -> bool {
        self.patched.get() != self.figure.borrow().markup_revision
    }

    pub fn needs_drawing(&self) -> bool {
        self.drawn.get() != self.figure.borrow().revision
    }

    /// Whether it is in the viewport now. The observer's answer comes a frame late.
    pub fn is_in_viewport(&self) -> bool {
        let (bounds, window) = (self.element.get_bounding_client_rect(), window());
        let [width, height] = [window.inner_width(), window.inner_height()]
            .map(|side| side.ok().and_then(|s| s.as_f64()).unwrap_or(0.0));
        bounds.width() > 0.0
            && bounds.bottom() > 0.0
            && bounds.top() < height
            && bounds.right() > 0.0
            && bounds.left() < width
    }

    /// Gives the DOM its panels, so that the pictures can be measured.
    pub fn lay_out(&self) {
        let mut figure = self.figure.borrow_mut();
        figure.update();
        let panels = if figure.surroundings().has_webgl { &figure.settings.show[..] } else { &[] };
        if self.laid_out.borrow().as_deref() != Some(panels) {
            let panels = panels.to_vec();
            drop(figure);
            if self.patch() {
                self.laid_out.replace(Some(panels));
                self.unmeasured.set(true);
            }
        }
    }

    fn find(&self, selector: &str) -> Option<(Element, CssStyleDeclaration)> {
        let element = self.root.query_selector(selector).ok()??;
        window().get_computed_style(&element).ok()?.map(|style| (element, style))
    }

    /// Reads sizes, colours and language from the page, if they may have changed.
    pub fn measure(&self) {
        if !self.unmeasured.replace(false) {
            return;
        }
        let mut surfaces = Vec::new();
        for &picture in Picture::ALL {
            let Some((glass, style)) = self.find(&fill("[data-picture={0}]>.glass", &[picture.name()]))
            else {
                continue;
            };
            // The computed size is fractional, and unaffected by a host's CSS transforms.
            let side = |name| {
                Some(property(&style, name))
                    .filter(|side| side.ends_with('x'))
                    .map_or(0.0, |side| parse(&side))
            };
            let mut size = dvec2(side("width"), side("height"));
            // Layout rounds to 1/64 px, which would put a 3:2 picture's matrices off in the third decimal.
            if (size.y * 1.5 - size.x).abs() < 0.05 {
                size.y = size.x / 1.5;
            }
            surfaces.extend((size.min_element() >= 1.0).then_some(Surface { picture, glass, size }));
        }
        let sizes = |surfaces: &[Surface]| surfaces.iter().map(|surface| surface.size).collect::<Vec<_>>();
        if sizes(&surfaces) != sizes(&self.surfaces.borrow()) {
            self.drawn.set(0);
        }
        let mut figure = self.figure.borrow_mut();
        let camera = surfaces.iter().find(|surface| !surface.picture.is_from_outside());
        // `:lang()` may match nothing on an element that is off the page.
        let chinese = self.element.matches(":lang(zh),[lang|=zh]").unwrap_or(false);
        let reduced = window().match_media("(prefers-reduced-motion)").ok().flatten();
        let before = figure.surroundings();
        figure.surround(Surroundings {
            size: camera.map_or(DEFAULT_SIZE, |camera| camera.size),
            theme: self.find(".probe").and_then(|(_, style)| theme(&style)).unwrap_or(before.theme),
            lang: if chinese { Lang::Chinese } else { Lang::English },
            reduced_motion: reduced.is_some_and(|query| query.matches()),
            ..before
        });
        figure.update();
        self.surfaces.replace(surfaces);
    }

    /// Brings the figure up to date for a script that asks now.
    pub fn refresh(&self) {
        self.unmeasured.set(true);
        self.lay_out();
        self.measure();
    }

    /// Whether a picture has the camera's on its near plane.
    fn carries_camera(&self) -> bool {
        self.surfaces.borrow().iter().any(|surface| surface.picture.is_from_outside())
    }

    pub fn largest_picture(&self) -> DVec2 {
        let surfaces = self.surfaces.borrow();
        let carries_camera = self.carries_camera();
        let camera = if carries_camera { self.figure.borrow().frame.size } else { DVec2::ZERO };
        surfaces.iter().fold(camera, |largest, surface| largest.max(surface.size))
    }

    pub fn passes(&self) -> Vec<Pass> {
        let figure = self.figure.borrow();
        self.surfaces.borrow().iter().map(|surface| figure.picture(surface.picture, surface.size)).collect()
    }

    /// With `keep_canvas`, its last picture is shown by the live canvas and not copied.
    /// A `patient` draw may only warm up, and leave the pictures to a later frame.
    pub fn draw(&self, screen: &mut Screen, keep_canvas: bool, patient: bool) -> Option<()> {
        let (figure, surfaces, mut labels) =
            (self.figure.borrow(), self.surfaces.borrow(), self.labels.borrow_mut());
        let passes = self.passes();
        let renderer = screen.renderer.as_mut()?;
        if patient && passes.iter().any(|pass| renderer.warm_up(pass, self.id)) {
            return None;
        }
        let carries_camera = self.carries_camera();
        if carries_camera && surfaces[0].picture != Picture::Camera {
            let target = screen.draw(&figure.shown().camera, figure.frame.size, self.id)?;
            screen.renderer.as_mut()?.keep_as_camera(target)?;
        }
        labels.clear();
        for (index, (surface, mut pass)) in surfaces.iter().zip(passes).enumerate() {
            let target = screen.draw(&pass, surface.size, self.id)?;
            if carries_camera && surface.picture == Picture::Camera {
                screen.renderer.as_mut()?.keep_as_camera(target)?;
            }
            if keep_canvas && index + 1 == surfaces.len() {
                screen.lend_to(&surface.glass, target);
            } else {
                screen.copy_to(surface.glass.first_child()?.unchecked_ref::<HtmlCanvasElement>(), target);
            }
            pass.draws.clear();
            labels.push((surface.picture, pass));
        }
        self.drawn.set(figure.revision);
        if labels.iter().any(|(_, pass)| !pass.labels.is_empty()) {
            self.patched.set(0);
        }
        Some(())
    }

    /// False if it is being patched already: removing a focused field runs the host's `focusout` handlers.
    pub fn patch(&self) -> bool {
        let Ok(mut mounted) = self.mounted.try_borrow_mut() else { return false };
        let nodes = panels::render(&self.figure.borrow(), &self.labels.borrow(), self.frame_time.get());
        self.patched.set(self.figure.borrow().markup_revision);
        patch(&self.body, &mut mounted, nodes, self.resync.replace(false));
        true
    }

    pub fn fire_events(&self) {
        let events = std::mem::take(&mut self.figure.borrow_mut().events);
        for event in events {
            let error = self.figure.borrow().error().filter(|_| event == Event::Error);
            // An error that was mended before anyone could see it is no news.
            if event != Event::Error || error.is_some() {
                let options = CustomEventInit::new();
                options.set_bubbles(true);
                options.set_composed(true);
                options.set_detail(
                    &error
                        .map_or(JsValue::NULL, |message| super::api::object(&[("message", message.into())])),
                );
                let _ = CustomEvent::new_with_event_init_dict(event.name(), &options)
                    .map(|event| self.element.dispatch_event(&event));
            }
        }
    }
}

fn property(style: &CssStyleDeclaration, name: &str) -> String {
    style.get_property_value(name).unwrap_or_default()
}

/// The style sheet gives the probe the theme's colours, each computed as `color(srgb r g b)`.
fn theme(style: &CssStyleDeclaration) -> Option<Theme> {
    let colour = |name| {
        let text = property(style, name);
        let mut channels = text.split(' ').skip(1).map(parse);
        Some(DVec3::new(channels.next()?, channels.next()?, channels.next()?))
    };
    // Forced colours override the usual colour properties, but not these.
    Some(Theme {
        paper: colour("flood-color")?,
        ink: colour("stop-color")?,
        model: colour("lighting-color")?,
        view: colour("fill")?,
        projection: colour("stroke")?,
    })
}
