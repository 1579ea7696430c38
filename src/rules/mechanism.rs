//! Which moves a lock has, and what each does to a code.

use crate::rules::pins_and_gears::PinsAndGears;
use crate::{Code, Digits, Move};

/// Every rule that shapes a move. Dead ends do not: they only forbid where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mechanism {
    pub digits: Digits,
    pub swaps: bool,
    pub pins_and_gears: PinsAndGears,
}

impl Mechanism {
    /// The lock's moves in the order of [`Move::all`]. A gear's are those of its first dial.
    pub fn moves(self, dials: usize) -> impl Iterator<Item = Move> {
        Move::all(dials, self.swaps).filter(move |&step| self.as_written(step) == Some(step))
    }

    /// The name under which a move is listed; `None` for a turn of a pinned dial.
    pub fn as_written(&self, step: Move) -> Option<Move> {
        let first =
            |dial: u8| self.pins_and_gears.turning_with(dial.into()).next().map(|dial| dial as u8);
        match step {
            Move::Up(dial) => first(dial).map(Move::Up),
            Move::Down(dial) => first(dial).map(Move::Down),
            Move::Swap(_) => Some(step),
        }
    }

    /// The code after a move, which must be one of [`Mechanism::moves`] for the code's length.
    pub fn after(&self, mut code: Code, step: Move) -> Code {
        let digits = code.digits_mut();
        match step {
            Move::Swap(dial) => digits.swap(dial.into(), usize::from(dial) + 1),
            Move::Up(dial) | Move::Down(dial) => {
                let turn = if matches!(step, Move::Up(_)) { Digits::above } else { Digits::below };
                for digit in &mut digits[self.pins_and_gears.turning_with(dial.into())] {
                    *digit = turn(self.digits, *digit);
                }
            }
        }
        code
    }

    /// Each move from `code` with the code it leads to.
    pub fn neighbours(self, code: Code) -> impl Iterator<Item = (Move, Code)> {
        self.moves(code.dials()).map(move |step| (step, self.after(code, step)))
    }
}
