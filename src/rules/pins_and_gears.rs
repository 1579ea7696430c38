//! Pins and gears: what is fitted to each place of a lock. They stay put when digits swap.

use alloc::string::{String, ToString};
use core::ops::Range;

use crate::Error;
use crate::error::cause;
use crate::rules::code::{MAX_DIALS, is_space, narrow};

/// Repeats are harmless in a list of pins, so only a limit ends an endless one.
pub(crate) const MAX_LISTED: usize = 100;

/// For each place, from the left, the dials that turn when it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places([Fitting; MAX_DIALS]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fitting {
    #[default]
    Free,
    Pin,
    /// The gear's first dial and the one after its last, counted from 0.
    Gear(u8, u8),
}

impl Places {
    /// Pins the place that `word` names, on a lock of so many dials.
    pub fn add_pin(&mut self, word: &str, dials: usize) -> Result<(), Error> {
        let dial = read_dial(word, dials).ok_or_else(|| bad_pin(word, dials))?;
        if let Fitting::Gear(..) = self.0[dial] {
            return Err(clash(&gear_name(self.turning_with(dial)), dial));
        }
        self.0[dial] = Fitting::Pin;
        Ok(())
    }

    /// Joins the places that `word` names, such as `2-3`.
    pub fn add_gear(&mut self, word: &str, dials: usize) -> Result<(), Error> {
        let (mut first, mut end, mut listed) = (dials, 0, [false; MAX_DIALS]);
        for part in word.split(|c| matches!(narrow(c), '-' | '–' | ',')) {
            let dial = read_dial(part, dials).filter(|&dial| !listed[dial]);
            let dial = dial.ok_or_else(|| bad_gear(word, dials))?;
            (first, end, listed[dial]) = (first.min(dial), end.max(dial + 1), true);
        }
        if end - first < 2 {
            return Err(bad_gear(word, dials));
        }
        if listed[first..end].contains(&false) {
            return Err(Error::new(&cause::GEAR_GAP, "gears", word, &gear_name(first..end)));
        }
        if let Some(taken) = (first..end).find(|&dial| self.0[dial] != Fitting::Free) {
            return Err(clash(word, taken));
        }
        self.0[first..end].fill(Fitting::Gear(first as u8, end as u8));
        Ok(())
    }

    pub fn without_pins(self) -> Self {
        Self(self.0.map(|fitting| if fitting == Fitting::Pin { Fitting::Free } else { fitting }))
    }

    pub fn without_gears(self) -> Self {
        Self(self.0.map(|fitting| if fitting == Fitting::Pin { fitting } else { Fitting::Free }))
    }

    /// Whether every dial turns, and turns alone.
    pub fn are_alike(&self) -> bool {
        *self == Self::default()
    }

    /// The dials, from 0, that turn when this one is turned: none for a pin.
    pub fn turning_with(&self, dial: usize) -> Range<usize> {
        match self.0.get(dial) {
            Some(Fitting::Pin) => dial..dial,
            Some(&Fitting::Gear(first, end)) => first.into()..end.into(),
            _ => dial..dial + 1,
        }
    }

    /// Refuses a pin or a gear on a dial that a lock of this size lacks.
    pub fn check_fit(&self, dials: usize) -> Result<(), Error> {
        match (dials..MAX_DIALS).find(|&dial| self.0[dial] != Fitting::Free) {
            None => Ok(()),
            Some(dial) if self.0[dial] == Fitting::Pin => {
                Err(bad_pin(&(dial + 1).to_string(), dials))
            }
            Some(dial) => Err(bad_gear(&gear_name(self.turning_with(dial)), dials)),
        }
    }
}

/// The dial, from 0, of a place written from 1.
fn read_dial(word: &str, dials: usize) -> Option<usize> {
    let mut chars = word.trim_matches(is_space).chars().map(narrow);
    let place = chars.next()?.to_digit(10)? as usize;
    (chars.next().is_none() && (1..=dials).contains(&place)).then(|| place - 1)
}

fn gear_name(dials: Range<usize>) -> String {
    "1-2-3-4-5-6"[2 * dials.start..2 * dials.end - 1].into()
}

fn bad_pin(word: &str, dials: usize) -> Error {
    Error::new(&cause::BAD_PIN, "pins", word, &dials.to_string())
}

fn bad_gear(word: &str, dials: usize) -> Error {
    Error::new(&cause::BAD_GEAR, "gears", word, &dials.to_string())
}

fn clash(gear: &str, dial: usize) -> Error {
    Error::new(&cause::GEAR_CLASH, "gears", gear, &(dial + 1).to_string())
}
