//! The frontier of greedy search and of A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{CodeMap, Estimate, Node};

/// What decides which code is taken next: the least priority, then the least estimate. For A*, the
/// least estimate among equal priorities is the greatest depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub priority: u32,
    pub estimate: u32,
}

/// It sorts by rank, and then the oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    rank: Rank,
    order: u32,
    code: Node,
    depth: u32,
}

pub struct PriorityQueue<'a> {
    estimate: &'a Estimate,
    heap: BinaryHeap<Reverse<Queued>>,
    pushed: u32,
    /// The depth of each code that is still waiting.
    waiting: CodeMap,
}

impl<'a> PriorityQueue<'a> {
    pub fn new(estimate: &'a Estimate) -> Self {
        Self { estimate, heap: BinaryHeap::new(), pushed: 0, waiting: CodeMap::new() }
    }

    /// A code that is already waiting moves to its new rank.
    pub fn push(&mut self, code: Node, depth: u32) {
        let rank = self.estimate.rank(code, depth);
        self.heap.push(Reverse(Queued { rank, order: self.pushed, code, depth }));
        self.pushed += 1;
        self.waiting.insert(code, depth);
    }

    pub fn pop_least(&mut self) -> Option<(Node, u32)> {
        loop {
            let Reverse(Queued { code, depth, .. }) = self.heap.pop()?;
            // A heap cannot drop an entry from its middle, so an outdated one is skipped here.
            if self.waiting.get(code) == Some(depth) {
                self.waiting.remove(code);
                return Some((code, depth));
            }
        }
    }

    pub fn depth_of(&self, code: Node) -> Option<u32> {
        self.waiting.get(code)
    }
}
