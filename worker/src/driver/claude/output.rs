//! From Claude Code's messages to the transcript.

use baton_domain::{PlanStep, PlanStepState};
use serde_json::Value;

use super::{items, text};
use crate::driver::{
    dialog::Dialog,
    transcript::{Transcript, Usage},
};

/// Kinds that say nothing of the work which other messages do not.
const PASSED_OVER: [&str; 9] = [
    "system",
    "control_response",
    "control_cancel_request",
    "keep_alive",
    "tool_progress",
    "tool_use_summary",
    "rate_limit_event",
    "auth_status",
    "prompt_suggestion",
];

pub(super) struct Output<'a> {
    pub(super) transcript: Transcript<'a>,
    dialog: &'a Dialog<'a>,
    /// The id of the message whose text came as deltas. It then comes again, whole.
    streamed: Option<Value>,
    /// The plan, with each task's id.
    tasks: Vec<(Value, PlanStep)>,
}

impl<'a> Output<'a> {
    pub(super) fn new(dialog: &'a Dialog<'a>) -> Self {
        Self { transcript: Transcript::new(dialog), dialog, streamed: None, tasks: Vec::new() }
    }

    pub(super) async fn hear(&mut self, message: Value) {
        let parent = message["parent_tool_use_id"].as_str();
        match text(&message["type"]) {
            "stream_event" if parent.is_none() => self.stream(&message["event"]).await,
            "stream_event" => {}
            // The result repeats it.
            "assistant" if message["is_api_error_message"] == true => {}
            "assistant" => self.assistant(&message["message"], parent).await,
            "user" => self.tool_results(message).await,
            "system" if message["subtype"] == "api_retry" => {
                let cause = text(&message["error"]);
                self.dialog
                    .note(&format!("a call to the model failed, and is tried again: {cause}"))
                    .await;
            }
            kind if PASSED_OVER.contains(&kind) => {}
            kind => self.transcript.unknown(kind).await,
        }
    }

    /// The end of one of its turns. A model's error has the subtype of a success.
    pub(super) async fn result(&mut self, result: &Value) -> Result<(), String> {
        self.transcript.end_turn();
        if let Some(usage) = usage(result) {
            self.transcript.usage(usage).await;
        }
        if result["is_error"] != true && result["subtype"] == "success" {
            return Ok(());
        }
        let causes = items(&result["errors"]).iter().chain([&result["result"], &result["subtype"]]);
        let cause = causes.map(text).find(|cause| !cause.is_empty()).unwrap_or_default();
        Err(format!("the agent failed: {cause}"))
    }

    async fn stream(&mut self, event: &Value) {
        if event["type"] == "message_start" {
            self.streamed = Some(event["message"]["id"].clone());
            self.transcript.end_message();
        }
        self.words(&event["delta"]).await;
    }

    /// Of a block or a delta.
    async fn words(&mut self, part: &Value) {
        self.transcript.think(text(&part["thinking"])).await;
        self.transcript.say(text(&part["text"])).await;
    }

    /// A sub-agent's words are left out. They end as the result of the call that is its `parent`.
    async fn assistant(&mut self, message: &Value, parent: Option<&str>) {
        let is_news = parent.is_none() && self.streamed.as_ref() != Some(&message["id"]);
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

/// The totals in a result count earlier runs too. Older versions give no cost but that.
fn usage(result: &Value) -> Option<Usage> {
    let sum = |of: &Value, names: &[&str]| {
        names.iter().filter_map(|name| of[name].as_u64()).fold(0, u64::saturating_add)
    };
    let Some(models) = result["model_usage_since_last_result"].as_object() else {
        let usage = result.get("usage")?;
        let read = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
        return Some(Usage {
            input_tokens: sum(usage, &read),
            output_tokens: sum(usage, &["output_tokens"]),
            cost_usd: None,
        });
    };
    let total =
        |names: &[&str]| models.values().map(|it| sum(it, names)).fold(0, u64::saturating_add);
    Some(Usage {
        input_tokens: total(&["inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"]),
        output_tokens: total(&["outputTokens"]),
        cost_usd: models.values().map(|it| it["costUSD"].as_f64()).sum(),
    })
}
