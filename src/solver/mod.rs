//! The three exact methods, tuned for speed. To learn the search, read `textbook/search.rs` first.

mod bfs;
mod bidirectional;
mod field;
mod graph;
mod guide;
pub(crate) mod pairing;
pub(crate) mod puzzle;
mod search;
mod solution;

pub(crate) use bfs::bfs;
pub(crate) use bidirectional::bidirectional;
pub(crate) use graph::{Graph, State};
pub(crate) use guide::Guide;
pub(crate) use pairing::Pairing;
pub use puzzle::Puzzle;
pub(crate) use search::Search;
pub use solution::{Algorithm, Layer, Side, Solution, Trace};
