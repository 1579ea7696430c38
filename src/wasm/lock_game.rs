//! A [`Game`] for `<open-the-lock>`: commands in, snapshots out. Not part of the public API.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::{ShortestRoute, ThreadedRoute, shortest_route, typed};
use super::rules::written_puzzle;
use crate::error::Limit;
use crate::game::Action;
use crate::game::hints::ladder::Hint;
use crate::game::hints::plan::PlanCost;
use crate::game::hints::purpose::Advice;
use crate::game::history::{History, RESTART};
use crate::game::notes::{Notes, PlannedThread};
use crate::game::route::{Route, Walk};
use crate::game::score::Score;
use crate::{Code, Digits, Error, Game, Move, Verdict};

#[wasm_bindgen]
pub struct LockGame(Game);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Snapshot {
    code: Code,
    target: Code,
    moves: Vec<Move>,
    optimal: Option<usize>,
    solved: bool,
    hints_used: usize,
    score: Option<Score>,
    /// Five rows of digits, from two above those that the drums show to two below.
    faces: Vec<Code>,
    lowest: u8,
    /// The moves that lead onto a dead end.
    blocked: Vec<Move>,
    can_undo: bool,
    can_redo: bool,
    plan: Vec<PlannedThread>,
    plan_cost: Option<PlanCost>,
    /// Only two dials make a map.
    map: Option<MapState>,
}

#[derive(Serialize, Tsify)]
pub struct MapState {
    /// The start, and the code after each move.
    trail: Vec<Code>,
    /// Each move from the current code, and the code that it leads to, dead end or not.
    exits: Vec<(Move, Code)>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Review {
    /// A verdict on each move, and the code that it led to.
    verdicts: Vec<Verdict>,
    codes: Vec<Code>,
    mistake: Option<Mistake>,
    /// A shortest route from the start.
    route: Option<ThreadedRoute>,
}

/// The first move that was on no shortest route.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    index: usize,
    better: Advice,
}

#[derive(Serialize, Tsify)]
pub struct Demonstration {
    moves: Vec<Move>,
    path: Vec<Code>,
    /// The `LockError` of the step that follows `moves`, if that is illegal.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Error | undefined")]
    fault: JsValue,
}

