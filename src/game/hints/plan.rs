//! The player's plan, held against the shortest routes.

use super::routes::Journey;
use super::{Position, Subject};
use crate::Game;
use crate::solver::Pairing;

/// Why a thread has to change.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum ThreadFault {
    /// No shortest route keeps it.
    Never,
    /// None keeps it, but one takes its digit to an equal target.
    OtherTarget,
    /// None keeps it, but one takes an equal digit to its target.
    OtherDigit,
    /// Some route keeps each thread, but none keeps this one along with the right ones.
    Clash,
}

#[apply(crate::js_type)]
#[derive(Debug)]
pub struct WrongThread {
    pub fault: ThreadFault,
    pub subject: Subject,
    /// The places, from 1, of the digits whose threads the hints' route keeps.
    pub right: Vec<usize>,
}

/// The moves that a whole plan takes.
#[apply(crate::js_type)]
#[derive(Debug, PartialEq, Eq)]
pub struct PlanCost {
    pub turns: usize,
    pub swaps: usize,
}

impl Game {
    /// `None` unless every digit has a thread, and the threads alone decide the cost.
    pub(crate) fn plan_cost(&self) -> Option<PlanCost> {
        let rules = &self.puzzle.rules;
        let plan = self.plan();
        let mut cost = PlanCost { turns: 0, swaps: 0 };
        for thread in &plan {
            cost.turns += usize::from(thread.turns.unsigned_abs());
            cost.swaps +=
                plan.iter().filter(|it| it.from < thread.from && it.to > thread.to).count();
        }
        let is_whole = plan.len() == self.puzzle.start.dials();
        let is_playable = rules.swaps || cost.swaps == 0;
        (Pairing::of(rules).is_some() && is_whole && is_playable).then_some(cost)
    }
}

impl Position<'_> {
    /// Changes to a route that keeps more of the plan, if there is one.
    pub(super) fn follow_plan(&mut self) {
        let Some(routes) = &self.routes else { return };
        let mut most = self.kept().count();
        let mut best = None;
        for (index, journeys) in routes.each().enumerate() {
            let kept = self.plan.iter().filter(|&&thread| keeps(journeys, thread)).count();
            if kept > most {
                most = kept;
                best = Some(index);
            }
        }
        if let Some(index) = best {
            self.follow(routes.moves(index));
        }
    }

    fn kept(&self) -> impl Iterator<Item = &(usize, usize)> {
        self.plan.iter().filter(|&&(from, to)| self.end_of(from) == to)
    }

    pub(super) fn keeps_plan(&self) -> bool {
        self.kept().count() == self.plan.len()
    }

    /// Those that no shortest route keeps along with the rest. None, if the routes are too many to tell.
    pub(super) fn wrong_threads(&self) -> impl Iterator<Item = &(usize, usize)> {
        self.plan.iter().filter(|&&(from, to)| self.routes.is_some() && self.end_of(from) != to)
    }

    /// A thread that must change, if it is known that no shortest route keeps them all.
    /// Where there is a choice, it is that of the digit at `favourite`.
    pub(super) fn wrong_thread(&self, favourite: Option<usize>) -> Option<WrongThread> {
        let routes = self.routes.as_ref()?;
        let is_possible = |thread| routes.each().any(|journeys| keeps(journeys, thread));
        let &(from, to) =
            self.wrong_threads().min_by_key(|&&it| (is_possible(it), Some(it.0) != favourite))?;
        let is_twin_there =
            |other| self.digit(other) == self.digit(from) && self.end_of(other) == to;
        let fault = if is_possible((from, to)) {
            ThreadFault::Clash
        } else if self.wanted(self.end_of(from)) == self.wanted(to) {
            ThreadFault::OtherTarget
        } else if (0..self.code.dials()).any(is_twin_there) {
            ThreadFault::OtherDigit
        } else {
            ThreadFault::Never
        };
        let right = self.kept().map(|&(from, _)| from + 1).collect();
        Some(WrongThread { fault, subject: self.subject(from, Some(to)), right })
    }
}

fn keeps(journeys: &[Journey], (from, to): (usize, usize)) -> bool {
    usize::from(journeys[from].to) == to
}
