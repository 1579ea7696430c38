//! Graded puzzles from a seed, and the two daily locks.

mod daily;
mod dealer;
mod grade;
mod kind;
mod random;
mod survey;
mod vault;

use std::ops::RangeInclusive;

pub use daily::daily;
pub use dealer::deal;
pub use grade::Difficulty;
pub use kind::Kind;
pub use vault::vault;

use crate::error::{Allowed, Cause};
use crate::rules::code::{MAX_DIALS, MIN_DIALS};
use crate::solver::Pairing;
use crate::{Error, Puzzle, Rules};
use random::Random;

/// A puzzle of the given grade under the default rules. A seed gives the same one on every platform.
///
/// ```
/// use open_the_lock::{Difficulty, generate};
///
/// let puzzle = generate(Difficulty::Easy, 4, 7)?;
/// assert!(matches!(puzzle.distance(), Some(3..=5)));
/// # Ok::<(), open_the_lock::Error>(())
/// ```
///
/// # Errors
/// `dials` is not 2 to 6, or the grade needs two swaps and there are only two dials.
pub fn generate(difficulty: Difficulty, dials: usize, seed: u64) -> Result<Puzzle, Error> {
    check_dials(dials)?;
    if dials == 2 && difficulty != Difficulty::Easy {
        return Err(difficulty.does_not_exist());
    }
    deal_classic(difficulty, dials, difficulty.optimal_counts(dials), seed)
}

fn check_dials(dials: usize) -> Result<(), Error> {
    if !(MIN_DIALS..=MAX_DIALS).contains(&dials) {
        let allowed = Allowed::Range { least: MIN_DIALS, most: MAX_DIALS };
        return Err(Cause::BadOption { field: "dials", value: dials.to_string(), allowed }.into());
    }
    Ok(())
}

/// Draws pairs until one fits, so that every puzzle of the grade is equally likely.
fn deal_classic(
    difficulty: Difficulty,
    dials: usize,
    counts: RangeInclusive<usize>,
    seed: u64,
) -> Result<Puzzle, Error> {
    /// Far more than the rarest grade needs.
    const DRAWS: usize = 1_000_000;
    let mut random = Random::new(seed);
    for _ in 0..DRAWS {
        let (start, target) = (random.code(dials), random.code(dials));
        let puzzle = Puzzle { start, target, rules: Rules::default() };
        let cost = Pairing::CLASSIC.cost(start, target);
        if counts.contains(&cost.moves()) && difficulty.fits(&puzzle, cost) {
            return Ok(puzzle);
        }
    }
    Err(difficulty.does_not_exist())
}
