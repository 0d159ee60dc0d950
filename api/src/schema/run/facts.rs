//! What is known of a run beside its lifecycle. No two of these are folded into one status.

use async_graphql::{Enum, SimpleObject};
use baton_domain::{self as domain, CaseSpec, EventKind, RunStats, Timestamp};

use crate::schema::{
    artifact::ArtifactRole,
    each,
    event::written::{EpochStarted, GateVerdict},
};

/// Whether a run is a version of its case.
#[derive(SimpleObject)]
pub(super) struct Archival {
    /// Whether it is.
    archived: bool,
    /// Why not; null if it is.
    reason: Option<NotArchivedReason>,
}

impl Archival {
    pub(super) fn of(obstacle: Option<domain::NotArchived>) -> Self {
        Self { archived: obstacle.is_none(), reason: obstacle.map(Into::into) }
    }
}

/// Why a run is no version of a case.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::NotArchived")]
enum NotArchivedReason {
    /// Its delegation names no case.
    NoCase,
    /// It has not ended.
    StillRunning,
    /// Its worker stopped it.
    Stopped,
    /// Its lease lapsed, or its worker gave the turn back.
    Lost,
    /// It finished with no result, and had streamed no text.
    NoResult,
    /// Its version was deleted.
    Deleted,
}

/// A run's artifacts, against the roles that its delegation expects.
#[derive(SimpleObject)]
pub(super) struct ArtifactCompleteness {
    /// Whether none is missing.
    complete: bool,
    /// The roles that are expected.
    expected: Vec<ArtifactRole>,
    /// Those of them that no artifact has.
    missing: Vec<ArtifactRole>,
}

impl ArtifactCompleteness {
    pub(super) fn of(case_spec: &CaseSpec, stats: &RunStats) -> Self {
        let missing = each(case_spec.missing_roles(&stats.artifact_roles));
        Self {
            complete: missing.is_empty(),
            expected: each(case_spec.expected_roles.clone()),
            missing,
        }
    }
}

/// Whether a run's events account for its work. Metadata, grounding and a summary are expected
/// only of a run that wrote grounding, a summary or an epoch. A live run lacks nothing yet.
#[derive(SimpleObject)]
pub(super) struct EvidenceCompleteness {
    /// Whether there is no gap.
    complete: bool,
    /// What is lacking.
    gaps: Vec<EvidenceGap>,
}

impl EvidenceCompleteness {
    pub(super) fn of(stats: &RunStats, has_ended: bool) -> Self {
        let gaps = each(stats.evidence_gaps(has_ended));
        Self { complete: gaps.is_empty(), gaps }
    }
}

/// Something that a run's events lack.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::EvidenceGap")]
enum EvidenceGap {
    /// There is no `RunMetadata`.
    NoMetadata,
    /// There is no `Grounding`.
    NoGrounding,
    /// There is no `FinalSummary`.
    NoSummary,
    /// An epoch lacks its start or its end.
    UnpairedEpoch,
    /// A tool call lacks its result, or a result its call.
    UnpairedToolCall,
    /// A count that the worker reported is not that of the stored events.
    CountMismatch,
}

/// What a run's last gate said.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::GateOutcome")]
pub(crate) enum GateOutcome {
    /// The work passed.
    Accepted,
    /// It did not.
    Rejected,
    /// There was no gate.
    None,
}

/// Counts of a run's stored events, beside those that its worker reported.
#[derive(SimpleObject)]
pub(super) struct RunCounts {
    /// All that it wrote.
    events: i32,
    /// Its `ToolCall` events.
    tool_calls: i32,
    /// What its final summary says; null if it says nothing.
    reported_tool_calls: Option<i32>,
    /// Its epochs.
    epochs: i32,
    /// What its final summary says; null if it says nothing.
    reported_epochs: Option<i32>,
    /// Its `RunError` events.
    errors: i32,
    /// Those of them that were recoverable.
    recoverable_errors: i32,
}

impl RunCounts {
    pub(super) fn of(stats: &RunStats) -> Self {
        let whole = stats.part(None);
        Self {
            events: whole.events(),
            tool_calls: whole.count(EventKind::ToolCall),
            reported_tool_calls: whole.reported_tool_calls(),
            epochs: stats.epochs().len() as i32,
            reported_epochs: stats.reported_epochs(),
            errors: whole.count(EventKind::RunError),
            recoverable_errors: stats.recoverable_errors,
        }
    }
}

/// One pass at the work, as its stored events show it.
#[derive(SimpleObject)]
pub(super) struct Epoch {
    /// As its worker gave it.
    number: i32,
    /// What it set out to do.
    goal: Option<String>,
    /// Null if it has no start.
    started_at: Option<Timestamp>,
    /// Null if it has no end.
    ended_at: Option<Timestamp>,
    /// How many events lie in it, its start and end included.
    events: i32,
    /// Its `ToolCall` events.
    tool_calls: i32,
    /// What its end says; null if it says nothing.
    reported_tool_calls: Option<i32>,
    /// The last verdict in it.
    gate: Option<GateVerdict>,
}

impl Epoch {
    pub(super) fn all(stats: &RunStats) -> Vec<Self> {
        let epoch = |number| {
            let part = stats.part(Some(number));
            Self {
                number,
                goal: part.last(EventKind::EpochStarted).and_then(|it| EpochStarted::of(it)?.goal),
                started_at: part.last_at(EventKind::EpochStarted),
                ended_at: part.last_at(EventKind::EpochEnded),
                events: part.events(),
                tool_calls: part.count(EventKind::ToolCall),
                reported_tool_calls: part.reported_tool_calls(),
                gate: part.last(EventKind::GateVerdict).and_then(GateVerdict::of),
            }
        };
        stats.epochs().into_iter().map(epoch).collect()
    }
}
