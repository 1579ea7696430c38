//! Marks the output of a program in any language, and names its mistake if the answers prove it.

use open_the_lock::{Code, Error, Puzzle, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::Mistake;
use crate::suspects::{Answered, identify};

/// With fewer answers than this, a pattern in them could be chance.
const FEWEST_FOR_A_PATTERN: usize = 16;
/// How much of a printed answer is repeated to the reader.
const QUOTED_CHARS: usize = 20;

struct Question {
    start: Code,
    target: Code,
    optimal: isize,
}

/// The cases of an input, for the classic lock.
pub struct Checker {
    questions: Vec<Question>,
}

/// How an output fared. It is correct if all three counts agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Marks {
    /// The cases in the input.
    pub cases: usize,
    /// The answers in the output.
    pub printed: usize,
    /// The cases that were answered rightly.
    pub right: usize,
    /// The smallest case that was not.
    pub wrong: Option<Wrong>,
}

/// A case that a program failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Wrong {
    /// Its position in the input, from 1.
    pub number: usize,
    /// Its start.
    pub start: String,
    /// Its target.
    pub target: String,
    /// The right answer.
    pub optimal: isize,
    /// The program's answer; `None` if the output ends before it.
    pub given: Option<String>,
    /// The cause, where the answers leave no doubt.
    pub mistake: Option<Mistake>,
}

impl Checker {
    /// Takes each case's start and target, with white space between the codes.
    ///
    /// # Errors
    /// A pair is no lock.
    pub fn new(codes: &str) -> Result<Self, Error> {
        let codes: Vec<_> = codes.split_whitespace().collect();
        let (pairs, _) = codes.as_chunks();
        let questions = pairs.iter().map(|[start, target]| {
            let puzzle = Puzzle::new(start, target, &Rules::default())?;
            let optimal = puzzle.distance().map_or(-1, |moves| moves as isize);
            Ok(Question { start: puzzle.start(), target: puzzle.target(), optimal })
        });
        Ok(Self { questions: questions.collect::<Result<_, Error>>()? })
    }

    /// How many cases the input has.
    fn cases(&self) -> usize {
        self.questions.len()
    }

    /// Marks an output: an answer for each case, with white space or punctuation between.
    pub fn mark(&self, output: &str) -> Marks {
        let is_gap = |c: char| c.is_whitespace() || ",;\"'\u{FEFF}\u{200B}\u{1A}".contains(c);
        let tokens: Vec<_> = output.split(is_gap).filter(|token| !token.is_empty()).collect();
        let given: Vec<_> = tokens.iter().map(|token| token.parse::<isize>().ok()).collect();
        let is_wrong =
            |&index: &usize| given.get(index) != Some(&Some(self.questions[index].optimal));
        let mut wrong = (0..self.cases()).filter(is_wrong);
        let right = self.cases() - wrong.clone().count();

        // With an answer too many or too few, those after the first wrong one may be out of step.
        let index = if tokens.len() == self.cases() {
            let repeat = wrong.clone().find(|&index| self.contradicts_previous(index, &given));
            repeat.or_else(|| wrong.min_by_key(|&index| self.questions[index].optimal))
        } else {
            wrong.next()
        };
        let wrong = index.map(|index| Wrong {
            number: index + 1,
            start: self.questions[index].start.to_string(),
            target: self.questions[index].target.to_string(),
            optimal: self.questions[index].optimal,
            given: tokens.get(index).map(|token| token.chars().take(QUOTED_CHARS).collect()),
            mistake: self.diagnose(index, &given),
        });
        Marks { cases: self.cases(), printed: tokens.len(), right, wrong }
    }

    /// Whether a wrong case repeats the one before, which was answered rightly.
    fn contradicts_previous(&self, index: usize, given: &[Option<isize>]) -> bool {
        let [.., before, this] = &self.questions[..=index] else { return false };
        (before.start, before.target) == (this.start, this.target)
            && given[index - 1] == Some(before.optimal)
    }

    fn diagnose(&self, index: usize, given: &[Option<isize>]) -> Option<Mistake> {
        if self.read_blank_lines_as_codes(given) {
            return Some(Mistake::BlankLines);
        }
        let Some(&answer) = given.get(index) else { return Some(Mistake::Unfinished) };
        // Answers that may be out of step are no evidence about the search.
        let is_in_step = given.len() == self.cases();
        if is_in_step && self.fails_only_open_locks(given) {
            return Some(Mistake::SameCode);
        }
        let Some(answer) = answer else { return Some(Mistake::NotANumber) };
        if !is_in_step {
            return (given.len() > self.cases()).then_some(Mistake::Surplus);
        }
        if self.contradicts_previous(index, given) {
            return Some(Mistake::Leftovers);
        }
        let answered = |index: usize| {
            let Question { start, target, .. } = self.questions[index];
            Answered { start, target, count: given[index], taken: &[] }
        };
        // The wrong answer on show may be that for an open lock, which `identify` cannot explain.
        let is_wrong_search = |&index: &usize| {
            let optimal = self.questions[index].optimal;
            optimal > 0 && given[index] != Some(optimal)
        };
        let first = Some(index).filter(is_wrong_search).or((0..self.cases()).find(is_wrong_search));
        let slip = first
            .and_then(|first| identify([first].into_iter().chain(0..self.cases()).map(answered)));
        // Only a count that is always one out also spoils the answer for an open lock.
        let explains = |&slip: &Mistake| {
            first == Some(index) || (slip == Mistake::OffByOne && answer.unsigned_abs() == 1)
        };
        slip.filter(explains).or((answer == -1).then_some(Mistake::GaveUp))
    }

    fn fails_only_open_locks(&self, given: &[Option<isize>]) -> bool {
        let mut closed =
            self.questions.iter().zip(given).filter(|(each, _)| each.optimal != 0).peekable();
        closed.peek().is_some() && closed.all(|(each, &answer)| answer == Some(each.optimal))
    }

    /// Each case of the test file is three lines, one of them blank. A program that reads two lines
    /// for each is back in step after three answers, and by then it has passed two cases.
    fn read_blank_lines_as_codes(&self, given: &[Option<isize>]) -> bool {
        let mut pairs = given.iter().step_by(3).zip(self.questions.iter().step_by(2));
        let is_varied = pairs.clone().any(|(_, each)| each.optimal != self.questions[0].optimal);
        given.len().min(self.cases()) >= FEWEST_FOR_A_PATTERN
            && is_varied
            && pairs.all(|(&answer, each)| answer == Some(each.optimal))
    }
}
