//! Moves on the turns that no request will: those whose worker has stopped renewing its lease, and
//! those that wait for audience proof.

use std::{sync::atomic::Ordering, time::Duration};

use baton_domain::{Lease, TurnId, Workspace, may_forget_workers};
use tokio::time::{Instant, sleep};

use crate::{Error, Result, Store, run, session, turn};

const PERIOD: Duration = Duration::from_millis(250);
/// A step that takes this long means that the replica or the database was not answering.
const OUTAGE: Duration = Duration::from_secs(2);

pub(crate) async fn run(store: Store, audience_wait: Duration) {
    let mut reachable_since = Instant::now();
    for looks_at_workers in [true, false, false, false].into_iter().cycle() {
        if sweep(&store, audience_wait, reachable_since, looks_at_workers).await.is_none() {
            reachable_since = Instant::now();
        }
    }
}

/// `None` after an outage.
async fn sweep(
    store: &Store,
    patience: Duration,
    reachable_since: Instant,
    looks_at_workers: bool,
) -> Option<()> {
    let look = async {
        sleep(PERIOD).await;
        Ok((run::overdue(&store.pool).await?, turn::withheld(&store.pool, patience).await?))
    };
    let (overdue, withheld) = in_time(look).await?.ok()?;
    let reachable = reachable_since.elapsed();
    // Any other failure is logged, and the next sweep tries again.
    for run in overdue {
        let _ = in_time(lapse(store, run.lease(), reachable)).await?;
    }
    for (workspace, turn) in withheld {
        let _ = in_time(end_wait(store, &workspace, turn.id, patience, reachable)).await?;
    }
    if looks_at_workers && may_forget_workers(reachable) {
        let _ = in_time(store.forget_silent_workers()).await?;
    }
    Some(())
}

async fn in_time<T>(step: impl Future<Output = Result<T>>) -> Option<Result<T>> {
    let (began, outcome) = (Instant::now(), step.await);
    (began.elapsed() <= OUTAGE && !matches!(outcome, Err(Error::Unavailable))).then_some(outcome)
}

async fn lapse(store: &Store, lease: Lease, reachable: Duration) -> Result<()> {
    let write =
        session::try_lock(store.begin_own().await?, &lease.workspace, lease.session).await?;
    let Some(mut write) = write else { return Ok(()) };
    let Some(run) = run::load(&mut write, lease.run).await? else { return Ok(()) };
    let mut agenda = write.agenda().await?;
    agenda.lapse(run, reachable);
    let changes = agenda.into_changes();
    let lapsed = changes.run.is_some().into();
    store.conclude(write, changes).await?;
    store.leases_lapsed.fetch_add(lapsed, Ordering::Relaxed);
    Ok(())
}

async fn end_wait(
    store: &Store,
    workspace: &Workspace,
    turn: TurnId,
    patience: Duration,
    reachable: Duration,
) -> Result<()> {
    let write = session::lock_holder(store.begin_own().await?, workspace, turn).await?;
    let Some(mut write) = write else { return Ok(()) };
    let mut agenda = write.agenda().await?;
    agenda.end_wait(patience, reachable);
    store.conclude(write, agenda.into_changes()).await
}
