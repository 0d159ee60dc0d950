//! Subscriptions. The policy is asked again at each delivery, about the credential as it then stands.

use std::sync::Arc;

use async_stream::try_stream;
use baton_domain::{
    Access, Caller, Credential, Guarded, Membership, NodeId, Position, Refusal, Removal, Stream,
    Visible,
};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};

use super::store::Store;
use crate::{
    database::Result,
    streams::{Change, Channel, Feed, Fresh, Listed, Shared, Source},
    tables::page::{Page, Snapshot},
};

/// What a subscription sends at once, and the cursor to resume from after it.
pub struct Delivery<T> {
    pub items: Vec<Visible<T>>,
    /// The rows that have left a list.
    pub removed: Vec<NodeId>,
    pub cursor: String,
    /// Shared with every other subscriber who gets these very items.
    pub shared: Option<Shared>,
}

pub(super) type Deliveries<T> = BoxStream<'static, Result<Delivery<T>>>;

/// An object's state, and what its other subscribers share of it.
pub(super) type States<T> = BoxStream<'static, Result<(Visible<T>, Option<Shared>)>>;

impl<T> Delivery<T> {
    pub(super) fn of(fresh: Fresh<Visible<T>>, stream: Stream<'_>) -> Self {
        let Fresh { items, through, shared } = fresh;
        Self { items, removed: Vec::new(), cursor: stream.cursor(through), shared }
    }
}

impl Store {
    pub(super) fn follow<S: Source<Item: Guarded>>(
        &self,
        credential: Credential,
        source: S,
        position: Position,
    ) -> impl futures_util::Stream<Item = Result<Fresh<Visible<S::Item>>>> + use<S> {
        let (store, tail) =
            (self.clone(), self.hub.tails.follow(credential.workspace().clone(), source, position));
        try_stream! {
            for await fresh in tail {
                let fresh = fresh?;
                if let Some(seen) = see::<S>(&store.caller(&credential).await?, fresh)? {
                    yield seen;
                }
            }
        }
    }

    /// Everything after a cursor of the source's `stream`, or from its beginning without one.
    pub(super) fn follow_from<S: Source<Item: Guarded>>(
        &self,
        credential: Credential,
        source: S,
        stream: Stream<'static>,
        after: Option<&str>,
    ) -> Result<Deliveries<S::Item>> {
        let after = stream.start(after)?;
        Ok(self
            .follow(credential, source, after)
            .map_ok(move |fresh| Delivery::of(fresh, stream))
            .boxed())
    }

    /// An object as it is now, and again after each change.
    pub(super) fn follow_state<S: Source<Item: Guarded>>(
        &self,
        credential: Credential,
        source: S,
    ) -> States<S::Item> {
        let newest = async |mut it: Fresh<_>| Ok(it.items.pop().map(|state| (state, it.shared)));
        self.follow(credential, source, Position::default()).try_filter_map(newest).boxed()
    }

    /// What `read` gives now, and again at each pulse of the channel.
    pub(super) fn follow_pulses<T, F>(
        &self,
        credential: Credential,
        channel: Channel,
        read: impl Fn(Store, Caller) -> F + Send + Sync + 'static,
    ) -> BoxStream<'static, Result<T>>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send,
    {
        let (store, pulses) =
            (self.clone(), self.hub.pulses.follow(credential.workspace(), channel));
        let readings = try_stream! {
            for await () in pulses {
                let caller = store.caller(&credential).await?;
                yield Box::pin(read(store.clone(), caller)).await?;
            }
        };
        readings.boxed()
    }

    /// A page of a list, with the cursor to follow the list from.
    pub(super) async fn snapshot<L: Listed>(
        &self,
        caller: &Caller,
        page: impl Future<Output = Result<Page<L::Row>>>,
    ) -> Result<Snapshot<L::Row>> {
        // Read before the rows: a change in between is then seen twice rather than never.
        let stream_cursor = self.feed_head::<L>(caller).await?;
        Ok(Snapshot { page: page.await?, stream_cursor })
    }

