//! A worker's own heartbeats. They keep its conversations with it, show why it takes no work, and
//! bring word of erasures.

use std::{convert::Infallible, time::Duration};

use baton_domain::{SessionId, WORKER_SILENCE, limits::HELD_SESSIONS};
use tokio::{
    sync::{mpsc, watch},
    task::spawn_blocking,
    time::timeout,
};

use crate::{
    Client, Error, WorkDir,
    api::{
        WorkerHeartbeat,
        worker_heartbeat::{Variables, WorkerHeartbeatInput, WorkerInput},
    },
    health::HealthStatus,
};

const PERIOD: Duration = Duration::from_secs(2);

pub(crate) struct Heartbeats<'a> {
    pub(crate) client: &'a Client,
    pub(crate) agent: &'a str,
    pub(crate) name: &'a str,
    pub(crate) is_confined: bool,
    pub(crate) reports_cost: bool,
    pub(crate) work_dir: &'a WorkDir,
    pub(crate) status: watch::Receiver<HealthStatus>,
}

impl Heartbeats<'_> {
    /// Each heartbeat asks about the next few of the sessions that have files here, round and
    /// round. So the server keeps no list, and a worker that was away misses no erasure.
    pub(crate) async fn run(&self) -> Infallible {
        let (mut status, mut unasked) = (self.status.clone(), Vec::new());
        // Removing a large folder must not hold up the heartbeats.
        let (erased, mut to_erase) = mpsc::channel(HELD_SESSIONS);
        let work_dir = self.work_dir.clone();
        spawn_blocking(move || {
            while let Some(session) = to_erase.blocking_recv() {
                if let Err(cause) = work_dir.erase(session) {
                    tracing::warn!(%cause, "cannot remove the directory of an erased conversation");
                }
            }
        });
        loop {
            status.mark_unchanged();
            if unasked.is_empty() {
                let work_dir = self.work_dir.clone();
                let listed = timeout(PERIOD, spawn_blocking(move || work_dir.sessions())).await;
                unasked = listed.ok().and_then(Result::ok).unwrap_or_default();
            }
            let asked = unasked.split_off(unasked.len().saturating_sub(HELD_SESSIONS));
            // The claims say so if the server is away or the token is refused.
            for session in self.send(&asked, false).await.unwrap_or_default() {
                let _ = erased.try_send(session);
            }
            let _ = timeout(PERIOD, status.changed()).await;
        }
    }

    /// Frees this worker's conversations at once.
    pub(crate) async fn leave(&self) {
        let _ = timeout(PERIOD, self.send(&[], true)).await;
    }

    async fn send(&self, held: &[SessionId], leaving: bool) -> Result<Vec<SessionId>, Error> {
        let HealthStatus { work_dir_id, fault, paused_until } = self.status.borrow().clone();
        let input = WorkerHeartbeatInput {
            agent: self.agent.to_owned(),
            worker: WorkerInput { name: self.name.to_owned(), work_dir_id },
            confined: self.is_confined,
            reports_cost: Some(self.reports_cost),
            fault,
            paused_until,
            leaving,
            session_ids: held.iter().map(SessionId::to_string).collect(),
        };
        // One on a dead connection must fail while there is still time for another.
        let client = self.client.within(WORKER_SILENCE / 3);
        let answer = client.send::<WorkerHeartbeat>(Variables { input }).await?.worker_heartbeat;
        Error::check(&answer.user_errors)?;
        Ok(answer.erased_session_ids.iter().filter_map(|id| id.parse().ok()).collect())
    }
}
