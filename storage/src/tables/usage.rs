//! The totals behind reports. The indexer keeps them, so a report reads no run.

use baton_domain::{
    Agent, Caller, DelegationId, RunId, RunTotals, Scope, SessionId, Subject, Totals, UsageGroup,
    UsageKey, UsageNames, UsageQuery, Visibility, Workspace, limits::USAGE_ROWS,
};

use super::{
    column::{each, read_all},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Error, Result};

/// Counts again the runs of each session that had not ended by its position. The caller holds the
/// index's lock. An ended run that was counted without names is not counted again, because
/// erasure is deleting its stats.
pub(crate) async fn count(db: &mut Db, sessions: &[(SessionId, i64)]) -> Result<()> {
    let emptied = sqlx::query_scalar!(
        r#"with changed as materialized (
               select new, old
               from unnest($1::uuid[], $2::bigint[]) as asked (session, position), lateral (
                   select row(f.*)::counted_runs as new,
                          (select c from counted_runs c where run = f.run) as old
                   from run_figures f
                   where session = asked.session and coalesce(end_position >= asked.position, true)
                   offset 0
               ) found
               where new is distinct from old and not (
                   (old).end_position is not null and (old).visibility_partition is null
               )
           ), forgotten as (
               delete from counted_runs where run = any(array(select (old).run from changed)) returning run
           ), remembered as (
               -- The condition makes the deletion come first.
               insert into counted_runs select (new).* from changed where (select count(*) from forgotten) >= 0
           ), added as (
               insert into usage_totals as t
               select workspace, label is not null, quarter,
                      label_key(workspace, json_build_array(visibility_partition, agent, person, model, label)::text),
                      visibility_partition, agent, person, model, label,
                      sum(sign), sum(sign * completed), sum(sign * failed), sum(sign * stopped),
                      sum(sign * lost), sum(sign * with_cost), sum(sign * with_tokens),
                      sum(sign * cost_usd), sum(sign * tokens), sum(sign * queued_seconds),
                      sum(sign * running_seconds)
               from (
                   select 1 as sign, (new).* from changed
                   union all
                   select -1, (old).* from changed where (old).run is not null
               ) steps, unnest(labels || null::text) as label
               group by workspace, quarter, visibility_partition, agent, person, model, label
               on conflict (workspace, has_label, quarter, names) do update
               set runs = t.runs + excluded.runs, completed = t.completed + excluded.completed,
                   failed = t.failed + excluded.failed, stopped = t.stopped + excluded.stopped,
                   lost = t.lost + excluded.lost, with_cost = t.with_cost + excluded.with_cost,
                   with_tokens = t.with_tokens + excluded.with_tokens,
                   cost_usd = t.cost_usd + excluded.cost_usd, tokens = t.tokens + excluded.tokens,
                   queued_seconds = t.queued_seconds + excluded.queued_seconds,
                   running_seconds = t.running_seconds + excluded.running_seconds
               returning ctid as place, runs
           )
           select place::text as "place!" from added where runs = 0"#,
        &each(sessions, |(session, _)| session.0),
        &each(sessions, |(_, position)| *position),
    );
    let emptied = emptied.fetch_all(&mut *db).await?;
    // Such a row may be the last that holds an erased name.
    if !emptied.is_empty() {
        let delete =
            sqlx::query!("delete from usage_totals where ctid = any($1::text[]::tid[])", &emptied);
        delete.execute(db).await?;
    }
    Ok(())
}

