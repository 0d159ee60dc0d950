//! From Claude Code's messages to the transcript.

use std::mem::take;

use baton_domain::{PlanStep, PlanStepState};
use serde_json::Value;

use super::{failure::Warnings, items, text, usage::Meter};
use crate::driver::{
    dialog::{Dialog, Fault},
    transcript::Transcript,
};

/// Kinds that say nothing of the work which other messages do not.
const PASSED_OVER: [&str; 7] = [
    "system",
    "control_response",
    "keep_alive",
    "tool_progress",
    "tool_use_summary",
    "auth_status",
    "prompt_suggestion",
];

pub(super) struct Output<'a> {
    pub(super) transcript: Transcript<'a>,
    dialog: &'a Dialog<'a>,
    /// The id of the message whose text came as deltas. It then comes again, whole.
    streamed: Option<Value>,
    /// Where each block of that message began.
    blocks: Vec<usize>,
    /// The id of the newest message, streamed or not.
    newest: Value,
    /// Whether that was cut off. The model is then told to go on from there.
    is_cut_off: bool,
    meter: Meter,
    warnings: Warnings,
    /// The plan, with each task's id.
    tasks: Vec<(Value, PlanStep)>,
}

impl<'a> Output<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self {
            transcript: Transcript::new(dialog),
            dialog,
            streamed: None,
            blocks: Vec::new(),
            newest: Value::Null,
            is_cut_off: false,
            meter: Meter::default(),
            warnings: Warnings::default(),
            tasks: Vec::new(),
        }
    }

    pub(super) async fn hear(&mut self, message: Value) {
        let parent = message["parent_tool_use_id"].as_str();
        match text(&message["type"]) {
            "stream_event" if parent.is_none() => self.stream(&message).await,
            "stream_event" => {}
            // The result repeats its words.
            "assistant" if message["is_api_error_message"] == true => {
                if parent.is_none() {
                    self.warnings.hear_error(&message)
                }
            }
            "rate_limit_event" => self.warnings.hear_limit(&message["rate_limit_info"]),
            "assistant" => self.assistant(&message["message"], parent).await,
            "user" => self.tool_results(message).await,
            "system" if message["subtype"] == "api_retry" => {
                let has_no_reply =
                    message["error"] == "unknown" && message["error_status"].is_null();
                let cause =
                    if has_no_reply { "the connection failed" } else { text(&message["error"]) };
                if parent.is_none() {
                    self.transcript.note_failed_call();
                }
                self.dialog
                    .note(&format!("a call to the model failed, and is tried again: {cause}"))
                    .await;
            }
            kind if PASSED_OVER.contains(&kind) => {}
            kind => self.transcript.unknown(kind).await,
        }
    }

    /// The end of one of its turns. Answers with why it failed, if it did.
    pub(super) async fn result(&mut self, result: &Value) -> Option<Fault> {
        // With `--json-schema`, the answer is a tool's input.
        if let Some(answer) = result.get("structured_output").filter(|it| !it.is_null()) {
            self.transcript.end_message();
            self.transcript.say(&answer.to_string()).await;
        }
        self.transcript.end_turn();
        self.meter.settle(result, &self.transcript).await;
        take(&mut self.warnings).failure(result)
    }

    async fn stream(&mut self, message: &Value) {
        let event = &message["event"];
        match text(&event["type"]) {
            "message_start" => {
                (self.streamed, self.blocks) = (Some(event["message"]["id"].clone()), Vec::new());
                self.begin(&event["message"]);
                self.meter.start(&event["message"]);
            }
            "content_block_start" => self.blocks.push(self.transcript.mark().await),
            "message_delta" => {
                self.meter.stop(&event["usage"], &self.transcript).await;
                self.stop(&event["delta"]).await;
            }
            _ => self.words(&event["delta"]).await,
        }
        if let Some(index) = message["abandoned_blocks"]["from_block_index"].as_u64() {
            let mark = self.blocks.get(index as usize).copied();
            self.transcript.abandon(mark.unwrap_or(usize::MAX)).await;
            self.is_cut_off = true;
        }
    }

    fn begin(&mut self, message: &Value) {
        if self.newest != message["id"] && !take(&mut self.is_cut_off) {
            self.transcript.end_message();
        }
        self.newest = message["id"].clone();
    }

    async fn stop(&mut self, of: &Value) {
        match text(&of["stop_reason"]) {
            "max_tokens" => self.is_cut_off = true,
            "refusal" => self.transcript.abandon(0).await,
            _ => {}
        }
    }

    /// Of a block or a delta.
    async fn words(&mut self, part: &Value) {
        self.transcript.think(text(&part["thinking"])).await;
        self.transcript.say(text(&part["text"])).await;
    }

    /// A sub-agent's words are left out. They end as the result of the call that is its `parent`.
    async fn assistant(&mut self, message: &Value, parent: Option<&str>) {
        let is_news = parent.is_none() && self.streamed.as_ref() != Some(&message["id"]);
        if is_news {
            self.begin(message);
        }
        for block in items(&message["content"]) {
            if block["type"] == "tool_use" {
                let (tool, input) = (text(&block["name"]), &block["input"]);
                self.transcript.tool_call(text(&block["id"]), tool, parent, input.clone()).await;
                if parent.is_none() {
                    self.plan_with(tool, input).await;
                }
            } else if is_news {
                self.words(block).await;
            }
        }
        if is_news {
            self.stop(message).await;
        }
        self.meter.whole(message, &self.transcript).await;
    }

    async fn tool_results(&mut self, mut message: Value) {
        let content = message.pointer_mut("/message/content").map(Value::take);
        let (Some(Value::Array(blocks)), parent) =
            (content, message["parent_tool_use_id"].as_str())
        else {
            return;
        };
        for mut block in blocks.into_iter().filter(|block| block["type"] == "tool_result") {
            let (output, failed) = (block["content"].take(), block["is_error"] == true);
            self.transcript
                .tool_result(text(&block["tool_use_id"]), parent, output, Some(failed))
                .await;
        }
        // Only the result of TaskCreate says which id a task got.
        let task = &message["tool_use_result"]["task"];
        if task["subject"].is_string() && self.tasks.iter().all(|(id, _)| *id != task["id"]) {
            self.tasks.push((task["id"].clone(), step(&task["subject"], &task["status"])));
            self.show_plan().await;
        }
    }

    async fn plan_with(&mut self, tool: &str, input: &Value) {
        let updated = self.tasks.iter().position(|(id, _)| *id == input["taskId"]);
        match (tool, updated) {
            ("TodoWrite", _) => {
                let todos = items(&input["todos"]).iter();
                self.tasks =
                    todos.map(|it| (Value::Null, step(&it["content"], &it["status"]))).collect();
            }
            ("TaskUpdate", Some(index)) if input["status"] == "deleted" => {
                drop(self.tasks.remove(index))
            }
            ("TaskUpdate", Some(index)) if input["status"].is_string() => {
                self.tasks[index].1.state = state(&input["status"])
            }
            _ => return,
        }
        self.show_plan().await;
    }

    async fn show_plan(&mut self) {
        self.transcript.plan(self.tasks.iter().map(|(_, step)| step.clone()).collect()).await;
    }
}

fn step(title: &Value, status: &Value) -> PlanStep {
    PlanStep { title: text(title).to_owned(), state: state(status) }
}

fn state(status: &Value) -> PlanStepState {
    match text(status) {
        "in_progress" => PlanStepState::InProgress,
        "completed" => PlanStepState::Done,
        _ => PlanStepState::Pending,
    }
}
