//! One solution, written for a person or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::{Algorithm, Code, Move, Puzzle, Solution};

pub fn write_plain(
    out: &mut impl Write,
    puzzle: &Puzzle,
    solution: Option<&Solution>,
) -> io::Result<()> {
    let (start, target) = (puzzle.start(), puzzle.target());
    let Some(solution) = solution else {
        let cause = if puzzle.rules.pins_and_gears.is_empty() { "dead ends" } else { "rules" };
        return writeln!(out, "{start} to {target}: unreachable; the {cause} leave no route");
    };
    let steps = solution.steps();
    writeln!(out, "{start} to {target}: {steps} {}", if steps == 1 { "move" } else { "moves" })?;
    let width = steps.to_string().len() + 2;
    let descriptions: Vec<_> = solution.moves.iter().map(|&step| describe(puzzle, step)).collect();
    let column = descriptions.iter().map(String::len).fold(18, usize::max);
    for (index, (step, description)) in solution.moves.iter().zip(descriptions).enumerate() {
        let number = index + 1;
        let code = solution.path[index + 1];
        writeln!(out, "{number:>width$}. {step}  {description:<column$}  {code}")?;
    }
    Ok(())
}

fn describe(puzzle: &Puzzle, step: Move) -> String {
    let (dial, way) = match step {
        Move::Up(dial) => (dial, "up"),
        Move::Down(dial) => (dial, "down"),
        Move::Swap(dial) => return format!("swap dials {} and {}", dial + 1, dial + 2),
    };
    let turning = puzzle.rules.turning_with(dial.into());
    match turning.len() {
        1 => format!("turn dial {} {way}", turning.end),
        2 => format!("turn dials {} and {} {way}", turning.start + 1, turning.end),
        _ => format!("turn dials {} to {} {way}", turning.start + 1, turning.end),
    }
}

/// The shape of `Solution` in the JavaScript API.
#[derive(Serialize)]
struct Json<'a> {
    steps: usize,
    moves: &'a [Move],
    path: &'a [Code],
    algorithm: Algorithm,
    visited: usize,
}

pub fn write_json(out: &mut impl Write, solution: Option<&Solution>) -> io::Result<()> {
    let json = solution.map(|solution| Json {
        steps: solution.steps(),
        moves: &solution.moves,
        path: &solution.path,
        algorithm: solution.algorithm,
        visited: solution.visited,
    });
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
