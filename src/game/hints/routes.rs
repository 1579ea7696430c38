//! What the shortest routes from one code do with each digit, found without listing them.
//!
//! A walk goes down the graph of best moves, a layer at a time. Routes that have done the same with
//! every digit, in whatever order, merge into one summary. Few are left at the target.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use crate::game::threads::place_after;
use crate::rules::code::MAX_DIALS;
use crate::solver::Guide;
use crate::solver::pairing::turns_only;
use crate::{Code, Move, Puzzle, Rules};

/// The walk gives up after so many summaries, to keep a hint within a frame (`bench -- browser`).
const MOST_SUMMARIES: usize = 2000;

/// What a route does with one digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Journey {
    /// The place where it ends, from 0.
    pub to: u8,
    pub swaps: u8,
    pub turns_up: bool,
    pub turns_down: bool,
    pub wraps: bool,
    /// A bit for each digit that it rides a gear with, by the place where that one begins.
    pub partners: u8,
    pub changes_partners: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Summary {
    code: Code,
    /// By the place where each digit begins.
    journeys: [Journey; MAX_DIALS],
}

/// Few summaries share a code, so the rest is not worth hashing.
impl Hash for Summary {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code.number().hash(state);
    }
}

impl Summary {
    fn after(mut self, step: Move, next: Code) -> Self {
        let before = std::mem::replace(&mut self.code, next);
        let journeys = &mut self.journeys[..next.dials()];
        if step.is_swap() {
            for journey in journeys {
                let place = place_after(step, journey.to.into()) as u8;
                journey.swaps = journey.swaps.saturating_add(u8::from(place != journey.to));
                journey.to = place;
            }
            return self;
        }
        let change = |journey: &Journey| {
            let place = usize::from(journey.to);
            before.digits()[place].abs_diff(next.digits()[place])
        };
        let riders = journeys.iter().rev().fold(0, |bits, it| bits << 1 | u8::from(change(it) > 0));
        for (digit, journey) in journeys.iter_mut().enumerate() {
            if riders & 1 << digit == 0 {
                continue;
            }
            journey.turns_up |= matches!(step, Move::Up(_));
            journey.turns_down |= matches!(step, Move::Down(_));
            journey.wraps |= change(journey) > 1;
            let partners = riders ^ 1 << digit;
            let had_others = journey.partners != 0 && journey.partners != partners;
            journey.changes_partners |= partners != 0 && had_others;
            journey.partners |= partners;
        }
        self
    }
}

/// Every shortest route from one code, summed up.
pub struct Routes {
    /// In the order found. Those from `first_whole` on have reached the target.
    summaries: Vec<Summary>,
    first_whole: usize,
    /// For each summary, the one that it was first reached from, and by which move.
    links: Vec<Option<(usize, Move)>>,
}

impl Routes {
    /// `None` if the target is out of reach, or if the routes are too many.
    pub fn from(code: Code, puzzle: &Puzzle, guide: &Guide) -> Option<Self> {
        let journeys = std::array::from_fn(|to| Journey { to: to as u8, ..Journey::default() });
        let mut summaries = vec![Summary { code, journeys }];
        let mut links = vec![None];
        let mut layer = 0..1;
        let mut seen = HashSet::new();
        let can_wait: [bool; MAX_DIALS] =
            std::array::from_fn(|dial| turns_can_wait(dial, code.dials(), &puzzle.rules));
        for left in (1..=guide.distance(code)?).rev() {
            seen.clear();
            for index in layer.clone() {
                let summary = summaries[index];
                let due = dial_due(summary.code, left, puzzle, &can_wait);
                let is_in_order = |step: Move| {
                    let dial = step.parts().1 - 1;
                    step.is_swap() || !can_wait[dial] || due == Some(dial)
                };
                for (step, next) in guide.best_moves_among(summary.code, &is_in_order) {
                    let longer = summary.after(step, next);
                    if seen.insert(longer) {
                        summaries.push(longer);
                        links.push(Some((index, step)));
                    }
                }
                if summaries.len() > MOST_SUMMARIES {
                    return None;
                }
            }
            layer = layer.end..summaries.len();
        }
        Some(Self { summaries, first_whole: layer.start, links })
    }

    /// The digits' journeys on each distinct kind of route.
    pub fn each(&self) -> impl Iterator<Item = &[Journey]> {
        self.summaries[self.first_whole..].iter().map(|it| &it.journeys[..it.code.dials()])
    }

    /// A route of the kind that [`Routes::each`] gives at this index.
    pub fn moves(&self, index: usize) -> Vec<Move> {
        let last = self.links[self.first_whole + index];
        let links = std::iter::successors(last, |&(earlier, _)| self.links[earlier]);
        let mut moves: Vec<Move> = links.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }

    /// What every route does with the digit at `from`, and its place at the end if they agree on that.
    pub fn common(&self, from: usize) -> (Journey, Option<usize>) {
        let mut common = self.summaries[self.first_whole].journeys[from];
        let mut is_agreed = true;
        for journey in self.each().map(|journeys| journeys[from]) {
            is_agreed &= journey.to == common.to;
            common.swaps = common.swaps.min(journey.swaps);
            common.turns_up &= journey.turns_up;
            common.turns_down &= journey.turns_down;
            common.wraps &= journey.wraps;
            common.partners &= journey.partners;
            common.changes_partners &= journey.changes_partners;
        }
        (common, is_agreed.then_some(common.to.into()))
    }
}

/// Whether a turn of this dial can always be put off, since a swap only takes its digit to another
/// dial that turns alone. The walk leaves such turns until last, which loses no summary. Otherwise a
/// far lock of six dials would have up to a million codes on its shortest routes.
fn turns_can_wait(dial: usize, dials: usize, rules: &Rules) -> bool {
    let mut nearby = dial.saturating_sub(1)..dials.min(dial + 2);
    rules.dead_ends.is_none() && nearby.all(|dial| rules.turning_with(dial).len() == 1)
}

/// The leftmost dial still to turn, once nothing is left but the turns that were put off.
fn dial_due(code: Code, left: usize, puzzle: &Puzzle, can_wait: &[bool]) -> Option<usize> {
    let Puzzle { target, rules, .. } = puzzle;
    let mut unset = (0..code.dials()).filter(|&dial| code.digits()[dial] != target.digits()[dial]);
    let is_ending =
        unset.clone().all(|dial| can_wait[dial]) && turns_only(code, *target, rules.digits) == left;
    unset.next().filter(|_| is_ending)
}
