//! Workers that say who they are. A conversation's turns go to the worker that has its files.

use std::time::Duration;

use serde::Serialize;

use crate::{
    Agent, Caller, Refusal, SessionId, Timestamp, WorkDirId, WorkerName,
    limits::{HELD_SESSIONS, LABEL_BYTES},
    outage::check_time,
    parse_at,
    run::could_call,
    text,
};

/// A worker that sends no heartbeat for this long has gone.
pub const WORKER_SILENCE: Duration = Duration::from_secs(10);

/// Whether a worker that has been silent counts as gone. While the server was away, it does not.
pub fn may_forget_workers(reachable: Duration) -> bool {
    could_call(reachable, WORKER_SILENCE)
}

/// A worker's name for itself, as it was sent.
#[derive(Serialize)]
pub struct WorkerRequest {
    pub name: String,
    pub work_dir_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkerIdentity {
    pub name: WorkerName,
    /// Workers that share a work directory have the same files. Without one, it keeps none.
    pub work_dir: Option<WorkDirId>,
}

/// A worker as its last heartbeat described it.
#[derive(Clone, Debug)]
pub struct Worker {
    pub name: WorkerName,
    pub is_confined: bool,
    /// Why it takes no work.
    pub fault: Option<String>,
    pub paused_until: Option<Timestamp>,
}

/// A worker's sign of life, as it was sent.
pub struct WorkerHeartbeatRequest {
    pub agent: String,
    pub worker: WorkerRequest,
    pub is_confined: bool,
    pub reports_cost: Option<bool>,
    pub fault: Option<String>,
    pub paused_until: Option<Timestamp>,
    pub is_leaving: bool,
    pub session_ids: Vec<String>,
}

/// A worker's heartbeat that passed every check.
pub struct WorkerHeartbeat {
    pub agent: Agent,
    pub identity: WorkerIdentity,
    pub is_confined: bool,
    pub reports_cost: Option<bool>,
    pub fault: Option<String>,
    pub paused_until: Option<Timestamp>,
    pub is_leaving: bool,
    /// Sessions that it has files of, and so must be told if they are erased.
    pub sessions: Vec<SessionId>,
}

impl WorkerRequest {
    pub(crate) fn check(&self) -> Result<WorkerIdentity, Refusal> {
        let check = || {
            let work_dir = self.work_dir_id.as_ref().map(|id| parse_at("workDirId", id));
            let name = parse_at("name", &self.name)?;
            Ok(WorkerIdentity { name, work_dir: work_dir.transpose()? })
        };
        check().map_err(|refusal: Refusal| refusal.at("worker"))
    }
}

impl WorkerHeartbeatRequest {
    pub fn check(&self, caller: &Caller) -> Result<WorkerHeartbeat, Refusal> {
        let agent = parse_at("agent", &self.agent)?;
        caller.may_claim(&agent)?;
        if self.session_ids.len() > HELD_SESSIONS {
            let message = format!("a heartbeat names at most {HELD_SESSIONS} sessions");
            return Err(Refusal::over_limit(message).at("sessionIds"));
        }
        let sessions = self.session_ids.iter().map(|id| parse_at("sessionIds", id));
        check_time("pausedUntil", self.paused_until)?;
        Ok(WorkerHeartbeat {
            paused_until: self.paused_until.filter(|_| self.fault.is_some()),
            agent,
            identity: self.worker.check()?,
            is_confined: self.is_confined,
            reports_cost: self.reports_cost,
            fault: self.fault.as_deref().map(|fault| text::fit(fault, LABEL_BYTES)),
            is_leaving: self.is_leaving,
            sessions: sessions.collect::<Result<_, _>>()?,
        })
    }
}
