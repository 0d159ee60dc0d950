//! What a worker hears while it runs, and what it says that its agent took.

use baton_domain::{
    Credential, HeartbeatRequest, Message, MessageId, Question, Run, Stream, Timestamp, Visible,
};
use futures_util::future::try_join_all;
use tokio::time::{Instant, timeout_at};

use super::store::Store;
use crate::{database::Result, streams::Awaited, tables::load::Need, write::Request};

/// The reply to a heartbeat, read as its run.
pub struct Heartbeat {
    pub cursor: String,
    pub lease_expires_at: Timestamp,
    pub steering: Vec<Visible<Message>>,
    pub answered: Vec<Visible<Question>>,
    pub stop_requested: bool,
    pub may_read_progress: bool,
}

impl Store {
    /// Renews a lease, and may wait for a signal. It holds no connection while it waits.
    pub async fn heartbeat(
        &self,
        credential: &Credential,
        lease: &str,
        asked: HeartbeatRequest,
    ) -> Result<Heartbeat> {
        let lease = self.lease(credential, lease)?;
        let stream = Stream::Events(lease.session);
        let (after, started) = (stream.start(asked.after.as_deref())?, Instant::now());
        let waiter = self.hub.waiters.join(&lease.workspace, Awaited::Signals(lease.session));
        loop {
            let needs = [
                Need::Run(lease.clone()),
                Need::AnswersAfter(lease.run, after.number),
                Need::ActiveWork,
            ];
            let (request, lease, asked) =
                (Request::new(&lease.workspace, needs), lease.clone(), asked.clone());
            let written = self.writer.write(request, move |unit| {
                let run = unit.run(&lease)?;
                let wait = asked.wait(&run)?;
                let signals = unit.decide(lease.session, |state| {
                    state.heartbeat(run.clone(), after.number, asked.hears_steering)
                })?;
                Ok((
                    run.caller(),
                    wait,
                    signals,
                    unit.answered_after(&run, after)?,
                    unit.head(lease.session)?,
                ))
            });
            let (caller, wait, signals, answered, head) = written.await?;

            let is_due = started.elapsed() >= wait || self.tasks.closing.is_cancelled();
            if is_due || signals.is_news || !answered.is_empty() {
                let steering = signals.steering.iter().map(|&id| self.message(&caller, id));
                return Ok(Heartbeat {
                    cursor: stream.cursor(head),
                    lease_expires_at: signals.lease_expires_at,
                    steering: try_join_all(steering).await?.into_iter().flatten().collect(),
                    answered: answered.into_iter().filter_map(|it| caller.see(it)).collect(),
                    stop_requested: signals.stop_requested,
                    may_read_progress: signals.may_read_progress,
                });
            }
            self.tasks
                .closing
                .run_until_cancelled(timeout_at(started + wait, waiter.woken()))
                .await;
        }
    }

    /// Records that the agent took these steering messages.
    pub async fn consume(
        &self,
        credential: &Credential,
        lease: &str,
        messages: &[MessageId],
    ) -> Result<Option<Visible<Run>>> {
        let (lease, messages) = (self.lease(credential, lease)?, messages.to_vec());
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork]);
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            unit.decide(lease.session, |state| state.consume(run, &messages))
        });
        let run = written.await?;
        Ok(run.caller().see(run))
    }
}
