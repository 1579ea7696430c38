//! The distance to one target from anywhere, for hints that stay exact after any detour.

use std::sync::OnceLock;

use super::bfs::flood_from_target;
use super::graph::{Graph, State};
use super::pairing;
use crate::code::MAX_DIALS;
use crate::{Algorithm, Code, Move, Puzzle, Solution};

pub(crate) struct Guide {
    puzzle: Puzzle,
    /// Built when pairing first fails to answer, which without dead ends is never.
    field: OnceLock<Field>,
}

/// The result of one full search, kept so that each later question is a look-up.
struct Field {
    graph: &'static Graph,
    /// By state, the distance plus one; 0 is unreachable. A maze can be deeper than 65,535.
    depths: Vec<u32>,
    visited: usize,
}

impl Field {
    fn new(puzzle: &Puzzle) -> Self {
        let search = flood_from_target(puzzle);
        let mut depths = vec![0; search.graph.slots()];
        for layer in &search.layers {
            record(&mut depths, &search.queue[layer.range.clone()], layer.depth as u32 + 1);
        }
        Self { graph: search.graph, depths, visited: search.queue.len() }
    }

    fn distance(&self, code: Code) -> Option<usize> {
        (self.depths[self.graph.state(code) as usize] as usize).checked_sub(1)
    }
}

/// A browser optimises a function only between calls, so one long loop would stay slow to its end.
#[inline(never)]
fn record(depths: &mut [u32], layer: &[State], depth: u32) {
    for &state in layer {
        depths[state as usize] = depth;
    }
}

impl Guide {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), field: OnceLock::new() }
    }

    pub fn distance(&self, code: Code) -> Option<usize> {
        let Puzzle { target, rules, .. } = &self.puzzle;
        if rules.dead_ends().is_empty() {
            return Some(pairing::cost(code, *target, rules).moves());
        }
        if rules.is_dead(code) {
            return None;
        }
        match self.by_pairing(code) {
            Some(route) => Some(route.steps()),
            None => self.field().distance(code),
        }
    }

    /// The distance from a code that has a neighbour at distance `beside`.
    pub fn distance_beside(&self, code: Code, beside: usize) -> usize {
        let (least, most) =
            (pairing::cost(code, self.puzzle.target, &self.puzzle.rules).moves(), beside + 1);
        if least == most { most } else { self.distance(code).unwrap_or(most) }
    }

    /// Each move that begins a shortest route, with the code it leads to.
    pub fn best_moves(&self, code: Code) -> impl Iterator<Item = (Move, Code)> {
        let closer = self.distance(code).and_then(|distance| distance.checked_sub(1));
        let neighbours = self.puzzle.rules.neighbours(code);
        neighbours.filter(move |&(_, next)| closer.is_some() && self.distance(next) == closer)
    }

    /// A shortest route. The route from any code along it is the rest of it, so hints never waver.
    pub fn route(&self, mut code: Code) -> Option<Solution> {
        if let Some(route) = self.by_pairing(code) {
            return Some(route);
        }
        self.field().distance(code)?;
        let (mut moves, mut path) = (Vec::new(), vec![code]);
        while let Some((step, next)) = self.best_moves(code).next() {
            moves.push(step);
            path.push(next);
            code = next;
        }
        Some(Solution { moves, path, algorithm: Algorithm::Bfs, visited: self.field().visited })
    }

    fn by_pairing(&self, code: Code) -> Option<Solution> {
        let Puzzle { target, rules, .. } = &self.puzzle;
        if rules.dead_ends().is_empty() {
            return Some(pairing::solve(code, *target, rules));
        }
        // Only on the largest lock does a full search take long enough to be worth putting off.
        let is_worth_a_try = code.dials() == MAX_DIALS && self.field.get().is_none();
        is_worth_a_try.then(|| pairing::solve_past_dead_ends(code, *target, rules))?
    }

    fn field(&self) -> &Field {
        self.field.get_or_init(|| Field::new(&self.puzzle))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn classic_codes() -> impl Iterator<Item = Code> {
        (1111..=9999).filter_map(|number: u32| Rules::default().code(&number.to_string()).ok())
    }

    /// Turning every dial of both codes by one keeps their distance, so the targets that begin
    /// with 1 stand for nine pairs each.
    #[test]
    fn pairing_equals_search_on_all_classic_pairs() {
        let rules = Rules::default();
        let starts: Vec<Code> = classic_codes().collect();
        let mut pairs_by_distance = [0; 17];
        for target in classic_codes().filter(|code| code.digits()[0] == 1) {
            let field = Field::new(&Puzzle { start: target, target, rules: rules.clone() });
            for &start in &starts {
                let paired = pairing::cost(start, target, &rules).moves();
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
