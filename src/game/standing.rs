//! What a lock shows beside its dials: the moves that are barred, and how a win is judged.

use alloc::vec::Vec;

use crate::{Game, Move, Solution, Verdict};

impl Game {
    /// The moves that lead onto a dead end, under every name that they have.
    pub(crate) fn blocked(&self) -> Vec<Move> {
        let (code, rules) = (self.code(), &self.puzzle.rules);
        let mut moves = Vec::new();
        for step in Move::all(code.dials(), rules.swaps) {
            // A pinned dial stays where it is.
            let next = rules.after(code, step);
            if next != code && rules.is_dead(next) {
                moves.push(step);
            }
        }
        moves
    }

    /// A shortest route from the start.
    pub(crate) fn best_route(&self) -> Option<Solution> {
        self.guide.route(self.puzzle.start)
    }

    /// The first of [`Game::moves`] that was on no shortest route, and a move that was.
    pub(crate) fn first_slip(&self, verdicts: &[Verdict]) -> Option<(usize, Move)> {
        let index = verdicts.iter().position(|&verdict| verdict != Verdict::Best)?;
        // The route's move, not just any best one, so that the hint on retrying agrees.
        Some((index, *self.guide.route(self.path()[index])?.moves.first()?))
    }

    /// For a win: three for the optimum, two for up to two moves more, and one otherwise or if helped.
    pub(crate) fn stars(&self) -> u8 {
        let Some(optimal) = self.optimal.filter(|&optimal| optimal > 0 && self.is_solved()) else {
            return 0;
        };
        match self.attempt().count() - optimal {
            _ if self.hints_used > 0 => 1,
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        }
    }
}
