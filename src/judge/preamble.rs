//! How every input begins: with any lines of heading, and then a count.

use crate::Error;
use crate::error::{Cause, excerpt};

const MAX_COUNT: usize = 10_000_000;

#[derive(Default)]
pub(super) struct Token {
    pub text: String,
    pub line: usize,
}

impl Token {
    pub fn new(text: &str, line: usize) -> Self {
        Self { text: text.into(), line }
    }

    pub fn bad_count(&self) -> Error {
        Error::from(Cause::BadCount { value: excerpt(&self.text) }).on_line(self.line)
    }

    pub fn as_count(&self) -> Option<usize> {
        self.text.chars().try_fold(0, |count: usize, c| {
            Some(count * 10 + c.to_digit(10)? as usize).filter(|&count| count <= MAX_COUNT)
        })
    }
}

/// The lines above the count whose first token is mostly not digits.
#[derive(Default)]
pub(super) struct Heading {
    /// The first token of its last line.
    pub last: Option<Token>,
    pub has_number: bool,
}

impl Heading {
    /// Returns whether the token is part of the heading.
    pub fn take(&mut self, text: &str, line: usize) -> bool {
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if self.last.as_ref().is_none_or(|last| last.line != line) {
            if text.chars().nth(2 * digits).is_none() {
                return false;
            }
            self.last = Some(Token::new(text, line));
        }
        self.has_number |= digits > 1;
        true
    }

    /// The error for an input that holds nothing else.
    pub fn no_count(&self, if_empty: Cause) -> Error {
        self.last.as_ref().map_or_else(|| Error::from(if_empty).on_line(1), Token::bad_count)
    }
}
