//! Why a shortest route's first move is good.
//!
//! The route suggests a reason, by what becomes of the digits that the move touches. The reason is
//! given only if it is a real one: without what it names, every route would be longer.

use std::collections::HashSet;

use super::threads::{Thread, place_after};
use crate::solver::Guide;
use crate::{Code, Game, Move, Puzzle, Rules};

/// Where several hold, the earliest teaches most and is given.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// A swap takes a digit that must change from a pin, towards the dial that will turn it.
    Unpins,
    /// A swap takes it towards a gear that will turn it the way it must go.
    Boards,
    /// A swap takes it from a gear towards a dial where it will turn alone.
    Alights,
    /// A swap takes it off a gear, which then turns without it.
    SitsOut,
    /// A swap takes it towards a target that it equals, and it never turns.
    Matches,
    /// A swap takes it towards a target that is fewer turns away than its own.
    Saves,
    /// A swap takes it towards a gear that will turn it, only for it to be turned back.
    FillsSeat,
    /// A gear turns every digit on it the way that it must go.
    Together,
    /// A gear turns it the way it must go, and another digit is turned back later.
    Drags,
    /// It turns towards the target of a pinned dial.
    Prepares,
    /// It turns towards the target of another dial.
    Early,
    /// It turns towards its own target by wrapping round.
    Wraps,
    /// It turns alone, and a gear later turns it the other way.
    Offsets,
    /// But for the dead ends, this turn would be on no shortest route.
    Detours,
    /// But for the dead ends, this swap would be on no shortest route.
    Leaps,
    /// But for the dead ends, some other move would be as good.
    Avoids,
}

/// Where one digit goes on a shortest route. Places count from 1.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub from: usize,
    /// Where it next turns if that is elsewhere, or else where it first goes; `from` if it stays.
    pub via: usize,
    pub to: usize,
    /// Its turns up, less its turns down.
    pub turns: i32,
    /// How many turns it is from the target at `from`.
    pub far: i32,
}

#[apply(crate::js_type)]
#[derive(Debug)]
pub struct Advice {
    pub step: Move,
    /// The moves left, this one included.
    pub left: usize,
    /// `None` where there is nothing to say but the move itself.
    pub reason: Option<Reason>,
    /// The digit that the reason speaks of, if it speaks of one.
    pub subject: Option<Journey>,
}

impl Game {
    /// The next move of [`Game::hint`]'s route, and why. It does not count as help by itself.
    pub(crate) fn advice(&self) -> Option<Advice> {
        let route = self.route()?;
        let (step, left, puzzle) = (*route.moves.first()?, route.steps(), &self.puzzle);
        if let Some(reason) = self.why_among_dead_ends(step) {
            return Some(Advice { step, left, reason: Some(reason), subject: None });
        }
        let threads = Thread::all(&route);
        let touched: Vec<_> = threads.iter().filter(|thread| thread.0[0] != thread.0[1]).collect();
        let suggest = |&thread: &&Thread| {
            let reason = match step {
                Move::Swap(_) => why_swap(thread, &route.moves, puzzle),
                _ => why_turn(thread, &touched, &puzzle.rules),
            };
            Some((reason?, Journey::of(thread, puzzle)))
        };
        // On a map, the player thinks of squares and edges, not of where each digit ends.
        let suits = |reason| !self.is_maze() || reason == Reason::Wraps;
        let real = touched.iter().filter_map(suggest).filter(|&(reason, journey)| {
            let place = journey.from - 1;
            suits(reason)
                && !self.has_route_without(place, |step, code, at| {
                    names(reason, puzzle, step, code, at)
                })
        });
        let (reason, subject) = real.min_by_key(|(reason, it)| (*reason, -it.saving())).unzip();
        Some(Advice { step, left, reason, subject })
    }

    /// Whether the lock is drawn as a map.
    pub(super) fn is_maze(&self) -> bool {
        self.puzzle.start.dials() == 2 && self.puzzle.rules.dead_ends.is_some()
    }

    /// Compares the best moves with those of the same lock without its dead ends.
    fn why_among_dead_ends(&self, step: Move) -> Option<Reason> {
        self.puzzle.rules.dead_ends.as_ref()?;
        let rules = Rules { dead_ends: None, ..self.puzzle.rules.clone() };
        let best_of = |guide: &Guide| -> Vec<Move> {
            guide.best_moves(self.code()).map(|(step, _)| step).collect()
        };
        let (walled, open) =
            (best_of(&self.guide), best_of(&Guide::new(&Puzzle { rules, ..self.puzzle })));
        if !open.contains(&step) {
            return Some(if step.is_swap() { Reason::Leaps } else { Reason::Detours });
        }
        open.iter().any(|other| !walled.contains(other)).then_some(Reason::Avoids)
    }

