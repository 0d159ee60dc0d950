//! Bearer tokens: JWTs that name a principal, and leases.

mod claims;
mod key_set;
mod own;
mod provider;

use std::{future::pending, sync::Arc, time::Duration};

use baton_domain::{Code, Credential, LeaseKind, Refusal, Timestamp};
use baton_storage::Store;
use chrono::Utc;
use jsonwebtoken::{Algorithm, decode_header};

use self::provider::{Signer, Verifier};
pub use self::{
    claims::{ClaimNames, WorkspaceSource},
    own::{Keys, WeakSecret},
    provider::Provider,
};
use crate::admission::Holder;

/// A credential, and how long it lasts. A lease lasts as long as its run instead.
#[derive(Clone)]
pub(crate) struct Grant {
    pub(crate) credential: Credential,
    expires_at: Option<Timestamp>,
    signer: Option<Arc<Signer>>,
    /// This server's address as the client knows it, for the URLs in replies.
    pub(crate) server: Arc<str>,
}

/// Turns the value of an `Authorization` header into a [`Grant`].
pub(crate) struct Authenticator {
    store: Store,
    own: Option<Keys>,
    provider: Option<Verifier>,
}

impl Authenticator {
    pub(crate) fn new(
        store: Store,
        own: Option<Keys>,
        provider: Option<Provider>,
    ) -> reqwest::Result<Self> {
        Ok(Self { store, own, provider: provider.map(Verifier::start).transpose()? })
    }

    /// For any route but that of the tools.
    pub(crate) async fn authenticate(
        &self,
        header: Option<&str>,
        server: Arc<str>,
    ) -> Result<Grant, Refusal> {
        let token = bearer(header)?;
        if LeaseKind::of(token) == Some(LeaseKind::Mcp) {
            return Err(unauthenticated("an agent's token works only at /mcp and /uploads"));
        }
        self.grant(token, server).await
    }

    pub(crate) async fn authenticate_for_tools(
        &self,
        header: Option<&str>,
        server: Arc<str>,
    ) -> Result<Grant, Refusal> {
        self.grant(bearer(header)?, server).await
    }

    async fn grant(&self, text: &str, server: Arc<str>) -> Result<Grant, Refusal> {
        if let Some(kind) = LeaseKind::of(text) {
            let lease = self.store.verify_lease(text, kind);
            let lease = lease.ok_or_else(|| unauthenticated("no such lease"))?;
            let credential = Credential::Lease(lease);
            self.store.check_revocation(&credential)?;
            return Ok(Grant { credential, expires_at: None, signer: None, server });
        }
        // The header only says whose keys to try. Each key allows one algorithm.
        let header = decode_header(text).map_err(claims::refusal)?;
        let ((token, expires_at), signer) = match (&self.own, &self.provider) {
            (Some(own), None) => (own.verify(text)?, None),
            (Some(own), _) if header.alg == Algorithm::HS256 => (own.verify(text)?, None),
            (_, Some(provider)) => {
                provider.verify(text, &header).await.map(|(it, signer)| (it, Some(signer)))?
            }
            (None, None) => return Err(unauthenticated("this server has no keys")),
        };
        let credential = Credential::Token(token);
        self.store.check_revocation(&credential)?;
        Ok(Grant { credential, expires_at, signer, server })
    }
}

impl Grant {
    pub(crate) fn life(&self) -> Duration {
        self.expires_at.map_or(Duration::MAX, |at| (at - Utc::now()).to_std().unwrap_or_default())
    }

    pub(crate) fn holder(&self) -> Holder {
        Holder::of(&self.credential)
    }

    pub(crate) fn connection_holder(&self) -> Holder {
        Holder::of_connection(&self.credential)
    }

    /// Returns once the provider has withdrawn the key that signed it.
    pub(crate) async fn key_withdrawn(&self) -> Refusal {
        match &self.signer {
            Some(signer) => Box::pin(signer.withdrawn()).await,
            None => pending().await,
        }
        unauthenticated("the issuer has withdrawn the token's key")
    }

    /// Returns once it has expired, been revoked, or lost its key.
    pub(crate) async fn ended(&self, store: &Store) -> Refusal {
        tokio::select! {
            () = tokio::time::sleep(self.life()) => unauthenticated("the token has expired"),
            refusal = store.revoked(&self.credential) => refusal,
            refusal = self.key_withdrawn() => refusal,
        }
    }
}

fn bearer(header: Option<&str>) -> Result<&str, Refusal> {
    let parts = header.and_then(|header| header.trim().split_once(' '));
    let (_, token) = parts
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| unauthenticated("no token: send `authorization: Bearer <token>`"))?;
    Ok(token.trim_start())
}

fn unauthenticated(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::Unauthenticated, message)
}
