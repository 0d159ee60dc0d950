//! One WebSocket's life. The library's own loop has no timeouts, pings or limits, and closes
//! with codes that make stock clients give up.

mod operations;
mod protocol;

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use baton_domain::{Refusal, limits::REQUEST_BYTES};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use self::{
    operations::Operations,
    protocol::{Code, Incoming, Outgoing},
};
use super::{App, KEEP_ALIVE};
use crate::{
    failure::refused,
    operation::{Operation, from_json},
    token::Grant,
};

const INIT_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const UNANSWERED_PINGS: u8 = 4;
const OPERATIONS: usize = 200;

/// The frame to close with, or nothing if the client has gone.
type Ending = Option<CloseFrame>;

pub(super) fn accept(app: Arc<App>, upgrade: WebSocketUpgrade, server: Arc<str>) -> Response {
    upgrade
        .protocols([protocol::NAME])
        .max_message_size(REQUEST_BYTES)
        .max_frame_size(REQUEST_BYTES)
        .read_buffer_size(2048)
        .write_buffer_size(0)
        .on_upgrade(move |socket| app.sockets.clone().track_future(serve(app, socket, server)))
}

async fn serve(app: Arc<App>, socket: WebSocket, server: Arc<str>) {
    let mut client = Client { socket, server, unanswered_pings: 0 };
    let ending = match app.closing.run_until_cancelled(client.converse(&app)).await {
        Some(Err(ending)) => ending,
        None => Some(Code::Restarting.because("the server is closing")),
    };
    let close = async {
        let _ = client.socket.send(Message::Close(ending)).await;
        // Leaving unread input behind would reset the connection, and lose the code.
        while let Some(Ok(_)) = client.socket.recv().await {}
    };
    let _ = timeout(CLOSE_TIMEOUT, close).await;
}

struct Client {
    socket: WebSocket,
    server: Arc<str>,
    unanswered_pings: u8,
}

impl Client {
    async fn converse(&mut self, app: &App) -> Result<Infallible, Ending> {
        if self.socket.protocol().is_none() {
            return Err(Some(
                Code::UnknownProtocol.because("the subprotocol is graphql-transport-ws"),
            ));
        }
        let grant = timeout(INIT_TIMEOUT, self.greet(app)).await;
        let grant =
            grant.map_err(|_| Code::InitTimeout.because("no connection_init in time"))??;
        tokio::select! {
            biased;
            () = grant.expired() => Err(Some(Code::Forbidden.because("the token has expired"))),
            ended = self.operate(app, &grant) => ended,
        }
    }

    async fn greet(&mut self, app: &App) -> Result<Grant, Ending> {
        let payload = loop {
            match self.receive().await? {
                Incoming::ConnectionInit { payload } => break payload.unwrap_or_default(),
                Incoming::Ping {} => self.send(Outgoing::Pong).await?,
                Incoming::Pong {} => {}
                _ => return Err(Some(Code::Unauthorized.because("send connection_init first"))),
            }
        };
        let header = payload.iter().find(|(name, _)| name.eq_ignore_ascii_case("authorization"));
        let grant = app.keys.authenticate(
            &app.store,
            header.and_then(|(_, value)| value.as_str()),
            self.server.clone(),
        );
        let grant = grant.map_err(|refusal| Code::Forbidden.because(&refusal.message))?;
        self.send(Outgoing::ConnectionAck).await?;
        Ok(grant)
    }

    async fn operate(&mut self, app: &App, grant: &Grant) -> Result<Infallible, Ending> {
        let mut operations = Operations::new();
        let mut pings = interval_at(Instant::now() + KEEP_ALIVE, KEEP_ALIVE);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                incoming = self.receive() => self.handle(incoming?, &mut operations, app, grant).await?,
                Some(message) = operations.next() => match message {
                    Message::Close(ending) => return Err(ending),
                    message => self.send(message).await?,
                },
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn handle(
        &mut self,
        incoming: Incoming,
        operations: &mut Operations,
        app: &App,
        grant: &Grant,
    ) -> Result<(), Ending> {
        match incoming {
            Incoming::ConnectionInit { .. } => {
                return Err(Some(Code::SecondInit.because("connection_init was already sent")));
            }
            Incoming::Subscribe { id, .. } if operations.has(&id) => {
                return Err(Some(Code::DuplicateId.because(&format!("the id {id} is in use"))));
            }
            Incoming::Subscribe { id, payload } => {
                let operation = if operations.count() < OPERATIONS {
                    Operation::new(payload)
                } else {
                    let message = format!("a socket runs at most {OPERATIONS} operations at once");
                    Err(refused(Refusal::over_limit(message)).into())
                };
                match operation {
                    Ok(it) => operations.start(id, app.executor.stream(it, grant.clone())),
                    Err(error) => {
                        self.send(Outgoing::Error { id: &id, payload: vec![*error] }).await?
                    }
                }
            }
            Incoming::Complete { id } => operations.stop(&id),
            Incoming::Ping {} => self.send(Outgoing::Pong).await?,
            Incoming::Pong {} => {}
        }
        Ok(())
    }

    async fn receive(&mut self) -> Result<Incoming, Ending> {
        let malformed = |reason: &str| Some(Code::BadRequest.because(reason));
        loop {
            let message = self.socket.recv().await.ok_or(None)?;
            self.unanswered_pings = 0;
            match message.map_err(|error| malformed(&error.to_string()))? {
                Message::Text(text) => {
                    return from_json(&text).map_err(|it| malformed(&it.message));
                }
                Message::Binary(_) => return Err(malformed("messages are text")),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn send(&mut self, message: impl Into<Message>) -> Result<(), Ending> {
        self.socket.send(message.into()).await.map_err(|_| None)
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        self.unanswered_pings += 1;
        if self.unanswered_pings > UNANSWERED_PINGS {
            return Err(Some(Code::Silent.because("no answer to pings")));
        }
        self.send(Message::Ping(Default::default())).await
    }
}
