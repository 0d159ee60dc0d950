//! Work that no request waits for: the jobs that writes leave, and the tasks that come round again.
//! Each calls a use case, and each fails alone.

mod periodic;
mod runner;

use crate::{tables::job::Lane, use_cases::Store};

pub(crate) fn start(store: &Store) {
    for lane in [Lane::Urgent, Lane::Slow] {
        store.tasks.spawn(runner::run(store.clone(), lane));
    }
    periodic::start(store);
}
