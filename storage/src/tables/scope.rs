//! What the policy needs to know of a row's session.

use baton_domain::{Attestation, Conversation, Scope, SessionId, Subject, Timestamp, Workspace};
use uuid::Uuid;

use super::column::variant;
use crate::database::Result;

/// The SQL type `scope`.
#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "scope")]
pub(crate) struct ScopeRow {
    pub(super) workspace: String,
    pub(super) session: Uuid,
    pub(super) visibility: String,
    pub(super) owner: String,
    pub(super) shared_with: Option<Uuid>,
    pub(super) is_erased: bool,
    pub(super) conversation: Option<ConversationRow>,
}

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "conversation")]
pub(super) struct ConversationRow {
    pub(super) session: Uuid,
    pub(super) is_erased: bool,
    pub(super) channel: Option<String>,
    pub(super) audience: Option<String>,
    pub(super) direct_with: Option<String>,
    pub(super) attested_until: Option<Timestamp>,
    pub(super) revision: Option<i32>,
    pub(super) read_at: Timestamp,
}

impl ScopeRow {
    pub(crate) fn workspace(&self) -> Workspace {
        Workspace::stored(self.workspace.clone())
    }

    pub(crate) fn read(self) -> Result<Scope> {
        let (workspace, owner) = (Workspace::stored(self.workspace), Subject::stored(self.owner));
        Ok(Scope::new(workspace, SessionId(self.session), variant(&self.visibility)?, owner)
            .shared_with(self.shared_with.map(SessionId))
            .erased(self.is_erased)
            .resting_on(self.conversation.map(ConversationRow::read).transpose()?))
    }
}

impl ConversationRow {
    fn read(self) -> Result<Conversation> {
        let Self { is_erased, read_at, .. } = self;
        let attestation = match self.channel {
            Some(channel) => Some(Attestation {
                channel: Subject::stored(channel),
                audience: variant(&self.audience.unwrap_or_default())?,
                direct_with: self.direct_with.map(Subject::stored),
                expires_at: self.attested_until.unwrap_or_default(),
                revision: self.revision.unwrap_or_default(),
            }),
            None => None,
        };
        Ok(Conversation { session: SessionId(self.session), is_erased, attestation, read_at })
    }
}
