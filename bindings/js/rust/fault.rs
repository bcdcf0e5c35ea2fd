//! Errors, as the exceptions of `src/errors.ts`.

use validoku_calls::to_json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../replies.js")]
extern "C" {
    #[wasm_bindgen(js_name = thrownError)]
    fn thrown_error(fault: &str) -> JsValue;
}

pub(crate) type Result<T, E = Fault> = std::result::Result<T, E>;

/// An exception that is yet to be thrown.
pub struct Fault(validoku_calls::Fault);

impl<T: Into<validoku_calls::Fault>> From<T> for Fault {
    fn from(error: T) -> Self {
        Self(error.into())
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        thrown_error(&to_json(&fault.0))
    }
}
