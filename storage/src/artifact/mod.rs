mod blobs;
mod upload;

use std::ops::Range;

use baton_domain::{
    Artifact, ArtifactId, ArtifactName, ArtifactRole, Caller, Event, PageRequest, Run, RunId,
    Stream, Ticket, Timestamp, Visible, Workspace,
};
use bytes::Bytes;
use futures_util::stream::BoxStream;
use sqlx::PgPool;
use uuid::Uuid;

pub use self::blobs::BlobLocation;
pub(crate) use self::blobs::Blobs;
use crate::{
    Page, Result, Store,
    column::{each, name, uuids, variant},
    lookup::Key,
    page::Window,
    scope::ScopeRow,
    write::Write,
};

struct Row {
    id: Uuid,
    scope: ScopeRow,
    run: Uuid,
    number: i32,
    name: String,
    role: String,
    media_type: String,
    size: i64,
    sha256: String,
    sealed: bool,
    created_at: Timestamp,
    read_at: Timestamp,
}

macro_rules! select {
    ($rest:literal, $($argument:expr),+ $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select a.id, scope_of(s) as "scope!: ScopeRow", a.run, a.number, a.name, a.role,
                   a.media_type, a.size, a.sha256, a.created_at, now() as "read_at!",
                   r.read_under is not null as "sealed!"
               from artifacts a
               join lateral (select * from runs where id = a.run limit 1) r on true
               join lateral (select * from sessions where id = a.session limit 1) s on true "#
                + $rest,
            $($argument),+
        )
    };
}

impl Row {
    fn read(self) -> Result<Artifact> {
        Ok(Artifact {
            id: ArtifactId(self.id),
            scope: self.scope.read()?.sealed(self.sealed),
            run: RunId(self.run),
            number: self.number,
            name: ArtifactName::stored(self.name),
            role: variant(&self.role)?,
            media_type: self.media_type,
            size: self.size.unsigned_abs(),
            sha256: self.sha256,
            created_at: self.created_at,
            read_at: self.read_at,
        })
    }
}

impl Key for ArtifactId {
    type Row = Artifact;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Artifact)>> {
        let rows =
            select!("where a.workspace = $1 and a.id = any($2)", workspace.as_str(), &uuids(ids));
        rows.fetch_all(db).await?.into_iter().map(|row| Ok((Self(row.id), row.read()?))).collect()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Named(Uuid, String);

impl Key for Named {
    type Row = Artifact;

    async fn fetch(
        db: &PgPool,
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
        rows.map(|row| Ok((Self(row.run, row.name.clone()), row.read()?))).collect()
    }
}

impl Store {
    pub async fn artifact(
        &self,
        caller: &Caller,
        id: ArtifactId,
    ) -> Result<Option<Visible<Artifact>>> {
        self.see(caller, id).await
    }

    /// What shows at an event, once its run has uploaded it.
    pub async fn frame(&self, event: &Visible<Event>) -> Result<Option<Visible<Artifact>>> {
        let Some((run, name)) = event.run.zip(event.moment.frame.clone()) else { return Ok(None) };
        self.see(event.caller(), Named(run.0, name)).await
    }

    /// A run's artifacts, in the order that they were stored.
    pub async fn artifacts(
        &self,
        run: &Visible<Run>,
        role: Option<ArtifactRole>,
        page: &PageRequest,
    ) -> Result<Page<Artifact>> {
        let (caller, stream) = (run.caller(), Stream::Artifacts(run.id));
        let window = Window::new(stream, page)?;
        let rows = select!(
            "where a.workspace = $1 and a.run = $2 and ($3::text is null or a.role = $3)
               and a.number > $4::bigint
             order by a.number limit $5",
            caller.workspace().as_str(),
            run.id.0,
            role.map(name),
            window.after,
            window.limit(),
        );
        let rows = rows
            .fetch_all(&mut *self.connection(caller.workspace()).await?)
            .await?
            .into_iter()
            .map(Row::read);
        Ok(window.page_for(caller, stream, rows.collect::<Result<_>>()?, |artifact: &Artifact| {
            artifact.number
        }))
    }

    pub fn ticket(&self, artifact: &Visible<Artifact>) -> String {
        Ticket::issue(artifact, &self.secret)
    }

    /// The artifact that a ticket is for, while the ticket holds.
    pub async fn redeem(&self, ticket: &str) -> Result<Artifact> {
        let ticket = Ticket::verify(ticket, &self.secret)?;
        Ok(ticket.admit(self.load(&ticket.workspace, ticket.artifact).await?.as_deref())?)
    }

    pub async fn download(
        &self,
        artifact: &Artifact,
        range: Range<u64>,
    ) -> Result<BoxStream<'static, Result<Bytes>>> {
        self.blobs.read(artifact.id, range).await
    }
}

async fn named(write: &mut Write, run: RunId, name: &ArtifactName) -> Result<Option<Artifact>> {
    let row = select!(
        "where a.workspace = $1 and a.run = $2 and a.name = $3
           and hashtextextended(a.name, 0) = hashtextextended($3, 0)",
        write.workspace.as_str(),
        run.0,
        name.as_str()
    );
    row.fetch_optional(&mut *write.tx).await?.map(Row::read).transpose()
}
