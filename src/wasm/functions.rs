//! The public JavaScript functions.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::input;
use super::output::{self, LayerJs, List, SolutionJs, to_js};
use crate::{Algorithm, Difficulty, Error, Judge, Puzzle};

#[wasm_bindgen]
pub fn solve(start: &JsValue, target: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    let (rules, algorithm) = input::rules_and_algorithm(options)?;
    let puzzle = input::puzzle(start, target, rules)?;
    let solution = match algorithm {
        Some(algorithm) => puzzle.solve_with(algorithm)?,
        None => puzzle.solve(),
    };
    Ok(to_js(&output::solution(solution.as_ref())))
}

/// -1 stands for unreachable: a bare number is the cheapest thing to return.
#[wasm_bindgen]
pub fn distance(start: &JsValue, target: &JsValue, rules: &JsValue) -> Result<i32, Error> {
    let puzzle = input::puzzle(start, target, input::rules(rules)?)?;
    Ok(puzzle.distance().map_or(-1, |steps| steps as i32))
}

#[wasm_bindgen(js_name = applyMove)]
pub fn apply_move(code: &JsValue, step: &JsValue, rules: &JsValue) -> Result<JsValue, Error> {
    let rules = input::rules(rules)?;
    let code = input::code(code, rules.digits, "code")?;
    Ok(rules.apply(code, input::parsed(step, "move")?)?.to_string().into())
}

#[wasm_bindgen(js_name = bestMoves)]
pub fn best_moves(code: &JsValue, target: &JsValue, rules: &JsValue) -> Result<JsValue, Error> {
    let rules = input::rules(rules)?;
    let code = input::code(code, rules.digits, "code")?;
    let puzzle = Puzzle::from_codes(code, input::code(target, rules.digits, "target")?, rules)?;
    Ok(to_js(&List::moves(&puzzle.best_moves())))
}

#[wasm_bindgen]
pub fn judge(text: &JsValue, rules: &JsValue) -> Result<JsValue, Error> {
    let judge = Judge::new(&input::rules(rules)?, None)?;
    Ok(judge.feed(input::text(text, "text")?.as_bytes())?.finish()?.to_string().into())
}

#[derive(Serialize)]
struct Case {
    start: String,
    target: String,
    optimal: Option<u32>,
}

#[wasm_bindgen(js_name = judgeCases)]
pub fn judge_cases(text: &JsValue, rules: &JsValue) -> Result<JsValue, Error> {
    let (cases, answers) = Judge::new(&input::rules(rules)?, None)?
        .list_cases(input::text(text, "text")?.as_bytes())?;
    let list = js_sys::Array::new();
    for ((start, target), optimal) in cases.into_iter().zip(answers.iter()) {
        list.push(&case(start, target, optimal));
    }
    Ok(list.into())
}

fn case(start: crate::Code, target: crate::Code, optimal: Option<usize>) -> JsValue {
    to_js(&Case {
        start: start.to_string(),
        target: target.to_string(),
        optimal: output::count(optimal),
    })
}

#[wasm_bindgen]
pub fn trace(start: &JsValue, target: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    #[derive(Serialize)]
    struct Trace {
        layers: Vec<LayerJs>,
        solution: Option<SolutionJs>,
    }
    let (rules, algorithm) = input::rules_and_algorithm(options)?;
    let trace = input::puzzle(start, target, rules)?.trace(algorithm.unwrap_or(Algorithm::Bfs))?;
    let solution = output::solution(trace.solution.as_ref());
    Ok(to_js(&Trace { layers: output::layers(&trace.layers), solution }))
}

#[wasm_bindgen]
pub fn generate(options: &JsValue) -> Result<JsValue, Error> {
    let [difficulty, dials, seed, _] = input::options(options, "difficulty, dials, seed")?;
    let dials = dials.map_or(Ok(4), |dials| input::whole_number(&dials, "dials"))?;
    let difficulty = match difficulty {
        Some(name) => input::parsed(&name, "difficulty")?,
        None if dials == 2 => Difficulty::Easy,
        None => Difficulty::Medium,
    };
    let seed = match seed {
        Some(seed) => input::whole_number(&seed, "seed")?,
        None => js_sys::Math::random().to_bits(),
    };
    let puzzle = crate::generate(difficulty, dials.try_into().unwrap_or(usize::MAX), seed)?;
    Ok(case(puzzle.start, puzzle.target, puzzle.distance()))
}

#[wasm_bindgen]
pub fn daily(date: &JsValue) -> Result<JsValue, Error> {
    let puzzle = crate::daily(&input::text(date, "date")?)?;
    Ok(case(puzzle.start, puzzle.target, puzzle.distance()))
}
