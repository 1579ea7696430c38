//! How many codes lie at each depth, in a bounded number of bars.

use super::{Entry, Playback};
use crate::Side;

const MOST_BARS: u32 = 32;

/// The codes from `first` to `last` moves away from one end.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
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
    pub fn new(playback: &Playback) -> Self {
        let mut depths = [0; 2];
        for entry in &playback.record.entries {
            let depths = &mut depths[entry.side as usize];
            *depths = (entry.depth + 1).max(*depths);
        }
        // Each side's last bar may be part full.
        let depths_per_bar = (depths[0] + depths[1]).div_ceil(MOST_BARS - 1).max(1);
        let outwards = |side: Side| {
            let depths = depths[side as usize];
            (0..depths.div_ceil(depths_per_bar)).map(move |bar| {
                let first = bar * depths_per_bar;
                Bar { side, first, last: (first + depths_per_bar).min(depths) - 1 }
            })
        };
        let bars = outwards(Side::Start).chain(outwards(Side::Target).rev()).collect();
        Self { bars, depths_per_bar }
    }

    /// The codes in each bar at this step. Together they are all the codes discovered.
    pub fn sizes(&self, playback: &Playback, step: usize) -> Vec<u32> {
        self.count(playback.known(step).iter().filter(|entry| entry.stands_at(step)))
    }

    /// How many of these lie in each bar.
    pub fn count<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Vec<u32> {
        let mut sizes = vec![0; self.bars.len()];
        for entry in entries {
            let outwards = (entry.depth / self.depths_per_bar) as usize;
            let bar = if entry.side == Side::Start { outwards } else { sizes.len() - 1 - outwards };
            sizes[bar] += 1;
        }
        sizes
    }
}
