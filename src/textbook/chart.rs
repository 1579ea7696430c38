//! How many codes lie at each depth, in a bounded number of bars.

use alloc::vec::Vec;

use super::Replay;
use crate::Side;

const MOST_BARS: u32 = 32;

/// The codes from `first` to `last` moves away from one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub side: Side,
    pub first: u32,
    pub last: u32,
}

pub struct Chart {
    /// From the start's depth 0 outwards, then inwards to the target's, so the sides meet between.
    pub bars: Vec<Bar>,
    depths_per_bar: u32,
}

impl Chart {
    pub fn new(replay: &Replay) -> Self {
        let mut depths = [0; 2];
        for entry in replay.record.entries.as_slice() {
            if entry.depth >= depths[entry.side as usize] {
                depths[entry.side as usize] = entry.depth + 1;
            }
        }
        // Each side's last bar may be part full.
        let depths_per_bar = (depths[0] + depths[1]).div_ceil(MOST_BARS - 1).max(1);
        let mut bars = Vec::new();
        for side in [Side::Start, Side::Target] {
            let (depths, meeting_point) = (depths[side as usize], bars.len());
            for bar in 0..depths.div_ceil(depths_per_bar) {
                let first = bar * depths_per_bar;
                let last = (first + depths_per_bar).min(depths) - 1;
                let place = if side == Side::Start { bars.len() } else { meeting_point };
                bars.insert(place, Bar { side, first, last });
            }
        }
        Self { bars, depths_per_bar }
    }

    /// The codes in each bar at this step. Together they are all the codes discovered.
    pub fn sizes(&self, replay: &Replay, step: usize) -> Vec<u32> {
        let mut sizes = vec![0; self.bars.len()];
        let bars = sizes.as_mut_slice();
        for entry in replay.known(step) {
            let outwards = (entry.depth / self.depths_per_bar) as usize;
            let is_forward = matches!(entry.side, Side::Start);
            let bar = if is_forward { outwards } else { bars.len() - 1 - outwards };
            bars[bar] += entry.stands_at(step) as u32;
        }
        sizes
    }
}
