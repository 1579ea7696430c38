//! What the solvers return.

use std::fmt;
use std::str::FromStr;

use crate::error::choose;
use crate::{Code, Error, Move};

/// An exact method. It parses from, and displays as, its name in lower case.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub enum Algorithm {
    /// Breadth-first search from the start.
    Bfs,
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional,
    /// The cheapest assignment of dials to places. It needs a lock without pins, gears or dead ends.
    Pairing,
}

impl Algorithm {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Pairing => "pairing",
        }
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = [Self::Bfs, Self::Bidirectional, Self::Pairing].map(|one| (one.name(), one));
        choose("algorithm", text, &all)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// A shortest route. The same puzzle and algorithm always give the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The start, then the code after each move.
    pub path: Vec<Code>,
    /// The method that found it.
    pub algorithm: Algorithm,
    /// How many different codes the search discovered; 0 for pairing.
    pub visited: usize,
}

impl Solution {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }
}

/// The end from which a search grows.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    /// From the start, forwards.
    Start,
    /// From the target, backwards.
    Target,
}

/// The codes that a search discovered at one distance from one end.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    /// The end that it grew from.
    pub side: Side,
    /// Its distance from that end.
    pub depth: usize,
    /// How many codes it holds.
    pub size: usize,
}

/// The work that a search did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// In order of discovery. The last may be partial; the sizes add up to the solution's `visited`.
    pub layers: Vec<Layer>,
    /// `None` if the target is unreachable.
    pub solution: Option<Solution>,
}
