//! Bearer tokens: JWTs that name a principal, and leases.

use std::{sync::Arc, time::Duration};

use baton_domain::{Code, Credential, LeaseKind, Principal, Refusal, Timestamp};
use baton_storage::Store;
use chrono::Utc;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation, errors::ErrorKind};
use serde::{Deserialize, Serialize};

/// RFC 7518 asks for a key as long as the hash.
const MIN_SECRET_BYTES: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("the signing secret must have at least {MIN_SECRET_BYTES} bytes")]
pub struct WeakSecret;

/// Signs and verifies tokens, with HS256.
pub struct Keys {
    signing: EncodingKey,
    verifying: DecodingKey,
    validation: Validation,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    workspace: String,
    roles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    agents: Vec<String>,
    exp: serde_json::Number,
}

/// A credential, and how long it lasts. A lease lasts as long as its run instead.
#[derive(Clone)]
pub(crate) struct Grant {
    pub(crate) credential: Credential,
    expires_at: Option<Timestamp>,
    /// This server's address as the client knows it, for the URLs in replies.
    pub(crate) server: Arc<str>,
}

impl Keys {
    pub fn new(secret: &[u8]) -> Result<Self, WeakSecret> {
        if secret.len() < MIN_SECRET_BYTES {
            return Err(WeakSecret);
        }
        let mut validation = Validation::new(Algorithm::HS256);
        (validation.leeway, validation.validate_nbf) = (0, true);
        // A token is dead from the second that it names, not from the one after.
        validation.reject_tokens_expiring_in_less_than = 1;
        Ok(Self {
            signing: EncodingKey::from_secret(secret).map_err(|_| WeakSecret)?,
            verifying: DecodingKey::from_secret(secret).map_err(|_| WeakSecret)?,
            validation,
        })
    }

    pub fn sign(&self, principal: &Principal, ttl: Duration) -> String {
        let now = Duration::from_millis(Utc::now().timestamp_millis().unsigned_abs());
        let claims = Claims {
            sub: principal.subject.to_string(),
            workspace: principal.workspace.to_string(),
            roles: principal.roles.iter().map(ToString::to_string).collect(),
            agents: principal.agents.clone(),
            exp: (now.saturating_add(ttl).as_secs_f64().ceil() as u64).into(),
        };
        let token = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        token.expect("an HMAC key signs any claims")
    }

    /// Checks the value of an `Authorization` header, for any route but that of the tools.
    pub(crate) fn authenticate(
        &self,
        store: &Store,
        header: Option<&str>,
        server: Arc<str>,
    ) -> Result<Grant, Refusal> {
        let token = bearer(header)?;
        if LeaseKind::of(token) == Some(LeaseKind::Tools) {
            return Err(unauthenticated("an agent's token works only at /mcp"));
        }
        self.grant(store, token, server)
    }

    pub(crate) fn authenticate_for_tools(
        &self,
        store: &Store,
        header: Option<&str>,
    ) -> Result<Grant, Refusal> {
        // No tool answers with a URL.
        self.grant(store, bearer(header)?, Arc::default())
    }

    fn grant(&self, store: &Store, token: &str, server: Arc<str>) -> Result<Grant, Refusal> {
        let Some(kind) = LeaseKind::of(token) else { return self.verify(token, server) };
        let lease =
            store.verify_lease(token, kind).ok_or_else(|| unauthenticated("no such lease"))?;
        Ok(Grant { credential: Credential::Lease(lease), expires_at: None, server })
    }

    fn verify(&self, token: &str, server: Arc<str>) -> Result<Grant, Refusal> {
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.verifying, &self.validation);
        let claims = decoded.map_err(|error| unauthenticated(cause(error.kind())))?.claims;
        let misnamed = |refusal: Refusal| unauthenticated(format!("in the token, {refusal}"));
        let principal = Principal {
            workspace: claims.workspace.parse().map_err(misnamed)?,
            subject: claims.sub.parse().map_err(misnamed)?,
            // An issuer may have roles of its own.
            roles: claims.roles.iter().filter_map(|role| role.parse().ok()).collect(),
            agents: claims.agents,
        };
        let expires_at =
            claims.exp.as_f64().and_then(|exp| Timestamp::from_timestamp_secs(exp as i64));
        Ok(Grant { credential: Credential::Token(Arc::new(principal)), expires_at, server })
    }
}

impl Grant {
    pub(crate) fn life(&self) -> Duration {
        self.expires_at.map_or(Duration::MAX, |at| (at - Utc::now()).to_std().unwrap_or_default())
    }

    pub(crate) async fn expired(&self) {
        tokio::time::sleep(self.life()).await;
    }
}

fn bearer(header: Option<&str>) -> Result<&str, Refusal> {
    let parts = header.and_then(|header| header.trim().split_once(' '));
    let (_, token) = parts
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| unauthenticated("no token: send `authorization: Bearer <token>`"))?;
    Ok(token.trim_start())
}

fn cause(error: &ErrorKind) -> &'static str {
    match error {
        ErrorKind::ExpiredSignature => "the token has expired",
        ErrorKind::ImmatureSignature => "the token is not valid yet",
        ErrorKind::InvalidSignature => "the token was not signed with this server's secret",
        ErrorKind::InvalidAlgorithm => "the token is not signed with HS256",
        ErrorKind::InvalidAudience => "the token is meant for another audience",
        _ => "the token is malformed: expected a JWT with sub, workspace, roles and exp",
    }
}

fn unauthenticated(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::Unauthenticated, message)
}
