//! The rows of attachments, bundles and diffs. Their bytes are in `blobs`.

use baton_domain::{ArtifactId, ArtifactName, File, MessageId, RunId, Scope, Timestamp, Workspace};
use uuid::Uuid;

use super::{
    column::{each, read_all},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "files")]
pub(crate) struct FileRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) message: Option<Uuid>,
    pub(crate) run: Option<Uuid>,
    pub(crate) number: i32,
    pub(crate) name: String,
    pub(crate) media_type: String,
    pub(crate) size: i64,
    pub(crate) sha256: String,
}

impl FileRow {
    pub(super) fn read(self, scope: Scope, read_at: Timestamp) -> File {
        File {
            id: ArtifactId(self.id),
            scope,
            run: self.run.map(RunId),
            name: ArtifactName::stored(self.name),
            media_type: self.media_type,
            size: self.size.unsigned_abs(),
            sha256: self.sha256,
            read_at,
        }
    }
}

struct Row {
    row: FileRow,
    scope: ScopeRow,
    read_at: Timestamp,
}

impl Row {
    fn read(self) -> Result<File> {
        Ok(self.row.read(self.scope.read()?, self.read_at))
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select f as "row!: FileRow", scope_of(s) as "scope!: ScopeRow", now() as "read_at!"
               from files f
               join lateral (select * from sessions where id = f.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

/// The file that a ticket names. The policy ruled on it when the ticket was issued.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ticketed(pub(crate) ArtifactId);

impl Lookup for Ticketed {
    type Row = File;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, File)>> {
        let rows = select!(
            "where f.workspace = $1 and f.id = any($2)",
            workspace.as_str(),
            &each(ids, |it| it.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(ArtifactId(it.row.id)), it.read()?)))
    }
}

/// A message's attachments, in their order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AttachedTo(pub(crate) MessageId);

impl Lookup for AttachedTo {
    type Row = File;

    async fn fetch(db: &mut Db, workspace: &Workspace, keys: &[Self]) -> Result<Vec<(Self, File)>> {
        let rows = select!(
            "where f.workspace = $1 and f.message = any($2) order by f.number",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| {
            Ok((Self(MessageId(it.row.message.unwrap_or_default())), it.read()?))
        })
    }
}
