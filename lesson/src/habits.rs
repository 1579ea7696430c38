//! Ways to keep a frontier. Each allows only certain orders of taking codes, so the order that a
//! search really took tells which it has.

use std::collections::{HashMap, HashSet, VecDeque};

use open_the_lock::{Code, Rules};

use crate::Mistake;
use crate::cases::neighbours_of;

/// Any two habits take different codes well before this step.
const STEPS_COMPARED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Habit {
    Sound,
    NeverMarks,
    MarksOnlyStart,
    LeavesStartUnmarked,
    MarksLate,
    Stack,
    /// A stack that marks a code as it leaves, as recursion does.
    DepthFirst,
}

pub(crate) const FAULTY_HABITS: [(Habit, Mistake); 6] = [
    (Habit::MarksOnlyStart, Mistake::NeverMarks),
    (Habit::NeverMarks, Mistake::NeverMarks),
    (Habit::LeavesStartUnmarked, Mistake::StartUnmarked),
    (Habit::MarksLate, Mistake::MarkedLate),
    (Habit::Stack, Mistake::Stack),
    (Habit::DepthFirst, Mistake::Stack),
];

impl Habit {
    /// Whether a search with this habit could take codes in this order.
    pub(crate) fn allows(self, taken: &[Code], rules: &Rules) -> bool {
        let Some(&start) = taken.first() else { return true };
        let groups = VecDeque::from([vec![Entry { code: start, is_certain: true }]]);
        let marked = HashSet::from([start]);
        let frontier = Frontier { habit: self, rules, start, groups, marked };
        frontier.allows(None, &taken[..taken.len().min(STEPS_COMPARED)])
    }
}

/// A code that waits, or that may.
#[derive(Clone, Copy)]
struct Entry {
    code: Code,
    is_certain: bool,
}

/// What a search with one habit holds.
#[derive(Clone)]
struct Frontier<'a> {
    habit: Habit,
    rules: &'a Rules,
    start: Code,
    /// The codes that one step finds wait as a group, since they may join in any order.
    groups: VecDeque<Vec<Entry>>,
    marked: HashSet<Code>,
}

impl Frontier<'_> {
    fn allows(mut self, previous: Option<Code>, taken: &[Code]) -> bool {
        let Some((&code, rest)) = taken.split_first() else { return true };
        let is_stack = matches!(self.habit, Habit::Stack | Habit::DepthFirst);
        while !self.groups.is_empty() {
            let due = if is_stack { self.groups.len() - 1 } else { 0 };
            // Calls in a row are recorded as one, so the last code may have been taken again unseen.
            let takes = |code, rest| {
                self.after_taking(code, due).is_some_and(|next| next.allows(Some(code), rest))
            };
            if takes(code, rest) || previous.is_some_and(|previous| takes(previous, taken)) {
                return true;
            }
            if self.groups[due].iter().any(|entry| entry.is_certain) {
                return false;
            }
            self.groups.remove(due);
        }
        false
    }

    /// `None` unless the code is in that group.
    fn after_taking(&self, code: Code, group: usize) -> Option<Self> {
        let position = self.groups[group].iter().position(|entry| entry.code == code)?;
        let mut after = self.clone();
        after.groups[group].swap_remove(position);
        if self.habit == Habit::DepthFirst {
            after.groups.iter_mut().for_each(|group| group.retain(|entry| entry.code != code));
        }
        let mut found = Vec::new();
        for next in neighbours_of(code, self.rules) {
            let joins = match self.habit {
                Habit::NeverMarks => true,
                Habit::MarksOnlyStart | Habit::MarksLate => !self.marked.contains(&next),
                Habit::DepthFirst => next != code && !self.marked.contains(&next),
                Habit::Sound | Habit::LeavesStartUnmarked | Habit::Stack => {
                    after.marked.insert(next)
                }
            };
            if joins {
                // A swap of equal digits gives the code itself, which `neighbours` may leave out.
                found.push(Entry { code: next, is_certain: next != code });
            } else if self.habit == Habit::LeavesStartUnmarked && next == self.start {
                found.push(Entry { code: next, is_certain: false });
            }
        }
        if matches!(self.habit, Habit::MarksLate | Habit::DepthFirst) {
            after.marked.insert(code);
        }
        after.groups.push_back(found);
        Some(after)
    }
}

/// Which of the steps that find a waiting code gives it its depth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finder {
    First,
    /// Each overwrites the one before, as when codes are marked late.
    Last,
}

impl Finder {
    /// The depth that a search would give the target, if it took codes in this order.
    pub(crate) fn depth(self, taken: &[Code], target: Code, rules: &Rules) -> Option<isize> {
        let mut depths = HashMap::from([(*taken.first()?, 0)]);
        let mut done = HashSet::new();
        for &code in taken {
            done.insert(code);
            let depth = *depths.get(&code)? + 1;
            for next in neighbours_of(code, rules).filter(|next| !done.contains(next)) {
                if self == Self::Last || !depths.contains_key(&next) {
                    depths.insert(next, depth);
                }
            }
        }
        depths.get(&target).copied()
    }
}

/// Whether two sound searches, one from each end, took one code each in turn.
pub(crate) fn alternates(taken: &[Code], ends: [Code; 2], rules: &Rules) -> bool {
    let &[first, second, ..] = taken else { return !taken.is_empty() };
    let side = |first: usize| taken[first..].iter().copied().step_by(2).collect::<Vec<_>>();
    (ends == [first, second] || ends == [second, first])
        && [0, 1].into_iter().all(|first| Habit::Sound.allows(&side(first), rules))
}
