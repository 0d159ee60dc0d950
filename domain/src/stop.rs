use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{DelegationId, Parent, Reason, SessionId, Subject};

/// A stop on its way down the tree of delegations. Stored as this JSON meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stop {
    pub(crate) by: Subject,
    /// The sessions that it came from and through.
    pub(crate) path: Vec<SessionId>,
    /// The limit that caused it, if no person or run did.
    #[serde(default)]
    pub(crate) limit: Option<Reason>,
}

/// What a stop did. None of these promises more than has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum StopOutcome {
    CancelledPending,
    WithdrawalRequested,
    StopDelivered,
    Stopped,
    AlreadyTerminal,
    NotOwned,
}

impl StopOutcome {
    pub fn has_effect(self) -> bool {
        !matches!(self, Self::AlreadyTerminal | Self::NotOwned)
    }
}

/// A delegation, as far as the reach of a stop depends on it.
pub struct Relative {
    pub id: DelegationId,
    pub parent: Option<Parent>,
    pub superseded_by: Option<DelegationId>,
}

impl Stop {
    /// The work that a stop goes on to from the delegations that it has `stopped`: their children,
    /// unless those are detached. A child that was corrected before its own stop arrived passes it
    /// on to its replacement.
    pub fn reach(
        stopped: &[DelegationId],
        known: impl IntoIterator<Item = Relative>,
    ) -> BTreeSet<DelegationId> {
        let is_bound = |parent: Parent| !parent.detached && stopped.contains(&parent.delegation);
        let reached = known.into_iter().flat_map(|it| {
            let child = it.parent.is_some_and(is_bound).then_some(it.id);
            [child, it.superseded_by.filter(|_| stopped.contains(&it.id))]
        });
        reached.flatten().collect()
    }
}
