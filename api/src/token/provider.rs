//! Tokens from an identity provider.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use baton_domain::{Code, Proof, Refusal};
use chrono::Utc;
use jsonwebtoken::{Header, errors::ErrorKind};
use quick_cache::sync::Cache;
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{
    claims::{self, ClaimNames, Verified},
    key_set::{Key, KeySet},
    unauthenticated,
};

const TOKENS_KEPT: usize = 10_000;

pub struct Provider {
    /// Exactly as tokens spell it.
    pub issuer: String,
    /// A token must be meant for one of these.
    pub audiences: Vec<String>,
    /// Found by OpenID Connect discovery if it is not given.
    pub jwks_url: Option<Url>,
    /// How often the keys are fetched, and so how long a withdrawn one may last.
    pub key_refresh: Duration,
    pub claims: ClaimNames,
    pub client: Option<ProviderClient>,
}

/// How the console and the command line sign in at the provider. It has no secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProviderClient {
    pub issuer: String,
    pub client_id: String,
    pub scope: String,
    /// Sent with each request for a token, such as `audience` or `resource`.
    pub parameters: BTreeMap<String, String>,
}

pub(crate) struct Verifier {
    pub(crate) provider: Provider,
    keys: Arc<KeySet>,
    /// By their SHA-256, to spare each request the check of a signature.
    checked: Cache<[u8; 32], Checked>,
}

/// It counts only until the keys are fetched again, since its own may then be gone.
#[derive(Clone)]
struct Checked {
    keys: Arc<[Key]>,
    verified: Verified,
    signer: Arc<Signer>,
}

/// The provider's key that a token rests on.
pub(super) struct Signer {
    keys: Arc<KeySet>,
    digest: [u8; 32],
}

impl Signer {
    pub(super) async fn withdrawn(&self) {
        self.keys.withdrawn(&self.digest).await;
    }
}

impl Verifier {
    pub(super) fn start(provider: Provider) -> reqwest::Result<Self> {
        Ok(Self {
            keys: KeySet::start(&provider)?.into(),
            provider,
            checked: Cache::new(TOKENS_KEPT),
        })
    }

    /// Where the console must be able to connect to, in order to sign in.
    pub(crate) fn origins(&self) -> Vec<String> {
        let urls = [self.provider.issuer.parse().ok(), self.keys.token_endpoint()];
        urls.into_iter().flatten().map(|url: Url| url.origin().ascii_serialization()).collect()
    }

    pub(super) async fn verify(
        &self,
        token: &str,
        header: &Header,
    ) -> Result<(Verified, Arc<Signer>), Refusal> {
        let fits = |key: &Key| match &header.kid {
            Some(id) => key.id.as_ref() == Some(id),
            None => key.algorithm == header.alg,
        };
        let keys = self.keys.having(fits).await.ok_or_else(|| {
            Refusal::new(Code::Unavailable, "cannot get the identity provider's keys; try again")
        })?;
        let hash: [u8; 32] = Sha256::digest(token).into();
        if let Some(Checked { keys: then, verified, signer }) = self.checked.get(&hash)
            && Arc::ptr_eq(&then, &keys)
            && verified.1.is_some_and(|expiry| expiry > Utc::now())
        {
            return Ok((verified, signer));
        }
        let (verified, digest) = self.check(token, keys.iter().filter(|key| fits(key)))?;
        let signer = Arc::new(Signer { keys: self.keys.clone(), digest });
        self.checked
            .insert(hash, Checked { keys, verified: verified.clone(), signer: signer.clone() });
        Ok((verified, signer))
    }

    fn check<'a>(
        &self,
        token: &str,
        keys: impl Iterator<Item = &'a Key>,
    ) -> Result<(Verified, [u8; 32]), Refusal> {
        let mut refusal = unauthenticated("the token was not signed with a key of the issuer");
        for key in keys {
            let mut validation = claims::validation(key.algorithm);
            validation.set_issuer(&[&self.provider.issuer]);
            validation.set_audience(&self.provider.audiences);
            validation.set_required_spec_claims(&["exp", "iss", "aud"]);
            match jsonwebtoken::decode(token, &key.verifying, &validation) {
                Ok(decoded) if !is_access_token(&decoded.header, &decoded.claims) => {
                    let message =
                        "the token is an ID token, or of another kind; send the access token";
                    return Err(unauthenticated(message));
                }
                Ok(decoded) => {
                    return Ok((
                        self.provider.claims.read(&decoded.claims, Proof::Token)?,
                        key.digest,
                    ));
                }
                Err(error) if *error.kind() == ErrorKind::InvalidSignature => {}
                Err(error) => refusal = claims::refusal(error),
            }
        }
        Err(refusal)
    }
}

/// RFC 9068 gives access tokens a type of their own. Many providers do not follow it, so a plain JWT
/// counts too, unless its claims show that it is something else.
fn is_access_token(header: &Header, claims: &Value) -> bool {
    /// Those of ID tokens, and of logout and other event tokens.
    const OTHER_KINDS: [&str; 4] = ["nonce", "at_hash", "c_hash", "events"];
    let media_type = header.typ.as_deref().unwrap_or("jwt").to_ascii_lowercase();
    // Keycloak and Cognito name the kind in a claim. Keycloak's access tokens can have a nonce.
    let named = claims["typ"].as_str().or(claims["token_use"].as_str());
    match (media_type.trim_start_matches("application/"), named) {
        ("at+jwt", _) => true,
        ("jwt", Some(kind)) => ["bearer", "access"].contains(&&*kind.to_ascii_lowercase()),
        ("jwt", None) => OTHER_KINDS.iter().all(|claim| claims.get(claim).is_none()),
        _ => false,
    }
}
