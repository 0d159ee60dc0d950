//! Why an ACP agent failed: for the work's own reasons, or for an outage. The protocol has a code
//! only for a lost sign-in, so the rest is what Codex and Gemini CLI are seen to send.

use agent_client_protocol::{Error, ErrorCode, is_incoming_transport_closed};
use baton_domain::Outage;

use crate::driver::{OutageReport, dialog::Fault};

/// Parts of their errors. No model writes these texts.
const PHRASES: [(&str, Outage); 13] = [
    ("usageLimitExceeded", Outage::UsageLimit),
    ("last status: 429", Outage::UsageLimit),
    ("Rate limit reached", Outage::UsageLimit),
    ("API key not valid", Outage::SignedOut),
    ("model is at capacity", Outage::ModelUnavailable),
    ("experiencing high demand", Outage::ModelUnavailable),
    ("unexpected status 5", Outage::ModelUnavailable),
    ("last status: 5", Outage::ModelUnavailable),
    ("stream disconnected", Outage::ModelUnavailable),
    ("error sending request", Outage::ModelUnavailable),
    ("Connection failed", Outage::ModelUnavailable),
    ("fetch failed", Outage::ModelUnavailable),
    ("An internal error has occurred", Outage::ModelUnavailable),
];

pub(super) fn fault(error: Error) -> Fault {
    if is_incoming_transport_closed(&error) {
        return Fault::Silent;
    }
    let kind = match i32::from(error.code) {
        _ if error.code == ErrorCode::AUTH_REQUIRED => Some(Outage::SignedOut),
        // Gemini CLI passes on the model's status, and gives this one to its own faults too.
        500 => None,
        status => OutageReport::kind_of_status(status.into()),
    };
    judge(kind, &error.to_string())
}

/// For an error that comes as text.
pub(super) fn fault_in(words: &str) -> Fault {
    judge(None, words)
}

fn judge(kind: Option<Outage>, cause: &str) -> Fault {
    let phrased = PHRASES.into_iter().find(|(phrase, _)| cause.contains(phrase));
    let words = format!("the agent failed: {cause}");
    match kind.or(phrased.map(|(_, kind)| kind)) {
        Some(kind) => Fault::Outage(OutageReport { kind, resets_at: None, words }),
        None => Fault::Failed(words),
    }
}
