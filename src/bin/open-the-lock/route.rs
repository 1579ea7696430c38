//! One solution, written for a person or as JSON.

use std::io::{self, Write};

use open_the_lock::{Move, Puzzle, Solution};
use serde::Serialize;

pub fn write_plain(
    out: &mut impl Write,
    puzzle: &Puzzle,
    solution: Option<&Solution>,
) -> io::Result<()> {
    let (start, target) = (puzzle.start(), puzzle.target());
    let Some(solution) = solution else {
        return writeln!(out, "{start} to {target}: unreachable; the dead ends leave no route");
    };
    let steps = solution.steps();
    writeln!(out, "{start} to {target}: {steps} {}", if steps == 1 { "move" } else { "moves" })?;
    let width = steps.to_string().len() + 2;
    for (number, (step, code)) in (1..).zip(solution.moves.iter().zip(&solution.path[1..])) {
        let words = match step {
            Move::Up(dial) => format!("turn dial {} up", dial + 1),
            Move::Down(dial) => format!("turn dial {} down", dial + 1),
            Move::Swap(dial) => format!("swap dials {} and {}", dial + 1, dial + 2),
        };
        writeln!(out, "{number:>width$}. {step}  {words:<18}  {code}")?;
    }
    Ok(())
}

/// The shape of `Solution` in the JavaScript API.
#[derive(Serialize)]
struct Json {
    steps: usize,
    moves: Vec<String>,
    path: Vec<String>,
    algorithm: String,
    visited: usize,
}

pub fn write_json(out: &mut impl Write, solution: Option<&Solution>) -> io::Result<()> {
    let json = solution.map(|solution| Json {
        steps: solution.steps(),
        moves: solution.moves.iter().map(ToString::to_string).collect(),
        path: solution.path.iter().map(ToString::to_string).collect(),
        algorithm: solution.algorithm.to_string(),
        visited: solution.visited,
    });
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
