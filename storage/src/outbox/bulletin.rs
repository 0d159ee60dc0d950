//! Tells this replica which topics have changed, at a cost that no subscriber adds to.

use baton_domain::Workspace;
use sqlx::{PgPool, postgres::PgListener, types::Json};
use tokio::time::{sleep, timeout};

use super::POLL;
use crate::{Result, Store};

pub(super) const CHANNEL: &str = "baton";

/// NOTIFY only shortens the wait: [`read`] polls anyway.
pub(super) async fn listen(store: Store, pool: PgPool) {
    loop {
        if let Err(cause) = forward_notifications(&store, &pool).await {
            tracing::debug!(%cause, "cannot listen for changes; polling meanwhile");
        }
        sleep(POLL).await;
    }
}

async fn forward_notifications(store: &Store, pool: &PgPool) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.listen(CHANNEL).await?;
    loop {
        store.hub.bulletin_posted.notify_one();
        listener.try_recv().await?;
    }
}

pub(super) async fn read(store: Store) {
    let mut seen = None;
    loop {
        seen = read_after(&store, seen).await.ok();
        let _ = timeout(POLL, store.hub.bulletin_posted.notified()).await;
    }
}

/// Answers with the newest batch. If any since `seen` is missing, anything may have changed.
async fn read_after(store: &Store, seen: Option<i64>) -> Result<i64> {
    let posted = sqlx::query!(
        r#"select relay.batch as newest,
                  array(select topics from bulletins where batch > $1)
                      as "bulletins!: Vec<Json<Vec<(String, String, String)>>>"
           from relay"#,
        seen,
    );
    let posted = posted.fetch_one(&store.pool).await?;
    if seen != Some(posted.newest - posted.bulletins.len() as i64) {
        store.hub.wake_all();
    }
    for (workspace, topic, subject) in posted.bulletins.into_iter().flat_map(|topics| topics.0) {
        store.hub.wake(Workspace::stored(workspace), &topic, subject);
    }
    Ok(posted.newest)
}
