//! The `graphql-sse` protocol, in its mode of one connection for each operation.

use std::convert::Infallible;

use async_graphql::{ServerError, parser::types::OperationType};
use async_stream::stream;
use axum::{
    body::{Body, Bytes},
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::{App, KEEP_ALIVE, rejection::Rejection};
use crate::{
    admission::RequestMemory,
    failure::{UNAVAILABLE, code_of, has_code},
    operation::{Operation, Reply, to_json},
    token::Grant,
};

const COMMENT: Bytes = Bytes::from_static(b": \n\n");
/// Browsers drop an event that has no data, and the stock client parses it as JSON.
const COMPLETE: Bytes = Bytes::from_static(b"event: complete\ndata: null\n\n");

/// A stream that ends without `complete` tells the client to connect again. That is how it ends
/// when the token expires or is revoked, the server closes or is too busy, or the database is away.
pub(super) fn respond(
    app: &App,
    operation: Result<Operation, Box<ServerError>>,
    grant: Grant,
    memory: &RequestMemory,
) -> Result<Response, Rejection> {
    let is_subscription = operation.as_ref().is_ok_and(|it| it.kind == OperationType::Subscription);
    let kept =
        is_subscription.then(|| app.admission.subscribe(grant.holder(), memory)).transpose()?;
    let held = (kept, app.admission.open_stream(grant.holder())?);
    let results = match operation {
        Ok(operation) => app.executor.stream(operation, grant.clone()),
        Err(error) => {
            app.count_rejection(code_of(&error));
            let refusal = async_graphql::Response::from_errors(vec![*error]);
            stream::iter([Reply::Own(refusal.into())]).boxed()
        }
    };
    let own_memory = memory.clone();
    let mut events = memory.run_stream(results.map(move |result| encode(&own_memory, &result)));
    let events = stream! {
        let _held = held;
        // Sends the headers on their way through proxies.
        yield COMMENT;
        loop {
            match timeout(KEEP_ALIVE, events.next()).await {
                Ok(Some(Some(event))) => yield event,
                Ok(Some(None)) => return,
                Ok(None) => break,
                Err(_) => yield COMMENT,
            }
        }
        yield COMPLETE;
    };
    let (closing, store) = (app.closing.clone(), app.store.clone());
    let interrupted = async move { closing.run_until_cancelled(grant.ended(&store)).await };
    let events = Body::from_stream(events.take_until(interrupted).map(Ok::<_, Infallible>));
    let headers =
        [(header::CONTENT_TYPE, "text/event-stream"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, [("x-accel-buffering", "no")], events).into_response())
}

/// `None` ends the stream. JSON has no line break, so it makes one line of data.
fn encode(memory: &RequestMemory, reply: &Reply) -> Option<Bytes> {
    let event = |json: &[u8]| [b"event: next\ndata: ", json, b"\n\n"].concat();
    let event = match reply {
        Reply::Own(it) if it.errors.iter().any(|error| has_code(error, UNAVAILABLE)) => {
            return None;
        }
        Reply::Own(it) => event(&to_json(it)),
        Reply::Shared(json) => event(json.get().as_bytes()),
    };
    memory.reply(event).ok()
}
