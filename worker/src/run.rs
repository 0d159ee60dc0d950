//! One claimed run, from its command's start to its finish.

use std::{convert::Infallible, time::Duration};

use baton_domain::{limits::RESULT_BYTES, text::Cutter};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::{
    Client, Error, Worker,
    api::{
        Append, Finish, Heartbeat,
        append::{self, AssistantTextInput, DiagnosticInput, EventContentInput, EventInput},
        claim::ClaimTurnClaimClaim as Claim,
        finish::{self, RunOutcome},
        heartbeat,
    },
    client::LONGEST_WAIT_SECONDS,
    output::{Channel, Piece},
    process::{Ending, Task},
};

/// Pieces in one append, and so the most that wait before the command is made to.
const PIECES: usize = 16;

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
        let (ending, result) = tokio::select! {
            ended = self.run_command() => ended?,
            Err(lost) = self.keep_lease() => return Err(lost),
        };
        let (outcome, error) = match &ending {
            Ending::Completed => (RunOutcome::COMPLETED, None),
            Ending::Failed(cause) => (RunOutcome::FAILED, Some(cause.clone())),
            Ending::Stopped => (RunOutcome::STOPPED, None),
        };
        let lease = self.claim.lease.clone();
        let variables = finish::Variables { lease, outcome, result: Some(result), error };
        Error::check(&self.client.insist::<Finish>(variables).await?.run_finish.user_errors)?;
        Ok(ending)
    }

    /// Returns once the command has ended and all its output is stored.
    async fn run_command(&self) -> Result<(Ending, String), Error> {
        let messages: Vec<&str> = self.claim.messages.iter().map(|it| it.text.as_str()).collect();
        let task = Task {
            input: messages.join("\n\n"),
            stop_requested: self.stop_requested.clone(),
            environment: [
                ("BATON_RUN_ID", self.claim.run.id.clone()),
                ("BATON_ATTEMPT", self.claim.run.attempt.to_string()),
                ("BATON_SESSION_ID", self.claim.session.id.clone()),
            ],
        };
        let (sender, pieces) = mpsc::channel(PIECES);
        let command = async { Ok(self.worker.program.run(task, sender).await) };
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