    pub(super) async fn feed_head<L: Listed>(&self, caller: &Caller) -> Result<String> {
        caller.may_list()?;
        let head = Feed::<L>::new().head(&self.reader, caller.workspace()).await?;
        Ok(Stream::Feed(caller.workspace()).cursor(head))
    }

    /// Every change to a list after the cursor, or from now on without one.
    pub(super) async fn follow_list<L: Listed>(
        &self,
        credential: Credential,
        after: Option<&str>,
        membership: impl Fn(&Visible<L::Row>) -> Membership + Send + Sync + 'static,
    ) -> Result<Deliveries<L::Row>> {
        let (workspace, feed) = (credential.workspace().clone(), Feed::<L>::new());
        self.caller(&credential).await?.may_list()?;
        let after = match after {
            Some(cursor) => Stream::Feed(&workspace).position(cursor)?,
            None => feed.head(&self.reader, &workspace).await?,
        };
        let (store, tail) = (self.clone(), self.hub.tails.follow(workspace, feed, after));
        let deliveries = try_stream! {
            for await fresh in tail {
                let fresh = fresh?;
                let caller = store.caller(&credential).await?;
                if let Some(delivery) = see_changes(&caller, fresh, &membership) {
                    yield delivery;
                }
            }
        };
        Ok(deliveries.boxed())
    }
}

/// What the caller gets of it, if anything.
fn see<S: Source<Item: Guarded>>(
    caller: &Caller,
    Fresh { items, through, shared }: Fresh<Arc<S::Item>>,
) -> Result<Option<Fresh<Visible<S::Item>>>, Refusal> {
    let offered = items.len();
    let items = items.into_iter().filter(|item| !caller.is_sealed_off(item.scope(), item.run()));
    // Any other that the caller may not see ends the stream: a gap would be silent.
    let items: Option<Vec<Visible<S::Item>>> = items.map(|item| caller.see(item)).collect();
    let items = items.ok_or_else(|| Refusal::not_found(S::NOUN))?;
    let is_whole = items.len() == offered && items.iter().all(|it| it.access() == Access::Content);
    let shared = shared.filter(|_| is_whole);
    Ok((!items.is_empty()).then_some(Fresh { items, through, shared }))
}

/// What one subscriber gets of one change to a list.
#[derive(PartialEq)]
enum Got {
    Nothing,
    Removal,
    Facts,
    Progress,
    Content,
}

/// The same for a list, which simply lacks the rows that the caller may not know of.
fn see_changes<T: Guarded>(
    caller: &Caller,
    Fresh { items: changes, through, shared }: Fresh<Arc<Change<T>>>,
    membership: impl Fn(&Visible<T>) -> Membership,
) -> Option<Delivery<T>> {
    let (mut items, mut removed) = (Vec::new(), Vec::new());
    let mut remove = |id| {
        removed.push(id);
        Got::Removal
    };
    let got = changes.iter().map(|change| match &**change {
        Change::Removal(removal) => {
            caller.see::<Removal>(removal.clone()).map_or(Got::Nothing, |it| remove(it.id))
        }
        Change::Row(id, row) => {
            let Some(row) = caller.see::<T>(row.clone()) else { return Got::Nothing };
            match (membership(&row), row.access()) {
                (Membership::Unrelated, _) => Got::Nothing,
                (Membership::Left, _) => remove(*id),
                (Membership::Member, access) => {
                    items.push(row);
                    match access {
                        Access::Facts => Got::Facts,
                        Access::Progress => Got::Progress,
                        Access::Content => Got::Content,
                    }
                }
            }
        }
    });
    let view = Vec::from_iter(got);
    // At PROGRESS a person reads more than a run does, so the access alone does not fix the result.
    let shared = shared.filter(|_| !view.contains(&Got::Progress));
    let shared = shared.map(|it| it.seen_as(view.into_iter().map(|got| got as u8).collect()));
    let is_empty = items.is_empty() && removed.is_empty();
    let cursor = || Stream::Feed(caller.workspace()).cursor(through);
    (!is_empty).then(|| Delivery { items, removed, cursor: cursor(), shared })
}
