//! What an operator asks of a replica. None of it names a workspace or anyone in one.

use std::{sync::atomic::Ordering, time::Duration};

use super::store::Store;
use crate::tables::backlog::{self, Backlog};

/// Many times the period of the tasks that it judges.
const STALE: Duration = Duration::from_secs(10);

/// Why a replica should get no requests.
#[derive(Debug, thiserror::Error)]
pub enum Unready {
    #[error("the database is unavailable")]
    Database,
    #[error("the database takes no writes")]
    ReadOnly,
    #[error("the relay is behind")]
    Relay,
    #[error("this replica has no news from the relay")]
    News,
    #[error("this replica cannot check leases")]
    Leases,
}

impl Store {
    pub async fn check_readiness(&self) -> Result<(), Unready> {
        let database = self.database.clone();
        let lag = async move { backlog::relay_lag(&mut database.own_connection().await?).await };
        let no_answer =
            || if self.database.is_read_only() { Unready::ReadOnly } else { Unready::Database };
        match self.probes.relay_lag.get(lag).await.ok_or_else(no_answer)? {
            None => Err(Unready::ReadOnly),
            Some(seconds) if seconds > STALE.as_secs_f64() => Err(Unready::Relay),
            _ if self.hub.caught_up_at.lock().elapsed() > STALE => Err(Unready::News),
            _ if self.leases_checked_at.lock().elapsed() > STALE => Err(Unready::Leases),
            _ => Ok(()),
        }
    }

    /// `None` if the database does not answer in time.
    pub async fn backlog(&self) -> Option<Backlog> {
        let database = self.database.clone();
        let count = async move { backlog::count(&mut database.own_connection().await?).await };
        self.probes.backlog.get(count).await
    }

    /// How many this replica has found, since it started.
    pub fn leases_lapsed(&self) -> u64 {
        self.leases_lapsed.load(Ordering::Relaxed)
    }

    pub fn connections(&self) -> usize {
        self.database.connections()
    }
}
