-- The sessions that have changed since the indexer last read them. The relay adds one row for each
-- session and second, so a write pays nothing for it.
create table index_queue (
    due_at  timestamptz not null,
    session uuid not null,
    primary key (due_at, session)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
insert into index_queue select created_at, id from sessions where erasing_since is null;

-- How far the indexer has read each session.
create table index_progress (
    session          uuid not null,
    position         bigint not null,
    changes_saved_at timestamptz,
    splitter         text not null, -- JSON, with the texts that may yet go on
    primary key (session)
) with (fillfactor = 70);

-- Pieces of a delegation's texts, a few kilobytes each.
create table passages (
    delegation uuid not null,
    field      smallint not null,    -- lower is the better match
    position   bigint not null,      -- of the event that it starts in
    part       integer not null,
    run        uuid,
    created_at timestamptz not null, -- its delegation's
    text       text not null,
    -- Digests of its words, because a GIN index keeps its keys after their rows are erased.
    words      tsvector not null,
    primary key (delegation, field, position, part)
);
-- Digests do not compress.
alter table passages alter words set storage external;
-- Every search reads the whole list of pending entries, so that is kept short.
create index passages_by_word on passages using gin (words) with (gin_pending_list_limit = 512);

-- Each passage has that of its delegation's day among its words, so a search can ask for some days.
create function day_lexeme(moment timestamptz) returns text language sql immutable
    return 'day' || floor(extract(epoch from moment - timestamptz 'epoch') / 86400)::text;

-- Narrows a search to what a run reads: nothing of another run's that has read private work.
create function is_unsealed_for(writer uuid, reader uuid) returns boolean language sql stable
    return writer is null or writer = reader or (select read_under is null from runs where id = writer);

-- A row lives for a minute, so compressing it costs the relay more than it saves.
alter table changed_topics alter topics set storage external;
