//! A pass is a stored right to get in: an invitation, a sign-in, a key or a chat link.

use sha2::{Digest as _, Sha256};
use uuid::Uuid;

use crate::{
    Code, Digest, PassId, Principal, Proof, Refusal, Role, Scope, Secret, Subject, Timestamp,
    Visibility, Workspace, policy::guarded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum PassKind {
    /// It becomes a sign-in when its link is used.
    Invitation,
    SignIn,
    Key,
    /// It lets a channel know one user of its chat system as this subject.
    ChatLink,
}

/// Why an invitation was made, which decides what its use does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Invited {
    /// By an admin. It works only while nobody uses the name.
    AsNewcomer,
    /// From the server's machine. It ends the name's other sign-ins.
    ByOperator,
    /// By the person, for one more device of theirs.
    ForDevice,
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub id: PassId,
    pub scope: Scope,
    pub kind: PassKind,
    /// Only an invitation has it.
    pub invited: Option<Invited>,
    pub roles: Vec<Role>,
    pub agents: Vec<String>,
    /// Of its current [`PassCode`].
    pub digest: Digest,
    /// What a sign-in's client calls itself, or what a channel calls its user.
    pub device: Option<String>,
    pub created_by: Subject,
    pub created_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    pub used_at: Option<Timestamp>,
}

guarded!(Content: Pass);

impl Pass {
    /// A person's devices are their own business. When those are used could tell an admin whose
    /// private work is whose.
    pub fn scope_of(
        workspace: Workspace,
        subject: Subject,
        kind: PassKind,
        invited: Option<Invited>,
    ) -> Scope {
        let is_personal = matches!(kind, PassKind::SignIn | PassKind::ChatLink)
            || invited == Some(Invited::ForDevice);
        let visibility = if is_personal { Visibility::Private } else { Visibility::Workspace };
        Scope::apart(workspace, visibility, subject)
    }

    pub fn subject(&self) -> &Subject {
        &self.scope.owner
    }

    /// Whether it is a sign-in, a link for one more, or a chat link.
    pub(crate) fn is_personal(&self) -> bool {
        self.scope.visibility == Visibility::Private
    }

    pub(super) fn has_tokens(&self) -> bool {
        matches!(self.kind, PassKind::SignIn | PassKind::Key)
    }

    pub(super) fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at.is_some_and(|expiry| expiry <= now)
    }

    pub(super) fn principal(&self, proof: Proof) -> Principal {
        let (workspace, subject) = (self.scope.workspace.clone(), self.subject().clone());
        let (roles, agents) = (self.roles.clone(), self.agents.clone());
        Principal { workspace, subject, name: None, roles, agents, proof }
    }

    /// Whom a key speaks for, if this is its code.
    pub fn admit(pass: Option<&Self>, code: &PassCode) -> Result<Principal, Refusal> {
        let key = pass.filter(|it| it.kind == PassKind::Key && it.digest == code.digest());
        Ok(key.ok_or_else(|| PassKind::Key.gone())?.principal(Proof::Key(code.id)))
    }
}

/// The secret that the holder of a pass shows: a link's code, a renewal token or a key.
///
/// Its text is signed, so that a guess is refused without a read. Only the digest of its random
/// part is stored, so that a copy of the database lets nobody in.
#[derive(Clone)]
pub struct PassCode {
    pub kind: PassKind,
    pub workspace: Workspace,
    pub id: PassId,
    pub random: [u8; 16],
}

impl PassId {
    /// A revoked pass is kept among the revoked subjects, under its id.
    pub fn as_revoked(self) -> Subject {
        Subject::stored(self.to_string())
    }
}

impl PassKind {
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Invitation => "baton_invitation_",
            Self::SignIn => "baton_renewal_",
            Self::Key => "baton_key_",
            Self::ChatLink => "baton_chat_",
        }
    }

    pub fn of(text: &str) -> Option<Self> {
        let all = [Self::Invitation, Self::SignIn, Self::Key];
        all.into_iter().find(|kind| text.starts_with(kind.prefix()))
    }

    /// For a code that this server made, and whose pass is no more.
    pub fn gone(self) -> Refusal {
        refused(match self {
            Self::Invitation => "the link has been used, replaced or withdrawn; ask for a new one",
            Self::SignIn => "the sign-in has been ended or revoked; sign in again",
            Self::Key => "the key has been revoked",
            Self::ChatLink => "the chat link has been removed",
        })
    }
}

impl PassCode {
    pub fn sign(&self, secret: &Secret) -> String {
        let body = [self.id.0.as_bytes(), &self.random, self.workspace.as_str().as_bytes()];
        format!("{}{}", self.kind.prefix(), secret.sign_text(self.kind.prefix(), &body.concat()))
    }

    pub fn verify(text: &str, kind: PassKind, secret: &Secret) -> Result<Self, Refusal> {
        let read = || {
            let body = secret.verify_text(kind.prefix(), text.strip_prefix(kind.prefix())?)?;
            let (id, body) = body.split_first_chunk()?;
            let (random, workspace) = body.split_first_chunk()?;
            let workspace = str::from_utf8(workspace).ok()?.parse().ok()?;
            Some(Self { kind, workspace, id: PassId(Uuid::from_bytes(*id)), random: *random })
        };
        let noun = match kind {
            PassKind::Invitation | PassKind::ChatLink => "link",
            PassKind::SignIn => "renewal token",
            PassKind::Key => "key",
        };
        read().ok_or_else(|| refused(format!("the {noun} is incomplete, or from another server")))
    }

    pub fn digest(&self) -> Digest {
        let hash = Sha256::digest(self.random);
        Digest(std::array::from_fn(|index| hash[index]))
    }

    /// The renewal token that this code is exchanged for. A client that lost the reply sends the
    /// same `retry_key` again and gets the same token, which a copy of the code alone cannot.
    pub fn successor(&self, retry_key: &str, secret: &Secret) -> Self {
        let random = secret.digest("renewal", &(self.random, retry_key)).0;
        Self { kind: PassKind::SignIn, random, ..self.clone() }
    }
}

pub(super) fn refused(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::Unauthenticated, message)
}