#[wasm_bindgen]
impl LockGame {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &PlainData) -> Result<Self, Error> {
        Ok(Self(Game::new(written_puzzle(puzzle)?)))
    }

    /// Makes the game a worked example of a route, as far as that is legal. `best` is a shortest one.
    pub fn demonstrate(&mut self, route: &JsValue) -> Result<Ts<Demonstration>, Error> {
        let game = &mut self.0;
        let text = input::list_text(route, "route")?;
        let Walk { moves, fault } = match text.as_str() {
            "best" => {
                Walk { moves: game.best_route().map_or(Vec::new(), |it| it.moves), fault: None }
            }
            _ => game.puzzle.walk(&Route::read(&text, game.puzzle.start)?),
        };
        game.demonstrate(moves.clone())?;
        let path = game.puzzle.rules.path(game.puzzle.start, &moves);
        Ok(typed(Demonstration { moves, path, fault: fault.map(JsValue::from).into() }))
    }

    pub fn play(&mut self, step: &JsValue) -> Result<bool, Error> {
        self.check_room()?;
        self.0.play(input::parsed(step, "move")?)
    }

    pub fn undo(&mut self) -> bool {
        self.go_back(Game::undo)
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn restart(&mut self) -> Result<bool, Error> {
        self.check_room()?;
        Ok(self.go_back(Game::restart))
    }

    pub fn retry(&mut self) -> bool {
        self.go_back(|game| {
            game.retry();
            true
        })
    }

    pub fn rewind(&mut self, kept: usize) -> bool {
        self.go_back(|game| game.rewind(kept))
    }

    /// The Hint button.
    #[wasm_bindgen(js_name = nextHint)]
    pub fn next_hint(&mut self) -> Option<Ts<Hint>> {
        self.0.next_hint().map(typed)
    }

    #[wasm_bindgen(js_name = seeRoute)]
    pub fn see_route(&mut self) {
        self.0.see_route();
    }

    #[wasm_bindgen(js_name = toggleThread)]
    pub fn toggle_thread(&mut self, from: usize, to: u8) {
        self.0.toggle_thread(from, to);
    }

    pub fn notes(&self) -> Ts<Notes> {
        typed(self.0.notes.clone())
    }

    #[wasm_bindgen(js_name = restoreNotes)]
    pub fn restore_notes(&mut self, threads: Vec<u8>, late_help: bool) {
        self.0.restore_notes(Notes { threads, late_help });
    }

    /// Counts as help, unlike `route`.
    pub fn hint(&mut self) -> Option<Ts<ShortestRoute>> {
        shortest_route(self.0.hint())
    }

    pub fn route(&self) -> Option<Ts<ShortestRoute>> {
        shortest_route(self.0.route())
    }

    #[wasm_bindgen(js_name = giveMove)]
    pub fn give_move(&mut self) -> Option<Ts<Advice>> {
        self.0.give_move().map(typed)
    }

    #[wasm_bindgen(js_name = explainRedo)]
    pub fn explain_redo(&self) -> Option<Ts<Advice>> {
        self.0.explain_redo().map(typed)
    }

    pub fn snapshot(&self) -> Ts<Snapshot> {
        let game = &self.0;
        let digits = self.0.puzzle.rules.digits;
        let map = (game.code().dials() == 2).then(|| MapState {
            trail: game.path(),
            exits: game.puzzle.rules.neighbours(game.code()).collect(),
        });
        typed(Snapshot {
            code: game.code(),
            target: game.puzzle.target,
            moves: game.moves(),
            optimal: game.optimal(),
            solved: game.is_solved(),
            hints_used: game.hints_used(),
            score: game.score(),
            faces: faces(game.code(), digits),
            lowest: digits.lowest(),
            blocked: game.blocked(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            plan: game.plan(),
            plan_cost: game.plan_cost(),
            map,
        })
    }

    pub fn review(&self) -> Ts<Review> {
        let game = &self.0;
        let mistake = |index| Some(Mistake { index, better: game.advice_after(index)? });
        typed(Review {
            mistake: game.first_slip().and_then(mistake),
            verdicts: game.review(),
            codes: game.path()[1..].to_vec(),
            route: game.best_route().map(ThreadedRoute::from),
        })
    }

    pub fn history(&self) -> Ts<History> {
        typed(self.0.history())
    }

    pub fn restore(&mut self, history: &PlainData) -> Result<(), Error> {
        self.0.restore(&read_history(history)?)
    }
}

impl LockGame {
    /// Makes a change that may leave a win behind.
    fn go_back(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let has_changed = change(&mut self.0);
        self.0.count_late_help();
        has_changed
    }

    /// A game never grows past the longest history that can be restored.
    fn check_room(&self) -> Result<(), Error> {
        Limit::Moves.check("actions", self.0.actions_done() + 1)
    }
}

fn faces(code: Code, digits: Digits) -> Vec<Code> {
    let turned = |code: Code, turn: fn(Digits, u8) -> u8| {
        Code::from_fn(code.dials(), |dial| turn(digits, code.digits()[dial]))
    };
    let (above, below) = (turned(code, Digits::above), turned(code, Digits::below));
    vec![turned(above, Digits::above), above, code, below, turned(below, Digits::below)]
}

pub fn read_history(history: &PlainData) -> Result<History, Error> {
    // As options these would mean "none", and wipe the game.
    if history.is_null_or_undefined() {
        return Err(input::wrong_type("history", history, "a plain object"));
    }
    let mut options = Options::of(history, "history")?;
    let actions = options.take("actions");
    let undone = options.take("undone");
    let hints_used = options.take("hintsUsed");
    options.finish()?;

    let actions = actions.unwrap_or_default();
    let actions = input::array(&actions, "actions", "an array of moves")?;
    Limit::Moves.check("actions", actions.length() as usize)?;
    let read_action = |action| match input::text(&action, "move")?.as_str() {
        RESTART => Ok(Action::Restart),
        step => step.parse().map(Action::Play),
    };
    let count = |value: Option<JsValue>, field| {
        let number = value.map_or(Ok(0), |value| input::whole_number(&value, field))?;
        Ok::<_, Error>(number.min(u32::MAX.into()) as usize)
    };
    Ok(History {
        actions: actions.iter().map(read_action).collect::<Result<_, _>>()?,
        undone: count(undone, "undone")?,
        hints_used: count(hints_used, "hintsUsed")?,
    })
}
