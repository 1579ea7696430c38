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
    /// Whether a search with this habit could take codes in this order. The codes that one step
    /// finds wait as a group, since they may join in any order.
    pub(crate) fn allows(self, taken: &[Code], rules: &Rules) -> bool {
        let Some(&start) = taken.first() else { return true };
        let mut groups = VecDeque::from([vec![start]]);
        let mut marked: HashSet<_> =
            (self != Self::LeavesStartUnmarked).then_some(start).into_iter().collect();
        let mut previous = None;
        for &code in taken.iter().take(STEPS_COMPARED) {
            groups.retain(|group| !group.is_empty());
            let is_stack = matches!(self, Self::Stack | Self::DepthFirst);
            let Some(due) = (if is_stack { groups.back_mut() } else { groups.front_mut() }) else {
                return false;
            };
            // Calls in a row are recorded as one, so from here the record may have a gap.
            if previous.is_some_and(|previous| due.contains(&previous)) {
                return true;
            }
            let Some(position) = due.iter().position(|&each| each == code) else { return false };
            due.swap_remove(position);
            if self == Self::DepthFirst {
                groups.iter_mut().for_each(|group| group.retain(|&each| each != code));
            }
            if matches!(self, Self::MarksLate | Self::DepthFirst) {
                marked.insert(code);
            }
            let joins = |&next: &Code| match self {
                Self::NeverMarks => true,
                Self::MarksOnlyStart | Self::MarksLate | Self::DepthFirst => {
                    !marked.contains(&next)
                }
                Self::Sound | Self::LeavesStartUnmarked | Self::Stack => marked.insert(next),
            };
            groups.push_back(neighbours_of(code, rules).filter(joins).collect());
            previous = Some(code);
        }
        true
    }
}

/// The target's depth, if each step wrote a depth for every neighbour that was not yet taken.
pub(crate) fn overwritten_depth(taken: &[Code], target: Code, rules: &Rules) -> Option<isize> {
    let mut depths = HashMap::from([(*taken.first()?, 0)]);
    let mut done = HashSet::new();
    for &code in taken {
        done.insert(code);
        let depth = *depths.get(&code)?;
        let waiting = neighbours_of(code, rules).filter(|next| !done.contains(next));
        depths.extend(waiting.map(|next| (next, depth + 1)));
    }
    depths.get(&target).copied()
}

/// Whether two sound searches, one from each end, took one code each in turn.
pub(crate) fn alternates(taken: &[Code], ends: [Code; 2], rules: &Rules) -> bool {
    let &[first, second, _, ..] = taken else { return false };
    let side = |first: usize| taken[first..].iter().copied().step_by(2).collect::<Vec<_>>();
    (ends == [first, second] || ends == [second, first])
        && [0, 1].into_iter().all(|first| Habit::Sound.allows(&side(first), rules))
}
