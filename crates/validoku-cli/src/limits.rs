//! What the search of one board may spend.

use std::time::{Duration, Instant};

use validoku::{Batch, Puzzle, Stop};

use crate::args::Settings;

#[derive(Clone)]
pub(crate) struct Limits {
    pub steps: u64,
    pub time: Option<Duration>,
    /// Only with a time, since looking at a stop is not free.
    stop: Option<Stop>,
}

/// Which limit left a board undecided.
#[derive(Clone, Copy)]
pub(crate) enum Reached {
    Steps(u64),
    Time(Duration),
    Either,
}

impl Limits {
    pub(crate) fn of(settings: &Settings) -> Self {
        let time = settings.time_limit;
        Self { steps: settings.budget, time, stop: time.map(|time| Stop::new().with_timeout(time)) }
    }

    /// With no more than `steps`.
    pub(crate) fn at_most(&self, steps: u64) -> Self {
        Self { steps: self.steps.min(steps), ..self.clone() }
    }

    /// For several searches that share the time, which starts now.
    pub(crate) fn shared(&self) -> Self {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        Self { stop: deadline.map(|deadline| Stop::new().with_deadline(deadline)), ..self.clone() }
    }

    /// Tells `watch` how many solutions a count has found, from time to time.
    pub(crate) fn watched(&self, watch: impl Fn(u64) + Send + Sync + 'static) -> Self {
        let stop = self.stop.clone().unwrap_or_default().with_watcher(move |progress| {
            watch(progress.solutions);
            true
        });
        Self { stop: Some(stop), ..self.clone() }
    }

    pub(crate) fn on_puzzle(&self, puzzle: Puzzle) -> Puzzle {
        match &self.stop {
            Some(stop) => puzzle.with_budget(self.steps).with_stop(stop.clone()),
            None => puzzle.with_budget(self.steps),
        }
    }

    pub(crate) fn on_batch<'a>(&'a self, batch: Batch<'a>) -> Batch<'a> {
        match &self.stop {
            Some(stop) => batch.with_budget(self.steps).with_stop(stop),
            None => batch.with_budget(self.steps),
        }
    }

    /// `was_stopped` is `None` where that is not known.
    pub(crate) fn reached(&self, was_stopped: Option<bool>) -> Reached {
        match (self.time, was_stopped) {
            (None, _) | (_, Some(false)) => Reached::Steps(self.steps),
            (Some(time), Some(true)) => Reached::Time(time),
            (Some(_), None) => Reached::Either,
        }
    }
}
