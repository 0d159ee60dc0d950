//! Tells an origin that work has ended, one notice in each transaction.

use baton_domain::{Changes, DelegationId, Notice};
use sqlx::types::Json;
use uuid::Uuid;

use super::effect::Effect;
use crate::{Result, Store, column::each, session, write::Write};

/// Answers whether the change left any notice to deliver.
pub(super) async fn enqueue(write: &mut Write, changes: &Changes) -> Result<bool> {
    if changes.notices.is_empty() {
        return Ok(false);
    }
    let insert = sqlx::query!(
        "insert into effects (workspace, kind, subject, detail)
         select $1, 'WAKE', * from unnest($2::uuid[], $3::jsonb[])",
        write.workspace.as_str(),
        &each(&changes.notices, |notice| notice.origin.0),
        changes.notices.iter().map(Json).collect::<Vec<_>>() as _,
    );
    insert.execute(&mut *write.tx).await?;
    Ok(true)
}

pub(super) async fn deliver(store: &Store, effect: &Effect, notice: Notice) -> Result<()> {
    let write = session::lock(store.begin().await?, &effect.workspace, notice.origin).await?;
    let Some(mut write) = write else { return Ok(()) };
    if !effect.take(&mut write.tx).await? {
        return Ok(());
    }
    let mut agenda = write.agenda().await?;
    agenda.notify(notice, DelegationId(Uuid::now_v7()))?;
    store.commit(write, agenda.into_changes()).await
}
