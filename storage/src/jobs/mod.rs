//! Work that no request waits for: the jobs that writes leave, the deliveries of webhooks, and the
//! tasks that come round again. Each calls a use case, and each fails alone.

mod deliveries;
mod endpoint;
mod periodic;
mod runner;

use crate::{tables::job::Lane, use_cases::Store};

pub(crate) fn start(store: &Store) {
    for lane in Lane::ALL {
        store.tasks.spawn(runner::run(store.clone(), lane));
    }
    store.tasks.spawn(deliveries::run(store.clone()));
    periodic::start(store);
}
