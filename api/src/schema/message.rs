use async_graphql::{Context, ID, Object};
use baton_domain::{self as domain, Caller, Timestamp, TurnId, Visible};

use super::{delegation::Delegation, store};
use crate::failure::{Failure, Result};

pub(super) struct Message(pub(super) Visible<domain::Message>);

impl Message {
    pub(super) async fn of(ctx: &Context<'_>, caller: &Caller, turn: TurnId) -> Result<Vec<Self>> {
        Ok(store(ctx).messages_of(caller, turn).await?.into_iter().map(Self).collect())
    }
}

/// Something said to a session's agent.
#[Object]
impl Message {
    /// Starts with `msg_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What was said.
    async fn text(&self) -> &str {
        self.0.read(|message| &message.text).as_str()
    }

    /// The subject who sent it.
    async fn sender(&self) -> &str {
        self.0.sender.as_str()
    }

    /// When it was admitted.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The delegation that it was sent for.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        let delegation = store(ctx).delegation(self.0.caller(), self.0.delegation).await?;
        delegation.map(Delegation).ok_or_else(Failure::dangling)
    }
}
