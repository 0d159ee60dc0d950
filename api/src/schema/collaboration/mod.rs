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
    action::{Action, actions},
    connection::connection,
    delegation::Delegation,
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

connection!(
    CollaborationConnection,
    CollaborationEdge,
    Collaboration,
    stream_cursor: "Pass it to `collaborationChanges` to get every change that this page does not show."
);

/// Work that goes round between an implementer and a reviewer, with the record of each round.
#[Object]
impl Collaboration {
    /// Starts with `col_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What was last reported. For how the work itself stands, see `work`.
    async fn status(&self) -> CollaborationStatus {
        self.0.status.into()
    }

    /// The delegation that the next report must come from: the round's work, or its review. Null
    /// if no agent is due to report. If it has ended, no report will come.
    async fn work(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        Ok(store(ctx).current_work(&self.0).await?.map(Delegation))
    }

    /// What this caller may do with it now: DISPATCH, RESET, START_REVIEW and GIVE_VERDICT.
    async fn actions(&self, ctx: &Context<'_>) -> Result<Vec<Action>> {
        let round = store(ctx).current_round(&self.0).await?;
        Ok(actions(ctx, self.0.actions(round.as_deref())))
    }

    /// Rises with each dispatch, reset and report that says something new, and not as `work` moves
    /// on. A lower one is an older read.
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
        Ok(store(ctx).current_round(&self.0).await?.map(Round))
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
