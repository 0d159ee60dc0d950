use serde::{Deserialize, Serialize};

use crate::{
    Custody, Private, Reason, Scope, Subject, Terms, Timestamp, Turn, TurnId, TurnState,
    policy::guarded,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegationStatus {
    Accepted,
    Running,
    Waiting,
    Recovering,
    Completed,
    Failed,
    Aborted,
}

impl DelegationStatus {
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Aborted)
    }
}

/// Where a delegation stands. Its revision rises whenever this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub status: DelegationStatus,
    pub reason: Option<Reason>,
    pub turn: Option<TurnId>,
}

/// What unfinished work needs before it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Dependency,
    EarlierWork,
    NotBefore,
    Budget,
    AudienceProof,
    Worker,
    Answer,
}

impl Standing {
    pub fn waits_for(self) -> Option<Wait> {
        use DelegationStatus::{Accepted, Recovering, Waiting};
        Some(match (self.status, self.reason) {
            (Accepted, Some(Reason::Dependency)) => Wait::Dependency,
            (Accepted, Some(Reason::NotBefore)) => Wait::NotBefore,
            (Accepted, Some(Reason::BudgetSpent)) => Wait::Budget,
            (Accepted | Recovering, Some(Reason::AudienceUnverified)) => Wait::AudienceProof,
            (Accepted, _) if self.turn.is_none() => Wait::EarlierWork,
            (Accepted | Recovering, _) => Wait::Worker,
            (Waiting, None) => Wait::Answer,
            _ => return None,
        })
    }

    /// A delegation has no lifecycle of its own: this maps where its newest message is, and the
    /// state of the turn that owns it.
    pub fn of(custody: Custody, owner: Option<&Turn>, terms: &Terms) -> Self {
        let status = match owner.map(|turn| turn.state) {
            None if custody == Custody::Withdrawn => DelegationStatus::Aborted,
            None | Some(TurnState::Pending) => DelegationStatus::Accepted,
            Some(TurnState::Running) => DelegationStatus::Running,
            Some(TurnState::Waiting) => DelegationStatus::Waiting,
            Some(TurnState::Recovering) => DelegationStatus::Recovering,
            Some(TurnState::Completed) => DelegationStatus::Completed,
            Some(TurnState::Failed) => DelegationStatus::Failed,
            Some(TurnState::Aborted) => DelegationStatus::Aborted,
        };
        let reason = match custody {
            Custody::Withdrawing => Some(Reason::WithdrawalRequested),
            Custody::Withdrawn if terms.has_failed_dependency => Some(Reason::DependencyFailed),
            Custody::Withdrawn => Some(Reason::Cancelled),
            Custody::Queued => terms.dependency_reason(),
            _ => owner.and_then(|turn| turn.reason),
        };
        Self { status, reason, turn: custody.turn() }
    }
}

/// One entry of a delegation's timeline.
#[derive(Clone, Debug)]
pub struct StatusChange {
    pub scope: Scope,
    pub revision: i32,
    pub standing: Standing,
    /// Who delegated, resumed, answered or stopped.
    pub actor: Private<Option<Subject>>,
    pub created_at: Timestamp,
}

guarded!(Facts: StatusChange);
