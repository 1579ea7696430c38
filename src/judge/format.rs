//! What the reader asks of an input format.

use crate::{Code, Digits, Error};

/// An input format, which is given one token at a time.
pub(crate) trait Format {
    /// Whether lone digits with single spaces between them arrive as one token.
    const JOINS_DIGITS: bool;

    fn take(&mut self, token: &str, line: usize) -> Result<(), Error>;

    /// The digits that the next token may hold, if it must be a whole code. Such a token may then come
    /// to [`Format::take_code`] in place of [`Format::take`].
    fn wanted_digits(&self) -> Option<Digits>;

    fn take_code(&mut self, code: Code, line: usize) -> Result<(), Error>;

    /// The codes that have gone into a case so far.
    fn codes_used(&self) -> usize;

    /// A fault that explains why the input goes on and on, if there is one.
    fn known_fault(&self) -> Option<Error> {
        None
    }

    fn finish(&mut self) -> Result<(), Error>;
}
