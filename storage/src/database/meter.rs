//! Whom a read is for. The API names its request once, around all its work, and each read then
//! waits in that caller's line and is charged for the rows that it loads.

use std::sync::Arc;

use baton_domain::Refusal;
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

tokio::task_local! {
    static CURRENT: Arc<dyn Meter>;
}

/// Every read that starts inside `work` is this request's.
pub fn metered<T>(meter: Arc<dyn Meter>, work: impl FnOnce() -> T) -> T {
    CURRENT.sync_scope(meter, work)
}

/// `None` in the server's own tasks.
pub(crate) fn current_meter() -> Option<Arc<dyn Meter>> {
    CURRENT.try_with(Arc::clone).ok()
}
