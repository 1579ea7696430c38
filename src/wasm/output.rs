//! Rust values to JavaScript ones, and the results that several bindings share.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::threads::Thread;
use crate::{Algorithm, Code, Move, Solution};

/// `None` becomes `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect_throw("every result has a JavaScript form")
}

/// As [`to_js`], for a binding to return under the value's own TypeScript type.
pub fn typed<T: Serialize + Tsify>(value: T) -> Ts<T> {
    Ts::new_unchecked(to_js(&value))
}

#[derive(Serialize, Tsify)]
pub struct ShortestRoute {
    steps: usize,
    moves: Vec<Move>,
    path: Vec<Code>,
    algorithm: Algorithm,
    visited: usize,
}

impl From<Solution> for ShortestRoute {
    fn from(Solution { moves, path, algorithm, visited }: Solution) -> Self {
        Self { steps: moves.len(), moves, path, algorithm, visited }
    }
}

pub fn shortest_route(solution: Option<Solution>) -> Option<Ts<ShortestRoute>> {
    solution.map(|solution| typed(solution.into()))
}

/// A route, with what is needed to draw it.
#[derive(Serialize, Tsify)]
pub struct ThreadedRoute {
    moves: Vec<Move>,
    path: Vec<Code>,
    swaps: usize,
    /// Each digit's place, from 1, at every code of the path.
    threads: Vec<Vec<usize>>,
}

impl ThreadedRoute {
    pub fn new(moves: Vec<Move>, path: Vec<Code>) -> Self {
        let threads = Thread::along(&moves, &path).iter().map(Thread::places).collect();
        let swaps = moves.iter().filter(|step| step.is_swap()).count();
        Self { moves, path, swaps, threads }
    }
}

impl From<Solution> for ThreadedRoute {
    fn from(route: Solution) -> Self {
        Self::new(route.moves, route.path)
    }
}
