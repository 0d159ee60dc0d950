use baton_domain::{Attestation, Conversation, Scope, SessionId, Subject, Timestamp, Workspace};
use uuid::Uuid;

use crate::{Result, column::variant};

/// The SQL type `scope`.
#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "scope")]
pub(crate) struct ScopeRow {
    workspace: String,
    session: Uuid,
    visibility: String,
    owner: String,
    shared_with: Option<Uuid>,
    is_erased: bool,
    conversation: Option<ConversationRow>,
}

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "conversation")]
struct ConversationRow {
    session: Uuid,
    is_erased: bool,
    channel: Option<String>,
    audience: Option<String>,
    direct_with: Option<String>,
    attested_until: Option<Timestamp>,
    revision: Option<i32>,
    read_at: Timestamp,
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
