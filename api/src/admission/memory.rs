//! One operation's memory, from its first byte until its reply has been written.
//!
//! Whatever allocates for the operation charges its memory first. An operation that has grown large
//! also costs time, so it then runs off the async threads, in turn with other callers' large ones.

use std::{
    future::poll_fn,
    pin::pin,
    sync::Arc,
    task::{Context, Poll, ready},
};

use axum::body::Bytes;
use baton_domain::Refusal;
use baton_storage::{Meter, Purpose, metered};
use futures_util::{FutureExt, Stream, StreamExt, future::BoxFuture, stream};
use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::block_in_place,
};

use super::budget::Reservation;

/// The reservation grows by this much, so that few charges reach the budget.
const STEP_BYTES: usize = 32 * 1024;
const LARGE_BYTES: usize = 2 * 1024 * 1024;
/// What a field's resolver takes up while it waits.
const OPEN_FIELD_BYTES: usize = 3 * 1024;
const CALLER_CONNECTIONS: usize = 4;
/// The rows of large deliveries that one workspace's subscribers may be building results from.
pub(super) const DELIVERY_ROWS: usize = 200;
/// A delivery of fewer rows is small, and waits for no turn.
const LARGE_DELIVERY_ROWS: usize = 8;

#[derive(Clone)]
pub(crate) struct RequestMemory(Arc<Account>);

struct Account {
    state: Mutex<State>,
    queues: Arc<CallerQueues>,
}

struct State {
    reserved: Reservation,
    used: usize,
    open_fields: usize,
    /// Set once `used` exceeds `LARGE_BYTES`, and cleared only by `empty`.
    is_large: bool,
    /// Once one charge is refused, all are, so that the operation ends soon.
    refusal: Option<Refusal>,
    purpose: Purpose,
    is_subscription: bool,
    has_thread: bool,
}

/// Where one caller's operations queue among themselves, before they queue with other callers'.
pub(super) struct CallerQueues {
    query_connections: Arc<Semaphore>,
    mutation_connections: Arc<Semaphore>,
    own_thread: Arc<Semaphore>,
    all_threads: Arc<Semaphore>,
    /// Shared by its whole workspace.
    delivery_rows: Arc<Semaphore>,
}

/// A field that is being resolved.
pub(crate) struct OpenField<'a>(&'a RequestMemory);

/// Polls an operation's work, under its meter and on the right thread.
struct Scheduler {
    memory: RequestMemory,
    permits: Option<BoxFuture<'static, [Option<OwnedSemaphorePermit>; 2]>>,
}

/// A reply, and its place in the budget.
struct ChargedReply {
    bytes: Vec<u8>,
    _reserved: Reservation,
}

impl CallerQueues {
    pub(super) fn new(all_threads: Arc<Semaphore>, delivery_rows: Arc<Semaphore>) -> Self {
        let line = |permits| Arc::new(Semaphore::new(permits));
        Self {
            query_connections: line(CALLER_CONNECTIONS),
            mutation_connections: line(CALLER_CONNECTIONS),
            own_thread: line(1),
            all_threads,
            delivery_rows,
        }
    }
}

impl RequestMemory {
    pub(super) fn new(reserved: Reservation, queues: Arc<CallerQueues>) -> Self {
        let purpose = Purpose::Query;
        let state = State {
            reserved,
            used: 0,
            open_fields: 0,
            is_large: false,
            refusal: None,
            purpose,
            is_subscription: false,
            has_thread: false,
        };
        Self(Arc::new(Account { state: Mutex::new(state), queues }))
    }

    pub(crate) fn charge(&self, bytes: usize) -> Result<(), Refusal> {
        self.0.charge(bytes)
    }

