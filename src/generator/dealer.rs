//! Locks with pins, gears or a maze, graded by their phases and shortest routes.

use std::ops::RangeInclusive;

use super::random::Random;
use super::survey::survey;
use super::{Difficulty, Kind, check_dials};
use crate::{Error, Puzzle};

/// What the shortest routes of a lock must be like.
pub(super) struct Demand {
    pub moves: u8,
    pub phases: RangeInclusive<u8>,
    pub most_routes: u16,
}

/// Few enough shortest routes that a player will not stumble on one.
pub(super) const FEW_ROUTES: u16 = 12;

/// A draw that offers no target is made again. The rarest demand, a hard maze, is met by one draw in
/// nine, so the odds that all of these fail are below 1 in 10^20.
const DRAWS: usize = 500;

/// A lock of the given kind. A seed gives the same one on every platform.
///
/// A *phase* is a run of swaps or a run of turns, counted in the shortest route with fewest. A
/// classic lock never needs more than two.
///
/// | Grade | Moves | In a maze | Phases | Shortest routes |
/// | --- | --- | --- | --- | --- |
/// | Easy | 4 or 5 | 6 or 7 | 3 | Any number |
/// | Medium | 5 or 6 | 7 or 8 | 4 or more | Any number |
/// | Hard | 7 or 8; 7 on five or six dials | 9 or 10 | 4 or more | At most 12 |
///
/// ```
/// use open_the_lock::{Difficulty, Kind, deal};
///
/// let puzzle = deal(Kind::Gears, Difficulty::Easy, 3, 7)?;
/// assert!(matches!(puzzle.distance(), Some(4..=5)));
/// assert_eq!(deal(Kind::Maze, Difficulty::Easy, 3, 7).unwrap_err().code(), "no-such-kind");
/// # Ok::<(), open_the_lock::Error>(())
/// ```
///
/// # Errors
/// `dials` is not 2 to 6, or is not a size that this [`Kind`] has.
pub fn deal(kind: Kind, difficulty: Difficulty, dials: usize, seed: u64) -> Result<Puzzle, Error> {
    check_dials(dials)?;
    let (least, phases, most_routes) = match difficulty {
        Difficulty::Easy => (4, 3..=3, u16::MAX),
        Difficulty::Medium => (5, 4..=u8::MAX, u16::MAX),
        Difficulty::Hard => (7, 4..=u8::MAX, FEW_ROUTES),
    };
    let mut random = Random::new(seed);
    let moves = least + random.below(2) as u8;
    let moves = match kind {
        // A maze is drawn as a map, so a longer route can be planned by eye.
        Kind::Maze => moves + 2,
        // An eighth move would treble the survey of a large lock.
        _ if dials > 4 => moves.min(7),
        _ => moves,
    };
    deal_to(&Demand { moves, phases, most_routes }, kind, dials, &mut random)
}

/// Draws a start and rules, surveys them once, and takes any target that meets the demand.
pub(super) fn deal_to(
    demand: &Demand,
    kind: Kind,
    dials: usize,
    random: &mut Random,
) -> Result<Puzzle, Error> {
    for _ in 0..DRAWS {
        let start = random.code(dials);
        let rules = kind.draw(start, random)?;
        let targets: Vec<_> = survey(start, &rules, demand.moves)
            .filter(|to| demand.phases.contains(&to.phases()) && to.routes <= demand.most_routes)
            .map(|to| to.code)
            .collect();
        if !targets.is_empty() {
            return Ok(Puzzle { start, target: targets[random.below(targets.len())], rules });
        }
    }
    Err(kind.no_such_size())
}
