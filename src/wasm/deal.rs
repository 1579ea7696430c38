//! The public JavaScript functions that deal puzzles.

use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::json::{record, to_js};
use super::rules::{RulesJs, to_plain};
use crate::{Code, Difficulty, Error, Kind, Puzzle};

record! {
    struct Classic {
        start: Code,
        target: Code,
        optimal: usize,
    }
}

record! {
    struct Deal {
        start: Code,
        target: Code,
        optimal: usize,
        rules: RulesJs,
    }
}

fn dealt(puzzle: &Puzzle, has_rules: bool) -> JsValue {
    let (start, target, optimal) = (puzzle.start, puzzle.target, puzzle.distance().unwrap_or(0));
    if has_rules {
        return to_js(&Deal { start, target, optimal, rules: to_plain(&puzzle.rules) });
    }
    to_js(&Classic { start, target, optimal })
}

#[wasm_bindgen(unchecked_return_type = "Classic | Deal")]
pub fn generate(options: &PlainData) -> Result<JsValue, Error> {
    let mut options = Options::of(options, "options")?;
    let (difficulty, dials, seed) =
        (options.take("difficulty"), options.take("dials"), options.take("seed"));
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

#[wasm_bindgen(unchecked_return_type = "Classic")]
pub fn daily(date: &JsValue) -> Result<JsValue, Error> {
    Ok(dealt(&crate::daily(&input::text(date, "date")?)?, false))
}

#[wasm_bindgen(unchecked_return_type = "Deal")]
pub fn vault(date: &JsValue) -> Result<JsValue, Error> {
    Ok(dealt(&crate::vault(&input::text(date, "date")?)?, true))
}
