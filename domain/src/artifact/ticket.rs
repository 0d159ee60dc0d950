use super::File;
use crate::{
    ArtifactId, Code, Credential, Refusal, Secret, Timestamp, TokenRef, Visible, Workspace,
};

const PURPOSE: &str = "artifact ticket";
const LIFE_MINUTES: i64 = 5;

/// The policy's ruling on one file, signed, for a request that can bear no token.
pub struct Ticket {
    pub workspace: Workspace,
    pub artifact: ArtifactId,
    /// The token that asked for it. It ends when that is revoked.
    pub token: Option<TokenRef>,
    /// The last minute since 1970 in which it holds. Whole minutes let a browser cache by URL.
    minute: i64,
}

impl Ticket {
    pub fn issue(artifact: &Visible<File>, to: &Credential, secret: &Secret) -> String {
        let minute = artifact.read_at.timestamp() / 60 + LIFE_MINUTES;
        let body =
            serde_json::to_vec(&(&artifact.scope.workspace, artifact.id, to.token(), minute));
        secret.sign_text(PURPOSE, &body.expect("a ticket is plain data"))
    }

    pub fn verify(text: &str, secret: &Secret) -> Result<Self, Refusal> {
        let body = secret.verify_text(PURPOSE, text);
        let (workspace, artifact, token, minute) = body
            .and_then(|body| serde_json::from_slice(&body).ok())
            .ok_or_else(|| Refusal::new(Code::Forbidden, "the URL is not one that Baton signed"))?;
        Ok(Self { workspace, artifact, token, minute })
    }

    pub fn redeem(&self, artifact: Option<&File>) -> Result<File, Refusal> {
        let artifact = artifact
            .filter(|it| !it.scope.is_erased)
            .ok_or_else(|| Refusal::not_found("artifact"))?;
        self.check_time(artifact.read_at).map(|()| artifact.clone())
    }

    pub fn check_time(&self, now: Timestamp) -> Result<(), Refusal> {
        if now.timestamp() / 60 > self.minute {
            return Err(Refusal::new(Code::Forbidden, "the URL has expired; query it again"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use uuid::Uuid;

    use super::*;
    use crate::*;

    #[test]
    fn a_ticket_lasts_five_minutes_and_no_more_than_six() {
        let (workspace, session) = ("acme".parse::<Workspace>().unwrap(), SessionId(Uuid::nil()));
        let artifact = File {
            id: ArtifactId(Uuid::max()),
            scope: Scope::new(
                workspace.clone(),
                session,
                Visibility::Private,
                "owner".parse().unwrap(),
            ),
            run: Some(RunId(Uuid::nil())),
            name: "a".parse().unwrap(),
            media_type: String::new(),
            size: 0,
            sha256: String::new(),
            read_at: Timestamp::UNIX_EPOCH,
        };
        let (secret, run) = (
            Secret::new(b"secret"),
            Lease { workspace, session, run: RunId(Uuid::nil()), claimed_with: None },
        );
        let seen = Caller::FinishedRun(run.clone()).see(artifact.clone()).unwrap();
        let text = Ticket::issue(&seen, &Credential::Lease(run), &secret);
        assert!(Ticket::verify(&text, &Secret::new(b"other")).is_err());

        let ticket = Ticket::verify(&text, &secret).unwrap();
        let admits = |seconds| {
            let read_at = artifact.read_at + Duration::from_secs(seconds);
            ticket.redeem(Some(&File { read_at, ..artifact.clone() })).is_ok()
        };
        assert_eq!([300, 359, 360].map(admits), [true, true, false]);
    }
}
