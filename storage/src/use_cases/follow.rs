//! Subscriptions. The policy is asked again at each delivery, about the credential as it then stands.

use std::sync::Arc;

use async_stream::try_stream;
use baton_domain::{Access, Caller, Credential, Guarded, Position, Refusal, Stream, Visible};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};

use super::store::Store;
use crate::{
    database::Result,
    streams::{Fresh, Shared, Source},
};

/// What a subscription sends at once, and the cursor to resume from after it.
pub struct Delivery<T> {
    pub items: Vec<Visible<T>>,
    pub cursor: String,
    /// Shared with every other subscriber who gets these very items.
    pub shared: Option<Shared>,
}

impl<T> Delivery<T> {
    pub(super) fn of(fresh: Fresh<Visible<T>>, stream: Stream<'_>) -> Self {
        Self { items: fresh.items, cursor: stream.cursor(fresh.through), shared: fresh.shared }
    }
}

impl Store {
    pub(super) fn follow<S: Source>(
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
    pub(super) fn follow_from<S: Source>(
        &self,
        credential: Credential,
        source: S,
        stream: Stream<'static>,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<Delivery<S::Item>>>> {
        let after = stream.start(after)?;
        Ok(self
            .follow(credential, source, after)
            .map_ok(move |fresh| Delivery::of(fresh, stream))
            .boxed())
    }

    /// An object as it is now, and again after each change.
    pub(super) fn follow_state<S: Source>(
        &self,
        credential: Credential,
        source: S,
    ) -> BoxStream<'static, Result<Visible<S::Item>>> {
        let newest = async |mut states: Fresh<_>| Ok(states.items.pop());
        self.follow(credential, source, Position::default()).try_filter_map(newest).boxed()
    }
}

/// What the caller gets of it, if anything.
fn see<S: Source>(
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
