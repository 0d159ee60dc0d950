//! How much of one replica a caller and a workspace may take up. Whatever waits in the server has
//! passed here, so no queue can grow without bound.

mod budget;
mod memory;

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Weak},
    thread::available_parallelism,
    time::Duration,
};

use baton_domain::{
    Code, Credential, PassId, Refusal, RunId, Subject, Ticket, TokenRef, Workspace,
    limits::REQUEST_BYTES,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

pub(crate) use self::{budget::Reservation, memory::RequestMemory};
use self::{
    budget::{Budget, Counts},
    memory::CallerQueues,
};
use crate::DocumentLimits;

/// What a subscription counts as, however short its text.
const LEAST_BYTES: usize = 8 * 1024;
/// A request's headers and its task.
const REQUEST_OVERHEAD_BYTES: usize = 4 * 1024;
/// The connections that a caller may have beside its streams.
const REQUEST_CONNECTIONS: usize = 2000;
const FORGET_PERIOD: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Limits {
    pub document: DocumentLimits,
    /// Of a body, or of a socket's message.
    pub request_bytes: usize,
    pub socket_operations: usize,
    /// Sockets and streams of server-sent events.
    pub caller_streams: usize,
    /// Operations in a second.
    pub caller_rate: NonZeroU32,
    /// The memory of the requests in progress, and as much again of the open subscriptions.
    pub workspace_bytes: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        document: DocumentLimits::DEFAULT,
        request_bytes: REQUEST_BYTES,
        socket_operations: 200,
        caller_streams: 500,
        caller_rate: NonZeroU32::new(1000).expect("it is not zero"),
        workspace_bytes: 32 * REQUEST_BYTES,
    };
}

/// Whom the limits count for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Subject(Workspace, Subject),
    Run(Workspace, RunId),
    /// Apart from their subject, since anyone may have been given such a URL.
    Urls(Workspace, Option<Subject>),
    /// Someone who signs in, renews or signs out.
    Pass(Workspace, PassId),
}

pub(crate) struct Admission {
    pub(crate) limits: Limits,
    rates: DefaultKeyedRateLimiter<Holder>,
    streams: OpenLimit,
    connections: OpenLimit,
    /// Apart, so that no number of subscribers can keep a worker from its heartbeat.
    requests: Budget,
    subscriptions: Budget,
    queues: Mutex<HashMap<Holder, Weak<CallerQueues>>>,
    delivery_rows: Mutex<HashMap<Workspace, Weak<Semaphore>>>,
    /// Large operations get half of the cores at most.
    threads: Arc<Semaphore>,
}

/// Counts something that each caller may have open.
struct OpenLimit {
    what: &'static str,
    limit: usize,
    counts: Arc<Mutex<Counts<Holder>>>,
}

/// Counts as one until it is dropped.
pub(crate) struct Counted(Arc<Mutex<Counts<Holder>>>, Holder);

impl Admission {
    pub(crate) fn new(limits: Limits, open_files: usize) -> Self {
        let connections = limits.caller_streams.saturating_add(REQUEST_CONNECTIONS);
        let cores = available_parallelism().map_or(1, usize::from);
        Self {
            limits,
            rates: RateLimiter::keyed(Quota::per_second(limits.caller_rate)),
            streams: OpenLimit::new("sockets and streams", limits.caller_streams),
            connections: OpenLimit::new("connections", connections.min(open_files / 4)),
            requests: Budget::new(limits.workspace_bytes),
            subscriptions: Budget::new(limits.workspace_bytes),
            queues: Mutex::default(),
            delivery_rows: Mutex::default(),
            threads: Arc::new(Semaphore::new(cores.div_ceil(2))),
        }
    }

    pub(crate) fn check_rate(&self, holder: &Holder) -> Result<(), Refusal> {
        self.rates.check_key(holder).map_err(|_| {
            let rate = self.limits.caller_rate;
            let message = format!("a caller may send {rate} operations a second; try again");
            Refusal::new(Code::RateLimited, message)
        })
    }

