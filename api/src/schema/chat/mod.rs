mod link;
mod mutation;
mod question;

use async_graphql::{Context, Enum, ID, Object, SimpleObject, Subscription};
use baton_domain::{self as domain, PageRequest, Timestamp, Visible};
use futures_util::{Stream, TryStreamExt};

use self::question::ChatQuestion;
pub(super) use self::{
    link::{ChatLinkMutation, ChatLinkQuery},
    mutation::ChatMutation,
};
use super::{
    caller, connection::connection, credential, delegation::Delegation, run::RunLifecycle, store,
};
use crate::failure::Result;

/// Who can read an outside chat.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Audience")]
pub(super) enum Audience {
    /// One person, and the agent.
    Direct,
    /// Several people.
    Shared,
    /// Someone from outside the organization.
    External,
    /// The channel does not know yet.
    Pending,
}

pub(super) struct Chat(pub(super) Visible<domain::Chat>);

/// A PRIVATE session that mirrors an outside chat, as its channel knows it.
#[Object]
impl Chat {
    /// The id of its session.
    async fn session_id(&self) -> ID {
        self.0.id().into()
    }

    /// The agent that answers in it.
    async fn agent(&self) -> &str {
        self.0.agent.as_str()
    }

    /// The subject that it was opened for, who owns it.
    async fn requester(&self) -> &str {
        self.0.requester().as_str()
    }

    /// The subject that opened it.
    async fn channel(&self) -> &str {
        self.0.attestation.channel.as_str()
    }

    /// What its channel last attested.
    async fn audience(&self) -> Audience {
        self.0.attestation.audience.into()
    }

    /// The one person of a DIRECT audience.
    async fn direct_with(&self) -> Option<&str> {
        Some(self.0.attestation.direct_with.as_ref()?.as_str())
    }

    /// When that attestation expires.
    async fn attested_until(&self) -> Timestamp {
        self.0.attestation.expires_at
    }

    /// Whether it is DIRECT with its requester, by an attestation that has not expired.
    async fn proved(&self) -> bool {
        self.0.has_proof()
    }

    /// When it was opened.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// What its agent waits to be told and, under proof, what its private workers do. Up to 20,
    /// oldest first.
    async fn questions(&self, ctx: &Context<'_>) -> Result<Vec<ChatQuestion>> {
        Ok(store(ctx).chat_questions(&self.0).await?.into_iter().map(ChatQuestion).collect())
    }

    /// One for each run that has ended, oldest first. A page holds at most 16.
    async fn replies(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<ReplyConnection> {
        let snapshot = store(ctx).replies(&self.0, &PageRequest { first, after }).await?;
        Ok(ReplyConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

pub(super) struct Reply(Visible<domain::Reply>);

connection!(
    ReplyConnection,
    ReplyEdge,
    Reply,
    stream_cursor: "Pass it to `chatReplies` to get every reply that comes after this page."
);

/// What one run of a chat's agent answered.
#[Object]
impl Reply {
    /// Its result or, if it has none, what it said. Null if it said nothing, was LOST or is withheld.
    async fn text(&self) -> Option<&str> {
        self.0.read(|reply| &reply.text).as_deref()
    }

    /// Whether the run read private work for an audience that has changed since, or is not proved now.
    async fn withheld(&self) -> bool {
        self.0.is_withheld
    }

    /// How the run ended.
    async fn lifecycle(&self) -> RunLifecycle {
        self.0.lifecycle.into()
    }

    /// The delegation whose message it answers; the oldest, after a fold.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        Delegation::named(ctx, self.0.caller(), self.0.delegation).await
    }

    /// When the run ended.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }
}

#[derive(Default)]
pub(super) struct ChatQuery;

#[Object]
impl ChatQuery {
    /// One chat, for its channel and for whoever reads its session.
    async fn chat(&self, ctx: &Context<'_>, session_id: ID) -> Result<Option<Chat>> {
        Ok(store(ctx).chat(&caller(ctx).await?, session_id.parse()?).await?.map(Chat))
    }
}

/// The next replies in a chat.
#[derive(SimpleObject)]
struct ReplyBatch {
    /// Oldest first; never empty.
    replies: Vec<Reply>,
    /// Subscribe after this to get exactly the rest.
    cursor: String,
}

#[derive(Default)]
pub(super) struct ChatSubscription;

#[Subscription]
impl ChatSubscription {
    /// What `Chat.questions` gives: at once, and after a question opens or closes.
    async fn chat_questions(
        &self,
        ctx: &Context<'_>,
        session_id: ID,
    ) -> Result<impl Stream<Item = Result<Vec<ChatQuestion>>> + use<>> {
        let open = store(ctx).follow_chat_questions(credential(ctx).clone(), session_id.parse()?);
        Ok(open.map_ok(|all| all.into_iter().map(ChatQuestion).collect()).err_into())
    }

    /// Every reply in a chat after the cursor, once and in order; from the beginning without one.
    async fn chat_replies(
        &self,
        ctx: &Context<'_>,
        session_id: ID,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<ReplyBatch>> + use<>> {
        let (credential, id) = (credential(ctx).clone(), session_id.parse()?);
        let replies = store(ctx).follow_replies(credential, id, after.as_deref()).await?;
        let batches = replies.map_ok(|delivery| ReplyBatch {
            replies: delivery.items.into_iter().map(Reply).collect(),
            cursor: delivery.cursor,
        });
        Ok(batches.err_into())
    }
}
