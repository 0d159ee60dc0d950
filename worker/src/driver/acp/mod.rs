//! The Agent Client Protocol: one prompt, with the permissions and the steering that go with it.

mod calls;
mod session;
mod updates;

use std::{io, pin::pin, time::Duration};

use agent_client_protocol::{
    Agent, Client, Error, Lines, Responder, UntypedMessage, V1, is_incoming_transport_closed,
    on_receive_notification, on_receive_request,
    v1::{
        ConnectionTo,
        schema::{
            CancelNotification, PermissionOptionKind, PromptRequest, RequestPermissionOutcome,
            RequestPermissionRequest, RequestPermissionResponse, SelectedPermissionOutcome,
            SessionId,
        },
    },
};
use futures_util::{
    StreamExt, sink,
    stream::{self, FuturesUnordered},
};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver},
    time::timeout,
};

use self::updates::Updates;
use super::{
    Outcome,
    dialog::{Dialog, Fault, Steer},
    wire::Wire,
};

/// Some agents go on replaying after they have said that a session is loaded.
const REPLAY_GAP: Duration = Duration::from_millis(50);

type Connection = ConnectionTo<Agent>;
type Permit = Responder<RequestPermissionResponse, V1>;

/// What the agent sends of its own accord, in its order.
enum Incoming {
    Notification(UntypedMessage),
    Permission(Box<RequestPermissionRequest>, Permit),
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
        client.connect_with(lines, async |agent| Ok(prompt(&agent, &mut heard, dialog).await));
    talked.await.unwrap_or(Err(Fault::Silent))
}

async fn prompt(
    agent: &Connection,
    heard: &mut UnboundedReceiver<Incoming>,
    dialog: &Dialog<'_>,
) -> Result<Outcome, Fault> {
    let mut updates = Updates::new(dialog);
    let session = session::open(agent, dialog).await?;
    // Loading a session replays it, and the log has all that already.
    while dialog.memory.session.is_some()
        && let Ok(Some(_)) = timeout(REPLAY_GAP, heard.recv()).await
    {}

    let request = PromptRequest::new(session.id.clone(), vec![dialog.memory.prompt.clone().into()]);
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
            Some(()) = rulings.next() => {}

            Some(incoming) = heard.recv() => match incoming {
                Incoming::Notification(message) => updates.hear(message).await,
                Incoming::Permission(request, responder) => {
                    let call = updates.describe(request.tool_call.clone()).await;
                    rulings.push(rule(call, *request, responder, dialog));
                }
            },
            Some(queued) = steering.next() => updates.queued.extend(queued),
            response = &mut response => break response,
            Some(message) = dialog.steering(), if may_steer => {
                steering.push(steer(agent, &session.id, message, dialog));
            }
        }
    };
    // It may have taken a message just before it ended.
    let last = timeout(dialog.stage.run.program.grace, steering.next()).await;
    updates.queued.extend(last.ok().flatten().flatten());
    while let Ok(Incoming::Notification(message)) = heard.try_recv() {
        updates.hear(message).await;
    }
    updates.end(response.map_err(fault), is_cancelled).await
}

async fn rule(
    (tool, input): (String, Value),
    request: RequestPermissionRequest,
    responder: Permit,
    dialog: &Dialog<'_>,
) {
    let options = &request.options;
    let names: Vec<&str> = options.iter().map(|option| option.name.as_str()).collect();
    let allowing = [PermissionOptionKind::AllowOnce, PermissionOptionKind::AllowAlways]
        .into_iter()
        .find_map(|kind| options.iter().position(|option| option.kind == kind));
    let outcome = match dialog.permit(&tool, &input, &names, allowing).await {
        Some(index) => RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(
            options[index].option_id.clone(),
        )),
        None => RequestPermissionOutcome::Cancelled,
    };
    let _ = responder.respond(RequestPermissionResponse::new(outcome));
}

/// Answers with the message if the agent has queued it.
async fn steer(
    agent: &Connection,
    session: &SessionId,
    message: Steer,
    dialog: &Dialog<'_>,
) -> Option<Steer> {
    let params = json!({
        "sessionId": session,
        "prompt": [{ "type": "text", "text": dialog.send(&message).await }],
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

fn fault(error: Error) -> Fault {
    if is_incoming_transport_closed(&error) {
        return Fault::Silent;
    }
    Fault::Failed(format!("the agent failed: {error}"))
}
