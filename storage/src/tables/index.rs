//! What the indexer reads and writes. One transaction at a time does so, under the index's lock.

use baton_domain::{
    DelegationId, Passage, RunId, SearchField, SessionId, Splitter, Timestamp, Workspace, WrittenBy,
};
use uuid::Uuid;

use super::{
    column::{each, read_all, spaced, uuids},
    lexeme::Lexemes,
};
use crate::database::{Db, Result};

const ROUND_SESSIONS: i64 = 50;
/// A round's sessions share these two limits, and each session gets at least one event.
const ROUND_EVENTS: usize = 5000;
const ROUND_BYTES: usize = 1024 * 1024;

/// A session that has changed, and how far it has been read.
pub(crate) struct Reading {
    pub(crate) session: SessionId,
    pub(crate) position: i64,
    pub(crate) head: i64,
    pub(crate) changes_saved_at: Option<Timestamp>,
    pub(crate) splitter: Splitter,
    /// It is taken off the queue unread.
    pub(crate) is_erased: bool,
    workspace: Workspace,
    partition: String,
    /// Its rows in the queue.
    due_at: Vec<Timestamp>,
}

/// An event, with the texts that it refers to.
pub(crate) struct Entry {
    pub(crate) session: Uuid,
    pub(crate) position: i64,
    pub(crate) run: Option<Uuid>,
    pub(crate) content: String,
    /// Whether an event of a wanted kind follows it.
    pub(crate) has_next: bool,
    pub(crate) delegation: Option<Uuid>,
    pub(crate) title: Option<String>,
    pub(crate) brief: Option<String>,
    pub(crate) result: Option<String>,
    pub(crate) error: Option<String>,
}

/// What a run's checkout held when it was last saved.
pub(crate) struct SavedChanges {
    pub(crate) session: Uuid,
    pub(crate) run: Uuid,
    pub(crate) starts_after: i64,
    pub(crate) saved_at: Timestamp,
    pub(crate) summary: String,
}

/// A passage with its words, ready to be stored.
pub(crate) struct Indexed(Passage, String);

impl Reading {
    /// This takes long enough to need a thread of its own.
    pub(crate) fn new_passages(&mut self) -> Vec<Indexed> {
        let lexemes = Lexemes::new(&self.workspace, &self.partition);
        let index = |passage: Passage| {
            let words = lexemes.vector(&passage.text);
            Indexed(passage, words)
        };
        self.splitter.passages().into_iter().map(index).collect()
    }
}

/// Whether a session is due, and no other replica is at work. It keeps no lock.
pub(crate) async fn is_due(db: &mut Db) -> Result<bool> {
    let is_due = sqlx::query_scalar!(
        r#"select exists (select from index_queue where due_at <= now())
                  and pg_try_advisory_xact_lock('passages'::regclass::bigint) as "is_due!""#
    );
    Ok(is_due.fetch_one(db).await?)
}

/// Takes the lock for the transaction. That need not wait for the disk: a crash that undoes its
/// rows puts their sessions back in the queue.
pub(crate) async fn lock(db: &mut Db) -> Result<()> {
    let lock = sqlx::query!(
        "select pg_advisory_xact_lock('passages'::regclass::bigint)::text as a,
                set_config('synchronous_commit', 'off', true) as b"
    );
    Ok(lock.fetch_one(db).await.map(drop)?)
}

/// The newest first, so that taking in an old database delays no new work.
pub(crate) async fn due(db: &mut Db) -> Result<Vec<Reading>> {
    let due = sqlx::query!(
        r#"select s.id, s.workspace, s.visibility_partition, s.head, q.due_at as "due_at!",
                  s.erasing_since is not null as "is_erased!", p.position as "position?",
                  p.changes_saved_at, p.splitter as "splitter?"
           from (
               select session, array_agg(due_at) as due_at
               from (select * from index_queue where due_at <= now() order by due_at desc limit $1) due
               group by session
           ) q
           join lateral (select * from sessions where id = q.session limit 1) s on true
           left join lateral (select * from index_progress where session = q.session limit 1) p on true"#,
        ROUND_SESSIONS,
    );
    read_all(due.fetch_all(db).await?, |row| {
        // Progress that cannot be read must not hold up the other sessions. Reading again is safe.
        let splitter = row.splitter.and_then(|json| serde_json::from_str(&json).ok());
        Ok(Reading {
            session: SessionId(row.id),
            position: row.position.filter(|_| splitter.is_some()).unwrap_or(0),
            head: row.head,
            changes_saved_at: row.changes_saved_at.filter(|_| splitter.is_some()),
            splitter: splitter.unwrap_or_default(),
            is_erased: row.is_erased,
            workspace: Workspace::stored(row.workspace),
            partition: row.visibility_partition,
            due_at: row.due_at,
        })
    })
}