/// What the caller's reach does not cover comes as one group, in a scope that nobody reads.
pub(crate) async fn groups(
    db: &mut Db,
    caller: &Caller,
    query: &UsageQuery,
) -> Result<Vec<UsageGroup>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let by = |key| query.by.contains(&key);
    let groups = sqlx::query!(
        r#"select case when is_reached then visibility_partition end as partition,
                  case when is_reached and $8 then width_bucket(quarter, $3::timestamptz[]) end as day,
                  case when is_reached and $9 then agent end as agent,
                  case when is_reached and $10 then person end as person,
                  case when is_reached and $11 then model end as model,
                  case when is_reached and $12 then label end as label,
                  array[
                      sum(runs), sum(completed), sum(failed), sum(stopped), sum(lost), sum(with_cost),
                      sum(with_tokens), sum(cost_usd), sum(tokens), sum(queued_seconds),
                      sum(running_seconds)
                  ]::float8[] as "figures!"
           from (
               select *, visibility_partition in ('', $2) as is_reached from usage_totals
               where workspace = $1 and has_label = $4
                 and quarter >= least(($3::timestamptz[])[1], $14)
                 and quarter < greatest(($3)[cardinality($3)], $15)
           ) totals
           where case when is_reached then quarter >= ($3)[1] and quarter < ($3)[cardinality($3)]
                      else quarter >= $14 and quarter < $15 end
             and ($5::text is null or (is_reached and agent = $5))
             and ($6::text is null or (is_reached and person = $6))
             and ($7::text is null or (is_reached and $7 in (label, split_part(label, '=', 1))))
           group by 1, 2, 3, 4, 5, 6 limit $13"#,
        workspace.as_str(),
        reach.owner.map(Subject::as_str),
        &query.bounds,
        by(UsageKey::Label) || query.label.is_some(),
        query.agent.as_ref().map(Agent::as_str),
        query.person.as_ref().map(Subject::as_str),
        query.label,
        by(UsageKey::Day),
        by(UsageKey::Agent),
        by(UsageKey::Person),
        by(UsageKey::Model),
        by(UsageKey::Label),
        // A row has a public and a private group at most, so this many show a report to be too long.
        2 * USAGE_ROWS as i64 + 2,
        query.withheld_span.start,
        query.withheld_span.end,
    );
    read_all(groups.fetch_all(db).await?, |row| {
        let visibility = match row.partition.as_deref() {
            Some("") => Visibility::Workspace,
            Some(_) => Visibility::Private,
            None => Visibility::Internal,
        };
        let owner = Subject::stored(row.partition.unwrap_or_default());
        let day = row.day.map(|number| query.days[number as usize - 1].clone());
        let (agent, person, model, label) = (row.agent, row.person, row.model, row.label);
        Ok(UsageGroup {
            scope: Scope::apart(workspace.clone(), visibility, owner),
            names: UsageNames { day, agent, person, model, label }.into(),
            totals: totals(&row.figures)?,
        })
    })
}

/// Each run that a delegation started, through all its attempts and resumes, as it stands now.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RunsOf(pub(crate) DelegationId);

impl Lookup for RunsOf {
    type Row = RunTotals;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, RunTotals)>> {
        let rows = sqlx::query!(
            r#"select f.delegation as "delegation!", f.run as "run!", scope_of(s) as "scope!: ScopeRow",
                      (select read_under is not null from runs where id = f.run) as "sealed!",
                      array[
                          1, completed, failed, stopped, lost, with_cost, with_tokens, cost_usd, tokens,
                          queued_seconds, running_seconds
                      ]::float8[] as "figures!"
               from (select distinct delegation, turn from status_changes where delegation = any($2)) c
               join lateral (
                   select * from run_figures where turn = c.turn and delegation = c.delegation offset 0
               ) f on f.workspace = $1
               join lateral (select * from sessions where id = f.session limit 1) s on true"#,
            workspace.as_str(),
            &each(keys, |key| key.0.0),
        );
        read_all(rows.fetch_all(db).await?, |row| {
            let (scope, totals) =
                (row.scope.read()?.sealed(row.sealed), totals(&row.figures)?.into());
            Ok((
                Self(DelegationId(row.delegation)),
                RunTotals { run: RunId(row.run), scope, totals },
            ))
        })
    }
}

fn totals(figures: &[f64]) -> Result<Totals> {
    let &[
        runs,
        completed,
        failed,
        stopped,
        lost,
        with_cost,
        with_tokens,
        cost_usd,
        tokens,
        queued,
        running,
    ] = figures
    else {
        return Err(Error::internal("a row of totals lacks a figure"));
    };
    Ok(Totals {
        runs: runs as i64,
        completed: completed as i64,
        failed: failed as i64,
        stopped: stopped as i64,
        lost: lost as i64,
        with_cost: with_cost as i64,
        with_tokens: with_tokens as i64,
        cost_usd,
        tokens: tokens as i64,
        queued_seconds: queued,
        running_seconds: running,
    })
}
