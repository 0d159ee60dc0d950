//! Renews a run's lease, and passes on what each heartbeat hears.

use std::{collections::HashMap, convert::Infallible, time::Duration};

use tokio::sync::{Mutex, mpsc, watch};
use tokio_util::sync::CancellationToken;

use crate::{
    Client, Error,
    api::{Heard, Listen, Steering, heartbeat},
    client::LONGEST_WAIT_SECONDS,
};

pub(crate) struct Signals {
    pub(crate) stop_requested: CancellationToken,
    /// Until someone waits for steering, none is offered, so it can still be cancelled for sure.
    steerable: CancellationToken,
    steering: (mpsc::UnboundedSender<Steering>, Mutex<mpsc::UnboundedReceiver<Steering>>),
    /// By the ids of their questions.
    answers: watch::Sender<HashMap<String, String>>,
}

impl Signals {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self {
            stop_requested: CancellationToken::new(),
            steerable: CancellationToken::new(),
            steering: (sender, Mutex::new(receiver)),
            answers: watch::Sender::default(),
        }
    }

    /// The next message for the agent. Each comes once, and is not lost if this is dropped.
    pub(crate) async fn steering(&self) -> Option<Steering> {
        self.steerable.cancel();
        self.steering.1.lock().await.recv().await
    }

    pub(crate) async fn answer(&self, question: &str) -> Option<String> {
        let mut answers = self.answers.subscribe();
        answers.wait_for(|it| it.contains_key(question)).await.ok()?.get(question).cloned()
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
        // One on a dead connection must fail while there is still time for another.
        let client = client.within(Duration::from_secs(u64::from(wait_seconds) + 3));
        let mut after = None;
        loop {
            let (lease, wait_seconds) = (lease.to_owned(), wait_seconds.into());
            let variables = heartbeat::Variables { lease, after, wait_seconds, steerable };
            let Heard { always: heard, steering } =
                client.insist::<Listen>(variables).await?.run_heartbeat;
            Error::check(&heard.user_errors)?;
            if heard.stop_requested {
                self.stop_requested.cancel();
            }
            steering.into_iter().for_each(|message| drop(self.steering.0.send(message)));
            let answers = heard.answered.into_iter().filter_map(|it| Some((it.id, it.answer?)));
            self.answers.send_modify(|all| all.extend(answers));
            after = heard.cursor;
        }
    }
}
