//! The bindings behind the npm package: they convert values between JavaScript and the crate.
//!
//! A caller's arguments arrive unconverted, since wasm-bindgen would coerce or trap on a wrong type.
//! Each result's TypeScript type is derived from its struct, so `tsc` holds the callers to it.

mod deal;
mod functions;
mod game;
mod input;
mod output;
mod rules;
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
