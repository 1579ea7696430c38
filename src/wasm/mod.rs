//! The bindings: they convert and validate, and hold no rules. `www/index.ts` and
//! `www/elements/models.ts` give their types.
//!
//! Every argument arrives as a `JsValue`, since wasm-bindgen would coerce or trap on a wrong type.

mod functions;
mod game;
mod grid;
mod input;
mod map;
mod output;
mod search_view;

use wasm_bindgen::prelude::*;

/// A fifth the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
