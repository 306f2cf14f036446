//! The browser layer: the element's state, input, the DOM, and the page's one context and frame loop.
//!
//! No figure is borrowed across a call that can run the host page's code. Handlers change a figure and
//! wake the page; a frame draws, then patches the DOM, then fires events.

mod api;
mod host;
mod input;
mod page;
mod patch;
mod pointers;
mod runtime;
mod screen;
mod stopwatch;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, EventTarget, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn window() -> Window {
    WINDOW.with(Clone::clone)
}

fn document() -> Document {
    window().document().unwrap_throw()
}

fn create(tag: &str) -> Element {
    document().create_element(tag).unwrap_throw()
}

/// Starts the page. `guard` wraps each callback
/// so that the element class hears of a trap.
#[wasm_bindgen]
pub fn start(guard: &Function) {
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    page::start(guard);
}

/// The one place that adds and removes listeners. None is passive, since some prevent the default.
fn listen(target: &EventTarget, events: &str, listener: &Function, on: bool) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    for event in events.split(' ') {
        let _ = match on {
            true => target
                .add_event_listener_with_callback_and_add_event_listener_options(event, listener, &options),
            false => target.remove_event_listener_with_callback(event, listener),
        };
    }
}
