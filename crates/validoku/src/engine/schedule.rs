//! When the search that learns starts again, and when it forgets. It counts in nogoods learnt.

/// The room for nogoods grows by this each time that it is cleared.
const MORE_ROOM: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    between_restarts: u64,
    room: usize,
    since_restart: u64,
}

impl Schedule {
    pub(super) const USUAL: Self = Self::new(400, 1_500);

    pub(super) const fn new(between_restarts: u64, room: usize) -> Self {
        Self { between_restarts, room, since_restart: 0 }
    }

    pub(super) fn note_nogood(&mut self) {
        self.since_restart += 1;
    }

    pub(super) fn is_due(&self) -> bool {
        self.since_restart >= self.between_restarts
    }

    /// How many of the `nogoods` to keep, if it is time to forget some.
    pub(super) fn restart(&mut self, nogoods: usize) -> Option<usize> {
        self.since_restart = 0;
        if nogoods <= self.room {
            return None;
        }
        self.room += MORE_ROOM;
        Some(nogoods.min(self.room) / 2)
    }
}
