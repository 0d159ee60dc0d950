//! A typed GraphQL client: requests over HTTP, and subscriptions over server-sent events.

mod files;
mod mcp;

use std::{pin::pin, sync::Arc, time::Duration};

use async_stream::try_stream;
use baton_domain::address::is_loopback;
use futures_util::{Stream, StreamExt, future::BoxFuture};
use graphql_client::{GraphQLQuery, Response};
use reqwest::{RequestBuilder, StatusCode, Url, header::ACCEPT};
use serde::{Serialize, de::DeserializeOwned};
use sse_stream::SseStream;
use tokio::time::{sleep, timeout};
use tokio_util::bytes::Bytes;

pub(crate) const LONGEST_WAIT_SECONDS: u16 = 30;
/// Longer than the server's keep-alives are apart, and than any wait that a request asks for.
const SILENCE: Duration = Duration::from_secs(45);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_millis(400);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Trying again may help.
    #[error("cannot reach Baton at {url}: {cause}")]
    Unavailable { url: String, cause: String },
    /// The server answered, but cannot do it now. Trying again may help.
    #[error("{0}")]
    Busy(String),
    #[error("{message} ({code})")]
    Refused { code: String, message: String },
    #[error("unexpected answer: {0}")]
    Unexpected(String),
    #[error("this machine cannot confine runs: {0}")]
    CannotConfine(String),
    #[error(transparent)]
    File(#[from] std::io::Error),
}

impl Error {
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unavailable { .. } | Self::Busy(_))
    }

    pub fn is(&self, expected: &str) -> bool {
        matches!(self, Self::Refused { code, .. } if code == expected)
    }

    /// Fails with the first of a payload's `userErrors`, if it has any.
    pub fn check(user_errors: &[impl Serialize]) -> Result<(), Self> {
        let Some(first) = user_errors.first() else { return Ok(()) };
        let first = serde_json::json!(first);
        let text = |field: &str| first[field].as_str().unwrap_or_default().to_owned();
        Err(Self::Refused { code: text("code"), message: text("message") })
    }
}

/// What a client sends as its bearer token.
#[derive(Clone)]
pub enum Token {
    Fixed(String),
    /// It is asked at each request.
    Renewing(Arc<dyn Fn() -> BoxFuture<'static, Result<String, Error>> + Send + Sync>),
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: Url,
    token: Token,
    patience: Duration,
}

impl Client {
    /// `url` is the server's address, with or without `/graphql`.
    pub fn new(url: &str, token: Token) -> Result<Self, Error> {
        let invalid = |message: &str| Error::Refused {
            code: "INVALID_INPUT".to_owned(),
            message: message.to_owned(),
        };
        let base = url.trim().trim_end_matches('/').trim_end_matches("/graphql");
        let url = Url::parse(&format!("{base}/graphql")).ok();
        let url = url.filter(|url| ["http", "https"].contains(&url.scheme()));
        let url =
            url.ok_or_else(|| invalid("the server's URL must start with http:// or https://"))?;
        if matches!(&token, Token::Fixed(it) if !it.bytes().all(|byte| byte.is_ascii_graphic())) {
            return Err(invalid("the token is malformed"));
        }
        // An idle connection is given up here before the server closes it.
        let http =
            reqwest::Client::builder().connect_timeout(SILENCE / 4).pool_idle_timeout(SILENCE);
        let http = if url.host_str().is_some_and(is_loopback) { http.no_proxy() } else { http };
        let http = http.build().map_err(|cause| Error::Unexpected(root_cause(&cause)))?;
        Ok(Self { http, url, token, patience: SILENCE })
    }

    /// The same server under another token.
    pub fn bearing(&self, token: &str) -> Self {
        Self { token: Token::Fixed(token.to_owned()), ..self.clone() }
    }

    /// The server's host, if that is this machine.
    pub(crate) fn local_host(&self) -> Option<&str> {
        self.url.host_str().filter(|host| is_loopback(host))
    }

    pub(crate) fn is_token_in(&self, text: &str) -> bool {
        matches!(&self.token, Token::Fixed(token) if text.contains(token))
    }

    /// The same client, giving up on each request after this long.
    pub(crate) fn within(&self, patience: Duration) -> Self {
        Self { patience, ..self.clone() }
    }

    pub async fn send<Q: GraphQLQuery>(
        &self,
        variables: Q::Variables,
    ) -> Result<Q::ResponseData, Error> {
        self.post(&Q::build_query(variables)).await
    }

    /// Sends until the server answers. The request must be safe to repeat.
    pub(crate) async fn insist<Q: GraphQLQuery>(
        &self,
        variables: Q::Variables,
    ) -> Result<Q::ResponseData, Error> {
        let body = Q::build_query(variables);
        until_answered(|| self.post(&body)).await
    }

