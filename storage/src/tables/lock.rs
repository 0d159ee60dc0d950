//! The row locks that a write takes after a conflict, so that it cannot lose again.

use std::collections::BTreeSet;

use baton_domain::Workspace;
use uuid::Uuid;

use super::{job::JobId, load::Claimer};
use crate::database::{Db, Result};

/// A row that must not have changed between a write's load and its store.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Guard {
    Collaboration(Uuid),
    Batch(Uuid),
    Session(Uuid),
    Job(JobId),
    Account(Uuid),
}

/// Waits for the rows in the order of [`Guard`], so that two writes cannot deadlock.
pub(crate) async fn lock(
    db: &mut Db,
    workspace: &Workspace,
    guards: &BTreeSet<Guard>,
) -> Result<()> {
    let (mut collaborations, mut batches, mut sessions, mut jobs, mut people) =
        (vec![], vec![], vec![], vec![], vec![]);
    for guard in guards {
        match *guard {
            Guard::Collaboration(id) => collaborations.push(id),
            Guard::Batch(id) => batches.push(id),
            Guard::Session(id) => sessions.push(id),
            Guard::Job(id) => jobs.push(id.0),
            Guard::Account(id) => people.push(id),
        }
    }
    let lock = sqlx::query!(
        "select array(select id from collaborations where workspace = $1 and id = any($2)
                      order by id for no key update) as collaborations,
                array(select id from batches where workspace = $1 and id = any($3)
                      order by id for no key update) as batches,
                array(select id from sessions where workspace = $1 and id = any($4)
                      order by id for no key update) as sessions,
                array(select id from jobs where id = any($5) order by id for update) as jobs,
                array(select id from people where id = any($6) order by id for no key update) as people",
        workspace.as_str(),
        &collaborations,
        &batches,
        &sessions,
        &jobs,
        &people,
    );
    Ok(lock.fetch_one(db).await.map(drop)?)
}

/// A claim waits for no session, so it locks the first free one that it may take.
pub(crate) async fn lock_claimable(
    db: &mut Db,
    workspace: &Workspace,
    claimer: &Claimer,
) -> Result<Vec<Uuid>> {
    let lock = sqlx::query_scalar!(
        "select id from sessions
         where workspace = $1 and agent = $2 and claimable_since is not null and not held
           and (work_dir is null or work_dir = $3 or not is_served_from($1, $2, work_dir))
         order by -priority, queue_round, claimable_since limit 1 for no key update skip locked",
        workspace.as_str(),
        claimer.agent.as_str(),
        claimer.work_dir.as_ref().map(|id| id.as_str()),
    );
    Ok(lock.fetch_all(db).await?)
}
