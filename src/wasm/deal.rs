//! The public JavaScript functions that deal puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::typed;
use crate::{Difficulty, Error, Puzzle};

#[derive(Serialize, Tsify)]
pub struct Deal {
    start: String,
    target: String,
    optimal: u32,
}

fn deal(puzzle: &Puzzle) -> Ts<Deal> {
    let optimal = puzzle.distance().unwrap_or_default() as u32;
    typed(&Deal { start: puzzle.start.to_string(), target: puzzle.target.to_string(), optimal })
}

#[wasm_bindgen]
pub fn generate(options: &PlainData) -> Result<Ts<Deal>, Error> {
    let mut options = Options::of(options, "options")?;
    let (difficulty, dials, seed) =
        (options.take("difficulty"), options.take("dials"), options.take("seed"));
    options.finish()?;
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
    Ok(deal(&crate::generate(difficulty, dials.try_into().unwrap_or(usize::MAX), seed)?))
}

#[wasm_bindgen]
pub fn daily(date: &JsValue) -> Result<Ts<Deal>, Error> {
    Ok(deal(&crate::daily(&input::text(date, "date")?)?))
}
