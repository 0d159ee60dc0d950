//! Why a turn of Claude Code's failed: for the work's own reasons, or for an outage.

use std::time::{Duration, SystemTime};

use baton_domain::Outage;
use serde_json::Value;

use super::{items, text};
use crate::driver::{OutageReport, dialog::Fault};

/// What it has said of errors and limits before its result.
#[derive(Default)]
pub(super) struct Warnings {
    /// The kind of the last error that the model's service gave.
    error: String,
    resets_at: Option<SystemTime>,
}

impl Warnings {
    pub(super) fn hear_error(&mut self, message: &Value) {
        text(&message["error"]).clone_into(&mut self.error);
    }

    pub(super) fn hear_limit(&mut self, limit: &Value) {
        let seconds = limit["resetsAt"].as_u64().filter(|_| limit["status"] == "rejected");
        self.resets_at =
            seconds.and_then(|it| SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(it)));
    }

    /// A model's error has the subtype of a success.
    pub(super) fn failure(self, result: &Value) -> Option<Fault> {
        let stop_reason = text(&result["stop_reason"]);
        if result["is_error"] != true && result["subtype"] == "success" {
            return match stop_reason {
                "refusal" => Some(Fault::Failed("the agent refused to go on".to_owned())),
                "max_tokens" => Some(Fault::Failed("the agent ran out of tokens".to_owned())),
                _ => None,
            };
        }
        let causes = items(&result["errors"]).iter().chain([&result["result"], &result["subtype"]]);
        let cause = causes.map(text).find(|cause| !cause.is_empty()).unwrap_or_default();
        let by_status = result["api_error_status"].as_i64().and_then(OutageReport::kind_of_status);
        let kind = match (text(&result["api_error"]), &*self.error) {
            // Another subtype names a limit of the run's own, such as that of its turns.
            _ if stop_reason == "refusal" || result["subtype"] != "success" => None,
            ("usage_limit_reached", _) | (_, "rate_limit" | "billing_error") => {
                Some(Outage::UsageLimit)
            }
            ("no_credential", _) | (_, "authentication_failed") => Some(Outage::SignedOut),
            (_, "overloaded" | "server_error") => Some(Outage::ModelUnavailable),
            _ => by_status,
        };
        let words = format!("the agent failed: {cause}");
        Some(match kind {
            Some(kind) => Fault::Outage(OutageReport {
                kind,
                resets_at: self.resets_at.filter(|_| kind == Outage::UsageLimit),
                words,
            }),
            None => Fault::Failed(words),
        })
    }
}
