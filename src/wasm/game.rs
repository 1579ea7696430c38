//! A [`Game`] for `<open-the-lock>`: commands in, snapshots out. Not part of the public API.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::json::{Json, names, record, to_js};
use super::output::{self, Route};
use super::rules::written_puzzle;
use crate::game::Action;
use crate::game::advice::{Advice, Journey, Reason};
use crate::game::history::History;
use crate::game::threads::Thread;
use crate::rules::lists::{self, MAX_LIST_BYTES};
use crate::{Code, Error, Game, Move, Verdict};

const RESTART: &str = "restart";
const MOST_ACTIONS: usize = 1_000_000;

#[wasm_bindgen]
pub struct LockGame(Game);

record! {
    struct Snapshot {
        code: Code,
        target: Code,
        moves: Vec<Move>,
        optimal: Option<usize>,
        solved: bool,
        hints_used: usize,
        stars: u8,
        /// Five rows of digits, from two above those that the drums show to two below.
        faces: Vec<Code>,
        lowest: u8,
        /// The moves that lead onto a dead end.
        blocked: Vec<Move>,
        can_undo: bool,
        can_redo: bool,
    }
}

names!(Verdict: Best, Wasted, Backward);
names!(Reason: Unpins, Engages, Frees, Lands, Carries, Aside, Together, Drags, Prepares, Early, Wraps, Nears, Offsets, Detours);
record!(impl Journey { from: u32, via: u32, to: u32, near: u32, far: u32 });
record!(impl Advice { step: Move, left: usize, reason: Reason, subject: Journey, traveller: Option<Journey> });
record!(impl History { actions: Vec<Action>, undone: usize, hints_used: usize });

#[wasm_bindgen(typescript_custom_section)]
const ACTION: &str = "type Action = string;";

impl Json for Action {
    fn write(&self, out: &mut String) {
        match self {
            Self::Play(step) => step.write(out),
            Self::Restart => RESTART.write(out),
        }
    }
}

record! {
    struct Review {
        /// A verdict on each move, and the code that it led to.
        verdicts: Vec<Verdict>,
        codes: Vec<Code>,
        /// The index of the first move that was not best, if there is a `better` one.
        slip: usize,
        better: Option<Move>,
        /// A shortest route from the start, and each digit's place, from 1, at every code of it.
        route: Option<Route>,
        threads: Vec<String>,
    }
}

#[wasm_bindgen]
impl LockGame {
    /// `route` is the moves of a worked example, or `best`, or empty for a game.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &PlainData, route: &JsValue) -> Result<Self, Error> {
        let mut game = Game::new(written_puzzle(puzzle)?);
        match input::long_text(route, "route", MAX_LIST_BYTES, "4 MB")?.as_str() {
            "" => {}
            "best" => game.demonstrate(None)?,
            text => {
                let mut actions = Vec::new();
                for word in lists::words(text, "route")? {
                    actions.push(Action::Play(word.parse()?));
                }
                game.demonstrate(Some(actions))?;
            }
        }
        Ok(Self(game))
    }

    pub fn play(&mut self, step: &JsValue) -> Result<bool, Error> {
        self.0.play(input::parsed(step, "move")?)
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

    pub fn rewind(&mut self, kept: usize) -> bool {
        self.0.rewind(kept)
    }

    /// Counts as help, unlike `route` and `advice`.
    #[wasm_bindgen(unchecked_return_type = "Route | null")]
    pub fn hint(&mut self) -> JsValue {
        to_js(&output::route(self.0.hint()))
    }

    #[wasm_bindgen(unchecked_return_type = "Route | null")]
    pub fn route(&self) -> JsValue {
        to_js(&output::route(self.0.route()))
    }

    #[wasm_bindgen(unchecked_return_type = "Advice | null")]
    pub fn advice(&self) -> JsValue {
        to_js(&self.0.advice())
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        let (game, digits) = (&self.0, self.0.puzzle.rules.digits);
        let mut faces = vec![game.code(); 5];
        for (row, face) in faces.iter_mut().enumerate() {
            for digit in face.digits_mut() {
                *digit = digits.above(digits.above(*digit));
                for _ in 0..row {
                    *digit = digits.below(*digit);
                }
            }
        }
        to_js(&Snapshot {
            code: game.code(),
            target: game.puzzle.target,
            moves: game.moves(),
            optimal: game.optimal(),
            solved: game.is_solved(),
            hints_used: game.hints_used(),
            stars: game.stars(),
            faces,
            lowest: digits.lowest(),
            blocked: game.blocked(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self) -> JsValue {
        let game = &self.0;
        let (verdicts, route) = (game.review(), game.best_route());
        let (slip, mut threads) = (game.first_slip(&verdicts), Vec::new());
        for thread in route.as_ref().map_or(Vec::new(), Thread::all) {
            let mut places = String::new();
            places.extend(thread.0.iter().map(|&(place, _)| char::from(b'1' + place as u8)));
            threads.push(places);
        }
        to_js(&Review {
            verdicts,
            codes: game.path()[1..].to_vec(),
            slip: slip.map_or(0, |(index, _)| index),
            better: slip.map(|(_, step)| step),
            route: output::route(route),
            threads,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "History")]
    pub fn history(&self) -> JsValue {
        to_js(&self.0.history())
    }

    pub fn restore(&mut self, history: &PlainData) -> Result<(), Error> {
        self.0.restore(&read_history(history)?)
    }
}

fn read_history(history: &PlainData) -> Result<History, Error> {
    // As options these would mean "none", and wipe the game.
    if history.is_null_or_undefined() {
        return Err(input::wrong_type("history", history, "a plain object"));
    }
    let mut options = Options::of(history, "history")?;
    let (list, undone, hints_used) =
        (options.take("actions"), options.take("undone"), options.take("hintsUsed"));
    options.finish()?;

    let mut actions = Vec::new();
    if let Some(list) = list {
        let list = input::array(&list, "actions", "an array of moves")?;
        Error::check_limit(list.length() as usize, MOST_ACTIONS, "actions", "1,000,000")?;
        for action in list.iter() {
            actions.push(match input::text(&action, "move")?.as_str() {
                RESTART => Action::Restart,
                step => Action::Play(step.parse()?),
            });
        }
    }
    let count = |value: Option<JsValue>, field| {
        let number = value.map_or(Ok(0), |value| input::whole_number(&value, field))?;
        Ok::<_, Error>(number.min(u32::MAX.into()) as usize)
    };
    Ok(History {
        actions,
        undone: count(undone, "undone")?,
        hints_used: count(hints_used, "hintsUsed")?,
    })
}
