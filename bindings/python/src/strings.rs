//! A `str` or `bytes` of any length, read so that Ctrl-C is heard. What is not Unicode becomes
//! U+FFFD, which is no board's symbol.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PySlice, PyString};

use crate::stopping::on_a_thread;

/// A text this long is read in well under the time that Ctrl-C may take.
const LONGEST_QUICK: usize = 1 << 17;

#[derive(Clone, Copy)]
pub(crate) enum Text<'a, 'py> {
    Str(&'a Bound<'py, PyString>),
    Bytes(&'a Bound<'py, PyBytes>),
}

impl<'a, 'py> Text<'a, 'py> {
    pub(crate) fn of(value: &'a Bound<'py, PyAny>) -> Option<Self> {
        value.cast().map(Self::Str).or_else(|_| value.cast().map(Self::Bytes)).ok()
    }

    /// All of it, unless it is long.
    pub(crate) fn short(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Str(text) => (text.len().ok()? <= LONGEST_QUICK).then(|| text.to_string_lossy()),
            Self::Bytes(bytes) => Some(bytes.as_bytes())
                .filter(|bytes| bytes.len() <= LONGEST_QUICK)
                .map(String::from_utf8_lossy),
        }
    }

    /// The reader cannot be stopped, so a long text is read on a thread that can be left behind.
    pub(crate) fn read<T: Send + 'static>(
        self,
        work: impl FnOnce(&str) -> T + Send + 'static,
    ) -> PyResult<T> {
        match (self.short(), self) {
            (Some(text), _) => Ok(work(&text)),
            (None, Self::Str(text)) => {
                let copy = copy_in_pieces(text)?;
                on_a_thread(text.py(), move || work(&copy))
            }
            (None, Self::Bytes(bytes)) => {
                let shared = PyBackedBytes::from(bytes.clone());
                on_a_thread(bytes.py(), move || work(&String::from_utf8_lossy(&shared)))
            }
        }
    }
}

/// Python hears no signal while it encodes.
fn copy_in_pieces(text: &Bound<'_, PyString>) -> PyResult<String> {
    let (py, length) = (text.py(), text.len()?);
    let mut copy = String::with_capacity(length);
    for start in (0..length.cast_signed()).step_by(LONGEST_QUICK) {
        py.check_signals()?;
        let piece = text.get_item(PySlice::new(py, start, start + LONGEST_QUICK as isize, 1))?;
        copy.push_str(&piece.cast::<PyString>()?.to_string_lossy());
    }
    Ok(copy)
}
