//! Every cause of an error, with its English. Other languages build their sentences from the fields.

use std::fmt;

use crate::{Code, Digits, Error, Move};

/// A variant's name, in kebab case, is the error's public code. A `field` is an argument or option
/// by its JavaScript name, and a `value` is an [`excerpt`](super::excerpt) of what was given.
#[apply(crate::js_type)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Cause {
    #[error("{} is empty; give a code such as 1234", noun(field))]
    EmptyCode { field: &'static str },
    #[error(
        "{} \"{value}\" may only hold the digits {}{}",
        noun(field),
        digits.name(),
        if *is_zero { "; set digits to 0-9 to allow 0" } else { "" }
    )]
    BadDigit { field: &'static str, value: String, digits: Digits, is_zero: bool },
    #[error(
        "{} \"{value}\" must have {} dials",
        noun(field),
        dials.map_or("2 to 6".into(), |dials| dials.to_string())
    )]
    BadLength { field: &'static str, value: String, dials: Option<usize> },
    #[error("{} \"{value}\" must be the same length as \"{other}\"", noun(field))]
    LengthMismatch { field: &'static str, value: Code, other: Code },

    #[error("move \"{value}\" does not exist; the moves are {moves}")]
    BadMove { value: String, moves: LockMoves },
    // In these two, `to` is the code by which a route gave the step, if it did not give the move.
    #[error("move \"{step}\" is a swap, but swaps are off")]
    SwapsOff { step: Move, to: Option<Code> },
    #[error(
        "move \"{step}\" turns dial {dial}, which is pinned; swap its digit to a dial that turns"
    )]
    Pinned { step: Move, dial: usize, to: Option<Code> },
    #[error("{value} is a dead end, which the lock may never show")]
    DeadEnd { value: Code },
    #[error("no single move leads from {from} to {to}")]
    NotOneMove { from: Code, to: Code },

    #[error("pin \"{value}\" must be a dial from 1 to {dials}")]
    BadPin { value: String, dials: usize },
    #[error(
        "gear \"{value}\" must list two or more neighbouring dials from 1 to {dials}, such as 1-2"
    )]
    BadGear { value: String, dials: usize },
    #[error("gear \"{value}\" has a gap; list all its dials, as in {whole}")]
    GearGap { value: String, whole: String },
    #[error(
        "gear \"{value}\" cannot have dial {dial}, which has a pin or another gear; give each dial one at most"
    )]
    GearClash { value: String, dial: usize },
    #[error("there are too many dead ends; the limit is 100,000")]
    TooManyDeadEnds,
    #[error("{field} is too long; the limit is {limit}")]
    TooLong { field: &'static str, limit: Limit },
    #[error("{field} cannot be \"{value}\"; use {allowed}")]
    BadOption { field: &'static str, value: String, allowed: Allowed },
    #[error("pairing does not hold with dead ends; use bfs or bidirectional")]
    PairingWithDeadEnds,
    #[error("pairing does not hold with pins or gears; use bfs or bidirectional")]
    PairingWithPinsOrGears,

    #[error("a {grade} puzzle needs two swaps, and two dials never do; use easy, or more dials")]
    NoSuchGrade { grade: &'static str },
    #[error("kind \"{kind}\" needs {dials} dials")]
    NoSuchKind { kind: &'static str, dials: Allowed },
    #[error("date \"{value}\" must be a real day, as YYYY-MM-DD")]
    BadDate { value: String },

    #[error(
        "the text has a zero byte, so it may be UTF-16 without a byte-order mark; save it as UTF-8"
    )]
    BadEncoding,
    #[error("the input is empty; give a count, then that many pairs of codes")]
    EmptyInput,
    #[error("the count \"{value}\" must be a whole number; the limit is 10,000,000")]
    BadCount { value: String },
    #[error("the count is missing; put {count} on a line above the first code")]
    MissingCount { count: usize },
    #[error("too few cases: the count is {count}, but the input ends after {found}")]
    TooFewCases { count: usize, found: usize },
    #[error("too few cases: the count is {count}, but the input ends at {start}, with no target")]
    MissingTarget { count: usize, start: Code },
    #[error("too many cases: the count is {count}, but \"{value}\" follows the last")]
    TooManyCases { count: usize, value: String },
    /// Only the command reads this format, and it shows no error codes.
    #[serde(skip)]
    #[error(transparent)]
    Uva(UvaCause),

    // Only a programmer meets these three, so they are never translated.
    #[error("{} must be {expected}, not {found}", noun(field))]
    WrongType { field: &'static str, expected: &'static str, found: String },
    #[error("unknown option \"{value}\"; the options are {}", options.join(", "))]
    UnknownOption { value: String, options: Vec<&'static str> },
    #[error(
        "{} {value} may have lost a leading zero; with digits 0-9, give it as a string",
        noun(field)
    )]
    AmbiguousNumber { field: &'static str, value: String },
}

/// The faults that only UVa 10067's input can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UvaCause {
    #[error(
        "the input is empty; give a count, then for each case a start, a target, a number n and n dead ends"
    )]
    Empty,
    #[error("{} \"{value}\" must have 4 dials", noun(field))]
    NotFourDials { field: &'static str, value: String },
    #[error(
        "the number of dead ends is missing after the target {target}; give it even if it is 0"
    )]
    NoDeadEndCount { target: Code },
    #[error("too few dead ends: this line says {count}, but the case has {found}")]
    TooFewDeadEnds { count: usize, found: usize },
}

