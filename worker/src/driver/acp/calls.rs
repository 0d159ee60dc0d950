//! An ACP agent's tool calls. Each update gives only what has changed.

use std::collections::HashMap;

use agent_client_protocol::v1::schema::{
    ToolCallContent, ToolCallId, ToolCallStatus, ToolCallUpdate, ToolKind,
};
use baton_domain::text::Cutter;
use serde_json::{Value, json};

use crate::driver::transcript::{Transcript, VALUE_BYTES};

/// A call that has ended keeps its entry, so that a late update does not start it again.
#[derive(Default)]
pub(super) struct Calls(HashMap<ToolCallId, Option<Call>>);

#[derive(Default)]
struct Call {
    name: Option<String>,
    intent: Intent,
    /// As the log shows it.
    input: Value,
    output: Value,
    /// What a command has printed so far, where the agent sends that apart.
    printed: Option<Cutter>,
    is_logged: bool,
}

/// What a call is to do, as far as its agent has said.
#[derive(Clone, Default)]
pub(super) struct Intent {
    pub(super) title: String,
    pub(super) kind: ToolKind,
    pub(super) input: Value,
    pub(super) content: Vec<ToolCallContent>,
    /// The files that it touches.
    pub(super) paths: Vec<String>,
}

impl Calls {
    pub(super) async fn start(&mut self, call: ToolCallUpdate, transcript: &mut Transcript<'_>) {
        self.0.entry(call.tool_call_id.clone()).or_default().get_or_insert_default();
        self.update(call, transcript).await;
    }

    pub(super) async fn update(&mut self, update: ToolCallUpdate, transcript: &mut Transcript<'_>) {
        let (id, status) = (update.tool_call_id.clone(), update.fields.status);
        let slot = self.0.entry(id.clone()).or_insert_with(|| Some(Call::default()));
        let Some(call) = slot else { return };
        let has_ended = matches!(status, Some(ToolCallStatus::Completed | ToolCallStatus::Failed));
        call.absorb(update, has_ended);
        // Its input may be yet to come.
        if !call.input.is_null() || status.is_some_and(|it| it != ToolCallStatus::Pending) {
            call.log(&id, transcript).await;
        }
        if let Some(call) = slot.take_if(|_| has_ended) {
            let output = call.printed.map_or(call.output, |it| it.finish().into());
            transcript
                .tool_result(&id.0, None, output, Some(status == Some(ToolCallStatus::Failed)))
                .await;
        }
    }

    /// A request for permission may name its call by id alone.
    pub(super) async fn describe(
        &mut self,
        asking: ToolCallUpdate,
        transcript: &mut Transcript<'_>,
    ) -> Intent {
        let id = asking.tool_call_id.clone();
        self.start(asking, transcript).await;
        let Some(Some(call)) = self.0.get_mut(&id) else { return Default::default() };
        call.log(&id, transcript).await;
        call.intent.clone()
    }

    /// Keeps what is known of the calls that the turn's end overtook.
    pub(super) async fn abandon(self, transcript: &mut Transcript<'_>) {
        for (id, mut call) in self.0.into_iter().filter_map(|(id, call)| Some((id, call?))) {
            call.log(&id, transcript).await;
            if let Some(printed) = call.printed {
                transcript.tool_result(&id.0, None, printed.finish().into(), None).await;
            }
        }
    }
}

impl Call {
    fn absorb(&mut self, ToolCallUpdate { fields, meta, .. }: ToolCallUpdate, has_ended: bool) {
        let mut content = fields.content.unwrap_or_default();
        content.retain(|it| !matches!(it, ToolCallContent::Terminal(_)));
        let intent = &mut self.intent;
        intent.kind = fields.kind.unwrap_or(intent.kind);
        if let Some(title) = fields.title {
            intent.title = title;
        }
        if let Some(input) = fields.raw_input.as_ref().filter(|it| **it != json!({})) {
            intent.input = input.clone();
        }
        if let Some(locations) = fields.locations {
            intent.paths = locations.iter().map(|it| it.path.display().to_string()).collect();
        }
        if !content.is_empty() && !has_ended {
            intent.content.clone_from(&content);
        }
        let content = (!content.is_empty()).then(|| json!(content));
        self.name = fields.name.or(self.name.take());
        // An agent that gives no input shows what it is about to do, such as a diff.
        let shown = content.as_ref().filter(|_| self.input.is_null() && !has_ended).cloned();
        if let Some(input) = fields.raw_input.filter(|it| *it != json!({})).or(shown) {
            self.input = input;
        }
        if let Some(output) = fields.raw_output.or(content) {
            self.output = output;
        }
        if let Some(more) = json!(meta)["terminal_output_delta"]["data"].as_str() {
            self.printed.get_or_insert_with(|| Cutter::new(VALUE_BYTES)).push(more);
        }
    }

    async fn log(&mut self, id: &ToolCallId, transcript: &mut Transcript<'_>) {
        if !std::mem::replace(&mut self.is_logged, true) {
            let tool = self.name.as_ref().unwrap_or(&self.intent.title);
            transcript.tool_call(&id.0, tool, None, self.input.clone()).await;
        }
    }
}
