//! Takes the `measure` panel's samples. Frames are drawn back to back and each is waited for,
//! so what is timed is the work, not the screen's refresh rate.

use super::now;
use super::screen::Screen;
use crate::figure::{DEFAULT_SIZE, Figure};
use crate::scenes::Moment;

/// Browsers round their clock, some to a whole millisecond, so a sample lasts at least this many.
const SHORTEST_SAMPLE: f64 = 25.0;
/// No figure has this id.
const OWNER: u32 = 0;

pub fn take_sample(screen: &mut Screen, figure: &mut Figure) {
    let Some(definition) = figure.reader.measure.next() else { return };
    let mut moment =
        Moment { time: 7.0, size: DEFAULT_SIZE, orbit: Default::default(), theme: figure.frame.theme };
    screen.resize_exactly(DEFAULT_SIZE, 1.0);
    let mut draw = || {
        moment.time += 1.0 / 60.0;
        screen.draw(&definition.frame(&moment).ok()?.camera, DEFAULT_SIZE, OWNER)?;
        screen.renderer.as_ref().map(crate::gl::Renderer::finish)
    };
    // The first frame pays for shaders and buffers.
    let (mut drawn, started, mut frames) = (draw(), now(), 0.0);
    while drawn.is_some() && now() - started < SHORTEST_SAMPLE {
        drawn = draw();
        frames += 1.0;
    }
    if drawn.is_some() && frames > 0.0 {
        figure.record_sample((now() - started) / frames);
    }
    if let Some(renderer) = &mut screen.renderer {
        renderer.release(OWNER);
    }
}
