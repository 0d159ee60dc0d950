//! Artifacts' rows. Their bytes are in `blobs`.

use baton_domain::{
    Artifact, ArtifactId, ArtifactName, ArtifactRole, Run, RunId, Scope, Timestamp, Visible,
    Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, name, read_all, uuids, variant},
    lookup::Lookup,
    page::Window,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "artifacts")]
pub(crate) struct ArtifactRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) run: Uuid,
    pub(crate) number: i32,
    pub(crate) name: String,
    pub(crate) role: String,
    pub(crate) media_type: String,
    pub(crate) size: i64,
    pub(crate) sha256: String,
    pub(crate) created_at: Timestamp,
}

impl ArtifactRow {
    pub(crate) fn read(self, scope: Scope, read_at: Timestamp) -> Result<Artifact> {
        Ok(Artifact {
            id: ArtifactId(self.id),
            scope,
            run: RunId(self.run),
            number: self.number,
            name: ArtifactName::stored(self.name),
            role: variant(&self.role)?,
            media_type: self.media_type,
            size: self.size.unsigned_abs(),
            sha256: self.sha256,
            created_at: self.created_at,
            read_at,
        })
    }
}

struct Row {
    row: ArtifactRow,
    scope: ScopeRow,
    sealed: bool,
    read_at: Timestamp,
}

impl Row {
    fn read(self) -> Result<Artifact> {
        self.row.read(self.scope.read()?.sealed(self.sealed), self.read_at)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select a as "row!: ArtifactRow", scope_of(s) as "scope!: ScopeRow",
                      r.read_under is not null as "sealed!", now() as "read_at!"
               from artifacts a
               join lateral (select * from sessions where id = a.session limit 1) s on true
               join lateral (select * from runs where id = a.run limit 1) r on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for ArtifactId {
    type Row = Artifact;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Artifact)>> {
        let rows =
            select!("where a.workspace = $1 and a.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// A run's artifact of this name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Named(pub(crate) Uuid, pub(crate) String);

impl Lookup for Named {
    type Row = Artifact;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        names: &[Self],
    ) -> Result<Vec<(Self, Artifact)>> {
        let rows = select!(
            "where a.workspace = $1 and a.id = any(array(
                 select (
                     select id from artifacts
                     where (run, name) = (asked.run, asked.name)
                       and hashtextextended(name, 0) = hashtextextended(asked.name, 0)
                 )
                 from unnest($2::uuid[], $3::text[]) as asked (run, name)
             ))",
            workspace.as_str(),
            &each(names, |it| it.0),
            &each(names, |it| it.1.clone()),
        );
        let rows = rows.fetch_all(db).await?.into_iter();
        rows.map(|it| Ok((Self(it.row.run, it.row.name.clone()), it.read()?))).collect()
    }
}

pub(crate) async fn list(
    db: &mut Db,
    run: &Visible<Run>,
    role: Option<ArtifactRole>,
    window: Window,
) -> Result<Vec<Artifact>> {
    let caller = run.caller();
    let rows = select!(
        "where a.workspace = $1 and a.run = $2 and ($3::text is null or a.role = $3)
               and a.number > $4::bigint
             order by a.number limit $5",
        caller.workspace().as_str(),
        run.id.0,
        role.map(name),
        window.after.number,
        window.limit(),
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// The id and size of every artifact and file that is not being erased, in any release's tables. It
/// reads them whole, so it is no statement of the server's. `None` if the schema has neither table.
pub(crate) async fn all(db: &mut sqlx::PgConnection) -> Result<Option<Vec<(ArtifactId, u64)>>> {
    let tables = [
        (
            "artifacts",
            "select a.id, a.size from artifacts a join sessions s on s.id = a.session where s.erasing_since is null",
        ),
        (
            "files",
            "select f.id, f.size from files f join sessions s on s.id = f.session where s.erasing_since is null",
        ),
        ("files", "select id, size from uploads where size is not null and expires_at > now()"),
    ];
    let mut found = None;
    for (needed, all) in tables {
        let exists =
            sqlx::query_scalar::<_, bool>("select to_regclass($1) is not null").bind(needed);
        if exists.fetch_one(&mut *db).await? {
            let rows: Vec<(Uuid, i64)> = sqlx::query_as(all).fetch_all(&mut *db).await?;
            let rows = rows.into_iter().map(|(id, size)| (ArtifactId(id), size.unsigned_abs()));
            found.get_or_insert_with(Vec::new).extend(rows);
        }
    }
    Ok(found)
}
