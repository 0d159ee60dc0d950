//! Claims and heartbeats that wait. News wakes one of them, and each wakes the next as it leaves.

use std::{collections::HashMap, sync::Arc};

use baton_domain::{SessionId, WorkDirId, Workspace};
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Awaited {
    /// The turns of the agent with this tag; with a work directory, those whose files are there.
    Work(Uuid, Option<WorkDirId>),
    Signals(SessionId),
}

#[derive(Default)]
pub(crate) struct Waiters(Mutex<HashMap<(Workspace, Awaited), Line>>);

#[derive(Default)]
struct Line {
    length: usize,
    news: Arc<Notify>,
}

pub(crate) struct Waiter<'a> {
    all: &'a Waiters,
    line: (Workspace, Awaited),
    news: Arc<Notify>,
}

impl Waiters {
    pub(crate) fn join(&self, workspace: &Workspace, awaited: Awaited) -> Waiter<'_> {
        let key = (workspace.clone(), awaited);
        let mut lines = self.0.lock();
        let line = lines.entry(key.clone()).or_default();
        line.length += 1;
        Waiter { all: self, line: key, news: line.news.clone() }
    }

    pub(crate) fn wake(&self, workspace: Workspace, awaited: Awaited) {
        if let Some(line) = self.0.lock().get(&(workspace, awaited)) {
            line.news.notify_one();
        }
    }

    pub(crate) fn wake_all(&self) {
        self.0.lock().values().for_each(|line| line.news.notify_one());
    }
}

impl Waiter<'_> {
    pub(crate) async fn woken(&self) {
        self.news.notified().await;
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
            line.news.notify_one();
        }
    }
}
