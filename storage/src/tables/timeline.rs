//! A collaboration's timeline.

use std::sync::Arc;

use baton_domain::{
    Bounds, CollaborationId, Position, Refusal, RoundId, Summary, TimelineEntry, Timestamp,
    Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, read_all, variant},
    lookup::{Lookup, Reader},
    page::{LogRange, Window},
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Debug, sqlx::Type)]
#[sqlx(type_name = "timeline_entries")]
pub(crate) struct EntryRow {
    pub(crate) workspace: String,
    pub(crate) collaboration: Uuid,
    pub(crate) revision: i32,
    pub(crate) round: Uuid,
    pub(crate) party: Option<String>,
    pub(crate) source: String,
    pub(crate) previous_status: String,
    pub(crate) status: String,
    pub(crate) summary: Option<String>,
    pub(crate) created_at: Timestamp,
    pub(crate) mark: i32,
}

/// Some entries of a timeline, up to a revision that is known to be committed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TimelineQuery {
    pub(crate) collaboration: CollaborationId,
    pub(crate) round: Option<RoundId>,
    pub(crate) window: Window,
    pub(crate) head: i32,
}

/// A revision that made no entry has the mark of the last entry before it.
pub(crate) struct Found {
    entries: Vec<Arc<TimelineEntry>>,
    after_mark: i32,
    head_mark: i32,
}

impl Lookup for TimelineQuery {
    type Row = Found;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        queries: &[Self],
    ) -> Result<Vec<(Self, Found)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", collaboration_scope(c) as "scope!: ScopeRow",
                      array(
                          select e from timeline_entries e
                          where collaboration = c.id
                            and revision > asked.after and revision <= asked.head
                            and (asked.round is null or round = asked.round)
                          order by revision limit asked.rows
                      ) as "entries!: Vec<EntryRow>",
                      (select mark from timeline_entries
                       where collaboration = c.id and revision <= asked.after
                       order by revision desc limit 1) as after_mark,
                      (select mark from timeline_entries
                       where collaboration = c.id and revision <= asked.head
                       order by revision desc limit 1) as head_mark
               from unnest($2::uuid[], $3::uuid[], $4::bigint[], $5::bigint[], $6::integer[])
                    with ordinality as asked (collaboration, round, after, rows, head, index)
               join lateral (
                   select * from collaborations where workspace = $1 and id = asked.collaboration limit 1
               ) c on true"#,
            workspace.as_str(),
            &each(queries, |it| it.collaboration.0),
            &each(queries, |it| it.round.map(|round| round.0)) as _,
            &each(queries, |it| it.window.after.number),
            &each(queries, |it| it.window.limit()),
            &each(queries, |it| it.head),
        );
        read_all(rows.fetch_all(db).await?, |row| {
            let scope = row.scope.read()?;
            let entries = read_all(row.entries, |entry| {
                Ok(Arc::new(TimelineEntry {
                    collaboration: CollaborationId(entry.collaboration),
                    scope: scope.clone(),
                    revision: entry.revision,
                    mark: entry.mark,
                    round: RoundId(entry.round),
                    party: entry.party.as_deref().map(variant).transpose()?,
                    source: entry.source.into(),
                    previous_status: variant(&entry.previous_status)?,
                    status: variant(&entry.status)?,
                    summary: entry.summary.as_deref().map(Summary::new).into(),
                    created_at: entry.created_at,
                }))
            })?;
            let (after_mark, head_mark) = (row.after_mark.unwrap_or(0), row.head_mark.unwrap_or(0));
            Ok((queries[row.index as usize - 1], Found { entries, after_mark, head_mark }))
        })
    }
}

impl TimelineQuery {
    pub(crate) async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
    ) -> Result<LogRange<TimelineEntry>> {
        let (after, rows) = (self.window.after, self.window.rows.into());
        Bounds { pruned_through: 0, head: self.head.into() }.check(after.number)?;
        let found = self.find(reader, workspace).await?;
        after.check_mark(Some(found.after_mark))?;
        let position = |it: &TimelineEntry| Position { number: it.revision.into(), mark: it.mark };
        let items: Vec<_> =
            found.entries.iter().take(rows).map(|it| (position(it), it.clone())).collect();
        let more = found.entries.len() > rows;
        let head = Position { number: self.head.into(), mark: found.head_mark };
        let through = if more { items.last().map_or(after, |last| last.0) } else { head };
        Ok(LogRange { after: after.number, through, more, items })
    }

    pub(crate) async fn head(self, reader: &Reader, workspace: &Workspace) -> Result<Position> {
        Ok(Position {
            number: self.head.into(),
            mark: self.find(reader, workspace).await?.head_mark,
        })
    }

    async fn find(self, reader: &Reader, workspace: &Workspace) -> Result<Arc<Found>> {
        Ok(reader
            .load(workspace, self)
            .await?
            .ok_or_else(|| Refusal::not_found("collaboration"))?)
    }
}
