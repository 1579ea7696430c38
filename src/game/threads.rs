//! Following each digit along a route.

use crate::{Code, Move, Solution};

/// Where a move takes the digit at this place, from 0.
pub(crate) fn place_after(step: Move, place: usize) -> usize {
    match step {
        Move::Swap(left) if usize::from(left) == place => place + 1,
        Move::Swap(left) if usize::from(left) + 1 == place => place - 1,
        _ => place,
    }
}

/// One digit's place, from 0, and its value, at every code of a route.
pub(crate) struct Thread(pub Vec<(usize, u8)>);

impl Thread {
    /// The digits' threads, by the place where each begins.
    pub fn all(route: &Solution) -> Vec<Self> {
        Self::along(&route.moves, &route.path)
    }

    /// As `all`, for any moves and the codes that they pass.
    pub fn along(moves: &[Move], path: &[Code]) -> Vec<Self> {
        (0..path[0].dials()).map(|place| Self::follow(moves, path, place)).collect()
    }

    fn follow(moves: &[Move], path: &[Code], mut place: usize) -> Self {
        let mut positions = Vec::with_capacity(path.len());
        for (index, code) in path.iter().enumerate() {
            positions.push((place, code.digits()[place]));
            place = moves.get(index).map_or(place, |&step| place_after(step, place));
        }
        Self(positions)
    }

    /// Its place, counted from 1, at every code.
    pub fn places(&self) -> Vec<usize> {
        self.0.iter().map(|&(place, _)| place + 1).collect()
    }

    pub fn end(&self) -> (usize, u8) {
        self.0[self.0.len() - 1]
    }

    /// Each move that turns this digit: its index in the route, and where the digit then is.
    pub fn turns(&self) -> impl Iterator<Item = (usize, usize)> {
        let positions = &self.0;
        (1..positions.len())
            .filter(|&at| positions[at].1 != positions[at - 1].1)
            .map(|at| (at - 1, positions[at].0))
    }
}
