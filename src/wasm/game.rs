//! A [`Game`] for `<open-the-lock>`: commands in, snapshots out. Not part of the public API.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::{self, List, SolutionJs, typed};
use super::rules::written_puzzle;
use crate::game::Action;
use crate::game::advice::{self, Journey, Reason};
use crate::game::history::History;
use crate::game::threads::Thread;
use crate::lists::{self, MAX_LIST_BYTES};
use crate::{Error, Game, Verdict};

const RESTART: &str = "restart";
const MOST_ACTIONS: usize = 1_000_000;

#[wasm_bindgen]
pub struct LockGame(Game);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Snapshot {
    code: String,
    target: String,
    moves: List,
    optimal: Option<u32>,
    solved: bool,
    hints_used: u32,
    stars: u32,
    /// Five rows of digits, from two above those that the drums show to two below.
    faces: List,
    lowest: u32,
    /// The moves that lead onto a dead end.
    blocked: List,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Advice {
    step: String,
    left: u32,
    reason: Reason,
    subject: Journey,
    traveller: Option<Journey>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Review {
    /// A verdict on each move, and the code that it led to.
    #[tsify(type = "('best' | 'wasted' | 'backward')[]")]
    verdicts: List,
    codes: List,
    /// The index of the first move that was not best, if there is a `better` one.
    slip: u32,
    better: Option<String>,
    /// A shortest route from the start, and each digit's place, from 1, at every code of it.
    route: Option<SolutionJs>,
    threads: List,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryJs {
    actions: List,
    undone: u32,
    hints_used: u32,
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
    pub fn hint(&mut self) -> Option<Ts<SolutionJs>> {
        output::solution(self.0.hint().as_ref()).as_ref().map(typed)
    }

    pub fn route(&self) -> Option<Ts<SolutionJs>> {
        output::solution(self.0.route().as_ref()).as_ref().map(typed)
    }

    pub fn advice(&self) -> Option<Ts<Advice>> {
        let advice::Advice { step, left, reason, subject, traveller } = self.0.advice()?;
        let step = step.to_string();
        Some(typed(&Advice { step, left: left as u32, reason, subject, traveller }))
    }

    pub fn snapshot(&self) -> Ts<Snapshot> {
        let (game, digits) = (&self.0, self.0.puzzle.rules.digits);
        let mut faces = [game.code(); 5];
        for (row, face) in faces.iter_mut().enumerate() {
            for digit in face.digits_mut() {
                *digit = digits.above(digits.above(*digit));
                for _ in 0..row {
                    *digit = digits.below(*digit);
                }
            }
        }
        typed(&Snapshot {
            code: game.code().to_string(),
            target: game.puzzle.target.to_string(),
            moves: List::moves(&game.moves()),
            optimal: output::count(game.optimal()),
            solved: game.is_solved(),
            hints_used: game.hints_used() as u32,
            stars: game.stars().into(),
            faces: List::codes(&faces),
            lowest: digits.lowest().into(),
            blocked: List::moves(&game.blocked()),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        })
    }

    pub fn review(&self) -> Ts<Review> {
        let game = &self.0;
        let (judged, route) = (game.review(), game.best_route());
        let slip = game.first_slip(&judged);
        let (mut verdicts, mut threads) = (List::default(), List::default());
        for verdict in judged {
            verdicts.push(match verdict {
                Verdict::Best => "best",
                Verdict::Wasted => "wasted",
                Verdict::Backward => "backward",
            });
        }
        for thread in route.as_ref().map_or(Vec::new(), Thread::all) {
            let mut places = String::new();
            places.extend(thread.0.iter().map(|&(place, _)| char::from(b'1' + place as u8)));
            threads.push(&places);
        }
        typed(&Review {
            verdicts,
            codes: List::codes(&game.path()[1..]),
            slip: slip.map_or(0, |(index, _)| index as u32),
            better: slip.map(|(_, step)| step.to_string()),
            route: output::solution(route.as_ref()),
            threads,
        })
    }

    pub fn history(&self) -> Ts<HistoryJs> {
        let history = self.0.history();
        let mut actions = List::default();
        for action in history.actions {
            match action {
                Action::Play(step) => actions.push(&step.to_string()),
                Action::Restart => actions.push(RESTART),
            }
        }
        let (undone, hints_used) = (history.undone as u32, history.hints_used as u32);
        typed(&HistoryJs { actions, undone, hints_used })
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
