//! A conversation's base, and the changes that its runs make on it.

use std::time::Duration;

use baton_domain::{
    Caller, ChangeSummary, CodeChanges, CommitId, Credential, Delegation, Lease, SessionId, Visible,
};

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        code_changes::{ChangesOf, NewestChanges},
        load::Need,
    },
    write::Request,
};

/// A save is retried within minutes, and a run makes many.
const KEY_LIFE: Duration = Duration::from_hours(24);

impl Store {
    pub async fn changes(
        &self,
        caller: &Caller,
        session: SessionId,
        of: ChangesOf,
    ) -> Result<Option<Visible<CodeChanges>>> {
        self.reader.see(caller, NewestChanges { session, of, reader: caller.run() }).await
    }

    /// Those that the work's turn recorded last.
    pub async fn changes_of(
        &self,
        work: &Visible<Delegation>,
    ) -> Result<Option<Visible<CodeChanges>>> {
        let Some(turn) = &work.turn else { return Ok(None) };
        self.changes(work.caller(), work.scope.session(), ChangesOf::Turn(turn.id)).await
    }

    /// Answers with the base that stands, which is an earlier one if there is one.
    pub async fn record_base(
        &self,
        credential: &Credential,
        lease: &str,
        offered: CommitId,
    ) -> Result<CommitId> {
        let lease = self.lease(credential, lease)?;
        let session = self.reader.load(&lease.workspace, lease.session).await?;
        let batch = session.ok_or_else(Lease::unknown)?.batch;
        let needs = batch.map(Need::Batch).into_iter().chain([Need::Run(lease.clone())]);
        let written = self.writer.write(Request::new(&lease.workspace, needs), move |unit| {
            unit.run(&lease)?.check_lease()?;
            unit.settle_base(lease.session, offered.clone())
        });
        written.await
    }

    pub async fn record_changes(
        &self,
        credential: &Credential,
        lease: &str,
        key: Option<&str>,
        mut summary: ChangeSummary,
    ) -> Result<()> {
        let lease = self.lease(credential, lease)?;
        let keyed = summary.check(key, lease.run, &self.secret)?;
        let needs =
            summary.uploads().into_iter().map(Need::Upload).chain([Need::Run(lease.clone())]);
        let rows = summary.turn.files.len() + summary.conversation.files.len();
        let request =
            Request::new(&lease.workspace, needs).sized(1, rows * 256).keeping_key_for(KEY_LIFE);
        let written = self.writer.write_once(request, keyed, lease.run, move |unit| {
            let run = unit.run(&lease)?;
            unit.record_changes(&run, &summary)
        });
        written.await.map(drop)
    }
}
