//! The requests for tokens, which are the same for Baton and for a provider.

use std::{
    collections::BTreeMap,
    time::{Duration, SystemTime},
};

use anyhow::Result;
use baton_domain::address::is_loopback;
use baton_worker::Error;
use oauth2::{
    AuthorizationCode, ClientId, CsrfToken, EndpointNotSet, EndpointSet, ErrorResponseType,
    HttpRequest, HttpResponse, RefreshToken, RequestTokenError, StandardErrorResponse,
    TokenResponse, TokenUrl,
    basic::{BasicClient, BasicTokenResponse},
};
use reqwest::{header::CONTENT_TYPE, redirect::Policy};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use url::{Url, form_urlencoded};

const PATIENCE: Duration = Duration::from_secs(20);
/// For a provider that does not say how long its token lasts.
const USUAL_LIFE: Duration = Duration::from_secs(300);

type TokenClient =
    BasicClient<EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>;

/// Whoever renews and ends a sign-in.
#[derive(Serialize, Deserialize)]
pub(super) struct Issuer {
    pub(super) is_baton: bool,
    pub(super) client_id: String,
    pub(super) token_url: Url,
    pub(super) revocation_url: Option<Url>,
    pub(super) parameters: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Tokens {
    pub(super) access: String,
    pub(super) renewal: Option<String>,
    pub(super) renew_at: SystemTime,
    pub(super) expires_at: SystemTime,
}

impl From<BasicTokenResponse> for Tokens {
    fn from(reply: BasicTokenResponse) -> Self {
        let (now, life) = (SystemTime::now(), reply.expires_in().unwrap_or(USUAL_LIFE));
        // An issuer may round the expiry down to a whole second.
        let life = life.min(Duration::from_hours(24)).saturating_sub(Duration::from_secs(1));
        Self {
            access: reply.access_token().secret().clone(),
            renewal: reply.refresh_token().map(|token| token.secret().clone()),
            renew_at: now + life * 3 / 4,
            expires_at: now + life,
        }
    }
}

impl Tokens {
    pub(super) fn has_expired(&self) -> bool {
        SystemTime::now() >= self.expires_at
    }
}

impl Issuer {
    pub(super) fn baton(server: &str) -> Result<Self> {
        Ok(Self {
            is_baton: true,
            client_id: "baton".to_owned(),
            token_url: format!("{server}/oauth/token").parse()?,
            revocation_url: Some(format!("{server}/oauth/revoke").parse()?),
            parameters: BTreeMap::new(),
        })
    }

    pub(super) fn client(&self) -> TokenClient {
        BasicClient::new(ClientId::new(self.client_id.clone()))
            .set_token_uri(TokenUrl::from_url(self.token_url.clone()))
    }

    /// A link works once, so a reply that was lost is asked for again.
    pub(super) async fn redeem(&self, code: &str, device: &str) -> Result<Tokens, Error> {
        let (client, retry_key) = (self.client(), random_key());
        let redeem = async || {
            let request = client.exchange_code(AuthorizationCode::new(code.to_owned()));
            let request = request.add_extra_param("retry_key", &retry_key);
            let reply = request.add_extra_param("device", device).request_async(&send).await;
            reply.map(Tokens::from).map_err(|error| self.failure(error))
        };
        match redeem().await {
            Err(error) if error.is_transient() => redeem().await,
            outcome => outcome,
        }
    }

    pub(super) async fn renew(&self, token: &str, retry_key: &str) -> Result<Tokens, Error> {
        let (client, token) = (self.client(), RefreshToken::new(token.to_owned()));
        let mut request = client.exchange_refresh_token(&token);
        for (name, value) in &self.parameters {
            request = request.add_extra_param(name, value);
        }
        if self.is_baton {
            request = request.add_extra_param("retry_key", retry_key);
        }
        match request.request_async(&send).await.map_err(|error| self.failure(error)) {
            Err(Error::Refused { message, .. }) if !self.is_baton => Err(ended(&message)),
            outcome => outcome.map(Tokens::from),
        }
    }

    /// Not by the library, which refuses an address without TLS, such as this machine's own.
    pub(super) async fn revoke(&self, token: &str) -> Result<()> {
        let Some(url) = &self.revocation_url else { return Ok(()) };
        let form = [("token", token), ("client_id", &self.client_id)];
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
        let request = http(url)?.post(url.clone()).body(form);
        let request = request.header(CONTENT_TYPE, "application/x-www-form-urlencoded");
        Ok(request.send().await?.error_for_status().map(drop)?)
    }

    /// Only a refusal ends a sign-in. Anything else may pass.
    pub(super) fn failure<
        T: ErrorResponseType + AsRef<str> + std::fmt::Display + Send + Sync + 'static,
    >(
        &self,
        error: RequestTokenError<reqwest::Error, StandardErrorResponse<T>>,
    ) -> Error {
        const PASSING: [&str; 2] = ["temporarily_unavailable", "server_error"];
        let cause = match error {
            RequestTokenError::ServerResponse(it) if !PASSING.contains(&it.error().as_ref()) => {
                let own = it.error_description().filter(|_| self.is_baton).cloned();
                return refused(own.unwrap_or_else(|| format!("the identity provider says {it}")));
            }
            RequestTokenError::ServerResponse(it) => it.to_string(),
            other => anyhow::Error::new(other).root_cause().to_string(),
        };
        let who = if self.is_baton { "Baton" } else { "the identity provider" };
        let origin = self.token_url.origin().ascii_serialization();
        Error::Busy(format!("cannot reach {who} at {origin}: {cause}"))
    }
}

pub(super) fn ended(cause: &str) -> Error {
    refused(format!("{cause}; sign in again with `baton login`"))
}

fn refused(message: String) -> Error {
    Error::Refused { code: "UNAUTHENTICATED".to_owned(), message }
}

pub(super) fn random_key() -> String {
    CsrfToken::new_random().into_secret()
}

pub(super) async fn get<T: DeserializeOwned>(url: &str) -> Result<T> {
    let url = url.parse()?;
    Ok(http(&url)?.get(url).send().await?.error_for_status()?.json().await?)
}

pub(super) async fn send(request: HttpRequest) -> reqwest::Result<HttpResponse> {
    let request = reqwest::Request::try_from(request)?;
    let reply = http(request.url())?.execute(request).await?;
    let mut response = HttpResponse::default();
    (*response.status_mut(), *response.headers_mut()) = (reply.status(), reply.headers().clone());
    *response.body_mut() = reply.bytes().await?.into();
    Ok(response)
}

/// A redirect would take a token to an address that nobody named.
fn http(to: &Url) -> reqwest::Result<reqwest::Client> {
    let http = reqwest::Client::builder().timeout(PATIENCE).redirect(Policy::none());
    if to.host_str().is_some_and(is_loopback) { http.no_proxy() } else { http }.build()
}
