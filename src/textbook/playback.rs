//! A recorded search, seen at any step. Every answer comes from the record alone, so going back
//! costs the same as going on. Entries are named by their index in the record.

use std::collections::VecDeque;
use std::ops::Range;

use super::search::{Frontier, search};
use super::{Entry, Estimate, Heuristic, Lock, Node, PriorityQueue, Record, two_ended};
use crate::{Code, Puzzle, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    BreadthFirst,
    TwoEnded,
    DepthFirst,
    Greedy,
    AStar,
}

impl Method {
    /// Whether its route is always a shortest one.
    pub fn is_exact(self, heuristic: Heuristic) -> bool {
        match self {
            Self::BreadthFirst | Self::TwoEnded => true,
            Self::DepthFirst | Self::Greedy => false,
            Self::AStar => heuristic == Heuristic::Pairing,
        }
    }
}

/// What a step made of one neighbour.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum NeighbourOutcome {
    New,
    /// It was waiting already, and A* has found a shorter way to it.
    Shorter,
    Seen,
    Dead,
    /// The target, or a code of the other side, which ends the search.
    Reached,
}

pub struct Playback {
    pub lock: Lock,
    pub record: Record,
    pub route: Option<Vec<Node>>,
    /// For the methods that use one.
    pub estimate: Option<Estimate>,
    pub method: Method,
}

impl Playback {
    /// Runs the whole search. There is none to run if either end is a dead end.
    pub fn new(puzzle: &Puzzle, method: Method, heuristic: Heuristic) -> Self {
        let (lock, mut record) = (Lock::new(puzzle), Record::new());
        let estimate = matches!(method, Method::Greedy | Method::AStar)
            .then(|| Estimate::new(puzzle, lock.graph.clone(), heuristic, method == Method::AStar));
        let frontier = match (method, &estimate) {
            (Method::BreadthFirst, _) => Some(Frontier::Queue(VecDeque::new())),
            (Method::DepthFirst, _) => Some(Frontier::Stack(Vec::new())),
            (Method::Greedy, Some(estimate)) => {
                Some(Frontier::Greedy(PriorityQueue::new(estimate)))
            }
            (Method::AStar, Some(estimate)) => Some(Frontier::AStar(PriorityQueue::new(estimate))),
            _ => None,
        };
        let route = match frontier {
            _ if puzzle.has_dead_end_at_either_end() => None,
            Some(frontier) => search(&lock, frontier, &mut record),
            None => two_ended::search(&lock, &mut record),
        };
        Self { lock, record, route, estimate, method }
    }

    pub fn steps(&self) -> usize {
        self.record.taken.len()
    }

    /// The entries that have joined by this step.
    pub fn known(&self, step: usize) -> &[Entry] {
        let entries = &self.record.entries;
        &entries[..entries.partition_point(|entry| entry.joined as usize <= step)]
    }

    /// The indices of the dead ends that have been met by this step.
    pub fn dead_ends_met(&self, step: usize) -> Range<usize> {
        let first = self.record.entries.len();
        first..first + self.record.dead_ends.partition_point(|entry| entry.joined as usize <= step)
    }

    pub fn is_dead_end(&self, index: usize) -> bool {
        index >= self.record.entries.len()
    }

    pub fn entry(&self, index: usize) -> &Entry {
        let Record { entries, dead_ends, .. } = &self.record;
        entries.get(index).unwrap_or_else(|| &dead_ends[index - entries.len()])
    }

    /// What a tree holds by this step: the known entries, and then the dead ends.
    pub fn in_tree(&self, step: usize) -> impl Iterator<Item = (usize, &Entry)> {
        let dead_ends = self.dead_ends_met(step).map(|index| (index, self.entry(index)));
        self.known(step).iter().enumerate().chain(dead_ends)
    }

    /// How many different codes are known.
    pub fn discovered(&self, step: usize) -> usize {
        let known = self.known(step).len();
        known - self.record.shortcuts.partition_point(|&index| (index as usize) < known)
    }

    /// The entry that this step took.
    pub fn taken(&self, step: usize) -> Option<usize> {
        self.record.taken.get(step.checked_sub(1)?).map(|&index| index as usize)
    }

    pub fn code(&self, index: usize) -> Code {
        self.lock.graph.code(self.entry(index).code)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.taken(self.entry(index).joined as usize)
    }

    /// A code's entry, if it has been discovered by this step.
    pub fn find(&self, code: Node, step: usize) -> Option<usize> {
        self.known(step).iter().rposition(|entry| entry.code == code)
    }

    /// One side's waiting entries, in the order in which they would be taken.
    pub fn frontier(&self, side: Side, step: usize) -> Vec<usize> {
        let known = self.known(step);
        let waits = |&index: &usize| known[index].waits_at(step) && known[index].side == side;
        let mut waiting: Vec<usize> = (0..known.len()).filter(waits).collect();
        if let Some(estimate) = &self.estimate {
            waiting
                .sort_by_cached_key(|&index| estimate.rank(known[index].code, known[index].depth));
        } else if self.method == Method::DepthFirst {
            waiting.reverse();
        }
        waiting
    }

    /// As many of one side's waiting entries as fit in `room`, oldest first, and how many are older.
    /// If some are left out, two slots are kept for counts. The next to be taken is always among
    /// them, and never alone.
    pub fn frontier_by_age(&self, side: Side, step: usize, room: usize) -> (usize, Vec<usize>) {
        let mut waiting = self.frontier(side, step);
        let next = waiting.first().copied();
        waiting.sort_unstable();
        if waiting.len() <= room {
            return (0, waiting);
        }
        let length = room.saturating_sub(2).max(2).min(waiting.len());
        let age = waiting.partition_point(|&entry| Some(entry) < next);
        let older = (age - age % length).min(waiting.len() - length);
        (older, waiting[older..older + length].to_vec())
    }

    /// The neighbours that this step looked at, in order.
    pub fn outcomes(&self, step: usize) -> Vec<(Node, NeighbourOutcome)> {
        let mut outcomes = Vec::new();
        let taken = self.taken(step).map(|index| self.record.entries[index].code);
        // A* stops as it takes the target, and every other method as it sees its goal.
        let goal = match self.method {
            Method::AStar if taken == Some(self.lock.target) => return outcomes,
            Method::AStar => None,
            Method::TwoEnded => self.record.meeting.filter(|_| step == self.steps()),
            _ => Some(self.lock.target),
        };
        let Some(taken) = taken else { return outcomes };
        let mut added = &self.known(step)[self.known(step - 1).len()..];
        for next in self.lock.neighbours(taken) {
            if Some(next) == goal {
                outcomes.push((next, NeighbourOutcome::Reached));
                break;
            }
            let outcome = match added {
                [entry, rest @ ..] if entry.code == next => {
                    added = rest;
                    if entry.is_shortcut {
                        NeighbourOutcome::Shorter
                    } else {
                        NeighbourOutcome::New
                    }
                }
                _ if self.lock.is_dead(next) => NeighbourOutcome::Dead,
                _ => NeighbourOutcome::Seen,
            };
            outcomes.push((next, outcome));
        }
        outcomes
    }

    /// The steps that finish a layer. Only the breadth-first methods work in layers.
    pub fn layer_ends(&self) -> Vec<u32> {
        if !matches!(self.method, Method::BreadthFirst | Method::TwoEnded) {
            return Vec::new();
        }
        let layer = |step| {
            let entry = self.record.entries[self.taken(step)?];
            Some((entry.side, entry.depth))
        };
        let ends = (1..=self.steps()).filter(|&step| layer(step) != layer(step + 1));
        ends.map(|step| step as u32).collect()
    }
}
