//! The tasks that every replica repeats. Each has a task and a deadline of its own.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::{database::Result, use_cases::Store};

const DEADLINE: Duration = Duration::from_secs(60);
const SECOND: Duration = Duration::from_secs(1);

pub(super) fn start(store: &Store) {
    let prune_period = store.options.feed_retention.clamp(SECOND, 30 * SECOND);
    repeat(
        store,
        "lapse leases",
        every(SECOND / 4),
        |store| async move { store.lapse_leases().await },
    );
    repeat(store, "end waits for proof", every(SECOND / 2), |store| async move {
        store.end_waits().await
    });
    repeat(store, "review turns", every(SECOND), |store| async move { store.review_turns().await });
    repeat(store, "end revoked leases", every(SECOND), |store| async move {
        store.end_revoked_leases(None).await
    });
    repeat(store, "forget silent workers", every(SECOND), |store| async move {
        store.forget_silent_workers().await
    });
    repeat(store, "record who was seen", every(SECOND / 2), |store| async move {
        store.record_sightings().await
    });
    repeat(store, "sweep uploads", every(5 * SECOND), |store| async move {
        store.sweep_uploads().await
    });
    repeat(store, "apply retention", every(5 * SECOND), |store| async move {
        store.apply_retention().await
    });
    repeat(store, "index", every(SECOND), |store| async move { store.index().await });
    repeat(store, "prune", every(prune_period), |store| async move { store.prune().await });
    // A new agent is to show as served at once.
    let renewal = |store: Store| async move {
        _ = timeout(2 * SECOND, store.hub.presence.new_agent.notified()).await
    };
    repeat(store, "renew presence", renewal, |store| async move { store.renew_presence().await });
}

fn every(period: Duration) -> impl Fn(Store) -> tokio::time::Sleep + Send + 'static {
    move |_| sleep(period)
}

fn repeat<Wait, Work>(
    store: &Store,
    name: &'static str,
    wait: impl Fn(Store) -> Wait + Send + 'static,
    work: impl Fn(Store) -> Work + Send + 'static,
) where
    Wait: Future<Output = ()> + Send,
    Work: Future<Output = Result<()>> + Send,
{
    let own = store.clone();
    store.tasks.spawn(async move {
        loop {
            wait(own.clone()).await;
            // An error is logged where it is made, and the next round makes up for it.
            if timeout(DEADLINE, work(own.clone())).await.is_err() {
                tracing::warn!(task = name, "a periodic task ran out of time, and starts again");
            }
        }
    });
}
