use async_graphql::{ComplexObject, Context, Json, Object, SimpleObject, Union};
use baton_domain::{self as domain, Caller, MessageId, QuestionId, RunId, TurnId, Visible};
use serde_json::Value;

use crate::{
    failure::{Failure, Result},
    schema::{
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
    AssistantText(AssistantText<'a>),
    Diagnostic(Diagnostic<'a>),
    Progress(Progress<'a>),
    ToolCall(ToolCall<'a>),
    ToolResult(ToolResult<'a>),
    MessageAdmitted(MessageAdmitted<'a>),
    MessageTaken(MessageTaken<'a>),
    MessageWithdrawn(MessageWithdrawn<'a>),
    QuestionAsked(QuestionAsked<'a>),
    QuestionAnswered(QuestionAnswered<'a>),
    RunEnded(RunEnded<'a>),
    TurnChanged(TurnChanged<'a>),
}

impl<'a> EventContent<'a> {
    pub(super) fn of(event: &'a Visible<domain::Event>) -> Self {
        use domain::EventContent as Stored;
        let caller = event.caller();
        let json = |value: &Value| (!value.is_null()).then(|| Json(value.clone()));
        match event.read(|event| &event.content) {
            Stored::AssistantText { text } => AssistantText { text }.into(),
            Stored::Diagnostic { text } => Diagnostic { text }.into(),
            Stored::Progress { title, detail } => {
                Progress { title, detail: detail.as_deref() }.into()
            }
            Stored::ToolCall { call_id, tool, input } => {
                ToolCall { call_id, tool, input: json(input) }.into()
            }
            Stored::ToolResult { call_id, output } => {
                ToolResult { call_id, output: json(output) }.into()
            }
            &Stored::MessageAdmitted { message } => MessageAdmitted(caller, message).into(),
            &Stored::MessageTaken { message } => MessageTaken(caller, message).into(),
            &Stored::MessageWithdrawn { message } => MessageWithdrawn(caller, message).into(),
            &Stored::QuestionAsked { question } => QuestionAsked(caller, question).into(),
            &Stored::QuestionAnswered { question } => QuestionAnswered(caller, question).into(),
            &Stored::RunEnded { run } => RunEnded(caller, run).into(),
            &Stored::TurnChanged { turn, state, reason } => {
                let (state, reason) = (state.into(), reason.map(Into::into));
                TurnChanged { caller, turn_id: turn, state, reason }.into()
            }
        }
    }
}

/// Something that the agent said.
#[derive(SimpleObject)]
pub(super) struct AssistantText<'a> {
    /// A piece of its output. Join a run's pieces with nothing in between.
    text: &'a str,
}

/// Output that is no part of the agent's answer, such as a command's standard error.
#[derive(SimpleObject)]
pub(super) struct Diagnostic<'a> {
    /// A piece of it. Join a run's pieces with nothing in between.
    text: &'a str,
}

/// A step that the agent has reached.
#[derive(SimpleObject)]
pub(super) struct Progress<'a> {
    /// The step, in a few words. Sanitized, and at most 160 characters.
    title: &'a str,
    /// More about it.
    detail: Option<&'a str>,
}

/// The agent called a tool.
#[derive(SimpleObject)]
pub(super) struct ToolCall<'a> {
    /// Pairs the call with its result.
    call_id: &'a str,
    /// The tool's name.
    tool: &'a str,
    /// Its arguments. Too large or too deep a value is a string of its text, cut to fit.
    input: Option<Json<Value>>,
}

/// A tool answered.
#[derive(SimpleObject)]
pub(super) struct ToolResult<'a> {
    /// Pairs the result with its call.
    call_id: &'a str,
    /// Its answer. Too large or too deep a value is a string of its text, cut to fit.
    output: Option<Json<Value>>,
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
