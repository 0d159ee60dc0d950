//! What a committed change does beyond its own session. Each effect is a row, which goes in the
//! transaction that carries it out: it happens exactly once, and its failure changes nothing else.

use std::collections::HashSet;

use baton_domain::{BatchId, Changes, DelegationId, Workspace};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::timeout;
use uuid::Uuid;

use super::{POLL, cascade, wake};
use crate::{
    Error, Result, Store, batch,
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

    async fn apply(
        &self,
        store: &Store,
        kind: &str,
        subject: Uuid,
        detail: Option<Value>,
    ) -> Result<()> {
        match kind {
            "STOP" => cascade::stop_child(store, self, DelegationId(subject), parse(detail)?).await,
            "WAKE" => wake::deliver(store, self, parse(detail)?).await,
            "FILL_SLOTS" => batch::refill(store, self, BatchId(subject)).await,
            // A newer replica may know more kinds.
            _ => Ok(()),
        }
    }
}

/// Answers whether the change has any effect.
pub(super) async fn enqueue(write: &mut Write, changes: &Changes) -> Result<bool> {
    let has_others =
        cascade::enqueue(write, changes).await? | wake::enqueue(write, changes).await?;
    let moves_slots = changes.ends_turn() || changes.claimable == Some(true);
    let Some(batch) = write.batch.filter(|_| moves_slots) else { return Ok(has_others) };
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
        // A failure, or a full queue, leaves its row for the next round.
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
    let (mut last, mut stuck) = (None, HashSet::new());
    for row in rows.fetch_all(&store.pool).await? {
        let effect =
            Effect { id: *last.insert(row.id), workspace: Workspace::stored(row.workspace) };
        // What follows a failure for the same subject would fail too, or overtake it.
        if !stuck.contains(&row.subject)
            && effect.apply(store, &row.kind, row.subject, row.detail).await.is_err()
        {
            stuck.insert(row.subject);
        }
    }
    Ok(last)
}

fn parse<T: DeserializeOwned>(detail: Option<Value>) -> Result<T> {
    serde_json::from_value(detail.unwrap_or_default())
        .map_err(|_| Error::internal("cannot read a stored effect"))
}
