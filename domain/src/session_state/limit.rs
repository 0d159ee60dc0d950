//! How work is stopped at its limits.

use std::time::Duration;

use super::{SessionState, notice::SENDER};
use crate::{Amount, Charge, Delegation, DelegationId, Reason, Run, Stop, Subject, Terms};

impl SessionState {
    /// Counts what a run has just reported, toward the work that started its turn.
    pub fn spend(&mut self, run: &Run, amount: Amount) {
        let own = self.messages.iter().find(|active| active.delegation == run.delegation);
        if let Some(terms) = own.map(|it| it.terms.clone()).filter(Terms::counts_spending) {
            self.count(terms, Charge { payer: run.delegation, spender: run.delegation, amount });
        }
    }

    /// Counts a descendant's spending toward `payer`, which may have ended.
    pub fn charge(&mut self, payer: &Delegation, charge: Charge) {
        self.count(payer.terms.peek().clone(), charge);
    }

    pub(super) fn time_limit(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.parent()?.terms.limits.seconds?.unsigned_abs()))
    }

    pub(super) fn limit_stop(&self, limit: Reason) -> Stop {
        let (by, path) = (Subject::stored(SENDER.to_owned()), vec![self.log.scope.session]);
        Stop { by, path, limit: Some(limit) }
    }

    fn count(&mut self, mut terms: Terms, charge: Charge) {
        let was_within = terms.limits.reached_by(terms.spent).is_none();
        terms.spent += charge.amount;
        self.changes.charge = terms.payer.map(|payer| Charge { payer, ..charge });
        let reached = terms.limits.reached_by(terms.spent);
        self.set_terms(charge.payer, terms);
        let Some(stop) = reached.map(|limit| self.limit_stop(limit)) else { return };
        // The spender is stopped directly, since the payer's stop misses detached and later work.
        if charge.spender != charge.payer {
            self.changes.overspender = Some((charge.spender, stop.clone()));
        }
        if was_within {
            self.stop_at_limit(charge.payer, stop);
        }
    }

    /// Unlike a person's stop, it does not spare a turn that has taken someone else's steering.
    fn stop_at_limit(&mut self, id: DelegationId, stop: Stop) {
        if self.parent().is_some_and(|active| active.delegation == id) {
            self.stop_live_turn(stop);
        } else {
            self.stop_child(id, stop);
        }
    }
}
