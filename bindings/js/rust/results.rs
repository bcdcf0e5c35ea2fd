//! The plain objects of `src/types.ts`.

use serde::Serialize;
use validoku::{Cause, Grid};
use wasm_bindgen::prelude::*;

pub(crate) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    // Only a number past 2^53 or a map with odd keys can fail, and no result has either.
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// Converts each item.
pub(crate) fn each<T: Clone, U: From<T>>(items: &[T]) -> Vec<U> {
    items.iter().cloned().map(U::from).collect()
}

#[wasm_bindgen(raw_module = "../values.js")]
extern "C" {
    #[wasm_bindgen(js_name = toRows)]
    fn to_rows(cells: &[u8]) -> JsValue;
}

/// A grid as an array of rows. JavaScript builds it, which spares a crossing for each cell.
pub(crate) fn rows(grid: &Grid) -> JsValue {
    to_rows(grid.cells())
}

/// A part of a result that is a JavaScript value already.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Ready(#[serde(with = "serde_wasm_bindgen::preserve")] pub(crate) JsValue);

#[derive(Serialize)]
pub(crate) struct Cell {
    row: usize,
    column: usize,
}

impl From<validoku::Cell> for Cell {
    fn from(cell: validoku::Cell) -> Self {
        Self { row: cell.row, column: cell.column }
    }
}

#[derive(Serialize)]
pub(crate) struct Unit {
    kind: &'static str,
    index: usize,
}

impl From<validoku::Unit> for Unit {
    fn from(unit: validoku::Unit) -> Self {
        Self { kind: unit.kind.name(), index: unit.index }
    }
}

#[derive(Serialize)]
pub(crate) struct UnitCells {
    pub(crate) unit: Unit,
    pub(crate) cells: Vec<Cell>,
}

#[derive(Serialize)]
pub(crate) struct Conflict {
    unit: Unit,
    digit: u8,
    cells: Vec<Cell>,
    message: String,
}

impl From<validoku::Conflict> for Conflict {
    fn from(conflict: validoku::Conflict) -> Self {
        let (cells, message) = (each(&conflict.cells), conflict.to_string());
        Self { unit: conflict.unit.into(), digit: conflict.digit, cells, message }
    }
}

#[derive(Serialize)]
pub(crate) struct Judgement {
    verdict: &'static str,
    pass: bool,
    conflicts: Vec<Conflict>,
    solutions: Vec<Ready>,
    differ: Vec<Cell>,
    redundant: Vec<Cell>,
}

impl From<validoku::Judgement> for Judgement {
    fn from(judgement: validoku::Judgement) -> Self {
        Self {
            verdict: judgement.verdict.name(),
            pass: judgement.verdict.passes(),
            conflicts: each(&judgement.conflicts),
            differ: each(&judgement.differences()),
            redundant: each(&judgement.redundant),
            solutions: judgement.solutions.iter().map(rows).map(Ready).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum PlainCause {
    NoDigit { cell: Cell },
    NoPlace { unit: Unit, digit: u8 },
}

#[derive(Serialize)]
pub(crate) struct Contradiction {
    clues: Vec<Cell>,
    causes: Vec<PlainCause>,
    message: String,
}

impl From<validoku::Contradiction> for Contradiction {
    fn from(contradiction: validoku::Contradiction) -> Self {
        let plain = |cause: &Cause| match *cause {
            Cause::NoDigit(cell) => Some(PlainCause::NoDigit { cell: cell.into() }),
            Cause::NoPlace { unit, digit } => {
                Some(PlainCause::NoPlace { unit: unit.into(), digit })
            }
            _ => None,
        };
        Self {
            clues: each(&contradiction.clues),
            causes: contradiction.causes.iter().filter_map(plain).collect(),
            message: contradiction.to_string(),
        }
    }
}

/// A move or a repair.
#[derive(Serialize)]
pub(crate) struct Edit {
    cell: Cell,
    from: u8,
    to: u8,
}

impl From<validoku::Move> for Edit {
    fn from(validoku::Move { cell, from, to, .. }: validoku::Move) -> Self {
        Self { cell: cell.into(), from, to }
    }
}

impl From<validoku::Repair> for Edit {
    fn from(validoku::Repair { cell, from, to, .. }: validoku::Repair) -> Self {
        Self { cell: cell.into(), from, to }
    }
}

#[derive(Serialize)]
pub(crate) struct Repairs {
    edits: Vec<Edit>,
    complete: bool,
}

impl From<validoku::Repairs> for Repairs {
    fn from(repairs: validoku::Repairs) -> Self {
        Self { edits: each(&repairs.edits), complete: repairs.complete }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Verification {
    correct: bool,
    changed: Vec<Cell>,
    empty: Vec<Cell>,
    conflicts: Vec<Conflict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreadable: Option<String>,
}

impl Verification {
    pub(crate) fn unreadable(reason: String) -> Self {
        Self { unreadable: Some(reason), ..Self::default() }
    }
}

impl From<validoku::Verification> for Verification {
    fn from(found: validoku::Verification) -> Self {
        Self {
            correct: found.is_correct(),
            changed: each(&found.changed),
            empty: each(&found.empty),
            conflicts: each(&found.conflicts),
            unreadable: None,
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Review {
    OnTrack,
    BrokenPuzzle,
    Mistaken { wrong: Vec<Cell>, first_mistake: usize },
}

impl From<validoku::Review> for Review {
    fn from(review: validoku::Review) -> Self {
        match review {
            validoku::Review::OnTrack => Self::OnTrack,
            validoku::Review::BrokenPuzzle => Self::BrokenPuzzle,
            validoku::Review::Mistaken { wrong, first_mistake } => {
                Self::Mistaken { wrong: each(&wrong), first_mistake }
            }
        }
    }
}
