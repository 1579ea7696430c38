//! The settings of a lock, and the move applier that enforces them.

use std::str::FromStr;
use std::sync::Arc;

use crate::dead_ends::DeadEnds;
use crate::error::{cause, choose};
use crate::{Code, Error, Move};

/// The digits on each dial. It parses from `1-9` or `0-9`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Digits {
    /// Nine digits, as in HDU 1195.
    #[default]
    OneToNine,
    /// Ten digits, as in LeetCode 752 and UVa 10067.
    ZeroToNine,
}

impl Digits {
    pub(crate) fn lowest(self) -> u8 {
        match self {
            Self::OneToNine => 1,
            Self::ZeroToNine => 0,
        }
    }

    pub(crate) fn count(self) -> u8 {
        10 - self.lowest()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OneToNine => "1-9",
            Self::ZeroToNine => "0-9",
        }
    }

    pub(crate) fn above(self, digit: u8) -> u8 {
        if digit == 9 { self.lowest() } else { digit + 1 }
    }

    pub(crate) fn below(self, digit: u8) -> u8 {
        if digit == self.lowest() { 9 } else { digit - 1 }
    }

    /// The turns from one digit to another, the shorter way round.
    #[inline(always)]
    pub(crate) fn turns(self, from: u8, to: u8) -> u8 {
        // By the digits' difference, from -9 to 9.
        const OF_NINE: [u8; 19] = [0, 1, 2, 3, 4, 4, 3, 2, 1, 0, 1, 2, 3, 4, 4, 3, 2, 1, 0];
        const OF_TEN: [u8; 19] = [1, 2, 3, 4, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 4, 3, 2, 1];
        let table = if matches!(self, Self::OneToNine) { &OF_NINE } else { &OF_TEN };
        table[9 + usize::from(to) - usize::from(from)]
    }
}

impl FromStr for Digits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose("digits", text, &[("1-9", Self::OneToNine), ("0-9", Self::ZeroToNine)], "1-9 or 0-9")
    }
}

/// A lock's digits, whether it swaps, and its dead ends. The codes' length gives its dials.
///
/// The default is the classic lock: digits 1 to 9, swaps, no dead ends. Cloning is cheap.
///
/// ```
/// use open_the_lock::{Digits, Move, Rules};
///
/// let leetcode = Rules::new(Digits::ZeroToNine, false).with_dead_ends(["0001"])?;
/// let code = leetcode.code("0000")?;
/// assert_eq!(leetcode.apply(code, Move::Down(3))?.to_string(), "0009");
/// assert_eq!(leetcode.apply(code, Move::Up(3)).unwrap_err().code(), "dead-end");
/// # Ok::<(), open_the_lock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) digits: Digits,
    pub(crate) swaps: bool,
    dead_ends: Option<Arc<DeadEnds>>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Digits::OneToNine, true)
    }
}

impl Rules {
    /// Rules without dead ends.
    pub fn new(digits: Digits, swaps: bool) -> Self {
        Self { digits, swaps, dead_ends: None }
    }

    /// Sets the codes that the lock may never show.
    ///
    /// # Errors
    /// A code is unreadable, their lengths differ, or there are more than 100,000.
    pub fn with_dead_ends(
        self,
        codes: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let mut read = Vec::new();
        for text in codes {
            DeadEnds::check_count(read.len() + 1)?;
            read.push(Code::read(text.as_ref(), self.digits, "deadEnds")?);
        }
        self.with_dead_codes(read)
    }

    pub(crate) fn with_dead_codes(self, codes: Vec<Code>) -> Result<Self, Error> {
        Ok(Self { dead_ends: DeadEnds::new(codes)?.map(Arc::new), ..self })
    }

    /// Reads a code. Full-width digits, surrounding space, and single spaces or hyphens between
    /// the digits are all accepted.
    ///
    /// # Errors
    /// The text is not 2 to 6 of this lock's digits.
    pub fn code(&self, text: &str) -> Result<Code, Error> {
        Code::read(text, self.digits, "code")
    }

    /// The code that `step` leads to.
    ///
    /// # Errors
    /// This lock has no such code or no such move, or the move begins or ends on a dead end.
    pub fn apply(&self, code: Code, step: Move) -> Result<Code, Error> {
        // The code may have been read under other rules.
        if code.digits().iter().any(|&digit| digit < self.digits.lowest()) {
            return Err(Error::new(
                &cause::BAD_DIGIT,
                "code",
                &code.to_string(),
                self.digits.name(),
            ));
        }
        self.check_dead_ends_fit(code)?;
        let Some((_, next)) = self.neighbours(code).find(|&(known, _)| known == step) else {
            return Err(self.no_such_move(step, code.dials()));
        };
        match [code, next].into_iter().find(|&code| self.is_dead(code)) {
            Some(dead) => Err(Error::new(&cause::DEAD_END, "move", &dead.to_string(), "")),
            None => Ok(next),
        }
    }

    fn no_such_move(&self, step: Move, dials: usize) -> Error {
        if step.is_swap() && !self.swaps {
            return Error::new(&cause::SWAPS_OFF, "move", &step.to_string(), "");
        }
        let swaps = if self.swaps { format!(", S1-S{}", dials - 1) } else { String::new() };
        let moves = format!("U1-U{dials}, D1-D{dials}{swaps}");
        Error::new(&cause::BAD_MOVE, "move", &step.to_string(), &moves)
    }

    /// Each move from `code` with the code it leads to, dead ends included.
    pub(crate) fn neighbours(&self, code: Code) -> impl Iterator<Item = (Move, Code)> + use<> {
        let digits = self.digits;
        Move::all(code.dials(), self.swaps).map(move |step| (step, step.applied_to(code, digits)))
    }

    pub(crate) fn dead_ends(&self) -> &[Code] {
        self.dead_ends.as_deref().map_or(&[], DeadEnds::codes)
    }

    pub(crate) fn is_dead(&self, code: Code) -> bool {
        self.dead_ends.as_ref().is_some_and(|dead| dead.contains(code))
    }

    pub(crate) fn check_dead_ends_fit(&self, code: Code) -> Result<(), Error> {
        self.dead_ends().first().map_or(Ok(()), |dead| dead.check_same_length(code, "deadEnds"))
    }
}
