//! A run's figures. They are added to with each append, so reading them costs the same for any
//! length of run.

use baton_domain::{EventGroup, RunId, RunStats, Spending, Timestamp, Workspace};
use serde::Deserialize;
use sqlx::types::Json;

use super::{
    column::{each, names, read_all, variant, variants},
    event_range,
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

/// Stands for no epoch, since a primary key cannot hold null.
pub(crate) const NO_EPOCH: i32 = -1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StatsOf(pub(crate) RunId);

/// An [`EventGroup`]'s fields, in their order.
#[derive(Debug, Deserialize)]
struct Group(i32, String, i32, i64, Timestamp, Option<String>);

impl Lookup for StatsOf {
    type Row = RunStats;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        runs: &[Self],
    ) -> Result<Vec<(Self, RunStats)>> {
        let rows = sqlx::query!(
            r#"select r.id, scope_of(s) as "scope!: ScopeRow", sums.groups as "groups: Json<Vec<Group>>",
                      sums.recoverable, sums.has_usage, sums.input_tokens, sums.output_tokens,
                      sums.total_tokens, sums.cache_read_tokens, sums.cache_write_tokens, sums.cost_usd,
                      exists (select from call_balances where run = r.id and balance <> 0 offset 0)
                          as "has_unpaired_call!",
                      array(select distinct role from artifacts where workspace = $1 and run = r.id)
                          as "roles!"
               from runs r
               join lateral (select * from sessions where id = r.session limit 1) s on true
               cross join lateral (
                   select json_agg(json_build_array(
                              g.epoch, g.kind, g.count, g.last_position, e.created_at,
                              case when g.kind = any($3) then e.content::text end
                          )) as groups,
                          sum(g.recoverable_errors)::integer as recoverable,
                          bool_or(g.kind = 'usage') as has_usage,
                          sum(g.input_tokens)::bigint as input_tokens,
                          sum(g.output_tokens)::bigint as output_tokens,
                          sum(g.total_tokens)::bigint as total_tokens,
                          sum(g.cache_read_tokens)::bigint as cache_read_tokens,
                          sum(g.cache_write_tokens)::bigint as cache_write_tokens,
                          round(sum(g.cost_usd), 12)::float8 as cost_usd
                   from run_stats g
                   join lateral (
                       select * from events
                       where (session, position) = (r.session, g.last_position) limit 1
                   ) e on true
                   where g.run = r.id
               ) sums
               where r.workspace = $1 and r.id = any($2)"#,
            workspace.as_str(),
            &each(runs, |Self(run)| run.0),
            &names(&RunStats::QUOTED),
        );
        let group = |Group(epoch, kind, count, last_position, last_at, last)| {
            let (epoch, kind) = (Some(epoch).filter(|it| *it != NO_EPOCH), variant(&kind)?);
            let last = last.as_deref().map(event_range::parse).transpose()?;
            Ok(EventGroup { epoch, kind, count, last_position, last_at, last })
        };
        read_all(rows.fetch_all(db).await?, |row| {
            let stats = RunStats {
                run: RunId(row.id),
                scope: row.scope.read()?,
                groups: read_all(row.groups.map(|it| it.0).unwrap_or_default(), group)?.into(),
                recoverable_errors: row.recoverable.unwrap_or(0),
                has_unpaired_call: row.has_unpaired_call,
                spending: (row.has_usage == Some(true)).then_some(Spending {
                    input_tokens: row.input_tokens,
                    output_tokens: row.output_tokens,
                    total_tokens: row.total_tokens,
                    cache_read_tokens: row.cache_read_tokens,
                    cache_write_tokens: row.cache_write_tokens,
                    cost_usd: row.cost_usd,
                }),
                artifact_roles: variants(&row.roles)?,
            };
            Ok((Self(stats.run), stats))
        })
    }
}
