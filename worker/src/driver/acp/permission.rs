//! An ACP agent's requests to use a tool.

use agent_client_protocol::{
    Responder, V1,
    v1::schema::{
        PermissionOptionKind::{self, AllowAlways, AllowOnce, RejectOnce},
        RequestPermissionOutcome, RequestPermissionRequest, RequestPermissionResponse,
        SelectedPermissionOutcome, ToolCallContent, ToolKind,
    },
};
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::calls::Intent;
use crate::driver::{
    dialog::Dialog,
    questions::{Edit, Permit, ToolUse},
};

pub(super) type Reply = Responder<RequestPermissionResponse, V1>;

/// Answers with what the agent is still to be told: the reason of a denial. `over` is cancelled
/// when the prompt has ended, which withdraws the request too.
pub(super) async fn rule(
    intent: Intent,
    request: RequestPermissionRequest,
    reply: Reply,
    dialog: &Dialog<'_>,
    over: &CancellationToken,
) -> Option<String> {
    let (title, withdrawn, cancellation) =
        (intent.title.clone(), over.child_token(), reply.cancellation());
    let watch = async {
        cancellation.cancelled().await;
        withdrawn.cancel();
        std::future::pending().await
    };
    let permit = tokio::select! {
        permit = dialog.permit(tool_use(intent, dialog), &withdrawn) => permit,
        never = watch => never,
    };
    // An agent's own "always" is as wide as it likes, and cannot be seen or withdrawn.
    let kinds: &[PermissionOptionKind] = match permit {
        Permit::Allowed if dialog.terms.approves_all => &[AllowOnce, AllowAlways],
        Permit::Allowed => &[AllowOnce],
        Permit::Denied { .. } => &[RejectOnce],
        Permit::Unanswered => &[],
    };
    let option = kinds.iter().find_map(|kind| request.options.iter().find(|it| it.kind == *kind));
    if option.is_none() && matches!(permit, Permit::Allowed) {
        dialog.note("the agent offers no way to allow this only once, so it was not allowed").await;
    }
    let outcome = option.map_or(RequestPermissionOutcome::Cancelled, |option| {
        RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(option.option_id.clone()))
    });
    let _ = reply.respond(RequestPermissionResponse::new(outcome));
    let Permit::Denied { reason } = permit else { return None };
    Some(format!("The user did not allow this: {title}\nThey said: {}", reason?))
}

/// Whatever is not known to be a command, an edit or a remark stays among the arguments.
fn tool_use(intent: Intent, dialog: &Dialog<'_>) -> ToolUse {
    let Intent { title, kind, mut input, content, paths } = intent;
    let edits = content.iter().filter_map(|it| match it {
        ToolCallContent::Diff(diff) => Some(Edit {
            path: diff.path.to_string_lossy().into_owned(),
            old: diff.old_text.clone().unwrap_or_default(),
            new: diff.new_text.clone(),
        }),
        _ => None,
    });
    let (edits, content) = (Vec::from_iter(edits), json!(content));
    let is_edit =
        !edits.is_empty() && paths.iter().all(|path| edits.iter().any(|it| it.path == *path));
    let remark = content[0]["content"]["text"].as_str().unwrap_or_default();
    let run = |command: String, arguments| ToolUse {
        tool: "a command".to_owned(),
        command: Some(command),
        arguments,
        ..ToolUse::default()
    };
    match (kind, input["command"].as_str().map(str::to_owned)) {
        (ToolKind::Edit, _) if is_edit => {
            ToolUse { tool: "an edit".to_owned(), edits, ..ToolUse::default() }
        }
        (ToolKind::Execute, Some(command)) => {
            let cwd = input["cwd"].as_str().map(|it| dialog.relative(it)).filter(|it| it != ".");
            if let Some(rest) = input.as_object_mut() {
                rest.retain(|name, _| name != "command" && name != "cwd");
                rest.extend(cwd.map(|it| ("cwd".to_owned(), it.into())));
            }
            run(command, input)
        }
        // Gemini CLI gives the command as the title, and starts a remark with where it runs.
        (ToolKind::Execute, None) if remark.starts_with("[current working directory ") => {
            let purpose =
                remark.split_once("] (").map(|(_, it)| it.trim_end_matches(')').to_owned());
            ToolUse { purpose, ..run(title, Value::Null) }
        }
        (ToolKind::Execute, None) if remark.starts_with("[in ") => run(title, remark.into()),
        _ => {
            let shown =
                Some(content).filter(|it| input.is_null() && edits.is_empty() && *it != json!([]));
            // Codex shows a move as an edit of the new path, whatever is there now.
            let moved: Vec<_> = paths
                .iter()
                .filter(|path| edits.iter().all(|it| it.path != **path))
                .map(|it| dialog.relative(it))
                .collect();
            let title = match edits.is_empty() || moved.is_empty() {
                true => title,
                false => format!(
                    "an edit that may move {} onto a file below, and replace what is there",
                    moved.join(", ")
                ),
            };
            let arguments = match shown.unwrap_or(input) {
                rest if !edits.is_empty() => json!({ "paths": paths, "input": rest }),
                all => all,
            };
            ToolUse { tool: title, edits, arguments, ..ToolUse::default() }
        }
    }
}
