//! A delegation's timeline.

use baton_domain::{
    BatchId, DelegationId, ItemChange, Standing, StatusChange, Subject, Timestamp, TurnId,
    Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, read_all, variant},
    lookup::Lookup,
    page::Window,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Debug, sqlx::Type)]
#[sqlx(type_name = "status_changes")]
pub(crate) struct StatusChangeRow {
    pub(crate) workspace: String,
    pub(crate) delegation: Uuid,
    pub(crate) revision: i32,
    pub(crate) status: String,
    pub(crate) reason: Option<String>,
    pub(crate) turn: Option<Uuid>,
    pub(crate) actor: Option<String>,
    pub(crate) created_at: Timestamp,
}

/// Some of a delegation's status changes, by revision.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StatusChanges {
    pub(crate) delegation: DelegationId,
    pub(crate) window: Window,
}

impl Lookup for StatusChanges {
    type Row = StatusChange;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        spans: &[Self],
    ) -> Result<Vec<(Self, StatusChange)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", scope_of(s) as "scope!: ScopeRow",
                      c.revision, c.status, c.reason, c.turn, c.actor, c.created_at
               from unnest($2::uuid[], $3::bigint[], $4::bigint[])
                    with ordinality as asked (delegation, after, rows, index)
               join lateral (
                   select * from delegations where workspace = $1 and id = asked.delegation limit 1
               ) d on true
               join lateral (select * from sessions where id = d.session limit 1) s on true
               cross join lateral (
                   select * from status_changes
                   where workspace = $1 and delegation = d.id and revision > asked.after
                   order by revision limit asked.rows
               ) c
               order by c.revision"#,
            workspace.as_str(),
            &each(spans, |span| span.delegation.0),
            &each(spans, |span| span.window.after.number),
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

/// Every change of status of a batch's items, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HistoryOf(pub(crate) BatchId);

impl Lookup for HistoryOf {
    type Row = Vec<ItemChange>;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Vec<ItemChange>)>> {
        let mut histories = Vec::new();
        for key in keys {
            let rows = sqlx::query!(
                "select c.delegation, c.revision, c.status, c.created_at
                 from delegations d, lateral (
                     select * from status_changes where workspace = $1 and delegation = d.id offset 0
                 ) c
                 where d.batch = $2 order by c.created_at, c.revision, c.delegation",
                workspace.as_str(),
                key.0.0,
            );
            let history = read_all(rows.fetch_all(&mut *db).await?, |row| {
                let (item, status) = (DelegationId(row.delegation), variant(&row.status)?);
                Ok(ItemChange { item, revision: row.revision, status, at: row.created_at })
            });
            histories.push((*key, history?));
        }
        Ok(histories)
    }
}
