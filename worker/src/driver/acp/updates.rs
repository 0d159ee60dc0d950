//! From an ACP agent's notifications to the transcript.

use std::mem::take;

use agent_client_protocol::{
    UntypedMessage,
    v1::schema::{
        ContentBlock, ContentChunk, MessageId, PlanEntry, PlanEntryStatus, PromptResponse,
        SessionNotification, SessionUpdate, StopReason, ToolCallUpdate,
    },
};
use baton_domain::{PlanStep, PlanStepState};
use serde_json::{Value, json};

use super::calls::Calls;
use crate::driver::{
    Outcome,
    dialog::{Dialog, Fault, Steer},
    transcript::{Transcript, Usage},
};

pub(super) struct Updates<'a> {
    dialog: &'a Dialog<'a>,
    transcript: Transcript<'a>,
    message: Option<MessageId>,
    calls: Calls,
    /// Steering that the agent has queued. It drops that on a cancel, so a message counts as taken
    /// only once the model is heard from again, or the turn completes.
    pub(super) queued: Vec<Steer>,
    /// Codex tells of a model's error in its own terms, and then ends as if all were well.
    has_failed: bool,
}

impl<'a> Updates<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self {
            dialog,
            transcript: Transcript::new(dialog),
            message: None,
            calls: Calls::default(),
            queued: Vec::new(),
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
        if ["agent_message_chunk", "agent_thought_chunk", "tool_call"].contains(&&*kind)
            && !self.has_failed
        {
            self.confirm_steering().await;
        }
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
                self.calls.start(call.into(), &mut self.transcript).await
            }
            SessionUpdate::ToolCallUpdate(update) => {
                self.calls.update(update, &mut self.transcript).await
            }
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

    pub(super) async fn describe(&mut self, asking: ToolCallUpdate) -> (String, Value) {
        self.calls.describe(asking, &mut self.transcript).await
    }

    pub(super) async fn end(
        mut self,
        response: Result<PromptResponse, Fault>,
        is_cancelled: bool,
    ) -> Result<Outcome, Fault> {
        take(&mut self.calls).abandon(&mut self.transcript).await;
        let response = response?;
        if let Some(usage) = response.usage {
            let (input_tokens, output_tokens) = (usage.input_tokens, usage.output_tokens);
            self.transcript.usage(Usage { input_tokens, output_tokens, cost_usd: None }).await;
        }
        let cause = match response.stop_reason {
            // Some agents answer a cancel as if they had finished.
            _ if is_cancelled => return Ok(Outcome::Halted),
            StopReason::EndTurn if self.has_failed => {
                format!("failed: {}", self.transcript.answer().trim())
            }
            StopReason::EndTurn => {
                self.confirm_steering().await;
                return Ok(self.transcript.completed());
            }
            StopReason::Cancelled => {
                self.dialog
                    .note("the agent cancelled its own turn, as some do when they are denied")
                    .await;
                return Ok(Outcome::Halted);
            }
            StopReason::MaxTokens => "ran out of tokens".to_owned(),
            StopReason::MaxTurnRequests => "reached its limit of model requests".to_owned(),
            StopReason::Refusal => "refused to go on".to_owned(),
            other => format!("ended for a reason that Baton does not know: {other:?}"),
        };
        Err(Fault::Failed(format!("the agent {cause}")))
    }

    async fn confirm_steering(&mut self) {
        for message in take(&mut self.queued) {
            self.dialog.taken(message).await;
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
