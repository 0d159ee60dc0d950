//! How many runs a worker takes. One that waits for a person makes room for another.

use tokio::sync::watch;

pub(crate) struct Capacity {
    concurrency: usize,
    /// Beyond this many, a run that waits makes no room.
    max_waiting: usize,
    load: watch::Sender<Load>,
}

#[derive(Default)]
struct Load {
    /// Runs, and claims that have not been answered.
    taken: usize,
    waiting: usize,
}

/// Counts in a part of the load until it is dropped.
pub(crate) struct Share<'a> {
    load: &'a watch::Sender<Load>,
    part: fn(&mut Load) -> &mut usize,
}

impl Capacity {
    pub(crate) fn new(concurrency: usize, max_waiting: usize) -> Self {
        Self { concurrency, max_waiting, load: watch::Sender::default() }
    }

    /// The most runs that can be alive at once.
    pub(crate) fn most(&self) -> usize {
        self.concurrency + self.max_waiting
    }

    /// Waits for room for one more run.
    pub(crate) async fn take(&self) -> Share<'_> {
        let mut changes = self.load.subscribe();
        let take = |load: &mut Load| {
            let has_room = load.taken < self.limit(load);
            load.taken += usize::from(has_room);
            has_room
        };
        while !self.load.send_if_modified(take) {
            let _ = changes.changed().await;
        }
        Share { load: &self.load, part: |load| &mut load.taken }
    }

    /// Ends when more is taken than there is room for. A run that has its answer goes on at once,
    /// so it is a claim that must give way.
    pub(crate) async fn exceeded(&self) {
        let _ = self.load.subscribe().wait_for(|load| load.taken > self.limit(load)).await;
    }

    pub(crate) fn count_as_waiting(&self) -> Share<'_> {
        self.load.send_modify(|load| load.waiting += 1);
        Share { load: &self.load, part: |load| &mut load.waiting }
    }

    fn limit(&self, load: &Load) -> usize {
        self.concurrency + load.waiting.min(self.max_waiting)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.load.send_modify(|load| *(self.part)(load) -= 1);
    }
}
