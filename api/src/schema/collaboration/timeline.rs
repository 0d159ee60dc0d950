use async_graphql::{Context, ID, Object};
use baton_domain::{self as domain, Timestamp, Visible};

use super::{CollaborationStatus, Party, Round};
use crate::{
    failure::Result,
    schema::{access::guarded, connection::connection},
};

pub(super) struct TimelineEntry(pub(super) Visible<domain::TimelineEntry>);

connection!(
    TimelineEntryConnection,
    TimelineEntryEdge,
    TimelineEntry,
    stream_cursor: "Pass it to `collaborationTimeline` to get every entry that comes after this page."
);

/// A dispatch or a new status, written with the change that it records. It never changes.
#[Object]
impl TimelineEntry {
    /// The collaboration's id, a dot and the revision.
    async fn id(&self) -> ID {
        format!("{}.{}", self.0.collaboration, self.0.revision).into()
    }

    /// The collaboration's revision from then on. A new summary alone leaves a gap.
    async fn revision(&self) -> i32 {
        self.0.revision
    }

    /// Its round; for a reset, the one that it closed.
    async fn round(&self, ctx: &Context<'_>) -> Result<Round> {
        Round::named(ctx, self.0.caller(), self.0.round).await
    }

    /// The side that reported it; null for a dispatch or a reset.
    async fn party(&self) -> Option<Party> {
        self.0.party.map(Into::into)
    }

    /// Guarded. The agent or the subject who reported, dispatched or reset.
    #[graphql(directive = guarded::apply())]
    async fn source(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.source)?.as_str())
    }

    /// The status before it.
    async fn previous_status(&self) -> CollaborationStatus {
        self.0.previous_status.into()
    }

    /// The status that it set.
    async fn status(&self) -> CollaborationStatus {
        self.0.status.into()
    }

    /// Guarded; sanitized. What was first reported with that status, in at most 240 characters.
    #[graphql(directive = guarded::apply())]
    async fn summary(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.summary)?.as_ref()?.as_str())
    }

    /// When it happened.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }
}
