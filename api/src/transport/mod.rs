//! The routes, and the three ways to reach `/graphql`.

mod artifact;

mod http;
mod mcp;
mod pages;
mod sse;
mod websocket;

use std::{io, str::FromStr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    routing::{get, post, put},
    serve::ListenerExt,
};
use baton_domain::Refusal;
use baton_storage::Store;
use tokio::{net::TcpListener, time::sleep};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::{Keys, operation::Executor, token::Grant};

/// How often a quiet stream shows a sign of life. Proxies commonly allow 60 seconds.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// How long requests in flight may take once the server is closing.
const DRAIN: Duration = Duration::from_secs(5);

pub struct Settings {
    pub keys: Keys,
    /// The web origins whose pages may call the API.
    pub origins: Vec<Origin>,
}

/// A scheme, host and port, such as `https://app.example.com`; or `*` for any.
#[derive(Clone, Debug)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let is_bare =
            |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|it| it == "/");
        let value = text.parse().ok().filter(|_| text == "*" || text.parse().is_ok_and(is_bare));
        value.map(Self).ok_or("expected an origin such as https://app.example.com, or *")
    }
}

struct App {
    store: Store,
    executor: Executor,
    keys: Keys,
    closing: CancellationToken,
    /// The HTTP server forgets a connection once it is a WebSocket.
    sockets: TaskTracker,
}

impl App {
    fn authenticate(&self, headers: &HeaderMap) -> Result<Grant, Refusal> {
        self.keys.authenticate(&self.store, authorization(headers), own_address(headers))
    }
}

fn authorization(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()
}

/// Where the client sent its request. Only that client gets the URLs that are built from it.
fn own_address(headers: &HeaderMap) -> Arc<str> {
    let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let scheme =
        if let Some("https" | "wss") = first("x-forwarded-proto") { "https" } else { "http" };
    let host = first("x-forwarded-host").or(first("host"));
    host.map(|host| format!("{scheme}://{host}")).unwrap_or_default().into()
}

/// Serves until `closing` is cancelled, and then lets what is in flight end.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    Settings { keys, origins }: Settings,
    closing: CancellationToken,
) -> io::Result<()> {
    let (executor, sockets) = (Executor::new(store.clone()), TaskTracker::new());
    let app = Arc::new(App { store, executor, keys, closing, sockets });
    let router = Router::new()
        .route("/graphql", get(http::get).post(http::post))
        .route("/artifacts", put(artifact::upload))
        .route("/artifacts/{ticket}", get(artifact::download))
        .route("/mcp", post(mcp::serve))
        .layer(cors(origins))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .merge(pages::routes())
        .with_state(app.clone());

    // Small deliveries must not wait for the acknowledgement of the one before.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let drained = async {
        let closing = app.closing.clone().cancelled_owned();
        axum::serve(listener, router).with_graceful_shutdown(closing).await?;
        app.sockets.close();
        app.sockets.wait().await;
        Ok(())
    };
    tokio::select! {
        served = drained => served,
        () = async { app.closing.cancelled().await; sleep(DRAIN).await } => Ok(()),
    }
}

async fn ready(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n"),
    }
}

/// Tokens are never cookies, so a page from another origin has no credentials to borrow.
fn cors(origins: Vec<Origin>) -> CorsLayer {
    let allows = move |asking: &HeaderValue, _: &_| {
        origins.iter().any(|Origin(allowed)| allowed == "*" || allowed == asking)
    };
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(allows))
        .allow_methods([Method::GET, Method::POST, Method::PUT])
        .allow_headers(tower_http::cors::AllowHeaders::mirror_request())
        .expose_headers([header::WWW_AUTHENTICATE, header::CONTENT_RANGE, header::ETAG])
        .max_age(Duration::from_secs(3600))
}
