//! The bindings behind the npm package: they convert values between JavaScript and the crate.
//!
//! A caller's arguments arrive unconverted, since wasm-bindgen would coerce or trap on a wrong type.
//! Results leave through serde-wasm-bindgen, under the TypeScript types that tsify derives.

mod error;
mod input;
mod lock_game;
mod output;
mod panic;
mod rules;

// What `<open-the-lock>` alone does not need.
#[cfg(feature = "wasm")]
mod deal;
#[cfg(feature = "wasm")]
mod functions;
#[cfg(feature = "wasm")]
mod search_map;
#[cfg(feature = "wasm")]
mod search_tree;
#[cfg(feature = "wasm")]
mod search_view;
#[cfg(feature = "wasm")]
mod site;

/// It is smaller than the default allocator, so the script loads sooner.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
