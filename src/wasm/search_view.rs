//! A [`Replay`] for `<open-the-lock-search>`. Not part of the public API.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::grid::Grid;
use super::input::{self, PlainData};
use super::map::Painter;
use super::output::{self, LayerJs, List, to_js};
use super::rules::written_puzzle;
use crate::replay::{Finding, Replay};
use crate::{Error, Side};

/// How much of the queue a frame lists.
const QUEUE_HEAD: usize = 8;

#[wasm_bindgen]
pub struct SearchView {
    replay: Replay,
    /// On the map, the cell of each code in the queue.
    cells: Vec<u32>,
}

/// A code, and where it stands in the search if that has found it.
#[derive(Serialize)]
struct Cell {
    code: String,
    side: Option<&'static str>,
    depth: Option<u32>,
    dead: bool,
}

#[wasm_bindgen]
impl SearchView {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &PlainData, algorithm: &JsValue) -> Result<Self, Error> {
        let replay = Replay::new(written_puzzle(puzzle)?, input::parsed(algorithm, "algorithm")?)?;
        let mut cells = Vec::new();
        if let Some(grid) = Grid::of(&replay.puzzle) {
            (0..replay.search.queue.len())
                .for_each(|place| cells.push(grid.index(replay.code_at(place))));
        }
        Ok(Self { replay, cells })
    }

    /// What does not change from step to step.
    pub fn outline(&self) -> JsValue {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Outline {
            start: String,
            target: String,
            dead_ends: List,
            layers: Vec<LayerJs>,
            layer_ends: Vec<u32>,
            steps: u32,
            /// Empty if there is no route.
            path: List,
            meeting: Option<String>,
            /// 0 where there are too many codes for a map.
            columns: u32,
            rows: u32,
            start_cell: u32,
        }
        let replay = &self.replay;
        let grid = Grid::of(&replay.puzzle);
        to_js(&Outline {
            start: replay.puzzle.start.to_string(),
            target: replay.puzzle.target.to_string(),
            dead_ends: List::codes(replay.puzzle.rules.dead_ends()),
            layers: output::layers(&replay.search.summary()),
            layer_ends: replay.layer_ends.iter().map(|&step| step as u32).collect(),
            steps: replay.steps() as u32,
            path: List::codes(replay.solution.as_ref().map_or(&[], |solution| &solution.path)),
            meeting: replay
                .search
                .meeting
                .map(|meeting| replay.search.graph.code(meeting.to).to_string()),
            columns: grid.map_or(0, |grid| grid.columns),
            rows: grid.map_or(0, |grid| grid.rows),
            start_cell: grid.map_or(0, |grid| grid.index(replay.puzzle.start)),
        })
    }

    pub fn frame(&self, step: usize) -> JsValue {
        #[derive(Serialize)]
        struct Frame {
            discovered: u32,
            taken: Option<Cell>,
            neighbours: List,
            findings: List,
            /// The head and length of the queue that `taken` came from.
            queue: List,
            waiting: u32,
        }
        let replay = &self.replay;
        let place = replay.taken_at(step);
        let (mut neighbours, mut findings) = (Vec::new(), List::default());
        for (code, finding) in replay.findings(step) {
            neighbours.push(code);
            findings.push(match finding {
                Finding::New => "new",
                Finding::Seen => "seen",
                Finding::Dead => "dead",
                Finding::Meeting => "meeting",
            });
        }
        let waiting =
            replay.waiting(place.map_or(Side::Start, |place| replay.layer_at(place).0), step);
        let head: Vec<_> =
            waiting.iter().take(QUEUE_HEAD).map(|&place| replay.code_at(place)).collect();
        to_js(&Frame {
            discovered: replay.discovered(step) as u32,
            taken: place.map(|place| self.describe(replay.code_at(place), Some(place))),
            neighbours: List::codes(&neighbours),
            findings,
            queue: List::codes(&head),
            waiting: waiting.len() as u32,
        })
    }

    /// The cell at `index`, counted along the map's rows.
    pub fn cell(&self, index: u32, step: usize) -> JsValue {
        let code = Grid::of(&self.replay.puzzle)
            .map(|grid| grid.code(index % grid.columns, index / grid.columns));
        to_js(&code.map(|code| self.describe(code, self.replay.place_of(code, step))))
    }

    /// Paints the map in device pixels, with `cursor`'s cell outlined if it is not negative.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        scratch: &CanvasRenderingContext2d,
        palette: &js_sys::Array,
        step: usize,
        cursor: i32,
    ) {
        if let Some((grid, canvas)) = Grid::of(&self.replay.puzzle).zip(context.canvas()) {
            let (width, height) = (canvas.width().into(), canvas.height().into());
            let painter =
                Painter { context, scratch, grid, cells: &self.cells, width, height, palette };
            painter.paint(&self.replay, step, cursor.try_into().ok());
        }
    }
}

impl SearchView {
    fn describe(&self, code: crate::Code, place: Option<usize>) -> Cell {
        let layer = place.map(|place| self.replay.layer_at(place));
        Cell {
            code: code.to_string(),
            side: layer.map(|(side, _)| output::side(side)),
            depth: layer.map(|(_, depth)| depth as u32),
            dead: self.replay.puzzle.rules.is_dead(code),
        }
    }
}
