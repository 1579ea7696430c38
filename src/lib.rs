//! The combination-lock puzzle of HDU 1195, LeetCode 752 and UVa 10067, solved exactly.
//!
//! A lock shows a [`Code`]. A [`Move`] turns one dial up or down, or swaps two neighbours. A
//! [`Puzzle`] asks for the fewest moves from a start to a target under some [`Rules`].
//!
//! ```
//! use open_the_lock::{Puzzle, Rules};
//!
//! let puzzle = Puzzle::new("1234", "2144", &Rules::default())?;
//! let solution = puzzle.solve().expect("the classic lock always has a route");
//! assert_eq!(solution.steps(), 2);
//! assert_eq!(solution.path[1].to_string(), "2134");
//! # Ok::<(), open_the_lock::Error>(())
//! ```
//!
//! [`Game`] adds history and hints, [`generate`], [`deal`], [`daily`] and [`vault`] make puzzles,
//! and [`Judge`] reads the online judge's input. Bad input gives an [`Error`]; none causes a panic.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod command;
mod error;
mod game;
mod generator;
mod judge;
mod rules;
mod solver;
#[cfg(any(test, feature = "wasm"))]
mod textbook;
#[cfg(feature = "wasm-lock")]
mod wasm;

pub use error::Error;
pub use game::{Game, Verdict};
pub use generator::{Difficulty, Kind, daily, deal, generate, vault};
pub use judge::{Answers, Judge};
pub use rules::{Code, Digits, Move, Rules};
pub use solver::{Algorithm, Layer, Puzzle, Side, Solution, Trace};
