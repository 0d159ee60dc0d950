use std::time::Duration;

use baton_domain::{Principal, Proof, Refusal};
use chrono::Utc;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation, errors::ErrorKind};
use serde::Serialize;
use serde_json::Value;

use super::{
    claims::{self, ClaimNames, Verified},
    unauthenticated,
};

/// RFC 7518 asks for a key as long as the hash.
const MIN_SECRET_BYTES: usize = 32;
const OPERATOR: &str = "operator";

#[derive(Debug, thiserror::Error)]
#[error("the signing secret must have at least {MIN_SECRET_BYTES} bytes")]
pub struct WeakSecret;

/// Signs and verifies Baton's own tokens, with HS256.
pub struct Keys {
    signing: EncodingKey,
    verifying: DecodingKey,
    validation: Validation,
    names: ClaimNames,
}

#[derive(Serialize)]
struct Claims<'a> {
    sub: &'a str,
    workspace: &'a str,
    roles: Vec<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    agents: &'a [String],
    /// With its fraction, so that a token made just after a revocation counts.
    iat: f64,
    exp: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    baton_proof: Option<String>,
}

impl Keys {
    pub fn new(secret: &[u8]) -> Result<Self, WeakSecret> {
        if secret.len() < MIN_SECRET_BYTES {
            return Err(WeakSecret);
        }
        Ok(Self {
            signing: EncodingKey::from_secret(secret).map_err(|_| WeakSecret)?,
            verifying: DecodingKey::from_secret(secret).map_err(|_| WeakSecret)?,
            validation: claims::validation(Algorithm::HS256),
            names: ClaimNames::own(),
        })
    }

    pub fn sign(&self, principal: &Principal, ttl: Duration) -> String {
        let now = Duration::from_millis(Utc::now().timestamp_millis().unsigned_abs());
        let claims = Claims {
            sub: principal.subject.as_str(),
            workspace: principal.workspace.as_str(),
            roles: principal.roles.iter().map(ToString::to_string).collect(),
            agents: &principal.agents,
            iat: now.as_secs_f64(),
            exp: now.saturating_add(ttl).as_secs_f64().ceil() as u64,
            baton_proof: match principal.proof {
                Proof::Operator => Some(OPERATOR.to_owned()),
                other => other.pass().map(|id| id.to_string()),
            },
        };
        let token = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing);
        token.expect("an HMAC key signs any claims")
    }

    pub(super) fn verify(&self, token: &str) -> Result<Verified, Refusal> {
        match jsonwebtoken::decode(token, &self.verifying, &self.validation) {
            Ok(decoded) => self.names.read(&decoded.claims, proof(&decoded.claims)),
            Err(error) if *error.kind() == ErrorKind::InvalidSignature => {
                Err(unauthenticated("the token was not signed with this server's secret"))
            }
            Err(error) => Err(claims::refusal(error)),
        }
    }
}

fn proof(claims: &Value) -> Proof {
    match claims["baton_proof"].as_str() {
        Some(OPERATOR) => Proof::Operator,
        other => other.and_then(|id| id.parse().ok()).map_or(Proof::Token, Proof::SignIn),
    }
}
