//! What a reader's function did, and what is wrong with it.

/// What a function gave back.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A number, whole or not.
    Number(f64),
    /// An array of strings, which may or may not be codes.
    Strings(Vec<String>),
    /// Any other value.
    Other,
    /// It threw an error.
    Threw,
    /// It ran too long, and was stopped.
    Stopped,
}

/// One call of a reader's function.
#[derive(Clone, Debug)]
pub struct Run {
    /// What it gave back.
    pub answer: Answer,
    /// Each code that a search passed to `neighbours`, in order. This shows how it searched.
    /// Calls in a row with one code count as one.
    pub taken: Vec<String>,
}

/// A slip that the lesson has words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Mistake {
    /// It threw or was stopped, and its search shows no reason why.
    Unfinished,
    /// It printed more numbers than there are cases.
    Surplus,
    /// It owed an array of strings.
    NotAList,
    /// It owed a whole number.
    NotANumber,
    /// A neighbour holds something other than digits, as after reading past the end.
    NotACode,
    /// A neighbour has gained or lost a dial, as when `"3" + 1` makes `"31"`.
    WrongLength,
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
    /// A dial does not turn, one way or both.
    TurnMissing,
    /// A pinned dial turns.
    PinTurned,
    /// A geared dial turns without the rest.
    GearSplit,
    /// A neighbour is a code, but more than a move away.
    NotOneMove,
    /// The start is the target, and the search overlooks it.
    SameCode,
    /// What one search marked is still marked in the next.
    Leftovers,
    /// The search takes its start, and no other code.
    Stuck,
    /// The search comes back to its start.
    Unmarked,
    /// Codes are marked on leaving the queue, so they join it many times.
    MarkedLate,
    /// The newest code is taken first.
    Stack,
    /// It counts the codes taken, not the moves.
    CountsCodes,
    /// It counts one move too many or too few.
    OffByOne,
    /// It finds no route.
    GaveUp,
    /// The count is wrong, for no reason that shows.
    WrongCount,
    /// The search is sound on small locks, but too slow for a larger one.
    Slow,
    /// The target was found, but the walk back from it never ends.
    EndlessWalk,
    /// The route runs from the target to the start.
    Backwards,
    /// The route lacks its start or its target.
    EndMissing,
    /// Two codes in a row are not one move apart.
    Jump,
    /// The route opens the lock, but not in the fewest moves.
    TooLong,
}

/// The verdict on one run, with what is needed to draw it.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen(getter_with_clone))]
pub struct Finding {
    /// `None` if the run was right.
    pub mistake: Option<Mistake>,
    /// Whether the answer was right, and the mistake only wasted work.
    pub is_only_waste: bool,
    /// The codes that show the mistake.
    pub evidence: Vec<String>,
    /// For `neighbours`: what it gave that is no neighbour.
    pub extra: Vec<String>,
    /// For `neighbours`: what it left out.
    pub missing: Vec<String>,
    /// For a search: the fewest moves.
    pub optimal: usize,
    /// For a search: the moves of the reader's own route, if it can be played.
    pub moves: Option<Vec<String>>,
}

impl From<Mistake> for Finding {
    fn from(mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::default() }
    }
}
