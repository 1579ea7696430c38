//! Why a shortest route's first move is good, told by what becomes of the digits that it touches.

use super::threads::Thread;
use crate::solver::pairing::Pairing;
use crate::{Game, Move, Puzzle, Rules, Solution};

/// What a move does for one digit. Where several hold, the earliest teaches most and is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wasm-lock",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Reason {
    /// A swap takes it from a pin towards the dial that will turn it.
    Unpins,
    /// A swap takes it towards a gear that will turn it.
    Engages,
    /// A swap takes it off a gear, and one of the two next turns without the other.
    Frees,
    /// A swap puts it under its target for good.
    Lands,
    /// A swap takes it towards its last place.
    Carries,
    /// A swap takes it to a place from which it must come back.
    Aside,
    /// A gear turns every digit on it towards its last value.
    Together,
    /// A gear turns it towards its last value, but not every other digit.
    Drags,
    /// It turns towards the target of a pinned dial.
    Prepares,
    /// It turns towards the target of another dial.
    Early,
    /// It turns towards its own target by wrapping round, which is strictly shorter.
    Wraps,
    /// It turns towards its own target.
    Nears,
    /// It gets no closer, and a gear turns it later.
    Offsets,
    /// It gets no closer, and but for the dead ends there would be a shorter route.
    Detours,
}

/// Where one digit goes on a shortest route. Places count from 1.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "wasm-lock",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Journey {
    pub from: u32,
    /// Where it next turns if that is elsewhere, or else where it first goes; `from` if it stays.
    pub via: u32,
    pub to: u32,
    /// How many turns it is from the target at `to`, and from the one at `from`.
    pub near: u32,
    pub far: u32,
}

#[cfg_attr(
    feature = "wasm-lock",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Advice {
    pub step: Move,
    /// The moves left, this one included.
    pub left: usize,
    pub reason: Reason,
    /// The digit that the reason speaks of.
    pub subject: Journey,
    /// The digit whose destination tells most, if any has to travel.
    pub traveller: Option<Journey>,
}

impl Game {
    /// The next move of [`Game::hint`]'s route, and why. It does not count as help by itself.
    pub(crate) fn advice(&self) -> Option<Advice> {
        let route = self.route()?;
        let (step, puzzle) = (*route.moves.first()?, &self.puzzle);
        let threads = Thread::all(&route);
        let why = |thread| match step {
            Move::Swap(_) => why_swap(thread, &route, puzzle),
            _ => why_turn(thread, puzzle),
        };
        let touched: Vec<_> = threads
            .iter()
            .filter(|thread| thread.0[0] != thread.0[1])
            .map(|thread| (why(thread), Journey::of(thread, puzzle)))
            .collect();
        let all_gain = touched.iter().all(|&(reason, _)| reason == Reason::Drags);
        let (mut reason, subject) = touched.into_iter().min_by_key(|&candidate| rank(candidate))?;
        let worth = |it: &Journey| (it.to != it.from, it.from == subject.from, it.gain());
        let journeys = threads.iter().map(|thread| Journey::of(thread, puzzle));
        // Reversed, so that the leftmost wins a tie.
        let traveller = journeys.filter(|it| it.via != it.from).rev().max_by_key(worth);

        let unwalled = Pairing::of(&Rules { dead_ends: None, ..puzzle.rules.clone() });
        let left = |at: usize| unwalled.map(|it| it.cost(route.path[at], puzzle.target).moves());
        if unwalled.is_some() && left(1) >= left(0) {
            reason = Reason::Detours;
        } else if all_gain {
            reason = Reason::Together;
        }
        Some(Advice { step, left: route.steps(), reason, subject, traveller })
    }
}

/// Lower is better. Of two digits that only travel, the one that saves more turns is the cause.
fn rank((reason, journey): (Reason, Journey)) -> (Reason, i32, Reason) {
    let kind = if reason == Reason::Lands { Reason::Carries } else { reason };
    (kind, -journey.gain(), reason)
}

impl Journey {
    fn of(thread: &Thread, Puzzle { target, rules, .. }: &Puzzle) -> Self {
        let ((from, digit), (to, _)) = (thread.0[0], thread.end());
        let next_turn = thread.turns().next().map(|(_, place)| place);
        let mut places = next_turn.into_iter().chain(thread.0.iter().map(|&(place, _)| place));
        let via = places.find(|&place| place != from).unwrap_or(from);
        let turns = |place: usize| rules.digits.turns(digit, target.digits()[place]).into();
        let [near, far] = [turns(to), turns(from)];
        Self { from: from as u32 + 1, via: via as u32 + 1, to: to as u32 + 1, near, far }
    }

    /// The turns that travelling saves this digit.
    fn gain(self) -> i32 {
        self.far as i32 - self.near as i32
    }
}

fn why_swap(thread: &Thread, route: &Solution, Puzzle { rules, .. }: &Puzzle) -> Reason {
    let [(from, _), (next, _)] = [thread.0[0], thread.0[1]];
    let heads_for = |place: usize| place.cmp(&from) == next.cmp(&from);
    let (gear, turn) = (rules.turning_with(from), thread.turns().next());
    if let Some((_, place)) = turn.filter(|&(_, place)| heads_for(place)) {
        if gear.is_empty() {
            return Reason::Unpins;
        }
        if rules.turning_with(place).len() > 1 && !gear.contains(&place) {
            return Reason::Engages;
        }
    }
    let turns_gear = |step: &Move| !step.is_swap() && step.parts().1 == gear.start + 1;
    let turn_apart = route.moves.iter().position(turns_gear) != turn.map(|(index, _)| index);
    if gear.len() > 1 && !gear.contains(&next) && turn_apart {
        Reason::Frees
    } else if thread.0[1..].iter().all(|&stop| stop == thread.end()) {
        Reason::Lands
    } else if heads_for(thread.end().0) {
        Reason::Carries
    } else {
        Reason::Aside
    }
}

fn why_turn(thread: &Thread, Puzzle { rules, .. }: &Puzzle) -> Reason {
    let ((from, digit), (to, last)) = (thread.0[0], thread.end());
    let is_geared = |place| rules.turning_with(place).len() > 1;
    let turns = rules.digits.turns(digit, last);
    if rules.digits.turns(thread.0[1].1, last) >= turns {
        // With only single turns to come, the route would be shorter without this one.
        let meets_gear = thread.turns().any(|(index, place)| index > 0 && is_geared(place));
        if meets_gear { Reason::Offsets } else { Reason::Detours }
    } else if is_geared(from) {
        Reason::Drags
    } else if rules.turning_with(to).is_empty() {
        Reason::Prepares
    } else if to != from {
        Reason::Early
    } else if digit.abs_diff(last) > turns {
        Reason::Wraps
    } else {
        Reason::Nears
    }
}
