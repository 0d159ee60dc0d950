use std::ops::{Deref, DerefMut};

use baton_domain::{Agent, Workspace};
use sqlx::{PgConnection, PgTransaction};
use tokio::sync::OwnedSemaphorePermit;

use crate::{Result, Store, outbox::Awaited};

/// Dropping it rolls it back.
pub(crate) struct Tx {
    db: PgTransaction<'static>,
    /// Whether it has written to the outbox.
    pub(crate) has_news: bool,
    /// The agents for which it has made a turn claimable.
    pub(crate) offers: Vec<(Workspace, Agent)>,
    _share: Option<OwnedSemaphorePermit>,
}

impl Store {
    pub(crate) async fn begin(&self, workspace: &Workspace) -> Result<Tx> {
        let share = self.shares.take(workspace).await?;
        Ok(Tx::new(self.pool.begin().await?, Some(share)))
    }

    /// For a group, which must not wait long for a key or a case that only one member needs.
    pub(crate) async fn begin_impatiently(&self, workspace: &Workspace) -> Result<Tx> {
        let share = self.shares.take(workspace).await?;
        let db = self.pool.begin_with("begin; set local lock_timeout = '250ms'").await?;
        Ok(Tx::new(db, Some(share)))
    }

    /// For the server's own work, which serves all workspaces and so must not queue behind one.
    pub(crate) async fn begin_own(&self) -> Result<Tx> {
        Ok(Tx::new(self.pool.begin().await?, None))
    }

    /// Claims that wait on this replica need not wait for the relay too.
    pub(crate) async fn commit(&self, tx: Tx) -> Result<()> {
        tx.db.commit().await?;
        for (workspace, agent) in tx.offers {
            self.hub.waiters.wake(workspace, Awaited::Work(agent, None));
        }
        if tx.has_news {
            self.hub.outbox_filled.notify_one();
        }
        Ok(())
    }
}

impl Tx {
    fn new(db: PgTransaction<'static>, _share: Option<OwnedSemaphorePermit>) -> Self {
        Self { db, has_news: false, offers: Vec::new(), _share }
    }

    pub(crate) async fn rollback(self) -> sqlx::Result<()> {
        self.db.rollback().await
    }
}

impl Deref for Tx {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        &self.db
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut PgConnection {
        &mut self.db
    }
}
