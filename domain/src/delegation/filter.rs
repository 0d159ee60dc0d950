//! Which delegations a list holds. SQL narrows a page by the same conditions, and this rules.

use crate::{
    Access, Agent, Caller, Delegation, DelegationId, DelegationStatus, Label, SessionId, Subject,
    Timestamp, Visible,
};

#[derive(Clone, Debug, Default)]
pub struct DelegationFilter {
    pub statuses: Option<Vec<DelegationStatus>>,
    pub agent: Option<Agent>,
    pub session: Option<SessionId>,
    pub requester: Option<Subject>,
    pub parent: Option<DelegationId>,
    /// It has each of these.
    pub labels: Vec<Label>,
    /// Only the caller's private workers that are bound to this conversation.
    pub private_workers_of: Option<SessionId>,
    /// Only the caller's own delegations that wait for an answer.
    pub waiting_for_me: bool,
    pub created_from: Option<Timestamp>,
    pub created_before: Option<Timestamp>,
}

/// Where a row that has changed stands to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Member,
    /// It is not in the list, and may have been before.
    Left,
    Unrelated,
}

impl DelegationFilter {
    /// A match on a guarded field would give it away, so such a filter covers readable rows only.
    pub fn reads_guarded(&self) -> bool {
        self.agent.is_some()
            || self.session.is_some()
            || self.requester.is_some()
            || self.parent.is_some()
            || self.private_workers_of.is_some()
            || self.waiting_for_me
            || !self.labels.is_empty()
    }

    /// Whether it can match a person's own private workers, whose agent, session and labels are
    /// withheld.
    pub fn covers_private_workers(&self) -> bool {
        self.agent.is_none() && self.session.is_none() && self.labels.is_empty()
    }

    /// The statuses that a match can have; any, without a list.
    pub fn statuses(&self) -> Option<Vec<DelegationStatus>> {
        let waiting = DelegationStatus::Waiting;
        let mut statuses =
            self.statuses.clone().or_else(|| self.waiting_for_me.then(|| vec![waiting]))?;
        statuses.retain(|status| *status == waiting || !self.waiting_for_me);
        statuses.sort_by_key(|status| *status as u8);
        statuses.dedup();
        Some(statuses)
    }

    /// It depends only on what the caller reads now, so a row's leaving reveals nothing.
    pub fn membership(&self, work: &Visible<Delegation>) -> Membership {
        let is_in_period = self.created_from.is_none_or(|from| work.created_at >= from)
            && self.created_before.is_none_or(|before| work.created_at < before);
        match () {
            () if !is_in_period => Membership::Unrelated,
            () if self.reads_guarded() && work.has_lost_access() => Membership::Left,
            () if self.reads_guarded() && !self.matches_guarded(work) => Membership::Unrelated,
            () if self.matches_standing(work) => Membership::Member,
            () => Membership::Left,
        }
    }

    /// These fields never change.
    fn matches_guarded(&self, work: &Visible<Delegation>) -> bool {
        let person = match work.caller() {
            Caller::Principal(person) => Some(&person.subject),
            Caller::Run(_) | Caller::FinishedRun(_) => None,
        };
        let may_match = match work.access() {
            Access::Content => self.private_workers_of.is_none(),
            Access::Progress => person.is_some() && self.covers_private_workers(),
            Access::Facts => false,
        };
        let (requester, parent) = (work.requester.peek(), work.lineage.peek().parent);
        may_match
            && self.agent.as_ref().is_none_or(|agent| agent == work.agent.peek())
            && self.session.is_none_or(|session| session == work.scope.session)
            && self.requester.as_ref().is_none_or(|asked| asked == requester)
            && self.parent.is_none_or(|asked| parent.is_some_and(|it| it.delegation == asked))
            && self.private_workers_of.is_none_or(|of| work.scope.origin() == Some(of))
            && self.labels.iter().all(|label| work.labels.peek().contains(label))
            && (!self.waiting_for_me || person == Some(requester))
    }

    fn matches_standing(&self, work: &Delegation) -> bool {
        let is_stopping = work.turn.as_ref().is_some_and(|turn| turn.stop_position.is_some());
        self.statuses().is_none_or(|all| all.contains(&work.standing().status))
            && !(self.waiting_for_me && is_stopping)
    }
}
