//! The online judge's format, read as a stream: bytes, then characters, words and cases.

mod answers;
mod cases;
pub(crate) mod decode;
mod words;

pub use answers::Answers;

use crate::error::Limit;
use crate::solver::puzzle::check_algorithm;
use crate::{Algorithm, Code, Error, Rules};
use cases::Cases;
use decode::Decoder;
use words::Words;

/// How much is decoded at a time.
pub(crate) const PIECE: usize = 1 << 16;

/// What each case that is read adds to [`Limit::JudgeBytes`].
const BYTES_PER_CASE: u64 = 200;

/// Reads a count and that many pairs of codes, and solves each. It keeps about a byte for each case.
///
/// The input may be UTF-8 or UTF-16, with any line endings, and spread over lines in any way. A
/// heading above the count is skipped, and a lone pair needs no count. It may be 4 MB long, and
/// 200 bytes longer for each case read so far.
///
/// ```
/// use open_the_lock::{Judge, Rules};
///
/// let judge = Judge::new(&Rules::default(), None)?;
/// let answers = judge.feed(b"2\n1234\n21")?.feed(b"44\n\n1111\n9999\n")?.finish()?;
/// assert_eq!(answers.to_string(), "2\n4\n");
/// # Ok::<(), open_the_lock::Error>(())
/// ```
pub struct Judge {
    decoder: Decoder,
    words: Words,
    cases: Cases,
    bytes_read: u64,
}

impl Judge {
    /// Without an algorithm, it takes the fastest exact one.
    ///
    /// # Errors
    /// Pairing was asked for, and there are pins, gears or dead ends.
    pub fn new(rules: &Rules, algorithm: Option<Algorithm>) -> Result<Self, Error> {
        algorithm.map_or(Ok(()), |algorithm| check_algorithm(algorithm, rules))?;
        let cases = Cases::new(rules.clone(), algorithm);
        Ok(Self { decoder: Decoder::default(), words: Words::default(), cases, bytes_read: 0 })
    }

    /// Reads the next piece of the input, which may be cut anywhere.
    ///
    /// # Errors
    /// The input is malformed; [`Error::line`] says where.
    pub fn feed(mut self, bytes: &[u8]) -> Result<Self, Error> {
        for piece in bytes.chunks(PIECE) {
            let text = self.decoder.decode(piece, false);
            self.read_text(&text)?;
        }
        Ok(self)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// The input is empty or malformed, or its count does not match its cases.
    pub fn finish(mut self) -> Result<Answers, Error> {
        self.read_last_bytes()?;
        Ok(self.finish_text()?.1)
    }

    /// Reads a whole input, and gives each case's start and target as well as the answers.
    ///
    /// # Errors
    /// As [`feed`](Self::feed) and [`finish`](Self::finish).
    pub fn list_cases(mut self, bytes: &[u8]) -> Result<(Vec<(Code, Code)>, Answers), Error> {
        self.keep_cases();
        self = self.feed(bytes)?;
        self.read_last_bytes()?;
        self.finish_text()
    }

    fn read_last_bytes(&mut self) -> Result<(), Error> {
        let text = self.decoder.decode(&[], true);
        self.read_text(&text)
    }

    pub(crate) fn keep_cases(&mut self) {
        self.cases.kept = Some(Vec::new());
    }

    pub(crate) fn read_text(&mut self, mut text: &str) -> Result<(), Error> {
        while !text.is_empty() {
            let allowed =
                Limit::JudgeBytes.most() as u64 + BYTES_PER_CASE * self.cases.answers.len() as u64;
            let room = allowed.saturating_sub(self.bytes_read).min(text.len() as u64) as usize;
            if room == 0 {
                return Err(self.cases.overlong(self.words.line()));
            }
            let skimmed = room - self.words.skim(&text.as_bytes()[..room], &mut self.cases)?.len();
            let mut rest = text[skimmed..].chars();
            if let Some(c) = (skimmed == 0).then(|| rest.next()).flatten() {
                self.words.push(c, &mut self.cases)?;
            }
            self.bytes_read += (text.len() - rest.as_str().len()) as u64;
            text = rest.as_str();
        }
        Ok(())
    }

    /// The cases, if they were kept, and the answers.
    pub(crate) fn finish_text(mut self) -> Result<(Vec<(Code, Code)>, Answers), Error> {
        self.words.end_word(false, &mut self.cases)?;
        self.cases.finish()?;
        Ok((self.cases.kept.unwrap_or_default(), self.cases.answers))
    }
}
