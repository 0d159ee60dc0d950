use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, Timestamp, WorkerHeartbeatRequest, WorkerRequest};

use super::{
    caller, each, store,
    user_error::{UserError, split_refusal},
};
use crate::failure::Result;

pub(super) struct Worker(pub(super) domain::Worker);

/// A process that executes an agent's turns, as its last heartbeat described it.
#[Object]
impl Worker {
    /// What it calls itself.
    async fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// Whether it says that it confines its runs.
    async fn confined(&self) -> bool {
        self.0.is_confined
    }

    /// Why it takes no work, such as a full disk; null while it is well.
    async fn fault(&self) -> Option<&str> {
        self.0.fault.as_deref()
    }

    /// When it tries again, if its fault is only a pause, as after a usage limit.
    async fn paused_until(&self) -> Option<Timestamp> {
        self.0.paused_until
    }
}

/// Who a worker is.
#[derive(InputObject)]
pub(super) struct WorkerInput {
    /// For people. It is recorded with each run.
    name: String,
    /// Stands for the place where it keeps conversations' files, so workers that share their files
    /// give the same one. While a well worker sends heartbeats with it, a conversation that last
    /// ran there is handed to no other. Leave it out if the worker keeps no files.
    work_dir_id: Option<String>,
}

impl From<WorkerInput> for WorkerRequest {
    fn from(WorkerInput { name, work_dir_id }: WorkerInput) -> Self {
        Self { name, work_dir_id }
    }
}

/// A worker's sign of life.
#[derive(InputObject)]
struct WorkerHeartbeatInput {
    /// The agent that it works as. The token must name it.
    agent: String,
    /// The same as in its claims.
    worker: WorkerInput,
    /// Whether it confines its runs.
    #[graphql(default)]
    confined: bool,
    /// Whether its runs' usage has a cost. While a worker says false, a limit in dollars is refused
    /// for its agent.
    reports_cost: Option<bool>,
    /// Why it takes no work. Every reader in the workspace sees this. Cut at 1 KiB.
    fault: Option<String>,
    /// When it tries again, if it has a fault and knows.
    paused_until: Option<Timestamp>,
    /// True in its last heartbeat, which frees its conversations at once.
    #[graphql(default)]
    leaving: bool,
    /// Up to 500 sessions that it has files of.
    #[graphql(default)]
    session_ids: Vec<ID>,
}

/// The answer to `workerHeartbeat`.
#[derive(SimpleObject)]
struct WorkerHeartbeatPayload {
    /// Those of `sessionIds` that are erased. The worker is to delete its files of them.
    erased_session_ids: Vec<ID>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct WorkerMutation;

#[Object]
impl WorkerMutation {
    /// Says that a worker lives, and whether it is well. One that is silent for 10 seconds has gone.
    async fn worker_heartbeat(
        &self,
        ctx: &Context<'_>,
        input: WorkerHeartbeatInput,
    ) -> Result<WorkerHeartbeatPayload> {
        let request = WorkerHeartbeatRequest {
            agent: input.agent,
            worker: input.worker.into(),
            is_confined: input.confined,
            reports_cost: input.reports_cost,
            fault: input.fault,
            paused_until: input.paused_until,
            is_leaving: input.leaving,
            session_ids: each(input.session_ids),
        };
        let beat = async { Ok(store(ctx).worker_heartbeat(&caller(ctx).await?, request).await?) };
        let (erased, user_errors) = split_refusal(beat).await?;
        Ok(WorkerHeartbeatPayload { erased_session_ids: each(erased), user_errors })
    }
}
