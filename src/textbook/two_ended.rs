//! The loop of `search.rs`, run from both ends until the two searches touch.
//!
//! Every move can be undone by another, so the search from the target uses the same neighbours. The
//! sides must take turns by whole layers: `solver/bidirectional.rs` says why.

use std::collections::VecDeque;

use super::search::route_to;
use super::{CodeMap, Lock, Node, Record};

struct Side {
    queue: VecDeque<Node>,
    parents: CodeMap,
}

impl Side {
    fn new(end: Node) -> Self {
        let mut side = Self { queue: VecDeque::new(), parents: CodeMap::new() };
        side.parents.insert(end, end);
        side.queue.push_back(end);
        side
    }

    /// Takes the codes now in the queue. Stops at one with a neighbour that `other` has discovered,
    /// and gives the two.
    fn grow(&mut self, other: &Self, lock: &Lock, record: &mut Record) -> Option<(Node, Node)> {
        for _ in 0..self.queue.len() {
            let code = self.queue.pop_front()?;
            record.took(code);
            for next in lock.neighbours(code) {
                if self.parents.contains(next) {
                    continue;
                }
                if lock.is_dead(next) {
                    record.refused(next);
                    continue;
                }
                if other.parents.contains(next) {
                    record.met(next);
                    return Some((code, next));
                }
                self.parents.insert(next, code);
                self.queue.push_back(next);
                record.added(next);
            }
        }
        None
    }
}

/// The codes from the start to the target, or `None` if there is no route.
pub fn search(lock: &Lock, record: &mut Record) -> Option<Vec<Node>> {
    record.began_at_start(lock.start);
    if lock.start == lock.target {
        return Some(vec![lock.start]);
    }
    record.began_at_target(lock.target);
    let (mut forward, mut backward) = (Side::new(lock.start), Side::new(lock.target));

    while !forward.queue.is_empty() && !backward.queue.is_empty() {
        let contact = if forward.queue.len() <= backward.queue.len() {
            forward.grow(&backward, lock, record)
        } else {
            backward.grow(&forward, lock, record).map(|(far, near)| (near, far))
        };
        if let Some((near, far)) = contact {
            let mut route = route_to(near, &forward.parents);
            route.extend(route_to(far, &backward.parents).iter().rev());
            return Some(route);
        }
    }
    None
}
