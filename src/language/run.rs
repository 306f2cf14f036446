//! Runs a `Program`, and answers questions about the result.

use super::params::Params;
use super::program::*;
use super::{MOST_OBJECTS, MOST_WORK, Word};
use crate::math::numbers::whole;
use crate::math::orbit::Aim;
use crate::math::transform::{fade_in, part_way, rotation, times};
use crate::math::{DMat4, DVec2, DVec3, wrap};
use crate::shape::Shape;
use crate::text::{Checked, Mistake, Span, Text};
use std::rc::Rc;

pub struct Inputs<'a> {
    pub params: &'a Params,
    pub time: f64,
    /// The camera picture, in CSS pixels.
    pub size: DVec2,
}

#[derive(Clone)]
pub struct Run {
    pub program: Rc<Program>,
    registers: Vec<f64>,
    /// For each statement, the matrix of each copy.
    pub results: Vec<Vec<DMat4>>,
}

/// One factor of a product.
pub struct Factor {
    pub span: Span,
    pub matrix: DMat4,
    pub word: Option<Word>,
    pub motion: Motion,
}

/// How a factor gets from the identity to its matrix.
pub enum Motion {
    /// The whole angle as written, even past half a turn.
    Turn(DVec3, f64),
    Straight,
    Any,
}

impl Factor {
    pub fn part_way(&self, amount: f64) -> DMat4 {
        match self.motion {
            Motion::Turn(axis, angle) => rotation(axis, angle * amount),
            Motion::Straight => fade_in(&self.matrix, amount),
            Motion::Any => part_way(&self.matrix, amount),
        }
    }
}

/// A step that bears on the picture, with the values that it had.
pub struct Call {
    /// None for arithmetic.
    pub word: Option<Word>,
    pub arguments: [f64; 16],
    pub finite: bool,
    pub span: Span,
    pub argument_spans: Vec<Span>,
    /// Whether neither the clock nor `i` changes its first argument.
    pub steady_argument: bool,
}

fn matrix_at(registers: &[f64], register: Register) -> DMat4 {
    DMat4::from_cols_slice(&registers[register..])
}

fn gather(step: &Step, registers: &[f64]) -> [f64; 16] {
    let mut arguments = [0.0; 16];
    for (argument, &register) in arguments.iter_mut().zip(&step.arguments) {
        *argument = registers[register];
    }
    arguments
}

fn chosen(step: &Step, registers: &[f64]) -> Register {
    step.arguments[1 + registers[step.arguments[0]] as usize]
}

pub(super) fn execute(step: &Step, registers: &mut [f64], results: &[Vec<DMat4>]) {
    let (first, last) = (step.arguments[0], step.arguments[step.arguments.len() - 1]);
    let (a, b) = (registers[first], registers[last]);
    let matrix = match step.operation {
        Operation::Arithmetic(sign) => {
            registers[step.result] = match sign {
                '+' => a + b,
                '-' => a - b,
                '*' => a * b,
                _ => a / b,
            };
            return;
        }
        Operation::Call(word) if !word.gives_matrix() => {
            registers[step.result] = word.number(a, b);
            return;
        }
        Operation::Call(word) => word.matrix(&gather(step, registers)),
        Operation::Multiply => times(&matrix_at(registers, first), &matrix_at(registers, last)),
        Operation::Choose => matrix_at(registers, chosen(step, registers)),
        Operation::CopyOf(statement) => {
            let copies = &results[statement];
            copies.get(wrap(a, copies.len() as f64) as usize).copied().unwrap_or(DMat4::IDENTITY)
        }
    };
    matrix.write_cols_to_slice(&mut registers[step.result..]);
}

fn run_copy(
    program: &Program,
    statement: &Statement,
    copy: usize,
    registers: &mut [f64],
    results: &[Vec<DMat4>],
) {
    registers[INDEX] = copy as f64;
    statement.repeated.iter().for_each(|&step| execute(&program.steps[step], registers, results));
}

impl Run {
    /// Each statement's cost is checked before it is paid.
    pub fn new(program: &Rc<Program>, inputs: &Inputs) -> Checked<Self> {
        let (mut registers, size) = (program.registers.clone(), inputs.size);
        let seed = inputs.params.value("seed");
        registers[..FIRST_PARAM].copy_from_slice(&[inputs.time, 0.0, size.x / size.y, size.x, size.y, seed]);
        for (register, param) in registers[FIRST_PARAM..].iter_mut().zip(&inputs.params.list) {
            *register = param.operand();
        }
        let (mut results, mut work, mut objects) = (Vec::new(), 0, 0);
        for statement in &program.statements {
            let steps = &program.steps[statement.steps.clone()];
            steps.iter().for_each(|step| execute(step, &mut registers, &results));
            let copies = statement.copies.map_or(1.0, |copies| (registers[copies] + 1e-9).floor());
            let refuse = |text, limit| {
                Mistake::new(text, &[&whole(limit)]).at(statement.span).within(program.attribute)
            };
            if !(0.0..=MOST_OBJECTS as f64).contains(&copies) {
                return Err(refuse(Text::CopiesOutOfRange, MOST_OBJECTS));
            }
            let copies = copies as usize;
            objects += copies * usize::from(statement.shape.is_some());
            work += (copies + 1) * statement.repeated.len() + copies * cost_of_drawing(statement.shape);
            if objects > MOST_OBJECTS {
                return Err(refuse(Text::TooManyObjects, MOST_OBJECTS));
            } else if work > MOST_WORK {
                return Err(refuse(Text::TooMuchWork, MOST_WORK));
            }
            let mut matrices = Vec::with_capacity(copies);
            for copy in 0..copies {
                run_copy(program, statement, copy, &mut registers, &results);
                matrices.extend(statement.matrix.map(|matrix| matrix_at(&registers, matrix)));
            }
            // Outside a repeat, `i` and all that follows from it are as for the first copy.
            run_copy(program, statement, 0, &mut registers, &results);
            results.push(matrices);
        }
        Ok(Self { program: program.clone(), registers, results })
    }

