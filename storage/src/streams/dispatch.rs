//! Tells this replica which topics have changed, at a cost that no subscriber adds to.

use std::{sync::Arc, time::Duration};

use baton_domain::Workspace;
use tokio::time::{Instant, sleep, timeout};

use super::hub::{Hub, LastBatch};
use crate::{
    database::Result,
    tables::outbox::{self, ChangedTopics, Topic},
};

/// How often it looks even though nothing woke it.
const POLL: Duration = Duration::from_secs(1);

/// A notification only shortens the wait, since [`run`] polls anyway.
pub(super) async fn listen(hub: Arc<Hub>) {
    let hear = |payload: Option<&str>| {
        let batch = payload.and_then(|payload| payload.parse().ok());
        hub.last_batch.send_if_modified(|last| {
            let is_known = matches!(last, LastBatch::Own(own) if Some(own.batch) == batch);
            if !is_known {
                *last = batch.map_or(LastBatch::Unknown, LastBatch::Notified);
            }
            !is_known
        });
    };
    loop {
        if let Err(cause) = hub.database.listen(hear).await {
            tracing::debug!(%cause, "cannot listen for changes; polling meanwhile");
        }
        sleep(POLL).await;
    }
}

pub(super) async fn run(hub: Arc<Hub>) {
    let (mut news, mut last, mut seen) = (hub.last_batch.subscribe(), LastBatch::Unknown, None);
    loop {
        seen = match last {
            LastBatch::Notified(batch) if seen == Some(batch) => seen,
            LastBatch::Own(own) if seen == Some(own.batch) => seen,
            LastBatch::Own(own) if seen == Some(own.batch - 1) => {
                dispatch(&hub, &own, true).await.ok()
            }
            _ => catch_up(&hub, seen).await.ok(),
        };
        last = match timeout(POLL, news.changed()).await {
            Ok(_) => news.borrow_and_update().clone(),
            Err(_) => LastBatch::Unknown,
        };
    }
}

async fn catch_up(hub: &Hub, seen: Option<i64>) -> Result<i64> {
    let (changed, is_whole) =
        outbox::changed_after(&mut hub.database.own_connection().await?, seen).await?;
    dispatch(hub, &changed, is_whole).await
}

/// Answers with the batch. Unless the list of topics `is_whole`, anything may have changed.
async fn dispatch(hub: &Hub, changed: &ChangedTopics, is_whole: bool) -> Result<i64> {
    let topics = changed.topics.iter();
    let topics: Vec<_> = topics
        .filter_map(|(workspace, topic, subject)| Some((workspace, Topic::read(topic, subject)?)))
        .collect();
    // Revocations come first, so that nobody is woken for news from after their token's.
    let revoked = topics.iter().filter_map(|(workspace, topic)| match topic {
        Topic::Revocation(subject) => Some((workspace.as_str(), subject.as_str())),
        _ => None,
    });
    let revoked: Vec<_> = revoked.collect();
    if !is_whole || !revoked.is_empty() {
        let mut db = hub.database.own_connection().await?;
        hub.revocations.refresh(&mut db, is_whole.then_some(&revoked)).await?;
    }
    if !is_whole {
        hub.wake_all();
    }
    for (workspace, topic) in topics {
        hub.wake(&Workspace::stored(workspace.clone()), topic);
    }
    *hub.caught_up_at.lock() = Instant::now();
    Ok(changed.batch)
}
