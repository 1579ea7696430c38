//! What a lock shows beside its dials: the moves that are barred, and how a win is judged.

use super::score::{Score, Win};
use crate::{Game, Move, Solution};

impl Game {
    /// The moves that lead onto a dead end, under every name that they have.
    pub(crate) fn blocked(&self) -> Vec<Move> {
        let code = self.code();
        let rules = &self.puzzle.rules;
        // A pinned dial stays where it is.
        let is_blocked = |next| next != code && rules.is_dead(next);
        let moves = Move::all(code.dials(), rules.swaps);
        moves.filter(|&step| is_blocked(rules.after(code, step))).collect()
    }

    /// A shortest route from the start.
    pub(crate) fn best_route(&self) -> Option<Solution> {
        self.guide.route(self.puzzle.start)
    }

    /// `None` until the player has opened the lock.
    pub(crate) fn score(&self) -> Option<Score> {
        let optimal = self.optimal().filter(|&optimal| optimal > 0 && self.is_solved())?;
        Some(Win { moves: self.attempt().count(), optimal, helped: self.hints_used > 0 }.score())
    }
}
