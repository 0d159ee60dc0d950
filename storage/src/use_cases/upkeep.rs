//! Moves on the turns that no request will, and deletes what is kept only for a while. A turn that
//! cannot be moved now is found again in the next round, so none waits for a lock.

use std::sync::atomic::Ordering;

use baton_domain::{Lease, RunLifecycle, SessionId, Workspace};
use futures_util::future::join_all;
use tokio::time::Instant;

use super::store::Store;
use crate::{
    database::Result,
    tables::{feed, key, load::Need, outbox, run, turn, webhook_delivery},
    write::Request,
};

impl Store {
    /// Takes the turns from workers that have stopped renewing their leases, or ignore a stop.
    pub(crate) async fn lapse_leases(&self) -> Result<()> {
        let deadline = self.options.stop_deadline;
        let overdue = run::overdue(&mut self.database.own_connection().await?, deadline).await?;
        *self.leases_checked_at.lock() = Instant::now();
        join_all(overdue.into_iter().map(|lease| self.lapse(lease))).await;
        Ok(())
    }

    /// Puts back or fails the turns that wait for audience proof.
    pub(crate) async fn end_waits(&self) -> Result<()> {
        let withheld =
            turn::withheld(&mut self.database.own_connection().await?, self.options.audience_wait)
                .await?;
        join_all(
            withheld.into_iter().map(|(workspace, session)| self.end_wait(workspace, session)),
        )
        .await;
        Ok(())
    }

    pub(crate) async fn prune(&self) -> Result<()> {
        let db = &mut self.database.own_connection().await?;
        outbox::prune(db).await?;
        while feed::prune(db, self.options.feed_retention).await? {}
        while key::prune(db).await? {}
        while webhook_delivery::prune(db).await? {}
        Ok(())
    }

    async fn lapse(&self, lease: Lease) -> Result<()> {
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork])
            .without_waiting();
        let (database, stop_deadline) = (self.database.clone(), self.options.stop_deadline);
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            let was_running = run.lifecycle == RunLifecycle::Running;
            unit.decide(lease.session, |state| {
                state.lapse(run, stop_deadline, database.reachable_for());
                Ok(())
            })?;
            Ok(was_running && unit.run(&lease)?.lifecycle == RunLifecycle::Lost)
        });
        self.leases_lapsed.fetch_add(written.await?.into(), Ordering::Relaxed);
        Ok(())
    }

    async fn end_wait(&self, workspace: Workspace, session: SessionId) -> Result<()> {
        let request =
            Request::new(&workspace, [Need::Session(session), Need::ActiveWork]).without_waiting();
        let (database, patience) = (self.database.clone(), self.options.audience_wait);
        let written = self.writer.write(request, move |unit| {
            unit.decide(session, |state| {
                state.end_wait(patience, database.reachable_for());
                Ok(())
            })
        });
        written.await
    }
}
