//! A [`Playback`] for `<open-the-lock-search>`. Not part of the public API.

use std::iter;

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::input::{self, PlainData};
use super::output::typed;
use super::rules::written_puzzle;
use super::search_map::{self, MapScene, MapStyle};
use super::search_tree::{DrawnTree, drawn_tree};
use crate::error::choose;
use crate::textbook::{
    Bar, Chart, ChoiceReason, Direction, Grid, Heuristic, Method, NeighbourOutcome, Node, Playback,
    QuestionKind, Quiz, Room, SMALL_SEARCH, TreeAt, TreeLayout, TreeShape,
};
use crate::{Code, Error, Puzzle, Side};

/// What does not change from step to step.
#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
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
    /// None for a lock that is too large to map.
    grid: Option<Grid>,
    tree: TreeShape,
}

/// A discovered code, as it stands at one step.
#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct DiscoveredCode {
    code: Code,
    side: Side,
    depth: u32,
    estimate: Option<u32>,
    is_waiting: bool,
    /// Whether this very step added it.
    is_fresh: bool,
}

#[apply(crate::js_type)]
pub struct Neighbour {
    code: Code,
    outcome: NeighbourOutcome,
}

#[apply(crate::js_type)]
pub struct Waiting {
    size: usize,
    /// The first few to be taken and the last few; or a few in order of age.
    ends: Vec<DiscoveredCode>,
    /// In order of age, how many are older than those.
    older: usize,
}

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    code: Code,
    is_right: bool,
    reason: ChoiceReason,
    priority: Option<u32>,
}

#[apply(crate::js_type)]
pub struct Question {
    kind: QuestionKind,
    /// The step on show. The question is about the one after it.
    step: usize,
    /// The code that is taken next.
    taken: Code,
    choices: Vec<Choice>,
}

/// What one step did, and what it left.
#[apply(crate::js_type)]
pub struct Moment {
    taken: Option<DiscoveredCode>,
    neighbours: Vec<Neighbour>,
    /// The start's side, then the target's.
    frontiers: Vec<Waiting>,
    /// Each bar's size so far, and how much of that is in the frontier.
    sizes: Vec<u32>,
    waiting: Vec<u32>,
}

#[apply(crate::js_type)]
pub struct Codes(Vec<Code>);

const SIDES: [Side; 2] = [Side::Start, Side::Target];
/// The room in a file for a tree that is too large to draw whole.
const LARGE_FILE: TreeShape = TreeShape { columns: 32, rows: 20 };

