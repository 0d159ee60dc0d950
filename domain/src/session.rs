use serde::Serialize;

use crate::{Agent, Caller, Scope, SessionId, Subject, Timestamp, policy::guarded};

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
}

/// One agent, one turn at a time, one ordered log of events.
#[derive(Clone, Debug)]
pub struct Session {
    pub scope: Scope,
    pub agent: Agent,
    pub created_at: Timestamp,
}

/// A session to store.
pub struct NewSession {
    pub id: SessionId,
    pub visibility: Visibility,
    pub owner: Subject,
    pub shared_with: Option<SessionId>,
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
