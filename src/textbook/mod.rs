//! The searches that `<open-the-lock-search>` shows, written to be read. Start at `search.rs`.
//!
//! `solver` holds the fast form of the two breadth-first ones, and a test holds the forms together.

mod chart;
mod code_map;
mod estimate;
mod lock;
mod map;
#[cfg(test)]
mod naive;
mod playback;
mod priority_queue;
mod quiz;
mod record;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod tree_layout;
mod two_ended;

pub(crate) use chart::{Bar, Chart};
use code_map::CodeMap;
use estimate::Estimate;
pub(crate) use estimate::Heuristic;
use lock::Lock;
pub(crate) use lock::Node;
pub(crate) use map::{Grid, MapColours, Rgb, colour_cells, lettering};
pub(crate) use playback::{Method, NeighbourOutcome, Playback};
use priority_queue::PriorityQueue;
pub(crate) use quiz::{ChoiceReason, QuestionKind, Quiz};
use record::{Entry, Record};
pub(crate) use tree::{Column, Direction, Room, SMALL_SEARCH, TreeAt};
pub(crate) use tree_layout::{TreeLayout, TreeShape};
