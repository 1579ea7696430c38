//! The one error type.

mod cause;

use std::fmt;

pub(crate) use cause::{Allowed, Cause, Limit, LockMoves, UvaCause};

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
pub struct Error {
    /// Boxed, so that a `Result` stays small.
    pub(crate) cause: Box<Cause>,
    line: Option<usize>,
}

impl Error {
    /// A name for the cause, such as `bad-digit`. Unlike the message, it never changes.
    pub fn code(&self) -> &'static str {
        self.cause.as_ref().into()
    }

    /// The line of the judge's input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Where the lock's size is known, a code of no possible length is told that size.
    pub(crate) fn on_lock(mut self, size: Option<usize>) -> Self {
        if let Cause::BadLength { dials, .. } = &mut *self.cause {
            *dials = size;
        }
        self
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause: Box::new(cause), line: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        self.cause.fmt(out)
    }
}

impl std::error::Error for Error {}

/// How much of a bad value a message repeats.
pub(crate) const QUOTED_CHARS: usize = 20;

/// The beginning of a bad value, made safe to print.
pub(crate) fn excerpt(value: &str) -> String {
    let mut chars = value.chars().map(printable);
    let mut excerpt: String = chars.by_ref().take(QUOTED_CHARS).collect();
    if chars.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}

/// A control character would break the line or drive the reader's terminal, and a directional one
/// would reverse the rest of the message.
pub(crate) fn printable(c: char) -> char {
    let is_directional = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || is_directional { char::REPLACEMENT_CHARACTER } else { c }
}

/// Looks `text` up among the names that an option accepts.
pub(crate) fn choose<T: Copy>(
    field: &'static str,
    text: &str,
    choices: &[(&'static str, T)],
) -> Result<T, Error> {
    let chosen = choices.iter().find(|(name, _)| *name == text);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names = choices.iter().map(|&(name, _)| name).collect();
        Cause::BadOption { field, value: excerpt(text), allowed: Allowed::OneOf { names } }.into()
    })
}
