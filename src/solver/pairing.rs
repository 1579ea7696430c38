//! The shortcut for locks without dead ends.
//!
//! Turning a dial and carrying it elsewhere can happen in either order, so a route comes down to a
//! choice of place for each dial. It costs one swap for each pair of dials that cross, plus each
//! dial's turns to its place's digit. The cheapest choice is found over subsets, in O(n·2ⁿ).

use crate::code::MAX_DIALS;
use crate::{Algorithm, Code, Digits, Move, Rules, Solution};

/// A route's moves and how many of them are swaps, ordered by moves first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost(u32);

const TURN: u32 = 1 << 8;
const SWAP: u32 = TURN + 1;

impl Cost {
    pub fn moves(self) -> usize {
        (self.0 / TURN) as usize
    }

    pub fn swaps(self) -> usize {
        (self.0 % TURN) as usize
    }

    fn plus(self, step: Move) -> Self {
        Self(self.0 + if step.is_swap() { SWAP } else { TURN })
    }
}

/// The fewest moves if no dial changes place.
pub(crate) fn turns_only(start: Code, target: Code, digits: Digits) -> usize {
    let pairs = start.digits().iter().zip(target.digits());
    pairs.map(|(&from, &to)| usize::from(digits.turns(from, to))).sum()
}

/// The cost of the shortest route that has the fewest swaps. Dead ends are ignored.
pub(crate) fn cost(start: Code, target: Code, rules: &Rules) -> Cost {
    let (from, to, digits) = (start.digits(), target.digits(), rules.digits);
    if !rules.swaps {
        return Cost(turns_only(start, target, digits) as u32 * TURN);
    }
    // With the subsets spelt out, the compiler folds the classic lock into straight-line code, five
    // times as fast. The browser's file is better off without the bytes.
    #[cfg(not(target_arch = "wasm32"))]
    if let (&[a, b, c, d], &[e, f, g, h]) = (from, to) {
        let mut best = [0; 1 << 4];
        macro_rules! fill {
            ($($used:literal)*) => {
                $(best[$used] = cheapest($used, &best, &[a, b, c, d], &[e, f, g, h], digits);)*
            };
        }
        fill!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        return Cost(best[15]);
    }
    let (mut best, all) = ([0; 1 << MAX_DIALS], (1 << from.len()) - 1);
    for used in 1..all + 1 {
        best[used] = cheapest(used, &best, from, to, digits);
    }
    Cost(best[all])
}

/// The least cost of filling the leftmost places with the set of dials `used`, given that cost for
/// each smaller set in `best`.
#[inline(always)]
fn cheapest(used: usize, best: &[u32], from: &[u8], to: &[u8], digits: Digits) -> u32 {
    let wanted = to[used.count_ones() as usize - 1];
    let mut least = u32::MAX;
    // Try each dial as the last one placed. It crosses the used dials that began to its right.
    let mut candidates = used;
    while candidates != 0 {
        let dial = candidates.trailing_zeros() as usize;
        candidates &= candidates - 1;
        let crossings = candidates.count_ones();
        let turns = u32::from(digits.turns(from[dial], wanted));
        least = least.min(best[used ^ 1 << dial] + crossings * SWAP + turns * TURN);
    }
    least
}

/// The route of [`cost`]: from each code, the first move that keeps to it. Swaps are tried first,
/// so the dials go to their places and then turn.
pub(crate) fn solve(start: Code, target: Code, rules: &Rules) -> Solution {
    let (mut moves, mut path) = (Vec::new(), vec![start]);
    let (mut code, mut left) = (start, cost(start, target, rules));
    let turning = Rules::new(rules.digits, false);
    while code != target {
        let rules = if left.swaps() == 0 { &turning } else { rules };
        for (step, next) in rules.neighbours(code) {
            let rest = cost(next, target, rules);
            if rest.plus(step) == left {
                moves.push(step);
                path.push(next);
                (code, left) = (next, rest);
                break;
            }
        }
    }
    Solution { moves, path, algorithm: Algorithm::Pairing, visited: 0 }
}

/// Dead ends never shorten a route, so one of pairing's length that avoids them is a shortest one.
/// This looks for it briefly, depth first; `None` says nothing about whether there is a route.
pub(crate) fn solve_past_dead_ends(start: Code, target: Code, rules: &Rules) -> Option<Solution> {
    const PATIENCE: usize = 24;
    let steps = cost(start, target, rules).moves();
    let (mut moves, mut path, mut failed) = (Vec::new(), vec![start], Vec::new());
    while failed.len() < PATIENCE && !rules.is_dead(start) {
        let code = *path.last()?;
        if code == target {
            return Some(Solution { moves, path, algorithm: Algorithm::Pairing, visited: 0 });
        }
        let leads_on = |&(_, next): &(Move, Code)| {
            !rules.is_dead(next)
                && !failed.contains(&next)
                && cost(next, target, rules).moves() + path.len() == steps
        };
        if let Some((step, next)) = rules.neighbours(code).find(leads_on) {
            moves.push(step);
            path.push(next);
        } else {
            moves.pop();
            path.pop();
            failed.push(code);
        }
    }
    None
}
