//! A search's map: where each code lies, and its colour at one step.

use super::Playback;
use crate::{Code, Puzzle, Side};

/// Past this, a cell would be smaller than a pixel.
const MOST_DIALS: usize = 4;
/// How far the deepest codes fade towards the undiscovered ones.
const FADE: f32 = 0.6;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Where each code lies. The last two dials give the row and column within a block, and any dials
/// before them pick the block, so a larger map is a sheet of two-dial maps.
#[apply(crate::js_type)]
#[derive(Clone, Copy)]
pub struct Grid {
    pub dials: usize,
    /// A block's width in cells, which is the number of digits on a dial.
    pub block: usize,
    pub columns: usize,
    pub rows: usize,
    #[serde(skip)]
    lowest_digit: u8,
}

impl Grid {
    /// `None` for a lock that is too large to map.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let dials = puzzle.start.dials();
        let block = usize::from(puzzle.rules.digits.count());
        let blocks_across = match (dials, block) {
            (2, _) => 1,
            (3, 9) => 3,
            (3, _) => 5,
            _ => block,
        };
        let columns = blocks_across * block;
        let rows = block.pow(dials as u32) / columns;
        let lowest_digit = puzzle.rules.digits.lowest();
        (dials <= MOST_DIALS).then_some(Self { dials, block, columns, rows, lowest_digit })
    }

    /// A code's column and row.
    pub fn cell(&self, code: Code) -> [usize; 2] {
        let offset = |dial: usize| usize::from(code.digits()[dial] - self.lowest_digit);
        let block = (0..self.dials - 2).fold(0, |sum, dial| sum * self.block + offset(dial));
        let left = block * self.block % self.columns;
        let top = block * self.block / self.columns * self.block;
        [left + offset(self.dials - 1), top + offset(self.dials - 2)]
    }

    /// A cell beyond an edge reads as the nearest one.
    pub fn code(&self, column: usize, row: usize) -> Code {
        let (column, row) = (column.min(self.columns - 1), row.min(self.rows - 1));
        let block = (row / self.block * self.columns + column) / self.block;
        let offsets = [block / self.block, block, row, column].map(|each| each % self.block);
        let offsets = &offsets[MOST_DIALS - self.dials..];
        Code::from_fn(self.dials, |dial| offsets[dial] as u8 + self.lowest_digit)
    }

    /// A code's cell, counted row by row.
    pub fn index(&self, code: Code) -> usize {
        let [column, row] = self.cell(code);
        row * self.columns + column
    }
}

pub struct MapColours {
    pub paper: Rgb,
    /// Of the marks and the dead ends.
    pub ink: Rgb,
    pub unseen: Rgb,
    /// Of what is written on `unseen`.
    pub faint: Rgb,
    pub start: Rgb,
    pub target: Rgb,
    pub start_frontier: Rgb,
    pub target_frontier: Rgb,
    pub route: Rgb,
}

/// The colour of each cell, row by row.
pub fn colour_cells(
    playback: &Playback,
    step: usize,
    grid: Grid,
    dead_ends: &[Code],
    route: &[Code],
    colours: &MapColours,
) -> Vec<Rgb> {
    let deepest = playback.record.entries.iter().map(|entry| entry.depth).fold(1, u32::max);
    let mut cells = vec![colours.unseen; grid.columns * grid.rows];
    for entry in playback.known(step) {
        let (taken, waiting) = match entry.side {
            Side::Start => (colours.start, colours.start_frontier),
            Side::Target => (colours.target, colours.target_frontier),
        };
        let fade = FADE * entry.depth as f32 / deepest as f32;
        cells[grid.index(playback.lock.graph.code(entry.code))] =
            if entry.waits_at(step) { waiting } else { mix(taken, colours.unseen, fade) };
    }
    for &code in dead_ends {
        cells[grid.index(code)] = colours.ink;
    }
    for &code in route {
        cells[grid.index(code)] = colours.route;
    }
    cells
}

/// Black or white, whichever has more contrast with `ground` by WCAG's relative luminance.
pub fn lettering(ground: Rgb) -> Rgb {
    let [red, green, blue] = ground.map(|value| match f32::from(value) / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179 { [255; 3] } else { [0; 3] }
}

/// The colour that lies `share` of the way from one to the other.
fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
    })
}
