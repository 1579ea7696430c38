//! The tutorial's judge. It poses cases to a reader's program, and names the mistake behind a wrong
//! answer. Whatever is *right* comes from `open_the_lock`; this crate only knows how to be wrong.
//!
//! - In the editor, each of an [`Exercise`]'s cases is run, and [`judge`] is given the [`Run`].
//! - For any other language, a [`Checker`] marks the program's output for a [`test_file`].

mod cases;
mod checker;
mod finding;
mod neighbours;
mod search;
mod suspects;
#[cfg(feature = "wasm")]
mod wasm;

pub use cases::{Call, Case, Exercise, test_file};
pub use checker::{Checker, Marks, Wrong};
pub use finding::{Answer, Finding, Mistake, Run};

use open_the_lock::Error;

/// Judges what a reader's function did with one case.
///
/// # Errors
/// The case is no lock. Nothing in the run can cause one.
pub fn judge(case: &Case, run: &Run) -> Result<Finding, Error> {
    match case.call {
        Call::Neighbours => neighbours::judge(case, &run.answer),
        Call::FewestMoves | Call::Route => search::judge(case, run),
    }
}
