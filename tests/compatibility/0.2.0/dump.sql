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
    key uuid,
    sign_in uuid,
    created_at timestamp with time zone NOT NULL
);

INSERT INTO baton._sqlx_migrations VALUES
	(1, 'delegations', '2026-12-31 05:59:58.717313+00', true, '\x8f0bb6c94b3cda8387dd4a42c539d083648944e544a3e5f538efd60c184bb0014c5fcaf0def1277939cf9099f1039a31', 46956173),
	(2, 'collaborations', '2026-12-31 05:59:58.793888+00', true, '\x3b909c6eeb5e6ef3fd7e05e570e1e0141cfe789b7620558f38dce60337042b8b5839ac96f2de42f56a5fe533799681e8', 9101323),
	(3, 'archives', '2026-12-31 05:59:58.803437+00', true, '\xcc6fbf7851cb57b9e054437aca66826d1b5a9a5c19302199c93bcf4bfc9b0d55f2db4a987d21c8fa9c9e7d32eb3a73c3', 12457920),
	(4, 'audit', '2026-12-31 05:59:58.816314+00', true, '\x54e9bf60bf0bd4118dae13fd33c189faa91d992920c36e4d9327e53a6e824c1f022d4b921d023f51dda980b6a7ffe650', 3956609),
	(5, 'workers', '2026-12-31 05:59:58.820638+00', true, '\xf5cd70082725e4470949163b0cf5c0bd3c5c23695608dd6a461af72386889f6271f0fe66f069837ac0081e8dc78ce966', 4272662),
	(6, 'write path', '2026-12-31 05:59:58.825254+00', true, '\x27e7ce9861ead170f5de243ae1db6f128bd5e48c6139419d761fca23119598cf580ad3cc93379f1308e0cbef1d63ca32', 18331138),
	(7, 'revocation', '2026-12-31 05:59:58.844069+00', true, '\x5996bfa695a3da784893e6dae09552fd1737fd2edb6b5464a5a6391ec6bd6790babd33f277b41f82635e831ad29d487e', 1649790),
	(8, 'agents', '2026-12-31 05:59:58.846036+00', true, '\xbc160e1078710b5e8da84197bd54fadc9a1fbc3de4efdc3bee105125065a381c3c1a880e95d1434c964ec1357dbe1855', 3389287),
	(9, 'code', '2026-12-31 05:59:58.849752+00', true, '\xf72278d0789bbacc9b64b78696c2ee44bd2080d93aad04e2555d582edeaec055f1be506a20ded75dcb6c9818393051ab', 6026015),
	(10, 'live', '2026-12-31 05:59:58.856099+00', true, '\x0f52c1933628c4ae29b59cb7a96f58839e5e7f6b8c0844023016e54ffdec84ac1dda8387ade9b937d8efb4e63cf9641a', 7068286),
	(11, 'sign in', '2026-12-31 05:59:58.86351+00', true, '\x2ccf4d8b7e04b31a8eef1cfd0cc994318423792ab0e8206f25e4ded70bbfdc9b5b2d9c272690fe0cb0a6cd5800e6d644', 5964790),
	(12, 'webhooks', '2026-12-31 05:59:58.86984+00', true, '\xac0447ebb57be3d74cd7e2b0921e77b2a1d5137c2c9d383ce61a63b65b082315a700129aee53b2ffdc327d727e7beb25', 7758178),
	(13, 'terms', '2026-12-31 05:59:58.877966+00', true, '\xcf2e0b2f910689d29ae120b347080dc5292a090be6002dcb1dbe70bd455d7d85d2e48c805ed283893931d95950dbef69', 10707120),
	(14, 'search', '2026-12-31 05:59:58.889053+00', true, '\x1e7cf2c0c49477e5d621eb7b1b185c7c1cef65f467f3cdd18a029d409ca89ca0b5503ce77f183b7be6591e1c3ccb34ef', 6310758),
	(15, 'usage', '2026-12-31 05:59:58.895796+00', true, '\xb50e831732776b3ca87a2df9119569dba8cc8bce82b06f7e08324b49cb206a81626e40f46d7d0de1c7a20a795de00d63', 8529313);

INSERT INTO baton.archives VALUES
	('settled', '01a2caaf-200e-73c7-9aa9-53f07f9ae5ba', '\xf6eb6b6384330b024203616965c9679ec0646466cd1efdded1a6de91e41f782c', 'sunset', 1, '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.368838+00'),
	('settled', '01a2caaf-2c5e-7195-852f-738ea46199c2', '\xf8534549e6c32137442e0c29c0672051586d85a58608a6ac244ec290173d8536', 'sunset', 1, '01a2caaf-2c50-762d-b7f0-5c908054a206', '01a2caaf-2c57-7275-a0ef-896e96e5a29a', '2026-12-31 06:00:07.520201+00'),
	('crashed', '01a2caaf-418c-70ba-9287-01d03f102de0', '\x28c5da4d397230066b12410e2a6e50ba98a1cff767a46f24e2684c31a11c0c33', 'one', 1, '01a2caaf-412c-740d-b251-927d86171010', '01a2caaf-413a-74e4-a9f9-9ae400333d09', '2026-12-31 06:00:12.9458+00');

INSERT INTO baton.artifacts VALUES
	('settled', '01a2caaf-1f72-74d5-9eff-cd253e12c1e1', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 1, 'TARGET.png', 'TARGET', 'image/png', 8, 'af5c35946d7acb1be2f3557aad675babdfcfc976a0e7af54546d3031277010ab', '2026-12-31 06:00:04.222108+00'),
	('settled', '01a2caaf-1f8c-77ce-8535-4753c6da288b', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 2, 'OUTPUT.png', 'OUTPUT', 'image/png', 8, '1152138f706673ad73c3dd80d72fd2a5502d64decf18f21cc37faaf3f7d0d675', '2026-12-31 06:00:04.246148+00'),
	('settled', '01a2caaf-1fa5-75ce-82e9-3953fe1a792e', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 3, 'RENDER.png', 'RENDER', 'image/png', 8, 'ddd4e96ce8ac82978b471d5e30917d420d40aa6aa8795018b346aa1ab3ea7815', '2026-12-31 06:00:04.266811+00'),
	('settled', '01a2caaf-1faf-7743-b840-1f918cbdf498', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 4, 'FRAME.png', 'FRAME', 'image/png', 7, '359b434b619af1d6ecae3ce5770f339757599067f5461d4f1c9fb3942ae876c8', '2026-12-31 06:00:04.274959+00'),
	('settled', '01a2caaf-1fb7-7761-b19b-5784c90a1b48', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 5, 'LOG.png', 'LOG', 'image/png', 5, '969a7b2bde6d3a7a29dd4c55254dc48a5018aacc16e80e30a14c1c7efe242a73', '2026-12-31 06:00:04.289683+00'),
	('settled', '01a2caaf-1fd0-768c-bb1a-7c25c31e0b26', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 6, 'OTHER.png', 'OTHER', 'image/png', 7, 'b840d0b25abc2955b08ec5f60e6653bb964ec3bd9461585ae83c78d7d5ab945c', '2026-12-31 06:00:04.307606+00');

