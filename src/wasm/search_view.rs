//! A [`Replay`] for `<open-the-lock-search>`. Not part of the public API.

use std::iter;

use js_sys::Uint8ClampedArray;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::input::{self, PlainData};
use super::output::typed;
use super::rules::written_puzzle;
use super::search_tree::{DrawnTree, drawn_tree};
use crate::error::choose;
use crate::textbook::{
    Bar, Chart, Direction, Finding, Heuristic, MapColours, Method, Node, QuestionKind, Replay, Rgb,
    Room, TreeAt, TreeLayout, paint_map, questions,
};
use crate::{Code, Error, Puzzle, Side};

/// What does not change from step to step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Outline {
    steps: usize,
    discovered: usize,
    layer_ends: Vec<u32>,
    /// The length of the route found, and of a shortest one.
    moves: Option<usize>,
    optimal: Option<usize>,
    meeting: Option<Code>,
    bars: Vec<Bar>,
    /// Each bar's size at the last step.
    sizes: Vec<u32>,
}

/// A discovered code, as it stands at one step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Spot {
    code: Code,
    side: Side,
    depth: u32,
    estimate: Option<u32>,
    parent: Option<Code>,
    is_waiting: bool,
    /// Whether this very step added it.
    is_fresh: bool,
}

#[derive(Serialize, Tsify)]
pub struct Neighbour {
    code: Code,
    finding: Finding,
}

#[derive(Serialize, Tsify)]
pub struct Waiting {
    size: usize,
    /// The first few to be taken and the last few; or, by age, one run of them.
    ends: Vec<Spot>,
    /// By age, how many are older than that run.
    older: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    code: Code,
    is_right: bool,
}

#[derive(Serialize, Tsify)]
pub struct Question {
    kind: QuestionKind,
    /// The step on show. The question is about the one after it.
    step: usize,
    choices: Vec<Choice>,
}

/// What one step did, and what it left.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Moment {
    taken: Option<Spot>,
    neighbours: Vec<Neighbour>,
    /// The start's side, then the target's.
    frontiers: Vec<Waiting>,
    /// Each bar's size so far.
    sizes: Vec<u32>,
}

#[derive(Serialize, Tsify)]
pub struct Codes(Vec<Code>);

#[wasm_bindgen]
extern "C" {
    /// The view's colours. Each array begins with red, green and blue.
    #[wasm_bindgen(
        typescript_type = r#"Record<"unseen" | "ink" | "route" | `${Side}${"" | "Frontier"}`, number[]>"#
    )]
    pub type Palette;
    #[wasm_bindgen(method, indexing_getter)]
    fn channels(this: &Palette, name: &str) -> Vec<u8>;
}

impl Palette {
    fn colours(&self) -> MapColours {
        let rgb = |name| -> Rgb {
            *self.channels(name).first_chunk().expect("a colour has three channels")
        };
        MapColours {
            unseen: rgb("unseen"),
            start: rgb("start"),
            target: rgb("target"),
            start_frontier: rgb("startFrontier"),
            target_frontier: rgb("targetFrontier"),
            dead_end: rgb("ink"),
            route: rgb("route"),
        }
    }
}

const SIDES: [Side; 2] = [Side::Start, Side::Target];

