//! Invitations, sign-ins and keys.

use baton_domain::{Pass, PassId, PassKind, Subject, Timestamp, Workspace};
use uuid::Uuid;

use super::{
    column::{each, from_digest, name, read_all, to_digest, uuids, variant, variants},
    lookup::Lookup,
    page::Keyset,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "passes")]
pub(crate) struct PassRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) person: Uuid,
    pub(crate) subject: String,
    pub(crate) kind: String,
    pub(crate) invited: Option<String>,
    pub(crate) roles: Vec<String>,
    pub(crate) agents: Vec<String>,
    pub(crate) digest: Uuid,
    pub(crate) device: Option<String>,
    pub(crate) created_by: String,
    pub(crate) created_at: Timestamp,
    pub(crate) expires_at: Option<Timestamp>,
    pub(crate) used_at: Option<Timestamp>,
}

impl PassRow {
    pub(super) fn of(workspace: &Workspace, pass: &Pass) -> Self {
        Self {
            workspace: workspace.to_string(),
            id: pass.id.0,
            person: pass.subject().tag(workspace),
            subject: pass.subject().to_string(),
            kind: name(pass.kind).into(),
            invited: pass.invited.map(|invited| name(invited).into()),
            roles: each(&pass.roles, ToString::to_string),
            agents: pass.agents.clone(),
            digest: from_digest(pass.digest),
            device: pass.device.clone(),
            created_by: pass.created_by.to_string(),
            created_at: pass.created_at,
            expires_at: pass.expires_at,
            used_at: pass.used_at,
        }
    }

    pub(super) fn read(self) -> Result<Pass> {
        let (kind, invited) = (variant(&self.kind)?, self.invited.map(|it| variant(&it)));
        let (invited, workspace) = (invited.transpose()?, Workspace::stored(self.workspace));
        Ok(Pass {
            id: PassId(self.id),
            scope: Pass::scope_of(workspace, Subject::stored(self.subject), kind, invited),
            kind,
            invited,
            roles: variants(&self.roles)?,
            agents: self.agents,
            digest: to_digest(self.digest),
            device: self.device,
            created_by: Subject::stored(self.created_by),
            created_at: self.created_at,
            expires_at: self.expires_at,
            used_at: self.used_at,
        })
    }
}

impl Lookup for PassId {
    type Row = Pass;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Pass)>> {
        let rows = sqlx::query_as!(
            PassRow,
            "select * from passes where workspace = $1 and id = any($2)",
            workspace.as_str(),
            &uuids(ids)
        );
        read_all(rows.fetch_all(db).await?, |row| Ok((Self(row.id), row.read()?)))
    }
}

/// One subject's passes of a kind, or else the workspace's, without the links for devices.
pub(crate) async fn list(
    db: &mut Db,
    workspace: &Workspace,
    kind: PassKind,
    of: Option<&Subject>,
    keyset: &Keyset<'_>,
) -> Result<Vec<Pass>> {
    let rows = sqlx::query_as!(
        PassRow,
        "select * from passes where id = any(array(
             select id from passes where person = $3 and kind = $2
             union all
             (select id from passes
              where $3 is null and workspace = $1 and kind = $2 and kind <> 'SIGN_IN'
                and invited is distinct from 'FOR_DEVICE'
                and (created_at, id) < (coalesce($4::timestamptz, 'infinity'), $5)
              order by created_at desc, id desc limit $6)
         )) and (created_at, id) < (coalesce($4, 'infinity'), $5)
         order by created_at desc, id desc limit $6",
        workspace.as_str(),
        name(kind),
        of.map(|subject| subject.tag(workspace)),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, PassRow::read)
}
