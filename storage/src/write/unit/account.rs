//! Decisions on a subject's passes and webhooks.

use baton_domain::{Account, AccountChanges, PassId, Subject};

use super::Unit;
use crate::{
    database::Result,
    tables::{lock::Guard, person::StoredAccount},
};

impl Unit<'_> {
    /// The subjects of the loaded accounts that match.
    pub(crate) fn accounts(&self, is_wanted: impl Fn(&Account) -> bool) -> Vec<Subject> {
        let found = self.filter(|rows| &rows.accounts, |it| is_wanted(&it.account));
        found.into_iter().map(|it| it.account.subject.clone()).collect()
    }

    pub(crate) fn holder_of(&self, id: PassId) -> Option<Subject> {
        self.accounts(|account| account.has_pass(id)).pop()
    }

    /// Keeps what the decision has changed, whatever it answers.
    pub(crate) fn decide_account<T>(
        &mut self,
        subject: &Subject,
        decide: impl FnOnce(&mut Account, &mut AccountChanges) -> T,
    ) -> Result<T> {
        let id = subject.tag(self.workspace);
        let StoredAccount { version, mut account } = self.get(|rows| &rows.accounts, id)?.clone();
        let mut changes = AccountChanges::at(self.tick());
        let outcome = decide(&mut account, &mut changes);
        self.own.guards.extend(version.map(|_| Guard::Account(id)));
        self.own.rows.accounts.insert(id, StoredAccount { version, account });
        for pass in changes.revoked {
            self.revoke(&pass.as_revoked());
        }
        changes.audit.into_iter().for_each(|record| self.audit(record));
        Ok(outcome)
    }
}