INSERT INTO baton.audit_records VALUES
	('settled', '01a2caaf-1e55-710f-9755-86e6d8c24f66', 'EXPIRY', NULL, 'ses_01a2caaf0b94705a86e5806b9947f34b', NULL, '2026-12-31 06:00:03.92504+00'),
	('settled', '01a2caaf-20bb-7000-b64f-3706472212c7', 'STOP', 'ada', 'dlg_01a2caaf20a873b2a4cf58bcc69f0ece', NULL, '2026-12-31 06:00:04.538089+00'),
	('settled', '01a2caaf-20dc-7350-a587-5f29c653e185', 'STOP', 'ada', 'dlg_01a2caaf20d4752d86e88b2c326639fd', NULL, '2026-12-31 06:00:04.571653+00'),
	('settled', '01a2caaf-2a40-725a-ade5-7977efcdb1d1', 'STOP', 'ada', 'dlg_01a2caaf2a1e7207a71258ee2d1960d5', NULL, '2026-12-31 06:00:06.975515+00'),
	('settled', '01a2caaf-2c82-712c-a95b-f3548de92cc7', 'ERASURE', 'ada', 'ses_01a2caaf2c6f7477a3f01f4c0768ec56', 'ada', '2026-12-31 06:00:07.55401+00'),
	('settled', '01a2caaf-2dad-73a8-b98b-077d865aba4f', 'STOP', 'ada', 'dlg_01a2caaf2d9e71acbf8886ba47c6f5a5', NULL, '2026-12-31 06:00:07.852286+00'),
	('settled', '01a2caaf-328c-75bf-8bf8-6858b1f089ff', 'INVITATION', 'root', 'bo', NULL, '2026-12-31 06:00:09.09859+00'),
	('settled', '01a2caaf-3295-7735-8f4f-3aa9a50129a9', 'INVITATION_WITHDRAWAL', 'root', 'bo', NULL, '2026-12-31 06:00:09.108253+00'),
	('settled', '01a2caaf-329a-70e7-8cd9-571f761ad1e6', 'INVITATION', 'root', 'chen', NULL, '2026-12-31 06:00:09.114211+00'),
	('settled', '01a2caaf-32a1-7481-93e3-6f7c28579d87', 'SIGN_IN', 'chen', 'chen', NULL, '2026-12-31 06:00:09.12009+00'),
	('settled', '01a2caaf-32ab-712e-bc81-d5daf21c9089', 'SIGN_OUT', 'chen', 'chen', NULL, '2026-12-31 06:00:09.129883+00'),
	('settled', '01a2caaf-32b7-745a-bf4e-ded4ef6718ff', 'INVITATION', 'root', 'dana', NULL, '2026-12-31 06:00:09.140281+00'),
	('settled', '01a2caaf-32bf-7522-a9a0-e0d975a8789b', 'SIGN_IN', 'dana', 'dana', NULL, '2026-12-31 06:00:09.15021+00'),
	('settled', '01a2caaf-32c9-730c-b964-aa9ef11fa8ac', 'TOKEN_REUSE', NULL, 'dana', NULL, '2026-12-31 06:00:09.161065+00'),
	('settled', '01a2caaf-32d3-71cc-b4e8-d0ef6be0578e', 'INVITATION', 'root', 'eli', NULL, '2026-12-31 06:00:09.169694+00'),
	('settled', '01a2caaf-32da-73d8-af1a-d13a19fbaecb', 'SIGN_IN', 'eli', 'eli', NULL, '2026-12-31 06:00:09.17727+00'),
	('settled', '01a2caaf-32e1-7717-8416-157abf8e51d4', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 06:00:09.184284+00'),
	('settled', '01a2caaf-32e6-75dd-bf90-8700957278e6', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 06:00:09.189635+00'),
	('settled', '01a2caaf-32f8-77f6-bdcf-b05112fc3e30', 'KEY_REVOCATION', 'root', 'build', NULL, '2026-12-31 06:00:09.207514+00'),
	('settled', '01a2caaf-3309-737c-868a-db9693057356', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 06:00:09.224833+00'),
	('settled', '01a2caaf-3311-73a3-8f6e-fbc63760b997', 'CHAT_UNLINK', 'ada', 'ada', NULL, '2026-12-31 06:00:09.232295+00'),
	('settled', '01a2caaf-331a-71da-9a2c-12b74bf4f8c3', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 06:00:09.241803+00'),
	('settled', '01a2caaf-3321-72ec-9667-f2fbe065a950', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 06:00:09.248718+00'),
	('settled', '01a2caaf-3328-74d3-9c4c-4d38f3a679fc', 'WEBHOOK_DELETION', 'ada', 'ada', NULL, '2026-12-31 06:00:09.255771+00'),
	('settled', '01a2caaf-332e-7587-95c2-e52a884df71c', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 06:00:09.261239+00'),
	('settled', '01a2caaf-338a-7695-be94-74fbb70e48b2', 'BUDGET_CHANGE', 'root', 'thrifty', NULL, '2026-12-31 06:00:09.353858+00'),
	('settled', '01a2caaf-33bd-7380-8ef1-635b769630d2', 'STOP', 'ada', 'dlg_01a2caaf33b3758ca4d87e4244a97de7', NULL, '2026-12-31 06:00:09.403661+00'),
	('settled', '01a2caaf-33d4-726e-ac40-7ca470bae5a0', 'REVOCATION', 'root', 'eve', NULL, '2026-12-31 06:00:09.429123+00'),
	('crashed', '01a2caaf-4170-75b5-8490-35cb6ae54e53', 'STOP', 'ada', 'dlg_01a2caaf40f672d59e0f053723d1e420', NULL, '2026-12-31 06:00:12.91138+00'),
	('crashed', '01a2caaf-419a-70ac-8801-f548a3954c0f', 'ERASURE', 'ada', 'ses_01a2caaf4142771ab4c126510997a9e0', NULL, '2026-12-31 06:00:12.952801+00');

INSERT INTO baton.batches VALUES
	('settled', '01a2caaf-2c4d-7328-8f78-b94653da41c9', 'PRIVATE', 'ada', 1, '2026-12-31 06:00:07.504245+00', 2, NULL, 'Skies'),
	('crashed', '01a2caaf-412c-740d-b251-927bff5c9188', 'WORKSPACE', 'ada', 1, '2026-12-31 06:00:12.844685+00', 1, NULL, NULL);

INSERT INTO baton.budgets VALUES
	('settled', '3a8084ab-1640-fba3-0bb8-716c17e0e800', '2026-12-01 00:00:00+00', 250000000, 150, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'e49e788a-668a-f372-93bc-f5791230975a', '2026-12-01 00:00:00+00', 500000000, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '089e1778-e253-025e-bf51-72221b6c7c3e', '2026-12-01 00:00:00+00', 6000000000, 60, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'a91b7b21-c6f5-841d-9899-270e47f8af3a', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'ff298029-d29f-f6f2-4181-0b1b0ee38112', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '190893ff-68bd-93d5-0338-3663789aa060', '2026-12-01 00:00:00+00', 0, 20, 'AGENT', 'thrifty', 5000000000, 10, '2026-12-31 06:00:09.353857+00', 100, '2026-12-31 06:00:10.083405+00');

INSERT INTO baton.call_balances VALUES
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', '1', 0);

INSERT INTO baton.cases VALUES
	('settled', '\xf6eb6b6384330b024203616965c9679ec0646466cd1efdded1a6de91e41f782c', 2),
	('settled', '\xf8534549e6c32137442e0c29c0672051586d85a58608a6ac244ec290173d8536', 1),
	('crashed', '\x28c5da4d397230066b12410e2a6e50ba98a1cff767a46f24e2684c31a11c0c33', 1);

INSERT INTO baton.changed_topics VALUES
	(152, '[["crashed", "SIGNALS", "01a2caaf-4142-771a-b4c1-26510997a9e0"], ["crashed", "DELEGATION", "01a2caaf-4142-771a-b4c1-2650d6956d7d"], ["crashed", "SESSION", "01a2caaf-4142-771a-b4c1-26510997a9e0"], ["crashed", "AGENT", "43a9a399-c9a5-b196-ff74-5fe86878f9b4"]]', '2026-12-31 06:00:12.884295+00');

INSERT INTO baton.code_changes VALUES
	('settled', '01a2caaf-2b73-7049-b044-d197c303f5ac', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', '2026-12-31 06:00:07.321844+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2caaf-2b8c-72bf-b6d6-d17964485409","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2b86-7137-97a0-7ab840487936"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2b86-7137-97a0-7ab840487936"}}'),
	('settled', '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', '2026-12-31 06:00:07.385697+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2caaf-2bcd-77ca-be73-9f5b85fe58aa","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2bc8-718b-8f40-f6e37d65f264"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2bc8-718b-8f40-f6e37d65f264"}}'),
	('settled', '01a2caaf-2c08-7633-b0ba-054bfb753a8b', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2c03-77af-8a8e-c09404304a84', '2026-12-31 06:00:07.457747+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2caaf-2c19-73a7-a86d-a17708d6a83d","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2c14-75b6-88d6-f2243a822a43"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2c14-75b6-88d6-f2243a822a43"}}'),
	('settled', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', '2026-12-31 06:00:07.668218+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2caaf-2cea-72e5-9317-3de44b2454d5","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2ce5-70b7-b0c8-83e82b00d5a9"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2caaf-2ce5-70b7-b0c8-83e82b00d5a9"}}');

INSERT INTO baton.collaborations VALUES
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2caaf-2b60-7588-b17d-83347276acbb', 'critic', '01a2caaf-2b60-7588-b17d-833558d11236', 'APPROVED', 15, '01a2caaf-2c01-71e4-bb08-c0345844fef8', 'REVIEWER', 'So.', '2026-12-31 06:00:07.263827+00', '2026-12-31 06:00:07.482695+00'),
	('settled', '01a2caaf-2c40-7494-a1fa-0f33bc1c862a', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 'critic', '01a2caaf-2c41-7556-b92b-99cef2166bbe', 'SENT', 2, '01a2caaf-2c45-70c0-97fb-1ee28876f79a', NULL, NULL, '2026-12-31 06:00:07.489222+00', '2026-12-31 06:00:07.494153+00');

INSERT INTO baton.counted_runs VALUES
	('settled', '01a2caaf-2142-708a-8d49-ecfc46eb5145', '01a2caaf-213b-7197-8845-50684a48fe69', '01a2caaf-213b-7197-8845-506b8e75d84d', '01a2caaf-213a-7333-bbb0-92aba55af51a', 4, '2026-12-31 06:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.009167, 1.190514),
	('settled', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '01a2caaf-1f3c-76c5-8273-a611a26c147c', '01a2caaf-1f2f-73a3-b167-c6806be619aa', 25, '2026-12-31 06:00:00+00', '', 'painter', 'ada', 'model-1', '{}', 1, 0, 0, 0, 1, 1, 0.25, 150, 0.033151, 0.176268),
	('settled', '01a2caaf-202e-7167-8cb7-bd0272f6d300', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', '01a2caaf-2024-744c-bb4c-23d47ea486ee', '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 4, '2026-12-31 06:00:00+00', '', 'painter', 'ada', NULL, '{}', 0, 1, 0, 0, 0, 0, 0, 0, 0.012960, 0.022609),
	('settled', '01a2caaf-20f4-76be-baea-ea416cf02643', '01a2caaf-20ee-721a-9200-4da85e7c0abb', '01a2caaf-20ee-721a-9200-4dabb3c2690a', '01a2caaf-20ed-704e-883b-100efef34a46', NULL, '2026-12-31 06:00:00+00', '', 'curious', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.008231, 0),
	('settled', '01a2caaf-2078-7231-a4fe-5e69986c5a53', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '01a2caaf-2073-71f2-8bfd-44932a19cec3', '01a2caaf-2072-737b-8b39-f7932be9df4a', NULL, '2026-12-31 06:00:00+00', '', 'busy', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.009262, 0),
	('settled', '01a2caaf-25ee-76dd-87ad-819eddfd01e3', '01a2caaf-213b-7197-8845-50684a48fe69', '01a2caaf-213b-7197-8845-506b8e75d84d', '01a2caaf-213a-7333-bbb0-92aba55af51a', 7, '2026-12-31 06:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.003744, 1.006418),
	('settled', '01a2caaf-2a0f-71a7-8783-0fb4685e039a', '01a2caaf-213b-7197-8845-50684a48fe69', '01a2caaf-2a09-750e-aef0-f06468fa173c', '01a2caaf-213a-7333-bbb0-92aba55af51a', 13, '2026-12-31 06:00:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.007697, 0.009101),
	('settled', '01a2caaf-2a25-739a-8cf9-a29b28c4233b', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', '01a2caaf-2a1f-770b-9055-8a8443b1326c', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 5, '2026-12-31 06:00:00+00', '', 'parent', 'ada', NULL, '{}', 0, 0, 1, 0, 0, 0, 0, 0, 0.007316, 0.090890),
	('settled', '01a2caaf-2beb-7154-8dec-9ae1ce687e16', '01a2caaf-2b60-7588-b17d-833558d11236', '01a2caaf-2be4-7374-9ba8-97fdd48a0391', '01a2caaf-2be4-7374-9ba8-97faba5954b7', 4, '2026-12-31 06:00:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008938, 0.014993),
	('settled', '01a2caaf-2c2d-743e-991f-c14a171f0e59', '01a2caaf-2b60-7588-b17d-833558d11236', '01a2caaf-2c28-717e-b42b-779fd458a455', '01a2caaf-2c28-717e-b42b-779c8f5974b3', 10, '2026-12-31 06:00:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.006884, 0.012314),
	('settled', '01a2caaf-2aac-7242-afd4-c118b74d61e0', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', '01a2caaf-2aa7-7457-a33c-f333572d32ac', '01a2caaf-2aa7-7457-a33c-f330f2205628', 6, '2026-12-31 06:00:00+00', 'ada', 'assistant', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.005932, 0.080800),
	('settled', '01a2caaf-2abd-702d-85bb-aec461f5d8aa', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', '01a2caaf-2ab6-748b-8c8d-4f610da89389', 5, '2026-12-31 06:00:00+00', NULL, NULL, NULL, NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.007097, 0.039294),
	('settled', '01a2caaf-2c57-7275-a0ef-896e96e5a29a', '01a2caaf-2c50-762d-b7f0-5c908054a206', '01a2caaf-2c50-762d-b7f0-5c93baa70413', '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 4, '2026-12-31 06:00:00+00', 'ada', 'studio', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.007684, 0.006120),
	('settled', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 7, '2026-12-31 06:00:00+00', '', 'mender', 'ada', 'model-2', '{}', 1, 0, 0, 0, 1, 1, 0.5, 10, 0.008273, 0.042874),
	('settled', '01a2caaf-2d0e-7058-9335-3fab65ec950f', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', '01a2caaf-2d08-746c-9ad1-436bb7fce087', 13, '2026-12-31 06:00:00+00', '', 'mender', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.005438, 0.006434),
	('settled', '01a2caaf-2c67-76e1-9375-0bd9c2deb9a1', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', '01a2caaf-2c50-762d-b7f0-5c996655ca93', '01a2caaf-2c50-762d-b7f0-5c95e3028497', NULL, '2026-12-31 06:00:00+00', 'ada', 'studio', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.023578, 0),
	('settled', '01a2caaf-2df7-7322-8613-8d5725f2bca4', '01a2caaf-2def-755f-90e6-0e76b4850e74', '01a2caaf-2def-755f-90e6-0e793bdeb33f', '01a2caaf-2dee-72a3-8f74-6e376b55932b', 6, '2026-12-31 06:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.008226, 0.034266),
	('settled', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', NULL, '2026-12-31 06:00:00+00', '', 'careful', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.005522, 0),
	('settled', '01a2caaf-2b1f-71c7-a10b-d75b76fa1e2d', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', NULL, '2026-12-31 06:00:00+00', NULL, NULL, NULL, NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.012190, 0),
	('settled', '01a2caaf-2c08-7633-b0ba-054bfb753a8b', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2c03-77af-8a8e-c09404304a84', '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 16, '2026-12-31 06:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.006887, 0.030382),
	('settled', '01a2caaf-2b73-7049-b044-d197c303f5ac', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 4, '2026-12-31 06:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011635, 0.044711),
	('settled', '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', '01a2caaf-2b60-7588-b17d-83347276acbb', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 10, '2026-12-31 06:00:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.009337, 0.040589),
	('settled', '01a2caaf-2d7c-75ca-ba93-d64553c2e82b', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 7, '2026-12-31 06:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.004638, 0.005544),
	('settled', '01a2caaf-2d70-74be-9555-dcbf01874d64', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 4, '2026-12-31 06:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.005824, 0.006837),
	('settled', '01a2caaf-2d86-7713-ac37-f39fc11c4cd9', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 10, '2026-12-31 06:00:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.004760, 0.005847),
	('settled', '01a2caaf-2e28-7671-9219-45c77e99771b', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', '01a2caaf-2e22-70c8-bd71-62acc50afbba', '01a2caaf-2e20-71e3-850d-42921f592497', 6, '2026-12-31 06:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.007804, 0.026917),
	('settled', '01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 6, '2026-12-31 06:00:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.006018, 1.071992),
	('settled', '01a2caaf-333f-77c7-a74c-9183bcb855e8', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', '01a2caaf-3339-710b-94cc-c2abfb57db06', '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 4, '2026-12-31 06:00:00+00', '', 'heard', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.007196, 0.012203),
	('settled', '01a2caaf-32f1-7634-82c9-8660ffb42401', '01a2caaf-32ea-74d5-8b90-65c590535eac', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', '01a2caaf-32ea-74d5-8b90-65c42b497505', 4, '2026-12-31 06:00:00+00', '', 'keyed', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.007187, 0.010230),
	('settled', '01a2caaf-3395-7030-9388-5653ec51f76c', '01a2caaf-3390-724d-a938-4f96c43fd67b', '01a2caaf-3390-724d-a938-4f99d9922075', '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 5, '2026-12-31 06:00:00+00', '', 'thrifty', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 1, 0, 20, 0.006165, 0.020927);

INSERT INTO baton.delegation_labels VALUES
	('6b56c167-a37d-3f98-5dcc-dddd4d352d12', '2026-12-31 06:00:07.825769+00', '01a2caaf-2d91-76c3-8c1d-086bd54a1baf');

INSERT INTO baton.delegations VALUES
	('settled', '01a2caaf-0b86-70ac-ba29-fc37fa057a30', '01a2caaf-0b94-705a-86e5-806b9947f34b', '', '', '01a2caaf-0b94-705a-86e5-806cec653482', '01a2caaf-0b94-705a-86e5-806cec653482', '01a2caaf-0b94-705a-86e5-806e1864193e', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 05:59:59.124187+00', '2026-12-31 06:00:03.970454+00', '', NULL, NULL, '{}'),
	('settled', '01a2caaf-1f2f-73a3-b167-c6806be619aa', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '', 'painter', '01a2caaf-1f3c-76c5-8273-a60fb418477e', '01a2caaf-1f3c-76c5-8273-a60fb418477e', '01a2caaf-1f3c-76c5-8273-a611a26c147c', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:04.155828+00', '2026-12-31 06:00:04.365247+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', '', 'painter', '01a2caaf-2024-744c-bb4c-23d2e47d0275', '01a2caaf-2024-744c-bb4c-23d2e47d0275', '01a2caaf-2024-744c-bb4c-23d47ea486ee', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'FAILED', '2026-12-31 06:00:04.388417+00', '2026-12-31 06:00:04.423986+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2072-737b-8b39-f7932be9df4a', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-2073-71f2-8bfd-44913ec1a3d9', '01a2caaf-2073-71f2-8bfd-44913ec1a3d9', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:00:04.466753+00', '2026-12-31 06:00:04.476015+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-2089-72ea-9d18-6cf2cc2dd020', '01a2caaf-2089-72ea-9d18-6cf2cc2dd020', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:00:04.488962+00', '2026-12-31 06:00:04.509244+00', 'Taken.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20a2-7166-98b6-1e309b576e1c', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-20a3-71b9-b03d-301ca07b8121', '01a2caaf-20a3-71b9-b03d-301ca07b8121', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:04.515091+00', '2026-12-31 06:00:04.515091+00', 'Offered.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-20a9-705a-bf42-d50c13694667', '01a2caaf-20a9-705a-bf42-d50c13694667', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ACCEPTED', '2026-12-31 06:00:04.521378+00', '2026-12-31 06:00:04.538088+00', 'Withdrawing.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20c8-7183-9733-42b438bb4416', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-20c9-752b-bd57-effd086e7d2a', '01a2caaf-20c9-752b-bd57-effd086e7d2a', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:04.553016+00', '2026-12-31 06:00:04.553016+00', 'Unseen.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20ce-7045-807d-5c5c0a94a5ee', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-20cf-774a-a745-07d7a950e27f', '01a2caaf-20cf-774a-a745-07d7a950e27f', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:04.559261+00', '2026-12-31 06:00:04.559261+00', 'Queued.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20d4-752d-86e8-8b2c326639fd', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', 'busy', '01a2caaf-20d5-720d-b177-075fd6467470', '01a2caaf-20d5-720d-b177-075fd6467470', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:00:04.564981+00', '2026-12-31 06:00:04.571652+00', 'Withdrawn.', NULL, NULL, '{}'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', '01a2caaf-20ee-721a-9200-4da85e7c0abb', '', 'curious', '01a2caaf-20ee-721a-9200-4da9aa91435b', '01a2caaf-20ee-721a-9200-4da9aa91435b', '01a2caaf-20ee-721a-9200-4dabb3c2690a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 5, 'WAITING', '2026-12-31 06:00:04.590191+00', '2026-12-31 06:00:04.660123+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', '01a2caaf-213b-7197-8845-50684a48fe69', '', 'frail', '01a2caaf-213b-7197-8845-5069f4fea9f1', '01a2caaf-2a09-750e-aef0-f0629320d261', '01a2caaf-213b-7197-8845-506b8e75d84d', 'ada', NULL, 2, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 8, 'RECOVERING', '2026-12-31 06:00:04.667503+00', '2026-12-31 06:00:06.936966+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2a38-7380-ac16-5c590986f25b', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', '', 'detached', '01a2caaf-2a39-74ba-a7e5-d8075be500d1', '01a2caaf-2a39-74ba-a7e5-d8075be500d1', '01a2caaf-2a39-74ba-a7e5-d809ff354870', 'ada', NULL, 3, NULL, '{}', NULL, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 1, true, '01a2caaf-2a1f-770b-9055-8a81d4b8e697', NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:06.969332+00', '2026-12-31 06:00:06.969332+00', 'Go on alone.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2aa7-7457-a33c-f330f2205628', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'ada', 'assistant', '01a2caaf-2aa7-7457-a33c-f3317597e8c0', '01a2caaf-2aa7-7457-a33c-f3317597e8c0', '01a2caaf-2aa7-7457-a33c-f333572d32ac', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.079497+00', '2026-12-31 06:00:07.166229+00', 'What is my bonus?', NULL, NULL, '{}'),
	('settled', '01a2caaf-2a2e-7308-b486-2d54d69e7116', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', '', 'child', '01a2caaf-2a2f-76f3-a621-5b370b628d66', '01a2caaf-2a2f-76f3-a621-5b370b628d66', '01a2caaf-2a2f-76f3-a621-5b398ecee154', 'ada', NULL, 3, NULL, '{}', NULL, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 1, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:00:06.958602+00', '2026-12-31 06:00:06.982554+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', '', 'parent', '01a2caaf-2a1f-770b-9055-8a8213f34926', '01a2caaf-2a1f-770b-9055-8a8213f34926', '01a2caaf-2a1f-770b-9055-8a8443b1326c', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:00:06.942987+00', '2026-12-31 06:00:07.041193+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2a89-712c-a268-deb4444b828f', '01a2caaf-2a8a-7128-a576-f20e3b496a00', '', 'wrong', '01a2caaf-2a8a-7128-a576-f20fcd9eb5e6', '01a2caaf-2a8a-7128-a576-f20fcd9eb5e6', '01a2caaf-2a8a-7128-a576-f211dedcd5b1', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, '01a2caaf-2a93-7259-9877-cb41522afd5f', 2, 'ABORTED', '2026-12-31 06:00:07.050173+00', '2026-12-31 06:00:07.060578+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2a93-7259-9877-cb41522afd5f', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', '', 'right', '01a2caaf-2a95-77ce-96e5-ddadbc55306f', '01a2caaf-2a95-77ce-96e5-ddadbc55306f', '01a2caaf-2a95-77ce-96e5-ddaf610dc50e', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, '01a2caaf-2a89-712c-a268-deb4444b828f', NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.06058+00', '2026-12-31 06:00:07.06058+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": true, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2caaf-2ab6-748b-8c8d-4f610da89389', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 'payroll', '01a2caaf-2ab7-7665-b4a4-b05091085cb0', '01a2caaf-2ab7-7665-b4a4-b05091085cb0', '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', 'ada', NULL, 3, NULL, '{}', NULL, '01a2caaf-2aa7-7457-a33c-f330f2205628', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 1, false, '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.094796+00', '2026-12-31 06:00:07.141187+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2b06-7659-a9cd-d2586dc0889d', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'ada', 'assistant', '01a2caaf-2b06-7659-a9cd-d25a5d0fdac1', '01a2caaf-2b06-7659-a9cd-d25a5d0fdac1', '01a2caaf-2b06-7659-a9cd-d25cb4893400', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 1, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.174183+00', '2026-12-31 06:00:07.174183+00', 'The delegation dlg_01a2caaf2ab6748b8c8d4f610da89389 has ended: COMPLETED.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2b08-7435-8abd-d3a583f920bc', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'ada', 'assistant', '01a2caaf-2b10-774f-95d8-800ed004f4ea', '01a2caaf-2b10-774f-95d8-800ed004f4ea', '01a2caaf-2b06-7659-a9cd-d25cb4893400', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.183652+00', '2026-12-31 06:00:07.183652+00', 'Payday is near.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 'auditor', '01a2caaf-2b17-7620-8fc1-d2a0f7968d05', '01a2caaf-2b17-7620-8fc1-d2a0f7968d05', '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', NULL, NULL, 2, 'RUNNING', '2026-12-31 06:00:07.190733+00', '2026-12-31 06:00:07.202923+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', '01a2caaf-2b41-70af-b992-f0db7b421dcb', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 'withheld', '01a2caaf-2b41-70af-b992-f0dc71c74ad1', '01a2caaf-2b41-70af-b992-f0dc71c74ad1', '01a2caaf-2b41-70af-b992-f0dec7448df2', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2caaf-2b2f-7633-b591-ad16148657bd', NULL, NULL, 2, 'ACCEPTED', '2026-12-31 06:00:07.232882+00', '2026-12-31 06:00:07.251841+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb38af210c3', '01a2caaf-2b60-7588-b17d-83347276acbb', '', 'coder', '01a2caaf-2b69-77d9-9d83-2bb46c18e1f3', '01a2caaf-2b69-77d9-9d83-2bb46c18e1f3', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.273033+00', '2026-12-31 06:00:07.329379+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', '01a2caaf-2b60-7588-b17d-83347276acbb', '', 'coder', '01a2caaf-2bb1-734f-bbde-75ab5a5796dc', '01a2caaf-2bb1-734f-bbde-75ab5a5796dc', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.345001+00', '2026-12-31 06:00:07.394927+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2be4-7374-9ba8-97faba5954b7', '01a2caaf-2b60-7588-b17d-833558d11236', '', 'critic', '01a2caaf-2be4-7374-9ba8-97fb07ab4fc4', '01a2caaf-2be4-7374-9ba8-97fb07ab4fc4', '01a2caaf-2be4-7374-9ba8-97fdd48a0391', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.394929+00', '2026-12-31 06:00:07.41886+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c02-710f-9df9-1a77cb4273c4', '01a2caaf-2b60-7588-b17d-83347276acbb', '', 'coder', '01a2caaf-2c03-77af-8a8e-c09201469a25', '01a2caaf-2c03-77af-8a8e-c09201469a25', '01a2caaf-2c03-77af-8a8e-c09404304a84', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.426226+00', '2026-12-31 06:00:07.463495+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c28-717e-b42b-779c8f5974b3', '01a2caaf-2b60-7588-b17d-833558d11236', '', 'critic', '01a2caaf-2c28-717e-b42b-779dcc1c5cc0', '01a2caaf-2c28-717e-b42b-779dcc1c5cc0', '01a2caaf-2c28-717e-b42b-779fd458a455', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.463496+00', '2026-12-31 06:00:07.482694+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c46-757a-a693-34fdb8c83c3b', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', '', 'coder', '01a2caaf-2c46-757a-a693-34fe44b4afd0', '01a2caaf-2c46-757a-a693-34fe44b4afd0', '01a2caaf-2c46-757a-a693-350027e1f2ff', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.494152+00', '2026-12-31 06:00:07.494152+00', 'Build more.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c95e3028497', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 'ada', 'studio', '01a2caaf-2c50-762d-b7f0-5c97c48c8ed2', '01a2caaf-2c50-762d-b7f0-5c97c48c8ed2', '01a2caaf-2c50-762d-b7f0-5c996655ca93', 'ada', NULL, 3, 'dawn', '{}', '01a2caaf-2c4d-7328-8f78-b94653da41c9', NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:00:07.504242+00', '2026-12-31 06:00:07.52782+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 'ada', 'studio', '01a2caaf-2c50-762d-b7f0-5c9d38bf5bf0', '01a2caaf-2c50-762d-b7f0-5c9d38bf5bf0', '01a2caaf-2c50-762d-b7f0-5c9fd282c943', 'ada', NULL, 3, 'noon', '{}', '01a2caaf-2c4d-7328-8f78-b94653da41c9', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.504244+00', '2026-12-31 06:00:07.504244+00', 'Paint it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-4105-7450-bfae-274f4c488360', '01a2caaf-4106-71d4-a786-ef6b84b91157', '', 'child', '01a2caaf-4106-71d4-a786-ef6c1c5fefab', '01a2caaf-4106-71d4-a786-ef6c1c5fefab', '01a2caaf-4106-71d4-a786-ef6e9c0d1a55', 'ada', NULL, 3, NULL, '{}', NULL, '01a2caaf-40f6-72d5-9e0f-053723d1e420', '01a2caaf-40f8-7334-9f47-d3129d390f12', 1, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:12.805784+00', '2026-12-31 06:00:12.805784+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-410b-770f-a75c-090daecb3181', '01a2caaf-410c-7698-8afa-1b89493c803c', '', 'origin', '01a2caaf-410c-7698-8afa-1b8a791a5999', '01a2caaf-410c-7698-8afa-1b8a791a5999', '01a2caaf-410c-7698-8afa-1b8c5db79988', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:12.811852+00', '2026-12-31 06:00:12.826758+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-40f6-72d5-9e0f-053723d1e420', '01a2caaf-40f8-7334-9f47-d3129d390f12', '', 'parent', '01a2caaf-40f8-7334-9f47-d313020f3984', '01a2caaf-40f8-7334-9f47-d313020f3984', '01a2caaf-40f8-7334-9f47-d3158cca3ce0', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RUNNING', '2026-12-31 06:00:12.791675+00', '2026-12-31 06:00:12.911379+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', '01a2caaf-2c50-762d-b7f0-5c908054a206', 'ada', 'studio', '01a2caaf-2c50-762d-b7f0-5c9157dfd413', '01a2caaf-2c50-762d-b7f0-5c9157dfd413', '01a2caaf-2c50-762d-b7f0-5c93baa70413', 'ada', NULL, 3, 'sunset', '{}', '01a2caaf-2c4d-7328-8f78-b94653da41c9', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.50424+00', '2026-12-31 06:00:07.518044+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', '01a2caaf-2c6f-7477-a3f0-1f4c0768ec56', 'ada', '', '01a2caaf-2c6f-7477-a3f0-1f4df5316f75', '01a2caaf-2c6f-7477-a3f0-1f4df5316f75', '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 06:00:07.534916+00', '2026-12-31 06:00:07.569394+00', '', NULL, NULL, '{}'),
	('settled', '01a2caaf-2cc7-76e1-8abd-5453e29826e7', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '', 'mender', '01a2caaf-2cc8-7353-8be9-bf526cb8e648', '01a2caaf-2cc8-7353-8be9-bf526cb8e648', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.623908+00', '2026-12-31 06:00:07.675055+00', 'Do it.', NULL, 'model-2', '{}'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', '', 'lavish', '01a2caaf-2e4c-75fe-9888-f9f67ced9f20', '01a2caaf-2e4c-75fe-9888-f9f67ced9f20', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:00:08.01255+00', '2026-12-31 06:00:09.09056+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": 1}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('crashed', '01a2caaf-41a2-75db-88c7-cbf0f84f105e', '01a2caaf-41a5-7067-a031-ec97a9ee7204', '', 'late', '01a2caaf-41a5-7067-a031-ec98add1a1af', '01a2caaf-41a5-7067-a031-ec98add1a1af', '01a2caaf-41a5-7067-a031-ec9a2d45596e', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:12.964877+00', '2026-12-31 06:00:12.964877+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2d08-746c-9ad1-436bb7fce087', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '', 'mender', '01a2caaf-2d09-7149-aa10-977eab434e84', '01a2caaf-2d09-7149-aa10-977eab434e84', '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:07.689427+00', '2026-12-31 06:00:07.701299+00', 'Add a test.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '', 'careful', '01a2caaf-2d1b-7794-a62b-7b4d98f226b7', '01a2caaf-2d1b-7794-a62b-7b4d98f226b7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 12, 'RUNNING', '2026-12-31 06:00:07.706718+00', '2026-12-31 06:00:07.78091+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2e20-71e3-850d-42921f592497', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', '', 'lavish', '01a2caaf-2e22-70c8-bd71-62aa27802c7d', '01a2caaf-2e22-70c8-bd71-62aa27802c7d', '01a2caaf-2e22-70c8-bd71-62acc50afbba', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:00:07.96983+00', '2026-12-31 06:00:08.004551+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": null, "tokens": 10, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2caaf-32ea-74d5-8b90-65c42b497505', '01a2caaf-32ea-74d5-8b90-65c590535eac', '', 'keyed', '01a2caaf-32ea-74d5-8b90-65c684ccf254', '01a2caaf-32ea-74d5-8b90-65c684ccf254', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RECOVERING', '2026-12-31 06:00:09.194551+00', '2026-12-31 06:00:09.211968+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-338f-75c3-a9cc-4e0616d4904e', '01a2caaf-3390-724d-a938-4f96c43fd67b', '', 'thrifty', '01a2caaf-3390-724d-a938-4f97480609c5', '01a2caaf-3390-724d-a938-4f97480609c5', '01a2caaf-3390-724d-a938-4f99d9922075', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:09.360006+00', '2026-12-31 06:00:09.387098+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-412d-7212-89c2-dd4e9a4d4357', '01a2caaf-412d-7212-89c2-dd4fe3f96562', '', 'studio', '01a2caaf-412d-7212-89c2-dd5000372926', '01a2caaf-412d-7212-89c2-dd5000372926', '01a2caaf-412d-7212-89c2-dd5284c48dd2', 'ada', NULL, 3, 'two', '{}', '01a2caaf-412c-740d-b251-927bff5c9188', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:12.844684+00', '2026-12-31 06:00:12.844684+00', 'two', NULL, NULL, '{}'),
	('crashed', '01a2caaf-4125-73d7-bca3-0584104a3632', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', '', 'errand', '01a2caaf-4127-7023-9bc8-e2a9ee52e5c6', '01a2caaf-4127-7023-9bc8-e2a9ee52e5c6', '01a2caaf-4127-7023-9bc8-e2ab240edd3a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2caaf-410c-7698-8afa-1b89493c803c', NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:12.838582+00', '2026-12-31 06:00:12.926105+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-412c-740d-b251-927cec55984f', '01a2caaf-412c-740d-b251-927d86171010', '', 'studio', '01a2caaf-412c-740d-b251-927e6b4711c6', '01a2caaf-412c-740d-b251-927e6b4711c6', '01a2caaf-412c-740d-b251-928056756e71', 'ada', NULL, 3, 'one', '{}', '01a2caaf-412c-740d-b251-927bff5c9188', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:12.844682+00', '2026-12-31 06:00:12.939768+00', 'one', NULL, NULL, '{}'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '', 'weary', '01a2caaf-2d6b-7235-8a96-3570cb85eeee', '01a2caaf-2d6b-7235-8a96-3570cb85eeee', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 7, 'RECOVERING', '2026-12-31 06:00:07.787219+00', '2026-12-31 06:00:07.820669+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2d91-76c3-8c1d-086bd54a1baf', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', '', 'orderly', '01a2caaf-2d92-718a-8ccd-2e5f1aeda24e', '01a2caaf-2d92-718a-8ccd-2e5f1aeda24e', '01a2caaf-2d92-718a-8ccd-2e6185e83b29', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.825769+00', '2026-12-31 06:00:07.825769+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 5, "dependents": ["01a2caaf-2d98-7642-9cd4-d0b632af28f0"], "depends_on": [], "not_before": "2999-01-01T00:00:00Z", "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{ticket=SHOP-12}'),
	('settled', '01a2caaf-2d98-7642-9cd4-d0b632af28f0', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', '', 'orderly', '01a2caaf-2d99-75ab-bf02-cf1e8cf42e8c', '01a2caaf-2d99-75ab-bf02-cf1e8cf42e8c', '01a2caaf-2d99-75ab-bf02-cf2050c9d909', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:00:07.832844+00', '2026-12-31 06:00:07.832844+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2caaf-2d91-76c3-8c1d-086bd54a1baf"], "priority": 0, "dependents": [], "depends_on": ["01a2caaf-2d91-76c3-8c1d-086bd54a1baf"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2caaf-2dee-72a3-8f74-6e376b55932b', '01a2caaf-2def-755f-90e6-0e76b4850e74', '', 'lavish', '01a2caaf-2def-755f-90e6-0e771ab3f4ef', '01a2caaf-2def-755f-90e6-0e771ab3f4ef', '01a2caaf-2def-755f-90e6-0e793bdeb33f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:00:07.919501+00', '2026-12-31 06:00:07.961993+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": 1000000000, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', '', 'orderly', '01a2caaf-2d9f-71e0-93b6-fc2529574b61', '01a2caaf-2d9f-71e0-93b6-fc2529574b61', '01a2caaf-2d9f-71e0-93b6-fc27a4bd462a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:00:07.83872+00', '2026-12-31 06:00:07.852285+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-2da4-7316-a870-e5b6682660cb', '01a2caaf-2da6-70a0-b336-4103b5190489', '', 'orderly', '01a2caaf-2da6-70a0-b336-4104a5b6b3d8', '01a2caaf-2da6-70a0-b336-4104a5b6b3d8', '01a2caaf-2da6-70a0-b336-4106a8780cb5', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:00:07.845674+00', '2026-12-31 06:00:07.859213+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5"], "priority": 0, "dependents": [], "depends_on": ["01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": true}', NULL, '{}'),
	('settled', '01a2caaf-3339-710b-94cc-c2a7d5d0c978', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', '', 'heard', '01a2caaf-3339-710b-94cc-c2a9bd8830bf', '01a2caaf-3339-710b-94cc-c2a9bd8830bf', '01a2caaf-3339-710b-94cc-c2abfb57db06', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:09.273605+00', '2026-12-31 06:00:09.293004+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2caaf-33b3-758c-a4d8-7e4244a97de7', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', '', 'thrifty', '01a2caaf-33b4-77f1-b9ef-adc25694647a', '01a2caaf-33b4-77f1-b9ef-adc25694647a', '01a2caaf-33b4-77f1-b9ef-adc4044e5a78', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:00:09.395853+00', '2026-12-31 06:00:09.40366+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2caaf-4142-771a-b4c1-2650d6956d7d', '01a2caaf-4142-771a-b4c1-26510997a9e0', '', 'forgetful', '01a2caaf-4142-771a-b4c1-265200e5fdaa', '01a2caaf-4142-771a-b4c1-265200e5fdaa', '01a2caaf-4142-771a-b4c1-265462e7e856', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:00:12.866571+00', '2026-12-31 06:00:12.879303+00', 'Do it.', NULL, NULL, '{}');

INSERT INTO baton.deleted_archives VALUES
	('settled', '01a2caaf-2048-725e-b234-d71b98af6ded', 'f6eb6b63-8433-0b02-4203-616965c9679e', '01a2caaf-2024-744c-bb4c-23d1e83a2b34');

INSERT INTO baton.events VALUES
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 1, '01a2caaf-1f3c-76c5-8273-a610a8612b47', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.155828+00', '{"kind":"message_admitted","message":"01a2caaf-1f3c-76c5-8273-a60fb418477e"}', -1470026937),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 2, '01a2caaf-1f3c-76c5-8273-a612df75c68b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.155828+00', '{"kind":"turn_changed","turn":"01a2caaf-1f3c-76c5-8273-a611a26c147c","state":"PENDING","reason":null}', -545929589),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 3, '01a2caaf-1f63-719d-a99e-c583fe5a63f4', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.188979+00', '{"kind":"message_taken","message":"01a2caaf-1f3c-76c5-8273-a60fb418477e"}', -27630603),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 4, '01a2caaf-1f63-719d-a99e-c584155b6300', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.188979+00', '{"kind":"turn_changed","turn":"01a2caaf-1f3c-76c5-8273-a611a26c147c","state":"RUNNING","reason":null}', 358310657),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 5, '01a2caaf-1f7e-707a-ac9d-d70667d4a04d', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.222108+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1f72-74d5-9eff-cd253e12c1e1"}', 1741987917),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 6, '01a2caaf-1f96-7667-aa81-1925b87517e8', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.246148+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1f8c-77ce-8535-4753c6da288b"}', -1200285719),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 7, '01a2caaf-1fab-7130-bcdf-875e2e40313c', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.266811+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1fa5-75ce-82e9-3953fe1a792e"}', 775958845),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 8, '01a2caaf-1fb3-768d-9deb-0a747b494cc6', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.274959+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1faf-7743-b840-1f918cbdf498"}', 2068401351),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 9, '01a2caaf-1fc2-76c0-8f9d-dc314000195a', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.289683+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1fb7-7761-b19b-5784c90a1b48"}', 1073748315),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 10, '01a2caaf-1fd4-70d8-9af0-2bb5799ebfa2', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.307606+00', '{"kind":"artifact_stored","artifact":"01a2caaf-1fd0-768c-bb1a-7c25c31e0b26"}', 2040446883),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 11, '01a2caaf-1ffe-760b-9926-c8be25134acd', 'run_metadata', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', NULL, 'FRAME.png', NULL, NULL, false, 93, '2026-12-31 06:00:04.350266+00', '{"kind":"run_metadata","model":"model-1","target":"A sunset","inputs":{"z":1,"a":[0.1,null]}}', 622021325),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 12, '01a2caaf-1ffe-760b-9926-c8bf295f6187', 'grounding', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', NULL, 'FRAME.png', NULL, NULL, false, 67, '2026-12-31 06:00:04.350266+00', '{"kind":"grounding","source":"notes.md","detail":"Orange, mostly."}', 694116743),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 13, '01a2caaf-1ffe-760b-9926-c8c099f2299b', 'epoch_started', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 06:00:04.350266+00', '{"kind":"epoch_started","number":0,"goal":"A first coat"}', -1712182885),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 14, '01a2caaf-1ffe-760b-9926-c8c1af2dbe4a', 'plan', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 128, '2026-12-31 06:00:04.350266+00', '{"kind":"plan","steps":[{"title":"Mix","state":"DONE"},{"title":"Mix","state":"IN_PROGRESS"},{"title":"Mix","state":"PENDING"}]}', -1355956661),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 15, '01a2caaf-1ffe-760b-9926-c8c2fd6e300b', 'thinking', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 41, '2026-12-31 06:00:04.350266+00', '{"kind":"thinking","text":"Which brush?"}', -43110389),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 16, '01a2caaf-1ffe-760b-9926-c8c3cf2d4dad', 'progress', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 06:00:04.350266+00', '{"kind":"progress","title":"Painting","detail":"The sky"}', -819114579),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 17, '01a2caaf-1ffe-760b-9926-c8c41c34bec9', 'tool_call', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 85, '2026-12-31 06:00:04.350266+00', '{"kind":"tool_call","call_id":"1","tool":"brush","group":"paint","input":{"width":3}}', 473218761),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 18, '01a2caaf-1ffe-760b-9926-c8c5473bf671', 'tool_result', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 84, '2026-12-31 06:00:04.350266+00', '{"kind":"tool_result","call_id":"1","group":"paint","output":["wet"],"failed":false}', 1195112049),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 19, '01a2caaf-1ffe-760b-9926-c8c62c871ec6', 'diagnostic', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 43, '2026-12-31 06:00:04.350266+00', '{"kind":"diagnostic","text":"low on red\n"}', 747052743),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 20, '01a2caaf-1ffe-760b-9926-c8c7bde0909b', 'run_error', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 55, '2026-12-31 06:00:04.350266+00', '{"kind":"run_error","text":"A drip","recoverable":true}', -1109356389),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 21, '01a2caaf-1ffe-760b-9926-c8c8773b2165', 'assistant_text', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 68, '2026-12-31 06:00:04.350266+00', '{"kind":"assistant_text","text":"It''s \"done\" \\ 夕焼け 🌇\n"}', 2000363877),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 22, '01a2caaf-1ffe-760b-9926-c8c9f3ee6a30', 'gate_verdict', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 119, '2026-12-31 06:00:04.350266+00', '{"kind":"gate_verdict","accepted":true,"score":0.9,"checks":[{"name":"hue","passed":true,"score":0.5,"detail":"Warm"}]}', -202479055),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 23, '01a2caaf-1fff-7703-89be-2e6e358fc1eb', 'epoch_ended', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'FRAME.png', NULL, NULL, false, 48, '2026-12-31 06:00:04.350266+00', '{"kind":"epoch_ended","number":0,"tool_calls":1}', 898613739),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 24, '01a2caaf-1fff-7703-89be-2e6f181a79de', 'usage', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', NULL, 'FRAME.png', NULL, NULL, false, 70, '2026-12-31 06:00:04.350266+00', '{"kind":"usage","input_tokens":120,"output_tokens":30,"cost_usd":0.25}', 404388319),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 25, '01a2caaf-1fff-7703-89be-2e701673aaf0', 'final_summary', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', NULL, 'FRAME.png', NULL, NULL, false, 71, '2026-12-31 06:00:04.350266+00', '{"kind":"final_summary","text":"Painted it.","tool_calls":1,"epochs":1}', 376679153),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 26, '01a2caaf-200d-7316-b667-0922dcc84a4f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:04.365247+00', '{"kind":"run_ended","run":"01a2caaf-1f50-718d-9fe1-1a67dbd22686"}', -590853553),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 27, '01a2caaf-200d-7316-b667-0923ea010b3c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:04.365247+00', '{"kind":"turn_changed","turn":"01a2caaf-1f3c-76c5-8273-a611a26c147c","state":"COMPLETED","reason":null}', -369030339),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 1, '01a2caaf-2024-744c-bb4c-23d3843cd74d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.388417+00', '{"kind":"message_admitted","message":"01a2caaf-2024-744c-bb4c-23d2e47d0275"}', -2076387507),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 2, '01a2caaf-2024-744c-bb4c-23d54eaafbee', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.388417+00', '{"kind":"turn_changed","turn":"01a2caaf-2024-744c-bb4c-23d47ea486ee","state":"PENDING","reason":null}', 1319828463),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 3, '01a2caaf-2032-748a-ab63-dba59de22da5', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.401377+00', '{"kind":"message_taken","message":"01a2caaf-2024-744c-bb4c-23d2e47d0275"}', -1646121563),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 4, '01a2caaf-2032-748a-ab63-dba679545d7d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.401377+00', '{"kind":"turn_changed","turn":"01a2caaf-2024-744c-bb4c-23d47ea486ee","state":"RUNNING","reason":null}', 2035572093),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 5, '01a2caaf-2048-725e-b234-d718e42f8eb6', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:04.423986+00', '{"kind":"run_ended","run":"01a2caaf-202e-7167-8cb7-bd0272f6d300"}', -466645321),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 6, '01a2caaf-2048-725e-b234-d71906f971b5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 06:00:04.423986+00', '{"kind":"turn_changed","turn":"01a2caaf-2024-744c-bb4c-23d47ea486ee","state":"FAILED","reason":null}', 117010869),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 3, '01a2caaf-207c-72c2-b7c3-7d9314177cf6', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.476015+00', '{"kind":"message_taken","message":"01a2caaf-2073-71f2-8bfd-44913ec1a3d9"}', 337083639),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 4, '01a2caaf-207c-72c2-b7c3-7d9454dfc3ea', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.476015+00', '{"kind":"turn_changed","turn":"01a2caaf-2073-71f2-8bfd-44932a19cec3","state":"RUNNING","reason":null}', 1423950827),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 3, '01a2caaf-20f7-76ed-82bb-11d56da2731b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.598422+00', '{"kind":"message_taken","message":"01a2caaf-20ee-721a-9200-4da9aa91435b"}', 1839362843),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 4, '01a2caaf-20f7-76ed-82bb-11d6058930cf', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.598422+00', '{"kind":"turn_changed","turn":"01a2caaf-20ee-721a-9200-4dabb3c2690a","state":"RUNNING","reason":null}', 92877007),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 5, '01a2caaf-2100-7194-a09b-882740252482', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:04.608136+00', '{"kind":"question_asked","question":"01a2caaf-20ff-76e2-9e13-07f27f8f6a47"}', 1076176003),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 6, '01a2caaf-2100-7194-a09b-882820d76a31', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.608136+00', '{"kind":"turn_changed","turn":"01a2caaf-20ee-721a-9200-4dabb3c2690a","state":"WAITING","reason":null}', 550988337),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 7, '01a2caaf-2114-7340-9110-b2a086410943', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:04.627695+00', '{"kind":"question_answered","question":"01a2caaf-20ff-76e2-9e13-07f27f8f6a47"}', -2042558141),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 8, '01a2caaf-2114-7340-9110-b2a13fd1db26', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.627695+00', '{"kind":"turn_changed","turn":"01a2caaf-20ee-721a-9200-4dabb3c2690a","state":"RUNNING","reason":null}', 1070717735),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 9, '01a2caaf-2135-75ed-a6a2-8bf67ff6ab6c', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:04.660123+00', '{"kind":"question_asked","question":"01a2caaf-2133-7450-ae31-3e8aa4a98bf9"}', 2146872173),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 10, '01a2caaf-2135-75ed-a6a2-8bf757b22f9d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.660123+00', '{"kind":"turn_changed","turn":"01a2caaf-20ee-721a-9200-4dabb3c2690a","state":"WAITING","reason":null}', 1471295389),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 6, '01a2caaf-2ae5-71e7-815e-7cd83f8b93b4', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.141187+00', '{"kind":"run_ended","run":"01a2caaf-2abd-702d-85bb-aec461f5d8aa"}', 1066111925),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 7, '01a2caaf-2ae5-71e7-815e-7cd9bf988d20', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.141187+00', '{"kind":"turn_changed","turn":"01a2caaf-2ab7-7665-b4a4-b052a3474cb8","state":"COMPLETED","reason":null}', -1080521439),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 7, '01a2caaf-2afe-724f-94c1-ed8f7d2d1b24', 'run_ended', NULL, NULL, NULL, NULL, NULL, true, 65, '2026-12-31 06:00:07.166229+00', '{"kind":"run_ended","run":"01a2caaf-2aac-7242-afd4-c118b74d61e0"}', 2100108069),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 8, '01a2caaf-2afe-724f-94c1-ed903cd14baa', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.166229+00', '{"kind":"turn_changed","turn":"01a2caaf-2aa7-7457-a33c-f333572d32ac","state":"COMPLETED","reason":null}', 1020349355),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 12, '01a2caaf-2b10-774f-95d8-800f9b87a7f1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.183652+00', '{"kind":"message_admitted","message":"01a2caaf-2b10-774f-95d8-800ed004f4ea"}', -1685608463),
	('settled', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 1, '01a2caaf-2b17-7620-8fc1-d2a1113c62b4', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.190733+00', '{"kind":"message_admitted","message":"01a2caaf-2b17-7620-8fc1-d2a0f7968d05"}', 289170101),
	('settled', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 2, '01a2caaf-2b17-7620-8fc1-d2a335bab1d4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.190733+00', '{"kind":"turn_changed","turn":"01a2caaf-2b17-7620-8fc1-d2a2cf2f64da","state":"PENDING","reason":null}', 901427669),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 7, '01a2caaf-2bb1-734f-bbde-75acf195d39f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.345001+00', '{"kind":"message_admitted","message":"01a2caaf-2bb1-734f-bbde-75ab5a5796dc"}', -241839201),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 8, '01a2caaf-2bb1-734f-bbde-75aee4be9683', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.345001+00', '{"kind":"turn_changed","turn":"01a2caaf-2bb1-734f-bbde-75ad20d3f59b","state":"PENDING","reason":null}', -457271677),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 9, '01a2caaf-2bba-713b-80c9-346bbca14889', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.354338+00', '{"kind":"message_taken","message":"01a2caaf-2bb1-734f-bbde-75ab5a5796dc"}', -1130280823),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 10, '01a2caaf-2bba-713b-80c9-346ca0114ab6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.354338+00', '{"kind":"turn_changed","turn":"01a2caaf-2bb1-734f-bbde-75ad20d3f59b","state":"RUNNING","reason":null}', -1609479497),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 5, '01a2caaf-2cdd-7751-b518-cdc10866c52a', 'assistant_text', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', NULL, NULL, NULL, NULL, false, 64, '2026-12-31 06:00:07.644526+00', '{"kind":"assistant_text","text":"A false start","markdown":true}', 140952875),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 6, '01a2caaf-2cdd-7751-b518-cdc2ad39c3a9', 'text_abandoned', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', NULL, NULL, NULL, NULL, false, 36, '2026-12-31 06:00:07.644526+00', '{"kind":"text_abandoned","pieces":1}', -1388723287),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 7, '01a2caaf-2cdd-7751-b518-cdc3fbd5b43d', 'usage', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', NULL, NULL, NULL, NULL, false, 147, '2026-12-31 06:00:07.644526+00', '{"kind":"usage","input_tokens":9,"output_tokens":1,"cost_usd":0.5,"total_tokens":10,"cache_read_tokens":4,"cache_write_tokens":2,"model":"model-2"}', -69880771),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 3, '01a2caaf-2d20-71a5-bdb7-527ec0f11c71', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.71224+00', '{"kind":"message_taken","message":"01a2caaf-2d1b-7794-a62b-7b4d98f226b7"}', -1057940367),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 4, '01a2caaf-2d20-71a5-bdb7-527f4f74440a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.71224+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', 1333019659),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 13, '01a2caaf-2d3d-706f-be8f-8a7976d78a4b', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.741056+00', '{"kind":"question_asked","question":"01a2caaf-2d3c-75f2-8f54-f4aeacbfdf07"}', 1993837131),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 14, '01a2caaf-2d3d-706f-be8f-8a7ad0680c9d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.741056+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"WAITING","reason":null}', -798487395),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 15, '01a2caaf-2d43-75de-9107-a210fd0b81af', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:07.746312+00', '{"kind":"question_answered","question":"01a2caaf-2d3c-75f2-8f54-f4aeacbfdf07"}', -49577553),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 16, '01a2caaf-2d43-75de-9107-a2118a358ac1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.746312+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', -1976202559),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 1, '01a2caaf-2d6b-7235-8a96-35710902ea3a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.787219+00', '{"kind":"message_admitted","message":"01a2caaf-2d6b-7235-8a96-3570cb85eeee"}', 151185979),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 2, '01a2caaf-2d6b-7235-8a96-3573d6073646', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.787219+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"PENDING","reason":null}', -704170425),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 11, '01a2caaf-2d8d-774b-8644-e6bf4eb60ced', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.820669+00', '{"kind":"run_ended","run":"01a2caaf-2d86-7713-ac37-f39fc11c4cd9"}', 1320553709),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 1, '01a2caaf-2073-71f2-8bfd-449213be238d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.466753+00', '{"kind":"message_admitted","message":"01a2caaf-2073-71f2-8bfd-44913ec1a3d9"}', 331228045),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 2, '01a2caaf-2073-71f2-8bfd-4494e5fcb676', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.466753+00', '{"kind":"turn_changed","turn":"01a2caaf-2073-71f2-8bfd-44932a19cec3","state":"PENDING","reason":null}', -436423049),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 8, '01a2caaf-20a9-705a-bf42-d50d49f20116', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.521378+00', '{"kind":"message_admitted","message":"01a2caaf-20a9-705a-bf42-d50c13694667"}', 1240596759),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 13, '01a2caaf-20e6-7472-82e7-1ae94881418e', 'assistant_text', '01a2caaf-2078-7231-a4fe-5e69986c5a53', NULL, NULL, 'a1f86114-97c4-8c13-b3b1-ec4e04bb9645', '08efdee2-9a2d-56e9-641e-56df55d21533', false, 42, '2026-12-31 06:00:04.582261+00', '{"kind":"assistant_text","text":"So far."}', 1216430479),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 1, '01a2caaf-20ee-721a-9200-4daa6f195c1f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.590191+00', '{"kind":"message_admitted","message":"01a2caaf-20ee-721a-9200-4da9aa91435b"}', 1863932959),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 2, '01a2caaf-20ee-721a-9200-4dac8443d4c6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.590191+00', '{"kind":"turn_changed","turn":"01a2caaf-20ee-721a-9200-4dabb3c2690a","state":"PENDING","reason":null}', -2075929401),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 3, '01a2caaf-2146-7628-b09f-d7406cca3d81', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.67667+00', '{"kind":"message_taken","message":"01a2caaf-213b-7197-8845-5069f4fea9f1"}', 1825193345),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 4, '01a2caaf-2146-7628-b09f-d741f3dc9ed3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.67667+00', '{"kind":"turn_changed","turn":"01a2caaf-213b-7197-8845-506b8e75d84d","state":"RUNNING","reason":null}', -203645229),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 2, '01a2caaf-2aa1-776d-a7bf-868c589da8ea', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:00:07.073597+00', '{"kind":"audience_changed","audience":"DIRECT"}', 1486727403),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 3, '01a2caaf-2aa7-7457-a33c-f332c8b6c0bb', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.079497+00', '{"kind":"message_admitted","message":"01a2caaf-2aa7-7457-a33c-f3317597e8c0"}', -927547205),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 4, '01a2caaf-2aa7-7457-a33c-f334630f0bb8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.079497+00', '{"kind":"turn_changed","turn":"01a2caaf-2aa7-7457-a33c-f333572d32ac","state":"PENDING","reason":null}', 1661930425),
	('settled', '01a2caaf-2b2f-7633-b591-ad16148657bd', 2, '01a2caaf-2b3b-7103-bf69-8f4a8c1922c0', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:00:07.227178+00', '{"kind":"audience_changed","audience":"DIRECT"}', -1944509759),
	('settled', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 1, '01a2caaf-2b41-70af-b992-f0dd016c631b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.232882+00', '{"kind":"message_admitted","message":"01a2caaf-2b41-70af-b992-f0dc71c74ad1"}', 23880475),
	('settled', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 2, '01a2caaf-2b41-70af-b992-f0df8624fa68', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.232882+00', '{"kind":"turn_changed","turn":"01a2caaf-2b41-70af-b992-f0dec7448df2","state":"PENDING","reason":null}', -2044396951),
	('settled', '01a2caaf-2b2f-7633-b591-ad16148657bd', 3, '01a2caaf-2b48-75e4-8d2c-a6b6423bef22', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:00:07.239986+00', '{"kind":"audience_changed","audience":"SHARED"}', 1111224099),
	('settled', '01a2caaf-2b2f-7633-b591-ad16148657bd', 4, '01a2caaf-2b4e-757b-a0b3-afb5c96aa712', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 49, '2026-12-31 06:00:07.246288+00', '{"kind":"audience_changed","audience":"EXTERNAL"}', -915757293),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 1, '01a2caaf-2b69-77d9-9d83-2bb5e0ffc7f3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.273033+00', '{"kind":"message_admitted","message":"01a2caaf-2b69-77d9-9d83-2bb46c18e1f3"}', -520108045),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 2, '01a2caaf-2b69-77d9-9d83-2bb7d2eb0c1b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.273033+00', '{"kind":"turn_changed","turn":"01a2caaf-2b69-77d9-9d83-2bb6a269a74d","state":"PENDING","reason":null}', -756347877),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 5, '01a2caaf-2ba2-72b8-acf3-bbec0fb2ef7f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.329379+00', '{"kind":"run_ended","run":"01a2caaf-2b73-7049-b044-d197c303f5ac"}', 263384959),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 6, '01a2caaf-2ba2-72b8-acf3-bbed785b06f5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.329379+00', '{"kind":"turn_changed","turn":"01a2caaf-2b69-77d9-9d83-2bb6a269a74d","state":"COMPLETED","reason":null}', 2019231477),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 3, '01a2caaf-2bec-72e7-9f29-11953daa0b2c', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.403867+00', '{"kind":"message_taken","message":"01a2caaf-2be4-7374-9ba8-97fb07ab4fc4"}', 1034554157),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 4, '01a2caaf-2bec-72e7-9f29-1196a5e120f9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.403867+00', '{"kind":"turn_changed","turn":"01a2caaf-2be4-7374-9ba8-97fdd48a0391","state":"RUNNING","reason":null}', -1511972615),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 17, '01a2caaf-2c28-717e-b42b-7798a026aac5', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.463495+00', '{"kind":"run_ended","run":"01a2caaf-2c08-7633-b0ba-054bfb753a8b"}', -1608078651),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 18, '01a2caaf-2c28-717e-b42b-779959e805d5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.463495+00', '{"kind":"turn_changed","turn":"01a2caaf-2c03-77af-8a8e-c09404304a84","state":"COMPLETED","reason":null}', 1508378069),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 7, '01a2caaf-2c28-717e-b42b-779ee72ec410', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.463496+00', '{"kind":"message_admitted","message":"01a2caaf-2c28-717e-b42b-779dcc1c5cc0"}', -416365551),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 8, '01a2caaf-2c28-717e-b42b-77a08a4b8520', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.463496+00', '{"kind":"turn_changed","turn":"01a2caaf-2c28-717e-b42b-779fd458a455","state":"PENDING","reason":null}', -1974762207),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 11, '01a2caaf-2c3b-7301-994a-814077bc53ae', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.482694+00', '{"kind":"run_ended","run":"01a2caaf-2c2d-743e-991f-c14a171f0e59"}', 2008830895),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 12, '01a2caaf-2c3b-7301-994a-8141beade4c0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.482694+00', '{"kind":"turn_changed","turn":"01a2caaf-2c28-717e-b42b-779fd458a455","state":"COMPLETED","reason":null}', -1095899967),
	('settled', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 1, '01a2caaf-2c46-757a-a693-34ff2f893edb', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.494152+00', '{"kind":"message_admitted","message":"01a2caaf-2c46-757a-a693-34fe44b4afd0"}', 797523675),
	('settled', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 2, '01a2caaf-2c46-757a-a693-3501463467b0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.494152+00', '{"kind":"turn_changed","turn":"01a2caaf-2c46-757a-a693-350027e1f2ff","state":"PENDING","reason":null}', 1177839537),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 3, '01a2caaf-2c58-7140-a6c5-ab2438a6d67d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.511924+00', '{"kind":"message_taken","message":"01a2caaf-2c50-762d-b7f0-5c9157dfd413"}', 950457981),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 4, '01a2caaf-2c58-7140-a6c5-ab252dbd26d7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.511924+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c93baa70413","state":"RUNNING","reason":null}', 767370967),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 5, '01a2caaf-2c5e-7195-852f-738b1f0149be', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.518044+00', '{"kind":"run_ended","run":"01a2caaf-2c57-7275-a0ef-896e96e5a29a"}', 520178111),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 6, '01a2caaf-2c5e-7195-852f-738c7dd23693', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.518044+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c93baa70413","state":"COMPLETED","reason":null}', 2110928531),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 3, '01a2caaf-2c68-7161-a750-13643dd1c815', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.52782+00', '{"kind":"message_taken","message":"01a2caaf-2c50-762d-b7f0-5c97c48c8ed2"}', 1037158421),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 4, '01a2caaf-2c68-7161-a750-136518f8e64a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.52782+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c996655ca93","state":"RUNNING","reason":null}', 418965067),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 1, '01a2caaf-2cc8-7353-8be9-bf53e7d7644e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.623908+00', '{"kind":"message_admitted","message":"01a2caaf-2cc8-7353-8be9-bf526cb8e648"}', -405314481),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 2, '01a2caaf-2cc8-7353-8be9-bf5507ab8d98', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.623908+00', '{"kind":"turn_changed","turn":"01a2caaf-2cc8-7353-8be9-bf54d01b446c","state":"PENDING","reason":null}', 128683417),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 3, '01a2caaf-2cd1-7657-b133-36ec28603c4f', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.632181+00', '{"kind":"message_taken","message":"01a2caaf-2cc8-7353-8be9-bf526cb8e648"}', 677395535),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 5, '01a2caaf-2089-72ea-9d18-6cf394304959', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.488962+00', '{"kind":"message_admitted","message":"01a2caaf-2089-72ea-9d18-6cf2cc2dd020"}', -1808774823),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 6, '01a2caaf-209d-75be-bd19-1bda42c68100', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:04.509244+00', '{"kind":"message_taken","message":"01a2caaf-2089-72ea-9d18-6cf2cc2dd020"}', 1120305409),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 7, '01a2caaf-20a3-71b9-b03d-301d1f3e3c94', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.515091+00', '{"kind":"message_admitted","message":"01a2caaf-20a3-71b9-b03d-301ca07b8121"}', 524172437),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 9, '01a2caaf-20c9-752b-bd57-effe5ce41a34', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.553016+00', '{"kind":"message_admitted","message":"01a2caaf-20c9-752b-bd57-effd086e7d2a"}', 1558452789),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 10, '01a2caaf-20cf-774a-a745-07d8650ca9b8', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.559261+00', '{"kind":"message_admitted","message":"01a2caaf-20cf-774a-a745-07d7a950e27f"}', 1695328697),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 11, '01a2caaf-20d5-720d-b177-076096fa5cd3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.564981+00', '{"kind":"message_admitted","message":"01a2caaf-20d5-720d-b177-075fd6467470"}', -1761977133),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 12, '01a2caaf-20dc-7350-a587-5f2800bb5f00', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:04.571652+00', '{"kind":"message_withdrawn","message":"01a2caaf-20d5-720d-b177-075fd6467470"}', 12279553),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 1, '01a2caaf-213b-7197-8845-506a10ec6a2c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:04.667503+00', '{"kind":"message_admitted","message":"01a2caaf-213b-7197-8845-5069f4fea9f1"}', 283929133),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 2, '01a2caaf-213b-7197-8845-506c5d917024', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:04.667503+00', '{"kind":"turn_changed","turn":"01a2caaf-213b-7197-8845-506b8e75d84d","state":"PENDING","reason":null}', 1569812517),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 7, '01a2caaf-25ef-71fc-b766-b5c3fd58e02c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:05.870928+00', '{"kind":"turn_changed","turn":"01a2caaf-213b-7197-8845-506b8e75d84d","state":"RUNNING","reason":null}', -44507091),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 8, '01a2caaf-29dd-7781-b03c-a95bff950122', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:06.877346+00', '{"kind":"run_ended","run":"01a2caaf-25ee-76dd-87ad-819eddfd01e3"}', -7012061),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 9, '01a2caaf-29dd-7781-b03c-a95cdb67798c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 116, '2026-12-31 06:00:06.877346+00', '{"kind":"turn_changed","turn":"01a2caaf-213b-7197-8845-506b8e75d84d","state":"FAILED","reason":"ATTEMPTS_EXHAUSTED"}', -613975667),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 10, '01a2caaf-2a09-750e-aef0-f063feedd4ab', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:06.920168+00', '{"kind":"message_admitted","message":"01a2caaf-2a09-750e-aef0-f0629320d261"}', -17967957),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 11, '01a2caaf-2a09-750e-aef0-f065845bb923', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.920168+00', '{"kind":"turn_changed","turn":"01a2caaf-2a09-750e-aef0-f06468fa173c","state":"PENDING","reason":null}', -2074363613),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 12, '01a2caaf-2a10-703e-91bd-80b3ae14e308', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:06.927865+00', '{"kind":"message_taken","message":"01a2caaf-2a09-750e-aef0-f0629320d261"}', -1374362871),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 13, '01a2caaf-2a10-703e-91bd-80b4e6abf414', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.927865+00', '{"kind":"turn_changed","turn":"01a2caaf-2a09-750e-aef0-f06468fa173c","state":"RUNNING","reason":null}', -424938475),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 14, '01a2caaf-2a19-7681-b952-9f5cdb6cfcbd', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:06.936966+00', '{"kind":"run_ended","run":"01a2caaf-2a0f-71a7-8783-0fb4685e039a"}', -613614403),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 15, '01a2caaf-2a19-7681-b952-9f5d28532712', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:00:06.936966+00', '{"kind":"turn_changed","turn":"01a2caaf-2a09-750e-aef0-f06468fa173c","state":"RECOVERING","reason":"HANDED_BACK"}', 676538131),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 1, '01a2caaf-2a1f-770b-9055-8a83bd029f40', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:06.942987+00', '{"kind":"message_admitted","message":"01a2caaf-2a1f-770b-9055-8a8213f34926"}', -1123901631),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 2, '01a2caaf-2a1f-770b-9055-8a852ab12808', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.942987+00', '{"kind":"turn_changed","turn":"01a2caaf-2a1f-770b-9055-8a8443b1326c","state":"PENDING","reason":null}', 716253193),
	('settled', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', 1, '01a2caaf-2a39-74ba-a7e5-d8081d5c82f5', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:06.969332+00', '{"kind":"message_admitted","message":"01a2caaf-2a39-74ba-a7e5-d8075be500d1"}', 492602101),
	('settled', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', 2, '01a2caaf-2a39-74ba-a7e5-d80a60b8a196', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.969332+00', '{"kind":"turn_changed","turn":"01a2caaf-2a39-74ba-a7e5-d809ff354870","state":"PENDING","reason":null}', 1622712727),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 5, '01a2caaf-2a40-725a-ade5-797665e0059e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:00:06.975514+00', '{"kind":"turn_changed","turn":"01a2caaf-2a1f-770b-9055-8a8443b1326c","state":"RUNNING","reason":"STOP_REQUESTED"}', 1709180319),
	('settled', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 3, '01a2caaf-2a47-75b9-80c7-5200d1e1803f', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:06.982554+00', '{"kind":"message_withdrawn","message":"01a2caaf-2a2f-76f3-a621-5b370b628d66"}', -773750721),
	('settled', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 4, '01a2caaf-2a47-75b9-80c7-5201e70f83d2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:00:06.982554+00', '{"kind":"turn_changed","turn":"01a2caaf-2a2f-76f3-a621-5b398ecee154","state":"ABORTED","reason":"CANCELLED"}', -418413613),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 6, '01a2caaf-2a81-7365-9576-811980b16482', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.041193+00', '{"kind":"run_ended","run":"01a2caaf-2a25-739a-8cf9-a29b28c4233b"}', -2135858045),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 7, '01a2caaf-2a81-7365-9576-811ae0c87304', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 106, '2026-12-31 06:00:07.041193+00', '{"kind":"turn_changed","turn":"01a2caaf-2a1f-770b-9055-8a8443b1326c","state":"ABORTED","reason":"STOPPED"}', -523734267),
	('settled', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 3, '01a2caaf-2a95-77ce-96e5-dda98bd1433f', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:07.060578+00', '{"kind":"message_withdrawn","message":"01a2caaf-2a8a-7128-a576-f20fcd9eb5e6"}', -1949220033),
	('settled', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 4, '01a2caaf-2a95-77ce-96e5-ddaa358aa694', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:00:07.060578+00', '{"kind":"turn_changed","turn":"01a2caaf-2a8a-7128-a576-f211dedcd5b1","state":"ABORTED","reason":"CANCELLED"}', 898279061),
	('settled', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 1, '01a2caaf-2a95-77ce-96e5-ddaef8adf382', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.06058+00', '{"kind":"message_admitted","message":"01a2caaf-2a95-77ce-96e5-ddadbc55306f"}', -122817661),
	('settled', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 2, '01a2caaf-2a95-77ce-96e5-ddb03c845d96', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.06058+00', '{"kind":"turn_changed","turn":"01a2caaf-2a95-77ce-96e5-ddaf610dc50e","state":"PENDING","reason":null}', 1015307671),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 1, '01a2caaf-2a9b-7338-95fb-cb941c429112', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:00:07.067513+00', '{"kind":"audience_changed","audience":"PENDING"}', 474124563),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 5, '01a2caaf-25eb-7471-b757-ba1a26d3a1f5', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:05.867184+00', '{"kind":"run_ended","run":"01a2caaf-2142-708a-8d49-ecfc46eb5145"}', 651403765),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 6, '01a2caaf-25eb-7471-b757-ba1b753af87a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 114, '2026-12-31 06:00:05.867184+00', '{"kind":"turn_changed","turn":"01a2caaf-213b-7197-8845-506b8e75d84d","state":"RECOVERING","reason":"LEASE_LAPSED"}', 1966798971),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 3, '01a2caaf-2a26-76bb-9995-c64c06540c4f', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:06.950303+00', '{"kind":"message_taken","message":"01a2caaf-2a1f-770b-9055-8a8213f34926"}', 106171471),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 4, '01a2caaf-2a26-76bb-9995-c64d0bf1ba32', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.950303+00', '{"kind":"turn_changed","turn":"01a2caaf-2a1f-770b-9055-8a8443b1326c","state":"RUNNING","reason":null}', 200391219),
	('settled', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 1, '01a2caaf-2a2f-76f3-a621-5b3818edcffd', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:06.958602+00', '{"kind":"message_admitted","message":"01a2caaf-2a2f-76f3-a621-5b370b628d66"}', 418238461),
	('settled', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 2, '01a2caaf-2a2f-76f3-a621-5b3adf404a94', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:06.958602+00', '{"kind":"turn_changed","turn":"01a2caaf-2a2f-76f3-a621-5b398ecee154","state":"PENDING","reason":null}', -549434731),
	('settled', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 1, '01a2caaf-2a8a-7128-a576-f21096176352', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.050173+00', '{"kind":"message_admitted","message":"01a2caaf-2a8a-7128-a576-f20fcd9eb5e6"}', -1776852141),
	('settled', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 2, '01a2caaf-2a8a-7128-a576-f212f65c166d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.050173+00', '{"kind":"turn_changed","turn":"01a2caaf-2a8a-7128-a576-f211dedcd5b1","state":"PENDING","reason":null}', -161737107),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 5, '01a2caaf-2aae-70cd-a283-fc0408a5b478', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.085429+00', '{"kind":"message_taken","message":"01a2caaf-2aa7-7457-a33c-f3317597e8c0"}', 145077369),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 6, '01a2caaf-2aae-70cd-a283-fc0517a789fb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.085429+00', '{"kind":"turn_changed","turn":"01a2caaf-2aa7-7457-a33c-f333572d32ac","state":"RUNNING","reason":null}', 396855803),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 1, '01a2caaf-2ab7-7665-b4a4-b05105b63c68', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.094796+00', '{"kind":"message_admitted","message":"01a2caaf-2ab7-7665-b4a4-b05091085cb0"}', 95829097),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 2, '01a2caaf-2ab7-7665-b4a4-b05356e73965', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.094796+00', '{"kind":"turn_changed","turn":"01a2caaf-2ab7-7665-b4a4-b052a3474cb8","state":"PENDING","reason":null}', 1457994085),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 3, '01a2caaf-2abe-71f8-8557-de9d9806926d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.101893+00', '{"kind":"message_taken","message":"01a2caaf-2ab7-7665-b4a4-b05091085cb0"}', -1744399763),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 4, '01a2caaf-2abe-71f8-8557-de9ec590aa6c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.101893+00', '{"kind":"turn_changed","turn":"01a2caaf-2ab7-7665-b4a4-b052a3474cb8","state":"RUNNING","reason":null}', -980374931),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 5, '01a2caaf-2ad8-733b-90be-c406182c78e6', 'progress', '01a2caaf-2abd-702d-85bb-aec461f5d8aa', NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:00:07.128354+00', '{"kind":"progress","title":"Sums","detail":null}', 405567719),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 9, '01a2caaf-2b06-7659-a9cd-d2594e24cd49', 'delegation_ended', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 06:00:07.174183+00', '{"kind":"delegation_ended","delegation":"01a2caaf-2ab6-748b-8c8d-4f610da89389","status":"COMPLETED"}', 1311034697),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 10, '01a2caaf-2b06-7659-a9cd-d25b93a73d92', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.174183+00', '{"kind":"message_admitted","message":"01a2caaf-2b06-7659-a9cd-d25a5d0fdac1"}', -1817756269),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 11, '01a2caaf-2b06-7659-a9cd-d25d1b049aa0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.174183+00', '{"kind":"turn_changed","turn":"01a2caaf-2b06-7659-a9cd-d25cb4893400","state":"PENDING","reason":null}', 453286561),
	('settled', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 3, '01a2caaf-2b23-705e-8672-200233e2b05d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.202923+00', '{"kind":"message_taken","message":"01a2caaf-2b17-7620-8fc1-d2a0f7968d05"}', 870494301),
	('settled', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 4, '01a2caaf-2b23-705e-8672-200375f1779d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.202923+00', '{"kind":"turn_changed","turn":"01a2caaf-2b17-7620-8fc1-d2a2cf2f64da","state":"RUNNING","reason":null}', 1978759069),
	('settled', '01a2caaf-2b2f-7633-b591-ad16148657bd', 1, '01a2caaf-2b33-75be-b2d0-95f564b79461', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:00:07.219081+00', '{"kind":"audience_changed","audience":"PENDING"}', 1689752673),
	('settled', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 3, '01a2caaf-2b54-76b5-81f8-d573df0b05e1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 118, '2026-12-31 06:00:07.251841+00', '{"kind":"turn_changed","turn":"01a2caaf-2b41-70af-b992-f0dec7448df2","state":"PENDING","reason":"AUDIENCE_UNVERIFIED"}', -552925727),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 3, '01a2caaf-2b76-735b-8e74-ccf4231e568e', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.284668+00', '{"kind":"message_taken","message":"01a2caaf-2b69-77d9-9d83-2bb46c18e1f3"}', 589190799),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 4, '01a2caaf-2b76-735b-8e74-ccf5c3c0a3dc', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.284668+00', '{"kind":"turn_changed","turn":"01a2caaf-2b69-77d9-9d83-2bb6a269a74d","state":"RUNNING","reason":null}', -1010785315),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 11, '01a2caaf-2be3-75db-b590-8ef8a83ab0ca', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.394927+00', '{"kind":"run_ended","run":"01a2caaf-2bb9-73cb-8b0d-6b958cb8371a"}', -1472548661),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 12, '01a2caaf-2be3-75db-b590-8ef92e7a6910', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.394927+00', '{"kind":"turn_changed","turn":"01a2caaf-2bb1-734f-bbde-75ad20d3f59b","state":"COMPLETED","reason":null}', 779774225),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 1, '01a2caaf-2be4-7374-9ba8-97fc97038f6e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.394929+00', '{"kind":"message_admitted","message":"01a2caaf-2be4-7374-9ba8-97fb07ab4fc4"}', -1761374353),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 2, '01a2caaf-2be4-7374-9ba8-97fe05043044', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.394929+00', '{"kind":"turn_changed","turn":"01a2caaf-2be4-7374-9ba8-97fdd48a0391","state":"PENDING","reason":null}', 84160581),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 5, '01a2caaf-2bfb-7255-830f-ee3fa2cd6107', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.41886+00', '{"kind":"run_ended","run":"01a2caaf-2beb-7154-8dec-9ae1ce687e16"}', -1563598585),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 6, '01a2caaf-2bfb-7255-830f-ee409b55f508', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.41886+00', '{"kind":"turn_changed","turn":"01a2caaf-2be4-7374-9ba8-97fdd48a0391","state":"COMPLETED","reason":null}', -1688865527),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 13, '01a2caaf-2c03-77af-8a8e-c093c6a0217e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.426226+00', '{"kind":"message_admitted","message":"01a2caaf-2c03-77af-8a8e-c09201469a25"}', -962584193),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 14, '01a2caaf-2c03-77af-8a8e-c095c6a0a036', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.426226+00', '{"kind":"turn_changed","turn":"01a2caaf-2c03-77af-8a8e-c09404304a84","state":"PENDING","reason":null}', -962551753),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 15, '01a2caaf-2c09-70c8-9874-6b0126d475a8', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.433113+00', '{"kind":"message_taken","message":"01a2caaf-2c03-77af-8a8e-c09201469a25"}', 651457961),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 16, '01a2caaf-2c09-70c8-9874-6b02dfcf7c3a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.433113+00', '{"kind":"turn_changed","turn":"01a2caaf-2c03-77af-8a8e-c09404304a84","state":"RUNNING","reason":null}', -540050373),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 9, '01a2caaf-2c2e-76b1-ab8e-6fa2d2856318', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.47038+00', '{"kind":"message_taken","message":"01a2caaf-2c28-717e-b42b-779dcc1c5cc0"}', -763010279),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 10, '01a2caaf-2c2e-76b1-ab8e-6fa324f7da7d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.47038+00', '{"kind":"turn_changed","turn":"01a2caaf-2c28-717e-b42b-779fd458a455","state":"RUNNING","reason":null}', 620223101),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 1, '01a2caaf-2c50-762d-b7f0-5c929a4cabee', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.50424+00', '{"kind":"message_admitted","message":"01a2caaf-2c50-762d-b7f0-5c9157dfd413"}', -1706251281),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 2, '01a2caaf-2c50-762d-b7f0-5c94521c3b8d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.50424+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c93baa70413","state":"PENDING","reason":null}', 1377581965),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 1, '01a2caaf-2c50-762d-b7f0-5c98748c0876', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.504242+00', '{"kind":"message_admitted","message":"01a2caaf-2c50-762d-b7f0-5c97c48c8ed2"}', 1955334263),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 2, '01a2caaf-2c50-762d-b7f0-5c9a634a2dcb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.504242+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c996655ca93","state":"PENDING","reason":null}', 1665805771),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 1, '01a2caaf-2c50-762d-b7f0-5c9e3e4aafc2', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.504244+00', '{"kind":"message_admitted","message":"01a2caaf-2c50-762d-b7f0-5c9d38bf5bf0"}', 1045082051),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 2, '01a2caaf-2c50-762d-b7f0-5ca026034cd3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.504244+00', '{"kind":"turn_changed","turn":"01a2caaf-2c50-762d-b7f0-5c9fd282c943","state":"PENDING","reason":null}', 637750483),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 3, '01a2caaf-3341-73c9-ae94-63dd3747615a', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:09.280801+00', '{"kind":"message_taken","message":"01a2caaf-3339-710b-94cc-c2a9bd8830bf"}', 927424859),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 4, '01a2caaf-3341-73c9-ae94-63de5ab4d434', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.280801+00', '{"kind":"turn_changed","turn":"01a2caaf-3339-710b-94cc-c2abfb57db06","state":"RUNNING","reason":null}', 1521800245),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 5, '01a2caaf-33a4-76e5-ab2d-915063c11b43', 'usage', '01a2caaf-3395-7030-9388-5653ec51f76c', NULL, NULL, NULL, NULL, false, 91, '2026-12-31 06:00:09.379589+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":null,"total_tokens":20}', 1673599811),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 6, '01a2caaf-33ab-74e1-8c48-3b2ca53bf891', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:09.387098+00', '{"kind":"run_ended","run":"01a2caaf-3395-7030-9388-5653ec51f76c"}', -1522796399),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 7, '01a2caaf-33ab-74e1-8c48-3b2dec70d967', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:09.387098+00', '{"kind":"turn_changed","turn":"01a2caaf-3390-724d-a938-4f99d9922075","state":"COMPLETED","reason":null}', -328148633),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 1, '01a2caaf-40f8-7334-9f47-d31488ef1160', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.791675+00', '{"kind":"message_admitted","message":"01a2caaf-40f8-7334-9f47-d313020f3984"}', -1997598367),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 2, '01a2caaf-40f8-7334-9f47-d3167c68ff78', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.791675+00', '{"kind":"turn_changed","turn":"01a2caaf-40f8-7334-9f47-d3158cca3ce0","state":"PENDING","reason":null}', 2087255929),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 3, '01a2caaf-40ff-72f4-8277-353bbef8f923', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:12.798526+00', '{"kind":"message_taken","message":"01a2caaf-40f8-7334-9f47-d313020f3984"}', -1090979549),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 4, '01a2caaf-40ff-72f4-8277-353ca4e1c428', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.798526+00', '{"kind":"turn_changed","turn":"01a2caaf-40f8-7334-9f47-d3158cca3ce0","state":"RUNNING","reason":null}', -1528708055),
	('crashed', '01a2caaf-4106-71d4-a786-ef6b84b91157', 1, '01a2caaf-4106-71d4-a786-ef6dd7b3e3e1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.805784+00', '{"kind":"message_admitted","message":"01a2caaf-4106-71d4-a786-ef6c1c5fefab"}', -676076575),
	('crashed', '01a2caaf-4106-71d4-a786-ef6b84b91157', 2, '01a2caaf-4106-71d4-a786-ef6f5694d36e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.805784+00', '{"kind":"turn_changed","turn":"01a2caaf-4106-71d4-a786-ef6e9c0d1a55","state":"PENDING","reason":null}', 1452594031),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 1, '01a2caaf-410c-7698-8afa-1b8b1cd8ccf0', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.811852+00', '{"kind":"message_admitted","message":"01a2caaf-410c-7698-8afa-1b8a791a5999"}', 483970289),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 2, '01a2caaf-410c-7698-8afa-1b8d12304a2d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.811852+00', '{"kind":"turn_changed","turn":"01a2caaf-410c-7698-8afa-1b8c5db79988","state":"PENDING","reason":null}', 305154605),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 4, '01a2caaf-2cd1-7657-b133-36ed926f4b95', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.632181+00', '{"kind":"turn_changed","turn":"01a2caaf-2cc8-7353-8be9-bf54d01b446c","state":"RUNNING","reason":null}', -1838199915),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 17, '01a2caaf-2d48-708e-8e94-9fc322ba320b', 'allowance_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 80, '2026-12-31 06:00:07.751993+00', '{"kind":"allowance_withdrawn","question":"01a2caaf-2d3c-75f2-8f54-f4aeacbfdf07"}', 582627851),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 18, '01a2caaf-2d4f-7747-8987-2cfc458d46e1', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.758679+00', '{"kind":"question_asked","question":"01a2caaf-2d4d-706e-ae9e-625a7522a603"}', 1166886625),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 19, '01a2caaf-2d4f-7747-8987-2cfdbb67b47f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.758679+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"WAITING","reason":null}', -1150831489),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 20, '01a2caaf-2d57-7363-ab7a-25bf6583a566', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:07.766318+00', '{"kind":"question_answered","question":"01a2caaf-2d4d-706e-ae9e-625a7522a603"}', 1703126375),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 21, '01a2caaf-2d57-7363-ab7a-25c027d637aa', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.766318+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', 668350379),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 22, '01a2caaf-2d5b-75aa-9211-05c375ff2871', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.771251+00', '{"kind":"question_asked","question":"01a2caaf-2d5a-711a-bd75-4705dae2584f"}', 1979656305),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 23, '01a2caaf-2d5b-75aa-9211-05c4d62d820d', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:07.771251+00', '{"kind":"question_answered","question":"01a2caaf-2d5a-711a-bd75-4705dae2584f"}', -701660659),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 24, '01a2caaf-2d60-76fd-894a-9376e8922edb', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.775863+00', '{"kind":"question_asked","question":"01a2caaf-2d5f-7211-8b29-f0ce32079f5a"}', -393072933),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 25, '01a2caaf-2d60-76fd-894a-937764837bff', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.775863+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"WAITING","reason":null}', 1686338559),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 26, '01a2caaf-2d65-70b0-8aa2-69868b8d39d6', 'question_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 79, '2026-12-31 06:00:07.78091+00', '{"kind":"question_withdrawn","question":"01a2caaf-2d5f-7211-8b29-f0ce32079f5a"}', -1953678889),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 27, '01a2caaf-2d65-70b0-8aa2-6987a41467ac', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.78091+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', -1542166611),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 3, '01a2caaf-2d71-74c9-baf7-5c7c50d59705', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.793043+00', '{"kind":"message_taken","message":"01a2caaf-2d6b-7235-8a96-3570cb85eeee"}', 1356175109),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 4, '01a2caaf-2d71-74c9-baf7-5c7d34a1f9e2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.793043+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RUNNING","reason":null}', 883030499),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 5, '01a2caaf-2d78-74b4-8b12-57ace0e88227', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.79988+00', '{"kind":"run_ended","run":"01a2caaf-2d70-74be-9555-dcbf01874d64"}', -521633241),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 6, '01a2caaf-2d78-74b4-8b12-57ad2326eb10', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 112, '2026-12-31 06:00:07.79988+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RECOVERING","reason":"SIGNED_OUT"}', 589753105),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 7, '01a2caaf-2d7d-72e4-9080-a088f95feaad', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.804518+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RUNNING","reason":null}', -111154515),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 8, '01a2caaf-2d82-74d8-9f02-5890e32583f3', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.810062+00', '{"kind":"run_ended","run":"01a2caaf-2d7c-75ca-ba93-d64553c2e82b"}', -484080653),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 9, '01a2caaf-2d82-74d8-9f02-589135422764', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 119, '2026-12-31 06:00:07.810062+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RECOVERING","reason":"MODEL_UNAVAILABLE"}', 893527909),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 10, '01a2caaf-2d87-7322-8b29-3e9f69753d7b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.814822+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RUNNING","reason":null}', 1769291131),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 5, '01a2caaf-2e35-71b3-adc0-2c98ae105a0b', 'usage', '01a2caaf-2e28-7671-9219-45c77e99771b', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:00:07.988444+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -1374660085),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 6, '01a2caaf-2e35-71b3-adc0-2c9936b58b6b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 06:00:07.988445+00', '{"kind":"turn_changed","turn":"01a2caaf-2e22-70c8-bd71-62acc50afbba","state":"RUNNING","reason":"TOKEN_LIMIT"}', 917867371),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 7, '01a2caaf-2e45-74d7-952d-51761110af40', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:08.004551+00', '{"kind":"run_ended","run":"01a2caaf-2e28-7671-9219-45c77e99771b"}', 286306113),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 8, '01a2caaf-2e45-74d7-952d-517784a9dc86', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 06:00:08.004551+00', '{"kind":"turn_changed","turn":"01a2caaf-2e22-70c8-bd71-62acc50afbba","state":"ABORTED","reason":"TOKEN_LIMIT"}', -2069242745),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 1, '01a2caaf-2e4c-75fe-9888-f9f769d7e1f0', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:08.01255+00', '{"kind":"message_admitted","message":"01a2caaf-2e4c-75fe-9888-f9f67ced9f20"}', 1775755761),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 2, '01a2caaf-2e4c-75fe-9888-f9f91937f1d3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:08.01255+00', '{"kind":"turn_changed","turn":"01a2caaf-2e4c-75fe-9888-f9f897caa2f6","state":"PENDING","reason":null}', 423096787),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 3, '01a2caaf-2e53-7538-9d98-d3dc2ff8780b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:08.018568+00', '{"kind":"message_taken","message":"01a2caaf-2e4c-75fe-9888-f9f67ced9f20"}', 804812811),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 4, '01a2caaf-2e53-7538-9d98-d3ddc9bb5cad', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:08.018568+00', '{"kind":"turn_changed","turn":"01a2caaf-2e4c-75fe-9888-f9f897caa2f6","state":"RUNNING","reason":null}', -910467923),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 5, '01a2caaf-2e59-7249-bf1f-ad5480e8a397', 'usage', '01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:00:08.025172+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -2132237417),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 6, '01a2caaf-3277-7118-bdbb-9aa1c8c14d5c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:09.079251+00', '{"kind":"turn_changed","turn":"01a2caaf-2e4c-75fe-9888-f9f897caa2f6","state":"RUNNING","reason":"TIME_LIMIT"}', -926855843),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 7, '01a2caaf-3283-7219-8c6b-8334398eb5d5', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:09.09056+00', '{"kind":"run_ended","run":"01a2caaf-2e52-7036-9bb0-0a5d22fad9e3"}', 965653973),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 8, '01a2caaf-3283-7219-8c6b-8335458fe8b5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:09.09056+00', '{"kind":"turn_changed","turn":"01a2caaf-2e4c-75fe-9888-f9f897caa2f6","state":"ABORTED","reason":"TIME_LIMIT"}', 1167059125),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 3, '01a2caaf-33bd-7380-8ef1-6358a737f6c9', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:09.40366+00', '{"kind":"message_withdrawn","message":"01a2caaf-33b4-77f1-b9ef-adc25694647a"}', -1489504567),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 4, '01a2caaf-33bd-7380-8ef1-635948343b3b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:00:09.40366+00', '{"kind":"turn_changed","turn":"01a2caaf-33b4-77f1-b9ef-adc4044e5a78","state":"ABORTED","reason":"CANCELLED"}', 1211382587),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 3, '01a2caaf-4112-7209-b190-0725011f5fa6', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:12.817565+00', '{"kind":"message_taken","message":"01a2caaf-410c-7698-8afa-1b8a791a5999"}', 18833319),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 4, '01a2caaf-4112-7209-b190-0726c5f894d9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.817565+00', '{"kind":"turn_changed","turn":"01a2caaf-410c-7698-8afa-1b8c5db79988","state":"RUNNING","reason":null}', -973564711),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 3, '01a2caaf-4134-712b-9b31-c2a6dc07320b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:12.851265+00', '{"kind":"message_taken","message":"01a2caaf-4127-7023-9bc8-e2a9ee52e5c6"}', -603508213),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 4, '01a2caaf-4134-712b-9b31-c2a7d739a609', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.851265+00', '{"kind":"turn_changed","turn":"01a2caaf-4127-7023-9bc8-e2ab240edd3a","state":"RUNNING","reason":null}', -684087799),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 8, '01a2caaf-2cfb-742d-9e13-eac7fc68c424', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.675055+00', '{"kind":"run_ended","run":"01a2caaf-2ccf-71ce-9b23-e35b56fafef4"}', -60242907),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 9, '01a2caaf-2cfb-742d-9e13-eac83ddea533', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.675055+00', '{"kind":"turn_changed","turn":"01a2caaf-2cc8-7353-8be9-bf54d01b446c","state":"COMPLETED","reason":null}', 1038001459),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 10, '01a2caaf-2d09-7149-aa10-977f192659e3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.689427+00', '{"kind":"message_admitted","message":"01a2caaf-2d09-7149-aa10-977eab434e84"}', 421943779),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 11, '01a2caaf-2d09-7149-aa10-978157b8b477', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.689427+00', '{"kind":"turn_changed","turn":"01a2caaf-2d09-7149-aa10-9780c9e7c4fa","state":"PENDING","reason":null}', 1471722615),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 12, '01a2caaf-2d0f-761b-b6c3-fdbbd764c65b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.694865+00', '{"kind":"message_taken","message":"01a2caaf-2d09-7149-aa10-977eab434e84"}', -681261477),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 13, '01a2caaf-2d0f-761b-b6c3-fdbcb7aaa347', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.694865+00', '{"kind":"turn_changed","turn":"01a2caaf-2d09-7149-aa10-9780c9e7c4fa","state":"RUNNING","reason":null}', -1213553849),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 14, '01a2caaf-2d15-76aa-abdf-db53b4f9272e', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.701299+00', '{"kind":"run_ended","run":"01a2caaf-2d0e-7058-9335-3fab65ec950f"}', -1258739921),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 15, '01a2caaf-2d15-76aa-abdf-db547377d725', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:07.701299+00', '{"kind":"turn_changed","turn":"01a2caaf-2d09-7149-aa10-9780c9e7c4fa","state":"COMPLETED","reason":null}', 1937233701),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 1, '01a2caaf-2d1b-7794-a62b-7b4e64b32390', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.706718+00', '{"kind":"message_admitted","message":"01a2caaf-2d1b-7794-a62b-7b4d98f226b7"}', 1689461649),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 2, '01a2caaf-2d1b-7794-a62b-7b504378d4c7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.706718+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"PENDING","reason":null}', 1131992263),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 5, '01a2caaf-2d27-7372-9bc4-7e5719d690e6', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.718551+00', '{"kind":"question_asked","question":"01a2caaf-2d25-7497-b5d9-666c11efe70a"}', 433492199),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 6, '01a2caaf-2d27-7372-9bc4-7e587ba58d66', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.718551+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"WAITING","reason":null}', 2074447207),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 7, '01a2caaf-2d2e-7425-9be5-f71c55eef9d9', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:07.725772+00', '{"kind":"question_answered","question":"01a2caaf-2d25-7497-b5d9-666c11efe70a"}', 1441724889),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 8, '01a2caaf-2d2e-7425-9be5-f71d595b5c4b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.725772+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', 1499159627),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 9, '01a2caaf-2d33-7518-9fe5-0f6f3ad61658', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:00:07.731123+00', '{"kind":"question_asked","question":"01a2caaf-2d32-716b-a454-ed243288a8ea"}', 987108953),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 10, '01a2caaf-2d33-7518-9fe5-0f70419258ac', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.731123+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"WAITING","reason":null}', 1100109997),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 11, '01a2caaf-2d38-7603-baf3-63aaa7ab26bf', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:00:07.735918+00', '{"kind":"question_answered","question":"01a2caaf-2d32-716b-a454-ed243288a8ea"}', -1481955649),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 12, '01a2caaf-2d38-7603-baf3-63ab1e8dad2c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.735918+00', '{"kind":"turn_changed","turn":"01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8","state":"RUNNING","reason":null}', 512601389),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 1, '01a2caaf-2e22-70c8-bd71-62abee48c0f1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.96983+00', '{"kind":"message_admitted","message":"01a2caaf-2e22-70c8-bd71-62aa27802c7d"}', -297221903),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 2, '01a2caaf-2e22-70c8-bd71-62ad58669316', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.96983+00', '{"kind":"turn_changed","turn":"01a2caaf-2e22-70c8-bd71-62acc50afbba","state":"PENDING","reason":null}', 1483117335),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 3, '01a2caaf-2e2a-71d0-a8fa-886725ecfbcd', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.977634+00', '{"kind":"message_taken","message":"01a2caaf-2e22-70c8-bd71-62aa27802c7d"}', 636287949),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 4, '01a2caaf-2e2a-71d0-a8fa-8868a6b65887', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.977634+00', '{"kind":"turn_changed","turn":"01a2caaf-2e22-70c8-bd71-62acc50afbba","state":"RUNNING","reason":null}', -1497999225),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 1, '01a2caaf-32ea-74d5-8b90-65c7dda5988e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:09.194551+00', '{"kind":"message_admitted","message":"01a2caaf-32ea-74d5-8b90-65c684ccf254"}', -576350065),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 2, '01a2caaf-32ea-74d5-8b90-65c9e365bdd4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.194551+00', '{"kind":"turn_changed","turn":"01a2caaf-32ea-74d5-8b90-65c8fe0ddc17","state":"PENDING","reason":null}', -479871531),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 3, '01a2caaf-32f2-766d-aa33-533691a12c2d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:09.201738+00', '{"kind":"message_taken","message":"01a2caaf-32ea-74d5-8b90-65c684ccf254"}', -1851708371),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 4, '01a2caaf-32f2-766d-aa33-53371fabdc00', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.201738+00', '{"kind":"turn_changed","turn":"01a2caaf-32ea-74d5-8b90-65c8fe0ddc17","state":"RUNNING","reason":null}', 531356673),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 1, '01a2caaf-3390-724d-a938-4f9819d8f12c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:09.360006+00', '{"kind":"message_admitted","message":"01a2caaf-3390-724d-a938-4f97480609c5"}', 433647917),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 2, '01a2caaf-3390-724d-a938-4f9a57c36535', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.360006+00', '{"kind":"turn_changed","turn":"01a2caaf-3390-724d-a938-4f99d9922075","state":"PENDING","reason":null}', 1472423221),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 3, '01a2caaf-3396-7690-8b21-48ae527d95e1', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:09.366171+00', '{"kind":"message_taken","message":"01a2caaf-3390-724d-a938-4f97480609c5"}', 1383962081),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 4, '01a2caaf-3396-7690-8b21-48af712c9891', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.366171+00', '{"kind":"turn_changed","turn":"01a2caaf-3390-724d-a938-4f99d9922075","state":"RUNNING","reason":null}', 1898748049),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 5, '01a2caaf-411b-7196-8e2f-bfb6884dd751', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:12.826758+00', '{"kind":"run_ended","run":"01a2caaf-4111-758c-9b25-32269906304a"}', -2008164527),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 6, '01a2caaf-411b-7196-8e2f-bfb7bffbaa22', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:12.826758+00', '{"kind":"turn_changed","turn":"01a2caaf-410c-7698-8afa-1b8c5db79988","state":"COMPLETED","reason":null}', -1074025949),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 1, '01a2caaf-4127-7023-9bc8-e2aa3287e394', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.838582+00', '{"kind":"message_admitted","message":"01a2caaf-4127-7023-9bc8-e2a9ee52e5c6"}', 847766421),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 2, '01a2caaf-4127-7023-9bc8-e2ac84b5535a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.838582+00', '{"kind":"turn_changed","turn":"01a2caaf-4127-7023-9bc8-e2ab240edd3a","state":"PENDING","reason":null}', -2068491429),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 1, '01a2caaf-412c-740d-b251-927f69fbf3f6', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.844682+00', '{"kind":"message_admitted","message":"01a2caaf-412c-740d-b251-927e6b4711c6"}', 1778119671),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 2, '01a2caaf-412d-7212-89c2-dd4d96b86dd7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.844682+00', '{"kind":"turn_changed","turn":"01a2caaf-412c-740d-b251-928056756e71","state":"PENDING","reason":null}', -1766298153),
	('crashed', '01a2caaf-412d-7212-89c2-dd4fe3f96562', 1, '01a2caaf-412d-7212-89c2-dd517972cdd3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.844684+00', '{"kind":"message_admitted","message":"01a2caaf-412d-7212-89c2-dd5000372926"}', 2037566931),
	('crashed', '01a2caaf-412d-7212-89c2-dd4fe3f96562', 2, '01a2caaf-412d-7212-89c2-dd535444914f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.844684+00', '{"kind":"turn_changed","turn":"01a2caaf-412d-7212-89c2-dd5284c48dd2","state":"PENDING","reason":null}', 1413779791),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 12, '01a2caaf-2d8d-774b-8644-e6c099df75d8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:00:07.820669+00', '{"kind":"turn_changed","turn":"01a2caaf-2d6b-7235-8a96-3572ee712a1f","state":"RECOVERING","reason":"USAGE_LIMIT"}', -1713408551),
	('settled', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', 1, '01a2caaf-2d92-718a-8ccd-2e60a2680b2e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.825769+00', '{"kind":"message_admitted","message":"01a2caaf-2d92-718a-8ccd-2e5f1aeda24e"}', -1570239697),
	('settled', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', 2, '01a2caaf-2d92-718a-8ccd-2e62ad0e385d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:07.825769+00', '{"kind":"turn_changed","turn":"01a2caaf-2d92-718a-8ccd-2e6185e83b29","state":"PENDING","reason":"NOT_BEFORE"}', -1391576995),
	('settled', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', 1, '01a2caaf-2d99-75ab-bf02-cf1f5604530e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.832844+00', '{"kind":"message_admitted","message":"01a2caaf-2d99-75ab-bf02-cf1e8cf42e8c"}', 1443123983),
	('settled', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', 2, '01a2caaf-2d99-75ab-bf02-cf215c31ed7a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:07.832844+00', '{"kind":"turn_changed","turn":"01a2caaf-2d99-75ab-bf02-cf2050c9d909","state":"PENDING","reason":"DEPENDENCY"}', 1546775931),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 1, '01a2caaf-2d9f-71e0-93b6-fc2613d6130b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.83872+00', '{"kind":"message_admitted","message":"01a2caaf-2d9f-71e0-93b6-fc2529574b61"}', 332796683),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 2, '01a2caaf-2d9f-71e0-93b6-fc28db242a23', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.83872+00', '{"kind":"turn_changed","turn":"01a2caaf-2d9f-71e0-93b6-fc27a4bd462a","state":"PENDING","reason":null}', -618386909),
	('settled', '01a2caaf-2da6-70a0-b336-4103b5190489', 1, '01a2caaf-2da6-70a0-b336-4105da74ccf7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.845674+00', '{"kind":"message_admitted","message":"01a2caaf-2da6-70a0-b336-4104a5b6b3d8"}', -629879561),
	('settled', '01a2caaf-2da6-70a0-b336-4103b5190489', 2, '01a2caaf-2da6-70a0-b336-4107db129185', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:07.845674+00', '{"kind":"turn_changed","turn":"01a2caaf-2da6-70a0-b336-4106a8780cb5","state":"PENDING","reason":"DEPENDENCY"}', -619540091),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 3, '01a2caaf-2dac-7667-ac51-2840c2eb18ce', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:07.852285+00', '{"kind":"message_withdrawn","message":"01a2caaf-2d9f-71e0-93b6-fc2529574b61"}', -1024780081),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 4, '01a2caaf-2dac-7667-ac51-2841cda59180', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:00:07.852285+00', '{"kind":"turn_changed","turn":"01a2caaf-2d9f-71e0-93b6-fc27a4bd462a","state":"ABORTED","reason":"CANCELLED"}', -844787327),
	('settled', '01a2caaf-2da6-70a0-b336-4103b5190489', 3, '01a2caaf-2db3-764f-bdc0-0b98e5d6c740', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:00:07.859213+00', '{"kind":"message_withdrawn","message":"01a2caaf-2da6-70a0-b336-4104a5b6b3d8"}', -438909119),
	('settled', '01a2caaf-2da6-70a0-b336-4103b5190489', 4, '01a2caaf-2db3-764f-bdc0-0b99730ea089', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:00:07.859213+00', '{"kind":"turn_changed","turn":"01a2caaf-2da6-70a0-b336-4106a8780cb5","state":"ABORTED","reason":"CANCELLED"}', 1930338441),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 1, '01a2caaf-2def-755f-90e6-0e7865f1e126', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:07.919501+00', '{"kind":"message_admitted","message":"01a2caaf-2def-755f-90e6-0e771ab3f4ef"}', 1710350631),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 2, '01a2caaf-2def-755f-90e6-0e7a7b7710d2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.919501+00', '{"kind":"turn_changed","turn":"01a2caaf-2def-755f-90e6-0e793bdeb33f","state":"PENDING","reason":null}', 2071400659),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 3, '01a2caaf-2df8-7351-b864-a00244163cd9', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:07.927727+00', '{"kind":"message_taken","message":"01a2caaf-2def-755f-90e6-0e771ab3f4ef"}', 1142308057),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 4, '01a2caaf-2df8-7351-b864-a003fb09f67b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:07.927727+00', '{"kind":"turn_changed","turn":"01a2caaf-2def-755f-90e6-0e793bdeb33f","state":"RUNNING","reason":null}', -83233157),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 5, '01a2caaf-2e01-75cb-b64a-3d7360712d69', 'usage', '01a2caaf-2df7-7322-8613-8d5725f2bca4', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:00:07.93648+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', 1618029929),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 6, '01a2caaf-2e01-75cb-b64a-3d7426bc979b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:07.936481+00', '{"kind":"turn_changed","turn":"01a2caaf-2def-755f-90e6-0e793bdeb33f","state":"RUNNING","reason":"COST_LIMIT"}', 649893787),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 7, '01a2caaf-2e1a-7552-b3fe-a3184627276a', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:07.961993+00', '{"kind":"run_ended","run":"01a2caaf-2df7-7322-8613-8d5725f2bca4"}', 1176971115),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 8, '01a2caaf-2e1a-7552-b3fe-a31928ffd020', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:00:07.961993+00', '{"kind":"turn_changed","turn":"01a2caaf-2def-755f-90e6-0e793bdeb33f","state":"ABORTED","reason":"COST_LIMIT"}', 687853601),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 5, '01a2caaf-32fc-7015-a8d3-092eed108839', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:09.211968+00', '{"kind":"run_ended","run":"01a2caaf-32f1-7634-82c9-8660ffb42401"}', -317683655),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 6, '01a2caaf-32fc-7015-a8d3-092fbef57e7b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 115, '2026-12-31 06:00:09.211968+00', '{"kind":"turn_changed","turn":"01a2caaf-32ea-74d5-8b90-65c8fe0ddc17","state":"RECOVERING","reason":"LEASE_REVOKED"}', -1091207557),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 1, '01a2caaf-3339-710b-94cc-c2aaed7b2b11', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:09.273605+00', '{"kind":"message_admitted","message":"01a2caaf-3339-710b-94cc-c2a9bd8830bf"}', -310695151),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 2, '01a2caaf-3339-710b-94cc-c2ac92596767', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:09.273605+00', '{"kind":"turn_changed","turn":"01a2caaf-3339-710b-94cc-c2abfb57db06","state":"PENDING","reason":null}', -1839634585),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 5, '01a2caaf-334d-77c5-a05d-2ee3a7053a68', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:09.293004+00', '{"kind":"run_ended","run":"01a2caaf-333f-77c7-a74c-9183bcb855e8"}', -1492829591),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 6, '01a2caaf-334d-77c5-a05d-2ee4c6d3f6d7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:09.293004+00', '{"kind":"turn_changed","turn":"01a2caaf-3339-710b-94cc-c2abfb57db06","state":"COMPLETED","reason":null}', -959187241),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 1, '01a2caaf-33b4-77f1-b9ef-adc37e27c1c6', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:09.395853+00', '{"kind":"message_admitted","message":"01a2caaf-33b4-77f1-b9ef-adc25694647a"}', 2116534727),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 2, '01a2caaf-33b4-77f1-b9ef-adc59f1c54bf', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 111, '2026-12-31 06:00:09.395853+00', '{"kind":"turn_changed","turn":"01a2caaf-33b4-77f1-b9ef-adc4044e5a78","state":"PENDING","reason":"BUDGET_SPENT"}', -1625533249),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 1, '01a2caaf-4142-771a-b4c1-2653ae02c365', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.866571+00', '{"kind":"message_admitted","message":"01a2caaf-4142-771a-b4c1-265200e5fdaa"}', -1375550619),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 2, '01a2caaf-4142-771a-b4c1-2655c81849f8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.866571+00', '{"kind":"turn_changed","turn":"01a2caaf-4142-771a-b4c1-265462e7e856","state":"PENDING","reason":null}', -937932295),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 3, '01a2caaf-4148-751e-92e3-017700c7380d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:12.87177+00', '{"kind":"message_taken","message":"01a2caaf-4142-771a-b4c1-265200e5fdaa"}', 13056013),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 4, '01a2caaf-4148-751e-92e3-01785fbe2241', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.87177+00', '{"kind":"turn_changed","turn":"01a2caaf-4142-771a-b4c1-265462e7e856","state":"RUNNING","reason":null}', 1606296129),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 3, '01a2caaf-413c-71e0-af4a-ecf3f1dbc3e8', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:00:12.858663+00', '{"kind":"message_taken","message":"01a2caaf-412c-740d-b251-927e6b4711c6"}', -237255703),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 4, '01a2caaf-413c-71e0-af4a-ecf4cce9076d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.858663+00', '{"kind":"turn_changed","turn":"01a2caaf-412c-740d-b251-928056756e71","state":"RUNNING","reason":null}', -857143443),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 5, '01a2caaf-414f-71b8-a0b7-663294bb6b7f', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:12.879303+00', '{"kind":"run_ended","run":"01a2caaf-4147-7000-afb8-3e2f27578399"}', -1799656577),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 6, '01a2caaf-414f-71b8-a0b7-6633e1b4d091', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:12.879303+00', '{"kind":"turn_changed","turn":"01a2caaf-4142-771a-b4c1-265462e7e856","state":"COMPLETED","reason":null}', -508243823),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 5, '01a2caaf-4170-75b5-8490-35cac41c73ee', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:00:12.911379+00', '{"kind":"turn_changed","turn":"01a2caaf-40f8-7334-9f47-d3158cca3ce0","state":"RUNNING","reason":"STOP_REQUESTED"}', -1004768273),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 5, '01a2caaf-417e-72bb-9c6e-3457bd6118cd', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:12.926105+00', '{"kind":"run_ended","run":"01a2caaf-4132-756f-97dd-a401403aa701"}', -1117710131),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 6, '01a2caaf-417e-72bb-9c6e-3458c8227c1d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:12.926105+00', '{"kind":"turn_changed","turn":"01a2caaf-4127-7023-9bc8-e2ab240edd3a","state":"COMPLETED","reason":null}', -937264099),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 5, '01a2caaf-418c-70ba-9287-01cd89b77692', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:00:12.939768+00', '{"kind":"run_ended","run":"01a2caaf-413a-74e4-a9f9-9ae400333d09"}', -1984465261),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 6, '01a2caaf-418c-70ba-9287-01cec9a11c8b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:00:12.939768+00', '{"kind":"turn_changed","turn":"01a2caaf-412c-740d-b251-928056756e71","state":"COMPLETED","reason":null}', -912188277),
	('crashed', '01a2caaf-41a5-7067-a031-ec97a9ee7204', 1, '01a2caaf-41a5-7067-a031-ec99bed81230', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:00:12.964877+00', '{"kind":"message_admitted","message":"01a2caaf-41a5-7067-a031-ec98add1a1af"}', -1093135823),
	('crashed', '01a2caaf-41a5-7067-a031-ec97a9ee7204', 2, '01a2caaf-41a5-7067-a031-ec9b416442cf', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:00:12.964877+00', '{"kind":"turn_changed","turn":"01a2caaf-41a5-7067-a031-ec9a2d45596e","state":"PENDING","reason":null}', 1097089743);

INSERT INTO baton.feed VALUES
	('settled', 4, '01a2caaf-0b86-70ac-ba29-fc37fa057a30', 4, '2026-12-31 06:00:03.984874+00', 1886145733, 'DELEGATION'),
	('settled', 5, '01a2caaf-1f2f-73a3-b167-c6806be619aa', 1, '2026-12-31 06:00:04.168922+00', 850157745, 'DELEGATION'),
	('settled', 6, '01a2caaf-1f2f-73a3-b167-c6806be619aa', 2, '2026-12-31 06:00:04.212184+00', 274743689, 'DELEGATION'),
	('settled', 7, '01a2caaf-1f2f-73a3-b167-c6806be619aa', 3, '2026-12-31 06:00:04.371531+00', 1626202423, 'DELEGATION'),
	('settled', 8, '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 1, '2026-12-31 06:00:04.39517+00', 726924349, 'DELEGATION'),
	('settled', 9, '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 2, '2026-12-31 06:00:04.406345+00', 409811495, 'DELEGATION'),
	('settled', 10, '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 3, '2026-12-31 06:00:04.448453+00', 1790879515, 'DELEGATION'),
	('settled', 11, '01a2caaf-2048-725e-b234-d71b98af6ded', NULL, '2026-12-31 06:00:04.462995+00', 1947470621, 'ARCHIVE'),
	('settled', 12, '01a2caaf-2072-737b-8b39-f7932be9df4a', 1, '2026-12-31 06:00:04.47398+00', 2007510675, 'DELEGATION'),
	('settled', 13, '01a2caaf-2072-737b-8b39-f7932be9df4a', 2, '2026-12-31 06:00:04.487429+00', 98830357, 'DELEGATION'),
	('settled', 14, '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 1, '2026-12-31 06:00:04.49823+00', 1641907903, 'DELEGATION'),
	('settled', 15, '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 2, '2026-12-31 06:00:04.51996+00', 749673761, 'DELEGATION'),
	('settled', 16, '01a2caaf-20a2-7166-98b6-1e309b576e1c', 1, '2026-12-31 06:00:04.51997+00', 1503948943, 'DELEGATION'),
	('settled', 17, '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 1, '2026-12-31 06:00:04.53202+00', 483822043, 'DELEGATION'),
	('settled', 18, '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 2, '2026-12-31 06:00:04.543462+00', 1540632853, 'DELEGATION'),
	('settled', 19, '01a2caaf-20c8-7183-9733-42b438bb4416', 1, '2026-12-31 06:00:04.56507+00', 463534115, 'DELEGATION'),
	('settled', 20, '01a2caaf-20ce-7045-807d-5c5c0a94a5ee', 1, '2026-12-31 06:00:04.56508+00', 1433681113, 'DELEGATION'),
	('settled', 21, '01a2caaf-20d4-752d-86e8-8b2c326639fd', 2, '2026-12-31 06:00:04.578406+00', 420602003, 'DELEGATION'),
	('settled', 22, '01a2caaf-20ed-704e-883b-100efef34a46', 1, '2026-12-31 06:00:04.597965+00', 2018049267, 'DELEGATION'),
	('settled', 23, '01a2caaf-20ed-704e-883b-100efef34a46', 2, '2026-12-31 06:00:04.608959+00', 711535665, 'DELEGATION'),
	('settled', 24, '01a2caaf-20ed-704e-883b-100efef34a46', 3, '2026-12-31 06:00:04.631355+00', 2053673687, 'DELEGATION'),
	('settled', 25, '01a2caaf-20ed-704e-883b-100efef34a46', 4, '2026-12-31 06:00:04.655371+00', 1251676077, 'DELEGATION'),
	('settled', 26, '01a2caaf-20ed-704e-883b-100efef34a46', 5, '2026-12-31 06:00:04.666853+00', 604167615, 'DELEGATION'),
	('settled', 27, '01a2caaf-213a-7333-bbb0-92aba55af51a', 1, '2026-12-31 06:00:04.677314+00', 1179395071, 'DELEGATION'),
	('settled', 28, '01a2caaf-213a-7333-bbb0-92aba55af51a', 2, '2026-12-31 06:00:04.688376+00', 1699931013, 'DELEGATION'),
	('settled', 29, '01a2caaf-213a-7333-bbb0-92aba55af51a', 3, '2026-12-31 06:00:05.870914+00', 1012116259, 'DELEGATION'),
	('settled', 30, '01a2caaf-213a-7333-bbb0-92aba55af51a', 4, '2026-12-31 06:00:05.88178+00', 1023986707, 'DELEGATION'),
	('settled', 31, '01a2caaf-213a-7333-bbb0-92aba55af51a', 5, '2026-12-31 06:00:06.880788+00', 1460211647, 'DELEGATION'),
	('settled', 32, '01a2caaf-213a-7333-bbb0-92aba55af51a', 6, '2026-12-31 06:00:06.924099+00', 1197299511, 'DELEGATION'),
	('settled', 33, '01a2caaf-213a-7333-bbb0-92aba55af51a', 7, '2026-12-31 06:00:06.935052+00', 141229265, 'DELEGATION'),
	('settled', 34, '01a2caaf-213a-7333-bbb0-92aba55af51a', 8, '2026-12-31 06:00:06.94599+00', 2030787723, 'DELEGATION'),
	('settled', 35, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 1, '2026-12-31 06:00:06.946+00', 1185129337, 'DELEGATION'),
	('settled', 36, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 2, '2026-12-31 06:00:06.957525+00', 631754945, 'DELEGATION'),
	('settled', 37, '01a2caaf-2a2e-7308-b486-2d54d69e7116', 1, '2026-12-31 06:00:06.969086+00', 1216564617, 'DELEGATION'),
	('settled', 38, '01a2caaf-2a38-7380-ac16-5c590986f25b', 1, '2026-12-31 06:00:06.979391+00', 366981237, 'DELEGATION'),
	('settled', 39, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 3, '2026-12-31 06:00:06.9794+00', 1601476735, 'DELEGATION'),
	('settled', 40, '01a2caaf-2a2e-7308-b486-2d54d69e7116', 2, '2026-12-31 06:00:06.99034+00', 716986327, 'DELEGATION'),
	('settled', 41, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 4, '2026-12-31 06:00:07.047138+00', 1641010103, 'DELEGATION'),
	('settled', 42, '01a2caaf-2a89-712c-a268-deb4444b828f', 1, '2026-12-31 06:00:07.058164+00', 8693595, 'DELEGATION'),
	('settled', 43, '01a2caaf-2a89-712c-a268-deb4444b828f', 2, '2026-12-31 06:00:07.06939+00', 2035369765, 'DELEGATION'),
	('settled', 44, '01a2caaf-2a93-7259-9877-cb41522afd5f', 1, '2026-12-31 06:00:07.06941+00', 796773249, 'DELEGATION'),
	('settled', 45, '01a2caaf-2aa7-7457-a33c-f330f2205628', 2, '2026-12-31 06:00:07.091712+00', 433731347, 'DELEGATION'),
	('settled', 46, '01a2caaf-2ab6-748b-8c8d-4f610da89389', 1, '2026-12-31 06:00:07.104392+00', 1008906683, 'DELEGATION'),
	('settled', 47, '01a2caaf-2ab6-748b-8c8d-4f610da89389', 2, '2026-12-31 06:00:07.11353+00', 563168299, 'DELEGATION'),
	('settled', 48, '01a2caaf-2ab6-748b-8c8d-4f610da89389', 3, '2026-12-31 06:00:07.148489+00', 1690718213, 'DELEGATION'),
	('settled', 49, '01a2caaf-2aa7-7457-a33c-f330f2205628', 3, '2026-12-31 06:00:07.172642+00', 794722397, 'DELEGATION'),
	('settled', 50, '01a2caaf-2b06-7659-a9cd-d2586dc0889d', 1, '2026-12-31 06:00:07.183031+00', 978797657, 'DELEGATION'),
	('settled', 51, '01a2caaf-2b08-7435-8abd-d3a583f920bc', 1, '2026-12-31 06:00:07.194692+00', 2099647343, 'DELEGATION'),
	('settled', 52, '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 1, '2026-12-31 06:00:07.205599+00', 971158515, 'DELEGATION'),
	('settled', 53, '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 2, '2026-12-31 06:00:07.216245+00', 1820241881, 'DELEGATION'),
	('settled', 54, '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 1, '2026-12-31 06:00:07.240367+00', 1062502717, 'DELEGATION'),
	('settled', 55, '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 2, '2026-12-31 06:00:07.26307+00', 1111795951, 'DELEGATION'),
	('settled', 56, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.276882+00', 397635951, 'COLLABORATION'),
	('settled', 57, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 1, '2026-12-31 06:00:07.286285+00', 1971268375, 'DELEGATION'),
	('settled', 58, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.286295+00', 1290311331, 'COLLABORATION'),
	('settled', 59, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 2, '2026-12-31 06:00:07.297017+00', 1603700303, 'DELEGATION'),
	('settled', 60, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.308084+00', 307474997, 'COLLABORATION'),
	('settled', 61, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 3, '2026-12-31 06:00:07.340965+00', 231141859, 'DELEGATION'),
	('settled', 62, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.340974+00', 2128106919, 'COLLABORATION'),
	('settled', 63, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 1, '2026-12-31 06:00:07.352131+00', 1804224873, 'DELEGATION'),
	('settled', 64, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.35214+00', 492906195, 'COLLABORATION'),
	('settled', 65, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 2, '2026-12-31 06:00:07.363926+00', 63257339, 'DELEGATION'),
	('settled', 66, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.375358+00', 861140413, 'COLLABORATION'),
	('settled', 67, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 3, '2026-12-31 06:00:07.407934+00', 138138901, 'DELEGATION'),
	('settled', 68, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.407944+00', 1803644329, 'COLLABORATION'),
	('settled', 69, '01a2caaf-2be4-7374-9ba8-97faba5954b7', 2, '2026-12-31 06:00:07.407949+00', 895111409, 'DELEGATION'),
	('settled', 70, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.419685+00', 746221537, 'COLLABORATION'),
	('settled', 71, '01a2caaf-2be4-7374-9ba8-97faba5954b7', 3, '2026-12-31 06:00:07.430104+00', 1399278631, 'DELEGATION'),
	('settled', 72, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.430114+00', 1103847509, 'COLLABORATION'),
	('settled', 73, '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 2, '2026-12-31 06:00:07.441697+00', 575528465, 'DELEGATION'),
	('settled', 74, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.441707+00', 2117465277, 'COLLABORATION'),
	('settled', 75, '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 3, '2026-12-31 06:00:07.473975+00', 851898725, 'DELEGATION'),
	('settled', 76, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.473985+00', 499924115, 'COLLABORATION'),
	('settled', 77, '01a2caaf-2c28-717e-b42b-779c8f5974b3', 2, '2026-12-31 06:00:07.473989+00', 1852535211, 'DELEGATION'),
	('settled', 78, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.485477+00', 1772285119, 'COLLABORATION'),
	('settled', 79, '01a2caaf-2c28-717e-b42b-779c8f5974b3', 3, '2026-12-31 06:00:07.497092+00', 1172882989, 'DELEGATION'),
	('settled', 80, '01a2caaf-2b5e-7787-96f9-228058a615a6', NULL, '2026-12-31 06:00:07.497107+00', 319342253, 'COLLABORATION'),
	('settled', 81, '01a2caaf-2c40-7494-a1fa-0f33bc1c862a', NULL, '2026-12-31 06:00:07.497111+00', 1956254735, 'COLLABORATION'),
	('settled', 82, '01a2caaf-2c46-757a-a693-34fdb8c83c3b', 1, '2026-12-31 06:00:07.507279+00', 1728805583, 'DELEGATION'),
	('settled', 83, '01a2caaf-2c40-7494-a1fa-0f33bc1c862a', NULL, '2026-12-31 06:00:07.50729+00', 172430887, 'COLLABORATION'),
	('settled', 84, '01a2caaf-2c50-762d-b7f0-5c95e3028497', 1, '2026-12-31 06:00:07.518291+00', 1663214755, 'DELEGATION'),
	('settled', 85, '01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', 1, '2026-12-31 06:00:07.518301+00', 1440841999, 'DELEGATION'),
	('settled', 86, '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 2, '2026-12-31 06:00:07.518306+00', 725705241, 'DELEGATION'),
	('settled', 87, '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 3, '2026-12-31 06:00:07.528964+00', 1766270775, 'DELEGATION'),
	('settled', 88, '01a2caaf-2c50-762d-b7f0-5c95e3028497', 2, '2026-12-31 06:00:07.540978+00', 1702728631, 'DELEGATION'),
	('settled', 89, '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 1, '2026-12-31 06:00:07.541093+00', 1977280241, 'DELEGATION'),
	('settled', 90, '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 3, '2026-12-31 06:00:07.552141+00', 1478336385, 'DELEGATION'),
	('settled', 91, '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 4, '2026-12-31 06:00:07.574082+00', 1842274277, 'DELEGATION'),
	('settled', 92, '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 1, '2026-12-31 06:00:07.628183+00', 479063349, 'DELEGATION'),
	('settled', 106, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 7, '2026-12-31 06:00:07.828279+00', 1379878125, 'DELEGATION'),
	('settled', 107, '01a2caaf-2d91-76c3-8c1d-086bd54a1baf', 1, '2026-12-31 06:00:07.839246+00', 1886180755, 'DELEGATION'),
	('settled', 108, '01a2caaf-2d98-7642-9cd4-d0b632af28f0', 1, '2026-12-31 06:00:07.839256+00', 345299909, 'DELEGATION'),
	('settled', 111, '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 2, '2026-12-31 06:00:07.86194+00', 1719402007, 'DELEGATION'),
	('settled', 114, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 2, '2026-12-31 06:00:07.93422+00', 2132190349, 'DELEGATION'),
	('settled', 117, '01a2caaf-2e20-71e3-850d-42921f592497', 1, '2026-12-31 06:00:07.978466+00', 2126623755, 'DELEGATION'),
	('settled', 120, '01a2caaf-2e20-71e3-850d-42921f592497', 4, '2026-12-31 06:00:08.011089+00', 1163999147, 'DELEGATION'),
	('settled', 122, '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 3, '2026-12-31 06:00:09.083048+00', 1359897497, 'DELEGATION'),
	('settled', 123, '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 4, '2026-12-31 06:00:09.093794+00', 2123846907, 'DELEGATION'),
	('settled', 130, '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 1, '2026-12-31 06:00:09.368959+00', 749215057, 'DELEGATION'),
	('crashed', 2, '01a2caaf-40f6-72d5-9e0f-053723d1e420', 2, '2026-12-31 06:00:12.805905+00', 579433815, 'DELEGATION'),
	('crashed', 13, '01a2caaf-4142-771a-b4c1-2650d6956d7d', 3, '2026-12-31 06:00:12.884344+00', 1946252575, 'DELEGATION'),
	('settled', 93, '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 2, '2026-12-31 06:00:07.639487+00', 413167163, 'DELEGATION'),
	('settled', 94, '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 3, '2026-12-31 06:00:07.683132+00', 1014838323, 'DELEGATION'),
	('settled', 95, '01a2caaf-2d08-746c-9ad1-436bb7fce087', 1, '2026-12-31 06:00:07.695158+00', 419229057, 'DELEGATION'),
	('settled', 96, '01a2caaf-2d08-746c-9ad1-436bb7fce087', 3, '2026-12-31 06:00:07.706818+00', 1251969829, 'DELEGATION'),
	('settled', 97, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 2, '2026-12-31 06:00:07.71695+00', 1271246159, 'DELEGATION'),
	('settled', 98, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 4, '2026-12-31 06:00:07.728481+00', 356817303, 'DELEGATION'),
	('settled', 100, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 8, '2026-12-31 06:00:07.750336+00', 1795098609, 'DELEGATION'),
	('settled', 102, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 12, '2026-12-31 06:00:07.783328+00', 107249749, 'DELEGATION'),
	('settled', 104, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 3, '2026-12-31 06:00:07.805083+00', 889480077, 'DELEGATION'),
	('settled', 105, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 5, '2026-12-31 06:00:07.816961+00', 1454921489, 'DELEGATION'),
	('settled', 109, '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 1, '2026-12-31 06:00:07.850099+00', 573179149, 'DELEGATION'),
	('settled', 110, '01a2caaf-2da4-7316-a870-e5b6682660cb', 1, '2026-12-31 06:00:07.850109+00', 1893136699, 'DELEGATION'),
	('settled', 112, '01a2caaf-2da4-7316-a870-e5b6682660cb', 2, '2026-12-31 06:00:07.872665+00', 1413423731, 'DELEGATION'),
	('settled', 113, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 1, '2026-12-31 06:00:07.923274+00', 1656190151, 'DELEGATION'),
	('settled', 115, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 3, '2026-12-31 06:00:07.945707+00', 1548017017, 'DELEGATION'),
	('settled', 116, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 4, '2026-12-31 06:00:07.96898+00', 880482227, 'DELEGATION'),
	('settled', 126, '01a2caaf-32ea-74d5-8b90-65c42b497505', 3, '2026-12-31 06:00:09.219478+00', 1614774727, 'DELEGATION'),
	('settled', 127, '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 1, '2026-12-31 06:00:09.276703+00', 923747949, 'DELEGATION'),
	('settled', 129, '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 3, '2026-12-31 06:00:09.297975+00', 234824933, 'DELEGATION'),
	('settled', 132, '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 3, '2026-12-31 06:00:09.400908+00', 807319869, 'DELEGATION'),
	('settled', 133, '01a2caaf-33b3-758c-a4d8-7e4244a97de7', 1, '2026-12-31 06:00:09.400919+00', 515567255, 'DELEGATION'),
	('crashed', 10, '01a2caaf-4125-73d7-bca3-0584104a3632', 2, '2026-12-31 06:00:12.862021+00', 192003843, 'DELEGATION'),
	('settled', 99, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 6, '2026-12-31 06:00:07.739736+00', 30291107, 'DELEGATION'),
	('settled', 101, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 10, '2026-12-31 06:00:07.771956+00', 340865971, 'DELEGATION'),
	('settled', 103, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 1, '2026-12-31 06:00:07.794925+00', 1344479259, 'DELEGATION'),
	('settled', 118, '01a2caaf-2e20-71e3-850d-42921f592497', 2, '2026-12-31 06:00:07.989079+00', 2434905, 'DELEGATION'),
	('settled', 119, '01a2caaf-2e20-71e3-850d-42921f592497', 3, '2026-12-31 06:00:08.000073+00', 1542381075, 'DELEGATION'),
	('settled', 121, '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 2, '2026-12-31 06:00:08.022038+00', 512638035, 'DELEGATION'),
	('settled', 124, '01a2caaf-32ea-74d5-8b90-65c42b497505', 1, '2026-12-31 06:00:09.197071+00', 51463003, 'DELEGATION'),
	('settled', 125, '01a2caaf-32ea-74d5-8b90-65c42b497505', 2, '2026-12-31 06:00:09.208099+00', 170085821, 'DELEGATION'),
	('settled', 128, '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 2, '2026-12-31 06:00:09.286979+00', 1922232919, 'DELEGATION'),
	('settled', 131, '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 2, '2026-12-31 06:00:09.379385+00', 1256458977, 'DELEGATION'),
	('crashed', 7, '01a2caaf-4125-73d7-bca3-0584104a3632', 1, '2026-12-31 06:00:12.851785+00', 931046115, 'DELEGATION'),
	('crashed', 8, '01a2caaf-412c-740d-b251-927cec55984f', 1, '2026-12-31 06:00:12.851797+00', 2055542683, 'DELEGATION'),
	('crashed', 9, '01a2caaf-412d-7212-89c2-dd4e9a4d4357', 1, '2026-12-31 06:00:12.851801+00', 1562651971, 'DELEGATION'),
	('crashed', 11, '01a2caaf-412c-740d-b251-927cec55984f', 2, '2026-12-31 06:00:12.873378+00', 1281124523, 'DELEGATION'),
	('crashed', 12, '01a2caaf-4142-771a-b4c1-2650d6956d7d', 1, '2026-12-31 06:00:12.873393+00', 482007417, 'DELEGATION'),
	('settled', 134, '01a2caaf-33b3-758c-a4d8-7e4244a97de7', 2, '2026-12-31 06:00:09.412796+00', 942873583, 'DELEGATION'),
	('crashed', 1, '01a2caaf-40f6-72d5-9e0f-053723d1e420', 1, '2026-12-31 06:00:12.79517+00', 1190602841, 'DELEGATION'),
	('crashed', 3, '01a2caaf-4105-7450-bfae-274f4c488360', 1, '2026-12-31 06:00:12.817434+00', 1692703189, 'DELEGATION'),
	('crashed', 4, '01a2caaf-410b-770f-a75c-090daecb3181', 1, '2026-12-31 06:00:12.817444+00', 1390961983, 'DELEGATION'),
	('crashed', 5, '01a2caaf-410b-770f-a75c-090daecb3181', 2, '2026-12-31 06:00:12.828825+00', 487439201, 'DELEGATION'),
	('crashed', 6, '01a2caaf-410b-770f-a75c-090daecb3181', 3, '2026-12-31 06:00:12.83908+00', 1251284325, 'DELEGATION');

INSERT INTO baton.feed_floors VALUES
	('settled', 3);

INSERT INTO baton.files VALUES
	('settled', '01a2caaf-2b86-7137-97a0-7ab840487936', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2b73-7049-b044-d197c303f5ac', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2caaf-2b8c-72bf-b6d6-d17964485409', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2b73-7049-b044-d197c303f5ac', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2caaf-2bc8-718b-8f40-f6e37d65f264', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2caaf-2bcd-77ca-be73-9f5b85fe58aa', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2caaf-2c14-75b6-88d6-f2243a822a43', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2c08-7633-b0ba-054bfb753a8b', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2caaf-2c19-73a7-a86d-a17708d6a83d', '01a2caaf-2b60-7588-b17d-83347276acbb', NULL, '01a2caaf-2c08-7633-b0ba-054bfb753a8b', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2caaf-2cc2-7792-b008-f33f60b88989', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '01a2caaf-2cc8-7353-8be9-bf526cb8e648', NULL, 1, 'screen.png', 'text/plain; charset=UTF-8', 10, 'b7f7feebbfd0ee68cd276f7e7fb00a10d29b972d7e1daf00a59210c6417c80a3'),
	('settled', '01a2caaf-2ce5-70b7-b0c8-83e82b00d5a9', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', NULL, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2caaf-2cea-72e5-9317-3de44b2454d5', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', NULL, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909');

INSERT INTO baton.findings VALUES
	('settled', '01a2caaf-2baf-73ef-8360-2fe202f9394b', '01a2caaf-2b60-7588-b17d-833558d11236', 'It lacks a test.', true),
	('settled', '01a2caaf-2c01-71e4-bb08-c0345844fef8', '01a2caaf-2b60-7588-b17d-833558d11236', 'Notes.', false);

INSERT INTO baton.index_progress VALUES
	('01a2caaf-1f3c-76c5-8273-a60e2809697d', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2024-744c-bb4c-23d1e83a2b34', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-20ee-721a-9200-4da85e7c0abb', 10, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2073-71f2-8bfd-4490e2afdb58', 13, NULL, '{"run_bytes":7,"open":[{"by":{"Run":"01a2caaf-2078-7231-a4fe-5e69986c5a53"},"field":"Text","position":13,"part":0,"text":"So far."}]}'),
	('01a2caaf-2a2f-76f3-a621-5b3634d942d7', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2a39-74ba-a7e5-d8061755cd97', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-213b-7197-8845-50684a48fe69', 15, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2c41-7556-b92b-99cd2a16b55f', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2d99-75ab-bf02-cf1d05254feb', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2b60-7588-b17d-833558d11236', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2b2f-7633-b591-ad16148657bd', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2c50-762d-b7f0-5c908054a206', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2a1f-770b-9055-8a81d4b8e697', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2a8a-7128-a576-f20e3b496a00', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 15, '2026-12-31 06:00:07.668218+00', '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2c50-762d-b7f0-5c9645e4f227', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2def-755f-90e6-0e76b4850e74', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2b60-7588-b17d-83347276acbb', 18, '2026-12-31 06:00:07.457747+00', '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2d6b-7235-8a96-356fda7edc8e', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2d91-76c3-8c1d-086c19b9f815', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2da6-70a0-b336-4103b5190489', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2b41-70af-b992-f0db7b421dcb', 3, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-2e4c-75fe-9888-f9f5550d964c', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-3339-710b-94cc-c2a8b178d4ae', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-32ea-74d5-8b90-65c590535eac', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-3390-724d-a938-4f96c43fd67b', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 4, NULL, '{"run_bytes":0,"open":[]}');

INSERT INTO baton.index_queue VALUES
	('2026-12-31 06:00:13.5+00', '01a2caaf-40f8-7334-9f47-d3129d390f12'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-4106-71d4-a786-ef6b84b91157'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-410c-7698-8afa-1b89493c803c'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-412c-740d-b251-927d86171010'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-412d-7212-89c2-dd4fe3f96562'),
	('2026-12-31 06:00:13.5+00', '01a2caaf-4142-771a-b4c1-26510997a9e0');

INSERT INTO baton.installation VALUES
	(true, '\x41cc921e84fe4f53a35f1837bbea9e5f68738dc0844940c3b625001484b38685');

INSERT INTO baton.jobs OVERRIDING SYSTEM VALUE VALUES
	(16, 'crashed', 'URGENT', 'STOP', '01a2caaf-4105-7450-bfae-274f4c488360', '{"by": "ada", "path": ["01a2caaf-40f8-7334-9f47-d3129d390f12"], "limit": null}', '2026-12-31 06:00:13.195246+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:00:12.913181+00'),
	(17, 'crashed', 'URGENT', 'WAKE', '01a2caaf-410c-7698-8afa-1b89493c803c', '{"depth": 0, "wakes": true, "origin": "01a2caaf-410c-7698-8afa-1b89493c803c", "status": "COMPLETED", "inherited": {"payer": null, "ceiling": [0, {"cost": null, "tokens": null, "seconds": null}]}, "requester": "ada", "delegation": "01a2caaf-4125-73d7-bca3-0584104a3632"}', '2026-12-31 06:00:13.206682+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:00:12.927588+00'),
	(19, 'crashed', 'SLOW', 'ERASE', '01a2caaf-4142-771a-b4c1-26510997a9e0', 'null', '2026-12-31 06:00:17.958871+00', 1, NULL, '2026-12-31 06:00:12.955134+00'),
	(18, 'crashed', 'URGENT', 'FILL_SLOTS', '01a2caaf-412c-740d-b251-927bff5c9188', 'null', '2026-12-31 06:00:13.221341+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:00:12.944669+00');

INSERT INTO baton.keys VALUES
	('settled', '7b56dda5-bc9a-9117-1195-a16d64dedd9c', '3df6548a-20e5-e8dc-c6fa-49e32e28fc57', '01a2caaf-1f2f-73a3-b167-c6806be619aa', NULL, '2026-12-31 06:00:04.155826+00', NULL),
	('settled', '9709b6b5-884c-5422-06f8-752ed70b4060', '9709b6b5-884c-5422-06f8-752ed70b4060', '06616f4f-5309-f2c4-b2f6-c95577655b38', NULL, '2026-12-31 06:00:09.224831+00', NULL),
	('settled', '61f2988c-0424-a39e-e7a0-ca619f7f6dd9', '61f2988c-0424-a39e-e7a0-ca619f7f6dd9', 'b3655e58-0d7a-0377-6b6a-c63cd0255c73', NULL, '2026-12-31 06:00:09.241801+00', NULL),
	('settled', 'fa384275-7cca-1b6c-61a3-36e199f56771', 'fa384275-7cca-1b6c-61a3-36e199f56771', '190893ff-68bd-93d5-0338-3663789aa060', NULL, '2026-12-31 06:00:10.087801+00', '2027-02-01 06:00:10.087801+00');

INSERT INTO baton.messages VALUES
	('settled', '01a2caaf-0b94-705a-86e5-806cec653482', '01a2caaf-0b94-705a-86e5-806b9947f34b', 1, 'OWNED', '01a2caaf-0b94-705a-86e5-806e1864193e', true, NULL, false, '01a2caaf-0b86-70ac-ba29-fc37fa057a30', 'ada', 'PERSON', NULL, '', '2026-12-31 05:59:59.124187+00'),
	('settled', '01a2caaf-1f3c-76c5-8273-a60fb418477e', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 1, 'OWNED', '01a2caaf-1f3c-76c5-8273-a611a26c147c', true, NULL, false, '01a2caaf-1f2f-73a3-b167-c6806be619aa', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:04.155828+00'),
	('settled', '01a2caaf-2024-744c-bb4c-23d2e47d0275', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 1, 'OWNED', '01a2caaf-2024-744c-bb4c-23d47ea486ee', true, NULL, false, '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:04.388417+00'),
	('settled', '01a2caaf-2073-71f2-8bfd-44913ec1a3d9', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 1, 'OWNED', '01a2caaf-2073-71f2-8bfd-44932a19cec3', true, NULL, false, '01a2caaf-2072-737b-8b39-f7932be9df4a', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:04.466753+00'),
	('settled', '01a2caaf-2089-72ea-9d18-6cf2cc2dd020', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 5, 'OWNED', '01a2caaf-2073-71f2-8bfd-44932a19cec3', false, NULL, false, '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 'ada', 'PERSON', NULL, 'Taken.', '2026-12-31 06:00:04.488962+00'),
	('settled', '01a2caaf-20a3-71b9-b03d-301ca07b8121', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 7, 'OFFERED', NULL, false, NULL, false, '01a2caaf-20a2-7166-98b6-1e309b576e1c', 'ada', 'PERSON', NULL, 'Offered.', '2026-12-31 06:00:04.515091+00'),
	('settled', '01a2caaf-20a9-705a-bf42-d50c13694667', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 8, 'WITHDRAWING', NULL, false, 'ada', false, '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 'ada', 'PERSON', NULL, 'Withdrawing.', '2026-12-31 06:00:04.521378+00'),
	('settled', '01a2caaf-20c9-752b-bd57-effd086e7d2a', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 9, 'STEERING', NULL, false, NULL, false, '01a2caaf-20c8-7183-9733-42b438bb4416', 'ada', 'PERSON', NULL, 'Unseen.', '2026-12-31 06:00:04.553016+00'),
	('settled', '01a2caaf-20cf-774a-a745-07d7a950e27f', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 10, 'QUEUED', NULL, false, NULL, false, '01a2caaf-20ce-7045-807d-5c5c0a94a5ee', 'ada', 'PERSON', NULL, 'Queued.', '2026-12-31 06:00:04.559261+00'),
	('settled', '01a2caaf-20d5-720d-b177-075fd6467470', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 11, 'WITHDRAWN', NULL, false, 'ada', false, '01a2caaf-20d4-752d-86e8-8b2c326639fd', 'ada', 'PERSON', NULL, 'Withdrawn.', '2026-12-31 06:00:04.564981+00'),
	('settled', '01a2caaf-20ee-721a-9200-4da9aa91435b', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 1, 'OWNED', '01a2caaf-20ee-721a-9200-4dabb3c2690a', true, NULL, false, '01a2caaf-20ed-704e-883b-100efef34a46', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:04.590191+00'),
	('settled', '01a2caaf-213b-7197-8845-5069f4fea9f1', '01a2caaf-213b-7197-8845-50684a48fe69', 1, 'OWNED', '01a2caaf-213b-7197-8845-506b8e75d84d', true, NULL, false, '01a2caaf-213a-7333-bbb0-92aba55af51a', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:04.667503+00'),
	('settled', '01a2caaf-2a09-750e-aef0-f0629320d261', '01a2caaf-213b-7197-8845-50684a48fe69', 10, 'OWNED', '01a2caaf-2a09-750e-aef0-f06468fa173c', true, NULL, false, '01a2caaf-213a-7333-bbb0-92aba55af51a', 'ada', 'PERSON', NULL, 'Once more.', '2026-12-31 06:00:06.920168+00'),
	('settled', '01a2caaf-2a39-74ba-a7e5-d8075be500d1', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', 1, 'OWNED', '01a2caaf-2a39-74ba-a7e5-d809ff354870', true, NULL, false, '01a2caaf-2a38-7380-ac16-5c590986f25b', 'ada', 'RUN', NULL, 'Go on alone.', '2026-12-31 06:00:06.969332+00'),
	('settled', '01a2caaf-2a1f-770b-9055-8a8213f34926', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 1, 'OWNED', '01a2caaf-2a1f-770b-9055-8a8443b1326c', true, 'ada', false, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:06.942987+00'),
	('settled', '01a2caaf-2a2f-76f3-a621-5b370b628d66', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2caaf-2a2e-7308-b486-2d54d69e7116', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:00:06.958602+00'),
	('settled', '01a2caaf-2a8a-7128-a576-f20fcd9eb5e6', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2caaf-2a89-712c-a268-deb4444b828f', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.050173+00'),
	('settled', '01a2caaf-2a95-77ce-96e5-ddadbc55306f', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 1, 'OWNED', '01a2caaf-2a95-77ce-96e5-ddaf610dc50e', true, NULL, false, '01a2caaf-2a93-7259-9877-cb41522afd5f', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.06058+00'),
	('settled', '01a2caaf-2aa7-7457-a33c-f3317597e8c0', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 3, 'OWNED', '01a2caaf-2aa7-7457-a33c-f333572d32ac', true, NULL, false, '01a2caaf-2aa7-7457-a33c-f330f2205628', 'ada', 'PERSON', NULL, 'What is my bonus?', '2026-12-31 06:00:07.079497+00'),
	('settled', '01a2caaf-2ab7-7665-b4a4-b05091085cb0', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 1, 'OWNED', '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', true, NULL, false, '01a2caaf-2ab6-748b-8c8d-4f610da89389', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:00:07.094796+00'),
	('settled', '01a2caaf-2b06-7659-a9cd-d25a5d0fdac1', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 10, 'OWNED', '01a2caaf-2b06-7659-a9cd-d25cb4893400', true, NULL, false, '01a2caaf-2b06-7659-a9cd-d2586dc0889d', 'baton', 'NOTICE', '01a2caaf-2ab6-748b-8c8d-4f610da89389', 'The delegation dlg_01a2caaf2ab6748b8c8d4f610da89389 has ended: COMPLETED.', '2026-12-31 06:00:07.174183+00'),
	('settled', '01a2caaf-2b10-774f-95d8-800ed004f4ea', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 12, 'QUEUED', NULL, false, NULL, false, '01a2caaf-2b08-7435-8abd-d3a583f920bc', 'calendar', 'APP', NULL, 'Payday is near.', '2026-12-31 06:00:07.183652+00'),
	('settled', '01a2caaf-2b17-7620-8fc1-d2a0f7968d05', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 1, 'OWNED', '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', true, NULL, false, '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.190733+00'),
	('settled', '01a2caaf-2b41-70af-b992-f0dc71c74ad1', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 1, 'OWNED', '01a2caaf-2b41-70af-b992-f0dec7448df2', true, NULL, false, '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.232882+00'),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb46c18e1f3', '01a2caaf-2b60-7588-b17d-83347276acbb', 1, 'OWNED', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', true, NULL, false, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 06:00:07.273033+00'),
	('settled', '01a2caaf-2bb1-734f-bbde-75ab5a5796dc', '01a2caaf-2b60-7588-b17d-83347276acbb', 7, 'OWNED', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', true, NULL, false, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 06:00:07.345001+00'),
	('settled', '01a2caaf-2be4-7374-9ba8-97fb07ab4fc4', '01a2caaf-2b60-7588-b17d-833558d11236', 1, 'OWNED', '01a2caaf-2be4-7374-9ba8-97fdd48a0391', true, NULL, false, '01a2caaf-2be4-7374-9ba8-97faba5954b7', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 06:00:07.394929+00'),
	('settled', '01a2caaf-2c03-77af-8a8e-c09201469a25', '01a2caaf-2b60-7588-b17d-83347276acbb', 13, 'OWNED', '01a2caaf-2c03-77af-8a8e-c09404304a84', true, NULL, false, '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 'ada', 'PERSON', NULL, 'Build it.

# Findings of the review

It lacks a test.', '2026-12-31 06:00:07.426226+00'),
	('settled', '01a2caaf-2c28-717e-b42b-779dcc1c5cc0', '01a2caaf-2b60-7588-b17d-833558d11236', 7, 'OWNED', '01a2caaf-2c28-717e-b42b-779fd458a455', true, NULL, false, '01a2caaf-2c28-717e-b42b-779c8f5974b3', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 06:00:07.463496+00'),
	('settled', '01a2caaf-2c46-757a-a693-34fe44b4afd0', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 1, 'OWNED', '01a2caaf-2c46-757a-a693-350027e1f2ff', true, NULL, false, '01a2caaf-2c46-757a-a693-34fdb8c83c3b', 'ada', 'PERSON', NULL, 'Build more.', '2026-12-31 06:00:07.494152+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9157dfd413', '01a2caaf-2c50-762d-b7f0-5c908054a206', 1, 'OWNED', '01a2caaf-2c50-762d-b7f0-5c93baa70413', true, NULL, false, '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:00:07.50424+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c97c48c8ed2', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 1, 'OWNED', '01a2caaf-2c50-762d-b7f0-5c996655ca93', true, NULL, false, '01a2caaf-2c50-762d-b7f0-5c95e3028497', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:00:07.504242+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9d38bf5bf0', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 1, 'OWNED', '01a2caaf-2c50-762d-b7f0-5c9fd282c943', true, NULL, false, '01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:00:07.504244+00'),
	('settled', '01a2caaf-2c6f-7477-a3f0-1f4df5316f75', '01a2caaf-2c6f-7477-a3f0-1f4c0768ec56', 1, 'OWNED', '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', true, NULL, false, '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 'ada', 'PERSON', NULL, '', '2026-12-31 06:00:07.534916+00'),
	('settled', '01a2caaf-2cc8-7353-8be9-bf526cb8e648', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 1, 'OWNED', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', true, NULL, false, '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.623908+00'),
	('settled', '01a2caaf-2d09-7149-aa10-977eab434e84', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 10, 'OWNED', '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', true, NULL, false, '01a2caaf-2d08-746c-9ad1-436bb7fce087', 'ada', 'PERSON', NULL, 'Add a test.', '2026-12-31 06:00:07.689427+00'),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4d98f226b7', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 1, 'OWNED', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', true, NULL, false, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.706718+00'),
	('settled', '01a2caaf-2d6b-7235-8a96-3570cb85eeee', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 1, 'OWNED', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', true, NULL, false, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.787219+00'),
	('settled', '01a2caaf-2d92-718a-8ccd-2e5f1aeda24e', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', 1, 'OWNED', '01a2caaf-2d92-718a-8ccd-2e6185e83b29', true, NULL, false, '01a2caaf-2d91-76c3-8c1d-086bd54a1baf', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.825769+00'),
	('settled', '01a2caaf-2d99-75ab-bf02-cf1e8cf42e8c', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', 1, 'OWNED', '01a2caaf-2d99-75ab-bf02-cf2050c9d909', true, NULL, false, '01a2caaf-2d98-7642-9cd4-d0b632af28f0', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.832844+00'),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc2529574b61', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.83872+00'),
	('settled', '01a2caaf-2da6-70a0-b336-4104a5b6b3d8', '01a2caaf-2da6-70a0-b336-4103b5190489', 1, 'WITHDRAWN', NULL, false, NULL, false, '01a2caaf-2da4-7316-a870-e5b6682660cb', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.845674+00'),
	('settled', '01a2caaf-2def-755f-90e6-0e771ab3f4ef', '01a2caaf-2def-755f-90e6-0e76b4850e74', 1, 'OWNED', '01a2caaf-2def-755f-90e6-0e793bdeb33f', true, 'baton', false, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.919501+00'),
	('settled', '01a2caaf-2e22-70c8-bd71-62aa27802c7d', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 1, 'OWNED', '01a2caaf-2e22-70c8-bd71-62acc50afbba', true, 'baton', false, '01a2caaf-2e20-71e3-850d-42921f592497', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:07.96983+00'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f67ced9f20', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 1, 'OWNED', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', true, 'baton', false, '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:08.01255+00'),
	('settled', '01a2caaf-32ea-74d5-8b90-65c684ccf254', '01a2caaf-32ea-74d5-8b90-65c590535eac', 1, 'OWNED', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', true, NULL, false, '01a2caaf-32ea-74d5-8b90-65c42b497505', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:09.194551+00'),
	('settled', '01a2caaf-3339-710b-94cc-c2a9bd8830bf', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 1, 'OWNED', '01a2caaf-3339-710b-94cc-c2abfb57db06', true, NULL, false, '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:09.273605+00'),
	('settled', '01a2caaf-3390-724d-a938-4f97480609c5', '01a2caaf-3390-724d-a938-4f96c43fd67b', 1, 'OWNED', '01a2caaf-3390-724d-a938-4f99d9922075', true, NULL, false, '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:09.360006+00'),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc25694647a', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2caaf-33b3-758c-a4d8-7e4244a97de7', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:09.395853+00'),
	('crashed', '01a2caaf-41a5-7067-a031-ec98add1a1af', '01a2caaf-41a5-7067-a031-ec97a9ee7204', 1, 'OWNED', '01a2caaf-41a5-7067-a031-ec9a2d45596e', true, NULL, false, '01a2caaf-41a2-75db-88c7-cbf0f84f105e', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:12.964877+00'),
	('crashed', '01a2caaf-4106-71d4-a786-ef6c1c5fefab', '01a2caaf-4106-71d4-a786-ef6b84b91157', 1, 'OWNED', '01a2caaf-4106-71d4-a786-ef6e9c0d1a55', true, NULL, false, '01a2caaf-4105-7450-bfae-274f4c488360', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:00:12.805784+00'),
	('crashed', '01a2caaf-410c-7698-8afa-1b8a791a5999', '01a2caaf-410c-7698-8afa-1b89493c803c', 1, 'OWNED', '01a2caaf-410c-7698-8afa-1b8c5db79988', true, NULL, false, '01a2caaf-410b-770f-a75c-090daecb3181', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:12.811852+00'),
	('crashed', '01a2caaf-40f8-7334-9f47-d313020f3984', '01a2caaf-40f8-7334-9f47-d3129d390f12', 1, 'OWNED', '01a2caaf-40f8-7334-9f47-d3158cca3ce0', true, 'ada', false, '01a2caaf-40f6-72d5-9e0f-053723d1e420', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:12.791675+00'),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a9ee52e5c6', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 1, 'OWNED', '01a2caaf-4127-7023-9bc8-e2ab240edd3a', true, NULL, false, '01a2caaf-4125-73d7-bca3-0584104a3632', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:12.838582+00'),
	('crashed', '01a2caaf-412c-740d-b251-927e6b4711c6', '01a2caaf-412c-740d-b251-927d86171010', 1, 'OWNED', '01a2caaf-412c-740d-b251-928056756e71', true, NULL, false, '01a2caaf-412c-740d-b251-927cec55984f', 'ada', 'PERSON', NULL, 'one', '2026-12-31 06:00:12.844682+00'),
	('crashed', '01a2caaf-412d-7212-89c2-dd5000372926', '01a2caaf-412d-7212-89c2-dd4fe3f96562', 1, 'OWNED', '01a2caaf-412d-7212-89c2-dd5284c48dd2', true, NULL, false, '01a2caaf-412d-7212-89c2-dd4e9a4d4357', 'ada', 'PERSON', NULL, 'two', '2026-12-31 06:00:12.844684+00'),
	('crashed', '01a2caaf-4142-771a-b4c1-265200e5fdaa', '01a2caaf-4142-771a-b4c1-26510997a9e0', 1, 'OWNED', '01a2caaf-4142-771a-b4c1-265462e7e856', true, NULL, false, '01a2caaf-4142-771a-b4c1-2650d6956d7d', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:00:12.866571+00');

INSERT INTO baton.outbox OVERRIDING SYSTEM VALUE VALUES
	(490, 'crashed', 'DELEGATION', '01a2caaf-40f6-72d5-9e0f-053723d1e420', 3, '2026-12-31 06:00:12.91769+00', '1272'),
	(491, 'crashed', 'SESSION', '01a2caaf-40f8-7334-9f47-d3129d390f12', NULL, '2026-12-31 06:00:12.91769+00', '1272'),
	(492, 'crashed', 'SIGNALS', '01a2caaf-40f8-7334-9f47-d3129d390f12', NULL, '2026-12-31 06:00:12.91769+00', '1272'),
	(493, 'crashed', 'DELEGATION', '01a2caaf-4125-73d7-bca3-0584104a3632', 3, '2026-12-31 06:00:12.929047+00', '1275'),
	(494, 'crashed', 'SESSION', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', NULL, '2026-12-31 06:00:12.929047+00', '1275'),
	(495, 'crashed', 'SIGNALS', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', NULL, '2026-12-31 06:00:12.929047+00', '1275'),
	(496, 'crashed', 'DELEGATION', '01a2caaf-412c-740d-b251-927cec55984f', 3, '2026-12-31 06:00:12.944837+00', '1281'),
	(497, 'crashed', 'SESSION', '01a2caaf-412c-740d-b251-927d86171010', NULL, '2026-12-31 06:00:12.944837+00', '1281'),
	(498, 'crashed', 'SIGNALS', '01a2caaf-412c-740d-b251-927d86171010', NULL, '2026-12-31 06:00:12.944837+00', '1281'),
	(499, 'crashed', 'BATCH', '01a2caaf-412c-740d-b251-927bff5c9188', NULL, '2026-12-31 06:00:12.944837+00', '1281'),
	(500, 'crashed', 'SESSION', '01a2caaf-4142-771a-b4c1-26510997a9e0', NULL, '2026-12-31 06:00:12.955278+00', '1286'),
	(501, 'crashed', 'DELEGATION', '01a2caaf-41a2-75db-88c7-cbf0f84f105e', 1, '2026-12-31 06:00:12.967103+00', '1291'),
	(502, 'crashed', 'SESSION', '01a2caaf-41a5-7067-a031-ec97a9ee7204', NULL, '2026-12-31 06:00:12.967103+00', '1291'),
	(503, 'crashed', 'AGENT', '089001a3-5679-a33e-f3db-0ca350db9b9a', NULL, '2026-12-31 06:00:12.967103+00', '1291'),
	(504, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 06:00:12.98167+00', '1298'),
	(505, 'settled', 'AGENT', '1702a4ba-e332-d66f-f1a3-1ee9ca48c188', NULL, '2026-12-31 06:00:12.988157+00', '1300'),
	(506, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 06:00:12.994289+00', '1302');

INSERT INTO baton.passages VALUES
	('01a2caaf-213a-7333-bbb0-92aba55af51a', 2, 1, 0, NULL, '2026-12-31 06:00:04.667503+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 1, 1, 0, NULL, '2026-12-31 06:00:04.155828+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 2, 1, 0, NULL, '2026-12-31 06:00:04.155828+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 8, 17, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'brush
width: 3', '''5yqUN8AI'':3 ''6Ox8EPzh'':1 ''OzsOQzWp'':2 ''day20818'''),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 9, 18, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'wet', '''6T+03kGB'':1 ''day20818'''),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 7, 19, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'low on red
', '''KsMJao7c'':1 ''UmdgA+ai'':3 ''day20818'' ''j06ZUtSH'':2'),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 4, 20, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'A drip', '''IoJ+ZjRJ'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 6, 21, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'It''s "done" \ 夕焼け 🌇
', '''7lwj3SZ1'':4 ''9NPkPl73'':2 ''DpBNy830'':1 ''HEA9Jg4S'':3 ''RtKUNuAr'':4 ''boi7egl1'':5 ''day20818'' ''kyai6AcW'':6 ''sCtFCw8U'':5'),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 5, 25, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'Painted it.', '''DpBNy830'':2 ''day20818'' ''n17aF97p'':1'),
	('01a2caaf-1f2f-73a3-b167-c6806be619aa', 5, 26, 0, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '2026-12-31 06:00:04.155828+00', 'A sunset.', '''06TAoagf'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 1, 1, 0, NULL, '2026-12-31 06:00:04.388417+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 2, 1, 0, NULL, '2026-12-31 06:00:04.388417+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 5, 5, 0, '01a2caaf-202e-7167-8cb7-bd0272f6d300', '2026-12-31 06:00:04.388417+00', 'Half of one.', '''4F4otHwY'':1 ''AmgpGKic'':2 ''day20818'' ''jO5JwCyL'':3'),
	('01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 4, 5, 0, '01a2caaf-202e-7167-8cb7-bd0272f6d300', '2026-12-31 06:00:04.388417+00', 'No red.', '''UmdgA+ai'':2 ''ah87lpWp'':1 ''day20818'''),
	('01a2caaf-20ed-704e-883b-100efef34a46', 2, 1, 0, NULL, '2026-12-31 06:00:04.590191+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2072-737b-8b39-f7932be9df4a', 2, 1, 0, NULL, '2026-12-31 06:00:04.466753+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 2, 5, 0, NULL, '2026-12-31 06:00:04.488962+00', 'Taken.', '''day20818'' ''g4hi6h/E'':1'),
	('01a2caaf-20a2-7166-98b6-1e309b576e1c', 2, 7, 0, NULL, '2026-12-31 06:00:04.515091+00', 'Offered.', '''U83slJ8c'':1 ''day20818'''),
	('01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 2, 8, 0, NULL, '2026-12-31 06:00:04.521378+00', 'Withdrawing.', '''day20818'' ''rakNSfft'':1'),
	('01a2caaf-20c8-7183-9733-42b438bb4416', 2, 9, 0, NULL, '2026-12-31 06:00:04.553016+00', 'Unseen.', '''ZS68UDZ+'':1 ''day20818'''),
	('01a2caaf-20ce-7045-807d-5c5c0a94a5ee', 2, 10, 0, NULL, '2026-12-31 06:00:04.559261+00', 'Queued.', '''9WwNvoQV'':1 ''day20818'''),
	('01a2caaf-20d4-752d-86e8-8b2c326639fd', 2, 11, 0, NULL, '2026-12-31 06:00:04.564981+00', 'Withdrawn.', '''WaM+HQwY'':1 ''day20818'''),
	('01a2caaf-2072-737b-8b39-f7932be9df4a', 6, 13, 0, '01a2caaf-2078-7231-a4fe-5e69986c5a53', '2026-12-31 06:00:04.466753+00', 'So far.', '''/ymzWyIY'':1 ''day20818'' ''zUdCKuAF'':2'),
	('01a2caaf-213a-7333-bbb0-92aba55af51a', 2, 10, 0, NULL, '2026-12-31 06:00:04.667503+00', 'Once more.', '''FIihFQ0B'':2 ''GjfI9x3J'':1 ''day20818'''),
	('01a2caaf-2a2e-7308-b486-2d54d69e7116', 2, 1, 0, NULL, '2026-12-31 06:00:06.958602+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2a38-7380-ac16-5c590986f25b', 2, 1, 0, NULL, '2026-12-31 06:00:06.969332+00', 'Go on alone.', '''c0XgH+8E'':3 ''day20818'' ''goY3mbe7'':1 ''j06ZUtSH'':2'),
	('01a2caaf-2a1e-7207-a712-58ee2d1960d5', 2, 1, 0, NULL, '2026-12-31 06:00:06.942987+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2c46-757a-a693-34fdb8c83c3b', 1, 1, 0, NULL, '2026-12-31 06:00:07.494152+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2c46-757a-a693-34fdb8c83c3b', 2, 1, 0, NULL, '2026-12-31 06:00:07.494152+00', 'Build more.', '''FIihFQ0B'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2caaf-2d98-7642-9cd4-d0b632af28f0', 2, 1, 0, NULL, '2026-12-31 06:00:07.832844+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2be4-7374-9ba8-97faba5954b7', 1, 1, 0, NULL, '2026-12-31 06:00:07.394929+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2be4-7374-9ba8-97faba5954b7', 2, 1, 0, NULL, '2026-12-31 06:00:07.394929+00', '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':4,9 ''0SFdNtmw'':19 ''1yD//JQR'':6 ''41zS6aaV'':30 ''7MCpXBcs'':17,31 ''BINwp2VO'':8,12 ''Cq9AKQxz'':22 ''DpBNy830'':3 ''P6QMnoMP'':23 ''Qj5qLYD/'':34 ''SOtE8BYt'':11 ''Sk5jaS55'':26 ''SziITrnY'':7 ''Vz0AxUEU'':14 ''W/unh5Zm'':20,29,32 ''cpbd1kwP'':10 ''cx13LUY2'':5 ''day20818'' ''fxHwHCkA'':1,13 ''hjLesaMb'':15 ''izev/+uI'':33 ''kMCreiiV'':25 ''kUvVweY8'':27 ''m2zPt+TN'':24 ''ngFKNP4S'':21 ''pGs06xen'':2 ''sBjTKLl1'':16 ''w0iPChKi'':18 ''wV9UrTKU'':28'),
	('01a2caaf-2be4-7374-9ba8-97faba5954b7', 5, 5, 0, '01a2caaf-2beb-7154-8dec-9ae1ce687e16', '2026-12-31 06:00:07.394929+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2caaf-2c28-717e-b42b-779c8f5974b3', 1, 7, 0, NULL, '2026-12-31 06:00:07.463496+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2c28-717e-b42b-779c8f5974b3', 2, 7, 0, NULL, '2026-12-31 06:00:07.463496+00', '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':12,17 ''0SFdNtmw'':27 ''19rUHN28'':11 ''1RmPVpX4'':9 ''1yD//JQR'':7,14 ''41zS6aaV'':38 ''7MCpXBcs'':25,39 ''AmgpGKic'':5 ''BINwp2VO'':6,16,20 ''Cq9AKQxz'':30 ''DpBNy830'':3,8 ''P6QMnoMP'':31 ''Qj5qLYD/'':42 ''SOtE8BYt'':19 ''Sk5jaS55'':34 ''SziITrnY'':15 ''Vz0AxUEU'':22 ''W/unh5Zm'':10,28,37,40 ''cpbd1kwP'':18 ''cx13LUY2'':13 ''day20818'' ''fxHwHCkA'':1,21 ''hjLesaMb'':23 ''izev/+uI'':41 ''kMCreiiV'':33 ''kUvVweY8'':35 ''m2zPt+TN'':32 ''ngFKNP4S'':29 ''pGs06xen'':2 ''sBjTKLl1'':4,24 ''w0iPChKi'':26 ''wV9UrTKU'':36'),
	('01a2caaf-2c28-717e-b42b-779c8f5974b3', 5, 11, 0, '01a2caaf-2c2d-743e-991f-c14a171f0e59', '2026-12-31 06:00:07.463496+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2caaf-2aa7-7457-a33c-f330f2205628', 2, 3, 0, NULL, '2026-12-31 06:00:07.079497+00', 'What is my bonus?', '''PTtHampE'':4 ''a87X4u2l'':2 ''day20818'' ''exTnrtSy'':1 ''j/GehVBQ'':3'),
	('01a2caaf-2aa7-7457-a33c-f330f2205628', 5, 7, 0, '01a2caaf-2aac-7242-afd4-c118b74d61e0', '2026-12-31 06:00:07.079497+00', 'It is 42.', '''18nPU0SH'':3 ''HG+6brvb'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2caaf-2b06-7659-a9cd-d2586dc0889d', 2, 10, 0, NULL, '2026-12-31 06:00:07.174183+00', 'The delegation dlg_01a2caaf2ab6748b8c8d4f610da89389 has ended: COMPLETED.', '''6Jj7vZAJ'':4 ''Edh6nkJu'':4 ''Oz9V2d15'':4 ''RWNDGVOd'':4 ''Slp70yx4'':5 ''T+a82qMY'':6 ''TQhw4JRI'':2 ''UUB3O0Lj'':7 ''VC2afDR8'':4 ''WHknWPdq'':4 ''YmmVdMJS'':1 ''day20818'' ''mQzRCdCy'':3 ''upa5VEsR'':4'),
	('01a2caaf-2b08-7435-8abd-d3a583f920bc', 2, 12, 0, NULL, '2026-12-31 06:00:07.183652+00', 'Payday is near.', '''+h6rax4B'':3 ''WjEDoFGh'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2caaf-2a93-7259-9877-cb41522afd5f', 2, 1, 0, NULL, '2026-12-31 06:00:07.06058+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2ab6-748b-8c8d-4f610da89389', 2, 1, 0, NULL, '2026-12-31 06:00:07.094796+00', 'Do it.', '''MpZX1UPN'':1 ''day20818'' ''fWnv+wxl'':2'),
	('01a2caaf-2ab6-748b-8c8d-4f610da89389', 5, 6, 0, '01a2caaf-2abd-702d-85bb-aec461f5d8aa', '2026-12-31 06:00:07.094796+00', '42', '''WdzK7cGJ'':1 ''day20818'''),
	('01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 1, 1, 0, NULL, '2026-12-31 06:00:07.50424+00', 'sunset', '''day20818'' ''mNiSYHwv'':1'),
	('01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 2, 1, 0, NULL, '2026-12-31 06:00:07.50424+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 5, 5, 0, '01a2caaf-2c57-7275-a0ef-896e96e5a29a', '2026-12-31 06:00:07.50424+00', 'Done.', '''7J4koBgb'':1 ''day20818'''),
	('01a2caaf-2a89-712c-a268-deb4444b828f', 2, 1, 0, NULL, '2026-12-31 06:00:07.050173+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2cc7-76e1-8abd-5453e29826e7', 2, 1, 0, NULL, '2026-12-31 06:00:07.623908+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2cc7-76e1-8abd-5453e29826e7', 6, 5, 0, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '2026-12-31 06:00:07.623908+00', 'A false start', '''W/unh5Zm'':1 ''day20818'' ''mWrkFTKV'':3 ''o+JnV+6y'':2'),
	('01a2caaf-2cc7-76e1-8abd-5453e29826e7', 5, 8, 0, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '2026-12-31 06:00:07.623908+00', '**Mended.**', '''day20818'' ''yWSYg/0d'':1'),
	('01a2caaf-2d08-746c-9ad1-436bb7fce087', 2, 10, 0, NULL, '2026-12-31 06:00:07.689427+00', 'Add a test.', '''19rUHN28'':3 ''W/unh5Zm'':2 ''day20818'' ''u5JUvBrf'':1'),
	('01a2caaf-2d08-746c-9ad1-436bb7fce087', 5, 14, 0, '01a2caaf-2d0e-7058-9335-3fab65ec950f', '2026-12-31 06:00:07.689427+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2caaf-2cc7-76e1-8abd-5453e29826e7', 3, 2, 0, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '2026-12-31 06:00:07.623908+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 2, 1, 0, NULL, '2026-12-31 06:00:07.83872+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2c50-762d-b7f0-5c95e3028497', 1, 1, 0, NULL, '2026-12-31 06:00:07.504242+00', 'dawn', '''day20818'' ''pj34kam6'':1'),
	('01a2caaf-2c50-762d-b7f0-5c95e3028497', 2, 1, 0, NULL, '2026-12-31 06:00:07.504242+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2caaf-2dee-72a3-8f74-6e376b55932b', 2, 1, 0, NULL, '2026-12-31 06:00:07.919501+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', 1, 1, 0, NULL, '2026-12-31 06:00:07.504244+00', 'noon', '''AczT5YDt'':1 ''day20818'''),
	('01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', 2, 1, 0, NULL, '2026-12-31 06:00:07.504244+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 2, 1, 0, NULL, '2026-12-31 06:00:07.706718+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 2, 1, 0, NULL, '2026-12-31 06:00:07.190733+00', 'Do it.', '''COoj6SHo'':2 ''TT8wDM4f'':1 ''day20818'''),
	('01a2caaf-2b69-77d9-9d83-2bb38af210c3', 1, 1, 0, NULL, '2026-12-31 06:00:07.273033+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2b69-77d9-9d83-2bb38af210c3', 2, 1, 0, NULL, '2026-12-31 06:00:07.273033+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2caaf-2b69-77d9-9d83-2bb38af210c3', 5, 5, 0, '01a2caaf-2b73-7049-b044-d197c303f5ac', '2026-12-31 06:00:07.273033+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 1, 7, 0, NULL, '2026-12-31 06:00:07.345001+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 2, 7, 0, NULL, '2026-12-31 06:00:07.345001+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 5, 11, 0, '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', '2026-12-31 06:00:07.345001+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2caaf-2c02-710f-9df9-1a77cb4273c4', 1, 13, 0, NULL, '2026-12-31 06:00:07.426226+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2caaf-2c02-710f-9df9-1a77cb4273c4', 2, 13, 0, NULL, '2026-12-31 06:00:07.426226+00', 'Build it.

# Findings of the review

It lacks a test.', '''19rUHN28'':10 ''1RmPVpX4'':8 ''1yD//JQR'':6 ''AmgpGKic'':4 ''BINwp2VO'':5 ''DpBNy830'':2,7 ''W/unh5Zm'':9 ''day20818'' ''pGs06xen'':1 ''sBjTKLl1'':3'),
	('01a2caaf-2c02-710f-9df9-1a77cb4273c4', 5, 17, 0, '01a2caaf-2c08-7633-b0ba-054bfb753a8b', '2026-12-31 06:00:07.426226+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2caaf-2b69-77d9-9d83-2bb38af210c3', 3, 2, 0, '01a2caaf-2b73-7049-b044-d197c303f5ac', '2026-12-31 06:00:07.273033+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 3, 8, 0, '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', '2026-12-31 06:00:07.345001+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2caaf-2c02-710f-9df9-1a77cb4273c4', 3, 14, 0, '01a2caaf-2c08-7633-b0ba-054bfb753a8b', '2026-12-31 06:00:07.426226+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 2, 1, 0, NULL, '2026-12-31 06:00:07.787219+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2d91-76c3-8c1d-086bd54a1baf', 2, 1, 0, NULL, '2026-12-31 06:00:07.825769+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2e20-71e3-850d-42921f592497', 2, 1, 0, NULL, '2026-12-31 06:00:07.96983+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2da4-7316-a870-e5b6682660cb', 2, 1, 0, NULL, '2026-12-31 06:00:07.845674+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 2, 1, 0, NULL, '2026-12-31 06:00:07.232882+00', 'Do it.', '''day20818'' ''msANCTd1'':1 ''tNOgS/eu'':2'),
	('01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 2, 1, 0, NULL, '2026-12-31 06:00:08.01255+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-3339-710b-94cc-c2a7d5d0c978', 2, 1, 0, NULL, '2026-12-31 06:00:09.273605+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-3339-710b-94cc-c2a7d5d0c978', 5, 5, 0, '01a2caaf-333f-77c7-a74c-9183bcb855e8', '2026-12-31 06:00:09.273605+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2caaf-32ea-74d5-8b90-65c42b497505', 2, 1, 0, NULL, '2026-12-31 06:00:09.194551+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-338f-75c3-a9cc-4e0616d4904e', 2, 1, 0, NULL, '2026-12-31 06:00:09.360006+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2caaf-338f-75c3-a9cc-4e0616d4904e', 5, 6, 0, '01a2caaf-3395-7030-9388-5653ec51f76c', '2026-12-31 06:00:09.360006+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2caaf-33b3-758c-a4d8-7e4244a97de7', 2, 1, 0, NULL, '2026-12-31 06:00:09.395853+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1');

INSERT INTO baton.passes VALUES
	('settled', '01a2caaf-32df-704d-b15a-5e547920cc5e', 'bb36b088-b44d-ce01-1f4f-35824c1a3a36', 'build', 'KEY', NULL, '{agent}', '{keyed}', 'efdd1642-c095-453a-95c8-97f24875da66', NULL, 'root', '2026-12-31 06:00:09.184283+00', NULL, NULL),
	('settled', 'b3655e58-0d7a-0377-6b6a-c63cd0255c73', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'CHAT_LINK', NULL, '{member}', '{}', '00000000-0000-0000-0000-000000000000', 'U2', 'bridge', '2026-12-31 06:00:09.241802+00', NULL, NULL),
	('settled', '01a2caaf-32d0-7460-9f21-da69969b3cf5', 'ccf2c333-3db2-a8e3-a233-ba0c73d944ad', 'eli', 'SIGN_IN', NULL, '{member}', '{}', 'f145320c-075a-a9ca-b39e-070f1fa0ef1c', 'Desk', 'root', '2026-12-31 06:00:09.177269+00', NULL, '2026-12-31 06:00:09.582774+00');

INSERT INTO baton.people VALUES
	('settled', '548551d0-8bc5-4aaf-dfb3-2df215d20312', 'worker', 0, NULL, '{agent}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '426c1811-0159-8211-6d7b-5126e512f425', 'bridge', 0, NULL, '{channel}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '0f1ee5c9-e350-70da-a397-ca7dba058c05', 'bo', 1, NULL, NULL, NULL, NULL),
	('settled', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 7, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '2c7f6dea-c71e-600d-609d-552a4844e701', 'root', 0, NULL, '{admin}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '5ee5be0b-08db-a863-423a-3a295918852a', 'dana', 3, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', '87dd4d8b-e9c2-29af-f15f-47f7ac6c1fbf', 'chen', 2, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', 'bb36b088-b44d-ce01-1f4f-35824c1a3a36', 'build', 2, NULL, '{agent}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00'),
	('settled', 'ccf2c333-3db2-a8e3-a233-ba0c73d944ad', 'eli', 1, NULL, '{member}', '2026-12-31 00:00:00+00', '2026-12-31 00:00:00+00');

INSERT INTO baton.presence VALUES
	('crashed', 'errand', '2026-12-31 06:00:17.871712+00'),
	('crashed', 'studio', '2026-12-31 06:00:17.871712+00'),
	('crashed', 'forgetful', '2026-12-31 06:00:17.977313+00'),
	('crashed', 'idle', '2026-12-31 06:00:17.977313+00'),
	('crashed', 'parent', '2026-12-31 06:00:17.977313+00'),
	('settled', 'auditor', '2026-12-31 06:00:17.977313+00'),
	('settled', 'busy', '2026-12-31 06:00:17.977313+00'),
	('settled', 'careful', '2026-12-31 06:00:17.977313+00'),
	('settled', 'curious', '2026-12-31 06:00:17.977313+00'),
	('settled', 'studio', '2026-12-31 06:00:17.977313+00'),
	('settled', 'lavish', '2026-12-31 06:00:14.201422+00'),
	('settled', 'keyed', '2026-12-31 06:00:14.279948+00'),
	('settled', 'heard', '2026-12-31 06:00:14.367089+00'),
	('settled', 'thrifty', '2026-12-31 06:00:16.372707+00'),
	('crashed', 'origin', '2026-12-31 06:00:17.821133+00');

INSERT INTO baton.questions VALUES
	('settled', '01a2caaf-20ff-76e2-9e13-07f27f8f6a47', '01a2caaf-20ee-721a-9200-4da85e7c0abb', '01a2caaf-20ee-721a-9200-4dabb3c2690a', '01a2caaf-20f4-76be-baea-ea416cf02643', false, 'May I?', '{yes,no}', 'yes', 'ada', '2026-12-31 06:00:04.627695+00', 7, '2026-12-31 06:00:04.608136+00', '{"",""}', false, false, NULL, '{}', '{yes}', NULL, false, false, false),
	('settled', '01a2caaf-2133-7450-ae31-3e8aa4a98bf9', '01a2caaf-20ee-721a-9200-4da85e7c0abb', '01a2caaf-20ee-721a-9200-4dabb3c2690a', '01a2caaf-20f4-76be-baea-ea416cf02643', false, 'Which?', '{}', NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.660123+00', '{}', false, true, NULL, '{}', '{}', NULL, false, false, false),
	('settled', '01a2caaf-2d25-7497-b5d9-666c11efe70a', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ ls', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 06:00:07.725772+00', 7, '2026-12-31 06:00:07.718551+00', '{"","Exactly: ls",""}', false, true, '{"heading":"May I?","tool":"shell","command":"ls","edits":[],"arguments":null,"like":"Exactly: ls"}', '{c0452e9f-3ef2-aaee-5cf8-10645508d57b}', '{Allow}', NULL, false, false, false),
	('settled', '01a2caaf-2d32-716b-a454-ed243288a8ea', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ rm', '{Allow,"Allow for this conversation",Deny}', 'Deny, Keep it.', 'ada', '2026-12-31 06:00:07.735918+00', 11, '2026-12-31 06:00:07.731123+00', '{"","Exactly: rm",""}', false, true, '{"heading":"May I?","tool":"shell","command":"rm","edits":[],"arguments":null,"like":"Exactly: rm"}', '{63d9c654-9a6e-ffaf-e03a-3828ce878356}', '{Deny}', 'Keep it.', false, false, false),
	('settled', '01a2caaf-2d3c-75f2-8f54-f4aeacbfdf07', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ cp', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 06:00:07.746312+00', 15, '2026-12-31 06:00:07.741056+00', '{"","Exactly: cp",""}', false, true, '{"heading":"May I?","tool":"shell","command":"cp","edits":[],"arguments":null,"like":"Exactly: cp"}', '{3c500496-6eac-99d6-f4ab-970d2b7a3910}', '{"Allow for this conversation"}', NULL, false, false, false),
	('settled', '01a2caaf-2d4d-706e-ae9e-625a7522a603', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 06:00:07.766318+00', 20, '2026-12-31 06:00:07.758679+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{deb94b2e-aa70-43ee-bc05-bd88c5a93b0e}', '{"Allow for this conversation"}', NULL, false, false, true),
	('settled', '01a2caaf-2d5a-711a-bd75-4705dae2584f', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 06:00:07.771251+00', 23, '2026-12-31 06:00:07.771251+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{deb94b2e-aa70-43ee-bc05-bd88c5a93b0e}', '{Allow}', NULL, false, true, false),
	('settled', '01a2caaf-2d5f-7211-8b29-f0ce32079f5a', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', false, 'May I?

$ mv

a
+b', '{Allow,Deny}', NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.775863+00', '{"",""}', false, true, '{"heading":"May I?","tool":"shell","command":"mv","edits":[{"path":"a","diff":"+b"}],"arguments":null,"like":null}', '{}', '{}', NULL, true, false, false);

INSERT INTO baton.reports VALUES
	('settled', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', 'A sunset.', NULL),
	('settled', '01a2caaf-202e-7167-8cb7-bd0272f6d300', 'Half of one.', 'No red.'),
	('settled', '01a2caaf-2a25-739a-8cf9-a29b28c4233b', NULL, NULL),
	('settled', '01a2caaf-2abd-702d-85bb-aec461f5d8aa', '42', NULL),
	('settled', '01a2caaf-2aac-7242-afd4-c118b74d61e0', 'It is 42.', NULL),
	('settled', '01a2caaf-2b73-7049-b044-d197c303f5ac', 'Notes.', NULL),
	('settled', '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', 'Notes.', NULL),
	('settled', '01a2caaf-2beb-7154-8dec-9ae1ce687e16', 'Notes.', NULL),
	('settled', '01a2caaf-2c08-7633-b0ba-054bfb753a8b', 'Notes.', NULL),
	('settled', '01a2caaf-2c2d-743e-991f-c14a171f0e59', 'Notes.', NULL),
	('settled', '01a2caaf-2c57-7275-a0ef-896e96e5a29a', 'Done.', NULL),
	('settled', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '**Mended.**', NULL),
	('settled', '01a2caaf-2d0e-7058-9335-3fab65ec950f', 'Done.', NULL),
	('settled', '01a2caaf-2df7-7322-8613-8d5725f2bca4', NULL, NULL),
	('settled', '01a2caaf-2e28-7671-9219-45c77e99771b', NULL, NULL),
	('settled', '01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', NULL, NULL),
	('settled', '01a2caaf-333f-77c7-a74c-9183bcb855e8', 'Done.', NULL),
	('settled', '01a2caaf-3395-7030-9388-5653ec51f76c', 'Done.', NULL),
	('crashed', '01a2caaf-4111-758c-9b25-32269906304a', 'Done.', NULL),
	('crashed', '01a2caaf-4147-7000-afb8-3e2f27578399', 'Done.', NULL),
	('crashed', '01a2caaf-4132-756f-97dd-a401403aa701', 'Done.', NULL),
	('crashed', '01a2caaf-413a-74e4-a9f9-9ae400333d09', 'Done.', NULL);

INSERT INTO baton.revocations VALUES
	('settled', 'pas_01a2caaf329975839f72cf63249d3aa9', '2026-12-31 06:00:09.132302+00'),
	('settled', 'pas_01a2caaf32b3719a89b04fd1301d7e31', '2026-12-31 06:00:09.163022+00'),
	('settled', 'pas_01a2caaf32e473db813c80479e78b20a', '2026-12-31 06:00:09.209869+00'),
	('settled', 'eve', '2026-12-31 06:00:09.431152+00');

INSERT INTO baton.rounds VALUES
	('settled', '01a2caaf-2b67-70ac-98db-123a80e7081d', '01a2caaf-2b5e-7787-96f9-228058a615a6', 1, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', NULL, '2026-12-31 06:00:07.273033+00', NULL),
	('settled', '01a2caaf-2baf-73ef-8360-2fe202f9394b', '01a2caaf-2b5e-7787-96f9-228058a615a6', 2, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', '01a2caaf-2be4-7374-9ba8-97faba5954b7', '2026-12-31 06:00:07.345001+00', NULL),
	('settled', '01a2caaf-2c01-71e4-bb08-c0345844fef8', '01a2caaf-2b5e-7787-96f9-228058a615a6', 3, '01a2caaf-2c02-710f-9df9-1a77cb4273c4', '01a2caaf-2c28-717e-b42b-779c8f5974b3', '2026-12-31 06:00:07.426226+00', 9),
	('settled', '01a2caaf-2c45-70c0-97fb-1ee28876f79a', '01a2caaf-2c40-7494-a1fa-0f33bc1c862a', 1, '01a2caaf-2c46-757a-a693-34fdb8c83c3b', NULL, '2026-12-31 06:00:07.494152+00', NULL);

INSERT INTO baton.run_stats VALUES
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'thinking', 1, 15, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'gate_verdict', 1, 22, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', -1, 'usage', 1, 24, 0, 120, 30, 0.25, 150, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'epoch_started', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'epoch_ended', 1, 23, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'progress', 1, 16, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', -1, 'grounding', 1, 12, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', -1, 'final_summary', 1, 25, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'tool_call', 1, 17, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'diagnostic', 1, 19, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'plan', 1, 14, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'assistant_text', 1, 21, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'run_error', 1, 20, 1, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', 0, 'tool_result', 1, 18, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-1f50-718d-9fe1-1a67dbd22686', -1, 'run_metadata', 1, 11, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-2078-7231-a4fe-5e69986c5a53', -1, 'assistant_text', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-2abd-702d-85bb-aec461f5d8aa', -1, 'progress', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-2ccf-71ce-9b23-e35b56fafef4', -1, 'text_abandoned', 1, 6, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-2ccf-71ce-9b23-e35b56fafef4', -1, 'usage', 1, 7, 0, 9, 1, 0.5, 10, 4, 2),
	('01a2caaf-2ccf-71ce-9b23-e35b56fafef4', -1, 'assistant_text', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2caaf-2df7-7322-8613-8d5725f2bca4', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2caaf-2e28-7671-9219-45c77e99771b', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2caaf-3395-7030-9388-5653ec51f76c', -1, 'usage', 1, 5, 0, NULL, NULL, NULL, 20, NULL, NULL);

INSERT INTO baton.runs VALUES
	('settled', '01a2caaf-1f50-718d-9fe1-1a67dbd22686', '01a2caaf-1f3c-76c5-8273-a60e2809697d', '', '01a2caaf-1f3c-76c5-8273-a611a26c147c', 1, '01a2caaf-1f2f-73a3-b167-c6806be619aa', 'ada', 'sunset', '{OUTPUT}', NULL, 'FRAME.png', 'COMPLETED', 3600, '2026-12-31 07:00:04.188979+00', false, NULL, false, 2, 25, '6c9c41cb-4f29-269d-7986-1e08d1c7d731', '2026-12-31 06:00:04.188979+00', '2026-12-31 06:00:04.365247+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', true, false, NULL),
	('settled', '01a2caaf-202e-7167-8cb7-bd0272f6d300', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', '', '01a2caaf-2024-744c-bb4c-23d47ea486ee', 1, '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 'ada', 'sunset', '{OUTPUT}', NULL, NULL, 'FAILED', 3600, '2026-12-31 07:00:04.401377+00', false, NULL, false, 2, 4, '253846a5-f3bc-9a59-e87f-7d482100bff6', '2026-12-31 06:00:04.401377+00', '2026-12-31 06:00:04.423986+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2142-708a-8d49-ecfc46eb5145', '01a2caaf-213b-7197-8845-50684a48fe69', '', '01a2caaf-213b-7197-8845-506b8e75d84d', 1, '01a2caaf-213a-7333-bbb0-92aba55af51a', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 06:00:05.67667+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:00:04.67667+00', '2026-12-31 06:00:05.867184+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-25ee-76dd-87ad-819eddfd01e3', '01a2caaf-213b-7197-8845-50684a48fe69', '', '01a2caaf-213b-7197-8845-506b8e75d84d', 2, '01a2caaf-213a-7333-bbb0-92aba55af51a', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 06:00:06.870928+00', false, NULL, false, 6, 7, NULL, '2026-12-31 06:00:05.870928+00', '2026-12-31 06:00:06.877346+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2a0f-71a7-8783-0fb4685e039a', '01a2caaf-213b-7197-8845-50684a48fe69', '', '01a2caaf-2a09-750e-aef0-f06468fa173c', 1, '01a2caaf-213a-7333-bbb0-92aba55af51a', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:00:06.927865+00', false, NULL, false, 11, 13, NULL, '2026-12-31 06:00:06.927865+00', '2026-12-31 06:00:06.936966+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2a25-739a-8cf9-a29b28c4233b', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', '', '01a2caaf-2a1f-770b-9055-8a8443b1326c', 1, '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:00:06.950303+00', false, NULL, false, 2, 5, '16b2337d-d2f0-5383-d977-8f09d3c3c71e', '2026-12-31 06:00:06.950303+00', '2026-12-31 06:00:07.041193+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2abd-702d-85bb-aec461f5d8aa', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', 1, '01a2caaf-2ab6-748b-8c8d-4f610da89389', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.101893+00', false, NULL, false, 2, 5, 'a086c14b-79de-0278-ebec-e5636be66de1', '2026-12-31 06:00:07.101893+00', '2026-12-31 06:00:07.141187+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2c08-7633-b0ba-054bfb753a8b', '01a2caaf-2b60-7588-b17d-83347276acbb', '', '01a2caaf-2c03-77af-8a8e-c09404304a84', 1, '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.433113+00', false, NULL, false, 14, 16, '2dd7f661-3ff3-793d-ccff-71d59cf46d16', '2026-12-31 06:00:07.433113+00', '2026-12-31 06:00:07.463495+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2aac-7242-afd4-c118b74d61e0', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'ada', '01a2caaf-2aa7-7457-a33c-f333572d32ac', 1, '01a2caaf-2aa7-7457-a33c-f330f2205628', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.085429+00', true, 2, false, 4, 6, 'ab0da9f0-f597-9931-0ff0-f7f36c8dfa04', '2026-12-31 06:00:07.085429+00', '2026-12-31 06:00:07.166229+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2b73-7049-b044-d197c303f5ac', '01a2caaf-2b60-7588-b17d-83347276acbb', '', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', 1, '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.284668+00', false, NULL, false, 2, 4, 'f343d4b0-3930-5064-1aa5-143485bc27cd', '2026-12-31 06:00:07.284668+00', '2026-12-31 06:00:07.329379+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', '01a2caaf-2b60-7588-b17d-83347276acbb', '', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', 1, '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.354338+00', false, NULL, false, 8, 10, '2dd7f661-3ff3-793d-ccff-71d59cf46d16', '2026-12-31 06:00:07.354338+00', '2026-12-31 06:00:07.394927+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2beb-7154-8dec-9ae1ce687e16', '01a2caaf-2b60-7588-b17d-833558d11236', '', '01a2caaf-2be4-7374-9ba8-97fdd48a0391', 1, '01a2caaf-2be4-7374-9ba8-97faba5954b7', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.403867+00', false, NULL, false, 2, 4, '752ace6a-6f58-b5ff-f248-f2fddb4e22d2', '2026-12-31 06:00:07.403867+00', '2026-12-31 06:00:07.41886+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2c2d-743e-991f-c14a171f0e59', '01a2caaf-2b60-7588-b17d-833558d11236', '', '01a2caaf-2c28-717e-b42b-779fd458a455', 1, '01a2caaf-2c28-717e-b42b-779c8f5974b3', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.47038+00', false, NULL, false, 8, 10, '8b92a987-fed5-b4e0-fd74-5f7d309a7039', '2026-12-31 06:00:07.47038+00', '2026-12-31 06:00:07.482694+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2c57-7275-a0ef-896e96e5a29a', '01a2caaf-2c50-762d-b7f0-5c908054a206', 'ada', '01a2caaf-2c50-762d-b7f0-5c93baa70413', 1, '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 'ada', 'sunset', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.511924+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:07.511924+00', '2026-12-31 06:00:07.518044+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2d7c-75ca-ba93-d64553c2e82b', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', 2, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:00:07.804518+00', false, NULL, false, 6, 7, NULL, '2026-12-31 06:00:07.804518+00', '2026-12-31 06:00:07.810062+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', 1, '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.632181+00', false, NULL, false, 2, 7, '37b61d88-1e59-3abb-ba49-a2448e6b7d8e', '2026-12-31 06:00:07.632181+00', '2026-12-31 06:00:07.675055+00', 'desk', 'desk', NULL, 'worker', '2026-12-31 05:59:59.072+00', true, true, NULL),
	('settled', '01a2caaf-2d0e-7058-9335-3fab65ec950f', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', '', '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', 1, '01a2caaf-2d08-746c-9ad1-436bb7fce087', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:07.694865+00', false, NULL, false, 11, 13, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:07.694865+00', '2026-12-31 06:00:07.701299+00', 'cellar', 'cellar', 'desk', 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2d70-74be-9555-dcbf01874d64', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', 1, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:00:07.793043+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:00:07.793043+00', '2026-12-31 06:00:07.79988+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2d86-7713-ac37-f39fc11c4cd9', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', '', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', 3, '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:00:07.814822+00', false, NULL, false, 9, 10, NULL, '2026-12-31 06:00:07.814822+00', '2026-12-31 06:00:07.820669+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2df7-7322-8613-8d5725f2bca4', '01a2caaf-2def-755f-90e6-0e76b4850e74', '', '01a2caaf-2def-755f-90e6-0e793bdeb33f', 1, '01a2caaf-2dee-72a3-8f74-6e376b55932b', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:00:07.952708+00', false, NULL, false, 2, 6, '16b2337d-d2f0-5383-d977-8f09d3c3c71e', '2026-12-31 06:00:07.927727+00', '2026-12-31 06:00:07.961993+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2e28-7671-9219-45c77e99771b', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', '', '01a2caaf-2e22-70c8-bd71-62acc50afbba', 1, '01a2caaf-2e20-71e3-850d-42921f592497', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:00:07.997842+00', false, NULL, false, 2, 6, '16b2337d-d2f0-5383-d977-8f09d3c3c71e', '2026-12-31 06:00:07.977634+00', '2026-12-31 06:00:08.004551+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', '', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', 1, '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:00:09.084585+00', false, NULL, false, 2, 6, '16b2337d-d2f0-5383-d977-8f09d3c3c71e', '2026-12-31 06:00:08.018568+00', '2026-12-31 06:00:09.09056+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-32f1-7634-82c9-8660ffb42401', '01a2caaf-32ea-74d5-8b90-65c590535eac', '', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', 1, '01a2caaf-32ea-74d5-8b90-65c42b497505', 'ada', NULL, '{}', NULL, NULL, 'LOST', 30, '2026-12-31 06:00:39.201738+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:00:09.201738+00', '2026-12-31 06:00:09.211968+00', NULL, NULL, NULL, 'build', '2026-12-31 06:00:09.189634+00', false, false, '01a2caaf-32e4-73db-813c-80479e78b20a'),
	('settled', '01a2caaf-333f-77c7-a74c-9183bcb855e8', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', '', '01a2caaf-3339-710b-94cc-c2abfb57db06', 1, '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:09.280801+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:09.280801+00', '2026-12-31 06:00:09.293004+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-3395-7030-9388-5653ec51f76c', '01a2caaf-3390-724d-a938-4f96c43fd67b', '', '01a2caaf-3390-724d-a938-4f99d9922075', 1, '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:09.366171+00', false, NULL, false, 2, 5, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:09.366171+00', '2026-12-31 06:00:09.387098+00', NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('crashed', '01a2caaf-4111-758c-9b25-32269906304a', '01a2caaf-410c-7698-8afa-1b89493c803c', '', '01a2caaf-410c-7698-8afa-1b8c5db79988', 1, '01a2caaf-410b-770f-a75c-090daecb3181', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:12.817565+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:12.817565+00', '2026-12-31 06:00:12.826758+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:00:12.77+00', false, false, NULL),
	('crashed', '01a2caaf-4132-756f-97dd-a401403aa701', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', '', '01a2caaf-4127-7023-9bc8-e2ab240edd3a', 1, '01a2caaf-4125-73d7-bca3-0584104a3632', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:12.851265+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:12.851265+00', '2026-12-31 06:00:12.926105+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:00:12.77+00', false, false, NULL),
	('crashed', '01a2caaf-413a-74e4-a9f9-9ae400333d09', '01a2caaf-412c-740d-b251-927d86171010', '', '01a2caaf-412c-740d-b251-928056756e71', 1, '01a2caaf-412c-740d-b251-927cec55984f', 'ada', 'one', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:12.858663+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:12.858663+00', '2026-12-31 06:00:12.939768+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:00:12.77+00', false, false, NULL),
	('crashed', '01a2caaf-40fe-725a-8e23-fc95a93d0c6a', '01a2caaf-40f8-7334-9f47-d3129d390f12', '', '01a2caaf-40f8-7334-9f47-d3158cca3ce0', 1, '01a2caaf-40f6-72d5-9e0f-053723d1e420', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:12.798526+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:00:12.77+00', false, false, NULL),
	('settled', '01a2caaf-2d1f-730c-ab57-9f4efcf30246', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', '', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 1, '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:07.71224+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('crashed', '01a2caaf-4147-7000-afb8-3e2f27578399', '01a2caaf-4142-771a-b4c1-26510997a9e0', '', '01a2caaf-4142-771a-b4c1-265462e7e856', 1, '01a2caaf-4142-771a-b4c1-2650d6956d7d', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:00:12.87177+00', false, NULL, false, 2, 4, '9a5202e7-b356-394b-f41a-020090d47d54', '2026-12-31 06:00:12.87177+00', '2026-12-31 06:00:12.879303+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:00:12.77+00', false, false, NULL),
	('settled', '01a2caaf-2078-7231-a4fe-5e69986c5a53', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', '', '01a2caaf-2073-71f2-8bfd-44932a19cec3', 1, '01a2caaf-2072-737b-8b39-f7932be9df4a', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:04.476015+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', true, false, NULL),
	('settled', '01a2caaf-20f4-76be-baea-ea416cf02643', '01a2caaf-20ee-721a-9200-4da85e7c0abb', '', '01a2caaf-20ee-721a-9200-4dabb3c2690a', 1, '01a2caaf-20ed-704e-883b-100efef34a46', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:04.598422+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2b1f-71c7-a10b-d75b76fa1e2d', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', 1, '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:07.202923+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL),
	('settled', '01a2caaf-2c67-76e1-9375-0bd9c2deb9a1', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 'ada', '01a2caaf-2c50-762d-b7f0-5c996655ca93', 1, '01a2caaf-2c50-762d-b7f0-5c95e3028497', 'ada', 'dawn', '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:00:07.52782+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 05:59:59.072+00', false, false, NULL);

INSERT INTO baton.sessions VALUES
	('settled', '01a2caaf-0b94-705a-86e5-806b9947f34b', '', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 05:59:59.215827+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:03.925039+00', '2026-12-31 06:00:03.970454+00', '2026-12-31 05:59:59.124186+00', NULL, NULL, 4, 119847381, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, '2026-12-31 06:00:04.365247+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.155827+00', NULL, NULL, 9, -369030339, 1, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:04.423986+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.388416+00', NULL, NULL, 3, 117010869, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 'busy', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 13, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.466752+00', NULL, NULL, 14, 1216430479, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 'curious', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 10, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.59019+00', NULL, NULL, 4, 1471295389, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-213b-7197-8845-50684a48fe69', 'frail', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, '2026-12-31 06:00:06.920168+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:04.667502+00', NULL, NULL, 7, 676538131, 0, NULL, NULL, 0, -1),
	('settled', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', 'detached', 'WORKSPACE', 'ada', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', NULL, DEFAULT, 2, '2026-12-31 06:00:06.969332+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:06.969331+00', NULL, NULL, 0, 1622712727, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'assistant', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 06:00:07.174183+00', NULL, NULL, false, 'bridge', 'DIRECT', 'ada', '2999-01-01 00:00:00+00', 2, NULL, NULL, '2026-12-31 06:00:07.067512+00', NULL, NULL, 9, -1685608463, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 'child', 'WORKSPACE', 'ada', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:06.982554+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:06.958601+00', NULL, NULL, 1, -418413613, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 06:00:07.041193+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:06.942986+00', NULL, NULL, 5, -523734267, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 'wrong', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:07.060578+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.050172+00', NULL, NULL, 1, 898279061, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 'right', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:00:07.06058+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.060579+00', NULL, NULL, 0, 1015307671, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2b2f-7633-b591-ad16148657bd', 'host', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:07.219081+00', NULL, false, 'bridge', 'EXTERNAL', NULL, '2999-01-01 00:00:00+00', 4, NULL, NULL, '2026-12-31 06:00:07.21908+00', NULL, NULL, 4, -915757293, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 'payroll', 'INTERNAL', 'ada', NULL, '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', DEFAULT, 7, NULL, '2026-12-31 06:00:07.141187+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.094795+00', NULL, NULL, 3, -1080521439, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 'auditor', 'INTERNAL', 'ada', NULL, '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', DEFAULT, 4, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.190732+00', NULL, NULL, 1, 1978759069, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2b60-7588-b17d-833558d11236', 'critic', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, NULL, '2026-12-31 06:00:07.482694+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.394928+00', NULL, NULL, 7, -1095899967, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 'careful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.706717+00', NULL, NULL, 13, -1542166611, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 'weary', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 06:00:07.820669+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.787218+00', NULL, NULL, 6, -1713408551, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.825768+00', NULL, NULL, 1, -1391576995, 0, NULL, NULL, 5, NULL),
	('settled', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.832843+00', NULL, NULL, 0, 1546775931, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:07.852285+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.838719+00', NULL, NULL, 3, -844787327, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2da6-70a0-b336-4103b5190489', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:07.859213+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.845673+00', NULL, NULL, 1, 1930338441, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2def-755f-90e6-0e76b4850e74', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:00:07.961993+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.9195+00', NULL, NULL, 4, 687853601, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 'withheld', 'INTERNAL', 'ada', NULL, '01a2caaf-2b2f-7633-b591-ad16148657bd', DEFAULT, 3, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.232881+00', NULL, NULL, 1, -552925727, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:00:09.09056+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:08.012549+00', NULL, NULL, 6, 1167059125, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-41a5-7067-a031-ec97a9ee7204', 'late', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:00:12.964877+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.964876+00', NULL, NULL, 0, 1097089743, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2b60-7588-b17d-83347276acbb', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 18, NULL, '2026-12-31 06:00:07.463495+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.273032+00', NULL, NULL, 17, 1508378069, 0, NULL, 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:00:07.494152+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.494151+00', NULL, NULL, 0, 1177839537, 0, NULL, NULL, 0, 0),
	('settled', '01a2caaf-2c6f-7477-a3f0-1f4c0768ec56', '', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:07.547526+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.554009+00', '2026-12-31 06:00:07.569394+00', '2026-12-31 06:00:07.534915+00', NULL, NULL, 4, -5630879, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 'mender', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, NULL, '2026-12-31 06:00:07.701299+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.623907+00', 'cellar', 'cellar', 9, 1937233701, 0, 'main', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:00:07.504244+00', NULL, '01a2caaf-2c4d-7328-8f78-b94653da41c9', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.504243+00', NULL, NULL, 0, 637750483, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c908054a206', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:07.518044+00', '01a2caaf-2c4d-7328-8f78-b94653da41c9', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.504239+00', NULL, NULL, 2, 2110928531, 1, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, NULL, '01a2caaf-2c4d-7328-8f78-b94653da41c9', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.504241+00', NULL, NULL, 2, 418965067, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-4106-71d4-a786-ef6b84b91157', 'child', 'WORKSPACE', 'ada', '01a2caaf-40f8-7334-9f47-d3129d390f12', NULL, DEFAULT, 2, '2026-12-31 06:00:12.805784+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.805783+00', NULL, NULL, 0, 1452594031, 0, NULL, NULL, 0, 0),
	('crashed', '01a2caaf-410c-7698-8afa-1b89493c803c', 'origin', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:12.826758+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.811851+00', NULL, NULL, 3, -1074025949, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-40f8-7334-9f47-d3129d390f12', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 5, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.791674+00', NULL, NULL, 3, -1004768273, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:00:08.004551+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:07.969829+00', NULL, NULL, 4, -2069242745, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-32ea-74d5-8b90-65c590535eac', 'keyed', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, '2026-12-31 06:00:09.194551+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:09.19455+00', NULL, NULL, 2, -1091207557, 0, NULL, NULL, 0, -1),
	('settled', '01a2caaf-3390-724d-a938-4f96c43fd67b', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 06:00:09.387098+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:09.360005+00', NULL, NULL, 3, -328148633, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-412d-7212-89c2-dd4fe3f96562', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:00:12.844684+00', NULL, '01a2caaf-412c-740d-b251-927bff5c9188', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.844683+00', NULL, NULL, 0, 1413779791, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 'errand', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:12.926105+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.838581+00', NULL, NULL, 2, -937264099, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-412c-740d-b251-927d86171010', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:12.939768+00', '01a2caaf-412c-740d-b251-927bff5c9188', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.844681+00', NULL, NULL, 2, -912188277, 1, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 'heard', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:09.293004+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:09.273604+00', NULL, NULL, 2, -959187241, 0, NULL, NULL, 0, NULL),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:00:09.40366+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:09.395852+00', NULL, NULL, 1, 1211382587, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2caaf-4142-771a-b4c1-26510997a9e0', 'forgetful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:00:12.879303+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:00:12.9528+00', NULL, '2026-12-31 06:00:12.86657+00', NULL, NULL, 3, -508243823, 0, NULL, NULL, 0, NULL);

INSERT INTO baton.status_changes VALUES
	('settled', '01a2caaf-0b86-70ac-ba29-fc37fa057a30', 1, 'ACCEPTED', NULL, '01a2caaf-0b94-705a-86e5-806e1864193e', 'ada', '2026-12-31 05:59:59.124187+00'),
	('settled', '01a2caaf-0b86-70ac-ba29-fc37fa057a30', 2, 'RUNNING', NULL, '01a2caaf-0b94-705a-86e5-806e1864193e', NULL, '2026-12-31 05:59:59.159597+00'),
	('settled', '01a2caaf-0b86-70ac-ba29-fc37fa057a30', 3, 'COMPLETED', NULL, '01a2caaf-0b94-705a-86e5-806e1864193e', NULL, '2026-12-31 05:59:59.215827+00'),
	('settled', '01a2caaf-1f2f-73a3-b167-c6806be619aa', 1, 'ACCEPTED', NULL, '01a2caaf-1f3c-76c5-8273-a611a26c147c', 'ada', '2026-12-31 06:00:04.155828+00'),
	('settled', '01a2caaf-1f2f-73a3-b167-c6806be619aa', 2, 'RUNNING', NULL, '01a2caaf-1f3c-76c5-8273-a611a26c147c', NULL, '2026-12-31 06:00:04.188979+00'),
	('settled', '01a2caaf-1f2f-73a3-b167-c6806be619aa', 3, 'COMPLETED', NULL, '01a2caaf-1f3c-76c5-8273-a611a26c147c', NULL, '2026-12-31 06:00:04.365247+00'),
	('settled', '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 1, 'ACCEPTED', NULL, '01a2caaf-2024-744c-bb4c-23d47ea486ee', 'ada', '2026-12-31 06:00:04.388417+00'),
	('settled', '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 2, 'RUNNING', NULL, '01a2caaf-2024-744c-bb4c-23d47ea486ee', NULL, '2026-12-31 06:00:04.401377+00'),
	('settled', '01a2caaf-2023-74c6-9e7d-0b5a2a0b374a', 3, 'FAILED', NULL, '01a2caaf-2024-744c-bb4c-23d47ea486ee', NULL, '2026-12-31 06:00:04.423986+00'),
	('settled', '01a2caaf-2072-737b-8b39-f7932be9df4a', 1, 'ACCEPTED', NULL, '01a2caaf-2073-71f2-8bfd-44932a19cec3', 'ada', '2026-12-31 06:00:04.466753+00'),
	('settled', '01a2caaf-2072-737b-8b39-f7932be9df4a', 2, 'RUNNING', NULL, '01a2caaf-2073-71f2-8bfd-44932a19cec3', NULL, '2026-12-31 06:00:04.476015+00'),
	('settled', '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.488962+00'),
	('settled', '01a2caaf-2085-7137-b4b7-bdb1b48dbc91', 2, 'RUNNING', NULL, '01a2caaf-2073-71f2-8bfd-44932a19cec3', NULL, '2026-12-31 06:00:04.509244+00'),
	('settled', '01a2caaf-20a2-7166-98b6-1e309b576e1c', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.515091+00'),
	('settled', '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.521378+00'),
	('settled', '01a2caaf-20a8-73b2-a4cf-58bcc69f0ece', 2, 'ACCEPTED', 'WITHDRAWAL_REQUESTED', NULL, 'ada', '2026-12-31 06:00:04.538088+00'),
	('settled', '01a2caaf-20c8-7183-9733-42b438bb4416', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.553016+00'),
	('settled', '01a2caaf-20ce-7045-807d-5c5c0a94a5ee', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.559261+00'),
	('settled', '01a2caaf-20d4-752d-86e8-8b2c326639fd', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:00:04.564981+00'),
	('settled', '01a2caaf-20d4-752d-86e8-8b2c326639fd', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:00:04.571652+00'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', 1, 'ACCEPTED', NULL, '01a2caaf-20ee-721a-9200-4dabb3c2690a', 'ada', '2026-12-31 06:00:04.590191+00'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', 2, 'RUNNING', NULL, '01a2caaf-20ee-721a-9200-4dabb3c2690a', NULL, '2026-12-31 06:00:04.598422+00'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', 3, 'WAITING', NULL, '01a2caaf-20ee-721a-9200-4dabb3c2690a', NULL, '2026-12-31 06:00:04.608136+00'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', 4, 'RUNNING', NULL, '01a2caaf-20ee-721a-9200-4dabb3c2690a', 'ada', '2026-12-31 06:00:04.627695+00'),
	('settled', '01a2caaf-20ed-704e-883b-100efef34a46', 5, 'WAITING', NULL, '01a2caaf-20ee-721a-9200-4dabb3c2690a', NULL, '2026-12-31 06:00:04.660123+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 1, 'ACCEPTED', NULL, '01a2caaf-213b-7197-8845-506b8e75d84d', 'ada', '2026-12-31 06:00:04.667503+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 2, 'RUNNING', NULL, '01a2caaf-213b-7197-8845-506b8e75d84d', NULL, '2026-12-31 06:00:04.67667+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 3, 'RECOVERING', 'LEASE_LAPSED', '01a2caaf-213b-7197-8845-506b8e75d84d', NULL, '2026-12-31 06:00:05.867184+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 4, 'RUNNING', NULL, '01a2caaf-213b-7197-8845-506b8e75d84d', NULL, '2026-12-31 06:00:05.870928+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 5, 'FAILED', 'ATTEMPTS_EXHAUSTED', '01a2caaf-213b-7197-8845-506b8e75d84d', NULL, '2026-12-31 06:00:06.877346+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 6, 'ACCEPTED', NULL, '01a2caaf-2a09-750e-aef0-f06468fa173c', 'ada', '2026-12-31 06:00:06.920168+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 7, 'RUNNING', NULL, '01a2caaf-2a09-750e-aef0-f06468fa173c', NULL, '2026-12-31 06:00:06.927865+00'),
	('settled', '01a2caaf-213a-7333-bbb0-92aba55af51a', 8, 'RECOVERING', 'HANDED_BACK', '01a2caaf-2a09-750e-aef0-f06468fa173c', NULL, '2026-12-31 06:00:06.936966+00'),
	('settled', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 1, 'ACCEPTED', NULL, '01a2caaf-2a1f-770b-9055-8a8443b1326c', 'ada', '2026-12-31 06:00:06.942987+00'),
	('settled', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 2, 'RUNNING', NULL, '01a2caaf-2a1f-770b-9055-8a8443b1326c', NULL, '2026-12-31 06:00:06.950303+00'),
	('settled', '01a2caaf-2a2e-7308-b486-2d54d69e7116', 1, 'ACCEPTED', NULL, '01a2caaf-2a2f-76f3-a621-5b398ecee154', 'ada', '2026-12-31 06:00:06.958602+00'),
	('settled', '01a2caaf-2a38-7380-ac16-5c590986f25b', 1, 'ACCEPTED', NULL, '01a2caaf-2a39-74ba-a7e5-d809ff354870', 'ada', '2026-12-31 06:00:06.969332+00'),
	('settled', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 3, 'RUNNING', 'STOP_REQUESTED', '01a2caaf-2a1f-770b-9055-8a8443b1326c', 'ada', '2026-12-31 06:00:06.975514+00'),
	('settled', '01a2caaf-2a2e-7308-b486-2d54d69e7116', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:00:06.982554+00'),
	('settled', '01a2caaf-2a1e-7207-a712-58ee2d1960d5', 4, 'ABORTED', 'STOPPED', '01a2caaf-2a1f-770b-9055-8a8443b1326c', 'ada', '2026-12-31 06:00:07.041193+00'),
	('settled', '01a2caaf-2a89-712c-a268-deb4444b828f', 1, 'ACCEPTED', NULL, '01a2caaf-2a8a-7128-a576-f211dedcd5b1', 'ada', '2026-12-31 06:00:07.050173+00'),
	('settled', '01a2caaf-2a89-712c-a268-deb4444b828f', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:00:07.060578+00'),
	('settled', '01a2caaf-2a93-7259-9877-cb41522afd5f', 1, 'ACCEPTED', NULL, '01a2caaf-2a95-77ce-96e5-ddaf610dc50e', 'ada', '2026-12-31 06:00:07.06058+00'),
	('settled', '01a2caaf-2aa7-7457-a33c-f330f2205628', 1, 'ACCEPTED', NULL, '01a2caaf-2aa7-7457-a33c-f333572d32ac', 'ada', '2026-12-31 06:00:07.079497+00'),
	('settled', '01a2caaf-2aa7-7457-a33c-f330f2205628', 2, 'RUNNING', NULL, '01a2caaf-2aa7-7457-a33c-f333572d32ac', NULL, '2026-12-31 06:00:07.085429+00'),
	('settled', '01a2caaf-2ab6-748b-8c8d-4f610da89389', 1, 'ACCEPTED', NULL, '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', 'ada', '2026-12-31 06:00:07.094796+00'),
	('settled', '01a2caaf-2ab6-748b-8c8d-4f610da89389', 2, 'RUNNING', NULL, '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', NULL, '2026-12-31 06:00:07.101893+00'),
	('settled', '01a2caaf-2ab6-748b-8c8d-4f610da89389', 3, 'COMPLETED', NULL, '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', NULL, '2026-12-31 06:00:07.141187+00'),
	('settled', '01a2caaf-2aa7-7457-a33c-f330f2205628', 3, 'COMPLETED', NULL, '01a2caaf-2aa7-7457-a33c-f333572d32ac', NULL, '2026-12-31 06:00:07.166229+00'),
	('settled', '01a2caaf-2b06-7659-a9cd-d2586dc0889d', 1, 'ACCEPTED', NULL, '01a2caaf-2b06-7659-a9cd-d25cb4893400', NULL, '2026-12-31 06:00:07.174183+00'),
	('settled', '01a2caaf-2b08-7435-8abd-d3a583f920bc', 1, 'ACCEPTED', NULL, NULL, 'calendar', '2026-12-31 06:00:07.183652+00'),
	('settled', '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 1, 'ACCEPTED', NULL, '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', 'ada', '2026-12-31 06:00:07.190733+00'),
	('settled', '01a2caaf-2b16-75c6-b293-2c9efd4a2e46', 2, 'RUNNING', NULL, '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', NULL, '2026-12-31 06:00:07.202923+00'),
	('settled', '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 1, 'ACCEPTED', NULL, '01a2caaf-2b41-70af-b992-f0dec7448df2', 'ada', '2026-12-31 06:00:07.232882+00'),
	('settled', '01a2caaf-2b40-7642-8a63-b4aad5d14c3c', 2, 'ACCEPTED', 'AUDIENCE_UNVERIFIED', '01a2caaf-2b41-70af-b992-f0dec7448df2', NULL, '2026-12-31 06:00:07.251841+00'),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 1, 'ACCEPTED', NULL, '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', 'ada', '2026-12-31 06:00:07.273033+00'),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 2, 'RUNNING', NULL, '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', NULL, '2026-12-31 06:00:07.284668+00'),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb38af210c3', 3, 'COMPLETED', NULL, '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', NULL, '2026-12-31 06:00:07.329379+00'),
	('settled', '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 1, 'ACCEPTED', NULL, '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', 'ada', '2026-12-31 06:00:07.345001+00'),
	('settled', '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 2, 'RUNNING', NULL, '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', NULL, '2026-12-31 06:00:07.354338+00'),
	('settled', '01a2caaf-2bb1-734f-bbde-75aa7e54d1b1', 3, 'COMPLETED', NULL, '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', NULL, '2026-12-31 06:00:07.394927+00'),
	('settled', '01a2caaf-2be4-7374-9ba8-97faba5954b7', 1, 'ACCEPTED', NULL, '01a2caaf-2be4-7374-9ba8-97fdd48a0391', 'ada', '2026-12-31 06:00:07.394929+00'),
	('settled', '01a2caaf-2be4-7374-9ba8-97faba5954b7', 2, 'RUNNING', NULL, '01a2caaf-2be4-7374-9ba8-97fdd48a0391', NULL, '2026-12-31 06:00:07.403867+00'),
	('settled', '01a2caaf-2be4-7374-9ba8-97faba5954b7', 3, 'COMPLETED', NULL, '01a2caaf-2be4-7374-9ba8-97fdd48a0391', NULL, '2026-12-31 06:00:07.41886+00'),
	('settled', '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 1, 'ACCEPTED', NULL, '01a2caaf-2c03-77af-8a8e-c09404304a84', 'ada', '2026-12-31 06:00:07.426226+00'),
	('settled', '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 2, 'RUNNING', NULL, '01a2caaf-2c03-77af-8a8e-c09404304a84', NULL, '2026-12-31 06:00:07.433113+00'),
	('settled', '01a2caaf-2c02-710f-9df9-1a77cb4273c4', 3, 'COMPLETED', NULL, '01a2caaf-2c03-77af-8a8e-c09404304a84', NULL, '2026-12-31 06:00:07.463495+00'),
	('settled', '01a2caaf-2c28-717e-b42b-779c8f5974b3', 1, 'ACCEPTED', NULL, '01a2caaf-2c28-717e-b42b-779fd458a455', 'ada', '2026-12-31 06:00:07.463496+00'),
	('settled', '01a2caaf-2c28-717e-b42b-779c8f5974b3', 2, 'RUNNING', NULL, '01a2caaf-2c28-717e-b42b-779fd458a455', NULL, '2026-12-31 06:00:07.47038+00'),
	('settled', '01a2caaf-2c28-717e-b42b-779c8f5974b3', 3, 'COMPLETED', NULL, '01a2caaf-2c28-717e-b42b-779fd458a455', NULL, '2026-12-31 06:00:07.482694+00'),
	('settled', '01a2caaf-2c46-757a-a693-34fdb8c83c3b', 1, 'ACCEPTED', NULL, '01a2caaf-2c46-757a-a693-350027e1f2ff', 'ada', '2026-12-31 06:00:07.494152+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 1, 'ACCEPTED', NULL, '01a2caaf-2c50-762d-b7f0-5c93baa70413', 'ada', '2026-12-31 06:00:07.50424+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c95e3028497', 1, 'ACCEPTED', NULL, '01a2caaf-2c50-762d-b7f0-5c996655ca93', 'ada', '2026-12-31 06:00:07.504242+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9b7d23b75e', 1, 'ACCEPTED', NULL, '01a2caaf-2c50-762d-b7f0-5c9fd282c943', 'ada', '2026-12-31 06:00:07.504244+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 2, 'RUNNING', NULL, '01a2caaf-2c50-762d-b7f0-5c93baa70413', NULL, '2026-12-31 06:00:07.511924+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c8f301ce2ba', 3, 'COMPLETED', NULL, '01a2caaf-2c50-762d-b7f0-5c93baa70413', NULL, '2026-12-31 06:00:07.518044+00'),
	('settled', '01a2caaf-2c50-762d-b7f0-5c95e3028497', 2, 'RUNNING', NULL, '01a2caaf-2c50-762d-b7f0-5c996655ca93', NULL, '2026-12-31 06:00:07.52782+00'),
	('settled', '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 1, 'ACCEPTED', NULL, '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', 'ada', '2026-12-31 06:00:07.534916+00'),
	('settled', '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 2, 'RUNNING', NULL, '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', NULL, '2026-12-31 06:00:07.540607+00'),
	('settled', '01a2caaf-2c6e-74c2-98ec-ea5fbf99e50b', 3, 'COMPLETED', NULL, '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', NULL, '2026-12-31 06:00:07.547526+00'),
	('settled', '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 1, 'ACCEPTED', NULL, '01a2caaf-2cc8-7353-8be9-bf54d01b446c', 'ada', '2026-12-31 06:00:07.623908+00'),
	('settled', '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 2, 'RUNNING', NULL, '01a2caaf-2cc8-7353-8be9-bf54d01b446c', NULL, '2026-12-31 06:00:07.632181+00'),
	('settled', '01a2caaf-2cc7-76e1-8abd-5453e29826e7', 3, 'COMPLETED', NULL, '01a2caaf-2cc8-7353-8be9-bf54d01b446c', NULL, '2026-12-31 06:00:07.675055+00'),
	('settled', '01a2caaf-2d08-746c-9ad1-436bb7fce087', 1, 'ACCEPTED', NULL, '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', 'ada', '2026-12-31 06:00:07.689427+00'),
	('settled', '01a2caaf-2d08-746c-9ad1-436bb7fce087', 2, 'RUNNING', NULL, '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', NULL, '2026-12-31 06:00:07.694865+00'),
	('settled', '01a2caaf-2d08-746c-9ad1-436bb7fce087', 3, 'COMPLETED', NULL, '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', NULL, '2026-12-31 06:00:07.701299+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 1, 'ACCEPTED', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', '2026-12-31 06:00:07.706718+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 3, 'WAITING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.718551+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 4, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', '2026-12-31 06:00:07.725772+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 5, 'WAITING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.731123+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 6, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', '2026-12-31 06:00:07.735918+00'),
	('settled', '01a2caaf-2e20-71e3-850d-42921f592497', 1, 'ACCEPTED', NULL, '01a2caaf-2e22-70c8-bd71-62acc50afbba', 'ada', '2026-12-31 06:00:07.96983+00'),
	('settled', '01a2caaf-2e20-71e3-850d-42921f592497', 2, 'RUNNING', NULL, '01a2caaf-2e22-70c8-bd71-62acc50afbba', NULL, '2026-12-31 06:00:07.977634+00'),
	('settled', '01a2caaf-32ea-74d5-8b90-65c42b497505', 1, 'ACCEPTED', NULL, '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', 'ada', '2026-12-31 06:00:09.194551+00'),
	('settled', '01a2caaf-32ea-74d5-8b90-65c42b497505', 2, 'RUNNING', NULL, '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', NULL, '2026-12-31 06:00:09.201738+00'),
	('settled', '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 1, 'ACCEPTED', NULL, '01a2caaf-3390-724d-a938-4f99d9922075', 'ada', '2026-12-31 06:00:09.360006+00'),
	('settled', '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 2, 'RUNNING', NULL, '01a2caaf-3390-724d-a938-4f99d9922075', NULL, '2026-12-31 06:00:09.366171+00'),
	('crashed', '01a2caaf-410b-770f-a75c-090daecb3181', 3, 'COMPLETED', NULL, '01a2caaf-410c-7698-8afa-1b8c5db79988', NULL, '2026-12-31 06:00:12.826758+00'),
	('crashed', '01a2caaf-4125-73d7-bca3-0584104a3632', 1, 'ACCEPTED', NULL, '01a2caaf-4127-7023-9bc8-e2ab240edd3a', 'ada', '2026-12-31 06:00:12.838582+00'),
	('crashed', '01a2caaf-412c-740d-b251-927cec55984f', 1, 'ACCEPTED', NULL, '01a2caaf-412c-740d-b251-928056756e71', 'ada', '2026-12-31 06:00:12.844682+00'),
	('crashed', '01a2caaf-412d-7212-89c2-dd4e9a4d4357', 1, 'ACCEPTED', NULL, '01a2caaf-412d-7212-89c2-dd5284c48dd2', 'ada', '2026-12-31 06:00:12.844684+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 2, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.71224+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 7, 'WAITING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.741056+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 8, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', '2026-12-31 06:00:07.746312+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 1, 'ACCEPTED', NULL, '01a2caaf-2d6b-7235-8a96-3572ee712a1f', 'ada', '2026-12-31 06:00:07.787219+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 7, 'RECOVERING', 'USAGE_LIMIT', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.820669+00'),
	('settled', '01a2caaf-2d91-76c3-8c1d-086bd54a1baf', 1, 'ACCEPTED', 'NOT_BEFORE', '01a2caaf-2d92-718a-8ccd-2e6185e83b29', 'ada', '2026-12-31 06:00:07.825769+00'),
	('settled', '01a2caaf-2d98-7642-9cd4-d0b632af28f0', 1, 'ACCEPTED', 'DEPENDENCY', '01a2caaf-2d99-75ab-bf02-cf2050c9d909', 'ada', '2026-12-31 06:00:07.832844+00'),
	('settled', '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 1, 'ACCEPTED', NULL, '01a2caaf-2d9f-71e0-93b6-fc27a4bd462a', 'ada', '2026-12-31 06:00:07.83872+00'),
	('settled', '01a2caaf-2da4-7316-a870-e5b6682660cb', 1, 'ACCEPTED', 'DEPENDENCY', '01a2caaf-2da6-70a0-b336-4106a8780cb5', 'ada', '2026-12-31 06:00:07.845674+00'),
	('settled', '01a2caaf-2d9e-71ac-bf88-86ba47c6f5a5', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:00:07.852285+00'),
	('settled', '01a2caaf-2da4-7316-a870-e5b6682660cb', 2, 'ABORTED', 'DEPENDENCY_FAILED', NULL, NULL, '2026-12-31 06:00:07.859213+00'),
	('settled', '01a2caaf-2dee-72a3-8f74-6e376b55932b', 1, 'ACCEPTED', NULL, '01a2caaf-2def-755f-90e6-0e793bdeb33f', 'ada', '2026-12-31 06:00:07.919501+00'),
	('settled', '01a2caaf-2dee-72a3-8f74-6e376b55932b', 2, 'RUNNING', NULL, '01a2caaf-2def-755f-90e6-0e793bdeb33f', NULL, '2026-12-31 06:00:07.927727+00'),
	('settled', '01a2caaf-2dee-72a3-8f74-6e376b55932b', 3, 'RUNNING', 'COST_LIMIT', '01a2caaf-2def-755f-90e6-0e793bdeb33f', 'baton', '2026-12-31 06:00:07.936481+00'),
	('settled', '01a2caaf-2dee-72a3-8f74-6e376b55932b', 4, 'ABORTED', 'COST_LIMIT', '01a2caaf-2def-755f-90e6-0e793bdeb33f', 'baton', '2026-12-31 06:00:07.961993+00'),
	('settled', '01a2caaf-32ea-74d5-8b90-65c42b497505', 3, 'RECOVERING', 'LEASE_REVOKED', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', NULL, '2026-12-31 06:00:09.211968+00'),
	('settled', '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 1, 'ACCEPTED', NULL, '01a2caaf-3339-710b-94cc-c2abfb57db06', 'ada', '2026-12-31 06:00:09.273605+00'),
	('settled', '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 3, 'COMPLETED', NULL, '01a2caaf-3339-710b-94cc-c2abfb57db06', NULL, '2026-12-31 06:00:09.293004+00'),
	('settled', '01a2caaf-33b3-758c-a4d8-7e4244a97de7', 1, 'ACCEPTED', 'BUDGET_SPENT', '01a2caaf-33b4-77f1-b9ef-adc4044e5a78', 'ada', '2026-12-31 06:00:09.395853+00'),
	('crashed', '01a2caaf-4142-771a-b4c1-2650d6956d7d', 1, 'ACCEPTED', NULL, '01a2caaf-4142-771a-b4c1-265462e7e856', 'ada', '2026-12-31 06:00:12.866571+00'),
	('crashed', '01a2caaf-4142-771a-b4c1-2650d6956d7d', 2, 'RUNNING', NULL, '01a2caaf-4142-771a-b4c1-265462e7e856', NULL, '2026-12-31 06:00:12.87177+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 9, 'WAITING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.758679+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 10, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', 'ada', '2026-12-31 06:00:07.766318+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 11, 'WAITING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.775863+00'),
	('settled', '01a2caaf-2d1a-751e-b6f3-3dbea0fd84a7', 12, 'RUNNING', NULL, '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', NULL, '2026-12-31 06:00:07.78091+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 2, 'RUNNING', NULL, '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.793043+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 3, 'RECOVERING', 'SIGNED_OUT', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.79988+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 4, 'RUNNING', NULL, '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.804518+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 5, 'RECOVERING', 'MODEL_UNAVAILABLE', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.810062+00'),
	('settled', '01a2caaf-2d6a-70ed-a02a-4e0c8f6797c5', 6, 'RUNNING', NULL, '01a2caaf-2d6b-7235-8a96-3572ee712a1f', NULL, '2026-12-31 06:00:07.814822+00'),
	('settled', '01a2caaf-2e20-71e3-850d-42921f592497', 3, 'RUNNING', 'TOKEN_LIMIT', '01a2caaf-2e22-70c8-bd71-62acc50afbba', 'baton', '2026-12-31 06:00:07.988445+00'),
	('settled', '01a2caaf-2e20-71e3-850d-42921f592497', 4, 'ABORTED', 'TOKEN_LIMIT', '01a2caaf-2e22-70c8-bd71-62acc50afbba', 'baton', '2026-12-31 06:00:08.004551+00'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 1, 'ACCEPTED', NULL, '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', 'ada', '2026-12-31 06:00:08.01255+00'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 2, 'RUNNING', NULL, '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', NULL, '2026-12-31 06:00:08.018568+00'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 3, 'RUNNING', 'TIME_LIMIT', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', 'baton', '2026-12-31 06:00:09.079251+00'),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f41f7fdb7a', 4, 'ABORTED', 'TIME_LIMIT', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', 'baton', '2026-12-31 06:00:09.09056+00'),
	('settled', '01a2caaf-33b3-758c-a4d8-7e4244a97de7', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:00:09.40366+00'),
	('crashed', '01a2caaf-410b-770f-a75c-090daecb3181', 2, 'RUNNING', NULL, '01a2caaf-410c-7698-8afa-1b8c5db79988', NULL, '2026-12-31 06:00:12.817565+00'),
	('crashed', '01a2caaf-4125-73d7-bca3-0584104a3632', 2, 'RUNNING', NULL, '01a2caaf-4127-7023-9bc8-e2ab240edd3a', NULL, '2026-12-31 06:00:12.851265+00'),
	('crashed', '01a2caaf-412c-740d-b251-927cec55984f', 2, 'RUNNING', NULL, '01a2caaf-412c-740d-b251-928056756e71', NULL, '2026-12-31 06:00:12.858663+00'),
	('crashed', '01a2caaf-4142-771a-b4c1-2650d6956d7d', 3, 'COMPLETED', NULL, '01a2caaf-4142-771a-b4c1-265462e7e856', NULL, '2026-12-31 06:00:12.879303+00'),
	('crashed', '01a2caaf-41a2-75db-88c7-cbf0f84f105e', 1, 'ACCEPTED', NULL, '01a2caaf-41a5-7067-a031-ec9a2d45596e', 'ada', '2026-12-31 06:00:12.964877+00'),
	('settled', '01a2caaf-3339-710b-94cc-c2a7d5d0c978', 2, 'RUNNING', NULL, '01a2caaf-3339-710b-94cc-c2abfb57db06', NULL, '2026-12-31 06:00:09.280801+00'),
	('settled', '01a2caaf-338f-75c3-a9cc-4e0616d4904e', 3, 'COMPLETED', NULL, '01a2caaf-3390-724d-a938-4f99d9922075', NULL, '2026-12-31 06:00:09.387098+00'),
	('crashed', '01a2caaf-40f6-72d5-9e0f-053723d1e420', 1, 'ACCEPTED', NULL, '01a2caaf-40f8-7334-9f47-d3158cca3ce0', 'ada', '2026-12-31 06:00:12.791675+00'),
	('crashed', '01a2caaf-40f6-72d5-9e0f-053723d1e420', 2, 'RUNNING', NULL, '01a2caaf-40f8-7334-9f47-d3158cca3ce0', NULL, '2026-12-31 06:00:12.798526+00'),
	('crashed', '01a2caaf-4105-7450-bfae-274f4c488360', 1, 'ACCEPTED', NULL, '01a2caaf-4106-71d4-a786-ef6e9c0d1a55', 'ada', '2026-12-31 06:00:12.805784+00'),
	('crashed', '01a2caaf-410b-770f-a75c-090daecb3181', 1, 'ACCEPTED', NULL, '01a2caaf-410c-7698-8afa-1b8c5db79988', 'ada', '2026-12-31 06:00:12.811852+00'),
	('crashed', '01a2caaf-40f6-72d5-9e0f-053723d1e420', 3, 'RUNNING', 'STOP_REQUESTED', '01a2caaf-40f8-7334-9f47-d3158cca3ce0', 'ada', '2026-12-31 06:00:12.911379+00'),
	('crashed', '01a2caaf-4125-73d7-bca3-0584104a3632', 3, 'COMPLETED', NULL, '01a2caaf-4127-7023-9bc8-e2ab240edd3a', NULL, '2026-12-31 06:00:12.926105+00'),
	('crashed', '01a2caaf-412c-740d-b251-927cec55984f', 3, 'COMPLETED', NULL, '01a2caaf-412c-740d-b251-928056756e71', NULL, '2026-12-31 06:00:12.939768+00');

INSERT INTO baton.timeline_entries VALUES
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 2, '01a2caaf-2b67-70ac-98db-123a80e7081d', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:00:07.273034+00', -882656011),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 3, '01a2caaf-2b67-70ac-98db-123a80e7081d', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:00:07.295023+00', -954504621),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 4, '01a2caaf-2b67-70ac-98db-123a80e7081d', 'IMPLEMENTER', 'coder', 'WORKING', 'FAILED', 'So.', '2026-12-31 06:00:07.32938+00', 1019852265),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 5, '01a2caaf-2b67-70ac-98db-123a80e7081d', NULL, 'ada', 'FAILED', 'IDLE', NULL, '2026-12-31 06:00:07.337392+00', -472020241),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 6, '01a2caaf-2baf-73ef-8360-2fe202f9394b', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:00:07.345002+00', 693079533),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 7, '01a2caaf-2baf-73ef-8360-2fe202f9394b', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:00:07.36192+00', -152224213),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 8, '01a2caaf-2baf-73ef-8360-2fe202f9394b', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 06:00:07.39493+00', 763997627),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 9, '01a2caaf-2baf-73ef-8360-2fe202f9394b', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 06:00:07.411579+00', -825352077),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 10, '01a2caaf-2baf-73ef-8360-2fe202f9394b', 'REVIEWER', 'critic', 'REVIEWING', 'CHANGES_REQUESTED', 'So.', '2026-12-31 06:00:07.418861+00', 855693639),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 11, '01a2caaf-2c01-71e4-bb08-c0345844fef8', NULL, 'ada', 'CHANGES_REQUESTED', 'SENT', NULL, '2026-12-31 06:00:07.426227+00', 411160805),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 12, '01a2caaf-2c01-71e4-bb08-c0345844fef8', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:00:07.43903+00', -819103589),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 13, '01a2caaf-2c01-71e4-bb08-c0345844fef8', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 06:00:07.463497+00', -262071403),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 14, '01a2caaf-2c01-71e4-bb08-c0345844fef8', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 06:00:07.477021+00', 1783605145),
	('settled', '01a2caaf-2b5e-7787-96f9-228058a615a6', 15, '01a2caaf-2c01-71e4-bb08-c0345844fef8', 'REVIEWER', 'critic', 'REVIEWING', 'APPROVED', 'So.', '2026-12-31 06:00:07.482695+00', -1979886403),
	('settled', '01a2caaf-2c40-7494-a1fa-0f33bc1c862a', 2, '01a2caaf-2c45-70c0-97fb-1ee28876f79a', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:00:07.494153+00', 1237379509);

INSERT INTO baton.turns VALUES
	('settled', '01a2caaf-0b94-705a-86e5-806e1864193e', '01a2caaf-0b94-705a-86e5-806b9947f34b', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-0bb2-7438-ba42-9abb13a3a93d', false, NULL, NULL, 1, '2026-12-31 05:59:59.124187+00', '2026-12-31 05:59:59.215827+00', -584913837, NULL, NULL, 0, 0.05623, NULL, NULL),
	('settled', '01a2caaf-1f3c-76c5-8273-a611a26c147c', '01a2caaf-1f3c-76c5-8273-a60e2809697d', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-1f50-718d-9fe1-1a67dbd22686', false, NULL, NULL, 1, '2026-12-31 06:00:04.155828+00', '2026-12-31 06:00:04.365247+00', -1470026937, NULL, NULL, 0, 0.176268, NULL, NULL),
	('settled', '01a2caaf-2024-744c-bb4c-23d47ea486ee', '01a2caaf-2024-744c-bb4c-23d1e83a2b34', 'FAILED', DEFAULT, NULL, 1, 3, '01a2caaf-202e-7167-8cb7-bd0272f6d300', false, NULL, NULL, 1, '2026-12-31 06:00:04.388417+00', '2026-12-31 06:00:04.423986+00', -2076387507, NULL, NULL, 0, 0.022609, NULL, NULL),
	('settled', '01a2caaf-2073-71f2-8bfd-44932a19cec3', '01a2caaf-2073-71f2-8bfd-4490e2afdb58', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2caaf-2078-7231-a4fe-5e69986c5a53', true, NULL, NULL, 1, '2026-12-31 06:00:04.466753+00', '2026-12-31 06:00:04.476015+00', 331228045, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-20ee-721a-9200-4dabb3c2690a', '01a2caaf-20ee-721a-9200-4da85e7c0abb', 'WAITING', DEFAULT, NULL, 1, 3, '01a2caaf-20f4-76be-baea-ea416cf02643', true, '01a2caaf-2133-7450-ae31-3e8aa4a98bf9', NULL, 1, '2026-12-31 06:00:04.590191+00', '2026-12-31 06:00:04.660123+00', 1863932959, NULL, NULL, 0, 0.042142, NULL, NULL),
	('settled', '01a2caaf-213b-7197-8845-506b8e75d84d', '01a2caaf-213b-7197-8845-50684a48fe69', 'FAILED', DEFAULT, 'ATTEMPTS_EXHAUSTED', 2, 2, '01a2caaf-25ee-76dd-87ad-819eddfd01e3', false, NULL, NULL, 1, '2026-12-31 06:00:04.667503+00', '2026-12-31 06:00:06.877346+00', 283929133, NULL, NULL, 0, 2.196932, NULL, NULL),
	('settled', '01a2caaf-2a09-750e-aef0-f06468fa173c', '01a2caaf-213b-7197-8845-50684a48fe69', 'RECOVERING', DEFAULT, 'HANDED_BACK', 1, 3, '01a2caaf-2a0f-71a7-8783-0fb4685e039a', false, NULL, NULL, 10, '2026-12-31 06:00:06.920168+00', '2026-12-31 06:00:06.936966+00', -17967957, NULL, NULL, 0, 0.009101, NULL, NULL),
	('settled', '01a2caaf-2a39-74ba-a7e5-d809ff354870', '01a2caaf-2a39-74ba-a7e5-d8061755cd97', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:06.969332+00', '2026-12-31 06:00:06.969332+00', 492602101, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2a2f-76f3-a621-5b398ecee154', '01a2caaf-2a2f-76f3-a621-5b3634d942d7', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:06.958602+00', '2026-12-31 06:00:06.982554+00', 418238461, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2a1f-770b-9055-8a8443b1326c', '01a2caaf-2a1f-770b-9055-8a81d4b8e697', 'ABORTED', DEFAULT, 'STOPPED', 1, 3, '01a2caaf-2a25-739a-8cf9-a29b28c4233b', false, NULL, 5, 1, '2026-12-31 06:00:06.942987+00', '2026-12-31 06:00:07.041193+00', -1123901631, NULL, NULL, 0, 0.09089, NULL, NULL),
	('settled', '01a2caaf-2a8a-7128-a576-f211dedcd5b1', '01a2caaf-2a8a-7128-a576-f20e3b496a00', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.050173+00', '2026-12-31 06:00:07.060578+00', -1776852141, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2a95-77ce-96e5-ddaf610dc50e', '01a2caaf-2a95-77ce-96e5-ddaca73fbef7', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.06058+00', '2026-12-31 06:00:07.06058+00', -122817661, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2ab7-7665-b4a4-b052a3474cb8', '01a2caaf-2ab7-7665-b4a4-b04f932bab3b', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2abd-702d-85bb-aec461f5d8aa', false, NULL, NULL, 1, '2026-12-31 06:00:07.094796+00', '2026-12-31 06:00:07.141187+00', 95829097, NULL, NULL, 0, 0.039294, NULL, NULL),
	('settled', '01a2caaf-2aa7-7457-a33c-f333572d32ac', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2aac-7242-afd4-c118b74d61e0', false, NULL, NULL, 3, '2026-12-31 06:00:07.079497+00', '2026-12-31 06:00:07.166229+00', -927547205, NULL, NULL, 0, 0.0808, NULL, NULL),
	('settled', '01a2caaf-2b06-7659-a9cd-d25cb4893400', '01a2caaf-2a9b-7338-95fb-cb9320f5c71e', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 10, '2026-12-31 06:00:07.174183+00', '2026-12-31 06:00:07.174183+00', -1817756269, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2b17-7620-8fc1-d2a2cf2f64da', '01a2caaf-2b17-7620-8fc1-d29f2b5d8de6', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2caaf-2b1f-71c7-a10b-d75b76fa1e2d', true, NULL, NULL, 1, '2026-12-31 06:00:07.190733+00', '2026-12-31 06:00:07.202923+00', 289170101, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2b41-70af-b992-f0dec7448df2', '01a2caaf-2b41-70af-b992-f0db7b421dcb', 'PENDING', DEFAULT, 'AUDIENCE_UNVERIFIED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.232882+00', '2026-12-31 06:00:07.251841+00', 23880475, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2b69-77d9-9d83-2bb6a269a74d', '01a2caaf-2b60-7588-b17d-83347276acbb', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2b73-7049-b044-d197c303f5ac', false, NULL, NULL, 1, '2026-12-31 06:00:07.273033+00', '2026-12-31 06:00:07.329379+00', -520108045, NULL, NULL, 0, 0.044711, NULL, NULL),
	('settled', '01a2caaf-2bb1-734f-bbde-75ad20d3f59b', '01a2caaf-2b60-7588-b17d-83347276acbb', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2bb9-73cb-8b0d-6b958cb8371a', false, NULL, NULL, 7, '2026-12-31 06:00:07.345001+00', '2026-12-31 06:00:07.394927+00', -241839201, NULL, NULL, 0, 0.040589, NULL, NULL),
	('settled', '01a2caaf-2be4-7374-9ba8-97fdd48a0391', '01a2caaf-2b60-7588-b17d-833558d11236', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2beb-7154-8dec-9ae1ce687e16', false, NULL, NULL, 1, '2026-12-31 06:00:07.394929+00', '2026-12-31 06:00:07.41886+00', -1761374353, NULL, NULL, 0, 0.014993, NULL, NULL),
	('settled', '01a2caaf-2c03-77af-8a8e-c09404304a84', '01a2caaf-2b60-7588-b17d-83347276acbb', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2c08-7633-b0ba-054bfb753a8b', false, NULL, NULL, 13, '2026-12-31 06:00:07.426226+00', '2026-12-31 06:00:07.463495+00', -962584193, NULL, NULL, 0, 0.030382, NULL, NULL),
	('settled', '01a2caaf-2c28-717e-b42b-779fd458a455', '01a2caaf-2b60-7588-b17d-833558d11236', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2c2d-743e-991f-c14a171f0e59', false, NULL, NULL, 7, '2026-12-31 06:00:07.463496+00', '2026-12-31 06:00:07.482694+00', -416365551, NULL, NULL, 0, 0.012314, NULL, NULL),
	('settled', '01a2caaf-2c46-757a-a693-350027e1f2ff', '01a2caaf-2c41-7556-b92b-99cd2a16b55f', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.494152+00', '2026-12-31 06:00:07.494152+00', 797523675, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c9fd282c943', '01a2caaf-2c50-762d-b7f0-5c9cf7f40a8b', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.504244+00', '2026-12-31 06:00:07.504244+00', 1045082051, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c93baa70413', '01a2caaf-2c50-762d-b7f0-5c908054a206', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2c57-7275-a0ef-896e96e5a29a', false, NULL, NULL, 1, '2026-12-31 06:00:07.50424+00', '2026-12-31 06:00:07.518044+00', -1706251281, NULL, NULL, 0, 0.00612, NULL, NULL),
	('settled', '01a2caaf-2c50-762d-b7f0-5c996655ca93', '01a2caaf-2c50-762d-b7f0-5c9645e4f227', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2caaf-2c67-76e1-9375-0bd9c2deb9a1', true, NULL, NULL, 1, '2026-12-31 06:00:07.504242+00', '2026-12-31 06:00:07.52782+00', 1955334263, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2c6f-7477-a3f0-1f4f1f3f8e4a', '01a2caaf-2c6f-7477-a3f0-1f4c0768ec56', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2c74-7285-bb9c-ab71b20b7167', false, NULL, NULL, 1, '2026-12-31 06:00:07.534916+00', '2026-12-31 06:00:07.547526+00', 1868424863, NULL, NULL, 0, 0.006919, NULL, NULL),
	('settled', '01a2caaf-2cc8-7353-8be9-bf54d01b446c', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', false, NULL, NULL, 1, '2026-12-31 06:00:07.623908+00', '2026-12-31 06:00:07.675055+00', -405314481, NULL, NULL, 0, 0.042874, NULL, NULL),
	('settled', '01a2caaf-2d09-7149-aa10-9780c9e7c4fa', '01a2caaf-2cc8-7353-8be9-bf51ae43abd4', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-2d0e-7058-9335-3fab65ec950f', false, NULL, NULL, 10, '2026-12-31 06:00:07.689427+00', '2026-12-31 06:00:07.701299+00', 421943779, NULL, NULL, 0, 0.006434, NULL, NULL),
	('settled', '01a2caaf-2d1b-7794-a62b-7b4f0b0f30e8', '01a2caaf-2d1b-7794-a62b-7b4c5d2f0de7', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2caaf-2d1f-730c-ab57-9f4efcf30246', true, NULL, NULL, 1, '2026-12-31 06:00:07.706718+00', '2026-12-31 06:00:07.78091+00', 1689461649, NULL, NULL, 0, 0.038712, NULL, NULL),
	('settled', '01a2caaf-2d6b-7235-8a96-3572ee712a1f', '01a2caaf-2d6b-7235-8a96-356fda7edc8e', 'RECOVERING', DEFAULT, 'USAGE_LIMIT', 3, 6, '01a2caaf-2d86-7713-ac37-f39fc11c4cd9', false, NULL, NULL, 1, '2026-12-31 06:00:07.787219+00', '2026-12-31 06:00:07.820669+00', 151185979, '2026-12-31 06:00:07.79988+00', '2999-01-01 00:00:00+00', 0, 0.018228, NULL, NULL),
	('settled', '01a2caaf-2d92-718a-8ccd-2e6185e83b29', '01a2caaf-2d91-76c3-8c1d-086c19b9f815', 'PENDING', DEFAULT, 'NOT_BEFORE', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.825769+00', '2026-12-31 06:00:07.825769+00', -1570239697, NULL, NULL, 0, 0, '2999-01-01 00:00:00+00', NULL),
	('settled', '01a2caaf-2d99-75ab-bf02-cf2050c9d909', '01a2caaf-2d99-75ab-bf02-cf1d05254feb', 'PENDING', DEFAULT, 'DEPENDENCY', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.832844+00', '2026-12-31 06:00:07.832844+00', 1443123983, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2d9f-71e0-93b6-fc27a4bd462a', '01a2caaf-2d9f-71e0-93b6-fc24fe4cbdb5', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.83872+00', '2026-12-31 06:00:07.852285+00', 332796683, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2da6-70a0-b336-4106a8780cb5', '01a2caaf-2da6-70a0-b336-4103b5190489', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:07.845674+00', '2026-12-31 06:00:07.859213+00', -629879561, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2caaf-2def-755f-90e6-0e793bdeb33f', '01a2caaf-2def-755f-90e6-0e76b4850e74', 'ABORTED', DEFAULT, 'COST_LIMIT', 1, 3, '01a2caaf-2df7-7322-8613-8d5725f2bca4', false, NULL, 6, 1, '2026-12-31 06:00:07.919501+00', '2026-12-31 06:00:07.961993+00', 1710350631, NULL, NULL, 0, 0.034266, NULL, NULL),
	('settled', '01a2caaf-2e22-70c8-bd71-62acc50afbba', '01a2caaf-2e22-70c8-bd71-62a9ddeeab27', 'ABORTED', DEFAULT, 'TOKEN_LIMIT', 1, 3, '01a2caaf-2e28-7671-9219-45c77e99771b', false, NULL, 6, 1, '2026-12-31 06:00:07.96983+00', '2026-12-31 06:00:08.004551+00', -297221903, NULL, NULL, 0, 0.026917, NULL, NULL),
	('settled', '01a2caaf-2e4c-75fe-9888-f9f897caa2f6', '01a2caaf-2e4c-75fe-9888-f9f5550d964c', 'ABORTED', DEFAULT, 'TIME_LIMIT', 1, 3, '01a2caaf-2e52-7036-9bb0-0a5d22fad9e3', false, NULL, 6, 1, '2026-12-31 06:00:08.01255+00', '2026-12-31 06:00:09.09056+00', 1775755761, NULL, NULL, 0, 1.071992, NULL, NULL),
	('settled', '01a2caaf-32ea-74d5-8b90-65c8fe0ddc17', '01a2caaf-32ea-74d5-8b90-65c590535eac', 'RECOVERING', DEFAULT, 'LEASE_REVOKED', 1, 4, '01a2caaf-32f1-7634-82c9-8660ffb42401', false, NULL, NULL, 1, '2026-12-31 06:00:09.194551+00', '2026-12-31 06:00:09.211968+00', -576350065, NULL, NULL, 0, 0.01023, NULL, NULL),
	('settled', '01a2caaf-3339-710b-94cc-c2abfb57db06', '01a2caaf-3339-710b-94cc-c2a8b178d4ae', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-333f-77c7-a74c-9183bcb855e8', false, NULL, NULL, 1, '2026-12-31 06:00:09.273605+00', '2026-12-31 06:00:09.293004+00', -310695151, NULL, NULL, 0, 0.012203, NULL, NULL),
	('settled', '01a2caaf-3390-724d-a938-4f99d9922075', '01a2caaf-3390-724d-a938-4f96c43fd67b', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-3395-7030-9388-5653ec51f76c', false, NULL, NULL, 1, '2026-12-31 06:00:09.360006+00', '2026-12-31 06:00:09.387098+00', 433647917, NULL, NULL, 0, 0.020927, NULL, NULL),
	('settled', '01a2caaf-33b4-77f1-b9ef-adc4044e5a78', '01a2caaf-33b4-77f1-b9ef-adc17288d8e4', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:09.395853+00', '2026-12-31 06:00:09.40366+00', 2116534727, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2caaf-4106-71d4-a786-ef6e9c0d1a55', '01a2caaf-4106-71d4-a786-ef6b84b91157', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:12.805784+00', '2026-12-31 06:00:12.805784+00', -676076575, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2caaf-410c-7698-8afa-1b8c5db79988', '01a2caaf-410c-7698-8afa-1b89493c803c', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-4111-758c-9b25-32269906304a', false, NULL, NULL, 1, '2026-12-31 06:00:12.811852+00', '2026-12-31 06:00:12.826758+00', 483970289, NULL, NULL, 0, 0.009193, NULL, NULL),
	('crashed', '01a2caaf-412d-7212-89c2-dd5284c48dd2', '01a2caaf-412d-7212-89c2-dd4fe3f96562', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:12.844684+00', '2026-12-31 06:00:12.844684+00', 2037566931, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2caaf-40f8-7334-9f47-d3158cca3ce0', '01a2caaf-40f8-7334-9f47-d3129d390f12', 'RUNNING', DEFAULT, 'STOP_REQUESTED', 1, 3, '01a2caaf-40fe-725a-8e23-fc95a93d0c6a', true, NULL, 5, 1, '2026-12-31 06:00:12.791675+00', '2026-12-31 06:00:12.911379+00', -1997598367, NULL, NULL, 0, 0.112853, NULL, NULL),
	('crashed', '01a2caaf-4127-7023-9bc8-e2ab240edd3a', '01a2caaf-4127-7023-9bc8-e2a8009f0d5f', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-4132-756f-97dd-a401403aa701', false, NULL, NULL, 1, '2026-12-31 06:00:12.838582+00', '2026-12-31 06:00:12.926105+00', 847766421, NULL, NULL, 0, 0.07484, NULL, NULL),
	('crashed', '01a2caaf-412c-740d-b251-928056756e71', '01a2caaf-412c-740d-b251-927d86171010', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-413a-74e4-a9f9-9ae400333d09', false, NULL, NULL, 1, '2026-12-31 06:00:12.844682+00', '2026-12-31 06:00:12.939768+00', 1778119671, NULL, NULL, 0, 0.081105, NULL, NULL),
	('crashed', '01a2caaf-4142-771a-b4c1-265462e7e856', '01a2caaf-4142-771a-b4c1-26510997a9e0', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2caaf-4147-7000-afb8-3e2f27578399', false, NULL, NULL, 1, '2026-12-31 06:00:12.866571+00', '2026-12-31 06:00:12.879303+00', -1375550619, NULL, NULL, 0, 0.007533, NULL, NULL),
	('crashed', '01a2caaf-41a5-7067-a031-ec9a2d45596e', '01a2caaf-41a5-7067-a031-ec97a9ee7204', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:00:12.964877+00', '2026-12-31 06:00:12.964877+00', -1093135823, NULL, NULL, 0, 0, NULL, NULL);

INSERT INTO baton.uploads VALUES
	('crashed', '01a2caaf-41ae-7465-9bd6-651eff5e5fc4', '01a2caaf-40fe-725a-8e23-fc95a93d0c6a', NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO baton.usage_totals VALUES
	('settled', false, '2026-12-31 05:45:00+00', 'a9f3e0d2-ba8d-fdb0-39d4-96b183538374', NULL, NULL, NULL, NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.035410, 0.056230),
	('settled', false, '2026-12-31 06:00:00+00', 'cb8e5884-a05e-f5e3-f552-8e6ea0db09d0', '', 'busy', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.009262, 0),
	('settled', false, '2026-12-31 06:00:00+00', '8787d0a9-75b5-aa49-2b2d-4311240c4fa0', '', 'curious', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.008231, 0),
	('settled', false, '2026-12-31 06:00:00+00', 'a2f26ad4-6cb4-a5db-2f0c-f77c179da08c', '', 'painter', 'ada', NULL, NULL, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0.012960, 0.022609),
	('settled', false, '2026-12-31 06:00:00+00', '37a7f10d-e467-cb86-64e1-166889a61e67', '', 'painter', 'ada', 'model-1', NULL, 1, 1, 0, 0, 0, 1, 1, 0.25, 150, 0.033151, 0.176268),
	('settled', false, '2026-12-31 06:00:00+00', 'd7e678b3-99cf-edcc-a770-7de0983d5df5', '', 'frail', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.020608, 2.206033),
	('settled', false, '2026-12-31 06:00:00+00', '4688ab83-f588-d42d-8333-10c9e5261c1f', '', 'parent', 'ada', NULL, NULL, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0.007316, 0.090890),
	('settled', false, '2026-12-31 06:00:00+00', '87b5a9e8-f49b-bd34-783a-ec309b6b3f94', '', 'mender', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.005438, 0.006434),
	('settled', false, '2026-12-31 06:00:00+00', '4c273dc3-5647-528a-5731-aa33ae76e03c', 'ada', 'assistant', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.005932, 0.080800),
	('settled', false, '2026-12-31 06:00:00+00', 'f1a02dac-b506-ba14-8f9d-020f1f87d427', '', 'mender', 'ada', 'model-2', NULL, 1, 1, 0, 0, 0, 1, 1, 0.5, 10, 0.008273, 0.042874),
	('settled', false, '2026-12-31 06:00:00+00', '7492d585-c6c8-c2f7-c276-fe58c51e1588', '', 'coder', 'ada', NULL, NULL, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0.027859, 0.115682),
	('settled', false, '2026-12-31 06:00:00+00', '3a01eb2a-bce5-fdc0-e37b-8eccba23457d', '', 'careful', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.005522, 0),
	('settled', false, '2026-12-31 06:00:00+00', 'c08044ce-52bd-2b75-012f-40aaf477d86f', '', 'critic', 'ada', NULL, NULL, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0.015822, 0.027307),
	('settled', false, '2026-12-31 06:00:00+00', 'a9f3e0d2-ba8d-fdb0-39d4-96b183538374', NULL, NULL, NULL, NULL, NULL, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0.024978, 0.046213),
	('settled', false, '2026-12-31 06:00:00+00', 'e65e8b53-dd80-a1ab-0204-0875cd17a334', '', 'weary', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.015222, 0.018228),
	('settled', false, '2026-12-31 06:00:00+00', '826f0117-d1f0-3fd9-b91a-d56780b7edc5', 'ada', 'studio', 'ada', NULL, NULL, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0.031262, 0.006120),
	('settled', false, '2026-12-31 06:00:00+00', 'ba11a502-7893-ebb7-a994-fa94f82dc6f6', '', 'lavish', 'ada', NULL, NULL, 3, 0, 0, 3, 0, 3, 3, 6, 60, 0.022048, 1.133175),
	('settled', false, '2026-12-31 06:00:00+00', 'ac8037f0-d5e5-b436-558e-05cb3a52c991', '', 'heard', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.007196, 0.012203),
	('settled', false, '2026-12-31 06:00:00+00', '4ec0b111-4307-336e-0c75-f97c9a142a31', '', 'thrifty', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 1, 0, 20, 0.006165, 0.020927),
	('settled', false, '2026-12-31 06:00:00+00', '42b2d838-8b59-7a73-e1ac-47e3d71ea5a9', '', 'keyed', 'ada', NULL, NULL, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0.007187, 0.010230);

INSERT INTO baton.verdicts VALUES
	('settled', '01a2caaf-2ccf-71ce-9b23-e35b56fafef4', 'ada', true, 'Neat.', '2026-12-31 06:00:07.683443+00');

INSERT INTO baton.webhook_deliveries VALUES
	('settled', '1241e72e-bd6d-3fe8-7624-de07f9e86738', '01a2caaf-332c-70f1-b4bb-c986855db863', 'ada', '{"Status": {"id": "01a2caaf-3339-710b-94cc-c2a7d5d0c978", "reason": null, "status": "COMPLETED", "revision": 3}}', 'DELIVERED', 1, NULL, '2026-12-31 06:00:09.342623+00', NULL, '2026-12-31 06:00:09.293004+00');

INSERT INTO baton.webhooks VALUES
	('settled', '01a2caaf-332c-70f1-b4bb-c986855db863', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'http://127.0.0.1:46533/', '{delegation.status_changed}', '{COMPLETED}', 'heard', false, false, '\x166b9e61bc282ddfd68303114f53740fbf5e72d45f6954450f4f7846d2a6b771', '\x56923db19730ff606cdb41ee9fff2dc3472a51a69cbbda90f5f13ae4cb59f851', '2026-12-31 06:00:09.267233+00', NULL, '2026-12-31 05:59:59.045+00', NULL, NULL, '2026-12-31 06:00:09.261238+00');

INSERT INTO baton.workers VALUES
	('crashed', 'idle', 'desk', '', false, NULL, '2026-12-31 06:00:12.992308+00', NULL, NULL);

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

