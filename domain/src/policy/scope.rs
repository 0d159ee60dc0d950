use std::sync::Arc;

use uuid::Uuid;

use crate::{Conversation, SessionId, Subject, Visibility, Workspace};

/// The session that an object belongs to, as far as the policy cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub(crate) workspace: Workspace,
    pub(crate) session: SessionId,
    pub(crate) visibility: Visibility,
    pub(crate) owner: Subject,
    /// The session of the same visibility that this one was delegated from. Its runs read it.
    pub(crate) shared_with: Option<SessionId>,
    /// From the request on, even while its content is still being deleted.
    pub(crate) is_erased: bool,
    /// Only a chat and a private worker have one.
    pub(crate) conversation: Option<Arc<Conversation>>,
    /// Whether the object comes from a run that had read private work. No other run reads it.
    pub(crate) is_sealed: bool,
}

impl Scope {
    pub fn new(
        workspace: Workspace,
        session: SessionId,
        visibility: Visibility,
        owner: Subject,
    ) -> Self {
        Self {
            workspace,
            session,
            visibility,
            owner,
            shared_with: None,
            is_erased: false,
            conversation: None,
            is_sealed: false,
        }
    }

    /// For an object that belongs to no one session. No run reads a private one.
    pub fn apart(workspace: Workspace, visibility: Visibility, owner: Subject) -> Self {
        Self::new(workspace, SessionId(Uuid::nil()), visibility, owner)
    }

    pub fn shared_with(self, shared_with: Option<SessionId>) -> Self {
        Self { shared_with, ..self }
    }

    /// For the changes of a collaboration's implementer. Its reviewer reads them, and no more of a
    /// private session.
    pub fn reviewed_by(self, reviewer: Option<SessionId>) -> Self {
        Self { shared_with: reviewer.or(self.shared_with), ..self }
    }

    pub fn erased(self, is_erased: bool) -> Self {
        Self { is_erased, ..self }
    }

    pub fn resting_on(self, conversation: Option<Conversation>) -> Self {
        Self { conversation: conversation.map(Arc::new), ..self }
    }

    pub fn sealed(self, is_sealed: bool) -> Self {
        Self { is_sealed, ..self }
    }

    /// Whether all who read `dependent` may have what this work ended with. A chat's replies go
    /// outside Baton, and a session that is shared is read by another conversation's runs.
    pub(crate) fn passes_on_to(&self, dependent: &Self) -> bool {
        let readers = [None, self.shared_with, Some(self.session)];
        match self.visibility {
            _ if self.session == dependent.session => true,
            Visibility::Workspace => true,
            Visibility::Private => {
                dependent.visibility != Visibility::Workspace
                    && dependent.owner == self.owner
                    && dependent.attestation().is_none()
                    && readers.contains(&dependent.shared_with)
            }
            Visibility::Internal => false,
        }
    }

    pub fn session(&self) -> SessionId {
        self.session
    }

    pub fn visibility(&self) -> Visibility {
        self.visibility
    }

    pub fn is_erased(&self) -> bool {
        self.is_erased
    }

    /// Whose cases its runs are versions of, if not the workspace's.
    pub fn case_owner(&self) -> Option<&Subject> {
        (self.visibility != Visibility::Workspace).then_some(&self.owner)
    }
}
