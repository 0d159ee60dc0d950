//! The work that a replica does apart from any request. It all ends when the replica closes.

use tokio_util::{sync::CancellationToken, task::TaskTracker};

#[derive(Clone)]
pub(crate) struct Tasks {
    pub(crate) closing: CancellationToken,
    running: TaskTracker,
}

impl Tasks {
    pub(crate) fn new(closing: CancellationToken) -> Self {
        Self { closing, running: TaskTracker::new() }
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        // Boxed, because each `async fn` that it passes through would keep room for a copy.
        self.running.spawn(self.closing.clone().run_until_cancelled_owned(Box::pin(task)));
    }

    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.running.close();
        self.running.wait().await;
    }
}
