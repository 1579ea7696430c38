//! The shortcut for locks without pins, gears or dead ends.
//!
//! Turning a dial and carrying it elsewhere can happen in either order, so a route comes down to a
//! choice of place for each dial. It costs one swap for each pair of dials that cross, plus each
//! dial's turns to its place's digit. The cheapest choice is found over subsets, in O(n·2ⁿ).

use crate::rules::code::MAX_DIALS;
use crate::rules::mechanism::Mechanism;
use crate::rules::pins_and_gears::PinsAndGears;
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

/// Proof that pairing is exact under some rules. [`Pairing::of`] gives it.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    digits: Digits,
    swaps: bool,
}

impl Pairing {
    pub const CLASSIC: Self = Self { digits: Digits::OneToNine, swaps: true };

    /// Names every field, so that a new rule must say whether pairing survives it.
    pub fn of(rules: &Rules) -> Option<Self> {
        let Rules { digits, swaps, pins_and_gears, dead_ends } = rules;
        (pins_and_gears.is_empty() && dead_ends.is_none())
            .then_some(Self { digits: *digits, swaps: *swaps })
    }

    /// The cost of the shortest route that has the fewest swaps.
    pub fn cost(self, start: Code, target: Code) -> Cost {
        if self.swaps {
            return cost_with_swaps(start, target, self.digits);
        }
        Cost(turns_only(start, target, self.digits) as u32 * TURN)
    }

    /// The route of [`Pairing::cost`]: from each code, the first move that keeps to it. Swaps are
    /// tried first, so the dials go to their places and then turn.
    pub fn solve(self, start: Code, target: Code) -> Solution {
        let (mut moves, mut path) = (Vec::new(), vec![start]);
        let mut code = start;
        let mut left = self.cost(start, target);
        while code != target {
            let digits = self.digits;
            let swaps = left.swaps() > 0;
            for (step, next) in
                (Mechanism { digits, swaps, pins_and_gears: PinsAndGears::default() })
                    .neighbours(code)
            {
                let rest = Self { digits, swaps }.cost(next, target);
                if rest.plus(step) == left {
                    moves.push(step);
                    path.push(next);
                    code = next;
                    left = rest;
                    break;
                }
            }
        }
        Solution { moves, path, algorithm: Algorithm::Pairing, visited: 0 }
    }
}

fn cost_with_swaps(start: Code, target: Code, digits: Digits) -> Cost {
    let (from, to) = (start.digits(), target.digits());
    // With the subsets spelt out, the compiler folds the classic lock into straight-line code. Without
    // it, `bench -- command` takes three times the instructions. The wasm meets its goals without it.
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
    let mut best = [0; 1 << MAX_DIALS];
    let all = (1 << from.len()) - 1;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::solver::field::Field;

    fn classic_codes() -> impl Iterator<Item = Code> {
        (1111..=9999).filter_map(|number: u32| Rules::default().code(&number.to_string()).ok())
    }

    /// Turning every dial of both codes by one keeps their distance, so the targets that begin
    /// with 1 stand for nine pairs each.
    #[test]
    fn pairing_equals_search_on_all_classic_pairs() {
        let starts: Vec<Code> = classic_codes().collect();
        let mut pairs_by_distance = [0; 17];
        for target in classic_codes().filter(|code| code.digits()[0] == 1) {
            let mut field = Field::new(&Puzzle { start: target, target, rules: Rules::default() });
            for &start in &starts {
                let paired = Pairing::CLASSIC.cost(start, target).moves();
                assert_eq!(Some(paired), field.distance(start), "{start} to {target}");
                pairs_by_distance[paired] += 9;
            }
        }
        assert_eq!(pairs_by_distance.iter().sum::<u32>(), 43_046_721);
        assert_eq!(
            pairs_by_distance,
            [
                6561, 69984, 361746, 1216782, 3014766, 5758740, 8255304, 8669088, 6928542, 4426704,
                2406708, 1171368, 500850, 184680, 58896, 14112, 1890
            ]
        );
    }
}
