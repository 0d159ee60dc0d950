//! The agents that workers have asked this replica for. Keeping them here spares each claim a write.

use std::collections::HashMap;

use baton_domain::{Agent, Workspace};
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub(crate) struct Presence {
    /// Each agent that was claimed for since the last renewal, with the claims that still wait.
    claims: Mutex<HashMap<(Workspace, Agent), usize>>,
    pub(crate) new_agent: Notify,
}

/// Counts as a waiting claim until it is dropped.
pub(crate) struct WaitingClaim<'a>(&'a Presence, (Workspace, Agent));

impl Presence {
    pub(crate) fn add_claim(&self, workspace: &Workspace, agent: &Agent) -> WaitingClaim<'_> {
        let key = (workspace.clone(), agent.clone());
        let first = || {
            self.new_agent.notify_one();
            0
        };
        *self.claims.lock().entry(key.clone()).or_insert_with(first) += 1;
        WaitingClaim(self, key)
    }

    /// The workspaces and the agents to renew. Those for which no claim waits are then forgotten.
    pub(crate) fn take(&self) -> (Vec<String>, Vec<String>) {
        let mut claims = self.claims.lock();
        let all = claims
            .keys()
            .map(|(workspace, agent)| (workspace.to_string(), agent.to_string()))
            .unzip();
        claims.retain(|_, waiting| *waiting > 0);
        all
    }
}

impl Drop for WaitingClaim<'_> {
    fn drop(&mut self) {
        self.0.claims.lock().entry(self.1.clone()).and_modify(|waiting| *waiting -= 1);
    }
}
