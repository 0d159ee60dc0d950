//! How a committed change reaches its subscribers on every replica.
//!
//! A write records the topics that it touched. The [`relay`] drains them into the [`feed`]
//! and a [`bulletin`]. Each replica reads the bulletin and wakes those topics' [`tail`]s and
//! [`waiter`]s, which then read the tables. A wake-up carries no data, so losing one costs time
//! and nothing else. What a change does to other sessions goes the same way, as an [`effect`].

mod bulletin;
mod cascade;
pub(crate) mod effect;
mod feed;
mod relay;
mod renderings;
mod tail;
mod waiter;

use std::time::Duration;

use baton_domain::{Agent, BatchId, CollaborationId, DelegationId, SessionId, Visible, Workspace};
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

pub use self::renderings::Renderings;
pub(crate) use self::{
    feed::Feed,
    tail::{Fresh, Source, Stretch},
    waiter::Awaited,
};
use crate::{Address, Result, Store, database::Tx};

/// How often each loop looks even though nothing woke it.
const POLL: Duration = Duration::from_secs(1);

/// What a subscription sends at once, and the cursor to resume from after it.
pub struct Delivery<T> {
    pub items: Vec<Visible<T>>,
    pub cursor: String,
    /// Shared with every other subscriber who gets these very items.
    pub renderings: Option<Renderings>,
}

/// Something in a workspace that can be subscribed to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Session(SessionId),
    Delegation(DelegationId),
    Collaboration(CollaborationId),
    Timeline(CollaborationId),
    Batch(BatchId),
    Feed,
}

/// Everyone on this replica who waits for a change.
#[derive(Default)]
pub(crate) struct Hub {
    pub(crate) outbox_filled: Notify,
    pub(crate) erasure_asked: Notify,
    posted: watch::Sender<bulletin::Posted>,
    pub(crate) bulletin_read_at: Mutex<Option<Instant>>,
    effects_pending: Notify,
    tails: tail::Tails,
    pub(crate) waiters: waiter::Waiters,
}

impl Hub {
    /// Wakes whoever waits for an outbox row's topic and subject.
    fn wake(&self, workspace: Workspace, topic: &str, subject: &str) {
        match (topic, subject.parse()) {
            ("SESSION", Ok(id)) => self.tails.wake(&workspace, Topic::Session(SessionId(id))),
            ("DELEGATION", Ok(id)) => {
                self.tails.wake(&workspace, Topic::Delegation(DelegationId(id)));
                self.tails.wake(&workspace, Topic::Feed);
            }
            ("COLLABORATION", Ok(id)) => {
                self.tails.wake(&workspace, Topic::Collaboration(CollaborationId(id)));
                self.tails.wake(&workspace, Topic::Timeline(CollaborationId(id)));
            }
            ("AGENT", _) => {
                self.waiters.wake(workspace, Awaited::Work(Agent::stored(subject.into()), None))
            }
            ("SIGNALS", Ok(id)) => self.waiters.wake(workspace, Awaited::Signals(SessionId(id))),
            ("BATCH", Ok(id)) => self.tails.wake(&workspace, Topic::Batch(BatchId(id))),
            ("EFFECTS", _) => self.effects_pending.notify_one(),
            // A newer replica may know more topics.
            _ => {}
        }
    }

    fn wake_all(&self) {
        self.tails.wake_all();
        self.waiters.wake_all();
        self.effects_pending.notify_one();
    }
}

pub(crate) fn start(store: &Store, address: &Address, feed_retention: Duration) {
    // A replica that has just opened has missed nothing, and is ready at once.
    *store.hub.bulletin_read_at.lock() = Some(Instant::now());
    store.spawn(relay::run(store.clone()));
    store.spawn(relay::prune(store.clone(), feed_retention));
    store.spawn(bulletin::listen(store.clone(), address.clone()));
    store.spawn(bulletin::read(store.clone()));
    store.spawn(effect::run(store.clone()));
}

/// For a change to something that lies outside any one session.
pub(crate) async fn announce(
    tx: &mut Tx,
    workspace: &Workspace,
    topic: &str,
    subject: &str,
) -> Result<()> {
    let insert = sqlx::query!(
        "insert into outbox (workspace, topic, subject) values ($1, $2, $3)",
        workspace.as_str(),
        topic,
        subject,
    );
    insert.execute(&mut **tx).await?;
    tx.has_news = true;
    Ok(())
}
