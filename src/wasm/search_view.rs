//! A [`Replay`] for `<open-the-lock-search>`. Not part of the public API.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::input::{self, PlainData};
use super::json::{names, record, to_js};
use super::rules::written_puzzle;
use crate::error::choose;
use crate::textbook::{Bar, Chart, Finding, Heuristic, Method, Node, Replay};
use crate::{Code, Error, Puzzle, Side};

record! {
    /// What does not change from step to step.
    struct Outline {
        steps: usize,
        layer_ends: Vec<u32>,
        /// The length of the route found, and of a shortest one.
        moves: Option<usize>,
        optimal: Option<usize>,
        meeting: Option<Code>,
        bars: Vec<Bar>,
        /// Each bar's size at the last step.
        sizes: Vec<u32>,
    }
}

record! {
    /// A discovered code, as it stands at one step.
    struct Spot {
        code: Code,
        side: Side,
        depth: u32,
        estimate: Option<u32>,
        parent: Option<Code>,
        /// How many joined the frontier before it.
        order: usize,
        is_waiting: bool,
        /// Whether this very step added it.
        is_fresh: bool,
    }
}

record! {
    struct Neighbour {
        code: Code,
        finding: Finding,
    }
}

record! {
    struct Waiting {
        size: usize,
        /// The first few to be taken and the last few.
        ends: Vec<Spot>,
    }
}

record! {
    /// What one step did, and what it left.
    struct Moment {
        taken: Option<Spot>,
        neighbours: Vec<Neighbour>,
        /// The start's side, then the target's.
        frontiers: Vec<Waiting>,
        /// Each bar's size so far.
        sizes: Vec<u32>,
    }
}

names!(Finding: New, Shorter, Seen, Dead, Reached);
record!(impl Bar { side: Side, first: u32, last: u32 });

const SIDES: [Side; 2] = [Side::Start, Side::Target];

/// Every `step` past the search's last reads as its last.
#[wasm_bindgen]
pub struct SearchView {
    puzzle: Puzzle,
    replay: Replay,
    chart: Chart,
    is_exact: bool,
}

