//! The online judge's format, read as a stream: bytes, then characters, tokens and cases.

mod answers;
mod cases;
pub(crate) mod format;
mod preamble;
pub(crate) mod reader;
mod tokeniser;
pub(crate) mod uva;

pub use answers::Answers;

use crate::solver::puzzle::check_algorithm;
use crate::{Algorithm, Code, Error, Rules};
use cases::Cases;
use reader::Reader;

/// Reads a count and that many pairs of codes, and solves each. It keeps about a byte for each case.
///
/// The input is UTF-8, or UTF-16 with a byte-order mark. It may have any line endings, and be spread
/// over lines in any way. A heading above the count is skipped, and a lone pair needs no count. It
/// may be 4 MB long, and 200 bytes longer for each case read so far.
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
    pub(crate) reader: Reader<Cases>,
}

impl Judge {
    /// Without an algorithm, it takes the fastest exact one.
    ///
    /// # Errors
    /// Pairing was asked for, and there are pins, gears or dead ends.
    pub fn new(rules: &Rules, algorithm: Option<Algorithm>) -> Result<Self, Error> {
        algorithm.map_or(Ok(()), |algorithm| check_algorithm(algorithm, rules))?;
        Ok(Self { reader: Reader::new(Cases::new(rules.clone(), algorithm)) })
    }

    /// Reads the next piece of the input, which may be cut anywhere.
    ///
    /// # Errors
    /// The input is malformed; [`Error::line`] says where.
    pub fn feed(mut self, bytes: &[u8]) -> Result<Self, Error> {
        self.reader.feed(bytes)?;
        Ok(self)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// The input is empty or malformed, or its count does not match its cases.
    pub fn finish(mut self) -> Result<Answers, Error> {
        self.reader.finish()?;
        Ok(self.reader.format.answers)
    }

    /// Reads a whole input, and gives each case's start and target as well as the answers.
    ///
    /// # Errors
    /// As [`feed`](Self::feed) and [`finish`](Self::finish).
    pub fn list_cases(mut self, bytes: &[u8]) -> Result<(Vec<(Code, Code)>, Answers), Error> {
        self.keep_cases();
        self.reader.feed(bytes)?;
        self.reader.finish()?;
        Ok(self.into_cases())
    }

    pub(crate) fn keep_cases(&mut self) {
        self.reader.format.kept = Some(Vec::new());
    }

    /// The cases, if they were kept, and the answers.
    pub(crate) fn into_cases(self) -> (Vec<(Code, Code)>, Answers) {
        let Cases { kept, answers, .. } = self.reader.format;
        (kept.unwrap_or_default(), answers)
    }
}
