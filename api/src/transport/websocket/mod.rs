//! One WebSocket's life. The library's own loop has no timeouts, pings or limits, and closes
//! with codes that make stock clients give up.

mod operations;
mod outlet;
mod protocol;

use std::{convert::Infallible, future::pending, io::ErrorKind, sync::Arc, time::Duration};

use async_graphql::{ServerError, parser::types::OperationType};
use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, header::SEC_WEBSOCKET_PROTOCOL},
    response::Response,
};
use baton_domain::{self as domain, Refusal};
use futures_util::{StreamExt, stream::SplitStream};
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::{
    Error, Message, Utf8Bytes,
    handshake::server::create_response_with_body,
    protocol::{CloseFrame, Role, WebSocketConfig},
};
use tracing::Instrument;

use self::{
    operations::Operations,
    outlet::{Outlet, Socket},
    protocol::{Code, Incoming, Outgoing},
};
use super::{App, KEEP_ALIVE, own_address, peer::Peer};
use crate::{
    Limits,
    admission::{Counted, RequestMemory},
    failure::{code_of, refused},
    operation::{Json, Parameters},
    token::Grant,
};

const INIT_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// Parsed JSON takes many times its size, which a stranger must not be able to ask for.
const GREETING_BYTES: usize = 64 * 1024;
const UNADMITTED_BYTES: usize = 16 * 1024;
const UNANSWERED_PINGS: u8 = 4;

/// The frame to close with, or nothing if the client has gone.
type Ending = Option<CloseFrame>;

/// `None` if the request is no WebSocket handshake.
pub(super) fn accept(app: &Arc<App>, peer: &Arc<Peer>, request: &mut Request) -> Option<Response> {
    let mut response = create_response_with_body(request, Body::empty).ok()?;
    let offered = request.headers().get_all(SEC_WEBSOCKET_PROTOCOL).iter();
    let mut offered = offered.filter_map(|it| it.to_str().ok()).flat_map(|it| it.split(','));
    let has_protocol = offered.any(|it| it.trim() == protocol::NAME);
    if has_protocol {
        let name = HeaderValue::from_static(protocol::NAME);
        response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, name);
    }
    let bytes = Some(app.admission.limits.request_bytes);
    let config = WebSocketConfig::default()
        .max_message_size(bytes)
        .max_frame_size(bytes)
        .read_buffer_size(1024)
        .write_buffer_size(0);
    let (server, upgrade) = (own_address(request.headers()), hyper::upgrade::on(request));
    peer.await_greeting();
    let (own_app, peer) = (app.clone(), peer.clone());
    let converse = async move {
        let Ok(upgraded) = upgrade.await else { return };
        let socket = Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config));
        let (sink, input) = Box::pin(socket).await.split();
        let (outlet, evicted) = (Outlet::new(sink), peer.evicted.clone());
        let client =
            Client { input, outlet, peer, server, unanswered_pings: 0, is_unreadable: false };
        tokio::select! {
            biased;
            () = evicted.cancelled() => {}
            () = serve(&own_app, client, has_protocol) => {}
        }
    };
    app.connections.spawn(converse.in_current_span());
    Some(response)
}

async fn serve(app: &App, mut client: Client, has_protocol: bool) {
    let ending = tokio::select! {
        biased;
        () = app.closing.cancelled() => Some(Code::Restarting.because("the server is closing")),
        Err(ending) = client.converse(app, has_protocol) => ending,
    };
    let close = async {
        let _ = client.outlet.control(Message::Close(ending)).await;
        // Leaving unread input behind would reset the connection, and lose the code.
        while let Some(Ok(_)) = client.input.next().await {}
        if client.is_unreadable {
            pending().await
        }
    };
    let _ = timeout(CLOSE_TIMEOUT, close).await;
}

/// Whether a message has its memory, or else how much it needs.
enum Admitted {
    Already(RequestMemory),
    NotYet(usize),
}

struct Client {
    input: SplitStream<Socket>,
    outlet: Outlet,
    peer: Arc<Peer>,
    server: Arc<str>,
    unanswered_pings: u8,
    /// The library reads nothing more after a message that is too large or broken.
    is_unreadable: bool,
}

