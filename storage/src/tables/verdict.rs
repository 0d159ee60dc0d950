use baton_domain::{RunId, RunVerdict, Subject, Timestamp, Workspace, limits::VERDICTS};
use uuid::Uuid;

use super::{
    column::{each, read_all},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Debug, sqlx::Type)]
#[sqlx(type_name = "verdicts")]
pub(crate) struct VerdictRow {
    pub(crate) workspace: String,
    pub(crate) run: Uuid,
    pub(crate) author: String,
    pub(crate) passed: Option<bool>,
    pub(crate) note: Option<String>,
    pub(crate) created_at: Timestamp,
}

/// A run's verdicts, newest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct VerdictsOn(pub(crate) RunId);

impl Lookup for VerdictsOn {
    type Row = RunVerdict;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        runs: &[Self],
    ) -> Result<Vec<(Self, RunVerdict)>> {
        let rows = sqlx::query!(
            r#"select r.id, scope_of(s) as "scope!: ScopeRow", r.read_under, v.author,
                      v.passed as "passed!", v.note, v.created_at
               from runs r
               join lateral (
                   select * from verdicts where run = r.id and passed is not null
                   order by created_at desc limit $3
               ) v on true
               join lateral (select * from sessions where id = r.session limit 1) s on true
               where r.workspace = $1 and r.id = any($2)
               order by v.created_at desc"#,
            workspace.as_str(),
            &each(runs, |Self(run)| run.0),
            VERDICTS as i64,
        );
        read_all(rows.fetch_all(db).await?, |row| {
            let verdict = RunVerdict {
                run: RunId(row.id),
                scope: row.scope.read()?.sealed(row.read_under.is_some()),
                author: Subject::stored(row.author),
                passed: row.passed,
                note: row.note.into(),
                created_at: row.created_at,
            };
            Ok((Self(verdict.run), verdict))
        })
    }
}
