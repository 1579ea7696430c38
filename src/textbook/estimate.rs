//! Estimates of the moves left, by which greedy search and A* choose.
//!
//! A search may ask for a million, and pairing six dials each time would take seconds. But once it is
//! settled which places the left half of a code goes to, the two halves pair up apart. So each half
//! is paired once for each such choice, and an estimate is the least of at most twenty sums.

use std::cell::OnceCell;
use std::sync::Arc;

use super::Node;
use super::priority_queue::Rank;
use crate::solver::{Graph, Pairing};
use crate::{Code, Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// The pairing cost over the widest gear. Never too high: pins and dead ends only take moves
    /// away, and a gear's turn does the work of as many turns as it has dials.
    Pairing,
    /// The turns needed if nothing swapped, which can be too high.
    Turns,
}

/// One choice of places for the left half.
struct Split {
    /// The target's digits in those places, and in the others.
    targets: [Code; 2],
    /// The swaps that take the two halves through each other.
    crossings: u8,
}

/// The ways to choose three places of six.
const MOST_SPLITS: usize = 20;
/// The values of three dials.
const MOST_HALVES: usize = 1000;

pub struct Estimate {
    graph: Arc<Graph>,
    pairing: Pairing,
    widest_gear: u32,
    /// Whether a code's priority is its depth plus its estimate, or the estimate alone.
    adds_depth: bool,
    splits: Vec<Split>,
    /// For each value of the left half and of the right, its cost under each split.
    costs: Vec<[OnceCell<[u8; MOST_SPLITS]>; 2]>,
}

impl Estimate {
    pub fn new(puzzle: &Puzzle, graph: Arc<Graph>, heuristic: Heuristic, adds_depth: bool) -> Self {
        let (rules, target) = (&puzzle.rules, puzzle.target.digits());
        let is_pairing = heuristic == Heuristic::Pairing;
        let swaps = rules.swaps && is_pairing;
        let pairing = Pairing::of(&Rules::new(rules.digits, swaps)).expect("a plain lock pairs");
        let gears = (0..target.len()).map(|dial| rules.turning_with(dial).len() as u32);
        let widest_gear = if is_pairing { gears.fold(1, u32::max) } else { 1 };

        let mut splits = Vec::new();
        for chosen in 0..1_u32 << target.len() {
            let (mut halves, mut crossings) = ([Vec::new(), Vec::new()], 0);
            for (place, &digit) in target.iter().enumerate() {
                let is_left = chosen >> place & 1 == 1;
                crossings += if is_left { halves[1].len() as u8 } else { 0 };
                halves[usize::from(!is_left)].push(digit);
            }
            if halves[0].len() == target.len() / 2 && (swaps || crossings == 0) {
                splits
                    .push(Split { targets: [code_of(&halves[0]), code_of(&halves[1])], crossings });
            }
        }
        let costs = vec![Default::default(); MOST_HALVES];
        Self { graph, pairing, widest_gear, adds_depth, splits, costs }
    }

    pub fn of(&self, code: Node) -> u32 {
        let (row, column) = self.graph.split(code);
        let left = self.costs[row as usize][0].get_or_init(|| self.pair_half(code, 0));
        let right = self.costs[column as usize][1].get_or_init(|| self.pair_half(code, 1));
        let sums = left.iter().zip(right).take(self.splits.len()).map(|(left, right)| left + right);
        let least = sums.fold(u8::MAX, u8::min);
        u32::from(least).div_ceil(self.widest_gear)
    }

    pub fn rank(&self, code: Node, depth: u32) -> Rank {
        let estimate = self.of(code);
        Rank { priority: estimate + if self.adds_depth { depth } else { 0 }, estimate }
    }

    /// The left half bears the cost of the crossings.
    fn pair_half(&self, code: Node, half: usize) -> [u8; MOST_SPLITS] {
        let code = self.graph.code(code);
        let (left, right) = code.digits().split_at(code.dials() / 2);
        let (digits, mut costs) = (code_of([left, right][half]), [0; MOST_SPLITS]);
        for (index, Split { targets, crossings }) in self.splits.iter().enumerate() {
            costs[index] =
                self.pairing.cost(digits, targets[half]).moves() as u8 + [*crossings, 0][half];
        }
        costs
    }
}

fn code_of(digits: &[u8]) -> Code {
    Code::from_fn(digits.len(), |dial| digits[dial])
}
