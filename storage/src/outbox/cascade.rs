//! Carries a stop down the tree of delegations, one child in each transaction.

use baton_domain::{Changes, DelegationId, Subject, Workspace};
use tokio::time::timeout;

use super::POLL;
use crate::{Result, Store, column::uuids, session, write::Write};

/// Answers whether the change left any child to stop. A child that was corrected before its own
/// stop arrived passes it on to its replacement.
pub(super) async fn enqueue(write: &mut Write, changes: &Changes) -> Result<bool> {
    let Some((stopped, by)) = &changes.stopped else { return Ok(false) };
    let insert = sqlx::query!(
        "insert into pending_stops (workspace, delegation, stopped_by)
         select $1, id, $3 from delegations
         where workspace = $1 and parent = any($2) and not detached
         union
         select $1, superseded_by, $3 from delegations
         where workspace = $1 and id = any($2) and superseded_by is not null
         on conflict do nothing",
        write.workspace.as_str(),
        &uuids(stopped),
        by.as_str(),
    );
    Ok(insert.execute(&mut *write.tx).await?.rows_affected() > 0)
}

pub(super) async fn run(store: Store) {
    loop {
        let pending = sqlx::query!("select workspace, delegation from pending_stops limit 1000");
        for row in pending.fetch_all(&store.pool).await.unwrap_or_default() {
            let workspace = Workspace::stored(row.workspace);
            // A failure is logged, and leaves the row for the next round.
            let _ = stop_child(&store, &workspace, DelegationId(row.delegation)).await;
        }
        let _ = timeout(POLL, store.hub.stops_pending.notified()).await;
    }
}

/// The row goes in the transaction that acts on it, so each stop arrives exactly once.
async fn stop_child(store: &Store, workspace: &Workspace, child: DelegationId) -> Result<()> {
    let write = session::lock_holder(store.begin().await?, workspace, child).await?;
    let Some(mut write) = write else { return Ok(()) };
    let taken = sqlx::query_scalar!(
        "delete from pending_stops where workspace = $1 and delegation = $2 returning stopped_by",
        workspace.as_str(),
        child.0,
    );
    let Some(by) = taken.fetch_optional(&mut *write.tx).await? else { return Ok(()) };
    let mut agenda = write.agenda().await?;
    agenda.stop_child(child, Subject::stored(by));
    store.commit(write, agenda.into_changes()).await
}
