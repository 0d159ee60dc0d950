//! Gives committed changes their order. Every replica does it, and one at a time succeeds.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until, timeout};

use super::hub::{Hub, LastBatch};
use crate::{
    database::Result,
    tables::outbox::{self, BATCH_ROWS, Relayed},
};

/// How often it looks even though nothing woke it.
const POLL: Duration = Duration::from_secs(1);
/// The least time from one round to the next. A batch costs much the same whatever its size, so
/// a relay that ran after every write would take a busy database's time from the writes.
const PACE: Duration = Duration::from_millis(10);

pub(super) async fn run(hub: Arc<Hub>) {
    let mut floor = 0;
    loop {
        let rested = Instant::now() + PACE;
        // An error may mean a failover, after which transactions can have lower ids than before.
        floor = drain(&hub, floor).await.unwrap_or(0);
        let _ = timeout(POLL, hub.outbox_filled.notified()).await;
        if Instant::now() < rested {
            sleep_until(rested).await;
        }
    }
}

/// Relays all that waits. Answers with the id below which no transaction has a row left.
async fn drain(hub: &Hub, mut floor: i64) -> Result<i64> {
    loop {
        let mut db = hub.database.own_connection().await?;
        let Relayed { rows, changed, ended_below } = outbox::relay(&mut db, floor).await?;
        let is_drained = rows == 0 || (rows < BATCH_ROWS && changed.is_some());
        if let Some(changed) = changed {
            hub.last_batch.send_modify(|last| {
                if !matches!(*last, LastBatch::Notified(batch) if batch > changed.batch) {
                    *last = LastBatch::Own(changed.into());
                }
            });
        }
        if ended_below < floor {
            floor = 0;
        } else if is_drained {
            return Ok(ended_below);
        }
    }
}
