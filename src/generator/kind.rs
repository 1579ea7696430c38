//! The kinds of lock on which the order of moves matters, and the rules that each may be dealt.
//! Seeds and vaults depend on these lists, and on their order.

use alloc::vec::Vec;
use core::str::FromStr;

use super::random::Random;
use crate::error::{cause, choose};
use crate::rules::code::MIN_DIALS;
use crate::rules::lists;
use crate::{Code, Error, Rules};

/// What makes order matter on a dealt lock. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Pins alone, on 2 to 6 dials.
    Pins,
    /// Gears alone, on 3 to 6 dials. On two, a gear's turns and the swap could come in any order.
    Gears,
    /// Pins and gears together, on 3 to 6 dials.
    Mixed,
    /// Two dials, with dead ends on about 40% of the codes.
    Maze,
}

const NAMES: [(&str, Kind); 4] =
    [("pins", Kind::Pins), ("gears", Kind::Gears), ("mixed", Kind::Mixed), ("maze", Kind::Maze)];

/// For each kind, and for 2 to 6 dials, a list of layouts, each of which names its pins and gears. At
/// most three things turn, or two on six dials, which keeps the routes few and the search small.
const LAYOUTS: [[&[&str]; 5]; 4] = [
    // Pins
    [
        &["1", "2"],
        &["1", "2", "3", "1 2", "1 3", "2 3"],
        &["1 4", "2 3", "1 3", "2 4", "1 2", "3 4", "1 3 4", "1 2 4"],
        &["1 3 5", "2 3 4", "1 4 5", "1 2 5", "1 2 4 5"],
        &["1 3 4 6", "1 2 5 6", "2 3 4 5", "1 2 4 6", "1 3 5 6"],
    ],
    // Gears
    [
        &[],
        &["1-2", "2-3"],
        &["2-3", "1-2", "3-4", "1-2 3-4", "1-2-3", "2-3-4"],
        &["1-2 3-4-5", "1-2-3 4-5", "1-2 4-5", "2-3-4"],
        &["1-2-3 4-5-6", "1-2 3-4-5-6", "1-2-3-4 5-6"],
    ],
    // Mixed
    [
        &[],
        &["1 2-3", "1-2 3"],
        &["1 2-3", "2-3 4", "1-2 3", "2 3-4", "1-2 4", "1 3-4", "1 2-3 4"],
        &["1-2 3 4-5", "1 2-3 5", "1 3-4 5", "1 2-3 4", "2 3-4 5"],
        &["1 2-3 4-5 6", "1-2 3 4 5-6", "1 2 3-4 5 6", "1 2-3 4 6", "1 3 4-5 6"],
    ],
    // Maze
    [&[""], &[], &[], &[], &[]],
];

impl Kind {
    /// Draws the rules of a lock that begins at `start`.
    pub(super) fn draw(self, start: Code, random: &mut Random) -> Result<Rules, Error> {
        let dials = start.dials();
        let layouts = LAYOUTS[self as usize][dials - MIN_DIALS];
        if layouts.is_empty() {
            return Err(self.no_such_size());
        }
        let mut rules = Rules::default();
        for word in lists::words(layouts[random.below(layouts.len())], "kind")? {
            if word.len() == 1 {
                rules.places.add_pin(word, dials)?;
            } else {
                rules.places.add_gear(word, dials)?;
            }
        }
        if self != Self::Maze {
            return Ok(rules);
        }
        let mut walls = Vec::new();
        for cell in 0..81 {
            let code = Code::from_fn(2, |dial| 1 + [cell / 9, cell % 9][dial]);
            if random.below(5) < 2 && code != start {
                walls.push(code);
            }
        }
        rules.with_dead_codes(walls, None)
    }

    pub(super) fn no_such_size(self) -> Error {
        let sizes = if self == Self::Maze { "2" } else { "3 to 6" };
        Error::new(&cause::NO_SUCH_KIND, "kind", NAMES[self as usize].0, sizes)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose("kind", text, &NAMES, "pins, gears, mixed or maze")
    }
}
