//! Rules and puzzles, from JavaScript and back.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::json::record;
use crate::rules::dead_ends::DeadEnds;
use crate::rules::lists::{self, MAX_LIST_BYTES};
use crate::rules::pins_and_gears::MAX_LISTED;
use crate::{Code, Digits, Error, Puzzle, Rules};

/// The rules among some options. Their lists are read last, since the lock's size says which
/// entry is at fault.
pub struct GivenRules {
    digits: Option<JsValue>,
    swaps: Option<JsValue>,
    dead_ends: Option<JsValue>,
    pins: Option<JsValue>,
    gears: Option<JsValue>,
    /// Whether a list may be text, as in an attribute.
    allows_text: bool,
}

impl GivenRules {
    pub fn take(options: &mut Options) -> Self {
        Self {
            digits: options.take("digits"),
            swaps: options.take("swaps"),
            dead_ends: options.take("deadEnds"),
            pins: options.take("pins"),
            gears: options.take("gears"),
            allows_text: false,
        }
    }

    /// Options that hold the rules and nothing else.
    pub fn of(object: &PlainData) -> Result<Self, Error> {
        let mut options = Options::of(object, "options")?;
        let rules = Self::take(&mut options);
        options.finish().map(|()| rules)
    }

    pub fn digits(&self) -> Result<Digits, Error> {
        self.digits.as_ref().map_or(Ok(Digits::default()), |name| input::parsed(name, "digits"))
    }

    /// `field` is the name of the first code.
    pub fn puzzle(
        &self,
        start: &JsValue,
        field: &'static str,
        target: &JsValue,
    ) -> Result<Puzzle, Error> {
        let digits = self.digits()?;
        let (start, target) =
            (input::code(start, digits, field)?, input::code(target, digits, "target")?);
        target.check_same_length(start, "target")?;
        Puzzle::from_codes(start, target, self.rules(digits, Some(start))?)
    }

    pub fn rules(&self, digits: Digits, start: Option<Code>) -> Result<Rules, Error> {
        let mut rules = Rules::new(digits, true);
        if let Some(swaps) = &self.swaps {
            rules.swaps = swaps
                .as_bool()
                .ok_or_else(|| input::wrong_type("swaps", swaps, "true or false"))?;
        }
        if let Some(list) = &self.dead_ends {
            rules = match self.as_text(list, "deadEnds")? {
                Some(text) => rules.with_dead_words(lists::words(&text, "deadEnds")?, start),
                None => rules.with_dead_codes(dead_ends(list, digits)?, start),
            }?;
        }
        if let Some(list) = &self.pins {
            let text = self.as_text(list, "pins")?.map_or_else(|| pins(list), Ok)?;
            rules = rules.with_pin_words(lists::words(&text, "pins")?, start)?;
        }
        if let Some(list) = &self.gears {
            let text = self.as_text(list, "gears")?.map_or_else(|| gears(list), Ok)?;
            rules = rules.with_gear_words(lists::gears(&text)?, start)?;
        }
        Ok(rules)
    }

    fn as_text(&self, list: &JsValue, field: &'static str) -> Result<Option<String>, Error> {
        let is_text = self.allows_text && list.is_string();
        is_text.then(|| input::long_text(list, field, MAX_LIST_BYTES, "4 MB")).transpose()
    }
}

fn dead_ends(list: &JsValue, digits: Digits) -> Result<Vec<Code>, Error> {
    let list = input::array(list, "deadEnds", "an array of codes")?;
    DeadEnds::check_count(list.length() as usize)?;
    let mut codes = Vec::with_capacity(list.length() as usize);
    for item in list.iter() {
        codes.push(input::code(&item, digits, "deadEnds")?);
    }
    Ok(codes)
}

// Arrays of places are written out, so that one reader checks them and quotes them in its errors.

fn pins(list: &JsValue) -> Result<String, Error> {
    let shape = "an array of places, such as [1, 4]";
    join(list, "pins", shape, " ", &|place| input::number_as_text(place, "pins", shape))
}

fn gears(list: &JsValue) -> Result<String, Error> {
    let shape = "an array of arrays of places, such as [[1, 2], [3, 4]]";
    let place = |place: &JsValue| input::number_as_text(place, "gears", shape);
    // The quotes keep an empty gear from vanishing.
    join(list, "gears", shape, " ", &|gear| {
        Ok(String::from('"') + &join(gear, "gears", shape, "-", &place)? + "\"")
    })
}

fn join(
    list: &JsValue,
    field: &'static str,
    shape: &str,
    separator: &str,
    write: &dyn Fn(&JsValue) -> Result<String, Error>,
) -> Result<String, Error> {
    let list = input::array(list, field, shape)?;
    Error::check_limit(list.length() as usize, MAX_LISTED, field, "100")?;
    let mut text = String::new();
    for item in list.iter() {
        text.extend([if text.is_empty() { "" } else { separator }, &write(&item)?]);
    }
    Ok(text)
}

/// A start, a target and rules in one object, with each list as text or as an array.
pub fn written_puzzle(object: &PlainData) -> Result<Puzzle, Error> {
    let mut options = Options::of(object, "puzzle")?;
    let (start, target) = (options.take("start"), options.take("target"));
    let rules = GivenRules { allows_text: true, ..GivenRules::take(&mut options) };
    options.finish()?;
    rules.puzzle(&start.unwrap_or_default(), "start", &target.unwrap_or_default())
}

record! {
    struct RulesJs {
        digits: Digits,
        swaps: bool,
        dead_ends: Vec<Code>,
        pins: Vec<usize>,
        gears: Vec<Vec<usize>>,
    }
}

/// Rules that mean the same come out the same: every list is in rising order, without repeats.
pub fn to_plain(rules: &Rules) -> RulesJs {
    let dead_ends = rules.dead_ends.as_ref().map_or(Vec::new(), |dead| dead.in_rising_order());
    RulesJs {
        digits: rules.digits,
        swaps: rules.swaps,
        dead_ends,
        pins: rules.pins(),
        gears: rules.gears(),
    }
}
