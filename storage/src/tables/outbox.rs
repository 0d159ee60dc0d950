//! The outbox names what each write changed, and holds no content. The relay moves it, batch by
//! batch, into the feed, the indexer's queue and `changed_topics`, which every replica reads.

use baton_domain::{ArchiveId, BatchId, CollaborationId, DelegationId, SessionId, Subject};
use sqlx::types::Json;
use uuid::Uuid;

use crate::database::{Db, Result};

pub(crate) const BATCH_ROWS: i64 = 1000;

/// Something in a workspace that has changed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    /// Its log has grown, one of its runs has changed in another way, or it is being erased.
    Session(SessionId),
    /// A heartbeat that waits has something to hear.
    Signals(SessionId),
    /// The agent with this tag may have a turn to claim, or other workers.
    Agent(Uuid),
    Delegation(DelegationId),
    Collaboration(CollaborationId),
    Batch(BatchId),
    /// It was deleted. Its making is a change of its delegation.
    Archive(ArchiveId),
    Revocation(Subject),
    /// One has been set, or has reached a mark.
    Budgets,
}

impl Topic {
    pub(super) fn columns(&self) -> (&'static str, String) {
        match self {
            Self::Session(id) => ("SESSION", id.0.to_string()),
            Self::Signals(id) => ("SIGNALS", id.0.to_string()),
            Self::Agent(tag) => ("AGENT", tag.to_string()),
            Self::Delegation(id) => ("DELEGATION", id.0.to_string()),
            Self::Collaboration(id) => ("COLLABORATION", id.0.to_string()),
            Self::Batch(id) => ("BATCH", id.0.to_string()),
            Self::Archive(id) => ("ARCHIVE", id.0.to_string()),
            Self::Revocation(subject) => ("REVOCATION", subject.to_string()),
            Self::Budgets => ("BUDGETS", String::new()),
        }
    }

    /// `None` for a topic of another version's.
    pub(crate) fn read(topic: &str, subject: &str) -> Option<Self> {
        let id = || subject.parse().ok();
        Some(match topic {
            "SESSION" => Self::Session(SessionId(id()?)),
            "SIGNALS" => Self::Signals(SessionId(id()?)),
            "AGENT" => Self::Agent(id()?),
            "DELEGATION" => Self::Delegation(DelegationId(id()?)),
            "COLLABORATION" => Self::Collaboration(CollaborationId(id()?)),
            "BATCH" => Self::Batch(BatchId(id()?)),
            "ARCHIVE" => Self::Archive(ArchiveId(id()?)),
            "REVOCATION" => Self::Revocation(Subject::stored(subject.into())),
            "BUDGETS" => Self::Budgets,
            _ => return None,
        })
    }
}

/// The topics of one batch, or of all up to it that a replica has not seen.
pub(crate) struct ChangedTopics {
    pub(crate) batch: i64,
    pub(crate) topics: Topics,
}

/// Each is a workspace, a topic and a subject.
type Topics = Vec<(String, String, String)>;

pub(crate) struct Relayed {
    /// How many rows it found, even if another replica relayed them first.
    pub(crate) rows: i64,
    pub(crate) changed: Option<ChangedTopics>,
    /// Every transaction below this had ended when it looked.
    pub(crate) ended_below: i64,
}

/// Relays the rows of transactions from `floor` on, which spares it the deleted rows before those.
///
/// Of two relays that see the same last batch, only one can insert the next, and the other does
/// nothing. So the feed is numbered in commit order, with no lock that a frozen replica could keep.
pub(crate) async fn relay(db: &mut Db, floor: i64) -> Result<Relayed> {
    let relayed = sqlx::query!(
        r#"with pending as (
               select ctid, * from outbox where transaction >= $2::bigint::text::xid8
               order by transaction, id limit $1
           ), posted as (
               insert into changed_topics (batch, topics)
               select (select max(batch) from changed_topics) + 1,
                      json_agg(json_build_array(workspace, topic, subject))
               from (select distinct workspace, topic, subject from pending) topics
               having count(*) > 0
               on conflict do nothing
               returning batch, topics
           ), drained as (
               delete from outbox
               where exists (select from posted) and ctid = any(array(select ctid from pending))
           ), queued as (
               -- Changes within one second share a row, so it falls due after that second has ended.
               insert into index_queue
               select distinct date_trunc('second', (select clock_timestamp())) + interval '1.5 s', subject::uuid
               from pending where topic = 'SESSION' and exists (select from posted)
               on conflict do nothing
           ), changed as (
               select workspace, topic, subject, max(revision) as revision, max(id) as id
               from pending
               where topic in ('DELEGATION', 'COLLABORATION', 'ARCHIVE') and exists (select from posted)
               group by workspace, topic, subject
           ), heads as materialized (
               select workspace, greatest(
                   (select max(position) from feed where workspace = w.workspace and position > 0),
                   (select pruned_through from feed_floors where workspace = w.workspace),
                   0
               ) as head
               from (select distinct workspace from changed) w
           ), fed as (
               insert into feed (workspace, position, topic, subject, revision, mark)
               select workspace, head + row_number() over (partition by workspace order by id),
                      topic, subject::uuid, revision, floor(random() * 2147483647)::integer | 1
               from changed join heads using (workspace)
           )
           select (select count(*) from pending) as "rows!",
                  pg_snapshot_xmin(pg_current_snapshot())::text::bigint as "ended_below!",
                  (select batch from posted), (select topics from posted) as "topics: Json<Topics>",
                  (select pg_notify(current_schema(), batch::text)::text from posted) as notified"#,
        BATCH_ROWS,
        floor,
    );
    let row = relayed.fetch_one(db).await?;
    let changed =
        row.batch.zip(row.topics).map(|(batch, it)| ChangedTopics { batch, topics: it.0 });
    Ok(Relayed { rows: row.rows, changed, ended_below: row.ended_below })
}

/// The topics of the batches after `seen`, and whether none of those batches is missing.
pub(crate) async fn changed_after(db: &mut Db, seen: Option<i64>) -> Result<(ChangedTopics, bool)> {
    let posted = sqlx::query!(
        r#"select (select max(batch) from changed_topics) as "batch!",
                  array(select topics from changed_topics where batch > $1 and topics is not null)
                      as "batches!: Vec<Json<Topics>>""#,
        seen,
    );
    let posted = posted.fetch_one(db).await?;
    let is_whole = seen == Some(posted.batch - posted.batches.len() as i64);
    let topics = posted.batches.into_iter().flat_map(|topics| topics.0).collect();
    Ok((ChangedTopics { batch: posted.batch, topics }, is_whole))
}

/// Forgets old batches. The last one stays for its number, without its topics.
pub(crate) async fn prune(db: &mut Db) -> Result<()> {
    let prune = sqlx::query!(
        "with last as (select max(batch) as batch from changed_topics), blanked as (
             update changed_topics set topics = null
             where batch = (select batch from last) and topics is not null
               and created_at < now() - interval '1 minute'
         )
         delete from changed_topics where ctid = any(array(
             select ctid from changed_topics
             where batch < (select batch from last) and created_at < now() - interval '1 minute'
             for update skip locked
         ))"
    );
    Ok(prune.execute(db).await.map(drop)?)
}
