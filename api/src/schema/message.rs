use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{self as domain, Caller, Timestamp, TurnId, Visible};

use super::{delegation::Delegation, file::File, store, turn::Turn};
use crate::failure::Result;

/// What a message does when its session is busy. To an idle one, both start a turn.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Placement")]
pub(super) enum Placement {
    /// It waits for a turn of its own, first in, first out.
    FollowUp,
    /// It is offered to the live turn. If the agent does not take it, it folds with all other
    /// steering into the next turn, ahead of the follow-ups.
    Steer,
}

/// Where a message is.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::MessageState")]
enum MessageState {
    /// A follow-up that waits for its turn.
    Queued,
    /// Steering that no worker has seen.
    Steering,
    /// Steering that a worker has seen, and that its agent has not taken.
    Offered,
    /// Steering that was stopped after it was offered. The agent may still take it.
    Withdrawing,
    /// A turn owns it.
    Owned,
    /// It was stopped before any agent took it.
    Withdrawn,
}

/// What wrote a message.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::SenderKind")]
enum SenderKind {
    /// A person, with a token or through a channel.
    Person,
    /// An app in an outside chat.
    App,
    /// A run, on behalf of its requester.
    Run,
    /// Baton, to say that work has ended.
    Notice,
}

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

    /// The files that came with it: up to 20, in their order.
    async fn attachments(&self, ctx: &Context<'_>) -> Result<Vec<File>> {
        Ok(store(ctx).attachments(&self.0).await?.into_iter().map(File).collect())
    }

    /// Who sent it: a subject, a name that a channel gave, a run's requester, or `baton`.
    async fn sender(&self) -> &str {
        self.0.sender.name.as_str()
    }

    /// What wrote it.
    async fn sender_kind(&self) -> SenderKind {
        self.0.sender.kind.into()
    }

    /// The delegation whose ending a NOTICE tells of; null for any other message.
    async fn about(&self, ctx: &Context<'_>) -> Result<Option<Delegation>> {
        let Some(id) = self.0.about else { return Ok(None) };
        Delegation::named(ctx, self.0.caller(), id).await.map(Some)
    }

    /// Where it is.
    async fn state(&self) -> MessageState {
        domain::MessageState::from(self.0.custody).into()
    }

    /// The turn that owns it; null unless it is OWNED.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Option<Turn>> {
        let Some(id) = self.0.custody.turn() else { return Ok(None) };
        Turn::named(ctx, self.0.caller(), id).await.map(Some)
    }

    /// When it was admitted.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The delegation that it was sent for.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        Delegation::named(ctx, self.0.caller(), self.0.delegation).await
    }
}
