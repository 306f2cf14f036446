//! All the figures on a page, and their one frame loop. It asks for a frame only while one that
//! is in view has changed or is running.

use super::host::Host;
use super::screen::Screen;
use super::{input, listen, now, stopwatch, window};
use crate::figure::{Panel, Surroundings};
use crate::math::{DVec2, lerp};
use js_sys::{Array, Function};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, IntersectionObserver, IntersectionObserverEntry, ResizeObserver, ResizeObserverEntry};

/// A longer gap between frames, in seconds, is a hidden tab or a stall, and the clocks skip it.
const LONGEST_STEP: f64 = 0.25;
/// How long to wait for a lost context to be restored before making a new one, in ms.
const PATIENCE: i32 = 1500;

#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    No,
    /// A figure that is new to the screen may take a few frames to warm up.
    InAFrame,
    Now,
}

pub struct Page {
    hosts: RefCell<Vec<Rc<Host>>>,
    /// Made when the first figure comes into view.
    screen: RefCell<Option<Screen>>,
    /// The figure that has the live canvas, and so must be drawn again whenever any is.
    holder: Cell<Option<u32>>,
    last_id: Cell<u32>,
    patience_timer: Cell<i32>,
    settling: Cell<bool>,
    frame_requested: Cell<bool>,
    /// When the last frame began, if the clocks were running then.
    last_frame: Cell<Option<f64>>,
    views: IntersectionObserver,
    sizes: ResizeObserver,
    on_input: Function,
    on_page_event: Function,
    on_settle: Function,
    on_frame: Function,
    on_patience_lost: Function,
}

thread_local! {
    static PAGE: OnceCell<&'static Page> = const { OnceCell::new() };
}

pub fn page() -> &'static Page {
    PAGE.with(|page| *page.get().unwrap_throw())
}

/// Callbacks are made once and live as long as the page, so mounting a figure makes no closure.
pub fn start(guard: &Function) {
    let callback = |handle: fn(&Page, JsValue)| -> Function {
        let closure = Closure::<dyn Fn(JsValue)>::new(move |argument| handle(page(), argument));
        guard.call1(&JsValue::NULL, &closure.into_js_value()).unwrap_throw().unchecked_into()
    };
    let page = Box::leak(Box::new(Page {
        hosts: RefCell::default(),
        screen: RefCell::default(),
        holder: Cell::default(),
        last_id: Cell::default(),
        patience_timer: Cell::default(),
        settling: Cell::default(),
        frame_requested: Cell::default(),
        last_frame: Cell::default(),
        views: IntersectionObserver::new(&callback(Page::on_views)).unwrap_throw(),
        sizes: ResizeObserver::new(&callback(Page::on_sizes)).unwrap_throw(),
        on_input: callback(|page, event| page.on_input(event.unchecked_into())),
        on_page_event: callback(|page, event| page.on_page_event(event.unchecked_into())),
        on_settle: callback(|page, _| page.settle()),
        on_frame: callback(|page, time| page.frame(time.as_f64().unwrap_or(0.0))),
        on_patience_lost: callback(|page, _| page.replace_lost_context()),
    }));
    listen(&window(), "resize beforeprint visibilitychange", &page.on_page_event, true);
    PAGE.with(|cell| cell.set(page).ok());
}

impl Page {
    pub fn new_id(&self) -> u32 {
        self.last_id.update(|id| id + 1);
        self.last_id.get()
    }

    /// A copy, because the host page may add and remove figures while it is being walked.
    fn hosts(&self) -> Vec<Rc<Host>> {
        self.hosts.borrow().clone()
    }

    fn visible_hosts(&self) -> Vec<Rc<Host>> {
        let mut hosts = self.hosts();
        hosts.retain(|host| host.visible.get());
        hosts
    }

    pub fn add(&self, host: &Rc<Host>) {
        self.hosts.borrow_mut().push(host.clone());
        listen(&host.body, input::EVENTS, &self.on_input, true);
        self.views.observe(&host.element);
        self.sizes.observe(&host.element);
        self.wake();
    }

    pub fn remove(&self, host: &Rc<Host>) {
        self.hosts.borrow_mut().retain(|other| other.id != host.id);
        listen(&host.body, input::EVENTS, &self.on_input, false);
        self.views.unobserve(&host.element);
        self.sizes.unobserve(&host.element);
        if let Some(renderer) = self.screen.borrow_mut().as_mut().and_then(|screen| screen.renderer.as_mut())
        {
            renderer.release(host.id);
        }
    }

