//! The workers that send heartbeats.

use baton_domain::{
    Agent, SessionId, WORKER_SILENCE, Worker, WorkerHeartbeat, WorkerName, Workspace,
    limits::LISTED_WORKERS,
};

use super::{
    column::{each, uuids},
    lookup::Lookup,
};
use crate::database::{Db, Result};

/// What a heartbeat found.
pub(crate) struct Recorded {
    /// Whether the worker is new, or says something else than before.
    pub(crate) is_news: bool,
    /// Those of its sessions that are erased.
    pub(crate) erased: Vec<SessionId>,
}

pub(crate) async fn record(
    db: &mut Db,
    workspace: &Workspace,
    beat: &WorkerHeartbeat,
) -> Result<Recorded> {
    let record = sqlx::query!(
        r#"with seen as (
                   insert into workers (workspace, agent, work_dir, name, confined, fault, seen_at, paused_until, reports_cost)
                   select $1, $2, $3, $4, $5, $6, now(), $9, $10 where not $7
                   on conflict (workspace, agent, work_dir, name) do update
                   set confined = excluded.confined, fault = excluded.fault, seen_at = now(),
                       paused_until = excluded.paused_until, reports_cost = excluded.reports_cost
               ), gone as (
                   delete from workers
                   where (workspace, agent, work_dir, name) = ($1, $2, $3, $4) and $7
               )
               select not exists (
                          select from workers
                          where (workspace, agent, work_dir, name) = ($1, $2, $3, $4)
                            and (confined, fault, paused_until) is not distinct from ($5, $6, $9)
                      ) as "is_news!",
                      array(
                          select id from sessions
                          where workspace = $1 and id = any($8)
                            and coalesce(erased_at, erasing_since) is not null
                      ) as "erased!""#,
        workspace.as_str(),
        beat.agent.as_str(),
        beat.identity.work_dir.as_ref().map_or("", |id| id.as_str()),
        beat.identity.name.as_str(),
        beat.is_confined,
        beat.fault,
        beat.is_leaving,
        &uuids(&beat.sessions),
        beat.paused_until,
        beat.reports_cost,
    );
    let row = record.fetch_one(db).await?;
    Ok(Recorded { is_news: row.is_news, erased: row.erased.into_iter().map(SessionId).collect() })
}

/// Forgets the workers that have fallen silent, and answers with the agent of each.
pub(crate) async fn forget_silent(db: &mut Db) -> Result<Vec<(Workspace, Agent)>> {
    let forget = sqlx::query!(
        "delete from workers where ctid = any(array(
             select ctid from workers where seen_at < now() - make_interval(secs => $1)
             for update skip locked
         ))
         returning workspace, agent",
        WORKER_SILENCE.as_secs_f64(),
    );
    let gone = forget.fetch_all(db).await?.into_iter();
    Ok(gone.map(|row| (Workspace::stored(row.workspace), Agent::stored(row.agent))).collect())
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct WorkersOf(pub(crate) Agent);

impl Lookup for WorkersOf {
    type Row = Worker;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        agents: &[Self],
    ) -> Result<Vec<(Self, Worker)>> {
        let rows = sqlx::query!(
            r#"select w.agent, w.name, w.confined, w.fault, w.paused_until
               from unnest($2::text[]) as asked, lateral (
                   select * from workers where workspace = $1 and agent = asked
                   order by fault is null, name collate "C" limit $3
               ) w"#,
            workspace.as_str(),
            each(agents, |it| it.0.as_str()) as _,
            LISTED_WORKERS as i64,
        );
        let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
            let name = WorkerName::stored(row.name);
            let worker = Worker {
                name,
                is_confined: row.confined,
                fault: row.fault,
                paused_until: row.paused_until,
            };
            (Self(Agent::stored(row.agent)), worker)
        });
        Ok(rows.collect())
    }
}

/// The agents with a worker which says that it reports no cost.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Unpriced;

impl Lookup for Unpriced {
    type Row = Vec<Agent>;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        _: &[Self],
    ) -> Result<Vec<(Self, Vec<Agent>)>> {
        let names = sqlx::query_scalar!(
            "select distinct agent from workers where workspace = $1 and not reports_cost order by agent",
            workspace.as_str(),
        );
        Ok(vec![(Self, names.fetch_all(db).await?.into_iter().map(Agent::stored).collect())])
    }
}
