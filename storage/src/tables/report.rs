//! The texts that runs finish with.

use baton_domain::{Report, RunId, Workspace, limits::RESULT_BYTES};
use uuid::Uuid;

use super::{column::each, lookup::Lookup, scope::ScopeRow};
use crate::database::{Db, Result};

#[derive(Debug, sqlx::Type)]
#[sqlx(type_name = "reports")]
pub(crate) struct ReportRow {
    pub(crate) workspace: String,
    pub(crate) run: Uuid,
    pub(crate) result: Option<String>,
    pub(crate) error: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ReportOf(pub(crate) RunId);

impl Lookup for ReportOf {
    type Row = Report;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        runs: &[Self],
    ) -> Result<Vec<(Self, Report)>> {
        let rows = sqlx::query!(
            r#"select p.run, scope_of(s) as "scope!: ScopeRow", p.result, p.error, r.read_under,
                      r.is_markdown
             from reports p
             join lateral (select * from runs where id = p.run limit 1) r on true
             join lateral (select * from sessions where id = r.session limit 1) s on true
             where p.workspace = $1 and p.run = any($2)"#,
            workspace.as_str(),
            &each(runs, |Self(run)| run.0),
        );
        let reports = rows.fetch_all(db).await?.into_iter().map(|row| {
            let run = RunId(row.run);
            let scope = row.scope.read()?.sealed(row.read_under.is_some());
            let (result, error) = (row.result.into(), row.error.into());
            Ok((Self(run), Report { run, scope, result, error, is_markdown: row.is_markdown }))
        });
        reports.collect()
    }
}

/// What a run said, as the result of a report that it did not make.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SaidBy(pub(crate) RunId);

impl Lookup for SaidBy {
    type Row = Report;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        runs: &[Self],
    ) -> Result<Vec<(Self, Report)>> {
        let rows = sqlx::query!(
            r#"select r.id, scope_of(s) as "scope!: ScopeRow", said.text, said.more, r.read_under,
                      r.is_markdown
             from runs r
             join lateral (select * from sessions where id = r.session limit 1) s on true
             cross join lateral (
                 select string_agg(content ->> 'text', '' order by position)
                            filter (where bytes_before < $3) as text,
                        bool_or(bytes_before >= $3) as more
                 from (
                     select position, content, sum(bytes) over (order by position) - bytes
                            as bytes_before
                     from (
                         -- The pieces after this number are abandoned by a later event.
                         select *, min(case kind when 'text_abandoned'
                                       then number - (content ->> 'pieces')::integer end)
                                   over (order by position desc) as last_kept
                         from (
                             select position, kind, content, bytes,
                                    count(*) filter (where kind = 'assistant_text')
                                    over (order by position) as number
                             from events
                             where workspace = $1 and session = r.session
                               and kind in ('assistant_text', 'text_abandoned')
                               and position > r.starts_after
                               and position <= coalesce(r.end_position, s.head)
                         ) numbered
                     ) marked
                     where kind = 'assistant_text' and number <= coalesce(last_kept, number)
                 ) pieces
             ) said
             where r.workspace = $1 and r.id = any($2)"#,
            workspace.as_str(),
            &each(runs, |Self(run)| run.0),
            RESULT_BYTES as i64,
        );
        let reports = rows.fetch_all(db).await?.into_iter().map(|row| {
            let run = RunId(row.id);
            let scope = row.scope.read()?.sealed(row.read_under.is_some());
            let marker =
                if row.more == Some(true) { "\n[cut: the run's events hold the rest]" } else { "" };
            let result = row.text.map(|text| text + marker).into();
            Ok((
                Self(run),
                Report { run, scope, result, error: None.into(), is_markdown: row.is_markdown },
            ))
        });
        reports.collect()
    }
}