    /// Something has changed. The work waits until the script that changed it has finished.
    pub fn wake(&self) {
        if !self.settling.replace(true) {
            window().queue_microtask(&self.on_settle);
        }
    }

    /// Figures out of view get their text at once, and need no frame.
    fn settle(&self) {
        self.settling.set(false);
        let mut hidden = self.hosts();
        hidden.retain(|host| !host.visible.get() && (host.needs_patch() || host.unmeasured.get()));
        self.bring_up_to_date(&hidden, Drawing::No);
    }

    fn request_frame(&self) {
        let lost = self.screen.borrow().as_ref().is_some_and(|screen| screen.renderer.is_none());
        let wants_frame = |host: &Rc<Host>| {
            let figure = host.figure.borrow();
            let drawable = figure.surroundings().has_webgl && !lost;
            let to_draw =
                drawable && (figure.is_running() || figure.reader.measure.running || host.needs_drawing());
            host.visible.get() && (to_draw || host.needs_patch() || host.unmeasured.get())
        };
        if !self.hosts.borrow().iter().any(wants_frame) {
            self.last_frame.set(None);
        } else if !self.frame_requested.replace(true) {
            let _ = window().request_animation_frame(&self.on_frame);
        }
    }

    fn frame(&self, time: f64) {
        self.frame_requested.set(false);
        let seconds = self.last_frame.replace(Some(time)).map_or(0.0, |last| (time - last) / 1000.0);
        let hosts = self.visible_hosts();
        // Nothing else may draw while the reader's machine is being timed.
        let measuring = hosts.iter().find(|host| host.figure.borrow().reader.measure.running);
        if let Some(host) = measuring {
            self.with_screen(&mut |screen| stopwatch::take_sample(screen, &mut host.figure.borrow_mut()));
        } else {
            hosts.iter().for_each(|host| host.figure.borrow_mut().advance(seconds.min(LONGEST_STEP)));
        }
        self.bring_up_to_date(&hosts, Drawing::InAFrame);
    }

    /// Each phase is done for all figures before the next, so that the browser lays the page out once.
    pub fn bring_up_to_date(&self, hosts: &[Rc<Host>], drawing: Drawing) {
        let started = hosts.iter().any(|host| host.figure.borrow().shows(Panel::Stats)).then(now);
        hosts.iter().for_each(|host| host.lay_out());
        hosts.iter().for_each(|host| host.measure());
        let mut drawn: Vec<Rc<Host>> =
            hosts.iter().filter(|host| drawing != Drawing::No && host.needs_drawing()).cloned().collect();
        if !drawn.is_empty() {
            self.draw(&mut drawn, drawing);
        }
        if let Some(started) = started {
            // The first frames pay for shaders and buffers, so a faster time replaces a slower one quickly.
            let share = (now() - started) / drawn.len() as f64;
            for host in &drawn {
                host.frame_time.update(|time| {
                    if time > 4.0 * share || time == 0.0 { share } else { lerp(time, share, 0.1) }
                });
            }
        }
        for host in hosts.iter().chain(&drawn) {
            host.lay_out();
            if host.needs_patch() {
                host.patch();
            }
        }
        hosts.iter().for_each(|host| host.fire_events());
        self.request_frame();
    }

    /// Lends the screen, making it first if need be. Figures are told if there can be none.
    pub fn with_screen(&self, work: &mut dyn FnMut(&mut Screen)) {
        let mut screen = self.screen.borrow_mut();
        if screen.is_none() {
            *screen = Screen::new(&self.on_page_event);
            for host in self.hosts() {
                let mut figure = host.figure.borrow_mut();
                let surroundings = Surroundings { has_webgl: screen.is_some(), ..figure.surroundings() };
                figure.surround(surroundings);
            }
            if let Some(renderer) = screen.as_mut().and_then(|screen| screen.renderer.as_mut()) {
                renderer.prepare(&self.hosts().iter().flat_map(|host| host.passes()).collect::<Vec<_>>());
            }
            // A lone figure may never need a copy.
            screen.iter().filter(|_| self.hosts.borrow().len() > 1).for_each(Screen::prepare_to_copy);
            self.wake();
        }
        screen.iter_mut().for_each(work);
    }

