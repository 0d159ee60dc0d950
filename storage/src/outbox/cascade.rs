//! Carries a stop down the tree of delegations, one child in each transaction.

use baton_domain::Changes;
use sqlx::types::Json;

use crate::{Result, column::uuids, write::Write};

/// Answers whether the change left any child to stop. A child that was corrected before its own
/// stop arrived passes it on to its replacement.
pub(super) async fn enqueue(write: &mut Write, changes: &Changes) -> Result<bool> {
    let Some((stopped, stop)) = &changes.stopped else { return Ok(false) };
    let insert = sqlx::query!(
        "insert into effects (workspace, kind, subject, detail)
         select $1, 'STOP', id, $3::jsonb from delegations
         where workspace = $1 and parent = any($2) and not detached
         union
         select $1, 'STOP', superseded_by, $3::jsonb from delegations
         where workspace = $1 and id = any($2) and superseded_by is not null",
        write.workspace.as_str(),
        &uuids(stopped),
        Json(stop) as _,
    );
    Ok(insert.execute(&mut *write.tx).await?.rows_affected() > 0)
}
