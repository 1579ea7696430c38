//! Characters to tokens, each with its line, in constant memory however long a line or token is.

use super::format::Format;
use crate::error::{Cause, QUOTED_CHARS};
use crate::rules::code::{is_punctuation, is_space, narrow};
use crate::{Code, Error};

/// Enough for a message to quote, and far more than any count or code.
const KEPT_BYTES: usize = 4 * QUOTED_CHARS + 4;

#[derive(Default)]
pub(super) struct Tokeniser {
    token: String,
    /// Lone digits with single spaces between them, such as `1 2 3 4`, which make one code.
    spaced: String,
    /// Whether the last character was the single space after `spaced`, or a token that follows it.
    may_join: bool,
    line_breaks: usize,
    after_return: bool,
}

impl Tokeniser {
    pub fn line(&self) -> usize {
        self.line_breaks + 1
    }

    /// Reads plain codes and plain separators, the bulk of any large input, straight from the
    /// bytes. Returns what is left at the first thing that needs [`Tokeniser::push`]. Without it,
    /// `bench -- command` takes 2.6 times the instructions.
    pub fn skim<'a>(
        &mut self,
        mut bytes: &'a [u8],
        format: &mut impl Format,
    ) -> Result<&'a [u8], Error> {
        if !(self.token.is_empty() && self.spaced.is_empty()) {
            return Ok(bytes);
        }
        loop {
            while let [byte @ (b'\n' | b'\r' | b' ' | b'\t' | b','), rest @ ..] = bytes {
                self.count_line(*byte == b'\n' || *byte == b'\r', (*byte).into());
                bytes = rest;
            }
            let wanted = format.wanted_digits().zip(bytes.first_chunk());
            let Some(code) = wanted.and_then(|(digits, &eight)| Code::read_plain(eight, digits))
            else {
                return Ok(bytes);
            };
            let rest @ [b'\n' | b'\r' | b' ' | b'\t' | b',', ..] = &bytes[code.dials()..] else {
                return Ok(bytes);
            };
            format.take_code(code, self.line())?;
            self.after_return = false;
            bytes = rest;
        }
    }

    fn count_line(&mut self, ends_line: bool, c: char) {
        self.line_breaks += usize::from(ends_line && !(c == '\n' && self.after_return));
        self.after_return = c == '\r';
    }

    pub fn push(&mut self, c: char, format: &mut impl Format) -> Result<(), Error> {
        let c = narrow(c);
        let ends_line = matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}');
        if c == '\0' {
            return Err(Error::from(Cause::BadEncoding).on_line(self.line()));
        }
        if ends_line || is_punctuation(c) || is_space(c) {
            self.end_token(is_space(c) && !ends_line && c != '\t', format)?;
        } else if self.token.len() < KEPT_BYTES {
            self.token.push(c);
        }
        self.count_line(ends_line, c);
        Ok(())
    }

    pub fn end_token<F: Format>(&mut self, at_space: bool, format: &mut F) -> Result<(), Error> {
        let is_lone_digit = F::JOINS_DIGITS && matches!(self.token.as_bytes(), [b'0'..=b'9']);
        if is_lone_digit && self.spaced.len() < KEPT_BYTES {
            if self.may_join {
                self.spaced.push(' ');
            }
            self.spaced.push_str(&self.token);
        }
        self.may_join = is_lone_digit && at_space;
        if !self.may_join && !self.spaced.is_empty() {
            format.take(&self.spaced, self.line())?;
            self.spaced.clear();
        }
        if !is_lone_digit && !self.token.is_empty() {
            format.take(&self.token, self.line())?;
        }
        self.token.clear();
        Ok(())
    }
}
