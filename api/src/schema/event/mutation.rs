use async_graphql::{Context, InputObject, Json, Object, OneofObject, SimpleObject};
use baton_domain::{EventContent, EventRequest};
use serde_json::Value;

use super::Event;
use crate::{
    failure::Result,
    schema::{
        credential, store,
        user_error::{UserError, settle},
    },
};

/// Events to add to the log, all or none.
#[derive(InputObject)]
struct RunEventsAppendInput {
    /// The secret from the claim.
    lease: String,
    /// Up to 500, in order.
    events: Vec<EventInput>,
}

/// One event to add.
#[derive(InputObject)]
struct EventInput {
    /// Idempotency key, scoped to the run.
    key: Option<String>,
    /// What happened. It is cut at 256 KiB.
    content: EventContentInput,
}

/// The kinds of event that a worker writes.
#[derive(OneofObject)]
enum EventContentInput {
    /// Something that the agent said.
    AssistantText(AssistantTextInput),
    /// Output that is no part of its answer.
    Diagnostic(DiagnosticInput),
    /// A step that it has reached.
    Progress(ProgressInput),
    /// A call to a tool.
    ToolCall(ToolCallInput),
    /// A tool's answer.
    ToolResult(ToolResultInput),
}

/// Becomes an `AssistantText`.
#[derive(InputObject)]
struct AssistantTextInput {
    /// A piece of the agent's output.
    text: String,
}

/// Becomes a `Diagnostic`.
#[derive(InputObject)]
struct DiagnosticInput {
    /// A piece of that output.
    text: String,
}

/// Becomes a `Progress`.
#[derive(InputObject)]
struct ProgressInput {
    /// The step, in a few words. It is sanitized, and cut to 160 characters.
    title: String,
    /// More about it.
    detail: Option<String>,
}

/// Becomes a `ToolCall`.
#[derive(InputObject)]
struct ToolCallInput {
    /// Pairs the call with its result.
    call_id: String,
    /// The tool's name.
    tool: String,
    /// Its arguments.
    input: Option<Json<Value>>,
}

/// Becomes a `ToolResult`.
#[derive(InputObject)]
struct ToolResultInput {
    /// Pairs the result with its call.
    call_id: String,
    /// The tool's answer.
    output: Option<Json<Value>>,
}

impl From<EventInput> for EventRequest {
    fn from(EventInput { key, content }: EventInput) -> Self {
        use EventContentInput as Input;
        let json = |value: Option<Json<Value>>| value.unwrap_or_default().0;
        let content = match content {
            Input::AssistantText(it) => EventContent::AssistantText { text: it.text },
            Input::Diagnostic(it) => EventContent::Diagnostic { text: it.text },
            Input::Progress(it) => EventContent::Progress { title: it.title, detail: it.detail },
            Input::ToolCall(ToolCallInput { call_id, tool, input }) => {
                EventContent::ToolCall { call_id, tool, input: json(input) }
            }
            Input::ToolResult(ToolResultInput { call_id, output }) => {
                EventContent::ToolResult { call_id, output: json(output) }
            }
        };
        Self { key, content }
    }
}

/// The answer to `runEventsAppend`.
#[derive(SimpleObject)]
struct RunEventsAppendPayload {
    /// One for each input, in order. A repeated key answers with its first event.
    events: Vec<Event>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(crate) struct EventMutation;

#[Object]
impl EventMutation {
    /// Adds a run's output to its session's log.
    async fn run_events_append(
        &self,
        ctx: &Context<'_>,
        input: RunEventsAppendInput,
    ) -> Result<RunEventsAppendPayload> {
        let events = input.events.into_iter().map(Into::into).collect();
        let append = async { Ok(store(ctx).append(credential(ctx), &input.lease, events).await?) };
        let (events, user_errors) = settle(append).await?;
        Ok(RunEventsAppendPayload { events: events.into_iter().map(Event).collect(), user_errors })
    }
}
