//! Errors, as JavaScript sees them.

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::output::to_js;
use crate::Error;
use crate::error::Cause;

/// The public properties of a `LockError`.
#[derive(Serialize)]
struct Details {
    name: &'static str,
    code: &'static str,
    field: &'static str,
    value: String,
    expected: String,
    line: Option<usize>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (field, value, expected) = summarise(&error.cause);
        let details = Details {
            name: "LockError",
            code: error.code(),
            field,
            value: value.map_or_else(String::new, ToString::to_string),
            expected: expected.unwrap_or_default(),
            line: error.line(),
        };
        // The texts of other languages are built from the `cause`.
        let options = js_sys::ErrorOptions::new(&to_js(&error.cause));
        let thrown = js_sys::Error::new_with_error_options(&error.to_string(), &options);
        Object::assign(&thrown, to_js(&details).unchecked_ref()).into()
    }
}

/// A cause's `field`, `value` and `expected`.
fn summarise(cause: &Cause) -> (&'static str, Option<&dyn ToString>, Option<String>) {
    use Cause::*;
    let text = |expected: &dyn ToString| Some(expected.to_string());
    match cause {
        EmptyCode { field } => (field, None, None),
        BadDigit { field, value, digits, .. } => (field, Some(value), text(&digits.name())),
        BadLength { field, value, .. } | AmbiguousNumber { field, value } => {
            (field, Some(value), None)
        }
        LengthMismatch { field, value, other } => (field, Some(value), text(other)),
        BadMove { value, moves } => ("move", Some(value), text(moves)),
        SwapsOff { step, to: None } => ("move", Some(step), None),
        SwapsOff { to: Some(to), .. } => ("move", Some(to), None),
        Pinned { step, dial, to: None } => ("move", Some(step), text(dial)),
        Pinned { dial, to: Some(to), .. } => ("move", Some(to), text(dial)),
        DeadEnd { value } => ("move", Some(value), None),
        NotOneMove { to, .. } => ("route", Some(to), None),
        BadPin { value, dials } => ("pins", Some(value), text(dials)),
        BadGear { value, dials } => ("gears", Some(value), text(dials)),
        GearGap { value, whole } => ("gears", Some(value), text(whole)),
        GearClash { value, dial } => ("gears", Some(value), text(dial)),
        TooManyDeadEnds => ("deadEnds", None, None),
        TooLong { field, limit } => (field, None, text(limit)),
        BadOption { field, value, allowed } => (field, Some(value), text(allowed)),
        PairingWithDeadEnds | PairingWithPinsOrGears => ("algorithm", Some(&"pairing"), None),
        NoSuchGrade { grade } => ("difficulty", Some(grade), None),
        NoSuchKind { kind, dials } => ("kind", Some(kind), text(dials)),
        BadDate { value } => ("date", Some(value), None),
        BadEncoding | EmptyInput | Uva(_) => ("", None, None),
        BadCount { value } => ("count", Some(value), None),
        MissingCount { count } => ("count", None, text(count)),
        TooFewCases { count, found } => ("count", Some(found), text(count)),
        MissingTarget { count, start } => ("count", Some(start), text(count)),
        TooManyCases { count, value } => ("count", Some(value), text(count)),
        WrongType { field, expected, found } => (field, Some(found), text(expected)),
        UnknownOption { value, options } => ("options", Some(value), Some(options.join(", "))),
    }
}
