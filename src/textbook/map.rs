//! The colour of every code on a search's map, at one step.

use super::Replay;
use crate::{Code, Side};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// How far the deepest codes fade towards the undiscovered ones.
const FADE: f32 = 0.6;

pub struct MapColours {
    pub unseen: Rgb,
    pub start: Rgb,
    pub target: Rgb,
    pub start_frontier: Rgb,
    pub target_frontier: Rgb,
    pub dead_end: Rgb,
    pub route: Rgb,
}

/// A colour for each code, by its decimal number. `route` holds the numbers of the codes to pick out.
pub fn paint_map(
    replay: &Replay,
    step: usize,
    dead_ends: &[Code],
    route: &[u32],
    colours: &MapColours,
) -> Vec<Rgb> {
    let graph = &replay.lock.graph;
    let deepest = replay.record.entries.iter().map(|entry| entry.depth).fold(1, u32::max);
    let dials = graph.code(replay.lock.start).dials();
    let mut map = vec![colours.unseen; 10_usize.pow(dials as u32)];
    for entry in replay.known(step) {
        let (taken, waiting) = match entry.side {
            Side::Start => (colours.start, colours.start_frontier),
            Side::Target => (colours.target, colours.target_frontier),
        };
        let fade = FADE * entry.depth as f32 / deepest as f32;
        map[graph.code(entry.code).number()] =
            if entry.waits_at(step) { waiting } else { mix(taken, colours.unseen, fade) };
    }
    for code in dead_ends {
        map[code.number()] = colours.dead_end;
    }
    for &number in route {
        map[number as usize] = colours.route;
    }
    map
}

/// The colour that lies `share` of the way from one to the other.
fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
    })
}
