//! Socket Mode: Slack's events, over one WebSocket after another.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use async_stream::try_stream;
use futures_util::{SinkExt, Stream, TryStreamExt};
use reqwest::Upgraded;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{self, handshake::client::generate_key, protocol::Role},
};

use super::{
    blocks::Press,
    web::{Message, SlackError, Web, wait_after},
};

/// Slack pings every few seconds, so a socket that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<Upgraded>;

/// Each but the last starts with the ids of the conversations that it concerns.
pub(super) enum Event {
    /// Anything may have happened in them while there was no socket.
    Connected(Vec<String>),
    Message(String, Message),
    Press(String, Press),
    ConversationChanged(String),
    UserChanged(String),
}

pub(super) fn events(slack: &Web) -> impl Stream<Item = Result<Event>> {
    try_stream! {
        let mut failures = 0;
        loop {
            let error = match connect(slack).await {
                Ok((mut socket, conversations)) => {
                    tracing::info!(conversations = conversations.len(), "connected to Slack");
                    yield Event::Connected(conversations);
                    failures = 0;
                    loop {
                        match next(&mut socket).await {
                            Ok(event) => yield event,
                            Err(error) => break error,
                        }
                    }
                }
                Err(error) => error,
            };
            let wait = wait_after(&error, failures);
            if error.downcast_ref().is_some_and(SlackError::is_final) {
                Err(error.context("cannot open a socket with the app-level token"))?;
            } else {
                tracing::info!("connecting to Slack again, because: {error:#}");
            }
            failures += 1;
            sleep(wait).await;
        }
    }
}

/// It goes through the Web API's client, so that it takes the same proxy and certificates. The
/// direct messages are listed once it is open, so that none falls between the list and the events.
async fn connect(slack: &Web) -> Result<(Socket, Vec<String>)> {
    let url = slack.socket_url().await?.as_str().replacen("ws", "http", 1);
    let request =
        slack.http.get(url).header("connection", "upgrade").header("upgrade", "websocket");
    let request =
        request.header("sec-websocket-version", "13").header("sec-websocket-key", generate_key());
    let upgraded = timeout(SILENCE, async { request.send().await?.upgrade().await }).await?;
    let socket =
        Socket::from_raw_socket(upgraded.map_err(SlackError::from)?, Role::Client, None).await;

    let all = slack.list::<Value>("conversations.list", &[("types", "im")], "/channels", |_| false);
    Ok((socket, all.await?.iter().filter_map(|it| text(&it["id"])).collect()))
}

/// Acknowledges each envelope at once. What a crash then loses is in the history.
async fn next(socket: &mut Socket) -> Result<Event> {
    loop {
        let frame = timeout(SILENCE, socket.try_next()).await.context("it has fallen silent")??;
        let tungstenite::Message::Text(frame) = frame.context("it has closed")? else { continue };
        let envelope: Value = serde_json::from_str(&frame)?;
        if let Some(id) = envelope.get("envelope_id") {
            socket.send(json!({ "envelope_id": id }).to_string().into()).await?;
        }
        if envelope["type"] == "disconnect" {
            bail!("Slack has asked for a new socket");
        }
        if let Some(event) = read(&envelope["payload"]) {
            return Ok(event);
        }
    }
}

fn read(payload: &Value) -> Option<Event> {
    if payload["type"] == "block_actions" {
        return Some(Event::Press(text(&payload["channel"]["id"])?, Press::read(payload)?));
    }
    let event = &payload["event"];
    Some(match event["type"].as_str()? {
        "message" if event["channel_type"] == "im" => {
            Event::Message(text(&event["channel"])?, Message::deserialize(event).ok()?)
        }
        "user_change" => Event::UserChanged(text(&event["user"]["id"])?),
        _ => Event::ConversationChanged(text(&event["channel"])?),
    })
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}
