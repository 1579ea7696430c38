//! The public JavaScript functions that read and solve puzzles.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::json::{record, to_js};
use super::output;
use super::rules::{self, GivenRules, RulesJs};
use crate::judge::PIECE;
use crate::{Algorithm, Answers, Code, Error, Judge, Puzzle};

fn puzzle_and_algorithm(
    start: &JsValue,
    target: &JsValue,
    options: &PlainData,
) -> Result<(Puzzle, Option<Algorithm>), Error> {
    let mut options = Options::of(options, "options")?;
    let (rules, algorithm) = (GivenRules::take(&mut options), options.take("algorithm"));
    options.finish()?;
    let algorithm = algorithm.map(|name| input::parsed(&name, "algorithm")).transpose()?;
    Ok((rules.puzzle(start, "start", target)?, algorithm))
}

#[wasm_bindgen(unchecked_return_type = "Route | null")]
pub fn solve(start: &JsValue, target: &JsValue, options: &PlainData) -> Result<JsValue, Error> {
    let solution = match puzzle_and_algorithm(start, target, options)? {
        (puzzle, Some(algorithm)) => puzzle.solve_with(algorithm)?,
        (puzzle, None) => puzzle.solve(),
    };
    Ok(to_js(&output::route(solution)))
}

#[wasm_bindgen]
pub fn distance(
    start: &JsValue,
    target: &JsValue,
    rules: &PlainData,
) -> Result<Option<usize>, Error> {
    Ok(GivenRules::of(rules)?.puzzle(start, "start", target)?.distance())
}

#[wasm_bindgen(js_name = applyMove, unchecked_return_type = "string")]
pub fn apply_move(code: &JsValue, step: &JsValue, rules: &PlainData) -> Result<JsValue, Error> {
    let given = GivenRules::of(rules)?;
    let digits = given.digits()?;
    let code = input::code(code, digits, "code")?;
    Ok(to_js(&given.rules(digits, Some(code))?.apply(code, input::parsed(step, "move")?)?))
}

#[wasm_bindgen(js_name = bestMoves, unchecked_return_type = "string[]")]
pub fn best_moves(code: &JsValue, target: &JsValue, rules: &PlainData) -> Result<JsValue, Error> {
    Ok(to_js(&GivenRules::of(rules)?.puzzle(code, "code", target)?.best_moves()))
}

/// The text crosses in pieces, so one that is refused is never copied whole.
fn judged(
    text: &JsValue,
    rules: &PlainData,
    keeps_cases: bool,
) -> Result<(Vec<(Code, Code)>, Answers), Error> {
    let given = GivenRules::of(rules)?;
    let mut judge = Judge::new(&given.rules(given.digits()?, None)?, None)?;
    if keeps_cases {
        judge.keep_cases();
    }
    let text = input::string(text, "text")?;
    for from in (0..text.length()).step_by(PIECE) {
        judge.read_text(&String::from(text.slice(from, from + PIECE as u32)))?;
    }
    judge.finish_text()
}

#[wasm_bindgen]
pub fn judge(text: &JsValue, rules: &PlainData) -> Result<String, Error> {
    Ok(judged(text, rules, false)?.1.to_string())
}

record! {
    struct Case {
        start: Code,
        target: Code,
        optimal: Option<usize>,
    }
}

#[wasm_bindgen(js_name = judgeCases, unchecked_return_type = "Case[]")]
pub fn judge_cases(text: &JsValue, rules: &PlainData) -> Result<JsValue, Error> {
    let (cases, answers) = judged(text, rules, true)?;
    let mut list = Vec::with_capacity(cases.len());
    for ((start, target), optimal) in cases.into_iter().zip(answers.iter()) {
        list.push(Case { start, target, optimal });
    }
    Ok(to_js(&list))
}

#[wasm_bindgen(unchecked_return_type = "Traced")]
pub fn trace(start: &JsValue, target: &JsValue, options: &PlainData) -> Result<JsValue, Error> {
    let (puzzle, algorithm) = puzzle_and_algorithm(start, target, options)?;
    let trace = puzzle.trace(algorithm.unwrap_or(Algorithm::Bfs))?;
    Ok(to_js(&output::traced(trace)))
}

record! {
    struct PuzzleJs {
        start: Code,
        target: Code,
        rules: RulesJs,
    }
}

#[wasm_bindgen(js_name = readPuzzle, unchecked_return_type = "PuzzleJs")]
pub fn read_puzzle(puzzle: &PlainData) -> Result<JsValue, Error> {
    let Puzzle { start, target, rules } = &rules::written_puzzle(puzzle)?;
    let rules = rules::to_plain(rules);
    Ok(to_js(&PuzzleJs { start: *start, target: *target, rules }))
}
