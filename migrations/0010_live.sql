-- The feed holds the changes of more than delegations.
alter table feed rename delegation to subject;
alter table feed
    add topic text not null default 'DELEGATION',
    alter revision drop not null;

-- Tells those who follow archives or cases of a deletion. The session says who may hear of it.
create table deleted_archives (
    workspace text not null,
    id        uuid not null,
    case_id   uuid not null,
    session   uuid not null,
    primary key (id)
);
create index deleted_archives_of_case on deleted_archives (case_id);

create function case_id(case_key bytea) returns uuid language sql immutable
    return encode(substr(case_key, 1, 16), 'hex')::uuid;

-- The start of the brief's first line, so that a list needs no brief.
alter table delegations add excerpt text not null default '';
update delegations d
set excerpt = rtrim(left(split_part(ltrim(m.text, E' \t\r\n'), E'\n', 1), 120), E' \t\r')
from messages m where m.id = d.first_message;

-- Each private worker has a partition of its own, so their requester's list needs this.
create index private_workers_by_requester on delegations (workspace, requester, created_at, id)
    where visibility_partition = session::text;

alter table runs add is_markdown boolean not null default false;

-- How much of the round's brief is the task. The rest is the findings of the round before.
alter table rounds add task_bytes integer;

create table findings (
    workspace text not null,
    round     uuid not null,
    session   uuid not null, -- they are erased with it
    text      text not null,
    is_given  boolean not null, -- otherwise they are what the reviewing agent has said
    primary key (round),
    foreign key (round) references rounds
);
create index findings_to_erase on findings (session);
