//! Compiles a whole attribute: statements, or else a printed matrix.

use super::expression::{Compiler, Value};
use super::params::Param;
use super::program::{FIRST_PARAM, Operation, Program, Register, Statement, WITH_COPY};
use super::run::execute;
use super::tokens::Kind;
use crate::attribute::Attribute;
use crate::pasted::{self, Pasted};
use crate::shape::Shape;
use crate::text::{Checked, Mistake, Span, Text};

pub fn compile(attribute: Attribute, source: &str, params: &[Param]) -> Checked<Program> {
    let mut compiler = Compiler::new(attribute, source, params);
    let written = compiler.statements();
    // `mat4(1, 0, …)` is both a product and a printed matrix.
    let printed = if written.is_ok() && compiler.program.statements.len() > 1 {
        None
    } else {
        pasted::read(source, attribute >= Attribute::Projection)
    };
    match (written, printed) {
        (Ok(()), printed) => compiler.program.pasted = printed.and_then(Result::ok),
        (Err(_), Some(Ok(printed))) => {
            compiler = Compiler::new(attribute, source, params);
            compiler.printed(printed);
        }
        (Err(mistake), None) | (_, Some(Err(mistake))) => return Err(mistake.within(attribute)),
    }
    let mut program = compiler.program;
    let shapeless = program.statements.iter().all(|statement| statement.shape.is_none());
    if let Some(last) = program.statements.last_mut().filter(|_| shapeless && attribute == Attribute::Model) {
        last.shape = Some(Shape::F);
    }
    Ok(program)
}

/// Reads numbers with commas or spaces between them, such as `track` and `orbit` hold.
pub fn constants(source: &str) -> Checked<Vec<f64>> {
    let mut compiler = Compiler::new(Attribute::Params, source, &[]);
    let mut numbers = Vec::new();
    let closer =
        ["()", "[]"].iter().find(|pair| compiler.tokens.take_word(&pair[..1])).map(|pair| &pair[1..]);
    while !compiler.tokens.ended() && !closer.is_some_and(|closer| compiler.tokens.take_word(closer)) {
        numbers.push(compiler.constant()?);
        let _unit_or_separator = ["s", ",", ";"].map(|word| compiler.tokens.take_word(word));
    }
    if compiler.tokens.ended() {
        Ok(numbers)
    } else {
        Err(compiler.tokens.unexpected(Text::ExpectedValue, ""))
    }
}

impl Compiler<'_> {
    fn statements(&mut self) -> Checked<()> {
        while self.tokens.next_statement() {
            self.statement()?;
            if !self.tokens.ended() && !self.tokens.is(';') {
                return Err(self.tokens.unexpected(Text::ExpectedSeparator, ""));
            }
        }
        match self.program.statements.last() {
            Some(Statement { matrix: Some(_), .. }) => Ok(()),
            Some(last) => {
                Err(Mistake::new(Text::NotAMatrix, &[last.span.of(&self.program.source)]).at(last.span))
            }
            None => Err(self.tokens.unexpected(Text::ExpectedValue, "")),
        }
    }

    /// Whether an `=` comes before the next `;`.
    fn at_definition(&self) -> bool {
        let mut ahead = (self.tokens.at..).map(|index| self.tokens.get(index).kind);
        let first = ahead.find(|kind| matches!(kind, Kind::Sign('=' | ';') | Kind::End));
        let second = self.tokens.get(self.tokens.at + 1).kind;
        self.tokens.peek().kind == Kind::Name
            && matches!(second, Kind::Sign('=' | '['))
            && first == Some(Kind::Sign('='))
    }

    fn statement(&mut self) -> Checked<()> {
        let mut statement = Statement::default();
        statement.steps.start = self.program.steps.len();
        if self.at_definition() {
            statement.name = self.tokens.peek().text.clone();
            self.tokens.at += 1;
            if self.tokens.take('[') {
                statement.copies = Some(self.number()?);
                self.tokens.expect(']')?;
            }
            self.tokens.expect('=')?;
        }
        let from = self.tokens.at;
        let value = self.expression()?;
        if let Value::Matrix(matrix, shape) = value {
            if shape.is_some() && matches!(self.program.attribute, Attribute::View | Attribute::Projection) {
                return Err(self.mistake(Text::ShapeOutsideModel, self.tokens.at - 1));
            }
            (statement.matrix, statement.shape) = (Some(matrix), shape);
            statement.factors = std::mem::take(&mut self.factors);
        } else if statement.name.is_empty() || statement.copies.is_some() {
            return Err(self.mistake(Text::NotAMatrix, from));
        }
        if let (Some(_), Some(matrix)) = (statement.copies, statement.matrix) {
            statement.repeated = self.steps_for_each_copy(matrix);
        }
        statement.steps.end = self.program.steps.len();
        statement.span = self.tokens.since(from);
        self.program.statements.push(statement);
        self.values.push(value);
        Ok(())
    }

    /// The steps behind `matrix` that read `i`, those of earlier statements too.
    fn steps_for_each_copy(&self, matrix: Register) -> Vec<usize> {
        let (mut needed, mut steps) = (vec![false; self.varies.len()], Vec::new());
        needed[matrix] = true;
        for (index, step) in self.program.steps.iter().enumerate().rev() {
            if needed[step.result] && step.varies & WITH_COPY != 0 {
                // The copies of an earlier statement are looked up, not computed again.
                let read =
                    if matches!(step.operation, Operation::CopyOf(_)) { 1 } else { step.arguments.len() };
                step.arguments[..read].iter().for_each(|&argument| needed[argument] = true);
                steps.push(index);
            }
        }
        steps.reverse();
        steps
    }

    fn printed(&mut self, pasted: Pasted) {
        let matrix = Some(self.literal(pasted.matrix.as_ref()));
        let span = Span { start: 0, end: self.program.source.len() };
        let factors = matrix.iter().map(|&matrix| (matrix, span)).collect();
        self.program.statements.push(Statement { matrix, factors, span, ..Statement::default() });
        self.program.pasted = Some(pasted);
    }

    /// A constant in the unit of a param. A bare number is in that unit already; `pi` means radians.
    pub fn constant_in(&mut self, degrees: bool) -> Checked<f64> {
        let value = self.constant()?;
        Ok(match (self.in_degrees, degrees) {
            (true, false) => value.to_radians(),
            (false, true) if self.has_pi => value.to_degrees(),
            _ => value,
        })
    }

    /// A finite number that is known now. One written in degrees stays in degrees, and sets `in_degrees`.
    pub fn constant(&mut self) -> Checked<f64> {
        let (from, first_step) = (self.tokens.at, self.program.steps.len());
        (self.in_degrees, self.has_pi) = (false, false);
        let register = self.number()?;
        let Program { steps, registers, .. } = &mut self.program;
        steps[first_step..].iter().for_each(|step| execute(step, registers, &[]));
        let mut value = registers[register];
        if self.in_degrees {
            // Converting there and back would change the last digit of a literal.
            let literal = (from..self.tokens.at).find_map(|index| match self.tokens.get(index).kind {
                Kind::Number(number) if (number.to_radians() - value.abs()).abs() < 1e-12 => Some(number),
                _ => None,
            });
            value = literal.map_or(value.to_degrees(), |literal| literal.copysign(value));
        }
        let known = register >= FIRST_PARAM && self.varies[register] == 0;
        if known && value.is_finite() { Ok(value) } else { Err(self.mistake(Text::NotANumber, from)) }
    }
}
