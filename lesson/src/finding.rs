//! What a reader's function did, and what is wrong with it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::ComparedReplay;

/// What a function gave back.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// A number, whole or not.
    Number(f64),
    /// A collection of strings, which may or may not be codes.
    Strings(Vec<String>),
    /// `undefined` or `None`.
    Nothing,
    /// Any other value.
    Other,
    /// It threw an error.
    Threw,
    /// It went past its limits, and was stopped.
    Stopped,
}

impl Answer {
    /// The mistake in an answer of the wrong type. A run that failed has its own message.
    pub(crate) fn wrong_type(&self, otherwise: Mistake) -> Option<Mistake> {
        match self {
            Self::Threw | Self::Stopped => None,
            Self::Nothing => Some(Mistake::ReturnsNothing),
            _ => Some(otherwise),
        }
    }
}

/// What happened in one call of a reader's function.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct CallRecord {
    /// What it gave back.
    pub answer: Answer,
    /// Each code that a search passed to `neighbours`, in order, with spaces between. This shows how
    /// it searched. Calls in a row with one code count as one.
    pub taken: String,
}

/// The mistakes that the lesson can explain. Each is either plain to see in the answer, or a cause that fits
/// every run when no other does. The names are public, as the `mistake` of `lock-checked`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    /// It printed fewer answers than there are cases.
    Unfinished,
    /// It printed more numbers than there are cases.
    Surplus,
    /// It took the blank lines of its input for codes.
    BlankLines,
    /// It gave back no value.
    ReturnsNothing,
    /// It should have returned a collection of strings.
    NotAList,
    /// It should have returned a whole number.
    NotANumber,
    /// A neighbour holds something other than digits.
    NotACode,
    /// Every dial is dealt with, and then one that is not there.
    PastTheEnd,
    /// A neighbour has gained or lost a dial.
    WrongLength,
    /// `"3" + 1` made `"31"`.
    DigitIsText,
    /// 9 does not turn up to 1, or 1 down to 9.
    NoWrap,
    /// A dial shows 0.
    Zero,
    /// The first and last dials swap.
    EndsSwapped,
    /// Any two dials swap.
    FarSwap,
    /// Nothing swaps.
    SwapsForgotten,
    /// One pair of neighbours does not swap.
    SwapMissing,
    /// A swap copies one digit over the other.
    SwapOverwrites,
    /// A dial does not turn, one way or both.
    TurnMissing,
    /// A pinned dial turns.
    PinTurned,
    /// A geared dial turns without the rest.
    GearSplit,
    /// A neighbour is a code, but more than a move away.
    NotOneMove,
    /// The search is right, except when the start is the target.
    SameCode,
    /// The same case has one answer, and then another.
    Leftovers,
    /// The search takes its start, and no other code.
    Stuck,
    /// Neighbours join the queue, seen or not.
    NeverMarks,
    /// Every code is marked but the start.
    StartUnmarked,
    /// Codes are marked on leaving the queue, so they are found again while they wait.
    MarkedLate,
    /// The newest code is taken first.
    Stack,
    /// Two searches take turns code by code, and stop where they first meet.
    FirstMeeting,
    /// It counts the codes taken, not the moves.
    CountsCodes,
    /// It counts one move too many, or one too few, every time.
    OffByOne,
    /// It gives the same count however far the target is.
    CountNeverGrows,
    /// It says that there is no route.
    GaveUp,
    /// The route runs from the target to the start.
    Backwards,
    /// The route lacks only its start or its target.
    EndMissing,
    /// Two codes in a row are not one move apart.
    Jump,
    /// The route opens the lock, but not in the fewest moves.
    TooLong,
}

impl Mistake {
    /// The mistake that all the candidates agree on, if there are any.
    pub(crate) fn only(candidates: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut candidates = candidates.into_iter();
        let first = candidates.next()?;
        candidates.all(|other| other == first).then_some(first)
    }
}

/// The dead ends that leave a case with no route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Wall {
    /// The start or the target, which they enclose. `None` if the start is itself a dead end.
    pub around: Option<String>,
    /// In order.
    pub dead_ends: Vec<String>,
}

/// The verdict on one stage, with what is needed to draw it.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageFinding {
    /// Whether every run was right.
    pub passed: bool,
    /// The run that the rest describes: the first wrong one, or else the last.
    pub index: usize,
    /// `None` if it passed, or if nothing is certain.
    pub mistake: Option<Mistake>,
    /// After a pass: a slip that only wasted work, which `replay` then shows.
    pub tip: Option<Mistake>,
    /// The codes that show the mistake.
    pub evidence: Vec<String>,
    /// For `neighbours`: what it gave that is no neighbour.
    pub extra: Vec<String>,
    /// For `neighbours`: what it left out.
    pub missing: Vec<String>,
    /// For a search: the fewest moves, or -1 if there is no route.
    pub optimal: isize,
    /// Why there is no route.
    pub wall: Option<Wall>,
    /// For a search: the moves of the reader's own route, if it can be played.
    pub moves: Option<Vec<String>>,
    /// For a search of two dials: its steps, beside those of breadth-first search.
    pub replay: Option<ComparedReplay>,
}

impl StageFinding {
    pub(crate) fn passed(runs: usize) -> Self {
        Self { passed: true, index: runs.saturating_sub(1), ..Self::default() }
    }
}