/// The next events of each session that its splitter wants, in their order. A splitter that is
/// full gets one, since the end of a run makes it want more kinds.
pub(crate) async fn entries(db: &mut Db, readings: &[&Reading]) -> Result<Vec<Entry>> {
    let share = |all: usize| (all / readings.len().max(1)) as i64;
    let entries = sqlx::query_as!(
        Entry,
        r#"select asked.session as "session!", e.position as "position!", e.run,
                  e.content::text as "content!", e.has_next as "has_next!",
                  m.delegation as "delegation?", m.title, m.text as "brief?", p.result, p.error
           from unnest($1::uuid[], $2::bigint[], $3::bigint[], $4::text[], $5::bigint[])
                as asked (session, after, head, kinds, rows)
           join lateral (
               select position, run, kind, content, lead(true, 1, false) over log as has_next,
                      sum(weight) over log - weight as weight_before
               -- An event that names a brief or a result stands for a text of unknown length.
               from (select *, case when run is null then 8192 else bytes end as weight from events) e
               where session = asked.session and position > asked.after and position <= asked.head
                 -- `event_range.rs` says why it is put so.
                 and nullif(kind = any(string_to_array(asked.kinds, ' ')), false) is not null
               window log as (order by position rows unbounded preceding)
               order by position limit asked.rows
           ) e on e.weight_before < $6
           left join lateral (
               select m.delegation, m.text, (
                          select concat_ws(E'\n', title, case_name) from delegations
                          where id = m.delegation and first_message = m.id
                      ) as title
               from messages m
               where e.kind = 'message_admitted' and id = (e.content ->> 'message')::uuid limit 1
           ) m on true
           left join lateral (
               select result, error from reports
               where e.kind = 'run_ended' and run = (e.content ->> 'run')::uuid limit 1
           ) p on true
           order by asked.session, e.position"#,
        &each(readings, |it| it.session.0),
        &each(readings, |it| it.position),
        &each(readings, |it| it.head),
        &each(readings, |it| spaced(it.splitter.wanted())),
        &each(readings, |it| if it.splitter.is_full() { 1 } else { share(ROUND_EVENTS) }),
        share(ROUND_BYTES),
    );
    Ok(entries.fetch_all(db).await?)
}

/// The changes that each session's runs have saved since it was last read, oldest first.
pub(crate) async fn changes(db: &mut Db, readings: &[&Reading]) -> Result<Vec<SavedChanges>> {
    let changes = sqlx::query_as!(
        SavedChanges,
        r#"select c.session, c.run, c.saved_at, c.summary,
                  (select starts_after from runs where id = c.run) as "starts_after!"
           from unnest($1::uuid[], $2::timestamptz[]) as asked (session, after), lateral (
               select * from code_changes
               where session = asked.session and saved_at > coalesce(asked.after, '-infinity')
               order by saved_at offset 0
           ) c"#,
        &each(readings, |it| it.session.0),
        each(readings, |it| it.changes_saved_at) as _,
    );
    Ok(changes.fetch_all(db).await?)
}

/// A run's newer changes may have fewer files than its earlier ones.
pub(crate) async fn delete_paths(db: &mut Db, runs: &[RunId]) -> Result<()> {
    let delete = sqlx::query!(
        "delete from passages where ctid = any(array(
             select found.ctid from runs r, lateral (
                 select ctid from passages
                 where delegation = r.delegation and field = $2 and run = r.id offset 0
             ) found
             where r.id = any($1)
         ))",
        &uuids(runs),
        SearchField::Path as i16,
    );
    Ok(delete.execute(db).await.map(drop)?)
}

/// Stores the passages and each session's progress. One that has been read to its end leaves the queue.
pub(crate) async fn store(db: &mut Db, readings: &[Reading], passages: &[Indexed]) -> Result<()> {
    let kept = Vec::from_iter(readings.iter().filter(|it| !it.is_erased));
    let done = readings.iter().filter(|it| it.is_erased || it.position >= it.head);
    let done = Vec::from_iter(done.flat_map(|it| it.due_at.iter().map(|at| (*at, it.session.0))));
    let (delegations, runs): (Vec<_>, Vec<_>) = passages
        .iter()
        .map(|Indexed(it, _)| match it.by {
            WrittenBy::Requester(DelegationId(id)) => (Some(id), None),
            WrittenBy::Run(RunId(id)) => (None, Some(id)),
        })
        .unzip();
    let store = sqlx::query!(
        "with passages_stored as (
             insert into passages
             select d.id, field, position, part, run, d.created_at, text,
                    words::tsvector || day_lexeme(d.created_at)::tsvector
             from (
                 select unnest($1::uuid[]) as delegation, unnest($2::uuid[]) as run,
                        unnest($3::smallint[]) as field, unnest($4::bigint[]) as position,
                        unnest($5::integer[]) as part, unnest($6::text[]) as text,
                        unnest($7::text[]) as words
             ) new, lateral (
                 select id, created_at from delegations
                 where id = coalesce(new.delegation, (select delegation from runs where id = new.run))
                 limit 1
             ) d
             on conflict (delegation, field, position, part) do update
             set text = excluded.text, words = excluded.words where passages.text <> excluded.text
         ), progress_stored as (
             insert into index_progress
             select unnest($8::uuid[]), unnest($9::bigint[]), unnest($10::timestamptz[]), unnest($11::text[])
             on conflict (session) do update
             set position = excluded.position, changes_saved_at = excluded.changes_saved_at,
                 splitter = excluded.splitter
         )
         delete from index_queue where ctid = any(array(
             select (select ctid from index_queue where (due_at, session) = (done.due_at, done.session))
             from unnest($12::timestamptz[], $13::uuid[]) as done (due_at, session)
         ))",
        delegations as _,
        runs as _,
        &each(passages, |Indexed(it, _)| it.field as i16),
        &each(passages, |Indexed(it, _)| it.position),
        &each(passages, |Indexed(it, _)| it.part),
        each(passages, |Indexed(it, _)| it.text.as_str()) as _,
        each(passages, |Indexed(_, words)| words.as_str()) as _,
        &each(&kept, |it| it.session.0),
        &each(&kept, |it| it.position),
        each(&kept, |it| it.changes_saved_at) as _,
        &each(&kept, |it| serde_json::json!(it.splitter).to_string()),
        &each(&done, |(due_at, _)| *due_at),
        &each(&done, |(_, session)| *session),
    );
    Ok(store.execute(db).await.map(drop)?)
}
