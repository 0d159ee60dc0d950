//! Agents, and the workers that serve them.

use baton_domain::{
    Agent, Caller, Credential, Reach, SessionId, Worker, WorkerHeartbeatRequest, Workspace,
    may_forget_workers,
};
use futures_util::stream::BoxStream;

use super::store::Store;
use crate::{
    database::Result,
    streams::Channel,
    tables::{
        agent::{self, AgentStanding, Standings},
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
        let Reach { owner, session } = caller.may_list()?;
        let asked = Standings { owner: owner.cloned(), session, only: only.cloned() };
        let standings = self.reader.load_all(caller.workspace(), asked).await?;
        Ok(each(&standings, |standing| AgentStanding::clone(standing)))
    }

    /// The agents as they stand now, and again after each change of their work or their workers.
    pub fn follow_agents(
        &self,
        credential: Credential,
    ) -> BoxStream<'static, Result<Vec<AgentStanding>>> {
        let read = async |store: Self, caller| store.agents(&caller, None).await;
        self.follow_pulses(credential, Channel::Agents, read)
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
        let recorded = worker::record(&mut self.db(caller).await?, workspace, &beat).await?;
        if recorded.is_news || beat.is_leaving || beat.fault.is_some() {
            self.announce_agent(workspace, beat.agent).await?;
        }
        Ok(recorded.erased)
    }

    pub(crate) async fn forget_silent_workers(&self) -> Result<()> {
        if may_forget_workers(self.database.reachable_for()) {
            let gone = worker::forget_silent(&mut self.database.own_connection().await?).await?;
            for (workspace, agent) in gone {
                self.announce_agent(&workspace, agent).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn renew_presence(&self) -> Result<()> {
        let (workspaces, agents) = self.hub.presence.take();
        let mut db = self.database.own_connection().await?;
        let changed = agent::renew_presence(&mut db, workspaces, agents).await?;
        drop(db);
        for (workspace, agent) in changed {
            self.announce_agent(&workspace, agent).await?;
        }
        Ok(())
    }

    /// Tells those who follow the agents. It also has the agent's other workers look at the turns
    /// that waited for one which takes no more.
    async fn announce_agent(&self, workspace: &Workspace, agent: Agent) -> Result<()> {
        self.writer
            .write(Request::new(workspace, []), move |unit| {
                unit.announce(Topic::Agent(agent.tag()));
                Ok(())
            })
            .await
    }
}
