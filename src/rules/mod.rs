//! The settings of a lock, and the move applier that enforces them.

pub(crate) mod code;
pub(crate) mod dead_ends;
mod digits;
pub(crate) mod lists;
pub(crate) mod mechanism;
mod moves;
pub(crate) mod pins_and_gears;

pub use code::Code;
pub use digits::Digits;
pub use moves::Move;

use std::ops::Range;
use std::sync::Arc;

use crate::Error;
use crate::error::{Cause, Limit, LockMoves};
use code::MAX_DIALS;
use dead_ends::DeadEnds;
use mechanism::Mechanism;
use pins_and_gears::PinsAndGears;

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
    pub(crate) pins_and_gears: PinsAndGears,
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
        Self { digits, swaps, pins_and_gears: PinsAndGears::default(), dead_ends: None }
    }

    /// Sets the codes that the lock may never show.
    ///
    /// # Errors
    /// A code is unreadable, their lengths differ, or there are more than 100,000.
    pub fn with_dead_ends(
        self,
        codes: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let rules = self.read_dead_ends(codes)?;
        rules.check_dead_ends_agree()?;
        Ok(rules)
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
        self.with_pins_within(places, MAX_DIALS)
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
        // One more than fits is enough to refuse an endless gear.
        let gears = gears.into_iter().map(|gear| gear.into_iter().take(MAX_DIALS + 1).collect());
        self.with_gears_within(gears, MAX_DIALS)
    }

    /// Does not compare their lengths. [`Rules::check_fit`] knows the lock, so it can name the wrong one.
    pub(crate) fn read_dead_ends(
        self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let read = |(count, text)| {
            DeadEnds::check_count(count)?;
            Code::read(AsRef::as_ref(&text), self.digits, "deadEnds")
        };
        let codes = (1..).zip(texts).map(read).collect::<Result<_, _>>()?;
        Ok(self.with_dead_codes(codes))
    }

    pub(crate) fn with_dead_codes(self, codes: Vec<Code>) -> Self {
        Self { dead_ends: DeadEnds::new(codes).map(Arc::new), ..self }
    }

    /// As [`Rules::with_pins`], on a lock of so many dials.
    pub(crate) fn with_pins_within(
        mut self,
        places: impl IntoIterator<Item = usize>,
        dials: usize,
    ) -> Result<Self, Error> {
        self.pins_and_gears = self.pins_and_gears.without_pins();
        for (count, place) in (1..).zip(places) {
            // Repeats are harmless, so only a limit ends an endless list.
            Limit::PinsOrGears.check("pins", count)?;
            self.pins_and_gears.add_pin(place, dials)?;
        }
        Ok(self)
    }

    /// As [`Rules::with_gears`], on a lock of so many dials.
    pub(crate) fn with_gears_within(
        mut self,
        gears: impl IntoIterator<Item = Vec<usize>>,
        dials: usize,
    ) -> Result<Self, Error> {
        self.pins_and_gears = self.pins_and_gears.without_gears();
        for gear in gears {
            self.pins_and_gears.add_gear(&gear, dials)?;
        }
        Ok(self)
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
            let value = code.to_string();
            let digits = self.digits;
            return Err(Cause::BadDigit { field: "code", value, digits, is_zero: false }.into());
        }
        self.check_fit(code)?;
        let next = self.after(code, self.as_written(step, code.dials())?);
        match [code, next].into_iter().find(|&code| self.is_dead(code)) {
            Some(value) => Err(Cause::DeadEnd { value }.into()),
            None => Ok(next),
        }
    }

    /// The name under which a lock of so many dials lists a move, if it has that move.
    pub(crate) fn as_written(&self, step: Move, dials: usize) -> Result<Move, Error> {
        if step.is_swap() && !self.swaps {
            return Err(Cause::SwapsOff { step, to: None }.into());
        }
        if !Move::all(dials, self.swaps).any(|known| known == step) {
            let moves = LockMoves::OfLock { dials, swaps: self.swaps };
            return Err(Cause::BadMove { value: step.to_string(), moves }.into());
        }
        let written = self.mechanism().as_written(step);
        written.ok_or_else(|| Cause::Pinned { step, dial: step.parts().1, to: None }.into())
    }

    /// Names every field, so that a new rule must say whether it shapes the moves.
    pub(crate) fn mechanism(&self) -> Mechanism {
        let &Self { digits, swaps, pins_and_gears, dead_ends: _ } = self;
        Mechanism { digits, swaps, pins_and_gears }
    }

    /// The code after a move that this lock has, dead end or not.
    pub(crate) fn after(&self, code: Code, step: Move) -> Code {
        self.mechanism().after(code, step)
    }

    /// `start`, and the code after each of these moves, which the lock must have.
    pub(crate) fn path(&self, start: Code, moves: &[Move]) -> Vec<Code> {
        let codes = moves.iter().scan(start, |code, &step| {
            *code = self.after(*code, step);
            Some(*code)
        });
        [start].into_iter().chain(codes).collect()
    }

    /// Each move from `code` with the code it leads to, dead ends included.
    pub(crate) fn neighbours(&self, code: Code) -> impl Iterator<Item = (Move, Code)> + use<> {
        self.mechanism().neighbours(code)
    }

    /// The dials, from 0, that turn when this one is turned: none for a pin.
    pub(crate) fn turning_with(&self, dial: usize) -> Range<usize> {
        self.pins_and_gears.turning_with(dial)
    }

    pub(crate) fn is_geared(&self, dial: usize) -> bool {
        self.turning_with(dial).len() > 1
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
        (1..=MAX_DIALS).filter(|place| self.turning_with(place - 1).is_empty()).collect()
    }

    /// The places of each gear, counted from 1, from the left.
    pub fn gears(&self) -> Vec<Vec<usize>> {
        (0..MAX_DIALS)
            .map(|dial| (dial, self.turning_with(dial)))
            .filter(|(dial, gear)| gear.start == *dial && gear.len() > 1)
            .map(|(_, gear)| gear.map(|dial| dial + 1).collect())
            .collect()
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
        self.pins_and_gears.check_fit(code.dials())?;
        self.dead_ends.as_ref().map_or(Ok(()), |dead_ends| dead_ends.check_fit(code))
    }

    /// Where there is no lock to go by, refuses dead ends that are not as long as the first.
    pub(crate) fn check_dead_ends_agree(&self) -> Result<(), Error> {
        self.dead_ends.as_ref().map_or(Ok(()), |dead| dead.check_fit(dead.codes()[0]))
    }
}
