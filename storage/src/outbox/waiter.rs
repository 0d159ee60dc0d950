//! Claims that wait for work. New work wakes one of them, and each wakes the next as it leaves.

use std::{collections::HashMap, sync::Arc};

use baton_domain::{Agent, Workspace};
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub(crate) struct Waiters(Mutex<HashMap<(Workspace, Agent), Line>>);

#[derive(Default)]
struct Line {
    length: usize,
    work: Arc<Notify>,
}

pub(crate) struct Waiter<'a> {
    all: &'a Waiters,
    line: (Workspace, Agent),
    work: Arc<Notify>,
}

impl Waiters {
    pub(crate) fn join(&self, workspace: &Workspace, agent: &Agent) -> Waiter<'_> {
        let key = (workspace.clone(), agent.clone());
        let mut lines = self.0.lock();
        let line = lines.entry(key.clone()).or_default();
        line.length += 1;
        Waiter { all: self, line: key, work: line.work.clone() }
    }

    pub(super) fn wake(&self, workspace: Workspace, agent: Agent) {
        if let Some(line) = self.0.lock().get(&(workspace, agent)) {
            line.work.notify_one();
        }
    }

    pub(super) fn wake_all(&self) {
        self.0.lock().values().for_each(|line| line.work.notify_one());
    }
}

impl Waiter<'_> {
    pub(crate) async fn woken(&self) {
        self.work.notified().await;
    }
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        let mut lines = self.all.0.lock();
        let Some(line) = lines.get_mut(&self.line) else { return };
        line.length -= 1;
        if line.length == 0 {
            lines.remove(&self.line);
        } else {
            // It may have used up a wake-up that stood for several turns.
            line.work.notify_one();
        }
    }
}
