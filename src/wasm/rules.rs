//! Rules and puzzles, from JavaScript and back.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, Options, PlainData};
use super::output::typed;
use crate::error::Limit;
use crate::rules::code::MAX_DIALS;
use crate::rules::dead_ends::DeadEnds;
use crate::rules::lists;
use crate::rules::pins_and_gears::{bad_gear, bad_pin};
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
        Puzzle::from_codes(start, target, self.rules(digits, Some(start.dials()))?)
    }

    /// `size` is the lock's dials, where that is known.
    pub fn rules(&self, digits: Digits, size: Option<usize>) -> Result<Rules, Error> {
        let dials = size.unwrap_or(MAX_DIALS);
        let mut rules = Rules::new(digits, true);
        if let Some(swaps) = &self.swaps {
            rules.swaps = swaps
                .as_bool()
                .ok_or_else(|| input::wrong_type("swaps", swaps, "true or false"))?;
        }
        if let Some(list) = &self.dead_ends {
            let read = match self.as_text(list, "deadEnds")? {
                Some(text) => rules.read_dead_ends(lists::items(&text, "deadEnds")?),
                None => dead_ends(list, digits).map(|codes| rules.with_dead_codes(codes)),
            };
            rules = read.map_err(|error| error.on_lock(size))?;
        }
        if let Some(list) = &self.pins {
            let pins = match self.as_text(list, "pins")? {
                Some(text) => lists::pins(&text, dials)?,
                None => pins(list, dials)?,
            };
            rules = rules.with_pins_within(pins, dials)?;
        }
        if let Some(list) = &self.gears {
            let gears = match self.as_text(list, "gears")? {
                Some(text) => lists::gears(&text, dials)?,
                None => gears(list, dials)?,
            };
            rules = rules.with_gears_within(gears, dials)?;
        }
        Ok(rules)
    }

    fn as_text(&self, list: &JsValue, field: &'static str) -> Result<Option<String>, Error> {
        let is_text = self.allows_text && list.is_string();
        is_text.then(|| input::list_text(list, field)).transpose()
    }
}

fn dead_ends(list: &JsValue, digits: Digits) -> Result<Vec<Code>, Error> {
    let list = input::array(list, "deadEnds", "an array of codes")?;
    DeadEnds::check_count(list.length() as usize)?;
    list.iter().map(|item| input::code(&item, digits, "deadEnds")).collect()
}

fn pins(list: &JsValue, dials: usize) -> Result<Vec<usize>, Error> {
    let numbers = numbers(list, "pins", "an array of places, such as [1, 4]")?;
    let read = |pin| place(pin).ok_or_else(|| bad_pin(&input::to_text(pin), dials));
    numbers.iter().map(read).collect()
}

fn gears(list: &JsValue, dials: usize) -> Result<Vec<Vec<usize>>, Error> {
    let shape = "an array of arrays of places, such as [[1, 2], [3, 4]]";
    let read = |gear| {
        let numbers = numbers(gear, "gears", shape)?;
        numbers.iter().map(place).collect::<Option<_>>().ok_or_else(|| {
            bad_gear(&numbers.iter().map(input::to_text).collect::<Vec<_>>().join("-"), dials)
        })
    };
    short_array(list, "gears", shape)?.iter().map(read).collect()
}

fn short_array(
    list: &JsValue,
    field: &'static str,
    shape: &'static str,
) -> Result<Vec<JsValue>, Error> {
    let list = input::array(list, field, shape)?;
    Limit::PinsOrGears.check(field, list.length() as usize)?;
    Ok(list.to_vec())
}

fn numbers(
    list: &JsValue,
    field: &'static str,
    shape: &'static str,
) -> Result<Vec<JsValue>, Error> {
    let items = short_array(list, field, shape)?;
    match items.iter().find(|item| item.as_f64().is_none()) {
        Some(item) => Err(input::wrong_type(field, item, shape)),
        None => Ok(items),
    }
}

fn place(number: &JsValue) -> Option<usize> {
    input::as_whole_number(number)?.try_into().ok()
}

/// A start, a target and rules in one object, with each list as text or as an array.
pub fn written_puzzle(object: &PlainData) -> Result<Puzzle, Error> {
    let mut options = Options::of(object, "puzzle")?;
    let (start, target) = (options.take("start"), options.take("target"));
    let rules = GivenRules { allows_text: true, ..GivenRules::take(&mut options) };
    options.finish()?;
    rules.puzzle(&start.unwrap_or_default(), "start", &target.unwrap_or_default())
}

/// Rules that mean the same are equal in this form: every list is in rising order, without repeats.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedRules {
    digits: Digits,
    swaps: bool,
    dead_ends: Vec<Code>,
    pins: Vec<usize>,
    gears: Vec<Vec<usize>>,
}

impl From<&Rules> for CheckedRules {
    fn from(rules: &Rules) -> Self {
        let mut dead_ends = rules.dead_ends().to_vec();
        dead_ends.sort_unstable_by_key(Code::number);
        let (pins, gears) = (rules.pins(), rules.gears());
        Self { digits: rules.digits, swaps: rules.swaps, dead_ends, pins, gears }
    }
}

#[derive(Serialize, Tsify)]
pub struct CheckedPuzzle {
    start: Code,
    target: Code,
    rules: CheckedRules,
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(puzzle: &PlainData) -> Result<Ts<CheckedPuzzle>, Error> {
    let Puzzle { start, target, rules } = written_puzzle(puzzle)?;
    Ok(typed(CheckedPuzzle { start, target, rules: (&rules).into() }))
}

/// Pins and gears as attributes spell them, apart from any lock. Not part of the public API.
#[wasm_bindgen(js_name = readPinsAndGears)]
pub fn read_pins_and_gears(pins: &str, gears: &str) -> Result<Ts<CheckedRules>, Error> {
    let rules = Rules::default()
        .with_pins_within(lists::pins(pins, MAX_DIALS)?, MAX_DIALS)?
        .with_gears_within(lists::gears(gears, MAX_DIALS)?, MAX_DIALS)?;
    Ok(typed((&rules).into()))
}

/// A list's items as they are written, right or wrong. Not part of the public API.
#[wasm_bindgen(js_name = splitList)]
pub fn split_list(list: &str) -> Vec<String> {
    lists::split(list).into_iter().map(String::from).collect()
}
