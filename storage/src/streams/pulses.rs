//! For what has no revision, and looks different to each reader. A pulse only says "read again".

use std::{collections::HashMap, sync::Arc, time::Duration};

use async_stream::stream;
use baton_domain::Workspace;
use chrono::Utc;
use futures_util::Stream;
use parking_lot::Mutex;
use tokio::{sync::watch, time::sleep};

use super::source::Channel;

/// Each period of this length has one pulse at most. All subscribers keep the same periods, so
/// that their lookups share statements.
const PACE_MILLISECONDS: u64 = 500;

#[derive(Default)]
pub(crate) struct Pulses(Mutex<HashMap<(Workspace, Channel), watch::Sender<()>>>);

struct Listener {
    all: Arc<Pulses>,
    key: (Workspace, Channel),
    news: watch::Receiver<()>,
}

impl Pulses {
    /// Yields at once, and then after any change that the last reading may have missed.
    pub(crate) fn follow(
        self: &Arc<Self>,
        workspace: &Workspace,
        channel: Channel,
    ) -> impl Stream<Item = ()> + use<> {
        let key = (workspace.clone(), channel);
        let news = self.0.lock().entry(key.clone()).or_default().subscribe();
        let listener = Listener { all: self.clone(), key, news };
        stream! {
            let mut listener = listener;
            loop {
                yield;
                let elapsed = Utc::now().timestamp_millis().unsigned_abs() % PACE_MILLISECONDS;
                sleep(Duration::from_millis(PACE_MILLISECONDS - elapsed)).await;
                listener.news.changed().await.expect("a sender stays while it has a listener");
            }
        }
    }

    pub(super) fn wake(&self, workspace: &Workspace, channel: Channel) {
        self.0.lock().get(&(workspace.clone(), channel)).inspect(|it| it.send_replace(()));
    }

    pub(super) fn wake_all(&self) {
        self.0.lock().values().for_each(|sender| sender.send_replace(()));
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut all = self.all.0.lock();
        // Left while the lock is held, so that the last of several to leave knows that it is.
        self.news = watch::channel(()).1;
        if all.get(&self.key).is_some_and(watch::Sender::is_closed) {
            all.remove(&self.key);
        }
    }
}
