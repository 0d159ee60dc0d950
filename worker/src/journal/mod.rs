//! Writes what an agent does to the server, in the order that it happened.

mod pipe;
mod redactor;

use std::{mem::take, ops::RangeFrom, path::Path, time::Duration};

use baton_domain::limits::EVENTS_IN_APPEND;
use serde_json::{Value, json};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout_at},
};

use self::pipe::{LINE_BYTES, bad_line, events_of};
pub(crate) use self::redactor::Redactor;
use crate::{
    Client, Error,
    api::{AppendJson, AskJson, Asked, Claimed, Consume, Withdraw, consume, withdraw},
    lines::Lines,
    result_buffer::ResultBuffer,
    signals::Signals,
};

/// Small enough that a piece of text fits one event, and a batch one request, however it is escaped.
pub(crate) const PIECE_BYTES: usize = 32 * 1024;
/// Entries in one batch, and the most that wait before the agent is made to.
const ENTRIES: usize = 16;
/// How long a model's text waits for more tokens, so that each is not an event of its own.
const TOKEN_BATCH_DELAY: Duration = Duration::from_millis(50);
/// How long a server that answers heartbeats may fail to take a run's output.
const STORE_TIMEOUT: Duration = Duration::from_mins(2);

pub(crate) enum Entry {
    Text(Channel, String),
    /// An `EventContentInput`.
    Event(Value),
    /// The agent's receipt for the steering with this id.
    Taken(String),
    /// `Stdout` may be taken back as far as here, so no event spans this.
    Boundary,
    /// This many of the last bytes of `Stdout` are no part of the answer.
    Abandoned(usize),
    /// A `RunAskInput` without its lease and key. `asked` hears nothing if it is refused.
    Question {
        question: Value,
        asked: oneshot::Sender<Asked>,
    },
    /// The agent no longer waits for the question with this id.
    Withdrawn(String),
}

/// Who writes `Stdout`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Voice {
    Command,
    /// It writes Markdown, a token at a time.
    Model,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Channel {
    Stdout,
    Stderr,
    Thinking,
    /// The pipe that `BATON_EVENTS` names.
    Events,
}

pub(crate) fn channel() -> (mpsc::Sender<Entry>, mpsc::Receiver<Entry>) {
    mpsc::channel(ENTRIES)
}

pub(crate) struct Journal<'a> {
    client: &'a Client,
    claim: &'a Claimed,
    signals: &'a Signals,
    keys: RangeFrom<u64>,
    redactor: Redactor<'a>,
}

impl<'a> Journal<'a> {
    pub(crate) fn new(client: &'a Client, claim: &'a Claimed, signals: &'a Signals) -> Self {
        Self { client, claim, signals, keys: 0.., redactor: Redactor::new(&claim.mcp_token) }
    }

    /// Stores every entry, and answers with the text of `Stdout`.
    pub(crate) async fn store(
        &mut self,
        mut entries: mpsc::Receiver<Entry>,
        voice: Voice,
        output: &Path,
    ) -> Result<ResultBuffer, Error> {
        let is_model = voice == Voice::Model;
        let patience = if is_model { TOKEN_BATCH_DELAY } else { Duration::ZERO };
        let (mut said, mut lines) = (ResultBuffer::default(), Lines::<LINE_BYTES>::default());
        while let Some(first) = entries.recv().await {
            let mut events = Vec::new();
            for entry in gather(first, &mut entries, patience).await {
                match entry {
                    Entry::Text(Channel::Stdout, text) => {
                        said.push(&text);
                        let text = json!({ "text": text, "markdown": is_model });
                        events.push(json!({ "content": { "assistantText": text } }));
                    }
                    Entry::Boundary => {}
                    Entry::Abandoned(bytes) => {
                        let abandoned = json!({ "pieces": said.take_back(bytes) });
                        events.push(json!({ "content": { "textAbandoned": abandoned } }));
                    }
                    Entry::Text(Channel::Stderr, text) => {
                        events.push(text_event("diagnostic", &text))
                    }
                    Entry::Text(Channel::Thinking, text) => {
                        events.push(text_event("thinking", &text))
                    }
                    Entry::Text(Channel::Events, text) => {
                        events.extend(events_of(&lines.push(&text), output))
                    }
                    Entry::Event(content) => events.push(json!({ "content": content })),
                    Entry::Taken(id) => {
                        self.append(take(&mut events)).await?;
                        self.consume(id).await?;
                    }
                    Entry::Question { question, asked } => {
                        self.append(take(&mut events)).await?;
                        self.ask(question, asked).await?;
                    }
                    Entry::Withdrawn(id) => {
                        self.append(take(&mut events)).await?;
                        self.withdraw(id).await?;
                    }
                }
            }
            self.append(events).await?;
        }
        self.append(events_of(&lines.push("\n"), output)).await?;
        Ok(said)
    }