    /// Whether some shortest route never does a certain thing to the digit now at `place`. `does` is
    /// given each move, the code before it, and the digit's place then.
    fn has_route_without(&self, place: usize, does: impl Fn(Move, Code, usize) -> bool) -> bool {
        let mut stack = vec![(self.code(), place)];
        let mut seen = HashSet::new();
        while let Some((code, place)) = stack.pop() {
            if code == self.puzzle.target {
                return true;
            }
            let allowed = self.guide.best_moves(code).filter(|&(step, _)| !does(step, code, place));
            let states = allowed.map(|(step, next)| (next, place_after(step, place)));
            stack.extend(states.filter(|&state| seen.insert(state)));
        }
        false
    }
}

/// Whether a move does what the reason names, to the digit at `place` of `code`.
fn names(reason: Reason, puzzle: &Puzzle, step: Move, code: Code, place: usize) -> bool {
    let rules = &puzzle.rules;
    let turned = if step.is_swap() { 0..0 } else { rules.turning_with(step.parts().1 - 1) };
    let (turns, is_gear) = (turned.contains(&place), turned.len() > 1);
    match reason {
        Reason::Unpins => turns,
        Reason::Alights => turns && !is_gear,
        Reason::SitsOut => !turns && is_gear,
        Reason::Matches | Reason::Saves | Reason::Prepares | Reason::Early => {
            place_after(step, place) != place
        }
        Reason::Boards | Reason::FillsSeat | Reason::Together | Reason::Drags | Reason::Offsets => {
            turns && is_gear
        }
        Reason::Wraps => {
            turns && code.digits()[place].abs_diff(rules.after(code, step).digits()[place]) > 1
        }
        Reason::Detours | Reason::Leaps | Reason::Avoids => false,
    }
}

impl Journey {
    pub(super) fn of(thread: &Thread, Puzzle { target, rules, .. }: &Puzzle) -> Self {
        let ((from, digit), (to, _)) = (thread.0[0], thread.end());
        let next_turn = thread.turns().next().map(|(_, place)| place);
        let mut places = next_turn.into_iter().chain(thread.0.iter().map(|&(place, _)| place));
        let via = places.find(|&place| place != from).unwrap_or(from);
        let turns = thread.ways(rules.digits).map(i32::from).sum();
        let far = rules.digits.turns(digit, target.digits()[from]).into();
        Self { from: from + 1, via: via + 1, to: to + 1, turns, far }
    }

    /// The turns that travelling saves this digit.
    pub(super) fn saving(self) -> i32 {
        self.far - self.turns.abs()
    }
}

fn why_swap(thread: &Thread, moves: &[Move], puzzle: &Puzzle) -> Option<Reason> {
    let rules = &puzzle.rules;
    let [(from, digit), (next, _)] = [thread.0[0], thread.0[1]];
    let heads_for = |place: usize| place.cmp(&from) == next.cmp(&from);
    let (here, is_direct) = (rules.turning_with(from), thread.is_direct(rules.digits));
    let first_turn = thread.turns().next();
    let turns_at = first_turn.map(|(_, place)| place).filter(|&place| heads_for(place));
    let boards = turns_at.is_some_and(|place| rules.is_geared(place) && !here.contains(&place));
    let leaves_gear = rules.is_geared(from) && !here.contains(&next);
    let gear_turn = moves.iter().position(|it| !it.is_swap() && it.parts().1 == here.start + 1);
    let goes_straight = thread.0.windows(2).all(|it| it[1].0.cmp(&it[0].0) != from.cmp(&next));

    if here.is_empty() && turns_at.is_some() && digit != thread.end().1 {
        Some(Reason::Unpins)
    } else if boards && is_direct {
        Some(Reason::Boards)
    } else if boards && thread.turns_back(rules.digits) {
        Some(Reason::FillsSeat)
    } else if rules.is_geared(from) && turns_at.is_some_and(|place| !rules.is_geared(place)) {
        Some(Reason::Alights)
    } else if leaves_gear && gear_turn.is_some_and(|at| first_turn.is_none_or(|it| at < it.0)) {
        Some(Reason::SitsOut)
    } else if is_direct && goes_straight && Journey::of(thread, puzzle).saving() > 0 {
        Some(if first_turn.is_none() { Reason::Matches } else { Reason::Saves })
    } else {
        None
    }
}

/// `riders` are all the digits that the move turns.
fn why_turn(thread: &Thread, riders: &[&Thread], rules: &Rules) -> Option<Reason> {
    let ((from, digit), (to, last), digits) = (thread.0[0], thread.end(), rules.digits);
    if !thread.is_direct(digits) {
        let mut turns = thread.turns().zip(thread.ways(digits));
        let (_, way) = turns.next()?;
        let is_undone = turns.any(|((_, place), later)| rules.is_geared(place) && later != way);
        return (is_undone && !rules.is_geared(from)).then_some(Reason::Offsets);
    }
    if rules.is_geared(from) {
        if riders.iter().all(|rider| rider.is_direct(digits)) {
            return Some(Reason::Together);
        }
        return riders.iter().any(|rider| rider.turns_back(digits)).then_some(Reason::Drags);
    }
    if rules.turning_with(to).is_empty() {
        Some(Reason::Prepares)
    } else if to != from {
        Some(Reason::Early)
    } else {
        (digit.abs_diff(last) > digits.turns(digit, last)).then_some(Reason::Wraps)
    }
}