    /// Follows a subscription across dropped connections. `advance` moves the variables past a
    /// result, so that the next connection resumes after it.
    pub fn subscribe<Q: GraphQLQuery>(
        &self,
        variables: Q::Variables,
        advance: fn(&mut Q::Variables, &Q::ResponseData),
    ) -> impl Stream<Item = Result<Q::ResponseData, Error>> + use<Q> {
        let (client, mut body) = (self.clone(), Q::build_query(variables));
        try_stream! {
            let (mut has_connected, mut has_warned) = (false, false);
            loop {
                let request = client.authorized(client.request(&body, "text/event-stream"));
                let reply = async { client.stream(request.await?).await }.await;
                if has_connected && let Err(error) = &reply && error.is_transient() {
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!("trying again, because: {error}");
                    }
                    sleep(SLOWEST_RETRY).await;
                    continue;
                }
                (has_connected, has_warned) = (true, false);
                let pieces = reply?;
                let mut events = pin!(SseStream::from_bytes_stream(pieces));
                while let Some(Ok(event)) = events.next().await {
                    match (event.event.as_deref(), event.data) {
                        (Some("next"), Some(data)) => {
                            let data = client.read(data.as_bytes())?;
                            advance(&mut body.variables, &data);
                            yield data;
                        }
                        (Some("complete"), _) => return,
                        _ => {}
                    }
                }
                sleep(SLOWEST_RETRY).await;
            }
        }
    }

    async fn post<T: DeserializeOwned>(&self, body: &impl Serialize) -> Result<T, Error> {
        let request = self.request(body, "application/json").timeout(self.patience);
        let reply = self.open(self.authorized(request).await?).await?;
        self.read(&reply.bytes().await.map_err(|cause| self.unavailable(root_cause(&cause)))?)
    }

    /// A reply's body in pieces. It fails when the server falls silent, however long it has run.
    async fn stream(
        &self,
        request: RequestBuilder,
    ) -> Result<impl Stream<Item = Result<Bytes, Error>> + use<>, Error> {
        let client = self.clone();
        let mut reply = timeout(SILENCE, self.open(request)).await.map_err(|_| self.silent())??;
        Ok(try_stream! {
            loop {
                let piece = timeout(SILENCE, reply.chunk()).await.map_err(|_| client.silent())?;
                match piece.map_err(|cause| client.unavailable(root_cause(&cause)))? {
                    Some(piece) => yield piece,
                    None => return,
                }
            }
        })
    }

    fn request(&self, body: &impl Serialize, accept: &str) -> RequestBuilder {
        self.http.post(self.url.clone()).header(ACCEPT, accept).json(body)
    }

    async fn authorized(&self, request: RequestBuilder) -> Result<RequestBuilder, Error> {
        Ok(match &self.token {
            Token::Fixed(token) => request.bearer_auth(token),
            Token::Renewing(current) => request.bearer_auth(current().await?),
        })
    }

    async fn open(&self, request: RequestBuilder) -> Result<reqwest::Response, Error> {
        let reply = request.send().await.map_err(|cause| self.unavailable(root_cause(&cause)))?;
        let status = reply.status();
        if status.is_success() {
            return Ok(reply);
        }
        let is_transient = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
        Err(match self.read::<()>(&reply.bytes().await.unwrap_or_default()) {
            Err(busy @ Error::Busy(_)) => busy,
            Err(refused @ Error::Refused { .. }) if is_transient => {
                Error::Busy(refused.to_string())
            }
            Err(refused @ Error::Refused { .. }) => refused,
            _ if is_transient => self.unavailable(status.to_string()),
            _ => Error::Unexpected(format!("{status} from {}", self.url)),
        })
    }

    fn read<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T, Error> {
        let not_baton = || Error::Unexpected(format!("{} does not answer as Baton does", self.url));
        let response: Response<T> = serde_json::from_slice(body).map_err(|_| not_baton())?;
        let Some(error) = response.errors.into_iter().flatten().next() else {
            return response.data.ok_or_else(not_baton);
        };
        let code = error.extensions.as_ref().and_then(|it| it.get("code")?.as_str());
        Err(match code.unwrap_or("UNKNOWN") {
            "UNAVAILABLE" | "RATE_LIMITED" => Error::Busy(error.message),
            code => Error::Refused { code: code.to_owned(), message: error.message },
        })
    }

    fn silent(&self) -> Error {
        self.unavailable("it has fallen silent".to_owned())
    }

    fn unavailable(&self, cause: String) -> Error {
        Error::Unavailable { url: self.url.origin().ascii_serialization(), cause }
    }
}

pub(crate) async fn until_answered<T, F: Future<Output = Result<T, Error>>>(
    attempt: impl Fn() -> F,
) -> Result<T, Error> {
    let mut pause = FIRST_RETRY;
    loop {
        match attempt().await {
            Err(error) if error.is_transient() => {
                (pause == FIRST_RETRY).then(|| tracing::warn!("trying again, because: {error}"));
            }
            answer => return answer,
        }
        sleep(pause).await;
        pause = SLOWEST_RETRY.min(pause * 2);
    }
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
