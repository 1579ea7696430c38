//! The three kinds of move, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::Error;
use crate::error::{Cause, LockMoves, excerpt};
use crate::rules::code::{is_space, narrow};

/// One move. Dials are counted from 0 here, and from 1 in text. Turning any dial of a gear turns
/// them all, and is written as a turn of the first.
///
/// ```
/// use open_the_lock::Move;
///
/// assert_eq!("s2".parse(), Ok(Move::Swap(1)));
/// assert_eq!(Move::Up(0).to_string(), "U1");
/// ```
#[apply(crate::js_string)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turns the dial up by one; the highest digit wraps to the lowest.
    Up(u8),
    /// Turns the dial down by one; the lowest digit wraps to the highest.
    Down(u8),
    /// Swaps the dial with its neighbour on the right.
    Swap(u8),
}

impl Move {
    /// Every move of a lock with no pins or gears. Ties between routes break in this order, so it
    /// must not change.
    pub(crate) fn all(dials: usize, swaps: bool) -> impl Iterator<Item = Self> {
        let dials = dials as u8;
        let swaps = if swaps { dials - 1 } else { 0 };
        (0..swaps + 2 * dials).map(move |index| match index.checked_sub(swaps) {
            None => Self::Swap(index),
            Some(turn) if turn % 2 == 0 => Self::Up(turn / 2),
            Some(turn) => Self::Down(turn / 2),
        })
    }

    pub(crate) fn inverse(self) -> Self {
        match self {
            Self::Up(dial) => Self::Down(dial),
            Self::Down(dial) => Self::Up(dial),
            Self::Swap(_) => self,
        }
    }

    pub(crate) fn is_swap(self) -> bool {
        matches!(self, Self::Swap(_))
    }

    /// The move's letter, and its dial counted from 1.
    pub(crate) fn parts(self) -> (char, usize) {
        let (letter, dial) = match self {
            Self::Up(dial) => ('U', dial),
            Self::Down(dial) => ('D', dial),
            Self::Swap(dial) => ('S', dial),
        };
        (letter, usize::from(dial) + 1)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut chars = text.trim_matches(is_space).chars().map(narrow);
        let letter = chars.next().map(|c| c.to_ascii_uppercase());
        let dial = chars.next().filter(|c| ('1'..='9').contains(c)).map(|c| c as u8 - b'1');
        match (letter, dial, chars.next()) {
            (Some('U'), Some(dial), None) => Ok(Self::Up(dial)),
            (Some('D'), Some(dial), None) => Ok(Self::Down(dial)),
            (Some('S'), Some(dial), None) => Ok(Self::Swap(dial)),
            _ => Err(Cause::BadMove { value: excerpt(text), moves: LockMoves::Any }.into()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (letter, dial) = self.parts();
        write!(out, "{letter}{dial}")
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
