//! A conversation's base, its runs' changes, and the uploads that a write keeps.

use baton_domain::{
    ArtifactId, BatchId, Caller, ChangeSummary, CommitId, DelegationId, Run, SessionId, Uploader,
};

use super::Unit;
use crate::{
    database::{Error, Result},
    tables::{code_changes::CodeChangesRow, column::variant, file::FileRow, outbox::Topic},
};

impl Unit<'_> {
    /// Answers with the base that stands.
    pub(crate) fn settle_base(
        &mut self,
        session: SessionId,
        offered: CommitId,
    ) -> Result<CommitId> {
        let row = self.get(|rows| &rows.sessions, session.0)?;
        let start = row.start()?;
        let batch = row.batch.map(|id| self.get(|rows| &rows.batches, id).cloned()).transpose()?;
        let of_batch = batch.as_ref().and_then(|it| it.base.as_deref()).map(variant).transpose()?;
        let base = start.settle(of_batch, offered);
        if let Some(mut batch) = batch.filter(|it| it.base.is_none()) {
            self.guard_batch(BatchId(batch.id));
            batch.base = Some(base.to_string());
            self.own.rows.batches.insert(batch.id, batch);
        }
        self.edit_session(session)?.base = Some(base.to_string());
        Ok(base)
    }

    /// They take the place of the run's earlier ones.
    pub(crate) fn record_changes(&mut self, run: &Run, summary: &ChangeSummary) -> Result<()> {
        let session = run.scope.session();
        summary.check_for(run, &self.edit_session(session)?.start()?)?;
        let place = FileRow { session: session.0, run: Some(run.id.0), ..FileRow::default() };
        self.keep_uploads(&Uploader::Run(run.id), &summary.uploads(), place)?;
        let row = CodeChangesRow {
            workspace: self.workspace.to_string(),
            run: run.id.0,
            session: session.0,
            turn: run.turn.0,
            saved_at: self.tick(),
            summary: serde_json::to_string(summary).map_err(Error::internal)?,
        };
        self.own.rows.code_changes.insert(row.run, row);
        self.announce(Topic::Session(session));
        Ok(())
    }

    /// Attaches the sender's uploads to a delegation's newest message.
    pub(crate) fn attach(
        &mut self,
        sender: &Caller,
        work: DelegationId,
        uploads: &[ArtifactId],
    ) -> Result<()> {
        let row = self.get(|rows| &rows.delegations, work.0)?;
        let place =
            FileRow { session: row.session, message: Some(row.message), ..FileRow::default() };
        match self.keep_uploads(&Uploader::of(sender)?, uploads, place) {
            Err(Error::Refused(refusal)) => Err(refusal.at("attachments").into()),
            kept => kept,
        }
    }

    fn keep_uploads(&mut self, by: &Uploader, ids: &[ArtifactId], place: FileRow) -> Result<()> {
        for (number, id) in (1..).zip(ids) {
            let is_free = self.find(|rows| &rows.files, id.0).is_none();
            let upload = self.loaded.uploads.get(&id.0).filter(|_| is_free);
            let file = by.take(upload.and_then(|row| row.clone().read()), self.now)?;
            let row = FileRow {
                workspace: self.workspace.to_string(),
                id: id.0,
                number,
                name: file.name.as_str().into(),
                media_type: file.media_type,
                size: file.size as i64,
                sha256: file.sha256,
                ..place.clone()
            };
            self.own.rows.files.insert(id.0, row);
        }
        Ok(())
    }
}
