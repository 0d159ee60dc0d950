//! A replica's connections. A workspace's requests queue among themselves first, and never get the
//! whole pool. So however busy or stuck one is, the others and the server's own work find a connection.
//!
//! The driver's own pool does not serve here: it tests each connection as it comes back, which
//! costs a round trip, and it can neither try several hosts nor drop all its connections at once.

use std::{collections::HashMap, sync::Arc, time::Duration};

use baton_domain::Workspace;
use futures_util::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use sqlx::{Connection, PgConnection};
use tokio::{
    sync::{Notify, OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout, timeout_at},
};

use super::{Address, CONNECT_TIMEOUT, Error, OpenError, Result};

/// A connection that has been idle for longer is tested before its next use.
const FRESH: Duration = Duration::from_secs(1);
pub(super) const PING_TIMEOUT: Duration = Duration::from_secs(2);
const RECONNECT_DELAY: Duration = Duration::from_millis(200);
const WARNING_PERIOD: Duration = Duration::from_secs(10);
/// Periodic tasks ask something several times a second, so this long without an answer is an outage.
const OUTAGE: Duration = Duration::from_secs(2);

pub(super) struct Pool {
    pub(super) address: Address,
    pub(super) statement_timeout: Duration,
    permits: Arc<Semaphore>,
    /// Each open connection holds a clone, so they can be counted.
    pub(super) open: Arc<()>,
    state: Mutex<State>,
    returned: Notify,
}

struct State {
    /// The last one is the most recently used.
    idle: Vec<(Pooled, Instant)>,
    /// Connections that were opened before this are not used again.
    distrusted_at: Instant,
    next_connect: Instant,
    next_warning: Instant,
    is_read_only: bool,
    last_answer: Instant,
    reachable_since: Instant,
}

pub(super) struct Pooled {
    pub(super) connection: PgConnection,
    opened_at: Instant,
    _open: Arc<()>,
}

/// Limits what each workspace may hold of something.
pub(crate) struct Shares {
    size: usize,
    of: Mutex<HashMap<Workspace, Arc<Semaphore>>>,
}

impl Pool {
    pub(super) fn new(address: Address, size: u32, statement_timeout: Duration) -> Self {
        let now = Instant::now();
        let state = State {
            idle: Vec::new(),
            distrusted_at: now,
            next_connect: now,
            next_warning: now,
            is_read_only: false,
            last_answer: now,
            reachable_since: now,
        };
        Self {
            address,
            statement_timeout,
            permits: Arc::new(Semaphore::new(size as usize)),
            open: Arc::default(),
            state: Mutex::new(state),
            returned: Notify::new(),
        }
    }

    /// If the database refuses another connection, this waits for one that is open already.
    /// Boxed, or the future of every resolver would hold all of the driver's code to connect.
    pub(super) fn acquire(&self) -> BoxFuture<'_, Result<(Pooled, OwnedSemaphorePermit)>> {
        let acquire = async {
            let permit = self.permits.clone().acquire_owned().await.ok()?;
            loop {
                let (idle, next_connect) = {
                    let mut state = self.state.lock();
                    (state.idle.pop(), state.next_connect)
                };
                let found = match idle {
                    Some((pooled, since)) if since.elapsed() < FRESH => Some(pooled),
                    Some((pooled, _)) => self.test(pooled).boxed().await,
                    None if Instant::now() >= next_connect => self.connect().boxed().await,
                    None => timeout_at(next_connect, self.returned.notified()).await.ok().and(None),
                };
                if let Some(pooled) = found {
                    return Some((pooled, permit));
                }
            }
        };
        timeout(CONNECT_TIMEOUT, acquire)
            .map(|it| it.ok().flatten().ok_or(Error::Unavailable))
            .boxed()
    }

    async fn test(&self, mut pooled: Pooled) -> Option<Pooled> {
        let answer = timeout(PING_TIMEOUT, pooled.connection.ping()).await;
        answer.inspect_err(|_| self.distrust()).ok()?.ok().map(|()| pooled)
    }

    async fn connect(&self) -> Option<Pooled> {
        let opened_at = Instant::now();
        let opened = self.address.connect_for_requests(self.statement_timeout).await;
        let (mut state, now) = (self.state.lock(), Instant::now());
        state.is_read_only =
            matches!(opened, Err(OpenError::Unreachable { has_read_only_host: true, .. }));
        if let Err(cause) = &opened {
            state.next_connect = now + RECONNECT_DELAY;
            if state.next_warning <= now {
                tracing::warn!(%cause, "cannot open a connection; trying again");
                state.next_warning = now + WARNING_PERIOD;
            }
        }
        Some(Pooled { connection: opened.ok()?, opened_at, _open: self.open.clone() })
    }

    pub(super) fn is_read_only(&self) -> bool {
        self.state.lock().is_read_only
    }

    pub(super) fn is_trusted(&self, pooled: &Pooled) -> bool {
        pooled.opened_at >= self.state.lock().distrusted_at
    }

    pub(super) fn release(&self, pooled: Pooled) {
        let mut state = self.state.lock();
        if pooled.opened_at >= state.distrusted_at {
            state.idle.push((pooled, Instant::now()));
            self.returned.notify_one();
        }
    }

    /// What broke one connection has most likely broken the others, so none is used again.
    pub(super) fn distrust(&self) {
        let mut state = self.state.lock();
        state.idle.clear();
        state.distrusted_at = Instant::now();
    }

    pub(super) fn note_answer(&self) {
        let (mut state, now) = (self.state.lock(), Instant::now());
        if now - state.last_answer > OUTAGE {
            state.reachable_since = now;
        }
        state.last_answer = now;
    }

    pub(super) fn note_outage(&self) {
        self.state.lock().reachable_since = Instant::now();
    }

    pub(super) fn reachable_for(&self) -> Duration {
        let state = self.state.lock();
        if state.last_answer.elapsed() > OUTAGE {
            Duration::ZERO
        } else {
            state.reachable_since.elapsed()
        }
    }

    /// Says goodbye on the idle connections, so that Postgres logs no lost client.
    pub(super) async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut self.state.lock().idle);
        for (Pooled { connection, .. }, _) in idle {
            let _ = timeout(PING_TIMEOUT, connection.close()).await;
        }
    }
}

impl Shares {
    pub(crate) fn new(size: u32) -> Self {
        Self { size: (size as usize).max(1), of: Mutex::default() }
    }

    pub(crate) async fn take(&self, workspace: &Workspace) -> Result<OwnedSemaphorePermit> {
        let new = || Arc::new(Semaphore::new(self.size));
        let share = self.of.lock().entry(workspace.clone()).or_insert_with(new).clone();
        take(share).await
    }
}

pub(super) async fn take(share: Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    let taken = timeout(CONNECT_TIMEOUT, share.acquire_owned()).await;
    taken.ok().and_then(Result::ok).ok_or(Error::Unavailable)
}
