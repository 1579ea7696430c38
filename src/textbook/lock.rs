//! A puzzle as the graph that a search walks.

use std::sync::Arc;

use super::CodeMap;
use crate::Puzzle;
use crate::solver::{self, Graph};

/// A code, as a number that [`Graph::code`] turns back into digits.
pub type Node = solver::State;

pub struct Lock {
    pub start: Node,
    pub target: Node,
    pub graph: Arc<Graph>,
    dead_ends: CodeMap,
}

impl Lock {
    pub fn new(puzzle: &Puzzle) -> Self {
        let graph = Graph::of(puzzle.start.dials(), puzzle.rules.mechanism());
        let mut dead_ends = CodeMap::new();
        for &code in puzzle.rules.dead_ends() {
            dead_ends.insert(graph.state(code), 0);
        }
        Self {
            start: graph.state(puzzle.start),
            target: graph.state(puzzle.target),
            graph,
            dead_ends,
        }
    }

    /// The codes one move away: by each swap from the left, then by each dial's turn up and down.
    pub fn neighbours(&self, code: Node) -> impl Iterator<Item = Node> {
        let neighbours = self.graph.neighbours(code);
        (0..self.graph.moves.len()).map(move |index| neighbours.get(index))
    }

    pub fn move_between(&self, from: Node, to: Node) -> Option<crate::Move> {
        self.neighbours(from).position(|next| next == to).map(|index| self.graph.moves[index])
    }

    pub fn is_dead(&self, code: Node) -> bool {
        self.dead_ends.contains(code)
    }
}
