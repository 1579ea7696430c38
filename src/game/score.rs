//! What a win is worth.

pub(crate) struct Win {
    /// The length of the route that opened the lock.
    pub moves: usize,
    /// Every move made, undone and restarted ones included.
    pub made: usize,
    pub optimal: usize,
    pub helped: bool,
}

/// From the best to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Rank {
    /// Optimal, with no move undone or restarted.
    Flawless,
    Optimal,
    OneOver,
    TwoOver,
    Further,
    Helped,
}

impl Win {
    pub fn rank(&self) -> Rank {
        match self.moves.saturating_sub(self.optimal) {
            _ if self.helped => Rank::Helped,
            0 if self.made == self.optimal => Rank::Flawless,
            0 => Rank::Optimal,
            1 => Rank::OneOver,
            2 => Rank::TwoOver,
            _ => Rank::Further,
        }
    }
}

impl Rank {
    pub fn stars(self) -> u8 {
        match self {
            Self::Flawless | Self::Optimal => 3,
            Self::OneOver | Self::TwoOver => 2,
            Self::Further | Self::Helped => 1,
        }
    }
}
