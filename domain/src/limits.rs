//! Every limit on what a caller sends or asks for.

use std::ops::RangeInclusive;

use crate::Refusal;

const KIB: usize = 1024;

pub const BRIEF_BYTES: usize = 64 * KIB;
pub const TITLE_CHARS: usize = 256;
/// Of a brief, where it names a delegation.
pub const EXCERPT_CHARS: usize = 120;
pub const SUMMARY_CHARS: usize = 240;
/// Of a progress event.
pub const STEP_TITLE_CHARS: usize = 160;
/// Of a private worker's result, as its requester reads it.
pub const REPORT_CHARS: usize = 2000;
pub const NAME_BYTES: usize = 256;
pub const KEY_BYTES: usize = 256;
pub const QUEUED_MESSAGES: usize = 64;
/// Of those, so that notices leave room for people.
pub const QUEUED_NOTICES: usize = QUEUED_MESSAGES / 2;
pub const CHOICES: usize = 32;
/// That a chat lists as open at once.
pub const CHAT_QUESTIONS: usize = 20;
/// Of a choice.
pub const DESCRIPTION_BYTES: usize = 16 * KIB;
/// Outages that one turn meets after its agent has begun. Each repeats work that was paid for.
pub const MIDWAY_OUTAGES: i32 = 10;
/// Of one conversation.
pub const ALLOWANCES: usize = 100;
/// In one usage event, so that no sum of them can overflow in practice.
pub const EVENT_TOKENS: i64 = 1_000_000_000_000;
/// Levels of children below what a person delegated.
pub const TREE_DEPTH: i32 = 5;
pub const CHILDREN: usize = 256;
pub const EVENT_BYTES: usize = 256 * KIB;
/// A short text, such as a call id, a tool's name or a question's choice.
pub const LABEL_BYTES: usize = KIB;
pub const RESULT_BYTES: usize = 512 * KIB;
pub const ERROR_BYTES: usize = 16 * KIB;
/// Leaves room for the response around a value: many JSON parsers stop at 128 levels.
pub const JSON_DEPTH: usize = 64;
pub const EVENTS_IN_APPEND: usize = 500;
/// Checks of a gate, or steps of a plan.
pub const EVENT_ITEMS: usize = 100;
pub const EPOCHS: i32 = 1000;
/// Unless the operator sets another limit.
pub const ARTIFACT_BYTES: u64 = 1 << 30;
pub const ARTIFACTS_OF_RUN: i32 = 10_000;
/// Of one message.
pub const ATTACHMENTS: usize = 20;
/// That one person or run has not attached yet.
pub const PENDING_UPLOADS: usize = 100;
/// That a run's changes list. Their counts and their diff cover all.
pub const COMMITS: usize = 100;
pub const CHANGED_FILES: usize = 1000;
/// The longest path that Linux allows.
pub const ARTIFACT_NAME_BYTES: usize = 4 * KIB;
/// That one heartbeat of a worker asks about.
pub const HELD_SESSIONS: usize = 500;
/// Of one agent.
pub const LISTED_WORKERS: usize = 100;
/// In one delivery of a list's changes. Each subscriber holds one, so a crowd of them takes little.
pub const FEED_ENTRIES: usize = 100;
/// Of one subject.
pub const PASSES: usize = 100;
pub const KEY_AGENTS: usize = 100;
/// Unless its maker chooses another time.
pub const INVITATION_SECONDS: i32 = 3 * 24 * 3600;
pub const LONGEST_INVITATION_SECONDS: i32 = 30 * 24 * 3600;
pub const DEVICE_LINK_SECONDS: i32 = 600;
/// Of one subject.
pub const WEBHOOKS: usize = 10;
pub const URL_BYTES: usize = 2 * KIB;
/// The deliveries that wait for one webhook.
pub const WEBHOOK_BACKLOG: i64 = 10_000;
pub const PRIORITIES: RangeInclusive<i32> = -100..=100;
/// Of one delegation.
pub const DEPENDENCIES: usize = 32;
/// That wait for one delegation.
pub const DEPENDENTS: usize = 1000;
/// Of one delegation, or of one filter.
pub const LABELS: usize = 16;
pub const LABEL_KEY_BYTES: usize = 64;
pub const LABEL_VALUE_BYTES: usize = 256;
/// Of one workspace.
pub const BUDGETS: usize = 500;
pub const BATCH_ITEMS: usize = 500;
/// The longest search. It is also how far two passages overlap.
pub const SEARCH_BYTES: usize = 256;
pub const PASSAGE_BYTES: usize = 4 * KIB;
/// Of one tool call, output, error or result. Half is from its start, and half from its end.
pub const SEARCHED_TEXT_BYTES: usize = 32 * KIB;
/// Of one run's events. Its result, error and paths are searched beyond that.
pub const SEARCHED_RUN_BYTES: usize = 4 * KIB * KIB;
/// The most matches that a hit shows.
pub const SEARCH_MATCHES: usize = 3;
pub const SNIPPET_MARKS: usize = 8;
pub const USAGE_DAYS: usize = 731;
pub const USAGE_ROWS: usize = 5000;
pub const VERDICT_NOTE_CHARS: usize = 2000;
/// The most verdicts that a run lists. Each person has one at most.
pub const VERDICTS: usize = 50;
/// Unless the operator sets another ceiling.
pub const BATCH_CONCURRENCY: u16 = 8;
pub const REQUEST_BYTES: usize = 8 * KIB * KIB;
/// Of the text in one response.
pub const RESPONSE_BYTES: usize = 64 * KIB * KIB;
/// A page of events ends early once it holds this much.
pub const PAGE_BYTES: usize = 8 * KIB * KIB;
/// The same for one delivery of a subscription, which a slow reader may hold for long.
pub const DELIVERY_BYTES: usize = KIB * KIB;

