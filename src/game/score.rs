//! What a win is worth. Stars count its moves, and help adds a mark.

use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub(crate) struct Win {
    /// The length of the route that opened the lock.
    pub moves: usize,
    pub optimal: usize,
    pub helped: bool,
}

#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub stars: u8,
    pub helped: bool,
    /// Three stars with no help, which turns the padlock to brass.
    pub perfect: bool,
}

impl Win {
    pub fn score(self) -> Score {
        let stars = match self.moves.saturating_sub(self.optimal) {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        };
        Score { stars, helped: self.helped, perfect: stars == 3 && !self.helped }
    }

    /// Of two wins of one lock, the better has more stars, then no help, then fewer moves.
    pub fn is_better_than(self, other: Self) -> bool {
        let order = |win: Self| (Reverse(win.score().stars), win.helped, win.moves);
        order(self) < order(other)
    }
}
