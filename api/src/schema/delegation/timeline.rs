use async_graphql::{Context, Object};
use baton_domain::{self as domain, Timestamp, Visible};

use super::DelegationStatus;
use crate::{
    failure::Result,
    schema::{
        access::guarded,
        connection::connection,
        turn::{Reason, Turn},
    },
};

pub(super) struct StatusChange(Visible<domain::StatusChange>);

connection!(StatusChangeConnection, StatusChangeEdge, StatusChange);

/// One entry of a delegation's timeline, written with the change that it records.
#[Object]
impl StatusChange {
    /// The delegation's revision from then on. A change of turn alone leaves a gap.
    async fn revision(&self) -> i32 {
        self.0.revision
    }

    /// The status that it took on.
    async fn status(&self) -> DelegationStatus {
        self.0.standing.status.into()
    }

    /// Why, when its worker did not put it there.
    async fn reason(&self) -> Option<Reason> {
        self.0.standing.reason.map(Into::into)
    }

    /// The turn that owned its message then, if one did.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Option<Turn>> {
        let Some(id) = self.0.standing.turn else { return Ok(None) };
        Turn::named(ctx, self.0.caller(), id).await.map(Some)
    }

    /// When it changed.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// Guarded. The subject who delegated, resumed, answered or stopped; null if no one did.
    #[graphql(directive = guarded::apply())]
    async fn actor(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.actor)?.as_ref()?.as_str())
    }
}
