//! The one shape of a write: lock the session, load, let the domain decide, then store the
//! decision, its history and its outbox rows in the same transaction.

use baton_domain::{Agenda, Changes, Lease, Log, Run, Session, Timestamp, Workspace};
use sqlx::PgTransaction;
use uuid::Uuid;

use crate::{Result, Store, delegation, event, message, outbox, report, run, session, turn};

/// A transaction that holds a session's lock. Dropping it rolls it back.
pub(crate) struct Write {
    pub(crate) tx: PgTransaction<'static>,
    pub(crate) workspace: Workspace,
    pub(crate) session: Session,
    /// The position of the session's last event.
    pub(crate) head: i64,
    /// The database's clock, read once the lock was held.
    pub(crate) now: Timestamp,
}

impl Store {
    pub(crate) async fn begin(&self) -> Result<PgTransaction<'static>> {
        // Each statement after the lock must see what its last holder wrote.
        Ok(self.pool.begin_with("begin isolation level read committed").await?)
    }

    /// Starts a worker's write, with the run that its lease names.
    pub(crate) async fn write_as(&self, lease: &Lease) -> Result<(Write, Run)> {
        let write = session::lock(self.begin().await?, &lease.workspace, lease.session).await?;
        let mut write = write.ok_or_else(Lease::unknown)?;
        let run = run::load(&mut write, lease.run).await?.ok_or_else(Lease::unknown)?;
        Ok((write, run))
    }

    pub(crate) async fn commit(&self, mut write: Write, changes: Changes) -> Result<()> {
        for changed in &changes.turns {
            turn::save(&mut write, changed).await?;
        }
        if let Some(changed) = &changes.run {
            run::save(&mut write, changed).await?;
            if let Some(ending) = &changes.ending {
                report::insert(&mut write, changed.id, ending).await?;
            }
        }
        message::save(&mut write, &changes).await?;
        let revisions = delegation::save(&mut write, &changes).await?;
        let has_news = !changes.events.is_empty();
        if has_news {
            event::insert(&mut write, &changes.events).await?;
            session::save(&mut write, &changes).await?;
            outbox::enqueue(&mut write, &changes, &revisions).await?;
        }
        write.tx.commit().await?;
        if has_news {
            self.hub.outbox_filled.notify_one();
        }
        Ok(())
    }
}

impl Write {
    pub(crate) fn log(&self) -> Log {
        Log::new(self.session.scope.clone(), self.head, self.now, Uuid::now_v7)
    }

    pub(crate) async fn agenda(&mut self) -> Result<Agenda> {
        if self.head == 0 {
            return Ok(Agenda::new(self.log(), None, Vec::new()));
        }
        let live = turn::live(self).await?;
        let slots = message::slots(self, live.as_ref().map(|turn| turn.id)).await?;
        Ok(Agenda::new(self.log(), live, slots))
    }
}
