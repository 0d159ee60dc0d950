//! The one statement that reads a session's log.

use std::sync::Arc;

use baton_domain::{
    Bound, Bounds, Event, EventContent, EventFilter, EventId, EventKind, Moment, Position, Refusal,
    RunId, SessionId, Workspace, limits::JSON_VALUE_BYTES,
};
use uuid::Uuid;

use super::{
    column::{each, spaced},
    lookup::{Lookup, Reader},
    page::LogRange,
    scope::ScopeRow,
};
use crate::database::{Db, Error, Result};

/// Which of a session's events to read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum View {
    All,
    WrittenBy(RunId),
    /// What was said before this run, less what its claim gave it.
    Before(RunId),
}

impl View {
    fn run(self) -> Option<Uuid> {
        match self {
            Self::All => None,
            Self::WrittenBy(run) | Self::Before(run) => Some(run.0),
        }
    }
}

/// Part of a view of a session's log.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct EventQuery {
    session: SessionId,
    view: View,
    filter: EventFilter,
    /// The run that reads it, from which the sealed events of others are left out.
    reader: Option<RunId>,
    bound: Bound,
    rows: u16,
    /// The event that passes this size is the last one to be read.
    bytes: usize,
}

/// What a query found. `head` is that of the whole session.
pub(crate) struct Found {
    pub(crate) head: Position,
    /// That of the event at the query's bound.
    bound_mark: Option<i32>,
    log_range: LogRange<Event>,
}

impl Lookup for EventQuery {
    type Row = Found;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        queries: &[Self],
    ) -> Result<Vec<(Self, Found)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", scope_of(s) as "scope!: ScopeRow", s.head, s.head_mark,
                      (select mark from events
                       where (session, position) = (s.id, coalesce(asked.until + 1, asked.after))
                      ) as bound_mark,
                      (select mark from events where (session, position) = (s.id, span.last)) as end_mark,
                      span.last as "end!", e.mark as "mark?", e.id as "id?", e.position as "position?", e.run, e.epoch,
                      e.frame, e.sealed as "sealed?", case when asked.has_content then e.content::text end as content,
                      e.created_at as "created_at?", e.more
               from unnest($2::uuid[], $3::uuid[], $4::bigint[], $5::bigint[], $6::bigint[],
                           $7::boolean[], $8::text[], $9::integer[], $10::uuid[], $11::text[],
                           $12::bigint[], $13::boolean[])
                    with ordinality
                    as asked (session, run, after, rows, bytes, history, kinds, epoch, reader,
                              frame, until, has_content, index)
               join lateral (
                   select * from sessions where workspace = $1 and id = asked.session limit 1
               ) s on true
               left join lateral (select * from runs where id = asked.run limit 1) r on true
               left join lateral (select * from turns where id = r.turn limit 1) t on true
               cross join lateral (
                   select case when asked.history then 0 else r.starts_after end as first,
                          least(asked.until, case when asked.history then r.starts_after
                                                  else coalesce(r.end_position, s.head) end) as last
               ) span
               left join lateral (
                   with matching as not materialized (
                       select id, position, mark, run, epoch, frame, sealed, content, created_at, bytes
                       from events
                       where session = asked.session
                         and position > greatest(asked.after, span.first) and position <= span.last
                         -- Put so, Postgres expects most rows to match. If it expected just one, it
                         -- would gain nothing from the limit, and sort the rest of the log for each page.
                         and nullif(
                             workspace = $1
                             and (asked.kinds is null or kind = any(string_to_array(asked.kinds, ' ')))
                             and (asked.epoch is null or epoch = asked.epoch)
                             and (asked.frame is null or frame = asked.frame)
                             and (not sealed or asked.reader is null or run = asked.reader)
                             and case
                                 when asked.history then kind = 'run_ended' or (
                                     kind in ('message_taken', 'question_answered')
                                     and position <= t.starts_after
                                 )
                                 else asked.run is null or run = asked.run
                             end,
                             false
                         ) is not null
                   )
                   (select *, sum(bytes) over log - bytes as bytes_before,
                           lead(true, 1, false) over log as more
                    from matching where asked.until is null
                    window log as (order by position rows unbounded preceding)
                    order by position limit greatest(asked.rows, 1))
                   union all
                   (select *, sum(bytes) over log - bytes, lead(true, 1, false) over log
                    from matching where asked.until is not null
                    window log as (order by position desc rows unbounded preceding)
                    order by position desc limit greatest(asked.rows, 1))
               ) e on e.bytes_before < asked.bytes
               order by asked.index, e.bytes_before"#,
            workspace.as_str(),
            &each(queries, |query| query.session.0),
            &each(queries, |query| query.view.run()) as _,
            &each(queries, |query| if let Bound::After(position) = query.bound {
                position.number
            } else {
                0
            }),
            &queries.iter().map(|query| query.rows.into()).collect::<Vec<i64>>(),
            &each(queries, |query| query.bytes as i64),
            &each(queries, |query| matches!(query.view, View::Before(_))),
            each(queries, |query| query.filter.kinds.as_deref().map(spaced)) as _,
            each(queries, |query| query.filter.epoch) as _,
            each(queries, |query| query.reader.map(Uuid::from)) as _,
            each(queries, |query| query.filter.frame.as_ref().map(ToString::to_string)) as _,
            each(queries, Self::until) as _,
            &each(queries, |query| !query.filter.skips_content),
        );
        let rows = rows.fetch_all(&mut *db).await?;
        db.charge(rows.iter().filter_map(|row| row.content.as_deref()).map(parsed_size).sum())?;

        let mut found = Vec::new();
        for rows in rows.chunk_by(|a, b| a.index == b.index) {
            let (first, query) = (&rows[0], &queries[rows[0].index as usize - 1]);
            let scope = first.scope.clone().read()?;
            if scope.is_erased() {
                continue;
            }
            let (mut items, mut more) = (Vec::new(), first.id.is_some());
            for row in rows.iter().take(query.rows.into()) {
                let (Some(id), Some(position), Some(created_at)) =
                    (row.id, row.position, row.created_at)
                else {
                    continue;
                };
                let (id, run) = (EventId(id), row.run.map(RunId));
                let scope = scope.clone().sealed(row.sealed == Some(true));
                let content = row.content.as_deref().map(parse).transpose()?.into();
                let moment = Moment { epoch: row.epoch, frame: row.frame.clone() };
                let position = Position { number: position, mark: row.mark.unwrap_or(0) };
                let event = Event { id, scope, position, run, moment, content, created_at };
                items.push((position, Arc::new(event)));
                more = row.more == Some(true);
            }
            let log_range = query.log_range(
                items,
                more,
                Position { number: first.end, mark: first.end_mark.unwrap_or(0) },
            );
            found.push((
                query.clone(),
                Found {
                    head: Position { number: first.head, mark: first.head_mark },
                    bound_mark: first.bound_mark,
                    log_range,
                },
            ));
        }
        Ok(found)
    }
}

