-- A write stores nothing unless the versions that it loaded still hold. A collaboration's revision
-- serves as its version.
alter table sessions
    add version bigint not null default 1,
    add head_mark integer not null default 0,
    add archives integer not null default 0; -- how many of its runs are archived
alter table batches add version bigint not null default 1;

alter table sessions rename shelf to visibility_partition;
alter table delegations rename shelf to visibility_partition;
alter table runs rename shelf to visibility_partition;
alter function shelves rename to visible_partitions;

-- A cursor holds the mark of its entry. After a restore or a failover, another entry can have the
-- same position, but not the same mark.
alter table events add mark integer not null default 0;
alter table turns add starts_after_mark integer not null default 0;
alter table feed add mark integer not null default 0;
alter table timeline_entries add mark integer not null default 0;

-- Work that must follow a commit. A job is deleted by the write that carries it out.
create table jobs (
    id         bigint generated always as identity primary key,
    workspace  text not null,
    lane       text not null,
    kind       text not null,
    subject    uuid not null, -- the jobs of one subject and kind run in order
    payload    jsonb not null,
    due_at     timestamptz not null default now(),
    attempts   integer not null default 0,
    last_error text,
    created_at timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
create index jobs_to_take on jobs (lane, workspace, due_at, id);
create index jobs_in_order on jobs (subject, kind, id);

insert into jobs (workspace, lane, kind, subject, payload)
select workspace, 'URGENT', kind, subject, coalesce(detail, 'null') from effects order by id;
insert into jobs (workspace, lane, kind, subject, payload)
select workspace, 'SLOW', 'ERASE', id, 'null' from sessions
where erasing_since is not null and erased_at is null;
drop table effects;
drop index sessions_to_erase;

-- Retention never looks at a session while it has an archive.
update sessions s set archives = counted.archives
from (select session, count(*) as archives from archives group by session) counted
where s.id = counted.session;
drop index sessions_to_expire;
create index sessions_to_expire on sessions (idle_since, id)
    where idle_since is not null and erasing_since is null and archives = 0;
create index collaborations_by_implementer on collaborations (implementer_session);
create index collaborations_by_reviewer on collaborations (reviewer_session);

-- A claim is retried within seconds, so its key need not last.
alter table keys add expires_at timestamptz;
update keys set expires_at = now() + interval '1 day' where made in (select id from runs);
create index keys_to_prune on keys (expires_at) where expires_at is not null;

-- For lists of ended work, filtered by status and by agent or requester. Their statement names
-- the collation too, so that it cannot use the indexes that lack the status.
create index delegations_ended_by_agent
    on delegations (workspace, agent collate "C", indexed_status, visibility_partition, created_at, id)
    where indexed_status in ('COMPLETED', 'FAILED', 'ABORTED');
create index delegations_ended_by_requester
    on delegations (workspace, requester collate "C", indexed_status, visibility_partition, created_at, id)
    where indexed_status in ('COMPLETED', 'FAILED', 'ABORTED');

-- A run's figures, for each kind of event in each epoch. They are added to as it appends.
create table run_stats (
    run                uuid not null,
    epoch              integer not null, -- -1 outside any epoch
    kind               text not null,
    count              integer not null,
    last_position      bigint not null,
    recoverable_errors integer not null,
    input_tokens       bigint,
    output_tokens      bigint,
    cost_usd           numeric,
    total_tokens       bigint,
    cache_read_tokens  bigint,
    cache_write_tokens bigint,
    primary key (run, epoch, kind)
) with (fillfactor = 50);
insert into run_stats
select run, coalesce(epoch, -1), kind, count(*), max(position),
       count(*) filter (where case kind when 'run_error' then content ->> 'recoverable' = 'true' end),
       sum(case kind when 'usage' then (content ->> 'input_tokens')::bigint end),
       sum(case kind when 'usage' then (content ->> 'output_tokens')::bigint end),
       sum(case kind when 'usage' then (content ->> 'cost_usd')::numeric end)
from events where run is not null group by 1, 2, 3;
update run_stats set total_tokens = coalesce(input_tokens + output_tokens, input_tokens, output_tokens)
where kind = 'usage';

-- For each id of a tool call in a run, how many more calls than results it has.
create table call_balances (
    run     uuid not null,
    call_id text not null,
    balance integer not null,
    primary key (run, call_id)
);
create index unpaired_calls on call_balances (run) where balance <> 0;
insert into call_balances
select run, content ->> 'call_id', sum(case kind when 'tool_call' then 1 else -1 end)
from events where run is not null and kind in ('tool_call', 'tool_result') group by 1, 2;

-- The relay updates no row, and reads no deleted one. So its cost does not grow while a long
-- snapshot, such as a dump's, keeps old row versions from being removed.
alter table outbox add transaction xid8 not null default pg_current_xact_id();
alter table outbox drop constraint outbox_pkey, add primary key (transaction, id);

alter table bulletins rename to changed_topics;
alter table changed_topics alter topics drop not null; -- null once they are no longer kept
insert into changed_topics (batch) select batch from relay on conflict do nothing;
drop table relay;

-- A feed's head is its last row, or else the last that was pruned.
alter table feed_heads rename to feed_floors;
alter table feed_floors drop position;
