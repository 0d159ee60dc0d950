//! The routes, and the three ways to reach `/graphql`.

mod artifact;
mod body;
mod cors;
mod http;
mod listener;
mod mcp;
mod monitoring;
mod pages;
mod peer;
mod rejection;
mod sign_in;
mod sse;
mod websocket;

use std::{io, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    http::{HeaderMap, header},
    middleware::from_fn_with_state,
    routing::{get, post, put},
};
use baton_domain::Refusal;
use baton_storage::Store;
use futures_util::future::BoxFuture;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::cors::Origin;
use self::peer::Peer;
use crate::{
    Keys, Limits, Provider,
    admission::Admission,
    metrics::Metrics,
    operation::Executor,
    token::{Authenticator, Grant},
};

/// How often a quiet stream shows a sign of life. Proxies commonly allow 60 seconds.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

pub struct Settings {
    /// For Baton's own tokens.
    pub keys: Option<Keys>,
    pub provider: Option<Provider>,
    /// How long the tokens of Baton's own sign-ins last.
    pub access_token_ttl: Duration,
    /// The server's address in links. Without it, they have the one that the request was sent to.
    pub public_url: Option<Arc<str>>,
    /// The web origins whose pages may call the API.
    pub origins: Vec<Origin>,
    pub limits: Limits,
    /// The process's limit, which bounds its connections.
    pub open_files: usize,
    /// How long requests in flight may take once the server is closing.
    pub drain: Duration,
}

struct App {
    store: Store,
    executor: Executor,
    authenticator: Authenticator,
    access_token_ttl: Duration,
    admission: Admission,
    metrics: Arc<Metrics>,
    closing: CancellationToken,
    origins: Vec<Origin>,
    /// One scrape of the metrics is rendered at a time.
    scraping: tokio::sync::Mutex<()>,
    connections: TaskTracker,
}

impl App {
    async fn authenticate(&self, peer: &Peer, headers: &HeaderMap) -> Result<Grant, Refusal> {
        let grant = self.authenticator.authenticate(authorization(headers), own_address(headers));
        let grant = grant.await?;
        peer.identify(&self.admission, grant.connection_holder())?;
        Ok(grant)
    }

    /// The same, where a run's MCP token counts too.
    async fn authenticate_for_tools(
        &self,
        peer: &Peer,
        headers: &HeaderMap,
    ) -> Result<Grant, Refusal> {
        let grant =
            self.authenticator.authenticate_for_tools(authorization(headers), own_address(headers));
        let grant = grant.await?;
        peer.identify(&self.admission, grant.connection_holder())?;
        Ok(grant)
    }

    /// For a request that never reached the executor.
    fn count_rejection(&self, code: &str) {
        self.metrics.count_error(code);
        tracing::debug!(error = code, "rejected");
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
pub fn serve(
    listener: TcpListener,
    store: Store,
    settings: Settings,
    closing: CancellationToken,
) -> BoxFuture<'static, io::Result<()>> {
    // The caller's crate would compile an `async fn` again, with every resolver below it.
    Box::pin(run(listener, store, settings, closing))
}

async fn run(
    listener: TcpListener,
    store: Store,
    Settings { keys, provider, access_token_ttl, public_url, origins, limits, open_files, drain }: Settings,
    closing: CancellationToken,
) -> io::Result<()> {
    let metrics = Arc::new(Metrics::new());
    let app = Arc::new(App {
        executor: Executor::new(store.clone(), metrics.clone()),
        authenticator: Authenticator::new(store.clone(), keys, provider, public_url)
            .map_err(io::Error::other)?,
        admission: Admission::new(limits, open_files),
        origins: origins.clone(),
        scraping: tokio::sync::Mutex::default(),
        connections: TaskTracker::new(),
        access_token_ttl,
        store,
        metrics,
        closing,
    });
    let router = Router::new()
        .route("/graphql", get(http::get).post(http::post))
        .route(
            "/artifacts",
            put(artifact::upload).layer(Extension(artifact::Destination::Artifact)),
        )
        .route("/uploads", put(artifact::upload).layer(Extension(artifact::Destination::Pending)))
        .route("/artifacts/{ticket}", get(artifact::download))
        .route(
            "/mcp",
            post(mcp::serve).layer(from_fn_with_state(app.clone(), sign_in::point_to_metadata)),
        )
        .merge(sign_in::routes())
        .layer(cors::layer(origins))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(monitoring::ready))
        .route("/metrics", get(monitoring::metrics))
        .merge(pages::routes(&app))
        .layer(from_fn_with_state(app.clone(), monitoring::observe))
        .with_state(app.clone());

    let serve = async {
        let accept = listener::accept(&app, listener, router, open_files);
        tokio::join!(accept, app.admission.forget_quiet_callers())
    };
    app.closing.run_until_cancelled(serve).await;
    app.connections.close();
    let _ = timeout(drain, app.connections.wait()).await;
    Ok(())
}
