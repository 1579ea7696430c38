//! The frontier of greedy search and of A*.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{CodeMap, Estimate, Node};

/// What decides which code is taken next: the least priority, then the least estimate, then the
/// oldest. For A*, the least estimate among equal priorities is the greatest depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// `order` counts the codes added before this one.
    pub fn new(priority: u32, estimate: u32, order: usize) -> Self {
        Self(u64::from(priority) << 40 | u64::from(estimate) << 32 | order as u64)
    }

    pub fn order(self) -> usize {
        self.0 as u32 as usize
    }
}

pub struct PriorityQueue<'a> {
    estimate: &'a Estimate,
    heap: BinaryHeap<Reverse<Rank>>,
    /// Every code ever added, with its depth then, by [`Rank::order`].
    added: Vec<(Node, u32)>,
    /// The depth of each code that is still waiting.
    waiting: CodeMap,
}

impl<'a> PriorityQueue<'a> {
    pub fn new(estimate: &'a Estimate) -> Self {
        Self { estimate, heap: BinaryHeap::new(), added: Vec::new(), waiting: CodeMap::new() }
    }

    /// A code that is already waiting gives up its old place.
    pub fn push(&mut self, code: Node, depth: u32) {
        self.heap.push(Reverse(self.estimate.rank(code, depth, self.added.len())));
        self.added.push((code, depth));
        self.waiting.insert(code, depth);
    }

    pub fn pop_least(&mut self) -> Option<(Node, u32)> {
        loop {
            let Reverse(rank) = self.heap.pop()?;
            let (code, depth) = self.added[rank.order()];
            // A heap cannot drop an entry from its middle, so an old place is skipped when it comes up.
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
