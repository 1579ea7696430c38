//! The search, as a textbook gives it. Read this file first.
//!
//! Think of each code as a town, and of each move as a road to a neighbouring town. The search
//! spreads out from the start, and keeps two things:
//!
//! - the **frontier**: the codes that it has discovered, but not yet looked around from;
//! - the **parents**: for every code discovered, the code from which it was reached.
//!
//! One step takes a code from the frontier, looks at its neighbours, and adds the new ones. Which
//! code it takes is all that tells one algorithm from another.

use std::collections::VecDeque;

use super::{CodeMap, Lock, Node, PriorityQueue, Record};

/// The codes from the start to the target, or `None` if there is no route.
///
/// `record` only takes notes, for the search view to play back. Skip those lines.
pub fn search(lock: &Lock, mut frontier: Frontier, record: &mut Record) -> Option<Vec<Node>> {
    let is_a_star = matches!(frontier, Frontier::AStar(_));
    let mut parents = CodeMap::new();
    parents.insert(lock.start, lock.start);
    frontier.add(lock.start, 0);
    record.began_at_start(lock.start);
    if lock.start == lock.target {
        return Some(vec![lock.start]);
    }

    while let Some((code, depth)) = frontier.take() {
        record.took(code);
        if code == lock.target {
            return Some(route_to(code, &parents));
        }
        for next in lock.neighbours(code) {
            // A code joins the frontier once. Only A* thinks again, if it finds a shorter way there.
            let is_news =
                !parents.contains(next) || is_a_star && frontier.has_deeper(next, depth + 1);
            if is_news && lock.is_dead(next) {
                record.refused(next);
            } else if is_news {
                parents.insert(next, code);
                frontier.add(next, depth + 1);
                record.added(next);
                // A* waits until it takes the target, since a shorter way may yet turn up.
                if next == lock.target && !is_a_star {
                    return Some(route_to(next, &parents));
                }
            }
        }
    }
    None
}

/// Follows the parents back to where the search began, which is its own parent.
pub fn route_to(mut code: Node, parents: &CodeMap) -> Vec<Node> {
    let mut route = vec![code];
    while let Some(parent) = parents.get(code).filter(|&parent| parent != code) {
        route.push(parent);
        code = parent;
    }
    route.reverse();
    route
}

/// The codes that wait their turn, each with its depth: the moves that it took to get there.
pub enum Frontier<'a> {
    /// **Breadth-first** takes the oldest. Every code at one depth is taken before any at the next,
    /// so the first route to reach the target is a shortest one.
    Queue(VecDeque<(Node, u32)>),
    /// **Depth-first** takes the newest. It plunges on, and its route can be very long.
    Stack(Vec<(Node, u32)>),
    /// **Greedy** takes the least estimate of the moves left. It is quick, and can be misled.
    Greedy(PriorityQueue<'a>),
    /// **A\*** takes the least depth plus estimate. Its route is a shortest one if the estimate is
    /// never too high.
    AStar(PriorityQueue<'a>),
}

impl Frontier<'_> {
    fn add(&mut self, code: Node, depth: u32) {
        match self {
            Self::Queue(queue) => queue.push_back((code, depth)),
            Self::Stack(stack) => stack.push((code, depth)),
            Self::Greedy(ranked) | Self::AStar(ranked) => ranked.push(code, depth),
        }
    }

    fn take(&mut self) -> Option<(Node, u32)> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Greedy(ranked) | Self::AStar(ranked) => ranked.pop_least(),
        }
    }

    /// Whether `code` is waiting at a greater depth than this.
    fn has_deeper(&self, code: Node, depth: u32) -> bool {
        matches!(self, Self::AStar(ranked) if ranked.depth_of(code) > Some(depth))
    }
}
