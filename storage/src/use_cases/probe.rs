//! Anyone may ask for readiness and metrics, so the database answers each only twice a second.

use std::time::Duration;

use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use crate::{database::Result, tables::backlog::Backlog};

const FRESH: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Probes {
    pub(super) relay_lag: Probe<Option<f64>>,
    pub(super) backlog: Probe<Backlog>,
}

/// A probe's result, and when it was read.
type Answer<T> = Shared<BoxFuture<'static, (Option<T>, Instant)>>;

pub(super) struct Probe<T>(Mutex<Option<Answer<T>>>);

impl<T> Default for Probe<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone + Send + Sync + 'static> Probe<T> {
    /// A recent answer, or else that of `read`. `None` if the database does not answer in time.
    pub(super) async fn get(
        &self,
        read: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Option<T> {
        let answer = {
            let mut last = self.0.lock();
            last.take_if(|it| {
                it.clone().now_or_never().is_some_and(|(_, at)| at.elapsed() > FRESH)
            });
            last.get_or_insert_with(|| {
                // On a task of its own, so that a client who leaves does not make the next ask again.
                let task = tokio::spawn(async {
                    (timeout(PATIENCE, read).await.ok().and_then(Result::ok), Instant::now())
                });
                task.map(|it| it.unwrap_or((None, Instant::now()))).boxed().shared()
            })
            .clone()
        };
        answer.await.0
    }
}
