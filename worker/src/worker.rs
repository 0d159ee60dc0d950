use std::num::NonZeroU16;

use futures_util::future::join_all;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    Client, Error, Places, Program,
    api::{Claim, claim},
    client::LONGEST_WAIT_SECONDS,
    process::Ending,
    run::Run,
};

/// Executes one agent's turns.
pub struct Worker {
    pub client: Client,
    pub agent: String,
    pub program: Program,
    pub places: Places,
    pub concurrency: NonZeroU16,
    pub lease_seconds: u16,
}

impl Worker {
    /// Works until `stopping` is cancelled, or the server refuses a claim. Commands that still
    /// run then are killed, and their turns are recovered once their leases lapse.
    pub async fn work(&self, stopping: &CancellationToken) -> Result<(), Error> {
        let slots = join_all((0..self.concurrency.get()).map(|_| self.fill_slot()));
        let Some(refusals) = stopping.run_until_cancelled(slots).await else { return Ok(()) };
        refusals.into_iter().next().map_or(Ok(()), Err)
    }

    /// Ends only when a claim is refused. The other slots still finish their runs, which go on
    /// under their leases even once the worker's token has expired.
    async fn fill_slot(&self) -> Error {
        loop {
            let claim = match self.claim().await {
                Ok(Some(claim)) => claim,
                Ok(None) => continue,
                Err(refusal) => return refusal,
            };
            let id = claim.run.id.clone();
            tracing::info!(run = id, attempt = claim.run.attempt, "started");
            match Run::new(self, claim).execute().await {
                Ok(Ending::Completed) => tracing::info!(run = id, "completed"),
                Ok(Ending::Stopped) => tracing::info!(run = id, "stopped"),
                Ok(Ending::Failed(failure)) => tracing::info!(run = id, "failed: {failure}"),
                Err(error) => tracing::warn!(run = id, "gave up: {error}"),
            }
        }
    }

    async fn claim(&self) -> Result<Option<claim::ClaimTurnClaimClaim>, Error> {
        let input = claim::TurnClaimInput {
            key: Some(Uuid::now_v7().to_string()),
            agent: self.agent.clone(),
            wait_seconds: Some(LONGEST_WAIT_SECONDS.into()),
            lease_seconds: Some(self.lease_seconds.into()),
        };
        let answer = self.client.insist::<Claim>(claim::Variables { input }).await?.turn_claim;
        match Error::check(&answer.user_errors) {
            // The reply to the first try was lost, and its run has lapsed since.
            Err(Error::Refused { code, .. }) if code == "LEASE_LOST" => Ok(None),
            checked => checked.map(|()| answer.claim),
        }
    }
}
