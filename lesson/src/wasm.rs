//! The bindings, for the tutorial's page alone. They only convert.

use wasm_bindgen::prelude::*;

use crate::{Answer, Call, Exercise, Finding, Marks, Run};

#[wasm_bindgen(start)]
fn install_panic_hook() {
    console_error_panic_hook::set_once();
}

fn thrown(error: open_the_lock::Error) -> JsError {
    JsError::new(&error.to_string())
}

fn joined(places: &[usize], between: &str) -> String {
    places.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
}

#[wasm_bindgen]
pub enum Ending {
    Returned,
    Threw,
    Stopped,
}

#[wasm_bindgen]
pub struct Case(crate::Case);

#[wasm_bindgen]
impl Case {
    #[wasm_bindgen(js_name = allOf)]
    pub fn all_of(exercise: Exercise) -> Vec<Case> {
        exercise.cases().into_iter().map(Self).collect()
    }

    pub fn vault(date: &str) -> Result<Case, JsError> {
        crate::Case::vault(date).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(getter)]
    pub fn call(&self) -> Call {
        self.0.call
    }

    #[wasm_bindgen(getter)]
    pub fn start(&self) -> String {
        self.0.start.clone()
    }

    #[wasm_bindgen(getter)]
    pub fn target(&self) -> String {
        self.0.target.clone()
    }

    /// As the attribute spells them.
    #[wasm_bindgen(getter)]
    pub fn pins(&self) -> String {
        joined(&self.0.pins, " ")
    }

    /// As the attribute spells them.
    #[wasm_bindgen(getter)]
    pub fn gears(&self) -> String {
        self.0.gears.iter().map(|gear| joined(gear, "-")).collect::<Vec<_>>().join(" ")
    }

    #[wasm_bindgen(getter, unchecked_return_type = "number[][]")]
    pub fn groups(&self) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.0.groups())?)
    }

    /// A function that returned gave a number, or strings, or else something of no use.
    pub fn judge(
        &self,
        taken: Vec<String>,
        ending: Ending,
        number: Option<f64>,
        strings: Option<Vec<String>>,
    ) -> Result<Finding, JsError> {
        let otherwise = match ending {
            Ending::Returned => Answer::Other,
            Ending::Threw => Answer::Threw,
            Ending::Stopped => Answer::Stopped,
        };
        let answer = number.map(Answer::Number).or(strings.map(Answer::Strings));
        crate::judge(&self.0, &Run { answer: answer.unwrap_or(otherwise), taken }).map_err(thrown)
    }
}

#[wasm_bindgen(js_name = testFile)]
pub fn test_file() -> String {
    crate::test_file()
}

#[wasm_bindgen]
pub struct Checker(crate::Checker);

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str) -> Result<Self, JsError> {
        crate::Checker::new(input).map(Self).map_err(thrown)
    }

    pub fn cases(&self) -> usize {
        self.0.cases()
    }

    pub fn mark(&self, output: &str) -> Marks {
        self.0.mark(output)
    }
}
