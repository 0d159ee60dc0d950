use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Code, Keyed, Lease, PassId, Refusal, Run, RunId, RunLifecycle, Secret, Subject, Timestamp,
    Workspace,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Viewer,
    Member,
    Agent,
    Channel,
    Admin,
}

/// The holder of a token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Principal {
    pub workspace: Workspace,
    pub subject: Subject,
    /// What people see in place of the subject. It decides nothing.
    pub name: Option<String>,
    pub roles: Vec<Role>,
    /// The agents that it may claim turns for; `*` stands for all.
    pub agents: Vec<String>,
    pub proof: Proof,
}

/// What a principal's token rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Proof {
    /// Only its signature.
    Token,
    /// A command has just made it from the signing secret, on the server's own machine.
    Operator,
    SignIn(PassId),
    Key(PassId),
}

/// A token whose signature holds.
#[derive(Clone, Debug)]
pub struct Token {
    pub principal: Arc<Principal>,
    pub issued_at: Option<Timestamp>,
}

/// What is kept of a token, so that its revocation also ends what was got with it. Its
/// JSON is short, because leases and URLs hold it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenRef {
    #[serde(rename = "s")]
    pub subject: Subject,
    #[serde(rename = "i", with = "chrono::serde::ts_microseconds_option")]
    pub issued_at: Option<Timestamp>,
    #[serde(rename = "p", skip_serializing_if = "Option::is_none")]
    pub pass: Option<PassId>,
}

/// Asks that the tokens which a subject now holds be refused.
#[derive(Serialize)]
pub struct RevocationRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub subject: Subject,
}

/// What a request proved. A token may be revoked and a lease's run may end, so each use asks again.
#[derive(Clone, Debug)]
pub enum Credential {
    Token(Token),
    Lease(Lease),
}

/// Who is reading or writing, as of now.
#[derive(Clone, Debug)]
pub enum Caller {
    Principal(Arc<Principal>),
    Run(Bearer),
    /// A run that has ended, reading the reply to its own finish.
    FinishedRun(Lease),
}

/// A live run, as far as the policy cares.
#[derive(Clone, Debug)]
pub struct Bearer {
    pub lease: Lease,
    /// On whose behalf it acts.
    pub(crate) requester: Subject,
    pub(crate) may_read_progress: bool,
}

impl Role {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Viewer | Self::Member | Self::Admin)
    }
}

impl Principal {
    pub fn new(workspace: Workspace, subject: Subject, roles: Vec<Role>) -> Self {
        Self { workspace, subject, name: None, roles, agents: Vec::new(), proof: Proof::Token }
    }
}

impl Proof {
    pub(crate) fn sign_in(self) -> Option<PassId> {
        if let Self::SignIn(id) = self { Some(id) } else { None }
    }

    pub fn pass(self) -> Option<PassId> {
        match self {
            Self::SignIn(id) | Self::Key(id) => Some(id),
            Self::Token | Self::Operator => None,
        }
    }
}

impl Token {
    pub fn reference(&self) -> TokenRef {
        let Principal { subject, proof, .. } = &*self.principal;
        TokenRef { subject: subject.clone(), issued_at: self.issued_at, pass: proof.pass() }
    }
}

impl TokenRef {
    /// One that does not say when it was issued may be as old as any.
    pub fn check_revocation(&self, revoked_at: Option<Timestamp>) -> Result<(), Refusal> {
        if revoked_at.is_some_and(|revoked| self.issued_at.is_none_or(|issued| issued <= revoked)) {
            return Err(Refusal::new(Code::Unauthenticated, "the token has been revoked"));
        }
        Ok(())
    }
}

impl RevocationRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Option<Keyed>, Refusal> {
        caller.may_administer()?;
        caller.key(secret, self.key.as_deref(), "revoke", self)
    }
}

impl Credential {
    /// The token that it is, or that its lease was claimed with.
    pub fn token(&self) -> Option<TokenRef> {
        match self {
            Self::Token(token) => Some(token.reference()),
            Self::Lease(lease) => lease.claimed_with.clone(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        match self {
            Self::Token(token) => &token.principal.workspace,
            Self::Lease(lease) => &lease.workspace,
        }
    }
}

impl Caller {
    /// A lease is a token for only as long as its run lasts.
    pub fn bearing(run: Option<&Run>) -> Result<Self, Refusal> {
        match run {
            Some(run) if run.lifecycle == RunLifecycle::Running => Ok(run.caller()),
            _ => Err(Refusal::new(Code::Unauthenticated, "the lease's run is over")),
        }
    }

    /// The same for a write, whose refusal tells a worker how the run ended.
    pub fn writing(run: Option<&Run>) -> Result<Self, Refusal> {
        let refusal = run.and_then(|run| run.check_lease().err());
        refusal.map_or_else(|| Self::bearing(run), |it| Err(Refusal::new(it.code, it.message)))
    }

    /// The live run that it is, if it is one.
    pub fn run(&self) -> Option<RunId> {
        self.lease().map(|lease| lease.run)
    }

    pub fn lease(&self) -> Option<&Lease> {
        match self {
            Self::Run(run) => Some(&run.lease),
            Self::Principal(_) | Self::FinishedRun(_) => None,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        match self {
            Self::Principal(principal) => &principal.workspace,
            Self::Run(Bearer { lease, .. }) | Self::FinishedRun(lease) => &lease.workspace,
        }
    }
}
