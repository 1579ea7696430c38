//! Makes one game of two copies, which were played in different browsers.

use super::notes::Notes;

/// What a merge needs to know of a stored game.
pub(crate) struct GameCopy {
    pub has_moves: bool,
    /// Whether its history counts any hints.
    pub has_hints: bool,
    pub notes: Notes,
    /// Whether it was begun on its own date.
    pub on_time: bool,
}

#[apply(crate::js_type)]
#[serde(rename_all = "camelCase")]
pub struct MergedGame {
    /// Whose history goes on.
    pub keeps_ours: bool,
    pub notes: Notes,
    pub on_time: bool,
}

/// Our moves stay, if there are any. The game has had help if either copy has.
pub(crate) fn merge(ours: GameCopy, theirs: GameCopy) -> MergedGame {
    let keeps_ours = ours.has_moves || !theirs.has_moves;
    let on_time = ours.on_time || theirs.on_time;
    let (kept, other) = if keeps_ours { (ours, theirs) } else { (theirs, ours) };
    let has_plan = kept.notes.threads.iter().any(|&target| target != 0);
    // The kept history may end in a win without help, which must keep its mark.
    let gains_help = !kept.has_hints && (other.has_hints || other.notes.late_help);
    let notes = Notes {
        threads: if has_plan { kept.notes.threads } else { other.notes.threads },
        late_help: kept.notes.late_help || gains_help,
    };
    MergedGame { keeps_ours, notes, on_time }
}
