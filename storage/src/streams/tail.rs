//! The one path of every subscription: read after a position, then wait.
//!
//! For each source, one task on the replica reads what is new and offers it to all subscribers.
//! One who is behind, or too slow for the offers, reads from the tables instead. Reads are boxed,
//! so that a subscription which waits holds no room for one.

use std::{any::Any, collections::HashMap, sync::Arc, time::Duration};

use async_stream::try_stream;
use baton_domain::{Position, Workspace};
use futures_util::Stream;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, broadcast},
    time::sleep,
};

use super::{
    shared::Shared,
    source::{Channel, Source},
};
use crate::{
    database::Result,
    tables::{lookup::Reader, page::LogRange},
    tasks::Tasks,
};

const RETRY_DELAY: Duration = Duration::from_secs(1);

/// `None` says that the tail may have skipped something, so each subscriber must look.
type Offer<S> = Option<(Arc<LogRange<<S as Source>::Item>>, Shared)>;

/// What is new to one subscriber.
pub(crate) struct Fresh<T> {
    pub(crate) items: Vec<T>,
    /// The position that it reaches with them.
    pub(crate) through: Position,
    /// Only while the items are the whole of an offer.
    pub(crate) shared: Option<Shared>,
}

pub(crate) struct Tails {
    reader: Reader,
    tasks: Tasks,
    open: Mutex<HashMap<(Workspace, Channel), Tail>>,
}

struct Tail {
    changed: Arc<Notify>,
    /// The `broadcast::Sender<Offer<S>>` of the channel's source.
    offers: Box<dyn Any + Send>,
}

impl Tails {
    pub(super) fn new(reader: Reader, tasks: Tasks) -> Arc<Self> {
        Arc::new(Self { reader, tasks, open: Mutex::default() })
    }

    pub(super) fn wake(&self, workspace: &Workspace, channel: Channel) {
        if let Some(tail) = self.open.lock().get(&(workspace.clone(), channel)) {
            tail.changed.notify_one();
        }
    }

    pub(super) fn wake_all(&self) {
        self.open.lock().values().for_each(|tail| tail.changed.notify_one());
    }

    /// Yields what comes after `position`. No policy has ruled on it.
    pub(crate) fn follow<S: Source>(
        self: &Arc<Self>,
        workspace: Workspace,
        source: S,
        mut position: Position,
    ) -> impl Stream<Item = Result<Fresh<Arc<S::Item>>>> + use<S> {
        let tails = self.clone();
        try_stream! {
            let mut offers = tails.subscribe(&workspace, source);
            let mut offer: Offer<S> = None;
            loop {
                let (range, shared) = match offer.take() {
                    Some((range, shared)) if range.after <= position.number => (range, Some(shared)),
                    _ => (Arc::new(Box::pin(source.read(&tails.reader, &workspace, position)).await?), None),
                };
                let is_behind = range.more && shared.is_none();
                let items = range.items.iter().filter(|(at, _)| at.number > position.number);
                let items: Vec<_> = items.map(|(_, item)| item.clone()).collect();
                let shared = shared.filter(|_| items.len() == range.items.len());
                if range.through.number > position.number {
                    position = range.through;
                }
                drop(range);
                let fresh = Fresh { items, through: position, shared };
                if let Some(fresh) = Some(fresh).filter(|it| !it.items.is_empty()) {
                    yield fresh;
                }
                if !is_behind {
                    // After a lag, the oldest offer that is left serves if it leaves no gap.
                    offer = offers.recv().await.or_else(|_| offers.try_recv()).unwrap_or_default();
                }
            }
        }
    }

    fn subscribe<S: Source>(
        self: &Arc<Self>,
        workspace: &Workspace,
        source: S,
    ) -> broadcast::Receiver<Offer<S>> {
        let mut open = self.open.lock();
        let tail = open.entry((workspace.clone(), source.channel())).or_insert_with(|| {
            let (offers, changed) = (broadcast::Sender::new(S::BACKLOG), Arc::new(Notify::new()));
            self.tasks.spawn(self.clone().keep(
                workspace.clone(),
                source,
                offers.clone(),
                changed.clone(),
            ));
            Tail { changed, offers: Box::new(offers) }
        });
        let offers = tail.offers.downcast_ref::<broadcast::Sender<Offer<S>>>();
        offers.expect("a channel has one source").subscribe()
    }

    /// Runs until the source's last subscriber has left.
    async fn keep<S: Source>(
        self: Arc<Self>,
        workspace: Workspace,
        source: S,
        offers: broadcast::Sender<Offer<S>>,
        changed: Arc<Notify>,
    ) {
        loop {
            tokio::select! {
                () = offers.closed() => {}
                _ = self.offer_changes(&workspace, source, &offers, &changed) => {
                    let _ = offers.send(None);
                    sleep(RETRY_DELAY).await;
                }
            }
            let mut open = self.open.lock();
            if offers.receiver_count() == 0 {
                open.remove(&(workspace, source.channel()));
                return;
            }
        }
    }

    /// Returns only when a read fails.
    async fn offer_changes<S: Source>(
        &self,
        workspace: &Workspace,
        source: S,
        offers: &broadcast::Sender<Offer<S>>,
        changed: &Notify,
    ) -> Result<()> {
        let mut position = Box::pin(source.head(&self.reader, workspace)).await?;
        let _ = offers.send(None);
        loop {
            changed.notified().await;
            let range = Box::pin(source.read(&self.reader, workspace, position)).await?;
            if range.more {
                changed.notify_one();
            }
            if range.through.number > position.number {
                position = range.through;
                let _ = offers.send(Some((Arc::new(range), Shared::default())));
            }
        }
    }
}
