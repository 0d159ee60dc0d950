use async_graphql::{Context, ID, Object, SimpleObject, Subscription};
use baton_domain::PageRequest;
use futures_util::{Stream, TryStreamExt};

use super::{Collaboration, CollaborationConnection, timeline::TimelineEntry};
use crate::{
    failure::Result,
    schema::{
        caller, credential,
        live::{by_items, changes, shared},
        store,
    },
};

#[derive(Default)]
pub(crate) struct CollaborationQuery;

#[Object]
impl CollaborationQuery {
    /// One collaboration.
    async fn collaboration(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Collaboration>> {
        Ok(store(ctx).collaboration(&caller(ctx).await?, id.parse()?).await?.map(Collaboration))
    }

    /// The workspace's collaborations, newest first. Other people's private ones show their FACTS.
    async fn collaborations(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<CollaborationConnection> {
        let page = PageRequest { first, after };
        let snapshot = store(ctx).collaborations(&caller(ctx).await?, &page).await?;
        Ok(CollaborationConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

changes!(CollaborationChanges { collaborations: Collaboration });

/// The next entries of a timeline.
#[derive(SimpleObject)]
struct TimelineEntryBatch {
    /// Oldest first; never empty.
    entries: Vec<TimelineEntry>,
    /// Subscribe after this to get exactly the rest.
    cursor: String,
}

#[derive(Default)]
pub(crate) struct CollaborationSubscription;

#[Subscription]
impl CollaborationSubscription {
    /// The current state at once, then the whole state at each new revision and each change of its
    /// rounds' work. May skip to the newest.
    async fn collaboration(
        &self,
        ctx: &Context<'_>,
        id: ID,
    ) -> Result<impl Stream<Item = Result<Collaboration>> + use<>> {
        let states = store(ctx).follow_collaboration(credential(ctx).clone(), id.parse()?);
        Ok(states.await?.map_ok(Collaboration).err_into())
    }

    /// Every collaboration that is made or changes after the cursor, or whose rounds' work does; from
    /// now on without one.
    async fn collaboration_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<CollaborationChanges>> + use<>> {
        let feed = store(ctx).follow_collaborations(credential(ctx).clone(), after.as_deref());
        Ok(shared(ctx, feed.await?, by_items).map_ok(CollaborationChanges::new))
    }

    /// Every timeline entry after the cursor, once and in order; from the beginning without one.
    async fn collaboration_timeline(
        &self,
        ctx: &Context<'_>,
        collaboration_id: ID,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<TimelineEntryBatch>> + use<>> {
        let (credential, id) = (credential(ctx).clone(), collaboration_id.parse()?);
        let timeline = store(ctx).follow_timeline(credential, id, after.as_deref()).await?;
        let batches = timeline.map_ok(|delivery| TimelineEntryBatch {
            entries: delivery.items.into_iter().map(TimelineEntry).collect(),
            cursor: delivery.cursor,
        });
        Ok(batches.err_into())
    }
}
