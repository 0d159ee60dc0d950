use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, Guarded, LogPageRequest, PageRequest, Timestamp, Visible};
use baton_storage::ChangesOf;

use super::{
    action::Action,
    caller,
    chat::Chat,
    code::Changes,
    connection::connection,
    each,
    event::{EventConnection, selected_events},
    message::Message,
    node::input_id,
    question::Question,
    store,
    turn::Turn,
    user_error::{UserError, split_refusal},
};
use crate::failure::Result;

/// Who reads a session's content. It never changes.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Visibility")]
pub(super) enum Visibility {
    /// Every reader in the workspace.
    Workspace,
    /// Its owner and its own runs. Everyone else, admins too, gets FACTS.
    Private,
    /// A private worker. Only its own runs read it. Its requester gets PROGRESS under audience
    /// proof, and everyone else FACTS.
    Internal,
}

pub(super) struct Session(pub(super) Visible<domain::Session>);

connection!(SessionConnection, SessionEdge, Session);

impl Session {
    /// The session that an object belongs to, unless it is withheld.
    pub(super) async fn of<T: Guarded>(ctx: &Context<'_>, of: &Visible<T>) -> Result<Option<Self>> {
        let Some(id) = of.session() else { return Ok(None) };
        Ok(store(ctx).session(of.caller(), id).await?.map(Self))
    }
}

/// A conversation with one agent: one turn at a time, and one ordered log of events.
#[Object]
impl Session {
    /// Starts with `ses_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id().into()
    }

    /// The agent whose workers execute its turns.
    async fn agent(&self) -> &str {
        self.0.agent.as_str()
    }

    /// Who reads its content.
    async fn visibility(&self) -> Visibility {
        self.0.visibility().into()
    }

    /// The subject who started it, or for whom a channel did.
    async fn owner(&self) -> &str {
        self.0.owner().as_str()
    }

    /// What this caller may do with it now: DELEGATE, START_PRIVATE_WORKER and ERASE.
    async fn actions(&self, ctx: &Context<'_>) -> Result<Vec<Action>> {
        Ok(each(store(ctx).session_actions(&self.0).await?))
    }

    /// The worker that has its files. Its turns wait for that worker while it is well.
    async fn worker(&self) -> Option<&str> {
        self.0.files_on.as_ref().map(|worker| worker.name.as_str())
    }

    /// What its checkout was asked to start from; null for the repository's HEAD.
    #[graphql(name = "ref")]
    async fn start_ref(&self) -> Option<&str> {
        Some(self.0.start.asked.as_ref()?.as_str())
    }

    /// The commit that its checkout starts from; null until a worker has made one.
    async fn base(&self) -> Option<&str> {
        Some(self.0.start.base.as_ref()?.as_str())
    }

    /// The newest changes that any of its runs has recorded.
    async fn changes(&self, ctx: &Context<'_>) -> Result<Option<Changes>> {
        Changes::of(ctx, self.0.caller(), self.0.id(), ChangesOf::Session).await
    }

    /// When it started.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The outside chat that it mirrors; null if it is held in Baton itself.
    async fn chat(&self) -> Option<Chat> {
        self.0.caller().see(domain::Chat::of(&self.0)?).map(Chat)
    }

    /// The turn that has not ended yet; null when the session is idle.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Option<Turn>> {
        Ok(store(ctx).live_turn(self.0.caller(), self.0.id()).await?.map(Turn))
    }

    /// The messages that no turn owns yet, in the order that they will run: steering first.
    async fn queue(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        Ok(store(ctx).queue(self.0.caller(), self.0.id()).await?.into_iter().map(Message).collect())
    }

    /// The permissions that were allowed for the rest of it, oldest first. There are up to 100.
    async fn allowances(&self, ctx: &Context<'_>) -> Result<Vec<Question>> {
        Question::allowed_in(ctx, self.0.caller(), self.0.id()).await
    }

    /// Its log, oldest first. A page of large events may end early.
    async fn events(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
        #[graphql(desc = "Counts from the end instead, or back from `before`.")] last: Option<i32>,
        #[graphql(desc = "The `startCursor` of the page that follows.")] before: Option<String>,
    ) -> Result<EventConnection> {
        let page = LogPageRequest { forward: PageRequest { first, after }, last, before };

        let snapshot = store(ctx).events(&self.0, selected_events(ctx), &page).await?;
        Ok(EventConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

#[derive(Default)]
pub(super) struct SessionQuery;

#[Object]
impl SessionQuery {
    /// One session.
    async fn session(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Session>> {
        Ok(store(ctx).session(&caller(ctx).await?, id.parse()?).await?.map(Session))
    }

    /// The sessions that the caller reads, newest first.
    async fn sessions(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<SessionConnection> {
        let page = PageRequest { first, after };
        Ok(SessionConnection::new(store(ctx).sessions(&caller(ctx).await?, &page).await?))
    }
}

/// The session to erase.
#[derive(InputObject)]
struct SessionEraseInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The session, or any delegation in it.
    id: ID,
}

/// The answer to `sessionErase`.
#[derive(SimpleObject)]
struct SessionErasePayload {
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct SessionMutation;

#[Object]
impl SessionMutation {
    /// Withholds an idle session's content from everyone at once, and then deletes it for good. Its
    /// delegations keep their FACTS, and get `erasedAt` once that is done. For its owner or an admin.
    async fn session_erase(
        &self,
        ctx: &Context<'_>,
        input: SessionEraseInput,
    ) -> Result<SessionErasePayload> {
        let erase = async {
            Ok(store(ctx).erase(&caller(ctx).await?, input.key, input_id(&input.id)?).await?)
        };
        Ok(SessionErasePayload { user_errors: split_refusal(erase).await?.1 })
    }
}
