alter table delegations
    add terms  jsonb, -- its priority, dependencies, start and limits; null if all are the default
    add model  text,
    add labels text[] not null default '{}'; -- each is key=value

-- It serves the list's filter alone.
create table delegation_labels (
    label      uuid not null, -- label_key of the workspace and the label
    created_at timestamptz not null,
    delegation uuid not null,
    primary key (label, created_at, delegation)
);
create function label_key(workspace text, label text) returns uuid language sql immutable
    return left(encode(sha256(convert_to(workspace || E'\n' || label, 'UTF8')), 'hex'), 32)::uuid;

alter table turns
    add running_seconds float8 not null default 0, -- until its last change of state
    add due_at          timestamptz,               -- when it may start, or must stop
    add budget          uuid;                      -- the one that it waits for
create index turns_due on turns (due_at) where due_at is not null;
create index turns_over_budget on turns (budget, created_at) where budget is not null;

-- An agent's queue is in the order of priority, then of round, and then of arrival.
alter table sessions add priority integer not null default 0, add queue_round bigint;
update sessions set queue_round = 0 where claimable_since is not null and not held;
drop index sessions_to_claim;
create index sessions_to_claim on sessions (workspace, agent, (-priority), queue_round, claimable_since)
    where claimable_since is not null and not held;
create index sessions_queued_by_owner on sessions (workspace, agent, owner, priority, queue_round)
    where claimable_since is not null and not held and queue_round >= 0;

-- A session joins the round that is being served, or else the one after its owner's last. So each
-- round has one session of each owner, and no backlog holds up someone else's single task. It is a
-- trigger because a write's load does not know which queues its decision will add to.
create function join_queue() returns trigger language plpgsql as $$
begin
    new.queue_round := coalesce(
        (select queue_round + 1 from sessions
         where (workspace, agent, owner, priority) = (new.workspace, new.agent, new.owner, new.priority)
           and claimable_since is not null and not held and queue_round >= 0
         order by queue_round desc limit 1),
        (select queue_round from sessions
         where (workspace, agent, -priority) = (new.workspace, new.agent, -new.priority)
           and claimable_since is not null and not held and queue_round > -1
         order by queue_round, claimable_since limit 1),
        0
    );
    return new;
end $$;
-- Writes store sessions by `insert … on conflict`, so this sees the changed ones too.
create trigger join_queue before insert on sessions for each row
    when (new.queue_round is null and new.claimable_since is not null and not new.held)
    execute function join_queue();

-- What the workspace, each agent and each person has spent in a month, whether or not it has a
-- budget. So one that is set in the middle of a month counts all of it, and erasure takes nothing back.
create table budgets (
    workspace  text not null,
    id         uuid not null, -- a digest of the workspace, the kind and the name
    month      timestamptz not null,
    cost       bigint not null default 0, -- in billionths of a dollar
    tokens     bigint not null default 0,
    kind       text, -- null, like the rest, while no budget is set
    name       text,
    max_cost   bigint,
    max_tokens bigint,
    set_at     timestamptz,
    told       integer, -- the percentage that people were last told of
    told_at    timestamptz,
    primary key (id)
) with (fillfactor = 50);
create index budgets_set on budgets (workspace) where kind is not null;

insert into budgets (workspace, id, month, cost, tokens)
select r.workspace, label_key(r.workspace, holder), date_trunc('month', now(), 'UTC'),
       least(coalesce(sum(t.cost_usd), 0) * 1e9, 9e18), least(coalesce(sum(t.total_tokens), 0), 9e18)
from runs r
join run_stats t on t.run = r.id and t.kind = 'usage'
join sessions s on s.id = r.session,
unnest(array[E'WORKSPACE\n', E'AGENT\n' || s.agent, E'PERSON\n' || r.requester]) as holder
where r.created_at >= date_trunc('month', now(), 'UTC')
group by 1, 2;

alter table workers add reports_cost boolean;
