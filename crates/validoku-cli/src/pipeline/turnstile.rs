use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

/// Waking a thread takes as long as reading a block, so the next in line stays awake this long.
const SPIN: Duration = Duration::from_micros(400);

/// A mutex at which the first thread in line waits awake.
pub(super) struct Turnstile<T> {
    inside: Mutex<T>,
    queue: AtomicUsize,
}

impl<T> Turnstile<T> {
    pub(super) fn new(value: T) -> Self {
        Self { inside: Mutex::new(value), queue: AtomicUsize::new(0) }
    }

    pub(super) fn enter(&self) -> MutexGuard<'_, T> {
        let is_first = self.queue.fetch_add(1, Relaxed) == 0;
        let guard = is_first.then(|| self.spin()).flatten();
        let guard = guard.unwrap_or_else(|| self.inside.lock().expect("a panic aborts"));
        self.queue.fetch_sub(1, Relaxed);
        guard
    }

    fn spin(&self) -> Option<MutexGuard<'_, T>> {
        let start = Instant::now();
        while start.elapsed() < SPIN {
            if let Ok(guard) = self.inside.try_lock() {
                return Some(guard);
            }
            thread::yield_now();
        }
        None
    }

    pub(super) fn has_queue(&self) -> bool {
        self.queue.load(Relaxed) > 0
    }
}