    /// The refusal of a charge, if there has been one.
    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.0.state.lock().refusal.clone()
    }

    pub(crate) fn set_purpose(&self, purpose: Purpose) {
        self.0.state.lock().purpose = purpose;
    }

    /// Answers with the size of its request, which the caller must then keep charged elsewhere.
    pub(super) fn become_subscription(&self) -> usize {
        let mut state = self.0.state.lock();
        state.is_subscription = true;
        state.used
    }

    /// Returns once a subscription may build its result from this many rows.
    pub(crate) async fn await_delivery(&self, rows: usize) -> Option<OwnedSemaphorePermit> {
        if rows < LARGE_DELIVERY_ROWS {
            return None;
        }
        let queue = self.0.queues.delivery_rows.clone();
        queue.acquire_many_owned(rows.min(DELIVERY_ROWS) as u32).await.ok()
    }

    /// Returns once the operation is on the right thread for its size.
    pub(crate) async fn await_thread(&self) {
        self.on_right_thread(async {}).await;
    }

    /// Holds the work back whenever the operation has grown large and is still on an async thread.
    pub(crate) async fn on_right_thread<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| {
            let state = self.0.state.lock();
            if state.is_large && !state.has_thread {
                context.waker().wake_by_ref();
                return Poll::Pending;
            }
            drop(state);
            work.as_mut().poll(context)
        })
        .await
    }

    pub(crate) fn open_field(&self) -> Result<OpenField<'_>, Refusal> {
        let mut state = self.0.state.lock();
        state.charge(OPEN_FIELD_BYTES)?;
        state.open_fields += 1;
        Ok(OpenField(self))
    }

    /// All that the operation built has become this reply. It stays charged until its last byte has
    /// left, and the count starts again for the next.
    pub(crate) fn reply(&self, mut bytes: Vec<u8>) -> Result<Bytes, Refusal> {
        bytes.shrink_to_fit();
        let mut reserved = self.0.state.lock().empty();
        reserved.resize(bytes.len())?;
        Ok(Bytes::from_owner(ChargedReply { bytes, _reserved: reserved }))
    }

    /// Everything that works for the operation must run inside this or [`RequestMemory::run_stream`].
    pub(crate) async fn run<T>(&self, work: impl Future<Output = T>) -> T {
        let (mut work, mut scheduler) =
            (pin!(work), Scheduler { memory: self.clone(), permits: None });
        poll_fn(|context| scheduler.poll(context, |context| work.as_mut().poll(context))).await
    }

    /// A subscription that waits for news holds nothing of what it has read.
    pub(crate) fn run_stream<S: Stream + Unpin>(
        &self,
        mut results: S,
    ) -> impl Stream<Item = S::Item> + Unpin + use<S> {
        let (memory, mut scheduler) =
            (self.clone(), Scheduler { memory: self.clone(), permits: None });
        stream::poll_fn(move |context| {
            scheduler.poll(context, |context| {
                let next = results.poll_next_unpin(context);
                let mut state = memory.0.state.lock();
                if next.is_pending() && state.open_fields == 0 && state.is_subscription {
                    state.empty();
                }
                next
            })
        })
    }
}

impl State {
    fn charge(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let used = self.used.saturating_add(bytes);
        if used > self.reserved.bytes() {
            let memory = used.saturating_add(STEP_BYTES).min(self.reserved.most()).max(used);
            self.reserved.resize(memory).inspect_err(|it| self.refusal = Some(it.clone()))?;
        }
        self.used = used;
        self.is_large |= used > LARGE_BYTES;
        Ok(())
    }

    fn empty(&mut self) -> Reservation {
        (self.used, self.is_large, self.refusal) = (0, false, None);
        self.reserved.split_off()
    }
}

impl Meter for Account {
    fn charge(&self, bytes: usize) -> Result<(), Refusal> {
        self.state.lock().charge(bytes)
    }

    fn purpose(&self) -> Purpose {
        self.state.lock().purpose
    }

    fn connections(&self) -> Option<Arc<Semaphore>> {
        Some(match self.purpose() {
            Purpose::Mutation => self.queues.mutation_connections.clone(),
            Purpose::Query | Purpose::Subscription => self.queues.query_connections.clone(),
        })
    }
}

impl Drop for OpenField<'_> {
    fn drop(&mut self) {
        let mut state = self.0.0.state.lock();
        state.open_fields -= 1;
        state.used = state.used.saturating_sub(OPEN_FIELD_BYTES);
    }
}

impl Scheduler {
    fn poll<T>(
        &mut self,
        context: &mut Context<'_>,
        work: impl FnOnce(&mut Context<'_>) -> Poll<T>,
    ) -> Poll<T> {
        let account = &self.memory.0;
        if self.permits.is_none() && !account.state.lock().is_large {
            return metered(account.clone(), || work(context));
        }
        let permits = self.permits.get_or_insert_with(|| {
            let (own, all) =
                (account.queues.own_thread.clone(), account.queues.all_threads.clone());
            async { [own.acquire_owned().await.ok(), all.acquire_owned().await.ok()] }.boxed()
        });
        let _permits = ready!(permits.poll_unpin(context));
        self.permits = None;
        account.state.lock().has_thread = true;
        let polled = block_in_place(|| metered(account.clone(), || work(context)));
        account.state.lock().has_thread = false;
        polled
    }
}

impl AsRef<[u8]> for ChargedReply {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
