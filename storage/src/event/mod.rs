mod append;

use std::sync::Arc;

use baton_domain::{
    Bounds, Credential, Event, EventContent, EventFilter, EventId, Guarded, Moment, PageRequest,
    Refusal, Run, RunId, SessionId, Stream, Visible, Workspace,
    limits::{DELIVERY_BYTES, PAGE_BYTES, PAGE_ROWS},
};
use futures_util::stream::BoxStream;
use sqlx::PgPool;
use uuid::Uuid;

pub(crate) use self::append::insert;
use crate::{
    Delivery, Error, Page, Result, Snapshot, Store,
    column::{each, names},
    lookup::Key,
    outbox::{Source, Stretch, Topic},
    scope::ScopeRow,
};

/// Which of a session's events to read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum View {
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
struct Range {
    session: SessionId,
    view: View,
    filter: EventFilter,
    after: i64,
    rows: u16,
    /// The event that passes this size is the last one.
    bytes: usize,
}

/// What a range found. `head` is that of the whole session.
struct Found {
    head: i64,
    stretch: Stretch<Event>,
}

impl Key for Range {
    type Row = Found;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        ranges: &[Self],
    ) -> Result<Vec<(Self, Found)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", scope_of(s) as "scope!: ScopeRow", s.head,
                      span.last as "end!", e.id as "id?", e.position as "position?", e.run, e.epoch, e.frame,
                   e.content::text, e.created_at as "created_at?", e.more
               from unnest($2::uuid[], $3::uuid[], $4::bigint[], $5::bigint[], $6::bigint[],
                           $7::boolean[], $8::text[], $9::integer[])
                    with ordinality as asked (session, run, after, rows, bytes, before, kinds, epoch, index)
               join sessions s on (s.workspace, s.id) = ($1, asked.session)
               left join runs r on (r.workspace, r.id) = ($1, asked.run)
               left join turns t on (t.workspace, t.id) = ($1, r.turn)
               cross join lateral (
                   select case when asked.before then 0 else r.starts_after end as first,
                          case when asked.before then r.starts_after
                               else coalesce(r.ends_at, s.head) end as last
               ) span
               left join lateral (
                   select id, position, run, epoch, frame, content, created_at,
                          sum(bytes) over log - bytes as bytes_before,
                          lead(true, 1, false) over log as more
                   from events
                   where workspace = $1 and session = asked.session
                     and position > greatest(asked.after, span.first) and position <= span.last
                     and (asked.kinds is null or kind = any(string_to_array(asked.kinds, ' ')))
                     and (asked.epoch is null or epoch = asked.epoch)
                     and case
                         when asked.before then kind = 'run_ended' or (
                             kind in ('message_taken', 'question_answered')
                             and position <= t.starts_after
                         )
                         else asked.run is null or run = asked.run
                     end
                   window log as (order by position rows unbounded preceding)
                   order by position limit greatest(asked.rows, 1)
               ) e on e.bytes_before < asked.bytes
               order by asked.index, e.position"#,
            workspace.as_str(),
            &each(ranges, |range| range.session.0),
            &each(ranges, |range| range.view.run()) as _,
            &each(ranges, |range| range.after),
            &ranges.iter().map(|range| range.rows.into()).collect::<Vec<i64>>(),
            &each(ranges, |range| range.bytes as i64),
            &each(ranges, |range| matches!(range.view, View::Before(_))),
            each(ranges, |range| Some(names(range.filter.kinds.as_ref()?).join(" "))) as _,
            each(ranges, |range| range.filter.epoch) as _,
        );
        let rows = rows.fetch_all(db).await?;

        let mut found = Vec::new();
        for rows in rows.chunk_by(|a, b| a.index == b.index) {
            let (first, range) = (&rows[0], &ranges[rows[0].index as usize - 1]);
            let scope = first.scope.clone().read()?;
            if scope.is_erased() {
                continue;
            }
            let (mut items, mut more) = (Vec::new(), first.id.is_some());
            for row in rows.iter().take(range.rows.into()) {
                let (Some(id), Some(position), Some(content), Some(created_at)) =
                    (row.id, row.position, &row.content, row.created_at)
                else {
                    continue;
                };
                let (id, run, scope) = (EventId(id), row.run.map(RunId), scope.clone());
                let content = parse(content)?.into();
                let moment = Moment { epoch: row.epoch, frame: row.frame.clone() };
                let event = Event { id, scope, position, run, moment, content, created_at };
                items.push((position, Arc::new(event)));
                more = row.more == Some(true);
            }
            let last = items.last().map_or(range.after, |(position, _)| *position);
            let through = if more { last } else { last.max(first.end) };
            let stretch = Stretch { after: range.after, through, more, items };
            found.push((range.clone(), Found { head: first.head, stretch }));
        }
        Ok(found)
    }
}

