//! The settings of a lock, and the move applier that enforces them.

pub(crate) mod code;
pub(crate) mod dead_ends;
pub(crate) mod lists;
pub(crate) mod mechanism;
mod moves;
pub(crate) mod pins_and_gears;

pub use code::Code;
pub use moves::Move;

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;
use core::str::FromStr;

use crate::Error;
use crate::error::{cause, choose};
use crate::rules::code::MAX_DIALS;
use crate::rules::dead_ends::DeadEnds;
use crate::rules::mechanism::Mechanism;
use crate::rules::pins_and_gears::{MAX_LISTED, Places};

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

/// A lock's digits, whether it swaps, and its pins, gears and dead ends. The codes' length gives its
/// dials.
///
/// The default is the classic lock: digits 1 to 9, swaps, and nothing else. Cloning is cheap.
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
    pub(crate) places: Places,
    pub(crate) dead_ends: Option<Arc<DeadEnds>>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Digits::OneToNine, true)
    }
}

impl Rules {
    /// Rules without pins, gears or dead ends.
    pub fn new(digits: Digits, swaps: bool) -> Self {
        Self { digits, swaps, places: Places::default(), dead_ends: None }
    }

    /// Sets the codes that the lock may never show.
    ///
    /// # Errors
    /// A code is unreadable, their lengths differ, or there are more than 100,000.
    pub fn with_dead_ends(
        self,
        codes: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        self.with_dead_words(codes, None)
    }

    /// Sets the places, counted from 1, whose dials cannot turn. Digits still swap in and out.
    ///
    /// ```
    /// use open_the_lock::{Puzzle, Rules};
    ///
    /// let rules = Rules::default().with_pins([1, 3, 4])?;
    /// assert_eq!(Puzzle::new("9796", "8856", &rules)?.distance(), Some(6));
    /// # Ok::<(), open_the_lock::Error>(())
    /// ```
    ///
    /// # Errors
    /// A place is not from 1 to 6, or is in a gear.
    pub fn with_pins(self, places: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        self.with_pin_words(places.into_iter().map(|place| place.to_string()), None)
    }

    /// Sets the runs of neighbouring places, counted from 1, whose dials turn together.
    ///
    /// ```
    /// use open_the_lock::{Move, Rules};
    ///
    /// let rules = Rules::default().with_gears([[2, 3]])?;
    /// assert_eq!(rules.apply(rules.code("1234")?, Move::Up(2))?.to_string(), "1344");
    /// # Ok::<(), open_the_lock::Error>(())
    /// ```
    ///
    /// # Errors
    /// A gear has a gap or fewer than two places, or a place is not from 1 to 6, is pinned, or is in
    /// two gears.
    pub fn with_gears(
        self,
        gears: impl IntoIterator<Item = impl IntoIterator<Item = usize>>,
    ) -> Result<Self, Error> {
        let words = gears.into_iter().map(|gear| {
            // One more than fits is enough to refuse an endless gear.
            let places = gear.into_iter().take(MAX_DIALS + 1);
            places.map(|place| place.to_string()).collect::<Vec<_>>().join("-")
        });
        self.with_gear_words(words, None)
    }

    // In each of these, knowing the lock's `start` lets an error blame the right word.

    pub(crate) fn with_dead_words(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        start: Option<Code>,
    ) -> Result<Self, Error> {
        let mut codes = Vec::new();
        for word in words {
            DeadEnds::check_count(codes.len() + 1)?;
            codes.push(Code::read(word.as_ref(), self.digits, "deadEnds")?);
        }
        self.with_dead_codes(codes, start)
    }

    pub(crate) fn with_dead_codes(
        self,
        codes: Vec<Code>,
        start: Option<Code>,
    ) -> Result<Self, Error> {
        Ok(Self { dead_ends: DeadEnds::new(codes, start)?.map(Arc::new), ..self })
    }

    pub(crate) fn with_pin_words(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        start: Option<Code>,
    ) -> Result<Self, Error> {
        let mut places = self.places.without_pins();
        for (count, word) in (1..).zip(words) {
            Error::check_limit(count, MAX_LISTED, "pins", "100")?;
            places.add_pin(word.as_ref(), start.map_or(MAX_DIALS, |start| start.dials()))?;
        }
        Ok(Self { places, ..self })
    }

