mod content;
mod mutation;
pub(super) mod written;

use async_graphql::{Context, ID, Object, SimpleObject, Subscription};
use baton_domain::{self as domain, EventFilter, Timestamp, Visible};
use baton_storage::Delivery;
use futures_util::{Stream, TryStreamExt};

use self::content::EventContent;
pub(super) use self::{content::EventKind, mutation::EventMutation};
use super::{
    artifact::Artifact,
    connection::connection,
    credential,
    live::{by_items, shared},
    run::Run,
    store,
};
use crate::failure::{Failure, Result};

pub(super) struct Event(pub(super) Visible<domain::Event>);

connection!(
    EventConnection,
    EventEdge,
    Event,
    stream_cursor: "Pass it to `sessionEvents` to get every event that comes after this page."
);

/// One entry of a session's log. It never changes.
#[Object]
impl Event {
    /// Starts with `evt_`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Its place in the session's log, the same in every view.
    async fn cursor(&self) -> String {
        self.0.cursor()
    }

    /// When it was stored.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The run that wrote it; null for Baton's own entries.
    async fn run(&self, ctx: &Context<'_>) -> Result<Option<Run>> {
        let Some(id) = self.0.run else { return Ok(None) };
        Ok(store(ctx).run(self.0.caller(), id).await?.map(Run))
    }

    /// The id of `run`. A subscription that needs no more of it is far cheaper with this.
    async fn run_id(&self) -> Option<ID> {
        self.0.run.map(Into::into)
    }

    /// The number of the epoch that it lies in; null outside any.
    async fn epoch(&self) -> Option<i32> {
        self.0.moment.epoch
    }

    /// The frame that it carries, or else the last one that an earlier event of its run carried.
    /// Null before the first, and while that artifact has not been uploaded.
    async fn frame(&self, ctx: &Context<'_>) -> Result<Option<Artifact>> {
        Ok(store(ctx).frame(&self.0).await?.map(Artifact))
    }

    /// What happened.
    async fn content(&self) -> Result<EventContent<'_>> {
        let content = self.0.read(|event| &event.content).as_ref().ok_or_else(Failure::dangling)?;
        Ok(EventContent::of(self.0.caller(), content))
    }
}

/// For a field that answers with a page of events: all of them, with content only if it is selected.
pub(super) fn selected_events(ctx: &Context<'_>) -> EventFilter {
    let page = ctx.look_ahead();
    let rows = [page.field("nodes"), page.field("edges").field("node")];
    let skips_content = !rows.iter().any(|row| row.field("content").exists());
    EventFilter { skips_content, ..EventFilter::default() }
}

/// The next events of a session.
#[derive(SimpleObject)]
struct EventBatch {
    /// In the order of the log; never empty.
    events: Vec<Event>,
    /// Subscribe after this to get exactly the rest.
    cursor: String,
}

#[derive(Default)]
pub(super) struct EventSubscription;

#[Subscription]
impl EventSubscription {
    /// Every event after the cursor, once and in order; from the beginning without one.
    async fn session_events(
        &self,
        ctx: &Context<'_>,
        session_id: ID,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<EventBatch>> + use<>> {
        let (credential, session) = (credential(ctx).clone(), session_id.parse()?);
        let log = store(ctx).follow_events(credential, session, after.as_deref()).await?;
        Ok(shared(ctx, log, by_items).map_ok(|Delivery { items, cursor, .. }| EventBatch {
            events: items.into_iter().map(Event).collect(),
            cursor,
        }))
    }
}
