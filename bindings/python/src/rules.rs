//! `Rules`: the core's variant, which fits itself to each board's side.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple, PyType};
use validoku::{Boxes, Error, Rules, Variant};
use validoku_calls::{read_rules, to_json};

use crate::convert::{argument, raise, value_error};
use crate::grid::flatten;
use crate::strings::Text;

/// The rules besides the rows and columns. The default is ordinary Sudoku.
///
/// `boxes` is `"standard"`, `"none"` or rows by columns, such as `"3x2"`. `regions` replaces them
/// with a jigsaw map: one label a cell, as text or integers. `diagonal` adds both long diagonals,
/// and `windoku` the windows. `constraints` are cages, lines and the like in their JSON form, such as
/// `{"rule": "cage", "cells": "r1c1 r1c2", "value": 5}`.
#[pyclass(name = "Rules", module = "validoku", frozen)]
pub(crate) struct PyRules {
    pub(crate) variant: Variant,
    /// The tables for the first side that was asked for, which is nearly always the only one.
    built: OnceLock<Rules>,
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (*, boxes = "standard", regions = None, diagonal = false, windoku = false, constraints = None))]
    fn new(
        boxes: &str,
        regions: Option<&Bound<'_, PyAny>>,
        diagonal: bool,
        windoku: bool,
        constraints: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut variant = Variant::default();
        variant.boxes = match (boxes.parse().map_err(value_error)?, regions) {
            (boxes, None) => boxes,
            (Boxes::Standard, Some(regions)) => to_regions(regions)?,
            _ => return Err(value_error("regions replace the boxes, so give only one of them")),
        };
        (variant.diagonal, variant.windoku) = (diagonal, windoku);
        if let Some(constraints) = constraints {
            let py = constraints.py();
            // numpy's integers are no `int`s.
            let options =
                [("default", py.import("operator")?.getattr("index")?)].into_py_dict(py)?;
            let json = py.import("json")?.call_method("dumps", (constraints,), Some(&options))?;
            let written = read_rules(&format!("{{\"constraints\": {json}}}"));
            variant.constraints = written.map_err(raise)?.constraints;
        }
        Ok(Self::of(variant))
    }

    /// The rules that a JSON object describes, as `--constraints` reads it.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        read_rules(json).map(Self::of).map_err(raise)
    }

    /// The rules in their JSON form.
    fn to_json(&self) -> String {
        to_json(&self.variant)
    }

    /// The constraints in their JSON form. Evidence names one by its place here.
    #[getter]
    fn constraints<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (to_json(&self.variant.constraints),))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (PyType::new::<Self>(py).getattr("from_json")?, (self.to_json(),)).into_pyobject(py)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.variant == other.variant
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.variant)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        if matches!(&self.variant.boxes, Boxes::Regions(labels) if labels.contains(&None)) {
            return Ok(format!("Rules.from_json('{}')", self.to_json()));
        }
        let keywords = self.keywords(py)?;
        let shown = keywords.iter().map(|(name, value)| Ok(format!("{name}={}", value.repr()?)));
        Ok(format!("Rules({})", shown.collect::<PyResult<Vec<_>>>()?.join(", ")))
    }
}

impl PyRules {
    pub(crate) fn of(variant: Variant) -> Self {
        Self { variant, built: OnceLock::new() }
    }

    /// The rules for a board of `side`: the standard ones if none were chosen.
    pub(crate) fn fit(choice: Option<&Self>, side: usize) -> PyResult<Rules> {
        choice.map_or_else(|| Rules::standard(side), |rules| rules.build(side)).map_err(value_error)
    }

    fn build(&self, side: usize) -> Result<Rules, Error> {
        if let Some(built) = self.built.get().filter(|built| built.side() == side) {
            return Ok(built.clone());
        }
        let rules = Rules::new(side, &self.variant)?;
        self.built.get_or_init(|| rules.clone());
        Ok(rules)
    }

    /// The arguments that differ from the defaults.
    fn keywords<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let keywords = PyDict::new(py);
        match &self.variant.boxes {
            Boxes::Standard => {}
            Boxes::Regions(regions) => {
                let map: String =
                    regions.iter().flatten().map(|&region| char::from(b'a' + region)).collect();
                keywords.set_item("regions", map)?;
            }
            boxes => keywords.set_item("boxes", boxes.to_string())?,
        }
        let extras = [("diagonal", self.variant.diagonal), ("windoku", self.variant.windoku)];
        for (name, _) in extras.into_iter().filter(|&(_, chosen)| chosen) {
            keywords.set_item(name, true)?;
        }
        if !self.variant.constraints.is_empty() {
            keywords.set_item("constraints", self.constraints(py)?)?;
        }
        Ok(keywords)
    }
}

fn to_regions(map: &Bound<'_, PyAny>) -> PyResult<Boxes> {
    if let Some(text) = Text::of(map) {
        return text.read(Boxes::parse_regions)?.map_err(value_error);
    }
    let labels = flatten(map)?.into_iter().map(|label| argument("a region's label", &label));
    Boxes::from_labels(&labels.collect::<PyResult<Vec<i64>>>()?).map_err(value_error)
}
