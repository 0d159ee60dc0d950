//! When a delegation may run, and how much it may spend.

mod amount;
mod dependency;
mod request;

use serde::{Deserialize, Serialize};

pub(crate) use self::{amount::check_dollars, request::check_priority};
pub use self::{
    amount::{Amount, Charge, Limits},
    dependency::Dependency,
    request::{AskedTerms, Label, LimitsRequest, TermsRequest},
};
use crate::{DelegationId, Reason, Refusal, Timestamp, limits::PRIORITIES};

/// A delegation's terms, and where it stands under them. They hold no content. Stored as this JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub priority: i32,
    /// One that is corrected gives its place to its replacement.
    pub depends_on: Vec<DelegationId>,
    /// Those of them that it still waits for.
    pub awaited: Vec<DelegationId>,
    pub(crate) has_failed_dependency: bool,
    /// Whether a correction made it.
    pub(crate) is_replacement: bool,
    /// The delegations that wait for this one.
    pub(crate) dependents: Vec<DelegationId>,
    pub not_before: Option<Timestamp>,
    pub limits: Limits,
    /// What was left of its parent's limits when it was made.
    pub(crate) parents_limits: Limits,
    /// What the work and its descendants have spent. It is counted only under a limit.
    pub spent: Amount,
    /// The ancestor whose limits its spending counts toward next.
    pub(crate) payer: Option<DelegationId>,
}

/// What work gets from the work that it comes out of.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Inheritance {
    /// The priority and the limits that it has unless it asks for less.
    pub(crate) ceiling: Option<(i32, Limits)>,
    pub(crate) payer: Option<DelegationId>,
}

impl Terms {
    pub(crate) fn new(asked: &AskedTerms, inherited: Inheritance) -> Result<Self, Refusal> {
        let (priority, limits) = match inherited.ceiling {
            None => (asked.priority.unwrap_or(0), asked.limits),
            Some((highest, _)) if asked.priority > Some(highest) => {
                let message = format!("a child's priority is at most its parent's, {highest}");
                return Err(Refusal::invalid(message).at("priority"));
            }
            Some((highest, most)) => {
                (asked.priority.unwrap_or(highest), asked.limits.within(most)?)
            }
        };
        let depends_on = asked.depends_on.clone();
        let (not_before, payer) = (asked.not_before, inherited.payer);
        let parents_limits = inherited.ceiling.map(|(_, limits)| limits).unwrap_or_default();
        Ok(Self {
            priority,
            depends_on,
            not_before,
            limits,
            parents_limits,
            payer,
            ..Self::default()
        }
        .reset())
    }

    /// For a first start or a resume. Every dependency is checked again, and spending starts at 0.
    pub(crate) fn reset(self) -> Self {
        let awaited = self.depends_on.clone();
        Self { awaited, has_failed_dependency: false, spent: Amount::default(), ..self }
    }

    /// `own` is the delegation that has these terms.
    pub(crate) fn for_child(&self, own: DelegationId) -> Inheritance {
        let payer = self.counts_spending().then_some(own);
        Inheritance {
            ceiling: Some((self.priority, self.limits.remaining_after(self.spent))),
            payer,
        }
    }

    /// The turn that a child's ending wakes goes on with its parent's work, at its cost and within
    /// its limits.
    pub(crate) fn for_notice(&self) -> Inheritance {
        Inheritance { ceiling: Some((self.priority, self.parents_limits)), payer: self.payer }
    }

    /// A correction takes the old work's place under its parent. A person makes it, so the parent's
    /// priority does not bound it.
    pub(crate) fn for_replacement(&self) -> Inheritance {
        Inheritance { ceiling: Some((*PRIORITIES.end(), self.parents_limits)), payer: self.payer }
    }

    pub fn counts_spending(&self) -> bool {
        self.limits.cost.or(self.limits.tokens).is_some() || self.payer.is_some()
    }

    /// Why it has not started, where a dependency is the cause.
    pub(crate) fn dependency_reason(&self) -> Option<Reason> {
        match self.has_failed_dependency {
            true => Some(Reason::DependencyFailed),
            false => (!self.awaited.is_empty()).then_some(Reason::Dependency),
        }
    }
}
