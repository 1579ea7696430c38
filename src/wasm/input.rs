//! JavaScript values to checked Rust ones. serde-wasm-bindgen reads only the fields that it expects,
//! so it would let a misspelt option pass, and its errors would not name the argument.
//!
//! A caller's object or array reaches this file only as the copy that `www/engine/plain-data.ts` makes, so
//! none of the caller's code runs, or throws, while Rust is on the stack.

use std::str::FromStr;

use js_sys::{Array, JsString, Number, Object};
use wasm_bindgen::prelude::*;

use crate::error::{Cause, Limit, excerpt};
use crate::{Code, Digits, Error};

#[wasm_bindgen]
extern "C" {
    /// Never call it on an object: that would run the object's own `toString`.
    #[wasm_bindgen(js_name = String)]
    pub fn to_text(value: &JsValue) -> String;
    /// It throws for a revoked proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn try_is_array(value: &JsValue) -> Result<bool, JsValue>;

    /// An argument that has been through `plainData`. TypeScript accepts no other in its place.
    #[wasm_bindgen(typescript_type = "PlainData")]
    pub type PlainData;
    #[wasm_bindgen(method, indexing_getter)]
    fn entry(this: &PlainData, name: &JsValue) -> JsValue;
}

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_DATA: &str = "export type PlainData = { readonly isPlainData: unique symbol };";

fn is_array(value: &JsValue) -> bool {
    try_is_array(value).unwrap_or(false)
}

pub fn wrong_type(field: &'static str, value: &JsValue, expected: &'static str) -> Error {
    let found = if is_array(value) {
        "an array".into()
    } else if value.is_object() {
        "an object".into()
    } else if value.is_string() || value.is_function() || value.is_bigint() {
        format!("a {}", to_text(&value.js_typeof()))
    } else {
        to_text(value)
    };
    Cause::WrongType { field, expected, found: excerpt(&found) }.into()
}

pub fn string<'a>(value: &'a JsValue, field: &'static str) -> Result<&'a JsString, Error> {
    value.dyn_ref().ok_or_else(|| wrong_type(field, value, "a string"))
}

/// A list as text. One that is too long is refused before it is copied.
pub fn list_text(value: &JsValue, field: &'static str) -> Result<String, Error> {
    let text = string(value, field)?;
    Limit::ListBytes.check(field, text.length() as usize)?;
    Ok(text.into())
}

/// A name, a move, a date or a code. A valid one is short, so only the start of a long text is copied.
pub fn text(value: &JsValue, field: &'static str) -> Result<String, Error> {
    const ENOUGH: u32 = 1000;
    let text = string(value, field)?;
    if text.length() <= ENOUGH {
        return Ok(text.into());
    }
    let text = text.trim();
    let mut head = String::from(text.slice(0, ENOUGH));
    if text.length() > ENOUGH {
        // Otherwise a code and a long run of spaces would pass for the whole.
        head.push('…');
    }
    Ok(head)
}

pub fn parsed<T: FromStr<Err = Error>>(value: &JsValue, field: &'static str) -> Result<T, Error> {
    text(value, field)?.parse()
}

pub fn as_whole_number(value: &JsValue) -> Option<u64> {
    let is_safe =
        |number: &f64| number.fract() == 0.0 && (0.0..=Number::MAX_SAFE_INTEGER).contains(number);
    value.as_f64().filter(is_safe).map(|number| number as u64)
}

pub fn whole_number(value: &JsValue, field: &'static str) -> Result<u64, Error> {
    as_whole_number(value)
        .ok_or_else(|| wrong_type(field, value, "a whole number from 0 to 2^53 - 1"))
}

/// `value` must be part of some [`PlainData`].
pub fn array<'a>(
    value: &'a JsValue,
    field: &'static str,
    expected: &'static str,
) -> Result<&'a Array, Error> {
    if is_array(value) {
        Ok(value.unchecked_ref())
    } else {
        Err(wrong_type(field, value, expected))
    }
}

/// A string of nothing but ASCII digits, read without copying it. Without this, `bench -- functions`
/// shows `distance` a third slower.
fn plain_code(value: &JsValue, digits: Digits) -> Option<Code> {
    let text = value.dyn_ref::<JsString>()?;
    let mut bytes = [0; 8];
    let length = text.length() as usize;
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
    if value.is_string() {
        return Code::read(&text(value, field)?, digits, field);
    }
    if as_whole_number(value).is_none() {
        return Err(wrong_type(field, value, "a string of digits, such as \"1234\""));
    }
    match digits {
        Digits::OneToNine => Code::read(&to_text(value), digits, field),
        Digits::ZeroToNine => Err(Cause::AmbiguousNumber { field, value: to_text(value) }.into()),
    }
}

/// An object's entries, taken by name. [`Options::finish`] refuses any that nobody took.
#[must_use]
pub struct Options {
    entries: Vec<(String, JsValue)>,
    names: Vec<&'static str>,
}

impl Options {
    /// `null` and `undefined` have no entries.
    pub fn of(object: &PlainData, field: &'static str) -> Result<Self, Error> {
        let mut options = Self { entries: Vec::new(), names: Vec::new() };
        if object.is_null_or_undefined() {
            return Ok(options);
        }
        if !object.is_object() || is_array(object) {
            return Err(wrong_type(field, object, "a plain object"));
        }
        for name in Object::keys(object.unchecked_ref::<Object>()) {
            options.entries.push((text(&name, field)?, object.entry(&name)));
        }
        Ok(options)
    }

    /// `None` if it is left out or `undefined`.
    pub fn take(&mut self, name: &'static str) -> Option<JsValue> {
        if self.entries.is_empty() {
            return None;
        }
        self.names.push(name);
        let index = self.entries.iter().position(|(given, _)| given == name)?;
        Some(self.entries.remove(index).1).filter(|value| !value.is_undefined())
    }

    pub fn finish(self) -> Result<(), Error> {
        let Some((unknown, _)) = self.entries.first() else { return Ok(()) };
        Err(Cause::UnknownOption { value: excerpt(unknown), options: self.names }.into())
    }
}
