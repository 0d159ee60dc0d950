//! What an agent does, as events.

use std::{collections::HashSet, mem::take};

use baton_domain::{
    PlanStep, PlanStepState,
    limits::{EVENT_BYTES, EVENT_ITEMS, LABEL_BYTES},
    text::{fit, fit_json},
};
use serde_json::{Value, json};

use super::{Outcome, dialog::Dialog};
use crate::{
    journal::{Channel, Entry, PIECE_BYTES},
    result_buffer::ResultBuffer,
};

/// Leaves room for an event's labels, so that the server need not cut a value again.
pub(super) const VALUE_BYTES: usize = EVENT_BYTES - 3 * LABEL_BYTES;
/// Beyond these, a further kind of unknown message is passed over in silence.
const UNKNOWN_KINDS: usize = 16;

pub(super) struct Transcript<'a> {
    dialog: &'a Dialog<'a>,
    /// The agent's newest message, and whether it has ended.
    message: Option<(ResultBuffer, bool)>,
    /// The last message of each of the agent's own turns. Late steering can give it several.
    answers: Vec<String>,
    step: Option<String>,
    unknown: HashSet<String>,
}

pub(super) struct Usage {
    pub(super) input_tokens: u64,
    pub(super) output_tokens: u64,
    pub(super) cost_usd: Option<f64>,
}

impl<'a> Transcript<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self { dialog, message: None, answers: Vec::new(), step: None, unknown: HashSet::new() }
    }

    pub(super) async fn say(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        match &mut self.message {
            Some((said, false)) => said.push(text),
            earlier => {
                let is_first = earlier.replace((ResultBuffer::of(text), false)).is_none()
                    && self.answers.is_empty();
                self.write(Channel::Stdout, if is_first { "" } else { "\n\n" }).await;
            }
        }
        self.write(Channel::Stdout, text).await;
    }

    pub(super) async fn think(&self, text: &str) {
        self.write(Channel::Thinking, text).await;
    }

    pub(super) fn end_message(&mut self) {
        self.message.iter_mut().for_each(|(_, has_ended)| *has_ended = true);
    }

    pub(super) fn end_turn(&mut self) {
        self.answers.extend(self.message.take().map(|(said, _)| said.finish().0));
    }

    /// The last message of each of its turns so far.
    pub(super) fn answer(&mut self) -> String {
        self.end_turn();
        take(&mut self.answers).join("\n\n")
    }

    pub(super) fn completed(&mut self) -> Outcome {
        Outcome::Completed { answer: Some(self.answer()) }
    }

    pub(super) async fn tool_call(
        &mut self,
        id: &str,
        tool: &str,
        group: Option<&str>,
        input: Value,
    ) {
        // What a sub-agent does is no break in its parent's message.
        if group.is_none() {
            self.end_message();
        }
        let (tool, input) = (fit(tool, LABEL_BYTES), fit_json(input, VALUE_BYTES).0);
        self.event(
            "toolCall",
            json!({ "callId": id, "tool": tool, "group": group, "input": input }),
        )
        .await;
    }

    pub(super) async fn tool_result(
        &self,
        id: &str,
        group: Option<&str>,
        output: Value,
        failed: Option<bool>,
    ) {
        let (output, _) = fit_json(output, VALUE_BYTES);
        self.event(
            "toolResult",
            json!({ "callId": id, "group": group, "output": output, "failed": failed }),
        )
        .await;
    }

    /// The step that it is at is also progress, which is what a private worker's requester sees.
    pub(super) async fn plan(&mut self, mut steps: Vec<PlanStep>) {
        steps.truncate(EVENT_ITEMS);
        self.event("plan", json!({ "steps": steps })).await;
        let step = steps.into_iter().find(|step| step.state == PlanStepState::InProgress);
        if let Some(PlanStep { title, .. }) = step
            && self.step.as_ref() != Some(&title)
        {
            self.event("progress", json!({ "title": title })).await;
            self.step = Some(title);
        }
    }

    pub(super) async fn model(&self, name: &str) {
        self.event("runMetadata", json!({ "model": name })).await;
    }

    pub(super) async fn usage(&self, Usage { input_tokens, output_tokens, cost_usd }: Usage) {
        let [input, output] =
            [input_tokens, output_tokens].map(|count| i32::try_from(count).unwrap_or(i32::MAX));
        self.event(
            "usage",
            json!({ "inputTokens": input, "outputTokens": output, "costUsd": cost_usd }),
        )
        .await;
    }

    /// Notes a kind of message once. What it holds is not quoted, since it may be large or private.
    pub(super) async fn unknown(&mut self, kind: &str) {
        let kind = fit(kind, LABEL_BYTES);
        if self.unknown.len() < UNKNOWN_KINDS && self.unknown.insert(kind.clone()) {
            self.dialog
                .note(&format!("the agent sent a kind of message that Baton cannot read: {kind}"))
                .await;
        }
    }

    async fn event(&self, kind: &str, content: Value) {
        self.dialog.record(Entry::Event(json!({ kind: content }))).await;
    }

    async fn write(&self, channel: Channel, mut text: &str) {
        while !text.is_empty() {
            let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
            self.dialog.record(Entry::Text(channel, piece.to_owned())).await;
            text = rest;
        }
    }
}
