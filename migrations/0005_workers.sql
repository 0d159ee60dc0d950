-- The workers that send heartbeats. A row stays until the server records that its worker has gone,
-- so an outage of the server does not take a worker's conversations from it.
create table workers (
    workspace text not null,
    agent     text not null,
    name      text not null,
    work_dir  text not null, -- empty if it keeps no files
    confined  boolean not null,
    fault     text,          -- why it takes no work
    seen_at   timestamptz not null,
    primary key (workspace, agent, work_dir, name)
) with (fillfactor = 50);

-- Whether a well worker has this work directory. While one does, only workers with that directory
-- claim its conversations.
create function is_served_from(workspace text, agent text, work_dir text) returns boolean
language sql stable
    return exists (
        select from workers w
        where (w.workspace, w.agent, w.work_dir) = ($1, $2, $3) and w.fault is null
    );

-- The worker that has the conversation's files.
alter table sessions
    add worker text,
    add work_dir text,
    add constraint files_are_on_a_worker check ((worker is null) = (work_dir is null));

alter table runs
    add worker text,
    add work_dir text,
    add took_over_from text;

-- A name can be as long as a path, which is too long for an index.
alter table artifacts drop constraint one_artifact_for_each_name;
create unique index one_artifact_for_each_name on artifacts (run, hashtextextended(name, 0));
