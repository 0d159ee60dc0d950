//! What a client needs before it has a token: where to sign in, and OAuth's two endpoints for
//! Baton's own sign-ins.

use std::sync::Arc;

use axum::{
    Form, Json, Router,
    extract::{Request, State, rejection::FormRejection},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use baton_domain::{Code, PassCode, PassKind, Refusal};
use baton_storage::Error;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{App, own_address, rejection::Rejected};
use crate::{admission::Holder, token::no_own_keys};

/// RFC 9728. The path of the resource follows it.
const METADATA: &str = "/.well-known/oauth-protected-resource";
const NO_STORE: [(header::HeaderName, &str); 1] = [(header::CACHE_CONTROL, "no-store")];

pub(super) fn routes() -> Router<Arc<App>> {
    let metadata = |path| get(async move |State(app), headers| metadata(app, &headers, path));
    Router::new()
        .route(METADATA, metadata(""))
        .route(&format!("{METADATA}/mcp"), metadata("/mcp"))
        .route("/oauth/client", get(client))
        .route("/oauth/token", post(exchange))
        .route("/oauth/revoke", post(sign_out))
}

fn metadata(app: Arc<App>, headers: &HeaderMap, path: &str) -> Result<Json<Value>, StatusCode> {
    let provider = &app.authenticator.provider.as_ref().ok_or(StatusCode::NOT_FOUND)?.provider;
    let mut metadata = json!({
        "resource": format!("{}{path}", app.authenticator.public_url(&own_address(headers))),
        "resource_name": "Baton",
        "authorization_servers": [provider.issuer],
        "bearer_methods_supported": ["header"],
    });
    if let Some(client) = &provider.client {
        metadata["scopes_supported"] = client.scope.split_whitespace().collect();
    }
    Ok(Json(metadata))
}

/// Tells an MCP client that was refused where it finds the provider.
pub(super) async fn point_to_metadata(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Response {
    let url = app.authenticator.public_url(&own_address(request.headers()));
    let mut response = next.run(request).await;
    let challenge =
        HeaderValue::try_from(format!("Bearer resource_metadata=\"{url}{METADATA}/mcp\""));
    if let (StatusCode::UNAUTHORIZED, Some(_), Ok(challenge)) =
        (response.status(), &app.authenticator.provider, challenge)
    {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, challenge);
    }
    response
}

async fn client(State(app): State<Arc<App>>) -> impl IntoResponse {
    let provider = app.authenticator.provider.as_ref().map(|verifier| &verifier.provider);
    let client = provider.and_then(|provider| provider.client.as_ref());
    (NO_STORE, Json(json!({ "has_provider": provider.is_some(), "client": client })))
}

#[derive(Deserialize)]
struct Exchange {
    grant_type: String,
    #[serde(alias = "refresh_token")]
    code: String,
    retry_key: Option<String>,
    device: Option<String>,
}

async fn exchange(
    State(app): State<Arc<App>>,
    form: Result<Form<Exchange>, FormRejection>,
) -> Result<impl IntoResponse, Denial> {
    let Form(Exchange { grant_type, code, retry_key, device }) = form?;
    let kind = match grant_type.as_str() {
        "authorization_code" => PassKind::Invitation,
        "refresh_token" => PassKind::SignIn,
        _ => return Err(Refusal::invalid("send authorization_code or refresh_token").into()),
    };
    let (keys, code) =
        (app.authenticator.own.as_ref().ok_or_else(no_own_keys)?, admit(&app, &code, kind)?);
    let retry_key = retry_key.as_deref().filter(|key| !key.is_empty());
    let (principal, refresh_token) = app.store.exchange(&code, retry_key, device).await?;
    let tokens = json!({
        "token_type": "Bearer",
        "access_token": keys.sign(&principal, app.access_token_ttl),
        "expires_in": app.access_token_ttl.as_secs(),
        "refresh_token": refresh_token,
    });
    app.store.note_seen(&principal.into());
    Ok((NO_STORE, Json(tokens)))
}

#[derive(Deserialize)]
struct SignOut {
    token: String,
}

/// RFC 7009, by which a token that is no good needs no revoking.
async fn sign_out(
    State(app): State<Arc<App>>,
    form: Result<Form<SignOut>, FormRejection>,
) -> Result<(), Denial> {
    match admit(&app, &form?.token, PassKind::SignIn) {
        Ok(code) => Ok(app.store.sign_out(&code).await?),
        Err(refusal) if refusal.code == Code::Unauthenticated => Ok(()),
        Err(refusal) => Err(refusal.into()),
    }
}

/// Only a code that this installation signed reaches the database, and only so often.
fn admit(app: &App, text: &str, kind: PassKind) -> Result<PassCode, Refusal> {
    let code = app.store.verify_code(text.trim(), kind)?;
    app.admission.check_rate(&Holder::Pass(code.workspace.clone(), code.id))?;
    Ok(code)
}

/// A failure in the form of RFC 6749, section 5.2.
struct Denial(Error);

impl From<Error> for Denial {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.into())
    }
}

impl From<FormRejection> for Denial {
    fn from(rejection: FormRejection) -> Self {
        Refusal::invalid(rejection.body_text()).into()
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        let code =
            if let Error::Refused(refusal) = &self.0 { refusal.code } else { Code::Unavailable };
        let (status, error) = match code {
            Code::Unauthenticated => (StatusCode::BAD_REQUEST, "invalid_grant"),
            Code::InvalidInput => (StatusCode::BAD_REQUEST, "invalid_request"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "temporarily_unavailable"),
        };
        let body = Json(json!({ "error": error, "error_description": self.0.to_string() }));
        (status, axum::Extension(Rejected(<&str>::from(code).to_owned())), NO_STORE, body)
            .into_response()
    }
}
