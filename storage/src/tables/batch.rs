use std::sync::Arc;

use baton_domain::{Batch, BatchId, Caller, Delegation, Scope, Subject, Timestamp, Workspace};
use uuid::Uuid;

use super::{
    column::{uuids, variant},
    delegation,
    lookup::Lookup,
    page::Keyset,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "batches")]
pub(crate) struct BatchRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) visibility: String,
    pub(crate) owner: String,
    pub(crate) concurrency: i32,
    pub(crate) created_at: Timestamp,
    pub(crate) version: i64,
    pub(crate) base: Option<String>,
    pub(crate) title: Option<String>,
}

impl BatchRow {
    pub(crate) fn read(self, items: Vec<Arc<Delegation>>) -> Result<Batch> {
        let (workspace, owner) = (Workspace::stored(self.workspace), Subject::stored(self.owner));
        let scope = Scope::apart(workspace, variant(&self.visibility)?, owner);
        Ok(Batch {
            id: BatchId(self.id),
            scope,
            title: self.title.into(),
            concurrency: self.concurrency,
            items,
            created_at: self.created_at,
        })
    }
}

impl Lookup for BatchId {
    type Row = Batch;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Batch)>> {
        let ids = uuids(ids);
        let rows = sqlx::query_as!(
            BatchRow,
            "select * from batches where workspace = $1 and id = any($2)",
            workspace.as_str(),
            &ids
        );
        let rows = rows.fetch_all(&mut *db).await?;
        let mut items = delegation::in_batches(db, workspace, &ids).await?;
        let with_items = |row: BatchRow| {
            let items = items.remove(&row.id).unwrap_or_default();
            Ok((Self(row.id), row.read(items)?))
        };
        rows.into_iter().map(with_items).collect()
    }
}

pub(crate) async fn list(
    db: &mut Db,
    caller: &Caller,
    keyset: &Keyset<'_>,
) -> Result<Vec<BatchId>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let ids = sqlx::query_scalar!(
        "select id from batches
             where workspace = $1 and (visibility = 'WORKSPACE' or owner = $2)
               and created_at > '-infinity'
               and (created_at, id) < (coalesce($3::timestamptz, 'infinity'), $4)
             order by created_at desc, id desc limit $5",
        workspace.as_str(),
        reach.owner.map(Subject::as_str),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(BatchId).collect())
}
