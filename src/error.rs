//! The one error type, and the English for each cause.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt::{self, Write};

/// Why some input was refused. It displays as one sentence that names the value and the remedy.
///
/// ```
/// use open_the_lock::{Puzzle, Rules};
///
/// let error = Puzzle::new("12a4", "2144", &Rules::default()).unwrap_err();
/// assert_eq!(error.code(), "bad-digit");
/// assert_eq!(error.to_string(), r#"start "12a4" may only hold the digits 1-9"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    cause: &'static Cause,
    /// The argument or option at fault, by its JavaScript name.
    pub field: &'static str,
    pub value: String,
    /// What would be right; its meaning is given by the cause's template.
    pub expected: String,
    pub line: Option<usize>,
}

/// A stable code, and a message in which `%f`, `%v` and `%e` stand for the error's details.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Cause(&'static str, &'static str);

pub(crate) mod cause {
    use super::Cause;

    pub const EMPTY_CODE: Cause = Cause("empty-code", "%f is empty; give a code such as 1234");
    pub const BAD_DIGIT: Cause = Cause("bad-digit", "%f \"%v\" may only hold the digits %e");
    pub const ZERO: Cause =
        Cause("bad-digit", "%f \"%v\" may only hold the digits %e; set digits to 0-9 to allow 0");
    pub const BAD_LENGTH: Cause = Cause("bad-length", "%f \"%v\" must have 2 to 6 dials");
    pub const LENGTH_MISMATCH: Cause =
        Cause("length-mismatch", "%f \"%v\" must be the same length as \"%e\"");
    pub const BAD_MOVE: Cause = Cause("bad-move", "move \"%v\" does not exist; the moves are %e");
    pub const SWAPS_OFF: Cause = Cause("swaps-off", "move \"%v\" is a swap, but swaps are off");
    pub const DEAD_END: Cause =
        Cause("dead-end", "%v is a dead end, which the lock may never show");
    pub const TOO_MANY_DEAD_ENDS: Cause =
        Cause("too-many-dead-ends", "there are too many dead ends; the limit is 100,000");
    pub const PAIRING_WITH_DEAD_ENDS: Cause = Cause(
        "pairing-with-dead-ends",
        "pairing does not hold with dead ends; use bfs or bidirectional",
    );
    pub const PAIRING_WITH_PINS_OR_GEARS: Cause = Cause(
        "pairing-with-pins-or-gears",
        "pairing does not hold with pins or gears; use bfs or bidirectional",
    );
    pub const BAD_PIN: Cause = Cause("bad-pin", "pin \"%v\" must be a dial from 1 to %e");
    pub const BAD_GEAR: Cause = Cause(
        "bad-gear",
        "gear \"%v\" must list two or more neighbouring dials from 1 to %e, such as 1-2",
    );
    pub const GEAR_GAP: Cause =
        Cause("gear-gap", "gear \"%v\" has a gap; list all its dials, as in %e");
    pub const GEAR_CLASH: Cause = Cause(
        "gear-clash",
        "gear \"%v\" cannot have dial %e, which has a pin or another gear; give each dial one at most",
    );
    pub const PINNED: Cause = Cause(
        "pinned",
        "move \"%v\" turns dial %e, which is pinned; swap its digit to a dial that turns",
    );
    pub const TOO_LONG: Cause = Cause("too-long", "%f is too long; the limit is %e");
    pub const BAD_OPTION: Cause = Cause("bad-option", "%f cannot be \"%v\"; use %e");
    pub const NO_SUCH_GRADE: Cause = Cause(
        "no-such-grade",
        "a %v puzzle needs two swaps, and two dials never do; use easy, or more dials",
    );
    pub const NO_SUCH_KIND: Cause = Cause("no-such-kind", "kind \"%v\" needs %e dials");
    pub const BAD_DATE: Cause = Cause("bad-date", "date \"%v\" must be a real day, as YYYY-MM-DD");
    pub const EMPTY_INPUT: Cause =
        Cause("empty-input", "the input is empty; give a count, then that many pairs of codes");
    pub const BAD_COUNT: Cause =
        Cause("bad-count", "the count \"%v\" must be a whole number; the limit is 10,000,000");
    pub const MISSING_COUNT: Cause =
        Cause("missing-count", "the count is missing; put %e on a line above the first code");
    pub const TOO_FEW_CASES: Cause =
        Cause("too-few-cases", "too few cases: the count is %e, but the input ends after %v");
    pub const MISSING_TARGET: Cause = Cause(
        "missing-target",
        "too few cases: the count is %e, but the input ends at %v, with no target",
    );
    pub const TOO_MANY_CASES: Cause =
        Cause("too-many-cases", "too many cases: the count is %e, but \"%v\" follows the last");

