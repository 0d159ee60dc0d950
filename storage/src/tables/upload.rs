//! Bytes that may be in the object store, and that nothing keeps yet.

use baton_domain::{
    ArtifactId, ArtifactName, ArtifactRole, NewArtifact, PendingUpload, RunId, Subject, Timestamp,
    UPLOAD_LIFE, Uploader, Workspace,
};
use uuid::Uuid;

use super::column::uuids;
use crate::database::{Db, Result};

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "uploads")]
pub(crate) struct UploadRow {
    workspace: String,
    pub(crate) id: Uuid,
    run: Option<Uuid>,
    person: Option<String>,
    name: Option<String>,
    media_type: Option<String>,
    size: Option<i64>,
    sha256: Option<String>,
    expires_at: Option<Timestamp>,
}

impl UploadRow {
    /// `None` until all its bytes have come.
    pub(crate) fn read(self) -> Option<PendingUpload> {
        let person = self.person.map(|it| Uploader::Person(Subject::stored(it)));
        let file = NewArtifact {
            name: ArtifactName::stored(self.name?),
            role: ArtifactRole::default(),
            media_type: self.media_type?,
            size: self.size?.unsigned_abs(),
            sha256: self.sha256?,
        };
        let uploader = person.or(self.run.map(|it| Uploader::Run(RunId(it))))?;
        Some(PendingUpload { uploader, file, expires_at: self.expires_at })
    }
}

/// An upload is on record before its first byte is stored, so that no crash can orphan any.
/// Answers with how many whole ones its uploader has pending.
pub(crate) async fn begin(
    db: &mut Db,
    workspace: &Workspace,
    by: &Uploader,
    id: ArtifactId,
) -> Result<usize> {
    let (run, person) = match by {
        Uploader::Run(run) => (Some(run.0), None),
        Uploader::Person(subject) => (None, Some(subject.as_str())),
    };
    let begin = sqlx::query_scalar!(
        r#"with begun as (
               insert into uploads (workspace, id, run, person, expires_at)
               values ($1, $2, $3, $4, case when $4::text is not null then now() + make_interval(secs => $5) end)
           )
           select count(*) as "count!" from uploads
           where workspace = $1 and (run = $3 or person = $4) and name is not null"#,
        workspace.as_str(),
        id.0,
        run,
        person,
        UPLOAD_LIFE.as_secs_f64(),
    );
    Ok(begin.fetch_one(db).await? as usize)
}

/// Answers whether it was still on record.
pub(crate) async fn complete(db: &mut Db, id: ArtifactId, file: &NewArtifact) -> Result<bool> {
    let complete = sqlx::query!(
        "update uploads set name = $2, media_type = $3, size = $4, sha256 = $5 where id = $1",
        id.0,
        file.name.as_str(),
        file.media_type,
        file.size as i64,
        file.sha256,
    );
    Ok(complete.execute(db).await?.rows_affected() > 0)
}

/// Some uploads that have expired, or whose runs have ended. A write that loaded one just before
/// it expired may still keep it, so that gets some minutes more.
pub(crate) async fn abandoned(db: &mut Db) -> Result<Vec<ArtifactId>> {
    let abandoned = sqlx::query_scalar!(
        "select id from uploads u
         where coalesce(expires_at < now() - interval '10 minutes', not exists (
             select from runs r where r.id = u.run and lifecycle = 'RUNNING' offset 0
         ))
         limit 100"
    );
    Ok(abandoned.fetch_all(db).await?.into_iter().map(ArtifactId).collect())
}

pub(crate) async fn forget(db: &mut Db, ids: &[ArtifactId]) -> Result<()> {
    let forget = sqlx::query!("delete from uploads where id = any($1)", &uuids(ids));
    Ok(forget.execute(db).await.map(drop)?)
}

pub(crate) async fn abandon(db: &mut Db, ids: &[ArtifactId]) -> Result<()> {
    let abandon = sqlx::query!(
        "update uploads set person = null, expires_at = null where id = any($1)",
        &uuids(ids)
    );
    Ok(abandon.execute(db).await.map(drop)?)
}

/// The name and the digest of each of these uploads, whether or not a write has kept it yet.
pub(crate) async fn contents(
    db: &mut Db,
    workspace: &Workspace,
    ids: &[ArtifactId],
) -> Result<Vec<(String, String)>> {
    let contents = sqlx::query!(
        r#"select found.name as "name!", found.sha256 as "sha256!"
           from unnest($2::uuid[]) with ordinality as asked (id, index), lateral (
               select name, sha256 from uploads where workspace = $1 and id = asked.id and sha256 is not null
               union all
               select name, sha256 from files where workspace = $1 and id = asked.id
           ) found
           order by asked.index"#,
        workspace.as_str(),
        &uuids(ids),
    );
    Ok(contents.fetch_all(db).await?.into_iter().map(|it| (it.name, it.sha256)).collect())
}
