//! The panic hook of every wasm module. The lesson's crate includes this file too.

use wasm_bindgen::prelude::*;

/// A panic cannot unwind in WebAssembly, and would end as a bare trap. This logs it with its stack,
/// and throws its message. `www/engine/guard.ts` reports that as `engine-fault`, and starts afresh.
#[wasm_bindgen(start)]
fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::throw_str(&panic.to_string());
    }));
}