/// Every `step` past the search's last reads as its last.
#[wasm_bindgen]
pub struct SearchView {
    puzzle: Puzzle,
    playback: Playback,
    chart: Chart,
    is_exact: bool,
    /// Made when a tree is first drawn, and again for another number of rows.
    layout: Option<(usize, TreeLayout)>,
    quiz: Quiz,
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
        let playback = Playback::new(&puzzle, method, heuristic);
        let is_exact = method.is_exact(heuristic);
        Ok(Self {
            puzzle,
            chart: Chart::new(&playback),
            playback,
            is_exact,
            layout: None,
            quiz: Quiz::new(0),
        })
    }

    pub fn outline(&self) -> Ts<Outline> {
        let playback = &self.playback;
        let moves = playback.route.as_ref().map(|route| route.len() - 1);
        let optimal = if self.is_exact || moves.is_none() { moves } else { self.puzzle.distance() };
        typed(Outline {
            steps: playback.steps(),
            discovered: playback.discovered(playback.steps()),
            layer_ends: playback.layer_ends(),
            moves,
            optimal,
            meeting: playback.record.meeting.map(|code| self.code(code)),
            grid: Grid::of(&self.puzzle),
            tree: TreeShape::of(playback, playback.steps()),
            bars: self.chart.bars.clone(),
            sizes: self.chart.sizes(playback, playback.steps()),
        })
    }

    /// Gives at most `room` codes from each end of a frontier.
    pub fn moment(&self, step: usize, room: usize, by_age: bool) -> Ts<Moment> {
        let (playback, step) = (&self.playback, step.min(self.playback.steps()));
        let neighbour = |(code, outcome)| Neighbour { code: self.code(code), outcome };
        let waiting = |side| {
            let all = playback.frontier(side, step);
            let describe = |&index: &usize| self.describe(index, step);
            if by_age {
                let (older, shown) = playback.frontier_by_age(side, step, room);
                return Waiting {
                    size: all.len(),
                    ends: shown.iter().map(describe).collect(),
                    older,
                };
            }
            let (first, rest) = all.split_at(room.min(all.len()));
            let ends = first.iter().chain(&rest[rest.len().saturating_sub(room)..]);
            Waiting { size: all.len(), ends: ends.map(describe).collect(), older: 0 }
        };
        typed(Moment {
            taken: playback.taken(step).map(|index| self.describe(index, step)),
            neighbours: playback.outcomes(step).into_iter().map(neighbour).collect(),
            frontiers: SIDES.map(waiting).into(),
            sizes: self.chart.sizes(playback, step),
            waiting: self
                .chart
                .count(playback.known(step).iter().filter(|each| each.waits_at(step))),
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
        let unfolded = self.find_in_tree(unfolded, step);
        typed(drawn_tree(&self.tree_at(step, rows), Room { in_view, in_all }, unfolded))
    }

    /// The tree for a file, which has as much room as it needs. It is whole unless it is large.
    #[wasm_bindgen(js_name = treeForFile)]
    pub fn tree_for_file(&self, step: usize) -> Ts<DrawnTree> {
        let (playback, step) = (&self.playback, step.min(self.playback.steps()));
        let (rows, columns) = if playback.discovered(step) <= SMALL_SEARCH {
            let whole = TreeShape::of(playback, step);
            // Each of two sides gets half of the columns.
            (whole.rows, 2 * whole.columns)
        } else {
            (LARGE_FILE.rows, LARGE_FILE.columns)
        };
        let layout = &TreeLayout::new(playback, rows, step);
        let room = Room { in_view: columns, in_all: columns };
        typed(drawn_tree(&TreeAt { playback, layout, step }, room, None))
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
        let found = self
            .find_in_tree(code, step)
            .and_then(|from| self.tree_at(step, rows).beside(from, direction));
        Ok(found.map(|index| typed(self.playback.code(index))))
    }

    /// A question of the quiz that begins at the step `from`, unless the search ends before it.
    pub fn question(&mut self, from: usize, index: usize) -> Option<Ts<Question>> {
        if self.quiz.from != from {
            self.quiz = Quiz::new(from);
        }
        let playback = &self.playback;
        let question = self.quiz.question(playback, index)?;
        let choices = question.choices.iter().map(|choice| Choice {
            code: playback.lock.graph.code(choice.code),
            is_right: choice.is_right(),
            reason: choice.reason,
            priority: choice.priority,
        });
        Some(typed(Question {
            kind: question.kind,
            step: question.step,
            taken: playback.code(playback.taken(question.step + 1)?),
            choices: choices.collect(),
        }))
    }

    /// The code that this step took.
    pub fn current(&self, step: usize) -> Option<Ts<Code>> {
        let taken = self.playback.taken(step.min(self.playback.steps()));
        taken.map(|index| typed(self.playback.code(index)))
    }

    pub fn discovered(&self, step: usize) -> usize {
        self.playback.discovered(step)
    }

    pub fn frontier(&self, step: usize) -> Ts<Codes> {
        let waiting = SIDES.into_iter().flat_map(|side| self.playback.frontier(side, step));
        typed(Codes(waiting.map(|index| self.playback.code(index)).collect()))
    }

    /// Empty if there is none.
    pub fn route(&self) -> Ts<Codes> {
        typed(Codes(self.playback.route.iter().flatten().map(|&node| self.code(node)).collect()))
    }

    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&self, code: &JsValue, step: usize) -> Option<Ts<DiscoveredCode>> {
        self.find(code, step).map(|index| typed(self.describe(index, step)))
    }

    /// A code and its ancestors; empty if it has not been discovered.
    #[wasm_bindgen(js_name = routeHome)]
    pub fn route_home(&self, code: &JsValue, step: usize) -> Ts<Codes> {
        typed(Codes(self.way_home(code, step)))
    }

    /// The code so many cells right of and below `from`, or the first cell. It stops at an edge.
    #[wasm_bindgen(js_name = codeOnMap)]
    pub fn code_on_map(&self, right: f64, down: f64, from: &JsValue) -> Option<Ts<Code>> {
        let grid = Grid::of(&self.puzzle)?;
        let [column, row] = self.read(from).map_or([0, 0], |code| grid.cell(code));
        Some(typed(grid.code((column as f64 + right) as usize, (row as f64 + down) as usize)))
    }

    /// If the canvas throws, this returns the exception. Thrown, it would count as the engine's fault.
    #[wasm_bindgen(js_name = paintMap)]
    pub fn paint_map(
        &self,
        context: &CanvasRenderingContext2d,
        scratch: &CanvasRenderingContext2d,
        step: usize,
        pointed: &JsValue,
        style: &MapStyle,
    ) -> JsValue {
        let Self { puzzle, playback, .. } = self;
        let Some(grid) = Grid::of(puzzle) else { return JsValue::UNDEFINED };
        let mut route = self.way_home(pointed, step);
        if route.is_empty() && step >= playback.steps() {
            route.extend(playback.route.iter().flatten().map(|&node| self.code(node)));
        }
        let scene = MapScene { puzzle, playback, grid, step, pointed: self.read(pointed), route };
        search_map::paint(context, scratch, &scene, style).err().into()
    }
}

