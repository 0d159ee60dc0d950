//! MCP over HTTP. It keeps no sessions, so any replica answers any request.

use std::sync::Arc;

use axum::{
    Extension,
    body::{Body, Bytes},
    extract::{Request, State},
    http::header,
    response::{IntoResponse, Response},
};
use baton_domain::{Code, Refusal};
use futures_util::StreamExt;
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
};
use serde_json::Value;

use super::{App, body, cors, peer::Peer, rejection::Rejection};
use crate::mcp::Tools;

/// Clients and proxies give up on a reply that is silent for a minute. So a call that may take
/// longer than this is answered as a stream of events, which keeps its connection alive.
const SILENT_SECONDS: i64 = 50;

pub(super) async fn serve(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Result<Response, Rejection> {
    let (head, body) = request.into_parts();
    // The protocol asks for this. A page of the server's own origin may have rebound its name.
    if head.headers.get(header::ORIGIN).is_some_and(|it| !cors::allows(&app.origins, it)) {
        let message = "pages of this origin may not call the tools; see --cors-origin";
        return Err(Refusal::new(Code::Forbidden, message).into());
    }
    let grant = app.authenticate_for_tools(&peer, &head.headers).await?;
    let memory = app.admission.admit(grant.holder())?;
    let text = body::read(&app, &memory, body).await?;
    let call: Value = memory.run(body::scan(&memory, &text)).await?.parse().unwrap_or_default();
    let is_long = call["params"]["arguments"]["wait_seconds"].as_i64() > Some(SILENT_SECONDS);
    drop(call);
    let caller = app.store.caller(&grant.credential).await?;
    let tools = Tools { executor: app.executor.clone(), grant, caller, memory: memory.clone() };

    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(!is_long)
        .with_max_request_body_bytes(app.admission.limits.request_bytes)
        .with_cancellation_token(app.closing.child_token())
        // The server cannot know all its names, and the origin has been checked.
        .disable_allowed_hosts();
    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(tools.clone()), sessions, config);
    let handle = service.handle(Request::from_parts(head, Body::from(text)));
    let response = memory.run(handle).await.into_response();
    let charge = move |piece: Result<Bytes, axum::Error>| {
        memory.reply(piece?.into()).map_err(axum::Error::new)
    };
    Ok(response.map(|body| Body::from_stream(body.into_data_stream().map(charge))))
}
