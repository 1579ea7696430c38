//! The public JavaScript functions that read and solve puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::{self, LayerJs, List, SolutionJs, typed};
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

#[wasm_bindgen]
pub fn solve(
    start: &JsValue,
    target: &JsValue,
    options: &PlainData,
) -> Result<Option<Ts<SolutionJs>>, Error> {
    let solution = match puzzle_and_algorithm(start, target, options)? {
        (puzzle, Some(algorithm)) => puzzle.solve_with(algorithm)?,
        (puzzle, None) => puzzle.solve(),
    };
    Ok(output::solution(solution.as_ref()).as_ref().map(typed))
}

#[wasm_bindgen]
pub fn distance(
    start: &JsValue,
    target: &JsValue,
    rules: &PlainData,
) -> Result<Option<u32>, Error> {
    Ok(output::count(GivenRules::of(rules)?.puzzle(start, "start", target)?.distance()))
}

#[wasm_bindgen(js_name = applyMove)]
pub fn apply_move(code: &JsValue, step: &JsValue, rules: &PlainData) -> Result<String, Error> {
    let given = GivenRules::of(rules)?;
    let digits = given.digits()?;
    let code = input::code(code, digits, "code")?;
    Ok(given.rules(digits, Some(code))?.apply(code, input::parsed(step, "move")?)?.to_string())
}

#[wasm_bindgen(js_name = bestMoves)]
pub fn best_moves(code: &JsValue, target: &JsValue, rules: &PlainData) -> Result<Ts<List>, Error> {
    Ok(typed(&List::moves(&GivenRules::of(rules)?.puzzle(code, "code", target)?.best_moves())))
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

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Case {
    start: String,
    target: String,
    optimal: Option<u32>,
}

#[wasm_bindgen(js_name = judgeCases, unchecked_return_type = "Case[]")]
pub fn judge_cases(text: &JsValue, rules: &PlainData) -> Result<js_sys::Array, Error> {
    let (cases, answers) = judged(text, rules, true)?;
    let list = js_sys::Array::new();
    for ((start, target), optimal) in cases.into_iter().zip(answers.iter()) {
        let (start, target) = (start.to_string(), target.to_string());
        list.push(&output::to_js(&Case { start, target, optimal: output::count(optimal) }));
    }
    Ok(list)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TraceJs {
    layers: Vec<LayerJs>,
    solution: Option<SolutionJs>,
}

#[wasm_bindgen]
pub fn trace(start: &JsValue, target: &JsValue, options: &PlainData) -> Result<Ts<TraceJs>, Error> {
    let (puzzle, algorithm) = puzzle_and_algorithm(start, target, options)?;
    let trace = puzzle.trace(algorithm.unwrap_or(Algorithm::Bfs))?;
    let solution = output::solution(trace.solution.as_ref());
    Ok(typed(&TraceJs { layers: output::layers(&trace.layers), solution }))
}

#[derive(Serialize, Tsify)]
pub struct PuzzleJs {
    start: String,
    target: String,
    rules: RulesJs,
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(puzzle: &PlainData) -> Result<Ts<PuzzleJs>, Error> {
    let Puzzle { start, target, rules } = &rules::written_puzzle(puzzle)?;
    let rules = rules::to_plain(rules);
    Ok(typed(&PuzzleJs { start: start.to_string(), target: target.to_string(), rules }))
}
