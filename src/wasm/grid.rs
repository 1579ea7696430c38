//! The layout of the search map.

use crate::{Code, Puzzle};

/// Where each code lies. The last two dials give the row and column within a block, and any dials
/// before them pick the block, so a larger map is a sheet of two-dial maps.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub dials: usize,
    pub base: u32,
    lowest: u8,
}

impl Grid {
    /// `None` past four dials, where a cell would be smaller than a pixel.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let (dials, digits) = (puzzle.start.dials(), puzzle.rules.digits);
        let base = u32::from(digits.count());
        let (across, down) = match (dials, base) {
            (2, _) => (1, 1),
            (3, 9) => (3, 3),
            (3, _) => (5, 2),
            (4, _) => (base, base),
            _ => return None,
        };
        Some(Self {
            columns: across * base,
            rows: down * base,
            dials,
            base,
            lowest: digits.lowest(),
        })
    }

    /// The cell of a code, counted along the rows.
    pub fn index(self, code: Code) -> u32 {
        let (column, row) = self.position(code);
        row * self.columns + column
    }

    pub fn position(self, code: Code) -> (u32, u32) {
        let Self { base, .. } = self;
        let number =
            code.digits().iter().fold(0, |sum, digit| sum * base + u32::from(digit - self.lowest));
        let (block, across) = (number / (base * base), self.columns / base);
        (block % across * base + number % base, block / across * base + number / base % base)
    }

    pub fn code(self, column: u32, row: u32) -> Code {
        let Self { base, dials, .. } = self;
        let block = row / base * (self.columns / base) + column / base;
        let number = (block * base + row % base) * base + column % base;
        Code::from_fn(dials, |dial| {
            (number / base.pow((dials - 1 - dial) as u32) % base) as u8 + self.lowest
        })
    }
}