    /// The last statement's matrix: what `view` and `projection` stand for.
    pub fn result(&self) -> DMat4 {
        self.results.last().and_then(|copies| copies.last()).copied().unwrap_or(DMat4::IDENTITY)
    }

    /// The step that computed `register`, looking through radio groups.
    fn origin(&self, mut register: Register) -> (Register, Option<&Step>) {
        loop {
            let steps = &self.program.steps;
            match steps
                .get(steps.partition_point(|step| step.result < register))
                .filter(|s| s.result == register)
            {
                Some(step) if step.operation == Operation::Choose => register = chosen(step, &self.registers),
                step => return (register, step),
            }
        }
    }

    /// The camera that dragging may orbit: the result, if it is a `lookAt` of constants.
    pub fn aim(&self) -> Option<Aim> {
        let step = self.origin(self.program.statements.last()?.matrix?).1?;
        let arguments = gather(step, &self.registers);
        let [eye, target, up] = [0, 3, 6].map(|start| DVec3::from_slice(&arguments[start..]));
        (step.operation == Operation::Call(Word::LookAt) && step.varies == 0).then_some(Aim {
            eye,
            target,
            up,
        })
    }

    /// The factors of one copy of a statement. A lone name stands for the product that it names.
    pub fn factors(&self, mut statement: usize, copy: usize) -> Vec<Factor> {
        let (statements, mut registers) = (&self.program.statements, self.registers.clone());
        run_copy(&self.program, &statements[statement], copy, &mut registers, &self.results);
        while let [(only, _)] = statements[statement].factors[..] {
            let named = Some(self.origin(only).0);
            let Some(earlier) = statements[..statement].iter().position(|s| s.matrix == named) else { break };
            statement = earlier;
        }
        let factor = |&(register, span): &(Register, Span)| {
            let (word, arguments) = match self.origin(register).1 {
                Some(step @ &Step { operation: Operation::Call(word), .. }) => {
                    (Some(word), gather(step, &registers))
                }
                _ => (None, [0.0; 16]),
            };
            let motion = match word.and_then(|word| word.axis(&arguments)) {
                Some(axis) => Motion::Turn(axis, arguments[0]),
                None if word == Some(Word::Scale) => Motion::Straight,
                None => Motion::Any,
            };
            Factor { span, matrix: matrix_at(&registers, register), word, motion }
        };
        statements[statement].factors.iter().map(factor).collect()
    }

    /// The calls and arithmetic behind a statement, in order, leaving out options that are not chosen.
    pub fn calls(&self, statement: usize) -> Vec<Call> {
        let (mut needed, mut calls) = (vec![false; self.registers.len()], Vec::new());
        if let Some(matrix) = self.program.statements[statement].matrix {
            needed[matrix] = true;
        }
        for step in self.program.steps.iter().rev() {
            if !needed[step.result] {
                continue;
            } else if step.operation == Operation::Choose {
                needed[chosen(step, &self.registers)] = true;
                continue;
            }
            step.arguments.iter().for_each(|&argument| needed[argument] = true);
            let word = match step.operation {
                Operation::Call(word) => Some(word),
                Operation::Arithmetic(_) => None,
                _ => continue,
            };
            let width = if word.is_some_and(Word::gives_matrix) { 16 } else { 1 };
            let finite = self.registers[step.result..][..width].iter().all(|cell| cell.is_finite());
            calls.push(Call {
                word,
                arguments: gather(step, &self.registers),
                finite,
                span: step.span,
                argument_spans: step.argument_spans.clone(),
                steady_argument: step.first_varies & (WITH_TIME | WITH_COPY) == 0,
            });
        }
        calls.reverse();
        calls
    }

    /// The source with the factors of a product in a new `order`.
    pub fn reordered(&self, factors: &[Factor], order: &[usize]) -> String {
        let source = &self.program.source;
        let mut text = source.clone();
        for (place, &from) in factors.iter().zip(order).rev() {
            text = place.span.replace(&text, factors[from].span.of(source));
        }
        text
    }
}

/// In operations. Lines are laid out on the CPU, one by one.
fn cost_of_drawing(shape: Option<Shape>) -> usize {
    match shape {
        Some(Shape::Grid) => 400,
        Some(Shape::Axes) => 45,
        _ => 5,
    }
}
