//! The public JavaScript functions that deal puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::typed;
use super::rules::CheckedRules;
use crate::{Code, Difficulty, Error, Kind, Puzzle};

#[derive(Serialize, Tsify)]
pub struct Deal {
    start: Code,
    target: Code,
    optimal: usize,
    /// A classic lock has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<CheckedRules>,
}

fn dealt(puzzle: &Puzzle, has_rules: bool) -> Ts<Deal> {
    typed(Deal {
        start: puzzle.start,
        target: puzzle.target,
        optimal: puzzle.distance().expect("a dealt puzzle has a route"),
        rules: has_rules.then(|| puzzle.rules().into()),
    })
}

#[wasm_bindgen]
pub fn generate(options: &PlainData) -> Result<Ts<Deal>, Error> {
    let mut options = Options::of(options, "options")?;
    let difficulty = options.take("difficulty");
    let dials = options.take("dials");
    let seed = options.take("seed");
    let kind = options.take("kind");
    options.finish()?;
    let kind = kind.map(|name| input::parsed(&name, "kind")).transpose()?;
    let dials = match dials {
        Some(dials) => input::whole_number(&dials, "dials")?.try_into().unwrap_or(usize::MAX),
        None if kind == Some(Kind::Maze) => 2,
        None => 4,
    };
    let difficulty = match difficulty {
        Some(name) => input::parsed(&name, "difficulty")?,
        None if dials == 2 && kind.is_none() => Difficulty::Easy,
        None => Difficulty::Medium,
    };
    let seed = match seed {
        Some(seed) => input::whole_number(&seed, "seed")?,
        None => js_sys::Math::random().to_bits(),
    };
    let puzzle = match kind {
        Some(kind) => crate::deal(kind, difficulty, dials, seed),
        None => crate::generate(difficulty, dials, seed),
    };
    Ok(dealt(&puzzle?, kind.is_some()))
}

#[wasm_bindgen]
pub fn daily(date: &JsValue) -> Result<Ts<Deal>, Error> {
    Ok(dealt(&crate::daily(&input::text(date, "date")?)?, false))
}

#[wasm_bindgen]
pub fn vault(date: &JsValue) -> Result<Ts<Deal>, Error> {
    Ok(dealt(&crate::vault(&input::text(date, "date")?)?, true))
}
