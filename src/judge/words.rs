//! Characters to words, each with its line, in constant memory however long a line or word is.

use super::reader::Format;
use crate::error::QUOTED_CHARS;
use crate::rules::code::{is_space, narrow};
use crate::{Code, Error};

/// Enough for a message to quote, and far more than any count or code.
const KEPT_BYTES: usize = 4 * QUOTED_CHARS + 4;

#[derive(Default)]
pub(super) struct Words {
    word: String,
    /// Lone digits with single spaces between them, such as `1 2 3 4`, which make one code.
    spaced: String,
    /// Whether the last character was the single space after `spaced`, or a word that follows it.
    may_join: bool,
    line_breaks: usize,
    after_return: bool,
}

impl Words {
    pub fn line(&self) -> usize {
        self.line_breaks + 1
    }

    /// Reads plain codes and plain separators, the bulk of any large input, straight from the
    /// bytes. Returns what is left at the first thing that needs [`Words::push`]. Without it,
    /// `bench -- command` takes 2.6 times the instructions.
    pub fn skim<'a>(
        &mut self,
        mut bytes: &'a [u8],
        format: &mut impl Format,
    ) -> Result<&'a [u8], Error> {
        if !(self.word.is_empty() && self.spaced.is_empty()) {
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
            (self.after_return, bytes) = (false, rest);
        }
    }

    fn count_line(&mut self, ends_line: bool, c: char) {
        self.line_breaks += usize::from(ends_line && !(c == '\n' && self.after_return));
        self.after_return = c == '\r';
    }

    pub fn push(&mut self, c: char, format: &mut impl Format) -> Result<(), Error> {
        let c = narrow(c);
        let ends_line = matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}');
        // Spreadsheets add quotes and semicolons; U+001A is the end-of-file mark of DOS.
        let is_punctuation = matches!(c, ',' | ';' | '"' | '\'' | '、' | '\u{1A}');
        if ends_line || is_punctuation || is_space(c) {
            self.end_word(!ends_line && !is_punctuation && c != '\t', format)?;
        } else if self.word.len() < KEPT_BYTES {
            self.word.push(c);
        }
        self.count_line(ends_line, c);
        Ok(())
    }

    pub fn end_word<F: Format>(&mut self, at_space: bool, format: &mut F) -> Result<(), Error> {
        let is_lone_digit = F::JOINS_DIGITS && matches!(self.word.as_bytes(), [b'0'..=b'9']);
        if is_lone_digit && self.spaced.len() < KEPT_BYTES {
            if self.may_join {
                self.spaced.push(' ');
            }
            self.spaced.push_str(&self.word);
        }
        self.may_join = is_lone_digit && at_space;
        if !self.may_join && !self.spaced.is_empty() {
            format.take(&self.spaced, self.line())?;
            self.spaced.clear();
        }
        if !is_lone_digit && !self.word.is_empty() {
            format.take(&self.word, self.line())?;
        }
        self.word.clear();
        Ok(())
    }
}
