//! From an ACP agent's notifications to the transcript.

use std::mem::take;

use agent_client_protocol::{
    UntypedMessage,
    v1::schema::{
        ContentBlock, ContentChunk, MessageId, PlanEntry, PlanEntryStatus, PromptResponse,
        SessionNotification, SessionUpdate, StopReason, ToolCallUpdate,
    },
};
use baton_domain::{Outage, PlanStep, PlanStepState, limits::ERROR_BYTES, text::fit};
use serde_json::json;

use super::{
    calls::{Calls, Intent},
    failure::fault_in,
    session::{Product, Session},
    usage::Meter,
};
use crate::driver::{
    OutageReport, Outcome,
    dialog::{Dialog, Fault, Steer},
    transcript::Transcript,
};

/// Codex waits for ever for a model that it cannot connect to. This many tries take it 15 seconds.
const OFFLINE_TRIES: u32 = 3;

pub(super) struct Updates<'a> {
    dialog: &'a Dialog<'a>,
    transcript: Transcript<'a>,
    message: Option<MessageId>,
    calls: Calls,
    /// Steering that the agent has queued. It drops that on a cancel, so a message counts as taken
    /// only once the model is heard from again, or the turn completes.
    pub(super) queued: Vec<Steer>,
    /// The reasons of denials that the agent has not been told yet.
    pub(super) denials: Vec<String>,
    /// Codex tells of a model's error as a message, and then ends as if all were well.
    failure: Option<String>,
    /// Whether Gemini CLI has tried a call again, and not yet counted its tokens. It ends as if
    /// all were well even if its last try is cut off too.
    is_retrying: bool,
    /// How often in a row Codex has failed to connect to its model.
    offline_tries: u32,
    product: Product,
    meter: Meter,
}

impl<'a> Updates<'a> {
    pub(super) async fn begin(dialog: &'a Dialog<'a>, session: &Session) -> Self {
        let transcript = Transcript::new(dialog);
        if let Some(model) = &session.model {
            transcript.model(model).await;
        }
        Self {
            dialog,
            transcript,
            message: None,
            calls: Calls::default(),
            queued: Vec::new(),
            denials: Vec::new(),
            failure: None,
            is_retrying: false,
            offline_tries: 0,
            product: session.product,
            meter: Meter::new(session),
        }
    }

    /// The protocol has clients ignore the notifications that they do not know.
    pub(super) async fn hear(&mut self, UntypedMessage { method, params }: UntypedMessage) {
        if method != "session/update" {
            return;
        }
        let kind = params["update"]["sessionUpdate"].as_str().unwrap_or(&method).to_owned();
        let meta = &params["update"]["_meta"];
        if meta["retry"] == true || meta["codex"]["error"]["willRetry"] == true {
            self.transcript.abandon(0).await;
            self.is_retrying = self.product == Product::GeminiCli;
        }
        if meta["codex"]["error"]["message"]
            .as_str()
            .is_some_and(|it| it.contains("waiting for network"))
        {
            self.offline_tries += 1;
            self.dialog
                .note("a call to the model failed, and is tried again: cannot connect")
                .await;
        }
        let Ok(SessionNotification { update, .. }) = serde_json::from_value(params) else {
            return self.transcript.unknown(&kind).await;
        };
        if ["agent_message_chunk", "agent_thought_chunk", "tool_call"].contains(&&*kind)
            && self.failure.is_none()
        {
            self.offline_tries = 0;
            self.meter.hear_model();
            self.confirm_steering().await;
        }
        match update {
            SessionUpdate::AgentMessageChunk(ContentChunk { content, message_id, .. }) => {
                if let Some(failure) = &mut self.failure {
                    *failure = fit(&(take(failure) + &words(content)), ERROR_BYTES);
                    return;
                }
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
                self.transcript.diagnose(&text.join(": ")).await;
            }
            SessionUpdate::UsageUpdate(update) => {
                self.is_retrying = false;
                self.meter.update(update, self.dialog, &self.transcript).await;
            }
            SessionUpdate::SessionInfoUpdate(info) => {
                match json!(info.meta)["codex"]["threadStatus"]["type"].as_str() {
                    Some("systemError") => _ = self.failure.get_or_insert_default(),
                    Some("idle") | None => {}
                    Some(_) => self.failure = None,
                }
            }
            _ => {}
        }
    }

    pub(super) fn check_online(&self) -> Result<(), Fault> {
        if self.offline_tries < OFFLINE_TRIES {
            return Ok(());
        }
        let words = "the agent cannot connect to its model".to_owned();
        Err(Fault::Outage(OutageReport { kind: Outage::ModelUnavailable, resets_at: None, words }))
    }

    pub(super) async fn describe(&mut self, asking: ToolCallUpdate) -> Intent {
        self.calls.describe(asking, &mut self.transcript).await
    }

    pub(super) async fn end_prompt(
        &mut self,
        response: Result<PromptResponse, Fault>,
    ) -> Result<PromptResponse, Fault> {
        take(&mut self.calls).abandon(&mut self.transcript).await;
        let response = response?;
        self.meter.settle(&response, &self.transcript).await;
        if take(&mut self.is_retrying) {
            self.transcript.abandon(0).await;
        }
        self.transcript.end_message();
        // An agent that cancels drops what it had queued, which then folds.
        if response.stop_reason == StopReason::Cancelled {
            self.queued.clear();
        }
        match self.failure.take().filter(|_| response.stop_reason == StopReason::EndTurn) {
            Some(cause) => Err(fault_in(cause.trim())),
            None => Ok(response),
        }
    }

    pub(super) async fn outcome(mut self, reason: StopReason) -> Result<Outcome, Fault> {
        let cause = match reason {
            StopReason::EndTurn => {
                self.confirm_steering().await;
                return self.transcript.completed();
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
