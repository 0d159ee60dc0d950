use std::sync::Arc;

use baton_domain::{
    Bounds, Caller, Credential, Event, EventContent, EventDraft, EventId, EventRequest, Keyed,
    Lease, NewEvent, PageRequest, Refusal, RunId, SessionId, Stamp, Stream, Visible, Workspace,
    limits::{DELIVERY_BYTES, PAGE_BYTES, PAGE_ROWS},
};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    Delivery, Error, Page, Result, Snapshot, Store,
    batch::Key,
    column::{self, from_digest, to_digest},
    outbox::{Source, Stretch, Topic},
    write::Write,
};

/// Part of a session's log, or of one run's share of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Range {
    session: SessionId,
    run: Option<RunId>,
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
            r#"select asked.index as "index!", s.visibility, s.owner, s.head,
                      coalesce(r.ends_at, s.head) as "end!",
                      e.id as "id?", e.position as "position?", e.run, e.content::text,
                      e.created_at as "created_at?", e.more
               from unnest($2::uuid[], $3::uuid[], $4::bigint[], $5::bigint[], $6::bigint[])
                    with ordinality as asked (session, run, after, rows, bytes, index)
               join sessions s on (s.workspace, s.id) = ($1, asked.session)
               left join runs r on (r.workspace, r.id) = ($1, asked.run)
               left join lateral (
                   select id, position, run, content, created_at,
                          sum(bytes) over log - bytes as bytes_before,
                          lead(true, 1, false) over log as more
                   from events
                   where workspace = $1 and session = asked.session
                     and position > greatest(asked.after, r.starts_after)
                     and position <= coalesce(r.ends_at, s.head)
                     and (asked.run is null or run = asked.run)
                   window log as (order by position rows unbounded preceding)
                   order by position limit greatest(asked.rows, 1)
               ) e on e.bytes_before < asked.bytes
               order by asked.index, e.position"#,
            workspace.as_str(),
            &ranges.iter().map(|range| range.session.0).collect::<Vec<_>>(),
            &ranges.iter().map(|range| range.run.map(Uuid::from)).collect::<Vec<_>>() as _,
            &ranges.iter().map(|range| range.after).collect::<Vec<_>>(),
            &ranges.iter().map(|range| range.rows.into()).collect::<Vec<i64>>(),
            &ranges.iter().map(|range| range.bytes as i64).collect::<Vec<_>>(),
        );
        let rows = rows.fetch_all(db).await?;

        let mut found = Vec::new();
        for rows in rows.chunk_by(|a, b| a.index == b.index) {
            let (first, range) = (&rows[0], ranges[rows[0].index as usize - 1]);
            let owner = first.owner.clone();
            let scope = column::scope(workspace, range.session.0, &first.visibility, owner)?;
            let (mut items, mut more) = (Vec::new(), first.id.is_some());
            for row in rows.iter().take(range.rows.into()) {
                let (Some(id), Some(position), Some(content), Some(created_at)) =
                    (row.id, row.position, &row.content, row.created_at)
                else {
                    continue;
                };
                let (id, run, scope) = (EventId(id), row.run.map(RunId), scope.clone());
                let content = parse(id, content)?.into();
                let event = Event { id, scope, position, run, content, created_at };
                items.push((position, Arc::new(event)));
                more = row.more == Some(true);
            }
            let last = items.last().map_or(range.after, |(position, _)| *position);
            let through = if more { last } else { last.max(first.end) };
            let stretch = Stretch { after: range.after, through, more, items };
            found.push((range, Found { head: first.head, stretch }));
        }
        Ok(found)
    }
}

fn parse(id: EventId, content: &str) -> Result<EventContent> {
    // The parser's own message may quote the content.
    serde_json::from_str(content).map_err(|_| Error::internal(format_args!("cannot read {id}")))
}

impl Range {
    async fn read(self, store: &Store, workspace: &Workspace) -> Result<Stretch<Event>> {
        let found = store.load(workspace, self).await?.ok_or_else(unknown_session)?;
        Bounds { pruned_through: 0, head: found.head }.check(self.after)?;
        Ok(found.stretch.clone())
    }
}

impl Source for SessionId {
    type Item = Event;

    fn topic(self) -> Topic {
        Topic::Session(self)
    }

    async fn head(self, store: &Store, workspace: &Workspace) -> Result<i64> {
        let range = Range { session: self, run: None, after: i64::MAX, rows: 0, bytes: 0 };
        Ok(store.load(workspace, range).await?.ok_or_else(unknown_session)?.head)
    }

