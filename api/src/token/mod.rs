//! Bearer tokens: JWTs that name a principal, keys, and leases.

mod claims;
mod key_set;
mod own;
mod provider;

use std::{future::pending, sync::Arc, time::Duration};

use baton_domain::{Code, Credential, Digest, LeaseKind, PassKind, Refusal, Timestamp, Token};
use baton_storage::{Error, Store};
use chrono::Utc;
use jsonwebtoken::{Algorithm, decode_header};
use quick_cache::sync::Cache;

use self::{
    claims::Verified,
    provider::{Signer, Verifier},
};
pub use self::{
    claims::{ClaimNames, WorkspaceSource},
    own::{Keys, WeakSecret},
    provider::{Provider, ProviderClient},
};
use crate::admission::Holder;

const KEYS_KEPT: usize = 10_000;

/// A credential, and how long it lasts. A lease lasts as long as its run instead.
#[derive(Clone)]
pub(crate) struct Grant {
    pub(crate) credential: Credential,
    expires_at: Option<Timestamp>,
    signer: Option<Arc<Signer>>,
    /// This server's address as the client knows it, for the URLs in replies.
    pub(crate) server: Arc<str>,
    /// The same as others know it, for links.
    pub(crate) public_url: Arc<str>,
}

/// Turns the value of an `Authorization` header into a [`Grant`].
pub(crate) struct Authenticator {
    store: Store,
    pub(crate) own: Option<Keys>,
    pub(crate) provider: Option<Verifier>,
    public_url: Option<Arc<str>>,
    /// The keys of workers and bridges that have been read, by their digests.
    admitted: Cache<Digest, Token>,
}

impl Authenticator {
    pub(crate) fn new(
        store: Store,
        own: Option<Keys>,
        provider: Option<Provider>,
        public_url: Option<Arc<str>>,
    ) -> reqwest::Result<Self> {
        let provider = provider.map(Verifier::start).transpose()?;
        Ok(Self { store, own, provider, public_url, admitted: Cache::new(KEYS_KEPT) })
    }

    pub(crate) fn public_url(&self, server: &Arc<str>) -> Arc<str> {
        self.public_url.as_ref().unwrap_or(server).clone()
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
        let (credential, expires_at, signer) = match (LeaseKind::of(text), PassKind::of(text)) {
            (Some(kind), _) => {
                let lease = self.store.verify_lease(text, kind);
                let lease = lease.ok_or_else(|| unauthenticated("no such lease"))?;
                (Credential::Lease(lease), None, None)
            }
            (_, Some(PassKind::Key)) => (Credential::Token(self.key(text).await?), None, None),
            (_, Some(_)) => {
                return Err(unauthenticated("this is no token yet: exchange it at /oauth/token"));
            }
            (None, None) => {
                let ((token, expires_at), signer) = self.jwt(text).await?;
                (Credential::Token(token), expires_at, signer)
            }
        };
        self.store.check_revocation(&credential)?;
        if let Credential::Token(token) = &credential {
            self.store.note_seen(&token.principal);
        }
        Ok(Grant { credential, expires_at, signer, public_url: self.public_url(&server), server })
    }

    async fn jwt(&self, text: &str) -> Result<(Verified, Option<Arc<Signer>>), Refusal> {
        // The header only says whose keys to try. Each key allows one algorithm.
        let header = decode_header(text).map_err(claims::refusal)?;
        match (&self.own, &self.provider) {
            (Some(own), None) => Ok((own.verify(text)?, None)),
            (Some(own), _) if header.alg == Algorithm::HS256 => Ok((own.verify(text)?, None)),
            (None, _) if header.alg == Algorithm::HS256 => Err(no_own_keys()),
            (_, Some(provider)) => {
                provider.verify(text, &header).await.map(|(it, signer)| (it, Some(signer)))
            }
            (None, None) => Err(unauthenticated("this server has no keys")),
        }
    }

    async fn key(&self, text: &str) -> Result<Token, Refusal> {
        let code = self.store.verify_code(text, PassKind::Key)?;
        let read = Box::pin(self.store.admit_key(&code));
        self.admitted.get_or_insert_async(&code.digest(), read).await.map_err(|error| match error {
            Error::Refused(refusal) => refusal,
            _ => Refusal::new(Code::Unavailable, "cannot check the key; try again"),
        })
    }
}

pub(crate) fn no_own_keys() -> Refusal {
    unauthenticated(
        "this server takes its identity provider's tokens, and its own only with --jwt-secret",
    )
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
