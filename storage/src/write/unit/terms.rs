//! Dependencies, spending and budgets, as a unit reads and changes them.

use baton_domain::{
    Agent, Amount, Budget, BudgetHolder, Changes, DelegationId, Run, SessionId, SpentBudgets, Terms,
};

use super::{Unit, not_loaded};
use crate::{
    database::Result,
    tables::{job::Job, outbox::Topic},
};

impl Unit<'_> {
    /// Has work look at the dependencies that it awaits, and leaves a job for any that are not
    /// loaded. This guards their sessions, so an ending there either comes first or finds the work.
    pub(crate) fn check_dependencies(&mut self, id: DelegationId) -> Result<()> {
        if self.get(|rows| &rows.delegations, id.0)?.terms.is_none() {
            return Ok(());
        }
        let work = self.delegation(id)?.ok_or_else(|| not_loaded("delegation"))?;
        let mut dependencies = Vec::new();
        for awaited in work.awaited() {
            if self.has_whole(*awaited) {
                dependencies.extend(self.delegation(*awaited)?);
            }
        }
        let mut unfinished = Vec::new();
        if !dependencies.is_empty() {
            unfinished = self.decide(work.scope.session(), |state| {
                Ok(state.hear_of_dependencies(&work, &dependencies))
            })?;
        }
        let work = self.delegation(id)?.ok_or_else(|| not_loaded("delegation"))?;
        for awaited in work.awaited().iter().filter(|it| unfinished.contains(it)) {
            self.edit_terms(*awaited, |terms| terms.add_dependent(id))?;
        }
        if work.awaited().iter().any(|it| !unfinished.contains(it)) {
            self.own.jobs.push(Job::CheckDependencies(id));
        }
        Ok(())
    }

    /// Counts what a run has just reported, toward the month's totals and toward its limits.
    pub(crate) fn spend(&mut self, run: &Run, amount: Amount) -> Result<()> {
        let session = run.scope.session();
        let holders = BudgetHolder::all_of(&self.agent_of(session)?, &run.requester);
        self.own.spendings.extend(holders.map(|holder| (holder.id(self.workspace), amount)));
        self.decide(session, |state| {
            state.spend(run, amount);
            Ok(())
        })
    }

    pub(crate) fn keep_budget(&mut self, budget: Budget) {
        self.own.budgets.insert(budget.id().0, budget);
        self.announce(Topic::Budgets);
    }

    pub(super) fn spent_budgets(&self, session: SessionId) -> Result<Option<SpentBudgets>> {
        if self.loaded.spent_budgets.is_empty() {
            return Ok(None);
        }
        let ids = self.loaded.spent_budgets.clone();
        Ok(Some(SpentBudgets { agent: self.agent_of(session)?, ids }))
    }

    pub(super) fn apply_terms(&mut self, session: SessionId, changes: &Changes) -> Result<()> {
        for (id, terms) in &changes.terms {
            self.edit_terms(*id, |old| old.clone_from(terms))?;
        }
        for ended in changes.revisions.iter().filter(|it| it.standing.status.is_ending()) {
            let dependents = self.edit_terms(ended.delegation, Terms::take_dependents)?;
            self.own.jobs.extend(dependents.into_iter().map(Job::CheckDependencies));
        }
        let old = self.get(|rows| &rows.sessions, session.0)?.priority;
        if let Some(priority) = changes.priority.filter(|priority| *priority != old) {
            let row = self.edit_session(session)?;
            // It joins the new priority's queue afresh, unless it is ahead of all rounds.
            (row.priority, row.queue_round) =
                (priority, row.queue_round.filter(|round| *round < 0));
        }
        Ok(())
    }

    /// The caller has guarded the delegation's session.
    fn edit_terms<T>(&mut self, id: DelegationId, edit: impl FnOnce(&mut Terms) -> T) -> Result<T> {
        let row = self.get(|rows| &rows.delegations, id.0)?;
        let mut terms = row.terms();
        let outcome = edit(&mut terms);
        if terms != row.terms() {
            let mut row = row.clone();
            row.set_terms(terms);
            self.own.rows.delegations.insert(id.0, row);
        }
        Ok(outcome)
    }

    /// Another write of the group may have loaded its row alone, as someone's child.
    fn has_whole(&self, id: DelegationId) -> bool {
        self.find(|rows| &rows.delegations, id.0).is_some_and(|row| {
            self.find(|rows| &rows.sessions, row.session).is_some()
                && self.find(|rows| &rows.messages, row.message).is_some()
        })
    }

    fn agent_of(&self, session: SessionId) -> Result<Agent> {
        Ok(Agent::stored(self.get(|rows| &rows.sessions, session.0)?.agent.clone()))
    }
}
