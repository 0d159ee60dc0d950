//! The Agent Client Protocol: one prompt, with the permissions and the steering that go with it.

mod calls;
mod failure;
mod permission;
mod session;
mod updates;
mod usage;

use std::{io, mem::take, pin::pin, time::Duration};

use agent_client_protocol::{
    Agent, Client, Error, Lines, UntypedMessage, on_receive_notification, on_receive_request,
    v1::{
        ConnectionTo,
        schema::{
            CancelNotification, ContentBlock, PromptRequest, PromptResponse,
            RequestPermissionRequest, StopReason,
        },
    },
};
use futures_util::{
    StreamExt, sink,
    stream::{self, FuturesUnordered},
};
use serde_json::json;
use tokio::{
    sync::mpsc::{self, UnboundedReceiver},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use self::{failure::fault, permission::Reply, session::Session, updates::Updates};
use super::{
    Outcome,
    dialog::{Dialog, Fault, Steer},
    wire::Wire,
};

/// Some agents go on replaying after they have said that a session is loaded.
const REPLAY_GAP: Duration = Duration::from_millis(50);

type Connection = ConnectionTo<Agent>;

/// What the agent sends of its own accord, in its order.
enum Incoming {
    Notification(UntypedMessage),
    Permission(Box<RequestPermissionRequest>, Reply),
}

pub(super) async fn talk(
    Wire { outgoing, mut incoming }: Wire,
    dialog: &Dialog<'_>,
) -> Result<Outcome, Fault> {
    let send = sink::unfold(outgoing, async |outgoing, line: String| {
        let _ = outgoing.send(line + "\n");
        io::Result::Ok(outgoing)
    });
    let receive = stream::poll_fn(move |context| incoming.poll_recv(context));
    let lines = Lines::new(Box::pin(send), receive.map(|message| Ok(message.to_string())));
    let (notifications, mut heard) = mpsc::unbounded_channel();
    let requests = notifications.clone();
    let client = Client
        .v1()
        .on_receive_notification(
            async move |message: UntypedMessage, _| {
                notifications
                    .send(Incoming::Notification(message))
                    .map_err(|_| Error::internal_error())
            },
            on_receive_notification!(),
        )
        .on_receive_request(
            async move |request: RequestPermissionRequest, responder, _| {
                requests
                    .send(Incoming::Permission(request.into(), responder))
                    .map_err(|_| Error::internal_error())
            },
            on_receive_request!(),
        );
    let talked =
        client.connect_with(lines, async |agent| Ok(take_turn(&agent, &mut heard, dialog).await));
    talked.await.unwrap_or(Err(Fault::Silent))
}

/// The protocol has no place for the reason of a denial. So it follows as a prompt of its own, once
/// the agent has ended or cancelled the one that was denied.
async fn take_turn(
    agent: &Connection,
    heard: &mut UnboundedReceiver<Incoming>,
    dialog: &Dialog<'_>,
) -> Result<Outcome, Fault> {
    let session = session::open(agent, dialog).await?;
    let mut updates = Updates::begin(dialog, &session).await;
    // Loading a session replays it, and the log has all that already.
    while dialog.memory.session.is_some()
        && let Ok(Some(_)) = timeout(REPLAY_GAP, heard.recv()).await
    {}

    let mut content = session.content(&dialog.memory.prompt);
    loop {
        let response = prompt(agent, &session, content, heard, &mut updates, dialog).await;
        let response = updates.end_prompt(response).await?;
        // Some agents answer a cancel as if they had finished.
        if dialog.stage.run.halt.is_cancelled() {
            return Ok(Outcome::Halted);
        }
        let may_go_on = matches!(response.stop_reason, StopReason::EndTurn | StopReason::Cancelled);
        if updates.denials.is_empty() || !may_go_on {
            return updates.outcome(response.stop_reason).await;
        }
        content = vec![take(&mut updates.denials).join("\n\n").into()];
    }
}

async fn prompt(
    agent: &Connection,
    session: &Session,
    content: Vec<ContentBlock>,
    heard: &mut UnboundedReceiver<Incoming>,
    updates: &mut Updates<'_>,
    dialog: &Dialog<'_>,
) -> Result<PromptResponse, Fault> {
    let request = PromptRequest::new(session.id.clone(), content);
    let over = CancellationToken::new();
    let mut response = pin!(agent.send_request(request).block_task());
    let (mut rulings, mut steering, mut is_cancelled) =
        (FuturesUnordered::new(), FuturesUnordered::new(), false);
    let response = loop {
        // One at a time, so that messages keep their order.
        let may_steer = session.is_steerable && steering.is_empty() && !is_cancelled;
        tokio::select! {
            biased;
            () = dialog.halted(), if !is_cancelled => {
                is_cancelled = true;
                let _ = agent.send_notification(CancelNotification::new(session.id.clone()));
            }
            Some(denial) = rulings.next() => updates.denials.extend(denial),
            Some(incoming) = heard.recv() => match incoming {
                Incoming::Notification(message) => {
                    updates.hear(message).await;
                    updates.check_online()?;
                }
                Incoming::Permission(request, responder) => {
                    let call = updates.describe(request.tool_call.clone()).await;
                    rulings.push(permission::rule(call, *request, responder, dialog, &over));
                }
            },
            Some(queued) = steering.next() => updates.queued.extend(queued),
            response = &mut response => break response,
            Some(message) = dialog.steering(), if may_steer => {
                steering.push(steer(agent, session, message, dialog));
            }
        }
    };
    over.cancel();
    while rulings.next().await.is_some() {}
    // It may have taken a message just before it ended.
    let last = timeout(dialog.stage.run.program.grace, steering.next()).await;
    updates.queued.extend(last.ok().flatten().flatten());
    while let Ok(Incoming::Notification(message)) = heard.try_recv() {
        updates.hear(message).await;
    }
    response.map_err(fault)
}

/// Answers with the message if the agent has queued it.
async fn steer(
    agent: &Connection,
    session: &Session,
    message: Steer,
    dialog: &Dialog<'_>,
) -> Option<Steer> {
    let params = json!({
        "sessionId": session.id,
        "prompt": session.content(&dialog.send(&message).await),
        // Otherwise an agent that has just become idle would start a turn of its own.
        "_meta": { "steering": { "idleBehavior": "promptRequired" } },
    });
    let request = UntypedMessage { method: "_session/steering".to_owned(), params };
    let reply = agent.send_request(request).block_task().await.ok()?;
    match reply["outcome"].as_str()? {
        "injected" => return Some(message),
        "promptRequired" | "failed" => dialog.turned_down(message),
        _ => {}
    }
    None
}
