//! Errors, as the exceptions of `src/errors.ts`.

use serde::Serialize;
use validoku::{Error, Undecided};
use validoku_formats::{Malformed, OptionError};
use wasm_bindgen::prelude::*;

use crate::results::{Cell, to_js};

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    type InputError;

    #[wasm_bindgen(constructor)]
    fn new(kind: &str, message: &str, location: JsValue) -> InputError;

    type UndecidedError;

    #[wasm_bindgen(constructor)]
    fn new() -> UndecidedError;
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// An exception that is yet to be thrown.
pub struct Fault(JsValue);

#[derive(Default, Serialize)]
struct Location {
    cell: Option<Cell>,
    line: Option<u64>,
    column: Option<u64>,
}

impl Fault {
    pub(crate) fn input(kind: &str, message: &str) -> Self {
        Self::located(kind, message, &Location::default())
    }

    pub(crate) fn undecided() -> Self {
        Self(UndecidedError::new().into())
    }

    fn located(kind: &str, message: &str, location: &Location) -> Self {
        Self(InputError::new(kind, message, to_js(location)).into())
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.0
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let (kind, cell) = match error {
            Error::Value { cell, .. } => ("value", Some(cell)),
            Error::OffBoard { cell, .. } | Error::Given(cell) => ("move", Some(cell)),
            Error::RegionSize { cell, .. } => ("option", Some(cell)),
            Error::Name { .. }
            | Error::PrimeSide(_)
            | Error::BoxShape { .. }
            | Error::WindokuSide(_) => ("option", None),
            Error::NotClassic => ("unsupported", None),
            _ => ("shape", None),
        };
        let location = Location { cell: cell.map(Cell::from), ..Location::default() };
        Self::located(kind, &error.to_string(), &location)
    }
}

impl From<Malformed> for Fault {
    fn from(fault: Malformed) -> Self {
        let (line, column) = fault.place().map(|place| (place.line, place.column)).unzip();
        let location = Location { cell: None, line, column };
        Self::located(fault.kind().name(), &fault.to_string(), &location)
    }
}

impl From<OptionError> for Fault {
    fn from(error: OptionError) -> Self {
        Self::input("option", &error.to_string())
    }
}

impl From<Undecided> for Fault {
    fn from(_: Undecided) -> Self {
        Self::undecided()
    }
}