    /// Records a fault that need not end the run.
    pub(crate) async fn note(&mut self, fault: &str) -> Result<(), Error> {
        self.record(recoverable_error(fault)).await
    }

    /// Takes an `EventContentInput`.
    pub(crate) async fn record(&mut self, content: Value) -> Result<(), Error> {
        self.append(vec![json!({ "content": content })]).await
    }

    /// An event that the server refuses becomes an error that quotes it, and costs no other.
    async fn append(&mut self, mut events: Vec<Value>) -> Result<(), Error> {
        for (event, key) in events.iter_mut().zip(&mut self.keys) {
            self.redactor.event(event);
            event["key"] = key.to_string().into();
        }
        for batch in events.chunks(EVENTS_IN_APPEND) {
            match self.send(batch).await {
                Ok(()) => continue,
                Err(error) if error.is_transient() => return Err(error),
                Err(_) => {}
            }
            for event in batch {
                if let Err(refusal) = self.send(std::slice::from_ref(event)).await {
                    let mut instead = bad_line(&event["content"].to_string(), &refusal.to_string());
                    for (event, key) in instead.iter_mut().zip(&mut self.keys) {
                        event["key"] = key.to_string().into();
                    }
                    self.send(&instead).await?;
                }
            }
        }
        Ok(())
    }

    async fn send(&self, events: &[Value]) -> Result<(), Error> {
        let variables = json!({ "lease": self.claim.lease, "events": events });
        let answer = self
            .signals
            .retry(STORE_TIMEOUT, || self.client.send::<AppendJson>(variables.clone()))
            .await?;
        Error::check(&answer.run_events_append.user_errors)
    }

    async fn consume(&self, id: String) -> Result<(), Error> {
        let variables = consume::Variables { lease: self.claim.lease.clone(), id };
        Error::check(
            &self.client.insist::<Consume>(variables).await?.run_messages_consume.user_errors,
        )
    }

    async fn withdraw(&self, id: String) -> Result<(), Error> {
        let variables = withdraw::Variables { lease: self.claim.lease.clone(), id };
        let answer = self.client.insist::<Withdraw>(variables).await?;
        Error::check(&answer.run_question_withdraw.user_errors)
    }

    async fn ask(&mut self, mut input: Value, asked: oneshot::Sender<Asked>) -> Result<(), Error> {
        self.redactor.value(&mut input);
        input["key"] = self.keys.next().map(|key| key.to_string()).into();
        input["lease"] = self.claim.lease.clone().into();
        let answer = self.client.insist::<AskJson>(json!({ "input": input })).await?.run_ask;
        if let Some(question) = answer.question {
            let _ = asked.send(question);
        } else if let Err(refusal) = Error::check(&answer.user_errors) {
            self.note(&format!("the agent's question could not be asked: {refusal}")).await?;
        }
        Ok(())
    }
}

/// Takes whatever is ready, so batches grow with the load. Neighbours on one channel are joined.
async fn gather(
    first: Entry,
    entries: &mut mpsc::Receiver<Entry>,
    patience: Duration,
) -> Vec<Entry> {
    let (mut batch, deadline) = (vec![first], Instant::now() + patience);
    // A steady trickle must not put the batch off for ever.
    let mut ready = ENTRIES;
    while batch.len() < ENTRIES && ready > 0 {
        let next = if matches!(batch.last(), Some(Entry::Text(..))) && Instant::now() < deadline {
            timeout_at(deadline, entries.recv()).await.ok().flatten()
        } else {
            ready -= 1;
            entries.try_recv().ok()
        };
        match (batch.last_mut(), next) {
            (_, None) => break,
            (Some(Entry::Text(on, text)), Some(Entry::Text(channel, more)))
                if *on == channel && text.len() < PIECE_BYTES =>
            {
                text.push_str(&more)
            }
            (_, Some(entry)) => batch.push(entry),
        }
    }
    batch
}

fn text_event(kind: &str, text: &str) -> Value {
    json!({ "content": { kind: { "text": text } } })
}

pub(crate) fn recoverable_error(text: &str) -> Value {
    json!({ "runError": { "text": text, "recoverable": true } })
}
