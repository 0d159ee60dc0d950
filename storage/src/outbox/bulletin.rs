//! Tells this replica which topics have changed, at a cost that no subscriber adds to.

use std::sync::Arc;

use baton_domain::Workspace;
use sqlx::{PgPool, postgres::PgListener, types::Json};
use tokio::time::{Instant, sleep, timeout};

use super::POLL;
use crate::{Address, Result, Store, revocation};

/// Each is a workspace, a topic and a subject.
pub(super) type Topics = Vec<(String, String, String)>;

/// The topics of one batch, or of all up to it that this replica has not seen.
pub(super) struct Bulletin {
    pub(super) batch: i64,
    pub(super) topics: Topics,
}

/// The last that this replica has heard of the relay.
#[derive(Clone, Default)]
pub(super) enum Posted {
    #[default]
    Unknown,
    Notified(i64),
    /// By this replica, which so need not read it back.
    Here(Arc<Bulletin>),
}

impl Bulletin {
    /// From this replica's relay to its reader, unless another replica's later one was announced.
    pub(super) fn hand_over(self, store: &Store) {
        store.hub.posted.send_modify(|posted| {
            if !matches!(*posted, Posted::Notified(batch) if batch > self.batch) {
                *posted = Posted::Here(self.into());
            }
        });
    }
}

/// NOTIFY only shortens the wait: [`read`] polls anyway. The channel has the schema's name.
pub(super) async fn listen(store: Store, address: Address) {
    // A pool apart, because listening holds its connection for good.
    let pool = address.pool(1, POLL);
    loop {
        if let Err(cause) = forward_notifications(&store, &pool, address.schema()).await {
            tracing::debug!(%cause, "cannot listen for changes; polling meanwhile");
        }
        sleep(POLL).await;
    }
}

async fn forward_notifications(store: &Store, pool: &PgPool, channel: &str) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.listen(channel).await?;
    store.hub.posted.send_replace(Posted::Unknown);
    while let Some(notification) = listener.try_recv().await? {
        let batch = notification.payload().parse().ok();
        store.hub.posted.send_if_modified(|posted| {
            let is_known = matches!(posted, Posted::Here(it) if Some(it.batch) == batch);
            if !is_known {
                *posted = batch.map_or(Posted::Unknown, Posted::Notified);
            }
            !is_known
        });
    }
    Ok(())
}

pub(super) async fn read(store: Store) {
    let (mut news, mut posted, mut seen) = (store.hub.posted.subscribe(), Posted::Unknown, None);
    loop {
        seen = match posted {
            Posted::Notified(batch) if seen == Some(batch) => seen,
            Posted::Here(it) if seen == Some(it.batch) => seen,
            Posted::Here(it) if seen == Some(it.batch - 1) => spread(&store, &it, true).await.ok(),
            _ => read_after(&store, seen).await.ok(),
        };
        posted = match timeout(POLL, news.changed()).await {
            Ok(_) => news.borrow_and_update().clone(),
            Err(_) => Posted::Unknown,
        };
    }
}

async fn read_after(store: &Store, seen: Option<i64>) -> Result<i64> {
    let posted = sqlx::query!(
        r#"select batch,
                  array(select topics from bulletins where batch > $1)
                      as "bulletins!: Vec<Json<Topics>>"
           from relay"#,
        seen,
    );
    let posted = posted.fetch_one(&store.pool).await?;
    let is_whole = seen == Some(posted.batch - posted.bulletins.len() as i64);
    let topics = posted.bulletins.into_iter().flat_map(|topics| topics.0).collect();
    spread(store, &Bulletin { batch: posted.batch, topics }, is_whole).await
}

/// Answers with its batch. Unless it `is_whole`, anything may have changed.
async fn spread(store: &Store, bulletin: &Bulletin, is_whole: bool) -> Result<i64> {
    // First, so that no one is woken for news that came after the revocation of their token.
    let revoked = bulletin.topics.iter().filter(|(_, topic, _)| topic == revocation::TOPIC);
    let revoked: Vec<_> =
        revoked.map(|(workspace, _, subject)| (&**workspace, &**subject)).collect();
    if !is_whole || !revoked.is_empty() {
        store.revocations.refresh(&store.pool, is_whole.then_some(&revoked)).await?;
    }
    if !is_whole {
        store.hub.wake_all();
    }
    for (workspace, topic, subject) in &bulletin.topics {
        store.hub.wake(Workspace::stored(workspace.clone()), topic, subject);
    }
    *store.hub.bulletin_read_at.lock() = Some(Instant::now());
    Ok(bulletin.batch)
}
