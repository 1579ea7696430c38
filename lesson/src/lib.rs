//! The lesson's grader. It poses cases to a reader's program, and names the mistake behind a wrong
//! answer when the evidence tells it from every other. Whatever is *right* comes from
//! `open_the_lock`; this crate only knows how to be wrong.
//!
//! - In the editor, each stage of an [`Exercise`] is run, and [`grade`] is given the [`CallRecord`]s.
//! - For any other language, a [`Checker`] marks the program's output for a [`test_file`].

mod cases;
mod checker;
mod finding;
mod habits;
mod leetcode;
mod limits;
mod neighbours;
mod replay;
mod search;
mod suspects;
#[cfg(feature = "wasm")]
mod wasm;

pub use cases::{Call, Case, Exercise, test_file};
pub use checker::{Checker, Marks, Wrong};
pub use finding::{Answer, CallRecord, Mistake, StageFinding, Wall};
pub use limits::Limits;
pub use replay::{ComparedReplay, Departure, DepartureReason, Step};

use open_the_lock::Error;

/// Grades what a reader's function did with the cases of one stage. There may be fewer runs than
/// cases, since nothing is run after one that does not return.
///
/// # Errors
/// A case is no lock. Nothing in a run can cause one.
pub fn grade(cases: &[Case], runs: &[CallRecord]) -> Result<StageFinding, Error> {
    match cases.first().map(|case| case.call) {
        Some(Call::Neighbours) | None => neighbours::grade(cases, runs),
        Some(Call::FewestMoves | Call::Route) => search::grade(cases, runs),
        Some(Call::OpenLock) => leetcode::grade(cases, runs),
    }
}
