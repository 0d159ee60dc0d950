//! What a run's stored events add up to. A worker's own counts are shown, and never trusted.

use std::collections::BTreeSet;

use crate::{
    ArtifactRole, EventContent, EventKind, Private, RunId, Scope, Spending, Timestamp,
    policy::guarded,
};

/// A run's events of one kind in one epoch, or outside any.
pub struct EventGroup {
    pub epoch: Option<i32>,
    pub kind: EventKind,
    pub count: i32,
    pub last_position: i64,
    pub last_at: Timestamp,
    /// For the kinds in [`RunStats::QUOTED`].
    pub last: Option<EventContent>,
}

/// What some new events add to a run's figures, for one kind in one epoch.
#[derive(Default)]
pub struct EventCount {
    pub count: i32,
    pub last_position: i64,
    pub recoverable_errors: i32,
    pub spending: Spending,
}

impl EventCount {
    pub fn add(&mut self, position: i64, content: &EventContent) {
        (self.count, self.last_position) = (self.count + 1, position);
        self.recoverable_errors +=
            i32::from(matches!(content, EventContent::RunError { recoverable: true, .. }));
        self.spending += Spending::of(content);
    }
}

impl EventContent {
    /// A call's id, with 1 for the call and -1 for a result. They pair up if those add up to 0.
    pub fn call_balance(&self) -> Option<(&str, i32)> {
        match self {
            Self::ToolCall { call_id, .. } => Some((call_id, 1)),
            Self::ToolResult { call_id, .. } => Some((call_id, -1)),
            _ => None,
        }
    }
}

pub struct RunStats {
    pub run: RunId,
    pub scope: Scope,
    pub groups: Private<Vec<EventGroup>>,
    pub recoverable_errors: i32,
    /// Whether a tool call has no result, or a result no call.
    pub has_unpaired_call: bool,
    /// The sum of its usage events, if it has any.
    pub spending: Option<Spending>,
    pub artifact_roles: Vec<ArtifactRole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateOutcome {
    Accepted,
    Rejected,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvidenceGap {
    NoMetadata,
    NoGrounding,
    NoSummary,
    UnpairedEpoch,
    UnpairedToolCall,
    CountMismatch,
}

/// A whole run, or one epoch of it.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    stats: &'a RunStats,
    epoch: Option<i32>,
}

impl RunStats {
    /// The kinds whose last event counts, and not only their number.
    pub const QUOTED: [EventKind; 5] = [
        EventKind::RunMetadata,
        EventKind::EpochStarted,
        EventKind::EpochEnded,
        EventKind::GateVerdict,
        EventKind::FinalSummary,
    ];

    pub fn part(&self, epoch: Option<i32>) -> Part<'_> {
        Part { stats: self, epoch }
    }

    pub fn epochs(&self) -> BTreeSet<i32> {
        self.groups.peek().iter().filter_map(|group| group.epoch).collect()
    }

    pub fn reported_epochs(&self) -> Option<i32> {
        match self.part(None).last(EventKind::FinalSummary)? {
            EventContent::FinalSummary { epochs, .. } => *epochs,
            _ => None,
        }
    }

    pub fn gate(&self) -> GateOutcome {
        match self.part(None).last(EventKind::GateVerdict) {
            Some(EventContent::GateVerdict { accepted: true, .. }) => GateOutcome::Accepted,
            Some(_) => GateOutcome::Rejected,
            None => GateOutcome::None,
        }
    }

    /// That of its last gate.
    pub fn score(&self) -> Option<f64> {
        match self.part(None).last(EventKind::GateVerdict)? {
            EventContent::GateVerdict { score, .. } => *score,
            _ => None,
        }
    }

    /// The sum of its usage events as one, with the model that its metadata names.
    pub fn usage(&self) -> Option<EventContent> {
        let model = match self.part(None).last(EventKind::RunMetadata) {
            Some(EventContent::RunMetadata { model, .. }) => model.clone(),
            _ => None,
        };
        Some(self.spending?.event(model))
    }

    /// Metadata, grounding and a summary are expected only of a run that has begun such an account
    /// of its work. Until a run has ended, nothing is missing yet.
    pub fn evidence_gaps(&self, has_ended: bool) -> Vec<EvidenceGap> {
        use EventKind::*;
        let (whole, numbers) = (self.part(None), self.epochs());
        let epochs = || numbers.iter().map(|&number| self.part(Some(number)));
        let miscounts =
            |part: Part| part.reported_tool_calls().is_some_and(|it| it != part.count(ToolCall));
        let is_miscounted = epochs().chain([whole]).any(miscounts)
            || self.reported_epochs().is_some_and(|it| it as usize != numbers.len());
        let gives_account =
            !numbers.is_empty() || whole.count(Grounding) + whole.count(FinalSummary) > 0;
        let lacks = |kind| gives_account && whole.count(kind) == 0;
        let gaps = [
            (EvidenceGap::NoMetadata, lacks(RunMetadata)),
            (EvidenceGap::NoGrounding, lacks(Grounding)),
            (EvidenceGap::NoSummary, lacks(FinalSummary)),
            (
                EvidenceGap::UnpairedEpoch,
                epochs().any(|it| it.count(EpochStarted) != it.count(EpochEnded)),
            ),
            (EvidenceGap::UnpairedToolCall, self.has_unpaired_call),
            (EvidenceGap::CountMismatch, is_miscounted),
        ];
        gaps.into_iter()
            .filter_map(|(gap, is_open)| (is_open && has_ended).then_some(gap))
            .collect()
    }
}

impl<'a> Part<'a> {
    pub fn events(self) -> i32 {
        self.groups().map(|group| group.count).sum()
    }

    pub fn count(self, kind: EventKind) -> i32 {
        self.groups().filter(|group| group.kind == kind).map(|group| group.count).sum()
    }

    pub fn last(self, kind: EventKind) -> Option<&'a EventContent> {
        self.newest(kind)?.last.as_ref()
    }

    pub fn last_at(self, kind: EventKind) -> Option<Timestamp> {
        Some(self.newest(kind)?.last_at)
    }

    /// What the worker said at the end of this part.
    pub fn reported_tool_calls(self) -> Option<i32> {
        match self.last(self.epoch.map_or(EventKind::FinalSummary, |_| EventKind::EpochEnded))? {
            EventContent::FinalSummary { tool_calls, .. }
            | EventContent::EpochEnded { tool_calls, .. } => *tool_calls,
            _ => None,
        }
    }

    fn newest(self, kind: EventKind) -> Option<&'a EventGroup> {
        self.groups().filter(|group| group.kind == kind).max_by_key(|group| group.last_position)
    }

    fn groups(self) -> impl Iterator<Item = &'a EventGroup> {
        self.stats
            .groups
            .peek()
            .iter()
            .filter(move |it| self.epoch.is_none() || it.epoch == self.epoch)
    }
}

guarded!(Content, of its run: RunStats);
