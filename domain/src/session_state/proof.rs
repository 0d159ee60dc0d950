//! What audience proof decides: whether a private worker's turn is handed out, and whether a
//! conversation's run may read one.

use std::time::Duration;

use super::{ActiveMessage, SessionState};
use crate::{Reason, SenderKind, TurnState, Visibility};

impl SessionState {
    /// Takes a claimable turn out of the workers' queue if its proof is missing, or if a budget has
    /// run out since it was queued. Answers whether it did.
    pub fn withhold(&mut self) -> bool {
        self.update_hold();
        if self.changes.claimable == Some(false) {
            return true;
        }
        let turn = self
            .turn
            .as_ref()
            .filter(|it| it.is_claimable() && it.scope.is_blocked_private_worker());
        let Some(turn) = turn else { return false };
        self.move_turn(turn.state, Some(Reason::AudienceUnverified));
        true
    }

    /// Puts a withheld turn back once proof has returned, or fails it once it is too late.
    pub fn end_wait(&mut self, patience: Duration, reachable: Duration) {
        let turn = self.turn.as_ref().filter(|it| it.ends_its_wait(patience, reachable));
        match turn.map(|turn| (turn.scope.has_proof(), turn.state)) {
            Some((false, _)) => self.move_turn(TurnState::Failed, Some(Reason::AudienceUnverified)),
            Some((true, TurnState::Pending)) => self.move_turn(TurnState::Pending, None),
            Some((true, state)) => self.move_turn(state, Some(Reason::LeaseLapsed)),
            None => {}
        }
    }

    /// A run's right to read, from its attempt and the messages that its turn owns. A turn never
    /// gives a message up once it runs, so a right that has ended does not return.
    pub(super) fn may_read_progress(&self, attempt: i32) -> bool {
        let owner = &self.log.scope.owner;
        let is_own = |active: &ActiveMessage| match active.sender.kind {
            SenderKind::Person => active.sender.name == *owner,
            SenderKind::Notice => active.requester == *owner,
            SenderKind::App | SenderKind::Run => false,
        };
        // A case is no conversation, and its versions are there to be compared.
        self.log.scope.visibility == Visibility::Private
            && attempt == 1
            && self.owned().filter(|active| active.started_turn).count() == 1
            && self.owned().all(|active| is_own(active) && active.case_spec.case.is_none())
    }
}
