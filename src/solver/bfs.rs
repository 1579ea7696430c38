//! Breadth-first search: the fast form of the loop in `textbook/search.rs`.
//!
//! It discovers the same codes in the same order. Its frontier is a stretch of one array, taken a
//! layer at a time, and its map of parents is a byte for each code: see `search.rs`.
//!
//! Layer 0 is the start. Layer n + 1 is every code, not seen before, that is one move from layer n.
//! So layer n holds exactly the codes n moves away, and the first arrival at the target is by a
//! shortest route.

use super::Search;
use crate::{Puzzle, Side};

pub(crate) fn bfs(puzzle: &Puzzle) -> Search {
    let mut search = Search::new(puzzle);
    if puzzle.has_dead_end_at_either_end() {
        return search;
    }
    let mut frontier = search.begin(Side::Start, puzzle.start);
    if puzzle.start == puzzle.target {
        return search;
    }
    let target = search.mark_root(Side::Target, puzzle.target);
    while !frontier.range.is_empty() {
        frontier = search.grow(&frontier);
        if search.meeting.is_some() {
            search.discover_root(target);
            break;
        }
    }
    search
}
