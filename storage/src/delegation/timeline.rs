use baton_domain::{
    Caller, DelegationId, PageRequest, Revision, Standing, StatusChange, Stream, Subject, TurnId,
    Workspace,
};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    Page, Result, Store,
    batch::Key,
    column::{name, variant},
    scope::ScopeRow,
    write::Write,
};

/// Up to `rows` of a delegation's status changes after a revision.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Span {
    delegation: DelegationId,
    after: i64,
    rows: i64,
}

impl Key for Span {
    type Row = StatusChange;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        spans: &[Self],
    ) -> Result<Vec<(Self, StatusChange)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", scope_of(s) as "scope!: ScopeRow",
                      c.revision, c.status, c.reason, c.turn, c.actor, c.created_at
               from unnest($2::uuid[], $3::bigint[], $4::bigint[])
                    with ordinality as asked (delegation, after, rows, index)
               join delegations d on (d.workspace, d.id) = ($1, asked.delegation)
               join sessions s on (s.workspace, s.id) = (d.workspace, d.session)
               cross join lateral (
                   select * from status_changes
                   where workspace = $1 and delegation = d.id and revision > asked.after
                   order by revision limit asked.rows
               ) c
               order by c.revision"#,
            workspace.as_str(),
            &spans.iter().map(|span| span.delegation.0).collect::<Vec<_>>(),
            &spans.iter().map(|span| span.after).collect::<Vec<_>>(),
            &spans.iter().map(|span| span.rows).collect::<Vec<_>>(),
        );
        let changes = rows.fetch_all(db).await?.into_iter().map(|row| {
            let change = StatusChange {
                scope: row.scope.read()?,
                revision: row.revision,
                standing: Standing {
                    status: variant(&row.status)?,
                    reason: row.reason.as_deref().map(variant).transpose()?,
                    turn: row.turn.map(TurnId),
                },
                actor: row.actor.map(Subject::stored).into(),
                created_at: row.created_at,
            };
            Ok((spans[row.index as usize - 1], change))
        });
        changes.collect()
    }
}

impl Store {
    /// A delegation's changes of status, oldest first.
    pub async fn timeline(
        &self,
        caller: &Caller,
        delegation: DelegationId,
        page: &PageRequest,
    ) -> Result<Page<StatusChange>> {
        let stream = Stream::Timeline(delegation);
        let (after, rows) = (page.position(stream)?, page.rows()?);
        let found =
            self.see_all(caller, Span { delegation, after, rows: i64::from(rows) + 1 }).await?;
        let has_next = found.len() > rows.into();
        let rows = found.into_iter().take(rows.into());
        let rows = rows.map(|change| (stream.cursor(change.revision.into()), change)).collect();
        Ok(Page { rows, has_previous: after > 0, has_next })
    }
}

pub(super) async fn insert(write: &mut Write, revision: &Revision, number: i32) -> Result<()> {
    let insert = sqlx::query!(
        "insert into status_changes (workspace, delegation, revision, status, reason, turn, actor,
                                     created_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8)",
        write.workspace.as_str(),
        revision.delegation.0,
        number,
        name(revision.standing.status),
        revision.standing.reason.map(name),
        revision.standing.turn.map(Uuid::from),
        revision.actor.as_ref().map(Subject::as_str),
        write.now,
    );
    insert.execute(&mut *write.tx).await?;
    Ok(())
}
