//! Stores what a command writes as its run's events.

use std::ops::RangeFrom;

use baton_domain::{
    limits::{ERROR_BYTES, EVENTS_IN_APPEND, REQUEST_BYTES, RESULT_BYTES},
    text::{Cutter, fit},
};
use serde_json::{Map, Value, json};
use tokio::sync::mpsc::Receiver;

use crate::{
    Client, Error,
    api::AppendJson,
    lines::Lines,
    output::{Channel, Piece},
    round::LastLine,
};

/// Pieces in one append, and so the most that wait before the command is made to.
pub(crate) const PIECES: usize = 16;

/// Leaves a request room for the pieces beside the line.
const LINE_BYTES: usize = REQUEST_BYTES / 2;

pub(crate) struct Journal<'a> {
    client: &'a Client,
    lease: &'a str,
    keys: RangeFrom<u64>,
}

/// A command's standard output.
#[derive(Default)]
pub(crate) struct Said {
    pub(crate) result: String,
    pub(crate) last_line: String,
}

impl<'a> Journal<'a> {
    pub(crate) fn new(client: &'a Client, lease: &'a str) -> Self {
        Self { client, lease, keys: 0.. }
    }

    /// Sends whatever is ready as one append, so batches grow with the load and need no timer.
    pub(crate) async fn store(&mut self, mut pieces: Receiver<Piece>) -> Result<Said, Error> {
        let (mut result, mut last_line) = (Cutter::new(RESULT_BYTES), LastLine::default());
        let (mut ready, mut lines) = (Vec::new(), Lines::<LINE_BYTES>::default());
        while pieces.recv_many(&mut ready, PIECES).await > 0 {
            let mut events = Vec::new();
            for Piece { channel, text } in Piece::join(ready.drain(..)) {
                match channel {
                    Channel::Stdout => {
                        result.push(&text);
                        last_line.push(&text);
                        events.push(json!({ "content": { "assistantText": { "text": text } } }));
                    }
                    Channel::Stderr => {
                        events.push(json!({ "content": { "diagnostic": { "text": text } } }));
                    }
                    Channel::Events => events.extend(events_of(&lines.push(&text))),
                }
            }
            self.append(events).await?;
        }
        self.append(events_of(&lines.push("\n"))).await?;
        Ok(Said { result: result.finish(), last_line: last_line.finish() })
    }

    /// Records a fault of the command's that need not end its run.
    pub(crate) async fn note(&mut self, fault: &str) -> Result<(), Error> {
        self.append(vec![recoverable_error(fault)]).await
    }

    /// An event that the server refuses becomes an error that quotes it, and costs no other.
    async fn append(&mut self, mut events: Vec<Value>) -> Result<(), Error> {
        for (event, key) in events.iter_mut().zip(&mut self.keys) {
            event["key"] = key.to_string().into();
        }
        for batch in events.chunks(EVENTS_IN_APPEND) {
            if self.send(batch).await.is_ok() {
                continue;
            }
            for event in batch {
                if let Err(refusal) = self.send(std::slice::from_ref(event)).await {
                    let mut instead = bad_line(&event["content"].to_string(), &refusal.to_string());
                    instead["key"] = event["key"].clone();
                    self.send(&[instead]).await?;
                }
            }
        }
        Ok(())
    }

    async fn send(&self, events: &[Value]) -> Result<(), Error> {
        let variables = json!({ "lease": self.lease, "events": events });
        let answer = self.client.insist::<AppendJson>(variables).await?;
        Error::check(&answer.run_events_append.user_errors)
    }
}

/// One for each line of `BATON_EVENTS` that is not blank.
fn events_of(lines: &[String]) -> Vec<Value> {
    lines.iter().filter_map(|line| event_of(line)).collect()
}

fn event_of(line: &str) -> Option<Value> {
    if line.len() > LINE_BYTES {
        return Some(bad_line(line, &format!("it is longer than {LINE_BYTES} bytes")));
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    (!line.is_empty()).then(|| match serde_json::from_str::<Map<_, _>>(line) {
        Ok(mut content) => {
            json!({ "frame": content.remove("frame").map(artifact_name), "content": content })
        }
        Err(cause) => bad_line(line, &format!("it is not a JSON object: {cause}")),
    })
}

/// `find .` and its like spell a path with a prefix that no artifact's name has.
fn artifact_name(frame: Value) -> Value {
    match frame.as_str().map(|path| path.trim_start_matches("./")) {
        Some("") => Value::Null,
        Some(name) => name.into(),
        None => frame,
    }
}

fn bad_line(line: &str, cause: &str) -> Value {
    let (cause, line) = (fit(cause, ERROR_BYTES), fit(line, ERROR_BYTES));
    recoverable_error(&format!("a line in BATON_EVENTS is no event: {cause}\n{line}"))
}

fn recoverable_error(text: &str) -> Value {
    json!({ "content": { "runError": { "text": text, "recoverable": true } } })
}
