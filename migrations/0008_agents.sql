alter table questions
    add descriptions text[] not null default '{}', -- of its choices; empty for one that has none
    add takes_several boolean not null default false,
    add takes_own_words boolean not null default false,
    add permission text,                           -- JSON, as people are shown it
    add likeness uuid[] not null default '{}',     -- digests of what its like has in common
    add chosen text[] not null default '{}',
    add own_words text,
    add withdrawn boolean not null default false,
    add automatic boolean not null default false,  -- an allowance answered it
    add allowance boolean not null default false;  -- its answer still allows the like
update questions
set takes_own_words = choices = '{}',
    chosen = case when choices <> '{}' and answer is not null then array[answer] else '{}' end,
    own_words = case when choices = '{}' then answer end;
create index allowances on questions (session) where allowance;

alter table turns
    add outage_since timestamptz, -- since when it has met nothing but outages
    add retry_at timestamptz,
    add midway_outages integer not null default 0;

alter table workers add paused_until timestamptz;

alter table runs add has_spoken boolean not null default false;
