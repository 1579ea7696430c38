//! The map of every code, painted onto a canvas.

use js_sys::Array;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::grid::Grid;
use crate::replay::Replay;
use crate::{Code, Side};

/// The index of each colour in the palette that the element passes in.
#[derive(Clone, Copy)]
enum Colour {
    Paper,
    Unseen,
    Ink,
    Start,
    Target,
    StartFrontier,
    TargetFrontier,
    Route,
}

pub struct Painter<'a> {
    pub context: &'a CanvasRenderingContext2d,
    /// A canvas with exactly a pixel for each cell.
    pub scratch: &'a CanvasRenderingContext2d,
    pub grid: Grid,
    /// The cell of each code in the search's queue.
    pub cells: &'a [u32],
    pub width: f64,
    pub height: f64,
    pub palette: &'a Array,
}

impl Painter<'_> {
    pub fn paint(&self, replay: &Replay, step: usize, cursor: Option<u32>) {
        let rules = &replay.puzzle.rules;
        let is_done = step >= replay.steps();
        let frontier = [Side::Start, Side::Target].map(|side| replay.waiting(side, step));
        // It fails only for a canvas without pixels, which has nothing to show anyway.
        let _ = self.paint_cells(replay, step, &frontier);
        self.choose(Colour::Ink);
        rules.dead_ends().iter().for_each(|&code| self.fill(code));
        self.paint_grid();

        let route =
            replay.solution.as_ref().filter(|_| is_done).map_or(&[][..], |found| &found.path);
        if self.is_labelled() {
            self.paint_beads(route, self.cell() * 0.42);
            self.paint_labels(replay, &frontier, route);
        } else {
            self.paint_route(route);
        }
        if let Some(place) = replay.taken_at(step).filter(|_| !is_done) {
            self.outline(replay.code_at(place), Shape::Corners);
        }
        self.outline(replay.puzzle.start, Shape::Circle);
        self.outline(replay.puzzle.target, Shape::Square);
        if let Some(meeting) = replay.search.meeting.filter(|_| is_done) {
            let code = replay.search.graph.code(meeting.to);
            if code != replay.puzzle.target {
                self.outline(code, Shape::Diamond);
            }
        }
        if let Some(index) = cursor {
            self.outline(
                self.grid.code(index % self.grid.columns, index / self.grid.columns),
                Shape::Cursor,
            );
        }
    }

    /// One pixel for each cell, then enlarged: thousands of rectangles would take several frames.
    fn paint_cells(
        &self,
        replay: &Replay,
        step: usize,
        frontier: &[Vec<usize>; 2],
    ) -> Result<(), JsValue> {
        let Grid { columns, rows, .. } = self.grid;
        let unseen = self.rgba(Colour::Unseen);
        let mut pixels = vec![unseen; (columns * rows) as usize];
        let layers = &replay.search.layers;
        let deepest = layers.iter().fold(1, |deepest, layer| layer.depth.max(deepest));
        let hues = [Colour::Start, Colour::Target].map(|colour| self.rgba(colour));
        for layer in layers {
            // Each side's hue fades with depth.
            let (hue, faded) = (hues[layer.side as usize], 75 * layer.depth / deepest);
            let mix =
                |at| (usize::from(hue[at]) * (100 - faded) + usize::from(unseen[at]) * faded) / 100;
            let colour = std::array::from_fn(|at| mix(at) as u8);
            for place in layer.range.start..layer.range.end.min(replay.discovered(step)) {
                pixels[self.cells[place] as usize] = colour;
            }
        }
        for (places, colour) in frontier.iter().zip([Colour::StartFrontier, Colour::TargetFrontier])
        {
            let colour = self.rgba(colour);
            places.iter().for_each(|&place| pixels[self.cells[place] as usize] = colour);
        }

        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), columns)?;
        self.scratch.put_image_data(&image, 0.0, 0.0)?;
        self.context.set_image_smoothing_enabled(false);
        let source = self.scratch.canvas().ok_or(JsValue::NULL)?;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &source,
            0.0,
            0.0,
            self.width,
            self.height,
        )
    }

    /// For the colours that the stylesheet gives as `#rrggbb`.
    fn rgba(&self, colour: Colour) -> [u8; 4] {
        let digits = self
            .css(colour)
            .chars()
            .filter_map(|c| c.to_digit(16))
            .fold(0, |sum, digit| sum << 4 | digit);
        (digits << 8 | 0xFF_u32).to_be_bytes()
    }

    /// Lines between the blocks, or between the cells of a lone block.
    fn paint_grid(&self) {
        let every = if self.is_labelled() { 1 } else { self.grid.base };
        let thickness = self.line();
        self.choose(Colour::Paper);
        for line in 1..self.grid.columns / every {
            let (x, _) = self.corner(line * every, 0);
            self.context.fill_rect(x - (thickness / 2.0).floor(), 0.0, thickness, self.height);
        }
        for line in 1..self.grid.rows / every {
            let (_, y) = self.corner(0, line * every);
            self.context.fill_rect(0.0, y - (thickness / 2.0).floor(), self.width, thickness);
        }
    }

    fn paint_labels(&self, replay: &Replay, frontier: &[Vec<usize>; 2], route: &[Code]) {
        let context = self.context;
        context.set_font(&format!("600 {}px system-ui, sans-serif", (self.cell() * 0.38) as usize));
        context.set_text_align("center");
        context.set_text_baseline("middle");
        for row in 0..self.grid.rows {
            for column in 0..self.grid.columns {
                let code = self.grid.code(column, row);
                let is_waiting =
                    frontier.iter().flatten().any(|&place| replay.code_at(place) == code);
                let is_strong =
                    replay.puzzle.rules.is_dead(code) || is_waiting || route.contains(&code);
                self.choose(if is_strong { Colour::Paper } else { Colour::Ink });
                let (x, y) = self.centre(code);
                let _ = context.fill_text(&code.to_string(), x, y + self.cell() * 0.02);
                if replay.puzzle.rules.is_dead(code) {
                    let reach = self.cell() * 0.36;
                    context.fill_rect(x - reach, y.floor(), 2.0 * reach, self.line());
                }
            }
        }
    }

    fn paint_route(&self, route: &[Code]) {
        self.context.begin_path();
        for &code in route {
            let (x, y) = self.centre(code);
            self.context.line_to(x, y);
        }
        self.stroke(Colour::Route, 1.5);
        self.paint_beads(route, self.line() * 3.0);
    }

    fn paint_beads(&self, route: &[Code], radius: f64) {
        self.choose(Colour::Route);
        for &code in route {
            self.context.begin_path();
            self.circle(code, radius);
            self.context.fill();
        }
    }

    fn circle(&self, code: Code, radius: f64) {
        let (x, y) = self.centre(code);
        // It fails only for a negative radius.
        let _ = self.context.arc(x, y, radius, 0.0, std::f64::consts::TAU);
    }

    /// Marks differ by shape, so that none depends on colour.
    fn outline(&self, code: Code, shape: Shape) {
        let (context, (x, y)) = (self.context, self.centre(code));
        let reach = (self.cell() * 0.4).max(self.width / 60.0);
        context.begin_path();
        match shape {
            Shape::Circle => self.circle(code, reach),
            Shape::Square => context.rect(x - reach, y - reach, 2.0 * reach, 2.0 * reach),
            Shape::Diamond => {
                for (dx, dy) in [(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)] {
                    context.line_to(x + dx * reach, y + dy * reach);
                }
                context.close_path();
            }
            Shape::Corners => {
                let (reach, arm) = (reach * 1.25, reach * 0.6);
                for (dx, dy) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                    context.move_to(x + dx * (reach - arm), y + dy * reach);
                    context.line_to(x + dx * reach, y + dy * reach);
                    context.line_to(x + dx * reach, y + dy * (reach - arm));
                }
            }
            Shape::Cursor => {
                let (half, arm) = (self.cell() / 2.0, self.width / 30.0);
                context.rect(x - half, y - half, 2.0 * half, 2.0 * half);
                for (dx, dy) in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)] {
                    context.move_to(x + dx * half, y + dy * half);
                    context.line_to(x + dx * (half + arm), y + dy * (half + arm));
                }
            }
        }
        self.stroke(Colour::Ink, if shape == Shape::Cursor { 1.0 } else { 2.0 });
    }

    /// Strokes the current path over a halo, so that it shows on any cell.
    fn stroke(&self, colour: Colour, weight: f64) {
        self.context.set_line_join("round");
        for (colour, weight) in [(Colour::Paper, weight + 2.0), (colour, weight)] {
            self.context.set_stroke_style_str(&self.css(colour));
            self.context.set_line_width(weight * self.line());
            self.context.stroke();
        }
    }

    fn choose(&self, colour: Colour) {
        self.context.set_fill_style_str(&self.css(colour));
    }

    fn css(&self, colour: Colour) -> String {
        self.palette.get(colour as u32).as_string().unwrap_or_default()
    }

    fn fill(&self, code: Code) {
        let (column, row) = self.grid.position(code);
        let ((left, top), (right, bottom)) =
            (self.corner(column, row), self.corner(column + 1, row + 1));
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    /// Cells begin and end on whole device pixels, which keeps them sharp at any density.
    fn corner(&self, column: u32, row: u32) -> (f64, f64) {
        let snap = |index, count, length: f64| {
            (f64::from(index) * length / f64::from(count) + 0.5).floor()
        };
        (snap(column, self.grid.columns, self.width), snap(row, self.grid.rows, self.height))
    }

    fn centre(&self, code: Code) -> (f64, f64) {
        let (column, row) = self.grid.position(code);
        let (left, top) = self.corner(column, row);
        (left + self.cell() / 2.0, top + self.cell() / 2.0)
    }

    fn cell(&self) -> f64 {
        self.width / f64::from(self.grid.columns)
    }

    fn line(&self) -> f64 {
        (self.width / 320.0).floor().max(1.0)
    }

    fn is_labelled(&self) -> bool {
        self.grid.dials == 2
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Circle,
    Square,
    Diamond,
    /// Round the code just taken from the queue.
    Corners,
    Cursor,
}
