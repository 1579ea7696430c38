//! Writes the JavaScript glue for a wasm file. It replaces wasm-bindgen-cli: it builds in a
//! fraction of the time, and Cargo.lock keeps it at the same version as the crate's wasm-bindgen.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, out_dir] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        // After a fault, the engine goes on with a fresh instance.
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
