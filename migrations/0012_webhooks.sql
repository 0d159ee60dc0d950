-- They belong to a person's account, so its version orders the writes to them.
create table webhooks (
    workspace       text not null,
    id              uuid not null,
    person          uuid not null,
    subject         text not null,
    url             text not null,
    events          text[] not null,
    statuses        text[], -- null stands for all
    agent           text,
    only_own        boolean not null,
    with_content    boolean not null,
    secret          bytea not null,
    previous_secret bytea,
    rotated_at      timestamptz,
    disabled        text,
    token_issued_at timestamptz, -- of the token that made it
    key             uuid,        -- the key that made it
    sign_in         uuid,        -- or else the sign-in
    created_at      timestamptz not null,
    primary key (id),
    foreign key (person) references people
);
create index webhooks_of_person on webhooks (person);
create index webhooks_of_workspace on webhooks (workspace);

-- Each row is also its own place in its webhook's queue. It holds facts and no content. The rows of
-- a deleted webhook stay until they are due or pruned, so there is no foreign key.
create table webhook_deliveries (
    workspace    text not null,
    id           uuid not null, -- a digest of the webhook and the event
    webhook      uuid not null,
    owner        text not null,
    event        jsonb not null,
    state        text not null default 'PENDING',
    attempts     integer not null default 0,
    due_at       timestamptz default now(),
    attempted_at timestamptz,
    error        text,
    created_at   timestamptz not null,
    primary key (id),
    constraint only_a_pending_delivery_is_due check ((state = 'PENDING') = (due_at is not null))
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 1000);
create index deliveries_to_send on webhook_deliveries (webhook, due_at) where due_at is not null;
create index deliveries_to_list on webhook_deliveries (webhook, created_at, id) where webhook is not null;
create index deliveries_that_failed on webhook_deliveries (webhook, created_at) where state = 'FAILED';
create index deliveries_to_prune on webhook_deliveries (attempted_at) where due_at is null;
