//! How a committed change reaches its subscribers and its waiting claims, on every replica.
//!
//! A write stores the topics that it changed in the outbox. The `relay` moves them on in batches.
//! Each replica's `dispatch` reads those, and wakes the topics' `tail`s, `pulses` and `waiters`,
//! which then read the tables. A wake-up carries no data, so losing one costs time and nothing else.

mod dispatch;
mod feed;
mod hub;
mod presence;
mod pulses;
mod relay;
mod revocations;
mod shared;
mod source;
mod tail;
mod waiters;

use std::sync::Arc;

pub use self::shared::Shared;
pub(crate) use self::{
    feed::{Change, Feed, Listed},
    hub::Hub,
    source::{Channel, Source, Timeline},
    tail::Fresh,
    waiters::Awaited,
};

pub(crate) fn start(hub: &Arc<Hub>) {
    hub.tasks.spawn(relay::run(hub.clone()));
    hub.tasks.spawn(dispatch::listen(hub.clone()));
    hub.tasks.spawn(dispatch::run(hub.clone()));
}
