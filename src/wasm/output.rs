//! The results that several bindings share, and errors as real `Error`s.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::json::{names, record, to_js};
use crate::{Algorithm, Code, Error, Layer, Move, Side, Solution, Trace};

names!(Algorithm: Bfs, Bidirectional, Pairing);
names!(Side: Start, Target);
record!(impl Layer { side: Side, depth: usize, size: usize });

record! {
    struct Route {
        steps: usize,
        moves: Vec<Move>,
        path: Vec<Code>,
        algorithm: Algorithm,
        visited: usize,
    }
}

record! {
    struct Traced {
        layers: Vec<Layer>,
        solution: Option<Route>,
    }
}

record! {
    struct ErrorDetails {
        name: Word,
        code: Word,
        field: Word,
        value: String,
        expected: String,
        line: Option<usize>,
    }
}

type Word = &'static str;

pub fn route(solution: Option<Solution>) -> Option<Route> {
    let Solution { moves, path, algorithm, visited } = solution?;
    Some(Route { steps: moves.len(), moves, path, algorithm, visited })
}

pub fn traced(Trace { layers, solution }: Trace) -> Traced {
    Traced { layers, solution: route(solution) }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (thrown, code) = (js_sys::Error::new(&error.to_string()), error.code());
        let crate::error::Details { field, value, expected, line, .. } = *error.0;
        let details =
            to_js(&ErrorDetails { name: "LockError", code, field, value, expected, line });
        Object::assign(&thrown, details.unchecked_ref()).into()
    }
}
