//! What every input format shares: decoding, splitting into words, and the limit on length.

use super::decode::Decoder;
use super::words::Words;
use crate::error::{Cause, Limit};
use crate::{Code, Digits, Error};

/// How much is decoded at a time.
pub(crate) const PIECE: usize = 1 << 16;

/// What each code that is read adds to [`Limit::JudgeBytes`].
const BYTES_PER_CODE: u64 = 100;

/// An input format, which is given one word at a time.
pub(crate) trait Format {
    /// Whether lone digits with single spaces between them arrive as one word.
    const JOINS_DIGITS: bool;

    fn take(&mut self, word: &str, line: usize) -> Result<(), Error>;

    /// The digits that the next word may hold, if it must be a whole code. Such a word may then come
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

pub(crate) struct Reader<F> {
    decoder: Decoder,
    words: Words,
    bytes_read: u64,
    pub format: F,
}

impl<F: Format> Reader<F> {
    pub fn new(format: F) -> Self {
        Self { decoder: Decoder::default(), words: Words::default(), bytes_read: 0, format }
    }

    /// Reads the next bytes, which may be cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        bytes.chunks(PIECE).try_for_each(|piece| {
            let text = self.decoder.decode(piece, false);
            self.read_text(&text)
        })
    }

    /// Ends an input that came as bytes.
    pub fn finish(&mut self) -> Result<(), Error> {
        let text = self.decoder.decode(&[], true);
        self.read_text(&text)?;
        self.finish_text()
    }

    pub fn read_text(&mut self, mut text: &str) -> Result<(), Error> {
        while !text.is_empty() {
            let earned = BYTES_PER_CODE * self.format.codes_used() as u64;
            let room = (Limit::JudgeBytes.most() as u64 + earned).saturating_sub(self.bytes_read);
            let room = room.min(text.len() as u64) as usize;
            if room == 0 {
                let too_long =
                    Error::from(Cause::TooLong { field: "input", limit: Limit::JudgeBytes });
                return Err(self
                    .format
                    .known_fault()
                    .unwrap_or(too_long.on_line(self.words.line())));
            }
            let skimmed = room - self.words.skim(&text.as_bytes()[..room], &mut self.format)?.len();
            let mut rest = text[skimmed..].chars();
            if let Some(c) = (skimmed == 0).then(|| rest.next()).flatten() {
                self.words.push(c, &mut self.format)?;
            }
            self.bytes_read += (text.len() - rest.as_str().len()) as u64;
            text = rest.as_str();
        }
        Ok(())
    }

    pub fn finish_text(&mut self) -> Result<(), Error> {
        self.words.end_word(false, &mut self.format)?;
        self.format.finish()
    }
}
