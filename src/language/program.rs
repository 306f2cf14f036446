//! A compiled attribute: straight-line steps over an array of numbers, the registers.
//! A name is just its register, so names that double each other cost one step each.

use super::Word;
use crate::attribute::Attribute;
use crate::pasted::Pasted;
use crate::shape::Shape;
use crate::text::Span;

/// An index into the registers. A matrix fills sixteen from there.
pub type Register = usize;

/// The names of the first registers. Params follow `SEED`, in order.
pub const INPUT_NAMES: [&str; 5] = ["t", "i", "aspect", "width", "height"];
pub const INDEX: Register = 1;
pub const SEED: Register = 5;
pub const FIRST_PARAM: Register = 6;

/// Bits that say what a register's value changes with.
pub const WITH_TIME: u8 = 1;
pub const WITH_COPY: u8 = 2;
pub const WITH_CONTROLS: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    /// `+`, `-`, `*` or `/` on two numbers.
    Arithmetic(char),
    Multiply,
    /// The first argument picks one of the matrices after it: a radio group.
    Choose,
    /// The first argument picks a copy of this repeated statement.
    CopyOf(usize),
    Call(Word),
}

pub struct Step {
    pub operation: Operation,
    pub arguments: Vec<Register>,
    pub result: Register,
    pub varies: u8,
    pub span: Span,
    /// Where each of a call's arguments is written.
    pub argument_spans: Vec<Span>,
    /// What its first argument changes with.
    pub first_varies: u8,
}

#[derive(Default)]
pub struct Statement {
    pub name: String,
    /// The n of `name[n]`.
    pub copies: Option<Register>,
    pub steps: std::ops::Range<usize>,
    /// The steps to run again for each copy.
    pub repeated: Vec<usize>,
    /// None for a statement that names a number or vector.
    pub matrix: Option<Register>,
    pub shape: Option<Shape>,
    pub factors: Vec<(Register, Span)>,
    pub span: Span,
}

pub struct Program {
    pub attribute: Attribute,
    pub source: String,
    /// Literals are in place; the rest is written by each run.
    pub registers: Vec<f64>,
    pub steps: Vec<Step>,
    pub statements: Vec<Statement>,
    /// Whether it reads the clock.
    pub animated: bool,
    /// The params that it reads, by index.
    pub params_read: Vec<usize>,
    /// Set if the whole source is a printed matrix.
    pub pasted: Option<Pasted>,
}
