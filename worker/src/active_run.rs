//! What a run's driver may know of the run, and how a run can end.

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{api::Claimed, client::Client, process::Program, signals::Signals};

pub(crate) struct ActiveRun<'a> {
    pub(crate) program: &'a Program,
    /// Bears the worker's own token.
    pub(crate) worker_client: &'a Client,
    /// Bears the lease, so the run outlives the worker's own token.
    pub(crate) client: Client,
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
}

impl<'a> ActiveRun<'a> {
    pub(crate) fn new(program: &'a Program, worker_client: &'a Client, claim: Claimed) -> Self {
        Self {
            program,
            worker_client,
            client: worker_client.bearing(&claim.lease),
            claim,
            signals: Signals::new(),
            alive: TaskTracker::new(),
            halt: CancellationToken::new(),
        }
    }
}
