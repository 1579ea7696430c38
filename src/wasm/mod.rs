//! The bindings behind the npm package: they convert values between JavaScript and the crate.
//!
//! A caller's arguments arrive unconverted, since wasm-bindgen would coerce or trap on a wrong type.
//! Results leave through serde-wasm-bindgen, under the TypeScript types that tsify derives.

mod deal;
mod error;
mod functions;
mod input;
mod lock_game;
mod output;
mod panic;
mod rules;
mod site;

// What only `<open-the-lock-search>` needs.
#[cfg(feature = "wasm")]
mod search_map;
#[cfg(feature = "wasm")]
mod search_tree;
#[cfg(feature = "wasm")]
mod search_view;

/// It is smaller than the default allocator, so the script loads sooner.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