    #[cfg(feature = "wasm")]
    pub const WRONG_TYPE: Cause = Cause("wrong-type", "%f must be %e, not %v");
    #[cfg(feature = "wasm")]
    pub const UNKNOWN_OPTION: Cause =
        Cause("unknown-option", "unknown option \"%v\"; the options are %e");
    #[cfg(feature = "wasm")]
    pub const AMBIGUOUS_NUMBER: Cause = Cause(
        "ambiguous-number",
        "%f %v may have lost a leading zero; with digits 0-9, give it as a string",
    );
}

/// How much of a bad value a message repeats.
pub(crate) const QUOTED_CHARS: usize = 20;

/// A control character would break the line or drive the reader's terminal, and a directional one
/// would turn the rest of the message round.
pub(crate) fn printable(c: char) -> char {
    let is_directional = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || is_directional { char::REPLACEMENT_CHARACTER } else { c }
}

impl Error {
    #[cold]
    pub(crate) fn new(
        cause: &'static Cause,
        field: &'static str,
        value: &str,
        expected: &str,
    ) -> Self {
        let mut quoted = String::new();
        for (count, c) in value.chars().enumerate() {
            if count == QUOTED_CHARS {
                quoted.push('…');
                break;
            }
            quoted.push(printable(c));
        }
        Self(Box::new(Details {
            cause,
            field,
            value: quoted,
            expected: expected.into(),
            line: None,
        }))
    }

    /// Refuses a `size` that is over `limit`, which `stated` gives for a reader.
    pub(crate) fn check_limit(
        size: usize,
        limit: usize,
        field: &'static str,
        stated: &str,
    ) -> Result<(), Self> {
        if size > limit { Err(Self::new(&cause::TOO_LONG, field, "", stated)) } else { Ok(()) }
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// A name for the cause, such as `bad-digit`. Unlike the message, it never changes.
    pub fn code(&self) -> &'static str {
        self.0.cause.0
    }

    /// The line of the judge's input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Details { cause, field, value, expected, line } = &*self.0;
        if let Some(line) = line {
            out.write_str(&(String::from("line ") + &line.to_string() + ": "))?;
        }
        let mut template = cause.1.chars();
        while let Some(c) = template.next() {
            if c != '%' {
                out.write_char(c)?;
                continue;
            }
            out.write_str(match template.next() {
                Some('f') if *field == "deadEnds" && **cause != cause::TOO_LONG => "dead end",
                Some('f') => field,
                Some('v') => value,
                _ => expected,
            })?;
        }
        Ok(())
    }
}

impl core::error::Error for Error {}

/// Looks `text` up among the names that an option accepts.
pub(crate) fn choose<T: Copy>(
    field: &'static str,
    text: &str,
    choices: &[(&str, T)],
    expected: &str,
) -> Result<T, Error> {
    let chosen = choices.iter().find(|(name, _)| *name == text);
    chosen
        .map(|&(_, value)| value)
        .ok_or_else(|| Error::new(&cause::BAD_OPTION, field, text, expected))
}
