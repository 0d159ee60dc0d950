use baton_domain::{
    Archive, ArchiveId, Caller, Case, CaseId, CaseName, NodeId, Removal, RunId, Scope, Subject,
    Timestamp, Visible, Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, read_all, uuids},
    lookup::Lookup,
    page::{Keyset, Window},
    scope::ScopeRow,
};
use crate::database::{Db, Error, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "archives")]
pub(crate) struct ArchiveRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) case_key: Vec<u8>,
    pub(crate) case_name: String,
    pub(crate) version: i32,
    pub(crate) session: Uuid,
    pub(crate) run: Uuid,
    pub(crate) created_at: Timestamp,
}

/// A version to store. The statement that stores it gives it its number.
pub(crate) struct NewArchive {
    pub(crate) id: Uuid,
    /// Of a private case.
    pub(crate) owner: Option<String>,
    pub(crate) case_name: String,
    pub(crate) session: Uuid,
    pub(crate) run: Uuid,
}

impl ArchiveRow {
    pub(crate) fn read(self, scope: Scope) -> Result<Archive> {
        Ok(Archive {
            id: ArchiveId(self.id),
            scope,
            // What the SQL function `case_id` gives.
            case_id: CaseId(Uuid::from_slice(&self.case_key[..16]).map_err(Error::internal)?),
            case: CaseName::stored(self.case_name),
            version: self.version,
            run: RunId(self.run),
            created_at: self.created_at,
        })
    }
}

struct Row {
    row: ArchiveRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Archive> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select a as "row!: ArchiveRow", scope_of(s) as "scope!: ScopeRow"
               from archives a
               join lateral (select * from sessions where id = a.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for ArchiveId {
    type Row = Archive;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Archive)>> {
        let rows =
            select!("where a.workspace = $1 and a.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// The version that a run is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ArchiveOf(pub(crate) RunId);

impl Lookup for ArchiveOf {
    type Row = Archive;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Archive)>> {
        let rows = select!(
            "where a.workspace = $1 and a.run = any($2)",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(RunId(it.row.run)), it.read()?)))
    }
}

impl Lookup for CaseId {
    type Row = Case;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Case)>> {
        // An id is the first half of its case's key.
        let rows = select!(
            "where a.id = any(array(
                 select newest.id from unnest($2::uuid[]) as asked, lateral (
                     select id from archives
                     where workspace = $1 and case_key between uuid_send(asked)
                       and uuid_send(asked) || decode(repeat('ff', 16), 'hex')
                     order by case_key desc, version desc limit 1
                 ) newest
             ))",
            workspace.as_str(),
            &uuids(ids)
        );
        read_all(rows.fetch_all(db).await?, |it| it.read().map(|case| (case.case_id, case)))
    }
}

/// The deletion of an archive, or of any version of a case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Deleted(pub(crate) Uuid);

impl Lookup for Deleted {
    type Row = Removal;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Removal)>> {
        let rows = sqlx::query!(
            r#"select asked as "id!", gone.id = asked as "is_archive!", scope_of(s) as "scope!: ScopeRow"
               from unnest($2::uuid[]) as asked, lateral (
                   select * from deleted_archives where workspace = $1 and id = asked
                   union all
                   (select * from deleted_archives where workspace = $1 and case_id = asked limit 1)
               ) gone
               join lateral (select * from sessions where id = gone.session limit 1) s on true"#,
            workspace.as_str(),
            &each(ids, |id| id.0),
        );
        read_all(rows.fetch_all(db).await?, |it| {
            let id = match it.is_archive {
                true => NodeId::Archive(ArchiveId(it.id)),
                false => NodeId::Case(CaseId(it.id)),
            };
            Ok((Self(it.id), Removal::new(id, it.scope.read()?)))
        })
    }
}

/// One version of a case; the newest without a number.
pub(crate) async fn version(
    db: &mut Db,
    caller: &Caller,
    owner: Option<&Subject>,
    case: &CaseName,
    number: Option<i32>,
) -> Result<Option<Archive>> {
    let row = select!(
        "where a.workspace = $1 and a.case_key = (select case_key($2, $3))
               and ($4::integer is null or a.version = $4)
             order by a.version desc limit 1",
        caller.workspace().as_str(),
        owner.map(Subject::as_str),
        case.as_str(),
        number,
    );
    row.fetch_optional(db).await?.map(Row::read).transpose()
}

pub(crate) async fn versions(
    db: &mut Db,
    of: &Visible<Case>,
    newest_first: bool,
    window: Window,
) -> Result<Vec<Archive>> {
    let (caller, reach) = (of.caller(), of.caller().may_list()?);
    let rows = select!(
        "where a.workspace = $1 and a.case_key = (select case_key($2, $3)) and reaches(s, $4, $5)
               and ($6::bigint = 0 or a.version * $8::bigint > $6 * $8)
             order by a.version * $8 limit $7",
        caller.workspace().as_str(),
        of.scope.case_owner().map(Subject::as_str),
        of.case.as_str(),
        reach.owner.map(Subject::as_str),
        reach.session.map(Uuid::from),
        window.after.number,
        window.limit(),
        if newest_first { -1 } else { 1 },
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}

pub(crate) async fn cases(db: &mut Db, caller: &Caller, keyset: &Keyset<'_>) -> Result<Vec<Case>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let rows = select!(
        "where a.workspace = $1 and a.created_at > '-infinity' and reaches(s, $2, $3)
               and a.version = (
                   select max(version) from archives where workspace = $1 and case_key = a.case_key
               )
               and (a.created_at, a.id) < (coalesce($4::timestamptz, 'infinity'), $5)
             order by a.created_at desc, a.id desc limit $6",
        workspace.as_str(),
        reach.owner.map(Subject::as_str),
        reach.session.map(Uuid::from),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}
