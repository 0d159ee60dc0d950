//! The job queue. A job is stored with the change that causes it, and deleted by the write that
//! carries it out. So it happens exactly once, and its failure changes nothing else.

use std::time::Duration;

use baton_domain::{
    BatchId, Charge, DelegationId, Notice, SessionId, Stop, Timestamp, WebhookEvent, Workspace,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json};
use uuid::Uuid;

use super::column::each;
use crate::database::{Db, Error, Result};

/// A job that is taken is not due again for this long. If its replica dies, another then takes it.
const TAKEN_FOR: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) enum Job {
    /// Passes a parent's stop on to a child.
    Stop(DelegationId, Stop),
    /// Tells an origin that work has ended.
    Wake(Notice),
    FillSlots(BatchId),
    /// Has work look at how its dependencies stand.
    CheckDependencies(DelegationId),
    /// Counts spending toward an ancestor's limits.
    Charge(Charge),
    /// Deletes the content of a session that is marked as erased.
    Erase(SessionId),
    /// Makes a delivery for each webhook that wants some of this.
    Tell(News),
}

/// What one write did that a webhook may want to know.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct News {
    pub(crate) events: Vec<WebhookEvent>,
    /// The batches that have had an item end, and when. Each may have ended with it.
    pub(crate) batches: Vec<(BatchId, Timestamp)>,
}

/// Each lane has its own runner, so slow work never delays urgent work.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    Urgent,
    Slow,
    Webhooks,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct JobId(pub(crate) i64);

pub(crate) struct TakenJob {
    pub(crate) id: JobId,
    pub(crate) workspace: Workspace,
    pub(crate) kind: String,
    pub(crate) attempts: i32,
    pub(crate) job: Result<Job>,
}

impl Job {
    pub(crate) fn lane(&self) -> Lane {
        match self {
            Self::Stop(..)
            | Self::Wake(_)
            | Self::FillSlots(_)
            | Self::CheckDependencies(_)
            | Self::Charge(_) => Lane::Urgent,
            Self::Erase(_) => Lane::Slow,
            Self::Tell(_) => Lane::Webhooks,
        }
    }

    /// Its kind, its subject and its payload.
    pub(super) fn columns(&self) -> (&'static str, Uuid, Value) {
        match self {
            Self::Stop(child, stop) => ("STOP", child.0, json!(stop)),
            Self::Wake(notice) => ("WAKE", notice.origin.0, json!(notice)),
            Self::FillSlots(batch) => ("FILL_SLOTS", batch.0, Value::Null),
            Self::CheckDependencies(work) => ("CHECK_DEPENDENCIES", work.0, Value::Null),
            Self::Charge(charge) => ("CHARGE", charge.payer.0, json!(charge)),
            Self::Erase(session) => ("ERASE", session.0, Value::Null),
            // With a subject of its own, it waits for no other.
            Self::Tell(news) => ("TELL", Uuid::now_v7(), json!(news)),
        }
    }

    fn read(kind: &str, subject: Uuid, payload: Value) -> Option<Self> {
        Some(match kind {
            "STOP" => Self::Stop(DelegationId(subject), from_value(payload).ok()?),
            "WAKE" => Self::Wake(from_value(payload).ok()?),
            "FILL_SLOTS" => Self::FillSlots(BatchId(subject)),
            "CHECK_DEPENDENCIES" => Self::CheckDependencies(DelegationId(subject)),
            "CHARGE" => Self::Charge(from_value(payload).ok()?),
            "ERASE" => Self::Erase(SessionId(subject)),
            "TELL" => Self::Tell(from_value(payload).ok()?),
            _ => return None,
        })
    }
}

impl Lane {
    pub(crate) const ALL: [Self; 3] = [Self::Urgent, Self::Slow, Self::Webhooks];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Urgent => "URGENT",
            Self::Slow => "SLOW",
            Self::Webhooks => "WEBHOOKS",
        }
    }
}

/// Takes up to `limit` due jobs from each workspace that is not `busy`, apart from those that
/// this replica is `running`. A job waits for the earlier ones of its subject and kind.
pub(crate) async fn take(
    db: &mut Db,
    lane: Lane,
    busy: &[String],
    running: &[JobId],
    limit: i64,
) -> Result<Vec<TakenJob>> {
    let taken = sqlx::query!(
        "with recursive workspaces as (
             select min(workspace) as name from jobs where lane = $1
             union all
             select (select min(workspace) from jobs where lane = $1 and workspace > name)
             from workspaces where name is not null
         )
         update jobs set due_at = now() + make_interval(secs => $4), attempts = attempts + 1
         where id = any(array(
             select id from workspaces, lateral (
                 select id from jobs j
                 where lane = $1 and workspace = name and due_at <= now() and id <> all($5)
                   and not exists (
                       select from jobs
                       where (subject, kind) = (j.subject, j.kind) and id < j.id offset 0
                   )
                 order by due_at, id limit $3 for update skip locked
             ) due
             where name <> all($2)
         ))
         returning id, workspace, kind, subject, payload, attempts",
        lane.name(),
        busy,
        limit,
        TAKEN_FOR.as_secs_f64(),
        &each(running, |job| job.0),
    );
    let taken = taken.fetch_all(db).await?.into_iter().map(|row| TakenJob {
        id: JobId(row.id),
        workspace: Workspace::stored(row.workspace),
        job: Job::read(&row.kind, row.subject, row.payload)
            .ok_or_else(|| Error::internal("cannot read a stored job")),
        kind: row.kind,
        attempts: row.attempts,
    });
    Ok(taken.collect())
}

/// Makes a job due again after `delay`. Without an `error`, it has made progress.
pub(crate) async fn put_back(
    db: &mut Db,
    id: JobId,
    delay: Duration,
    error: Option<&str>,
) -> Result<()> {
    let update = sqlx::query!(
        "update jobs
         set due_at = now() + make_interval(secs => $2), last_error = $3,
             attempts = case when $3::text is null then 0 else attempts end
         where id = $1",
        id.0,
        delay.as_secs_f64(),
        error,
    );
    Ok(update.execute(db).await.map(drop)?)
}
