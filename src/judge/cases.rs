//! The judge's format: a count, and then pairs of codes.

use super::Answers;
use super::format::Format;
use super::preamble::{Heading, Token};
use crate::error::{Cause, excerpt};
use crate::solver::Pairing;
use crate::{Algorithm, Code, Digits, Error, Puzzle, Rules};

#[derive(Default)]
pub(crate) struct Cases {
    rules: Rules,
    algorithm: Option<Algorithm>,
    /// Where pairing is exact, no case needs a `Puzzle`. That saves a fifth of `bench -- command`.
    pairing: Option<Pairing>,
    heading: Heading,
    /// The first two tokens. They are a lone pair, unless a third follows.
    opening: Vec<Token>,
    /// Whether the count could be a code, in which case the real count may be missing.
    count_looks_like_code: bool,
    count: Option<usize>,
    codes_read: usize,
    last_line: usize,
    start: Option<Code>,
    first_excess: Option<Token>,
    pub answers: Answers,
    /// The cases themselves, for a caller that asks.
    pub kept: Option<Vec<(Code, Code)>>,
}

impl Cases {
    pub fn new(rules: Rules, algorithm: Option<Algorithm>) -> Self {
        let may_pair = matches!(algorithm, None | Some(Algorithm::Pairing));
        let pairing = Pairing::of(&rules).filter(|_| may_pair);
        Self { rules, algorithm, pairing, ..Self::default() }
    }

    fn read_count(&mut self) -> Result<(), Error> {
        let first = &self.opening[0];
        let dials = |token: &Token| self.rules.code(&token.text).ok().map(|code| code.dials());
        self.count_looks_like_code =
            dials(first).is_some() && dials(first) == self.opening.get(1).and_then(dials);
        let count = first.as_count().or(self.count_looks_like_code.then_some(0));
        self.count = Some(count.ok_or_else(|| first.bad_count())?);
        self.last_line = first.line;
        match self.opening.get_mut(1).map(std::mem::take) {
            Some(second) => self.read_code(&second.text, second.line),
            None => Ok(()),
        }
    }

    fn read_code(&mut self, text: &str, line: usize) -> Result<(), Error> {
        if let Some(digits) = self.wanted_digits() {
            let field = if self.start.is_none() { "start" } else { "target" };
            let code = Code::read(text, digits, field).map_err(|error| error.on_line(line))?;
            return self.take_code(code, line);
        }
        self.codes_read += 1;
        self.first_excess.get_or_insert_with(|| Token::new(text, line));
        // Only the total can tell a missing count from a wrong one.
        if self.count_looks_like_code { Ok(()) } else { self.check_total() }
    }

    fn answer(&self, start: Code, target: Code) -> Result<Option<usize>, Error> {
        if let Some(pairing) = self.pairing {
            target.check_same_length(start, "target")?;
            return Ok(Some(pairing.cost(start, target).moves()));
        }
        Puzzle::from_codes(start, target, self.rules.clone())?.distance_by(self.algorithm)
    }

    fn too_many(&self, excess: &Token) -> Error {
        let count = self.count.unwrap_or(0);
        let value = excerpt(&excess.text);
        Error::from(Cause::TooManyCases { count, value }).on_line(excess.line)
    }

    fn check_total(&self) -> Result<(), Error> {
        let count = self.count.unwrap_or(0);
        let codes = self.codes_read;
        if codes == 2 * count {
            // Each case checks the dead ends, but there may have been none.
            return self.rules.check_dead_ends_agree();
        }
        if self.count_looks_like_code && codes % 2 == 1 && codes.abs_diff(2 * count) > 1 {
            let missing = Cause::MissingCount { count: codes.div_ceil(2) };
            return Err(Error::from(missing).on_line(self.opening[0].line));
        }
        let cause = match (&self.first_excess, self.start) {
            (Some(excess), _) => return Err(self.too_many(excess)),
            (_, Some(start)) => Cause::MissingTarget { count, start },
            _ => Cause::TooFewCases { count, found: codes / 2 },
        };
        Err(Error::from(cause).on_line(self.last_line))
    }
}

impl Format for Cases {
    const JOINS_DIGITS: bool = true;

    fn take(&mut self, text: &str, line: usize) -> Result<(), Error> {
        if self.count.is_none() {
            if self.opening.is_empty() && self.heading.take(text, line) {
                return Ok(());
            }
            if self.opening.len() < 2 {
                self.opening.push(Token::new(text, line));
                return Ok(());
            }
            self.read_count()?;
        }
        self.read_code(text, line)
    }

    fn wanted_digits(&self) -> Option<Digits> {
        (self.codes_read < 2 * self.count?).then_some(self.rules.digits)
    }

    fn take_code(&mut self, code: Code, line: usize) -> Result<(), Error> {
        self.codes_read += 1;
        self.last_line = line;
        let Some(start) = self.start.take() else {
            self.start = Some(code);
            return Ok(());
        };
        let answer = self.answer(start, code).map_err(|error| error.on_line(line))?;
        self.answers.push(answer);
        if let Some(kept) = &mut self.kept {
            kept.push((start, code));
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Error> {
        if self.count.is_some() {
            return self.check_total();
        }
        match &self.opening[..] {
            [] => return Err(self.heading.no_count(Cause::EmptyInput)),
            // A number in the heading may be the remains of a mistyped first case.
            [_, _] if self.heading.has_number => {
                return Err(self.heading.no_count(Cause::EmptyInput));
            }
            [first, second] if first.text.len() > 2 || first.text.len() == second.text.len() => {
                self.count = Some(1);
                for token in std::mem::take(&mut self.opening) {
                    self.read_code(&token.text, token.line)?;
                }
            }
            _ => self.read_count()?,
        }
        self.check_total()
    }

    fn codes_used(&self) -> usize {
        2 * self.answers.len()
    }

    fn known_fault(&self) -> Option<Error> {
        self.first_excess.as_ref().map(|excess| self.too_many(excess))
    }
}
