//! Claude Code's stream-json: its input, its control requests, and how a turn ends.

mod failure;
mod output;
mod permission;
mod usage;

use std::collections::HashMap;

use baton_domain::limits::WAIT_SECONDS;
use futures_util::{StreamExt, stream::FuturesUnordered};
use serde_json::{Value, json};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use self::output::Output;
use super::{
    Outcome,
    dialog::{Dialog, Fault, Steer},
    memory::Prompt,
    wire::Wire,
};
use crate::process::Task;

const ARGUMENTS: &str = "--print --input-format stream-json --output-format stream-json --verbose \
                         --include-partial-messages --permission-prompt-tool stdio";
/// Baton's tools that start and stop no work.
const UNASKED_TOOLS: &str = "mcp__baton__list_agents,mcp__baton__get_status,mcp__baton__get_changes,mcp__baton__wait,mcp__baton__work_progress,\
                             mcp__baton__report_round";

pub(super) fn prepare(task: &mut Task<'_>, dialog: &Dialog<'_>) {
    // Claude Code fills the token in, so no other user finds it in the list of processes.
    let headers = json!({ "Authorization": "Bearer ${BATON_MCP_TOKEN}" });
    // It would give up on a call after a minute, and `wait` can take longer.
    let timeout_ms = (u32::from(*WAIT_SECONDS.range.end()) + 30) * 1000;
    let url = dialog.stage.mcp_url();
    let server = json!({ "type": "http", "url": url, "headers": headers, "timeout": timeout_ms });
    task.arguments.extend(ARGUMENTS.split(' ').map(str::to_owned));
    task.arguments.push(format!("--mcp-config={}", json!({ "mcpServers": { "baton": server } })));
    task.arguments.push(format!("--allowedTools={UNASKED_TOOLS}"));
    // It would ask for permission to read an attachment.
    task.arguments.push(format!("--add-dir={}", task.dirs.all_attachments().display()));
    task.arguments.extend(dialog.memory.session.iter().map(|id| format!("--resume={id}")));
    let claim = &dialog.stage.run.claim;
    task.arguments.extend(claim.model().map(|model| format!("--model={model}")));
    // It tells its cost only when its turn ends, so only it can stop in time.
    task.arguments.extend(claim.dollars_left().map(|left| format!("--max-budget-usd={left}")));
    // The process ends with the turn, so a task in the background would be cut off unfinished.
    task.environment.push(("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1".to_owned()));
    // Its shell would keep a `cd`, so an allowed command could later run in another directory.
    task.environment.push(("CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR", "1".to_owned()));
}

struct Talk<'a> {
    wire: Wire,
    dialog: &'a Dialog<'a>,
    output: Output<'a>,
    /// Older versions do not, and so are never steered.
    gives_receipts: bool,
    /// Steering that it has been sent and has not started on, by uuid.
    queued: HashMap<String, Steer>,
    /// Whether its last turn has ended, and it has started no other.
    is_idle: bool,
    /// Why the first of its turns to fail did.
    failure: Option<Fault>,
    /// Whether it has stopped itself because of its cost.
    is_at_limit: bool,
    /// Each withdraws one of its requests, by id.
    requests: HashMap<String, CancellationToken>,
}

pub(super) async fn talk(wire: Wire, dialog: &Dialog<'_>) -> Result<Outcome, Fault> {
    let output = Output::new(dialog);
    let mut talk = Talk {
        wire,
        dialog,
        output,
        gives_receipts: false,
        queued: HashMap::new(),
        is_idle: false,
        failure: None,
        is_at_limit: false,
        requests: HashMap::new(),
    };
    let (mut rulings, mut is_cancelled) = (FuturesUnordered::new(), false);
    talk.tell(&dialog.memory.prompt);
    // Steering that comes too late for a turn starts another, which belongs to this run too.
    while !talk.is_idle || !talk.queued.is_empty() {
        let is_failed = talk.failure.is_some();
        let may_steer = talk.gives_receipts && !talk.is_idle && !is_cancelled;
        tokio::select! {
            biased;
            () = async { if !is_failed { dialog.halted().await } }, if !is_cancelled => {
                is_cancelled = true;
                talk.interrupt();
            }
            Some(ruling) = rulings.next() => talk.reply(&ruling),
            Some(steer) = dialog.steering(), if may_steer => {
                talk.queued.insert(talk.tell(&dialog.send(&steer).await), steer);
            }
            message = talk.wire.incoming.recv() => match message.ok_or(Fault::Silent)? {
                request if request["type"] == "control_request" => {
                    let withdrawn = CancellationToken::new();
                    talk.requests.insert(request["request_id"].to_string(), withdrawn.clone());
                    rulings.push(permission::respond(request, dialog, withdrawn));
                }
                message => talk.hear(message).await,
            },
            // What it never starts on folds.
            () = sleep(dialog.stage.run.program.grace), if talk.is_idle => break,
        }
    }
    match talk.failure {
        Some(Fault::Failed(words))
            if talk.is_at_limit && dialog.stage.run.claim.dollars_left().is_some() =>
        {
            dialog.note(&words).await;
            Ok(Outcome::Halted)
        }
        Some(fault) => Err(fault),
        None => talk.output.transcript.completed(),
    }
}

impl Talk<'_> {
    /// Answers with the uuid that its receipts will name.
    fn tell(&self, prompt: &Prompt) -> String {
        let uuid = Uuid::now_v7().to_string();
        let images = prompt.images.iter().map(|it| {
            let source =
                json!({ "type": "base64", "media_type": it.media_type, "data": it.base64 });
            json!({ "type": "image", "source": source })
        });
        let content: Vec<_> =
            images.chain([json!({ "type": "text", "text": prompt.text })]).collect();
        let message = json!({ "role": "user", "content": content });
        self.wire.send(&json!({ "type": "user", "uuid": uuid, "message": message, "parent_tool_use_id": null }));
        uuid
    }

    fn reply(&mut self, response: &Value) {
        if self.requests.remove(&response["response"]["request_id"].to_string()).is_some() {
            self.wire.send(response);
        }
    }

    /// Without `cancel_queued`, it would go on to the steering that waits.
    fn interrupt(&self) {
        let request = json!({ "subtype": "interrupt", "cancel_queued": true });
        self.wire.send(
            &json!({ "type": "control_request", "request_id": "interrupt", "request": request }),
        );
    }

    async fn hear(&mut self, message: Value) {
        match text(&message["type"]) {
            "command_lifecycle" => self.hear_receipt(&message).await,
            "control_cancel_request" => {
                self.requests.remove(&message["request_id"].to_string()).inspect(|it| it.cancel());
            }
            "system" if message["subtype"] == "init" && !self.dialog.opened.is_cancelled() => {
                self.dialog.open(message["session_id"].as_str()).await;
                self.output.transcript.model(text(&message["model"])).await;
            }
            "result" => {
                let failure = self.output.result(&message).await;
                (self.is_idle, self.failure) = (true, self.failure.take().or(failure));
                self.is_at_limit |= message["subtype"] == "error_max_budget_usd";
            }
            _ => self.output.hear(message).await,
        }
    }

    async fn hear_receipt(&mut self, receipt: &Value) {
        self.gives_receipts = true;
        let state = text(&receipt["state"]);
        if state == "queued" {
            return;
        }
        let Some(steer) = self.queued.remove(text(&receipt["command_uuid"])) else { return };
        match state {
            "started" => self.is_idle = false,
            "completed" => {}
            _ => return self.dialog.turned_down(steer),
        }
        self.dialog.taken(steer).await;
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
