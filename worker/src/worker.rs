use std::{num::NonZeroU16, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    Client, Driver, Error, Program, Repository, WorkDir,
    active_run::Ending,
    api::{
        Claim, Claimed,
        claim::{self, TurnClaimInput, WorkerInput},
    },
    capacity::Capacity,
    client::LONGEST_WAIT_SECONDS,
    health::{Health, HealthStatus},
    heartbeats::Heartbeats,
    run::{self, Run, Setup},
};

/// How long a worker that is leaving waits for each of its last requests.
const LAST_REQUEST: Duration = Duration::from_secs(2);

/// Executes one agent's turns.
pub struct Worker {
    pub client: Client,
    pub agent: String,
    /// What the server records with each run.
    pub name: String,
    pub program: Program,
    pub driver: Driver,
    pub work_dir: WorkDir,
    /// With one, each conversation works in a checkout of it.
    pub repository: Option<Repository>,
    pub concurrency: NonZeroU16,
    /// How many runs that wait for a person do not count toward that.
    pub max_waiting: u16,
    pub lease_seconds: u16,
}

impl Worker {
    /// Fails if runs cannot be confined here. A fault that may pass, such as a full disk, is left
    /// for the worker to report.
    pub async fn check_sandbox(&self) -> Result<(), Error> {
        let health = Health::new(&self.program, &self.work_dir, &self.client);
        if self.program.sandbox.is_none() || health.check(false).await.fault.is_some() {
            return Ok(());
        }
        health.try_sandbox().await.map_err(Error::CannotConfine)
    }

    /// Works until the server refuses a claim, or until `leaving` is cancelled. Then it halts its
    /// runs and hands their turns back.
    pub async fn work(&self, leaving: &CancellationToken) -> Result<(), Error> {
        let health = Health::new(&self.program, &self.work_dir, &self.client);
        health.check(false).await;
        let heartbeats = Heartbeats {
            client: &self.client,
            agent: &self.agent,
            name: &self.name,
            is_confined: self.program.sandbox.is_some(),
            reports_cost: self.program.reports_cost,
            work_dir: &self.work_dir,
            status: health.status.subscribe(),
        };
        let capacity = Capacity::new(self.concurrency.get().into(), self.max_waiting.into());
        let slots = (0..capacity.most()).map(|_| self.fill_slot(&health, &capacity, leaving));
        let slots = join_all(slots);
        // One grace each for the cancel, the signal and what the agent left running.
        let patience = self.program.grace.saturating_mul(3).saturating_add(LAST_REQUEST);
        let worked = tokio::select! {
            ends = slots => ends.into_iter().collect(),
            () = async { leaving.cancelled().await; sleep(patience).await } => {
                tracing::warn!("not every turn could be handed back; their leases will lapse");
                Ok(())
            }
            never = self.work_dir.keep_tidy() => match never {},
            never = health.keep_checking() => match never {},
            never = heartbeats.run() => match never {},
        };
        heartbeats.leave().await;
        worked
    }

    /// If a claim is refused, the other slots still finish their runs, which go on under their
    /// leases even once the worker's token has expired.
    async fn fill_slot(
        &self,
        health: &Health<'_>,
        capacity: &Capacity,
        leaving: &CancellationToken,
    ) -> Result<(), Error> {
        let mut status = health.status.subscribe();
        while let Some(_place) = leaving.run_until_cancelled(capacity.take()).await {
            let current = status.borrow_and_update().clone();
            // A claim names the work directory, and is for a worker that is well.
            let interrupted = leaving.run_until_cancelled(status.changed());
            if current.fault.is_some() {
                interrupted.await;
                continue;
            }
            let request = self.request(current.work_dir_id.clone());
            tokio::select! {
                biased;
                claimed = self.claim(request.clone()) => {
                    if let Some(claim) = claimed? {
                        self.execute(Run::new(self.setup(capacity), health, claim, leaving), &current).await;
                    }
                }
                _ = interrupted => self.take_back(request).await,
                () = capacity.exceeded() => self.take_back(request).await,
            }
        }
        Ok(())
    }

    async fn execute(&self, run: Run<'_>, status_at_claim: &HealthStatus) {
        let id = &run.claim.run.id;
        tracing::info!(run = id, attempt = run.claim.run.attempt, "started");
        match run.execute(status_at_claim).await {
            Ok(Ending::Completed) => tracing::info!(run = id, "completed"),
            Ok(Ending::Stopped) => tracing::info!(run = id, "stopped"),
            Ok(Ending::HandedBack) => tracing::info!(run = id, "handed back"),
            Ok(Ending::Outage(outage, until)) => {
                tracing::info!(run = id, ?outage, %until, "handed back")
            }
            // The cause may quote an agent's private words.
            Ok(Ending::Failed(_)) => tracing::info!(run = id, "failed"),
            Err(error) => tracing::warn!(run = id, "gave up: {error}"),
        }
    }

    async fn claim(&self, input: TurnClaimInput) -> Result<Option<Claimed>, Error> {
        let answer = self.client.insist::<Claim>(claim::Variables { input }).await?.turn_claim;
        match Error::check(&answer.user_errors) {
            // The reply to the first try was lost, and its run has lapsed since.
            Err(refusal) if refusal.is("LEASE_LOST") => Ok(None),
            checked => checked.map(|()| answer.claim),
        }
    }

    /// A claim that was dropped may have started a run all the same. Repeating it with the same
    /// idempotency key finds that run, which is then handed back.
    async fn take_back(&self, dropped: TurnClaimInput) {
        let client = self.client.within(LAST_REQUEST);
        let input = TurnClaimInput { wait_seconds: Some(0), ..dropped };
        let answer = client.send::<Claim>(claim::Variables { input }).await;
        if let Some(claim) = answer.ok().and_then(|it| it.turn_claim.claim) {
            let _ = run::hand_back(&client, &claim.lease, None).await;
        }
    }

    fn request(&self, work_dir_id: Option<String>) -> TurnClaimInput {
        TurnClaimInput {
            key: Some(Uuid::now_v7().to_string()),
            agent: self.agent.clone(),
            wait_seconds: Some(LONGEST_WAIT_SECONDS.into()),
            lease_seconds: Some(self.lease_seconds.into()),
            worker: Some(WorkerInput { name: self.name.clone(), work_dir_id }),
        }
    }

    fn setup<'a>(&'a self, capacity: &'a Capacity) -> Setup<'a> {
        let Self { client, name, program, driver, work_dir, lease_seconds, .. } = self;
        let (repository, lease_seconds) = (self.repository.as_ref(), *lease_seconds);
        Setup { client, name, program, driver, work_dir, repository, capacity, lease_seconds }
    }
}
