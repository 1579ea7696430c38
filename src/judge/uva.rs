//! UVa 10067's input: a count, and for each case a start, a target, a number n and n dead ends.

use super::Answers;
use super::format::Format;
use super::preamble::{Heading, Token};
use crate::error::{Cause, UvaCause, excerpt};
use crate::rules::dead_ends::DeadEnds;
use crate::{Algorithm, Code, Digits, Error, Puzzle, Rules};

const DIALS: usize = 4;

/// A case's number n, which says how many dead ends follow.
#[derive(Clone, Copy)]
struct DeadEndCount {
    count: usize,
    line: usize,
    /// Whether it is the first token of its line, and so could be the first digit of a code.
    begins_line: bool,
    target: Code,
    codes_before: usize,
}

#[derive(Default)]
pub(crate) struct UvaCases {
    /// Its dead ends hold in every case, beside the case's own.
    rules: Rules,
    algorithm: Option<Algorithm>,
    heading: Heading,
    count: Option<usize>,
    /// The case in hand: its start, its target and its dead ends so far.
    codes: Vec<Code>,
    /// The latest n. It outlasts its case, since a wrong one may only show in the next.
    n: Option<DeadEndCount>,
    /// The digits of an unfinished code, with spaces between.
    digits: String,
    codes_used: usize,
    last_line: usize,
    pub answers: Answers,
}

impl UvaCases {
    pub fn new(rules: Rules, algorithm: Option<Algorithm>) -> Self {
        Self { rules, algorithm, ..Self::default() }
    }

    fn field(&self) -> &'static str {
        ["start", "target", "deadEnds"][self.codes.len().min(2)]
    }

    /// The n of the case in hand, once it has been read.
    fn own_n(&self) -> Option<DeadEndCount> {
        self.n.filter(|n| n.codes_before > self.codes_used - self.codes.len())
    }

    /// If the latest n stands at the start of this line, it was really the first digit of a code.
    fn missing_n(&self) -> Option<Error> {
        let n = self.n.filter(|n| n.begins_line && n.line == self.last_line && n.count < 10)?;
        Some(fault(UvaCause::NoDeadEndCount { target: n.target }, n.line))
    }

    /// A short number in place of a code is the next case's n, if the latest n was large enough to
    /// take that case's start for a dead end.
    fn too_few_dead_ends(&self) -> Option<Error> {
        let n = self.n?;
        let found = (self.codes_used - n.codes_before).checked_sub(2)?;
        (found < n.count).then(|| fault(UvaCause::TooFewDeadEnds { count: n.count, found }, n.line))
    }

    /// The error for a code that has not four digits.
    fn wrong_size(&self, written: &str) -> Error {
        let deeper_fault = match written.split(' ').count() {
            1 if written.len() <= 2 => self.too_few_dead_ends(),
            3 => self.missing_n(),
            _ => None,
        };
        let cause = UvaCause::NotFourDials { field: self.field(), value: excerpt(written) };
        deeper_fault.unwrap_or_else(|| fault(cause, self.last_line))
    }

    fn answer_if_whole(&mut self) -> Result<(), Error> {
        if self.own_n().is_none_or(|n| self.codes.len() < n.count + 2) {
            return Ok(());
        }
        self.rules.check_fit(self.codes[0])?;
        let dead_ends = [self.rules.dead_ends(), &self.codes[2..]].concat();
        let rules = self.rules.clone().with_dead_codes(dead_ends);
        let puzzle = Puzzle::from_codes(self.codes[0], self.codes[1], rules)?;
        self.answers.push(puzzle.distance_by(self.algorithm)?);
        self.codes.clear();
        Ok(())
    }
}

fn fault(cause: UvaCause, line: usize) -> Error {
    Error::from(Cause::Uva(cause)).on_line(line)
}

impl Format for UvaCases {
    const JOINS_DIGITS: bool = false;

    fn take(&mut self, text: &str, line: usize) -> Result<(), Error> {
        let on_line = |error: Error| error.on_line(line);
        let is_digit = matches!(text.as_bytes(), [b'0'..=b'9']);
        // A code's digits share a line, so that a lost one is blamed on the right line.
        let begins_line = line != self.last_line;
        if !self.digits.is_empty() && begins_line {
            return Err(self.wrong_size(&self.digits));
        }
        self.last_line = line;
        let token = Token::new(text, line);
        let Some(count) = self.count else {
            if !self.heading.take(text, line) {
                self.count = Some(token.as_count().ok_or_else(|| token.bad_count())?);
            }
            return Ok(());
        };
        if self.answers.len() == count {
            let too_many = on_line(Cause::TooManyCases { count, value: excerpt(text) }.into());
            return Err(self.missing_n().filter(|_| is_digit).unwrap_or(too_many));
        }
        if let (&[_, target], None) = (&self.codes[..], self.own_n()) {
            let count = token.as_count().ok_or_else(|| token.bad_count())?;
            DeadEnds::check_count(count).map_err(on_line)?;
            let codes_before = self.codes_used;
            self.n = Some(DeadEndCount { count, line, begins_line, target, codes_before });
            return self.answer_if_whole().map_err(on_line);
        }
        if !self.digits.is_empty() {
            self.digits.push(' ');
        }
        self.digits.push_str(text);
        if is_digit && self.digits.len() < 2 * DIALS - 1 {
            return Ok(());
        }
        let written = std::mem::take(&mut self.digits);
        let code = Code::read(&written, Digits::ZeroToNine, self.field()).map_err(on_line)?;
        if code.dials() != DIALS {
            return Err(self.wrong_size(&written));
        }
        self.take_code(code, line)
    }

    /// Its codes are spaced out, so none comes as a whole token.
    fn wanted_digits(&self) -> Option<Digits> {
        None
    }

    fn take_code(&mut self, code: Code, line: usize) -> Result<(), Error> {
        self.codes.push(code);
        self.codes_used += 1;
        self.answer_if_whole().map_err(|error| error.on_line(line))
    }

    fn codes_used(&self) -> usize {
        self.codes_used
    }

    fn finish(&mut self) -> Result<(), Error> {
        let Some(count) = self.count else {
            return Err(self.heading.no_count(Cause::Uva(UvaCause::Empty)));
        };
        if !self.digits.is_empty() {
            return Err(self.wrong_size(&self.digits));
        }
        let cause = match (&self.codes[..], self.own_n()) {
            _ if self.answers.len() == count => return self.rules.check_dead_ends_agree(),
            ([_, _, dead_ends @ ..], Some(DeadEndCount { count, line, .. })) => {
                return Err(fault(
                    UvaCause::TooFewDeadEnds { count, found: dead_ends.len() },
                    line,
                ));
            }
            (&[_, target], None) => Cause::Uva(UvaCause::NoDeadEndCount { target }),
            (&[start], _) => Cause::MissingTarget { count, start },
            _ => Cause::TooFewCases { count, found: self.answers.len() },
        };
        Err(Error::from(cause).on_line(self.last_line))
    }
}
