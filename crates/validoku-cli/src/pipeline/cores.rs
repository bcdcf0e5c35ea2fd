//! Moves a new thread off its parent's core.
//!
//! Linux can leave the two on one core for tens of milliseconds while another idles, and many runs
//! last no longer than that.

pub(super) use system::{current, leave};

#[cfg(target_os = "linux")]
mod system {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    pub(crate) fn current() -> usize {
        sched_getcpu()
    }

    /// Moves this thread if it is on `core`, and then lets it run anywhere again.
    pub(crate) fn leave(core: usize) {
        if current() != core || core >= CpuSet::MAX_CPU {
            return;
        }
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut others = allowed;
        others.unset(core);
        // Where there is no other core, or no right to choose one, the thread stays.
        let _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub(crate) fn current() -> usize {
        0
    }

    pub(crate) fn leave(_: usize) {}
}
