//! Drags, pinches and clicks by mouse, touch or pen: in a picture, and on the factors of `steps`.

use super::host::Host;
use super::input::{control, picture};
use crate::figure::Verb;
use crate::math::{DVec2, dvec2};
use crate::scenes::Gesture;
use web_sys::{Element, PointerEvent};

/// A pointer that has gone fewer pixels than this has clicked, not dragged.
const CLICK_SLOP: f64 = 4.0;

#[derive(Default)]
pub struct Pointers {
    /// Those that are down, and where each was last.
    down: Vec<(i32, DVec2)>,
    dragging: bool,
}

pub fn handle(host: &Host, name: &str, event: &PointerEvent, element: &Element) -> Option<()> {
    let (id, at) = (event.pointer_id(), dvec2(event.client_x().into(), event.client_y().into()));
    let factor = control(element).filter(|(_, verb, _)| *verb == Verb::Factor);
    let in_picture = picture(element);
    let mut pointers = host.pointers.borrow_mut();
    let known = pointers.down.iter().position(|(other, _)| *other == id);
    if name == "pointerdown" && event.button() == 0 {
        let grip: &Element = in_picture
            .as_ref()
            .map(|(frame, _)| frame)
            .or(factor.as_ref().map(|(chip, ..)| chip.as_ref()))?;
        // Capture keeps the drag going outside the figure.
        let _ = grip.set_pointer_capture(id);
        if event.is_primary() {
            pointers.down.clear();
        }
        pointers.dragging = !pointers.down.is_empty();
        pointers.down.push((id, at));
        return Some(());
    }
    let (known, moving) = (known?, name == "pointermove" && event.buttons() != 0);
    let from = pointers.down[known].1;
    // A finger that sets off up or down is scrolling, and the browser is about to take it.
    let scrolls = in_picture.is_some()
        && event.pointer_type() == "touch"
        && (at.y - from.y).abs() > (at.x - from.x).abs();
    pointers.dragging |= moving && !scrolls && from.distance(at) >= CLICK_SLOP;
    if !moving {
        pointers.down.remove(known);
    }
    if let Some((chip, verb, place)) = factor {
        let offset = if moving { at - from } else { DVec2::ZERO };
        let shift = [offset.x, offset.y].map(crate::math::numbers::exact);
        chip.style().set_css_text(&crate::text::fill("translate:{0}px {1}px", &[&shift[0], &shift[1]]));
        (name == "pointerup" && pointers.dragging).then_some(())?;
        let (_, _, new_place) = control(&host.root.element_from_point(at.x as f32, at.y as f32)?)
            .filter(|(_, over, _)| *over == verb)?;
        host.figure.borrow_mut().act(verb, &place, &new_place);
        return Some(());
    }
    let (frame, picture) = in_picture?;
    if moving && pointers.dragging {
        pointers.down[known].1 = at;
        let gesture = match pointers.down.iter().find(|(other, _)| *other != id) {
            Some((_, other)) => {
                Gesture { zoom: other.distance(at).max(1.0) / other.distance(from).max(1.0), ..Gesture::NONE }
            }
            None => Gesture { drag: at - from, ..Gesture::NONE },
        };
        host.figure.borrow_mut().steer(picture, gesture);
    } else if name == "pointerup" && !pointers.dragging {
        let bounds = frame.get_bounding_client_rect();
        host.figure.borrow_mut().click(
            picture,
            dvec2(bounds.width(), bounds.height()),
            at - dvec2(bounds.left(), bounds.top()),
        );
    }
    Some(())
}
