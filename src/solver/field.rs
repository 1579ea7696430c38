//! Distances to one target, searched for only as far as each question needs, and then kept.
//!
//! One search grows from the target, a layer at a time, and is never thrown away. Asked about a code
//! beyond its rim, a second search grows from that code until the two touch. Walking back from where
//! they touched gives the distance of every code on every shortest route between them.
//!
//! So wherever a distance is known, so are those of all the neighbours that are closer.

use std::sync::Arc;

use super::graph::{Graph, State, for_each_move};
use crate::{Code, Move, Puzzle};

// A mark says which searches have reached a code. A dead end has both, so that neither enters it.
const FROM_TARGET: u8 = 1;
const FROM_CODE: u8 = 2;
const BOTH: u8 = FROM_TARGET | FROM_CODE;

pub(super) struct Field {
    graph: Arc<Graph>,
    marks: Vec<u8>,
    /// By state, the distance plus one; 0 is unknown. A maze can be deeper than 65,535.
    distances: Vec<u32>,
    /// The last layer from the target, and its distance. It is empty once there is no more to reach.
    rim: Vec<State>,
    radius: u32,
    /// The codes that each search has discovered, over all the questions so far.
    found_from_target: usize,
    found_from_codes: usize,
}

impl Field {
    pub fn new(Puzzle { target, rules, .. }: &Puzzle) -> Self {
        let graph = Graph::of(target.dials(), rules.mechanism());
        let mut field = Self {
            marks: graph.marks(rules.dead_ends(), BOTH),
            distances: vec![0; graph.slots()],
            rim: Vec::new(),
            radius: 0,
            found_from_target: 0,
            found_from_codes: 0,
            graph,
        };
        if !rules.is_dead(*target) {
            let state = field.graph.state(*target);
            field.marks[state as usize] = FROM_TARGET;
            field.set_rim(vec![state]);
        }
        field
    }

    pub fn visited(&self) -> usize {
        self.found_from_target + self.found_from_codes
    }

    /// The distance from `code`, if no further search is needed to give it.
    fn known(&self, code: Code) -> Option<usize> {
        (self.distances[self.graph.state(code) as usize] as usize).checked_sub(1)
    }

    /// The distance from `code`; `None` if the target is out of its reach.
    pub fn distance(&mut self, code: Code) -> Option<usize> {
        let state = self.graph.state(code);
        if self.known(code).is_none() && self.marks[state as usize] != BOTH {
            let (layers, contacts) = self.meet(state);
            self.walk_back(layers, contacts);
        }
        self.known(code)
    }

    /// Each move that leads closer to the target. Those neighbours need no search of their own.
    pub fn best_moves(&mut self, code: Code) -> Vec<Move> {
        let Some(distance @ 1..) = self.distance(code) else { return Vec::new() };
        let neighbours = self.graph.neighbours(self.graph.state(code));
        // Distances are stored plus one.
        let is_closer = |index| self.distances[neighbours.get(index) as usize] as usize == distance;
        let moves = self.graph.moves.iter().enumerate();
        moves.filter(|&(index, _)| is_closer(index)).map(|(_, &step)| step).collect()
    }

    /// Grows both searches until they touch or either runs out. Gives the layers from `state`, and
    /// the codes of the last one that are on the rim.
    fn meet(&mut self, state: State) -> (Vec<Vec<State>>, Vec<State>) {
        self.marks[state as usize] = FROM_CODE;
        let mut layers = Vec::new();
        let mut last = vec![state];
        let mut contacts = Vec::new();
        while contacts.is_empty() && !last.is_empty() && !self.rim.is_empty() {
            // Grow the side that has done less work in all. Only the target's work is kept, so
            // later questions get cheaper.
            let grown = if self.found_from_target <= self.found_from_codes {
                let next = next_layer(&self.graph, &mut self.marks, &self.rim, FROM_TARGET);
                self.radius += 1;
                self.set_rim(next);
                &self.rim
            } else {
                let next = next_layer(&self.graph, &mut self.marks, &last, FROM_CODE);
                self.found_from_codes += next.len();
                layers.push(std::mem::replace(&mut last, next));
                &last
            };
            contacts = reached_by_both(&self.marks, grown);
        }
        layers.push(last);
        (layers, contacts)
    }

    /// Takes the marks off `layers`, last first. The neighbours of a route's codes that are still
    /// marked are then in the layer before, and so are the route's earlier codes.
    fn walk_back(&mut self, layers: Vec<Vec<State>>, mut on_route: Vec<State>) {
        for (behind, layer) in (1..).zip(layers.iter().rev()) {
            unmark(&mut self.marks, layer);
            let mut earlier = Vec::new();
            for &state in &on_route {
                let neighbours = self.graph.neighbours(state);
                for index in 0..self.graph.moves.len() {
                    let next = neighbours.get(index);
                    if self.marks[next as usize] == FROM_CODE {
                        self.marks[next as usize] = 0;
                        earlier.push(next);
                    }
                }
            }
            record(&mut self.distances, &earlier, self.radius + behind);
            on_route = earlier;
        }
    }

    fn set_rim(&mut self, rim: Vec<State>) {
        record(&mut self.distances, &rim, self.radius);
        self.found_from_target += rim.len();
        self.rim = rim;
    }
}

fn next_layer(graph: &Graph, marks: &mut [u8], layer: &[State], side: u8) -> Vec<State> {
    let mut next = Vec::with_capacity(layer.len());
    for &state in layer {
        let neighbours = graph.neighbours(state);
        for_each_move!(index in graph => {
            let to = neighbours.get(index);
            let mark = &mut marks[to as usize];
            if *mark & side == 0 {
                *mark |= side;
                next.push(to);
            }
        });
    }
    next
}

fn reached_by_both(marks: &[u8], layer: &[State]) -> Vec<State> {
    layer.iter().copied().filter(|&state| marks[state as usize] == BOTH).collect()
}

fn unmark(marks: &mut [u8], layer: &[State]) {
    for &state in layer {
        marks[state as usize] &= !FROM_CODE;
    }
}

fn record(distances: &mut [u32], layer: &[State], distance: u32) {
    for &state in layer {
        distances[state as usize] = distance + 1;
    }
}