/// A comma in a text counts as a value too, which errs on the safe side.
fn parsed_size(json: &str) -> usize {
    json.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() * JSON_VALUE_BYTES
}

pub(crate) fn parse(content: &str) -> Result<EventContent> {
    // The parser's own message may quote the content.
    serde_json::from_str(content).map_err(|_| Error::internal("cannot read a stored event"))
}

impl EventQuery {
    pub(crate) fn of(session: SessionId, after: Position, rows: u16, bytes: usize) -> Self {
        Self::at(session, Bound::After(after), rows, bytes)
    }

    pub(crate) fn at(session: SessionId, bound: Bound, rows: u16, bytes: usize) -> Self {
        Self {
            session,
            view: View::All,
            filter: EventFilter::default(),
            reader: None,
            bound,
            rows,
            bytes,
        }
    }

    pub(crate) fn viewing(self, view: View, filter: EventFilter) -> Self {
        Self { view, filter, ..self }
    }

    pub(crate) fn only(self, kind: EventKind) -> Self {
        self.viewing(View::All, EventFilter { kinds: Some(vec![kind]), ..EventFilter::default() })
    }

    pub(crate) fn read_by(self, reader: Option<RunId>) -> Self {
        Self { reader, ..self }
    }

    pub(crate) async fn read(
        self,
        reader: &Reader,
        workspace: &Workspace,
    ) -> Result<LogRange<Event>> {
        let found = reader.load(workspace, self.clone()).await?.ok_or_else(unknown_session)?;
        if let Bound::After(position) | Bound::Before(Some(position)) = self.bound {
            Bounds { pruned_through: 0, head: found.head.number }.check(position.number)?;
            position.check_mark(found.bound_mark)?;
        }
        Ok(found.log_range.clone())
    }

    pub(crate) async fn one(
        reader: &Reader,
        workspace: &Workspace,
        session: SessionId,
        position: i64,
    ) -> Result<Option<Arc<Event>>> {
        let found = reader.load(workspace, Self::of(session, (position - 1).into(), 1, 1)).await?;
        Ok(found.and_then(|it| Some(it.log_range.items.first()?.1.clone())))
    }

    /// The last position that it may hold, if it is read backwards.
    fn until(&self) -> Option<i64> {
        let Bound::Before(position) = self.bound else { return None };
        Some(position.map_or(i64::MAX - 1, |it| it.number - 1))
    }

    /// `items` are in the order of reading, and `more` says whether that order has any beyond them.
    fn log_range(
        &self,
        mut items: Vec<(Position, Arc<Event>)>,
        more: bool,
        end: Position,
    ) -> LogRange<Event> {
        let furthest = items.last().map(|(position, _)| *position);
        match self.bound {
            Bound::After(after) => {
                let last = furthest.unwrap_or(after);
                let through = if more || last.number >= end.number { last } else { end };
                LogRange { after: after.number, through, more, items }
            }
            Bound::Before(position) => {
                items.reverse();
                let after =
                    if more { furthest.map_or(end.number, |first| first.number - 1) } else { 0 };
                let through = if end.number < 0 { Position::default() } else { end };
                LogRange { after, through, more: position.is_some(), items }
            }
        }
    }
}

pub(crate) fn unknown_session() -> Refusal {
    Refusal::not_found("session")
}