#[wasm_bindgen]
impl SearchView {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &PlainData,
        algorithm: &JsValue,
        heuristic: &JsValue,
    ) -> Result<Self, Error> {
        let methods = [
            ("bfs", Method::BreadthFirst),
            ("bidirectional", Method::TwoEnded),
            ("dfs", Method::DepthFirst),
            ("greedy", Method::Greedy),
            ("astar", Method::AStar),
        ];
        let heuristics = [("pairing", Heuristic::Pairing), ("turns", Heuristic::Turns)];
        // The element has checked both names already, and has the words for a wrong one.
        let method = choose("algorithm", &input::text(algorithm, "algorithm")?, &methods, "")?;
        let heuristic =
            choose("heuristic", &input::text(heuristic, "heuristic")?, &heuristics, "")?;
        let puzzle = written_puzzle(puzzle)?;
        let replay = Replay::new(&puzzle, method, heuristic);
        let is_exact = method.is_exact(heuristic);
        Ok(Self { puzzle, chart: Chart::new(&replay), replay, is_exact })
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        let replay = &self.replay;
        let moves = replay.route.as_ref().map(|route| route.len() - 1);
        let optimal = if self.is_exact || moves.is_none() { moves } else { self.puzzle.distance() };
        to_js(&Outline {
            steps: replay.steps(),
            layer_ends: replay.layer_ends(),
            moves,
            optimal,
            meeting: replay.record.meeting.map(|code| self.code(code)),
            bars: self.chart.bars.clone(),
            sizes: self.chart.sizes(replay, replay.steps()),
        })
    }

    /// Gives at most `room` codes from each end of a frontier.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, step: usize, room: usize) -> JsValue {
        let (replay, step) = (&self.replay, step.min(self.replay.steps()));
        let (mut neighbours, mut frontiers) = (Vec::new(), Vec::new());
        for (code, finding) in replay.findings(step) {
            neighbours.push(Neighbour { code: self.code(code), finding });
        }
        for side in SIDES {
            let (waiting, mut ends) = (replay.frontier(side, step), Vec::new());
            let folded = waiting.len().saturating_sub(2 * room);
            for place in 0..waiting.len() - folded {
                ends.push(
                    self.describe(waiting[if place < room { place } else { place + folded }], step),
                );
            }
            frontiers.push(Waiting { size: waiting.len(), ends });
        }
        let taken = replay.taken(step).map(|index| self.describe(index, step));
        to_js(&Moment { taken, neighbours, frontiers, sizes: self.chart.sizes(replay, step) })
    }

    /// The code that this step took.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn current(&self, step: usize) -> JsValue {
        let taken = self.replay.taken(step.min(self.replay.steps()));
        to_js(&taken.map(|index| self.code(self.node(index))))
    }

    pub fn discovered(&self, step: usize) -> usize {
        self.replay.discovered(step)
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn frontier(&self, step: usize) -> JsValue {
        let mut codes = Vec::new();
        for side in SIDES {
            for index in self.replay.frontier(side, step) {
                codes.push(self.node(index));
            }
        }
        self.list(&codes)
    }

    /// Empty if there is none.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn route(&self) -> JsValue {
        self.list(self.replay.route.as_deref().unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "Spot | null")]
    pub fn spot(&self, code: &JsValue, step: usize) -> JsValue {
        to_js(&self.find(code, step).map(|index| self.describe(index, step)))
    }

    /// A code and its ancestors; empty if it has not been discovered.
    #[wasm_bindgen(js_name = routeHome, unchecked_return_type = "string[]")]
    pub fn route_home(&self, code: &JsValue, step: usize) -> JsValue {
        let (mut codes, mut entry) = (Vec::new(), self.find(code, step));
        while let Some(index) = entry {
            codes.push(self.node(index));
            entry = self.replay.parent(index);
        }
        self.list(&codes)
    }

    /// Each code that ever joins the frontier, in order, as a decimal number.
    pub fn numbers(&self) -> Vec<i32> {
        let mut numbers = Vec::new();
        for entry in &self.replay.record.entries {
            numbers.push(self.code(entry.code).number() as i32);
        }
        numbers
    }

    /// For as many of `numbers` as have joined by this step: 1 if it is waiting, and otherwise its
    /// depth plus 2. Those on the target's side are negative.
    pub fn shades(&self, step: usize) -> Vec<i32> {
        let mut shades = Vec::new();
        for entry in self.replay.known(step) {
            let shade = if entry.waits_at(step) { 1 } else { entry.depth as i32 + 2 };
            shades.push(if entry.side == Side::Start { shade } else { -shade });
        }
        shades
    }
}

impl SearchView {
    fn node(&self, index: usize) -> Node {
        self.replay.record.entries[index].code
    }

    fn code(&self, node: Node) -> Code {
        self.replay.lock.graph.code(node)
    }

    fn list(&self, nodes: &[Node]) -> JsValue {
        let mut codes = Vec::new();
        for &node in nodes {
            codes.push(self.code(node));
        }
        to_js(&codes)
    }

    fn find(&self, code: &JsValue, step: usize) -> Option<usize> {
        let code = input::code(code, self.puzzle.rules.digits, "code").ok()?;
        code.check_same_length(self.puzzle.start, "code").ok()?;
        self.replay.find(self.replay.lock.graph.state(code), step)
    }

    fn describe(&self, index: usize, step: usize) -> Spot {
        let (replay, entry) = (&self.replay, self.replay.record.entries[index]);
        Spot {
            code: self.code(entry.code),
            side: entry.side,
            depth: entry.depth,
            estimate: replay.estimate.as_ref().map(|estimate| estimate.of(entry.code)),
            parent: replay.parent(index).map(|parent| self.code(self.node(parent))),
            order: index,
            is_waiting: entry.waits_at(step),
            is_fresh: step > 0 && entry.joined as usize == step,
        }
    }
}
