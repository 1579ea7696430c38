//! The public JavaScript functions that read and solve puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::{ShortestRoute, shortest_route, to_js, typed};
use super::rules::GivenRules;
use crate::error::{Cause, Limit};
use crate::game::route::{Route, Walk};
use crate::judge::reader::PIECE;
use crate::{Algorithm, Answers, Code, Error, Judge, Layer, Move, Puzzle, Trace};

fn puzzle_and_algorithm(
    start: &JsValue,
    target: &JsValue,
    options: &PlainData,
) -> Result<(Puzzle, Option<Algorithm>), Error> {
    let mut options = Options::of(options, "options")?;
    let rules = GivenRules::take(&mut options);
    let algorithm = options.take("algorithm");
    options.finish()?;
    let algorithm = algorithm.map(|name| input::parsed(&name, "algorithm")).transpose()?;
    Ok((rules.puzzle(start, "start", target)?, algorithm))
}

#[wasm_bindgen]
pub fn solve(
    start: &JsValue,
    target: &JsValue,
    options: &PlainData,
) -> Result<Option<Ts<ShortestRoute>>, Error> {
    let solution = match puzzle_and_algorithm(start, target, options)? {
        (puzzle, Some(algorithm)) => puzzle.solve_with(algorithm)?,
        (puzzle, None) => puzzle.solve(),
    };
    Ok(shortest_route(solution))
}

#[wasm_bindgen]
pub fn distance(
    start: &JsValue,
    target: &JsValue,
    rules: &PlainData,
) -> Result<Option<usize>, Error> {
    Ok(GivenRules::of(rules)?.puzzle(start, "start", target)?.distance())
}

#[wasm_bindgen(js_name = applyMove)]
pub fn apply_move(code: &JsValue, step: &JsValue, rules: &PlainData) -> Result<Ts<Code>, Error> {
    let given = GivenRules::of(rules)?;
    let digits = given.digits()?;
    let code = input::code(code, digits, "code")?;
    given.rules(digits, Some(code.dials()))?.apply(code, input::parsed(step, "move")?).map(typed)
}

#[wasm_bindgen(js_name = bestMoves)]
pub fn best_moves(
    code: &JsValue,
    target: &JsValue,
    rules: &PlainData,
) -> Result<Vec<Ts<Move>>, Error> {
    let puzzle = GivenRules::of(rules)?.puzzle(code, "code", target)?;
    Ok(puzzle.best_moves().into_iter().map(typed).collect())
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RouteCheck {
    moves: Vec<Move>,
    path: Vec<Code>,
    opens: bool,
    optimal: Option<usize>,
    fault: Option<RouteFault>,
}

#[derive(Serialize, Tsify)]
pub struct RouteFault {
    step: usize,
    #[tsify(type = r#""dead-end" | "pinned" | "swaps-off" | "not-one-move""#)]
    code: &'static str,
    message: String,
}

#[wasm_bindgen(js_name = checkRoute)]
pub fn check_route(
    start: &JsValue,
    target: &JsValue,
    route: &PlainData,
    rules: &PlainData,
) -> Result<Ts<RouteCheck>, Error> {
    let puzzle = GivenRules::of(rules)?.puzzle(start, "start", target)?;
    let Walk { moves, fault } = puzzle.walk(&read_route(route, &puzzle)?);
    let path = puzzle.rules.path(puzzle.start, &moves);
    let opens = path.last().is_some_and(|&code| puzzle.is_open_at(code));
    let fault = fault.map(|error| RouteFault {
        step: moves.len() + 1,
        code: match *error.cause {
            Cause::BadMove { .. } => "not-one-move",
            _ => error.code(),
        },
        message: error.to_string(),
    });
    Ok(typed(RouteCheck { moves, path, opens, optimal: puzzle.distance(), fault }))
}

fn read_route(route: &JsValue, puzzle: &Puzzle) -> Result<Route, Error> {
    if route.is_string() {
        return Route::read(&input::list_text(route, "route")?, puzzle.start);
    }
    let steps = input::array(route, "route", "a string, or an array of moves or codes")?;
    // A long array is refused before it is copied.
    Limit::Moves.check("route", steps.length() as usize)?;
    let read_item = |step: JsValue| match step.as_f64() {
        Some(_) => input::code(&step, puzzle.rules.digits, "route").map(|code| code.to_string()),
        None => input::text(&step, "route"),
    };
    Route::from_items(&steps.iter().map(read_item).collect::<Result<Vec<_>, _>>()?, puzzle.start)
}

/// The text crosses in pieces, so one that is refused is never copied whole.
fn read_cases(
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
        judge.reader.read_text(&String::from(text.slice(from, from + PIECE as u32)))?;
    }
    judge.reader.finish_text()?;
    Ok(judge.into_cases())
}

#[wasm_bindgen]
pub fn judge(text: &JsValue, rules: &PlainData) -> Result<String, Error> {
    Ok(read_cases(text, rules, false)?.1.to_string())
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct JudgeCase {
    start: Code,
    target: Code,
    optimal: Option<usize>,
}

#[wasm_bindgen(js_name = judgeCases, unchecked_return_type = "JudgeCase[]")]
pub fn judge_cases(text: &JsValue, rules: &PlainData) -> Result<JsValue, Error> {
    let (cases, answers) = read_cases(text, rules, true)?;
    let case = |((start, target), optimal)| JudgeCase { start, target, optimal };
    Ok(to_js(&cases.into_iter().zip(answers.iter()).map(case).collect::<Vec<_>>()))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SearchTrace {
    layers: Vec<Layer>,
    solution: Option<ShortestRoute>,
}

#[wasm_bindgen]
pub fn trace(
    start: &JsValue,
    target: &JsValue,
    options: &PlainData,
) -> Result<Ts<SearchTrace>, Error> {
    let (puzzle, algorithm) = puzzle_and_algorithm(start, target, options)?;
    let Trace { layers, solution } = puzzle.trace(algorithm.unwrap_or(Algorithm::Bfs))?;
    Ok(typed(SearchTrace { layers, solution: solution.map(ShortestRoute::from) }))
}
