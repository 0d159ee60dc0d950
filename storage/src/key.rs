use baton_domain::{Keyed, Workspace};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Result,
    column::{from_digest, to_digest},
    write::Write,
};

/// What a key's first use made or acted on, and how that went.
pub(crate) struct FirstUse {
    pub(crate) made: Uuid,
    pub(crate) outcome: Option<String>,
}

/// Spends a key on what this transaction is about to make, or answers with what its first use
/// made. A retry that races the first use waits here for it to commit or roll back.
pub(crate) async fn spend(
    tx: &mut PgConnection,
    workspace: &Workspace,
    keyed: Option<Keyed>,
    making: impl Into<Uuid>,
) -> Result<Option<FirstUse>> {
    let Some(keyed) = keyed else { return Ok(None) };
    let (workspace, key) = (workspace.as_str(), from_digest(keyed.key));
    let spent = sqlx::query!(
        "insert into keys (workspace, key, input_digest, made) values ($1, $2, $3, $4)
         on conflict do nothing",
        workspace,
        key,
        from_digest(keyed.input),
        making.into(),
    );
    if spent.execute(&mut *tx).await?.rows_affected() == 1 {
        return Ok(None);
    }
    let first = sqlx::query!(
        "select input_digest, made, outcome from keys where workspace = $1 and key = $2",
        workspace,
        key,
    );
    let first = first.fetch_one(tx).await?;
    keyed.repeats(to_digest(first.input_digest))?;
    Ok(Some(FirstUse { made: first.made, outcome: first.outcome }))
}

pub(crate) async fn record_outcome(
    write: &mut Write,
    keyed: Option<Keyed>,
    outcome: &str,
) -> Result<()> {
    let Some(keyed) = keyed else { return Ok(()) };
    let update = sqlx::query!(
        "update keys set outcome = $3 where workspace = $1 and key = $2",
        write.workspace.as_str(),
        from_digest(keyed.key),
        outcome,
    );
    update.execute(&mut *write.tx).await?;
    Ok(())
}

/// Takes back a key that this transaction spent on something that it did not make after all.
pub(crate) async fn refund(write: &mut Write, keyed: Option<Keyed>) -> Result<()> {
    let Some(keyed) = keyed else { return Ok(()) };
    let delete = sqlx::query!(
        "delete from keys where workspace = $1 and key = $2",
        write.workspace.as_str(),
        from_digest(keyed.key),
    );
    delete.execute(&mut *write.tx).await?;
    Ok(())
}
