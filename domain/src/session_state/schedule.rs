//! When a turn may start: its priority, its dependencies, its time and its budgets.

use super::{ActiveMessage, SessionState};
use crate::{
    BudgetHolder, BudgetId, Caller, Custody, Delegation, DelegationId, DelegationStatus, Reason,
    Refusal, SenderKind, Terms, Timestamp, TurnState, terms::check_priority,
};

impl SessionState {
    /// Moves on a turn whose time has come, or whose budget has changed.
    pub fn review(&mut self) {
        let Some(turn) = &self.turn else { return };
        let (held, hold) = (turn.reason.filter(|reason| reason.is_hold()), self.hold());
        let budget = self.spent_budget().filter(|_| hold == Some(Reason::BudgetSpent));
        match turn.state {
            TurnState::Pending if (held, turn.budget) != (hold, budget) => {
                self.move_turn(TurnState::Pending, hold)
            }
            TurnState::Running if turn.due_at.is_some_and(|due| due <= self.log.now) => {
                self.stop_live_turn(self.limit_stop(Reason::TimeLimit));
            }
            _ => {}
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
        let unfinished = dependencies.iter().filter(|it| terms.hear_of(it));
        let unfinished = Vec::from_iter(unfinished.map(|it| it.id));
        let has_failed = terms.has_failed_dependency;
        self.set_terms(work.id, terms);
        if has_failed {
            self.cancel(work.id);
        } else {
            self.let_dependency_pass();
            self.review();
        }
        unfinished
    }

    pub(super) fn set_terms(&mut self, id: DelegationId, terms: Terms) {
        if let Some(active) = self.messages.iter_mut().find(|active| active.delegation == id) {
            active.terms = terms.clone();
        }
        self.changes.terms.push((id, terms));
    }

    /// The session's. Its own order stays, so urgent work lifts what is ahead of it.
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

    /// Running work is to finish, and may need its children and the notices of their endings.
    pub(super) fn spent_budget(&self) -> Option<BudgetId> {
        let (budgets, work) = (self.budgets.as_ref()?, self.parent()?);
        let is_part_of_other_work = match work.sender.kind {
            SenderKind::Run => !work.lineage.is_detached(),
            SenderKind::Notice => true,
            SenderKind::Person | SenderKind::App => false,
        };
        let holders = BudgetHolder::all_of(&budgets.agent, &work.requester);
        let mut ids = holders.iter().map(|holder| holder.id(&self.log.scope.workspace));
        ids.find(|id| budgets.ids.contains(id)).filter(|_| !is_part_of_other_work)
    }

    /// A correction can queue a dependency behind the work that waits for it.
    pub(super) fn awaits_own_queue(&self, active: &ActiveMessage) -> bool {
        self.waiting().any(|other| active.terms.awaited.contains(&other.delegation))
    }

    /// Such work gives its turn up, or neither would ever run.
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
