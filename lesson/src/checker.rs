//! Marks the output of a program in any language, and guesses its mistake from its answers alone.

use open_the_lock::{Code, Error, Judge, Rules};

use crate::Mistake;
use crate::suspects::{MOST_DIALS, SUSPECTS, Suspect};

/// How many of the first cases a suspect is tried on. The test file's probes are among them.
const SAMPLE: usize = 20;
/// How much of a printed word is repeated to the reader.
const QUOTED_CHARS: usize = 20;

struct Question {
    start: Code,
    target: Code,
    optimal: isize,
}

/// An input in the judge's format, for the classic lock.
pub struct Checker {
    questions: Vec<Question>,
}

/// How an output fared. It is correct if all three counts agree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen(getter_with_clone))]
pub struct Marks {
    /// The cases in the input.
    pub cases: usize,
    /// The words in the output.
    pub printed: usize,
    /// The cases that were answered rightly.
    pub right: usize,
    /// The smallest case that was not.
    pub wrong: Option<Wrong>,
}

/// A case that a program failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen(getter_with_clone))]
pub struct Wrong {
    /// Its place in the input, from 1.
    pub number: usize,
    /// Its start.
    pub start: String,
    /// Its target.
    pub target: String,
    /// The right answer.
    pub optimal: isize,
    /// The program's answer; `None` if the output ends before it.
    pub given: Option<String>,
    /// The likely cause.
    pub mistake: Mistake,
}

impl Checker {
    /// Reads the input, as the command does.
    ///
    /// # Errors
    /// It is not in the judge's format.
    pub fn new(input: &str) -> Result<Self, Error> {
        let (pairs, answers) = Judge::new(&Rules::default(), None)?.list_cases(input.as_bytes())?;
        let questions = pairs.into_iter().zip(answers.iter()).map(|((start, target), steps)| {
            Question { start, target, optimal: steps.map_or(-1, |steps| steps as isize) }
        });
        Ok(Self { questions: questions.collect() })
    }

    /// How many cases the input has.
    pub fn cases(&self) -> usize {
        self.questions.len()
    }

    /// Marks an output: an answer for each case, with white space or punctuation between.
    pub fn mark(&self, output: &str) -> Marks {
        let is_gap = |c: char| c.is_whitespace() || ",;\"'\u{FEFF}\u{200B}\u{1A}".contains(c);
        let words: Vec<_> = output.split(is_gap).filter(|word| !word.is_empty()).collect();
        let given: Vec<_> = words.iter().map(|word| word.parse::<isize>().ok()).collect();
        let is_wrong =
            |&index: &usize| given.get(index) != Some(&Some(self.questions[index].optimal));
        let mut wrong = (0..self.cases()).filter(is_wrong);
        let right = self.cases() - wrong.clone().count();

        // With an answer too many or too few, those after the first wrong one may be out of step.
        let index = if words.len() == self.cases() {
            let repeat = wrong.clone().find(|&index| self.changed_its_mind(index, &given));
            repeat.or_else(|| wrong.min_by_key(|&index| self.questions[index].optimal))
        } else {
            wrong.next()
        };
        let wrong = index.map(|index| Wrong {
            number: index + 1,
            start: self.questions[index].start.to_string(),
            target: self.questions[index].target.to_string(),
            optimal: self.questions[index].optimal,
            given: words.get(index).map(|word| word.chars().take(QUOTED_CHARS).collect()),
            mistake: self.diagnose(index, &given),
        });
        Marks { cases: self.cases(), printed: words.len(), right, wrong }
    }

    /// Whether a wrong case repeats the one before, which was answered rightly.
    fn changed_its_mind(&self, index: usize, given: &[Option<isize>]) -> bool {
        let [.., before, this] = &self.questions[..=index] else { return false };
        (before.start, before.target) == (this.start, this.target)
            && given[index - 1] == Some(before.optimal)
    }

    fn diagnose(&self, index: usize, given: &[Option<isize>]) -> Mistake {
        let question = &self.questions[index];
        let Some(&answer) = given.get(index) else { return Mistake::Unfinished };
        // Its answers may be out of step, so they are no evidence about its search.
        if answer.is_some() && given.len() > self.cases() {
            return Mistake::Surplus;
        }
        if self.changed_its_mind(index, given) {
            return Mistake::Leftovers;
        }
        if let Some(suspect) = self.likeliest_suspect(index, given) {
            return suspect.mistake;
        }
        // No dial needs more than four turns.
        let is_absurd = |(question, answer): (&Question, &Option<isize>)| {
            *answer > Some(4 * question.start.digits().len() as isize)
        };
        match answer {
            _ if question.optimal == 0 => Mistake::SameCode,
            None => Mistake::NotANumber,
            Some(..0) => Mistake::GaveUp,
            Some(count) if count < question.optimal => Mistake::WrongCount,
            Some(_) if self.questions.iter().zip(given).any(is_absurd) => Mistake::Stack,
            Some(_) => Mistake::MarkedLate,
        }
    }

    /// Of the suspects that would fail this case in the same way, the one that the rest bear out.
    fn likeliest_suspect(&self, index: usize, given: &[Option<isize>]) -> Option<&Suspect> {
        // A point for sharing a suspect's wrong answer, and one off for being right instead.
        let score = |suspect: &Suspect, index: usize| {
            let Question { start, target, optimal } = self.questions[index];
            if start.digits().len() > MOST_DIALS {
                return 0;
            }
            let predicted = suspect.answer(start, target);
            i32::from(given[index] == Some(predicted)) - i32::from(given[index] == Some(optimal))
        };
        let others = (0..SAMPLE.min(self.cases()).min(given.len())).filter(|&other| other != index);
        let support = |suspect| others.clone().map(|other| score(suspect, other)).sum::<i32>();
        let fitting = SUSPECTS.iter().filter(|suspect| score(suspect, index) > 0);
        let ranked = fitting.map(|suspect| (support(suspect), suspect));
        let (support, suspect) = ranked.min_by_key(|&(support, _)| -support)?;
        (support >= 0).then_some(suspect)
    }
}
