//! Works on a stream with several threads, and delivers the results in the stream's order.
//!
//! The workers take turns to read, so that each works on an item that is still in its core's cache.
//! A worker delivers its result, or leaves it for whoever finishes the item before.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

/// The bytes of results that may wait behind a slow item, before the workers wait too.
const BACKLOG: usize = 8 << 20;

/// A stream of work.
pub(crate) trait Source: Send {
    type Item;

    /// The next item. `done` is this worker's last one, whose memory may be used again.
    fn next(&mut self, done: Option<Self::Item>) -> Option<Self::Item>;

    /// Whether an item may take so long that the next should not wait to see if it does.
    fn may_be_slow(&self) -> bool;
}

/// The result of the work on one item.
pub(crate) trait Product: Default + Send {
    /// Roughly the bytes that it holds.
    fn weight(&self) -> usize;

    /// Empties it for the next item.
    fn clear(&mut self);
}

/// Calls `work` for every item on up to `threads` threads, and `deliver` on the results in order.
pub(crate) fn run<S: Source, P: Product>(
    source: &mut S,
    threads: usize,
    work: impl Fn(&S::Item, &mut P) + Sync,
    mut deliver: impl FnMut(&mut P) + Send,
) {
    let outlet = Outlet { deliver: &mut deliver, next: 0, parked: BTreeMap::new(), backlog: 0 };
    let ordered = Ordered { outlet: Mutex::new(outlet), delivered: Condvar::new() };
    let (may_be_slow, workers) = (source.may_be_slow(), AtomicUsize::new(1));
    let intake = Mutex::new(Intake { source, taken: 0, ended: false });
    let pipeline = Pipeline { intake, threads, workers, may_be_slow, work: &work, ordered };
    thread::scope(|scope| pipeline.work_through(scope));
}

struct Pipeline<'a, S: Source, P> {
    intake: Mutex<Intake<'a, S>>,
    threads: usize,
    /// How many have been asked for. Only the first `threads` are started.
    workers: AtomicUsize,
    may_be_slow: bool,
    work: &'a (dyn Fn(&S::Item, &mut P) + Sync),
    ordered: Ordered<'a, P>,
}

struct Intake<'a, S> {
    source: &'a mut S,
    taken: u64,
    ended: bool,
}

impl<S: Source, P: Product> Pipeline<'_, S, P> {
    fn work_through<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = AbortOnPanic;
        let (mut done, mut product) = (None, P::default());
        let (start, mut working) = (Instant::now(), Duration::ZERO);
        while let Some((turn, item)) = self.take(done) {
            let taken = Instant::now();
            // Where reading takes most of the time, waking another worker costs more than it saves.
            let needs_help = self.may_be_slow || 2 * working > taken - start;
            if needs_help && self.workers.fetch_add(1, Relaxed) < self.threads {
                // If the system refuses one, the rest take its share.
                drop(thread::Builder::new().spawn_scoped(scope, || self.work_through(scope)));
            }
            (self.work)(&item, &mut product);
            self.ordered.deliver(turn, &mut product);
            working += taken.elapsed();
            done = Some(item);
        }
    }

    fn take(&self, done: Option<S::Item>) -> Option<(u64, S::Item)> {
        let mut intake = self.intake.lock().expect("a panic aborts");
        // Asking a terminal again after its end would wait for a second end.
        if intake.ended {
            return None;
        }
        let (turn, item) = (intake.taken, intake.source.next(done));
        intake.taken += 1;
        intake.ended = item.is_none();
        Some((turn, item?))
    }
}

/// Puts results back in order.
struct Ordered<'a, P> {
    outlet: Mutex<Outlet<'a, P>>,
    delivered: Condvar,
}

struct Outlet<'a, P> {
    deliver: &'a mut (dyn FnMut(&mut P) + Send),
    next: u64,
    parked: BTreeMap<u64, P>,
    backlog: usize,
}

impl<P: Product> Ordered<'_, P> {
    fn deliver(&self, turn: u64, product: &mut P) {
        let mut outlet = self.outlet.lock().expect("a panic aborts");
        while outlet.next != turn && outlet.backlog + product.weight() > BACKLOG {
            outlet = self.delivered.wait(outlet).expect("a panic aborts");
        }
        if outlet.next != turn {
            outlet.backlog += product.weight();
            outlet.parked.insert(turn, std::mem::take(product));
            return;
        }
        (outlet.deliver)(product);
        product.clear();
        for next in turn + 1.. {
            outlet.next = next;
            let Some(mut parked) = outlet.parked.remove(&next) else { break };
            outlet.backlog -= parked.weight();
            (outlet.deliver)(&mut parked);
        }
        self.delivered.notify_all();
    }
}

/// The other workers would wait for ever for the turn of one that panicked.
struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::ops::Range;

    use super::*;

    impl Source for Range<usize> {
        type Item = usize;

        fn next(&mut self, _: Option<usize>) -> Option<usize> {
            Iterator::next(self)
        }

        fn may_be_slow(&self) -> bool {
            true
        }
    }

    impl Product for Option<usize> {
        fn weight(&self) -> usize {
            BACKLOG / 10
        }

        fn clear(&mut self) {
            *self = None;
        }
    }

    #[test]
    fn a_slow_item_keeps_the_order_and_bounds_the_backlog() {
        const THREADS: usize = 4;
        let started = AtomicUsize::new(0);
        let mut delivered = Vec::new();
        let work = |&item: &usize, product: &mut Option<usize>| {
            started.fetch_add(1, Relaxed);
            if item == 0 {
                thread::sleep(Duration::from_millis(100));
                assert!(started.load(Relaxed) <= 10 + THREADS);
            }
            *product = Some(item);
        };
        run(&mut (0..1000), THREADS, work, |product| delivered.extend(*product));
        assert!(delivered.into_iter().eq(0..1000));
    }

    /// Items that take this long to read.
    struct Quick(Range<usize>, Duration);

    impl Source for Quick {
        type Item = usize;

        fn next(&mut self, _: Option<usize>) -> Option<usize> {
            thread::sleep(self.1);
            Iterator::next(&mut self.0)
        }

        fn may_be_slow(&self) -> bool {
            false
        }
    }

    #[test]
    fn a_second_worker_starts_only_if_the_work_outweighs_the_reading() {
        let workers = |reading, working| {
            let seen = Mutex::new(HashSet::new());
            let work = |_: &usize, _: &mut Option<usize>| {
                seen.lock().unwrap().insert(thread::current().id());
                thread::sleep(working);
            };
            run(&mut Quick(0..8, reading), 2, work, |_| {});
            seen.into_inner().unwrap().len()
        };
        let (short, long) = (Duration::ZERO, Duration::from_millis(100));
        assert_eq!([workers(long, short), workers(short, long)], [1, 2]);
    }
}
