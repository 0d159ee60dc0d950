//! Agents are only names. This has which of them are served, and how much work each has.

use baton_domain::{Agent, Caller, Subject, Workspace, limits::PAGE_ROWS};
use uuid::Uuid;

use crate::database::{Db, Result};

/// Outlasts one missed renewal.
const SECONDS_SERVED: f64 = 5.0;

/// An agent's name, with how many of its delegations the caller reads in each live status.
#[derive(Default)]
pub struct AgentStanding {
    pub name: String,
    pub served: bool,
    pub queued: i32,
    pub running: i32,
    pub waiting: i32,
}

/// Those that have a worker, or unfinished work that the caller reads; by name.
pub(crate) async fn standings(
    db: &mut Db,
    caller: &Caller,
    only: Option<&Agent>,
) -> Result<Vec<AgentStanding>> {
    let reach = caller.may_list()?;
    let standings = sqlx::query_as!(
        AgentStanding,
        r#"select agent as "name!", bool_or(status = 'SERVED') as "served!",
                      count(*) filter (where status in ('ACCEPTED', 'RECOVERING'))::int as "queued!",
                      count(*) filter (where status = 'RUNNING')::int as "running!",
                      count(*) filter (where status = 'WAITING')::int as "waiting!"
               from (
                   select agent, 'SERVED' as status from presence
                   where workspace = $1 and served_until > now()
                   union all
                   select agent, 'HAS_WORKER' from workers where workspace = $1
                   union all
                   select s.agent, d.indexed_status
                   from unnest(array['ACCEPTED', 'RECOVERING', 'RUNNING', 'WAITING']) as asked
                   cross join lateral (
                       select * from delegations
                       where workspace = $1 and indexed_status = asked offset 0
                   ) d
                   join lateral (select * from sessions where id = d.session limit 1) s on true
                   where reaches(s, $2, $3)
               ) signs
               where $4::text is null or agent = $4
               group by agent order by agent collate "C" limit $5"#,
        caller.workspace().as_str(),
        reach.owner.map(Subject::as_str),
        reach.session.map(Uuid::from),
        only.map(Agent::as_str),
        i64::from(*PAGE_ROWS.range.end()),
    );
    Ok(standings.fetch_all(db).await?)
}

/// Marks these agents as served, and those that have a live lease. It goes in one order, so that
/// replicas cannot deadlock. Answers with the agents that have become served or unserved.
pub(crate) async fn renew_presence(
    db: &mut Db,
    workspaces: Vec<String>,
    agents: Vec<String>,
) -> Result<Vec<(Workspace, Agent)>> {
    let upsert = sqlx::query_as!(
        Named,
        r#"with renewed as (
               insert into presence
               select workspace, agent, now() + make_interval(secs => $3)
               from (
                   select * from unnest($1::text[], $2::text[]) as claiming (workspace, agent)
                   union
                   select s.workspace, s.agent
                   from runs r
                   join lateral (select * from sessions where id = r.session limit 1) s on true
                   where r.lifecycle = 'RUNNING' and r.lease_expires_at > now()
               ) live
               order by workspace, agent
               on conflict (workspace, agent) do update set served_until = excluded.served_until
               returning workspace, agent
           )
           select workspace as "workspace!", agent as "agent!" from renewed
           except select workspace, agent from presence where served_until > now()"#,
        &workspaces,
        &agents,
        SECONDS_SERVED,
    );
    let mut changed = upsert.fetch_all(&mut *db).await?;
    let forget = sqlx::query_as!(
        Named,
        "delete from presence where (workspace, agent) in (
             select workspace, agent from presence where served_until < now() for update skip locked
         )
         returning workspace, agent"
    );
    changed.extend(forget.fetch_all(&mut *db).await?);
    let read = |it: Named| (Workspace::stored(it.workspace), Agent::stored(it.agent));
    Ok(changed.into_iter().map(read).collect())
}

struct Named {
    workspace: String,
    agent: String,
}
