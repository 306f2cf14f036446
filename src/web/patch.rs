//! Brings the DOM in line with new markup, writing only what differs.

use super::{create, document};
use crate::panels::markup::Node;
use std::borrow::Cow;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// A node as it was last written, with its place in the DOM.
pub struct Mounted {
    head: &'static str,
    values: Vec<(&'static str, Cow<'static, str>)>,
    children: Vec<Mounted>,
    dom: web_sys::Node,
}

/// With `resync`, fields that the reader has changed are put back if the figure refused the change.
pub fn patch(parent: &web_sys::Node, mounted: &mut Vec<Mounted>, nodes: Vec<Node>, resync: bool) {
    while mounted.len() > nodes.len() {
        let _ = mounted.pop().map(|gone| parent.remove_child(&gone.dom));
    }
    for (index, node) in nodes.into_iter().enumerate() {
        if let Some(old) = mounted.get_mut(index).filter(|old| old.head == node.head) {
            old.update(node, resync);
            continue;
        }
        let dom: web_sys::Node = match node.tag() {
            "" => document().create_text_node("").into(),
            tag => create(tag).into(),
        };
        let mut new = Mounted { head: node.head, values: Vec::new(), children: Vec::new(), dom };
        new.update(node, false);
        if let Some(old) = mounted.get_mut(index) {
            let _ = parent.replace_child(&new.dom, &old.dom);
            *old = new;
        } else {
            let _ = parent.append_child(&new.dom);
            mounted.push(new);
        }
    }
}

impl Mounted {
    fn update(&mut self, node: Node, resync: bool) {
        let is_field = matches!(node.tag(), "input" | "textarea");
        // web-sys calls by name, so this type serves for every element.
        let element: &HtmlInputElement = self.dom.unchecked_ref();
        for (index, (name, value)) in node.values.iter().enumerate() {
            let old = self.values.get(index).map(|(_, old)| &**old);
            let changed = old.unwrap_or("") != value;
            match *name {
                "checked" if changed || resync => element.set_checked(!value.is_empty()),
                // A radio button's value is its name, and belongs in the attribute.
                "value" if is_field && node.values.iter().all(|(name, _)| *name != "checked") => {
                    // Writing what a field holds already would move its caret.
                    if (changed || resync) && element.value() != *value {
                        element.set_value(value);
                    }
                }
                _ if !changed => {}
                "" => self.dom.set_node_value(Some(value)),
                // A strict content security policy allows the property, but not the attribute.
                "style" => element.style().set_css_text(value),
                _ if value.is_empty() => drop(element.remove_attribute(name)),
                _ => drop(element.set_attribute(name, value)),
            }
        }
        self.values = node.values;
        patch(&self.dom, &mut self.children, node.children, resync);
    }
}
