//! From a JWT's claims to a principal, whoever signed it.

use std::{collections::BTreeSet, sync::Arc};

use baton_domain::{Principal, Proof, Refusal, Role, Timestamp, Token, Workspace, readable};
use jsonwebtoken::{
    Algorithm, Validation,
    errors::{Error, ErrorKind},
};
use serde_json::Value;

use super::unauthenticated;

/// For an issuer whose clock is ahead.
const NOT_BEFORE_LEEWAY_SECONDS: u64 = 5;

/// A token, and when it expires.
pub(super) type Verified = (Token, Option<Timestamp>);

/// Where an issuer puts what Baton reads. Each is a claim's name, or a JSON pointer.
pub struct ClaimNames {
    pub subject: String,
    /// The first of these that a token has is its readable name.
    pub names: Vec<String>,
    pub workspace: WorkspaceSource,
    pub roles: String,
    pub agents: String,
    /// The issuer's names for roles. If there are any, no others count.
    pub role_names: Vec<(String, Role)>,
}

pub enum WorkspaceSource {
    Claim(String),
    Fixed(Workspace),
}

impl ClaimNames {
    pub(super) fn own() -> Self {
        Self {
            subject: "sub".to_owned(),
            names: Vec::new(),
            workspace: WorkspaceSource::Claim("workspace".to_owned()),
            roles: "roles".to_owned(),
            agents: "agents".to_owned(),
            role_names: Vec::new(),
        }
    }

    pub(super) fn read(&self, claims: &Value, proof: Proof) -> Result<Verified, Refusal> {
        let misnamed = |refusal: Refusal| unauthenticated(format!("in the token, {refusal}"));
        let workspace = match &self.workspace {
            WorkspaceSource::Claim(name) => text(claims, name)?.parse().map_err(misnamed)?,
            WorkspaceSource::Fixed(workspace) => workspace.clone(),
        };
        let principal = Arc::new(Principal {
            workspace,
            subject: text(claims, &self.subject)?.parse().map_err(misnamed)?,
            name: self.names.iter().find_map(|name| readable(claim(claims, name)?.as_str()?)),
            proof,
            roles: self.roles(&list(claims, &self.roles)),
            agents: list(claims, &self.agents).into_iter().map(str::to_owned).collect(),
        });
        let time = |name: &str| claims[name].as_f64();
        let issued_at =
            time("iat").and_then(|it| Timestamp::from_timestamp_micros((it * 1e6) as i64));
        let expires_at = time("exp").and_then(|it| Timestamp::from_timestamp_secs(it as i64));
        Ok((Token { principal, issued_at }, expires_at))
    }

    /// An issuer may have roles of its own, which are passed over.
    fn roles(&self, names: &[&str]) -> Vec<Role> {
        let roles: BTreeSet<Role> = if self.role_names.is_empty() {
            names.iter().filter_map(|name| name.parse().ok()).collect()
        } else {
            let named = self.role_names.iter().filter(|(name, _)| names.contains(&name.as_str()));
            named.map(|(_, role)| *role).collect()
        };
        roles.into_iter().collect()
    }
}

fn claim<'a>(claims: &'a Value, name: &str) -> Option<&'a Value> {
    if name.starts_with('/') { claims.pointer(name) } else { claims.get(name) }
}

fn text<'a>(claims: &'a Value, name: &str) -> Result<&'a str, Refusal> {
    claim(claims, name).and_then(Value::as_str).ok_or_else(|| lacks(name))
}

/// An array of names, or names with spaces between them, as in OAuth's `scope`.
fn list<'a>(claims: &'a Value, name: &str) -> Vec<&'a str> {
    match claim(claims, name) {
        Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
        Some(Value::String(names)) => names.split_whitespace().collect(),
        _ => Vec::new(),
    }
}

pub(super) fn validation(algorithm: Algorithm) -> Validation {
    let mut validation = Validation::new(algorithm);
    (validation.leeway, validation.validate_nbf) = (NOT_BEFORE_LEEWAY_SECONDS, true);
    // Takes the leeway back from `exp`: a token is dead from the second that it names.
    validation.reject_tokens_expiring_in_less_than = NOT_BEFORE_LEEWAY_SECONDS + 1;
    validation
}

/// The library's own message may quote the token.
pub(super) fn refusal(error: Error) -> Refusal {
    unauthenticated(match error.kind() {
        ErrorKind::MissingRequiredClaim(name) | ErrorKind::InvalidClaimFormat(name) => {
            return lacks(name);
        }
        ErrorKind::ExpiredSignature => "the token has expired",
        ErrorKind::ImmatureSignature => "the token is not valid yet",
        ErrorKind::InvalidSignature => "the token's signature is wrong",
        ErrorKind::InvalidAlgorithm => "the token's algorithm is not that of the server's key",
        ErrorKind::InvalidAudience => "the token is meant for another audience",
        ErrorKind::InvalidIssuer => "the token comes from another issuer",
        _ => "the token is malformed: expected a signed JWT",
    })
}

fn lacks(name: &str) -> Refusal {
    unauthenticated(format!("the token's claim {name} is missing or malformed"))
}
