//! Lets other threads run during a long call, and ends it on Ctrl-C or at its timeout.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyBool;
use validoku::Stop;
use validoku_calls::{Interrupt, abandonable, interruptible, stop_at};

use crate::convert::{describe, value_error};

/// The time `timeout` seconds from now, unless that is `None` or too far to tell.
pub(crate) fn deadline(timeout: &Bound<'_, PyAny>) -> PyResult<Option<Instant>> {
    if timeout.is_none() {
        return Ok(None);
    }
    let refusal = || format!("timeout must be seconds from 0, not {}", describe(timeout));
    let seconds =
        if timeout.is_instance_of::<PyBool>() { None } else { timeout.extract::<f64>().ok() };
    match seconds {
        Some(seconds) if seconds >= 0.0 => {
            let left = Duration::try_from_secs_f64(seconds).ok();
            Ok(left.and_then(|left| Instant::now().checked_add(left)))
        }
        Some(_) => Err(value_error(refusal())),
        None => Err(PyTypeError::new_err(refusal())),
    }
}

/// Keeps what a signal's handler raised, until the call can pass it on.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<OnceLock<PyErr>>);

impl Signals {
    fn go_on(&self) -> bool {
        self.0.get().is_none()
            && Python::attach(|py| py.check_signals()).map_err(|error| self.0.set(error)).is_ok()
    }

    pub(crate) fn interrupt(&self) -> Interrupt {
        let listener = self.clone();
        Interrupt { go_on: Arc::new(move || listener.go_on()), abandons: true }
    }

    pub(crate) fn raise(&self) -> PyResult<()> {
        self.0.get().map_or(Ok(()), |error| Err(Python::attach(|py| error.clone_ref(py))))
    }
}

pub(crate) fn search<T: Send>(
    timeout: &Bound<'_, PyAny>,
    work: impl Fn(Stop) -> T + Sync,
) -> PyResult<T> {
    let (stop, signals) = (stop_at(deadline(timeout)?), Signals::default());
    let listener = signals.clone();
    let search = || interruptible(stop, 1, move || listener.go_on(), |stop, _| work(stop));
    let result = timeout.py().detach(search);
    signals.raise().map(|()| result)
}

/// For work that cannot be stopped: a signal leaves it behind.
pub(crate) fn on_a_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let signals = Signals::default();
    let result = py.detach(|| abandonable(|| signals.go_on(), work))?;
    signals.raise()?;
    Ok(result.expect("only a signal abandons the work"))
}
