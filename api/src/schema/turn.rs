use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{self as domain, Caller, Stream, Timestamp, TurnId, Visible};

use super::{
    access::{Access, guarded},
    action::Action,
    each,
    message::Message,
    question::Question,
    run::Run,
    session::Session,
    store,
};
use crate::failure::{Failure, Result};

/// Where a turn stands. COMPLETED, FAILED and ABORTED are endings, and never change.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::TurnState")]
pub(super) enum TurnState {
    /// No worker has claimed it yet.
    Pending,
    /// A worker holds its lease.
    Running,
    /// It waits for the answer to a question.
    Waiting,
    /// Its worker was lost or gave it back, and it waits for another attempt.
    Recovering,
    /// Its worker reported success.
    Completed,
    /// Its worker reported failure, its attempts ran out, an outage went on, or audience proof was missing.
    Failed,
    /// It was stopped.
    Aborted,
}

/// Why a turn or a delegation stands as it does, when its worker did not put it there.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Reason")]
pub(super) enum Reason {
    /// Its worker stopped renewing the lease, or had left while the turn waited.
    LeaseLapsed,
    /// Its worker gave it back, which costs no attempt.
    HandedBack,
    /// The token that its worker claimed it with was revoked, which costs no attempt.
    LeaseRevoked,
    /// The lease of its last allowed attempt lapsed.
    AttemptsExhausted,
    /// Its worker was told to stop, and has not yet ended it.
    StopRequested,
    /// It is steering that was stopped after it was offered. The agent may still take it.
    WithdrawalRequested,
    /// It was stopped after it had started.
    Stopped,
    /// It was stopped before it had started.
    Cancelled,
    /// For want of audience proof, it is withheld from workers, has failed, or lost its result.
    AudienceUnverified,
    /// Its agent reached a usage limit. That costs no attempt, and fails it only if it goes on.
    UsageLimit,
    /// Its agent's model was overloaded or out of reach. It counts as USAGE_LIMIT does.
    ModelUnavailable,
    /// Its agent was not signed in to its model. It counts as USAGE_LIMIT does.
    SignedOut,
    /// It waits for its dependencies to complete.
    Dependency,
    /// One of its dependencies failed or was aborted, so it never started.
    DependencyFailed,
    /// It waits for its `notBefore`.
    NotBefore,
    /// It waits because a budget is spent.
    BudgetSpent,
    /// It has reached a limit in dollars, its own or an ancestor's. It is being stopped, or has been.
    CostLimit,
    /// The same for a limit in tokens.
    TokenLimit,
    /// The same for a limit in seconds.
    TimeLimit,
}

pub(super) struct Turn(pub(super) Visible<domain::Turn>);

impl Turn {
    /// A turn that something visible to the caller names.
    pub(super) async fn named(ctx: &Context<'_>, caller: &Caller, id: TurnId) -> Result<Self> {
        store(ctx).turn(caller, id).await?.map(Self).ok_or_else(Failure::dangling)
    }
}

/// One stretch of an agent's work on some messages. It keeps its id through every attempt.
#[Object]
impl Turn {
    /// Starts with `trn_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Where it stands.
    async fn state(&self) -> TurnState {
        self.0.state.into()
    }

    /// Why; null when its worker or the ordinary course of things put it there.
    async fn reason(&self) -> Option<Reason> {
        self.0.reason.map(Into::into)
    }

    /// When the worker that gave it back for an outage tries again. Another may take it sooner.
    async fn retry_at(&self) -> Option<Timestamp> {
        self.0.retry_at
    }

    /// How much of it this caller reads.
    async fn access(&self) -> Access {
        self.0.access().into()
    }

    /// What this caller may do with it now: STOP.
    async fn actions(&self, ctx: &Context<'_>) -> Result<Vec<Action>> {
        Ok(each(store(ctx).turn_actions(&self.0).await?))
    }

    /// When it became PENDING.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// When its state last changed.
    async fn updated_at(&self) -> Timestamp {
        self.0.updated_at
    }

    /// Guarded. The session that it belongs to.
    #[graphql(directive = guarded::apply())]
    async fn session(&self, ctx: &Context<'_>) -> Result<Option<Session>> {
        Session::of(ctx, &self.0).await
    }

    /// Guarded. The place in the session's log that this turn's events come after.
    #[graphql(directive = guarded::apply())]
    async fn starts_after(&self) -> Option<String> {
        Some(Stream::Events(self.0.session()?).cursor(self.0.starts_after))
    }

    /// Guarded. The messages that it owns, oldest first.
    #[graphql(directive = guarded::apply())]
    async fn messages(&self, ctx: &Context<'_>) -> Result<Option<Vec<Message>>> {
        let Some(_) = self.0.session() else { return Ok(None) };
        Message::of(ctx, self.0.caller(), self.0.id).await.map(Some)
    }

    /// Guarded. The question that it is WAITING for.
    #[graphql(directive = guarded::apply())]
    async fn question(&self, ctx: &Context<'_>) -> Result<Option<Question>> {
        let Some(id) = self.0.question else { return Ok(None) };
        Ok(store(ctx).question(self.0.caller(), id).await?.map(Question))
    }

    /// Guarded. Every question that it has asked, oldest first.
    #[graphql(directive = guarded::apply())]
    async fn questions(&self, ctx: &Context<'_>) -> Result<Option<Vec<Question>>> {
        if !self.0.shows_questions() {
            return Ok(None);
        }
        Question::of(ctx, self.0.caller(), self.0.id).await.map(Some)
    }

    /// Guarded. What is allowed for the rest of its conversation, as in `Session.allowances`.
    #[graphql(directive = guarded::apply())]
    async fn allowances(&self, ctx: &Context<'_>) -> Result<Option<Vec<Question>>> {
        if !self.0.shows_questions() {
            return Ok(None);
        }
        Question::allowed_in(ctx, self.0.caller(), self.0.scope.session()).await.map(Some)
    }

    /// Guarded. One for each attempt, oldest first.
    #[graphql(directive = guarded::apply())]
    async fn runs(&self, ctx: &Context<'_>) -> Result<Option<Vec<Run>>> {
        let Some(_) = self.0.session() else { return Ok(None) };
        let runs = store(ctx).runs_of(self.0.caller(), self.0.id).await?;
        Ok(Some(runs.into_iter().map(Run).collect()))
    }
}
