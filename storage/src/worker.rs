//! The workers that send heartbeats.

use baton_domain::{
    Agent, Caller, SessionId, WORKER_SILENCE, Worker, WorkerHeartbeatRequest, WorkerName,
    Workspace, limits::LISTED_WORKERS,
};
use sqlx::PgPool;

use crate::{
    Result, Store,
    column::{each, uuids},
    lookup::Key,
};

impl Store {
    /// Records a worker's heartbeat, and answers with those of its sessions that are erased.
    ///
    /// When a worker leaves or falls ill, the outbox row has other workers look at its turns.
    pub async fn worker_heartbeat(
        &self,
        caller: &Caller,
        request: WorkerHeartbeatRequest,
    ) -> Result<Vec<SessionId>> {
        let (workspace, beat) = (caller.workspace(), request.check(caller)?);
        let frees_turns = beat.is_leaving || beat.fault.is_some();
        let erased = sqlx::query_scalar!(
            r#"with seen as (
                   insert into workers (workspace, agent, work_dir, name, confined, fault, seen_at)
                   select $1, $2, $3, $4, $5, $6, now() where not $7
                   on conflict (workspace, agent, work_dir, name) do update
                   set confined = excluded.confined, fault = excluded.fault, seen_at = now()
               ), gone as (
                   delete from workers
                   where (workspace, agent, work_dir, name) = ($1, $2, $3, $4) and $7
               ), announced as (
                   insert into outbox (workspace, topic, subject) select $1, 'AGENT', $2 where $8
               )
               select id from sessions
               where workspace = $1 and id = any($9)
                 and coalesce(erased_at, erasing_since) is not null"#,
            workspace.as_str(),
            beat.agent.as_str(),
            beat.identity.work_dir.as_ref().map_or("", |id| id.as_str()),
            beat.identity.name.as_str(),
            beat.is_confined,
            beat.fault,
            beat.is_leaving,
            frees_turns,
            &uuids(&beat.sessions),
        );
        let erased = erased.fetch_all(&mut *self.connection(workspace).await?).await?;
        if frees_turns {
            self.hub.outbox_filled.notify_one();
        }
        Ok(erased.into_iter().map(SessionId).collect())
    }

    /// An agent's workers, those with a fault first.
    pub async fn workers(&self, caller: &Caller, agent: Agent) -> Result<Vec<Worker>> {
        caller.may_list()?;
        let workers = self.load_all(caller.workspace(), WorkersOf(agent)).await?;
        Ok(each(&workers, |worker| Worker::clone(worker)))
    }

    /// Forgets the workers that have fallen silent, which frees their conversations' turns.
    pub(crate) async fn forget_silent_workers(&self) -> Result<()> {
        let forget = sqlx::query!(
            "with gone as (
                 delete from workers where ctid = any(array(
                     select ctid from workers where seen_at < now() - make_interval(secs => $1)
                     for update skip locked
                 ))
                 returning workspace, agent
             )
             insert into outbox (workspace, topic, subject)
             select distinct workspace, 'AGENT', agent from gone",
            WORKER_SILENCE.as_secs_f64(),
        );
        if forget.execute(&self.pool).await?.rows_affected() > 0 {
            self.hub.outbox_filled.notify_one();
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct WorkersOf(Agent);

impl Key for WorkersOf {
    type Row = Worker;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        agents: &[Self],
    ) -> Result<Vec<(Self, Worker)>> {
        let rows = sqlx::query!(
            r#"select w.agent, w.name, w.confined, w.fault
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
            let worker = Worker { name, is_confined: row.confined, fault: row.fault };
            (Self(Agent::stored(row.agent)), worker)
        });
        Ok(rows.collect())
    }
}
