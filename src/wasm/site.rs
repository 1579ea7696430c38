//! The rules that the site's own pages need, beyond the public functions. Not part of the public API.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::PlainData;
use super::lock_game::read_history;
use super::output::{ThreadedRoute, typed};
use super::rules::written_puzzle;
use crate::game::route::Route;
use crate::game::score::{Help, Rank, Win};
use crate::{Error, Game};

#[derive(Serialize, Tsify)]
pub struct Worth {
    rank: Rank,
    stars: u8,
}

#[wasm_bindgen(js_name = scoreWin)]
pub fn score_win(
    moves: usize,
    made: usize,
    optimal: usize,
    helped: bool,
    nudged: bool,
) -> Ts<Worth> {
    let help = match (helped, nudged) {
        (false, _) => Help::None,
        (true, true) => Help::Nudge,
        (true, false) => Help::Answer,
    };
    let win = Win { moves, optimal, help };
    typed(Worth { rank: win.rank(made), stars: win.stars() })
}

/// Whether a stored game leaves its lock open. One that cannot be played is an error.
#[wasm_bindgen(js_name = opensLock)]
pub fn opens_lock(puzzle: &PlainData, history: &PlainData) -> Result<bool, Error> {
    let mut game = Game::new(written_puzzle(puzzle)?);
    game.restore(&read_history(history)?)?;
    Ok(game.is_solved())
}

/// The route that `solve` gives, ready to be drawn.
#[wasm_bindgen(js_name = threadedRoute)]
pub fn threaded_route(puzzle: &PlainData) -> Result<Option<Ts<ThreadedRoute>>, Error> {
    Ok(written_puzzle(puzzle)?.solve().map(|route| typed(route.into())))
}

/// The legal part of a route that is given as moves or as codes, ready to be drawn.
#[wasm_bindgen(js_name = threadedAttempt)]
pub fn threaded_attempt(puzzle: &PlainData, route: &str) -> Result<Ts<ThreadedRoute>, Error> {
    let puzzle = written_puzzle(puzzle)?;
    let moves = puzzle.walk(&Route::read(route, puzzle.start)?).moves;
    let path = puzzle.rules.path(puzzle.start, &moves);
    Ok(typed(ThreadedRoute::new(moves, path)))
}
