//! Deleting archives, and the first and the last step of erasing a session.

use baton_domain::{Archive, ArchiveId, BatchId, RetentionFacts, SessionId};

use super::{Unit, not_loaded};
use crate::{
    database::Result,
    tables::{column::variant, job::Job, outbox::Topic},
};

impl Unit<'_> {
    pub(crate) fn archive(&mut self, id: ArchiveId) -> Result<Option<Archive>> {
        let row = self
            .loaded
            .archives
            .get(&id)
            .filter(|_| !self.earlier.deleted_archives.contains(&id.0));
        row.map(|row| row.clone().read(self.scope(row.session)?)).transpose()
    }

    pub(crate) fn delete_archive(&mut self, id: ArchiveId) -> Result<()> {
        let session = self.loaded.archives.get(&id).ok_or_else(|| not_loaded("archive"))?.session;
        self.edit_session(SessionId(session))?.archives -= 1;
        self.own.deleted_archives.push(id.0);
        self.own.topics.extend([Topic::Archive(id), Topic::Session(SessionId(session))]);
        Ok(())
    }

    pub(crate) fn retention_facts(&self, session: SessionId) -> Result<RetentionFacts> {
        let row = self.get(|rows| &rows.sessions, session.0)?;
        let (is_awaiting_work, collaboration) =
            self.loaded.dependents.get(&session.0).ok_or_else(|| not_loaded("dependents"))?;
        Ok(RetentionFacts {
            idle_since: row.idle_since,
            has_archive: row.archives > 0,
            is_awaiting_work: *is_awaiting_work,
            collaboration: collaboration.as_deref().map(variant).transpose()?,
        })
    }

    /// Withholds a session from everyone at once, and leaves a job that deletes its content.
    pub(crate) fn begin_erasure(&mut self, session: SessionId) -> Result<()> {
        let now = self.now;
        let row = self.edit_session(session)?;
        (row.erasing_since, row.archives) = (Some(now), 0);
        let archives = self.loaded.archives.values().filter(|row| row.session == session.0);
        for row in archives {
            self.own.deleted_archives.push(row.id);
            self.announce(Topic::Archive(ArchiveId(row.id)));
        }
        self.own.jobs.push(Job::Erase(session));
        // This ends the subscriptions to its log.
        self.announce(Topic::Session(session));
        Ok(())
    }

    /// Its delegations get a new revision, so that a client drops what it holds of them.
    pub(crate) fn complete_erasure(&mut self, session: SessionId) -> Result<()> {
        let now = self.now;
        let row = self.edit_session(session)?;
        (row.erased_at, row.agent) = (Some(now), String::new());
        (row.direct_with, row.worker, row.work_dir) = (None, None, None);
        (row.start_ref, row.base) = (None, None);
        let batch = row.batch.map(BatchId);
        self.own.topics.extend(batch.map(Topic::Batch));
        let delegations = self.filter(|rows| &rows.delegations, |row| row.session == session.0);
        for row in Vec::from_iter(delegations.into_iter().cloned()) {
            self.revise(row);
        }
        Ok(())
    }
}
