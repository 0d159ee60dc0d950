use baton_domain::{
    Caller, DelegationId, PageRequest, Revision, Standing, StatusChange, Stream, Subject, TurnId,
    Workspace,
};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    Page, Result, Store,
    column::{each, name, variant},
    lookup::Key,
    page::Window,
    scope::ScopeRow,
    write::Write,
};

/// Some of a delegation's status changes, by revision.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Span {
    delegation: DelegationId,
    window: Window,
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
            &each(spans, |span| span.delegation.0),
            &each(spans, |span| span.window.after),
            &each(spans, |span| span.window.limit()),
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
    pub async fn status_changes(
        &self,
        caller: &Caller,
        delegation: DelegationId,
        page: &PageRequest,
    ) -> Result<Page<StatusChange>> {
        let stream = Stream::StatusChanges(delegation);
        let window = Window::new(stream, page)?;
        let found = self.see_all(caller, Span { delegation, window }).await?;
        Ok(window.page(stream, found, |change| change.revision))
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