    /// The memory of one operation.
    pub(crate) fn admit(&self, holder: Holder) -> Result<RequestMemory, Refusal> {
        self.check_rate(&holder)?;
        let queues = self.queues_of(&holder);
        let memory = RequestMemory::new(self.requests.empty_reservation(holder), queues);
        memory.charge(REQUEST_OVERHEAD_BYTES)?;
        Ok(memory)
    }

    /// A subscription keeps its request for as long as it lasts.
    pub(crate) fn subscribe(
        &self,
        holder: Holder,
        request: &RequestMemory,
    ) -> Result<Reservation, Refusal> {
        let mut kept = self.keep_for(holder);
        kept.resize(request.become_subscription().max(LEAST_BYTES))?;
        Ok(kept)
    }

    /// For memory that lasts as long as a stream.
    pub(crate) fn keep_for(&self, holder: Holder) -> Reservation {
        self.subscriptions.empty_reservation(holder)
    }

    pub(crate) fn open_stream(&self, holder: Holder) -> Result<Counted, Refusal> {
        self.streams.add(holder)
    }

    pub(crate) fn open_connection(&self, holder: Holder) -> Result<Counted, Refusal> {
        self.connections.add(holder)
    }

    pub(crate) fn streams(&self) -> usize {
        self.streams.counts.lock().total()
    }

    /// Every run is a new caller, so those who have gone quiet must be dropped.
    pub(crate) async fn forget_quiet_callers(&self) {
        loop {
            tokio::time::sleep(FORGET_PERIOD).await;
            self.rates.retain_recent();
            self.queues.lock().retain(|_, queues| queues.strong_count() > 0);
            self.delivery_rows.lock().retain(|_, rows| rows.strong_count() > 0);
        }
    }

    fn queues_of(&self, holder: &Holder) -> Arc<CallerQueues> {
        in_use(&self.queues, holder, || {
            let rows = || Semaphore::new(memory::DELIVERY_ROWS);
            CallerQueues::new(
                self.threads.clone(),
                in_use(&self.delivery_rows, holder.workspace(), rows),
            )
        })
    }
}

/// The value that others are using under this key, or else a new one.
fn in_use<K: Clone + Eq + std::hash::Hash, T>(
    all: &Mutex<HashMap<K, Weak<T>>>,
    key: &K,
    new: impl FnOnce() -> T,
) -> Arc<T> {
    let mut all = all.lock();
    all.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
        let value = Arc::new(new());
        all.insert(key.clone(), Arc::downgrade(&value));
        value
    })
}

impl Holder {
    pub(crate) fn of(credential: &Credential) -> Self {
        let workspace = credential.workspace().clone();
        match credential {
            Credential::Token(token) => Self::Subject(workspace, token.principal.subject.clone()),
            Credential::Lease(lease) => Self::Run(workspace, lease.run),
        }
    }

    /// A worker's runs count together, or old leases would get it any number of connections.
    pub(crate) fn of_connection(credential: &Credential) -> Self {
        let of_subject =
            |token: TokenRef| Self::Subject(credential.workspace().clone(), token.subject);
        credential.token().map_or_else(|| Self::of(credential), of_subject)
    }

    pub(crate) fn of_ticket(ticket: &Ticket) -> Self {
        Self::Urls(ticket.workspace.clone(), ticket.token.as_ref().map(|it| it.subject.clone()))
    }

    fn workspace(&self) -> &Workspace {
        let (Self::Subject(workspace, _)
        | Self::Run(workspace, _)
        | Self::Urls(workspace, _)
        | Self::Pass(workspace, _)) = self;
        workspace
    }
}

impl OpenLimit {
    fn new(what: &'static str, limit: usize) -> Self {
        Self { what, limit, counts: Arc::default() }
    }

    fn add(&self, holder: Holder) -> Result<Counted, Refusal> {
        let (Self { what, limit, .. }, mut counts) = (self, self.counts.lock());
        if counts.get(&holder) >= *limit {
            let message = format!("a caller may have {limit} {what} open");
            return Err(Refusal::new(Code::RateLimited, message));
        }
        counts.exchange(&holder, 0, 1);
        Ok(Counted(self.counts.clone(), holder))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.lock().exchange(&self.1, 1, 0);
    }
}
