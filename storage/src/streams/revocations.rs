//! Each replica keeps every revocation in memory, so that checking a token costs no statement.

use std::collections::HashMap;

use baton_domain::{Credential, Refusal, Subject, Timestamp, TokenRef, Workspace};
use tokio::sync::watch;

use crate::{
    database::{Db, Result},
    tables::installation,
};

#[derive(Default)]
pub(crate) struct Revocations(watch::Sender<HashMap<(Workspace, Subject), Timestamp>>);

impl Revocations {
    /// Reads those of some workspaces' subjects, or else all.
    pub(crate) async fn refresh(&self, db: &mut Db, only: Option<&[(&str, &str)]>) -> Result<()> {
        let stored = installation::revocations(db, only).await?;
        self.0.send_modify(|known| {
            for (key, revoked_at) in stored {
                // Two reads may answer out of order.
                let at = known.entry(key).or_insert(revoked_at);
                *at = revoked_at.max(*at);
            }
        });
        Ok(())
    }

    pub(crate) fn check(&self, credential: &Credential) -> Result<(), Refusal> {
        let Some(token) = credential.token() else { return Ok(()) };
        token.check_revocation(self.revoked_at(credential.workspace(), &token))
    }

    /// The time up to which tokens like this one are revoked. Those of a revoked pass all are.
    pub(crate) fn revoked_at(&self, workspace: &Workspace, token: &TokenRef) -> Option<Timestamp> {
        let of_pass = token.pass.and_then(|id| self.of(workspace, &id.as_revoked()));
        of_pass.map(|_| Timestamp::MAX_UTC).or_else(|| self.of(workspace, &token.subject))
    }

    pub(crate) fn of(&self, workspace: &Workspace, subject: &Subject) -> Option<Timestamp> {
        self.0.borrow().get(&(workspace.clone(), subject.clone())).copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// Returns only once the credential is revoked.
    pub(crate) async fn wait_for(&self, credential: &Credential) -> Refusal {
        let mut news = self.0.subscribe();
        loop {
            if let Err(refusal) = self.check(credential) {
                return refusal;
            }
            news.changed().await.expect("the sender is in `self`");
        }
    }
}