    async fn read(
        self,
        store: &Store,
        workspace: &Workspace,
        after: i64,
    ) -> Result<Stretch<Event>> {
        let (rows, bytes) = (*PAGE_ROWS.range.end(), DELIVERY_BYTES);
        Range { session: self, run: None, after, rows, bytes }.read(store, workspace).await
    }

    fn admit(caller: &Caller, event: Arc<Event>) -> Result<Visible<Event>> {
        Ok(caller.see(event).ok_or_else(unknown_session)?)
    }
}

fn unknown_session() -> Refusal {
    Refusal::not_found("session")
}

impl Store {
    /// A page of the log of the session that `of` belongs to: all of it, or what one run wrote.
    pub async fn events<T: baton_domain::Guarded>(
        &self,
        of: &Visible<T>,
        page: &PageRequest,
    ) -> Result<Snapshot<Event>> {
        let (caller, session) = (of.caller(), of.session().ok_or_else(unknown_session)?);
        let stream = Stream::Events(session);
        let (after, rows) = (page.position(stream)?, page.rows()?);
        let range = Range { session, run: of.run(), after, rows, bytes: PAGE_BYTES };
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
        let stream = Stream::Events(session);
        let after = after.map_or(Ok(0), |cursor| stream.position(cursor))?;
        let deliver = move |(items, through)| Delivery { items, cursor: stream.cursor(through) };
        Ok(self.follow(credential, session, after).map_ok(deliver).boxed())
    }

    pub async fn append(
        &self,
        credential: &Credential,
        lease: &str,
        events: Vec<EventRequest>,
    ) -> Result<Vec<Visible<Event>>> {
        let lease = Lease::presented(lease, &self.secret, credential.workspace())?;
        let drafts = EventDraft::all(events, lease.run, &self.secret)?;
        let (mut write, run) = self.write_as(&lease).await?;
        let earlier = first_uses(&mut write, run.id, &drafts).await?;
        let mut log = write.log();
        let events = log.append(&run, drafts, earlier)?;
        self.commit(write, log.into()).await?;
        let caller = Caller::Run(lease);
        Ok(events.into_iter().filter_map(|event| caller.see(event)).collect())
    }
}

/// The events that the run has already stored under these drafts' keys.
async fn first_uses(
    write: &mut Write,
    run: RunId,
    drafts: &[EventDraft],
) -> Result<Vec<(Keyed, Stamp)>> {
    let keys: Vec<Uuid> = drafts.iter().filter_map(|it| Some(from_digest(it.keyed?.key))).collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let rows = sqlx::query!(
        r#"select key as "key!", input_digest as "input!", id, position, created_at from events
           where workspace = $1 and run = $2 and key = any($3)"#,
        write.workspace.as_str(),
        run.0,
        &keys,
    );
    let uses = rows.map(|row| {
        let keyed = Keyed { key: to_digest(row.key), input: to_digest(row.input) };
        (keyed, Stamp { id: EventId(row.id), position: row.position, created_at: row.created_at })
    });
    Ok(uses.fetch_all(&mut *write.tx).await?)
}

pub(crate) async fn insert(write: &mut Write, events: &[NewEvent]) -> Result<()> {
    let column = |of: fn(&NewEvent) -> Option<Uuid>| events.iter().map(of).collect::<Vec<_>>();
    let contents = events.iter().map(|event| serde_json::to_string(&event.content));
    let insert = sqlx::query!(
        "insert into events (workspace, session, created_at, position, id, run, key, input_digest,
                             bytes, content)
         select $1, $2, $3, position, id, run, key, input_digest, octet_length(content),
                content::json
         from unnest($4::bigint[], $5::uuid[], $6::uuid[], $7::uuid[], $8::uuid[], $9::text[])
              as added (position, id, run, key, input_digest, content)",
        write.workspace.as_str(),
        write.session.id().0,
        write.now,
        &events.iter().map(|event| event.stamp.position).collect::<Vec<_>>(),
        column(|event| Some(event.stamp.id.0)) as _,
        column(|event| Some(event.run?.0)) as _,
        column(|event| Some(from_digest(event.keyed?.key))) as _,
        column(|event| Some(from_digest(event.keyed?.input))) as _,
        &contents.collect::<Result<Vec<_>, _>>().map_err(Error::internal)?,
    );
    insert.execute(&mut *write.tx).await?;
    Ok(())
}