/// Every `step` past the search's last reads as its last.
#[wasm_bindgen]
pub struct SearchView {
    puzzle: Puzzle,
    replay: Replay,
    chart: Chart,
    is_exact: bool,
    /// Made when a tree is first drawn, and again for another number of rows.
    layout: Option<(usize, TreeLayout)>,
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
        let method = choose("algorithm", &input::text(algorithm, "algorithm")?, &methods)?;
        let heuristic = choose("heuristic", &input::text(heuristic, "heuristic")?, &heuristics)?;
        let puzzle = written_puzzle(puzzle)?;
        let replay = Replay::new(&puzzle, method, heuristic);
        let is_exact = method.is_exact(heuristic);
        Ok(Self { puzzle, chart: Chart::new(&replay), replay, is_exact, layout: None })
    }

    pub fn outline(&self) -> Ts<Outline> {
        let replay = &self.replay;
        let moves = replay.route.as_ref().map(|route| route.len() - 1);
        let optimal = if self.is_exact || moves.is_none() { moves } else { self.puzzle.distance() };
        typed(Outline {
            steps: replay.steps(),
            discovered: replay.discovered(replay.steps()),
            layer_ends: replay.layer_ends(),
            moves,
            optimal,
            meeting: replay.record.meeting.map(|code| self.code(code)),
            bars: self.chart.bars.clone(),
            sizes: self.chart.sizes(replay, replay.steps()),
        })
    }

    /// Gives at most `room` codes from each end of a frontier.
    pub fn moment(&self, step: usize, room: usize, by_age: bool) -> Ts<Moment> {
        let (replay, step) = (&self.replay, step.min(self.replay.steps()));
        let neighbour = |(code, finding)| Neighbour { code: self.code(code), finding };
        let waiting = |side| {
            let all = replay.frontier(side, step);
            let describe = |&index: &usize| self.describe(index, step);
            if by_age {
                let (older, run) = replay.frontier_by_age(side, step, room);
                return Waiting {
                    size: all.len(),
                    ends: run.iter().map(describe).collect(),
                    older,
                };
            }
            let (first, rest) = all.split_at(room.min(all.len()));
            let ends = first.iter().chain(&rest[rest.len().saturating_sub(room)..]);
            Waiting { size: all.len(), ends: ends.map(describe).collect(), older: 0 }
        };
        typed(Moment {
            taken: replay.taken(step).map(|index| self.describe(index, step)),
            neighbours: replay.findings(step).into_iter().map(neighbour).collect(),
            frontiers: SIDES.map(waiting).into(),
            sizes: self.chart.sizes(replay, step),
        })
    }

    /// `in_view` and `in_all` count columns. `unfolded` is a code whose branch the reader has opened.
    pub fn tree(
        &mut self,
        step: usize,
        rows: usize,
        in_view: usize,
        in_all: usize,
        unfolded: &JsValue,
    ) -> Ts<DrawnTree> {
        let unfolded = self.find(unfolded, step);
        typed(drawn_tree(&self.tree_at(step, rows), Room { in_view, in_all }, unfolded))
    }

    /// The code next to this one in the tree: its `parent`, its first `child`, or `above` or `below` it.
    pub fn beside(
        &mut self,
        step: usize,
        rows: usize,
        code: &JsValue,
        direction: &str,
    ) -> Result<Option<Ts<Code>>, Error> {
        let directions = [
            ("parent", Direction::Parent),
            ("child", Direction::Child),
            ("above", Direction::Above),
            ("below", Direction::Below),
        ];
        let direction = choose("direction", direction, &directions)?;
        let found =
            self.find(code, step).and_then(|from| self.tree_at(step, rows).beside(from, direction));
        Ok(found.map(|index| typed(self.code(self.node(index)))))
    }

    pub fn questions(&self, from: usize, count: usize) -> Vec<Ts<Question>> {
        let choice = |(code, is_right)| Choice { code: self.code(code), is_right };
        let asked = questions(&self.replay, from, count).into_iter();
        asked
            .map(|each| {
                typed(Question {
                    kind: each.kind,
                    step: each.step,
                    choices: each.choices.into_iter().map(choice).collect(),
                })
            })
            .collect()
    }

    /// The code that this step took.
    pub fn current(&self, step: usize) -> Option<Ts<Code>> {
        let taken = self.replay.taken(step.min(self.replay.steps()));
        taken.map(|index| typed(self.code(self.node(index))))
    }

    pub fn discovered(&self, step: usize) -> usize {
        self.replay.discovered(step)
    }

    pub fn frontier(&self, step: usize) -> Ts<Codes> {
        let waiting = SIDES.into_iter().flat_map(|side| self.replay.frontier(side, step));
        self.codes(waiting.map(|index| self.node(index)))
    }

    /// Empty if there is none.
    pub fn route(&self) -> Ts<Codes> {
        self.codes(self.replay.route.iter().flatten().copied())
    }

    pub fn spot(&self, code: &JsValue, step: usize) -> Option<Ts<Spot>> {
        self.find(code, step).map(|index| typed(self.describe(index, step)))
    }

    /// A code and its ancestors; empty if it has not been discovered.
    #[wasm_bindgen(js_name = routeHome)]
    pub fn route_home(&self, code: &JsValue, step: usize) -> Ts<Codes> {
        let entries = iter::successors(self.find(code, step), |&index| self.replay.parent(index));
        self.codes(entries.map(|index| self.node(index)))
    }

    /// The map, with a pixel for each of `cells`, row by row. `cells` and `route` hold this lock's
    /// codes as decimal numbers.
    pub fn map(
        &self,
        step: usize,
        cells: &[u32],
        columns: u32,
        route: &[u32],
        palette: &Palette,
    ) -> Result<ImageData, JsValue> {
        let colours = palette.colours();
        let map = paint_map(&self.replay, step, self.puzzle.rules.dead_ends(), route, &colours);
        let opaque = |&number: &u32| {
            let [red, green, blue] = map[number as usize];
            [red, green, blue, u8::MAX]
        };
        let pixels: Vec<[u8; 4]> = cells.iter().map(opaque).collect();
        // A copy, since the image outlives `pixels`.
        ImageData::new_with_js_u8_clamped_array(
            &Uint8ClampedArray::from(pixels.as_flattened()),
            columns,
        )
    }
}

impl SearchView {
    fn tree_at(&mut self, step: usize, rows: usize) -> TreeAt<'_> {
        let replay = &self.replay;
        self.layout.take_if(|(made_for, _)| *made_for != rows);
        let (_, layout) = self.layout.get_or_insert_with(|| (rows, TreeLayout::new(replay, rows)));
        TreeAt { replay, layout, step: step.min(replay.steps()) }
    }

    fn node(&self, index: usize) -> Node {
        self.replay.record.entries[index].code
    }

    fn code(&self, node: Node) -> Code {
        self.replay.lock.graph.code(node)
    }

    fn codes(&self, nodes: impl Iterator<Item = Node>) -> Ts<Codes> {
        typed(Codes(nodes.map(|node| self.code(node)).collect()))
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
            is_waiting: entry.waits_at(step),
            is_fresh: step > 0 && entry.joined as usize == step,
        }
    }
}
