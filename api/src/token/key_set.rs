//! An identity provider's public keys. One task fetches them, so no number of requests can make
//! it ask more often, and none that is dropped can interrupt it.

use std::{error::Error, sync::Arc, time::Duration};

use baton_domain::address::is_loopback;
use jsonwebtoken::{
    Algorithm, DecodingKey,
    jwk::{AlgorithmParameters, EllipticCurve, Jwk, KeyOperations, PublicKeyUse},
};
use reqwest::{Client, Url};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;

use super::Provider;

/// The least time between two fetches for unknown keys.
const REST: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(5);
const DOCUMENT_BYTES: usize = 1024 * 1024;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub(super) struct Key {
    pub(super) id: Option<String>,
    pub(super) algorithm: Algorithm,
    pub(super) verifying: DecodingKey,
    /// Of the public key itself, since an id can be given to another key.
    pub(super) digest: [u8; 32],
}

pub(super) struct KeySet {
    known: watch::Receiver<Known>,
    wanted: Arc<Notify>,
    _fetching: AbortOnDropHandle<()>,
}

#[derive(Clone, Default)]
struct Known {
    /// From the last fetch that succeeded.
    keys: Option<Arc<[Key]>>,
    rests_until: Option<Instant>,
    /// From the last discovery that succeeded.
    token_endpoint: Option<Url>,
}

struct Source {
    http: Client,
    issuer: String,
    jwks_url: Option<Url>,
}

impl KeySet {
    pub(super) fn start(provider: &Provider) -> reqwest::Result<Self> {
        let (issuer, jwks_url) = (provider.issuer.clone(), provider.jwks_url.clone());
        let first_url = jwks_url.clone().or_else(|| issuer.parse().ok());
        let is_local = first_url.is_some_and(|url| url.host_str().is_some_and(is_loopback));
        let http = Client::builder().timeout(PATIENCE);
        let http = if is_local { http.no_proxy() } else { http }.build()?;
        let ((found, known), wanted) = (watch::channel(Known::default()), Arc::new(Notify::new()));
        let fetch =
            Source { http, issuer, jwks_url }.keep(provider.key_refresh, found, wanted.clone());
        Ok(Self { known, wanted, _fetching: AbortOnDropHandle::new(tokio::spawn(fetch)) })
    }

    pub(super) fn token_endpoint(&self) -> Option<Url> {
        self.known.borrow().token_endpoint.clone()
    }

    /// Returns once a fetch no longer has the key with this digest.
    pub(super) async fn withdrawn(&self, digest: &[u8; 32]) {
        let has_key =
            |known: &Known| known.keys.iter().flat_map(|it| &**it).any(|it| it.digest == *digest);
        let _ = self.known.clone().wait_for(|known| !has_key(known)).await;
    }

    /// All the keys, fetched again first if none fits. `None` if there never have been any.
    pub(super) async fn having(&self, fits: impl Fn(&Key) -> bool) -> Option<Arc<[Key]>> {
        let mut known = self.known.clone();
        let Known { keys, rests_until, .. } = known.borrow_and_update().clone();
        let is_resting = rests_until.is_some_and(|until| Instant::now() < until);
        if is_resting || keys.as_ref().is_some_and(|keys| keys.iter().any(fits)) {
            return keys;
        }
        if rests_until.is_some() {
            self.wanted.notify_one();
        }
        known.changed().await.ok()?;
        known.borrow().keys.clone()
    }
}

impl Source {
    async fn keep(self, period: Duration, found: watch::Sender<Known>, wanted: Arc<Notify>) {
        let rest = REST.min(period);
        loop {
            let fetched = self.fetch().await.inspect_err(|cause| {
                tracing::warn!(?cause, "cannot get the identity provider's keys");
            });
            found.send_modify(|known| {
                if let Ok((keys, token_endpoint)) = fetched {
                    (known.keys, known.token_endpoint) = (Some(keys), token_endpoint);
                }
                known.rests_until = Some(Instant::now() + rest);
            });
            sleep(rest).await;
            let _ = timeout(period - rest, wanted.notified()).await;
        }
    }

    /// Answers with the keys, and with the token endpoint if discovery has named one.
    async fn fetch(&self) -> Result<(Arc<[Key]>, Option<Url>)> {
        #[derive(Deserialize)]
        struct Set {
            // Not typed, so that one malformed key does not spoil the rest.
            keys: Vec<Value>,
        }
        let (url, token_endpoint) = match &self.jwks_url {
            Some(url) => (url.to_string(), None),
            None => self.discover().await?,
        };
        let keys: Arc<[Key]> =
            self.get::<Set>(&url).await?.keys.into_iter().filter_map(usable).collect();
        if keys.is_empty() {
            tracing::warn!("the identity provider has no RS256, ES256 or EdDSA signing key");
        }
        Ok((keys, token_endpoint))
    }

    async fn discover(&self) -> Result<(String, Option<Url>)> {
        #[derive(Deserialize)]
        struct Configuration {
            issuer: String,
            jwks_uri: String,
            token_endpoint: Option<String>,
        }
        let url = format!("{}/.well-known/openid-configuration", self.issuer.trim_end_matches('/'));
        let Configuration { issuer, jwks_uri, token_endpoint } = self.get(&url).await?;
        if issuer != self.issuer {
            return Err(format!("its issuer is {issuer}, and not {}", self.issuer).into());
        }
        Ok((jwks_uri, token_endpoint.and_then(|url| url.parse().ok())))
    }

    async fn get<T: DeserializeOwned>(&self, url: &str) -> Result<T> {
        let reply = self.http.get(url).send().await?.error_for_status()?;
        let body = axum::body::Body::from_stream(reply.bytes_stream());
        Ok(serde_json::from_slice(&axum::body::to_bytes(body, DOCUMENT_BYTES).await?)?)
    }
}

/// A key for verifying signatures, with the one algorithm that its type allows.
fn usable(key: Value) -> Option<Key> {
    let declared = key["alg"].as_str().map(str::parse::<Algorithm>);
    let key: Jwk = serde_json::from_value(key).ok()?;
    let algorithm = match &key.algorithm {
        AlgorithmParameters::RSA(_) => Algorithm::RS256,
        AlgorithmParameters::EllipticCurve(it) if it.curve == EllipticCurve::P256 => {
            Algorithm::ES256
        }
        AlgorithmParameters::OctetKeyPair(it) if it.curve == EllipticCurve::Ed25519 => {
            Algorithm::EdDSA
        }
        _ => return None,
    };
    let verifying = DecodingKey::from_jwk(&key).ok()?;
    let verifies = declared.is_none_or(|it| it.is_ok_and(|it| it == algorithm))
        && key.common.public_key_use.is_none_or(|it| it == PublicKeyUse::Signature)
        && key.common.key_operations.is_none_or(|it| it.contains(&KeyOperations::Verify));
    let digest = Sha256::digest(serde_json::to_vec(&key.algorithm).ok()?).into();
    verifies.then_some(Key { id: key.common.key_id, algorithm, verifying, digest })
}
