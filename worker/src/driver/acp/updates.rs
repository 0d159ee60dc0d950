//! From an ACP agent's notifications to the transcript.

use std::collections::HashMap;

use agent_client_protocol::{
    UntypedMessage,
    v1::schema::{
        ContentBlock, ContentChunk, MessageId, PlanEntry, PlanEntryStatus, PromptResponse,
        SessionNotification, SessionUpdate, StopReason, ToolCallId, ToolCallStatus, ToolCallUpdate,
    },
};
use baton_domain::{PlanStep, PlanStepState};
use serde_json::{Value, json};

use crate::driver::{
    Outcome,
    dialog::{Dialog, Fault},
    transcript::{Transcript, Usage},
};

pub(super) struct Updates<'a> {
    dialog: &'a Dialog<'a>,
    transcript: Transcript<'a>,
    message: Option<MessageId>,
    /// An update gives only what has changed.
    calls: HashMap<ToolCallId, Call>,
    /// Codex tells of a model's error in its own terms, and then ends as if all were well.
    has_failed: bool,
}

#[derive(Default)]
struct Call {
    title: String,
    input: Value,
    output: Value,
    /// What a command has printed so far, where the agent sends that apart.
    printed: String,
    has_ended: bool,
}

impl<'a> Updates<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self {
            dialog,
            transcript: Transcript::new(dialog),
            message: None,
            calls: HashMap::new(),
            has_failed: false,
        }
    }

    /// The protocol has clients ignore the notifications that they do not know.
    pub(super) async fn hear(&mut self, UntypedMessage { method, params }: UntypedMessage) {
        if method != "session/update" {
            return;
        }
        let kind = params["update"]["sessionUpdate"].as_str().unwrap_or(&method).to_owned();
        let Ok(SessionNotification { update, .. }) = serde_json::from_value(params) else {
            return self.transcript.unknown(&kind).await;
        };
        match update {
            SessionUpdate::AgentMessageChunk(ContentChunk { content, message_id, .. }) => {
                if message_id != self.message {
                    self.transcript.end_message();
                    self.message = message_id;
                }
                self.transcript.say(&words(content)).await;
            }
            SessionUpdate::AgentThoughtChunk(chunk) => {
                self.transcript.think(&words(chunk.content)).await
            }
            SessionUpdate::ToolCall(call) => {
                self.calls.remove(&call.tool_call_id);
                self.update(call.into()).await;
            }
            SessionUpdate::ToolCallUpdate(update) => self.update(update).await,
            SessionUpdate::Plan(plan) => {
                self.transcript.plan(plan.entries.into_iter().map(step).collect()).await
            }
            SessionUpdate::Notice(notice) => {
                let text = [Some(notice.title), notice.description]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>();
                self.dialog.note(&text.join(": ")).await;
            }
            SessionUpdate::SessionInfoUpdate(info) => {
                if let Some(status) = json!(info.meta)["codex"]["threadStatus"]["type"].as_str() {
                    self.has_failed =
                        status == "systemError" || (self.has_failed && status == "idle");
                }
            }
            _ => {}
        }
    }

    /// The title and the input of a call that asks for permission, which may name it by id alone.
    pub(super) async fn describe(&mut self, asking: ToolCallUpdate) -> (String, Value) {
        let id = asking.tool_call_id.clone();
        self.update(asking).await;
        let call = self.calls.entry(id).or_default();
        (call.title.clone(), call.input.clone())
    }

    pub(super) async fn end(mut self, response: PromptResponse) -> Result<Outcome, Fault> {
        if let Some(usage) = response.usage {
            let (input_tokens, output_tokens) = (usage.input_tokens, usage.output_tokens);
            self.transcript.usage(Usage { input_tokens, output_tokens, cost_usd: None }).await;
        }
        let cause = match response.stop_reason {
            StopReason::EndTurn if self.has_failed => {
                format!("failed: {}", self.transcript.answer().trim())
            }
            StopReason::EndTurn => return Ok(self.transcript.completed()),
            StopReason::Cancelled => {
                if !self.dialog.stage.run.halt.is_cancelled() {
                    self.dialog
                        .note("the agent cancelled its own turn, as some do when they are denied")
                        .await;
                }
                return Ok(Outcome::Halted);
            }
            StopReason::MaxTokens => "ran out of tokens".to_owned(),
            StopReason::MaxTurnRequests => "reached its limit of model requests".to_owned(),
            StopReason::Refusal => "refused to go on".to_owned(),
            other => format!("ended for a reason that Baton does not know: {other:?}"),
        };
        Err(Fault::Failed(format!("the agent {cause}")))
    }

    async fn update(
        &mut self,
        ToolCallUpdate { tool_call_id: id, fields, meta, .. }: ToolCallUpdate,
    ) {
        let is_new = !self.calls.contains_key(&id);
        let call = self.calls.entry(id.clone()).or_default();
        if call.has_ended {
            return;
        }
        let has_ended =
            matches!(fields.status, Some(ToolCallStatus::Completed | ToolCallStatus::Failed));
        let content = fields.content.filter(|it| !it.is_empty()).map(|it| json!(it));
        if let Some(title) = fields.title {
            call.title = title;
        }
        // An agent that gives no input shows what it is about to do, such as a diff.
        let shown = content.as_ref().filter(|_| call.input.is_null() && !has_ended).cloned();
        if let Some(input) = fields.raw_input.or(shown) {
            call.input = input;
        }
        if let Some(output) = fields.raw_output.or(content) {
            call.output = output;
        }
        call.printed
            .push_str(json!(meta)["terminal_output_delta"]["data"].as_str().unwrap_or_default());
        if is_new {
            let tool = fields.name.unwrap_or_else(|| call.title.clone());
            self.transcript.tool_call(&id.0, &tool, None, call.input.clone()).await;
        }
        if has_ended {
            let Call { output, printed, .. } =
                std::mem::replace(call, Call { has_ended, ..Call::default() });
            let output = if printed.is_empty() { output } else { printed.into() };
            self.transcript
                .tool_result(&id.0, None, output, fields.status == Some(ToolCallStatus::Failed))
                .await;
        }
    }
}

fn words(content: ContentBlock) -> String {
    match content {
        ContentBlock::Text(block) => block.text,
        ContentBlock::ResourceLink(link) => link.uri,
        other => format!("[{}]", json!(other)["type"].as_str().unwrap_or_default()),
    }
}

fn step(entry: PlanEntry) -> PlanStep {
    let state = match entry.status {
        PlanEntryStatus::InProgress => PlanStepState::InProgress,
        PlanEntryStatus::Completed => PlanStepState::Done,
        _ => PlanStepState::Pending,
    };
    PlanStep { title: entry.content, state }
}
