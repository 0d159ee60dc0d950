//! Baton's side of the talk with an agent.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use baton_domain::{
    limits::{BRIEF_BYTES, CHOICES, LABEL_BYTES},
    text::fit,
};
use serde_json::Value;
use tokio::sync::{Mutex, oneshot};
use tokio_util::sync::CancellationToken;

use super::{
    AgentTerms, Stage,
    memory::{Memory, from},
};
use crate::journal::{Entry, recoverable_error};

/// Why a protocol could not see the turn to its end.
pub(super) enum Fault {
    /// The wire has ended.
    Silent,
    /// In words for the requester.
    Failed(String),
}

pub(super) struct Dialog<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) terms: &'a AgentTerms,
    pub(super) memory: Memory,
    /// Cancelled once the agent has a session.
    pub(super) opened: CancellationToken,
    /// Its id, if the agent can take it up again.
    session: OnceLock<String>,
    /// Steering that the agent was sent, and has neither taken nor turned down.
    in_doubt: AtomicUsize,
    /// A turn asks one question at a time.
    asking: Mutex<()>,
}

/// A message for an agent at work. It folds into the next turn unless it is `taken`.
pub(super) struct Steer {
    id: String,
    text: String,
}

impl<'a> Dialog<'a> {
    pub(super) fn new(stage: &'a Stage<'a>, terms: &'a AgentTerms, memory: Memory) -> Self {
        Self {
            stage,
            terms,
            memory,
            opened: CancellationToken::new(),
            session: OnceLock::new(),
            in_doubt: AtomicUsize::new(0),
            asking: Mutex::new(()),
        }
    }

    pub(super) async fn open(&self, session: Option<&str>) {
        if let Some(session) = session {
            self.memory.save(self.session.get_or_init(|| session.to_owned()), self.stage).await;
        }
        self.opened.cancel();
    }

    /// A session that may hold a message which is about to fold would get it twice. One that
    /// fails when it is continued may be the cause, and would fail every later turn.
    pub(super) async fn close(&self, has_failed: bool) {
        let is_suspect = has_failed && self.memory.session.is_some();
        match self.session.get() {
            Some(session) if !is_suspect && self.in_doubt.load(Ordering::Relaxed) == 0 => {
                self.memory.save(session, self.stage).await
            }
            _ => Memory::forget(self.stage).await,
        }
    }

    /// Ends when the agent is to be cancelled.
    pub(super) async fn halted(&self) {
        self.stage.run.halt.cancelled().await;
    }

    /// Only an agent that gives receipts may wait for this.
    pub(super) async fn steering(&self) -> Option<Steer> {
        let message = self.stage.run.signals.steering().await?;

        Some(Steer { id: message.id, text: from(&message.sender, &message.text) })
    }

    /// The text to send. The bookmark goes first, in case this worker dies before the receipt.
    pub(super) async fn send<'s>(&self, steer: &'s Steer) -> &'s str {
        self.in_doubt.fetch_add(1, Ordering::Relaxed);
        Memory::forget(self.stage).await;
        &steer.text
    }

    pub(super) async fn taken(&self, steer: Steer) {
        self.record(Entry::Taken(steer.id)).await;
        self.in_doubt.fetch_sub(1, Ordering::Relaxed);
    }

    pub(super) fn turned_down(&self, _: Steer) {
        self.in_doubt.fetch_sub(1, Ordering::Relaxed);
    }

    /// The index of the choice that settles a tool's use; `None` if no one could make one.
    pub(super) async fn permit(
        &self,
        tool: &str,
        input: &Value,
        choices: &[&str],
        allowing: Option<usize>,
    ) -> Option<usize> {
        if self.terms.approves_all && allowing.is_some() {
            return allowing;
        }
        let input = if input.is_null() { String::new() } else { format!("\n\n{input:#}") };
        self.choose(&format!("Allow {tool}?{input}"), choices).await
    }

    pub(super) async fn choose(&self, prompt: &str, choices: &[&str]) -> Option<usize> {
        let mut labels: Vec<String> = Vec::new();
        for (number, choice) in (1..).zip(choices).take(CHOICES) {
            let label = fit(choice.trim(), LABEL_BYTES / 2);
            let is_unfit = label.is_empty() || labels.contains(&label);
            labels.push(if is_unfit { format!("{label} ({number})") } else { label });
        }
        let answer = self.ask(prompt, labels.clone()).await?;
        labels.iter().position(|label| *label == answer)
    }

    async fn ask(&self, prompt: &str, choices: Vec<String>) -> Option<String> {
        let ask = async {
            let (_alone, (asked, id)) = (self.asking.lock().await, oneshot::channel());
            self.record(Entry::Question { prompt: fit(prompt, BRIEF_BYTES), choices, asked }).await;
            self.stage.run.signals.answer(&id.await.ok()?).await
        };
        self.stage.run.halt.run_until_cancelled(ask).await?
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
