//! The operations that run on one socket.

use std::{
    collections::HashMap,
    ops::ControlFlow::{self, Break, Continue},
};

use async_graphql::Value;
use axum::body::Bytes;
use futures_util::{StreamExt, stream::BoxStream};
use tokio::task::{AbortHandle, JoinSet};

use super::{
    Ending,
    outlet::Outlet,
    protocol::{Code, Outgoing},
};
use crate::{
    admission::{RequestMemory, Reservation},
    failure::{UNAVAILABLE, has_code},
    operation::Reply,
};

/// What an operation ends with: its last message, or the end of the whole socket.
type Last = Result<Bytes, Ending>;

/// Each has a task that sends its own results, so that a delivery wakes nothing else.
#[derive(Default)]
pub(super) struct Operations {
    running: HashMap<String, AbortHandle>,
    tasks: JoinSet<(String, Last)>,
}

impl Operations {
    pub(super) fn count(&self) -> usize {
        self.running.len()
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.running.contains_key(id)
    }

    pub(super) fn start(
        &mut self,
        id: String,
        results: BoxStream<'static, Reply>,
        outlet: Outlet,
        memory: RequestMemory,
        kept: Option<Reservation>,
    ) {
        let (key, own_id, own_memory) = (id.clone(), id.clone(), memory.clone());
        let mut messages =
            memory.run_stream(results.map(move |it| encode(&own_memory, &own_id, it)));
        let task = self.tasks.spawn(async move {
            let _kept = kept;
            let last = loop {
                match messages.next().await {
                    None => break Ok(Outgoing::Complete { id: &id }.to_json().into()),
                    Some(Break(last)) => break last,
                    Some(Continue(message)) => {
                        if outlet.send(message).await.is_err() {
                            break Err(None);
                        }
                    }
                }
            };
            (id, last)
        });
        self.running.insert(key, task);
    }

    pub(super) fn stop(&mut self, id: &str) {
        self.running.remove(id).inspect(AbortHandle::abort);
    }

    /// The last message of an operation that has not been stopped. Its id is free by then.
    pub(super) async fn next_ending(&mut self) -> Option<Last> {
        loop {
            let Ok((task, (id, message))) = self.tasks.join_next_with_id().await? else { continue };
            // The client may have stopped it, and used its id again.
            if self.running.get(&id).is_some_and(|running| running.id() == task) {
                self.running.remove(&id);
                return Some(message);
            }
        }
    }
}

fn encode(memory: &RequestMemory, id: &str, result: Reply) -> ControlFlow<Last, Bytes> {
    // Closing makes stock clients subscribe again, which an error would not.
    let close = |reason: &str| Some(Code::TryAgainLater.because(reason));
    let charge = |it: Outgoing<'_>| memory.reply(it.to_json()).map_err(|it| close(&it.message));
    if let Reply::Own(result) = &result
        && let Some(error) = result.errors.iter().find(|error| has_code(error, UNAVAILABLE))
    {
        return Break(Err(close(&error.message)));
    }
    match result {
        Reply::Own(result) if result.data == Value::Null && result.is_err() => {
            Break(charge(Outgoing::Error { id, payload: result.errors }))
        }
        payload => {
            charge(Outgoing::Next { id, payload }).map_or_else(|it| Break(Err(it)), Continue)
        }
    }
}
