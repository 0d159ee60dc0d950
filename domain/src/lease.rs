use uuid::Uuid;

use crate::{Code, Refusal, RunId, Secret, SessionId, Workspace};

const PREFIX: &str = "lease_";
const PURPOSE: &str = "lease";

/// The right to act as one run.
///
/// Its text is signed rather than random, so a retried claim gets the same one though it is
/// stored nowhere. Whether it still holds is a fact about the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lease {
    pub workspace: Workspace,
    pub session: SessionId,
    pub run: RunId,
}

impl Lease {
    /// Tells a lease from the other kinds of bearer token.
    pub fn resembles(text: &str) -> bool {
        text.starts_with(PREFIX)
    }

    pub fn sign(&self, secret: &Secret) -> String {
        let (session, run) = (self.session.0.as_bytes(), self.run.0.as_bytes());
        let body = [session, run, self.workspace.as_str().as_bytes()].concat();
        format!("{PREFIX}{}", secret.seal(PURPOSE, &body))
    }

    pub fn verify(text: &str, secret: &Secret) -> Option<Self> {
        let body = secret.unseal(PURPOSE, text.strip_prefix(PREFIX)?)?;
        let (session, body) = body.split_first_chunk()?;
        let (run, workspace) = body.split_first_chunk()?;
        Some(Self {
            workspace: str::from_utf8(workspace).ok()?.parse().ok()?,
            session: SessionId(Uuid::from_bytes(*session)),
            run: RunId(Uuid::from_bytes(*run)),
        })
    }

    /// The lease that a worker's write names. One from another workspace is unknown here.
    pub fn presented(text: &str, secret: &Secret, workspace: &Workspace) -> Result<Self, Refusal> {
        let lease = Self::verify(text, secret).filter(|lease| lease.workspace == *workspace);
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
        };
        let text = lease.sign(&secret);

        assert_eq!(Lease::presented(&text, &secret, &lease.workspace), Ok(lease));
        assert!(Lease::presented(&text, &secret, &"other".parse().unwrap()).is_err());
        assert_eq!(Lease::verify(&text, &Secret::new(b"other")), None);
        for index in 0..text.len() {
            let mut changed = text.clone();
            changed
                .replace_range(index..=index, if &text[index..=index] == "A" { "B" } else { "A" });
            assert_eq!(Lease::verify(&changed, &secret), None);
            assert_eq!(Lease::verify(&text[..index], &secret), None);
        }
    }
}
