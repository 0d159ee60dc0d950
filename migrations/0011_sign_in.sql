-- One row for each subject that has been seen or invited. Its version orders the writes to its passes.
create table people (
    workspace     text not null,
    id            uuid not null, -- a digest of the workspace and the subject
    subject       text not null,
    version       bigint not null default 0,
    name          text,
    roles         text[], -- null until a token of theirs has been recorded
    first_seen_on timestamptz, -- null while the name is not in use
    last_seen_on  timestamptz,
    primary key (id)
);
create index people_to_list on people (workspace, first_seen_on, id) where first_seen_on is not null;

-- Invitations, sign-ins and keys. One that ends is deleted, and the id of a sign-in or a key then
-- stands in `revocations` in the place of a subject.
create table passes (
    workspace  text not null,
    id         uuid not null,
    person     uuid not null,
    subject    text not null,
    kind       text not null,
    invited    text,
    roles      text[] not null,
    agents     text[] not null,
    digest     uuid not null,
    device     text,
    created_by text not null,
    created_at timestamptz not null,
    expires_at timestamptz,
    used_at    timestamptz,
    primary key (id),
    foreign key (person) references people
);
-- The condition keeps a statement that names no person from reading it whole.
create index passes_of_person on passes (person) where person is not null;
create index passes_to_list on passes (workspace, kind, created_at, id) where kind <> 'SIGN_IN';

alter table runs add pass uuid;
