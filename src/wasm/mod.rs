//! The bindings behind the npm package: they convert values between JavaScript and the crate.
//!
//! A caller's arguments arrive unconverted, since wasm-bindgen would coerce or trap on a wrong type.
//! Each result's TypeScript type is derived from its struct, so `tsc` holds the callers to it.
//!
//! All code that the bindings reach joins strings with `+`, as `format!` adds 1 kB to the script.

mod deal;
mod functions;
mod game;
mod input;
mod json;
mod output;
mod rules;
mod search_view;

/// A fifth the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input reaches a panic. Trapping without a message lets the compiler drop every message and
/// the code that formats it, which is a tenth of the file.
#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
