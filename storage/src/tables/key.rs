//! Idempotency keys, as digests.

use baton_domain::Timestamp;
use uuid::Uuid;

use crate::database::{Db, Result};

const PRUNE_ROWS: i64 = 10_000;

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "keys")]
pub(crate) struct KeyRow {
    pub(crate) workspace: String,
    pub(crate) key: Uuid,
    pub(crate) input_digest: Uuid,
    /// What the key's first use made or acted on.
    pub(crate) made: Uuid,
    pub(crate) outcome: Option<String>,
    pub(crate) created_at: Timestamp,
    pub(crate) expires_at: Option<Timestamp>,
}

/// Deletes some that have expired. Answers whether there may be more.
pub(crate) async fn prune(db: &mut Db) -> Result<bool> {
    let prune = sqlx::query!(
        "delete from keys where ctid = any(array(
             select ctid from keys where expires_at < now() limit $1 for update skip locked
         ))",
        PRUNE_ROWS,
    );
    Ok(prune.execute(db).await?.rows_affected() == PRUNE_ROWS as u64)
}
