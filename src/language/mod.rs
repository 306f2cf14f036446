//! The figure language: text is compiled once into a `Program`, which each frame then runs.

mod compile;
mod expression;
pub mod params;
mod program;
mod run;
pub mod tokens;
pub mod typing;
mod words;

pub use compile::{compile, constants};
pub use program::{Program, Statement};
pub use run::{Call, Factor, Inputs, Motion, Run};
pub use words::Word;

pub const LONGEST_TEXT: usize = 16_384;
pub const DEEPEST_NESTING: usize = 64;
pub const MOST_OBJECTS: usize = 10_000;
/// Operations that one attribute may ask of one frame.
pub const MOST_WORK: usize = 500_000;
