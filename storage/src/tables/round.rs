use baton_domain::{CollaborationId, DelegationId, Round, RoundId, Scope, Timestamp, Workspace};
use uuid::Uuid;

use super::{
    column::{each, read_all, uuids},
    lookup::Lookup,
    page::Window,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "rounds")]
pub(crate) struct RoundRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) collaboration: Uuid,
    pub(crate) number: i32,
    pub(crate) delegation: Uuid,
    pub(crate) review: Option<Uuid>,
    pub(crate) created_at: Timestamp,
    pub(crate) task_bytes: Option<i32>,
}

impl RoundRow {
    pub(crate) fn read(&self, scope: Scope) -> Result<Round> {
        Ok(Round {
            id: RoundId(self.id),
            scope,
            collaboration: CollaborationId(self.collaboration),
            number: self.number,
            delegation: DelegationId(self.delegation),
            review: self.review.map(DelegationId),
            created_at: self.created_at,
        })
    }
}

struct Row {
    row: RoundRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Round> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select r as "row!: RoundRow", collaboration_scope(c) as "scope!: ScopeRow"
               from rounds r
               join lateral (select * from collaborations where id = r.collaboration limit 1) c on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for RoundId {
    type Row = Round;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Round)>> {
        let rows =
            select!("where r.workspace = $1 and r.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// The round that a delegation is the work or the review of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ServedBy(pub(crate) DelegationId);

impl Lookup for ServedBy {
    type Row = Round;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        work: &[Self],
    ) -> Result<Vec<(Self, Round)>> {
        let rows = select!(
            "where r.workspace = $1 and (r.delegation = any($2) or r.review = any($2))",
            workspace.as_str(),
            &each(work, |Self(delegation)| delegation.0),
        );
        let mut found = Vec::new();
        for row in rows.fetch_all(db).await? {
            let round = row.read()?;
            found.extend(round.review.map(|review| (Self(review), round.clone())));
            found.push((Self(round.delegation), round));
        }
        Ok(found)
    }
}

pub(crate) async fn list(
    db: &mut Db,
    workspace: &Workspace,
    of: CollaborationId,
    window: Window,
) -> Result<Vec<Round>> {
    let rows = select!(
        "where r.workspace = $1 and r.collaboration = $2 and r.number > $3::bigint
             order by r.number limit $4",
        workspace.as_str(),
        of.0,
        window.after.number,
        window.limit(),
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}
