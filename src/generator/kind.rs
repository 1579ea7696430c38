//! The kinds of lock on which the order of moves matters, and the rules that each may be dealt.
//! Seeds and vaults depend on these lists, and on their order.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::random::Random;
use crate::error::{Allowed, Cause, choose};
use crate::rules::code::{MAX_DIALS, MIN_DIALS};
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

/// A lock's pins and gears, by their places.
struct Layout {
    pins: &'static [usize],
    gears: &'static [RangeInclusive<usize>],
}

const fn pins(pins: &'static [usize]) -> Layout {
    Layout { pins, gears: &[] }
}

const fn gears(gears: &'static [RangeInclusive<usize>]) -> Layout {
    Layout { pins: &[], gears }
}

/// The layouts of each kind, for 2 to 6 dials. At most three dials or gears turn, or two on six
/// dials, which keeps the routes few and the search small.
const LAYOUTS: [[&[Layout]; 5]; 4] = [
    // Pins
    [
        &[pins(&[1]), pins(&[2])],
        &[pins(&[1]), pins(&[2]), pins(&[3]), pins(&[1, 2]), pins(&[1, 3]), pins(&[2, 3])],
        &[
            pins(&[1, 4]),
            pins(&[2, 3]),
            pins(&[1, 3]),
            pins(&[2, 4]),
            pins(&[1, 2]),
            pins(&[3, 4]),
            pins(&[1, 3, 4]),
            pins(&[1, 2, 4]),
        ],
        &[
            pins(&[1, 3, 5]),
            pins(&[2, 3, 4]),
            pins(&[1, 4, 5]),
            pins(&[1, 2, 5]),
            pins(&[1, 2, 4, 5]),
        ],
        &[
            pins(&[1, 3, 4, 6]),
            pins(&[1, 2, 5, 6]),
            pins(&[2, 3, 4, 5]),
            pins(&[1, 2, 4, 6]),
            pins(&[1, 3, 5, 6]),
        ],
    ],
    // Gears
    [
        &[],
        &[gears(&[1..=2]), gears(&[2..=3])],
        &[
            gears(&[2..=3]),
            gears(&[1..=2]),
            gears(&[3..=4]),
            gears(&[1..=2, 3..=4]),
            gears(&[1..=3]),
            gears(&[2..=4]),
        ],
        &[gears(&[1..=2, 3..=5]), gears(&[1..=3, 4..=5]), gears(&[1..=2, 4..=5]), gears(&[2..=4])],
        &[gears(&[1..=3, 4..=6]), gears(&[1..=2, 3..=6]), gears(&[1..=4, 5..=6])],
    ],
    // Mixed
    [
        &[],
        &[Layout { pins: &[1], gears: &[2..=3] }, Layout { pins: &[3], gears: &[1..=2] }],
        &[
            Layout { pins: &[1], gears: &[2..=3] },
            Layout { pins: &[4], gears: &[2..=3] },
            Layout { pins: &[3], gears: &[1..=2] },
            Layout { pins: &[2], gears: &[3..=4] },
            Layout { pins: &[4], gears: &[1..=2] },
            Layout { pins: &[1], gears: &[3..=4] },
            Layout { pins: &[1, 4], gears: &[2..=3] },
        ],
        &[
            Layout { pins: &[3], gears: &[1..=2, 4..=5] },
            Layout { pins: &[1, 5], gears: &[2..=3] },
            Layout { pins: &[1, 5], gears: &[3..=4] },
            Layout { pins: &[1, 4], gears: &[2..=3] },
            Layout { pins: &[2, 5], gears: &[3..=4] },
        ],
        &[
            Layout { pins: &[1, 6], gears: &[2..=3, 4..=5] },
            Layout { pins: &[3, 4], gears: &[1..=2, 5..=6] },
            Layout { pins: &[1, 2, 5, 6], gears: &[3..=4] },
            Layout { pins: &[1, 4, 6], gears: &[2..=3] },
            Layout { pins: &[1, 3, 6], gears: &[4..=5] },
        ],
    ],
    // Maze
    [&[pins(&[])], &[], &[], &[], &[]],
];

impl Kind {
    /// Draws the rules of a lock that begins at `start`.
    pub(super) fn draw(self, start: Code, random: &mut Random) -> Result<Rules, Error> {
        let layouts = LAYOUTS[self as usize][start.dials() - MIN_DIALS];
        if layouts.is_empty() {
            return Err(self.no_such_size());
        }
        let Layout { pins, gears } = layouts[random.below(layouts.len())];
        let rules = Rules::default().with_pins(pins.to_vec())?.with_gears(gears.to_vec())?;
        if self != Self::Maze {
            return Ok(rules);
        }
        let codes = (0..81).map(|cell| Code::from_fn(2, |dial| 1 + [cell / 9, cell % 9][dial]));
        let walls = codes.filter(|&code| random.below(5) < 2 && code != start);
        Ok(rules.with_dead_codes(walls.collect()))
    }

    pub(super) fn no_such_size(self) -> Error {
        let (least, most) = if self == Self::Maze { (2, 2) } else { (3, MAX_DIALS) };
        let dials = Allowed::Range { least, most };
        Cause::NoSuchKind { kind: NAMES[self as usize].0, dials }.into()
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose("kind", text, &NAMES)
    }
}
