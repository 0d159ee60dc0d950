//! The work that waits, over all workspaces. None of it names a workspace or anyone in one.

use crate::database::{Db, Result};

/// An age is in seconds, and 0 if nothing waits.
#[derive(Clone)]
pub struct Backlog {
    pub outbox_rows: i64,
    pub outbox_age: f64,
    /// Jobs that are not to be kept waiting: all but erasures and news for webhooks.
    pub urgent_jobs: i64,
    pub jobs: i64,
    /// Those whose last attempt failed.
    pub failing_jobs: i64,
    pub queued_turns: i64,
    pub queue_age: f64,
    pub running_runs: i64,
}

pub(crate) async fn count(db: &mut Db) -> Result<Backlog> {
    let backlog = sqlx::query_as!(
        Backlog,
        r#"select o.count as "outbox_rows!", o.age as "outbox_age!",
                  q.count as "queued_turns!", q.age as "queue_age!",
                  j.urgent as "urgent_jobs!", j.count as "jobs!", j.failing as "failing_jobs!",
                  (select count(*) from runs where lifecycle = 'RUNNING') as "running_runs!"
           from (
               select count(*), greatest(date_part('epoch', now() - min(created_at)), 0) as age
               from outbox
           ) o, (
               select count(*), count(*) filter (where lane = 'URGENT') as urgent,
                      count(last_error) as failing
               from jobs
           ) j, (
               select count(*), greatest(date_part('epoch', now() - min(claimable_since)), 0) as age
               from sessions where claimable_since is not null and not held
           ) q"#,
    );
    Ok(backlog.fetch_one(db).await?)
}

/// How many seconds the oldest change has waited for the relay; `None` if the database takes no
/// writes.
pub(crate) async fn relay_lag(db: &mut Db) -> Result<Option<f64>> {
    let lag = sqlx::query_scalar!(
        "select coalesce((
             select date_part('epoch', now() - created_at) from outbox order by transaction, id limit 1
         ), 0)
         where current_setting('transaction_read_only') = 'off'"
    );
    Ok(lag.fetch_optional(db).await?.flatten())
}
