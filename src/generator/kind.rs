//! The kinds of lock on which the order of moves matters, and the rules that each may be dealt.
//! Seeds and vaults depend on these lists, and on their order.

use alloc::vec::Vec;
use core::str::FromStr;

use super::random::Random;
use crate::error::{cause, choose};
use crate::{Code, Error, Rules, lists};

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

impl Kind {
    /// Each layout lists its pins and gears, and `|` parts one from the next. At most three things
    /// turn, or two on six dials, which keeps the routes few and the search small.
    fn layouts(self, dials: usize) -> Option<&'static str> {
        Some(match (self, dials) {
            (Self::Pins, 2) => "1|2",
            (Self::Pins, 3) => "1|2|3|1 2|1 3|2 3",
            (Self::Pins, 4) => "1 4|2 3|1 3|2 4|1 2|3 4|1 3 4|1 2 4",
            (Self::Pins, 5) => "1 3 5|2 3 4|1 4 5|1 2 5|1 2 4 5",
            (Self::Pins, 6) => "1 3 4 6|1 2 5 6|2 3 4 5|1 2 4 6|1 3 5 6",
            (Self::Gears, 3) => "1-2|2-3",
            (Self::Gears, 4) => "2-3|1-2|3-4|1-2 3-4|1-2-3|2-3-4",
            (Self::Gears, 5) => "1-2 3-4-5|1-2-3 4-5|1-2 4-5|2-3-4",
            (Self::Gears, 6) => "1-2-3 4-5-6|1-2 3-4-5-6|1-2-3-4 5-6",
            (Self::Mixed, 3) => "1 2-3|1-2 3",
            (Self::Mixed, 4) => "1 2-3|2-3 4|1-2 3|2 3-4|1-2 4|1 3-4|1 2-3 4",
            (Self::Mixed, 5) => "1-2 3 4-5|1 2-3 5|1 3-4 5|1 2-3 4|2 3-4 5",
            (Self::Mixed, 6) => "1 2-3 4-5 6|1-2 3 4 5-6|1 2 3-4 5 6|1 2-3 4 6|1 3 4-5 6",
            (Self::Maze, 2) => "",
            _ => return None,
        })
    }

    /// Draws the rules of a lock that begins at `start`.
    pub(super) fn draw(self, start: Code, random: &mut Random) -> Result<Rules, Error> {
        let dials = start.dials();
        let mut layouts = self.layouts(dials).ok_or_else(|| self.no_such_size())?.split('|');
        let chosen = random.below(layouts.clone().count());
        let mut rules = Rules::default();
        for word in lists::words(layouts.nth(chosen).unwrap_or(""), "kind")? {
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
