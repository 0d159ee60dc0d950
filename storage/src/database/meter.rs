//! Whom a read is for. The API names its request once, around all its work, and each read then
//! waits in that caller's line and is charged for the rows that it loads.

use std::{cell::RefCell, sync::Arc};

use baton_domain::Refusal;
use futures_util::future::BoxFuture;
use tokio::sync::Semaphore;

/// A request, as far as its reads concern others.
pub trait Meter: Send + Sync {
    /// Counts memory that a read has taken. A refusal ends the read.
    fn charge(&self, bytes: usize) -> Result<(), Refusal>;

    fn purpose(&self) -> Purpose;

    /// A permit for each connection that its caller may read with at once.
    fn connections(&self) -> Option<Arc<Semaphore>>;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Query,
    Mutation,
    Subscription,
}

/// One poll of a request.
struct Poll {
    meter: Arc<dyn Meter>,
    tasks: RefCell<Vec<BoxFuture<'static, ()>>>,
}

tokio::task_local! {
    static CURRENT: Poll;
}

/// Every read that starts inside `work` is this request's.
pub fn metered<T>(meter: Arc<dyn Meter>, work: impl FnOnce() -> T) -> T {
    CURRENT.sync_scope(Poll { meter, tasks: RefCell::default() }, work)
}

/// `None` in the server's own tasks.
pub(crate) fn current_meter() -> Option<Arc<dyn Meter>> {
    CURRENT.try_with(|poll| poll.meter.clone()).ok()
}

/// Starts the task once the current request has done all that it can without waiting.
pub(crate) fn spawn_after_poll(task: BoxFuture<'static, ()>) {
    match current_meter() {
        Some(_) => CURRENT.with(|poll| poll.tasks.borrow_mut().push(task)),
        None => drop(tokio::spawn(task)),
    }
}

impl Drop for Poll {
    fn drop(&mut self) {
        self.tasks.take().into_iter().for_each(|task| drop(tokio::spawn(task)));
    }
}