impl SearchView {
    fn tree_at(&mut self, step: usize, rows: usize) -> TreeAt<'_> {
        let playback = &self.playback;
        self.layout.take_if(|(made_for, _)| *made_for != rows);
        let (_, layout) = self
            .layout
            .get_or_insert_with(|| (rows, TreeLayout::new(playback, rows, playback.steps())));
        TreeAt { playback, layout, step: step.min(playback.steps()) }
    }

    fn code(&self, node: Node) -> Code {
        self.playback.lock.graph.code(node)
    }

    /// `None` unless it is a code of this lock.
    fn read(&self, code: &JsValue) -> Option<Code> {
        let code = input::code(code, self.puzzle.rules.digits, "code").ok()?;
        code.check_same_length(self.puzzle.start, "code").ok().map(|()| code)
    }

    fn find(&self, code: &JsValue, step: usize) -> Option<usize> {
        self.playback.find(self.playback.lock.graph.state(self.read(code)?), step)
    }

    fn find_in_tree(&self, code: &JsValue, step: usize) -> Option<usize> {
        let (playback, wanted) = (&self.playback, self.read(code)?);
        let dead_end = playback.dead_ends_met(step).find(|&index| playback.code(index) == wanted);
        dead_end.or_else(|| self.find(code, step))
    }

    fn way_home(&self, code: &JsValue, step: usize) -> Vec<Code> {
        let entries = iter::successors(self.find(code, step), |&index| self.playback.parent(index));
        entries.map(|index| self.playback.code(index)).collect()
    }

    fn describe(&self, index: usize, step: usize) -> DiscoveredCode {
        let (playback, entry) = (&self.playback, self.playback.record.entries[index]);
        DiscoveredCode {
            code: self.code(entry.code),
            side: entry.side,
            depth: entry.depth,
            estimate: playback.estimate.as_ref().map(|estimate| estimate.of(entry.code)),
            is_waiting: entry.waits_at(step),
            is_fresh: step > 0 && entry.joined as usize == step,
        }
    }
}
