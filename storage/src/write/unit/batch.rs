//! A session of a batch is held, and so passed over by claims, unless it has one of the slots.

use baton_domain::{Agent, Batch, BatchId, BatchSession, DelegationId, NewBatch, SessionId};

use super::Unit;
use crate::{
    database::Result,
    tables::{batch::BatchRow, column::name, lock::Guard, outbox::Topic},
};

impl Unit<'_> {
    /// Makes a batch of delegations that this unit has just added.
    pub(crate) fn open_batch(
        &mut self,
        id: BatchId,
        new: &NewBatch,
        items: &[DelegationId],
    ) -> Result<Batch> {
        let row = BatchRow {
            workspace: self.workspace.to_string(),
            id: id.0,
            visibility: name(new.visibility).into(),
            owner: new.owner.to_string(),
            concurrency: new.concurrency,
            created_at: self.tick(),
            version: 1,
            base: None,
            title: new.title.clone(),
        };
        self.own.rows.batches.insert(id.0, row.clone());
        let mut delegations = Vec::new();
        for item in items {
            let delegation = self.own.rows.delegations.get_mut(&item.0).expect("it was just added");
            delegation.batch = Some(id.0);
            let session = SessionId(delegation.session);
            let session = self.edit_session(session)?;
            (session.batch, session.held) = (Some(id.0), true);
            delegations.extend(self.delegation(*item)?.map(Into::into));
        }
        self.fill_slots(id)?;
        row.read(delegations)
    }

    /// Keeps any other write from giving out the batch's slots meanwhile.
    pub(crate) fn guard_batch(&mut self, id: BatchId) {
        if self.loaded.rows.batches.contains_key(&id.0) {
            self.own.guards.insert(Guard::Batch(id.0));
        }
    }

    /// A session that gives its slot back after the load leaves a job that fills it, so only the
    /// sessions that get one need a guard.
    pub(crate) fn fill_slots(&mut self, id: BatchId) -> Result<()> {
        self.guard_batch(id);
        let concurrency = self.get(|rows| &rows.batches, id.0)?.concurrency;
        let sessions =
            self.filter(|rows| &rows.sessions, |row| row.batch == Some(id.0)).into_iter();
        let sessions = sessions.map(|row| BatchSession {
            id: SessionId(row.id),
            has_slot: !row.held,
            priority: row.priority,
            waiting_since: row.claimable_since,
        });
        for session in Batch::next_to_start(concurrency, &Vec::from_iter(sessions)) {
            let row = self.edit_session(session)?;
            row.held = false;
            let agent = Agent::stored(row.agent.clone());
            self.announce(Topic::Agent(agent.tag()));
        }
        Ok(())
    }
}