impl Client {
    async fn converse(&mut self, app: &App, has_protocol: bool) -> Result<Infallible, Ending> {
        if !has_protocol {
            return Err(Some(
                Code::UnknownProtocol.because("the subprotocol is graphql-transport-ws"),
            ));
        }
        let header = timeout(INIT_TIMEOUT, self.await_init()).await;
        let header =
            header.map_err(|_| Code::InitTimeout.because("no connection_init in time"))??;
        let (grant, _stream) =
            Box::pin(admit(app, &self.peer, header.as_deref(), self.server.clone()))
                .await
                .map_err(|refusal| {
                    app.count_rejection(refusal.code.into());
                    let is_final = refusal.code == domain::Code::Unauthenticated;
                    if is_final { Code::Forbidden } else { Code::TryAgainLater }
                        .because(&refusal.message)
                })?;
        self.send(Outgoing::ConnectionAck).await?;
        tokio::select! {
            biased;
            refusal = grant.ended(&app.store) => Err(Some(Code::Forbidden.because(&refusal.message))),
            ended = self.operate(app, &grant) => ended,
        }
    }

    /// Answers with what stands for the `Authorization` header.
    async fn await_init(&mut self) -> Result<Option<String>, Ending> {
        let payload = loop {
            let text = self.receive().await?;
            if text.len() > GREETING_BYTES {
                return Err(malformed(&format!("a greeting is at most {GREETING_BYTES} bytes")));
            }
            match parse(&scan(&text)?)? {
                Incoming::ConnectionInit { payload } => break payload.unwrap_or_default(),
                Incoming::Ping {} => self.send(Outgoing::Pong).await?,
                Incoming::Pong {} => {}
                _ => return Err(Some(Code::Unauthorized.because("send connection_init first"))),
            }
        };
        let header = payload.iter().find(|(name, _)| name.eq_ignore_ascii_case("authorization"));
        Ok(header.and_then(|(_, value)| Some(value.as_str()?.to_owned())))
    }

