//! What every replica keeps in memory: the shared secret, and the revocations.

use baton_domain::{Secret, Subject, Timestamp, Workspace};

use crate::database::{Db, Result};

pub(crate) async fn secret(db: &mut Db) -> Result<Secret> {
    Ok(Secret::new(&sqlx::query_scalar!("select secret from installation").fetch_one(db).await?))
}

/// Those of some workspaces' subjects, or else all.
pub(crate) async fn revocations(
    db: &mut Db,
    only: Option<&[(&str, &str)]>,
) -> Result<Vec<((Workspace, Subject), Timestamp)>> {
    let (workspaces, subjects): (Vec<&str>, Vec<&str>) =
        only.unwrap_or_default().iter().copied().unzip();
    let rows = sqlx::query!(
        r#"select workspace as "workspace!", subject as "subject!", revoked_at as "revoked_at!"
           from revocations where $3
           union all
           select * from revocations
           where (workspace, subject) in (select * from unnest($1::text[], $2::text[]))"#,
        workspaces as _,
        subjects as _,
        only.is_none(),
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows
        .map(|it| ((Workspace::stored(it.workspace), Subject::stored(it.subject)), it.revoked_at))
        .collect())
}
