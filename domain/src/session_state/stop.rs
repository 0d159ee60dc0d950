//! How work is stopped. A stop hits the turn that executes the work, and no other.

use super::{ActiveMessage, SessionState};
use crate::{
    Author, Caller, Custody, Delegation, DelegationId, EventContent, Reason, Refusal, Stop,
    StopOutcome, Subject, Turn, TurnState,
};

impl SessionState {
    pub fn stop(&mut self, caller: &Caller, work: &Delegation) -> Result<StopOutcome, Refusal> {
        let stop = self.begin_stop(caller, caller.may_stop(work)?);
        Ok(self.stop_delegation(work.id, stop))
    }

    /// Passes a parent's stop on, also through a child that has ended or is already stopping.
    pub fn stop_child(&mut self, child: DelegationId, mut stop: Stop) {
        if self.shares_turn_with_other_work(child) {
            return;
        }
        stop.path.push(self.log.scope.session);
        let outcome = self.stop_delegation(child, stop.clone());
        if matches!(outcome, StopOutcome::AlreadyTerminal | StopOutcome::StopDelivered) {
            self.changes.stopped.get_or_insert((vec![child], stop));
        }
    }

    /// Stops a turn with all that it owns, whoever asked for it.
    pub fn stop_turn(&mut self, caller: &Caller, turn: &Turn) -> Result<StopOutcome, Refusal> {
        let stop = self.begin_stop(caller, caller.may_stop_turn(turn)?.clone());
        if turn.state.is_ending() {
            return Ok(StopOutcome::AlreadyTerminal);
        }
        Ok(self.stop_live_turn(stop))
    }

    /// Stops work that is to be replaced, and answers with the author of its replacement.
    pub fn retire(&mut self, caller: &Caller, old: &Delegation) -> Result<Author, Refusal> {
        let stop = self.begin_stop(caller, caller.may_rework(old)?.clone());
        if old.superseded_by.peek().is_some() {
            return Err(Refusal::impossible("the work has already been corrected"));
        }
        let is_stopping = |turn: &Turn| turn.stop_position.is_some() && !turn.state.is_ending();
        if old.custody == Custody::Withdrawing || old.turn.as_ref().is_some_and(is_stopping) {
            return Err(Refusal::impossible("the work is already being stopped"));
        }
        let obstacle = match self.stop_delegation(old.id, stop) {
            StopOutcome::CancelledPending | StopOutcome::StopDelivered | StopOutcome::Stopped => {
                return Author::correcting(caller, old);
            }
            StopOutcome::AlreadyTerminal => "the work has already ended",
            StopOutcome::WithdrawalRequested => "the agent may already have taken the message",
            StopOutcome::NotOwned => "its turn also executes other work",
        };
        Err(Refusal::impossible(obstacle))
    }

