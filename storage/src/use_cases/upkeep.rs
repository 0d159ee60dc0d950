//! Moves on the turns that no request will, and deletes what is kept only for a while. A turn that
//! cannot be moved now is found again in the next round.

use std::sync::atomic::Ordering;

use baton_domain::{Lease, RunLifecycle, SessionId, Workspace};
use futures_util::future::join_all;
use tokio::time::Instant;

use super::store::Store;
use crate::{
    database::Result,
    tables::{budget, column::each, feed, key, load::Need, outbox, run, turn, webhook_delivery},
    write::Request,
};

/// The turns that one statement finds for each cause.
const REVIEWED: i64 = 500;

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

    /// Starts the turns whose time has come or whose budget is back, stops those that are out of
    /// time, and warns of the budgets that run low.
    pub(crate) async fn review_turns(&self) -> Result<()> {
        loop {
            let mut db = self.database.own_connection().await?;
            let budgets = budget::list(&mut db, None).await?;
            let spent = Vec::from_iter(budgets.iter().filter(|it| it.is_spent()).map(|it| it.id()));
            let due = turn::to_review(&mut db, &spent, REVIEWED).await?;
            drop(db);
            let reviewed =
                join_all(each(&due, |(workspace, id)| self.review(workspace, *id))).await;
            join_all(each(&budgets, |budget| self.warn_of(budget))).await;
            if (reviewed.iter().flatten().count() as i64) < REVIEWED {
                return Ok(());
            }
        }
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

    /// It waits for a lock, or a run that writes without a pause would outlast its limit.
    async fn review(&self, workspace: &Workspace, session: SessionId) -> Result<()> {
        let needs = [Need::Session(session), Need::ActiveWork, Need::Children];
        let written = self.writer.write(Request::new(workspace, needs), move |unit| {
            unit.decide(session, |state| {
                state.review();
                Ok(())
            })
        });
        written.await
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