    pub(crate) fn with_gear_words(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        start: Option<Code>,
    ) -> Result<Self, Error> {
        let mut places = self.places.without_gears();
        for word in words {
            places.add_gear(word.as_ref(), start.map_or(MAX_DIALS, |start| start.dials()))?;
        }
        Ok(Self { places, ..self })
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
    /// This lock has no such code or no such move, the dial is pinned, or the move begins or ends on a dead end.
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
        self.check_fit(code)?;
        let next = self.after(code, self.as_written(step, code.dials())?);
        match [code, next].into_iter().find(|&code| self.is_dead(code)) {
            Some(dead) => Err(Error::new(&cause::DEAD_END, "move", &dead.to_string(), "")),
            None => Ok(next),
        }
    }

    /// The name under which a lock of so many dials lists a move, if it has that move.
    pub(crate) fn as_written(&self, step: Move, dials: usize) -> Result<Move, Error> {
        if !Move::all(dials, self.swaps).any(|known| known == step) {
            return Err(self.no_such_move(step, dials));
        }
        self.mechanism().as_written(step).ok_or_else(|| {
            Error::new(&cause::PINNED, "move", &step.to_string(), &step.parts().1.to_string())
        })
    }

    fn no_such_move(&self, step: Move, dials: usize) -> Error {
        if step.is_swap() && !self.swaps {
            return Error::new(&cause::SWAPS_OFF, "move", &step.to_string(), "");
        }
        let last = dials.to_string();
        let mut moves = String::from("U1-U") + &last + ", D1-D" + &last;
        if self.swaps {
            moves = moves + ", S1-S" + &(dials - 1).to_string();
        }
        Error::new(&cause::BAD_MOVE, "move", &step.to_string(), &moves)
    }

    /// Names every field, so that a new rule must say whether it shapes the moves.
    pub(crate) fn mechanism(&self) -> Mechanism {
        let &Self { digits, swaps, places, dead_ends: _ } = self;
        Mechanism { digits, swaps, places }
    }

    /// The code after a move that this lock has, dead end or not.
    pub(crate) fn after(&self, code: Code, step: Move) -> Code {
        self.mechanism().after(code, step)
    }

    /// Each move from `code` with the code it leads to, dead ends included.
    pub(crate) fn neighbours(&self, code: Code) -> impl Iterator<Item = (Move, Code)> + use<> {
        self.mechanism().neighbours(code)
    }

    /// The dials, from 0, that turn when this one is turned: none for a pin.
    pub(crate) fn turning_with(&self, dial: usize) -> Range<usize> {
        self.places.turning_with(dial)
    }

    /// The digits on each dial.
    pub fn digits(&self) -> Digits {
        self.digits
    }

    /// Whether neighbouring dials may swap.
    pub fn swaps(&self) -> bool {
        self.swaps
    }

    /// The pinned places, counted from 1, from the left.
    pub fn pins(&self) -> Vec<usize> {
        (1..MAX_DIALS + 1).filter(|place| self.turning_with(place - 1).is_empty()).collect()
    }

    /// The places of each gear, counted from 1, from the left.
    pub fn gears(&self) -> Vec<Vec<usize>> {
        let mut gears = Vec::new();
        for dial in 0..MAX_DIALS {
            let Range { start, end } = self.turning_with(dial);
            if start == dial && end > dial + 1 {
                gears.push((start + 1..end + 1).collect());
            }
        }
        gears
    }

    /// The codes that the lock may never show, in the order given, without repeats.
    pub fn dead_ends(&self) -> &[Code] {
        self.dead_ends.as_deref().map_or(&[], DeadEnds::codes)
    }

    pub(crate) fn is_dead(&self, code: Code) -> bool {
        self.dead_ends.as_ref().is_some_and(|dead| dead.contains(code))
    }

    /// Refuses pins, gears and dead ends that belong to a lock of another size.
    pub(crate) fn check_fit(&self, code: Code) -> Result<(), Error> {
        self.places.check_fit(code.dials())?;
        self.dead_ends().first().map_or(Ok(()), |dead| dead.check_same_length(code, "deadEnds"))
    }
}
