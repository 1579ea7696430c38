//! The bindings, for the exercise and the tutorial's checker. They only convert, and keep nothing.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::{CallRecord, Case, Checker, Exercise};

#[path = "../../src/wasm/panic.rs"]
mod panic;

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

#[wasm_bindgen(unchecked_return_type = "Case[][]")]
pub fn stages(
    #[wasm_bindgen(unchecked_param_type = "Exercise")] exercise: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&from_value::<Exercise>(exercise)?.stages())
}

#[wasm_bindgen(js_name = vaultCase, unchecked_return_type = "Case")]
pub fn vault_case(date: &str) -> Result<JsValue, JsError> {
    to_js(&Case::vault(date)?)
}

#[wasm_bindgen(unchecked_return_type = "StageFinding")]
pub fn grade(
    #[wasm_bindgen(unchecked_param_type = "Case[]")] cases: JsValue,
    #[wasm_bindgen(unchecked_param_type = "CallRecord[]")] runs: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&crate::grade(&from_value::<Vec<Case>>(cases)?, &from_value::<Vec<CallRecord>>(runs)?)?)
}

#[wasm_bindgen(js_name = testFile)]
pub fn test_file() -> String {
    crate::test_file()
}

#[wasm_bindgen(unchecked_return_type = "Marks")]
pub fn mark(codes: &str, output: &str) -> Result<JsValue, JsError> {
    to_js(&Checker::new(codes)?.mark(output))
}
