-- What each run adds to a report, as it stands now. A private worker's run and an erased one are in
-- no partition, and have no names.
create view run_figures as
select r.workspace, r.id as run, r.session, r.turn, r.delegation, r.end_position,
       -- Every time zone's days begin on a quarter of an hour.
       date_bin('15 minutes', r.created_at, 'epoch') as quarter,
       named.visibility_partition, named.agent, named.person, named.model,
       coalesce(named.labels, '{}') as labels,
       (r.lifecycle = 'COMPLETED')::integer as completed,
       (r.lifecycle = 'FAILED')::integer as failed,
       (r.lifecycle = 'STOPPED')::integer as stopped,
       (r.lifecycle = 'LOST')::integer as lost,
       (spent.cost_usd is not null)::integer as with_cost,
       (spent.tokens is not null)::integer as with_tokens,
       coalesce(spent.cost_usd, 0) as cost_usd,
       coalesce(spent.tokens, 0) as tokens,
       greatest(extract(epoch from r.created_at - coalesce(
           (select ended_at from runs where (turn, attempt) = (r.turn, r.attempt - 1)),
           (select created_at from turns where id = r.turn)
       )), 0) as queued_seconds,
       greatest(extract(epoch from r.ended_at - r.created_at), 0) as running_seconds
from runs r
cross join lateral (
    select sum(cost_usd) as cost_usd, sum(total_tokens) as tokens
    from run_stats where run = r.id and kind = 'usage'
) spent
left join lateral (
    select s.visibility_partition, s.agent, r.requester as person, d.labels, coalesce((
               select said.model from run_stats g, lateral (
                   select content ->> 'model' as model from events
                   where (session, position) = (r.session, g.last_position) limit 1
               ) said
               where g.run = r.id and g.kind in ('run_metadata', 'usage') and said.model is not null
               order by g.kind = 'usage', g.last_position desc limit 1
           ), d.model) as model
    from sessions s, lateral (select * from delegations where id = r.delegation limit 1) d
    where s.id = r.session and s.visibility <> 'INTERNAL' and s.erasing_since is null limit 1
) named on true;

-- The same, as it was last added to the totals.
create table counted_runs as select * from run_figures with no data;
alter table counted_runs add primary key (run);

-- The runs that began in one quarter of an hour under the same names. A run counts once with no
-- label, and once more under each of its labels. Erasure moves it to a row without names.
create table usage_totals (
    workspace            text not null,
    has_label            boolean not null,
    quarter              timestamptz not null,
    names                uuid not null, -- a digest of the next five
    visibility_partition text,
    agent                text,
    person               text,
    model                text,
    label                text,
    runs                 bigint not null,
    completed            bigint not null,
    failed               bigint not null,
    stopped              bigint not null,
    lost                 bigint not null,
    with_cost            bigint not null,
    with_tokens          bigint not null,
    cost_usd             numeric not null,
    tokens               numeric not null,
    queued_seconds       numeric not null,
    running_seconds      numeric not null,
    primary key (workspace, has_label, quarter, names)
) with (fillfactor = 80);

alter table batches add title text;

create table verdicts (
    workspace  text not null,
    run        uuid not null,
    author     text not null,
    passed     boolean, -- null once it is withdrawn
    note       text,
    created_at timestamptz not null,
    primary key (run, author),
    foreign key (run) references runs on delete cascade
);
