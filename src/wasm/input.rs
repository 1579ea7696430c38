//! Untrusted JavaScript values to checked Rust ones. Serde would double the size of the file, and
//! would let a misspelt option pass.

use std::str::FromStr;

use js_sys::{Array, JsString, Reflect};
use wasm_bindgen::prelude::*;

use crate::dead_ends::DeadEnds;
use crate::error::cause;
use crate::{Algorithm, Code, Digits, Error, Puzzle, Rules};

const RULES: &str = "digits, swaps, deadEnds";
const RULES_AND_ALGORITHM: &str = "digits, swaps, deadEnds, algorithm";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

pub fn wrong_type(field: &'static str, value: &JsValue, expected: &str) -> Error {
    let found = if Array::is_array(value) {
        "an array".into()
    } else if value.is_object() {
        "an object".into()
    } else if value.is_string() || value.is_function() || value.is_bigint() {
        format!("a {}", to_text(&value.js_typeof()))
    } else {
        to_text(value)
    };
    Error::new(&cause::WRONG_TYPE, field, &found, expected)
}

pub fn text(value: &JsValue, field: &'static str) -> Result<String, Error> {
    value.as_string().ok_or_else(|| wrong_type(field, value, "a string"))
}

pub fn parsed<T: FromStr<Err = Error>>(value: &JsValue, field: &'static str) -> Result<T, Error> {
    text(value, field)?.parse()
}

pub fn whole_number(value: &JsValue, field: &'static str) -> Result<u64, Error> {
    const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;
    let whole = value.as_f64().filter(|&number| number == number as u64 as f64);
    let safe = whole.map(|number| number as u64).filter(|&number| number <= MAX_SAFE_INTEGER);
    safe.ok_or_else(|| wrong_type(field, value, "a whole number from 0 to 2^53 - 1"))
}

/// A string of nothing but ASCII digits. Asking for its few characters is faster than copying it.
fn plain_code(value: &JsValue, digits: Digits) -> Option<Code> {
    let text = value.dyn_ref::<JsString>()?;
    let (mut bytes, length) = ([0; 8], text.length() as usize);
    for (index, byte) in bytes.get_mut(..length)?.iter_mut().enumerate() {
        // The cast saturates, so no wider character passes for a digit.
        *byte = text.char_code_at(index as u32) as u8;
    }
    Code::read_plain(bytes, digits).filter(|code| code.dials() == length)
}

pub fn code(value: &JsValue, digits: Digits, field: &'static str) -> Result<Code, Error> {
    if let Some(code) = plain_code(value, digits) {
        return Ok(code);
    }
    if let Some(text) = value.as_string() {
        return Code::read(&text, digits, field);
    }
    if whole_number(value, field).is_err() {
        return Err(wrong_type(field, value, "a string of digits, such as \"1234\""));
    }
    match digits {
        Digits::OneToNine => Code::read(&to_text(value), digits, field),
        Digits::ZeroToNine => Err(Error::new(&cause::AMBIGUOUS_NUMBER, field, &to_text(value), "")),
    }
}

/// The value of each of `names` (a list for people to read), in order, or `None` where it is left out.
pub fn options(object: &JsValue, names: &str) -> Result<[Option<JsValue>; 4], Error> {
    let mut values = [None, None, None, None];
    if object.is_undefined() || object.is_null() {
        return Ok(values);
    }
    let unreadable = |_| wrong_type("options", object, "a plain object");
    // A Map or an array has no keys that mean anything here, and must not pass for "no options".
    if !object.is_object() || Array::is_array(object) || object.has_type::<js_sys::Map>() {
        return Err(unreadable(JsValue::NULL));
    }
    for key in Reflect::own_keys(object).map_err(unreadable)? {
        let Some(name) = key.as_string() else { continue };
        let Some(index) = names
            .as_bytes()
            .split(|&byte| byte == b',')
            .position(|known| known.trim_ascii() == name.as_bytes())
        else {
            return Err(Error::new(&cause::UNKNOWN_OPTION, "options", &name, names));
        };
        values[index] = Some(Reflect::get(object, &key).map_err(unreadable)?)
            .filter(|value| !value.is_undefined());
    }
    Ok(values)
}

pub fn rules(object: &JsValue) -> Result<Rules, Error> {
    Ok(read_rules(object, RULES)?.0)
}

pub fn rules_and_algorithm(object: &JsValue) -> Result<(Rules, Option<Algorithm>), Error> {
    read_rules(object, RULES_AND_ALGORITHM)
}

fn read_rules(object: &JsValue, names: &str) -> Result<(Rules, Option<Algorithm>), Error> {
    let mut rules = Rules::default();
    if object.is_undefined() {
        return Ok((rules, None));
    }
    let [digits, swaps, dead_ends, algorithm] = options(object, names)?;
    if let Some(digits) = digits {
        rules.digits = parsed(&digits, "digits")?;
    }
    if let Some(swaps) = swaps {
        rules.swaps =
            swaps.as_bool().ok_or_else(|| wrong_type("swaps", &swaps, "true or false"))?;
    }
    if let Some(list) = dead_ends {
        let unreadable = || wrong_type("deadEnds", &list, "an array of codes");
        let count = list.dyn_ref::<Array>().ok_or_else(unreadable)?.length();
        DeadEnds::check_count(count as usize)?;
        let mut codes = Vec::with_capacity(count as usize);
        for index in 0..count {
            let item = Reflect::get_u32(&list, index).map_err(|_| unreadable())?;
            codes.push(code(&item, rules.digits, "deadEnds")?);
        }
        rules = rules.with_dead_codes(codes)?;
    }
    Ok((rules, algorithm.map(|name| parsed(&name, "algorithm")).transpose()?))
}

pub fn puzzle(start: &JsValue, target: &JsValue, rules: Rules) -> Result<Puzzle, Error> {
    let start = code(start, rules.digits, "start")?;
    Puzzle::from_codes(start, code(target, rules.digits, "target")?, rules)
}
