-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA baton;

CREATE TYPE baton.conversation AS (
	session uuid,
	is_erased boolean,
	channel text,
	audience text,
	direct_with text,
	attested_until timestamp with time zone,
	revision integer,
	read_at timestamp with time zone
);

CREATE TYPE baton.scope AS (
	workspace text,
	session uuid,
	visibility text,
	owner text,
	shared_with uuid,
	is_erased boolean,
	conversation baton.conversation
);

CREATE FUNCTION baton.case_id(case_key bytea) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN (encode(substr(case_key, 1, 16), 'hex'::text))::uuid;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE baton.installation (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);

CREATE FUNCTION baton.case_key(owner text, name text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(((SELECT installation.secret FROM baton.installation) || convert_to((json_build_array(owner, name))::text, 'UTF8'::name)));

CREATE TABLE baton.collaborations (
    workspace text NOT NULL,
    id uuid NOT NULL,
    visibility text NOT NULL,
    owner text NOT NULL,
    title text NOT NULL,
    implementer text NOT NULL,
    implementer_session uuid NOT NULL,
    reviewer text,
    reviewer_session uuid,
    status text DEFAULT 'IDLE'::text NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    round uuid,
    reported_by text,
    summary text,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT a_reviewer_has_a_session CHECK (((reviewer IS NULL) = (reviewer_session IS NULL))),
    CONSTRAINT idle_between_rounds CHECK (((status = 'IDLE'::text) = (round IS NULL)))
);

CREATE FUNCTION baton.collaboration_scope(c baton.collaborations) RETURNS baton.scope
    LANGUAGE sql STABLE
    RETURN ROW((c).workspace, (c).implementer_session, (c).visibility, (c).owner, (c).reviewer_session, false, NULL::baton.conversation)::baton.scope;

CREATE TABLE baton.sessions (
    workspace text NOT NULL,
    id uuid NOT NULL,
    agent text NOT NULL,
    visibility text NOT NULL,
    owner text NOT NULL,
    shared_with uuid,
    origin uuid,
    visibility_partition text GENERATED ALWAYS AS (
CASE visibility
    WHEN 'WORKSPACE'::text THEN ''::text
    WHEN 'PRIVATE'::text THEN owner
    ELSE (id)::text
END) STORED NOT NULL,
    head bigint DEFAULT 0 NOT NULL,
    claimable_since timestamp with time zone,
    idle_since timestamp with time zone,
    batch uuid,
    held boolean DEFAULT false NOT NULL,
    channel text,
    audience text,
    direct_with text,
    attested_until timestamp with time zone,
    audience_revision integer,
    erasing_since timestamp with time zone,
    erased_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    worker text,
    work_dir text,
    version bigint DEFAULT 1 NOT NULL,
    head_mark integer DEFAULT 0 NOT NULL,
    archives integer DEFAULT 0 NOT NULL,
    start_ref text,
    base text,
    priority integer DEFAULT 0 NOT NULL,
    queue_round bigint,
    CONSTRAINT a_worker_has_an_origin CHECK (((visibility = 'INTERNAL'::text) = (origin IS NOT NULL))),
    CONSTRAINT attested_whole CHECK ((num_nulls(channel, audience, attested_until, audience_revision) = ANY (ARRAY[0, 4]))),
    CONSTRAINT files_are_on_a_worker CHECK (((worker IS NULL) = (work_dir IS NULL))),
    CONSTRAINT known_visibility CHECK ((visibility = ANY (ARRAY['WORKSPACE'::text, 'PRIVATE'::text, 'INTERNAL'::text])))
)
WITH (fillfactor='80');

CREATE FUNCTION baton.conversation_of(workspace text, session uuid) RETURNS baton.conversation
    LANGUAGE sql STABLE
    RETURN (SELECT ROW(s.id, (s.erasing_since IS NOT NULL), s.channel, s.audience, s.direct_with, s.attested_until, s.audience_revision, statement_timestamp())::baton.conversation AS "row" FROM baton.sessions s WHERE ((s.workspace = conversation_of.workspace) AND (s.id = conversation_of.session)));

CREATE FUNCTION baton.day_lexeme(moment timestamp with time zone) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN ('day'::text || (floor((EXTRACT(epoch FROM (moment - '1970-01-01 00:00:00+00'::timestamp with time zone)) / (86400)::numeric)))::text);

CREATE TABLE baton.workers (
    workspace text NOT NULL,
    agent text NOT NULL,
    name text NOT NULL,
    work_dir text NOT NULL,
    confined boolean NOT NULL,
    fault text,
    seen_at timestamp with time zone NOT NULL,
    paused_until timestamp with time zone,
    reports_cost boolean
)
WITH (fillfactor='50');

CREATE FUNCTION baton.is_served_from(workspace text, agent text, work_dir text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM baton.workers w WHERE (((w.workspace = is_served_from.workspace) AND (w.agent = is_served_from.agent) AND (w.work_dir = is_served_from.work_dir)) AND (w.fault IS NULL))));

CREATE TABLE baton.runs (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    visibility_partition text NOT NULL,
    turn uuid NOT NULL,
    attempt integer NOT NULL,
    delegation uuid NOT NULL,
    requester text NOT NULL,
    case_name text,
    expected_roles text[] NOT NULL,
    epoch integer,
    frame text,
    lifecycle text NOT NULL,
    lease_seconds integer NOT NULL,
    lease_expires_at timestamp with time zone NOT NULL,
    may_read_progress boolean NOT NULL,
    read_under integer,
    withheld boolean DEFAULT false NOT NULL,
    starts_after bigint NOT NULL,
    end_position bigint,
    finish_digest uuid,
    created_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    worker text,
    work_dir text,
    took_over_from text,
    claimed_by text,
    token_issued_at timestamp with time zone,
    has_spoken boolean DEFAULT false NOT NULL,
    is_markdown boolean DEFAULT false NOT NULL,
    pass uuid,
    CONSTRAINT ended_unless_running CHECK (((lifecycle = 'RUNNING'::text) = (ended_at IS NULL))),
    CONSTRAINT known_lifecycle CHECK ((lifecycle = ANY (ARRAY['RUNNING'::text, 'COMPLETED'::text, 'FAILED'::text, 'STOPPED'::text, 'LOST'::text])))
);

