//! MCP over HTTP. It keeps no sessions, so any replica answers any request.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use baton_domain::limits::REQUEST_BYTES;
use baton_storage::Error;
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
};
use serde_json::json;

use super::{App, authorization};
use crate::{failure::refused, mcp::Tools};

pub(super) async fn serve(State(app): State<Arc<App>>, request: Request) -> Response {
    let tools = match tools(&app, request.headers()).await {
        Ok(tools) => tools,
        Err(Error::Refused(refusal)) => {
            let body = Json(json!({ "errors": [refused(refusal)] }));
            return (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], body)
                .into_response();
        }
        Err(fault) => return (StatusCode::SERVICE_UNAVAILABLE, fault.to_string()).into_response(),
    };
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(REQUEST_BYTES)
        .with_cancellation_token(app.closing.child_token())
        // A page that rebinds its name to this server has no token to send.
        .disable_allowed_hosts();
    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(tools.clone()), sessions, config);
    service.handle(request).await.into_response()
}

async fn tools(app: &App, headers: &HeaderMap) -> Result<Tools, Error> {
    let grant = app.keys.authenticate_for_tools(&app.store, authorization(headers))?;
    let caller = app.store.caller(&grant.credential).await?;
    Ok(Tools { executor: app.executor.clone(), grant, caller })
}