    /// Draws `hosts`, to which it adds the holder of the live canvas.
    pub fn draw(&self, hosts: &mut Vec<Rc<Host>>, drawing: Drawing) {
        let holder = self.hosts().into_iter().find(|host| Some(host.id) == self.holder.get());
        holder.iter().for_each(|holder| holder.figure.borrow_mut().update());
        hosts.extend(holder.filter(|holder| hosts.iter().all(|host| host.id != holder.id)));
        // The widest running picture would cost most to copy, so it goes last and keeps the live canvas.
        let running = (0..hosts.len())
            .filter(|&index| hosts[index].visible.get() && hosts[index].figure.borrow().is_running());
        let running = running.max_by_key(|&index| hosts[index].largest_picture().x as u32);
        if let Some((running, last)) = running.zip(hosts.len().checked_sub(1)) {
            hosts.swap(running, last);
        }
        let holder = running.and(hosts.last()).map(|host| host.id);
        let size = hosts.iter().fold(DVec2::ZERO, |size, host| size.max(host.largest_picture()));
        if size == DVec2::ZERO {
            return hosts.iter().for_each(|host| host.drawn.set(host.figure.borrow().revision));
        }
        let may_wait = drawing == Drawing::InAFrame;
        self.with_screen(&mut |screen| {
            // A context can be lost before its event arrives, and would then wipe the copies.
            if screen.is_lost() {
                return;
            }
            screen.resize(size, window().device_pixel_ratio());
            let last_holder = self.holder.replace(holder);
            if last_holder != holder {
                screen.take_back();
            }
            for host in hosts.iter() {
                host.draw(screen, holder == Some(host.id), may_wait && last_holder != Some(host.id));
            }
        });
    }

    fn on_views(&self, entries: JsValue) {
        for entry in
            entries.unchecked_into::<Array>().iter().map(IntersectionObserverEntry::unchecked_from_js)
        {
            for host in self.hosts().into_iter().filter(|host| host.element == entry.target()) {
                host.visible.set(entry.is_intersecting());
                host.unmeasured.set(entry.is_intersecting());
                // It leaves with a copy of its picture, so that it still prints.
                if self.holder.get() == Some(host.id) && !host.visible.get() {
                    self.draw(&mut vec![host], Drawing::Now);
                }
            }
        }
        // The page's first picture does not wait for the next frame.
        if self.screen.borrow().is_none() {
            self.bring_up_to_date(&self.visible_hosts(), Drawing::Now);
        }
        self.request_frame();
    }

    /// Changing the DOM in here would raise the browser's "loop" error in the host, so it waits for a frame.
    fn on_sizes(&self, entries: JsValue) {
        for entry in entries.unchecked_into::<Array>().iter().map(ResizeObserverEntry::unchecked_from_js) {
            let target = entry.target();
            self.hosts
                .borrow()
                .iter()
                .filter(|host| host.element == target)
                .for_each(|host| host.unmeasured.set(true));
        }
        self.request_frame();
    }

    fn on_input(&self, event: Event) {
        let body = event.current_target();
        if let Some(host) = self.hosts().into_iter().find(|host| body.as_ref() == Some(&host.body)) {
            input::handle(&host, &event);
            host.fire_events();
            self.wake();
        }
    }

    fn on_page_event(&self, event: Event) {
        let name = event.type_();
        match name.as_str() {
            "visibilitychange" => return self.last_frame.set(None),
            "beforeprint" => return self.prepare_to_print(),
            "webglcontextlost" => {
                event.prevent_default();
                self.with_screen(&mut |screen| {
                    screen.renderer = None;
                    screen.take_back();
                });
                let timer = window()
                    .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_patience_lost, PATIENCE);
                self.patience_timer.set(timer.unwrap_or(0));
            }
            "webglcontextrestored" => {
                // Left running, it would cut short the wait after a second loss.
                window().clear_timeout_with_handle(self.patience_timer.get());
                self.with_screen(&mut Screen::restored);
            }
            _ => {} // A resize, which may be a new pixel ratio.
        }
        self.redraw_all();
    }

    fn redraw_all(&self) {
        self.hosts.borrow().iter().for_each(|host| host.drawn.set(0));
        self.request_frame();
    }

    /// Figures that were never scrolled to have no picture yet, and the live canvas does not print.
    fn prepare_to_print(&self) {
        let hosts = self.hosts();
        let visible: Vec<bool> = hosts.iter().map(|host| host.visible.replace(false)).collect();
        hosts.iter().for_each(|host| host.unmeasured.set(true));
        hosts.iter().filter(|host| self.holder.get() == Some(host.id)).for_each(|host| host.drawn.set(0));
        self.bring_up_to_date(&hosts, Drawing::Now);
        hosts.iter().zip(visible).for_each(|(host, visible)| host.visible.set(visible));
        self.request_frame();
    }

    fn replace_lost_context(&self) {
        let lost = self.screen.borrow_mut().take_if(|screen| screen.is_lost());
        if let Some(screen) = lost {
            screen.discard(&self.on_page_event);
            self.redraw_all();
        }
    }
}
