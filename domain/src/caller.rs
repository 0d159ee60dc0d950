use std::sync::Arc;

use crate::{Code, Lease, Refusal, Run, RunId, RunLifecycle, Subject, Workspace};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Principal {
    pub workspace: Workspace,
    pub subject: Subject,
    pub roles: Vec<Role>,
    /// The agents that it may claim turns for; `*` stands for all.
    pub agents: Vec<String>,
}

/// What a request proved. A lease's worth changes with its run, so it is looked up at each use.
#[derive(Clone, Debug)]
pub enum Credential {
    Token(Arc<Principal>),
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

impl Credential {
    pub fn workspace(&self) -> &Workspace {
        match self {
            Self::Token(principal) => &principal.workspace,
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
