//! Claude Code's requests to use a tool.

use serde_json::{Value, json};

use super::{items, text};
use crate::driver::dialog::Dialog;

pub(super) async fn respond(mut message: Value, dialog: &Dialog<'_>) -> Value {
    let (id, request) = (message["request_id"].take(), message["request"].take());
    let response = match text(&request["subtype"]) {
        "can_use_tool" => {
            json!({ "subtype": "success", "request_id": id, "response": rule(&request, dialog).await })
        }
        _ => {
            json!({ "subtype": "error", "request_id": id, "error": "Baton does not support this" })
        }
    };
    json!({ "type": "control_response", "response": response })
}

async fn rule(request: &Value, dialog: &Dialog<'_>) -> Value {
    let (tool, input) = (text(&request["tool_name"]), &request["input"]);
    let allowed = if tool == "AskUserQuestion" {
        with_answers(input, dialog).await
    } else {
        (dialog.permit(tool, input, &["Allow", "Deny"], Some(0)).await == Some(0))
            .then(|| input.clone())
    };
    match allowed {
        Some(input) => json!({ "behavior": "allow", "updatedInput": input }),
        None => json!({ "behavior": "deny", "message": "The user did not allow this." }),
    }
}

/// This tool's input is questions, and it is allowed by adding their answers.
async fn with_answers(input: &Value, dialog: &Dialog<'_>) -> Option<Value> {
    let (mut answered, mut answers) = (input.as_object()?.clone(), json!({}));
    for question in items(&input["questions"]) {
        let (prompt, options) = (text(&question["question"]), items(&question["options"]));
        let labels: Vec<&str> = options.iter().map(|option| text(&option["label"])).collect();
        answers[prompt] = labels[dialog.choose(prompt, &labels).await?].into();
    }
    answered.insert("answers".to_owned(), answers);
    Some(answered.into())
}
