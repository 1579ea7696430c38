//! The digits on a dial, and how they wrap round.

use std::str::FromStr;

use crate::Error;
use crate::error::choose;

/// The digits on each dial. It parses from `1-9` or `0-9`.
#[apply(crate::js_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Digits {
    /// Nine digits, as in HDU 1195.
    #[default]
    #[serde(rename = "1-9")]
    OneToNine,
    /// Ten digits, as in LeetCode 752 and UVa 10067.
    #[serde(rename = "0-9")]
    ZeroToNine,
}

impl Digits {
    pub(crate) fn lowest(self) -> u8 {
        match self {
            Self::OneToNine => 1,
            Self::ZeroToNine => 0,
        }
    }

    pub(crate) fn count(self) -> u8 {
        10 - self.lowest()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OneToNine => "1-9",
            Self::ZeroToNine => "0-9",
        }
    }

    pub(crate) fn above(self, digit: u8) -> u8 {
        if digit == 9 { self.lowest() } else { digit + 1 }
    }

    pub(crate) fn below(self, digit: u8) -> u8 {
        if digit == self.lowest() { 9 } else { digit - 1 }
    }

    /// The turns from one digit to another, the shorter way round.
    pub(crate) fn turns(self, from: u8, to: u8) -> u8 {
        let direct = from.abs_diff(to);
        direct.min(self.count() - direct)
    }

    /// As [`Digits::turns`], but negative if they go down. A tie goes up.
    pub(crate) fn short_way(self, from: u8, to: u8) -> i8 {
        let up = (to + self.count() - from) % self.count();
        let turns = self.turns(from, to);
        if up == turns { turns as i8 } else { -(turns as i8) }
    }
}

impl FromStr for Digits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose("digits", text, &[Self::OneToNine, Self::ZeroToNine].map(|one| (one.name(), one)))
    }
}
