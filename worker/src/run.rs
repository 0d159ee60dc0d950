//! One claimed run, from its command's start to its finish.

use std::{convert::Infallible, time::Duration};

use tokio::{sync::mpsc, time::sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    Client, Error, Worker,
    api::{
        Finish, Heartbeat, Report,
        claim::{ClaimTurnClaimClaim as Claim, Visibility},
        finish::{self, RunFinishInput, RunOutcome},
        heartbeat, report,
    },
    artifacts,
    client::LONGEST_WAIT_SECONDS,
    journal::{Journal, PIECES, Said},
    place::Place,
    process::{Ending, Task},
};

pub(crate) struct Run<'a> {
    worker: &'a Worker,
    /// Bears the lease, so the run outlives the worker's own token.
    client: Client,
    claim: Claim,
    stop_requested: CancellationToken,
}

impl<'a> Run<'a> {
    pub(crate) fn new(worker: &'a Worker, claim: Claim) -> Self {
        Self {
            worker,
            client: worker.client.bearing(&claim.lease),
            claim,
            stop_requested: CancellationToken::new(),
        }
    }

    /// An error drops the command, which kills its process group.
    pub(crate) async fn execute(&self) -> Result<Ending, Error> {
        let (ending, Said { result, last_line }) = tokio::select! {
            ended = self.work() => ended?,
            Err(lost) = self.keep_lease() => return Err(lost),
        };
        let (outcome, error) = match &ending {
            Ending::Completed => (RunOutcome::COMPLETED, None),
            Ending::Failed(cause) => (RunOutcome::FAILED, Some(cause.clone())),
            Ending::Stopped => (RunOutcome::STOPPED, None),
        };
        let report = self.claim.assignment.as_ref().map(|it| it.last_report(&ending, &last_line));
        let lease = self.claim.lease.clone();
        let input = RunFinishInput { lease, outcome, result: Some(result), error, report };
        match self.finish(input.clone()).await {
            // The round has moved on, which must not keep the run from ending.
            Err(refusal @ Error::Refused { .. }) if input.report.is_some() => {
                tracing::info!(run = self.claim.run.id, "its report was refused: {refusal}");
                self.finish(RunFinishInput { report: None, ..input }).await?;
            }
            finished => finished?,
        }
        Ok(ending)
    }

    async fn finish(&self, input: RunFinishInput) -> Result<(), Error> {
        let answer = self.client.insist::<Finish>(finish::Variables { input }).await?;
        Error::check(&answer.run_finish.user_errors)
    }

    /// A refusal means that the round has moved on. Its work is still to be done.
    async fn report_start(&self) -> Result<(), Error> {
        let Some(assignment) = &self.claim.assignment else { return Ok(()) };
        let (lease, round_id) = (self.claim.lease.clone(), assignment.round.id.clone());
        let variables = report::Variables { lease, round_id, status: assignment.first_status() };
        self.client.insist::<Report>(variables).await.map(drop)
    }

    async fn work(&self) -> Result<(Ending, Said), Error> {
        self.report_start().await?;
        let run = &self.claim.run;
        let case = run.delegation.case_name.as_deref();
        let session = &self.claim.session;
        let owner =
            (!matches!(session.visibility, Visibility::WORKSPACE)).then_some(&*session.owner);
        let place = match self.worker.places.open(&run.id, case, owner).await {
            Ok(place) => place,
            Err(cause) => {
                let cause = format!("the run's directory could not be made: {cause}");
                return Ok((Ending::Failed(cause), Said::default()));
            }
        };
        let ended = self.work_in(&place).await;
        if let Err(cause) = place.close().await {
            tracing::warn!(%cause, "cannot remove a run's directory");
        }
        ended
    }

    /// Returns once the command has ended, and its output and its files are stored.
    async fn work_in(&self, place: &Place) -> Result<(Ending, Said), Error> {
        let program = &self.worker.program;
        let mut journal = Journal::new(&self.client, &self.claim.lease);
        let (sender, pieces) = mpsc::channel(PIECES);
        let command = async { Ok(program.run(self.task(), place, sender).await) };
        let (ending, said) = tokio::try_join!(command, journal.store(pieces))?;
        tokio::select! {
            biased;
            stored = artifacts::upload(&place.output, &self.client, &mut journal) => {
                stored.map(|()| (ending, said))
            }
            () = async { self.stop_requested.cancelled().await; sleep(program.grace).await } => {
                journal.note("the stop cut the upload of BATON_OUTPUT short").await?;
                Ok((Ending::Stopped, said))
            }
        }
    }

    fn task(&self) -> Task {
        let messages: Vec<&str> = self.claim.messages.iter().map(|it| it.text.as_str()).collect();
        let mut environment = vec![
            ("BATON_RUN_ID", self.claim.run.id.clone()),
            ("BATON_ATTEMPT", self.claim.run.attempt.to_string()),
            ("BATON_SESSION_ID", self.claim.session.id.clone()),
        ];
        environment.extend(
            self.claim.assignment.iter().map(|it| ("BATON_ROUND", it.round.number.to_string())),
        );
        let (input, stop_requested) = (messages.join("\n\n"), self.stop_requested.clone());
        Task { input, environment, stop_requested }
    }

    /// Each heartbeat waits at the server for a signal, so a stop arrives at once.
    async fn keep_lease(&self) -> Result<Infallible, Error> {
        let wait_seconds = self.worker.lease_seconds.div_ceil(3).min(LONGEST_WAIT_SECONDS);
        // One on a dead connection must fail while there is still time for another.
        let client = self.client.within(Duration::from_secs(u64::from(wait_seconds) + 3));
        let mut after = None;
        loop {
            let (lease, wait_seconds) = (self.claim.lease.clone(), wait_seconds.into());
            let variables = heartbeat::Variables { lease, after, wait_seconds };
            let heard = client.insist::<Heartbeat>(variables).await?.run_heartbeat;
            Error::check(&heard.user_errors)?;
            if heard.stop_requested {
                self.stop_requested.cancel();
            }
            after = heard.cursor;
        }
    }
}
