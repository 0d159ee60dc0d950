//! Renews a run's lease, and passes on what each heartbeat hears.

use std::{collections::HashMap, convert::Infallible, time::Duration};

use baton_sandbox::protocol::now;
use tokio::{
    sync::{Mutex, mpsc, watch},
    time::{Instant, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    Client, Error,
    api::{Answered, Heard, Listen, Steering, heartbeat},
    client::{LONGEST_WAIT_SECONDS, until_answered},
};

/// How long before its lease could lapse a run is frozen, at most.
const LONGEST_MARGIN: Duration = Duration::from_secs(3);

pub(crate) struct Signals {
    pub(crate) stop_requested: CancellationToken,
    /// Until someone waits for steering, none is offered, so it can still be cancelled for sure.
    steerable: CancellationToken,
    steering: (mpsc::UnboundedSender<Steering>, Mutex<mpsc::UnboundedReceiver<Steering>>),
    /// By the ids of their questions.
    answers: watch::Sender<HashMap<String, Answered>>,
    /// Until when the run's processes may go on, by the supervisor's clock.
    pub(crate) deadline: watch::Sender<Duration>,
    clock: watch::Sender<Clock>,
}

/// What decides whether time counts against a run.
struct Clock {
    /// Whether the last heartbeat was answered.
    is_connected: bool,
    is_waiting: bool,
}

/// The run waits for a person until this is dropped.
pub(crate) struct StoppedClock<'a>(&'a watch::Sender<Clock>);

impl Drop for StoppedClock<'_> {
    fn drop(&mut self) {
        self.0.send_modify(|clock| clock.is_waiting = false);
    }
}

impl Signals {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self {
            stop_requested: CancellationToken::new(),
            steerable: CancellationToken::new(),
            steering: (sender, Mutex::new(receiver)),
            answers: watch::Sender::default(),
            deadline: watch::Sender::default(),
            clock: watch::Sender::new(Clock { is_connected: true, is_waiting: false }),
        }
    }

    /// The next message for the agent. Each comes once, and is not lost if this is dropped.
    pub(crate) async fn steering(&self) -> Option<Steering> {
        self.steerable.cancel();
        self.steering.1.lock().await.recv().await
    }

    pub(crate) async fn answer(&self, question: &str) -> Option<Answered> {
        let mut answers = self.answers.subscribe();
        answers.wait_for(|it| it.contains_key(question)).await.ok()?.get(question).cloned()
    }

    fn is_connected(&self) -> bool {
        self.clock.borrow().is_connected
    }

    pub(crate) fn stop_clock(&self) -> StoppedClock<'_> {
        self.clock.send_modify(|clock| clock.is_waiting = true);
        StoppedClock(&self.clock)
    }

    /// Sleeps for this much time in touch with the server. Losing touch freezes the run, and so must
    /// not use up its time.
    pub(crate) async fn sleep_connected(&self, time: Duration) {
        self.sleep_while(|clock| clock.is_connected, time).await;
    }

    /// The same, and time spent waiting for a person does not count either.
    pub(crate) async fn sleep_working(&self, time: Duration) {
        self.sleep_while(|clock| clock.is_connected && !clock.is_waiting, time).await;
    }

    async fn sleep_while(&self, counts: fn(&Clock) -> bool, mut left: Duration) {
        let mut clock = self.clock.subscribe();
        loop {
            let _ = clock.wait_for(counts).await;
            let began = Instant::now();
            if timeout(left, clock.wait_for(|it| !counts(it))).await.is_err() {
                return;
            }
            left = left.saturating_sub(began.elapsed());
        }
    }

    /// Tries until the server answers. It waits for one that is away, but a server that answers heartbeats
    /// and still fails this for `limit` will not do better, so its last error is the answer.
    pub(crate) async fn retry<T, F: Future<Output = Result<T, Error>>>(
        &self,
        limit: Duration,
        attempt: impl Fn() -> F,
    ) -> Result<T, Error> {
        let first = attempt().await;
        if !first.as_ref().is_err_and(Error::is_transient) {
            return first;
        }
        let is_late = CancellationToken::new();
        let last_or_again = || async {
            match attempt().await {
                Err(error) if error.is_transient() && !is_late.is_cancelled() => Err(error),
                answer => Ok(answer),
            }
        };
        let wait = async {
            self.sleep_connected(limit).await;
            is_late.cancel();
            std::future::pending::<Infallible>().await
        };
        tokio::select! {
            answer = until_answered(last_or_again) => answer?,
            never = wait => match never {},
        }
    }

    pub(crate) async fn keep_lease(
        &self,
        client: &Client,
        lease: &str,
        seconds: u16,
    ) -> Result<Infallible, Error> {
        let listen = |steerable| self.listen(client, lease, seconds, steerable);
        match self.steerable.run_until_cancelled(listen(false)).await {
            Some(lost) => lost,
            None => listen(true).await,
        }
    }

    /// Each heartbeat waits at the server for a signal, so a stop arrives at once.
    async fn listen(
        &self,
        client: &Client,
        lease: &str,
        seconds: u16,
        steerable: bool,
    ) -> Result<Infallible, Error> {
        let wait_seconds = seconds.div_ceil(3).min(LONGEST_WAIT_SECONDS);
        let length = Duration::from_secs(seconds.into());
        let wait = Duration::from_secs(wait_seconds.into()).min(length / 3);
        // One on a dead connection must fail while there is still time for another.
        let client = client.within(Duration::from_secs(u64::from(wait_seconds) + 3));
        let mut after = None;
        loop {
            let beat = || async {
                // A run that has not started, or may be frozen, needs its answer at once.
                let (sent_at, was_connected) = (now(), self.is_connected());
                let may_wait = was_connected && sent_at + wait < *self.deadline.borrow();
                let wait_seconds = if may_wait { wait_seconds.into() } else { 0 };
                let (lease, after) = (lease.to_owned(), after.clone());
                let variables = heartbeat::Variables { lease, after, wait_seconds, steerable };
                let reply = client.send::<Listen>(variables).await;
                self.clock.send_modify(|clock| clock.is_connected = reply.is_ok());
                Ok((sent_at, reply?.run_heartbeat))
            };
            let (sent_at, Heard { always: heard, steering }) = until_answered(beat).await?;
            Error::check(&heard.user_errors)?;
            // The server renewed the lease no earlier than the heartbeat was sent.
            self.deadline.send_replace(sent_at + length - (length / 5).min(LONGEST_MARGIN));
            if heard.stop_requested {
                self.stop_requested.cancel();
            }
            steering.into_iter().for_each(|message| drop(self.steering.0.send(message)));
            let answers = heard.answered.into_iter().map(|it| (it.id.clone(), it));
            self.answers.send_modify(|all| all.extend(answers));
            after = heard.cursor;
        }
    }
}