CREATE FUNCTION baton.is_unsealed_for(writer uuid, reader uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((writer IS NULL) OR (writer = reader) OR (SELECT (runs.read_under IS NULL) FROM baton.runs WHERE (runs.id = is_unsealed_for.writer)));

CREATE FUNCTION baton.join_queue() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION baton.label_key(workspace text, label text) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN ("left"(encode(sha256(convert_to(((workspace || '
'::text) || label), 'UTF8'::name)), 'hex'::text), 32))::uuid;

CREATE FUNCTION baton.proves(c baton.conversation, owner text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((NOT (c).is_erased) AND (((c).channel IS NULL) OR (((c).direct_with = owner) AND ((c).attested_until > (c).read_at))));

CREATE FUNCTION baton.reaches(s baton.sessions, subject text, session uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((s).erasing_since IS NULL) AND (((s).visibility = 'WORKSPACE'::text) OR (((s).visibility = 'PRIVATE'::text) AND ((s).owner = subject)) OR (session = ANY (ARRAY[(s).id, (s).shared_with]))));

CREATE FUNCTION baton.scope_of(s baton.sessions) RETURNS baton.scope
    LANGUAGE sql STABLE
    RETURN ROW((s).workspace, (s).id, (s).visibility, (s).owner, (s).shared_with, ((s).erasing_since IS NOT NULL), CASE WHEN ((s).origin IS NOT NULL) THEN baton.conversation_of((s).workspace, (s).origin) WHEN ((s).channel IS NOT NULL) THEN ROW((s).id, ((s).erasing_since IS NOT NULL), (s).channel, (s).audience, (s).direct_with, (s).attested_until, (s).audience_revision, statement_timestamp())::baton.conversation ELSE NULL::baton.conversation END)::baton.scope;

CREATE FUNCTION baton.visible_partitions(requester text, session uuid) RETURNS text[]
    LANGUAGE sql IMMUTABLE
    RETURN ARRAY[''::text, requester, (session)::text];

CREATE TABLE baton._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);

CREATE TABLE baton.archives (
    workspace text NOT NULL,
    id uuid NOT NULL,
    case_key bytea NOT NULL,
    case_name text NOT NULL,
    version integer NOT NULL,
    session uuid NOT NULL,
    run uuid NOT NULL,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE baton.artifacts (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    run uuid NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    media_type text NOT NULL,
    size bigint NOT NULL,
    sha256 text NOT NULL,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE baton.audit_records (
    workspace text NOT NULL,
    id uuid NOT NULL,
    action text NOT NULL,
    actor text,
    target text NOT NULL,
    private_to text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE baton.batches (
    workspace text NOT NULL,
    id uuid NOT NULL,
    visibility text NOT NULL,
    owner text NOT NULL,
    concurrency integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    base text,
    title text
);

CREATE TABLE baton.budgets (
    workspace text NOT NULL,
    id uuid NOT NULL,
    month timestamp with time zone NOT NULL,
    cost bigint DEFAULT 0 NOT NULL,
    tokens bigint DEFAULT 0 NOT NULL,
    kind text,
    name text,
    max_cost bigint,
    max_tokens bigint,
    set_at timestamp with time zone,
    told integer,
    told_at timestamp with time zone
)
WITH (fillfactor='50');

CREATE TABLE baton.call_balances (
    run uuid NOT NULL,
    call_id text NOT NULL,
    balance integer NOT NULL
);

CREATE TABLE baton.cases (
    workspace text NOT NULL,
    key bytea NOT NULL,
    last_version integer NOT NULL
);

CREATE TABLE baton.changed_topics (
    batch bigint NOT NULL,
    topics json,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY baton.changed_topics ALTER COLUMN topics SET STORAGE EXTERNAL;

CREATE TABLE baton.code_changes (
    workspace text NOT NULL,
    run uuid NOT NULL,
    session uuid NOT NULL,
    turn uuid NOT NULL,
    saved_at timestamp with time zone NOT NULL,
    summary text NOT NULL
);

CREATE TABLE baton.counted_runs (
    workspace text,
    run uuid NOT NULL,
    session uuid,
    turn uuid,
    delegation uuid,
    end_position bigint,
    quarter timestamp with time zone,
    visibility_partition text,
    agent text,
    person text,
    model text,
    labels text[],
    completed integer,
    failed integer,
    stopped integer,
    lost integer,
    with_cost integer,
    with_tokens integer,
    cost_usd numeric,
    tokens numeric,
    queued_seconds numeric,
    running_seconds numeric
);

CREATE TABLE baton.delegation_labels (
    label uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    delegation uuid NOT NULL
);

CREATE TABLE baton.delegations (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    visibility_partition text NOT NULL,
    agent text NOT NULL,
    first_message uuid NOT NULL,
    message uuid NOT NULL,
    admission_turn uuid NOT NULL,
    requester text NOT NULL,
    title text,
    max_attempts integer NOT NULL,
    case_name text,
    expected_roles text[] NOT NULL,
    batch uuid,
    parent uuid,
    parent_session uuid,
    depth integer NOT NULL,
    detached boolean NOT NULL,
    origin uuid,
    supersedes uuid,
    superseded_by uuid,
    revision integer DEFAULT 1 NOT NULL,
    indexed_status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    excerpt text DEFAULT ''::text NOT NULL,
    terms jsonb,
    model text,
    labels text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT a_child_has_a_depth CHECK (((parent IS NULL) OR (depth > 0)))
);

CREATE TABLE baton.deleted_archives (
    workspace text NOT NULL,
    id uuid NOT NULL,
    case_id uuid NOT NULL,
    session uuid NOT NULL
);

CREATE TABLE baton.events (
    workspace text NOT NULL,
    session uuid NOT NULL,
    "position" bigint NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    run uuid,
    epoch integer,
    frame text,
    key uuid,
    input_digest uuid,
    sealed boolean DEFAULT false NOT NULL,
    bytes integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    content json NOT NULL,
    mark integer DEFAULT 0 NOT NULL
);

CREATE TABLE baton.feed (
    workspace text NOT NULL,
    "position" bigint NOT NULL,
    subject uuid NOT NULL,
    revision integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    mark integer DEFAULT 0 NOT NULL,
    topic text DEFAULT 'DELEGATION'::text NOT NULL
);

CREATE TABLE baton.feed_floors (
    workspace text NOT NULL,
    pruned_through bigint DEFAULT 0 NOT NULL
);

CREATE TABLE baton.files (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    message uuid,
    run uuid,
    number integer NOT NULL,
    name text NOT NULL,
    media_type text NOT NULL,
    size bigint NOT NULL,
    sha256 text NOT NULL,
    CONSTRAINT of_a_message_or_a_run CHECK ((num_nulls(message, run) = 1))
);

CREATE TABLE baton.findings (
    workspace text NOT NULL,
    round uuid NOT NULL,
    session uuid NOT NULL,
    text text NOT NULL,
    is_given boolean NOT NULL
);

CREATE TABLE baton.index_progress (
    session uuid NOT NULL,
    "position" bigint NOT NULL,
    changes_saved_at timestamp with time zone,
    splitter text NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE baton.index_queue (
    due_at timestamp with time zone NOT NULL,
    session uuid NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

CREATE TABLE baton.jobs (
    id bigint NOT NULL,
    workspace text NOT NULL,
    lane text NOT NULL,
    kind text NOT NULL,
    subject uuid NOT NULL,
    payload jsonb NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

ALTER TABLE baton.jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME baton.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE baton.keys (
    workspace text NOT NULL,
    key uuid NOT NULL,
    input_digest uuid NOT NULL,
    made uuid NOT NULL,
    outcome text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone
);

CREATE TABLE baton.messages (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    "position" bigint NOT NULL,
    state text NOT NULL,
    turn uuid,
    started_turn boolean NOT NULL,
    stopped_by text,
    stopped_by_origin boolean DEFAULT false NOT NULL,
    delegation uuid NOT NULL,
    sender text NOT NULL,
    sender_kind text NOT NULL,
    about uuid,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['QUEUED'::text, 'STEERING'::text, 'OFFERED'::text, 'WITHDRAWING'::text, 'OWNED'::text, 'WITHDRAWN'::text]))),
    CONSTRAINT owned_by_a_turn CHECK (((state = 'OWNED'::text) = (turn IS NOT NULL)))
);

CREATE TABLE baton.outbox (
    id bigint NOT NULL,
    workspace text NOT NULL,
    topic text NOT NULL,
    subject text NOT NULL,
    revision integer,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    transaction xid8 DEFAULT pg_current_xact_id() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

ALTER TABLE baton.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME baton.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE baton.passages (
    delegation uuid NOT NULL,
    field smallint NOT NULL,
    "position" bigint NOT NULL,
    part integer NOT NULL,
    run uuid,
    created_at timestamp with time zone NOT NULL,
    text text NOT NULL,
    words tsvector NOT NULL
);
ALTER TABLE ONLY baton.passages ALTER COLUMN words SET STORAGE EXTERNAL;

CREATE TABLE baton.passes (
    workspace text NOT NULL,
    id uuid NOT NULL,
    person uuid NOT NULL,
    subject text NOT NULL,
    kind text NOT NULL,
    invited text,
    roles text[] NOT NULL,
    agents text[] NOT NULL,
    digest uuid NOT NULL,
    device text,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    used_at timestamp with time zone
);

CREATE TABLE baton.people (
    workspace text NOT NULL,
    id uuid NOT NULL,
    subject text NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    name text,
    roles text[],
    first_seen_on timestamp with time zone,
    last_seen_on timestamp with time zone
);

CREATE UNLOGGED TABLE baton.presence (
    workspace text NOT NULL,
    agent text NOT NULL,
    served_until timestamp with time zone NOT NULL
);

CREATE TABLE baton.questions (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    turn uuid NOT NULL,
    run uuid NOT NULL,
    sealed boolean NOT NULL,
    prompt text NOT NULL,
    choices text[] NOT NULL,
    answer text,
    answered_by text,
    answered_at timestamp with time zone,
    answer_position bigint,
    created_at timestamp with time zone NOT NULL,
    descriptions text[] DEFAULT '{}'::text[] NOT NULL,
    takes_several boolean DEFAULT false NOT NULL,
    takes_own_words boolean DEFAULT false NOT NULL,
    permission text,
    likeness uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    chosen text[] DEFAULT '{}'::text[] NOT NULL,
    own_words text,
    withdrawn boolean DEFAULT false NOT NULL,
    automatic boolean DEFAULT false NOT NULL,
    allowance boolean DEFAULT false NOT NULL,
    CONSTRAINT answered_whole CHECK ((num_nulls(answer, answered_by, answered_at, answer_position) = ANY (ARRAY[0, 4])))
);

CREATE TABLE baton.reports (
    workspace text NOT NULL,
    run uuid NOT NULL,
    result text,
    error text
);

CREATE TABLE baton.revocations (
    workspace text NOT NULL,
    subject text NOT NULL,
    revoked_at timestamp with time zone NOT NULL
);

CREATE TABLE baton.rounds (
    workspace text NOT NULL,
    id uuid NOT NULL,
    collaboration uuid NOT NULL,
    number integer NOT NULL,
    delegation uuid NOT NULL,
    review uuid,
    created_at timestamp with time zone NOT NULL,
    task_bytes integer
);

CREATE TABLE baton.run_stats (
    run uuid NOT NULL,
    epoch integer NOT NULL,
    kind text NOT NULL,
    count integer NOT NULL,
    last_position bigint NOT NULL,
    recoverable_errors integer NOT NULL,
    input_tokens bigint,
    output_tokens bigint,
    cost_usd numeric,
    total_tokens bigint,
    cache_read_tokens bigint,
    cache_write_tokens bigint
)
WITH (fillfactor='50');

CREATE TABLE baton.turns (
    workspace text NOT NULL,
    id uuid NOT NULL,
    session uuid NOT NULL,
    state text NOT NULL,
    live boolean GENERATED ALWAYS AS ((state <> ALL (ARRAY['COMPLETED'::text, 'FAILED'::text, 'ABORTED'::text]))) STORED NOT NULL,
    reason text,
    attempts integer NOT NULL,
    max_attempts integer NOT NULL,
    last_run uuid,
    leased boolean NOT NULL,
    question uuid,
    stop_position bigint,
    starts_after bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    starts_after_mark integer DEFAULT 0 NOT NULL,
    outage_since timestamp with time zone,
    retry_at timestamp with time zone,
    midway_outages integer DEFAULT 0 NOT NULL,
    running_seconds double precision DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    budget uuid,
    CONSTRAINT attempts_are_bounded CHECK (((attempts >= 0) AND (attempts <= max_attempts))),
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['PENDING'::text, 'RUNNING'::text, 'WAITING'::text, 'RECOVERING'::text, 'COMPLETED'::text, 'FAILED'::text, 'ABORTED'::text]))),
    CONSTRAINT waits_for_a_question CHECK (((state = 'WAITING'::text) = (question IS NOT NULL)))
);

CREATE VIEW baton.run_figures AS
 SELECT r.workspace,
    r.id AS run,
    r.session,
    r.turn,
    r.delegation,
    r.end_position,
    date_bin('00:15:00'::interval, r.created_at, '1970-01-01 00:00:00+00'::timestamp with time zone) AS quarter,
    named.visibility_partition,
    named.agent,
    named.person,
    named.model,
    COALESCE(named.labels, '{}'::text[]) AS labels,
    ((r.lifecycle = 'COMPLETED'::text))::integer AS completed,
    ((r.lifecycle = 'FAILED'::text))::integer AS failed,
    ((r.lifecycle = 'STOPPED'::text))::integer AS stopped,
    ((r.lifecycle = 'LOST'::text))::integer AS lost,
    ((spent.cost_usd IS NOT NULL))::integer AS with_cost,
    ((spent.tokens IS NOT NULL))::integer AS with_tokens,
    COALESCE(spent.cost_usd, (0)::numeric) AS cost_usd,
    COALESCE(spent.tokens, (0)::numeric) AS tokens,
    GREATEST(EXTRACT(epoch FROM (r.created_at - COALESCE(( SELECT runs.ended_at
           FROM baton.runs
          WHERE ((runs.turn = r.turn) AND (runs.attempt = (r.attempt - 1)))), ( SELECT turns.created_at
           FROM baton.turns
          WHERE (turns.id = r.turn))))), (0)::numeric) AS queued_seconds,
    GREATEST(EXTRACT(epoch FROM (r.ended_at - r.created_at)), (0)::numeric) AS running_seconds
   FROM ((baton.runs r
     CROSS JOIN LATERAL ( SELECT sum(run_stats.cost_usd) AS cost_usd,
            sum(run_stats.total_tokens) AS tokens
           FROM baton.run_stats
          WHERE ((run_stats.run = r.id) AND (run_stats.kind = 'usage'::text))) spent)
     LEFT JOIN LATERAL ( SELECT s.visibility_partition,
            s.agent,
            r.requester AS person,
            d.labels,
            COALESCE(( SELECT said.model
                   FROM baton.run_stats g,
                    LATERAL ( SELECT (events.content ->> 'model'::text) AS model
                           FROM baton.events
                          WHERE ((events.session = r.session) AND (events."position" = g.last_position))
                         LIMIT 1) said
                  WHERE ((g.run = r.id) AND (g.kind = ANY (ARRAY['run_metadata'::text, 'usage'::text])) AND (said.model IS NOT NULL))
                  ORDER BY (g.kind = 'usage'::text), g.last_position DESC
                 LIMIT 1), d.model) AS model
           FROM baton.sessions s,
            LATERAL ( SELECT delegations.workspace,
                    delegations.id,
                    delegations.session,
                    delegations.visibility_partition,
                    delegations.agent,
                    delegations.first_message,
                    delegations.message,
                    delegations.admission_turn,
                    delegations.requester,
                    delegations.title,
                    delegations.max_attempts,
                    delegations.case_name,
                    delegations.expected_roles,
                    delegations.batch,
                    delegations.parent,
                    delegations.parent_session,
                    delegations.depth,
                    delegations.detached,
                    delegations.origin,
                    delegations.supersedes,
                    delegations.superseded_by,
                    delegations.revision,
                    delegations.indexed_status,
                    delegations.created_at,
                    delegations.updated_at,
                    delegations.excerpt,
                    delegations.terms,
                    delegations.model,
                    delegations.labels
                   FROM baton.delegations
                  WHERE (delegations.id = r.delegation)
                 LIMIT 1) d
          WHERE ((s.id = r.session) AND (s.visibility <> 'INTERNAL'::text) AND (s.erasing_since IS NULL))
         LIMIT 1) named ON (true));

CREATE TABLE baton.status_changes (
    workspace text NOT NULL,
    delegation uuid NOT NULL,
    revision integer NOT NULL,
    status text NOT NULL,
    reason text,
    turn uuid,
    actor text,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE baton.timeline_entries (
    workspace text NOT NULL,
    collaboration uuid NOT NULL,
    revision integer NOT NULL,
    round uuid NOT NULL,
    party text,
    source text NOT NULL,
    previous_status text NOT NULL,
    status text NOT NULL,
    summary text,
    created_at timestamp with time zone NOT NULL,
    mark integer DEFAULT 0 NOT NULL
);

CREATE TABLE baton.uploads (
    workspace text NOT NULL,
    id uuid NOT NULL,
    run uuid,
    person text,
    name text,
    media_type text,
    size bigint,
    sha256 text,
    expires_at timestamp with time zone
);

CREATE TABLE baton.usage_totals (
    workspace text NOT NULL,
    has_label boolean NOT NULL,
    quarter timestamp with time zone NOT NULL,
    names uuid NOT NULL,
    visibility_partition text,
    agent text,
    person text,
    model text,
    label text,
    runs bigint NOT NULL,
    completed bigint NOT NULL,
    failed bigint NOT NULL,
    stopped bigint NOT NULL,
    lost bigint NOT NULL,
    with_cost bigint NOT NULL,
    with_tokens bigint NOT NULL,
    cost_usd numeric NOT NULL,
    tokens numeric NOT NULL,
    queued_seconds numeric NOT NULL,
    running_seconds numeric NOT NULL
)
WITH (fillfactor='80');

CREATE TABLE baton.verdicts (
    workspace text NOT NULL,
    run uuid NOT NULL,
    author text NOT NULL,
    passed boolean,
    note text,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE baton.webhook_deliveries (
    workspace text NOT NULL,
    id uuid NOT NULL,
    webhook uuid NOT NULL,
    owner text NOT NULL,
    event jsonb NOT NULL,
    state text DEFAULT 'PENDING'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now(),
    attempted_at timestamp with time zone,
    error text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT only_a_pending_delivery_is_due CHECK (((state = 'PENDING'::text) = (due_at IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='1000');

CREATE TABLE baton.webhooks (
    workspace text NOT NULL,
    id uuid NOT NULL,
    person uuid NOT NULL,
    subject text NOT NULL,
    url text NOT NULL,
    events text[] NOT NULL,
    statuses text[],
    agent text,
    only_own boolean NOT NULL,
    with_content boolean NOT NULL,
    secret bytea NOT NULL,
    previous_secret bytea,
    rotated_at timestamp with time zone,
    disabled text,
    token_issued_at timestamp with time zone,
    pass uuid,
    created_at timestamp with time zone NOT NULL
);

INSERT INTO baton._sqlx_migrations VALUES
	(1, 'delegations', '2026-12-31 04:04:52.957676+00', true, '\x8f0bb6c94b3cda8387dd4a42c539d083648944e544a3e5f538efd60c184bb0014c5fcaf0def1277939cf9099f1039a31', 88548231),
	(2, 'collaborations', '2026-12-31 04:04:53.047193+00', true, '\x3b909c6eeb5e6ef3fd7e05e570e1e0141cfe789b7620558f38dce60337042b8b5839ac96f2de42f56a5fe533799681e8', 16295616),
	(3, 'archives', '2026-12-31 04:04:53.064058+00', true, '\xcc6fbf7851cb57b9e054437aca66826d1b5a9a5c19302199c93bcf4bfc9b0d55f2db4a987d21c8fa9c9e7d32eb3a73c3', 23506710),
	(4, 'audit', '2026-12-31 04:04:53.08814+00', true, '\x54e9bf60bf0bd4118dae13fd33c189faa91d992920c36e4d9327e53a6e824c1f022d4b921d023f51dda980b6a7ffe650', 7685202),
	(5, 'workers', '2026-12-31 04:04:53.096294+00', true, '\xf5cd70082725e4470949163b0cf5c0bd3c5c23695608dd6a461af72386889f6271f0fe66f069837ac0081e8dc78ce966', 6800004),
	(6, 'write path', '2026-12-31 04:04:53.103589+00', true, '\x27e7ce9861ead170f5de243ae1db6f128bd5e48c6139419d761fca23119598cf580ad3cc93379f1308e0cbef1d63ca32', 30887382),
	(7, 'revocation', '2026-12-31 04:04:53.13514+00', true, '\x5996bfa695a3da784893e6dae09552fd1737fd2edb6b5464a5a6391ec6bd6790babd33f277b41f82635e831ad29d487e', 2350802),
	(8, 'agents', '2026-12-31 04:04:53.137876+00', true, '\xbc160e1078710b5e8da84197bd54fadc9a1fbc3de4efdc3bee105125065a381c3c1a880e95d1434c964ec1357dbe1855', 4339496),
	(9, 'code', '2026-12-31 04:04:53.142625+00', true, '\xf72278d0789bbacc9b64b78696c2ee44bd2080d93aad04e2555d582edeaec055f1be506a20ded75dcb6c9818393051ab', 11524000),
	(10, 'live', '2026-12-31 04:04:53.154614+00', true, '\x0f52c1933628c4ae29b59cb7a96f58839e5e7f6b8c0844023016e54ffdec84ac1dda8387ade9b937d8efb4e63cf9641a', 12070153),
	(11, 'sign in', '2026-12-31 04:04:53.167112+00', true, '\x2ccf4d8b7e04b31a8eef1cfd0cc994318423792ab0e8206f25e4ded70bbfdc9b5b2d9c272690fe0cb0a6cd5800e6d644', 10200491),
	(12, 'webhooks', '2026-12-31 04:04:53.17775+00', true, '\x488e581e3d323382287bfc605a0b015b7438f0e6e13bd0f04dd06cfa1b861c02a403e951faa55de37dbda213331a1f0e', 13558791),
	(13, 'terms', '2026-12-31 04:04:53.191754+00', true, '\xcf2e0b2f910689d29ae120b347080dc5292a090be6002dcb1dbe70bd455d7d85d2e48c805ed283893931d95950dbef69', 16364416),
	(14, 'search', '2026-12-31 04:04:53.208589+00', true, '\x1e7cf2c0c49477e5d621eb7b1b185c7c1cef65f467f3cdd18a029d409ca89ca0b5503ce77f183b7be6591e1c3ccb34ef', 9815251),
	(15, 'usage', '2026-12-31 04:04:53.218926+00', true, '\xb50e831732776b3ca87a2df9119569dba8cc8bce82b06f7e08324b49cb206a81626e40f46d7d0de1c7a20a795de00d63', 12651302);

INSERT INTO baton.archives VALUES
	('settled', '01a2ca45-c151-7593-9005-312e65b173d8', '\xfa839563675147c00c0a676590532f3926fe4223918339fea41d9f7d87217acd', 'sunset', 1, '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.836013+00'),
	('settled', '01a2ca45-cdca-7414-b9c2-b649bfd06fd4', '\x884ca10a2ec8560ae10a998d801a647975dea4fcd639c35041b52180a55480c4', 'sunset', 1, '01a2ca45-cdb5-7405-84e1-3008950a1917', '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', '2026-12-31 04:05:02.028322+00'),
	('crashed', '01a2ca45-e592-7397-8ebf-e68e98f18274', '\x6a4c1f9b5356a1c20cf88b34fd69950c519bc1ec1308d1caa45efdd55ac919d3', 'one', 1, '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', '01a2ca45-e50c-7453-998b-babf152119ef', '2026-12-31 04:05:08.117293+00');

INSERT INTO baton.artifacts VALUES
	('settled', '01a2ca45-c06e-7726-9d36-f90a93fadd41', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 1, 'TARGET.png', 'TARGET', 'image/png', 8, 'af5c35946d7acb1be2f3557aad675babdfcfc976a0e7af54546d3031277010ab', '2026-12-31 04:04:58.627205+00'),
	('settled', '01a2ca45-c099-7320-976b-a1596577b50a', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 2, 'OUTPUT.png', 'OUTPUT', 'image/png', 8, '1152138f706673ad73c3dd80d72fd2a5502d64decf18f21cc37faaf3f7d0d675', '2026-12-31 04:04:58.6704+00'),
	('settled', '01a2ca45-c0c5-7384-ad62-0f302eaee588', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 3, 'RENDER.png', 'RENDER', 'image/png', 8, 'ddd4e96ce8ac82978b471d5e30917d420d40aa6aa8795018b346aa1ab3ea7815', '2026-12-31 04:04:58.699024+00'),
	('settled', '01a2ca45-c0d2-733a-aa6c-9278f1328159', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 4, 'FRAME.png', 'FRAME', 'image/png', 7, '359b434b619af1d6ecae3ce5770f339757599067f5461d4f1c9fb3942ae876c8', '2026-12-31 04:04:58.710807+00'),
	('settled', '01a2ca45-c0de-713d-b887-c993dac8214b', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 5, 'LOG.png', 'LOG', 'image/png', 5, '969a7b2bde6d3a7a29dd4c55254dc48a5018aacc16e80e30a14c1c7efe242a73', '2026-12-31 04:04:58.723368+00'),
	('settled', '01a2ca45-c0e9-7360-9ecf-033e3fe54f30', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c056-7457-bb56-69fad1d85b25', 6, 'OTHER.png', 'OTHER', 'image/png', 7, 'b840d0b25abc2955b08ec5f60e6653bb964ec3bd9461585ae83c78d7d5ab945c', '2026-12-31 04:04:58.745275+00');

INSERT INTO baton.audit_records VALUES
	('settled', '01a2ca45-bf10-72a1-9d6c-29748142a5ca', 'EXPIRY', NULL, 'ses_01a2ca45ac667352a0eee94a602470a2', NULL, '2026-12-31 04:04:58.255036+00'),
	('settled', '01a2ca45-c20c-77c1-a82d-3a3cea065fe1', 'STOP', 'ada', 'dlg_01a2ca45c1f370d897a7b37670d791da', NULL, '2026-12-31 04:04:59.0185+00'),
	('settled', '01a2ca45-c247-77e1-b3d1-d8a0f49a4c57', 'STOP', 'ada', 'dlg_01a2ca45c23177d4bb5d074d5a6d992f', NULL, '2026-12-31 04:04:59.077753+00'),
	('settled', '01a2ca45-cafc-7264-94b4-22402c0f0e4d', 'STOP', 'ada', 'dlg_01a2ca45cad677b3a6bb6f5a04447fef', NULL, '2026-12-31 04:05:01.307381+00'),
	('settled', '01a2ca45-ce03-74c0-9867-b534e856c1a6', 'ERASURE', 'ada', 'ses_01a2ca45cde074f7ad55bbb71627ca3e', 'ada', '2026-12-31 04:05:02.082638+00'),
	('settled', '01a2ca45-cfc4-729d-bf7c-f7ff8ac82bd4', 'STOP', 'ada', 'dlg_01a2ca45cfb276d8a392c45ce291fcdd', NULL, '2026-12-31 04:05:02.531338+00'),
	('settled', '01a2ca45-d762-7333-8c03-5ad5ff5d7e3e', 'INVITATION', 'root', 'bo', NULL, '2026-12-31 04:05:04.479067+00'),
	('settled', '01a2ca45-d770-7611-be79-4dba44a34829', 'INVITATION_WITHDRAWAL', 'root', 'bo', NULL, '2026-12-31 04:05:04.495079+00'),
	('settled', '01a2ca45-d77b-7629-ac14-fd8512b7bf10', 'INVITATION', 'root', 'chen', NULL, '2026-12-31 04:05:04.506011+00'),
	('settled', '01a2ca45-d784-72ee-b91b-dab600eab11f', 'SIGN_IN', 'chen', 'chen', NULL, '2026-12-31 04:05:04.51517+00'),
	('settled', '01a2ca45-d78d-7793-80cb-3d2aba1bd8cd', 'SIGN_OUT', 'chen', 'chen', NULL, '2026-12-31 04:05:04.523724+00'),
	('settled', '01a2ca45-d79c-758c-9451-471a8cb14d6d', 'INVITATION', 'root', 'dana', NULL, '2026-12-31 04:05:04.537818+00'),
	('settled', '01a2ca45-d7a7-72c8-b426-4b13f4b2ab96', 'SIGN_IN', 'dana', 'dana', NULL, '2026-12-31 04:05:04.549678+00'),
	('settled', '01a2ca45-d7b7-7348-a160-14ee4e69f3da', 'TOKEN_REUSE', NULL, 'dana', NULL, '2026-12-31 04:05:04.5663+00'),
	('settled', '01a2ca45-d7c5-717d-a939-ea80bb4f362c', 'INVITATION', 'root', 'eli', NULL, '2026-12-31 04:05:04.578928+00'),
	('settled', '01a2ca45-d7d0-76c4-8cbe-b81e6dd774b4', 'SIGN_IN', 'eli', 'eli', NULL, '2026-12-31 04:05:04.590536+00'),
	('settled', '01a2ca45-d7db-74d2-a7b8-b29c1001e818', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 04:05:04.602119+00'),
	('settled', '01a2ca45-d7e4-74eb-8bbb-7dd32de01cdd', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 04:05:04.611278+00'),
	('settled', '01a2ca45-d804-72aa-8bc4-24f9af45cb3e', 'KEY_REVOCATION', 'root', 'build', NULL, '2026-12-31 04:05:04.643338+00'),
	('settled', '01a2ca45-d823-71a2-946d-6928d1940b5a', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 04:05:04.673981+00'),
	('settled', '01a2ca45-d82d-7129-a7b2-230a38648f2c', 'CHAT_UNLINK', 'ada', 'ada', NULL, '2026-12-31 04:05:04.684384+00'),
	('settled', '01a2ca45-d83c-7145-b4d1-245a0a57affc', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 04:05:04.69888+00'),
	('settled', '01a2ca45-d847-7615-8dfc-a97ac488ea1f', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 04:05:04.710262+00'),
	('settled', '01a2ca45-d851-71cf-9ab1-67e2c6fc47aa', 'WEBHOOK_DELETION', 'ada', 'ada', NULL, '2026-12-31 04:05:04.720514+00'),
	('settled', '01a2ca45-d85c-71f8-a939-b0590b56917d', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 04:05:04.731242+00'),
	('settled', '01a2ca45-d8d5-7383-bb32-8a516f02ba6a', 'BUDGET_CHANGE', 'root', 'thrifty', NULL, '2026-12-31 04:05:04.852689+00'),
	('settled', '01a2ca45-d92f-774c-8005-35209ab4761d', 'STOP', 'ada', 'dlg_01a2ca45d91a70e39fe86c1c38a43d20', NULL, '2026-12-31 04:05:04.942315+00'),
	('settled', '01a2ca45-d954-73d1-90e5-2cc7a1bba262', 'REVOCATION', 'root', 'eve', NULL, '2026-12-31 04:05:04.981671+00'),
	('crashed', '01a2ca45-e563-721d-85d1-345ce61cd2d8', 'STOP', 'ada', 'dlg_01a2ca45e4a7740dae40a6ab91ac2e6d', NULL, '2026-12-31 04:05:08.066623+00'),
	('crashed', '01a2ca45-e59f-740c-8b46-c3066eda8f7a', 'ERASURE', 'ada', 'ses_01a2ca45e51e70778edabf63f550b255', NULL, '2026-12-31 04:05:08.126536+00');

INSERT INTO baton.batches VALUES
	('settled', '01a2ca45-cdb3-74a5-b949-7174a72e9f16', 'PRIVATE', 'ada', 1, '2026-12-31 04:05:02.004607+00', 2, NULL, 'Skies'),
	('crashed', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', 'WORKSPACE', 'ada', 1, '2026-12-31 04:05:07.954713+00', 1, NULL, NULL);

INSERT INTO baton.budgets VALUES
	('settled', '3a8084ab-1640-fba3-0bb8-716c17e0e800', '2026-12-01 00:00:00+00', 250000000, 150, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'e49e788a-668a-f372-93bc-f5791230975a', '2026-12-01 00:00:00+00', 500000000, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '089e1778-e253-025e-bf51-72221b6c7c3e', '2026-12-01 00:00:00+00', 6000000000, 60, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'a91b7b21-c6f5-841d-9899-270e47f8af3a', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'ff298029-d29f-f6f2-4181-0b1b0ee38112', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '190893ff-68bd-93d5-0338-3663789aa060', '2026-12-01 00:00:00+00', 0, 20, 'AGENT', 'thrifty', 5000000000, 10, '2026-12-31 04:05:04.852688+00', 100, '2026-12-31 04:05:05.452035+00');

INSERT INTO baton.call_balances VALUES
	('01a2ca45-c056-7457-bb56-69fad1d85b25', '1', 0);

INSERT INTO baton.cases VALUES
	('settled', '\xfa839563675147c00c0a676590532f3926fe4223918339fea41d9f7d87217acd', 2),
	('settled', '\x884ca10a2ec8560ae10a998d801a647975dea4fcd639c35041b52180a55480c4', 1),
	('crashed', '\x6a4c1f9b5356a1c20cf88b34fd69950c519bc1ec1308d1caa45efdd55ac919d3', 1);

INSERT INTO baton.changed_topics VALUES
	(186, '[["crashed", "SIGNALS", "01a2ca45-e51e-7077-8eda-bf63f550b255"], ["crashed", "SESSION", "01a2ca45-e51e-7077-8eda-bf63f550b255"], ["crashed", "DELEGATION", "01a2ca45-e519-7588-acf7-cd58f020287e"]]', '2026-12-31 04:05:08.028928+00');

INSERT INTO baton.code_changes VALUES
	('settled', '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', '2026-12-31 04:05:01.756279+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2ca45-ccac-72cb-9d21-7d724ec89934","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-cca6-7139-b2de-681820a21355"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-cca6-7139-b2de-681820a21355"}}'),
	('settled', '01a2ca45-cce8-7505-8910-86790dab4442', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-ccde-76f3-a1fa-7177a751623d', '2026-12-31 04:05:01.83481+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2ca45-ccfe-7598-bdc9-71f0dfb9ef50","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-ccf9-766c-9792-25c353d72649"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-ccf9-766c-9792-25c353d72649"}}'),
	('settled', '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-cd3f-706d-8877-17a588482f75', '2026-12-31 04:05:01.934453+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2ca45-cd61-73e6-9736-6cd0dc049e50","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-cd5a-71eb-b68a-8d27ea567dab"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-cd5a-71eb-b68a-8d27ea567dab"}}'),
	('settled', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '01a2ca45-ce52-75e4-8e27-511c923d7673', '2026-12-31 04:05:02.212732+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2ca45-ce77-752b-9931-573e46c1b29a","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-ce72-766a-961d-bf0c22f79ca6"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2ca45-ce72-766a-961d-bf0c22f79ca6"}}');

INSERT INTO baton.collaborations VALUES
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 'critic', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'APPROVED', 15, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', 'REVIEWER', 'So.', '2026-12-31 04:05:01.667249+00', '2026-12-31 04:05:01.97767+00'),
	('settled', '01a2ca45-cda1-776b-941c-cc762bcf3116', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 'critic', '01a2ca45-cda2-75a6-a467-c9ecd8d150ca', 'SENT', 2, '01a2ca45-cda9-7545-ad48-48540c23e9ed', NULL, NULL, '2026-12-31 04:05:01.986443+00', '2026-12-31 04:05:01.994543+00');

INSERT INTO baton.counted_runs VALUES
	('settled', '01a2ca45-c056-7457-bb56-69fad1d85b25', '01a2ca45-c03f-70c2-933b-0f6405397e74', '01a2ca45-c03f-70c2-933b-0f6717258d8b', '01a2ca45-c031-7437-9611-3e1a61bb6c15', 25, '2026-12-31 04:00:00+00', '', 'painter', 'ada', 'model-1', '{}', 1, 0, 0, 0, 1, 1, 0.25, 150, 0.028106, 0.244829),
	('settled', '01a2ca45-c1b8-759a-aa76-54ee51b7b17e', '01a2ca45-c1ac-774f-844c-44f639e870c9', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', '01a2ca45-c1ab-7617-b818-b74eef549e19', NULL, '2026-12-31 04:00:00+00', '', 'busy', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.012793, 0),
	('settled', '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', '01a2ca45-c16f-71bb-a14d-930683673755', '01a2ca45-c16f-71bb-a14d-9309b2eba87a', '01a2ca45-c16b-7354-a7de-a041b97c8774', 4, '2026-12-31 04:00:00+00', '', 'painter', 'ada', NULL, '{}', 0, 1, 0, 0, 0, 0, 0, 0, 0.015788, 0.013194),
	('settled', '01a2ca45-c2a0-73e8-917e-0e3a233ba689', '01a2ca45-c299-76a6-8643-f00ed940070a', '01a2ca45-c299-76a6-8643-f01194bcb009', '01a2ca45-c298-7506-8723-223d1d07840d', 4, '2026-12-31 04:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.007589, 1.023954),
	('settled', '01a2ca45-c6a5-75aa-9bf5-ab5f6eda0d3f', '01a2ca45-c299-76a6-8643-f00ed940070a', '01a2ca45-c299-76a6-8643-f01194bcb009', '01a2ca45-c298-7506-8723-223d1d07840d', 7, '2026-12-31 04:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.005102, 1.013512),
	('settled', '01a2ca45-caba-74bd-8b95-394ff93cedaa', '01a2ca45-c299-76a6-8643-f00ed940070a', '01a2ca45-caaf-75b7-916e-3e96562628cd', '01a2ca45-c298-7506-8723-223d1d07840d', 13, '2026-12-31 04:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.016950, 0.014942),
	('settled', '01a2ca45-c270-7389-b573-93cf0fdb67c6', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', '01a2ca45-c267-761f-ab63-1abd37aa707a', NULL, '2026-12-31 04:00:00+00', '', 'curious', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.008809, 0),
	('settled', '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-cd3f-706d-8877-17a588482f75', '01a2ca45-cd3f-706d-8877-17a27393e9e2', 16, '2026-12-31 04:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.010501, 0.046854),
	('settled', '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 4, '2026-12-31 04:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.016218, 0.071542),
	('settled', '01a2ca45-cce8-7505-8910-86790dab4442', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '01a2ca45-ccde-76f3-a1fa-7177a751623d', '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 10, '2026-12-31 04:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011375, 0.043288),
	('settled', '01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3', '01a2ca45-cc63-7691-ba66-7845dfccf990', '01a2ca45-cd15-745e-a086-7ef1e7a94df7', '01a2ca45-cd15-745e-a086-7eee841b078a', 4, '2026-12-31 04:00:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011256, 0.019471),
	('settled', '01a2ca45-cd81-764d-884e-53927b16dfb5', '01a2ca45-cc63-7691-ba66-7845dfccf990', '01a2ca45-cd78-7046-928b-2d62ed178571', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 10, '2026-12-31 04:00:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011730, 0.022748),
	('settled', '01a2ca45-cadf-77cd-b320-b47761636073', '01a2ca45-cad7-756e-8dec-3128bd064c41', '01a2ca45-cad7-756e-8dec-312bd82e73c9', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 5, '2026-12-31 04:00:00+00', '', 'parent', 'ada', NULL, '{}', 0, 0, 1, 0, 0, 0, 0, 0, 0.009250, 0.094571),
	('settled', '01a2ca45-cc15-7427-bdf3-7207fd27e978', '01a2ca45-cc0f-7067-91e5-60a17f555f47', '01a2ca45-cc0f-7067-91e5-60a4b56ba143', '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', NULL, '2026-12-31 04:00:00+00', NULL, NULL, NULL, NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.011586, 0),
	('settled', '01a2ca45-cb7d-775a-8f9f-db5e6e365603', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', '01a2ca45-cb77-7618-8ce0-f0ab668e9276', '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 6, '2026-12-31 04:00:00+00', 'ada', 'assistant', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.007231, 0.120760),
	('settled', '01a2ca45-cb92-74c5-a3fb-63310ec957e6', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', '01a2ca45-cb8b-71e4-9618-2f4277d0aada', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 5, '2026-12-31 04:00:00+00', NULL, NULL, NULL, NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008421, 0.050439),
	('settled', '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', '01a2ca45-cdb5-7405-84e1-3008950a1917', '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', '01a2ca45-cdb5-7405-84e1-3007a05281f6', 4, '2026-12-31 04:00:00+00', 'ada', 'studio', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.010760, 0.009868),
	('settled', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '01a2ca45-ce52-75e4-8e27-511c923d7673', '01a2ca45-ce50-7112-8a3e-8b663f709f30', 7, '2026-12-31 04:00:00+00', '', 'mender', 'ada', 'model-2', '{}', 1, 0, 0, 0, 1, 1, 0.5, 10, 0.012574, 0.047090),
	('settled', '01a2ca45-cea9-7437-8862-b8f060840937', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', '01a2ca45-ce9d-70c9-b160-03171359a489', 13, '2026-12-31 04:00:00+00', '', 'mender', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011866, 0.010184),
	('settled', '01a2ca45-d011-71e4-b159-16d8d0a6ca03', '01a2ca45-d00a-708e-84d3-04486d11f8b9', '01a2ca45-d00a-708e-84d3-044b1561cea0', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 6, '2026-12-31 04:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.008819, 0.032815),
	('settled', '01a2ca45-cdd5-7460-bd30-33c139f2688c', '01a2ca45-cdb5-7405-84e1-300ec910f914', '01a2ca45-cdb5-7405-84e1-301187f475ef', '01a2ca45-cdb5-7405-84e1-300d5e379916', NULL, '2026-12-31 04:00:00+00', 'ada', 'studio', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.033603, 0),
	('settled', '01a2ca45-d042-7701-bbbb-99bda7a702c7', '01a2ca45-d03b-7268-b8b9-8685fe329a30', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', '01a2ca45-d039-7260-9557-e3539f37aad0', 6, '2026-12-31 04:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.008206, 0.020873),
	('settled', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cebc-7656-b56a-638ecdbe8542', NULL, '2026-12-31 04:00:00+00', '', 'careful', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.008790, 0),
	('settled', '01a2ca45-cf74-73b5-891b-da50fb13797a', '01a2ca45-cf58-768a-86b9-87caceb27476', '01a2ca45-cf58-768a-86b9-87cd620442f6', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 7, '2026-12-31 04:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.007665, 0.009974),
	('settled', '01a2ca45-cf5f-7375-a7f5-97935849ff52', '01a2ca45-cf58-768a-86b9-87caceb27476', '01a2ca45-cf58-768a-86b9-87cd620442f6', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 4, '2026-12-31 04:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.009260, 0.012787),
	('settled', '01a2ca45-cf87-7050-a10a-ea558a78b784', '01a2ca45-cf58-768a-86b9-87caceb27476', '01a2ca45-cf58-768a-86b9-87cd620442f6', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 10, '2026-12-31 04:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.008870, 0.010847),
	('settled', '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 5, '2026-12-31 04:00:00+00', '', 'thrifty', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 1, 0, 20, 0.011225, 0.033517),
	('settled', '01a2ca45-d067-755e-b50d-a7fcb0cbcd05', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', '01a2ca45-d060-7514-842c-7a37e8e73c5f', 6, '2026-12-31 04:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.007545, 1.767871),
	('settled', '01a2ca45-d87f-7412-8edf-643b1fda6e0c', '01a2ca45-d86f-7403-a526-589c25736df8', '01a2ca45-d870-714d-b491-0c1bc14c0761', '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 4, '2026-12-31 04:00:00+00', '', 'heard', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.016534, 0.017468),
	('settled', '01a2ca45-d7f8-7367-b549-5d494d527adb', '01a2ca45-d7ef-767b-b5be-98ead1cff885', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 4, '2026-12-31 04:00:00+00', '', 'keyed', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.011483, 0.016516);

INSERT INTO baton.delegation_labels VALUES
	('6b56c167-a37d-3f98-5dcc-dddd4d352d12', '2026-12-31 04:05:02.49136+00', '01a2ca45-cf9a-7050-8db4-6960de0a02f3');

INSERT INTO baton.delegations VALUES
	('settled', '01a2ca45-ac56-742c-82e0-25f79e3f04d7', '01a2ca45-ac66-7352-a0ee-e94a602470a2', '', '', '01a2ca45-ac66-7352-a0ee-e94bcc16be18', '01a2ca45-ac66-7352-a0ee-e94bcc16be18', '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 04:04:53.477776+00', '2026-12-31 04:04:58.291753+00', '', NULL, NULL, '{}'),
	('settled', '01a2ca45-c031-7437-9611-3e1a61bb6c15', '01a2ca45-c03f-70c2-933b-0f6405397e74', '', 'painter', '01a2ca45-c03f-70c2-933b-0f650fe4264b', '01a2ca45-c03f-70c2-933b-0f650fe4264b', '01a2ca45-c03f-70c2-933b-0f6717258d8b', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:04:58.559077+00', '2026-12-31 04:04:58.832012+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c16b-7354-a7de-a041b97c8774', '01a2ca45-c16f-71bb-a14d-930683673755', '', 'painter', '01a2ca45-c16f-71bb-a14d-93077ca075c3', '01a2ca45-c16f-71bb-a14d-93077ca075c3', '01a2ca45-c16f-71bb-a14d-9309b2eba87a', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'FAILED', '2026-12-31 04:04:58.863364+00', '2026-12-31 04:04:58.892346+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c1ab-7617-b818-b74eef549e19', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c1ac-774f-844c-44f7618e3737', '01a2ca45-c1ac-774f-844c-44f7618e3737', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 04:04:58.923989+00', '2026-12-31 04:04:58.936782+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c1c3-7519-8a86-027cc467e9e6', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c1c4-71d1-9af9-c49e0dea65c4', '01a2ca45-c1c4-71d1-9af9-c49e0dea65c4', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 04:04:58.94804+00', '2026-12-31 04:04:58.977354+00', 'Taken.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c1e9-75ea-8b20-a7c8c73aace8', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c1eb-71fe-9733-aaf668994be1', '01a2ca45-c1eb-71fe-9733-aaf668994be1', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:04:58.986831+00', '2026-12-31 04:04:58.986831+00', 'Offered.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c1f3-70d8-97a7-b37670d791da', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c1f4-7037-a80d-8f4b2e61bfb4', '01a2ca45-c1f4-7037-a80d-8f4b2e61bfb4', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ACCEPTED', '2026-12-31 04:04:58.996203+00', '2026-12-31 04:04:59.018499+00', 'Withdrawing.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c21f-706b-a7b1-54a73e67d544', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c221-7083-b0cd-ce8116ba1d95', '01a2ca45-c221-7083-b0cd-ce8116ba1d95', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:04:59.040421+00', '2026-12-31 04:04:59.040421+00', 'Unseen.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c228-703b-a55a-8dd4772217ed', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c229-7783-9461-1cd13d970ae8', '01a2ca45-c229-7783-9461-1cd13d970ae8', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:04:59.04909+00', '2026-12-31 04:04:59.04909+00', 'Queued.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c231-77d4-bb5d-074d5a6d992f', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', 'busy', '01a2ca45-c233-70ac-ba83-16ecd480cea4', '01a2ca45-c233-70ac-ba83-16ecd480cea4', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 04:04:59.058159+00', '2026-12-31 04:04:59.077752+00', 'Withdrawn.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', '', 'curious', '01a2ca45-c269-75a6-8fb3-fafb10b2d5df', '01a2ca45-c269-75a6-8fb3-fafb10b2d5df', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 5, 'WAITING', '2026-12-31 04:04:59.112737+00', '2026-12-31 04:04:59.152193+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', '01a2ca45-c299-76a6-8643-f00ed940070a', '', 'frail', '01a2ca45-c299-76a6-8643-f00f8e681658', '01a2ca45-caaf-75b7-916e-3e945f68069e', '01a2ca45-c299-76a6-8643-f01194bcb009', 'ada', NULL, 2, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 8, 'RECOVERING', '2026-12-31 04:04:59.161146+00', '2026-12-31 04:05:01.262254+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-caf2-73f4-aeb1-17552a48d85d', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', '', 'detached', '01a2ca45-caf4-77c6-94d8-76361d61c0e4', '01a2ca45-caf4-77c6-94d8-76361d61c0e4', '01a2ca45-caf4-77c6-94d8-7638eb03d85a', 'ada', NULL, 3, NULL, '{}', NULL, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', '01a2ca45-cad7-756e-8dec-3128bd064c41', 1, true, '01a2ca45-cad7-756e-8dec-3128bd064c41', NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:01.29959+00', '2026-12-31 04:05:01.29959+00', 'Go on alone.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'ada', 'assistant', '01a2ca45-cb77-7618-8ce0-f0a9450d6529', '01a2ca45-cb77-7618-8ce0-f0a9450d6529', '01a2ca45-cb77-7618-8ce0-f0ab668e9276', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.431074+00', '2026-12-31 04:05:01.559065+00', 'What is my bonus?', NULL, NULL, '{}'),
	('settled', '01a2ca45-cae9-7089-9618-badc7b7d6cd4', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', '', 'child', '01a2ca45-caeb-74bb-94b7-8cb8330ad5f0', '01a2ca45-caeb-74bb-94b7-8cb8330ad5f0', '01a2ca45-caeb-74bb-94b7-8cba6c0e3a4b', 'ada', NULL, 3, NULL, '{}', NULL, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', '01a2ca45-cad7-756e-8dec-3128bd064c41', 1, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 04:05:01.290481+00', '2026-12-31 04:05:01.313868+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', '01a2ca45-cad7-756e-8dec-3128bd064c41', '', 'parent', '01a2ca45-cad7-756e-8dec-3129bdbcce4e', '01a2ca45-cad7-756e-8dec-3129bdbcce4e', '01a2ca45-cad7-756e-8dec-312bd82e73c9', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 04:05:01.270922+00', '2026-12-31 04:05:01.374743+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', '01a2ca45-cb49-7776-b86e-5a2f72c82225', '', 'wrong', '01a2ca45-cb49-7776-b86e-5a302a5c983b', '01a2ca45-cb49-7776-b86e-5a302a5c983b', '01a2ca45-cb49-7776-b86e-5a32288f114f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, '01a2ca45-cb58-7651-9cd7-9b277316bfa4', 2, 'ABORTED', '2026-12-31 04:05:01.384919+00', '2026-12-31 04:05:01.402174+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cb58-7651-9cd7-9b277316bfa4', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', '', 'right', '01a2ca45-cb5b-7568-8dd4-4956ff3c44ab', '01a2ca45-cb5b-7568-8dd4-4956ff3c44ab', '01a2ca45-cb5b-7568-8dd4-495862970d58', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', NULL, 1, 'ACCEPTED', '2026-12-31 04:05:01.402176+00', '2026-12-31 04:05:01.402176+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": true, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 'payroll', '01a2ca45-cb8b-71e4-9618-2f406058b642', '01a2ca45-cb8b-71e4-9618-2f406058b642', '01a2ca45-cb8b-71e4-9618-2f4277d0aada', 'ada', NULL, 3, NULL, '{}', NULL, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 1, false, '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.45112+00', '2026-12-31 04:05:01.50998+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cbfc-7082-ab3c-af595acb493c', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'ada', 'assistant', '01a2ca45-cbfd-75da-8d61-b866cdb846e5', '01a2ca45-cbfd-75da-8d61-b866cdb846e5', '01a2ca45-cbfd-75da-8d61-b86844918c54', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 1, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:01.564006+00', '2026-12-31 04:05:01.564006+00', 'The delegation dlg_01a2ca45cb8a73ed9a4a2a20b4e8ca3e has ended: COMPLETED.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cbff-7362-92a6-8e07782d7815', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'ada', 'assistant', '01a2ca45-cc07-741f-8050-55f7e07a2544', '01a2ca45-cc07-741f-8050-55f7e07a2544', '01a2ca45-cbfd-75da-8d61-b86844918c54', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:01.574679+00', '2026-12-31 04:05:01.574679+00', 'Payday is near.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', '01a2ca45-cc0f-7067-91e5-60a17f555f47', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 'auditor', '01a2ca45-cc0f-7067-91e5-60a2a875c3b3', '01a2ca45-cc0f-7067-91e5-60a2a875c3b3', '01a2ca45-cc0f-7067-91e5-60a4b56ba143', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', NULL, NULL, 2, 'RUNNING', '2026-12-31 04:05:01.582506+00', '2026-12-31 04:05:01.594092+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 'withheld', '01a2ca45-cc3d-7324-82ff-220402a31ac4', '01a2ca45-cc3d-7324-82ff-220402a31ac4', '01a2ca45-cc3d-7324-82ff-2206e8d2b3ba', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', NULL, NULL, 2, 'ACCEPTED', '2026-12-31 04:05:01.62846+00', '2026-12-31 04:05:01.65629+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', 'coder', '01a2ca45-cc6f-76d7-94c7-12cccda79d3a', '01a2ca45-cc6f-76d7-94c7-12cccda79d3a', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.678698+00', '2026-12-31 04:05:01.766458+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', 'coder', '01a2ca45-ccde-76f3-a1fa-717544bbe91e', '01a2ca45-ccde-76f3-a1fa-717544bbe91e', '01a2ca45-ccde-76f3-a1fa-7177a751623d', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.789465+00', '2026-12-31 04:05:01.844128+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cd15-745e-a086-7eee841b078a', '01a2ca45-cc63-7691-ba66-7845dfccf990', '', 'critic', '01a2ca45-cd15-745e-a086-7eef3b690003', '01a2ca45-cd15-745e-a086-7eef3b690003', '01a2ca45-cd15-745e-a086-7ef1e7a94df7', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.84413+00', '2026-12-31 04:05:01.874857+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2ca45-cd3f-706d-8877-17a27393e9e2', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', 'coder', '01a2ca45-cd3f-706d-8877-17a3157de255', '01a2ca45-cd3f-706d-8877-17a3157de255', '01a2ca45-cd3f-706d-8877-17a588482f75', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.885835+00', '2026-12-31 04:05:01.94319+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', '01a2ca45-cc63-7691-ba66-7845dfccf990', '', 'critic', '01a2ca45-cd78-7046-928b-2d60fea24c5f', '01a2ca45-cd78-7046-928b-2d60fea24c5f', '01a2ca45-cd78-7046-928b-2d62ed178571', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:01.943191+00', '2026-12-31 04:05:01.977669+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2ca45-cdab-71fc-b50e-bce166d04da9', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', '', 'coder', '01a2ca45-cdab-71fc-b50e-bce21d7765de', '01a2ca45-cdab-71fc-b50e-bce21d7765de', '01a2ca45-cdab-71fc-b50e-bce42c1e1d01', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:01.994542+00', '2026-12-31 04:05:01.994542+00', 'Build more.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cdb5-7405-84e1-300d5e379916', '01a2ca45-cdb5-7405-84e1-300ec910f914', 'ada', 'studio', '01a2ca45-cdb5-7405-84e1-300fb743386f', '01a2ca45-cdb5-7405-84e1-300fb743386f', '01a2ca45-cdb5-7405-84e1-301187f475ef', 'ada', NULL, 3, 'dawn', '{}', '01a2ca45-cdb3-74a5-b949-7174a72e9f16', NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 04:05:02.004604+00', '2026-12-31 04:05:02.038207+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cdb5-7405-84e1-30139e204cce', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 'ada', 'studio', '01a2ca45-cdb5-7405-84e1-301543e6620c', '01a2ca45-cdb5-7405-84e1-301543e6620c', '01a2ca45-cdb5-7405-84e1-30176166a62d', 'ada', NULL, 3, 'noon', '{}', '01a2ca45-cdb3-74a5-b949-7174a72e9f16', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:02.004606+00', '2026-12-31 04:05:02.004606+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cdb5-7405-84e1-3007a05281f6', '01a2ca45-cdb5-7405-84e1-3008950a1917', 'ada', 'studio', '01a2ca45-cdb5-7405-84e1-3009530e18ad', '01a2ca45-cdb5-7405-84e1-3009530e18ad', '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', 'ada', NULL, 3, 'sunset', '{}', '01a2ca45-cdb3-74a5-b949-7174a72e9f16', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:02.004602+00', '2026-12-31 04:05:02.02523+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cdde-72c1-96c1-5759f2ab3480', '01a2ca45-cde0-74f7-ad55-bbb71627ca3e', 'ada', '', '01a2ca45-cde0-74f7-ad55-bbb84d1d1dbe', '01a2ca45-cde0-74f7-ad55-bbb84d1d1dbe', '01a2ca45-cde0-74f7-ad55-bbba12bb028c', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 04:05:02.04773+00', '2026-12-31 04:05:02.100156+00', '', NULL, NULL, '{}'),
	('settled', '01a2ca45-ce50-7112-8a3e-8b663f709f30', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '', 'mender', '01a2ca45-ce52-75e4-8e27-511a20423918', '01a2ca45-ce52-75e4-8e27-511a20423918', '01a2ca45-ce52-75e4-8e27-511c923d7673', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:02.161409+00', '2026-12-31 04:05:02.221073+00', 'Do it.', NULL, 'model-2', '{}'),
	('settled', '01a2ca45-ce9d-70c9-b160-03171359a489', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '', 'mender', '01a2ca45-ce9f-7401-9036-c2b817f3bab8', '01a2ca45-ce9f-7401-9036-c2b817f3bab8', '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:02.23848+00', '2026-12-31 04:05:02.26053+00', 'Add a test.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', '01a2ca45-cebd-76b2-9186-b817ada662b7', '', 'careful', '01a2ca45-cebd-76b2-9186-b8182d6f559f', '01a2ca45-cebd-76b2-9186-b8182d6f559f', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 12, 'RUNNING', '2026-12-31 04:05:02.26915+00', '2026-12-31 04:05:02.414028+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', '', 'parent', '01a2ca45-e4a9-76a6-bf2f-a345ac204fc2', '01a2ca45-e4a9-76a6-bf2f-a345ac204fc2', '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RUNNING', '2026-12-31 04:05:07.880784+00', '2026-12-31 04:05:08.066622+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', '01a2ca45-d00a-708e-84d3-04486d11f8b9', '', 'lavish', '01a2ca45-d00a-708e-84d3-0449139b0c82', '01a2ca45-d00a-708e-84d3-0449139b0c82', '01a2ca45-d00a-708e-84d3-044b1561cea0', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 04:05:02.60215+00', '2026-12-31 04:05:02.643784+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": 1000000000, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('crashed', '01a2ca45-e4e8-723b-9625-1905078a9124', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', '', 'errand', '01a2ca45-e4e9-7538-acdd-f7bbc372de51', '01a2ca45-e4e9-7538-acdd-f7bbc372de51', '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:07.945248+00', '2026-12-31 04:05:08.094205+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-d039-7260-9557-e3539f37aad0', '01a2ca45-d03b-7268-b8b9-8685fe329a30', '', 'lavish', '01a2ca45-d03b-7268-b8b9-868648723bc1', '01a2ca45-d03b-7268-b8b9-868648723bc1', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 04:05:02.650495+00', '2026-12-31 04:05:02.679574+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": null, "tokens": 10, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2ca45-d8de-70e8-81a8-1561acaf2de7', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', '', 'thrifty', '01a2ca45-d8df-7153-b35c-ab8bdf1ab50e', '01a2ca45-d8df-7153-b35c-ab8bdf1ab50e', '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:04.862832+00', '2026-12-31 04:05:04.907574+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', '01a2ca45-d91e-70b2-b53f-99937e048ed5', '', 'thrifty', '01a2ca45-d91e-70b2-b53f-9994245e9b37', '01a2ca45-d91e-70b2-b53f-9994245e9b37', '01a2ca45-d91e-70b2-b53f-99967bd466d3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 04:05:04.923739+00', '2026-12-31 04:05:04.942314+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e4bf-7345-9a42-82c3019fa587', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', '', 'child', '01a2ca45-e4c1-71c3-a924-0efeb4944e50', '01a2ca45-e4c1-71c3-a924-0efeb4944e50', '01a2ca45-e4c1-71c3-a924-0f005603e98c', 'ada', NULL, 3, NULL, '{}', NULL, '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 1, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:07.904682+00', '2026-12-31 04:05:07.904682+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e4c8-742e-9aad-c6691e043fed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', '', 'origin', '01a2ca45-e4c9-7509-a3a3-a8e69077311a', '01a2ca45-e4c9-7509-a3a3-a8e69077311a', '01a2ca45-e4c9-7509-a3a3-a8e87859529a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:07.913246+00', '2026-12-31 04:05:07.934466+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', '01a2ca45-cf58-768a-86b9-87caceb27476', '', 'weary', '01a2ca45-cf58-768a-86b9-87cb5ca41522', '01a2ca45-cf58-768a-86b9-87cb5ca41522', '01a2ca45-cf58-768a-86b9-87cd620442f6', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 7, 'RECOVERING', '2026-12-31 04:05:02.423688+00', '2026-12-31 04:05:02.483091+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cf9a-7050-8db4-6960de0a02f3', '01a2ca45-cf9b-779d-a302-d2094be47c2d', '', 'orderly', '01a2ca45-cf9b-779d-a302-d20af4fb0cf7', '01a2ca45-cf9b-779d-a302-d20af4fb0cf7', '01a2ca45-cf9b-779d-a302-d20cc44f207d', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:02.49136+00', '2026-12-31 04:05:02.49136+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 5, "dependents": ["01a2ca45-cfa7-7575-9e1d-ad4e0687df21"], "depends_on": [], "not_before": "2999-01-01T00:00:00Z", "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{ticket=SHOP-12}'),
	('settled', '01a2ca45-cfa7-7575-9e1d-ad4e0687df21', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', '', 'orderly', '01a2ca45-cfaa-74b3-a4a6-a74b88d8ac25', '01a2ca45-cfaa-74b3-a4a6-a74b88d8ac25', '01a2ca45-cfaa-74b3-a4a6-a74d84b53180', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:02.504327+00', '2026-12-31 04:05:02.504327+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2ca45-cf9a-7050-8db4-6960de0a02f3"], "priority": 0, "dependents": [], "depends_on": ["01a2ca45-cf9a-7050-8db4-6960de0a02f3"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', '', 'orderly', '01a2ca45-cfb3-736d-8c5f-daa04bfdc78b', '01a2ca45-cfb3-736d-8c5f-daa04bfdc78b', '01a2ca45-cfb3-736d-8c5f-daa219d23ee0', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 04:05:02.514997+00', '2026-12-31 04:05:02.531337+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-cfb9-752d-83cc-562362f6f414', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', '', 'orderly', '01a2ca45-cfbb-774f-bc65-06fcf199b511', '01a2ca45-cfbb-774f-bc65-06fcf199b511', '01a2ca45-cfbb-774f-bc65-06fe17a8a052', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 04:05:02.522755+00', '2026-12-31 04:05:02.542261+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2ca45-cfb2-76d8-a392-c45ce291fcdd"], "priority": 0, "dependents": [], "depends_on": ["01a2ca45-cfb2-76d8-a392-c45ce291fcdd"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": true}', NULL, '{}'),
	('settled', '01a2ca45-d060-7514-842c-7a37e8e73c5f', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', '', 'lavish', '01a2ca45-d061-75b6-a4a0-2fb6ec3e0b4f', '01a2ca45-d061-75b6-a4a0-2fb6ec3e0b4f', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 04:05:02.689137+00', '2026-12-31 04:05:04.464553+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": 1}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', '01a2ca45-d7ef-767b-b5be-98ead1cff885', '', 'keyed', '01a2ca45-d7ef-767b-b5be-98ebf82ae9f0', '01a2ca45-d7ef-767b-b5be-98ebf82ae9f0', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RECOVERING', '2026-12-31 04:05:04.622672+00', '2026-12-31 04:05:04.650671+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2ca45-d86e-72c2-86c3-287f7b4ac644', '01a2ca45-d86f-7403-a526-589c25736df8', '', 'heard', '01a2ca45-d86f-7403-a526-589dadc96ea5', '01a2ca45-d86f-7403-a526-589dadc96ea5', '01a2ca45-d870-714d-b491-0c1bc14c0761', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:04.751469+00', '2026-12-31 04:05:04.785471+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-692590e35f86', '01a2ca45-e4f3-711f-9d8c-69260f68754f', '', 'studio', '01a2ca45-e4f3-711f-9d8c-6927f8286dcb', '01a2ca45-e4f3-711f-9d8c-6927f8286dcb', '01a2ca45-e4f3-711f-9d8c-6929e48ccba2', 'ada', NULL, 3, 'two', '{}', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:07.954712+00', '2026-12-31 04:05:07.954712+00', 'two', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', '', 'studio', '01a2ca45-e4f3-711f-9d8c-692199516577', '01a2ca45-e4f3-711f-9d8c-692199516577', '01a2ca45-e4f3-711f-9d8c-6923535ddae6', 'ada', NULL, 3, 'one', '{}', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:07.95471+00', '2026-12-31 04:05:08.113497+00', 'one', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e5ad-729f-bfad-79b241f64953', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', '', 'late', '01a2ca45-e5af-72b9-9233-d7e2c200aedf', '01a2ca45-e5af-72b9-9233-d7e2c200aedf', '01a2ca45-e5af-72b9-9233-d7e493d09f95', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 04:05:08.142748+00', '2026-12-31 04:05:08.142748+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2ca45-e519-7588-acf7-cd58f020287e', '01a2ca45-e51e-7077-8eda-bf63f550b255', '', 'forgetful', '01a2ca45-e51e-7077-8eda-bf64782ef20f', '01a2ca45-e51e-7077-8eda-bf64782ef20f', '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 04:05:07.994133+00', '2026-12-31 04:05:08.016315+00', 'Do it.', NULL, NULL, '{}');

INSERT INTO baton.deleted_archives VALUES
	('settled', '01a2ca45-c18d-7554-bff4-9efccb2c435e', 'fa839563-6751-47c0-0c0a-676590532f39', '01a2ca45-c16f-71bb-a14d-930683673755');

INSERT INTO baton.events VALUES
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 1, '01a2ca45-c03f-70c2-933b-0f661a07ef59', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.559077+00', '{"kind":"message_admitted","message":"01a2ca45-c03f-70c2-933b-0f650fe4264b"}', 436727641),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 2, '01a2ca45-c03f-70c2-933b-0f68ba45a870', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.559077+00', '{"kind":"turn_changed","turn":"01a2ca45-c03f-70c2-933b-0f6717258d8b","state":"PENDING","reason":null}', -1169840015),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 3, '01a2ca45-c05b-75ec-82e4-72edacb755ec', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:58.587183+00', '{"kind":"message_taken","message":"01a2ca45-c03f-70c2-933b-0f650fe4264b"}', -1397271059),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 4, '01a2ca45-c05b-75ec-82e4-72ee39b99b63', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.587183+00', '{"kind":"turn_changed","turn":"01a2ca45-c03f-70c2-933b-0f6717258d8b","state":"RUNNING","reason":null}', 968465251),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 5, '01a2ca45-c084-7518-ac62-bce26e2fa710', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.627205+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c06e-7726-9d36-f90a93fadd41"}', 1848616721),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 6, '01a2ca45-c0af-726e-8b99-112408ed294b', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.6704+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c099-7320-976b-a1596577b50a"}', 149760331),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 7, '01a2ca45-c0cb-74d0-9664-33a975d313d3', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.699024+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c0c5-7384-ad62-0f302eaee588"}', 1976767443),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 8, '01a2ca45-c0d7-761d-bbd4-1892c1e0ffdd', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.710807+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c0d2-733a-aa6c-9278f1328159"}', -1042219043),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 9, '01a2ca45-c0e4-7412-b7d5-5f5c5f7b3127', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.723368+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c0de-713d-b887-c993dac8214b"}', 1601909031),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 10, '01a2ca45-c0fa-7746-9ca1-8710a4532c64', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.745275+00', '{"kind":"artifact_stored","artifact":"01a2ca45-c0e9-7360-9ecf-033e3fe54f30"}', -1538053019),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 11, '01a2ca45-c13f-7607-9d4a-b60e5d679512', 'run_metadata', '01a2ca45-c056-7457-bb56-69fad1d85b25', NULL, 'FRAME.png', NULL, NULL, false, 93, '2026-12-31 04:04:58.814648+00', '{"kind":"run_metadata","model":"model-1","target":"A sunset","inputs":{"z":1,"a":[0.1,null]}}', 1567069459),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 12, '01a2ca45-c13f-7607-9d4a-b60f8d51ab6e', 'grounding', '01a2ca45-c056-7457-bb56-69fad1d85b25', NULL, 'FRAME.png', NULL, NULL, false, 67, '2026-12-31 04:04:58.814648+00', '{"kind":"grounding","source":"notes.md","detail":"Orange, mostly."}', -1924027537),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 13, '01a2ca45-c13f-7607-9d4a-b61028c0898b', 'epoch_started', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 04:04:58.814648+00', '{"kind":"epoch_started","number":0,"goal":"A first coat"}', 683706763),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 14, '01a2ca45-c13f-7607-9d4a-b611d1e97986', 'plan', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 128, '2026-12-31 04:04:58.814648+00', '{"kind":"plan","steps":[{"title":"Mix","state":"DONE"},{"title":"Mix","state":"IN_PROGRESS"},{"title":"Mix","state":"PENDING"}]}', -773228153),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 15, '01a2ca45-c13f-7607-9d4a-b6121f4d9fdc', 'thinking', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 41, '2026-12-31 04:04:58.814648+00', '{"kind":"thinking","text":"Which brush?"}', 525180893),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 16, '01a2ca45-c13f-7607-9d4a-b61310cd2285', 'progress', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 04:04:58.814648+00', '{"kind":"progress","title":"Painting","detail":"The sky"}', 281879173),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 17, '01a2ca45-c13f-7607-9d4a-b614906ee486', 'tool_call', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 85, '2026-12-31 04:04:58.814648+00', '{"kind":"tool_call","call_id":"1","tool":"brush","group":"paint","input":{"width":3}}', -1871780729),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 18, '01a2ca45-c13f-7607-9d4a-b6155131e569', 'tool_result', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 84, '2026-12-31 04:04:58.814648+00', '{"kind":"tool_result","call_id":"1","group":"paint","output":["wet"],"failed":false}', 1362224489),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 19, '01a2ca45-c13f-7607-9d4a-b616831d2867', 'diagnostic', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 43, '2026-12-31 04:04:58.814648+00', '{"kind":"diagnostic","text":"low on red\n"}', -2095241113),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 20, '01a2ca45-c13f-7607-9d4a-b61782b7862f', 'run_error', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 55, '2026-12-31 04:04:58.814648+00', '{"kind":"run_error","text":"A drip","recoverable":true}', -2101901777),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 21, '01a2ca45-c13f-7607-9d4a-b6187d7a55fa', 'assistant_text', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 68, '2026-12-31 04:04:58.814648+00', '{"kind":"assistant_text","text":"It''s \"done\" \\ 夕焼け 🌇\n"}', 2105169403),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 22, '01a2ca45-c13f-7607-9d4a-b6194ecaa303', 'gate_verdict', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 119, '2026-12-31 04:04:58.814648+00', '{"kind":"gate_verdict","accepted":true,"score":0.9,"checks":[{"name":"hue","passed":true,"score":0.5,"detail":"Warm"}]}', 1321902851),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 23, '01a2ca45-c13f-7607-9d4a-b61ac2adda98', 'epoch_ended', '01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'FRAME.png', NULL, NULL, false, 48, '2026-12-31 04:04:58.814648+00', '{"kind":"epoch_ended","number":0,"tool_calls":1}', -1028793703),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 24, '01a2ca45-c13f-7607-9d4a-b61bd8d0600b', 'usage', '01a2ca45-c056-7457-bb56-69fad1d85b25', NULL, 'FRAME.png', NULL, NULL, false, 70, '2026-12-31 04:04:58.814648+00', '{"kind":"usage","input_tokens":120,"output_tokens":30,"cost_usd":0.25}', -657432565),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 25, '01a2ca45-c13f-7607-9d4a-b61c157e0f92', 'final_summary', '01a2ca45-c056-7457-bb56-69fad1d85b25', NULL, 'FRAME.png', NULL, NULL, false, 71, '2026-12-31 04:04:58.814648+00', '{"kind":"final_summary","text":"Painted it.","tool_calls":1,"epochs":1}', 360583059),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 26, '01a2ca45-c150-72ef-9d10-4918bcad0703', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:04:58.832012+00', '{"kind":"run_ended","run":"01a2ca45-c056-7457-bb56-69fad1d85b25"}', -1129511165),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 27, '01a2ca45-c150-72ef-9d10-4919f2f71cf1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:04:58.832012+00', '{"kind":"turn_changed","turn":"01a2ca45-c03f-70c2-933b-0f6717258d8b","state":"COMPLETED","reason":null}', -218686223),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 1, '01a2ca45-c16f-71bb-a14d-9308cd9d557f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.863364+00', '{"kind":"message_admitted","message":"01a2ca45-c16f-71bb-a14d-93077ca075c3"}', -845326977),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 2, '01a2ca45-c16f-71bb-a14d-930a5bce1796', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.863364+00', '{"kind":"turn_changed","turn":"01a2ca45-c16f-71bb-a14d-9309b2eba87a","state":"PENDING","reason":null}', 1540233111),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 3, '01a2ca45-c180-77f5-a101-824319496f26', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:58.879152+00', '{"kind":"message_taken","message":"01a2ca45-c16f-71bb-a14d-93077ca075c3"}', 424242983),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 4, '01a2ca45-c180-77f5-a101-82443cf0986b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.879152+00', '{"kind":"turn_changed","turn":"01a2ca45-c16f-71bb-a14d-9309b2eba87a","state":"RUNNING","reason":null}', 1022400619),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 5, '01a2ca45-c18d-7554-bff4-9ef9ecb4822c', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:04:58.892346+00', '{"kind":"run_ended","run":"01a2ca45-c17b-757f-a8d7-d8912e51cf0c"}', -323714515),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 8, '01a2ca45-ca9c-759c-8e1c-139385bd7606', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.211303+00', '{"kind":"run_ended","run":"01a2ca45-c6a5-75aa-9bf5-ab5f6eda0d3f"}', -2051181049),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 9, '01a2ca45-ca9c-759c-8e1c-139440549ab9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 116, '2026-12-31 04:05:01.211303+00', '{"kind":"turn_changed","turn":"01a2ca45-c299-76a6-8643-f01194bcb009","state":"FAILED","reason":"ATTEMPTS_EXHAUSTED"}', 1079286457),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 10, '01a2ca45-caaf-75b7-916e-3e95175bb30e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.230362+00', '{"kind":"message_admitted","message":"01a2ca45-caaf-75b7-916e-3e945f68069e"}', 391885583),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 11, '01a2ca45-caaf-75b7-916e-3e978c4f2248', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.230362+00', '{"kind":"turn_changed","turn":"01a2ca45-caaf-75b7-916e-3e96562628cd","state":"PENDING","reason":null}', -1940970935),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 14, '01a2ca45-cacf-72d5-acc7-c26dc4516bb4', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.262254+00', '{"kind":"run_ended","run":"01a2ca45-caba-74bd-8b95-394ff93cedaa"}', -1001296971),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 15, '01a2ca45-cacf-72d5-acc7-c26ef112349f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 04:05:01.262254+00', '{"kind":"turn_changed","turn":"01a2ca45-caaf-75b7-916e-3e96562628cd","state":"RECOVERING","reason":"HANDED_BACK"}', -250465121),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 6, '01a2ca45-c18d-7554-bff4-9efa9f18f578', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 04:04:58.892346+00', '{"kind":"turn_changed","turn":"01a2ca45-c16f-71bb-a14d-9309b2eba87a","state":"FAILED","reason":null}', -1625754247),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 12, '01a2ca45-cac0-71f8-a869-dfc47a5713b7', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.247312+00', '{"kind":"message_taken","message":"01a2ca45-caaf-75b7-916e-3e945f68069e"}', 2052527031),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 13, '01a2ca45-cac0-71f8-a869-dfc52b8b9760', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.247312+00', '{"kind":"turn_changed","turn":"01a2ca45-caaf-75b7-916e-3e96562628cd","state":"RUNNING","reason":null}', 730568545),
	('settled', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 1, '01a2ca45-cb49-7776-b86e-5a315e91505b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.384919+00', '{"kind":"message_admitted","message":"01a2ca45-cb49-7776-b86e-5a302a5c983b"}', 1586581595),
	('settled', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 2, '01a2ca45-cb49-7776-b86e-5a339bbc0619', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.384919+00', '{"kind":"turn_changed","turn":"01a2ca45-cb49-7776-b86e-5a32288f114f","state":"PENDING","reason":null}', -1682176487),
	('settled', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 3, '01a2ca45-cb5b-7568-8dd4-4952890b883f', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:05:01.402174+00', '{"kind":"message_withdrawn","message":"01a2ca45-cb49-7776-b86e-5a302a5c983b"}', -1995732929),
	('settled', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 4, '01a2ca45-cb5b-7568-8dd4-4953dda9bf98', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 04:05:01.402174+00', '{"kind":"turn_changed","turn":"01a2ca45-cb49-7776-b86e-5a32288f114f","state":"ABORTED","reason":"CANCELLED"}', -576077927),
	('settled', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', 1, '01a2ca45-cb5b-7568-8dd4-49579d86e49c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.402176+00', '{"kind":"message_admitted","message":"01a2ca45-cb5b-7568-8dd4-4956ff3c44ab"}', -1652104035),
	('settled', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', 2, '01a2ca45-cb5b-7568-8dd4-495920a3913a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.402176+00', '{"kind":"turn_changed","turn":"01a2ca45-cb5b-7568-8dd4-495862970d58","state":"PENDING","reason":null}', 547590459),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 1, '01a2ca45-cb67-71ed-bcd4-b75b88c16d74', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 04:05:01.415221+00', '{"kind":"audience_changed","audience":"PENDING"}', -2000589451),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 3, '01a2ca45-cb94-726d-99ca-075547082347', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.459541+00', '{"kind":"message_taken","message":"01a2ca45-cb8b-71e4-9618-2f406058b642"}', 1191715655),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 4, '01a2ca45-cb94-726d-99ca-0756738898bd', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.459541+00', '{"kind":"turn_changed","turn":"01a2ca45-cb8b-71e4-9618-2f4277d0aada","state":"RUNNING","reason":null}', 1938331837),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 1, '01a2ca45-e4a9-76a6-bf2f-a346c79c7999', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.880784+00', '{"kind":"message_admitted","message":"01a2ca45-e4a9-76a6-bf2f-a345ac204fc2"}', -946046567),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 2, '01a2ca45-e4a9-76a6-bf2f-a348c0304db0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.880784+00', '{"kind":"turn_changed","turn":"01a2ca45-e4a9-76a6-bf2f-a347aef98c24","state":"PENDING","reason":null}', -1070576207),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 3, '01a2ca45-e4d3-73da-95b9-5c285709b9f3', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:07.922406+00', '{"kind":"message_taken","message":"01a2ca45-e4c9-7509-a3a3-a8e69077311a"}', 1460255219),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 4, '01a2ca45-e4d3-73da-95b9-5c29838e641c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.922406+00', '{"kind":"turn_changed","turn":"01a2ca45-e4c9-7509-a3a3-a8e87859529a","state":"RUNNING","reason":null}', -2087820259),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 5, '01a2ca45-e4df-76df-a2ae-5e874f4f8aac', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:07.934466+00', '{"kind":"run_ended","run":"01a2ca45-e4d0-7617-850f-4f9418500613"}', 1330612909),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 6, '01a2ca45-e4df-76df-a2ae-5e88284bfba5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:07.934466+00', '{"kind":"turn_changed","turn":"01a2ca45-e4c9-7509-a3a3-a8e87859529a","state":"COMPLETED","reason":null}', 676068261),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 1, '01a2ca45-e4e9-7538-acdd-f7bc0ee522d7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.945248+00', '{"kind":"message_admitted","message":"01a2ca45-e4e9-7538-acdd-f7bbc372de51"}', 249897687),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 2, '01a2ca45-e4e9-7538-acdd-f7be04673ad7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.945248+00', '{"kind":"turn_changed","turn":"01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2","state":"PENDING","reason":null}', 73874135),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 1, '01a2ca45-e4f3-711f-9d8c-69225b3d9e9c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.95471+00', '{"kind":"message_admitted","message":"01a2ca45-e4f3-711f-9d8c-692199516577"}', 1530764957),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 2, '01a2ca45-e4f3-711f-9d8c-69248a4319bc', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.95471+00', '{"kind":"turn_changed","turn":"01a2ca45-e4f3-711f-9d8c-6923535ddae6","state":"PENDING","reason":null}', -1975313987),
	('crashed', '01a2ca45-e4f3-711f-9d8c-69260f68754f', 1, '01a2ca45-e4f3-711f-9d8c-69285e98dcfd', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.954712+00', '{"kind":"message_admitted","message":"01a2ca45-e4f3-711f-9d8c-6927f8286dcb"}', 1587076349),
	('crashed', '01a2ca45-e4f3-711f-9d8c-69260f68754f', 2, '01a2ca45-e4f3-711f-9d8c-692a630c9d4f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.954712+00', '{"kind":"turn_changed","turn":"01a2ca45-e4f3-711f-9d8c-6929e48ccba2","state":"PENDING","reason":null}', 1661771087),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 1, '01a2ca45-c1ac-774f-844c-44f85b96ab7b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.923989+00', '{"kind":"message_admitted","message":"01a2ca45-c1ac-774f-844c-44f7618e3737"}', 1536600955),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 2, '01a2ca45-c1ac-774f-844c-44fa639f1f97', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.923989+00', '{"kind":"turn_changed","turn":"01a2ca45-c1ac-774f-844c-44f94b2ae4b8","state":"PENDING","reason":null}', 1671372695),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 3, '01a2ca45-c1b9-730d-a757-7abe1a0390ed', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:58.936782+00', '{"kind":"message_taken","message":"01a2ca45-c1ac-774f-844c-44f7618e3737"}', 436441325),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 4, '01a2ca45-c1b9-730d-a757-7abfff7bb1b7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:58.936782+00', '{"kind":"turn_changed","turn":"01a2ca45-c1ac-774f-844c-44f94b2ae4b8","state":"RUNNING","reason":null}', -8670793),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 5, '01a2ca45-c1c4-71d1-9af9-c49f24081bc3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.94804+00', '{"kind":"message_admitted","message":"01a2ca45-c1c4-71d1-9af9-c49e0dea65c4"}', 604511171),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 7, '01a2ca45-c1eb-71fe-9733-aaf71045136c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.986831+00', '{"kind":"message_admitted","message":"01a2ca45-c1eb-71fe-9733-aaf668994be1"}', 272962413),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 8, '01a2ca45-c1f4-7037-a80d-8f4cdc1212f0', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:58.996203+00', '{"kind":"message_admitted","message":"01a2ca45-c1f4-7037-a80d-8f4b2e61bfb4"}', -602795279),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 13, '01a2ca45-c25e-753b-849d-f15b8d244b31', 'assistant_text', '01a2ca45-c1b8-759a-aa76-54ee51b7b17e', NULL, NULL, '0bcc359c-06c8-0d31-b757-d2e43178551b', 'a5909da3-abf3-6603-2442-71488f7f8378', false, 42, '2026-12-31 04:04:59.101483+00', '{"kind":"assistant_text","text":"So far."}', -1927001295),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 3, '01a2ca45-c272-702b-80af-fca309f839b4', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:59.121546+00', '{"kind":"message_taken","message":"01a2ca45-c269-75a6-8fb3-fafb10b2d5df"}', 167262645),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 4, '01a2ca45-c272-702b-80af-fca4d04eccc8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.121546+00', '{"kind":"turn_changed","turn":"01a2ca45-c269-75a6-8fb3-fafdf0141d26","state":"RUNNING","reason":null}', -800142135),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 5, '01a2ca45-c27c-712e-b125-0d1ec5c17e00', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:04:59.131401+00', '{"kind":"question_asked","question":"01a2ca45-c27a-7271-8a9c-0ef011abdd37"}', -977175039),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 6, '01a2ca45-c27c-712e-b125-0d1f0ab9e7f8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.131401+00', '{"kind":"turn_changed","turn":"01a2ca45-c269-75a6-8fb3-fafdf0141d26","state":"WAITING","reason":null}', 179955705),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 7, '01a2ca45-c289-74a7-b8ea-1602c8b69dec', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:04:59.143815+00', '{"kind":"question_answered","question":"01a2ca45-c27a-7271-8a9c-0ef011abdd37"}', -927556115),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 8, '01a2ca45-c289-74a7-b8ea-1603b1211a47', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.143815+00', '{"kind":"turn_changed","turn":"01a2ca45-c269-75a6-8fb3-fafdf0141d26","state":"RUNNING","reason":null}', -1323230649),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 9, '01a2ca45-c291-76eb-b20b-2d007574651a', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:04:59.152193+00', '{"kind":"question_asked","question":"01a2ca45-c28f-762d-ac8a-0d24d44ea24c"}', 1970562331),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 10, '01a2ca45-c291-76eb-b20b-2d01d0d20777', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.152193+00', '{"kind":"turn_changed","turn":"01a2ca45-c269-75a6-8fb3-fafdf0141d26","state":"WAITING","reason":null}', -791541897),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 3, '01a2ca45-c2a1-7517-a259-c68f32924811', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:59.168735+00', '{"kind":"message_taken","message":"01a2ca45-c299-76a6-8643-f00f8e681658"}', 848447505),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 4, '01a2ca45-c2a1-7517-a259-c69007964dd1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.168735+00', '{"kind":"turn_changed","turn":"01a2ca45-c299-76a6-8643-f01194bcb009","state":"RUNNING","reason":null}', 127290833),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 5, '01a2ca45-c6a1-7624-8c07-a7701525de04', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:00.192689+00', '{"kind":"run_ended","run":"01a2ca45-c2a0-73e8-917e-0e3a233ba689"}', 354803205),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 6, '01a2ca45-c6a1-7624-8c07-a77164d8f4c5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 114, '2026-12-31 04:05:00.192689+00', '{"kind":"turn_changed","turn":"01a2ca45-c299-76a6-8643-f01194bcb009","state":"RECOVERING","reason":"LEASE_LAPSED"}', 1691940037),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 7, '01a2ca45-c6a6-7178-bf88-5681bfeb7311', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:00.197791+00', '{"kind":"turn_changed","turn":"01a2ca45-c299-76a6-8643-f01194bcb009","state":"RUNNING","reason":null}', -1075088623),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 5, '01a2ca45-ccc7-769b-b34f-330585c9603d', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.766458+00', '{"kind":"run_ended","run":"01a2ca45-cc79-756a-8a2f-2fe7c64beeab"}', -2050400195),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 6, '01a2ca45-ccc7-769b-b34f-33061c7806bb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.766458+00', '{"kind":"turn_changed","turn":"01a2ca45-cc6f-76d7-94c7-12ceb15b985a","state":"COMPLETED","reason":null}', 477628091),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 7, '01a2ca45-ccde-76f3-a1fa-71768b87214f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.789465+00', '{"kind":"message_admitted","message":"01a2ca45-ccde-76f3-a1fa-717544bbe91e"}', -1954078385),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 8, '01a2ca45-ccde-76f3-a1fa-71787b57ba93', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.789465+00', '{"kind":"turn_changed","turn":"01a2ca45-ccde-76f3-a1fa-7177a751623d","state":"PENDING","reason":null}', 2069346963),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 3, '01a2ca45-cd20-7199-b490-da6308139ec2', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.855386+00', '{"kind":"message_taken","message":"01a2ca45-cd15-745e-a086-7eef3b690003"}', 135503555),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 4, '01a2ca45-cd20-7199-b490-da6410fa6992', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.855386+00', '{"kind":"turn_changed","turn":"01a2ca45-cd15-745e-a086-7ef1e7a94df7","state":"RUNNING","reason":null}', 284846483),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 15, '01a2ca45-cd49-70d8-b6cc-089122dd5698', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.896336+00', '{"kind":"message_taken","message":"01a2ca45-cd3f-706d-8877-17a3157de255"}', 584930969),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 16, '01a2ca45-cd49-70d8-b6cc-089245f9b1c7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.896336+00', '{"kind":"turn_changed","turn":"01a2ca45-cd3f-706d-8877-17a588482f75","state":"RUNNING","reason":null}', 1173991879),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 9, '01a2ca45-cd83-710f-9180-1fa5f498b600', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.954921+00', '{"kind":"message_taken","message":"01a2ca45-cd78-7046-928b-2d60fea24c5f"}', -191318527),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 10, '01a2ca45-cd83-710f-9180-1fa6dd28d88a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.954921+00', '{"kind":"turn_changed","turn":"01a2ca45-cd78-7046-928b-2d62ed178571","state":"RUNNING","reason":null}', -584525685),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 11, '01a2ca45-cd9a-7190-8bf7-79ceb0a5ec5a', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.977669+00', '{"kind":"run_ended","run":"01a2ca45-cd81-764d-884e-53927b16dfb5"}', -1331303333),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 12, '01a2ca45-cd9a-7190-8bf7-79cf139ffed8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.977669+00', '{"kind":"turn_changed","turn":"01a2ca45-cd78-7046-928b-2d62ed178571","state":"COMPLETED","reason":null}', 329252569),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 7, '01a2ca45-cf76-755c-9daa-9c2b26eba039', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.4534+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RUNNING","reason":null}', 652976185),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 6, '01a2ca45-d73f-72ff-8569-1accd83db49a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:04.446233+00', '{"kind":"turn_changed","turn":"01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8","state":"RUNNING","reason":"TIME_LIMIT"}', -667044709),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 7, '01a2ca45-d751-75c5-a2e8-de42e40bbfbf', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:04.464553+00', '{"kind":"run_ended","run":"01a2ca45-d067-755e-b50d-a7fcb0cbcd05"}', -468992065),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 8, '01a2ca45-d751-75c5-a2e8-de4343376723', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:04.464553+00', '{"kind":"turn_changed","turn":"01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8","state":"ABORTED","reason":"TIME_LIMIT"}', 1127704355),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 3, '01a2ca45-d7fb-73c3-824d-835851fcd850', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:04.634155+00', '{"kind":"message_taken","message":"01a2ca45-d7ef-767b-b5be-98ebf82ae9f0"}', 1375524945),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 6, '01a2ca45-c1e2-77ae-8e73-0d770c368a16', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:04:58.977354+00', '{"kind":"message_taken","message":"01a2ca45-c1c4-71d1-9af9-c49e0dea65c4"}', 204900887),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 9, '01a2ca45-c221-7083-b0cd-ce82205aef4b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:59.040421+00', '{"kind":"message_admitted","message":"01a2ca45-c221-7083-b0cd-ce8116ba1d95"}', 542830411),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 10, '01a2ca45-c229-7783-9461-1cd2f4b8f535', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:59.04909+00', '{"kind":"message_admitted","message":"01a2ca45-c229-7783-9461-1cd13d970ae8"}', -189205195),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 11, '01a2ca45-c233-70ac-ba83-16ed5ed80334', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:59.058159+00', '{"kind":"message_admitted","message":"01a2ca45-c233-70ac-ba83-16ecd480cea4"}', 1591214901),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 12, '01a2ca45-c247-77e1-b3d1-d89fb105ce98', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:04:59.077752+00', '{"kind":"message_withdrawn","message":"01a2ca45-c233-70ac-ba83-16ecd480cea4"}', -1325019495),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 1, '01a2ca45-c269-75a6-8fb3-fafc546e984a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:59.112737+00', '{"kind":"message_admitted","message":"01a2ca45-c269-75a6-8fb3-fafb10b2d5df"}', 1416534091),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 2, '01a2ca45-c269-75a6-8fb3-fafe13869aad', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.112737+00', '{"kind":"turn_changed","turn":"01a2ca45-c269-75a6-8fb3-fafdf0141d26","state":"PENDING","reason":null}', 327588525),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 1, '01a2ca45-c299-76a6-8643-f0105482137f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:04:59.161146+00', '{"kind":"message_admitted","message":"01a2ca45-c299-76a6-8643-f00f8e681658"}', 1417810815),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 2, '01a2ca45-c299-76a6-8643-f012d08fa126', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:04:59.161146+00', '{"kind":"turn_changed","turn":"01a2ca45-c299-76a6-8643-f01194bcb009","state":"PENDING","reason":null}', -795893465),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 3, '01a2ca45-cae0-7688-98ba-e1ba58be7bb0', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.280172+00', '{"kind":"message_taken","message":"01a2ca45-cad7-756e-8dec-3129bdbcce4e"}', 1488878513),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 4, '01a2ca45-cae0-7688-98ba-e1bb462ac6a9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.280172+00', '{"kind":"turn_changed","turn":"01a2ca45-cad7-756e-8dec-312bd82e73c9","state":"RUNNING","reason":null}', 1177208489),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 2, '01a2ca45-cb70-7195-865a-8969e5e1e991', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 04:05:01.424406+00', '{"kind":"audience_changed","audience":"DIRECT"}', -438179439),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 3, '01a2ca45-cb77-7618-8ce0-f0aa49892c01', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.431074+00', '{"kind":"message_admitted","message":"01a2ca45-cb77-7618-8ce0-f0a9450d6529"}', 1233726465),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 4, '01a2ca45-cb77-7618-8ce0-f0ac4b51236e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.431074+00', '{"kind":"turn_changed","turn":"01a2ca45-cb77-7618-8ce0-f0ab668e9276","state":"PENDING","reason":null}', 1263608687),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 5, '01a2ca45-cb7f-72bd-b330-8a386986a9f1', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.438305+00', '{"kind":"message_taken","message":"01a2ca45-cb77-7618-8ce0-f0a9450d6529"}', 1770433009),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 6, '01a2ca45-cb7f-72bd-b330-8a393870ff6a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.438305+00', '{"kind":"turn_changed","turn":"01a2ca45-cb77-7618-8ce0-f0ab668e9276","state":"RUNNING","reason":null}', 946929515),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 1, '01a2ca45-cb8b-71e4-9618-2f41002e4e4e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.45112+00', '{"kind":"message_admitted","message":"01a2ca45-cb8b-71e4-9618-2f406058b642"}', 3034703),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 2, '01a2ca45-cb8b-71e4-9618-2f43942bbca8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.45112+00', '{"kind":"turn_changed","turn":"01a2ca45-cb8b-71e4-9618-2f4277d0aada","state":"PENDING","reason":null}', -1809072983),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 5, '01a2ca45-cf6e-7605-81e3-130ed4e0a1c7', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.445735+00', '{"kind":"run_ended","run":"01a2ca45-cf5f-7375-a7f5-97935849ff52"}', -723476025),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 6, '01a2ca45-cf6e-7605-81e3-130f88d074e3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 112, '2026-12-31 04:05:02.445735+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RECOVERING","reason":"SIGNED_OUT"}', -1999604509),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 8, '01a2ca45-cf80-71eb-bee4-36d4c8603339', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.463374+00', '{"kind":"run_ended","run":"01a2ca45-cf74-73b5-891b-da50fb13797a"}', -933219527),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 9, '01a2ca45-cf80-71eb-bee4-36d5385a8cf9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 119, '2026-12-31 04:05:02.463374+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RECOVERING","reason":"MODEL_UNAVAILABLE"}', 945458425),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 10, '01a2ca45-cf89-7263-b615-f5d1b7b96281', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.472244+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RUNNING","reason":null}', -1212587391),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 11, '01a2ca45-cf93-7033-9185-1468ed3e6884', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.483091+00', '{"kind":"run_ended","run":"01a2ca45-cf87-7050-a10a-ea558a78b784"}', -314677115),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 12, '01a2ca45-cf93-7033-9185-1469c1588551', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 04:05:02.483091+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RECOVERING","reason":"USAGE_LIMIT"}', -1051163311),
	('settled', '01a2ca45-cf9b-779d-a302-d2094be47c2d', 1, '01a2ca45-cf9b-779d-a302-d20b3b03ee55', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.49136+00', '{"kind":"message_admitted","message":"01a2ca45-cf9b-779d-a302-d20af4fb0cf7"}', 990113365),
	('settled', '01a2ca45-cf9b-779d-a302-d2094be47c2d', 2, '01a2ca45-cf9c-7779-8559-c9b5ed90067d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:02.49136+00', '{"kind":"turn_changed","turn":"01a2ca45-cf9b-779d-a302-d20cc44f207d","state":"PENDING","reason":"NOT_BEFORE"}', -309328259),
	('settled', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 1, '01a2ca45-cfaa-74b3-a4a6-a74c2707aa7e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.504327+00', '{"kind":"message_admitted","message":"01a2ca45-cfaa-74b3-a4a6-a74b88d8ac25"}', 654813823),
	('settled', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 2, '01a2ca45-cfaa-74b3-a4a6-a74e2b2dd295', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:02.504327+00', '{"kind":"turn_changed","turn":"01a2ca45-cfaa-74b3-a4a6-a74d84b53180","state":"PENDING","reason":"DEPENDENCY"}', 724423317),
	('settled', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 1, '01a2ca45-cfb3-736d-8c5f-daa1277e2cda', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.514997+00', '{"kind":"message_admitted","message":"01a2ca45-cfb3-736d-8c5f-daa04bfdc78b"}', 662580443),
	('settled', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 2, '01a2ca45-cfb3-736d-8c5f-daa3bbd7df0c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.514997+00', '{"kind":"turn_changed","turn":"01a2ca45-cfb3-736d-8c5f-daa219d23ee0","state":"PENDING","reason":null}', -1143480563),
	('settled', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 1, '01a2ca45-cfbb-774f-bc65-06fdadfea780', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.522755+00', '{"kind":"message_admitted","message":"01a2ca45-cfbb-774f-bc65-06fcf199b511"}', -1375819903),
	('settled', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 2, '01a2ca45-cfbb-774f-bc65-06ffbfbbdda8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:02.522755+00', '{"kind":"turn_changed","turn":"01a2ca45-cfbb-774f-bc65-06fe17a8a052","state":"PENDING","reason":"DEPENDENCY"}', -1078207063),
	('settled', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 3, '01a2ca45-cfc4-729d-bf7c-f7fc4f700b51', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:05:02.531337+00', '{"kind":"message_withdrawn","message":"01a2ca45-cfb3-736d-8c5f-daa04bfdc78b"}', 1332742993),
	('settled', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 4, '01a2ca45-cfc4-729d-bf7c-f7fd5a21c91c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 04:05:02.531337+00', '{"kind":"turn_changed","turn":"01a2ca45-cfb3-736d-8c5f-daa219d23ee0","state":"ABORTED","reason":"CANCELLED"}', 1512163613),
	('settled', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 3, '01a2ca45-cfcf-7054-a9d8-43023fcc850b', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:05:02.542261+00', '{"kind":"message_withdrawn","message":"01a2ca45-cfbb-774f-bc65-06fcf199b511"}', 1070368011),
	('settled', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 4, '01a2ca45-cfcf-7054-a9d8-4303d321b3b4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 04:05:02.542261+00', '{"kind":"turn_changed","turn":"01a2ca45-cfbb-774f-bc65-06fe17a8a052","state":"ABORTED","reason":"CANCELLED"}', -752766027),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 5, '01a2ca45-d020-71e7-9459-e959af9eb5f4', 'usage', '01a2ca45-d011-71e4-b159-16d8d0a6ca03', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 04:05:02.623304+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -1348553227),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 1, '01a2ca45-cad7-756e-8dec-312aac11eda7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.270922+00', '{"kind":"message_admitted","message":"01a2ca45-cad7-756e-8dec-3129bdbcce4e"}', -1408111193),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 2, '01a2ca45-cad7-756e-8dec-312c3edd8fc7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.270922+00', '{"kind":"turn_changed","turn":"01a2ca45-cad7-756e-8dec-312bd82e73c9","state":"PENDING","reason":null}', 1054707655),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 1, '01a2ca45-caeb-74bb-94b7-8cb9d44dc8cb', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.290481+00', '{"kind":"message_admitted","message":"01a2ca45-caeb-74bb-94b7-8cb8330ad5f0"}', -733099829),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 2, '01a2ca45-caeb-74bb-94b7-8cbbea1cee08', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.290481+00', '{"kind":"turn_changed","turn":"01a2ca45-caeb-74bb-94b7-8cba6c0e3a4b","state":"PENDING","reason":null}', -367202807),
	('settled', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', 1, '01a2ca45-caf4-77c6-94d8-76379ddf516d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.29959+00', '{"kind":"message_admitted","message":"01a2ca45-caf4-77c6-94d8-76361d61c0e4"}', -1646309011),
	('settled', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', 2, '01a2ca45-caf4-77c6-94d8-7639a12b7947', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.29959+00', '{"kind":"turn_changed","turn":"01a2ca45-caf4-77c6-94d8-7638eb03d85a","state":"PENDING","reason":null}', -1590986425),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 5, '01a2ca45-cafc-7264-94b4-223f28d9ae99', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 04:05:01.30738+00', '{"kind":"turn_changed","turn":"01a2ca45-cad7-756e-8dec-312bd82e73c9","state":"RUNNING","reason":"STOP_REQUESTED"}', 685354649),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 3, '01a2ca45-cb02-7166-a857-5d3fa59174b5', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:05:01.313868+00', '{"kind":"message_withdrawn","message":"01a2ca45-caeb-74bb-94b7-8cb8330ad5f0"}', -1517194059),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 4, '01a2ca45-cb02-7166-a857-5d4098169cc0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 04:05:01.313868+00', '{"kind":"turn_changed","turn":"01a2ca45-caeb-74bb-94b7-8cba6c0e3a4b","state":"ABORTED","reason":"CANCELLED"}', -1743348543),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 6, '01a2ca45-cb3f-72c2-a0b6-7b845edde62f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.374743+00', '{"kind":"run_ended","run":"01a2ca45-cadf-77cd-b320-b47761636073"}', 1591600687),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 7, '01a2ca45-cb3f-72c2-a0b6-7b85ee4b09a6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 106, '2026-12-31 04:05:01.374743+00', '{"kind":"turn_changed","turn":"01a2ca45-cad7-756e-8dec-312bd82e73c9","state":"ABORTED","reason":"STOPPED"}', -297072217),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 5, '01a2ca45-cba9-7266-aba6-5679c506572d', 'progress', '01a2ca45-cb92-74c5-a3fb-63310ec957e6', NULL, NULL, NULL, NULL, false, 48, '2026-12-31 04:05:01.481129+00', '{"kind":"progress","title":"Sums","detail":null}', -989440211),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 6, '01a2ca45-cbc6-7199-abd4-667c527cfca2', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.50998+00', '{"kind":"run_ended","run":"01a2ca45-cb92-74c5-a3fb-63310ec957e6"}', 1383922851),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 7, '01a2ca45-cbc6-7199-abd4-667d3832932c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.50998+00', '{"kind":"turn_changed","turn":"01a2ca45-cb8b-71e4-9618-2f4277d0aada","state":"COMPLETED","reason":null}', 942838573),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 7, '01a2ca45-cbf7-7687-903f-8345f069b8bc', 'run_ended', NULL, NULL, NULL, NULL, NULL, true, 65, '2026-12-31 04:05:01.559065+00', '{"kind":"run_ended","run":"01a2ca45-cb7d-775a-8f9f-db5e6e365603"}', -261506883),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 8, '01a2ca45-cbf7-7687-903f-834676486974', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.559065+00', '{"kind":"turn_changed","turn":"01a2ca45-cb77-7618-8ce0-f0ab668e9276","state":"COMPLETED","reason":null}', 1984457077),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 9, '01a2ca45-cbfc-7082-ab3c-af5a3d1b0dca', 'delegation_ended', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 04:05:01.564006+00', '{"kind":"delegation_ended","delegation":"01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e","status":"COMPLETED"}', 1025183179),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 10, '01a2ca45-cbfd-75da-8d61-b867972c576d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.564006+00', '{"kind":"message_admitted","message":"01a2ca45-cbfd-75da-8d61-b866cdb846e5"}', -1758701715),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 11, '01a2ca45-cbfd-75da-8d61-b869c021aa85', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.564006+00', '{"kind":"turn_changed","turn":"01a2ca45-cbfd-75da-8d61-b86844918c54","state":"PENDING","reason":null}', -1071535483),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 12, '01a2ca45-cc07-741f-8050-55f87dd67e8a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.574679+00', '{"kind":"message_admitted","message":"01a2ca45-cc07-741f-8050-55f7e07a2544"}', 2111209099),
	('settled', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 1, '01a2ca45-cc0f-7067-91e5-60a377fb54f4', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.582506+00', '{"kind":"message_admitted","message":"01a2ca45-cc0f-7067-91e5-60a2a875c3b3"}', 2012959989),
	('settled', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 2, '01a2ca45-cc0f-7067-91e5-60a55abc14f6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.582506+00', '{"kind":"turn_changed","turn":"01a2ca45-cc0f-7067-91e5-60a4b56ba143","state":"PENDING","reason":null}', 1522275575),
	('settled', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 3, '01a2ca45-cc1a-712a-9ed0-791cbc342354', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.594092+00', '{"kind":"message_taken","message":"01a2ca45-cc0f-7067-91e5-60a2a875c3b3"}', -1137433771),
	('settled', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 4, '01a2ca45-cc1a-712a-9ed0-791d57aada9f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.594092+00', '{"kind":"turn_changed","turn":"01a2ca45-cc0f-7067-91e5-60a4b56ba143","state":"RUNNING","reason":null}', 1470814879),
	('settled', '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 1, '01a2ca45-cc2a-7558-85d2-bc346d205396', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 04:05:01.610388+00', '{"kind":"audience_changed","audience":"PENDING"}', 1830835095),
	('settled', '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 2, '01a2ca45-cc35-761f-a384-e9c0f9c4898e', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 04:05:01.621116+00', '{"kind":"audience_changed","audience":"DIRECT"}', -104560241),
	('settled', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 1, '01a2ca45-cc3d-7324-82ff-22059e245da6', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.62846+00', '{"kind":"message_admitted","message":"01a2ca45-cc3d-7324-82ff-220402a31ac4"}', -1641783897),
	('settled', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 2, '01a2ca45-cc3d-7324-82ff-220756973486', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.62846+00', '{"kind":"turn_changed","turn":"01a2ca45-cc3d-7324-82ff-2206e8d2b3ba","state":"PENDING","reason":null}', 1452749959),
	('settled', '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 3, '01a2ca45-cc46-73a7-a07a-2bba82db35f9', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 04:05:01.638291+00', '{"kind":"audience_changed","audience":"SHARED"}', -2099563015),
	('settled', '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 4, '01a2ca45-cc4d-701a-85aa-69947971fa04', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 49, '2026-12-31 04:05:01.644915+00', '{"kind":"audience_changed","audience":"EXTERNAL"}', 2037512709),
	('settled', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 3, '01a2ca45-cc59-761a-81f6-52221e6897c4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 118, '2026-12-31 04:05:01.65629+00', '{"kind":"turn_changed","turn":"01a2ca45-cc3d-7324-82ff-2206e8d2b3ba","state":"PENDING","reason":"AUDIENCE_UNVERIFIED"}', 510171077),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 1, '01a2ca45-cc6f-76d7-94c7-12cdf848a401', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.678698+00', '{"kind":"message_admitted","message":"01a2ca45-cc6f-76d7-94c7-12cccda79d3a"}', -129457151),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 2, '01a2ca45-cc6f-76d7-94c7-12cf9276a090', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.678698+00', '{"kind":"turn_changed","turn":"01a2ca45-cc6f-76d7-94c7-12ceb15b985a","state":"PENDING","reason":null}', -1837719407),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 3, '01a2ca45-cc7f-7588-bd18-2f31e181d56d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.694916+00', '{"kind":"message_taken","message":"01a2ca45-cc6f-76d7-94c7-12cccda79d3a"}', -511584915),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 4, '01a2ca45-cc7f-7588-bd18-2f32fbb5dc72', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.694916+00', '{"kind":"turn_changed","turn":"01a2ca45-cc6f-76d7-94c7-12ceb15b985a","state":"RUNNING","reason":null}', -71967629),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 9, '01a2ca45-cce9-73cb-a618-afb3d64b9d10', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:01.80084+00', '{"kind":"message_taken","message":"01a2ca45-ccde-76f3-a1fa-717544bbe91e"}', -699687663),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 10, '01a2ca45-cce9-73cb-a618-afb451a0b1ff', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.80084+00', '{"kind":"turn_changed","turn":"01a2ca45-ccde-76f3-a1fa-7177a751623d","state":"RUNNING","reason":null}', 1369485823),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 11, '01a2ca45-cd15-745e-a086-7eea4dfa9dba', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.844128+00', '{"kind":"run_ended","run":"01a2ca45-cce8-7505-8910-86790dab4442"}', 1308270011),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 12, '01a2ca45-cd15-745e-a086-7eebb7bc3a09', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.844128+00', '{"kind":"turn_changed","turn":"01a2ca45-ccde-76f3-a1fa-7177a751623d","state":"COMPLETED","reason":null}', -1212401143),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 1, '01a2ca45-cd15-745e-a086-7ef090ddaeaa', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.84413+00', '{"kind":"message_admitted","message":"01a2ca45-cd15-745e-a086-7eef3b690003"}', -1864520021),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 2, '01a2ca45-cd15-745e-a086-7ef25b1a08f5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.84413+00', '{"kind":"turn_changed","turn":"01a2ca45-cd15-745e-a086-7ef1e7a94df7","state":"PENDING","reason":null}', 1528432885),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 5, '01a2ca45-cd33-711f-ba1a-6586216b072c', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.874857+00', '{"kind":"run_ended","run":"01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3"}', 560662317),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 6, '01a2ca45-cd33-711f-ba1a-65872f8a7710', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.874857+00', '{"kind":"turn_changed","turn":"01a2ca45-cd15-745e-a086-7ef1e7a94df7","state":"COMPLETED","reason":null}', 797603601),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 13, '01a2ca45-cd3f-706d-8877-17a4028e213d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.885835+00', '{"kind":"message_admitted","message":"01a2ca45-cd3f-706d-8877-17a3157de255"}', 42869053),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 14, '01a2ca45-cd3f-706d-8877-17a672c03be3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.885835+00', '{"kind":"turn_changed","turn":"01a2ca45-cd3f-706d-8877-17a588482f75","state":"PENDING","reason":null}', 1925200867),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 17, '01a2ca45-cd78-7046-928b-2d5b58e65038', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:01.94319+00', '{"kind":"run_ended","run":"01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89"}', 1491488825),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 18, '01a2ca45-cd78-7046-928b-2d5c6033608f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:01.94319+00', '{"kind":"turn_changed","turn":"01a2ca45-cd3f-706d-8877-17a588482f75","state":"COMPLETED","reason":null}', 1613979791),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 7, '01a2ca45-cd78-7046-928b-2d6164cc558e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.943191+00', '{"kind":"message_admitted","message":"01a2ca45-cd78-7046-928b-2d60fea24c5f"}', 1691112847),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 8, '01a2ca45-cd78-7046-928b-2d639960b789', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.943191+00', '{"kind":"turn_changed","turn":"01a2ca45-cd78-7046-928b-2d62ed178571","state":"PENDING","reason":null}', -1721714807),
	('settled', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 1, '01a2ca45-cdab-71fc-b50e-bce3bbcd436a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:01.994542+00', '{"kind":"message_admitted","message":"01a2ca45-cdab-71fc-b50e-bce21d7765de"}', -1144175765),
	('settled', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 2, '01a2ca45-cdab-71fc-b50e-bce5c5329e2f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:01.994542+00', '{"kind":"turn_changed","turn":"01a2ca45-cdab-71fc-b50e-bce42c1e1d01","state":"PENDING","reason":null}', -986538449),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 1, '01a2ca45-cdb5-7405-84e1-300a3436fd21', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.004602+00', '{"kind":"message_admitted","message":"01a2ca45-cdb5-7405-84e1-3009530e18ad"}', 876018977),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 2, '01a2ca45-cdb5-7405-84e1-300c6b68b697', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.004602+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-300b9b64e0d6","state":"PENDING","reason":null}', 1802024599),
	('settled', '01a2ca45-cdb5-7405-84e1-300ec910f914', 1, '01a2ca45-cdb5-7405-84e1-301098ac7493', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.004604+00', '{"kind":"message_admitted","message":"01a2ca45-cdb5-7405-84e1-300fb743386f"}', -1733528429),
	('settled', '01a2ca45-cdb5-7405-84e1-300ec910f914', 2, '01a2ca45-cdb5-7405-84e1-3012335c99ae', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.004604+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-301187f475ef","state":"PENDING","reason":null}', 861706671),
	('settled', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 1, '01a2ca45-cdb5-7405-84e1-3016d57f9a87', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.004606+00', '{"kind":"message_admitted","message":"01a2ca45-cdb5-7405-84e1-301543e6620c"}', -713057657),
	('settled', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 2, '01a2ca45-cdb5-7405-84e1-301862017bdc', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.004606+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-30176166a62d","state":"PENDING","reason":null}', 1644264413),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 5, '01a2ca45-cdc9-7694-bd69-cbc1f58bc9d3', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.02523+00', '{"kind":"run_ended","run":"01a2ca45-cdbd-741b-bc67-f3c029ffc38d"}', -175388205),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 6, '01a2ca45-cdca-7414-b9c2-b6478b220b97', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:02.02523+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-300b9b64e0d6","state":"COMPLETED","reason":null}', -1960703081),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 8, '01a2ca45-ce8d-7425-8466-c2a0ea3ad556', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.221073+00', '{"kind":"run_ended","run":"01a2ca45-ce5d-749a-bd16-393db8a6fc64"}', -365243049),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 9, '01a2ca45-ce8d-7425-8466-c2a1996a32ff', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:02.221073+00', '{"kind":"turn_changed","turn":"01a2ca45-ce52-75e4-8e27-511c923d7673","state":"COMPLETED","reason":null}', -1721093377),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 14, '01a2ca45-ceb5-77d6-a5d2-aaa5f04c17bc', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.26053+00', '{"kind":"run_ended","run":"01a2ca45-cea9-7437-8862-b8f060840937"}', -263448643),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 15, '01a2ca45-ceb5-77d6-a5d2-aaa6e090a3bb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:02.26053+00', '{"kind":"turn_changed","turn":"01a2ca45-ce9f-7401-9036-c2ba2c4f7f72","state":"COMPLETED","reason":null}', -527391813),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 1, '01a2ca45-cebd-76b2-9186-b819d5e258f1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.26915+00', '{"kind":"message_admitted","message":"01a2ca45-cebd-76b2-9186-b8182d6f559f"}', -706586383),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 2, '01a2ca45-cebd-76b2-9186-b81bc1d6c160', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.26915+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"PENDING","reason":null}', -1042890399),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 3, '01a2ca45-cec6-720d-9aad-e5d51c80e3fa', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.27794+00', '{"kind":"message_taken","message":"01a2ca45-cebd-76b2-9186-b8182d6f559f"}', 478209019),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 4, '01a2ca45-cec6-720d-9aad-e5d66c5fd9a2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.27794+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', 1818220963),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 9, '01a2ca45-ceea-73d5-8a0b-55b4186eec97', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.313343+00', '{"kind":"question_asked","question":"01a2ca45-cee7-701b-94bd-30a16faef1ca"}', 409922711),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 10, '01a2ca45-ceea-73d5-8a0b-55b5b65a2041', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.313343+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"WAITING","reason":null}', -1235607487),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 11, '01a2ca45-cef8-765c-9a8a-12ec3260137c', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:05:02.326809+00', '{"kind":"question_answered","question":"01a2ca45-cee7-701b-94bd-30a16faef1ca"}', 845157245),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 12, '01a2ca45-cef8-765c-9a8a-12edee80ec54', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.326809+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', -293540779),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 13, '01a2ca45-cf01-7796-b52a-31b866cee875', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.336473+00', '{"kind":"question_asked","question":"01a2ca45-ceff-7750-8ac7-c89b2e2fefa3"}', 1724835957),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 14, '01a2ca45-cf01-7796-b52a-31b9a767021e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.336473+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"WAITING","reason":null}', -1486421473),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 3, '01a2ca45-cdc0-73a7-ba53-49f696312bed', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.015362+00', '{"kind":"message_taken","message":"01a2ca45-cdb5-7405-84e1-3009530e18ad"}', -1775162387),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 4, '01a2ca45-cdc0-73a7-ba53-49f733dcda84', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.015362+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-300b9b64e0d6","state":"RUNNING","reason":null}', 870111877),
	('settled', '01a2ca45-cdb5-7405-84e1-300ec910f914', 3, '01a2ca45-cdd6-77c4-911d-eeee885756b7', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.038207+00', '{"kind":"message_taken","message":"01a2ca45-cdb5-7405-84e1-300fb743386f"}', -2007542089),
	('settled', '01a2ca45-cdb5-7405-84e1-300ec910f914', 4, '01a2ca45-cdd6-77c4-911d-eeefa3d22af3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.038207+00', '{"kind":"turn_changed","turn":"01a2ca45-cdb5-7405-84e1-301187f475ef","state":"RUNNING","reason":null}', -1546507533),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 1, '01a2ca45-ce52-75e4-8e27-511bdd62391a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.161409+00', '{"kind":"message_admitted","message":"01a2ca45-ce52-75e4-8e27-511a20423918"}', -580765413),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 2, '01a2ca45-ce52-75e4-8e27-511d43a0cb6d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.161409+00', '{"kind":"turn_changed","turn":"01a2ca45-ce52-75e4-8e27-511c923d7673","state":"PENDING","reason":null}', 1134611309),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 3, '01a2ca45-ce5e-77b9-8727-90a6421b9f9b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.173983+00', '{"kind":"message_taken","message":"01a2ca45-ce52-75e4-8e27-511a20423918"}', 1109106587),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 4, '01a2ca45-ce5e-77b9-8727-90a765a4253b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.173983+00', '{"kind":"turn_changed","turn":"01a2ca45-ce52-75e4-8e27-511c923d7673","state":"RUNNING","reason":null}', 1705256251),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 5, '01a2ca45-ce69-77ba-80fd-8d1113ff59dd', 'assistant_text', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', NULL, NULL, NULL, NULL, false, 64, '2026-12-31 04:05:02.185047+00', '{"kind":"assistant_text","text":"A false start","markdown":true}', 335501789),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 6, '01a2ca45-ce69-77ba-80fd-8d125fa486ce', 'text_abandoned', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', NULL, NULL, NULL, NULL, false, 36, '2026-12-31 04:05:02.185047+00', '{"kind":"text_abandoned","pieces":1}', 1604617935),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 7, '01a2ca45-ce69-77ba-80fd-8d131c648938', 'usage', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', NULL, NULL, NULL, NULL, false, 147, '2026-12-31 04:05:02.185047+00', '{"kind":"usage","input_tokens":9,"output_tokens":1,"cost_usd":0.5,"total_tokens":10,"cache_read_tokens":4,"cache_write_tokens":2,"model":"model-2"}', 476350777),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 10, '01a2ca45-ce9f-7401-9036-c2b94c1b52b1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.23848+00', '{"kind":"message_admitted","message":"01a2ca45-ce9f-7401-9036-c2b817f3bab8"}', 1276859057),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 11, '01a2ca45-ce9f-7401-9036-c2bb02a360e1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.23848+00', '{"kind":"turn_changed","turn":"01a2ca45-ce9f-7401-9036-c2ba2c4f7f72","state":"PENDING","reason":null}', 44261601),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 12, '01a2ca45-ceab-759f-ac76-320b712aecbb', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.250346+00', '{"kind":"message_taken","message":"01a2ca45-ce9f-7401-9036-c2b817f3bab8"}', 1898638523),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 13, '01a2ca45-ceab-759f-ac76-320cea9a5061', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.250346+00', '{"kind":"turn_changed","turn":"01a2ca45-ce9f-7401-9036-c2ba2c4f7f72","state":"RUNNING","reason":null}', -358985631),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 5, '01a2ca45-ced1-7233-ad3f-c09551dcb615', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.288181+00', '{"kind":"question_asked","question":"01a2ca45-cece-757e-b7d5-ef8153b03120"}', 1373419029),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 6, '01a2ca45-ced1-7233-ad3f-c0968371764f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.288181+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"WAITING","reason":null}', -2089716145),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 7, '01a2ca45-cee1-7573-9985-651f6448e244', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:05:02.303717+00', '{"kind":"question_answered","question":"01a2ca45-cece-757e-b7d5-ef8153b03120"}', 1682498117),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 8, '01a2ca45-cee1-7573-9985-6520405ab411', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.303717+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', 1079686161),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 3, '01a2ca45-cf62-7238-b0e0-4d701ea637e8', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.432948+00', '{"kind":"message_taken","message":"01a2ca45-cf58-768a-86b9-87cb5ca41522"}', 514209769),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 4, '01a2ca45-cf62-7238-b0e0-4d711e9587a9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.432948+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"RUNNING","reason":null}', 513116073),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 1, '01a2ca45-d8df-7153-b35c-ab8cfa527f7b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:04.862832+00', '{"kind":"message_admitted","message":"01a2ca45-d8df-7153-b35c-ab8bdf1ab50e"}', -95256709),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 2, '01a2ca45-d8df-7153-b35c-ab8e98606e18', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.862832+00', '{"kind":"turn_changed","turn":"01a2ca45-d8df-7153-b35c-ab8d180d2b4f","state":"PENDING","reason":null}', -1738510823),
	('settled', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 1, '01a2ca45-d91e-70b2-b53f-999588db67ab', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:04.923739+00', '{"kind":"message_admitted","message":"01a2ca45-d91e-70b2-b53f-9994245e9b37"}', -1998886997),
	('settled', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 2, '01a2ca45-d91e-70b2-b53f-9997aed8dec3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 111, '2026-12-31 04:05:04.923739+00', '{"kind":"turn_changed","turn":"01a2ca45-d91e-70b2-b53f-99967bd466d3","state":"PENDING","reason":"BUDGET_SPENT"}', -1361518909),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 3, '01a2ca45-e4b4-7715-abe4-6f354d97e3a5', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:07.891124+00', '{"kind":"message_taken","message":"01a2ca45-e4a9-76a6-bf2f-a345ac204fc2"}', 1301799845),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 4, '01a2ca45-e4b4-7715-abe4-6f36edd6df5c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.891124+00', '{"kind":"turn_changed","turn":"01a2ca45-e4a9-76a6-bf2f-a347aef98c24","state":"RUNNING","reason":null}', -304685219),
	('crashed', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', 1, '01a2ca45-e4c1-71c3-a924-0eff7916ee7a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.904682+00', '{"kind":"message_admitted","message":"01a2ca45-e4c1-71c3-a924-0efeb4944e50"}', 2031545979),
	('crashed', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', 2, '01a2ca45-e4c1-71c3-a924-0f01315adace', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.904682+00', '{"kind":"turn_changed","turn":"01a2ca45-e4c1-71c3-a924-0f005603e98c","state":"PENDING","reason":null}', 828037839),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 1, '01a2ca45-e4c9-7509-a3a3-a8e7055877a4', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.913246+00', '{"kind":"message_admitted","message":"01a2ca45-e4c9-7509-a3a3-a8e69077311a"}', 89683877),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 2, '01a2ca45-e4c9-7509-a3a3-a8e9be07aaad', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.913246+00', '{"kind":"turn_changed","turn":"01a2ca45-e4c9-7509-a3a3-a8e87859529a","state":"PENDING","reason":null}', -1106793811),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 15, '01a2ca45-cf0c-756c-a9ce-1596c4e72565', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:05:02.346588+00', '{"kind":"question_answered","question":"01a2ca45-ceff-7750-8ac7-c89b2e2fefa3"}', -991484571),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 16, '01a2ca45-cf0c-756c-a9ce-15973195fa13', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.346588+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', 831912467),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 24, '01a2ca45-cf44-75d0-b32b-e9414544e65f', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.403349+00', '{"kind":"question_asked","question":"01a2ca45-cf41-7433-b79a-2646df96a36a"}', 1162143327),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 25, '01a2ca45-cf44-75d0-b32b-e94292d194b6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.403349+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"WAITING","reason":null}', -1831758665),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 26, '01a2ca45-cf4f-7245-a7f9-0a3d5c717193', 'question_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 79, '2026-12-31 04:05:02.414028+00', '{"kind":"question_withdrawn","question":"01a2ca45-cf41-7433-b79a-2646df96a36a"}', 1550938515),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 27, '01a2ca45-cf4f-7245-a7f9-0a3e3c4fd1e0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.414028+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', 1011864033),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 1, '01a2ca45-cf58-768a-86b9-87cce0cb9112', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.423688+00', '{"kind":"message_admitted","message":"01a2ca45-cf58-768a-86b9-87cb5ca41522"}', -523529965),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 2, '01a2ca45-cf58-768a-86b9-87ce9912a7b2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.423688+00', '{"kind":"turn_changed","turn":"01a2ca45-cf58-768a-86b9-87cd620442f6","state":"PENDING","reason":null}', -1726830669),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 17, '01a2ca45-cf1b-7294-917c-b2ea11c89fd7', 'allowance_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 80, '2026-12-31 04:05:02.36266+00', '{"kind":"allowance_withdrawn","question":"01a2ca45-ceff-7750-8ac7-c89b2e2fefa3"}', 298360791),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 18, '01a2ca45-cf28-7119-b123-e590a624b638', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.375294+00', '{"kind":"question_asked","question":"01a2ca45-cf25-7251-93b9-566269437678"}', -1507543495),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 19, '01a2ca45-cf28-7119-b123-e591687add91', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.375294+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"WAITING","reason":null}', 1752882577),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 20, '01a2ca45-cf32-75f4-bbe9-c14ea8f631e4', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:05:02.385141+00', '{"kind":"question_answered","question":"01a2ca45-cf25-7251-93b9-566269437678"}', -1460260379),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 21, '01a2ca45-cf32-75f4-bbe9-c14fc5af5aa3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.385141+00', '{"kind":"turn_changed","turn":"01a2ca45-cebd-76b2-9186-b81a2a5821d8","state":"RUNNING","reason":null}', -978363741),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 22, '01a2ca45-cf3b-7714-a886-edbaf5270d0f', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 04:05:02.39454+00', '{"kind":"question_asked","question":"01a2ca45-cf39-7079-89ec-2fd05ce6f949"}', -181990129),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 23, '01a2ca45-cf3b-7714-a886-edbbc03e6211', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 04:05:02.39454+00', '{"kind":"question_answered","question":"01a2ca45-cf39-7079-89ec-2fd05ce6f949"}', -1069653487),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 1, '01a2ca45-d00a-708e-84d3-044a642c2ef4', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.60215+00', '{"kind":"message_admitted","message":"01a2ca45-d00a-708e-84d3-0449139b0c82"}', 1680617205),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 2, '01a2ca45-d00a-708e-84d3-044c22e48469', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.60215+00', '{"kind":"turn_changed","turn":"01a2ca45-d00a-708e-84d3-044b1561cea0","state":"PENDING","reason":null}', 585401449),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 3, '01a2ca45-d013-7250-9bb0-38c7b79bd5dd', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.610969+00', '{"kind":"message_taken","message":"01a2ca45-d00a-708e-84d3-0449139b0c82"}', -1214523939),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 4, '01a2ca45-d013-7250-9bb0-38c8e828bcef', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.610969+00', '{"kind":"turn_changed","turn":"01a2ca45-d00a-708e-84d3-044b1561cea0","state":"RUNNING","reason":null}', -399983377),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 7, '01a2ca45-d034-72aa-8767-03cf999a3ef3', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.643784+00', '{"kind":"run_ended","run":"01a2ca45-d011-71e4-b159-16d8d0a6ca03"}', -1717944589),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 8, '01a2ca45-d034-72aa-8767-03d0da6a66b5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:02.643784+00', '{"kind":"turn_changed","turn":"01a2ca45-d00a-708e-84d3-044b1561cea0","state":"ABORTED","reason":"COST_LIMIT"}', -630561099),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 1, '01a2ca45-d03b-7268-b8b9-868784b526a9', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.650495+00', '{"kind":"message_admitted","message":"01a2ca45-d03b-7268-b8b9-868648723bc1"}', -2068502871),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 2, '01a2ca45-d03b-7268-b8b9-8689b8cc9209', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.650495+00', '{"kind":"turn_changed","turn":"01a2ca45-d03b-7268-b8b9-8688e3b22ef8","state":"PENDING","reason":null}', -1194552823),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 3, '01a2ca45-d043-747c-9812-f3d64d3defb3', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.658701+00', '{"kind":"message_taken","message":"01a2ca45-d03b-7268-b8b9-868648723bc1"}', 1295904691),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 4, '01a2ca45-d043-747c-9812-f3d7122b533a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.658701+00', '{"kind":"turn_changed","turn":"01a2ca45-d03b-7268-b8b9-8688e3b22ef8","state":"RUNNING","reason":null}', 304829243),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 3, '01a2ca45-d8ea-7015-9afa-f8efaa1652b0', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:04.874057+00', '{"kind":"message_taken","message":"01a2ca45-d8df-7153-b35c-ab8bdf1ab50e"}', -1441377615),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 4, '01a2ca45-d8ea-7015-9afa-f8f0af587e99', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.874057+00', '{"kind":"turn_changed","turn":"01a2ca45-d8df-7153-b35c-ab8d180d2b4f","state":"RUNNING","reason":null}', -1353154919),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 5, '01a2ca45-d8ff-7176-b890-c35294a0d7e7', 'usage', '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', NULL, NULL, NULL, NULL, false, 91, '2026-12-31 04:05:04.89506+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":null,"total_tokens":20}', -1801398297),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 6, '01a2ca45-d90c-7279-aef1-4740a098209f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:04.907574+00', '{"kind":"run_ended","run":"01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce"}', -1600642913),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 7, '01a2ca45-d90c-7279-aef1-47419ea4c569', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:04.907574+00', '{"kind":"turn_changed","turn":"01a2ca45-d8df-7153-b35c-ab8d180d2b4f","state":"COMPLETED","reason":null}', -1633368727),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 3, '01a2ca45-e501-73ea-bb89-c984f05ff152', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:07.966888+00', '{"kind":"message_taken","message":"01a2ca45-e4e9-7538-acdd-f7bbc372de51"}', -262147757),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 4, '01a2ca45-e501-73ea-bb89-c9855be21caa', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.966888+00', '{"kind":"turn_changed","turn":"01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2","state":"RUNNING","reason":null}', 1541545131),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 6, '01a2ca45-d020-71e7-9459-e95a97608af4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 04:05:02.623305+00', '{"kind":"turn_changed","turn":"01a2ca45-d00a-708e-84d3-044b1561cea0","state":"RUNNING","reason":"COST_LIMIT"}', -1755280651),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 5, '01a2ca45-d04b-71ff-af2a-d65c685eb879', 'usage', '01a2ca45-d042-7701-bbbb-99bda7a702c7', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 04:05:02.666577+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', 1751038073),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 6, '01a2ca45-d04b-71ff-af2a-d65d297a9f44', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 04:05:02.666578+00', '{"kind":"turn_changed","turn":"01a2ca45-d03b-7268-b8b9-8688e3b22ef8","state":"RUNNING","reason":"TOKEN_LIMIT"}', 695902021),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 7, '01a2ca45-d058-7312-8507-1cdb6634156f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:02.679574+00', '{"kind":"run_ended","run":"01a2ca45-d042-7701-bbbb-99bda7a702c7"}', 1714689391),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 8, '01a2ca45-d058-7312-8507-1cdc68836428', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 04:05:02.679574+00', '{"kind":"turn_changed","turn":"01a2ca45-d03b-7268-b8b9-8688e3b22ef8","state":"ABORTED","reason":"TOKEN_LIMIT"}', 1753441321),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 1, '01a2ca45-d061-75b6-a4a0-2fb71471e213', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:02.689137+00', '{"kind":"message_admitted","message":"01a2ca45-d061-75b6-a4a0-2fb6ec3e0b4f"}', 343007763),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 2, '01a2ca45-d061-75b6-a4a0-2fb965014f62', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.689137+00', '{"kind":"turn_changed","turn":"01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8","state":"PENDING","reason":null}', 1694584675),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 3, '01a2ca45-d069-7611-9fcc-b246aeb48e29', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:02.696682+00', '{"kind":"message_taken","message":"01a2ca45-d061-75b6-a4a0-2fb6ec3e0b4f"}', -1363898839),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 4, '01a2ca45-d069-7611-9fcc-b247e426a3d1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:02.696682+00', '{"kind":"turn_changed","turn":"01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8","state":"RUNNING","reason":null}', -467229743),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 5, '01a2ca45-d071-7060-a91d-3ac8d1c2ddb3', 'usage', '01a2ca45-d067-755e-b50d-a7fcb0cbcd05', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 04:05:02.70476+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -775758413),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 1, '01a2ca45-d7ef-767b-b5be-98ecaba01ad7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:04.622672+00', '{"kind":"message_admitted","message":"01a2ca45-d7ef-767b-b5be-98ebf82ae9f0"}', -1415570729),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 2, '01a2ca45-d7ef-767b-b5be-98eeb6d593ce', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.622672+00', '{"kind":"turn_changed","turn":"01a2ca45-d7ef-767b-b5be-98edecb73ee4","state":"PENDING","reason":null}', -1227516977),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 5, '01a2ca45-d80b-715d-b3ec-c40d0a75baed', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:04.650671+00', '{"kind":"run_ended","run":"01a2ca45-d7f8-7367-b549-5d494d527adb"}', 175487725),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 6, '01a2ca45-d80b-715d-b3ec-c40e8391058f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 115, '2026-12-31 04:05:04.650671+00', '{"kind":"turn_changed","turn":"01a2ca45-d7ef-767b-b5be-98edecb73ee4","state":"RECOVERING","reason":"LEASE_REVOKED"}', -2087647857),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 1, '01a2ca45-d870-714d-b491-0c1a4a082f50', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:04.751469+00', '{"kind":"message_admitted","message":"01a2ca45-d86f-7403-a526-589dadc96ea5"}', 1242050385),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 2, '01a2ca45-d870-714d-b491-0c1cb1468053', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.751469+00', '{"kind":"turn_changed","turn":"01a2ca45-d870-714d-b491-0c1bc14c0761","state":"PENDING","reason":null}', -1320779693),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 3, '01a2ca45-d882-741c-9227-cbdaf65de5b2', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:04.768003+00', '{"kind":"message_taken","message":"01a2ca45-d86f-7403-a526-589dadc96ea5"}', -161618509),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 4, '01a2ca45-d882-741c-9227-cbdb0b4c8d1b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.768003+00', '{"kind":"turn_changed","turn":"01a2ca45-d870-714d-b491-0c1bc14c0761","state":"RUNNING","reason":null}', 189566235),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 5, '01a2ca45-d892-714d-8510-f94019334df5', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:04.785471+00', '{"kind":"run_ended","run":"01a2ca45-d87f-7412-8edf-643b1fda6e0c"}', 422792693),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 6, '01a2ca45-d892-714d-8510-f9418e482956', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:04.785471+00', '{"kind":"turn_changed","turn":"01a2ca45-d870-714d-b491-0c1bc14c0761","state":"COMPLETED","reason":null}', -1907873449),
	('settled', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 3, '01a2ca45-d92f-774c-8005-351d79f72e20', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 04:05:04.942314+00', '{"kind":"message_withdrawn","message":"01a2ca45-d91e-70b2-b53f-9994245e9b37"}', 2046242337),
	('settled', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 4, '01a2ca45-d92f-774c-8005-351e396583ba', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 04:05:04.942314+00', '{"kind":"turn_changed","turn":"01a2ca45-d91e-70b2-b53f-99967bd466d3","state":"ABORTED","reason":"CANCELLED"}', 962954171),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 3, '01a2ca45-e528-732b-9da9-4712f0cf8168', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:08.006427+00', '{"kind":"message_taken","message":"01a2ca45-e51e-7077-8eda-bf64782ef20f"}', -254836375),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 4, '01a2ca45-e528-732b-9da9-471371744967', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:08.006427+00', '{"kind":"turn_changed","turn":"01a2ca45-e51e-7077-8eda-bf66c7e94c3b","state":"RUNNING","reason":null}', 1903446375),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 5, '01a2ca45-e531-7727-a3bc-07436e91cd92', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:08.016315+00', '{"kind":"run_ended","run":"01a2ca45-e525-7333-8d33-b015b0350206"}', 1855049107),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 6, '01a2ca45-e531-7727-a3bc-074416dd35a6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:08.016315+00', '{"kind":"turn_changed","turn":"01a2ca45-e51e-7077-8eda-bf66c7e94c3b","state":"COMPLETED","reason":null}', 383595943),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 4, '01a2ca45-d7fb-73c3-824d-8359fba89750', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:04.634155+00', '{"kind":"turn_changed","turn":"01a2ca45-d7ef-767b-b5be-98edecb73ee4","state":"RUNNING","reason":null}', -72837295),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 3, '01a2ca45-e510-70d6-ad6f-f0d71b3d65f4', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 04:05:07.982198+00', '{"kind":"message_taken","message":"01a2ca45-e4f3-711f-9d8c-692199516577"}', 457008629),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 4, '01a2ca45-e510-70d6-ad6f-f0d8f7705edc', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.982198+00', '{"kind":"turn_changed","turn":"01a2ca45-e4f3-711f-9d8c-6923535ddae6","state":"RUNNING","reason":null}', -143630627),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 1, '01a2ca45-e51e-7077-8eda-bf659b147abd', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:07.994133+00', '{"kind":"message_admitted","message":"01a2ca45-e51e-7077-8eda-bf64782ef20f"}', -1693156675),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 2, '01a2ca45-e51e-7077-8eda-bf67d2be3970', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:07.994133+00', '{"kind":"turn_changed","turn":"01a2ca45-e51e-7077-8eda-bf66c7e94c3b","state":"PENDING","reason":null}', -759285391),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 5, '01a2ca45-e563-721d-85d1-345b475929e5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 04:05:08.066622+00', '{"kind":"turn_changed","turn":"01a2ca45-e4a9-76a6-bf2f-a347aef98c24","state":"RUNNING","reason":"STOP_REQUESTED"}', 1197025765),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 5, '01a2ca45-e581-7252-8136-0c8c89d7f4ff', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:08.094205+00', '{"kind":"run_ended","run":"01a2ca45-e4fd-7283-b038-5fa82d94655a"}', -1982335745),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 6, '01a2ca45-e581-7252-8136-0c8ddd8b0277', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:08.094205+00', '{"kind":"turn_changed","turn":"01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2","state":"COMPLETED","reason":null}', -578092425),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 5, '01a2ca45-e592-7397-8ebf-e68bad064c47', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 04:05:08.113497+00', '{"kind":"run_ended","run":"01a2ca45-e50c-7453-998b-babf152119ef"}', -1392096185),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 6, '01a2ca45-e592-7397-8ebf-e68cd30584d2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 04:05:08.113497+00', '{"kind":"turn_changed","turn":"01a2ca45-e4f3-711f-9d8c-6923535ddae6","state":"COMPLETED","reason":null}', -754613037),
	('crashed', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', 1, '01a2ca45-e5af-72b9-9233-d7e312b43437', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 04:05:08.142748+00', '{"kind":"message_admitted","message":"01a2ca45-e5af-72b9-9233-d7e2c200aedf"}', 313799735),
	('crashed', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', 2, '01a2ca45-e5af-72b9-9233-d7e575d1a9e5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 04:05:08.142748+00', '{"kind":"turn_changed","turn":"01a2ca45-e5af-72b9-9233-d7e493d09f95","state":"PENDING","reason":null}', 1976674789);

INSERT INTO baton.feed VALUES
	('settled', 4, '01a2ca45-ac56-742c-82e0-25f79e3f04d7', 4, '2026-12-31 04:04:58.305478+00', 115285995, 'DELEGATION'),
	('settled', 5, '01a2ca45-c031-7437-9611-3e1a61bb6c15', 1, '2026-12-31 04:04:58.57423+00', 1333157485, 'DELEGATION'),
	('settled', 6, '01a2ca45-c031-7437-9611-3e1a61bb6c15', 2, '2026-12-31 04:04:58.593991+00', 653410925, 'DELEGATION'),
	('settled', 7, '01a2ca45-c031-7437-9611-3e1a61bb6c15', 3, '2026-12-31 04:04:58.838985+00', 510874121, 'DELEGATION'),
	('settled', 8, '01a2ca45-c16b-7354-a7de-a041b97c8774', 1, '2026-12-31 04:04:58.871225+00', 723863173, 'DELEGATION'),
	('settled', 9, '01a2ca45-c16b-7354-a7de-a041b97c8774', 2, '2026-12-31 04:04:58.886106+00', 393798995, 'DELEGATION'),
	('settled', 10, '01a2ca45-c16b-7354-a7de-a041b97c8774', 3, '2026-12-31 04:04:58.898504+00', 1654159669, 'DELEGATION'),
	('settled', 11, '01a2ca45-c18d-7554-bff4-9efccb2c435e', NULL, '2026-12-31 04:04:58.918928+00', 366564549, 'ARCHIVE'),
	('settled', 12, '01a2ca45-c1ab-7617-b818-b74eef549e19', 1, '2026-12-31 04:04:58.930771+00', 1423271, 'DELEGATION'),
	('settled', 13, '01a2ca45-c1ab-7617-b818-b74eef549e19', 2, '2026-12-31 04:04:58.941978+00', 1736327875, 'DELEGATION'),
	('settled', 14, '01a2ca45-c1c3-7519-8a86-027cc467e9e6', 1, '2026-12-31 04:04:58.952535+00', 745497933, 'DELEGATION'),
	('settled', 15, '01a2ca45-c1c3-7519-8a86-027cc467e9e6', 2, '2026-12-31 04:04:58.981693+00', 1534450991, 'DELEGATION'),
	('settled', 16, '01a2ca45-c1e9-75ea-8b20-a7c8c73aace8', 1, '2026-12-31 04:04:58.992843+00', 1919520421, 'DELEGATION'),
	('settled', 17, '01a2ca45-c1f3-70d8-97a7-b37670d791da', 1, '2026-12-31 04:04:59.005157+00', 810896909, 'DELEGATION'),
	('settled', 18, '01a2ca45-c1f3-70d8-97a7-b37670d791da', 2, '2026-12-31 04:04:59.025102+00', 2145127247, 'DELEGATION'),
	('settled', 19, '01a2ca45-c21f-706b-a7b1-54a73e67d544', 1, '2026-12-31 04:04:59.044198+00', 1274070243, 'DELEGATION'),
	('settled', 20, '01a2ca45-c228-703b-a55a-8dd4772217ed', 1, '2026-12-31 04:04:59.054406+00', 1646956677, 'DELEGATION'),
	('settled', 21, '01a2ca45-c231-77d4-bb5d-074d5a6d992f', 1, '2026-12-31 04:04:59.065984+00', 847308893, 'DELEGATION'),
	('settled', 22, '01a2ca45-c231-77d4-bb5d-074d5a6d992f', 2, '2026-12-31 04:04:59.093018+00', 1273222795, 'DELEGATION'),
	('settled', 23, '01a2ca45-c267-761f-ab63-1abd37aa707a', 1, '2026-12-31 04:04:59.118539+00', 705292057, 'DELEGATION'),
	('settled', 24, '01a2ca45-c267-761f-ab63-1abd37aa707a', 2, '2026-12-31 04:04:59.131011+00', 1349251561, 'DELEGATION'),
	('settled', 25, '01a2ca45-c267-761f-ab63-1abd37aa707a', 3, '2026-12-31 04:04:59.14352+00', 671449485, 'DELEGATION'),
	('settled', 26, '01a2ca45-c267-761f-ab63-1abd37aa707a', 4, '2026-12-31 04:04:59.154821+00', 2094098719, 'DELEGATION'),
	('settled', 27, '01a2ca45-c267-761f-ab63-1abd37aa707a', 5, '2026-12-31 04:04:59.165833+00', 1970711191, 'DELEGATION'),
	('settled', 28, '01a2ca45-c298-7506-8723-223d1d07840d', 1, '2026-12-31 04:04:59.165844+00', 288604831, 'DELEGATION'),
	('settled', 29, '01a2ca45-c298-7506-8723-223d1d07840d', 2, '2026-12-31 04:04:59.17733+00', 1005537843, 'DELEGATION'),
	('settled', 30, '01a2ca45-c298-7506-8723-223d1d07840d', 4, '2026-12-31 04:05:00.201684+00', 569394797, 'DELEGATION'),
	('settled', 31, '01a2ca45-c298-7506-8723-223d1d07840d', 5, '2026-12-31 04:05:01.218373+00', 1280277989, 'DELEGATION'),
	('settled', 32, '01a2ca45-c298-7506-8723-223d1d07840d', 6, '2026-12-31 04:05:01.239044+00', 1980335177, 'DELEGATION'),
	('settled', 33, '01a2ca45-c298-7506-8723-223d1d07840d', 7, '2026-12-31 04:05:01.255067+00', 1916942327, 'DELEGATION'),
	('settled', 34, '01a2ca45-c298-7506-8723-223d1d07840d', 8, '2026-12-31 04:05:01.26626+00', 900340073, 'DELEGATION'),
	('settled', 35, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 1, '2026-12-31 04:05:01.277634+00', 1819279799, 'DELEGATION'),
	('settled', 36, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 2, '2026-12-31 04:05:01.2886+00', 404523337, 'DELEGATION'),
	('settled', 37, '01a2ca45-cae9-7089-9618-badc7b7d6cd4', 1, '2026-12-31 04:05:01.299656+00', 1715519079, 'DELEGATION'),
	('settled', 38, '01a2ca45-caf2-73f4-aeb1-17552a48d85d', 1, '2026-12-31 04:05:01.310898+00', 704913569, 'DELEGATION'),
	('settled', 39, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 3, '2026-12-31 04:05:01.321618+00', 138137541, 'DELEGATION'),
	('settled', 40, '01a2ca45-cae9-7089-9618-badc7b7d6cd4', 2, '2026-12-31 04:05:01.321627+00', 192848281, 'DELEGATION'),
	('settled', 41, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 4, '2026-12-31 04:05:01.381346+00', 343117229, 'DELEGATION'),
	('settled', 42, '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 1, '2026-12-31 04:05:01.392+00', 155685079, 'DELEGATION'),
	('settled', 43, '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 2, '2026-12-31 04:05:01.407447+00', 1357634029, 'DELEGATION'),
	('settled', 44, '01a2ca45-cb58-7651-9cd7-9b277316bfa4', 1, '2026-12-31 04:05:01.407458+00', 729337609, 'DELEGATION'),
	('settled', 45, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 1, '2026-12-31 04:05:01.442007+00', 1687702337, 'DELEGATION'),
	('settled', 46, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 2, '2026-12-31 04:05:01.452485+00', 521914647, 'DELEGATION'),
	('settled', 47, '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 2, '2026-12-31 04:05:01.464292+00', 476411355, 'DELEGATION'),
	('settled', 48, '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 3, '2026-12-31 04:05:01.52233+00', 563441855, 'DELEGATION'),
	('settled', 49, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 3, '2026-12-31 04:05:01.563056+00', 1010125889, 'DELEGATION'),
	('settled', 50, '01a2ca45-cbfc-7082-ab3c-af595acb493c', 1, '2026-12-31 04:05:01.57404+00', 1869652523, 'DELEGATION'),
	('settled', 51, '01a2ca45-cbff-7362-92a6-8e07782d7815', 1, '2026-12-31 04:05:01.585527+00', 311427733, 'DELEGATION'),
	('settled', 52, '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 1, '2026-12-31 04:05:01.595981+00', 666376025, 'DELEGATION'),
	('settled', 53, '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 2, '2026-12-31 04:05:01.607311+00', 352411083, 'DELEGATION'),
	('settled', 54, '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 1, '2026-12-31 04:05:01.640657+00', 266759601, 'DELEGATION'),
	('settled', 55, '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 2, '2026-12-31 04:05:01.663054+00', 1791550563, 'DELEGATION'),
	('settled', 56, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.675999+00', 1636211623, 'COLLABORATION'),
	('settled', 57, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 1, '2026-12-31 04:05:01.687494+00', 688205649, 'DELEGATION'),
	('settled', 58, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.687505+00', 1702850343, 'COLLABORATION'),
	('settled', 59, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 2, '2026-12-31 04:05:01.711064+00', 1029414307, 'DELEGATION'),
	('settled', 60, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.733803+00', 184383563, 'COLLABORATION'),
	('settled', 61, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 3, '2026-12-31 04:05:01.774238+00', 495355455, 'DELEGATION'),
	('settled', 62, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.774255+00', 448951963, 'COLLABORATION'),
	('settled', 63, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.78507+00', 715591713, 'COLLABORATION'),
	('settled', 64, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 1, '2026-12-31 04:05:01.795025+00', 1358043805, 'DELEGATION'),
	('settled', 65, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.795037+00', 2044711629, 'COLLABORATION'),
	('settled', 66, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 2, '2026-12-31 04:05:01.805832+00', 594666979, 'DELEGATION'),
	('settled', 67, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.816462+00', 447427803, 'COLLABORATION'),
	('settled', 68, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 3, '2026-12-31 04:05:01.850928+00', 1692848933, 'DELEGATION'),
	('settled', 69, '01a2ca45-cd15-745e-a086-7eee841b078a', 1, '2026-12-31 04:05:01.850938+00', 1416144145, 'DELEGATION'),
	('settled', 70, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.850944+00', 1827280289, 'COLLABORATION'),
	('settled', 71, '01a2ca45-cd15-745e-a086-7eee841b078a', 2, '2026-12-31 04:05:01.861582+00', 1884705415, 'DELEGATION'),
	('settled', 72, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.873722+00', 1892833523, 'COLLABORATION'),
	('settled', 73, '01a2ca45-cd15-745e-a086-7eee841b078a', 3, '2026-12-31 04:05:01.88546+00', 1252100343, 'DELEGATION'),
	('settled', 74, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.885473+00', 1323796833, 'COLLABORATION'),
	('settled', 75, '01a2ca45-cd3f-706d-8877-17a27393e9e2', 1, '2026-12-31 04:05:01.897056+00', 42917269, 'DELEGATION'),
	('settled', 76, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.897066+00', 158720355, 'COLLABORATION'),
	('settled', 77, '01a2ca45-cd3f-706d-8877-17a27393e9e2', 2, '2026-12-31 04:05:01.908+00', 886641751, 'DELEGATION'),
	('settled', 78, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.918715+00', 1480265057, 'COLLABORATION'),
	('settled', 79, '01a2ca45-cd3f-706d-8877-17a27393e9e2', 3, '2026-12-31 04:05:01.951881+00', 1537982409, 'DELEGATION'),
	('settled', 80, '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 1, '2026-12-31 04:05:01.951896+00', 1140873327, 'DELEGATION'),
	('settled', 81, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.951901+00', 891608475, 'COLLABORATION'),
	('settled', 82, '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 2, '2026-12-31 04:05:01.962677+00', 719564497, 'DELEGATION'),
	('settled', 83, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.973567+00', 439061433, 'COLLABORATION'),
	('settled', 84, '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 3, '2026-12-31 04:05:01.985639+00', 1036752703, 'DELEGATION'),
	('settled', 85, '01a2ca45-cc62-71d3-bef8-386a12d58549', NULL, '2026-12-31 04:05:01.98565+00', 910432011, 'COLLABORATION'),
	('settled', 86, '01a2ca45-cda1-776b-941c-cc762bcf3116', NULL, '2026-12-31 04:05:01.996986+00', 1813041827, 'COLLABORATION'),
	('settled', 87, '01a2ca45-cdab-71fc-b50e-bce166d04da9', 1, '2026-12-31 04:05:02.008443+00', 1865599923, 'DELEGATION'),
	('settled', 88, '01a2ca45-cda1-776b-941c-cc762bcf3116', NULL, '2026-12-31 04:05:02.008456+00', 1602657041, 'COLLABORATION'),
	('settled', 89, '01a2ca45-cdb5-7405-84e1-3007a05281f6', 1, '2026-12-31 04:05:02.01857+00', 135238203, 'DELEGATION'),
	('settled', 90, '01a2ca45-cdb5-7405-84e1-300d5e379916', 1, '2026-12-31 04:05:02.01858+00', 361701107, 'DELEGATION'),
	('settled', 91, '01a2ca45-cdb5-7405-84e1-30139e204cce', 1, '2026-12-31 04:05:02.018584+00', 91100665, 'DELEGATION'),
	('settled', 92, '01a2ca45-cdb5-7405-84e1-3007a05281f6', 3, '2026-12-31 04:05:02.030184+00', 1676263831, 'DELEGATION'),
	('settled', 97, '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 4, '2026-12-31 04:05:02.106691+00', 1063377829, 'DELEGATION'),
	('settled', 98, '01a2ca45-ce50-7112-8a3e-8b663f709f30', 1, '2026-12-31 04:05:02.168804+00', 43968419, 'DELEGATION'),
	('settled', 102, '01a2ca45-ce9d-70c9-b160-03171359a489', 2, '2026-12-31 04:05:02.264047+00', 424614747, 'DELEGATION'),
	('settled', 106, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 3, '2026-12-31 04:05:02.300216+00', 963887297, 'DELEGATION'),
	('settled', 107, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 4, '2026-12-31 04:05:02.311067+00', 1532987745, 'DELEGATION'),
	('settled', 108, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 5, '2026-12-31 04:05:02.321869+00', 1134875465, 'DELEGATION'),
	('settled', 113, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 11, '2026-12-31 04:05:02.413678+00', 281979175, 'DELEGATION'),
	('settled', 142, '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 2, '2026-12-31 04:05:04.786458+00', 1593711729, 'DELEGATION'),
	('settled', 144, '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 1, '2026-12-31 04:05:04.868073+00', 643586417, 'DELEGATION'),
	('settled', 147, '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 1, '2026-12-31 04:05:04.931381+00', 1765162637, 'DELEGATION'),
	('crashed', 2, '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 2, '2026-12-31 04:05:07.896653+00', 1897823437, 'DELEGATION'),
	('crashed', 3, '01a2ca45-e4bf-7345-9a42-82c3019fa587', 1, '2026-12-31 04:05:07.919334+00', 1591748741, 'DELEGATION'),
	('crashed', 4, '01a2ca45-e4c8-742e-9aad-c6691e043fed', 1, '2026-12-31 04:05:07.919353+00', 2132294171, 'DELEGATION'),
	('settled', 93, '01a2ca45-cdb5-7405-84e1-300d5e379916', 2, '2026-12-31 04:05:02.051473+00', 302051953, 'DELEGATION'),
	('settled', 94, '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 1, '2026-12-31 04:05:02.051562+00', 1503046125, 'DELEGATION'),
	('settled', 95, '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 2, '2026-12-31 04:05:02.06316+00', 203640191, 'DELEGATION'),
	('settled', 99, '01a2ca45-ce50-7112-8a3e-8b663f709f30', 2, '2026-12-31 04:05:02.180069+00', 1286757901, 'DELEGATION'),
	('settled', 100, '01a2ca45-ce50-7112-8a3e-8b663f709f30', 3, '2026-12-31 04:05:02.228617+00', 1754364413, 'DELEGATION'),
	('settled', 101, '01a2ca45-ce9d-70c9-b160-03171359a489', 1, '2026-12-31 04:05:02.252961+00', 890586943, 'DELEGATION'),
	('settled', 103, '01a2ca45-ce9d-70c9-b160-03171359a489', 3, '2026-12-31 04:05:02.274556+00', 67333665, 'DELEGATION'),
	('settled', 104, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 1, '2026-12-31 04:05:02.274568+00', 463451909, 'DELEGATION'),
	('settled', 105, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 2, '2026-12-31 04:05:02.287196+00', 837448893, 'DELEGATION'),
	('settled', 109, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 6, '2026-12-31 04:05:02.333178+00', 1243687883, 'DELEGATION'),
	('settled', 110, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 7, '2026-12-31 04:05:02.34408+00', 368861363, 'DELEGATION'),
	('settled', 114, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 12, '2026-12-31 04:05:02.425764+00', 549996243, 'DELEGATION'),
	('settled', 115, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 1, '2026-12-31 04:05:02.43653+00', 353346677, 'DELEGATION'),
	('settled', 118, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 5, '2026-12-31 04:05:02.471763+00', 236220847, 'DELEGATION'),
	('settled', 119, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 6, '2026-12-31 04:05:02.483504+00', 1594263419, 'DELEGATION'),
	('settled', 121, '01a2ca45-cf9a-7050-8db4-6960de0a02f3', 1, '2026-12-31 04:05:02.504996+00', 1201561459, 'DELEGATION'),
	('settled', 122, '01a2ca45-cfa7-7575-9e1d-ad4e0687df21', 1, '2026-12-31 04:05:02.515744+00', 1254878209, 'DELEGATION'),
	('settled', 123, '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 1, '2026-12-31 04:05:02.526587+00', 720768717, 'DELEGATION'),
	('settled', 124, '01a2ca45-cfb9-752d-83cc-562362f6f414', 1, '2026-12-31 04:05:02.526597+00', 2141331927, 'DELEGATION'),
	('settled', 125, '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 2, '2026-12-31 04:05:02.538003+00', 1513890795, 'DELEGATION'),
	('settled', 127, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 1, '2026-12-31 04:05:02.605939+00', 1570087557, 'DELEGATION'),
	('settled', 129, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 3, '2026-12-31 04:05:02.639038+00', 2124041687, 'DELEGATION'),
	('settled', 132, '01a2ca45-d039-7260-9557-e3539f37aad0', 3, '2026-12-31 04:05:02.673497+00', 1234647053, 'DELEGATION'),
	('settled', 133, '01a2ca45-d039-7260-9557-e3539f37aad0', 4, '2026-12-31 04:05:02.696441+00', 1387557611, 'DELEGATION'),
	('settled', 134, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 1, '2026-12-31 04:05:02.696455+00', 972831399, 'DELEGATION'),
	('settled', 138, '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 1, '2026-12-31 04:05:04.631646+00', 584360957, 'DELEGATION'),
	('settled', 146, '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 3, '2026-12-31 04:05:04.918991+00', 1145476807, 'DELEGATION'),
	('crashed', 10, '01a2ca45-e4e8-723b-9625-1905078a9124', 2, '2026-12-31 04:05:07.983937+00', 2138366195, 'DELEGATION'),
	('settled', 96, '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 3, '2026-12-31 04:05:02.08502+00', 441247053, 'DELEGATION'),
	('settled', 111, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 8, '2026-12-31 04:05:02.367153+00', 2085815717, 'DELEGATION'),
	('settled', 112, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 10, '2026-12-31 04:05:02.38999+00', 946624367, 'DELEGATION'),
	('settled', 116, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 2, '2026-12-31 04:05:02.449029+00', 1593197149, 'DELEGATION'),
	('settled', 120, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 7, '2026-12-31 04:05:02.494003+00', 1648901521, 'DELEGATION'),
	('settled', 135, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 2, '2026-12-31 04:05:02.708009+00', 1113582469, 'DELEGATION'),
	('settled', 136, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 3, '2026-12-31 04:05:04.451316+00', 2038361113, 'DELEGATION'),
	('settled', 137, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 4, '2026-12-31 04:05:04.47217+00', 1700935089, 'DELEGATION'),
	('settled', 139, '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 2, '2026-12-31 04:05:04.642075+00', 438520539, 'DELEGATION'),
	('crashed', 13, '01a2ca45-e519-7588-acf7-cd58f020287e', 2, '2026-12-31 04:05:08.018229+00', 741974843, 'DELEGATION'),
	('settled', 117, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 4, '2026-12-31 04:05:02.459524+00', 2140794327, 'DELEGATION'),
	('settled', 126, '01a2ca45-cfb9-752d-83cc-562362f6f414', 2, '2026-12-31 04:05:02.549027+00', 1594870067, 'DELEGATION'),
	('settled', 128, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 2, '2026-12-31 04:05:02.617321+00', 882216293, 'DELEGATION'),
	('settled', 130, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 4, '2026-12-31 04:05:02.650647+00', 1486885643, 'DELEGATION'),
	('settled', 131, '01a2ca45-d039-7260-9557-e3539f37aad0', 2, '2026-12-31 04:05:02.661719+00', 714124625, 'DELEGATION'),
	('settled', 140, '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 3, '2026-12-31 04:05:04.666488+00', 377378597, 'DELEGATION'),
	('settled', 141, '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 1, '2026-12-31 04:05:04.759221+00', 798782143, 'DELEGATION'),
	('settled', 143, '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 3, '2026-12-31 04:05:04.796931+00', 989739091, 'DELEGATION'),
	('settled', 145, '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 2, '2026-12-31 04:05:04.890655+00', 90876895, 'DELEGATION'),
	('settled', 148, '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 2, '2026-12-31 04:05:04.950096+00', 577951949, 'DELEGATION'),
	('crashed', 11, '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 2, '2026-12-31 04:05:07.996357+00', 2018934717, 'DELEGATION'),
	('crashed', 1, '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 1, '2026-12-31 04:05:07.885275+00', 1314754751, 'DELEGATION'),
	('crashed', 5, '01a2ca45-e4c8-742e-9aad-c6691e043fed', 2, '2026-12-31 04:05:07.928868+00', 835073733, 'DELEGATION'),
	('crashed', 6, '01a2ca45-e4c8-742e-9aad-c6691e043fed', 3, '2026-12-31 04:05:07.950707+00', 1978154037, 'DELEGATION'),
	('crashed', 7, '01a2ca45-e4e8-723b-9625-1905078a9124', 1, '2026-12-31 04:05:07.950724+00', 2027724399, 'DELEGATION'),
	('crashed', 8, '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 1, '2026-12-31 04:05:07.9623+00', 1814894285, 'DELEGATION'),
	('crashed', 9, '01a2ca45-e4f3-711f-9d8c-692590e35f86', 1, '2026-12-31 04:05:07.962316+00', 1815738165, 'DELEGATION'),
	('crashed', 12, '01a2ca45-e519-7588-acf7-cd58f020287e', 1, '2026-12-31 04:05:08.007154+00', 718228029, 'DELEGATION'),
	('crashed', 14, '01a2ca45-e519-7588-acf7-cd58f020287e', 3, '2026-12-31 04:05:08.029033+00', 1628656037, 'DELEGATION');

INSERT INTO baton.feed_floors VALUES
	('settled', 3);

INSERT INTO baton.files VALUES
	('settled', '01a2ca45-cca6-7139-b2de-681820a21355', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2ca45-ccac-72cb-9d21-7d724ec89934', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2ca45-ccf9-766c-9792-25c353d72649', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cce8-7505-8910-86790dab4442', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2ca45-ccfe-7598-bdc9-71f0dfb9ef50', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cce8-7505-8910-86790dab4442', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2ca45-cd5a-71eb-b68a-8d27ea567dab', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2ca45-cd61-73e6-9736-6cd0dc049e50', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', NULL, '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2ca45-ce49-724c-beb9-f369835fb267', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '01a2ca45-ce52-75e4-8e27-511a20423918', NULL, 1, 'screen.png', 'text/plain; charset=UTF-8', 10, 'b7f7feebbfd0ee68cd276f7e7fb00a10d29b972d7e1daf00a59210c6417c80a3'),
	('settled', '01a2ca45-ce72-766a-961d-bf0c22f79ca6', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', NULL, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2ca45-ce77-752b-9931-573e46c1b29a', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', NULL, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909');

INSERT INTO baton.findings VALUES
	('settled', '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'It lacks a test.', true),
	('settled', '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'Notes.', false);

INSERT INTO baton.index_progress VALUES
	('01a2ca45-c03f-70c2-933b-0f6405397e74', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-c16f-71bb-a14d-930683673755', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-c1ac-774f-844c-44f639e870c9', 13, NULL, '{"run_bytes":7,"open":[{"by":{"Run":"01a2ca45-c1b8-759a-aa76-54ee51b7b17e"},"field":"Text","position":13,"part":0,"text":"So far."}]}'),
	('01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 10, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-c299-76a6-8643-f00ed940070a', 15, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cc63-7691-ba66-78442d6ff2fd', 18, '2026-12-31 04:05:01.934453+00', '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cc3c-7406-8e77-6260cfdf3640', 3, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cc63-7691-ba66-7845dfccf990', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cad7-756e-8dec-3128bd064c41', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cc0f-7067-91e5-60a17f555f47', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cb49-7776-b86e-5a2f72c82225', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cb5b-7568-8dd4-4955cc085dff', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-caf4-77c6-94d8-76352af6a7b3', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cdb5-7405-84e1-3014fb045c81', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cf9b-779d-a302-d2094be47c2d', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cdb5-7405-84e1-3008950a1917', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cfbb-774f-bc65-06fb687d50b3', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-ce52-75e4-8e27-5119e649e1b9', 15, '2026-12-31 04:05:02.212732+00', '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d00a-708e-84d3-04486d11f8b9', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cdb5-7405-84e1-300ec910f914', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d03b-7268-b8b9-8685fe329a30', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cebd-76b2-9186-b817ada662b7', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-cf58-768a-86b9-87caceb27476', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d91e-70b2-b53f-99937e048ed5', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d061-75b6-a4a0-2fb55f32967e', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d86f-7403-a526-589c25736df8', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2ca45-d7ef-767b-b5be-98ead1cff885', 6, NULL, '{"run_bytes":0,"open":[]}');

INSERT INTO baton.index_queue VALUES
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0'),
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4c1-71c3-a924-0efd2d607a31'),
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7'),
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68'),
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78'),
	('2026-12-31 04:05:08.5+00', '01a2ca45-e4f3-711f-9d8c-69260f68754f'),
	('2026-12-31 04:05:09.5+00', '01a2ca45-e51e-7077-8eda-bf63f550b255');

INSERT INTO baton.installation VALUES
	(true, '\x2c17cddcc6aa4cdca9ccadaa5bc3917a78eba70111994cc78e8790b2a92eb884');

INSERT INTO baton.jobs OVERRIDING SYSTEM VALUE VALUES
	(16, 'crashed', 'URGENT', 'STOP', '01a2ca45-e4bf-7345-9a42-82c3019fa587', '{"by": "ada", "path": ["01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0"], "limit": null}', '2026-12-31 04:05:08.363789+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 04:05:08.068975+00'),
	(19, 'crashed', 'SLOW', 'ERASE', '01a2ca45-e51e-7077-8eda-bf63f550b255', 'null', '2026-12-31 04:05:13.135561+00', 1, NULL, '2026-12-31 04:05:08.128161+00'),
	(18, 'crashed', 'URGENT', 'FILL_SLOTS', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', 'null', '2026-12-31 04:05:08.422639+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 04:05:08.115992+00'),
	(17, 'crashed', 'URGENT', 'WAKE', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', '{"depth": 0, "wakes": true, "origin": "01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7", "status": "COMPLETED", "inherited": {"payer": null, "ceiling": [0, {"cost": null, "tokens": null, "seconds": null}]}, "requester": "ada", "delegation": "01a2ca45-e4e8-723b-9625-1905078a9124"}', '2026-12-31 04:05:08.437274+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 04:05:08.100552+00');

INSERT INTO baton.keys VALUES
	('settled', '1b4b6a4c-9b9c-1fc3-d838-2cef1e049380', '91d305be-6451-585e-1f3d-37bfb3d381e3', '01a2ca45-c031-7437-9611-3e1a61bb6c15', NULL, '2026-12-31 04:04:58.559075+00', NULL),
	('settled', '3f178a27-9d3d-77e8-6fa6-eec0bcbe9eb0', '3f178a27-9d3d-77e8-6fa6-eec0bcbe9eb0', '64a08dde-b03a-ae79-ea7a-b7e08ec96b67', NULL, '2026-12-31 04:05:04.673979+00', NULL),
	('settled', 'e56ca461-2bf5-27e6-c830-3a6ab8910dfa', 'e56ca461-2bf5-27e6-c830-3a6ab8910dfa', 'e75fd421-5cb6-55d9-0c5a-aa3137607187', NULL, '2026-12-31 04:05:04.698878+00', NULL),
	('settled', '5f5f4bbf-e2ed-832b-af06-ebe7bed7f8b6', '5f5f4bbf-e2ed-832b-af06-ebe7bed7f8b6', '190893ff-68bd-93d5-0338-3663789aa060', NULL, '2026-12-31 04:05:05.458258+00', '2027-02-01 04:05:05.458258+00');

INSERT INTO baton.messages VALUES
	('settled', '01a2ca45-ac66-7352-a0ee-e94bcc16be18', '01a2ca45-ac66-7352-a0ee-e94a602470a2', 1, 'OWNED', '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', true, NULL, false, '01a2ca45-ac56-742c-82e0-25f79e3f04d7', 'ada', 'PERSON', NULL, '', '2026-12-31 04:04:53.477776+00'),
	('settled', '01a2ca45-c03f-70c2-933b-0f650fe4264b', '01a2ca45-c03f-70c2-933b-0f6405397e74', 1, 'OWNED', '01a2ca45-c03f-70c2-933b-0f6717258d8b', true, NULL, false, '01a2ca45-c031-7437-9611-3e1a61bb6c15', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:04:58.559077+00'),
	('settled', '01a2ca45-c16f-71bb-a14d-93077ca075c3', '01a2ca45-c16f-71bb-a14d-930683673755', 1, 'OWNED', '01a2ca45-c16f-71bb-a14d-9309b2eba87a', true, NULL, false, '01a2ca45-c16b-7354-a7de-a041b97c8774', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:04:58.863364+00'),
	('settled', '01a2ca45-c1ac-774f-844c-44f7618e3737', '01a2ca45-c1ac-774f-844c-44f639e870c9', 1, 'OWNED', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', true, NULL, false, '01a2ca45-c1ab-7617-b818-b74eef549e19', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:04:58.923989+00'),
	('settled', '01a2ca45-c1c4-71d1-9af9-c49e0dea65c4', '01a2ca45-c1ac-774f-844c-44f639e870c9', 5, 'OWNED', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', false, NULL, false, '01a2ca45-c1c3-7519-8a86-027cc467e9e6', 'ada', 'PERSON', NULL, 'Taken.', '2026-12-31 04:04:58.94804+00'),
	('settled', '01a2ca45-c1eb-71fe-9733-aaf668994be1', '01a2ca45-c1ac-774f-844c-44f639e870c9', 7, 'OFFERED', NULL, false, NULL, false, '01a2ca45-c1e9-75ea-8b20-a7c8c73aace8', 'ada', 'PERSON', NULL, 'Offered.', '2026-12-31 04:04:58.986831+00'),
	('settled', '01a2ca45-c1f4-7037-a80d-8f4b2e61bfb4', '01a2ca45-c1ac-774f-844c-44f639e870c9', 8, 'WITHDRAWING', NULL, false, 'ada', false, '01a2ca45-c1f3-70d8-97a7-b37670d791da', 'ada', 'PERSON', NULL, 'Withdrawing.', '2026-12-31 04:04:58.996203+00'),
	('settled', '01a2ca45-c221-7083-b0cd-ce8116ba1d95', '01a2ca45-c1ac-774f-844c-44f639e870c9', 9, 'STEERING', NULL, false, NULL, false, '01a2ca45-c21f-706b-a7b1-54a73e67d544', 'ada', 'PERSON', NULL, 'Unseen.', '2026-12-31 04:04:59.040421+00'),
	('settled', '01a2ca45-c229-7783-9461-1cd13d970ae8', '01a2ca45-c1ac-774f-844c-44f639e870c9', 10, 'QUEUED', NULL, false, NULL, false, '01a2ca45-c228-703b-a55a-8dd4772217ed', 'ada', 'PERSON', NULL, 'Queued.', '2026-12-31 04:04:59.04909+00'),
	('settled', '01a2ca45-c233-70ac-ba83-16ecd480cea4', '01a2ca45-c1ac-774f-844c-44f639e870c9', 11, 'WITHDRAWN', NULL, false, 'ada', false, '01a2ca45-c231-77d4-bb5d-074d5a6d992f', 'ada', 'PERSON', NULL, 'Withdrawn.', '2026-12-31 04:04:59.058159+00'),
	('settled', '01a2ca45-c269-75a6-8fb3-fafb10b2d5df', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 1, 'OWNED', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', true, NULL, false, '01a2ca45-c267-761f-ab63-1abd37aa707a', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:04:59.112737+00'),
	('settled', '01a2ca45-c299-76a6-8643-f00f8e681658', '01a2ca45-c299-76a6-8643-f00ed940070a', 1, 'OWNED', '01a2ca45-c299-76a6-8643-f01194bcb009', true, NULL, false, '01a2ca45-c298-7506-8723-223d1d07840d', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:04:59.161146+00'),
	('settled', '01a2ca45-caaf-75b7-916e-3e945f68069e', '01a2ca45-c299-76a6-8643-f00ed940070a', 10, 'OWNED', '01a2ca45-caaf-75b7-916e-3e96562628cd', true, NULL, false, '01a2ca45-c298-7506-8723-223d1d07840d', 'ada', 'PERSON', NULL, 'Once more.', '2026-12-31 04:05:01.230362+00'),
	('settled', '01a2ca45-caf4-77c6-94d8-76361d61c0e4', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', 1, 'OWNED', '01a2ca45-caf4-77c6-94d8-7638eb03d85a', true, NULL, false, '01a2ca45-caf2-73f4-aeb1-17552a48d85d', 'ada', 'RUN', NULL, 'Go on alone.', '2026-12-31 04:05:01.29959+00'),
	('settled', '01a2ca45-cad7-756e-8dec-3129bdbcce4e', '01a2ca45-cad7-756e-8dec-3128bd064c41', 1, 'OWNED', '01a2ca45-cad7-756e-8dec-312bd82e73c9', true, 'ada', false, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:01.270922+00'),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb8330ad5f0', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2ca45-cae9-7089-9618-badc7b7d6cd4', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 04:05:01.290481+00'),
	('settled', '01a2ca45-cb49-7776-b86e-5a302a5c983b', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:01.384919+00'),
	('settled', '01a2ca45-cb5b-7568-8dd4-4956ff3c44ab', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', 1, 'OWNED', '01a2ca45-cb5b-7568-8dd4-495862970d58', true, NULL, false, '01a2ca45-cb58-7651-9cd7-9b277316bfa4', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:01.402176+00'),
	('settled', '01a2ca45-cb77-7618-8ce0-f0a9450d6529', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 3, 'OWNED', '01a2ca45-cb77-7618-8ce0-f0ab668e9276', true, NULL, false, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 'ada', 'PERSON', NULL, 'What is my bonus?', '2026-12-31 04:05:01.431074+00'),
	('settled', '01a2ca45-cb8b-71e4-9618-2f406058b642', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 1, 'OWNED', '01a2ca45-cb8b-71e4-9618-2f4277d0aada', true, NULL, false, '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 04:05:01.45112+00'),
	('settled', '01a2ca45-cbfd-75da-8d61-b866cdb846e5', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 10, 'OWNED', '01a2ca45-cbfd-75da-8d61-b86844918c54', true, NULL, false, '01a2ca45-cbfc-7082-ab3c-af595acb493c', 'baton', 'NOTICE', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 'The delegation dlg_01a2ca45cb8a73ed9a4a2a20b4e8ca3e has ended: COMPLETED.', '2026-12-31 04:05:01.564006+00'),
	('settled', '01a2ca45-cc07-741f-8050-55f7e07a2544', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 12, 'QUEUED', NULL, false, NULL, false, '01a2ca45-cbff-7362-92a6-8e07782d7815', 'calendar', 'APP', NULL, 'Payday is near.', '2026-12-31 04:05:01.574679+00'),
	('settled', '01a2ca45-cc0f-7067-91e5-60a2a875c3b3', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 1, 'OWNED', '01a2ca45-cc0f-7067-91e5-60a4b56ba143', true, NULL, false, '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:01.582506+00'),
	('settled', '01a2ca45-cc3d-7324-82ff-220402a31ac4', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 1, 'OWNED', '01a2ca45-cc3d-7324-82ff-2206e8d2b3ba', true, NULL, false, '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:01.62846+00'),
	('settled', '01a2ca45-cc6f-76d7-94c7-12cccda79d3a', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 1, 'OWNED', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', true, NULL, false, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 04:05:01.678698+00'),
	('settled', '01a2ca45-ccde-76f3-a1fa-717544bbe91e', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 7, 'OWNED', '01a2ca45-ccde-76f3-a1fa-7177a751623d', true, NULL, false, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 04:05:01.789465+00'),
	('settled', '01a2ca45-cd15-745e-a086-7eef3b690003', '01a2ca45-cc63-7691-ba66-7845dfccf990', 1, 'OWNED', '01a2ca45-cd15-745e-a086-7ef1e7a94df7', true, NULL, false, '01a2ca45-cd15-745e-a086-7eee841b078a', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 04:05:01.84413+00'),
	('settled', '01a2ca45-cd3f-706d-8877-17a3157de255', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 13, 'OWNED', '01a2ca45-cd3f-706d-8877-17a588482f75', true, NULL, false, '01a2ca45-cd3f-706d-8877-17a27393e9e2', 'ada', 'PERSON', NULL, 'Build it.

# Findings of the review

It lacks a test.', '2026-12-31 04:05:01.885835+00'),
	('settled', '01a2ca45-cd78-7046-928b-2d60fea24c5f', '01a2ca45-cc63-7691-ba66-7845dfccf990', 7, 'OWNED', '01a2ca45-cd78-7046-928b-2d62ed178571', true, NULL, false, '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 04:05:01.943191+00'),
	('settled', '01a2ca45-cdab-71fc-b50e-bce21d7765de', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 1, 'OWNED', '01a2ca45-cdab-71fc-b50e-bce42c1e1d01', true, NULL, false, '01a2ca45-cdab-71fc-b50e-bce166d04da9', 'ada', 'PERSON', NULL, 'Build more.', '2026-12-31 04:05:01.994542+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-3009530e18ad', '01a2ca45-cdb5-7405-84e1-3008950a1917', 1, 'OWNED', '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', true, NULL, false, '01a2ca45-cdb5-7405-84e1-3007a05281f6', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 04:05:02.004602+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-300fb743386f', '01a2ca45-cdb5-7405-84e1-300ec910f914', 1, 'OWNED', '01a2ca45-cdb5-7405-84e1-301187f475ef', true, NULL, false, '01a2ca45-cdb5-7405-84e1-300d5e379916', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 04:05:02.004604+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-301543e6620c', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 1, 'OWNED', '01a2ca45-cdb5-7405-84e1-30176166a62d', true, NULL, false, '01a2ca45-cdb5-7405-84e1-30139e204cce', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 04:05:02.004606+00'),
	('settled', '01a2ca45-cde0-74f7-ad55-bbb84d1d1dbe', '01a2ca45-cde0-74f7-ad55-bbb71627ca3e', 1, 'OWNED', '01a2ca45-cde0-74f7-ad55-bbba12bb028c', true, NULL, false, '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 'ada', 'PERSON', NULL, '', '2026-12-31 04:05:02.04773+00'),
	('settled', '01a2ca45-ce52-75e4-8e27-511a20423918', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 1, 'OWNED', '01a2ca45-ce52-75e4-8e27-511c923d7673', true, NULL, false, '01a2ca45-ce50-7112-8a3e-8b663f709f30', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.161409+00'),
	('settled', '01a2ca45-ce9f-7401-9036-c2b817f3bab8', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 10, 'OWNED', '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', true, NULL, false, '01a2ca45-ce9d-70c9-b160-03171359a489', 'ada', 'PERSON', NULL, 'Add a test.', '2026-12-31 04:05:02.23848+00'),
	('settled', '01a2ca45-cebd-76b2-9186-b8182d6f559f', '01a2ca45-cebd-76b2-9186-b817ada662b7', 1, 'OWNED', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', true, NULL, false, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.26915+00'),
	('settled', '01a2ca45-cf58-768a-86b9-87cb5ca41522', '01a2ca45-cf58-768a-86b9-87caceb27476', 1, 'OWNED', '01a2ca45-cf58-768a-86b9-87cd620442f6', true, NULL, false, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.423688+00'),
	('settled', '01a2ca45-cf9b-779d-a302-d20af4fb0cf7', '01a2ca45-cf9b-779d-a302-d2094be47c2d', 1, 'OWNED', '01a2ca45-cf9b-779d-a302-d20cc44f207d', true, NULL, false, '01a2ca45-cf9a-7050-8db4-6960de0a02f3', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.49136+00'),
	('settled', '01a2ca45-cfaa-74b3-a4a6-a74b88d8ac25', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 1, 'OWNED', '01a2ca45-cfaa-74b3-a4a6-a74d84b53180', true, NULL, false, '01a2ca45-cfa7-7575-9e1d-ad4e0687df21', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.504327+00'),
	('settled', '01a2ca45-cfb3-736d-8c5f-daa04bfdc78b', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.514997+00'),
	('settled', '01a2ca45-cfbb-774f-bc65-06fcf199b511', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 1, 'WITHDRAWN', NULL, false, NULL, false, '01a2ca45-cfb9-752d-83cc-562362f6f414', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.522755+00'),
	('settled', '01a2ca45-d00a-708e-84d3-0449139b0c82', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 1, 'OWNED', '01a2ca45-d00a-708e-84d3-044b1561cea0', true, 'baton', false, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.60215+00'),
	('settled', '01a2ca45-d03b-7268-b8b9-868648723bc1', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 1, 'OWNED', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', true, 'baton', false, '01a2ca45-d039-7260-9557-e3539f37aad0', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.650495+00'),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb6ec3e0b4f', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 1, 'OWNED', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', true, 'baton', false, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:02.689137+00'),
	('settled', '01a2ca45-d7ef-767b-b5be-98ebf82ae9f0', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 1, 'OWNED', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', true, NULL, false, '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:04.622672+00'),
	('settled', '01a2ca45-d86f-7403-a526-589dadc96ea5', '01a2ca45-d86f-7403-a526-589c25736df8', 1, 'OWNED', '01a2ca45-d870-714d-b491-0c1bc14c0761', true, NULL, false, '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:04.751469+00'),
	('settled', '01a2ca45-d8df-7153-b35c-ab8bdf1ab50e', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 1, 'OWNED', '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', true, NULL, false, '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:04.862832+00'),
	('settled', '01a2ca45-d91e-70b2-b53f-9994245e9b37', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:04.923739+00'),
	('crashed', '01a2ca45-e4c1-71c3-a924-0efeb4944e50', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', 1, 'OWNED', '01a2ca45-e4c1-71c3-a924-0f005603e98c', true, NULL, false, '01a2ca45-e4bf-7345-9a42-82c3019fa587', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 04:05:07.904682+00'),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e69077311a', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 1, 'OWNED', '01a2ca45-e4c9-7509-a3a3-a8e87859529a', true, NULL, false, '01a2ca45-e4c8-742e-9aad-c6691e043fed', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:07.913246+00'),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bbc372de51', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 1, 'OWNED', '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', true, NULL, false, '01a2ca45-e4e8-723b-9625-1905078a9124', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:07.945248+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-692199516577', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 1, 'OWNED', '01a2ca45-e4f3-711f-9d8c-6923535ddae6', true, NULL, false, '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 'ada', 'PERSON', NULL, 'one', '2026-12-31 04:05:07.95471+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6927f8286dcb', '01a2ca45-e4f3-711f-9d8c-69260f68754f', 1, 'OWNED', '01a2ca45-e4f3-711f-9d8c-6929e48ccba2', true, NULL, false, '01a2ca45-e4f3-711f-9d8c-692590e35f86', 'ada', 'PERSON', NULL, 'two', '2026-12-31 04:05:07.954712+00'),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a345ac204fc2', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 1, 'OWNED', '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', true, 'ada', false, '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:07.880784+00'),
	('crashed', '01a2ca45-e5af-72b9-9233-d7e2c200aedf', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', 1, 'OWNED', '01a2ca45-e5af-72b9-9233-d7e493d09f95', true, NULL, false, '01a2ca45-e5ad-729f-bfad-79b241f64953', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:08.142748+00'),
	('crashed', '01a2ca45-e51e-7077-8eda-bf64782ef20f', '01a2ca45-e51e-7077-8eda-bf63f550b255', 1, 'OWNED', '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', true, NULL, false, '01a2ca45-e519-7588-acf7-cd58f020287e', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 04:05:07.994133+00');

INSERT INTO baton.outbox OVERRIDING SYSTEM VALUE VALUES
	(491, 'crashed', 'DELEGATION', '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 3, '2026-12-31 04:05:08.074935+00', '1309'),
	(492, 'crashed', 'SESSION', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', NULL, '2026-12-31 04:05:08.074935+00', '1309'),
	(493, 'crashed', 'SIGNALS', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', NULL, '2026-12-31 04:05:08.074935+00', '1309'),
	(494, 'crashed', 'DELEGATION', '01a2ca45-e4e8-723b-9625-1905078a9124', 3, '2026-12-31 04:05:08.102249+00', '1312'),
	(495, 'crashed', 'SESSION', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', NULL, '2026-12-31 04:05:08.102249+00', '1312'),
	(496, 'crashed', 'SIGNALS', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', NULL, '2026-12-31 04:05:08.102249+00', '1312'),
	(497, 'crashed', 'DELEGATION', '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 3, '2026-12-31 04:05:08.116203+00', '1318'),
	(498, 'crashed', 'SESSION', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', NULL, '2026-12-31 04:05:08.116203+00', '1318'),
	(499, 'crashed', 'SIGNALS', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', NULL, '2026-12-31 04:05:08.116203+00', '1318'),
	(500, 'crashed', 'BATCH', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', NULL, '2026-12-31 04:05:08.116203+00', '1318'),
	(501, 'crashed', 'SESSION', '01a2ca45-e51e-7077-8eda-bf63f550b255', NULL, '2026-12-31 04:05:08.128379+00', '1321'),
	(502, 'crashed', 'DELEGATION', '01a2ca45-e5ad-729f-bfad-79b241f64953', 1, '2026-12-31 04:05:08.147614+00', '1324'),
	(503, 'crashed', 'SESSION', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', NULL, '2026-12-31 04:05:08.147614+00', '1324'),
	(504, 'crashed', 'AGENT', '089001a3-5679-a33e-f3db-0ca350db9b9a', NULL, '2026-12-31 04:05:08.147614+00', '1324'),
	(505, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 04:05:08.2119+00', '1334'),
	(506, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 04:05:08.266426+00', '1337');

INSERT INTO baton.passages VALUES
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 1, 1, 0, NULL, '2026-12-31 04:04:58.559077+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 2, 1, 0, NULL, '2026-12-31 04:04:58.559077+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 8, 17, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'brush
width: 3', '''5yqUN8AI'':3 ''6Ox8EPzh'':1 ''OzsOQzWp'':2 ''day20818'''),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 9, 18, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'wet', '''6T+03kGB'':1 ''day20818'''),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 7, 19, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'low on red
', '''KsMJao7c'':1 ''UmdgA+ai'':3 ''day20818'' ''j06ZUtSH'':2'),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 4, 20, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'A drip', '''IoJ+ZjRJ'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 6, 21, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'It''s "done" \ 夕焼け 🌇
', '''7lwj3SZ1'':4 ''9NPkPl73'':2 ''DpBNy830'':1 ''HEA9Jg4S'':3 ''RtKUNuAr'':4 ''boi7egl1'':5 ''day20818'' ''kyai6AcW'':6 ''sCtFCw8U'':5'),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 5, 25, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'Painted it.', '''DpBNy830'':2 ''day20818'' ''n17aF97p'':1'),
	('01a2ca45-c031-7437-9611-3e1a61bb6c15', 5, 26, 0, '01a2ca45-c056-7457-bb56-69fad1d85b25', '2026-12-31 04:04:58.559077+00', 'A sunset.', '''06TAoagf'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2ca45-c1ab-7617-b818-b74eef549e19', 2, 1, 0, NULL, '2026-12-31 04:04:58.923989+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-c1c3-7519-8a86-027cc467e9e6', 2, 5, 0, NULL, '2026-12-31 04:04:58.94804+00', 'Taken.', '''day20818'' ''g4hi6h/E'':1'),
	('01a2ca45-c1e9-75ea-8b20-a7c8c73aace8', 2, 7, 0, NULL, '2026-12-31 04:04:58.986831+00', 'Offered.', '''U83slJ8c'':1 ''day20818'''),
	('01a2ca45-c1f3-70d8-97a7-b37670d791da', 2, 8, 0, NULL, '2026-12-31 04:04:58.996203+00', 'Withdrawing.', '''day20818'' ''rakNSfft'':1'),
	('01a2ca45-c21f-706b-a7b1-54a73e67d544', 2, 9, 0, NULL, '2026-12-31 04:04:59.040421+00', 'Unseen.', '''ZS68UDZ+'':1 ''day20818'''),
	('01a2ca45-c228-703b-a55a-8dd4772217ed', 2, 10, 0, NULL, '2026-12-31 04:04:59.04909+00', 'Queued.', '''9WwNvoQV'':1 ''day20818'''),
	('01a2ca45-c231-77d4-bb5d-074d5a6d992f', 2, 11, 0, NULL, '2026-12-31 04:04:59.058159+00', 'Withdrawn.', '''WaM+HQwY'':1 ''day20818'''),
	('01a2ca45-c1ab-7617-b818-b74eef549e19', 6, 13, 0, '01a2ca45-c1b8-759a-aa76-54ee51b7b17e', '2026-12-31 04:04:58.923989+00', 'So far.', '''/ymzWyIY'':1 ''day20818'' ''zUdCKuAF'':2'),
	('01a2ca45-c16b-7354-a7de-a041b97c8774', 1, 1, 0, NULL, '2026-12-31 04:04:58.863364+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2ca45-c16b-7354-a7de-a041b97c8774', 2, 1, 0, NULL, '2026-12-31 04:04:58.863364+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-c16b-7354-a7de-a041b97c8774', 5, 5, 0, '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', '2026-12-31 04:04:58.863364+00', 'Half of one.', '''4F4otHwY'':1 ''AmgpGKic'':2 ''day20818'' ''jO5JwCyL'':3'),
	('01a2ca45-c16b-7354-a7de-a041b97c8774', 4, 5, 0, '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', '2026-12-31 04:04:58.863364+00', 'No red.', '''UmdgA+ai'':2 ''ah87lpWp'':1 ''day20818'''),
	('01a2ca45-c298-7506-8723-223d1d07840d', 2, 1, 0, NULL, '2026-12-31 04:04:59.161146+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-c298-7506-8723-223d1d07840d', 2, 10, 0, NULL, '2026-12-31 04:04:59.161146+00', 'Once more.', '''FIihFQ0B'':2 ''GjfI9x3J'':1 ''day20818'''),
	('01a2ca45-c267-761f-ab63-1abd37aa707a', 2, 1, 0, NULL, '2026-12-31 04:04:59.112737+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 1, 1, 0, NULL, '2026-12-31 04:05:01.678698+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 2, 1, 0, NULL, '2026-12-31 04:05:01.678698+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 5, 5, 0, '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', '2026-12-31 04:05:01.678698+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 1, 7, 0, NULL, '2026-12-31 04:05:01.789465+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 2, 7, 0, NULL, '2026-12-31 04:05:01.789465+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 5, 11, 0, '01a2ca45-cce8-7505-8910-86790dab4442', '2026-12-31 04:05:01.789465+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2ca45-cd3f-706d-8877-17a27393e9e2', 1, 13, 0, NULL, '2026-12-31 04:05:01.885835+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-cd3f-706d-8877-17a27393e9e2', 2, 13, 0, NULL, '2026-12-31 04:05:01.885835+00', 'Build it.

# Findings of the review

It lacks a test.', '''19rUHN28'':10 ''1RmPVpX4'':8 ''1yD//JQR'':6 ''AmgpGKic'':4 ''BINwp2VO'':5 ''DpBNy830'':2,7 ''W/unh5Zm'':9 ''day20818'' ''pGs06xen'':1 ''sBjTKLl1'':3'),
	('01a2ca45-cd3f-706d-8877-17a27393e9e2', 5, 17, 0, '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', '2026-12-31 04:05:01.885835+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 3, 2, 0, '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', '2026-12-31 04:05:01.678698+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 3, 8, 0, '01a2ca45-cce8-7505-8910-86790dab4442', '2026-12-31 04:05:01.789465+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2ca45-cd3f-706d-8877-17a27393e9e2', 3, 14, 0, '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', '2026-12-31 04:05:01.885835+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 2, 1, 0, NULL, '2026-12-31 04:05:01.62846+00', 'Do it.', '''day20818'' ''e8N/wtGe'':1 ''lIBgN2Fy'':2'),
	('01a2ca45-cd15-745e-a086-7eee841b078a', 1, 1, 0, NULL, '2026-12-31 04:05:01.84413+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-cd15-745e-a086-7eee841b078a', 2, 1, 0, NULL, '2026-12-31 04:05:01.84413+00', '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':4,9 ''0SFdNtmw'':19 ''1yD//JQR'':6 ''41zS6aaV'':30 ''7MCpXBcs'':17,31 ''BINwp2VO'':8,12 ''Cq9AKQxz'':22 ''DpBNy830'':3 ''P6QMnoMP'':23 ''Qj5qLYD/'':34 ''SOtE8BYt'':11 ''Sk5jaS55'':26 ''SziITrnY'':7 ''Vz0AxUEU'':14 ''W/unh5Zm'':20,29,32 ''cpbd1kwP'':10 ''cx13LUY2'':5 ''day20818'' ''fxHwHCkA'':1,13 ''hjLesaMb'':15 ''izev/+uI'':33 ''kMCreiiV'':25 ''kUvVweY8'':27 ''m2zPt+TN'':24 ''ngFKNP4S'':21 ''pGs06xen'':2 ''sBjTKLl1'':16 ''w0iPChKi'':18 ''wV9UrTKU'':28'),
	('01a2ca45-cd15-745e-a086-7eee841b078a', 5, 5, 0, '01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3', '2026-12-31 04:05:01.84413+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 1, 7, 0, NULL, '2026-12-31 04:05:01.943191+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 2, 7, 0, NULL, '2026-12-31 04:05:01.943191+00', '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':12,17 ''0SFdNtmw'':27 ''19rUHN28'':11 ''1RmPVpX4'':9 ''1yD//JQR'':7,14 ''41zS6aaV'':38 ''7MCpXBcs'':25,39 ''AmgpGKic'':5 ''BINwp2VO'':6,16,20 ''Cq9AKQxz'':30 ''DpBNy830'':3,8 ''P6QMnoMP'':31 ''Qj5qLYD/'':42 ''SOtE8BYt'':19 ''Sk5jaS55'':34 ''SziITrnY'':15 ''Vz0AxUEU'':22 ''W/unh5Zm'':10,28,37,40 ''cpbd1kwP'':18 ''cx13LUY2'':13 ''day20818'' ''fxHwHCkA'':1,21 ''hjLesaMb'':23 ''izev/+uI'':41 ''kMCreiiV'':33 ''kUvVweY8'':35 ''m2zPt+TN'':32 ''ngFKNP4S'':29 ''pGs06xen'':2 ''sBjTKLl1'':4,24 ''w0iPChKi'':26 ''wV9UrTKU'':36'),
	('01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 5, 11, 0, '01a2ca45-cd81-764d-884e-53927b16dfb5', '2026-12-31 04:05:01.943191+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 2, 1, 0, NULL, '2026-12-31 04:05:01.270922+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 2, 1, 0, NULL, '2026-12-31 04:05:01.582506+00', 'Do it.', '''Hs/LvoJH'':2 ''day20818'' ''oQlkbFWp'':1'),
	('01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 2, 3, 0, NULL, '2026-12-31 04:05:01.431074+00', 'What is my bonus?', '''PTtHampE'':4 ''a87X4u2l'':2 ''day20818'' ''exTnrtSy'':1 ''j/GehVBQ'':3'),
	('01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 5, 7, 0, '01a2ca45-cb7d-775a-8f9f-db5e6e365603', '2026-12-31 04:05:01.431074+00', 'It is 42.', '''18nPU0SH'':3 ''HG+6brvb'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2ca45-cbfc-7082-ab3c-af595acb493c', 2, 10, 0, NULL, '2026-12-31 04:05:01.564006+00', 'The delegation dlg_01a2ca45cb8a73ed9a4a2a20b4e8ca3e has ended: COMPLETED.', '''1dM8HGh3'':4 ''FjENQhQh'':4 ''IilWARUx'':4 ''JpJ6co0b'':4 ''NxWwDeP6'':4 ''Slp70yx4'':5 ''T+a82qMY'':6 ''TQhw4JRI'':2 ''UUB3O0Lj'':7 ''YmmVdMJS'':1 ''day20818'' ''mQzRCdCy'':3 ''mS35tmAP'':4 ''ngy/gu6M'':4'),
	('01a2ca45-cbff-7362-92a6-8e07782d7815', 2, 12, 0, NULL, '2026-12-31 04:05:01.574679+00', 'Payday is near.', '''+h6rax4B'':3 ''WjEDoFGh'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 2, 1, 0, NULL, '2026-12-31 04:05:01.45112+00', 'Do it.', '''CJcysoj0'':2 ''day20818'' ''k+aRpzcb'':1'),
	('01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 5, 6, 0, '01a2ca45-cb92-74c5-a3fb-63310ec957e6', '2026-12-31 04:05:01.45112+00', '42', '''day20818'' ''joaRnWB/'':1'),
	('01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 2, 1, 0, NULL, '2026-12-31 04:05:01.384919+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cb58-7651-9cd7-9b277316bfa4', 2, 1, 0, NULL, '2026-12-31 04:05:01.402176+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-caf2-73f4-aeb1-17552a48d85d', 2, 1, 0, NULL, '2026-12-31 04:05:01.29959+00', 'Go on alone.', '''c0XgH+8E'':3 ''day20818'' ''goY3mbe7'':1 ''j06ZUtSH'':2'),
	('01a2ca45-cae9-7089-9618-badc7b7d6cd4', 2, 1, 0, NULL, '2026-12-31 04:05:01.290481+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cdb5-7405-84e1-30139e204cce', 1, 1, 0, NULL, '2026-12-31 04:05:02.004606+00', 'noon', '''AczT5YDt'':1 ''day20818'''),
	('01a2ca45-cdb5-7405-84e1-30139e204cce', 2, 1, 0, NULL, '2026-12-31 04:05:02.004606+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2ca45-d060-7514-842c-7a37e8e73c5f', 2, 1, 0, NULL, '2026-12-31 04:05:02.689137+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cf9a-7050-8db4-6960de0a02f3', 2, 1, 0, NULL, '2026-12-31 04:05:02.49136+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cdab-71fc-b50e-bce166d04da9', 1, 1, 0, NULL, '2026-12-31 04:05:01.994542+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2ca45-cdab-71fc-b50e-bce166d04da9', 2, 1, 0, NULL, '2026-12-31 04:05:01.994542+00', 'Build more.', '''FIihFQ0B'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2ca45-cdb5-7405-84e1-3007a05281f6', 1, 1, 0, NULL, '2026-12-31 04:05:02.004602+00', 'sunset', '''day20818'' ''mNiSYHwv'':1'),
	('01a2ca45-cdb5-7405-84e1-3007a05281f6', 2, 1, 0, NULL, '2026-12-31 04:05:02.004602+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2ca45-cdb5-7405-84e1-3007a05281f6', 5, 5, 0, '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', '2026-12-31 04:05:02.004602+00', 'Done.', '''7J4koBgb'':1 ''day20818'''),
	('01a2ca45-cfb9-752d-83cc-562362f6f414', 2, 1, 0, NULL, '2026-12-31 04:05:02.522755+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-ce50-7112-8a3e-8b663f709f30', 2, 1, 0, NULL, '2026-12-31 04:05:02.161409+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-ce50-7112-8a3e-8b663f709f30', 6, 5, 0, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '2026-12-31 04:05:02.161409+00', 'A false start', '''W/unh5Zm'':1 ''day20818'' ''mWrkFTKV'':3 ''o+JnV+6y'':2'),
	('01a2ca45-ce50-7112-8a3e-8b663f709f30', 5, 8, 0, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '2026-12-31 04:05:02.161409+00', '**Mended.**', '''day20818'' ''yWSYg/0d'':1'),
	('01a2ca45-ce9d-70c9-b160-03171359a489', 2, 10, 0, NULL, '2026-12-31 04:05:02.23848+00', 'Add a test.', '''19rUHN28'':3 ''W/unh5Zm'':2 ''day20818'' ''u5JUvBrf'':1'),
	('01a2ca45-ce9d-70c9-b160-03171359a489', 5, 14, 0, '01a2ca45-cea9-7437-8862-b8f060840937', '2026-12-31 04:05:02.23848+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2ca45-ce50-7112-8a3e-8b663f709f30', 3, 2, 0, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '2026-12-31 04:05:02.161409+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 2, 1, 0, NULL, '2026-12-31 04:05:02.514997+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-d009-77df-b5a8-22d2fe27ca46', 2, 1, 0, NULL, '2026-12-31 04:05:02.60215+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cdb5-7405-84e1-300d5e379916', 1, 1, 0, NULL, '2026-12-31 04:05:02.004604+00', 'dawn', '''day20818'' ''pj34kam6'':1'),
	('01a2ca45-cdb5-7405-84e1-300d5e379916', 2, 1, 0, NULL, '2026-12-31 04:05:02.004604+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2ca45-d039-7260-9557-e3539f37aad0', 2, 1, 0, NULL, '2026-12-31 04:05:02.650495+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cfa7-7575-9e1d-ad4e0687df21', 2, 1, 0, NULL, '2026-12-31 04:05:02.504327+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cebc-7656-b56a-638ecdbe8542', 2, 1, 0, NULL, '2026-12-31 04:05:02.26915+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 2, 1, 0, NULL, '2026-12-31 04:05:02.423688+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-d8de-70e8-81a8-1561acaf2de7', 2, 1, 0, NULL, '2026-12-31 04:05:04.862832+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-d8de-70e8-81a8-1561acaf2de7', 5, 6, 0, '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', '2026-12-31 04:05:04.862832+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 2, 1, 0, NULL, '2026-12-31 04:05:04.923739+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-d86e-72c2-86c3-287f7b4ac644', 2, 1, 0, NULL, '2026-12-31 04:05:04.751469+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2ca45-d86e-72c2-86c3-287f7b4ac644', 5, 5, 0, '01a2ca45-d87f-7412-8edf-643b1fda6e0c', '2026-12-31 04:05:04.751469+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 2, 1, 0, NULL, '2026-12-31 04:05:04.622672+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1');

INSERT INTO baton.passes VALUES
	('settled', '01a2ca45-d7d8-7269-a0cc-7199a9ccb69a', 'bb36b088-b44d-ce01-1f4f-35824c1a3a36', 'build', 'KEY', NULL, '{agent}', '{keyed}', '9c814c9f-3162-0bc8-1d01-432513ebc79b', NULL, 'root', '2026-12-31 04:05:04.602118+00', NULL, NULL),
	('settled', 'e75fd421-5cb6-55d9-0c5a-aa3137607187', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'CHAT_LINK', NULL, '{member}', '{}', '00000000-0000-0000-0000-000000000000', 'U2', 'bridge', '2026-12-31 04:05:04.698879+00', NULL, NULL),
	('settled', '01a2ca45-d7c1-749a-aa42-22cc592aa78c', 'ccf2c333-3db2-a8e3-a233-ba0c73d944ad', 'eli', 'SIGN_IN', NULL, '{member}', '{}', 'bc53b921-7792-b03e-dfc2-6352dd69b8e9', 'Desk', 'root', '2026-12-31 04:05:04.590535+00', NULL, '2026-12-31 04:05:04.95725+00');

INSERT INTO baton.people VALUES
	('settled', '548551d0-8bc5-4aaf-dfb3-2df215d20312', 'worker', 0, NULL, '{agent}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '426c1811-0159-8211-6d7b-5126e512f425', 'bridge', 0, NULL, '{channel}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '0f1ee5c9-e350-70da-a397-ca7dba058c05', 'bo', 1, NULL, NULL, NULL, NULL),
	('settled', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 7, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '2c7f6dea-c71e-600d-609d-552a4844e701', 'root', 0, NULL, '{admin}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '5ee5be0b-08db-a863-423a-3a295918852a', 'dana', 3, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '87dd4d8b-e9c2-29af-f15f-47f7ac6c1fbf', 'chen', 2, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', 'bb36b088-b44d-ce01-1f4f-35824c1a3a36', 'build', 2, NULL, '{agent}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', 'ccf2c333-3db2-a8e3-a233-ba0c73d944ad', 'eli', 1, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('crashed', '512a70ec-9758-9218-a1ed-9afb60df6ea9', 'worker', 0, NULL, '{agent}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('crashed', 'f1a24c9d-34ae-19b2-e714-6875b1626f2d', 'ada', 0, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00');

INSERT INTO baton.presence VALUES
	('crashed', 'errand', '2026-12-31 04:05:13.006179+00'),
	('crashed', 'studio', '2026-12-31 04:05:13.006179+00'),
	('crashed', 'forgetful', '2026-12-31 04:05:13.185357+00'),
	('crashed', 'idle', '2026-12-31 04:05:13.185357+00'),
	('crashed', 'parent', '2026-12-31 04:05:13.185357+00'),
	('settled', 'auditor', '2026-12-31 04:05:13.185357+00'),
	('settled', 'busy', '2026-12-31 04:05:13.185357+00'),
	('settled', 'careful', '2026-12-31 04:05:13.185357+00'),
	('settled', 'curious', '2026-12-31 04:05:13.185357+00'),
	('settled', 'studio', '2026-12-31 04:05:13.185357+00'),
	('settled', 'lavish', '2026-12-31 04:05:09.61563+00'),
	('settled', 'keyed', '2026-12-31 04:05:09.769846+00'),
	('settled', 'heard', '2026-12-31 04:05:09.873532+00'),
	('settled', 'thrifty', '2026-12-31 04:05:11.880496+00'),
	('crashed', 'origin', '2026-12-31 04:05:12.965579+00');

INSERT INTO baton.questions VALUES
	('settled', '01a2ca45-c27a-7271-8a9c-0ef011abdd37', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', '01a2ca45-c270-7389-b573-93cf0fdb67c6', false, 'May I?', '{yes,no}', 'yes', 'ada', '2026-12-31 04:04:59.143815+00', 7, '2026-12-31 04:04:59.131401+00', '{"",""}', false, false, NULL, '{}', '{yes}', NULL, false, false, false),
	('settled', '01a2ca45-c28f-762d-ac8a-0d24d44ea24c', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', '01a2ca45-c270-7389-b573-93cf0fdb67c6', false, 'Which?', '{}', NULL, NULL, NULL, NULL, '2026-12-31 04:04:59.152193+00', '{}', false, true, NULL, '{}', '{}', NULL, false, false, false),
	('settled', '01a2ca45-cece-757e-b7d5-ef8153b03120', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ ls', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 04:05:02.303717+00', 7, '2026-12-31 04:05:02.288181+00', '{"","Exactly: ls",""}', false, true, '{"heading":"May I?","tool":"shell","command":"ls","edits":[],"arguments":null,"like":"Exactly: ls"}', '{9155c66d-d472-1eee-977f-7cf95babebc6}', '{Allow}', NULL, false, false, false),
	('settled', '01a2ca45-cee7-701b-94bd-30a16faef1ca', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ rm', '{Allow,"Allow for this conversation",Deny}', 'Deny, Keep it.', 'ada', '2026-12-31 04:05:02.326809+00', 11, '2026-12-31 04:05:02.313343+00', '{"","Exactly: rm",""}', false, true, '{"heading":"May I?","tool":"shell","command":"rm","edits":[],"arguments":null,"like":"Exactly: rm"}', '{0f226195-05d4-7853-d2fc-1754af6dd943}', '{Deny}', 'Keep it.', false, false, false),
	('settled', '01a2ca45-ceff-7750-8ac7-c89b2e2fefa3', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ cp', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 04:05:02.346588+00', 15, '2026-12-31 04:05:02.336473+00', '{"","Exactly: cp",""}', false, true, '{"heading":"May I?","tool":"shell","command":"cp","edits":[],"arguments":null,"like":"Exactly: cp"}', '{ec7d52ca-ea83-26e6-0d1a-9c410b64deeb}', '{"Allow for this conversation"}', NULL, false, false, false),
	('settled', '01a2ca45-cf25-7251-93b9-566269437678', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 04:05:02.385141+00', 20, '2026-12-31 04:05:02.375294+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{ecc81615-52b1-8e62-424f-bf00b4f08cb0}', '{"Allow for this conversation"}', NULL, false, false, true),
	('settled', '01a2ca45-cf39-7079-89ec-2fd05ce6f949', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 04:05:02.39454+00', 23, '2026-12-31 04:05:02.39454+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{ecc81615-52b1-8e62-424f-bf00b4f08cb0}', '{Allow}', NULL, false, true, false),
	('settled', '01a2ca45-cf41-7433-b79a-2646df96a36a', '01a2ca45-cebd-76b2-9186-b817ada662b7', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', false, 'May I?

$ mv

a
+b', '{Allow,Deny}', NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.403349+00', '{"",""}', false, true, '{"heading":"May I?","tool":"shell","command":"mv","edits":[{"path":"a","diff":"+b"}],"arguments":null,"like":null}', '{}', '{}', NULL, true, false, false);

INSERT INTO baton.reports VALUES
	('settled', '01a2ca45-c056-7457-bb56-69fad1d85b25', 'A sunset.', NULL),
	('settled', '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', 'Half of one.', 'No red.'),
	('settled', '01a2ca45-cadf-77cd-b320-b47761636073', NULL, NULL),
	('settled', '01a2ca45-cb92-74c5-a3fb-63310ec957e6', '42', NULL),
	('settled', '01a2ca45-cb7d-775a-8f9f-db5e6e365603', 'It is 42.', NULL),
	('settled', '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', 'Notes.', NULL),
	('settled', '01a2ca45-cce8-7505-8910-86790dab4442', 'Notes.', NULL),
	('settled', '01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3', 'Notes.', NULL),
	('settled', '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', 'Notes.', NULL),
	('settled', '01a2ca45-cd81-764d-884e-53927b16dfb5', 'Notes.', NULL),
	('settled', '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', 'Done.', NULL),
	('settled', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '**Mended.**', NULL),
	('settled', '01a2ca45-cea9-7437-8862-b8f060840937', 'Done.', NULL),
	('settled', '01a2ca45-d011-71e4-b159-16d8d0a6ca03', NULL, NULL),
	('settled', '01a2ca45-d042-7701-bbbb-99bda7a702c7', NULL, NULL),
	('settled', '01a2ca45-d067-755e-b50d-a7fcb0cbcd05', NULL, NULL),
	('settled', '01a2ca45-d87f-7412-8edf-643b1fda6e0c', 'Done.', NULL),
	('settled', '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', 'Done.', NULL),
	('crashed', '01a2ca45-e4d0-7617-850f-4f9418500613', 'Done.', NULL),
	('crashed', '01a2ca45-e525-7333-8d33-b015b0350206', 'Done.', NULL),
	('crashed', '01a2ca45-e4fd-7283-b038-5fa82d94655a', 'Done.', NULL),
	('crashed', '01a2ca45-e50c-7453-998b-babf152119ef', 'Done.', NULL);

INSERT INTO baton.revocations VALUES
	('settled', 'pas_01a2ca45d778738cb2f85355a880fe55', '2026-12-31 04:05:04.527377+00'),
	('settled', 'pas_01a2ca45d7987092af3c18ece3e8a582', '2026-12-31 04:05:04.56994+00'),
	('settled', 'pas_01a2ca45d7e270b386ea6aa5e3fee1d9', '2026-12-31 04:05:04.646891+00'),
	('settled', 'eve', '2026-12-31 04:05:04.984889+00');

INSERT INTO baton.rounds VALUES
	('settled', '01a2ca45-cc6d-7711-8dd2-bb9dcbc97227', '01a2ca45-cc62-71d3-bef8-386a12d58549', 1, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', NULL, '2026-12-31 04:05:01.678698+00', NULL),
	('settled', '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', '01a2ca45-cc62-71d3-bef8-386a12d58549', 2, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', '01a2ca45-cd15-745e-a086-7eee841b078a', '2026-12-31 04:05:01.789465+00', NULL),
	('settled', '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', '01a2ca45-cc62-71d3-bef8-386a12d58549', 3, '01a2ca45-cd3f-706d-8877-17a27393e9e2', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', '2026-12-31 04:05:01.885835+00', 9),
	('settled', '01a2ca45-cda9-7545-ad48-48540c23e9ed', '01a2ca45-cda1-776b-941c-cc762bcf3116', 1, '01a2ca45-cdab-71fc-b50e-bce166d04da9', NULL, '2026-12-31 04:05:01.994542+00', NULL);

INSERT INTO baton.run_stats VALUES
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'tool_call', 1, 17, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'tool_result', 1, 18, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'plan', 1, 14, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'epoch_ended', 1, 23, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', -1, 'usage', 1, 24, 0, 120, 30, 0.25, 150, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'progress', 1, 16, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'epoch_started', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'run_error', 1, 20, 1, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'thinking', 1, 15, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'assistant_text', 1, 21, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', -1, 'grounding', 1, 12, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'gate_verdict', 1, 22, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', -1, 'run_metadata', 1, 11, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', -1, 'final_summary', 1, 25, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c056-7457-bb56-69fad1d85b25', 0, 'diagnostic', 1, 19, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-c1b8-759a-aa76-54ee51b7b17e', -1, 'assistant_text', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-cb92-74c5-a3fb-63310ec957e6', -1, 'progress', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-ce5d-749a-bd16-393db8a6fc64', -1, 'usage', 1, 7, 0, 9, 1, 0.5, 10, 4, 2),
	('01a2ca45-ce5d-749a-bd16-393db8a6fc64', -1, 'assistant_text', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-ce5d-749a-bd16-393db8a6fc64', -1, 'text_abandoned', 1, 6, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ca45-d011-71e4-b159-16d8d0a6ca03', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2ca45-d042-7701-bbbb-99bda7a702c7', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2ca45-d067-755e-b50d-a7fcb0cbcd05', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', -1, 'usage', 1, 5, 0, NULL, NULL, NULL, 20, NULL, NULL);

INSERT INTO baton.runs VALUES
	('settled', '01a2ca45-c056-7457-bb56-69fad1d85b25', '01a2ca45-c03f-70c2-933b-0f6405397e74', '', '01a2ca45-c03f-70c2-933b-0f6717258d8b', 1, '01a2ca45-c031-7437-9611-3e1a61bb6c15', 'ada', 'sunset', '{OUTPUT}', NULL, 'FRAME.png', 'COMPLETED', 3600, '2026-12-31 05:04:58.587183+00', false, NULL, false, 2, 25, 'c1232b04-7926-5537-3903-ab0df888cf18', '2026-12-31 04:04:58.587183+00', '2026-12-31 04:04:58.832012+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', true, false, NULL),
	('settled', '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', '01a2ca45-c16f-71bb-a14d-930683673755', '', '01a2ca45-c16f-71bb-a14d-9309b2eba87a', 1, '01a2ca45-c16b-7354-a7de-a041b97c8774', 'ada', 'sunset', '{OUTPUT}', NULL, NULL, 'FAILED', 3600, '2026-12-31 05:04:58.879152+00', false, NULL, false, 2, 4, 'd29292f1-a85a-cd2a-f881-79859f5f1231', '2026-12-31 04:04:58.879152+00', '2026-12-31 04:04:58.892346+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-c2a0-73e8-917e-0e3a233ba689', '01a2ca45-c299-76a6-8643-f00ed940070a', '', '01a2ca45-c299-76a6-8643-f01194bcb009', 1, '01a2ca45-c298-7506-8723-223d1d07840d', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 04:05:00.168735+00', false, NULL, false, 2, 4, NULL, '2026-12-31 04:04:59.168735+00', '2026-12-31 04:05:00.192689+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-c6a5-75aa-9bf5-ab5f6eda0d3f', '01a2ca45-c299-76a6-8643-f00ed940070a', '', '01a2ca45-c299-76a6-8643-f01194bcb009', 2, '01a2ca45-c298-7506-8723-223d1d07840d', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 04:05:01.197791+00', false, NULL, false, 6, 7, NULL, '2026-12-31 04:05:00.197791+00', '2026-12-31 04:05:01.211303+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-caba-74bd-8b95-394ff93cedaa', '01a2ca45-c299-76a6-8643-f00ed940070a', '', '01a2ca45-caaf-75b7-916e-3e96562628cd', 1, '01a2ca45-c298-7506-8723-223d1d07840d', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 05:05:01.247312+00', false, NULL, false, 11, 13, NULL, '2026-12-31 04:05:01.247312+00', '2026-12-31 04:05:01.262254+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cadf-77cd-b320-b47761636073', '01a2ca45-cad7-756e-8dec-3128bd064c41', '', '01a2ca45-cad7-756e-8dec-312bd82e73c9', 1, '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 05:05:01.280172+00', false, NULL, false, 2, 5, '6683ebd9-bca8-2ea8-59f9-59e90ddb4554', '2026-12-31 04:05:01.280172+00', '2026-12-31 04:05:01.374743+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cb92-74c5-a3fb-63310ec957e6', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', '01a2ca45-cb8b-71e4-9618-2f4277d0aada', 1, '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.459541+00', false, NULL, false, 2, 5, '77ce3960-3ea3-8af3-0b49-6f8f65207759', '2026-12-31 04:05:01.459541+00', '2026-12-31 04:05:01.50998+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', '01a2ca45-cd3f-706d-8877-17a588482f75', 1, '01a2ca45-cd3f-706d-8877-17a27393e9e2', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.896336+00', false, NULL, false, 14, 16, '65f8c6bb-f43a-6204-6b5f-482248837683', '2026-12-31 04:05:01.896336+00', '2026-12-31 04:05:01.94319+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cb7d-775a-8f9f-db5e6e365603', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'ada', '01a2ca45-cb77-7618-8ce0-f0ab668e9276', 1, '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.438305+00', true, 2, false, 4, 6, '01d8dcad-e1ae-77b2-0cba-76dfae8ff3c8', '2026-12-31 04:05:01.438305+00', '2026-12-31 04:05:01.559065+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', 1, '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.694916+00', false, NULL, false, 2, 4, '7e92ae33-6be5-bbd2-5e31-02c474c868e0', '2026-12-31 04:05:01.694916+00', '2026-12-31 04:05:01.766458+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cce8-7505-8910-86790dab4442', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', '', '01a2ca45-ccde-76f3-a1fa-7177a751623d', 1, '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.80084+00', false, NULL, false, 8, 10, '65f8c6bb-f43a-6204-6b5f-482248837683', '2026-12-31 04:05:01.80084+00', '2026-12-31 04:05:01.844128+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3', '01a2ca45-cc63-7691-ba66-7845dfccf990', '', '01a2ca45-cd15-745e-a086-7ef1e7a94df7', 1, '01a2ca45-cd15-745e-a086-7eee841b078a', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.855386+00', false, NULL, false, 2, 4, 'd9c9a27d-1ff4-e9e0-bccb-969945c1d76e', '2026-12-31 04:05:01.855386+00', '2026-12-31 04:05:01.874857+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cd81-764d-884e-53927b16dfb5', '01a2ca45-cc63-7691-ba66-7845dfccf990', '', '01a2ca45-cd78-7046-928b-2d62ed178571', 1, '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:01.954921+00', false, NULL, false, 8, 10, 'f4277f1b-3bf1-d6bf-01a1-6a4058c437de', '2026-12-31 04:05:01.954921+00', '2026-12-31 04:05:01.977669+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', '01a2ca45-cdb5-7405-84e1-3008950a1917', 'ada', '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', 1, '01a2ca45-cdb5-7405-84e1-3007a05281f6', 'ada', 'sunset', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:02.015362+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:02.015362+00', '2026-12-31 04:05:02.02523+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cf74-73b5-891b-da50fb13797a', '01a2ca45-cf58-768a-86b9-87caceb27476', '', '01a2ca45-cf58-768a-86b9-87cd620442f6', 2, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 05:05:02.4534+00', false, NULL, false, 6, 7, NULL, '2026-12-31 04:05:02.4534+00', '2026-12-31 04:05:02.463374+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '', '01a2ca45-ce52-75e4-8e27-511c923d7673', 1, '01a2ca45-ce50-7112-8a3e-8b663f709f30', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:02.173983+00', false, NULL, false, 2, 7, 'ad95d1d2-2c7e-7a2c-1d70-78648e4c22b8', '2026-12-31 04:05:02.173983+00', '2026-12-31 04:05:02.221073+00', 'desk', 'desk', NULL, 'worker', '2026-12-31 04:04:53.421+00', true, true, NULL),
	('settled', '01a2ca45-cea9-7437-8862-b8f060840937', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', '', '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', 1, '01a2ca45-ce9d-70c9-b160-03171359a489', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:02.250346+00', false, NULL, false, 11, 13, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:02.250346+00', '2026-12-31 04:05:02.26053+00', 'cellar', 'cellar', 'desk', 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cf5f-7375-a7f5-97935849ff52', '01a2ca45-cf58-768a-86b9-87caceb27476', '', '01a2ca45-cf58-768a-86b9-87cd620442f6', 1, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 05:05:02.432948+00', false, NULL, false, 2, 4, NULL, '2026-12-31 04:05:02.432948+00', '2026-12-31 04:05:02.445735+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cf87-7050-a10a-ea558a78b784', '01a2ca45-cf58-768a-86b9-87caceb27476', '', '01a2ca45-cf58-768a-86b9-87cd620442f6', 3, '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 05:05:02.472244+00', false, NULL, false, 9, 10, NULL, '2026-12-31 04:05:02.472244+00', '2026-12-31 04:05:02.483091+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-d011-71e4-b159-16d8d0a6ca03', '01a2ca45-d00a-708e-84d3-04486d11f8b9', '', '01a2ca45-d00a-708e-84d3-044b1561cea0', 1, '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 05:05:02.635628+00', false, NULL, false, 2, 6, '6683ebd9-bca8-2ea8-59f9-59e90ddb4554', '2026-12-31 04:05:02.610969+00', '2026-12-31 04:05:02.643784+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-d042-7701-bbbb-99bda7a702c7', '01a2ca45-d03b-7268-b8b9-8685fe329a30', '', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', 1, '01a2ca45-d039-7260-9557-e3539f37aad0', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 05:05:02.673357+00', false, NULL, false, 2, 6, '6683ebd9-bca8-2ea8-59f9-59e90ddb4554', '2026-12-31 04:05:02.658701+00', '2026-12-31 04:05:02.679574+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-d067-755e-b50d-a7fcb0cbcd05', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', '', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', 1, '01a2ca45-d060-7514-842c-7a37e8e73c5f', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 05:05:04.453603+00', false, NULL, false, 2, 6, '6683ebd9-bca8-2ea8-59f9-59e90ddb4554', '2026-12-31 04:05:02.696682+00', '2026-12-31 04:05:04.464553+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-d7f8-7367-b549-5d494d527adb', '01a2ca45-d7ef-767b-b5be-98ead1cff885', '', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', 1, '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 'ada', NULL, '{}', NULL, NULL, 'LOST', 30, '2026-12-31 04:05:34.634155+00', false, NULL, false, 2, 4, NULL, '2026-12-31 04:05:04.634155+00', '2026-12-31 04:05:04.650671+00', NULL, NULL, NULL, 'build', '2026-12-31 04:05:04.611277+00', false, false, '01a2ca45-d7e2-70b3-86ea-6aa5e3fee1d9'),
	('settled', '01a2ca45-d87f-7412-8edf-643b1fda6e0c', '01a2ca45-d86f-7403-a526-589c25736df8', '', '01a2ca45-d870-714d-b491-0c1bc14c0761', 1, '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:04.768003+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:04.768003+00', '2026-12-31 04:05:04.785471+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', '', '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', 1, '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:04.874057+00', false, NULL, false, 2, 5, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:04.874057+00', '2026-12-31 04:05:04.907574+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('crashed', '01a2ca45-e4d0-7617-850f-4f9418500613', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', '', '01a2ca45-e4c9-7509-a3a3-a8e87859529a', 1, '01a2ca45-e4c8-742e-9aad-c6691e043fed', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:07.922406+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:07.922406+00', '2026-12-31 04:05:07.934466+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:05:07.853+00', false, false, NULL),
	('crashed', '01a2ca45-e4fd-7283-b038-5fa82d94655a', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', '', '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', 1, '01a2ca45-e4e8-723b-9625-1905078a9124', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:07.966888+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:07.966888+00', '2026-12-31 04:05:08.094205+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:05:07.853+00', false, false, NULL),
	('crashed', '01a2ca45-e50c-7453-998b-babf152119ef', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', '', '01a2ca45-e4f3-711f-9d8c-6923535ddae6', 1, '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 'ada', 'one', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:07.982198+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:07.982198+00', '2026-12-31 04:05:08.113497+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:05:07.853+00', false, false, NULL),
	('crashed', '01a2ca45-e4b1-7062-b91e-79c0b8464219', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', '', '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', 1, '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:05:07.891124+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:05:07.853+00', false, false, NULL),
	('settled', '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', '01a2ca45-cebd-76b2-9186-b817ada662b7', '', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 1, '01a2ca45-cebc-7656-b56a-638ecdbe8542', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:05:02.27794+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('crashed', '01a2ca45-e525-7333-8d33-b015b0350206', '01a2ca45-e51e-7077-8eda-bf63f550b255', '', '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', 1, '01a2ca45-e519-7588-acf7-cd58f020287e', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 05:05:08.006427+00', false, NULL, false, 2, 4, '69f05c5d-f710-5ca3-1cde-b053495b13b3', '2026-12-31 04:05:08.006427+00', '2026-12-31 04:05:08.016315+00', NULL, NULL, NULL, 'worker', '2026-12-31 04:05:07.853+00', false, false, NULL),
	('settled', '01a2ca45-c1b8-759a-aa76-54ee51b7b17e', '01a2ca45-c1ac-774f-844c-44f639e870c9', '', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 1, '01a2ca45-c1ab-7617-b818-b74eef549e19', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:04:58.936782+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', true, false, NULL),
	('settled', '01a2ca45-c270-7389-b573-93cf0fdb67c6', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', '', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', 1, '01a2ca45-c267-761f-ab63-1abd37aa707a', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:04:59.121546+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cc15-7427-bdf3-7207fd27e978', '01a2ca45-cc0f-7067-91e5-60a17f555f47', '01a2ca45-cc0f-7067-91e5-60a17f555f47', '01a2ca45-cc0f-7067-91e5-60a4b56ba143', 1, '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:05:01.594092+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL),
	('settled', '01a2ca45-cdd5-7460-bd30-33c139f2688c', '01a2ca45-cdb5-7405-84e1-300ec910f914', 'ada', '01a2ca45-cdb5-7405-84e1-301187f475ef', 1, '01a2ca45-cdb5-7405-84e1-300d5e379916', 'ada', 'dawn', '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 04:05:02.038207+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 04:04:53.421+00', false, false, NULL);

INSERT INTO baton.sessions VALUES
	('settled', '01a2ca45-ac66-7352-a0ee-e94a602470a2', '', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:04:53.555797+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:58.255035+00', '2026-12-31 04:04:58.291753+00', '2026-12-31 04:04:53.477775+00', NULL, NULL, 4, -1828154593, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-c03f-70c2-933b-0f6405397e74', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, '2026-12-31 04:04:58.832012+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:58.559076+00', NULL, NULL, 9, -218686223, 1, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-c16f-71bb-a14d-930683673755', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:04:58.892346+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:58.863363+00', NULL, NULL, 3, -1625754247, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-c1ac-774f-844c-44f639e870c9', 'busy', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 13, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:58.923988+00', NULL, NULL, 14, -1927001295, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 'curious', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 10, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:59.112736+00', NULL, NULL, 4, -791541897, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-c299-76a6-8643-f00ed940070a', 'frail', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, '2026-12-31 04:05:01.230362+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:04:59.161145+00', NULL, NULL, 7, -250465121, 0, NULL, NULL, 0, -1),
	('settled', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', 'detached', 'WORKSPACE', 'ada', '01a2ca45-cad7-756e-8dec-3128bd064c41', NULL, DEFAULT, 2, '2026-12-31 04:05:01.29959+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.299589+00', NULL, NULL, 0, -1590986425, 0, NULL, NULL, 0, 0),
	('settled', '01a2ca45-cde0-74f7-ad55-bbb71627ca3e', '', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:02.070452+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.082637+00', '2026-12-31 04:05:02.100156+00', '2026-12-31 04:05:02.047729+00', NULL, NULL, 4, -2047124115, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 'child', 'WORKSPACE', 'ada', '01a2ca45-cad7-756e-8dec-3128bd064c41', NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:01.313868+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.29048+00', NULL, NULL, 1, -1743348543, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cad7-756e-8dec-3128bd064c41', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 04:05:01.374743+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.270921+00', NULL, NULL, 5, -297072217, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 'wrong', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:01.402174+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.384918+00', NULL, NULL, 1, -576077927, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', 'right', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 04:05:01.402176+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.402175+00', NULL, NULL, 0, 547590459, 0, NULL, NULL, 0, 0),
	('crashed', '01a2ca45-e4f3-711f-9d8c-69260f68754f', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 04:05:07.954712+00', NULL, '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.954711+00', NULL, NULL, 0, 1661771087, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 'auditor', 'INTERNAL', 'ada', NULL, '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', DEFAULT, 4, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.582505+00', NULL, NULL, 1, 1470814879, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'critic', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, NULL, '2026-12-31 04:05:01.977669+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.844129+00', NULL, NULL, 7, 329252569, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 04:05:01.994542+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.994541+00', NULL, NULL, 0, -986538449, 0, NULL, NULL, 0, 0),
	('settled', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 04:05:02.004606+00', NULL, '01a2ca45-cdb3-74a5-b949-7174a72e9f16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.004605+00', NULL, NULL, 0, 1644264413, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cdb5-7405-84e1-3008950a1917', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:02.02523+00', '01a2ca45-cdb3-74a5-b949-7174a72e9f16', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.004601+00', NULL, NULL, 2, -1960703081, 1, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cdb5-7405-84e1-300ec910f914', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, NULL, '01a2ca45-cdb3-74a5-b949-7174a72e9f16', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.004603+00', NULL, NULL, 2, -1546507533, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 5, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.880783+00', NULL, NULL, 3, 1197025765, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 'errand', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:08.094205+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.945247+00', NULL, NULL, 2, -578092425, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:08.113497+00', '01a2ca45-e4f1-725b-a8d6-78c9cc53925c', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.954709+00', NULL, NULL, 2, -754613037, 1, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', 'late', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 04:05:08.142748+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:08.142747+00', NULL, NULL, 0, 1976674789, 0, NULL, NULL, 0, 0),
	('settled', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'assistant', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 04:05:01.564006+00', NULL, NULL, false, 'bridge', 'DIRECT', 'ada', '2999-01-01 00:00:00+00', 2, NULL, NULL, '2026-12-31 04:05:01.41522+00', NULL, NULL, 9, 2111209099, 0, NULL, NULL, 0, 0),
	('settled', '01a2ca45-cebd-76b2-9186-b817ada662b7', 'careful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.269149+00', NULL, NULL, 13, 1011864033, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 04:05:02.643784+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.602149+00', NULL, NULL, 4, -630561099, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 04:05:02.679574+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.650494+00', NULL, NULL, 4, 1753441321, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 'payroll', 'INTERNAL', 'ada', NULL, '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', DEFAULT, 7, NULL, '2026-12-31 04:05:01.50998+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.451119+00', NULL, NULL, 3, 942838573, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 'mender', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, NULL, '2026-12-31 04:05:02.26053+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.161408+00', 'cellar', 'cellar', 9, -527391813, 0, 'main', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 'withheld', 'INTERNAL', 'ada', NULL, '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', DEFAULT, 3, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.628459+00', NULL, NULL, 1, 510171077, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cf58-768a-86b9-87caceb27476', 'weary', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 04:05:02.483091+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.423687+00', NULL, NULL, 6, -1051163311, 0, NULL, NULL, 0, 0),
	('settled', '01a2ca45-cf9b-779d-a302-d2094be47c2d', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.491359+00', NULL, NULL, 1, -309328259, 0, NULL, NULL, 5, NULL),
	('settled', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.504326+00', NULL, NULL, 0, 724423317, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 18, NULL, '2026-12-31 04:05:01.94319+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:01.678697+00', NULL, NULL, 17, 1613979791, 0, NULL, 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:02.531337+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.514996+00', NULL, NULL, 3, 1512163613, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:02.542261+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.522754+00', NULL, NULL, 1, -752766027, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 04:05:04.464553+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:02.689136+00', NULL, NULL, 6, 1127704355, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 'keyed', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, '2026-12-31 04:05:04.622672+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:04.622671+00', NULL, NULL, 2, -2087647857, 0, NULL, NULL, 0, -1),
	('settled', '01a2ca45-d86f-7403-a526-589c25736df8', 'heard', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:04.785471+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:04.751468+00', NULL, NULL, 2, -1907873449, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 04:05:04.907574+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:04.862831+00', NULL, NULL, 3, -1633368727, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:04.942314+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:04.923738+00', NULL, NULL, 1, 962954171, 0, NULL, NULL, 0, NULL),
	('settled', '01a2ca45-cc26-75d2-b900-94ea4fb3dbb2', 'host', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 04:05:01.610388+00', NULL, false, 'bridge', 'EXTERNAL', NULL, '2999-01-01 00:00:00+00', 4, NULL, NULL, '2026-12-31 04:05:01.610387+00', NULL, NULL, 4, 2037512709, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', 'child', 'WORKSPACE', 'ada', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', NULL, DEFAULT, 2, '2026-12-31 04:05:07.904682+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.904681+00', NULL, NULL, 0, 828037839, 0, NULL, NULL, 0, 0),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 'origin', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:07.934466+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:07.913245+00', NULL, NULL, 3, 676068261, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2ca45-e51e-7077-8eda-bf63f550b255', 'forgetful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 04:05:08.016315+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 04:05:08.126535+00', NULL, '2026-12-31 04:05:07.994132+00', NULL, NULL, 3, 383595943, 0, NULL, NULL, 0, NULL);

INSERT INTO baton.status_changes VALUES
	('settled', '01a2ca45-ac56-742c-82e0-25f79e3f04d7', 1, 'ACCEPTED', NULL, '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', 'ada', '2026-12-31 04:04:53.477776+00'),
	('settled', '01a2ca45-ac56-742c-82e0-25f79e3f04d7', 2, 'RUNNING', NULL, '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', NULL, '2026-12-31 04:04:53.522529+00'),
	('settled', '01a2ca45-ac56-742c-82e0-25f79e3f04d7', 3, 'COMPLETED', NULL, '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', NULL, '2026-12-31 04:04:53.555797+00'),
	('settled', '01a2ca45-c031-7437-9611-3e1a61bb6c15', 1, 'ACCEPTED', NULL, '01a2ca45-c03f-70c2-933b-0f6717258d8b', 'ada', '2026-12-31 04:04:58.559077+00'),
	('settled', '01a2ca45-c031-7437-9611-3e1a61bb6c15', 2, 'RUNNING', NULL, '01a2ca45-c03f-70c2-933b-0f6717258d8b', NULL, '2026-12-31 04:04:58.587183+00'),
	('settled', '01a2ca45-c031-7437-9611-3e1a61bb6c15', 3, 'COMPLETED', NULL, '01a2ca45-c03f-70c2-933b-0f6717258d8b', NULL, '2026-12-31 04:04:58.832012+00'),
	('settled', '01a2ca45-c16b-7354-a7de-a041b97c8774', 1, 'ACCEPTED', NULL, '01a2ca45-c16f-71bb-a14d-9309b2eba87a', 'ada', '2026-12-31 04:04:58.863364+00'),
	('settled', '01a2ca45-c16b-7354-a7de-a041b97c8774', 2, 'RUNNING', NULL, '01a2ca45-c16f-71bb-a14d-9309b2eba87a', NULL, '2026-12-31 04:04:58.879152+00'),
	('settled', '01a2ca45-c16b-7354-a7de-a041b97c8774', 3, 'FAILED', NULL, '01a2ca45-c16f-71bb-a14d-9309b2eba87a', NULL, '2026-12-31 04:04:58.892346+00'),
	('settled', '01a2ca45-c1ab-7617-b818-b74eef549e19', 1, 'ACCEPTED', NULL, '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', 'ada', '2026-12-31 04:04:58.923989+00'),
	('settled', '01a2ca45-c1ab-7617-b818-b74eef549e19', 2, 'RUNNING', NULL, '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', NULL, '2026-12-31 04:04:58.936782+00'),
	('settled', '01a2ca45-c1c3-7519-8a86-027cc467e9e6', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:58.94804+00'),
	('settled', '01a2ca45-c1c3-7519-8a86-027cc467e9e6', 2, 'RUNNING', NULL, '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', NULL, '2026-12-31 04:04:58.977354+00'),
	('settled', '01a2ca45-c1e9-75ea-8b20-a7c8c73aace8', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:58.986831+00'),
	('settled', '01a2ca45-c1f3-70d8-97a7-b37670d791da', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:58.996203+00'),
	('settled', '01a2ca45-c1f3-70d8-97a7-b37670d791da', 2, 'ACCEPTED', 'WITHDRAWAL_REQUESTED', NULL, 'ada', '2026-12-31 04:04:59.018499+00'),
	('settled', '01a2ca45-c21f-706b-a7b1-54a73e67d544', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:59.040421+00'),
	('settled', '01a2ca45-c228-703b-a55a-8dd4772217ed', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:59.04909+00'),
	('settled', '01a2ca45-c231-77d4-bb5d-074d5a6d992f', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 04:04:59.058159+00'),
	('settled', '01a2ca45-c231-77d4-bb5d-074d5a6d992f', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 04:04:59.077752+00'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', 1, 'ACCEPTED', NULL, '01a2ca45-c269-75a6-8fb3-fafdf0141d26', 'ada', '2026-12-31 04:04:59.112737+00'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', 2, 'RUNNING', NULL, '01a2ca45-c269-75a6-8fb3-fafdf0141d26', NULL, '2026-12-31 04:04:59.121546+00'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', 3, 'WAITING', NULL, '01a2ca45-c269-75a6-8fb3-fafdf0141d26', NULL, '2026-12-31 04:04:59.131401+00'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', 4, 'RUNNING', NULL, '01a2ca45-c269-75a6-8fb3-fafdf0141d26', 'ada', '2026-12-31 04:04:59.143815+00'),
	('settled', '01a2ca45-c267-761f-ab63-1abd37aa707a', 5, 'WAITING', NULL, '01a2ca45-c269-75a6-8fb3-fafdf0141d26', NULL, '2026-12-31 04:04:59.152193+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 1, 'ACCEPTED', NULL, '01a2ca45-c299-76a6-8643-f01194bcb009', 'ada', '2026-12-31 04:04:59.161146+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 2, 'RUNNING', NULL, '01a2ca45-c299-76a6-8643-f01194bcb009', NULL, '2026-12-31 04:04:59.168735+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 3, 'RECOVERING', 'LEASE_LAPSED', '01a2ca45-c299-76a6-8643-f01194bcb009', NULL, '2026-12-31 04:05:00.192689+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 4, 'RUNNING', NULL, '01a2ca45-c299-76a6-8643-f01194bcb009', NULL, '2026-12-31 04:05:00.197791+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 5, 'FAILED', 'ATTEMPTS_EXHAUSTED', '01a2ca45-c299-76a6-8643-f01194bcb009', NULL, '2026-12-31 04:05:01.211303+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 6, 'ACCEPTED', NULL, '01a2ca45-caaf-75b7-916e-3e96562628cd', 'ada', '2026-12-31 04:05:01.230362+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 7, 'RUNNING', NULL, '01a2ca45-caaf-75b7-916e-3e96562628cd', NULL, '2026-12-31 04:05:01.247312+00'),
	('settled', '01a2ca45-c298-7506-8723-223d1d07840d', 8, 'RECOVERING', 'HANDED_BACK', '01a2ca45-caaf-75b7-916e-3e96562628cd', NULL, '2026-12-31 04:05:01.262254+00'),
	('settled', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 1, 'ACCEPTED', NULL, '01a2ca45-cad7-756e-8dec-312bd82e73c9', 'ada', '2026-12-31 04:05:01.270922+00'),
	('settled', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 2, 'RUNNING', NULL, '01a2ca45-cad7-756e-8dec-312bd82e73c9', NULL, '2026-12-31 04:05:01.280172+00'),
	('settled', '01a2ca45-cae9-7089-9618-badc7b7d6cd4', 1, 'ACCEPTED', NULL, '01a2ca45-caeb-74bb-94b7-8cba6c0e3a4b', 'ada', '2026-12-31 04:05:01.290481+00'),
	('settled', '01a2ca45-caf2-73f4-aeb1-17552a48d85d', 1, 'ACCEPTED', NULL, '01a2ca45-caf4-77c6-94d8-7638eb03d85a', 'ada', '2026-12-31 04:05:01.29959+00'),
	('settled', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 3, 'RUNNING', 'STOP_REQUESTED', '01a2ca45-cad7-756e-8dec-312bd82e73c9', 'ada', '2026-12-31 04:05:01.30738+00'),
	('settled', '01a2ca45-cae9-7089-9618-badc7b7d6cd4', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 04:05:01.313868+00'),
	('settled', '01a2ca45-cad6-77b3-a6bb-6f5a04447fef', 4, 'ABORTED', 'STOPPED', '01a2ca45-cad7-756e-8dec-312bd82e73c9', 'ada', '2026-12-31 04:05:01.374743+00'),
	('settled', '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 1, 'ACCEPTED', NULL, '01a2ca45-cb49-7776-b86e-5a32288f114f', 'ada', '2026-12-31 04:05:01.384919+00'),
	('settled', '01a2ca45-cb48-7767-b2b3-1ba5c77abaa1', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 04:05:01.402174+00'),
	('settled', '01a2ca45-cb58-7651-9cd7-9b277316bfa4', 1, 'ACCEPTED', NULL, '01a2ca45-cb5b-7568-8dd4-495862970d58', 'ada', '2026-12-31 04:05:01.402176+00'),
	('settled', '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 1, 'ACCEPTED', NULL, '01a2ca45-cb77-7618-8ce0-f0ab668e9276', 'ada', '2026-12-31 04:05:01.431074+00'),
	('settled', '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 2, 'RUNNING', NULL, '01a2ca45-cb77-7618-8ce0-f0ab668e9276', NULL, '2026-12-31 04:05:01.438305+00'),
	('settled', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 1, 'ACCEPTED', NULL, '01a2ca45-cb8b-71e4-9618-2f4277d0aada', 'ada', '2026-12-31 04:05:01.45112+00'),
	('settled', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 2, 'RUNNING', NULL, '01a2ca45-cb8b-71e4-9618-2f4277d0aada', NULL, '2026-12-31 04:05:01.459541+00'),
	('settled', '01a2ca45-cb8a-73ed-9a4a-2a20b4e8ca3e', 3, 'COMPLETED', NULL, '01a2ca45-cb8b-71e4-9618-2f4277d0aada', NULL, '2026-12-31 04:05:01.50998+00'),
	('settled', '01a2ca45-cb76-7799-9c1f-f1cddaf3fc5c', 3, 'COMPLETED', NULL, '01a2ca45-cb77-7618-8ce0-f0ab668e9276', NULL, '2026-12-31 04:05:01.559065+00'),
	('settled', '01a2ca45-cbfc-7082-ab3c-af595acb493c', 1, 'ACCEPTED', NULL, '01a2ca45-cbfd-75da-8d61-b86844918c54', NULL, '2026-12-31 04:05:01.564006+00'),
	('settled', '01a2ca45-cbff-7362-92a6-8e07782d7815', 1, 'ACCEPTED', NULL, NULL, 'calendar', '2026-12-31 04:05:01.574679+00'),
	('settled', '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 1, 'ACCEPTED', NULL, '01a2ca45-cc0f-7067-91e5-60a4b56ba143', 'ada', '2026-12-31 04:05:01.582506+00'),
	('settled', '01a2ca45-cc0d-76f3-a0bc-b64ff03f18eb', 2, 'RUNNING', NULL, '01a2ca45-cc0f-7067-91e5-60a4b56ba143', NULL, '2026-12-31 04:05:01.594092+00'),
	('settled', '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 1, 'ACCEPTED', NULL, '01a2ca45-cc3d-7324-82ff-2206e8d2b3ba', 'ada', '2026-12-31 04:05:01.62846+00'),
	('settled', '01a2ca45-cc3b-71ad-bf33-429cb4df7cd4', 2, 'ACCEPTED', 'AUDIENCE_UNVERIFIED', '01a2ca45-cc3d-7324-82ff-2206e8d2b3ba', NULL, '2026-12-31 04:05:01.65629+00'),
	('settled', '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 1, 'ACCEPTED', NULL, '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', 'ada', '2026-12-31 04:05:01.678698+00'),
	('settled', '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 2, 'RUNNING', NULL, '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', NULL, '2026-12-31 04:05:01.694916+00'),
	('settled', '01a2ca45-cc6f-76d7-94c7-12cbde5f92ef', 3, 'COMPLETED', NULL, '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', NULL, '2026-12-31 04:05:01.766458+00'),
	('settled', '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 1, 'ACCEPTED', NULL, '01a2ca45-ccde-76f3-a1fa-7177a751623d', 'ada', '2026-12-31 04:05:01.789465+00'),
	('settled', '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 2, 'RUNNING', NULL, '01a2ca45-ccde-76f3-a1fa-7177a751623d', NULL, '2026-12-31 04:05:01.80084+00'),
	('settled', '01a2ca45-ccde-76f3-a1fa-71741a8c1b45', 3, 'COMPLETED', NULL, '01a2ca45-ccde-76f3-a1fa-7177a751623d', NULL, '2026-12-31 04:05:01.844128+00'),
	('settled', '01a2ca45-cd15-745e-a086-7eee841b078a', 1, 'ACCEPTED', NULL, '01a2ca45-cd15-745e-a086-7ef1e7a94df7', 'ada', '2026-12-31 04:05:01.84413+00'),
	('settled', '01a2ca45-cd15-745e-a086-7eee841b078a', 2, 'RUNNING', NULL, '01a2ca45-cd15-745e-a086-7ef1e7a94df7', NULL, '2026-12-31 04:05:01.855386+00'),
	('settled', '01a2ca45-cd15-745e-a086-7eee841b078a', 3, 'COMPLETED', NULL, '01a2ca45-cd15-745e-a086-7ef1e7a94df7', NULL, '2026-12-31 04:05:01.874857+00'),
	('settled', '01a2ca45-cd3f-706d-8877-17a27393e9e2', 1, 'ACCEPTED', NULL, '01a2ca45-cd3f-706d-8877-17a588482f75', 'ada', '2026-12-31 04:05:01.885835+00'),
	('settled', '01a2ca45-cd3f-706d-8877-17a27393e9e2', 2, 'RUNNING', NULL, '01a2ca45-cd3f-706d-8877-17a588482f75', NULL, '2026-12-31 04:05:01.896336+00'),
	('settled', '01a2ca45-cd3f-706d-8877-17a27393e9e2', 3, 'COMPLETED', NULL, '01a2ca45-cd3f-706d-8877-17a588482f75', NULL, '2026-12-31 04:05:01.94319+00'),
	('settled', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 1, 'ACCEPTED', NULL, '01a2ca45-cd78-7046-928b-2d62ed178571', 'ada', '2026-12-31 04:05:01.943191+00'),
	('settled', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 2, 'RUNNING', NULL, '01a2ca45-cd78-7046-928b-2d62ed178571', NULL, '2026-12-31 04:05:01.954921+00'),
	('settled', '01a2ca45-cd78-7046-928b-2d5f0c8e4fd8', 3, 'COMPLETED', NULL, '01a2ca45-cd78-7046-928b-2d62ed178571', NULL, '2026-12-31 04:05:01.977669+00'),
	('settled', '01a2ca45-cdab-71fc-b50e-bce166d04da9', 1, 'ACCEPTED', NULL, '01a2ca45-cdab-71fc-b50e-bce42c1e1d01', 'ada', '2026-12-31 04:05:01.994542+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-3007a05281f6', 1, 'ACCEPTED', NULL, '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', 'ada', '2026-12-31 04:05:02.004602+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-300d5e379916', 1, 'ACCEPTED', NULL, '01a2ca45-cdb5-7405-84e1-301187f475ef', 'ada', '2026-12-31 04:05:02.004604+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-30139e204cce', 1, 'ACCEPTED', NULL, '01a2ca45-cdb5-7405-84e1-30176166a62d', 'ada', '2026-12-31 04:05:02.004606+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-3007a05281f6', 2, 'RUNNING', NULL, '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', NULL, '2026-12-31 04:05:02.015362+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-3007a05281f6', 3, 'COMPLETED', NULL, '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', NULL, '2026-12-31 04:05:02.02523+00'),
	('settled', '01a2ca45-cdb5-7405-84e1-300d5e379916', 2, 'RUNNING', NULL, '01a2ca45-cdb5-7405-84e1-301187f475ef', NULL, '2026-12-31 04:05:02.038207+00'),
	('settled', '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 1, 'ACCEPTED', NULL, '01a2ca45-cde0-74f7-ad55-bbba12bb028c', 'ada', '2026-12-31 04:05:02.04773+00'),
	('settled', '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 2, 'RUNNING', NULL, '01a2ca45-cde0-74f7-ad55-bbba12bb028c', NULL, '2026-12-31 04:05:02.057265+00'),
	('settled', '01a2ca45-cdde-72c1-96c1-5759f2ab3480', 3, 'COMPLETED', NULL, '01a2ca45-cde0-74f7-ad55-bbba12bb028c', NULL, '2026-12-31 04:05:02.070452+00'),
	('settled', '01a2ca45-ce50-7112-8a3e-8b663f709f30', 1, 'ACCEPTED', NULL, '01a2ca45-ce52-75e4-8e27-511c923d7673', 'ada', '2026-12-31 04:05:02.161409+00'),
	('settled', '01a2ca45-ce50-7112-8a3e-8b663f709f30', 2, 'RUNNING', NULL, '01a2ca45-ce52-75e4-8e27-511c923d7673', NULL, '2026-12-31 04:05:02.173983+00'),
	('settled', '01a2ca45-ce50-7112-8a3e-8b663f709f30', 3, 'COMPLETED', NULL, '01a2ca45-ce52-75e4-8e27-511c923d7673', NULL, '2026-12-31 04:05:02.221073+00'),
	('settled', '01a2ca45-ce9d-70c9-b160-03171359a489', 1, 'ACCEPTED', NULL, '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', 'ada', '2026-12-31 04:05:02.23848+00'),
	('settled', '01a2ca45-ce9d-70c9-b160-03171359a489', 2, 'RUNNING', NULL, '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', NULL, '2026-12-31 04:05:02.250346+00'),
	('settled', '01a2ca45-ce9d-70c9-b160-03171359a489', 3, 'COMPLETED', NULL, '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', NULL, '2026-12-31 04:05:02.26053+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 1, 'ACCEPTED', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', '2026-12-31 04:05:02.26915+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 2, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.27794+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 5, 'WAITING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.313343+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 6, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', '2026-12-31 04:05:02.326809+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 7, 'WAITING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.336473+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 9, 'WAITING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.375294+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 10, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', '2026-12-31 04:05:02.385141+00'),
	('settled', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 1, 'ACCEPTED', NULL, '01a2ca45-d00a-708e-84d3-044b1561cea0', 'ada', '2026-12-31 04:05:02.60215+00'),
	('settled', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 2, 'RUNNING', NULL, '01a2ca45-d00a-708e-84d3-044b1561cea0', NULL, '2026-12-31 04:05:02.610969+00'),
	('settled', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 4, 'ABORTED', 'COST_LIMIT', '01a2ca45-d00a-708e-84d3-044b1561cea0', 'baton', '2026-12-31 04:05:02.643784+00'),
	('settled', '01a2ca45-d039-7260-9557-e3539f37aad0', 1, 'ACCEPTED', NULL, '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', 'ada', '2026-12-31 04:05:02.650495+00'),
	('settled', '01a2ca45-d039-7260-9557-e3539f37aad0', 2, 'RUNNING', NULL, '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', NULL, '2026-12-31 04:05:02.658701+00'),
	('settled', '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 2, 'RUNNING', NULL, '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', NULL, '2026-12-31 04:05:04.874057+00'),
	('settled', '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 3, 'COMPLETED', NULL, '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', NULL, '2026-12-31 04:05:04.907574+00'),
	('crashed', '01a2ca45-e4e8-723b-9625-1905078a9124', 2, 'RUNNING', NULL, '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', NULL, '2026-12-31 04:05:07.966888+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 3, 'WAITING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.288181+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 4, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', '2026-12-31 04:05:02.303717+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 2, 'RUNNING', NULL, '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.432948+00'),
	('settled', '01a2ca45-d8de-70e8-81a8-1561acaf2de7', 1, 'ACCEPTED', NULL, '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', 'ada', '2026-12-31 04:05:04.862832+00'),
	('settled', '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 1, 'ACCEPTED', 'BUDGET_SPENT', '01a2ca45-d91e-70b2-b53f-99967bd466d3', 'ada', '2026-12-31 04:05:04.923739+00'),
	('crashed', '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 2, 'RUNNING', NULL, '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', NULL, '2026-12-31 04:05:07.891124+00'),
	('crashed', '01a2ca45-e4bf-7345-9a42-82c3019fa587', 1, 'ACCEPTED', NULL, '01a2ca45-e4c1-71c3-a924-0f005603e98c', 'ada', '2026-12-31 04:05:07.904682+00'),
	('crashed', '01a2ca45-e4c8-742e-9aad-c6691e043fed', 1, 'ACCEPTED', NULL, '01a2ca45-e4c9-7509-a3a3-a8e87859529a', 'ada', '2026-12-31 04:05:07.913246+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 8, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', 'ada', '2026-12-31 04:05:02.346588+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 11, 'WAITING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.403349+00'),
	('settled', '01a2ca45-cebc-7656-b56a-638ecdbe8542', 12, 'RUNNING', NULL, '01a2ca45-cebd-76b2-9186-b81a2a5821d8', NULL, '2026-12-31 04:05:02.414028+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 1, 'ACCEPTED', NULL, '01a2ca45-cf58-768a-86b9-87cd620442f6', 'ada', '2026-12-31 04:05:02.423688+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 3, 'RECOVERING', 'SIGNED_OUT', '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.445735+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 5, 'RECOVERING', 'MODEL_UNAVAILABLE', '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.463374+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 6, 'RUNNING', NULL, '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.472244+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 7, 'RECOVERING', 'USAGE_LIMIT', '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.483091+00'),
	('settled', '01a2ca45-cf9a-7050-8db4-6960de0a02f3', 1, 'ACCEPTED', 'NOT_BEFORE', '01a2ca45-cf9b-779d-a302-d20cc44f207d', 'ada', '2026-12-31 04:05:02.49136+00'),
	('settled', '01a2ca45-cfa7-7575-9e1d-ad4e0687df21', 1, 'ACCEPTED', 'DEPENDENCY', '01a2ca45-cfaa-74b3-a4a6-a74d84b53180', 'ada', '2026-12-31 04:05:02.504327+00'),
	('settled', '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 1, 'ACCEPTED', NULL, '01a2ca45-cfb3-736d-8c5f-daa219d23ee0', 'ada', '2026-12-31 04:05:02.514997+00'),
	('settled', '01a2ca45-cfb9-752d-83cc-562362f6f414', 1, 'ACCEPTED', 'DEPENDENCY', '01a2ca45-cfbb-774f-bc65-06fe17a8a052', 'ada', '2026-12-31 04:05:02.522755+00'),
	('settled', '01a2ca45-cfb2-76d8-a392-c45ce291fcdd', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 04:05:02.531337+00'),
	('settled', '01a2ca45-cfb9-752d-83cc-562362f6f414', 2, 'ABORTED', 'DEPENDENCY_FAILED', NULL, NULL, '2026-12-31 04:05:02.542261+00'),
	('settled', '01a2ca45-d009-77df-b5a8-22d2fe27ca46', 3, 'RUNNING', 'COST_LIMIT', '01a2ca45-d00a-708e-84d3-044b1561cea0', 'baton', '2026-12-31 04:05:02.623305+00'),
	('settled', '01a2ca45-d039-7260-9557-e3539f37aad0', 3, 'RUNNING', 'TOKEN_LIMIT', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', 'baton', '2026-12-31 04:05:02.666578+00'),
	('settled', '01a2ca45-d039-7260-9557-e3539f37aad0', 4, 'ABORTED', 'TOKEN_LIMIT', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', 'baton', '2026-12-31 04:05:02.679574+00'),
	('settled', '01a2ca45-d060-7514-842c-7a37e8e73c5f', 1, 'ACCEPTED', NULL, '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', 'ada', '2026-12-31 04:05:02.689137+00'),
	('settled', '01a2ca45-d060-7514-842c-7a37e8e73c5f', 2, 'RUNNING', NULL, '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', NULL, '2026-12-31 04:05:02.696682+00'),
	('settled', '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 1, 'ACCEPTED', NULL, '01a2ca45-d7ef-767b-b5be-98edecb73ee4', 'ada', '2026-12-31 04:05:04.622672+00'),
	('settled', '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 3, 'RECOVERING', 'LEASE_REVOKED', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', NULL, '2026-12-31 04:05:04.650671+00'),
	('settled', '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 1, 'ACCEPTED', NULL, '01a2ca45-d870-714d-b491-0c1bc14c0761', 'ada', '2026-12-31 04:05:04.751469+00'),
	('settled', '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 2, 'RUNNING', NULL, '01a2ca45-d870-714d-b491-0c1bc14c0761', NULL, '2026-12-31 04:05:04.768003+00'),
	('settled', '01a2ca45-d86e-72c2-86c3-287f7b4ac644', 3, 'COMPLETED', NULL, '01a2ca45-d870-714d-b491-0c1bc14c0761', NULL, '2026-12-31 04:05:04.785471+00'),
	('settled', '01a2ca45-d91a-70e3-9fe8-6c1c38a43d20', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 04:05:04.942314+00'),
	('crashed', '01a2ca45-e519-7588-acf7-cd58f020287e', 2, 'RUNNING', NULL, '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', NULL, '2026-12-31 04:05:08.006427+00'),
	('crashed', '01a2ca45-e519-7588-acf7-cd58f020287e', 3, 'COMPLETED', NULL, '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', NULL, '2026-12-31 04:05:08.016315+00'),
	('settled', '01a2ca45-cf56-73bd-9fcf-9d54c4ed4e7e', 4, 'RUNNING', NULL, '01a2ca45-cf58-768a-86b9-87cd620442f6', NULL, '2026-12-31 04:05:02.4534+00'),
	('settled', '01a2ca45-d060-7514-842c-7a37e8e73c5f', 3, 'RUNNING', 'TIME_LIMIT', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', 'baton', '2026-12-31 04:05:04.446233+00'),
	('settled', '01a2ca45-d060-7514-842c-7a37e8e73c5f', 4, 'ABORTED', 'TIME_LIMIT', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', 'baton', '2026-12-31 04:05:04.464553+00'),
	('settled', '01a2ca45-d7ed-765f-9d01-f0bb48ebb6e6', 2, 'RUNNING', NULL, '01a2ca45-d7ef-767b-b5be-98edecb73ee4', NULL, '2026-12-31 04:05:04.634155+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 2, 'RUNNING', NULL, '01a2ca45-e4f3-711f-9d8c-6923535ddae6', NULL, '2026-12-31 04:05:07.982198+00'),
	('crashed', '01a2ca45-e519-7588-acf7-cd58f020287e', 1, 'ACCEPTED', NULL, '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', 'ada', '2026-12-31 04:05:07.994133+00'),
	('crashed', '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 1, 'ACCEPTED', NULL, '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', 'ada', '2026-12-31 04:05:07.880784+00'),
	('crashed', '01a2ca45-e4c8-742e-9aad-c6691e043fed', 2, 'RUNNING', NULL, '01a2ca45-e4c9-7509-a3a3-a8e87859529a', NULL, '2026-12-31 04:05:07.922406+00'),
	('crashed', '01a2ca45-e4c8-742e-9aad-c6691e043fed', 3, 'COMPLETED', NULL, '01a2ca45-e4c9-7509-a3a3-a8e87859529a', NULL, '2026-12-31 04:05:07.934466+00'),
	('crashed', '01a2ca45-e4e8-723b-9625-1905078a9124', 1, 'ACCEPTED', NULL, '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', 'ada', '2026-12-31 04:05:07.945248+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 1, 'ACCEPTED', NULL, '01a2ca45-e4f3-711f-9d8c-6923535ddae6', 'ada', '2026-12-31 04:05:07.95471+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-692590e35f86', 1, 'ACCEPTED', NULL, '01a2ca45-e4f3-711f-9d8c-6929e48ccba2', 'ada', '2026-12-31 04:05:07.954712+00'),
	('crashed', '01a2ca45-e4a7-740d-ae40-a6ab91ac2e6d', 3, 'RUNNING', 'STOP_REQUESTED', '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', 'ada', '2026-12-31 04:05:08.066622+00'),
	('crashed', '01a2ca45-e4e8-723b-9625-1905078a9124', 3, 'COMPLETED', NULL, '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', NULL, '2026-12-31 04:05:08.094205+00'),
	('crashed', '01a2ca45-e4f3-711f-9d8c-691f56da9e2f', 3, 'COMPLETED', NULL, '01a2ca45-e4f3-711f-9d8c-6923535ddae6', NULL, '2026-12-31 04:05:08.113497+00'),
	('crashed', '01a2ca45-e5ad-729f-bfad-79b241f64953', 1, 'ACCEPTED', NULL, '01a2ca45-e5af-72b9-9233-d7e493d09f95', 'ada', '2026-12-31 04:05:08.142748+00');

INSERT INTO baton.timeline_entries VALUES
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 2, '01a2ca45-cc6d-7711-8dd2-bb9dcbc97227', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 04:05:01.678699+00', -303776035),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 3, '01a2ca45-cc6d-7711-8dd2-bb9dcbc97227', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 04:05:01.716029+00', -1728289517),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 4, '01a2ca45-cc6d-7711-8dd2-bb9dcbc97227', 'IMPLEMENTER', 'coder', 'WORKING', 'FAILED', 'So.', '2026-12-31 04:05:01.766459+00', -712595741),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 5, '01a2ca45-cc6d-7711-8dd2-bb9dcbc97227', NULL, 'ada', 'FAILED', 'IDLE', NULL, '2026-12-31 04:05:01.780208+00', -1463334493),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 6, '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 04:05:01.789466+00', -452152173),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 7, '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 04:05:01.810492+00', -1855473877),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 8, '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 04:05:01.844131+00', 100900979),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 9, '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 04:05:01.864845+00', -140915477),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 10, '01a2ca45-ccdc-74c5-b9a3-43cd826a3249', 'REVIEWER', 'critic', 'REVIEWING', 'CHANGES_REQUESTED', 'So.', '2026-12-31 04:05:01.874858+00', 1775913283),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 11, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', NULL, 'ada', 'CHANGES_REQUESTED', 'SENT', NULL, '2026-12-31 04:05:01.885836+00', -171194061),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 12, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 04:05:01.907127+00', 1976797967),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 13, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 04:05:01.943192+00', -159980377),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 14, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 04:05:01.968462+00', 1474103919),
	('settled', '01a2ca45-cc62-71d3-bef8-386a12d58549', 15, '01a2ca45-cd3c-7028-b23c-3b9b42af0d21', 'REVIEWER', 'critic', 'REVIEWING', 'APPROVED', 'So.', '2026-12-31 04:05:01.97767+00', 1082999337),
	('settled', '01a2ca45-cda1-776b-941c-cc762bcf3116', 2, '01a2ca45-cda9-7545-ad48-48540c23e9ed', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 04:05:01.994543+00', 936143667);

INSERT INTO baton.turns VALUES
	('settled', '01a2ca45-ac66-7352-a0ee-e94d097f5ac7', '01a2ca45-ac66-7352-a0ee-e94a602470a2', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-ac89-7108-a9d6-57064b496186', false, NULL, NULL, 1, '2026-12-31 04:04:53.477776+00', '2026-12-31 04:04:53.555797+00', -1103742665, NULL, NULL, 0, 0.033268, NULL, NULL),
	('settled', '01a2ca45-c03f-70c2-933b-0f6717258d8b', '01a2ca45-c03f-70c2-933b-0f6405397e74', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-c056-7457-bb56-69fad1d85b25', false, NULL, NULL, 1, '2026-12-31 04:04:58.559077+00', '2026-12-31 04:04:58.832012+00', 436727641, NULL, NULL, 0, 0.244829, NULL, NULL),
	('settled', '01a2ca45-c16f-71bb-a14d-9309b2eba87a', '01a2ca45-c16f-71bb-a14d-930683673755', 'FAILED', DEFAULT, NULL, 1, 3, '01a2ca45-c17b-757f-a8d7-d8912e51cf0c', false, NULL, NULL, 1, '2026-12-31 04:04:58.863364+00', '2026-12-31 04:04:58.892346+00', -845326977, NULL, NULL, 0, 0.013194, NULL, NULL),
	('settled', '01a2ca45-c1ac-774f-844c-44f94b2ae4b8', '01a2ca45-c1ac-774f-844c-44f639e870c9', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2ca45-c1b8-759a-aa76-54ee51b7b17e', true, NULL, NULL, 1, '2026-12-31 04:04:58.923989+00', '2026-12-31 04:04:58.936782+00', 1536600955, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-c269-75a6-8fb3-fafdf0141d26', '01a2ca45-c269-75a6-8fb3-fafaf7be2e45', 'WAITING', DEFAULT, NULL, 1, 3, '01a2ca45-c270-7389-b573-93cf0fdb67c6', true, '01a2ca45-c28f-762d-ac8a-0d24d44ea24c', NULL, 1, '2026-12-31 04:04:59.112737+00', '2026-12-31 04:04:59.152193+00', 1416534091, NULL, NULL, 0, 0.018233, NULL, NULL),
	('settled', '01a2ca45-c299-76a6-8643-f01194bcb009', '01a2ca45-c299-76a6-8643-f00ed940070a', 'FAILED', DEFAULT, 'ATTEMPTS_EXHAUSTED', 2, 2, '01a2ca45-c6a5-75aa-9bf5-ab5f6eda0d3f', false, NULL, NULL, 1, '2026-12-31 04:04:59.161146+00', '2026-12-31 04:05:01.211303+00', 1417810815, NULL, NULL, 0, 2.037466, NULL, NULL),
	('settled', '01a2ca45-caaf-75b7-916e-3e96562628cd', '01a2ca45-c299-76a6-8643-f00ed940070a', 'RECOVERING', DEFAULT, 'HANDED_BACK', 1, 3, '01a2ca45-caba-74bd-8b95-394ff93cedaa', false, NULL, NULL, 10, '2026-12-31 04:05:01.230362+00', '2026-12-31 04:05:01.262254+00', 391885583, NULL, NULL, 0, 0.014942, NULL, NULL),
	('settled', '01a2ca45-caf4-77c6-94d8-7638eb03d85a', '01a2ca45-caf4-77c6-94d8-76352af6a7b3', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.29959+00', '2026-12-31 04:05:01.29959+00', -1646309011, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-caeb-74bb-94b7-8cba6c0e3a4b', '01a2ca45-caeb-74bb-94b7-8cb75a1c1c59', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.290481+00', '2026-12-31 04:05:01.313868+00', -733099829, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cad7-756e-8dec-312bd82e73c9', '01a2ca45-cad7-756e-8dec-3128bd064c41', 'ABORTED', DEFAULT, 'STOPPED', 1, 3, '01a2ca45-cadf-77cd-b320-b47761636073', false, NULL, 5, 1, '2026-12-31 04:05:01.270922+00', '2026-12-31 04:05:01.374743+00', -1408111193, NULL, NULL, 0, 0.094571, NULL, NULL),
	('settled', '01a2ca45-cb49-7776-b86e-5a32288f114f', '01a2ca45-cb49-7776-b86e-5a2f72c82225', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.384919+00', '2026-12-31 04:05:01.402174+00', 1586581595, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cb5b-7568-8dd4-495862970d58', '01a2ca45-cb5b-7568-8dd4-4955cc085dff', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.402176+00', '2026-12-31 04:05:01.402176+00', -1652104035, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cb8b-71e4-9618-2f4277d0aada', '01a2ca45-cb8b-71e4-9618-2f3fbfe61068', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cb92-74c5-a3fb-63310ec957e6', false, NULL, NULL, 1, '2026-12-31 04:05:01.45112+00', '2026-12-31 04:05:01.50998+00', 3034703, NULL, NULL, 0, 0.050439, NULL, NULL),
	('settled', '01a2ca45-cb77-7618-8ce0-f0ab668e9276', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cb7d-775a-8f9f-db5e6e365603', false, NULL, NULL, 3, '2026-12-31 04:05:01.431074+00', '2026-12-31 04:05:01.559065+00', 1233726465, NULL, NULL, 0, 0.12076, NULL, NULL),
	('settled', '01a2ca45-cbfd-75da-8d61-b86844918c54', '01a2ca45-cb63-77d9-825f-24a9a1bc3af8', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 10, '2026-12-31 04:05:01.564006+00', '2026-12-31 04:05:01.564006+00', -1758701715, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cc0f-7067-91e5-60a4b56ba143', '01a2ca45-cc0f-7067-91e5-60a17f555f47', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2ca45-cc15-7427-bdf3-7207fd27e978', true, NULL, NULL, 1, '2026-12-31 04:05:01.582506+00', '2026-12-31 04:05:01.594092+00', 2012959989, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cc3d-7324-82ff-2206e8d2b3ba', '01a2ca45-cc3c-7406-8e77-6260cfdf3640', 'PENDING', DEFAULT, 'AUDIENCE_UNVERIFIED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.62846+00', '2026-12-31 04:05:01.65629+00', -1641783897, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cc6f-76d7-94c7-12ceb15b985a', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cc79-756a-8a2f-2fe7c64beeab', false, NULL, NULL, 1, '2026-12-31 04:05:01.678698+00', '2026-12-31 04:05:01.766458+00', -129457151, NULL, NULL, 0, 0.071542, NULL, NULL),
	('settled', '01a2ca45-ccde-76f3-a1fa-7177a751623d', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cce8-7505-8910-86790dab4442', false, NULL, NULL, 7, '2026-12-31 04:05:01.789465+00', '2026-12-31 04:05:01.844128+00', -1954078385, NULL, NULL, 0, 0.043288, NULL, NULL),
	('settled', '01a2ca45-cd15-745e-a086-7ef1e7a94df7', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cd1e-72ff-bb6c-ccf08d4dcac3', false, NULL, NULL, 1, '2026-12-31 04:05:01.84413+00', '2026-12-31 04:05:01.874857+00', -1864520021, NULL, NULL, 0, 0.019471, NULL, NULL),
	('settled', '01a2ca45-cd3f-706d-8877-17a588482f75', '01a2ca45-cc63-7691-ba66-78442d6ff2fd', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cd47-735a-8eb5-b3a0e5cb2e89', false, NULL, NULL, 13, '2026-12-31 04:05:01.885835+00', '2026-12-31 04:05:01.94319+00', 42869053, NULL, NULL, 0, 0.046854, NULL, NULL),
	('settled', '01a2ca45-cd78-7046-928b-2d62ed178571', '01a2ca45-cc63-7691-ba66-7845dfccf990', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cd81-764d-884e-53927b16dfb5', false, NULL, NULL, 7, '2026-12-31 04:05:01.943191+00', '2026-12-31 04:05:01.977669+00', 1691112847, NULL, NULL, 0, 0.022748, NULL, NULL),
	('settled', '01a2ca45-cdab-71fc-b50e-bce42c1e1d01', '01a2ca45-cda2-75a6-a467-c9eb46c5e17a', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:01.994542+00', '2026-12-31 04:05:01.994542+00', -1144175765, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cdb5-7405-84e1-30176166a62d', '01a2ca45-cdb5-7405-84e1-3014fb045c81', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:02.004606+00', '2026-12-31 04:05:02.004606+00', -713057657, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cdb5-7405-84e1-300b9b64e0d6', '01a2ca45-cdb5-7405-84e1-3008950a1917', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cdbd-741b-bc67-f3c029ffc38d', false, NULL, NULL, 1, '2026-12-31 04:05:02.004602+00', '2026-12-31 04:05:02.02523+00', 876018977, NULL, NULL, 0, 0.009868, NULL, NULL),
	('settled', '01a2ca45-cdb5-7405-84e1-301187f475ef', '01a2ca45-cdb5-7405-84e1-300ec910f914', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2ca45-cdd5-7460-bd30-33c139f2688c', true, NULL, NULL, 1, '2026-12-31 04:05:02.004604+00', '2026-12-31 04:05:02.038207+00', -1733528429, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cde0-74f7-ad55-bbba12bb028c', '01a2ca45-cde0-74f7-ad55-bbb71627ca3e', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cde7-73c6-95df-05d9760430fe', false, NULL, NULL, 1, '2026-12-31 04:05:02.04773+00', '2026-12-31 04:05:02.070452+00', 427997719, NULL, NULL, 0, 0.013187, NULL, NULL),
	('settled', '01a2ca45-ce52-75e4-8e27-511c923d7673', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-ce5d-749a-bd16-393db8a6fc64', false, NULL, NULL, 1, '2026-12-31 04:05:02.161409+00', '2026-12-31 04:05:02.221073+00', -580765413, NULL, NULL, 0, 0.04709, NULL, NULL),
	('settled', '01a2ca45-ce9f-7401-9036-c2ba2c4f7f72', '01a2ca45-ce52-75e4-8e27-5119e649e1b9', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-cea9-7437-8862-b8f060840937', false, NULL, NULL, 10, '2026-12-31 04:05:02.23848+00', '2026-12-31 04:05:02.26053+00', 1276859057, NULL, NULL, 0, 0.010184, NULL, NULL),
	('settled', '01a2ca45-cebd-76b2-9186-b81a2a5821d8', '01a2ca45-cebd-76b2-9186-b817ada662b7', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2ca45-cec4-719c-b429-fbbbbf4d38e1', true, NULL, NULL, 1, '2026-12-31 04:05:02.26915+00', '2026-12-31 04:05:02.414028+00', -706586383, NULL, NULL, 0, 0.076445, NULL, NULL),
	('settled', '01a2ca45-cf58-768a-86b9-87cd620442f6', '01a2ca45-cf58-768a-86b9-87caceb27476', 'RECOVERING', DEFAULT, 'USAGE_LIMIT', 3, 6, '01a2ca45-cf87-7050-a10a-ea558a78b784', false, NULL, NULL, 1, '2026-12-31 04:05:02.423688+00', '2026-12-31 04:05:02.483091+00', -523529965, '2026-12-31 04:05:02.445735+00', '2999-01-01 00:00:00+00', 0, 0.033608, NULL, NULL),
	('settled', '01a2ca45-cf9b-779d-a302-d20cc44f207d', '01a2ca45-cf9b-779d-a302-d2094be47c2d', 'PENDING', DEFAULT, 'NOT_BEFORE', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:02.49136+00', '2026-12-31 04:05:02.49136+00', 990113365, NULL, NULL, 0, 0, '2999-01-01 00:00:00+00', NULL),
	('settled', '01a2ca45-cfaa-74b3-a4a6-a74d84b53180', '01a2ca45-cfaa-74b3-a4a6-a74ac63ce702', 'PENDING', DEFAULT, 'DEPENDENCY', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:02.504327+00', '2026-12-31 04:05:02.504327+00', 654813823, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cfb3-736d-8c5f-daa219d23ee0', '01a2ca45-cfb3-736d-8c5f-da9fb1b5c887', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:02.514997+00', '2026-12-31 04:05:02.531337+00', 662580443, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-cfbb-774f-bc65-06fe17a8a052', '01a2ca45-cfbb-774f-bc65-06fb687d50b3', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:02.522755+00', '2026-12-31 04:05:02.542261+00', -1375819903, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2ca45-d00a-708e-84d3-044b1561cea0', '01a2ca45-d00a-708e-84d3-04486d11f8b9', 'ABORTED', DEFAULT, 'COST_LIMIT', 1, 3, '01a2ca45-d011-71e4-b159-16d8d0a6ca03', false, NULL, 6, 1, '2026-12-31 04:05:02.60215+00', '2026-12-31 04:05:02.643784+00', 1680617205, NULL, NULL, 0, 0.032815, NULL, NULL),
	('settled', '01a2ca45-d03b-7268-b8b9-8688e3b22ef8', '01a2ca45-d03b-7268-b8b9-8685fe329a30', 'ABORTED', DEFAULT, 'TOKEN_LIMIT', 1, 3, '01a2ca45-d042-7701-bbbb-99bda7a702c7', false, NULL, 6, 1, '2026-12-31 04:05:02.650495+00', '2026-12-31 04:05:02.679574+00', -2068502871, NULL, NULL, 0, 0.020873, NULL, NULL),
	('settled', '01a2ca45-d061-75b6-a4a0-2fb8b25ae9e8', '01a2ca45-d061-75b6-a4a0-2fb55f32967e', 'ABORTED', DEFAULT, 'TIME_LIMIT', 1, 3, '01a2ca45-d067-755e-b50d-a7fcb0cbcd05', false, NULL, 6, 1, '2026-12-31 04:05:02.689137+00', '2026-12-31 04:05:04.464553+00', 343007763, NULL, NULL, 0, 1.767871, NULL, NULL),
	('settled', '01a2ca45-d7ef-767b-b5be-98edecb73ee4', '01a2ca45-d7ef-767b-b5be-98ead1cff885', 'RECOVERING', DEFAULT, 'LEASE_REVOKED', 1, 4, '01a2ca45-d7f8-7367-b549-5d494d527adb', false, NULL, NULL, 1, '2026-12-31 04:05:04.622672+00', '2026-12-31 04:05:04.650671+00', -1415570729, NULL, NULL, 0, 0.016516, NULL, NULL),
	('settled', '01a2ca45-d870-714d-b491-0c1bc14c0761', '01a2ca45-d86f-7403-a526-589c25736df8', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-d87f-7412-8edf-643b1fda6e0c', false, NULL, NULL, 1, '2026-12-31 04:05:04.751469+00', '2026-12-31 04:05:04.785471+00', 1242050385, NULL, NULL, 0, 0.017468, NULL, NULL),
	('settled', '01a2ca45-d8df-7153-b35c-ab8d180d2b4f', '01a2ca45-d8df-7153-b35c-ab8a39fc18fa', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-d8e9-766f-99c8-eb2fc2e7c0ce', false, NULL, NULL, 1, '2026-12-31 04:05:04.862832+00', '2026-12-31 04:05:04.907574+00', -95256709, NULL, NULL, 0, 0.033517, NULL, NULL),
	('settled', '01a2ca45-d91e-70b2-b53f-99967bd466d3', '01a2ca45-d91e-70b2-b53f-99937e048ed5', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:04.923739+00', '2026-12-31 04:05:04.942314+00', -1998886997, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2ca45-e4c1-71c3-a924-0f005603e98c', '01a2ca45-e4c1-71c3-a924-0efd2d607a31', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:07.904682+00', '2026-12-31 04:05:07.904682+00', 2031545979, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2ca45-e4c9-7509-a3a3-a8e87859529a', '01a2ca45-e4c9-7509-a3a3-a8e5cae6cea7', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-e4d0-7617-850f-4f9418500613', false, NULL, NULL, 1, '2026-12-31 04:05:07.913246+00', '2026-12-31 04:05:07.934466+00', 89683877, NULL, NULL, 0, 0.01206, NULL, NULL),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6929e48ccba2', '01a2ca45-e4f3-711f-9d8c-69260f68754f', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:07.954712+00', '2026-12-31 04:05:07.954712+00', 1587076349, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2ca45-e4a9-76a6-bf2f-a347aef98c24', '01a2ca45-e4a9-76a6-bf2f-a3445f9d75e0', 'RUNNING', DEFAULT, 'STOP_REQUESTED', 1, 3, '01a2ca45-e4b1-7062-b91e-79c0b8464219', true, NULL, 5, 1, '2026-12-31 04:05:07.880784+00', '2026-12-31 04:05:08.066622+00', -946046567, NULL, NULL, 0, 0.175498, NULL, NULL),
	('crashed', '01a2ca45-e4e9-7538-acdd-f7bdb59cd8b2', '01a2ca45-e4e9-7538-acdd-f7bae0d0ba68', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-e4fd-7283-b038-5fa82d94655a', false, NULL, NULL, 1, '2026-12-31 04:05:07.945248+00', '2026-12-31 04:05:08.094205+00', 249897687, NULL, NULL, 0, 0.127317, NULL, NULL),
	('crashed', '01a2ca45-e4f3-711f-9d8c-6923535ddae6', '01a2ca45-e4f3-711f-9d8c-6920c36ccf78', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-e50c-7453-998b-babf152119ef', false, NULL, NULL, 1, '2026-12-31 04:05:07.95471+00', '2026-12-31 04:05:08.113497+00', 1530764957, NULL, NULL, 0, 0.131299, NULL, NULL),
	('crashed', '01a2ca45-e5af-72b9-9233-d7e493d09f95', '01a2ca45-e5af-72b9-9233-d7e12dccfc6c', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 04:05:08.142748+00', '2026-12-31 04:05:08.142748+00', 313799735, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2ca45-e51e-7077-8eda-bf66c7e94c3b', '01a2ca45-e51e-7077-8eda-bf63f550b255', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2ca45-e525-7333-8d33-b015b0350206', false, NULL, NULL, 1, '2026-12-31 04:05:07.994133+00', '2026-12-31 04:05:08.016315+00', -1693156675, NULL, NULL, 0, 0.009888, NULL, NULL);

INSERT INTO baton.uploads VALUES
	('crashed', '01a2ca45-e5c1-733f-b819-024f8a41a954', '01a2ca45-e4b1-7062-b91e-79c0b8464219', NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO baton.usage_totals VALUES
	('settled', false, '2026-12-31 04:00:00+00', '37a7f10d-e467-cb86-64e1-166889a61e67', '', 'painter', 'ada', 'model-1', NULL, 1, 1, 0, 0, 0, 1, 1, 0.25, 150, 0.028106, 0.244829),
	('settled', false, '2026-12-31 04:00:00+00', 'a2f26ad4-6cb4-a5db-2f0c-f77c179da08c', '', 'painter', 'ada', NULL, NULL, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0.015788, 0.013194),
	('settled', false, '2026-12-31 04:00:00+00', 'cb8e5884-a05e-f5e3-f552-8e6ea0db09d0', '', 'busy', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.012793, 0),
	('settled', false, '2026-12-31 04:00:00+00', 'd7e678b3-99cf-edcc-a770-7de0983d5df5', '', 'frail', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.029641, 2.052408),
	('settled', false, '2026-12-31 04:00:00+00', '8787d0a9-75b5-aa49-2b2d-4311240c4fa0', '', 'curious', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.008809, 0),
	('settled', false, '2026-12-31 04:00:00+00', '4c273dc3-5647-528a-5731-aa33ae76e03c', 'ada', 'assistant', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.007231, 0.120760),
	('settled', false, '2026-12-31 04:00:00+00', '7492d585-c6c8-c2f7-c276-fe58c51e1588', '', 'coder', 'ada', NULL, NULL, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0.038094, 0.161684),
	('settled', false, '2026-12-31 04:00:00+00', 'c08044ce-52bd-2b75-012f-40aaf477d86f', '', 'critic', 'ada', NULL, NULL, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0.022986, 0.042219),
	('settled', false, '2026-12-31 04:00:00+00', 'a9f3e0d2-ba8d-fdb0-39d4-96b183538374', NULL, NULL, NULL, NULL, NULL, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0.074295, 0.096894),
	('settled', false, '2026-12-31 04:00:00+00', '4688ab83-f588-d42d-8333-10c9e5261c1f', '', 'parent', 'ada', NULL, NULL, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0.009250, 0.094571),
	('settled', false, '2026-12-31 04:00:00+00', 'f1a02dac-b506-ba14-8f9d-020f1f87d427', '', 'mender', 'ada', 'model-2', NULL, 1, 1, 0, 0, 0, 1, 1, 0.5, 10, 0.012574, 0.047090),
	('settled', false, '2026-12-31 04:00:00+00', '826f0117-d1f0-3fd9-b91a-d56780b7edc5', 'ada', 'studio', 'ada', NULL, NULL, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0.044363, 0.009868),
	('settled', false, '2026-12-31 04:00:00+00', '3a01eb2a-bce5-fdc0-e37b-8eccba23457d', '', 'careful', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.008790, 0),
	('settled', false, '2026-12-31 04:00:00+00', '87b5a9e8-f49b-bd34-783a-ec309b6b3f94', '', 'mender', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.011866, 0.010184),
	('settled', false, '2026-12-31 04:00:00+00', 'e65e8b53-dd80-a1ab-0204-0875cd17a334', '', 'weary', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.025795, 0.033608),
	('settled', false, '2026-12-31 04:00:00+00', 'ac8037f0-d5e5-b436-558e-05cb3a52c991', '', 'heard', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.016534, 0.017468),
	('settled', false, '2026-12-31 04:00:00+00', 'ba11a502-7893-ebb7-a994-fa94f82dc6f6', '', 'lavish', 'ada', NULL, NULL, 3, 0, 0, 3, 0, 3, 3, 6, 60, 0.024570, 1.821559),
	('settled', false, '2026-12-31 04:00:00+00', '4ec0b111-4307-336e-0c75-f97c9a142a31', '', 'thrifty', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 1, 0, 20, 0.011225, 0.033517),
	('settled', false, '2026-12-31 04:00:00+00', '42b2d838-8b59-7a73-e1ac-47e3d71ea5a9', '', 'keyed', 'ada', NULL, NULL, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0.011483, 0.016516);

INSERT INTO baton.verdicts VALUES
	('settled', '01a2ca45-ce5d-749a-bd16-393db8a6fc64', 'ada', true, 'Neat.', '2026-12-31 04:05:02.230551+00');

INSERT INTO baton.webhook_deliveries VALUES
	('settled', '11e7e262-39f6-8054-c8fc-d4adcbc20b13', '01a2ca45-d859-753f-aa3e-06bd2a2039fe', 'ada', '{"Status": {"id": "01a2ca45-d86e-72c2-86c3-287f7b4ac644", "reason": null, "status": "COMPLETED", "revision": 3}}', 'DELIVERED', 1, NULL, '2026-12-31 04:05:04.84092+00', NULL, '2026-12-31 04:05:04.785471+00');

INSERT INTO baton.webhooks VALUES
	('settled', '01a2ca45-d859-753f-aa3e-06bd2a2039fe', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'http://127.0.0.1:43727/', '{delegation.status_changed}', '{COMPLETED}', 'heard', false, false, '\x7302e09570bc2189af678a8beb17bfdbdf4458f85814abe75013a6ba7d1e9701', '\x5e5b2c96e810d61f26e3cf650fe279fc132a2aa776ad2f993b274143b821e73c', '2026-12-31 04:05:04.741358+00', NULL, '2026-12-31 04:04:53.387+00', NULL, '2026-12-31 04:05:04.731241+00');

INSERT INTO baton.workers VALUES
	('crashed', 'idle', 'desk', '', false, NULL, '2026-12-31 04:05:08.255279+00', NULL, NULL);

SELECT pg_catalog.setval('baton.jobs_id_seq', 19, true);

SELECT pg_catalog.setval('baton.outbox_id_seq', 506, true);

ALTER TABLE ONLY baton._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY baton.archives
    ADD CONSTRAINT archives_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.audit_records
    ADD CONSTRAINT audit_records_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.budgets
    ADD CONSTRAINT budgets_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.changed_topics
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (batch);

ALTER TABLE ONLY baton.call_balances
    ADD CONSTRAINT call_balances_pkey PRIMARY KEY (run, call_id);

ALTER TABLE ONLY baton.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (workspace, key);

ALTER TABLE ONLY baton.code_changes
    ADD CONSTRAINT code_changes_pkey PRIMARY KEY (run);

ALTER TABLE ONLY baton.collaborations
    ADD CONSTRAINT collaborations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.counted_runs
    ADD CONSTRAINT counted_runs_pkey PRIMARY KEY (run);

ALTER TABLE ONLY baton.delegation_labels
    ADD CONSTRAINT delegation_labels_pkey PRIMARY KEY (label, created_at, delegation);

ALTER TABLE ONLY baton.delegations
    ADD CONSTRAINT delegations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.deleted_archives
    ADD CONSTRAINT deleted_archives_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (session, "position");

ALTER TABLE ONLY baton.feed_floors
    ADD CONSTRAINT feed_heads_pkey PRIMARY KEY (workspace);

ALTER TABLE ONLY baton.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (workspace, "position");

ALTER TABLE ONLY baton.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (round);

ALTER TABLE ONLY baton.index_progress
    ADD CONSTRAINT index_progress_pkey PRIMARY KEY (session);

ALTER TABLE ONLY baton.index_queue
    ADD CONSTRAINT index_queue_pkey PRIMARY KEY (due_at, session);

ALTER TABLE ONLY baton.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY baton.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (workspace, key);

ALTER TABLE ONLY baton.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.archives
    ADD CONSTRAINT one_archive_for_each_run UNIQUE (run);

ALTER TABLE ONLY baton.artifacts
    ADD CONSTRAINT one_artifact_for_each_number UNIQUE (run, number);

ALTER TABLE ONLY baton.rounds
    ADD CONSTRAINT one_round_for_each_number UNIQUE (collaboration, number);

ALTER TABLE ONLY baton.runs
    ADD CONSTRAINT one_run_for_each_attempt UNIQUE (turn, attempt);

ALTER TABLE ONLY baton.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (transaction, id);

ALTER TABLE ONLY baton.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (delegation, field, "position", part);

ALTER TABLE ONLY baton.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (workspace, agent);

ALTER TABLE ONLY baton.questions
    ADD CONSTRAINT questions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (run);

ALTER TABLE ONLY baton.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (workspace, subject);

ALTER TABLE ONLY baton.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.run_stats
    ADD CONSTRAINT run_stats_pkey PRIMARY KEY (run, epoch, kind);

ALTER TABLE ONLY baton.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.status_changes
    ADD CONSTRAINT status_changes_pkey PRIMARY KEY (delegation, revision);

ALTER TABLE ONLY baton.timeline_entries
    ADD CONSTRAINT timeline_entries_pkey PRIMARY KEY (collaboration, revision);

ALTER TABLE ONLY baton.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.usage_totals
    ADD CONSTRAINT usage_totals_pkey PRIMARY KEY (workspace, has_label, quarter, names);

ALTER TABLE ONLY baton.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (run, author);

ALTER TABLE ONLY baton.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY baton.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (workspace, agent, work_dir, name);

CREATE INDEX allowances ON baton.questions USING btree (session) WHERE allowance;

CREATE INDEX archives_of_session ON baton.archives USING btree (session);

CREATE INDEX archives_to_list ON baton.archives USING btree (workspace, created_at, id) WHERE (created_at IS NOT NULL);

CREATE INDEX audit_records_to_list ON baton.audit_records USING btree (workspace, created_at, id) WHERE (created_at IS NOT NULL);

CREATE INDEX batches_to_list ON baton.batches USING btree (workspace, created_at, id) WHERE (created_at IS NOT NULL);

CREATE INDEX budgets_set ON baton.budgets USING btree (workspace) WHERE (kind IS NOT NULL);

CREATE INDEX code_changes_of_session ON baton.code_changes USING btree (session, saved_at);

CREATE INDEX collaborations_by_implementer ON baton.collaborations USING btree (implementer_session);

CREATE INDEX collaborations_by_reviewer ON baton.collaborations USING btree (reviewer_session);

CREATE INDEX collaborations_to_list ON baton.collaborations USING btree (workspace, created_at, id) WHERE (created_at IS NOT NULL);

CREATE INDEX delegations_by_agent ON baton.delegations USING btree (workspace, agent, visibility_partition, created_at, id) WHERE (agent IS NOT NULL);

CREATE INDEX delegations_by_batch ON baton.delegations USING btree (batch) WHERE (batch IS NOT NULL);

CREATE INDEX delegations_by_origin ON baton.delegations USING btree (origin) WHERE (origin IS NOT NULL);

CREATE INDEX delegations_by_parent ON baton.delegations USING btree (parent) WHERE (parent IS NOT NULL);

CREATE INDEX delegations_by_requester ON baton.delegations USING btree (workspace, requester, visibility_partition, created_at, id) WHERE (requester IS NOT NULL);

CREATE INDEX delegations_by_session ON baton.delegations USING btree (session);

CREATE INDEX delegations_by_status ON baton.delegations USING btree (workspace, indexed_status, created_at, id) WHERE (indexed_status IS NOT NULL);

CREATE INDEX delegations_ended_by_agent ON baton.delegations USING btree (workspace, agent COLLATE "C", indexed_status, visibility_partition, created_at, id) WHERE (indexed_status = ANY (ARRAY['COMPLETED'::text, 'FAILED'::text, 'ABORTED'::text]));

CREATE INDEX delegations_ended_by_requester ON baton.delegations USING btree (workspace, requester COLLATE "C", indexed_status, visibility_partition, created_at, id) WHERE (indexed_status = ANY (ARRAY['COMPLETED'::text, 'FAILED'::text, 'ABORTED'::text]));

CREATE INDEX delegations_to_list ON baton.delegations USING btree (workspace, created_at, id) WHERE (depth >= 0);

CREATE INDEX deleted_archives_of_case ON baton.deleted_archives USING btree (case_id);

CREATE INDEX deliveries_that_failed ON baton.webhook_deliveries USING btree (webhook, created_at) WHERE (state = 'FAILED'::text);

CREATE INDEX deliveries_to_list ON baton.webhook_deliveries USING btree (webhook, created_at, id) WHERE (webhook IS NOT NULL);

CREATE INDEX deliveries_to_prune ON baton.webhook_deliveries USING btree (attempted_at) WHERE (due_at IS NULL);

CREATE INDEX deliveries_to_send ON baton.webhook_deliveries USING btree (webhook, due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX feed_to_prune ON baton.feed USING btree (created_at);

CREATE INDEX files_of_message ON baton.files USING btree (message) WHERE (message IS NOT NULL);

CREATE INDEX files_of_run ON baton.files USING btree (run) WHERE (run IS NOT NULL);

CREATE INDEX files_of_session ON baton.files USING btree (session);

CREATE INDEX findings_to_erase ON baton.findings USING btree (session);

CREATE INDEX jobs_in_order ON baton.jobs USING btree (subject, kind, id);

CREATE INDEX jobs_to_take ON baton.jobs USING btree (lane, workspace, due_at, id);

CREATE INDEX keys_to_prune ON baton.keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);

CREATE INDEX messages_in_queue ON baton.messages USING btree (session) WHERE (state <> ALL (ARRAY['OWNED'::text, 'WITHDRAWN'::text]));

CREATE INDEX messages_of_turn ON baton.messages USING btree (turn);

CREATE INDEX messages_to_erase ON baton.messages USING btree (session);

CREATE UNIQUE INDEX one_archive_for_each_version ON baton.archives USING btree (workspace, case_key, version) WHERE (case_key IS NOT NULL);

CREATE UNIQUE INDEX one_artifact_for_each_name ON baton.artifacts USING btree (run, hashtextextended(name, (0)::bigint));

CREATE UNIQUE INDEX one_event_for_each_key ON baton.events USING btree (run, key) WHERE (key IS NOT NULL);

CREATE UNIQUE INDEX one_live_turn ON baton.turns USING btree (session) WHERE live;

CREATE INDEX passages_by_word ON baton.passages USING gin (words) WITH (gin_pending_list_limit='512');

CREATE INDEX passes_of_person ON baton.passes USING btree (person) WHERE (person IS NOT NULL);

CREATE INDEX passes_to_list ON baton.passes USING btree (workspace, kind, created_at, id) WHERE (kind <> 'SIGN_IN'::text);

CREATE INDEX people_to_list ON baton.people USING btree (workspace, first_seen_on, id) WHERE (first_seen_on IS NOT NULL);

CREATE INDEX private_workers_by_requester ON baton.delegations USING btree (workspace, requester, created_at, id) WHERE (visibility_partition = (session)::text);

CREATE INDEX questions_of_turn ON baton.questions USING btree (turn);

CREATE UNIQUE INDEX round_of_review ON baton.rounds USING btree (review) WHERE (review IS NOT NULL);

CREATE UNIQUE INDEX round_of_work ON baton.rounds USING btree (delegation);

CREATE INDEX runs_to_erase ON baton.runs USING btree (session);

CREATE INDEX runs_to_lapse ON baton.runs USING btree (lease_expires_at) WHERE (lifecycle = 'RUNNING'::text);

CREATE INDEX runs_to_list ON baton.runs USING btree (workspace, visibility_partition, created_at, id) WHERE (visibility_partition IS NOT NULL);

CREATE INDEX sessions_of_batch ON baton.sessions USING btree (batch) WHERE (batch IS NOT NULL);

CREATE INDEX sessions_queued_by_owner ON baton.sessions USING btree (workspace, agent, owner, priority, queue_round) WHERE ((claimable_since IS NOT NULL) AND (NOT held) AND (queue_round >= 0));

CREATE INDEX sessions_to_claim ON baton.sessions USING btree (workspace, agent, ((- priority)), queue_round, claimable_since) WHERE ((claimable_since IS NOT NULL) AND (NOT held));

CREATE INDEX sessions_to_expire ON baton.sessions USING btree (idle_since, id) WHERE ((idle_since IS NOT NULL) AND (erasing_since IS NULL) AND (archives = 0));

CREATE INDEX sessions_to_list ON baton.sessions USING btree (workspace, visibility_partition, created_at, id) WHERE (visibility_partition IS NOT NULL);

CREATE INDEX turns_due ON baton.turns USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX turns_over_budget ON baton.turns USING btree (budget, created_at) WHERE (budget IS NOT NULL);

CREATE INDEX turns_stopping ON baton.turns USING btree (updated_at) WHERE (live AND (stop_position IS NOT NULL));

CREATE INDEX turns_withheld ON baton.turns USING btree (updated_at) WHERE (live AND (reason = 'AUDIENCE_UNVERIFIED'::text));

CREATE INDEX unpaired_calls ON baton.call_balances USING btree (run) WHERE (balance <> 0);

CREATE INDEX webhooks_of_person ON baton.webhooks USING btree (person);

CREATE INDEX webhooks_of_workspace ON baton.webhooks USING btree (workspace);

CREATE TRIGGER join_queue BEFORE INSERT ON baton.sessions FOR EACH ROW WHEN (((new.queue_round IS NULL) AND (new.claimable_since IS NOT NULL) AND (NOT new.held))) EXECUTE FUNCTION baton.join_queue();

ALTER TABLE ONLY baton.archives
    ADD CONSTRAINT archives_run_fkey FOREIGN KEY (run) REFERENCES baton.runs(id);

ALTER TABLE ONLY baton.artifacts
    ADD CONSTRAINT artifacts_run_fkey FOREIGN KEY (run) REFERENCES baton.runs(id);

ALTER TABLE ONLY baton.code_changes
    ADD CONSTRAINT code_changes_run_fkey FOREIGN KEY (run) REFERENCES baton.runs(id) ON DELETE CASCADE;

ALTER TABLE ONLY baton.delegations
    ADD CONSTRAINT delegations_message_fkey FOREIGN KEY (message) REFERENCES baton.messages(id);

ALTER TABLE ONLY baton.findings
    ADD CONSTRAINT findings_round_fkey FOREIGN KEY (round) REFERENCES baton.rounds(id);

ALTER TABLE ONLY baton.messages
    ADD CONSTRAINT messages_session_fkey FOREIGN KEY (session) REFERENCES baton.sessions(id);

ALTER TABLE ONLY baton.messages
    ADD CONSTRAINT messages_turn_fkey FOREIGN KEY (turn) REFERENCES baton.turns(id);

ALTER TABLE ONLY baton.passes
    ADD CONSTRAINT passes_person_fkey FOREIGN KEY (person) REFERENCES baton.people(id);

ALTER TABLE ONLY baton.questions
    ADD CONSTRAINT questions_turn_fkey FOREIGN KEY (turn) REFERENCES baton.turns(id);

ALTER TABLE ONLY baton.reports
    ADD CONSTRAINT reports_run_fkey FOREIGN KEY (run) REFERENCES baton.runs(id) ON DELETE CASCADE;

ALTER TABLE ONLY baton.rounds
    ADD CONSTRAINT rounds_collaboration_fkey FOREIGN KEY (collaboration) REFERENCES baton.collaborations(id);

ALTER TABLE ONLY baton.rounds
    ADD CONSTRAINT rounds_delegation_fkey FOREIGN KEY (delegation) REFERENCES baton.delegations(id);

ALTER TABLE ONLY baton.rounds
    ADD CONSTRAINT rounds_review_fkey FOREIGN KEY (review) REFERENCES baton.delegations(id);

ALTER TABLE ONLY baton.runs
    ADD CONSTRAINT runs_turn_fkey FOREIGN KEY (turn) REFERENCES baton.turns(id);

ALTER TABLE ONLY baton.sessions
    ADD CONSTRAINT sessions_origin_fkey FOREIGN KEY (origin) REFERENCES baton.sessions(id);

ALTER TABLE ONLY baton.status_changes
    ADD CONSTRAINT status_changes_delegation_fkey FOREIGN KEY (delegation) REFERENCES baton.delegations(id);

ALTER TABLE ONLY baton.timeline_entries
    ADD CONSTRAINT timeline_entries_round_fkey FOREIGN KEY (round) REFERENCES baton.rounds(id);

ALTER TABLE ONLY baton.turns
    ADD CONSTRAINT turns_session_fkey FOREIGN KEY (session) REFERENCES baton.sessions(id);

ALTER TABLE ONLY baton.verdicts
    ADD CONSTRAINT verdicts_run_fkey FOREIGN KEY (run) REFERENCES baton.runs(id) ON DELETE CASCADE;

ALTER TABLE ONLY baton.webhooks
    ADD CONSTRAINT webhooks_person_fkey FOREIGN KEY (person) REFERENCES baton.people(id);

