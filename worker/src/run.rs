//! One claimed run, from its command's start to its finish.

use std::{convert::Infallible, time::Duration};

use baton_domain::{limits::RESULT_BYTES, text::Cutter};
use tokio::{sync::mpsc, time::sleep};

use crate::{
    Client, Error, Worker,
    api::{
        Append, Finish, Heartbeat,
        append::{self, AssistantTextInput, DiagnosticInput, EventContentInput, EventInput},
        claim::ClaimTurnClaimClaim as Claim,
        finish::{self, RunOutcome},
        heartbeat,
    },
    output::{Channel, Piece},
    process::Task,
};

/// Pieces in one append, and so the most that wait before the command is made to.
const PIECES: usize = 16;

pub(crate) struct Run<'a> {
    worker: &'a Worker,
    /// Bears the lease, so the run outlives the worker's own token.
    client: Client,
    claim: Claim,
}

impl<'a> Run<'a> {
    pub(crate) fn new(worker: &'a Worker, claim: Claim) -> Self {
        Self { worker, client: worker.client.bearing(&claim.lease), claim }
    }

    /// Answers with why the command failed, if it did. An error drops the command, which kills
    /// its process group.
    pub(crate) async fn execute(&self) -> Result<Option<String>, Error> {
        let (failure, result) = tokio::select! {
            ended = self.run_command() => ended?,
            Err(lost) = self.keep_lease() => return Err(lost),
        };
        let outcome = if failure.is_none() { RunOutcome::COMPLETED } else { RunOutcome::FAILED };
        let (lease, error) = (self.claim.lease.clone(), failure.clone());
        let variables = finish::Variables { lease, outcome, result: Some(result), error };
        Error::check(&self.client.insist::<Finish>(variables).await?.run_finish.user_errors)?;
        Ok(failure)
    }

    /// Returns once the command has ended and all its output is stored.
    async fn run_command(&self) -> Result<(Option<String>, String), Error> {
        let messages: Vec<&str> = self.claim.messages.iter().map(|it| it.text.as_str()).collect();
        let task = Task {
            input: messages.join("\n\n"),
            environment: [
                ("BATON_RUN_ID", self.claim.run.id.clone()),
                ("BATON_ATTEMPT", self.claim.run.attempt.to_string()),
                ("BATON_SESSION_ID", self.claim.session.id.clone()),
            ],
        };
        let (sender, pieces) = mpsc::channel(PIECES);
        let command = async { Ok(self.worker.program.run(task, sender).await.err()) };
        tokio::try_join!(command, self.store_output(pieces))
    }

    /// Sends whatever is ready as one append, so batches grow with the load and need no timer.
    async fn store_output(&self, mut pieces: mpsc::Receiver<Piece>) -> Result<String, Error> {
        let (mut result, mut keys) = (Cutter::new(RESULT_BYTES), 0_u64..);
        let mut ready = Vec::new();
        while pieces.recv_many(&mut ready, PIECES).await > 0 {
            let events = Piece::join(ready.drain(..)).into_iter().map(|Piece { channel, text }| {
                let content = match channel {
                    Channel::Stdout => {
                        result.push(&text);
                        EventContentInput::AssistantText(AssistantTextInput { text })
                    }
                    Channel::Stderr => EventContentInput::Diagnostic(DiagnosticInput { text }),
                };
                EventInput { key: keys.next().map(|key| key.to_string()), content }
            });
            let lease = self.claim.lease.clone();
            let variables = append::Variables { lease, events: events.collect() };
            let answer = self.client.insist::<Append>(variables).await?;
            Error::check(&answer.run_events_append.user_errors)?;
        }
        Ok(result.finish())
    }

    async fn keep_lease(&self) -> Result<Infallible, Error> {
        let period = Duration::from_secs(self.worker.lease_seconds.into()) / 3;
        // A heartbeat on a dead connection must fail while there is still time for another.
        let client = self.client.within(period.max(Duration::from_secs(2)));
        loop {
            sleep(period).await;
            let variables = heartbeat::Variables { lease: self.claim.lease.clone() };
            Error::check(&client.insist::<Heartbeat>(variables).await?.run_heartbeat.user_errors)?;
        }
    }
}
