use baton_domain::{Caller, Ending, Report, RunId, Visible, Workspace};
use sqlx::PgPool;

use crate::{Result, Store, batch::Key, column, write::Write};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ReportOf(RunId);

impl Key for ReportOf {
    type Row = Report;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        runs: &[Self],
    ) -> Result<Vec<(Self, Report)>> {
        let rows = sqlx::query!(
            "select p.run, r.session, s.visibility, s.owner, p.result, p.error
             from reports p
             join runs r on (r.workspace, r.id) = (p.workspace, p.run)
             join sessions s on (s.workspace, s.id) = (r.workspace, r.session)
             where p.workspace = $1 and p.run = any($2)",
            workspace.as_str(),
            &runs.iter().map(|Self(run)| run.0).collect::<Vec<_>>(),
        );
        let reports = rows.fetch_all(db).await?.into_iter().map(|row| {
            let run = RunId(row.run);
            let scope = column::scope(workspace, row.session, &row.visibility, row.owner)?;
            let (result, error) = (row.result.into(), row.error.into());
            Ok((Self(run), Report { run, scope, result, error }))
        });
        reports.collect()
    }
}

impl Store {
    /// What a run finished with, if its worker finished it.
    pub async fn report(&self, caller: &Caller, run: RunId) -> Result<Option<Visible<Report>>> {
        self.see(caller, ReportOf(run)).await
    }
}

pub(crate) async fn insert(write: &mut Write, run: RunId, ending: &Ending) -> Result<()> {
    let insert = sqlx::query!(
        "insert into reports (workspace, run, result, error) values ($1, $2, $3, $4)",
        write.workspace.as_str(),
        run.0,
        ending.result,
        ending.error,
    );
    insert.execute(&mut *write.tx).await?;
    Ok(())
}
