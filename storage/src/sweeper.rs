//! Takes turns away from workers that have stopped renewing their leases.

use std::time::Duration;

use baton_domain::Lease;
use tokio::time::{Instant, sleep};

use crate::{Result, Store, run, session};

const PERIOD: Duration = Duration::from_millis(250);
/// A look that comes this late means that the replica or the database was not answering.
const OUTAGE: Duration = Duration::from_secs(2);

pub(crate) async fn run(store: Store) {
    let mut reachable_since = Instant::now();
    loop {
        let began = Instant::now();
        sleep(PERIOD).await;
        let overdue = run::overdue(&store.pool).await;
        if overdue.is_err() || began.elapsed() > OUTAGE {
            reachable_since = Instant::now();
        }
        for run in overdue.unwrap_or_default() {
            let began = Instant::now();
            let lapsed = lapse(&store, run.lease(), reachable_since.elapsed()).await;
            if matches!(lapsed, Err(crate::Error::Unavailable)) || began.elapsed() > OUTAGE {
                reachable_since = Instant::now();
                break;
            }
        }
    }
}

async fn lapse(store: &Store, lease: Lease, reachable: Duration) -> Result<()> {
    let write = session::try_lock(store.begin().await?, &lease.workspace, lease.session).await?;
    let Some(mut write) = write else { return Ok(()) };
    let Some(run) = run::load(&mut write, lease.run).await? else { return Ok(()) };
    let mut agenda = write.agenda().await?;
    agenda.lapse(run, reachable);
    store.commit(write, agenda.into_changes()).await
}
