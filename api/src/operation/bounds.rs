//! The most rows that each list without pages can have.

use baton_domain::limits::{
    ALLOWANCES, ATTACHMENTS, ATTEMPTS, BATCH_ITEMS, BUDGETS, CHANGED_FILES, CHAT_QUESTIONS,
    CHILDREN, CHOICES, COMMITS, DEPENDENCIES, EPOCHS, EVENT_ITEMS, EVENTS_IN_APPEND, FEED_ENTRIES,
    HELD_SESSIONS, KEY_AGENTS, LABELS, LISTED_WORKERS, PAGE_ROWS, QUEUED_MESSAGES, SEARCH_MATCHES,
    SNIPPET_MARKS, USAGE_DAYS, USAGE_ROWS, VERDICTS, WEBHOOKS,
};

/// For a list that grows with use, and has no limit. The memory budget stops one that is longer.
const OPEN_ENDED: usize = 100;
/// For a list of an enum's values, of roles, or of a path's parts.
const FEW: usize = 20;

/// `None` for a field that is no such list.
pub(super) fn rows(parent: &str, field: &str) -> Option<usize> {
    Some(match (parent, field) {
        (_, "userErrors") => 1,
        (_, "actions") => FEW,
        (_, "removedIds")
        | ("ArchiveChanges", "archives")
        | ("BatchChanges", "batches")
        | ("CaseChanges", "cases")
        | ("CollaborationChanges", "collaborations")
        | ("DelegationChanges", "delegations") => FEED_ENTRIES,
        ("Agent", "workers") => LISTED_WORKERS,
        ("Batch", "items") => BATCH_ITEMS,
        // Each trial is counted as a case of its own, since all cases together have no more.
        ("BatchComparison", "cases") => 2 * BATCH_ITEMS,
        ("ComparedCase", "a" | "b") => 1,
        ("Run", "verdicts") => VERDICTS,
        ("SearchHit", "matches") => SEARCH_MATCHES,
        ("SearchMatch", "parts") => 2 * SNIPPET_MARKS + 1,
        ("UsageReport", "days") => USAGE_DAYS,
        ("UsageReport", "rows") => USAGE_ROWS,
        ("Delta", "commits") => COMMITS,
        ("Delta", "files") => CHANGED_FILES,
        ("Message" | "Delegation", "attachments") => ATTACHMENTS,
        ("Delegation", "children") => CHILDREN,
        ("GateVerdict", "checks") | ("Permission", "edits") | ("Plan", "steps") => EVENT_ITEMS,
        ("Question", "choices" | "options" | "chosen") | ("ChatQuestion", "options") => CHOICES,
        ("Chat", "questions") | ("Subscription", "chatQuestions") => CHAT_QUESTIONS,
        ("Query" | "Subscription", "budgets") => BUDGETS,
        ("Delegation", "dependencies") => DEPENDENCIES,
        ("Delegation", "labels") => LABELS,
        ("Query", "webhooks") => WEBHOOKS,
        ("Session" | "Turn", "allowances") => ALLOWANCES,
        ("Pass", "agents") => KEY_AGENTS,
        ("Run", "epochs") => EPOCHS as usize,
        ("RunEventsAppendPayload", "events") => EVENTS_IN_APPEND,
        ("RunHeartbeatPayload", "steering") | ("Session", "queue") => QUEUED_MESSAGES,
        ("WorkerHeartbeatPayload", "erasedSessionIds") => HELD_SESSIONS,
        ("EventBatch", "events")
        | ("ReplyBatch", "replies")
        | ("TimelineEntryBatch", "entries")
        | ("WorkProgressBatch", "steps") => (*PAGE_ROWS.range.end()).into(),
        // Handing a turn back adds an attempt beyond these.
        ("Turn", "runs") => (*ATTEMPTS.range.end()).into(),
        ("Claim" | "Turn", "messages")
        | ("Claim" | "RunHeartbeatPayload", "answered")
        | ("Budget", "uncountedAgents")
        | ("Turn", "questions")
        | ("Query" | "Subscription" | "Viewer", "agents") => OPEN_ENDED,
        ("ArtifactCompleteness", "expected" | "missing")
        | ("Delegation", "expectedRoles")
        | ("EvidenceCompleteness", "gaps")
        | ("UserError", "field")
        | ("Webhook", "events" | "statuses")
        | ("Pass" | "Person" | "Viewer", "roles") => FEW,
        ("__Schema", "types") => 400,
        ("__Type", "fields" | "inputFields" | "enumValues" | "possibleTypes") => 60,
        ("__Schema", "directives")
        | ("__Type", "interfaces")
        | ("__Field" | "__Directive", "args")
        | ("__Directive", "locations") => FEW,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use async_graphql::registry::MetaType;

    use super::{super::types::registry, *};

    #[test]
    fn every_list_has_pages_or_a_bound() {
        let mut lists = 0;
        for (parent, of_type) in &registry().types {
            for field in of_type.fields().into_iter().flat_map(|fields| fields.values()) {
                let is_page =
                    parent.ends_with("Connection") && ["nodes", "edges"].contains(&&*field.name);
                let needs_bound = field.ty.starts_with('[') && !is_page;
                assert_eq!(
                    rows(parent, &field.name).is_some(),
                    needs_bound,
                    "{parent}.{}",
                    field.name
                );
                lists += usize::from(needs_bound);
            }
        }
        assert!(lists > 40);
    }

    #[test]
    fn the_schema_is_within_the_bounds_of_introspection() {
        let types = &registry().types;
        assert!(Some(types.len()) <= rows("__Schema", "types"));
        for (name, of_type) in types {
            let members = match of_type {
                MetaType::InputObject { input_fields, .. } => input_fields.len(),
                MetaType::Enum { enum_values, .. } => enum_values.len(),
                _ => of_type.possible_types().map_or(0, |all| all.len()),
            };
            let fields = Vec::from_iter(of_type.fields().into_iter().flat_map(|it| it.values()));
            assert!(Some(members.max(fields.len())) <= rows("__Type", "fields"), "{name}");
            assert!(fields.iter().all(|field| field.args.len() <= FEW), "{name}");
        }
    }
}
