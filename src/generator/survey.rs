//! The phases and the number of shortest routes from one code to all those at a given distance.
//!
//! A *phase* is a run of swaps or a run of turns. A lock's phases are the fewest in any of its
//! shortest routes.

use crate::{Code, Rules};

/// A code, and what is known of the shortest routes to it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub code: Code,
    /// It stops at `u16::MAX`.
    pub routes: u16,
    /// The fewest phases among the routes whose last move is a turn, and a swap.
    phases_ending: [u8; 2],
}

impl Reached {
    pub fn phases(&self) -> u8 {
        self.phases_ending[0].min(self.phases_ending[1])
    }
}

/// Every code exactly `moves` from `start`, in the order in which breadth-first search finds them.
pub(super) fn survey(
    start: Code,
    rules: &Rules,
    moves: u8,
) -> impl Iterator<Item = Reached> + use<> {
    const NO_ROUTE: u8 = u8::MAX;
    // The first move begins a phase, whichever sort it is.
    let mut found = vec![Reached { code: start, routes: 1, phases_ending: [1, 1] }];
    // By a code's number: its position in `found` counted from 1, or 0 while it is unseen.
    let mut positions = vec![0_u32; 10_usize.pow(start.dials() as u32)];
    positions[start.number()] = 1;
    let mut layer = 0..1;
    for _ in 0..moves {
        for index in layer.clone() {
            let from = found[index];
            for (step, code) in rules.neighbours(from.code) {
                let position = &mut positions[code.number()];
                if *position == 0 && !rules.is_dead(code) {
                    found.push(Reached { code, routes: 0, phases_ending: [NO_ROUTE; 2] });
                    *position = found.len() as u32;
                }
                if *position as usize > layer.end {
                    let to = &mut found[*position as usize - 1];
                    let sort = usize::from(step.is_swap());
                    let phases = from.phases_ending[sort].min(from.phases() + 1);
                    to.phases_ending[sort] = to.phases_ending[sort].min(phases);
                    to.routes = to.routes.saturating_add(from.routes);
                }
            }
        }
        layer = layer.end..found.len();
    }
    layer.map(move |index| found[index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::random::Random;

    type Gear = [usize; 2];

    /// Pins, gears, and how many in a thousand pairs seven moves apart have 3 or more phases, 4 or
    /// more, and 4 or more with at most 12 shortest routes.
    const SHARES: [(&[usize], &[Gear], [usize; 3]); 5] = [
        (&[], &[], [0, 0, 0]),
        (&[1, 4], &[], [845, 248, 46]),
        (&[1, 3, 4], &[], [959, 745, 704]),
        (&[], &[[2, 3]], [569, 120, 69]),
        (&[1], &[[2, 3]], [874, 432, 278]),
    ];

    fn rules(pins: &[usize], gears: &[Gear]) -> Rules {
        Rules::default().with_pins(pins.to_vec()).unwrap().with_gears(gears.to_vec()).unwrap()
    }

    #[test]
    fn pins_and_gears_make_order_matter_in_the_documented_share_of_pairs() {
        for (pins, gears, expected) in SHARES {
            let mut pairs = 0;
            let mut counts = [0; 3];
            // Turning every digit of both codes alike changes nothing, so one digit may be fixed.
            for number in 0..9_usize.pow(3) {
                let start =
                    Code::from_fn(4, |dial| 1 + (number / 9_usize.pow(dial as u32) % 9) as u8);
                for target in survey(start, &rules(pins, gears), 7) {
                    pairs += 1;
                    counts[0] += usize::from(target.phases() >= 3);
                    counts[1] += usize::from(target.phases() >= 4);
                    counts[2] += usize::from(target.phases() >= 4 && target.routes <= 12);
                }
            }
            let shares = counts.map(|count| (1000 * count + pairs / 2) / pairs);
            assert_eq!(shares, expected, "pins {pins:?}, gears {gears:?}");
        }
    }

    /// Plays every sequence of `moves` moves, and gives where each ends, with its sorts of move.
    fn every_walk(start: Code, rules: &Rules, moves: u8) -> Vec<(Code, Vec<bool>)> {
        let Some(fewer) = moves.checked_sub(1) else { return vec![(start, vec![])] };
        let mut walks = Vec::new();
        for (code, sorts) in every_walk(start, rules, fewer) {
            for (step, next) in rules.neighbours(code).filter(|&(_, next)| !rules.is_dead(next)) {
                walks.push((next, [&sorts[..], &[step.is_swap()]].concat()));
            }
        }
        walks
    }

    #[test]
    fn phases_and_routes_are_those_of_playing_every_sequence_of_moves() {
        use std::collections::{HashMap, HashSet};

        let mut random = Random::new(1);
        for (pins, gears, _) in SHARES {
            let mut code = || random.code(4);
            let start = code();
            let walls = (0..1500).map(|_| code()).filter(|&wall| wall != start);
            let rules = rules(pins, gears).with_dead_ends(walls.map(|wall| wall.to_string()));
            let rules = rules.unwrap();
            let mut nearer = HashSet::from([start]);
            for moves in 1..=5 {
                let mut expected = HashMap::new();
                for (code, mut sorts) in every_walk(start, &rules, moves) {
                    sorts.dedup();
                    let (routes, phases) = expected.entry(code).or_insert((0, u8::MAX));
                    (*routes, *phases) = (*routes + 1, (sorts.len() as u8).min(*phases));
                }
                expected.retain(|&code, _| nearer.insert(code));
                let found =
                    survey(start, &rules, moves).map(|to| (to.code, (to.routes, to.phases())));
                assert!(!expected.is_empty());
                assert_eq!(found.collect::<HashMap<_, _>>(), expected);
            }
        }
    }
}
