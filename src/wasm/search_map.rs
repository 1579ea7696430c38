//! Paints the map of every code on a canvas, for `<open-the-lock-search>`. Not part of the public API.

use std::f64::consts::TAU;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData, Path2d};

use crate::textbook::{Grid, MapColours, Playback, Rgb, colour_cells, lettering};
use crate::{Code, Puzzle};

/// A line through more codes than this would be a scribble over the whole map.
const LONGEST_LINE: usize = 40;

/// More dead ends than this show as walls, and a mark on each would hide the search.
const MOST_MARKED_DEAD_ENDS: usize = 40;

// Marks differ by shape, so that none depends on colour. Each is an SVG path, two units wide.
// www/elements/search/marks.ts draws them in the legend.
const RING: &str = "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0";
const BOX: &str = "M-1-1H1V1H-1z";
const DIAMOND: &str = "M0-1.3 1.3 0 0 1.3-1.3 0z";
const SIGHTS: &str = "M0-1V-1.8M1 0H1.8M0 1V1.8M-1 0H-1.8";

#[wasm_bindgen]
extern "C" {
    /// How the view wants its map to look.
    #[wasm_bindgen(
        typescript_type = "{ palette: Record<string, number[]>; density: number; textScale: number; isRoomy: boolean }"
    )]
    pub type MapStyle;
    #[wasm_bindgen(method, getter)]
    fn palette(this: &MapStyle) -> Palette;
    /// The canvas's pixels for each CSS pixel.
    #[wasm_bindgen(method, getter)]
    fn density(this: &MapStyle) -> f64;
    #[wasm_bindgen(method, getter, js_name = textScale)]
    fn text_scale(this: &MapStyle) -> f64;
    /// Whether a cell of a two-dial map has room for its own code.
    #[wasm_bindgen(method, getter, js_name = isRoomy)]
    fn is_roomy(this: &MapStyle) -> bool;

    type Palette;
    #[wasm_bindgen(method, indexing_getter)]
    fn channels(this: &Palette, name: &str) -> Vec<u8>;
}

impl MapStyle {
    fn colours(&self) -> MapColours {
        let palette = self.palette();
        let rgb = |name| -> Rgb {
            *palette.channels(name).first_chunk().expect("a colour has three channels")
        };
        MapColours {
            paper: rgb("paper"),
            ink: rgb("ink"),
            unseen: rgb("unseen"),
            faint: rgb("faint"),
            start: rgb("start"),
            target: rgb("target"),
            start_frontier: rgb("startFrontier"),
            target_frontier: rgb("targetFrontier"),
            route: rgb("route"),
        }
    }
}

/// What one map shows.
pub struct MapScene<'a> {
    pub puzzle: &'a Puzzle,
    pub playback: &'a Playback,
    pub grid: Grid,
    pub step: usize,
    pub pointed: Option<Code>,
    /// The codes to pick out, in order.
    pub route: Vec<Code>,
}

/// What a canvas's methods return. The error is the browser's exception.
type Painted = Result<(), JsValue>;

/// Paints the whole canvas. `scratch` is a canvas with one pixel for each cell.
pub fn paint(context: &Context, scratch: &Context, scene: &MapScene, style: &MapStyle) -> Painted {
    let colours = style.colours();
    let Some(canvas) = context.canvas() else { return Ok(()) };
    let painter = Painter {
        context,
        scene,
        colours,
        width: canvas.width().into(),
        height: canvas.height().into(),
        size: f64::from(canvas.width()) / scene.grid.columns as f64,
        line: style.density().floor().max(1.0),
    };
    let &MapScene { puzzle, playback, grid, step, ref route, .. } = scene;
    let dead_ends = puzzle.rules.dead_ends();
    let cells = colour_cells(playback, step, grid, dead_ends, route, &painter.colours);

    context.set_line_join("round");
    context.set_line_cap("round");
    painter.cells(&cells, scratch)?;
    painter.gaps();
    if route.len() <= LONGEST_LINE {
        painter.route()?;
    }
    if grid.dials == 3 {
        painter.block_labels(style.text_scale())?;
    }
    painter.marks()?;
    // They go on top, or the target's mark would hide those beside it.
    if grid.dials > 2 && dead_ends.len() <= MOST_MARKED_DEAD_ENDS {
        painter.dead_ends();
    }
    if grid.dials == 2 {
        painter.cell_labels(&cells, style.is_roomy())?;
    }
    Ok(())
}

/// Its lengths are in the canvas's pixels.
struct Painter<'a> {
    context: &'a Context,
    scene: &'a MapScene<'a>,
    colours: MapColours,
    width: f64,
    height: f64,
    /// A cell's width.
    size: f64,
    /// The thinnest line's width.
    line: f64,
}

