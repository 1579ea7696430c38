//! A finished search, viewed at any moment of its run. A step is one code taken from the queue.

use crate::solver::Search;
use crate::{Algorithm, Code, Error, Puzzle, Side, Solution};

/// What a search made of one neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    New,
    Seen,
    Dead,
    /// The other side's code, which ends the search.
    Meeting,
}

pub(crate) struct Replay {
    pub puzzle: Puzzle,
    pub search: Search,
    pub solution: Option<Solution>,
    /// For each step, the place in the queue of the code that it took.
    taken: Vec<u32>,
    /// How many codes were known after 0, 1, 2… steps.
    discovered: Vec<u32>,
    /// The steps at which a layer is complete.
    pub layer_ends: Vec<usize>,
}

impl Replay {
    pub fn new(puzzle: Puzzle, algorithm: Algorithm) -> Result<Self, Error> {
        let search = puzzle.search(algorithm)?;
        let Search { queue, layers, meeting, .. } = &search;
        let parent = |place: usize| match search.parent(queue[place]) {
            Some((_, parent)) => Some(parent),
            None => meeting.map(|meeting| meeting.from),
        };

        let mut known = layers.iter().filter(|layer| layer.depth == 0).count();
        let (mut taken, mut discovered, mut layer_ends) =
            (Vec::new(), vec![known as u32], Vec::new());
        let mut frontiers = [0..0, 0..0];
        for (index, layer) in layers.iter().enumerate() {
            let last_taken =
                meeting.filter(|_| index + 1 == layers.len()).map(|meeting| meeting.from);
            // A layer is in the order of its parents, so one pass hands each parent its children.
            for head in std::mem::replace(&mut frontiers[layer.side as usize], layer.range.clone())
            {
                while known < layer.range.end && parent(known) == Some(queue[head]) {
                    known += 1;
                }
                taken.push(head as u32);
                discovered.push(known as u32);
                if last_taken == Some(queue[head]) {
                    break;
                }
            }
            layer_ends.push(taken.len());
        }
        let solution = search.solution(&puzzle, algorithm);
        Ok(Self { puzzle, search, solution, taken, discovered, layer_ends })
    }

    pub fn steps(&self) -> usize {
        self.taken.len()
    }

    pub fn discovered(&self, step: usize) -> usize {
        self.discovered[step.min(self.steps())] as usize
    }

    pub fn code_at(&self, place: usize) -> Code {
        self.search.graph.code(self.search.queue[place])
    }

    /// The side and depth of the code at a place in the queue.
    pub fn layer_at(&self, place: usize) -> (Side, usize) {
        let layers = &self.search.layers;
        let layer = &layers[layers.partition_point(|layer| layer.range.end <= place)];
        (layer.side, layer.depth)
    }

    /// The place in the queue of a code, if it is known by this step.
    pub fn place_of(&self, code: Code, step: usize) -> Option<usize> {
        let state = self.search.graph.state(code);
        self.search.queue[..self.discovered(step)].iter().position(|&known| known == state)
    }

    /// The place in the queue of the code that this step took.
    pub fn taken_at(&self, step: usize) -> Option<usize> {
        self.taken.get(step.min(self.steps()).checked_sub(1)?).map(|&place| place as usize)
    }

    /// The places of one side's codes that are known and still wait their turn: its frontier.
    pub fn waiting(&self, side: Side, step: usize) -> Vec<usize> {
        // Each side takes its own codes in order, so all up to its last one are done with.
        let mut taken = self.taken[..step.min(self.steps())].iter().rev();
        let last = taken.find(|&&place| self.layer_at(place as usize).0 == side);
        let (next, known) = (last.map_or(0, |&place| place as usize + 1), self.discovered(step));
        let mut places = Vec::new();
        for layer in self.search.layers.iter().filter(|layer| layer.side == side) {
            places.extend(layer.range.start.max(next)..layer.range.end.min(known));
        }
        places
    }

    /// The neighbours that this step looked at, in order.
    pub fn findings(&self, step: usize) -> Vec<(Code, Finding)> {
        let step = step.min(self.steps());
        let Some(place) = self.taken_at(step) else { return Vec::new() };
        let meeting = self.search.meeting.filter(|_| step == self.steps());
        let mut next_new = self.discovered(step - 1);
        let mut findings = Vec::new();
        for (by, code) in self.puzzle.rules.neighbours(self.code_at(place)) {
            if meeting.is_some_and(|meeting| meeting.by == by) {
                findings.push((code, Finding::Meeting));
                break;
            }
            let is_new = next_new < self.discovered(step) && self.code_at(next_new) == code;
            next_new += usize::from(is_new);
            let old = if self.puzzle.rules.is_dead(code) { Finding::Dead } else { Finding::Seen };
            findings.push((code, if is_new { Finding::New } else { old }));
        }
        findings
    }
}
