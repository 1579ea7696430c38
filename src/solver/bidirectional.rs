//! Breadth-first search from both ends. Every move can be undone by another, so the search from
//! the target uses the same neighbours.
//!
//! The sides must grow by whole layers. While they are complete to depths a and b and have not
//! touched, every route is longer than a + b. The first contact made by the next layer gives a
//! route of a + b + 1, which is therefore a shortest one. Alternating single codes loses this.

use super::Search;
use crate::{Puzzle, Side};

pub(crate) fn bidirectional(puzzle: &Puzzle) -> Search {
    let mut search = Search::new(puzzle);
    if puzzle.has_dead_end_at_either_end() {
        return search;
    }
    let mut forward = search.begin(Side::Start, puzzle.start);
    if puzzle.start == puzzle.target {
        return search;
    }
    let mut backward = search.begin(Side::Target, puzzle.target);
    while search.meeting.is_none() {
        let smaller =
            if forward.range.len() <= backward.range.len() { &mut forward } else { &mut backward };
        if smaller.range.is_empty() {
            break;
        }
        *smaller = search.grow(smaller);
    }
    search
}
