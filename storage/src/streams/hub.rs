//! Everyone on this replica who waits for a change.

use std::sync::Arc;

use baton_domain::Workspace;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

use super::{
    presence::Presence,
    pulses::Pulses,
    revocations::Revocations,
    source::Channel,
    tail::Tails,
    waiters::{Awaited, Waiters},
};
use crate::{
    database::Database,
    tables::{
        feed::LiveList,
        lookup::Reader,
        outbox::{ChangedTopics, Topic},
    },
    tasks::Tasks,
};

pub(crate) struct Hub {
    pub(super) database: Database,
    pub(super) tasks: Tasks,
    pub(crate) tails: Arc<Tails>,
    pub(crate) pulses: Arc<Pulses>,
    pub(crate) waiters: Waiters,
    pub(crate) presence: Presence,
    pub(crate) revocations: Revocations,
    pub(super) outbox_filled: Notify,
    pub(super) last_batch: watch::Sender<LastBatch>,
    /// When this replica last knew that it had missed no change.
    pub(crate) caught_up_at: Mutex<Instant>,
}

/// The last that this replica has heard of the relay.
#[derive(Clone, Default)]
pub(super) enum LastBatch {
    #[default]
    Unknown,
    Notified(i64),
    /// This replica relayed it, and so need not read it back.
    Own(Arc<ChangedTopics>),
}

impl Hub {
    pub(crate) fn new(database: Database, reader: Reader, tasks: Tasks) -> Arc<Self> {
        Arc::new(Self {
            database,
            tails: Tails::new(reader, tasks.clone()),
            tasks,
            pulses: Arc::default(),
            waiters: Waiters::default(),
            presence: Presence::default(),
            revocations: Revocations::default(),
            outbox_filled: Notify::new(),
            last_batch: watch::Sender::default(),
            caught_up_at: Mutex::new(Instant::now()),
        })
    }

    /// For a write of this replica's. Its own claims and logs need not wait for the relay, which
    /// only the feed depends on.
    pub(crate) fn committed(&self, workspace: &Workspace, topics: &[Topic]) {
        for topic in
            topics.iter().filter(|topic| matches!(topic, Topic::Agent(_) | Topic::Session(_)))
        {
            self.wake(workspace, topic.clone());
        }
        if !topics.is_empty() {
            self.outbox_filled.notify_one();
        }
    }

    pub(super) fn wake(&self, workspace: &Workspace, topic: Topic) {
        use LiveList::{Archives, Batches, Cases, Collaborations, Delegations};
        let channels = match topic {
            Topic::Session(id) => {
                self.pulses.wake(workspace, Channel::Session(id));
                &[Channel::Session(id)][..]
            }
            Topic::Delegation(id) => {
                self.pulses.wake(workspace, Channel::Agents);
                self.tails.wake(workspace, Channel::Delegation(id));
                &[Delegations, Collaborations, Batches, Archives, Cases].map(Channel::Feed)
            }
            Topic::Collaboration(id) => &[Channel::Timeline(id), Channel::Feed(Collaborations)],
            Topic::Batch(id) => &[Channel::Batch(id)],
            Topic::Archive(_) => &[Archives, Cases].map(Channel::Feed),
            Topic::Agent(tag) => {
                self.pulses.wake(workspace, Channel::Agents);
                return self.waiters.wake(workspace.clone(), Awaited::Work(tag, None));
            }
            Topic::Signals(id) => {
                return self.waiters.wake(workspace.clone(), Awaited::Signals(id));
            }
            Topic::Budgets => return self.pulses.wake(workspace, Channel::Budgets),
            Topic::Revocation(_) => return,
        };
        channels.iter().for_each(|channel| self.tails.wake(workspace, *channel));
    }

    pub(super) fn wake_all(&self) {
        self.tails.wake_all();
        self.pulses.wake_all();
        self.waiters.wake_all();
    }
}
