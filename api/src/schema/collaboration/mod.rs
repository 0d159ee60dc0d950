mod mutation;
mod query;
mod round;
mod timeline;

use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{self as domain, PageRequest, Refusal, Timestamp, Visible};
use baton_storage::Rounds;

pub(super) use self::{
    mutation::{CollaborationMutation, RoundReportInput},
    query::{CollaborationQuery, CollaborationSubscription},
    round::Round,
};
use self::{round::RoundConnection, timeline::TimelineEntryConnection};
use super::{
    access::{Access, guarded},
    connection::connection,
    session::Visibility,
    store,
};
use crate::failure::Result;

/// Where a collaboration stands, by its last dispatch, report or reset.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::CollaborationStatus")]
enum CollaborationStatus {
    /// It has no current round.
    Idle,
    /// A round was dispatched.
    Sent,
    /// The implementer has started.
    Working,
    /// The implementer has finished.
    Done,
    /// The reviewer has started.
    Reviewing,
    /// The reviewer accepts the work.
    Approved,
    /// The reviewer wants another round.
    ChangesRequested,
    /// One of the two could not do its part.
    Failed,
}

/// One side of a collaboration.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Party")]
pub(super) enum Party {
    /// Reports WORKING, and then DONE or FAILED.
    Implementer,
    /// Reports REVIEWING, and then APPROVED, CHANGES_REQUESTED or FAILED.
    Reviewer,
}

pub(super) struct Collaboration(pub(super) Visible<domain::Collaboration>);

connection!(CollaborationConnection, CollaborationEdge, Collaboration);

/// Work that goes round between an implementer and a reviewer, with the record of each round.
#[Object]
impl Collaboration {
    /// Starts with `col_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What was last reported. For how the work itself stands, see `round.delegation`.
    async fn status(&self) -> CollaborationStatus {
        self.0.status.into()
    }

    /// Rises with each dispatch, reset, new status and new summary. A lower one is an older read.
    async fn revision(&self) -> i32 {
        self.0.revision
    }

    /// How much of it this caller reads.
    async fn access(&self) -> Access {
        self.0.access().into()
    }

    /// When it was created.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// When its revision last rose.
    async fn updated_at(&self) -> Timestamp {
        self.0.updated_at
    }

    /// The current round; null while it is IDLE.
    async fn round(&self, ctx: &Context<'_>) -> Result<Option<Round>> {
        let Some(id) = self.0.round else { return Ok(None) };
        Round::named(ctx, self.0.caller(), id).await.map(Some)
    }

    /// Every round, oldest first.
    async fn rounds(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<RoundConnection> {
        let page = PageRequest { first, after };
        Ok(RoundConnection::new(store(ctx).rounds(self.0.caller(), self.0.id, &page).await?))
    }

    /// Each dispatch, reset and new status, oldest first: of all rounds, unless one is asked for.
    async fn timeline(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only this round.")] round_id: Option<ID>,
        #[graphql(desc = "If true, only the current round.")] current_round: Option<bool>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<TimelineEntryConnection> {
        let rounds = match (round_id, current_round.unwrap_or_default()) {
            (None, false) => Rounds::All,
            (None, true) => Rounds::Current,
            (Some(id), false) => Rounds::One(id.parse()?),
            (Some(_), true) => Err(Refusal::invalid("pass roundId or currentRound, not both"))?,
        };
        let snapshot = store(ctx).timeline(&self.0, rounds, &PageRequest { first, after }).await?;
        Ok(TimelineEntryConnection::new(snapshot.page, snapshot.stream_cursor))
    }

    /// Guarded. Its name, which its delegations share.
    #[graphql(directive = guarded::apply())]
    async fn title(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.title)?.as_str())
    }

    /// Guarded. The subject who created it, and who reviews unless an agent does.
    #[graphql(directive = guarded::apply())]
    async fn owner(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.owner)?.as_str())
    }

    /// Guarded. Who reads it and its sessions.
    #[graphql(directive = guarded::apply())]
    async fn visibility(&self) -> Option<Visibility> {
        Some((*self.0.open(|it| &it.visibility)?).into())
    }

    /// Guarded. The agent that does the work.
    #[graphql(directive = guarded::apply())]
    async fn implementer(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.implementer)?.as_str())
    }

    /// Guarded. The agent that reviews it; null if its owner does.
    #[graphql(directive = guarded::apply())]
    async fn reviewer(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.reviewer)?.as_ref()?.as_str())
    }

    /// Guarded; sanitized. The newest summary that was reported with its status.
    #[graphql(directive = guarded::apply())]
    async fn summary(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.summary)?.as_ref()?.as_str())
    }
}
