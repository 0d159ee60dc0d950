use async_graphql::{ComplexObject, Context, Json, Object, SimpleObject, Union};
use baton_domain::{self as domain, Caller, MessageId, TurnId, Visible};
use serde_json::Value;

use crate::{
    failure::{Failure, Result},
    schema::{
        message::Message,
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
            &Stored::MessageAdmitted { message } => MessageAdmitted { caller, message }.into(),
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
    /// The step, in a few words.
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

pub(super) struct MessageAdmitted<'a> {
    caller: &'a Caller,
    message: MessageId,
}

/// A message came in. It may wait in the queue before a turn takes it.
#[Object]
impl MessageAdmitted<'_> {
    /// The message.
    async fn message(&self, ctx: &Context<'_>) -> Result<Message> {
        let message = store(ctx).message(self.caller, self.message).await?;
        message.map(Message).ok_or_else(Failure::dangling)
    }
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
