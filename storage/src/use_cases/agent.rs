//! Agents, and the workers that serve them.

use baton_domain::{
    Agent, Caller, SessionId, Worker, WorkerHeartbeatRequest, Workspace, may_forget_workers,
};

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        agent::{self, AgentStanding},
        column::each,
        outbox::Topic,
        worker::{self, WorkersOf},
    },
    write::Request,
};

impl Store {
    pub async fn agent(&self, caller: &Caller, name: Agent) -> Result<AgentStanding> {
        let unknown = AgentStanding { name: name.to_string(), ..AgentStanding::default() };
        Ok(self.agents(caller, Some(&name)).await?.pop().unwrap_or(unknown))
    }

    /// Those that have a worker, or unfinished work that the caller reads; by name.
    pub async fn agents(
        &self,
        caller: &Caller,
        only: Option<&Agent>,
    ) -> Result<Vec<AgentStanding>> {
        agent::standings(&mut self.db(caller).await?, caller, only).await
    }

    /// An agent's workers, those with a fault first.
    pub async fn workers(&self, caller: &Caller, agent: Agent) -> Result<Vec<Worker>> {
        caller.may_list()?;
        let workers = self.reader.load_all(caller.workspace(), WorkersOf(agent)).await?;
        Ok(each(&workers, |worker| Worker::clone(worker)))
    }

    /// Records a worker's heartbeat, and answers with those of its sessions that are erased.
    pub async fn worker_heartbeat(
        &self,
        caller: &Caller,
        request: WorkerHeartbeatRequest,
    ) -> Result<Vec<SessionId>> {
        let (workspace, beat) = (caller.workspace(), request.check(caller)?);
        let erased = worker::record(&mut self.db(caller).await?, workspace, &beat).await?;
        if beat.is_leaving || beat.fault.is_some() {
            self.offer_turns(workspace, beat.agent).await?;
        }
        Ok(erased)
    }

    pub(crate) async fn forget_silent_workers(&self) -> Result<()> {
        if may_forget_workers(self.database.reachable_for()) {
            let gone = worker::forget_silent(&mut self.database.own_connection().await?).await?;
            for (workspace, agent) in gone {
                self.offer_turns(&workspace, agent).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn renew_presence(&self) -> Result<()> {
        let (workspaces, agents) = self.hub.presence.take();
        agent::renew_presence(&mut self.database.own_connection().await?, workspaces, agents).await
    }

    /// Has an agent's other workers look at the turns that waited for one which takes no more.
    async fn offer_turns(&self, workspace: &Workspace, agent: Agent) -> Result<()> {
        self.writer
            .write(Request::new(workspace, []), move |unit| {
                unit.announce(Topic::Agent(agent.tag()));
                Ok(())
            })
            .await
    }
}