pub const PAGE_ROWS: Setting = Setting { field: "first", default: 50, range: 0..=500 };
pub const LAST_ROWS: Setting = Setting { field: "last", ..PAGE_ROWS };
pub const ATTEMPTS: Setting = Setting { field: "maxAttempts", default: 3, range: 1..=100 };
pub const REPEATS: Setting = Setting { field: "repeats", default: 1, range: 1..=100 };
pub const LEASE_SECONDS: Setting = Setting { field: "leaseSeconds", default: 30, range: 1..=3600 };
pub const ATTESTATION_SECONDS: Setting =
    Setting { field: "validSeconds", default: 300, range: 1..=3600 };
pub const WAIT_SECONDS: Setting = Setting { field: "waitSeconds", default: 0, range: 0..=300 };

/// About what a parsed JSON value takes in memory beside its text, however short that is.
pub const JSON_VALUE_BYTES: usize = 96;

/// A number that the caller may choose within a range.
pub struct Setting {
    field: &'static str,
    pub default: u16,
    pub range: RangeInclusive<u16>,
}

impl Setting {
    pub fn choose(&self, asked: Option<i32>) -> Result<u16, Refusal> {
        let Some(asked) = asked else { return Ok(self.default) };
        let (min, max) = (*self.range.start(), *self.range.end());
        u16::try_from(asked).ok().filter(|chosen| self.range.contains(chosen)).ok_or_else(|| {
            let message = format!("{} must be from {min} to {max}, not {asked}", self.field);
            let refuse = if asked > max.into() { Refusal::over_limit } else { Refusal::invalid };
            refuse(message).at(self.field)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Code;

    #[test]
    fn a_setting_has_a_default_and_refuses_both_ends() {
        assert_eq!(ATTEMPTS.choose(None), Ok(3));
        assert_eq!(ATTEMPTS.choose(Some(100)), Ok(100));
        assert_eq!(ATTEMPTS.choose(Some(101)).unwrap_err().code, Code::LimitExceeded);
        assert_eq!(ATTEMPTS.choose(Some(i32::MAX)).unwrap_err().code, Code::LimitExceeded);
        assert_eq!(ATTEMPTS.choose(Some(0)).unwrap_err().code, Code::InvalidInput);
        assert_eq!(ATTEMPTS.choose(Some(-1)).unwrap_err().code, Code::InvalidInput);
    }
}