    /// Only an idle session can be erased, so no worker holds its content then.
    pub fn check_erasure(&self, caller: &Caller) -> Result<(), Refusal> {
        caller.may_erase(&self.log.scope)?;
        let busy = || Refusal::impossible("the session has work that has not ended; stop it first");
        self.turn.is_none().then_some(()).ok_or_else(busy)
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.stop_position.is_some())
    }

    /// Cancels steering that was stopped after its offer, once no worker is left to take it.
    pub(super) fn cancel_unclaimed_steering(&mut self) {
        if self.turn.as_ref().is_some_and(|turn| turn.is_leased) {
            return;
        }
        while let Some(index) =
            self.messages.iter().position(|it| it.custody == Custody::Withdrawing)
        {
            self.withdraw(index);
        }
    }

    /// Whether a child's turn has started, and also executes work that its parent's stop must spare.
    fn shares_turn_with_other_work(&self, child: DelegationId) -> bool {
        let parent = |active: &ActiveMessage| active.lineage.parent.map(|parent| parent.delegation);
        let Some(own) = self.owned().find(|active| active.delegation == child) else {
            return false;
        };
        let is_spared = |other: &ActiveMessage| {
            other.lineage.is_detached() || (other.started_turn && parent(other) != parent(own))
        };
        self.has_started() && self.owned().filter(|other| other.delegation != child).any(is_spared)
    }

    fn has_started(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.state != TurnState::Pending)
    }

    fn begin_stop(&self, caller: &Caller, by: Subject) -> Stop {
        let from = caller.lease().map(|lease| lease.session);
        Stop { by, path: from.into_iter().chain([self.log.scope.session]).collect(), limit: None }
    }

    fn stop_delegation(&mut self, id: DelegationId, stop: Stop) -> StopOutcome {
        let Some(index) = self.messages.iter().position(|active| active.delegation == id) else {
            return StopOutcome::AlreadyTerminal;
        };
        let active = &self.messages[index];

        match active.custody {
            Custody::Owned(_) if self.is_stopping() => StopOutcome::StopDelivered,
            Custody::Owned(_) if self.has_started() => {
                let is_alone = self.owned().all(|other| other.requester == active.requester);
                if active.started_turn && is_alone {
                    self.stop_live_turn(stop)
                } else {
                    StopOutcome::NotOwned
                }
            }
            Custody::Offered | Custody::Withdrawing => {
                self.messages[index].custody = Custody::Withdrawing;
                if self.messages[index].stopped_by.is_none() {
                    self.messages[index].mark(&stop);
                }
                self.cancel_unclaimed_steering();
                StopOutcome::WithdrawalRequested
            }
            Custody::Queued | Custody::Steering | Custody::Owned(_) => {
                self.messages[index].mark(&stop);
                self.cancel(id);
                // It has children only if it ran before it was resumed.
                self.changes.stopped = Some((vec![id], stop));
                StopOutcome::CancelledPending
            }
            Custody::Withdrawn => StopOutcome::AlreadyTerminal,
        }
    }

    /// Withdraws work that no worker has seen.
    pub(super) fn cancel(&mut self, id: DelegationId) {
        let Some(index) = self.messages.iter().position(|it| it.delegation == id) else { return };
        self.withdraw(index);
        if !self.has_started() {
            self.shrink_pending_turn();
        }
    }

    /// The reason that the live turn ends with, if it ends because of its stop.
    pub(super) fn stop_reason(&self) -> Reason {
        let limit = self.turn.as_ref().and_then(|turn| turn.reason).filter(|it| it.is_limit());
        limit.unwrap_or(Reason::Stopped)
    }

    pub(super) fn stop_live_turn(&mut self, stop: Stop) -> StopOutcome {
        if self.is_stopping() {
            return StopOutcome::StopDelivered;
        }
        let Some(turn) = &mut self.turn else { return StopOutcome::AlreadyTerminal };
        let mut stopped = Vec::new();
        for active in
            self.messages.iter_mut().filter(|active| active.custody == Custody::Owned(turn.id))
        {
            active.mark(&stop);
            stopped.push(active.delegation);
        }
        let limit = stop.limit;
        self.changes.stopped = Some((stopped, stop));
        let (state, reason, outcome) = match turn.state {
            TurnState::Pending => {
                (TurnState::Aborted, Reason::Cancelled, StopOutcome::CancelledPending)
            }
            _ if !turn.is_leased => (TurnState::Aborted, Reason::Stopped, StopOutcome::Stopped),
            state => {
                // Where `move_turn` is about to record it.
                turn.stop_position = Some(self.log.head + 1);
                self.changes.signals = true;
                (state, Reason::StopRequested, StopOutcome::StopDelivered)
            }
        };
        self.move_turn(state, limit.or(Some(reason)));
        outcome
    }

    pub(super) fn shrink_pending_turn(&mut self) {
        match (self.owned().map(|active| active.max_attempts).max(), &mut self.turn) {
            (Some(most), Some(turn)) => {
                turn.max_attempts = most;
                self.save_turn();
            }
            _ => self.move_turn(TurnState::Aborted, Some(Reason::Cancelled)),
        }
    }

    fn withdraw(&mut self, index: usize) {
        let active = &mut self.messages[index];
        (active.custody, active.started_turn) = (Custody::Withdrawn, false);
        self.log.record(EventContent::MessageWithdrawn { message: active.message });
    }
}

impl ActiveMessage {
    fn mark(&mut self, stop: &Stop) {
        self.stopped_by = Some(stop.by.clone());
        self.stopped_by_origin = self.lineage.origin.is_some_and(|it| stop.path.contains(&it));
    }
}
