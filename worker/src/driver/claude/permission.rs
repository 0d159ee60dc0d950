//! Claude Code's requests to use a tool.

use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{items, text};
use crate::driver::{
    dialog::Dialog,
    questions::{Edit, Permit, ToolUse},
};

pub(super) async fn respond(
    mut message: Value,
    dialog: &Dialog<'_>,
    withdrawn: CancellationToken,
) -> Value {
    let (id, request) = (message["request_id"].take(), message["request"].take());
    let response = match text(&request["subtype"]) {
        "can_use_tool" => {
            let ruling = rule(&request, dialog, &withdrawn).await;
            json!({ "subtype": "success", "request_id": id, "response": ruling })
        }
        _ => {
            json!({ "subtype": "error", "request_id": id, "error": "Baton does not support this" })
        }
    };
    json!({ "type": "control_response", "response": response })
}

async fn rule(request: &Value, dialog: &Dialog<'_>, withdrawn: &CancellationToken) -> Value {
    let (tool, input) = (text(&request["tool_name"]), &request["input"]);
    let allow = |input: Value| json!({ "behavior": "allow", "updatedInput": input });
    let deny = |message: &str| json!({ "behavior": "deny", "message": message });
    if tool == "AskUserQuestion" {
        let answered = with_answers(input, dialog, withdrawn).await;
        return answered.map_or_else(|| deny("The user did not answer."), allow);
    }
    match dialog.permit(tool_use(tool, input), withdrawn).await {
        Permit::Allowed => allow(input.clone()),
        Permit::Denied { reason: Some(reason) } => {
            deny(&format!("The user did not allow this, and said: {reason}"))
        }
        Permit::Denied { reason: None } | Permit::Unanswered => {
            deny("The user did not allow this.")
        }
    }
}

/// Whatever is not known to be a command, an edit or a remark stays among the arguments.
fn tool_use(tool: &str, input: &Value) -> ToolUse {
    let mut wanted = ToolUse { tool: tool.to_owned(), ..ToolUse::default() };
    let Some(mut rest) = input.as_object().cloned() else {
        return ToolUse { arguments: input.clone(), ..wanted };
    };
    let mut take = |name: &str| Some(text(&rest.shift_remove(name)?).to_owned());
    match tool {
        "Bash" if input["command"].is_string() => {
            (wanted.command, wanted.purpose) = (take("command"), take("description"));
            take("timeout");
        }
        "Write" | "Edit" if input["file_path"].is_string() => {
            let [path, old, new, content] = ["file_path", "old_string", "new_string", "content"]
                .map(|name| take(name).unwrap_or_default());
            wanted.edits.push(Edit { path, old, new: new + &content });
            take("replace_all");
            if tool == "Write" {
                wanted.tool = "Write, which replaces the file if it exists".to_owned();
            } else if input["replace_all"] == true {
                wanted.tool = "Edit, at every match".to_owned();
            }
        }
        _ => {}
    }
    ToolUse { arguments: rest.into(), ..wanted }
}

/// This tool's input is questions, and it is allowed by adding their answers.
async fn with_answers(
    input: &Value,
    dialog: &Dialog<'_>,
    withdrawn: &CancellationToken,
) -> Option<Value> {
    let (mut answered, mut answers) = (input.as_object()?.clone(), json!({}));
    for question in items(&input["questions"]) {
        let options = items(&question["options"]).iter().map(|option| {
            let parts = [text(&option["description"]), text(&option["preview"])];
            (text(&option["label"]), parts.join("\n\n").trim().to_owned())
        });
        let (prompt, options) = (text(&question["question"]), Vec::from_iter(options));
        let parts = dialog.choose(prompt, &options, question["multiSelect"] == true, withdrawn);
        answers[prompt] = parts.await?.join(", ").into();
    }
    answered.insert("answers".to_owned(), answers);
    Some(answered.into())
}
