//! The online judge's format, read as a stream: bytes, then characters, words and cases.

mod answers;
mod cases;
pub(crate) mod decode;
mod words;

pub use answers::Answers;

use crate::puzzle::check_algorithm;
use crate::{Algorithm, Code, Error, Rules};
use cases::Cases;
use decode::Decoder;
use words::Words;

/// Room for ten million cases of six spaced digits, in UTF-16, nearly twice over.
pub(crate) const MAX_INPUT_BYTES: usize = 1_000_000_000;

/// Reads a count and that many pairs of codes, and solves each. It keeps about a byte for each case.
///
/// The input may be UTF-8 or UTF-16, with any line endings, and spread over lines in any way. A
/// heading above the count is skipped, and a lone pair needs no count.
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
}

impl Judge {
    /// Without an algorithm, it takes the fastest exact one.
    ///
    /// # Errors
    /// Pairing was asked for, and there are pins, gears or dead ends.
    pub fn new(rules: &Rules, algorithm: Option<Algorithm>) -> Result<Self, Error> {
        algorithm.map_or(Ok(()), |algorithm| check_algorithm(algorithm, rules))?;
        let cases = Cases::new(rules.clone(), algorithm);
        Ok(Self { decoder: Decoder::default(), words: Words::default(), cases })
    }

    /// Reads the next piece of the input, which may be cut anywhere.
    ///
    /// # Errors
    /// The input is malformed; [`Error::line`] says where.
    pub fn feed(mut self, mut bytes: &[u8]) -> Result<Self, Error> {
        let mut decoded = String::new();
        loop {
            if self.decoder.passes_ascii() {
                bytes = self.words.skim(bytes, &mut self.cases)?;
            }
            let [byte, rest @ ..] = bytes else { break };
            self.decoder.push(*byte, &mut decoded);
            self.read_decoded(&mut decoded)?;
            bytes = rest;
        }
        Ok(self)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// The input is empty or malformed, or its count does not match its cases.
    pub fn finish(self) -> Result<Answers, Error> {
        self.finish_cases().map(|cases| cases.answers)
    }

    /// Reads a whole input, and gives each case's start and target as well as the answers.
    ///
    /// # Errors
    /// As [`feed`](Self::feed) and [`finish`](Self::finish).
    pub fn list_cases(mut self, bytes: &[u8]) -> Result<(Vec<(Code, Code)>, Answers), Error> {
        self.cases.kept = Some(Vec::new());
        let cases = self.feed(bytes)?.finish_cases()?;
        Ok((cases.kept.unwrap_or_default(), cases.answers))
    }

    fn finish_cases(mut self) -> Result<Cases, Error> {
        let mut decoded = String::new();
        self.decoder.finish(&mut decoded);
        self.read_decoded(&mut decoded)?;
        self.words.end_word(false, &mut self.cases)?;
        self.cases.finish()?;
        Ok(self.cases)
    }

    fn read_decoded(&mut self, decoded: &mut String) -> Result<(), Error> {
        decoded.chars().try_for_each(|c| self.words.push(c, &mut self.cases))?;
        decoded.clear();
        Ok(())
    }
}
