//! Baton's side of the talk with an agent.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::{
    AgentTerms, OutageReport, Stage,
    memory::{Memory, Prompt, from},
};
use crate::{
    api::Steering,
    attachments,
    journal::{Entry, recoverable_error},
};

/// Why a protocol could not see the turn to its end.
pub(super) enum Fault {
    /// The wire has ended.
    Silent,
    /// In words for the requester.
    Failed(String),
    Outage(OutageReport),
}

pub(super) struct Dialog<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) terms: &'a AgentTerms,
    pub(super) memory: Memory,
    /// Cancelled once the agent has a session.
    pub(super) opened: CancellationToken,
    /// Cancelled once it has completed its turn.
    pub(super) answered: CancellationToken,
    /// What its session has cost so far, by its own count.
    cost: Mutex<f64>,
    /// Its id, if the agent can take it up again.
    session: OnceLock<String>,
    /// Steering that the agent was sent, and has neither taken nor turned down.
    in_doubt: AtomicUsize,
    /// A turn asks one question at a time.
    pub(super) asking: Mutex<()>,
}

/// A message for an agent at work. It folds into the next turn unless it is `taken`.
pub(super) struct Steer(Steering);

impl<'a> Dialog<'a> {
    pub(super) fn new(stage: &'a Stage<'a>, terms: &'a AgentTerms, memory: Memory) -> Self {
        Self {
            stage,
            terms,
            cost: Mutex::new(memory.cost),
            memory,
            answered: CancellationToken::new(),
            opened: CancellationToken::new(),
            session: OnceLock::new(),
            in_doubt: AtomicUsize::new(0),
            asking: Mutex::new(()),
        }
    }

    pub(super) async fn open(&self, session: Option<&str>) {
        if let Some(session) = session {
            self.session.get_or_init(|| session.to_owned());
            self.save().await;
        }
        self.opened.cancel();
    }

    /// A session that may hold a message which is about to fold would get it twice. One that
    /// fails when it is continued may be the cause, and would fail every later turn.
    pub(super) async fn close(&self, has_failed: bool) {
        if has_failed && self.memory.session.is_some() {
            Memory::forget(self.stage).await;
        } else {
            self.save().await;
        }
    }

    /// What has been spent since the session's cost was last told. An agent whose count has
    /// fallen has begun it again.
    pub(super) async fn spent_since(&self, cost: f64) -> Option<f64> {
        let before = std::mem::replace(&mut *self.cost.lock().await, cost);
        self.save().await;
        (cost != before).then_some(if cost < before { cost } else { cost - before })
    }

    async fn save(&self) {
        match self.session.get().filter(|_| self.in_doubt.load(Ordering::Relaxed) == 0) {
            Some(session) => self.memory.save(session, *self.cost.lock().await, self.stage).await,
            None => Memory::forget(self.stage).await,
        }
    }

    /// Ends when the agent is to be cancelled.
    pub(super) async fn halted(&self) {
        self.stage.run.halt.cancelled().await;
    }

    /// Only an agent that gives receipts may wait for this.
    pub(super) async fn steering(&self) -> Option<Steer> {
        self.stage.run.signals.steering().await.map(Steer)
    }

    /// What to send. The bookmark goes first, in case this worker dies before the receipt.
    pub(super) async fn send(&self, Steer(message): &Steer) -> Prompt {
        let files = message.attachments.iter().map(|it| (it.name.as_str(), it.url.as_str()));
        let fetched = attachments::fetch(self.stage.run, &self.stage.dirs.attachments, files).await;
        let attached = fetched.as_deref().unwrap_or_default();
        let mut text = from(&message.sender, &message.text, attached);
        if let Err(cause) = &fetched {
            self.note(&format!("a message's attachments could not be fetched: {cause}")).await;
            text.push_str("\nIts attachments could not be fetched.");
        }
        self.in_doubt.fetch_add(1, Ordering::Relaxed);
        Memory::forget(self.stage).await;
        Prompt { text, images: attachments::images(attached) }
    }

    pub(super) async fn taken(&self, steer: Steer) {
        self.record(Entry::Taken(steer.0.id)).await;
        self.in_doubt.fetch_sub(1, Ordering::Relaxed);
    }

    pub(super) fn turned_down(&self, _: Steer) {
        self.in_doubt.fetch_sub(1, Ordering::Relaxed);
    }

    /// Records a fault that need not end the run.
    pub(super) async fn note(&self, fault: &str) {
        self.record(Entry::Event(recoverable_error(fault))).await;
    }

    pub(super) async fn record(&self, entry: Entry) {
        // The journal ends first only if the run is lost, and then all this is dropped.
        let _ = self.stage.journal.send(entry).await;
    }
}
