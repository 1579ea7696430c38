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

// A smaller build leaves some of the crate unused, and the linker drops it. The build with every
// feature finds what is really dead.
#![cfg_attr(not(all(feature = "cli", feature = "wasm")), allow(dead_code, unused_imports))]

#[macro_use(apply, attribute_alias)]
extern crate macro_rules_attribute;

// These mark the types that reach JavaScript: as data, or as their text. Only the bindings need
// TypeScript's types, so no other user of the crate depends on wasm-bindgen.
attribute_alias! {
    #[apply(js_type)] =
        #[derive(serde::Serialize)]
        #[cfg_attr(feature = "wasm-lock", derive(tsify::Tsify), tsify(missing_as_null))];
    #[apply(js_string)] =
        #[cfg_attr(feature = "wasm-lock", derive(tsify::Tsify), tsify(type = "string"))];
}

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
