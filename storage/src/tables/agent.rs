//! Agents are only names. This has which of them are served, and how much work each has.

use baton_domain::{Agent, SessionId, Subject, Workspace, limits::PAGE_ROWS};
use uuid::Uuid;

use super::{
    column::{each, read_all},
    lookup::Lookup,
};
use crate::database::{Db, Result};

/// Outlasts one missed renewal.
const SECONDS_SERVED: f64 = 5.0;

/// An agent's name, with how many of its delegations the caller reads in each live status.
#[derive(Clone, Default)]
pub struct AgentStanding {
    pub name: String,
    pub served: bool,
    pub queued: i32,
    pub running: i32,
    pub waiting: i32,
}

/// The agents that have a worker, or unfinished work within this reach; by name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    pub(crate) owner: Option<Subject>,
    pub(crate) session: Option<SessionId>,
    pub(crate) only: Option<Agent>,
}

impl Lookup for Standings {
    type Row = AgentStanding;

    /// The unfinished work is read once, however many ask. Only private work is counted for each.
    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        asked: &[Self],
    ) -> Result<Vec<(Self, AgentStanding)>> {
        let rows = sqlx::query!(
            r#"with signs as materialized (
                   select agent, 'SERVED' as status, null::sessions as private, 0 as count from presence
                   where workspace = $1 and served_until > now()
                   union all
                   select agent, 'HAS_WORKER', null, 0 from workers where workspace = $1
                   union all
                   select (s).agent, d.indexed_status,
                          case when reaches(s, null, null) then null else s end, count(*)
                   from unnest(array['ACCEPTED', 'RECOVERING', 'RUNNING', 'WAITING']) as asked
                   cross join lateral (
                       select * from delegations
                       where workspace = $1 and indexed_status = asked offset 0
                   ) d
                   join lateral (select s from sessions s where id = d.session limit 1) found on true
                   group by 1, 2, 3
               )
               select index as "index!", agent as "name!", served as "served!", queued as "queued!",
                      running as "running!", waiting as "waiting!"
               from unnest($2::text[], $3::uuid[], $4::text[])
                    with ordinality as asked (owner, session, only_agent, index), lateral (
                   select agent, bool_or(status = 'SERVED') as served,
                          sum(count * (status in ('ACCEPTED', 'RECOVERING'))::int)::int as queued,
                          sum(count * (status = 'RUNNING')::int)::int as running,
                          sum(count * (status = 'WAITING')::int)::int as waiting
                   from signs
                   where ((private).id is null or reaches(private, asked.owner, asked.session))
                     and (only_agent is null or agent = only_agent)
                   group by agent order by agent collate "C" limit $5
               ) standing
               order by index, agent collate "C""#,
            workspace.as_str(),
            each(asked, |it| it.owner.as_ref().map(Subject::as_str)) as _,
            each(asked, |it| it.session.map(Uuid::from)) as _,
            each(asked, |it| it.only.as_ref().map(Agent::as_str)) as _,
            i64::from(*PAGE_ROWS.range.end()),
        );
        read_all(rows.fetch_all(db).await?, |row| {
            let (name, served) = (row.name, row.served);
            let (queued, running, waiting) = (row.queued, row.running, row.waiting);
            let standing = AgentStanding { name, served, queued, running, waiting };
            Ok((asked[row.index as usize - 1].clone(), standing))
        })
    }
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
