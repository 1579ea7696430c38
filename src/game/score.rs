//! What a win is worth.

/// The most help that a game has had.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Help {
    None,
    /// A hint that gives no move.
    Nudge,
    /// A move, or a whole route.
    Answer,
}

impl Help {
    pub fn most_stars(self) -> u8 {
        match self {
            Self::None => 3,
            Self::Nudge => 2,
            Self::Answer => 1,
        }
    }
}

pub(crate) struct Win {
    /// The length of the route that opened the lock.
    pub moves: usize,
    pub optimal: usize,
    pub help: Help,
}

/// From the best to the least.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Rank {
    /// Optimal, and no other move was ever made on this lock.
    FirstTry,
    Optimal,
    OneOver,
    TwoOver,
    Further,
    Helped,
}

impl Win {
    pub fn stars(&self) -> u8 {
        let by_length = match self.moves.saturating_sub(self.optimal) {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        };
        by_length.min(self.help.most_stars())
    }

    /// `made` counts every move on this lock: in earlier tries, and undone ones too.
    pub fn rank(&self, made: usize) -> Rank {
        match self.moves.saturating_sub(self.optimal) {
            _ if self.help != Help::None => Rank::Helped,
            0 if made == self.optimal => Rank::FirstTry,
            0 => Rank::Optimal,
            1 => Rank::OneOver,
            2 => Rank::TwoOver,
            _ => Rank::Further,
        }
    }
}
