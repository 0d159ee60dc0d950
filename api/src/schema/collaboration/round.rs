use async_graphql::{Context, ID, Object};
use baton_domain::{self as domain, Caller, RoundId, Timestamp, Visible};

use super::Collaboration;
use crate::{
    failure::{Failure, Result},
    schema::{
        access::guarded, code::Changes, connection::connection, delegation::Delegation, store,
    },
};

pub(crate) struct Round(pub(crate) Visible<domain::Round>);

connection!(RoundConnection, RoundEdge, Round);

impl Round {
    /// A round that something visible to the caller names.
    pub(super) async fn named(ctx: &Context<'_>, caller: &Caller, id: RoundId) -> Result<Self> {
        store(ctx).round(caller, id).await?.map(Self).ok_or_else(Failure::dangling)
    }
}

/// One dispatch of a collaboration.
#[Object]
impl Round {
    /// Starts with `rnd_`.
    pub(crate) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// From 1. A reset does not start it again.
    async fn number(&self) -> i32 {
        self.0.number
    }

    /// When it was dispatched.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The collaboration that it belongs to.
    async fn collaboration(&self, ctx: &Context<'_>) -> Result<Collaboration> {
        let found = store(ctx).collaboration(self.0.caller(), self.0.collaboration).await?;
        found.map(Collaboration).ok_or_else(Failure::dangling)
    }

    /// The implementer's work. Its brief is the instruction, or after CHANGES_REQUESTED the task
    /// and the findings.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        Delegation::named(ctx, self.0.caller(), self.0.delegation).await
    }

    /// Guarded. The changes of the implementer's work, which the reviewing agent reads too.
    #[graphql(directive = guarded::apply())]
    async fn changes(&self, ctx: &Context<'_>) -> Result<Option<Changes>> {
        let work = Delegation::named(ctx, self.0.caller(), self.0.delegation).await?;
        Ok(store(ctx).changes_of(&work.0).await?.map(Changes))
    }

    /// Guarded. All that the reviewer said with its verdict; null if it said nothing, or once that
    /// is erased. They are not sanitized.
    #[graphql(directive = guarded::apply())]
    async fn findings(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(store(ctx).findings(&self.0).await?.map(|it| it.read(|it| &it.text).clone()))
    }

    /// The reviewing agent's work, from DONE on.
    async fn review(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        let Some(id) = self.0.review else { return Ok(None) };
        Delegation::named(ctx, self.0.caller(), id).await.map(Some)
    }
}
