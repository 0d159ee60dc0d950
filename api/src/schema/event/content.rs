use async_graphql::{ComplexObject, Context, Enum, Object, SimpleObject, Union};
use baton_domain::{
    self as domain, ArtifactId, Caller, DelegationId, MessageId, QuestionId, RunId, TurnId,
};

use super::written;
use crate::{
    failure::{Failure, Result},
    schema::{
        artifact::Artifact,
        chat::Audience,
        delegation::{Delegation, DelegationStatus},
        message::Message,
        question::Question,
        run::Run,
        store,
        turn::{Reason, Turn, TurnState},
    },
};

/// What an event records. More kinds will come, so ignore those that you do not know.
#[derive(Union)]
pub(super) enum EventContent<'a> {
    AssistantText(written::AssistantText),
    TextAbandoned(written::TextAbandoned),
    Thinking(written::Thinking),
    Diagnostic(written::Diagnostic),
    Progress(written::Progress),
    Plan(written::Plan),
    ToolCall(written::ToolCall),
    ToolResult(written::ToolResult),
    RunMetadata(written::RunMetadata),
    Grounding(written::Grounding),
    EpochStarted(written::EpochStarted),
    EpochEnded(written::EpochEnded),
    GateVerdict(written::GateVerdict),
    RunError(written::RunError),
    Usage(written::Usage),
    FinalSummary(written::FinalSummary),
    MessageAdmitted(MessageAdmitted<'a>),
    MessageTaken(MessageTaken<'a>),
    MessageWithdrawn(MessageWithdrawn<'a>),
    QuestionAsked(QuestionAsked<'a>),
    QuestionAnswered(QuestionAnswered<'a>),
    QuestionWithdrawn(QuestionWithdrawn<'a>),
    AllowanceWithdrawn(AllowanceWithdrawn<'a>),
    ArtifactStored(ArtifactStored<'a>),
    RunEnded(RunEnded<'a>),
    TurnChanged(TurnChanged<'a>),
    DelegationEnded(DelegationEnded<'a>),
    AudienceChanged(AudienceChanged),
}

impl<'a> EventContent<'a> {
    pub(super) fn of(caller: &'a Caller, content: &'a domain::EventContent) -> Self {
        use domain::EventContent as Stored;
        match content {
            &Stored::MessageAdmitted { message } => MessageAdmitted(caller, message).into(),
            &Stored::MessageTaken { message } => MessageTaken(caller, message).into(),
            &Stored::MessageWithdrawn { message } => MessageWithdrawn(caller, message).into(),
            &Stored::QuestionAsked { question } => QuestionAsked(caller, question).into(),
            &Stored::QuestionAnswered { question } => QuestionAnswered(caller, question).into(),
            &Stored::QuestionWithdrawn { question } => QuestionWithdrawn(caller, question).into(),
            &Stored::AllowanceWithdrawn { question } => AllowanceWithdrawn(caller, question).into(),
            &Stored::ArtifactStored { artifact } => ArtifactStored(caller, artifact).into(),
            &Stored::RunEnded { run } => RunEnded(caller, run).into(),
            &Stored::TurnChanged { turn, state, reason } => {
                let (state, reason) = (state.into(), reason.map(Into::into));
                TurnChanged { caller, turn_id: turn, state, reason }.into()
            }
            &Stored::DelegationEnded { delegation, status } => {
                DelegationEnded { caller, delegation_id: delegation, status: status.into() }.into()
            }
            &Stored::AudienceChanged { audience } => {
                AudienceChanged { audience: audience.into() }.into()
            }
            other => Self::written(other).expect("every other kind is a worker's"),
        }
    }
}

/// The name of a kind of `EventContent`.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::EventKind")]
pub(crate) enum EventKind {
    /// `AssistantText`.
    AssistantText,
    /// `TextAbandoned`.
    TextAbandoned,
    /// `Thinking`.
    Thinking,
    /// `Diagnostic`.
    Diagnostic,
    /// `Progress`.
    Progress,
    /// `Plan`.
    Plan,
    /// `ToolCall`.
    ToolCall,
    /// `ToolResult`.
    ToolResult,
    /// `RunMetadata`.
    RunMetadata,
    /// `Grounding`.
    Grounding,
    /// `EpochStarted`.
    EpochStarted,
    /// `EpochEnded`.
    EpochEnded,
    /// `GateVerdict`.
    GateVerdict,
    /// `RunError`.
    RunError,
    /// `Usage`.
    Usage,
    /// `FinalSummary`.
    FinalSummary,
    /// `MessageAdmitted`.
    MessageAdmitted,
    /// `MessageTaken`.
    MessageTaken,
    /// `MessageWithdrawn`.
    MessageWithdrawn,
    /// `QuestionAsked`.
    QuestionAsked,
    /// `QuestionAnswered`.
    QuestionAnswered,
    /// `QuestionWithdrawn`.
    QuestionWithdrawn,
    /// `AllowanceWithdrawn`.
    AllowanceWithdrawn,
    /// `ArtifactStored`.
    ArtifactStored,
    /// `RunEnded`.
    RunEnded,
    /// `TurnChanged`.
    TurnChanged,
    /// `DelegationEnded`.
    DelegationEnded,
    /// `AudienceChanged`.
    AudienceChanged,
}

/// Declares a kind of event that names one object, which loads when it is asked for.
macro_rules! naming {
    ($($description:tt $kind:ident { $field:ident: $object:ident by $id:ident })*) => {$(
        pub(super) struct $kind<'a>(&'a Caller, $id);

        #[doc = $description]
        #[Object]
        impl $kind<'_> {
            /// As it is now, which may be later than this event.
            async fn $field(&self, ctx: &Context<'_>) -> Result<$object> {
                let found = store(ctx).$field(self.0, self.1).await?;
                found.map($object).ok_or_else(Failure::dangling)
            }
        }
    )*};
}

naming! {
    "A message came in. It may wait before a turn takes it."
    MessageAdmitted { message: Message by MessageId }

    "A message reached the agent: with its turn's first claim, or as steering that it took."
    MessageTaken { message: Message by MessageId }

    "A message was stopped before any agent took it."
    MessageWithdrawn { message: Message by MessageId }

    "The agent asked a question."
    QuestionAsked { question: Question by QuestionId }

    "A question got its answer."
    QuestionAnswered { question: Question by QuestionId }

    "The agent stopped waiting for an answer."
    QuestionWithdrawn { question: Question by QuestionId }

    "An answer no longer allows the like in this conversation."
    AllowanceWithdrawn { question: Question by QuestionId }

    "A run stored a file."
    ArtifactStored { artifact: Artifact by ArtifactId }
    "A run was finished by its worker, or lost."
    RunEnded { run: Run by RunId }
}

/// A turn began or changed its state.
#[derive(SimpleObject)]
#[graphql(complex)]
pub(super) struct TurnChanged<'a> {
    #[graphql(skip)]
    caller: &'a Caller,
    #[graphql(skip)]
    turn_id: TurnId,
    /// The state that it took on then.
    state: TurnState,
    /// Why, when its worker did not put it there.
    reason: Option<Reason>,
}

#[ComplexObject]
impl<'a> TurnChanged<'a> {
    /// The turn as it is now, which may be later than this event.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Turn> {
        Turn::named(ctx, self.caller, self.turn_id).await
    }
}

/// Work that named this session as its origin has ended. Unless the session's own stop ended it, a
/// NOTICE to the agent follows.
#[derive(SimpleObject)]
#[graphql(complex)]
pub(super) struct DelegationEnded<'a> {
    #[graphql(skip)]
    caller: &'a Caller,
    #[graphql(skip)]
    delegation_id: DelegationId,
    /// How it ended.
    status: DelegationStatus,
}

#[ComplexObject]
impl<'a> DelegationEnded<'a> {
    /// The delegation as it is now, which may be later than this event.
    async fn delegation(&self, ctx: &Context<'_>) -> Result<Delegation> {
        Delegation::named(ctx, self.caller, self.delegation_id).await
    }
}

/// A chat was opened, or its channel attested another audience.
#[derive(SimpleObject)]
pub(super) struct AudienceChanged {
    /// Who is listening from now on.
    audience: Audience,
}
