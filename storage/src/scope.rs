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
    is_erased: bool,
}

impl ScopeRow {
    pub(crate) fn read(self) -> Result<Scope> {
        let (workspace, owner) = (Workspace::stored(self.workspace), Subject::stored(self.owner));
        let scope =
            Scope::new(workspace, SessionId(self.session), variant(&self.visibility)?, owner);
        Ok(scope.shared_with(self.shared_with.map(SessionId)).erased(self.is_erased))
    }
}
