alter table sessions
    add start_ref text, -- what its checkout was asked to start from
    add base text;      -- the commit that it did start from
alter table batches add base text;

-- A file is uploaded first, and then named by the write that keeps it. What no write keeps is
-- deleted when its run ends, or else when it expires.
alter table uploads
    alter run drop not null,
    add person text,
    add name text, -- this and the next three are set once all its bytes have come
    add media_type text,
    add size bigint,
    add sha256 text,
    add expires_at timestamptz;

-- The attachments of a message, and the bundle and diffs of a run's changes. The bytes are in the
-- object store, under the id.
create table files (
    workspace  text not null,
    id         uuid not null,
    session    uuid not null,
    message    uuid,
    run        uuid,
    number     integer not null, -- its place among its message's
    name       text not null,
    media_type text not null,
    size       bigint not null,
    sha256     text not null,
    primary key (id),
    constraint of_a_message_or_a_run check (num_nulls(message, run) = 1)
);
create index files_of_session on files (session);
create index files_of_message on files (message) where message is not null;
create index files_of_run on files (run) where run is not null;

-- What each run's checkout held when its worker last looked.
create table code_changes (
    workspace text not null,
    run       uuid not null,
    session   uuid not null,
    turn      uuid not null,
    saved_at  timestamptz not null,
    summary   text not null, -- JSON
    primary key (run),
    foreign key (run) references runs on delete cascade
);
create index code_changes_of_session on code_changes (session, saved_at);
