//! An agent's questions to a person, and its requests for permission.

use std::{path::Path, time::Duration};

use baton_domain::{
    limits::{BRIEF_BYTES, CHOICES, DESCRIPTION_BYTES, EVENT_BYTES, EVENT_ITEMS, LABEL_BYTES},
    text::{fit, fit_json},
};
use serde_json::{Value, json};
use similar::TextDiff;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::dialog::Dialog;
use crate::{
    api::{Answered, heartbeat::Ruling},
    journal::Entry,
};

/// After this, a diff is still right, but may be longer than it need be.
const DIFF_TIME: Duration = Duration::from_millis(200);

/// What an agent wants to do.
#[derive(Default)]
pub(super) struct ToolUse {
    pub(super) tool: String,
    /// What the agent says that it is for.
    pub(super) purpose: Option<String>,
    pub(super) command: Option<String>,
    pub(super) edits: Vec<Edit>,
    /// All else that bears on what it would do.
    pub(super) arguments: Value,
}

pub(super) struct Edit {
    pub(super) path: String,
    pub(super) old: String,
    pub(super) new: String,
}

pub(super) enum Permit {
    Allowed,
    Denied {
        reason: Option<String>,
    },
    /// The run was halted, or the agent withdrew its request.
    Unanswered,
}

impl Dialog<'_> {
    /// The server keeps what is allowed for the conversation, so the agent is only ever told "once".
    pub(super) async fn permit(&self, wanted: ToolUse, withdrawn: &CancellationToken) -> Permit {
        if self.terms.approves_all {
            return Permit::Allowed;
        }
        match self.ask(self.request(wanted), withdrawn).await {
            None => Permit::Unanswered,
            Some(Answered { ruling: Some(Ruling::ALLOW | Ruling::ALLOW_ALIKE), .. }) => {
                Permit::Allowed
            }
            Some(denial) => Permit::Denied { reason: denial.own_words },
        }
    }

    /// `options` are labels with their descriptions. Answers with the chosen labels, and then the
    /// person's own words.
    pub(super) async fn choose(
        &self,
        prompt: &str,
        options: &[(&str, String)],
        takes_several: bool,
        withdrawn: &CancellationToken,
    ) -> Option<Vec<String>> {
        let (mut labels, mut shown) = (Vec::new(), Vec::new());
        for (number, (label, description)) in (1..).zip(options).take(CHOICES) {
            let label = fit(label.trim(), LABEL_BYTES / 2);
            let is_unfit = label.is_empty() || labels.contains(&label);
            let label = if is_unfit { format!("{label} ({number})") } else { label };
            shown.push(
                json!({ "label": label, "description": fit(description, DESCRIPTION_BYTES) }),
            );
            labels.push(label);
        }
        let question = json!({
            "prompt": fit(prompt, BRIEF_BYTES),
            "options": shown,
            "takesSeveral": takes_several,
            "takesOwnWords": true,
        });
        let answer = self.ask(question, withdrawn).await?;
        let chosen = labels.iter().zip(options).filter(|(label, _)| answer.chosen.contains(label));
        Some(chosen.map(|(_, (label, _))| label.to_string()).chain(answer.own_words).collect())
    }

    /// Each worker has its own directory for a conversation, so an allowance names paths within it.
    pub(super) fn relative(&self, path: &str) -> String {
        match Path::new(path).strip_prefix(&self.stage.dirs.work).ok().and_then(Path::to_str) {
            Some("") => ".".to_owned(),
            within => within.unwrap_or(path).to_owned(),
        }
    }

    fn request(&self, ToolUse { tool, purpose, command, edits, arguments }: ToolUse) -> Value {
        let purpose = purpose.map(|it| format!(" The agent says: {it}")).unwrap_or_default();
        let room = EVENT_BYTES / edits.len().clamp(1, EVENT_ITEMS);
        let shown = edits.iter().take(EVENT_ITEMS).map(|edit| {
            let diff = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&edit.old, &edit.new);
            let hunks = diff.unified_diff().missing_newline_hint(false).to_string();
            json!({ "path": self.relative(&edit.path), "diff": fit(&hunks, room) })
        });
        let rest = Vec::from_iter(edits.iter().skip(EVENT_ITEMS).map(|it| self.relative(&it.path)));
        let arguments = match arguments {
            all if !rest.is_empty() => json!({ "furtherFiles": rest, "arguments": all }),
            none if none == json!({}) && (command.is_some() || !edits.is_empty()) => Value::Null,
            all => all,
        };
        // A cut text ends with the digest of the whole, so two that differ still do.
        let permission = json!({
            "tool": fit(&tool, LABEL_BYTES),
            "command": command.map(|it| fit(&it, BRIEF_BYTES)),
            "edits": Vec::from_iter(shown),
            "arguments": fit_json(arguments, BRIEF_BYTES).0,
        });
        json!({ "prompt": fit(&format!("Allow {tool}?{purpose}"), LABEL_BYTES), "permission": permission })
    }

    /// `question` is a `RunAskInput`, without its lease and key.
    async fn ask(&self, question: Value, withdrawn: &CancellationToken) -> Option<Answered> {
        let run = self.stage.run;
        let ask = async {
            let _alone = withdrawn.run_until_cancelled(self.asking.lock()).await?;
            let (asked, stored) = oneshot::channel();
            self.record(Entry::Question { question, asked }).await;
            let stored = stored.await.ok()?;
            let _waiting =
                stored.open.then(|| (run.capacity.count_as_waiting(), run.signals.stop_clock()));
            let answer = withdrawn.run_until_cancelled(run.signals.answer(&stored.id)).await;
            if answer.is_none() {
                self.record(Entry::Withdrawn(stored.id)).await;
            }
            answer?
        };
        run.halt.run_until_cancelled(ask).await?
    }
}
