//! Times the three ways to draw on the reader's machine. This plans and judges; `web::stopwatch` times.

use crate::attribute::{Attribute, Texts};
use crate::math::numbers::whole;
use crate::scenes::Definition;
use crate::scenes::particles::Method;
use crate::text::fill;

pub const COUNTS: [usize; 5] = [250, 1000, 4000, 16_000, 64_000];
/// The ways take turns, so that a busy moment falls on them all alike.
const ROUNDS: usize = 7;
const METHODS: usize = Method::ALL.len();
const SAMPLES_PER_COUNT: usize = ROUNDS * METHODS;
/// After a count with frames this slow, in ms, the next would stall the page.
const SLOWEST_FRAME: f64 = 80.0;
/// Closer than this is noise even if the samples happen not to overlap.
const LEAST_DIFFERENCE: f64 = 0.05;

#[derive(Default)]
pub struct Measure {
    pub running: bool,
    /// In ms a frame: by count, then round, then method.
    samples: Vec<f64>,
}

/// The median of a method's samples, and their range without the two extremes.
#[derive(Clone, Copy)]
pub struct Timing {
    pub median: f64,
    pub low: f64,
    pub high: f64,
}

impl Timing {
    pub fn differs_from(&self, other: &Self) -> bool {
        let apart = self.high < other.low || other.high < self.low;
        apart && (self.median / other.median - 1.0).abs() > LEAST_DIFFERENCE
    }
}

impl Measure {
    pub fn toggle(&mut self) {
        self.running = !self.running;
        if self.running {
            self.samples.clear();
        }
    }

    pub fn progress(&self) -> f64 {
        self.samples.len() as f64 / (COUNTS.len() * SAMPLES_PER_COUNT) as f64
    }

    /// The scene to time next.
    pub fn next(&self) -> Option<Definition> {
        let count = COUNTS.get(self.samples.len() / SAMPLES_PER_COUNT).filter(|_| self.running)?;
        let method = Method::ALL[self.samples.len() % METHODS];
        let mut texts = Texts::default();
        texts[Attribute::Params as usize] =
            Some(fill("count = {0}; draw = {1}; shade = off; size = 0.1", &[&whole(*count), method.name()]));
        Definition::new(&texts).ok()
    }

    pub fn record(&mut self, milliseconds: f64) {
        self.samples.push(milliseconds);
        if self.samples.len().is_multiple_of(SAMPLES_PER_COUNT) {
            let results = self.results();
            let slow = results.iter().flatten().any(|timing| timing.median > SLOWEST_FRAME);
            self.running = !slow && results.len() < COUNTS.len();
        }
    }

    /// For each count finished so far, a timing for each `Method`.
    pub fn results(&self) -> Vec<[Timing; METHODS]> {
        let timing = |samples: &[f64], method: usize| {
            let mut sorted: Vec<f64> = Vec::new();
            for &sample in samples[method..].iter().step_by(METHODS) {
                sorted.insert(sorted.iter().filter(|&&other| other < sample).count(), sample);
            }
            Timing { median: sorted[ROUNDS / 2], low: sorted[1], high: sorted[ROUNDS - 2] }
        };
        self.samples
            .chunks_exact(SAMPLES_PER_COUNT)
            .map(|samples| std::array::from_fn(|method| timing(samples, method)))
            .collect()
    }
}
