use async_graphql::{Context, InputObject, Object, SimpleObject};
use baton_domain::EventRequest;

use super::{Event, written::EventContentInput};
use crate::{
    failure::Result,
    schema::{
        credential, store,
        user_error::{UserError, split_refusal},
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
    /// The name of the artifact that shows the work at this point. It may be uploaded later.
    frame: Option<String>,
    /// What happened. It is cut at 256 KiB.
    content: EventContentInput,
}

impl From<EventInput> for EventRequest {
    fn from(EventInput { key, frame, content }: EventInput) -> Self {
        Self { key, frame, content: content.into() }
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
        let (events, user_errors) = split_refusal(append).await?;
        Ok(RunEventsAppendPayload { events: events.into_iter().map(Event).collect(), user_errors })
    }
}
