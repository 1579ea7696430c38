//! Graded puzzles from a seed, and the daily lock.

mod daily;
mod grade;
mod random;

use std::ops::RangeInclusive;

pub use daily::daily;
pub use grade::Difficulty;

use crate::code::{MAX_DIALS, MIN_DIALS};
use crate::error::cause;
use crate::solver::Pairing;
use crate::{Code, Error, Puzzle, Rules};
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
    if !(MIN_DIALS..=MAX_DIALS).contains(&dials) {
        return Err(Error::new(&cause::BAD_OPTION, "dials", &dials.to_string(), "2 to 6"));
    }
    if dials == 2 && difficulty != Difficulty::Easy {
        return Err(Error::new(&cause::NO_SUCH_GRADE, "difficulty", difficulty.name(), ""));
    }
    Ok(deal(difficulty, dials, difficulty.optimal_counts(dials), seed))
}

/// Draws pairs until one fits, so that every puzzle of the grade is equally likely.
fn deal(difficulty: Difficulty, dials: usize, counts: RangeInclusive<usize>, seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    loop {
        let mut code = || Code::from_fn(dials, |_| 1 + random.below(9));
        let puzzle = Puzzle { start: code(), target: code(), rules: Rules::default() };
        let cost = Pairing::CLASSIC.cost(puzzle.start, puzzle.target);
        if counts.contains(&cost.moves()) && difficulty.fits(&puzzle, cost) {
            return puzzle;
        }
    }
}
