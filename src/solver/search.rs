//! What both searches share: the queue, the marks, and the step that grows one layer.
//!
//! Nothing is ever removed from the queue, and each code's mark names the move that discovered it.
//! A finished search is therefore its own record, and tracing it costs the solver nothing.

use std::ops::Range;
use std::sync::Arc;

use super::graph::{Graph, MAX_MOVES, State, for_each_move};
use crate::{Algorithm, Code, Layer, Move, Puzzle, Side, Solution};

// A mark is one byte: `UNSEEN`, `DEAD`, or a side's flag plus the index of the discovering move.
const UNSEEN: u8 = 0;
/// Both sides' flags, so that each takes it for a code that it has seen.
const DEAD: u8 = flag(Side::Start) | flag(Side::Target);
const MOVE_BITS: u8 = 0b1_1111;
/// In place of a move, on the start and the target.
const ROOT: u8 = MOVE_BITS;
const _: () = assert!(MAX_MOVES <= ROOT as usize, "a mark must have room for any move");

const fn flag(side: Side) -> u8 {
    match side {
        Side::Start => 0b0100_0000,
        Side::Target => 0b1000_0000,
    }
}

/// A layer, as a stretch of the queue.
#[derive(Clone)]
pub(crate) struct Stretch {
    pub side: Side,
    pub depth: usize,
    pub range: Range<usize>,
}

/// A move from a code of one side to a code of the other.
#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub side: Side,
    pub from: State,
    pub by: Move,
    pub to: State,
}

pub(crate) struct Search {
    pub graph: Arc<Graph>,
    /// Every code discovered, in order of discovery.
    pub queue: Vec<State>,
    pub layers: Vec<Stretch>,
    pub meeting: Option<Meeting>,
    marks: Vec<u8>,
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Self {
        let graph = Graph::of(puzzle.start.dials(), puzzle.rules.mechanism());
        let marks = graph.marks(puzzle.rules.dead_ends(), DEAD);
        let queue = Vec::with_capacity(graph.slots());
        let layers = Vec::with_capacity(16);
        Self { graph, queue, layers, meeting: None, marks }
    }

    /// Marks one end, so that the other side knows it on arrival.
    pub fn mark_root(&mut self, side: Side, code: Code) -> State {
        let state = self.graph.state(code);
        self.marks[state as usize] = flag(side) | ROOT;
        state
    }

    /// Queues one end as its side's layer 0.
    pub fn begin(&mut self, side: Side, code: Code) -> Stretch {
        let state = self.mark_root(side, code);
        self.queue.push(state);
        self.close_layer(side, 0, self.queue.len() - 1)
    }

    /// Takes each code of `frontier` in turn and queues its unseen neighbours, which form the next
    /// layer. Stops short, and sets `meeting`, at a neighbour that belongs to the other side.
    pub fn grow(&mut self, frontier: &Stretch) -> Stretch {
        let side = frontier.side;
        let first = self.queue.len();
        self.make_room(frontier.range.len() * self.graph.moves.len());
        let graph = &*self.graph;
        let ours = flag(side);
        let queue = self.queue.as_mut_slice();
        let marks = self.marks.as_mut_slice();
        let mut tail = first;
        let mut contact = None;
        'layer: for head in frontier.range.clone() {
            let from = queue[head];
            let neighbours = graph.neighbours(from);
            for_each_move!(index in graph => {
                let to = neighbours.get(index);
                let mark = &mut marks[to as usize];
                if *mark & ours == 0 {
                    if *mark != UNSEEN {
                        contact = Some((from, index, to));
                        break 'layer;
                    }
                    *mark = ours | index as u8;
                    queue[tail] = to;
                    tail += 1;
                }
            });
        }
        if let Some((from, index, to)) = contact {
            self.meeting = Some(Meeting { side, from, by: graph.moves[index], to });
        }
        self.queue.truncate(tail);
        self.close_layer(side, frontier.depth + 1, first)
    }

    /// Pads the queue with copies of itself, so that adding a code is a plain write. With `push`,
    /// `bench -- functions` shows bfs two fifths slower.
    fn make_room(&mut self, more: usize) {
        let wanted = (self.queue.len() + more).min(self.graph.slots());
        while self.queue.len() < wanted {
            self.queue.extend_from_within(..self.queue.len().min(wanted - self.queue.len()));
        }
    }

    fn close_layer(&mut self, side: Side, depth: usize, first: usize) -> Stretch {
        let layer = Stretch { side, depth, range: first..self.queue.len() };
        self.layers.push(layer.clone());
        layer
    }

    /// Adds an end that was marked, but not queued, to the last layer.
    pub fn discover_root(&mut self, root: State) {
        self.queue.push(root);
        if let Some(last) = self.layers.last_mut() {
            last.range.end += 1;
        }
    }

    /// The move back to the code that discovered this one, and that code; `None` at either end.
    pub fn parent(&self, state: State) -> Option<(Move, State)> {
        let discovered_by = self.marks[state as usize] & MOVE_BITS;
        let back = *self.graph.inverses.get(usize::from(discovered_by))?;
        Some((self.graph.moves[back], self.graph.neighbours(state).get(back)))
    }

    /// The route, found by following the marks from the meeting back to both ends.
    pub fn solution(&self, puzzle: &Puzzle, algorithm: Algorithm) -> Option<Solution> {
        let mut moves = Vec::with_capacity(self.layers.len());
        if let Some(Meeting { side, from, by, to }) = self.meeting {
            let walk_home = |mut state, moves: &mut Vec<Move>| {
                while let Some((back, parent)) = self.parent(state) {
                    moves.push(back);
                    state = parent;
                }
            };
            let (near, bridge, far) = match side {
                Side::Start => (from, by, to),
                Side::Target => (to, by.inverse(), from),
            };
            walk_home(near, &mut moves);
            moves.reverse();
            moves.iter_mut().for_each(|step| *step = step.inverse());
            moves.push(bridge);
            walk_home(far, &mut moves);
        } else if puzzle.start != puzzle.target || puzzle.has_dead_end_at_either_end() {
            return None;
        }
        let path = puzzle.rules.path(puzzle.start, &moves);
        Some(Solution { moves, path, algorithm, visited: self.queue.len() })
    }

    /// The size of each layer, leaving out the empty ones.
    pub fn summary(&self) -> Vec<Layer> {
        self.layers
            .iter()
            .map(|layer| Layer { side: layer.side, depth: layer.depth, size: layer.range.len() })
            .filter(|layer| layer.size > 0)
            .collect()
    }
}
