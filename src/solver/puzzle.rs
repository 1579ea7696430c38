//! A checked start and target: the way in to every solver.

use crate::error::{Allowed, Cause};
use crate::solver::{self, Guide, Pairing, Search};
use crate::{Algorithm, Code, Error, Move, Rules, Solution, Trace};

/// A start and a target that fit each other and their rules.
///
/// An unreachable target is an answer (`None`), not an error. A start or target that is itself a
/// dead end is unreachable, even when the two are equal.
///
/// ```
/// use open_the_lock::{Algorithm, Digits, Puzzle, Rules};
///
/// let rules = Rules::new(Digits::ZeroToNine, false).with_dead_ends(["01", "10", "90"])?;
/// let puzzle = Puzzle::new("00", "02", &rules)?;
/// assert_eq!(puzzle.distance(), Some(8));
/// assert_eq!(puzzle.best_moves()[0].to_string(), "D2");
/// assert!(puzzle.solve_with(Algorithm::Pairing).is_err());
/// # Ok::<(), open_the_lock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) start: Code,
    pub(crate) target: Code,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// Reads both codes, as [`Rules::code`] does.
    ///
    /// # Errors
    /// A code is unreadable, the codes and dead ends are not all of one length, or a pin or gear is
    /// on a dial that they lack.
    pub fn new(start: &str, target: &str, rules: &Rules) -> Result<Self, Error> {
        let start = Code::read(start, rules.digits, "start")?;
        Self::from_codes(start, Code::read(target, rules.digits, "target")?, rules.clone())
    }

    /// Both codes must have been read with these rules' digits.
    pub(crate) fn from_codes(start: Code, target: Code, rules: Rules) -> Result<Self, Error> {
        target.check_same_length(start, "target")?;
        rules.check_fit(start)?;
        Ok(Self { start, target, rules })
    }

    /// The code that the lock shows at first.
    pub fn start(&self) -> Code {
        self.start
    }

    /// The code that opens the lock.
    pub fn target(&self) -> Code {
        self.target
    }

    /// The rules under which it is played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The fewest moves, by the fastest exact method.
    pub fn distance(&self) -> Option<usize> {
        match Pairing::of(&self.rules) {
            Some(pairing) => Some(pairing.cost(self.start, self.target).moves()),
            None => self.solve().map(|solution| solution.steps()),
        }
    }

    /// A shortest route, by the fastest exact method: pairing, or with pins, gears or dead ends,
    /// bidirectional search.
    pub fn solve(&self) -> Option<Solution> {
        match Pairing::of(&self.rules) {
            Some(pairing) => Some(pairing.solve(self.start, self.target)),
            None => solver::bidirectional(self).solution(self, Algorithm::Bidirectional),
        }
    }

    /// A shortest route, by the given method.
    ///
    /// # Errors
    /// Pairing was asked for, and there are pins, gears or dead ends.
    pub fn solve_with(&self, algorithm: Algorithm) -> Result<Option<Solution>, Error> {
        if algorithm == Algorithm::Pairing {
            return check_algorithm(algorithm, &self.rules).map(|()| self.solve());
        }
        Ok(self.search(algorithm)?.solution(self, algorithm))
    }

    /// Every move that begins a shortest route: swaps first, then turns, each from the left.
    pub fn best_moves(&self) -> Vec<Move> {
        Guide::new(self).best_moves(self.start).into_iter().map(|(step, _)| step).collect()
    }

    /// Solves as [`solve_with`](Self::solve_with) does, and reports the layers of the search.
    ///
    /// ```
    /// use open_the_lock::{Algorithm, Puzzle, Rules};
    ///
    /// let trace = Puzzle::new("1234", "2144", &Rules::default())?.trace(Algorithm::Bfs)?;
    /// assert_eq!(trace.layers[1].size, 11);
    /// # Ok::<(), open_the_lock::Error>(())
    /// ```
    ///
    /// # Errors
    /// Pairing was asked for: it does not search.
    pub fn trace(&self, algorithm: Algorithm) -> Result<Trace, Error> {
        let search = self.search(algorithm)?;
        Ok(Trace { layers: search.summary(), solution: search.solution(self, algorithm) })
    }

    /// The fewest moves by the given method, or by the fastest.
    pub(crate) fn distance_by(&self, algorithm: Option<Algorithm>) -> Result<Option<usize>, Error> {
        let Some(algorithm) = algorithm else { return Ok(self.distance()) };
        Ok(self.solve_with(algorithm)?.map(|solution| solution.steps()))
    }

    pub(crate) fn search(&self, algorithm: Algorithm) -> Result<Search, Error> {
        match algorithm {
            Algorithm::Bfs => Ok(solver::bfs(self)),
            Algorithm::Bidirectional => Ok(solver::bidirectional(self)),
            Algorithm::Pairing => {
                let allowed = Allowed::OneOf { names: vec!["bfs", "bidirectional"] };
                Err(Cause::BadOption { field: "algorithm", value: algorithm.to_string(), allowed }
                    .into())
            }
        }
    }

    pub(crate) fn is_open_at(&self, code: Code) -> bool {
        code == self.target && !self.has_dead_end_at_either_end()
    }

    pub(crate) fn has_dead_end_at_either_end(&self) -> bool {
        self.rules.is_dead(self.start) || self.rules.is_dead(self.target)
    }
}

pub(crate) fn check_algorithm(algorithm: Algorithm, rules: &Rules) -> Result<(), Error> {
    if algorithm != Algorithm::Pairing || Pairing::of(rules).is_some() {
        return Ok(());
    }
    Err(match rules.dead_ends {
        Some(_) => Cause::PairingWithDeadEnds.into(),
        None => Cause::PairingWithPinsOrGears.into(),
    })
}