impl Painter<'_> {
    /// One pixel for each cell, then enlarged: thousands of rectangles would take several frames.
    fn cells(&self, cells: &[Rgb], scratch: &Context) -> Painted {
        let Some(small) = scratch.canvas() else { return Ok(()) };
        let pixels: Vec<_> =
            cells.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        let columns = self.scene.grid.columns as u32;
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), columns)?;
        scratch.put_image_data(&image, 0.0, 0.0)?;
        let Self { context, width, height, .. } = *self;
        context.set_image_smoothing_enabled(false);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&small, 0.0, 0.0, width, height)
    }

    /// Between the blocks, or between the cells of a lone block.
    fn gaps(&self) {
        let grid = self.scene.grid;
        let every = if grid.dials == 2 { 1 } else { grid.block };
        self.context.set_fill_style_str(&css(self.colours.paper));
        for cell in (every..grid.columns).step_by(every) {
            let at = (cell as f64 * self.size - self.line / 2.0).round();
            self.context.fill_rect(at, 0.0, self.line, self.height);
            self.context.fill_rect(0.0, at, self.width, self.line);
        }
    }

    /// A lone dark cell would be lost on a large map, so each is drawn larger, with its cross.
    fn dead_ends(&self) {
        let radius = (self.size * 0.5).max(self.line * 3.5);
        self.context.set_fill_style_str(&css(self.colours.ink));
        self.context.set_stroke_style_str(&css(self.colours.paper));
        self.context.set_line_width(self.line);
        for &code in self.scene.puzzle.rules.dead_ends() {
            let [x, y] = self.centre(code);
            self.context.fill_rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
            self.cross([x, y], radius * 0.5);
        }
    }

    /// On two dials the cells are coloured and labelled, so only a swap's jump needs a line. It runs
    /// in the gaps between the cells, where it hides no digit.
    fn route(&self) -> Painted {
        let path = Path2d::new()?;
        let route = &self.scene.route;
        for (index, &code) in route.iter().enumerate() {
            let previous = route[index.saturating_sub(1)];
            let [x, y] = self.centre(code);
            let [from_x, from_y] = self.centre(previous);
            if self.scene.grid.dials > 2 {
                path.move_to(from_x, from_y);
                path.line_to(x, y);
                path.arc(x, y, self.line * 1.5, 0.0, TAU)?;
            } else if is_swap(code, previous) {
                let corner = (self.size * 0.5).copysign(x - from_x);
                let inside = corner * 0.8;
                path.move_to(from_x + inside, from_y - inside);
                path.line_to(from_x + corner, from_y - corner);
                path.line_to(x - corner, from_y - corner);
                path.line_to(x - corner, y + corner);
                path.line_to(x - inside, y + inside);
            }
        }
        self.stroke_over_halo(&path, self.colours.route, self.line);
        Ok(())
    }

    fn marks(&self) -> Painted {
        let &MapScene { puzzle, playback, step, pointed, .. } = self.scene;
        let is_done = step >= playback.steps();
        let taken = playback.taken(step).map(|entry| playback.code(entry));
        let meeting = playback.record.meeting.map(|node| playback.lock.graph.code(node));
        let radius = (self.size * 0.46).max(self.line * 4.5);
        // The target has two thin boxes, and the code just taken has one thick box.
        for (code, shape, radius, weight) in [
            (Some(puzzle.start), RING, radius, 1.0),
            (Some(puzzle.target), BOX, radius + self.line * 1.5, 0.7),
            (Some(puzzle.target), BOX, radius - self.line, 0.7),
            (taken.filter(|_| !is_done), BOX, radius, 1.7),
            (meeting.filter(|&code| is_done && code != puzzle.target), DIAMOND, radius, 1.0),
            (pointed, SIGHTS, radius, 1.0),
        ] {
            let Some([x, y]) = code.map(|code| self.centre(code)) else { continue };
            let path = Path2d::new_with_path_string(shape)?;
            self.context.set_transform(radius, 0.0, 0.0, radius, x, y)?;
            self.stroke_over_halo(&path, self.colours.ink, weight * self.line / radius);
        }
        self.context.reset_transform()
    }

    /// The halo makes it show on any cell.
    fn stroke_over_halo(&self, path: &Path2d, colour: Rgb, line: f64) {
        for (colour, weight) in [(self.colours.paper, 3.0), (colour, 1.5)] {
            self.context.set_stroke_style_str(&css(colour));
            self.context.set_line_width(weight * line);
            self.context.stroke_with_path(path);
        }
    }

    /// The first dial's digit, in the corner of each block of a three-dial map.
    fn block_labels(&self, text_scale: f64) -> Painted {
        let grid = self.scene.grid;
        let unit = self.line * text_scale;
        self.set_font(unit * 10.0);
        self.context.set_line_width(unit * 3.0);
        self.context.set_stroke_style_str(&css(self.colours.paper));
        self.context.set_fill_style_str(&css(self.colours.ink));
        for row in (0..grid.rows).step_by(grid.block) {
            for column in (0..grid.columns).step_by(grid.block) {
                let digit = grid.code(column, row).digits()[0].to_string();
                let x = column as f64 * self.size + unit * 6.0;
                let y = row as f64 * self.size + unit * 8.0;
                self.context.stroke_text(&digit, x, y)?;
                self.context.fill_text(&digit, x, y)?;
            }
        }
        Ok(())
    }

    /// On two dials: each cell's depth and an arrow to its parent, under its code if `is_roomy`.
    fn cell_labels(&self, cells: &[Rgb], is_roomy: bool) -> Painted {
        let Self { context, size, .. } = *self;
        let &MapScene { playback, grid, step, .. } = self.scene;
        let below = if is_roomy { size * 0.2 } else { 0.0 };
        let aside = size * if is_roomy { 0.16 } else { 0.22 };
        let line = (size / 26.0).max(1.0);
        self.set_font(size * if is_roomy { 0.33 } else { 0.5 });
        context.set_line_width(line);
        for (index, &ground) in cells.iter().enumerate() {
            let code = grid.code(index % grid.columns, index / grid.columns);
            let node = playback.lock.graph.state(code);
            let entry = playback.find(node, step);
            let is_dead = playback.lock.is_dead(node);
            // On whole pixels, every cell can reuse the same few drawn glyphs.
            let [x, y] = self.centre(code).map(f64::round);
            let is_unseen = entry.is_none() && !is_dead;
            let colour = css(if is_unseen { self.colours.faint } else { lettering(ground) });
            context.set_fill_style_str(&colour);
            context.set_stroke_style_str(&colour);
            if is_roomy {
                let above = if is_unseen { 0.0 } else { size * 0.16 };
                context.fill_text(&code.to_string(), x, y - above)?;
            }
            if is_dead {
                self.cross([x, y + below], aside * 0.7);
            }
            let Some(entry) = entry else { continue };
            let depth = playback.record.entries[entry].depth.to_string();
            let parent = playback.parent(entry).map(|parent| playback.code(parent));
            let depth_x = if parent.is_some() { x - aside } else { x };
            context.fill_text_with_max_width(&depth, depth_x, y + below, aside * 2.3)?;
            if let Some(parent) = parent {
                self.arrow([x + aside, y + below], self.heading(code, parent), aside * 0.7);
            }
        }
        Ok(())
    }

    fn cross(&self, [x, y]: [f64; 2], radius: f64) {
        self.context.begin_path();
        for down in [radius, -radius] {
            self.context.move_to(x - radius, y - down);
            self.context.line_to(x + radius, y + down);
        }
        self.context.stroke();
    }

    /// Along the axes or a diagonal, as `[right, down]` says. It reaches `radius` from its centre.
    fn arrow(&self, [x, y]: [f64; 2], [right, down]: [f64; 2], radius: f64) {
        let scale = radius / (right * right + down * down).sqrt();
        let (right, down) = (right * scale, down * scale);
        self.context.begin_path();
        // From the tail, and from each barb, to the tip.
        for (along, across) in [(-1.0, 0.0), (0.2, 0.72), (0.2, -0.72)] {
            self.context
                .move_to(x + right * along - down * across, y + down * along + right * across);
            self.context.line_to(x + right, y + down);
        }
        self.context.stroke();
    }

    /// The way from a cell to its parent's. A turn that wraps round points off the near edge.
    fn heading(&self, code: Code, parent: Code) -> [f64; 2] {
        let [from, to] = [code, parent].map(|code| self.scene.grid.cell(code));
        [0, 1].map(|axis| {
            let gap = to[axis] as i32 - from[axis] as i32;
            let wraps = gap.abs() > 1 && !is_swap(code, parent);
            f64::from(if wraps { -gap.signum() } else { gap.signum() })
        })
    }

    /// Setting a canvas's font lays out the whole page, so it is left alone if it is right.
    fn set_font(&self, size: f64) {
        let font = format!("bold {}px system-ui, sans-serif", size.round() as u32);
        if self.context.font() != font {
            self.context.set_font(&font);
        }
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
    }

    fn centre(&self, code: Code) -> [f64; 2] {
        self.scene.grid.cell(code).map(|cells| (cells as f64 + 0.5) * self.size)
    }
}

/// Of two codes of two dials.
fn is_swap(code: Code, other: Code) -> bool {
    code != other && code.digits().iter().eq(other.digits().iter().rev())
}

fn css([red, green, blue]: Rgb) -> String {
    format!("rgb({red},{green},{blue})")
}
