use serde::Serialize;

use crate::{
    Agent, BatchId, Caller, Refusal, Scope, SessionId, Start, Subject, Timestamp, WorkerIdentity,
    policy::guarded,
};

/// From the widest to the narrowest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Visibility {
    #[default]
    Workspace,
    Private,
    Internal,
}

impl Visibility {
    /// For work that people follow, which a private worker's session cannot hold.
    pub(crate) fn followable(asked: Option<Self>, noun: &str) -> Result<Self, Refusal> {
        if asked == Some(Self::Internal) {
            return Err(Refusal::invalid(format!("{noun} cannot be INTERNAL")).at("visibility"));
        }
        Ok(asked.unwrap_or_default())
    }
}

/// One agent, one turn at a time, one ordered log of events.
#[derive(Clone, Debug)]
pub struct Session {
    pub scope: Scope,
    pub agent: Agent,
    /// The worker that has the conversation's files.
    pub files_on: Option<WorkerIdentity>,
    pub start: Start,
    pub batch: Option<BatchId>,
    pub created_at: Timestamp,
}

/// A session to store.
#[derive(Clone)]
pub struct NewSession {
    pub id: SessionId,
    pub visibility: Visibility,
    pub owner: Subject,
    pub shared_with: Option<SessionId>,
    /// What an INTERNAL one is bound to.
    pub origin: Option<SessionId>,
}

impl NewSession {
    pub(crate) fn new(id: SessionId, visibility: Visibility, owner: Subject) -> Self {
        Self { id, visibility, owner, shared_with: None, origin: None }
    }
}

impl Session {
    /// Whether the caller reads it, or did until it was erased.
    pub fn is_known_to(&self, caller: &Caller) -> bool {
        caller.see(Self { scope: self.scope.clone().erased(false), ..self.clone() }).is_some()
    }

    pub fn id(&self) -> SessionId {
        self.scope.session
    }

    pub fn visibility(&self) -> Visibility {
        self.scope.visibility
    }

    pub fn owner(&self) -> &Subject {
        &self.scope.owner
    }
}

guarded!(Content: Session);
