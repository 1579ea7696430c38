//! The rules that the site's own pages need, beyond the public functions. Not part of the public API.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::lock_game::read_history;
use super::output::{ThreadedRoute, typed};
use super::rules::written_puzzle;
use crate::game::merge::{GameCopy, MergedGame, merge};
use crate::game::notes::Notes;
use crate::game::route::{Route, Walk};
use crate::game::score::{Score, Win};
use crate::{Error, Game};

#[wasm_bindgen(js_name = scoreWin)]
pub fn score_win(win: &PlainData) -> Result<Ts<Score>, Error> {
    Ok(typed(read_win(win)?.score()))
}

#[wasm_bindgen(js_name = isBetterWin)]
pub fn is_better_win(win: &PlainData, other: &PlainData) -> Result<bool, Error> {
    Ok(read_win(win)?.is_better_than(read_win(other)?))
}

#[wasm_bindgen(js_name = mergeGames)]
pub fn merge_games(ours: &PlainData, theirs: &PlainData) -> Result<Ts<MergedGame>, Error> {
    Ok(typed(merge(read_copy(ours)?, read_copy(theirs)?)))
}

/// A stored game that cannot be played on this lock is an error.
#[wasm_bindgen(js_name = checkHistory)]
pub fn check_history(puzzle: &PlainData, history: &PlainData) -> Result<(), Error> {
    Game::new(written_puzzle(puzzle)?).restore(&read_history(history)?)
}

/// The route that `solve` gives, ready to be drawn.
#[wasm_bindgen(js_name = threadedRoute)]
pub fn threaded_route(puzzle: &PlainData) -> Result<Option<Ts<ThreadedRoute>>, Error> {
    Ok(written_puzzle(puzzle)?.solve().map(|route| typed(route.into())))
}

#[derive(Serialize, Tsify)]
pub struct ThreadedAttempt {
    /// The part that is legal.
    route: ThreadedRoute,
    /// The `LockError` of the step that follows it, if that is illegal.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Error | undefined")]
    fault: JsValue,
}

/// A route that is given as moves or as codes, ready to be drawn.
#[wasm_bindgen(js_name = threadedAttempt)]
pub fn threaded_attempt(puzzle: &PlainData, route: &str) -> Result<Ts<ThreadedAttempt>, Error> {
    let puzzle = written_puzzle(puzzle)?;
    let Walk { moves, fault } = puzzle.walk(&Route::read(route, puzzle.start)?);
    let path = puzzle.rules.path(puzzle.start, &moves);
    let route = ThreadedRoute::new(moves, path);
    Ok(typed(ThreadedAttempt { route, fault: fault.map(JsValue::from).into() }))
}

fn read_win(win: &PlainData) -> Result<Win, Error> {
    let mut fields = Options::of(win, "win")?;
    let mut count = |name| {
        let number = input::whole_number(&fields.take(name).unwrap_or_default(), name)?;
        Ok::<_, Error>(number.try_into().unwrap_or(usize::MAX))
    };
    let moves = count("moves")?;
    let optimal = count("optimal")?;
    let helped = take_flag(&mut fields, "helped");
    fields.finish()?;
    Ok(Win { moves, optimal, helped })
}

fn read_copy(game: &PlainData) -> Result<GameCopy, Error> {
    let mut fields = Options::of(game, "game")?;
    let threads = fields.take("threads").unwrap_or_default();
    let threads = input::array(&threads, "threads", "an array")?.iter();
    let copy = GameCopy {
        has_moves: take_flag(&mut fields, "hasMoves"),
        has_hints: take_flag(&mut fields, "hasHints"),
        notes: Notes {
            threads: threads.map(|target| target.as_f64().unwrap_or(0.0) as u8).collect(),
            late_help: take_flag(&mut fields, "lateHelp"),
        },
        on_time: take_flag(&mut fields, "onTime"),
    };
    fields.finish()?;
    Ok(copy)
}

fn take_flag(fields: &mut Options, name: &'static str) -> bool {
    fields.take(name).is_some_and(|value| value.is_truthy())
}
