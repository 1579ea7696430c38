//! Pins and gears. They belong to a place on the lock, and stay there when digits swap.

use std::ops::Range;

use super::code::MAX_DIALS;
use crate::Error;
use crate::error::{Cause, excerpt};

/// How each dial turns, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PinsAndGears([Dial; MAX_DIALS]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Dial {
    #[default]
    Free,
    Pinned,
    /// The gear's first dial and the one after its last, counted from 0.
    Geared {
        first: u8,
        end: u8,
    },
}

impl PinsAndGears {
    /// Pins a place, counted from 1, of a lock of so many dials.
    pub fn add_pin(&mut self, place: usize, dials: usize) -> Result<(), Error> {
        if !(1..=dials).contains(&place) {
            return Err(bad_pin(&place.to_string(), dials));
        }
        if let Dial::Geared { .. } = self.0[place - 1] {
            return Err(Cause::GearClash { value: self.gear_name(place - 1), dial: place }.into());
        }
        self.0[place - 1] = Dial::Pinned;
        Ok(())
    }

    /// Joins neighbouring places, counted from 1 and listed in any order.
    pub fn add_gear(&mut self, places: &[usize], dials: usize) -> Result<(), Error> {
        let value = name(places.iter().copied());
        let listed: Vec<usize> = (1..=dials).filter(|place| places.contains(place)).collect();
        let (first, last) = match listed[..] {
            [first, .., last] if listed.len() == places.len() => (first, last),
            _ => return Err(bad_gear(&value, dials)),
        };
        if last - first >= listed.len() {
            return Err(Cause::GearGap { value, whole: name(first..=last) }.into());
        }
        if let Some(&dial) = listed.iter().find(|&place| self.0[place - 1] != Dial::Free) {
            return Err(Cause::GearClash { value, dial }.into());
        }
        self.0[first - 1..last].fill(Dial::Geared { first: first as u8 - 1, end: last as u8 });
        Ok(())
    }

    pub fn without_pins(self) -> Self {
        Self(self.0.map(|dial| if dial == Dial::Pinned { Dial::Free } else { dial }))
    }

    pub fn without_gears(self) -> Self {
        Self(self.0.map(|dial| if dial == Dial::Pinned { dial } else { Dial::Free }))
    }

    /// Whether every dial turns, and turns alone.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The dials, from 0, that turn when this one is turned: none for a pin.
    pub fn turning_with(&self, dial: usize) -> Range<usize> {
        match self.0.get(dial) {
            Some(Dial::Pinned) => dial..dial,
            Some(&Dial::Geared { first, end }) => first.into()..end.into(),
            _ => dial..dial + 1,
        }
    }

    /// Refuses a pin or a gear on a dial that a lock of this size lacks.
    pub fn check_fit(&self, dials: usize) -> Result<(), Error> {
        match (dials..MAX_DIALS).find(|&dial| self.0[dial] != Dial::Free) {
            None => Ok(()),
            Some(dial) if self.0[dial] == Dial::Pinned => {
                Err(bad_pin(&(dial + 1).to_string(), dials))
            }
            Some(dial) => Err(bad_gear(&self.gear_name(dial), dials)),
        }
    }

    fn gear_name(&self, dial: usize) -> String {
        name(self.turning_with(dial).map(|dial| dial + 1))
    }
}

/// A gear as it is written, such as `2-3`.
fn name(places: impl Iterator<Item = usize>) -> String {
    places.map(|place| place.to_string()).collect::<Vec<_>>().join("-")
}

pub(crate) fn bad_pin(written: &str, dials: usize) -> Error {
    Cause::BadPin { value: excerpt(written), dials }.into()
}

pub(crate) fn bad_gear(written: &str, dials: usize) -> Error {
    Cause::BadGear { value: excerpt(written), dials }.into()
}
