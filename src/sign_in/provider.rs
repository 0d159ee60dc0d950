//! Signing in at an identity provider: by a code to type on any device, or else by a redirect to
//! this machine.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use axum::{Router, extract::Query, routing::get};
use baton_api::ProviderClient;
use oauth2::{
    AuthUrl, AuthorizationCode, CsrfToken, DeviceAuthorizationUrl, PkceCodeChallenge, RedirectUrl,
    Scope, StandardDeviceAuthorizationResponse,
};
use serde::Deserialize;
use tokio::{
    net::TcpListener,
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::oauth::{self, Issuer, Tokens, send};
use crate::terminal::{one_line, open_in_browser};

const REDIRECT_PATIENCE: Duration = Duration::from_mins(10);

#[derive(Deserialize)]
struct Discovery {
    issuer: String,
    authorization_endpoint: Url,
    token_endpoint: Url,
    device_authorization_endpoint: Option<Url>,
    revocation_endpoint: Option<Url>,
}

/// What the provider adds to the address that it sends the browser back to.
#[derive(Deserialize)]
struct Redirect {
    state: Option<String>,
    iss: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

pub(super) async fn sign_in(
    client: ProviderClient,
    prefers_browser: bool,
) -> Result<(Issuer, Tokens)> {
    let ProviderClient { issuer: name, client_id, scope, parameters } = client;
    let url = format!("{}/.well-known/openid-configuration", name.trim_end_matches('/'));
    let found = oauth::get::<Discovery>(&url).await;
    let found = found.with_context(|| format!("cannot reach the identity provider at {name}"))?;
    ensure!(found.issuer == name, "the provider's issuer is {}, and not {name}", found.issuer);
    let (token_url, revocation_url) = (found.token_endpoint, found.revocation_endpoint);
    let issuer = Issuer { is_baton: false, client_id, token_url, revocation_url, parameters };
    let tokens = match found.device_authorization_endpoint.filter(|_| !prefers_browser) {
        Some(url) => by_device_code(&issuer, url, scope).await?,
        None => by_redirect(&issuer, &name, found.authorization_endpoint, scope).await?,
    };
    if tokens.renewal.is_none() {
        eprintln!(
            "[the provider gave no refresh token, so this sign-in ends with its first token]"
        );
    }
    Ok((issuer, tokens))
}

async fn by_device_code(issuer: &Issuer, url: Url, scope: String) -> Result<Tokens> {
    let client =
        issuer.client().set_device_authorization_url(DeviceAuthorizationUrl::from_url(url));
    let mut request = client.exchange_device_code().add_scope(Scope::new(scope));
    for (name, value) in &issuer.parameters {
        request = request.add_extra_param(name, value);
    }
    let started = request.request_async(&send).await.map_err(|error| issuer.failure(error));
    let started: StandardDeviceAuthorizationResponse =
        started.context("cannot sign in by a code; try --browser")?;
    let (address, code) = (started.verification_uri(), started.user_code().secret());
    eprintln!("{}", one_line(&format!("Open {address} and enter the code {code}")));

    let mut request = client.exchange_device_access_token(&started);
    for (name, value) in &issuer.parameters {
        request = request.add_extra_param(name, value);
    }
    let reply = request.request_async(&send, sleep, None).await;
    Ok(reply.map_err(|error| issuer.failure(error))?.into())
}

async fn by_redirect(issuer: &Issuer, name: &str, url: Url, scope: String) -> Result<Tokens> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let back = RedirectUrl::new(format!("http://{}/callback", listener.local_addr()?))?;
    let client = issuer.client().set_auth_uri(AuthUrl::from_url(url)).set_redirect_uri(back);
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let mut request = client.authorize_url(CsrfToken::new_random).set_pkce_challenge(challenge);
    for (name, value) in &issuer.parameters {
        request = request.add_extra_param(name, value);
    }
    let (url, state) = request.add_scope(Scope::new(scope)).url();
    eprintln!("Sign in at {url}");
    open_in_browser(url.as_str());

    let redirect = timeout(REDIRECT_PATIENCE, await_redirect(listener)).await;
    let redirect = redirect.context("nobody signed in within ten minutes")??;
    let is_ours = redirect.state.as_ref() == Some(state.secret())
        && redirect.iss.is_none_or(|issuer| issuer == name);
    ensure!(is_ours, "the browser came back from another sign-in than this one; try again");
    let Some(code) = redirect.code else {
        bail!("the identity provider says {}", redirect.error.unwrap_or_default());
    };
    let mut request =
        client.exchange_code(AuthorizationCode::new(code)).set_pkce_verifier(verifier);
    for (name, value) in &issuer.parameters {
        request = request.add_extra_param(name, value);
    }
    Ok(request.request_async(&send).await.map_err(|error| issuer.failure(error))?.into())
}

async fn await_redirect(listener: TcpListener) -> Result<Redirect> {
    let ((arrive, mut arrived), closing) = (mpsc::channel(1), CancellationToken::new());
    let closed = closing.clone().cancelled_owned();
    let callback = get(async move |Query(redirect): Query<Redirect>| {
        let _ = arrive.try_send(redirect);
        closing.cancel();
        "Go back to your terminal to see whether you are signed in."
    });
    let serve = axum::serve(listener, Router::new().route("/callback", callback));
    let serving = tokio::spawn(serve.with_graceful_shutdown(closed).into_future());
    let redirect = arrived.recv().await.context("the listener for the browser has closed")?;
    // Lets the page reach the browser. A spare connection of the browser's could stay for long.
    let _ = timeout(Duration::from_secs(1), serving).await;
    Ok(redirect)
}
