use serde_json::json;
use uuid::Uuid;

use crate::{Code, Refusal, RunId, Secret, SessionId, TokenRef, Workspace};

/// What the text of a lease is good for. Neither kind can be made from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LeaseKind {
    /// Everything that a run may do. Its worker keeps this one.
    Lease,
    /// The MCP tools alone. Its agent gets this one.
    Mcp,
}

impl LeaseKind {
    /// Tells a lease from the other kinds of bearer token.
    pub fn of(text: &str) -> Option<Self> {
        let (prefix, _) = text.split_once('_')?;
        [Self::Lease, Self::Mcp].into_iter().find(|kind| kind.name() == prefix)
    }

    fn name(self) -> &'static str {
        self.into()
    }
}

/// The right to act as one run.
///
/// Its text is signed rather than random, so a retried claim gets the same one though it is
/// stored nowhere. Whether it still holds is a fact about the run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lease {
    pub workspace: Workspace,
    pub session: SessionId,
    pub run: RunId,
    /// The token that claimed it, so that a revocation refuses it without a read.
    pub claimed_with: Option<TokenRef>,
}

impl Lease {
    pub fn sign(&self, kind: LeaseKind, secret: &Secret) -> String {
        let (session, run) = (self.session.0.as_bytes(), self.run.0.as_bytes());
        // A name holds no line break, and the leases of release 0.1.0 end with the workspace's.
        let token = self.claimed_with.as_ref().map(|token| format!("\n{}", json!(token)));
        let rest = format!("{}{}", self.workspace, token.unwrap_or_default());
        let body = [session, run, rest.as_bytes()].concat();
        format!("{}_{}", kind.name(), secret.sign_text(kind.name(), &body))
    }

    pub fn verify(text: &str, kind: LeaseKind, secret: &Secret) -> Option<Self> {
        let body =
            secret.verify_text(kind.name(), text.strip_prefix(kind.name())?.strip_prefix('_')?)?;
        let (session, body) = body.split_first_chunk()?;
        let (run, rest) = body.split_first_chunk()?;
        let mut lines = str::from_utf8(rest).ok()?.lines();
        Some(Self {
            workspace: lines.next()?.parse().ok()?,
            claimed_with: lines.next().map(serde_json::from_str).transpose().ok()?,
            session: SessionId(Uuid::from_bytes(*session)),
            run: RunId(Uuid::from_bytes(*run)),
        })
    }

    /// The lease that a worker's write names. One from another workspace is unknown here.
    pub fn presented(text: &str, secret: &Secret, workspace: &Workspace) -> Result<Self, Refusal> {
        let lease = Self::verify(text, LeaseKind::Lease, secret)
            .filter(|lease| lease.workspace == *workspace);
        lease.ok_or_else(Self::unknown)
    }

    pub fn unknown() -> Refusal {
        Refusal::new(Code::LeaseLost, "no such lease").at("lease")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lease_holds_only_unchanged_under_its_own_secret_and_workspace() {
        let secret = Secret::new(b"secret");
        let lease = Lease {
            workspace: "acme".parse().unwrap(),
            session: SessionId(Uuid::from_u128(1)),
            run: RunId(Uuid::from_u128(2)),
            claimed_with: Some(TokenRef {
                subject: "ada".parse().unwrap(),
                issued_at: None,
                pass: None,
            }),
        };
        let (kind, tools) = (LeaseKind::Lease, lease.sign(LeaseKind::Mcp, &secret));
        let text = lease.sign(kind, &secret);

        for forged in [tools.clone(), tools.replacen("mcp", "lease", 1)] {
            assert!(Lease::presented(&forged, &secret, &lease.workspace).is_err());
        }

        assert_eq!(Lease::presented(&text, &secret, &lease.workspace), Ok(lease));
        assert!(Lease::presented(&text, &secret, &"other".parse().unwrap()).is_err());
        assert_eq!(Lease::verify(&text, kind, &Secret::new(b"other")), None);
        for index in 0..text.len() {
            let mut changed = text.clone();
            changed
                .replace_range(index..=index, if &text[index..=index] == "A" { "B" } else { "A" });
            assert_eq!(Lease::verify(&changed, kind, &secret), None);
            assert_eq!(Lease::verify(&text[..index], kind, &secret), None);
        }
    }
}