    async fn operate(&mut self, app: &App, grant: &Grant) -> Result<Infallible, Ending> {
        let mut operations = Operations::default();
        let mut pings = interval_at(Instant::now() + KEEP_ALIVE, KEEP_ALIVE);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                // Boxed, so that a socket which waits holds no memory for it.
                text = self.receive() => Box::pin(self.handle(text?, &mut operations, app, grant)).await?,
                Some(last) = operations.next_ending() => self.outlet.send(last?).await.map_err(|_| None)?,
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn handle(
        &mut self,
        text: Utf8Bytes,
        operations: &mut Operations,
        app: &App,
        grant: &Grant,
    ) -> Result<(), Ending> {
        // A short message is parsed before it is admitted, so that a refusal can name its operation.
        let (incoming, memory) = if text.len() <= UNADMITTED_BYTES {
            let json = scan(&text)?;
            (parse(&json)?, Admitted::NotYet(json.parsed_bytes()))
        } else {
            let (incoming, memory) = parse_long(app, grant, &text).await?;
            (incoming, Admitted::Already(memory))
        };
        drop(text);
        match incoming {
            Incoming::ConnectionInit { .. } => {
                return Err(Some(Code::SecondInit.because("connection_init was already sent")));
            }
            Incoming::Subscribe { id, .. } if operations.has(&id) => {
                return Err(Some(Code::DuplicateId.because(&format!("the id {id} is in use"))));
            }
            Incoming::Subscribe { id, payload } => {
                if let Err(error) = self.start(app, grant, operations, &id, payload, memory).await {
                    app.count_rejection(code_of(&error));
                    self.send(Outgoing::Error { id: &id, payload: vec![*error] }).await?;
                }
            }
            Incoming::Complete { id } => {
                operations.stop(&id);
                self.outlet.complete().await.map_err(|_| None)?;
            }
            Incoming::Ping {} => self.send(Outgoing::Pong).await?,
            Incoming::Pong {} => {}
        }
        Ok(())
    }

    async fn start(
        &self,
        app: &App,
        grant: &Grant,
        operations: &mut Operations,
        id: &str,
        parameters: Parameters,
        admitted: Admitted,
    ) -> Result<(), Box<ServerError>> {
        let Limits { socket_operations, document, .. } = app.admission.limits;
        if operations.count() >= socket_operations {
            let message = format!("a socket runs at most {socket_operations} operations at once");
            return Err(refused(Refusal::over_limit(message)).into());
        }
        let memory = match admitted {
            Admitted::Already(memory) => memory,
            Admitted::NotYet(bytes) => {
                let memory = app.admission.admit(grant.holder()).map_err(refused)?;
                memory.charge(bytes).map_err(refused)?;
                memory
            }
        };
        let operation =
            memory.run(app.executor.prepare(parameters, grant, document, &memory)).await?;
        let kept = (operation.kind == OperationType::Subscription)
            .then(|| app.admission.subscribe(grant.holder(), &memory));
        let kept = kept.transpose().map_err(refused)?;
        let results = app.executor.stream(operation, grant.clone());
        operations.start(id.to_owned(), results, self.outlet.clone(), memory, kept);
        Ok(())
    }

    async fn receive(&mut self) -> Result<Utf8Bytes, Ending> {
        loop {
            let message = self.input.next().await.ok_or(None)?;
            (self.unanswered_pings, self.is_unreadable) = (0, message.is_err());
            match message {
                Ok(Message::Text(text)) => {
                    self.peer.end_message();
                    return Ok(text);
                }
                Ok(Message::Binary(_)) => return Err(malformed("messages are text")),
                Ok(Message::Close(_)) => return Err(None),
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
                Err(Error::Io(full)) if full.kind() == ErrorKind::OutOfMemory => {
                    return Err(Some(Code::TryAgainLater.because(&full.to_string())));
                }
                Err(error) => return Err(malformed(&error.to_string())),
            }
        }
    }

    async fn send(&mut self, message: Outgoing<'_>) -> Result<(), Ending> {
        self.outlet.send(message.to_json().into()).await.map_err(|_| None)
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        self.unanswered_pings += 1;
        if self.unanswered_pings > UNANSWERED_PINGS {
            return Err(Some(Code::Silent.because("no answer to pings")));
        }
        self.outlet.control(Message::Ping(Default::default())).await.map_err(|_| None)
    }
}

fn malformed(reason: &str) -> Ending {
    Some(Code::BadRequest.because(reason))
}

fn scan(text: &str) -> Result<Json<'_>, Ending> {
    Json::scan(text).map_err(|refusal| malformed(&refusal.message))
}

fn parse(json: &Json<'_>) -> Result<Incoming, Ending> {
    json.parse().map_err(|error| malformed(&error.message))
}

/// Its id is unknown until it is parsed, so a refusal closes the socket.
async fn parse_long(
    app: &App,
    grant: &Grant,
    text: &str,
) -> Result<(Incoming, RequestMemory), Ending> {
    let close = |refusal: Refusal| match refusal.code {
        domain::Code::LimitExceeded => malformed(&refusal.message),
        _ => Some(Code::TryAgainLater.because(&refusal.message)),
    };
    let memory = app.admission.admit(grant.holder()).map_err(close)?;
    memory.charge(text.len()).map_err(close)?;
    let read = async {
        let json = scan(text)?;
        memory.charge(json.parsed_bytes()).map_err(close)?;
        memory.await_thread().await;
        parse(&json)
    };
    Ok((memory.run(read).await?, memory.clone()))
}

async fn admit(
    app: &App,
    peer: &Peer,
    header: Option<&str>,
    server: Arc<str>,
) -> Result<(Grant, Counted), Refusal> {
    let grant = app.authenticator.authenticate(header, server).await?;
    app.admission.check_rate(&grant.holder())?;
    let stream = app.admission.open_stream(grant.holder())?;
    peer.identify(&app.admission, grant.connection_holder())?;
    peer.charge_messages_to(app.admission.keep_for(grant.holder()));
    Ok((grant, stream))
}