pub(crate) fn parse(content: &str) -> Result<EventContent> {
    // The parser's own message may quote the content.
    serde_json::from_str(content).map_err(|_| Error::internal("cannot read a stored event"))
}

impl Range {
    fn of(session: SessionId, after: i64, rows: u16, bytes: usize) -> Self {
        Self { session, view: View::All, filter: EventFilter::default(), after, rows, bytes }
    }

    async fn read(self, store: &Store, workspace: &Workspace) -> Result<Stretch<Event>> {
        let found = store.load(workspace, self.clone()).await?.ok_or_else(unknown_session)?;
        Bounds { pruned_through: 0, head: found.head }.check(self.after)?;
        Ok(found.stretch.clone())
    }
}

impl Source for SessionId {
    type Item = Event;
    const NOUN: &str = "session";

    fn topic(self) -> Topic {
        Topic::Session(self)
    }

    async fn head(self, store: &Store, workspace: &Workspace) -> Result<i64> {
        let range = Range::of(self, i64::MAX, 0, 0);
        Ok(store.load(workspace, range).await?.ok_or_else(unknown_session)?.head)
    }

    async fn read(
        self,
        store: &Store,
        workspace: &Workspace,
        after: i64,
    ) -> Result<Stretch<Event>> {
        Range::of(self, after, *PAGE_ROWS.range.end(), DELIVERY_BYTES).read(store, workspace).await
    }
}

fn unknown_session() -> Refusal {
    Refusal::not_found("session")
}

impl Store {
    /// A page of the log of the session that `of` belongs to: all of it, or what one run wrote.
    pub async fn events<T: Guarded>(
        &self,
        of: &Visible<T>,
        filter: EventFilter,
        page: &PageRequest,
    ) -> Result<Snapshot<Event>> {
        self.event_page(of, of.run().map_or(View::All, View::WrittenBy), filter, page).await
    }

    /// The conversation before a run: messages as they were taken, answers, and ended runs.
    pub async fn history(&self, run: &Visible<Run>, page: &PageRequest) -> Result<Snapshot<Event>> {
        self.event_page(run, View::Before(run.id), EventFilter::default(), page).await
    }

    async fn event_page<T: Guarded>(
        &self,
        of: &Visible<T>,
        view: View,
        filter: EventFilter,
        page: &PageRequest,
    ) -> Result<Snapshot<Event>> {
        let (caller, session) = (of.caller(), of.session().ok_or_else(unknown_session)?);
        let stream = Stream::Events(session);
        let (after, rows) = (page.position(stream)?, page.rows()?);
        let range = Range { view, filter, ..Range::of(session, after, rows, PAGE_BYTES) };
        let stretch = range.read(self, caller.workspace()).await?;
        let rows = stretch.items.into_iter();
        let rows = rows.filter_map(|(_, event)| Some((event.cursor(), caller.see(event)?)));
        let page = Page { rows: rows.collect(), has_previous: after > 0, has_next: stretch.more };
        Ok(Snapshot { page, stream_cursor: stream.cursor(stretch.through) })
    }

    /// Every event of a session after the cursor, once and in order.
    pub async fn follow_events(
        &self,
        credential: Credential,
        session: SessionId,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<Delivery<Event>>>> {
        let caller = self.caller(&credential).await?;
        self.session(&caller, session).await?.ok_or_else(unknown_session)?;
        self.follow_from(credential, session, Stream::Events(session), after)
    }
}
