//! Results as plain JavaScript objects, and errors as real `Error`s.

use js_sys::Object;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Algorithm, Code, Error, Layer, Move, Side, Solution};

#[wasm_bindgen]
extern "C" {
    /// js-sys's `split` would send the separator across anew for each call.
    #[wasm_bindgen(js_namespace = ["String", "prototype", "split"], js_name = call)]
    fn split(text: &JsValue, separator: &JsValue) -> js_sys::Array;
}

thread_local! {
    static SPACE: JsValue = " ".into();
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    // Only a number past 2^53 can fail, and no count here comes near it.
    value.serialize(&serializer).unwrap_throw()
}

/// A result under the TypeScript type that is derived from it. A struct with an `Option` needs
/// `#[tsify(missing_as_null)]`, since `None` always leaves as `null`.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[derive(Serialize)]
        struct Properties<'a> {
            name: &'a str,
            code: &'a str,
            field: &'a str,
            value: &'a str,
            expected: &'a str,
            line: Option<u32>,
        }
        let properties = to_js(&Properties {
            name: "LockError",
            code: error.code(),
            field: error.0.field,
            value: &error.0.value,
            expected: &error.0.expected,
            line: error.line().map(|line| line as u32),
        });
        Object::assign(&js_sys::Error::new(&error.to_string()), properties.unchecked_ref()).into()
    }
}

/// An array of strings. Each string that crosses into JavaScript costs as much as searching twenty
/// codes, so they cross as one and are split there.
#[derive(Default, Tsify)]
pub struct List(#[tsify(type = "string[]")] String);

impl List {
    pub fn codes(codes: &[Code]) -> Self {
        let mut text = String::with_capacity(7 * codes.len());
        for code in codes {
            text.extend(code.digits().iter().map(|digit| char::from(b'0' + digit)));
            text.push(' ');
        }
        Self(text)
    }

    pub fn moves(moves: &[Move]) -> Self {
        let mut text = String::with_capacity(3 * moves.len());
        for step in moves {
            let (letter, dial) = step.parts();
            text.extend([letter, char::from(b'0' + dial as u8), ' ']);
        }
        Self(text)
    }

    pub fn push(&mut self, word: &str) {
        self.0.push_str(word);
        self.0.push(' ');
    }
}

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let array = match self.0.strip_suffix(' ') {
            Some(words) => SPACE.with(|space| split(&words.into(), space)),
            None => js_sys::Array::new(),
        };
        serde_wasm_bindgen::preserve::serialize(&array, serializer)
    }
}

#[derive(Serialize, Tsify)]
pub struct SolutionJs {
    steps: u32,
    moves: List,
    path: List,
    algorithm: Algorithm,
    visited: u32,
}

pub fn solution(solution: Option<&Solution>) -> Option<SolutionJs> {
    solution.map(|solution| SolutionJs {
        steps: solution.steps() as u32,
        moves: List::moves(&solution.moves),
        path: List::codes(&solution.path),
        algorithm: solution.algorithm,
        visited: solution.visited as u32,
    })
}

#[derive(Serialize, Tsify)]
pub struct LayerJs {
    side: Side,
    depth: u32,
    size: u32,
}

pub fn layers(layers: &[Layer]) -> Vec<LayerJs> {
    let convert = |layer: &Layer| LayerJs {
        side: layer.side,
        depth: layer.depth as u32,
        size: layer.size as u32,
    };
    layers.iter().map(convert).collect()
}

/// Counts leave as 32 bits, which spares the file serde's checks on 64-bit numbers.
pub fn count(count: Option<usize>) -> Option<u32> {
    count.map(|count| count as u32)
}
