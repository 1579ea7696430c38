//! A puzzle as the graph that a search walks.

use alloc::sync::Arc;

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
    #[inline(always)]
    pub fn neighbours(&self, code: Node) -> Neighbours<'_> {
        Neighbours { by_move: self.graph.neighbours(code), next: 0, moves: self.graph.moves.len() }
    }

    pub fn is_dead(&self, code: Node) -> bool {
        self.dead_ends.contains(code)
    }
}

/// Written out, because a build tuned for size would leave a `map` over a range as three calls.
pub struct Neighbours<'a> {
    by_move: solver::Neighbours<'a>,
    next: usize,
    moves: usize,
}

impl Iterator for Neighbours<'_> {
    type Item = Node;

    #[inline(always)]
    fn next(&mut self) -> Option<Node> {
        if self.next == self.moves {
            return None;
        }
        self.next += 1;
        Some(self.by_move.get(self.next - 1))
    }
}
