//! The frontier of greedy search and of A*.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::{CodeMap, Estimate, Node};

/// What decides which code is taken next: the least priority, then the least estimate. For A*, the
/// least estimate among equal priorities is the greatest depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    pub fn new(priority: u32, estimate: u32) -> Self {
        Self(priority << 8 | estimate)
    }
}

/// Gives the item of least rank, and of equals the oldest. A textbook would use a heap, but a million
/// codes share a few dozen ranks, so a plain queue for each rank is quicker.
#[derive(Default)]
pub struct Buckets(
    /// None is empty, and the least rank is last.
    Vec<(Rank, VecDeque<(u32, u32)>)>,
);

impl Buckets {
    pub fn push(&mut self, rank: Rank, item: (u32, u32)) {
        let place = self.0.partition_point(|(other, _)| *other > rank);
        if self.0.get(place).is_none_or(|(other, _)| *other != rank) {
            self.0.insert(place, (rank, VecDeque::new()));
        }
        self.0[place].1.push_back(item);
    }

    pub fn pop(&mut self) -> Option<(u32, u32)> {
        let (_, queue) = self.0.last_mut()?;
        let item = queue.pop_front();
        if queue.is_empty() {
            self.0.pop();
        }
        item
    }
}

pub struct PriorityQueue<'a> {
    estimate: &'a Estimate,
    /// Each code with its depth.
    buckets: Buckets,
    /// The depth of each code that is still waiting.
    waiting: CodeMap,
}

impl<'a> PriorityQueue<'a> {
    pub fn new(estimate: &'a Estimate) -> Self {
        Self { estimate, buckets: Buckets::default(), waiting: CodeMap::new() }
    }

    /// A code that is already waiting gives up its old place.
    pub fn push(&mut self, code: Node, depth: u32) {
        self.buckets.push(self.estimate.rank(code, depth), (code, depth));
        self.waiting.insert(code, depth);
    }

    pub fn pop_least(&mut self) -> Option<(Node, u32)> {
        loop {
            let (code, depth) = self.buckets.pop()?;
            // A queue cannot drop an entry from its middle, so an old place is skipped when it comes up.
            if self.waiting.get(code) == Some(depth) {
                self.waiting.remove(code);
                return Some((code, depth));
            }
        }
    }

    #[inline(always)]
    pub fn depth_of(&self, code: Node) -> Option<u32> {
        self.waiting.get(code)
    }
}
