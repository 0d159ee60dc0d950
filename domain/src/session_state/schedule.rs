//! When a turn may start: its priority, its dependencies, its time and its budgets.

use super::{ActiveMessage, SessionState};
use crate::{
    BudgetHolder, BudgetId, Caller, Custody, Delegation, DelegationId, DelegationStatus, Reason,
    Refusal, SenderKind, Terms, Timestamp, TurnState, terms::check_priority,
};

impl SessionState {
    /// Moves on a turn whose time has come, or whose budget has changed.
    pub fn review(&mut self) {
        let is_out_of_time = self.turn.as_ref().is_some_and(|turn| {
            turn.state == TurnState::Running && turn.due_at.is_some_and(|due| due <= self.log.now)
        });
        if is_out_of_time {
            self.stop_live_turn(self.limit_stop(Reason::TimeLimit));
        } else {
            self.update_hold();
        }
    }

    pub fn prioritize(
        &mut self,
        caller: &Caller,
        work: &Delegation,
        priority: i32,
    ) -> Result<(), Refusal> {
        caller.may_prioritize(work)?;
        let priority = check_priority(priority)?;
        if !matches!(
            work.standing().status,
            DelegationStatus::Accepted | DelegationStatus::Recovering
        ) {
            return Err(Refusal::impossible("only ACCEPTED or RECOVERING work waits its turn"));
        }
        if work.custody == Custody::Withdrawing {
            return Err(Refusal::impossible("the work is being stopped"));
        }
        self.set_terms(work.id, Terms { priority, ..work.terms.peek().clone() });
        Ok(())
    }

    /// Takes in how some of the dependencies that work awaits now stand. Answers with those that
    /// are yet to end, which must tell the work when they do.
    pub fn hear_of_dependencies(
        &mut self,
        work: &Delegation,
        dependencies: &[Delegation],
    ) -> Vec<DelegationId> {
        let mut terms = work.terms.peek().clone();
        let mut unfinished = Vec::new();
        for dependency in dependencies {
            if dependency.standing().status.is_ending() || dependency.superseded_by.peek().is_some()
            {
                terms.settle(dependency);
            } else {
                unfinished.push(dependency.id);
            }
        }
        let has_failed = terms.has_failed_dependency;
        self.set_terms(work.id, terms);
        if has_failed {
            self.cancel(work.id);
        } else {
            self.update_hold();
        }
        unfinished
    }

    pub(super) fn set_terms(&mut self, id: DelegationId, terms: Terms) {
        if let Some(active) = self.messages.iter_mut().find(|active| active.delegation == id) {
            active.terms = terms.clone();
        }
        self.changes.terms.push((id, terms));
    }

    /// Holds or releases a turn that has not started, as things now stand.
    pub(super) fn update_hold(&mut self) {
        self.let_dependency_pass();
        let Some(turn) = self.turn.as_ref().filter(|it| it.state == TurnState::Pending) else {
            return;
        };
        let (held, hold) = (turn.reason.filter(|reason| reason.is_hold()), self.hold());
        let budget = self.spent_budget().filter(|_| hold == Some(Reason::BudgetSpent));
        if (held, turn.budget) != (hold, budget) {
            self.move_turn(TurnState::Pending, hold);
        }
    }

    /// The highest among the session's unfinished work. The session's own order stays, so urgent
    /// work lifts what is ahead of it.
    pub(super) fn priority(&self) -> Option<i32> {
        self.owned().chain(self.waiting()).map(|active| active.terms.priority).max()
    }

    /// Why the live turn may not start yet.
    pub(super) fn hold(&self) -> Option<Reason> {
        let dependency = self.owned().find_map(|active| active.terms.dependency_reason());
        let time = self.not_before().filter(|time| *time > self.log.now).map(|_| Reason::NotBefore);
        dependency.or(time).or(self.spent_budget().map(|_| Reason::BudgetSpent))
    }

    pub(super) fn not_before(&self) -> Option<Timestamp> {
        self.owned().filter_map(|active| active.terms.not_before).max()
    }

    /// The spent budget that holds the turn. Running work is to finish, so no budget holds a child
    /// that it may be waiting for, or a turn that is ahead of such a child.
    pub(super) fn spent_budget(&self) -> Option<BudgetId> {
        let (budgets, work) = (self.budgets.as_ref()?, self.parent()?);
        let is_child =
            |it: &ActiveMessage| it.sender.kind == SenderKind::Run && !it.lineage.is_detached();
        if self.owned().chain(self.waiting()).any(is_child) {
            return None;
        }
        let holders = BudgetHolder::all_of(&budgets.agent, &work.requester);
        let mut ids = holders.iter().map(|holder| holder.id(&self.log.scope.workspace));
        ids.find(|id| budgets.ids.contains(id))
    }

    /// Whether it may be waiting for work that is queued behind it. Only a correction can cause
    /// that, also by way of other sessions, so any replacement that is ready counts.
    pub(super) fn awaits_own_queue(&self, active: &ActiveMessage) -> bool {
        let awaited = &active.terms.awaited;
        let may_be_awaited = |other: &ActiveMessage| {
            awaited.contains(&other.delegation)
                || (other.terms.is_replacement && other.terms.awaited.is_empty())
        };
        !awaited.is_empty() && self.waiting().any(may_be_awaited)
    }

    /// Puts such work back into the queue, or neither it nor its dependency would ever run.
    fn let_dependency_pass(&mut self) {
        let Some(turn) = self.turn.as_ref().map(|turn| turn.id) else { return };
        let is_in_the_way =
            |it: &ActiveMessage| it.custody == Custody::Owned(turn) && self.awaits_own_queue(it);
        let Some(index) = self.messages.iter().position(is_in_the_way) else { return };
        let active = &mut self.messages[index];
        (active.custody, active.started_turn) = (Custody::Queued, false);
        self.give_next_work(turn);
        self.shrink_pending_turn();
    }
}
