//! A [`Game`] for `<open-the-lock>`: commands in, snapshots out. Not part of the public API.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::{self, List, to_js};
use super::rules::written_puzzle;
use crate::game::Action;
use crate::solver::pairing::turns_only;
use crate::{Error, Game, Move, Verdict};

const RESTART: &str = "restart";

#[wasm_bindgen]
pub struct LockGame(Game);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Snapshot {
    start: String,
    code: String,
    target: String,
    moves: List,
    optimal: Option<u32>,
    solved: bool,
    hints_used: u32,
    /// For each dial, the digit that turning it up, or down, would show.
    above: String,
    below: String,
    lowest: u32,
    swaps: bool,
    /// The moves that lead onto a dead end.
    blocked: List,
    can_undo: bool,
    can_redo: bool,
}

#[wasm_bindgen]
impl LockGame {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &PlainData) -> Result<Self, Error> {
        Ok(Self(Game::new(written_puzzle(puzzle)?)))
    }

    pub fn play(&mut self, step: &JsValue) -> Result<JsValue, Error> {
        let step: Move = input::parsed(step, "move")?;
        Ok(to_js(&self.0.play(step)?.then(|| step.to_string())))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn restart(&mut self) -> bool {
        self.0.restart()
    }

    /// Counts as help, unlike `route`.
    pub fn hint(&mut self) -> JsValue {
        to_js(&output::solution(self.0.hint().as_ref()))
    }

    pub fn route(&self, from_start: bool) -> JsValue {
        let code = if from_start { self.0.puzzle.start } else { self.0.code() };
        to_js(&output::solution(self.0.guide.route(code).as_ref()))
    }

    /// The moves from `code` to the target if dials could only turn, and no code were a dead end.
    pub fn turns(&self, code: &JsValue) -> Result<usize, Error> {
        let crate::Puzzle { target, rules, .. } = &self.0.puzzle;
        Ok(turns_only(input::code(code, rules.digits, "code")?, *target, rules.digits))
    }

    #[wasm_bindgen(js_name = deadEnds)]
    pub fn dead_ends(&self) -> JsValue {
        to_js(&List::codes(self.0.puzzle.rules.dead_ends()))
    }

    pub fn snapshot(&self) -> JsValue {
        let (game, rules) = (&self.0, &self.0.puzzle.rules);
        let code = game.code();
        let turned = |turn: fn(crate::Digits, u8) -> u8| {
            crate::Code::from_fn(code.dials(), |dial| turn(rules.digits, code.digits()[dial]))
                .to_string()
        };
        let blocked = rules.neighbours(code).filter(|&(_, next)| rules.is_dead(next));
        to_js(&Snapshot {
            start: game.puzzle.start.to_string(),
            code: code.to_string(),
            target: game.puzzle.target.to_string(),
            moves: List::moves(&game.moves()),
            optimal: output::count(game.optimal()),
            solved: game.is_solved(),
            hints_used: game.hints_used as u32,
            above: turned(crate::Digits::above),
            below: turned(crate::Digits::below),
            lowest: rules.digits.lowest().into(),
            swaps: rules.swaps,
            blocked: List::moves(&blocked.map(|(step, _)| step).collect::<Vec<_>>()),
            can_undo: game.done > 0,
            can_redo: game.done < game.history.len(),
        })
    }

    /// A verdict and a code for each move, and a better move than the first that was not best.
    pub fn review(&self) -> JsValue {
        #[derive(Serialize)]
        struct Review {
            verdicts: List,
            codes: List,
            better: Option<String>,
        }
        let game = &self.0;
        let mut codes = vec![game.puzzle.start];
        codes.extend(game.attempt().map(|(_, code)| code));
        let (mut verdicts, mut better) = (List::default(), None);
        for (verdict, &before) in game.review().into_iter().zip(&codes) {
            verdicts.push(match verdict {
                Verdict::Best => "best",
                Verdict::Wasted => "wasted",
                Verdict::Backward => "backward",
            });
            if verdict != Verdict::Best && better.is_none() {
                better = game
                    .guide
                    .route(before)
                    .and_then(|route| route.moves.first().map(Move::to_string));
            }
        }
        to_js(&Review { verdicts, codes: List::codes(&codes[1..]), better })
    }

    pub fn history(&self) -> JsValue {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct History {
            actions: List,
            undone: u32,
            hints_used: u32,
        }
        let mut actions = List::default();
        for (action, _) in &self.0.history {
            match action {
                Action::Play(step) => actions.push(&step.to_string()),
                Action::Restart => actions.push(RESTART),
            }
        }
        let undone = (self.0.history.len() - self.0.done) as u32;
        to_js(&History { actions, undone, hints_used: self.0.hints_used as u32 })
    }

    /// Replaces the history with one from `history`. If that does not replay, nothing changes.
    pub fn restore(&mut self, history: &PlainData) -> Result<(), Error> {
        let game = &mut self.0;
        let before = (std::mem::take(&mut game.history), std::mem::take(&mut game.done));
        replay(game, history).inspect_err(|_| (game.history, game.done) = before)
    }
}

fn replay(game: &mut Game, history: &PlainData) -> Result<(), Error> {
    let mut options = Options::of(history, "history")?;
    let (actions, undone, hints_used) =
        (options.take("actions"), options.take("undone"), options.take("hintsUsed"));
    options.finish()?;
    if let Some(actions) = actions {
        for action in input::array(&actions, "actions", "an array of moves")?.iter() {
            match input::text(&action, "move")?.as_str() {
                RESTART => game.restart(),
                step => game.play(step.parse()?)?,
            };
        }
    }
    let count = |value: Option<JsValue>, field| {
        let number = value.map_or(Ok(0), |value| input::whole_number(&value, field))?;
        Ok(number.min(u32::MAX.into()) as usize)
    };
    game.done = game.done.saturating_sub(count(undone, "undone")?);
    game.hints_used = count(hints_used, "hintsUsed")?;
    Ok(())
}