/// What a message calls one code of a field.
fn noun(field: &str) -> &str {
    if field == "deadEnds" { "dead end" } else { field }
}

/// What an option accepts.
#[apply(crate::js_type)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Allowed {
    OneOf { names: Vec<&'static str> },
    Range { least: usize, most: usize },
    BalancedList,
    CodesAlone,
}

impl fmt::Display for Allowed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OneOf { names } => match names.as_slice() {
                [others @ .., last] if !others.is_empty() => {
                    write!(out, "{} or {last}", others.join(", "))
                }
                _ => out.write_str(&names.join("")),
            },
            Self::Range { least, most } if least == most => write!(out, "{least}"),
            Self::Range { least, most } => write!(out, "{least} to {most}"),
            Self::BalancedList => out.write_str("a list whose brackets match"),
            Self::CodesAlone => out.write_str("the codes alone, with no other words or numbers"),
        }
    }
}

/// The moves that would have been right.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LockMoves {
    /// The text is no move on any lock.
    Any,
    OfLock {
        dials: usize,
        swaps: bool,
    },
}

impl fmt::Display for LockMoves {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Any => out.write_str("written like U1, D2 or S3"),
            Self::OfLock { dials, swaps: false } => write!(out, "U1-U{dials}, D1-D{dials}"),
            Self::OfLock { dials, swaps: true } => {
                write!(out, "U1-U{dials}, D1-D{dials}, S1-S{}", dials - 1)
            }
        }
    }
}

/// The limits that end an endless input. No real one comes near them.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Limit {
    /// Room for the most dead ends there can be, each spaced out and indented in JSON.
    #[error("4 MB")]
    ListBytes,
    #[error("100")]
    PinsOrGears,
    #[error("1,000,000")]
    Moves,
    /// The text that may come before the first case. Each case that is read allows more.
    #[error("4 MB + 200 bytes/case")]
    JudgeBytes,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::ListBytes | Self::JudgeBytes => 4_000_000,
            Self::PinsOrGears => 100,
            Self::Moves => 1_000_000,
        }
    }

    pub fn check(self, field: &'static str, size: usize) -> Result<(), Error> {
        if size > self.most() { Err(Cause::TooLong { field, limit: self }.into()) } else { Ok(()) }
    }
}
