use async_graphql::{Context, Object, Subscription};
use baton_domain::parse_at;
use baton_storage::AgentStanding;
use futures_util::{Stream, TryStreamExt};

use super::{caller, credential, store, worker::Worker};
use crate::failure::Result;

struct Agent(AgentStanding);

/// A name that work is handed to. Its counts cover the delegations whose content the caller reads.
#[Object]
impl Agent {
    /// What delegations and workers call it.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether a worker holds a lease for it or asks for its work, or did so in the last few seconds.
    async fn served(&self) -> bool {
        self.0.served
    }

    /// How many of its delegations are ACCEPTED or RECOVERING.
    async fn queued(&self) -> i32 {
        self.0.queued
    }

    /// How many are RUNNING.
    async fn running(&self) -> i32 {
        self.0.running
    }

    /// How many are WAITING for an answer.
    async fn waiting(&self) -> i32 {
        self.0.waiting
    }

    /// Its workers that send heartbeats: up to 100, those with a fault first.
    async fn workers(&self, ctx: &Context<'_>) -> Result<Vec<Worker>> {
        let workers = store(ctx).workers(&caller(ctx).await?, self.0.name.parse()?).await?;
        Ok(workers.into_iter().map(Worker).collect())
    }
}

#[derive(Default)]
pub(super) struct AgentQuery;

#[Object]
impl AgentQuery {
    /// One agent. Any name is one, served or not.
    async fn agent(&self, ctx: &Context<'_>, name: String) -> Result<Agent> {
        Ok(Agent(store(ctx).agent(&caller(ctx).await?, parse_at("name", &name)?).await?))
    }

    /// The agents that have a worker, or unfinished work that the caller reads: up to 500, by name.
    async fn agents(&self, ctx: &Context<'_>) -> Result<Vec<Agent>> {
        Ok(store(ctx).agents(&caller(ctx).await?, None).await?.into_iter().map(Agent).collect())
    }
}

#[derive(Default)]
pub(super) struct AgentSubscription;

#[Subscription]
impl AgentSubscription {
    /// What the query `agents` gives: at once, and after their work or their workers change. It
    /// delivers twice a second at most.
    async fn agents(&self, ctx: &Context<'_>) -> impl Stream<Item = Result<Vec<Agent>>> + use<> {
        let standings = store(ctx).follow_agents(credential(ctx).clone());
        standings.map_ok(|all| all.into_iter().map(Agent).collect()).err_into()
    }
}
