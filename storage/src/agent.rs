use baton_domain::{Agent, Caller, Subject, limits::PAGE_ROWS};
use uuid::Uuid;

use crate::{Result, Store};

/// An agent's name, with how many of its delegations the caller reads in each live status.
#[derive(Default)]
pub struct AgentStanding {
    pub name: String,
    pub served: bool,
    pub queued: i32,
    pub running: i32,
    pub waiting: i32,
}

impl Store {
    pub async fn agent(&self, caller: &Caller, name: Agent) -> Result<AgentStanding> {
        let unknown = AgentStanding { name: name.to_string(), ..AgentStanding::default() };
        Ok(self.agents(caller, Some(&name)).await?.pop().unwrap_or(unknown))
    }

    /// Those that have a worker, or unfinished work that the caller reads; by name.
    pub async fn agents(
        &self,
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
        Ok(standings.fetch_all(&mut *self.connection(caller.workspace()).await?).await?)
    }
}
