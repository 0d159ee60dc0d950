//! Leaves the job that tells webhooks of a write. It is read off the rows that the write stores,
//! so no use case can forget it.

use baton_domain::{
    ArchiveId, BatchId, Change, CollaborationId, DelegationId, DelegationStatus, QuestionId,
    RoundId, WebhookEvent,
};
use uuid::Uuid;

use super::Unit;
use crate::{
    database::Result,
    tables::{
        column::variant,
        job::{Job, News},
    },
};

impl Unit<'_> {
    pub(super) fn leave_news(&mut self) -> Result<()> {
        let mut news = News::default();
        let mut add = |at, change| news.events.push(WebhookEvent { at, change });
        let work_of = |run: Uuid| self.get(|rows| &rows.runs, run).map(|it| it.delegation);
        for row in &self.own.status_changes {
            let status: DelegationStatus = variant(&row.status)?;
            let reason = row.reason.as_deref().map(variant).transpose()?;
            let (id, revision) = (DelegationId(row.delegation), row.revision);
            add(row.created_at, Change::Status { id, revision, status, reason });
            let batch = self.get(|rows| &rows.delegations, row.delegation)?.batch;
            let batch = batch.filter(|_| status.is_ending());
            news.batches.extend(batch.map(|id| (BatchId(id), row.created_at)));
        }
        // Any later write to a question closes it, so one that is still open has just been asked.
        let questions = self.own.rows.questions.values();
        for row in questions.filter(|row| row.answered_at.is_none() && !row.withdrawn) {
            let delegation = DelegationId(work_of(row.run)?);
            add(row.created_at, Change::Question { id: QuestionId(row.id), delegation });
        }
        for row in &self.own.entries {
            let entry = Change::TimelineEntry {
                id: CollaborationId(row.collaboration),
                revision: row.revision,
                round: RoundId(row.round),
                status: variant(&row.status)?,
                previous_status: variant(&row.previous_status)?,
            };
            add(row.created_at, entry);
        }
        for new in &self.own.archives {
            let delegation = DelegationId(work_of(new.run)?);
            add(self.now, Change::Archive { id: ArchiveId(new.id), delegation });
        }
        for budget in self.own.budgets.values() {
            if let Some((percent, at)) = budget.told {
                add(at, Change::Budget { id: budget.id(), percent });
            }
        }
        if !news.events.is_empty() {
            self.own.jobs.push(Job::Tell(news));
        }
        Ok(())
    }
}
