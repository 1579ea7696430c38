//! What makes a puzzle easy, medium or hard.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Cause, choose};
use crate::solver::pairing::{self, Cost, Pairing};
use crate::{Code, Error, Puzzle};

/// A grade of puzzle. It parses from its name in lower case.
///
/// These are the grades of the classic lock; [`deal`](crate::deal) gives those of the other kinds.
/// A route is *downhill* when each move lowers the number of turns that would be left without
/// swaps. Below, n is the number of dials, and swaps are counted in the shortest route with fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// n − 1 to n + 1 moves (at least 2), one swap, and some shortest route is downhill.
    Easy,
    /// n + 1 to 2n moves, two or more swaps, and some shortest route is downhill.
    Medium,
    /// n + 2 or more moves, two or more swaps, and no shortest route is downhill.
    Hard,
}

impl Difficulty {
    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) fn does_not_exist(self) -> Error {
        Cause::NoSuchGrade { grade: self.name() }.into()
    }

    pub(super) fn optimal_counts(self, dials: usize) -> RangeInclusive<usize> {
        match self {
            Self::Easy => (dials - 1).max(2)..=dials + 1,
            Self::Medium => dials + 1..=2 * dials,
            Self::Hard => dials + 2..=usize::MAX,
        }
    }

    /// Whether the puzzle's swaps and slope suit this grade.
    pub(super) fn fits(self, puzzle: &Puzzle, cost: Cost) -> bool {
        let swaps_fit = if self == Self::Easy { cost.swaps() == 1 } else { cost.swaps() >= 2 };
        swaps_fit && has_downhill_route(puzzle, cost.moves()) == (self != Self::Hard)
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = [Self::Easy, Self::Medium, Self::Hard].map(|grade| (grade.name(), grade));
        choose("difficulty", text, &all)
    }
}

/// Explores, depth first, the moves that are both downhill and on a shortest route.
fn has_downhill_route(puzzle: &Puzzle, optimal: usize) -> bool {
    let Puzzle { start, target, rules } = puzzle;
    let height = |code: Code| pairing::turns_only(code, *target, rules.digits);
    let mut tried = vec![false; 10_usize.pow(start.dials() as u32)];
    let mut stack = vec![(*start, optimal)];
    while let Some((code, left)) = stack.pop() {
        let here = height(code);
        // Turns alone are always downhill, so from here the rest follows.
        if here == left {
            return true;
        }
        for (_, next) in rules.neighbours(code) {
            if height(next) < here
                && !tried[next.number()]
                && Pairing::CLASSIC.cost(next, *target).moves() < left
            {
                tried[next.number()] = true;
                stack.push((next, left - 1));
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::generator::random::Random;

    #[test]
    fn the_grades_cover_9_13_and_11_percent_of_classic_pairs() {
        const PAIRS: usize = 200_000;
        let mut random = Random::new(1);
        let mut counts = [0; 3];
        for _ in 0..PAIRS {
            let mut code = || random.code(4);
            let puzzle = Puzzle { start: code(), target: code(), rules: Rules::default() };
            let cost = Pairing::CLASSIC.cost(puzzle.start, puzzle.target);
            for grade in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
                let fits =
                    grade.optimal_counts(4).contains(&cost.moves()) && grade.fits(&puzzle, cost);
                counts[grade as usize] += usize::from(fits);
            }
        }
        assert_eq!(
            counts.map(|count| (100 * count + PAIRS / 2) / PAIRS),
            [9, 13, 11],
            "{counts:?}"
        );
    }
}
