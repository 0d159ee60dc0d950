//! What a run's driver may know of the run, and how a run can end.

use std::{path::Path, time::Duration};

use baton_domain::{Outage, Timestamp};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    api::Claimed,
    capacity::Capacity,
    client::{Client, Error},
    process::Program,
    signals::Signals,
};

/// How long a server that answers heartbeats may fail to serve a file.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct ActiveRun<'a> {
    pub(crate) program: &'a Program,
    /// Bears the worker's own token.
    pub(crate) worker_client: &'a Client,
    /// Bears the lease, so the run outlives the worker's own token.
    pub(crate) client: Client,
    pub(crate) capacity: &'a Capacity,
    pub(crate) claim: Claimed,
    pub(crate) signals: Signals,
    /// Has a task for as long as any of its processes lives.
    pub(crate) alive: TaskTracker,
    /// Tells the agent to end early.
    pub(crate) halt: CancellationToken,
}

#[derive(Clone)]
pub(crate) enum Ending {
    Completed,
    /// With the cause, in words for the requester.
    Failed(String),
    Stopped,
    HandedBack,
    /// It is handed back, and its worker pauses until then.
    Outage(Outage, Timestamp),
}

impl<'a> ActiveRun<'a> {
    pub(crate) fn new(
        program: &'a Program,
        worker_client: &'a Client,
        capacity: &'a Capacity,
        claim: Claimed,
    ) -> Self {
        Self {
            capacity,
            program,
            worker_client,
            client: worker_client.bearing(&claim.lease),
            claim,
            signals: Signals::new(),
            alive: TaskTracker::new(),
            halt: CancellationToken::new(),
        }
    }

    pub(crate) async fn download(&self, url: &str, path: &Path) -> Result<(), Error> {
        let attempt =
            || async { self.client.download(url, tokio::fs::File::create(path).await?).await };
        self.signals.retry(DOWNLOAD_TIMEOUT, attempt).await
    }
}
