//! How much work one call may do. It is counted, never timed, so that every machine gives the same
//! verdict.

use open_the_lock::{Algorithm, Puzzle};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A call that goes past either of these is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Limits {
    /// Rounds of any loop, and calls of any function.
    pub rounds: usize,
    /// The length to which a list may grow. This stops a runaway queue before it fills the memory.
    pub items: usize,
}

impl Limits {
    const TWO_DIALS: Self = Self { rounds: 500_000, items: 20_000 };
    /// A queue that takes every move from each of 10,000 codes holds 80,000.
    const MORE_DIALS: Self = Self { rounds: 3_000_000, items: 100_000 };
    /// The day's vault is only for show, so it is not worth a long wait.
    pub(crate) const FOR_SHOW: Self = Self { rounds: 30_000_000, ..Self::MORE_DIALS };

    pub(crate) fn for_dials(dials: usize) -> Self {
        if dials == 2 { Self::TWO_DIALS } else { Self::MORE_DIALS }
    }

    /// Adds room for a search that compares each neighbour with every code that it has seen, and
    /// with every dead end.
    pub(crate) fn for_scanning(puzzle: &Puzzle) -> Self {
        const MOST_NEIGHBOURS: usize = 12;
        let dials = puzzle.start().digits().len();
        // A search that tests a code as it leaves the queue sees a whole layer more.
        let seen = (4 * codes_reached(puzzle)).min(10usize.pow(dials as u32));
        let comparisons = MOST_NEIGHBOURS * seen * (seen + puzzle.rules().dead_ends().len());
        let least = Self::for_dials(dials);
        Self { rounds: least.rounds + comparisons, ..least }
    }
}

/// How many codes breadth-first search finds before it ends.
pub(crate) fn codes_reached(puzzle: &Puzzle) -> usize {
    let layers = puzzle.trace(Algorithm::Bfs).into_iter().flat_map(|trace| trace.layers);
    layers.map(|layer| layer.size).sum()
}
