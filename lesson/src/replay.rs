//! A reader's search step by step, beside breadth-first search.

use open_the_lock::{Code, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::cases::neighbours_of;

/// More than the 81 that a sound search of two dials can take.
const MOST_STEPS: usize = 120;

/// One code taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Step {
    /// The code.
    pub code: String,
    /// Its neighbours that no earlier step had reached.
    pub found: Vec<String>,
}

/// Why breadth-first search would not take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DepartureReason {
    /// The code was taken before.
    Repeated,
    /// No step has found the code.
    Unfound,
    /// A code nearer to the start is still waiting.
    TooDeep,
    /// The search took no more codes, though it had not found the target.
    Ended,
}

/// The first step that breadth-first search would not take, in any order within a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Departure {
    /// Counted from 1.
    pub step: usize,
    /// What is wrong with it.
    pub reason: DepartureReason,
}

/// Two searches of one lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct ComparedReplay {
    /// Where both begin. A reader may search from either end.
    pub start: String,
    /// The other end.
    pub target: String,
    /// The reader's steps.
    pub own: Vec<Step>,
    /// Breadth-first search, which follows the reader's order for as long as that is sound.
    pub model: Vec<Step>,
    /// Where they part.
    pub departure: Option<Departure>,
}

#[derive(Clone, Copy)]
struct Found {
    code: Code,
    depth: usize,
    is_taken: bool,
}

impl Found {
    fn waiting(code: Code, depth: usize) -> Self {
        Self { code, depth, is_taken: false }
    }
}

/// What a search knows so far.
#[derive(Clone)]
struct Progress<'a> {
    rules: &'a Rules,
    /// Oldest first.
    found: Vec<Found>,
    steps: Vec<Step>,
}

impl Progress<'_> {
    fn position(&self, code: Code) -> Option<usize> {
        self.found.iter().position(|each| each.code == code)
    }

    fn oldest_waiting(&self) -> Option<Found> {
        self.found.iter().copied().find(|each| !each.is_taken)
    }

    fn objection(&self, code: Code) -> Option<DepartureReason> {
        match self.position(code).map(|index| self.found[index]) {
            None => Some(DepartureReason::Unfound),
            Some(Found { is_taken: true, .. }) => Some(DepartureReason::Repeated),
            Some(Found { depth, .. }) => {
                (depth > self.oldest_waiting()?.depth).then_some(DepartureReason::TooDeep)
            }
        }
    }

    fn take(&mut self, code: Code) {
        let index = self.position(code).unwrap_or_else(|| {
            self.found.push(Found::waiting(code, 0));
            self.found.len() - 1
        });
        self.found[index].is_taken = true;
        let mut found = Vec::new();
        for next in neighbours_of(code, self.rules) {
            if self.position(next).is_none() {
                self.found.push(Found::waiting(next, self.found[index].depth + 1));
                found.push(next.to_string());
            }
        }
        self.steps.push(Step { code: code.to_string(), found });
    }
}

impl ComparedReplay {
    /// `None` unless the search began at one end of a two-dial lock.
    pub(crate) fn new(taken: &[Code], ends: [Code; 2], rules: &Rules) -> Option<Self> {
        let start =
            *taken.first().filter(|first| ends.contains(first) && first.digits().len() == 2)?;
        let target = ends[usize::from(start == ends[0])];
        let mut own = Progress { rules, found: vec![Found::waiting(start, 0)], steps: Vec::new() };
        let mut parted = None;
        for &code in taken.iter().take(MOST_STEPS) {
            if parted.is_none() {
                parted = own.objection(code).map(|reason| (reason, own.clone()));
            }
            own.take(code);
        }
        let ended = own.position(target).is_none().then_some(DepartureReason::Ended);
        let (reason, mut model) = parted.map_or((ended, own.clone()), |(why, at)| (Some(why), at));
        let departure = reason.map(|reason| Departure { step: model.steps.len() + 1, reason });
        // It takes at least the step at which they part, so that there is something to compare.
        let fewest_steps = departure.map_or(0, |departure| departure.step);
        while let Some(Found { code, .. }) = model.oldest_waiting()
            && (model.position(target).is_none() || model.steps.len() < fewest_steps)
        {
            model.take(code);
        }
        let (start, target) = (start.to_string(), target.to_string());
        Some(Self { start, target, own: own.steps, model: model.steps, departure })
    }
}
