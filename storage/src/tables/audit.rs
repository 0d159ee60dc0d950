use baton_domain::{
    AuditRecord, AuditRecordId, NewAuditRecord, Scope, Subject, Timestamp, Visibility, Workspace,
};
use uuid::Uuid;

use super::{
    column::{name, read_all, uuids, variant},
    lookup::Lookup,
    page::Keyset,
};
use crate::database::{Db, Result};

#[derive(Debug, sqlx::Type)]
#[sqlx(type_name = "audit_records")]
pub(crate) struct AuditRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) action: String,
    pub(crate) actor: Option<String>,
    pub(crate) target: String,
    pub(crate) private_to: Option<String>,
    pub(crate) created_at: Timestamp,
}

impl AuditRow {
    pub(crate) fn of(
        workspace: &Workspace,
        id: Uuid,
        record: NewAuditRecord,
        now: Timestamp,
    ) -> Self {
        Self {
            workspace: workspace.to_string(),
            id,
            action: name(record.action).into(),
            actor: record.actor.map(|actor| actor.to_string()),
            target: record.target,
            private_to: record.private_to.map(|owner| owner.to_string()),
            created_at: now,
        }
    }

    fn read(self) -> Result<AuditRecord> {
        let visibility =
            if self.private_to.is_some() { Visibility::Private } else { Visibility::Workspace };
        let owner = Subject::stored(self.private_to.unwrap_or_default());
        Ok(AuditRecord {
            id: AuditRecordId(self.id),
            scope: Scope::apart(Workspace::stored(self.workspace), visibility, owner),
            action: variant(&self.action)?,
            actor: self.actor.map(Subject::stored).into(),
            target: self.target.into(),
            created_at: self.created_at,
        })
    }
}

impl Lookup for AuditRecordId {
    type Row = AuditRecord;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, AuditRecord)>> {
        let rows = sqlx::query_as!(
            AuditRow,
            "select * from audit_records where workspace = $1 and id = any($2)",
            workspace.as_str(),
            &uuids(ids)
        );
        read_all(rows.fetch_all(db).await?, |row| Ok((Self(row.id), row.read()?)))
    }
}

pub(crate) async fn list(
    db: &mut Db,
    workspace: &Workspace,
    keyset: &Keyset<'_>,
) -> Result<Vec<AuditRecord>> {
    let rows = sqlx::query_as!(
        AuditRow,
        "select * from audit_records
             where workspace = $1 and created_at > '-infinity'
               and (created_at, id) < (coalesce($2::timestamptz, 'infinity'), $3)
             order by created_at desc, id desc limit $4",
        workspace.as_str(),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, AuditRow::read)
}
