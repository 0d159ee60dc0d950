//! What a committed change does beyond its own session. Each effect is a row, which goes in the
//! transaction that carries it out: it happens exactly once, and its failure changes nothing else.

use baton_domain::{BatchId, Changes, DelegationId, Subject, Workspace};
use tokio::time::timeout;
use uuid::Uuid;

use super::{POLL, cascade};
use crate::{
    Result, Store, batch,
    write::{Tx, Write},
};

pub(crate) struct Effect {
    id: i64,
    pub(crate) workspace: Workspace,
}

impl Effect {
    /// False if another replica has carried it out.
    pub(crate) async fn take(&self, tx: &mut Tx) -> Result<bool> {
        let taken = sqlx::query!("delete from effects where id = $1", self.id);
        Ok(taken.execute(&mut **tx).await?.rows_affected() == 1)
    }
}

/// Answers whether the change has any effect.
pub(super) async fn enqueue(write: &mut Write, changes: &Changes) -> Result<bool> {
    let has_stops = cascade::enqueue(write, changes).await?;
    let moves_slots = changes.ends_turn() || changes.claimable == Some(true);
    let Some(batch) = write.batch.filter(|_| moves_slots) else { return Ok(has_stops) };
    add(write, "FILL_SLOTS", batch.0).await.map(|()| true)
}

async fn add(write: &mut Write, kind: &str, subject: Uuid) -> Result<()> {
    let insert = sqlx::query!(
        "insert into effects (workspace, kind, subject) values ($1, $2, $3)",
        write.workspace.as_str(),
        kind,
        subject,
    );
    insert.execute(&mut *write.tx).await?;
    Ok(())
}

pub(super) async fn run(store: Store) {
    loop {
        // A failure is logged, and leaves its row for the next round.
        let mut after = 0;
        while let Ok(Some(last)) = carry_out(&store, after).await {
            after = last;
        }
        let _ = timeout(POLL, store.hub.effects_pending.notified()).await;
    }
}

/// Tries the next effects, and answers with the last of them.
async fn carry_out(store: &Store, after: i64) -> Result<Option<i64>> {
    let rows = sqlx::query!("select * from effects where id > $1 order by id limit 1000", after);
    let mut last = None;
    for row in rows.fetch_all(&store.pool).await? {
        let effect =
            Effect { id: *last.insert(row.id), workspace: Workspace::stored(row.workspace) };
        let _ = match (row.kind.as_str(), row.actor.map(Subject::stored)) {
            ("STOP", Some(by)) => {
                cascade::stop_child(store, &effect, DelegationId(row.subject), by).await
            }
            ("FILL_SLOTS", _) => batch::refill(store, &effect, BatchId(row.subject)).await,
            // A newer replica may know more kinds.
            _ => Ok(()),
        };
    }
    Ok(last)
}
