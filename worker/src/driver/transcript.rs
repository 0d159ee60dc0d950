//! What an agent does, as events.

use std::{collections::HashSet, mem::take};

use baton_domain::{
    PlanStep, PlanStepState, Spending,
    limits::{EVENT_BYTES, EVENT_ITEMS, LABEL_BYTES},
    text::{fit, fit_json},
};
use serde_json::{Value, json};

use super::{
    Outcome,
    dialog::{Dialog, Fault},
};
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
    /// The message that the agent is writing, and its size.
    message: (ResultBuffer, usize),
    /// The last one that it ended.
    ended: Option<ResultBuffer>,
    /// Whether the log has an earlier message, from which a blank line parts the next.
    has_earlier_message: bool,
    /// Whether the model has failed or been cut off, and has done nothing since.
    lacks_answer: bool,
    /// The last message of each of the agent's own turns. Late steering can give it several.
    answers: Vec<String>,
    step: Option<String>,
    unknown: HashSet<String>,
}

impl<'a> Transcript<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self {
            dialog,
            message: Default::default(),
            ended: None,
            has_earlier_message: false,
            lacks_answer: false,
            answers: Vec::new(),
            step: None,
            unknown: HashSet::new(),
        }
    }

    pub(super) async fn say(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if self.message.1 == 0 {
            self.dialog.record(Entry::Boundary).await;
            self.write(Channel::Stdout, self.separator()).await;
        }
        self.message.0.push(text);
        (self.message.1, self.lacks_answer) = (self.message.1 + text.len(), false);
        self.write(Channel::Stdout, text).await;
    }

    /// A place in the message that `abandon` can go back to.
    pub(super) async fn mark(&self) -> usize {
        self.dialog.record(Entry::Boundary).await;
        self.message.1
    }

    /// The model has failed, and the agent gives up its message from a mark on, or all of it from 0.
    pub(super) async fn abandon(&mut self, mark: usize) {
        self.lacks_answer = true;
        let bytes = self.message.1.saturating_sub(mark);
        if bytes > 0 {
            self.message.0.take_back(bytes);
            self.message.1 = mark;
            let separator = if mark == 0 { self.separator().len() } else { 0 };
            self.dialog.record(Entry::Abandoned(bytes + separator)).await;
        }
    }

    /// A call to the model has failed. Unless it does more, the turn has no answer.
    pub(super) fn note_failed_call(&mut self) {
        self.lacks_answer = true;
    }

    fn separator(&self) -> &'static str {
        if self.has_earlier_message { "\n\n" } else { "" }
    }

    pub(super) async fn diagnose(&self, text: &str) {
        self.write(Channel::Stderr, &format!("{text}\n")).await;
    }

    pub(super) async fn think(&self, text: &str) {
        self.write(Channel::Thinking, text).await;
    }

    pub(super) fn end_message(&mut self) {
        if self.message.1 > 0 {
            (self.ended, self.has_earlier_message) = (Some(take(&mut self.message).0), true);
        }
    }

    pub(super) fn end_turn(&mut self) {
        self.end_message();
        self.answers.extend(self.ended.take().map(|said| said.finish().0));
    }

    /// The answer is the last message of each of its turns. What it said before an error is none.
    pub(super) fn completed(&mut self) -> Result<Outcome, Fault> {
        if self.lacks_answer {
            let cause = "the agent gave no answer: its model failed, was blocked or was cut off";
            return Err(Fault::Failed(cause.to_owned()));
        }
        self.end_turn();
        Ok(Outcome::Completed { answer: Some(take(&mut self.answers).join("\n\n")) })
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
            self.lacks_answer = false;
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

    pub(super) async fn usage(&self, model: Option<&str>, spent: Spending) {
        if spent == Spending::default() {
            return;
        }
        let usage = json!({
            "inputTokens": spent.input_tokens,
            "outputTokens": spent.output_tokens,
            "totalTokens": spent.total_tokens,
            "cacheReadTokens": spent.cache_read_tokens,
            "cacheWriteTokens": spent.cache_write_tokens,
            "costUsd": spent.cost_usd,
            "model": model.filter(|name| !name.is_empty()),
        });
        self.event("usage", usage).await;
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
