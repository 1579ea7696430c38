//! UVa 10067's input: a count, and for each case a start, a target, a number n and n dead ends.

use super::Answers;
use super::preamble::{Heading, Word};
use super::reader::Format;
use crate::error::{Cause, excerpt};
use crate::rules::dead_ends::DeadEnds;
use crate::{Algorithm, Code, Digits, Error, Puzzle, Rules};

const DIALS: usize = 4;

pub(crate) struct UvaCases {
    /// Its dead ends hold in every case, beside the case's own.
    rules: Rules,
    algorithm: Option<Algorithm>,
    heading: Heading,
    count: Option<usize>,
    /// The case in hand: its start, its target and its dead ends so far.
    codes: Vec<Code>,
    dead_end_count: Option<usize>,
    /// The spaced digits of an unfinished code.
    digits: String,
    codes_used: usize,
    last_line: usize,
    pub answers: Answers,
}

impl UvaCases {
    pub fn new(rules: Rules, algorithm: Option<Algorithm>) -> Self {
        Self {
            rules,
            algorithm,
            heading: Heading::default(),
            count: None,
            codes: Vec::new(),
            dead_end_count: None,
            digits: String::new(),
            codes_used: 0,
            last_line: 1,
            answers: Answers::default(),
        }
    }

    fn field(&self) -> &'static str {
        ["start", "target", "deadEnds"][self.codes.len().min(2)]
    }

    /// The error for a code that has not four digits.
    fn wrong_size(&self, written: &str) -> Error {
        let (field, value) = (self.field(), excerpt(written));
        Error::from(Cause::NotFourDials { field, value }).on_line(self.last_line)
    }

    fn answer_if_whole(&mut self) -> Result<(), Error> {
        if self.dead_end_count.map(|count| count + 2) != Some(self.codes.len()) {
            return Ok(());
        }
        self.rules.check_fit(self.codes[0])?;
        let dead_ends = [self.rules.dead_ends(), &self.codes[2..]].concat();
        let rules = self.rules.clone().with_dead_codes(dead_ends);
        let puzzle = Puzzle::from_codes(self.codes[0], self.codes[1], rules)?;
        self.answers.push(puzzle.distance_by(self.algorithm)?);
        self.codes.clear();
        self.dead_end_count = None;
        Ok(())
    }
}

impl Format for UvaCases {
    const JOINS_DIGITS: bool = false;

    fn take(&mut self, text: &str, line: usize) -> Result<(), Error> {
        let on_line = |error: Error| error.on_line(line);
        let is_digit = matches!(text.as_bytes(), [b'0'..=b'9']);
        // A code's digits share a line, so that a lost one is blamed on the right line.
        if !self.digits.is_empty() && line != self.last_line {
            return Err(self.wrong_size(&self.digits));
        }
        self.last_line = line;
        let word = Word::new(text, line);
        let Some(count) = self.count else {
            if !self.heading.take(text, line) {
                self.count = Some(word.as_count().ok_or_else(|| word.bad_count())?);
            }
            return Ok(());
        };
        if self.answers.len() == count {
            return Err(on_line(Cause::TooManyCases { count, value: excerpt(text) }.into()));
        }
        if self.codes.len() == 2 && self.dead_end_count.is_none() {
            let count = word.as_count().ok_or_else(|| word.bad_count())?;
            DeadEnds::check_count(count).map_err(on_line)?;
            self.dead_end_count = Some(count);
            return self.answer_if_whole().map_err(on_line);
        }
        self.digits.push_str(text);
        if is_digit && self.digits.len() < DIALS {
            return Ok(());
        }
        let code = Code::read(&std::mem::take(&mut self.digits), Digits::ZeroToNine, self.field());
        self.take_code(code.map_err(on_line)?, line)
    }

    /// Its codes are spaced out, so none comes as a whole word.
    fn wanted_digits(&self) -> Option<Digits> {
        None
    }

    fn take_code(&mut self, code: Code, line: usize) -> Result<(), Error> {
        if code.dials() != DIALS {
            return Err(self.wrong_size(&code.to_string()));
        }
        self.codes.push(code);
        self.codes_used += 1;
        self.answer_if_whole().map_err(|error| error.on_line(line))
    }

    fn codes_used(&self) -> usize {
        self.codes_used
    }

    fn finish(&mut self) -> Result<(), Error> {
        let Some(count) = self.count else { return Err(self.heading.no_count()) };
        if !self.digits.is_empty() {
            return Err(self.wrong_size(&self.digits));
        }
        let cause = match self.codes[..] {
            _ if self.answers.len() == count => return self.rules.check_dead_ends_agree(),
            [start] => Cause::MissingTarget { count, start },
            _ => Cause::TooFewCases { count, found: self.answers.len() },
        };
        Err(Error::from(cause).on_line(self.last_line))
    }
}
