use baton_domain::{
    Agent, Collaboration, CollaborationId, RoundId, Scope, SessionId, Subject, Summary, Timestamp,
    Visibility, Workspace,
};
use uuid::Uuid;

use super::{
    column::{read_all, uuids, variant},
    lookup::Lookup,
    page::Keyset,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "collaborations")]
pub(crate) struct CollaborationRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) visibility: String,
    pub(crate) owner: String,
    pub(crate) title: String,
    pub(crate) implementer: String,
    pub(crate) implementer_session: Uuid,
    pub(crate) reviewer: Option<String>,
    pub(crate) reviewer_session: Option<Uuid>,
    pub(crate) status: String,
    pub(crate) revision: i32,
    pub(crate) round: Option<Uuid>,
    pub(crate) reported_by: Option<String>,
    pub(crate) summary: Option<String>,
    pub(crate) created_at: Timestamp,
    pub(crate) updated_at: Timestamp,
}

impl CollaborationRow {
    /// What the SQL function `collaboration_scope` gives.
    pub(crate) fn scope(&self) -> Result<Scope> {
        let (workspace, owner) =
            (Workspace::stored(self.workspace.clone()), Subject::stored(self.owner.clone()));
        let scope = Scope::new(
            workspace,
            SessionId(self.implementer_session),
            variant(&self.visibility)?,
            owner,
        );
        Ok(scope.shared_with(self.reviewer_session.map(SessionId)))
    }

    pub(crate) fn read(self) -> Result<Collaboration> {
        Ok(Collaboration {
            id: CollaborationId(self.id),
            scope: self.scope()?,
            status: variant(&self.status)?,
            revision: self.revision,
            round: self.round.map(RoundId),
            reported_by: self.reported_by.as_deref().map(variant).transpose()?,
            title: self.title.into(),
            implementer: Agent::stored(self.implementer).into(),
            reviewer: self.reviewer.map(Agent::stored).into(),
            summary: self.summary.as_deref().map(Summary::new).into(),
            owner: Subject::stored(self.owner).into(),
            visibility: variant::<Visibility>(&self.visibility)?.into(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

impl Lookup for CollaborationId {
    type Row = Collaboration;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Collaboration)>> {
        let rows = sqlx::query_as!(
            CollaborationRow,
            "select * from collaborations where workspace = $1 and id = any($2)",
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
) -> Result<Vec<Collaboration>> {
    let rows = sqlx::query_as!(
        CollaborationRow,
        "select * from collaborations
         where workspace = $1 and created_at > '-infinity'
           and (created_at, id) < (coalesce($2::timestamptz, 'infinity'), $3)
         order by created_at desc, id desc limit $4",
        workspace.as_str(),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, CollaborationRow::read)
}
