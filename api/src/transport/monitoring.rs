//! What operators use: readiness, metrics, and the id that ties a request to its log lines.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tracing::Instrument;
use uuid::Uuid;

use super::{App, rejection::Rejected};

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const REQUEST_ID_BYTES: usize = 128;
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) async fn ready(State(app): State<Arc<App>>) -> (StatusCode, String) {
    match app.store.check_readiness().await {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")),
    }
}

pub(super) async fn metrics(State(app): State<Arc<App>>) -> Response {
    let backlog = app.store.backlog().await;
    // Scrapes need no token, so a flood of them must wait here and not take the threads.
    let _turn = app.scraping.lock().await;
    tokio::task::yield_now().await;
    match app.metrics.render(&app.store, backlog, app.admission.streams()) {
        Ok(text) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// Keeps the id that a proxy or a client gave, if it is safe in a log.
pub(super) async fn observe(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let is_plain = |id: &&str| {
        (1..=REQUEST_ID_BYTES).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte))
    };
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_plain);
    let id = given.map_or_else(|| Uuid::now_v7().simple().to_string(), str::to_owned);
    // At this level, so that no filter keeps a line and drops its id.
    let span = tracing::error_span!("request", %id);
    let mut response = next.run(request).instrument(span.clone()).await;
    if let Some(Rejected(code)) = response.extensions().get() {
        span.in_scope(|| app.count_rejection(code));
    }
    response.headers_mut().insert(REQUEST_ID, HeaderValue::try_from(id).expect("it is plain"));
    response
}
