//! The distance to one target from anywhere, for hints that stay exact after any detour.

use super::bfs::flood_from_target;
use super::graph::Graph;
use super::pairing;
use crate::{Algorithm, Code, Move, Puzzle, Rules, Solution};

pub(crate) struct Guide {
    target: Code,
    rules: Rules,
    /// Only with dead ends; without them, pairing answers at once.
    field: Option<Field>,
}

/// The result of one full search, kept so that each later question is a look-up.
struct Field {
    graph: &'static Graph,
    /// By state. A maze can be deeper than 65,535.
    depths: Vec<u32>,
    visited: usize,
}

const UNREACHABLE: u32 = u32::MAX;

impl Field {
    fn new(puzzle: &Puzzle) -> Self {
        let search = flood_from_target(puzzle);
        let mut depths = vec![UNREACHABLE; search.graph.slots()];
        for layer in &search.layers {
            for &state in &search.queue[layer.range.clone()] {
                depths[state as usize] = layer.depth as u32;
            }
        }
        Self { graph: search.graph, depths, visited: search.queue.len() }
    }

    fn distance(&self, code: Code) -> Option<usize> {
        let depth = self.depths[self.graph.state(code) as usize];
        (depth != UNREACHABLE).then_some(depth as usize)
    }
}

impl Guide {
    pub fn new(puzzle: &Puzzle) -> Self {
        let field = (!puzzle.rules.dead_ends().is_empty()).then(|| Field::new(puzzle));
        Self { target: puzzle.target, rules: puzzle.rules.clone(), field }
    }

    pub fn distance(&self, code: Code) -> Option<usize> {
        match &self.field {
            Some(field) => field.distance(code),
            None => Some(pairing::cost(code, self.target, &self.rules).moves()),
        }
    }

    /// Each move that begins a shortest route, with the code it leads to.
    pub fn best_moves(&self, code: Code) -> impl Iterator<Item = (Move, Code)> {
        let closer = self.distance(code).and_then(|distance| distance.checked_sub(1));
        let neighbours = self.rules.neighbours(code);
        neighbours.filter(move |&(_, next)| closer.is_some() && self.distance(next) == closer)
    }

    /// A shortest route. The route from any code along it is the rest of it, so hints never waver.
    pub fn route(&self, mut code: Code) -> Option<Solution> {
        let Some(field) = &self.field else {
            return Some(pairing::solve(code, self.target, &self.rules));
        };
        field.distance(code)?;
        let (mut moves, mut path) = (Vec::new(), vec![code]);
        while let Some((step, next)) = self.best_moves(code).next() {
            moves.push(step);
            path.push(next);
            code = next;
        }
        Some(Solution { moves, path, algorithm: Algorithm::Bfs, visited: field.visited })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
