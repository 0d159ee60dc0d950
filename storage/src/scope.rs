use baton_domain::{Scope, SessionId, Subject, Workspace};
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
}

impl ScopeRow {
    pub(crate) fn read(self) -> Result<Scope> {
        Ok(Scope::new(
            Workspace::stored(self.workspace),
            SessionId(self.session),
            variant(&self.visibility)?,
            Subject::stored(self.owner),
            self.shared_with.map(SessionId),
        ))
    }
}
