//! Work that goes round between an implementer and a reviewer, and its formal record.

mod brief;
mod decide;
mod request;
mod status;

pub use self::{
    brief::EarlierRound,
    decide::{CollaborationChange, Handover, NewEntry, Reporter},
    request::{
        CollaborationRequest, Dispatch, DispatchRequest, NewCollaboration, NewFindings,
        RoundReport, RoundReportRequest,
    },
    status::{CollaborationStatus, Party},
};
use crate::{
    Agent, CollaborationId, DelegationId, Private, RoundId, Scope, Subject, Summary, Timestamp,
    Visibility, policy::guarded,
};

#[derive(Clone, Debug)]
pub struct Collaboration {
    pub id: CollaborationId,
    /// That of the implementer's session, shared with the reviewer's, so the runs of both read it.
    /// Each session starts with its first work.
    pub scope: Scope,
    pub status: CollaborationStatus,
    pub revision: i32,
    /// `None` while it is IDLE.
    pub round: Option<RoundId>,
    /// Who reported the status, if it was reported.
    pub reported_by: Option<Party>,
    pub title: Private<String>,
    pub implementer: Private<Agent>,
    /// `None` if its owner reviews.
    pub reviewer: Private<Option<Agent>>,
    pub summary: Private<Option<Summary>>,
    pub owner: Private<Subject>,
    pub visibility: Private<Visibility>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl Collaboration {
    /// The delegation that the next report must come from, if an agent is due to make it.
    /// `round` is the current one.
    pub fn current_work(&self, round: &Round) -> Option<DelegationId> {
        match self.status {
            CollaborationStatus::Sent | CollaborationStatus::Working => Some(round.delegation),
            CollaborationStatus::Done | CollaborationStatus::Reviewing => round.review,
            _ => None,
        }
    }
}

/// One dispatch: a delegation to the implementer, and maybe one to the reviewer.
#[derive(Clone, Debug)]
pub struct Round {
    pub id: RoundId,
    pub scope: Scope,
    pub collaboration: CollaborationId,
    pub number: i32,
    pub delegation: DelegationId,
    pub review: Option<DelegationId>,
    pub created_at: Timestamp,
}

impl Round {
    /// The part that the run of a delegation plays in it.
    pub fn party_of(&self, work: DelegationId) -> Option<Party> {
        match work {
            _ if work == self.delegation => Some(Party::Implementer),
            _ => (Some(work) == self.review).then_some(Party::Reviewer),
        }
    }
}

/// All that a reviewer said with its verdict on a round.
#[derive(Clone, Debug)]
pub struct Findings {
    pub scope: Scope,
    pub text: Private<String>,
}

guarded!(Content: Findings);

/// A dispatch or a new status. It never changes.
#[derive(Clone, Debug)]
pub struct TimelineEntry {
    pub collaboration: CollaborationId,
    pub scope: Scope,
    pub revision: i32,
    /// That of its [`Position`](crate::Position) in the timeline.
    pub mark: i32,
    pub round: RoundId,
    pub party: Option<Party>,
    pub source: Private<String>,
    pub previous_status: CollaborationStatus,
    pub status: CollaborationStatus,
    pub summary: Private<Option<Summary>>,
    pub created_at: Timestamp,
}

guarded!(Facts: Collaboration, Round, TimelineEntry);
