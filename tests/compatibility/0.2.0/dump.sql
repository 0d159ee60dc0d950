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
	(1, 'delegations', '2026-12-31 06:19:32.556456+00', true, '\x8f0bb6c94b3cda8387dd4a42c539d083648944e544a3e5f538efd60c184bb0014c5fcaf0def1277939cf9099f1039a31', 50866165),
	(2, 'collaborations', '2026-12-31 06:19:32.607974+00', true, '\x3b909c6eeb5e6ef3fd7e05e570e1e0141cfe789b7620558f38dce60337042b8b5839ac96f2de42f56a5fe533799681e8', 8805049),
	(3, 'archives', '2026-12-31 06:19:32.617168+00', true, '\xcc6fbf7851cb57b9e054437aca66826d1b5a9a5c19302199c93bcf4bfc9b0d55f2db4a987d21c8fa9c9e7d32eb3a73c3', 12978775),
	(4, 'audit', '2026-12-31 06:19:32.630533+00', true, '\x54e9bf60bf0bd4118dae13fd33c189faa91d992920c36e4d9327e53a6e824c1f022d4b921d023f51dda980b6a7ffe650', 4322014),
	(5, 'workers', '2026-12-31 06:19:32.635197+00', true, '\xf5cd70082725e4470949163b0cf5c0bd3c5c23695608dd6a461af72386889f6271f0fe66f069837ac0081e8dc78ce966', 4538259),
	(6, 'write path', '2026-12-31 06:19:32.64011+00', true, '\x27e7ce9861ead170f5de243ae1db6f128bd5e48c6139419d761fca23119598cf580ad3cc93379f1308e0cbef1d63ca32', 19528079),
	(7, 'revocation', '2026-12-31 06:19:32.660121+00', true, '\x5996bfa695a3da784893e6dae09552fd1737fd2edb6b5464a5a6391ec6bd6790babd33f277b41f82635e831ad29d487e', 1510990),
	(8, 'agents', '2026-12-31 06:19:32.661942+00', true, '\xbc160e1078710b5e8da84197bd54fadc9a1fbc3de4efdc3bee105125065a381c3c1a880e95d1434c964ec1357dbe1855', 3299559),
	(9, 'code', '2026-12-31 06:19:32.665538+00', true, '\xf72278d0789bbacc9b64b78696c2ee44bd2080d93aad04e2555d582edeaec055f1be506a20ded75dcb6c9818393051ab', 6514790),
	(10, 'live', '2026-12-31 06:19:32.672365+00', true, '\x0f52c1933628c4ae29b59cb7a96f58839e5e7f6b8c0844023016e54ffdec84ac1dda8387ade9b937d8efb4e63cf9641a', 7353751),
	(11, 'sign in', '2026-12-31 06:19:32.680084+00', true, '\x2ccf4d8b7e04b31a8eef1cfd0cc994318423792ab0e8206f25e4ded70bbfdc9b5b2d9c272690fe0cb0a6cd5800e6d644', 6025865),
	(12, 'webhooks', '2026-12-31 06:19:32.686418+00', true, '\xac0447ebb57be3d74cd7e2b0921e77b2a1d5137c2c9d383ce61a63b65b082315a700129aee53b2ffdc327d727e7beb25', 7625109),
	(13, 'terms', '2026-12-31 06:19:32.694356+00', true, '\xcf2e0b2f910689d29ae120b347080dc5292a090be6002dcb1dbe70bd455d7d85d2e48c805ed283893931d95950dbef69', 10866269),
	(14, 'search', '2026-12-31 06:19:32.705599+00', true, '\x1e7cf2c0c49477e5d621eb7b1b185c7c1cef65f467f3cdd18a029d409ca89ca0b5503ce77f183b7be6591e1c3ccb34ef', 6285931),
	(15, 'usage', '2026-12-31 06:19:32.712221+00', true, '\xb50e831732776b3ca87a2df9119569dba8cc8bce82b06f7e08324b49cb206a81626e40f46d7d0de1c7a20a795de00d63', 9703050);

INSERT INTO baton.archives VALUES
	('settled', '01a2cac1-096a-731a-806f-a482d01ae6c3', '\xf8140dc0c44ae4e175012f928dbb5de9c9ff1b500696015dc331e034f34d4f9e', 'sunset', 1, '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:38.233856+00'),
	('settled', '01a2cac1-15a1-73d6-a663-87182d84ccb9', '\xbf161485e09683d68209256c1cb8ed2ebced68c8d283ea4fccee2148a831187b', 'sunset', 1, '01a2cac1-158f-726b-9f58-0c5e91503fef', '01a2cac1-1596-724d-99bc-4e8d966e0844', '2026-12-31 06:19:41.34746+00'),
	('crashed', '01a2cac1-2f18-7113-8de2-02fc16dbdf5a', '\x48b673f2bd6d3c2e115adb00c13ccf8f8f146dc7dbef1511da3df53f9ad9e3a5', 'one', 1, '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', '01a2cac1-2eb7-7080-93fb-4dc2fddd3979', '2026-12-31 06:19:47.866401+00');

INSERT INTO baton.artifacts VALUES
	('settled', '01a2cac1-08c8-74c8-9f81-4ac2fdc7c2d4', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 1, 'TARGET.png', 'TARGET', 'image/png', 8, 'af5c35946d7acb1be2f3557aad675babdfcfc976a0e7af54546d3031277010ab', '2026-12-31 06:19:38.071438+00'),
	('settled', '01a2cac1-08e9-7237-9778-d0d9b339513e', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 2, 'OUTPUT.png', 'OUTPUT', 'image/png', 8, '1152138f706673ad73c3dd80d72fd2a5502d64decf18f21cc37faaf3f7d0d675', '2026-12-31 06:19:38.101911+00'),
	('settled', '01a2cac1-0908-71cc-ba8d-7180abeab144', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 3, 'RENDER.png', 'RENDER', 'image/png', 8, 'ddd4e96ce8ac82978b471d5e30917d420d40aa6aa8795018b346aa1ab3ea7815', '2026-12-31 06:19:38.123761+00'),
	('settled', '01a2cac1-0911-75a6-bb8b-10e0fc6c2aa2', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 4, 'FRAME.png', 'FRAME', 'image/png', 7, '359b434b619af1d6ecae3ce5770f339757599067f5461d4f1c9fb3942ae876c8', '2026-12-31 06:19:38.134265+00'),
	('settled', '01a2cac1-091c-7215-9843-f6f574df3f3a', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 5, 'LOG.png', 'LOG', 'image/png', 5, '969a7b2bde6d3a7a29dd4c55254dc48a5018aacc16e80e30a14c1c7efe242a73', '2026-12-31 06:19:38.143612+00'),
	('settled', '01a2cac1-0926-766e-b96e-8087733f70b0', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 6, 'OTHER.png', 'OTHER', 'image/png', 7, 'b840d0b25abc2955b08ec5f60e6653bb964ec3bd9461585ae83c78d7d5ab945c', '2026-12-31 06:19:38.154087+00');

INSERT INTO baton.audit_records VALUES
	('settled', '01a2cac1-078f-77ab-9dad-39c1729dcb48', 'EXPIRY', NULL, 'ses_01a2cac0f49b7195a7a707bed972e892', NULL, '2026-12-31 06:19:37.743056+00'),
	('settled', '01a2cac1-0a37-700e-8b9f-3c3809c8c9e6', 'STOP', 'ada', 'dlg_01a2cac10a1774aa9a4c92a7f17e822d', NULL, '2026-12-31 06:19:38.422444+00'),
	('settled', '01a2cac1-0a82-7387-966c-708e072d46c6', 'STOP', 'ada', 'dlg_01a2cac10a70720fb7c8f034aa167345', NULL, '2026-12-31 06:19:38.497189+00'),
	('settled', '01a2cac1-1371-760a-bc01-04015471cf31', 'STOP', 'ada', 'dlg_01a2cac11341759eba4bb61e68cc86e0', NULL, '2026-12-31 06:19:40.783277+00'),
	('settled', '01a2cac1-15d0-7293-9c3b-5a5b0526b0d1', 'ERASURE', 'ada', 'ses_01a2cac115b673ed888e2c3d2e9930ec', 'ada', '2026-12-31 06:19:41.391818+00'),
	('settled', '01a2cac1-177a-75c0-b9b4-0de75b94a91e', 'STOP', 'ada', 'dlg_01a2cac117667742bc00800de2db33b4', NULL, '2026-12-31 06:19:41.816686+00'),
	('settled', '01a2cac1-1fcc-723c-8bb9-8966f3c97326', 'INVITATION', 'root', 'bo', NULL, '2026-12-31 06:19:43.946407+00'),
	('settled', '01a2cac1-1fd7-733e-8450-cd5da3f78412', 'INVITATION_WITHDRAWAL', 'root', 'bo', NULL, '2026-12-31 06:19:43.957492+00'),
	('settled', '01a2cac1-1fe0-74a8-b1f2-01dd4602df75', 'INVITATION', 'root', 'chen', NULL, '2026-12-31 06:19:43.966897+00'),
	('settled', '01a2cac1-1fe8-7355-938a-17c7040cfc5a', 'SIGN_IN', 'chen', 'chen', NULL, '2026-12-31 06:19:43.975383+00'),
	('settled', '01a2cac1-1fef-7307-89ab-6d9318c15430', 'SIGN_OUT', 'chen', 'chen', NULL, '2026-12-31 06:19:43.982593+00'),
	('settled', '01a2cac1-1ffa-7775-a3bc-35111164cc77', 'INVITATION', 'root', 'dana', NULL, '2026-12-31 06:19:43.992141+00'),
	('settled', '01a2cac1-2003-7291-84de-d8d7561a9695', 'SIGN_IN', 'dana', 'dana', NULL, '2026-12-31 06:19:44.002294+00'),
	('settled', '01a2cac1-2012-74ba-a504-d717695e6327', 'TOKEN_REUSE', NULL, 'dana', NULL, '2026-12-31 06:19:44.017058+00'),
	('settled', '01a2cac1-201b-73da-adef-bcaded49a4d8', 'INVITATION', 'root', 'eli', NULL, '2026-12-31 06:19:44.026693+00'),
	('settled', '01a2cac1-2023-77e7-b8bb-e9107eb0688c', 'SIGN_IN', 'eli', 'eli', NULL, '2026-12-31 06:19:44.03403+00'),
	('settled', '01a2cac1-202c-7457-8981-ca5440aa0da9', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 06:19:44.043432+00'),
	('settled', '01a2cac1-2034-7656-a182-25bebe21f5c9', 'KEY_CREATION', 'root', 'build', NULL, '2026-12-31 06:19:44.051399+00'),
	('settled', '01a2cac1-204d-73f4-9a4d-73593e70d76e', 'KEY_REVOCATION', 'root', 'build', NULL, '2026-12-31 06:19:44.076909+00'),
	('settled', '01a2cac1-2068-7377-8cb5-9b49024941e6', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 06:19:44.103411+00'),
	('settled', '01a2cac1-2071-77be-8e58-3fa0a25e3380', 'CHAT_UNLINK', 'ada', 'ada', NULL, '2026-12-31 06:19:44.112501+00'),
	('settled', '01a2cac1-207f-7323-a657-bb5e045c2f68', 'CHAT_LINK', 'ada', 'ada', NULL, '2026-12-31 06:19:44.12649+00'),
	('settled', '01a2cac1-2089-71ea-9a22-e1089b06d7f4', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 06:19:44.136339+00'),
	('settled', '01a2cac1-2092-72ac-bbce-10581db94207', 'WEBHOOK_DELETION', 'ada', 'ada', NULL, '2026-12-31 06:19:44.145684+00'),
	('settled', '01a2cac1-209b-7419-bc16-5a644eea0bdc', 'WEBHOOK_CREATION', 'ada', 'ada', NULL, '2026-12-31 06:19:44.154176+00'),
	('settled', '01a2cac1-2105-70ca-8695-1e82d89043ef', 'BUDGET_CHANGE', 'root', 'thrifty', NULL, '2026-12-31 06:19:44.260706+00'),
	('settled', '01a2cac1-2135-72c1-a0d8-dc20f8e028ec', 'STOP', 'ada', 'dlg_01a2cac1212c751ca2c0270f0880d643', NULL, '2026-12-31 06:19:44.308583+00'),
	('settled', '01a2cac1-214a-72da-ae47-1a20dda22776', 'REVOCATION', 'root', 'eve', NULL, '2026-12-31 06:19:44.33163+00'),
	('crashed', '01a2cac1-2ef9-7117-b7ac-20ca35dcde06', 'STOP', 'ada', 'dlg_01a2cac12e487156a4b4bba88100a563', NULL, '2026-12-31 06:19:47.831943+00'),
	('crashed', '01a2cac1-2f22-763c-8709-e3fadcd04944', 'ERASURE', 'ada', 'ses_01a2cac12ec077e49a9c4f03b7bfce52', NULL, '2026-12-31 06:19:47.873849+00');

INSERT INTO baton.batches VALUES
	('settled', '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', 'PRIVATE', 'ada', 1, '2026-12-31 06:19:41.326928+00', 2, NULL, 'Skies'),
	('crashed', '01a2cac1-2e9d-722f-b985-a1c165337308', 'WORKSPACE', 'ada', 1, '2026-12-31 06:19:47.741714+00', 1, NULL, NULL);

INSERT INTO baton.budgets VALUES
	('settled', '3a8084ab-1640-fba3-0bb8-716c17e0e800', '2026-12-01 00:00:00+00', 250000000, 150, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'e49e788a-668a-f372-93bc-f5791230975a', '2026-12-01 00:00:00+00', 500000000, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '089e1778-e253-025e-bf51-72221b6c7c3e', '2026-12-01 00:00:00+00', 6000000000, 60, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'a91b7b21-c6f5-841d-9899-270e47f8af3a', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', 'ff298029-d29f-f6f2-4181-0b1b0ee38112', '2026-12-01 00:00:00+00', 6750000000, 240, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('settled', '190893ff-68bd-93d5-0338-3663789aa060', '2026-12-01 00:00:00+00', 0, 20, 'AGENT', 'thrifty', 5000000000, 10, '2026-12-31 06:19:44.260705+00', 100, '2026-12-31 06:19:44.930852+00');

INSERT INTO baton.call_balances VALUES
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', '1', 0);

INSERT INTO baton.cases VALUES
	('settled', '\xf8140dc0c44ae4e175012f928dbb5de9c9ff1b500696015dc331e034f34d4f9e', 2),
	('settled', '\xbf161485e09683d68209256c1cb8ed2ebced68c8d283ea4fccee2148a831187b', 1),
	('crashed', '\x48b673f2bd6d3c2e115adb00c13ccf8f8f146dc7dbef1511da3df53f9ad9e3a5', 1);

INSERT INTO baton.changed_topics VALUES
	(179, '[["crashed", "SIGNALS", "01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52"], ["crashed", "SESSION", "01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52"], ["crashed", "DELEGATION", "01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95"]]', '2026-12-31 06:19:47.803636+00');

INSERT INTO baton.code_changes VALUES
	('settled', '01a2cac1-147f-7506-b30d-50d0c042d593', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-1477-7674-9657-dfce1f266f98', '2026-12-31 06:19:41.103938+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2cac1-149b-71df-96e3-0df04151bb4b","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-1494-72ca-bc72-b10f62c088c8"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-1494-72ca-bc72-b10f62c088c8"}}'),
	('settled', '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-14ce-76c9-9be3-a382e9875a06', '2026-12-31 06:19:41.176774+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2cac1-14ec-7152-a8d1-26c65b1fc1c4","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-14e6-74ab-927b-cca171a000fb"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-14e6-74ab-927b-cca171a000fb"}}'),
	('settled', '01a2cac1-1529-73dc-bad7-97c4bd5d064f', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-1523-7096-aeea-938527fed13b', '2026-12-31 06:19:41.272874+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2cac1-154d-72eb-aebd-93c53977ea17","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-153a-70a6-a98d-7b27733fc631"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-153a-70a6-a98d-7b27733fc631"}}'),
	('settled', '01a2cac1-1625-76c8-8226-419522d90ac9', '01a2cac1-161d-745c-817c-bbdd64958d5c', '01a2cac1-161d-745c-817c-bbe06b44e4eb', '2026-12-31 06:19:41.518414+00', '{"branch":"baton/work","head":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","tip":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bundle":"01a2cac1-1642-7096-a8b8-6785efdeee99","is_final":true,"problem":null,"turn":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-163d-745b-ba7a-63d1f72d70e7"},"conversation":{"from":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","commits":[{"hash":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","author":"Agent","subject":"Round the total"}],"commit_count":1,"files":[{"path":"tax.py","old_path":"vat.py","change":"RENAMED","additions":1,"deletions":0}],"file_count":1,"additions":1,"deletions":0,"diff":"01a2cac1-163d-745b-ba7a-63d1f72d70e7"}}');

INSERT INTO baton.collaborations VALUES
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2cac1-146d-753a-95f8-3339c844bbad', 'critic', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'APPROVED', 15, '01a2cac1-1521-7441-a6ab-acdce05a75d2', 'REVIEWER', 'So.', '2026-12-31 06:19:41.037226+00', '2026-12-31 06:19:41.304612+00'),
	('settled', '01a2cac1-157f-75e1-ba5c-c20ba244c64b', 'WORKSPACE', 'ada', 'Login', 'coder', '01a2cac1-1580-7708-8131-3591fa1a56de', 'critic', '01a2cac1-1580-7708-8131-359212e537df', 'SENT', 2, '01a2cac1-1586-75dd-9e2a-235e45a19730', NULL, NULL, '2026-12-31 06:19:41.312004+00', '2026-12-31 06:19:41.319286+00');

INSERT INTO baton.counted_runs VALUES
	('settled', '01a2cac1-0ae7-769a-b740-be776fee8a27', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', '01a2cac1-0add-7699-b408-5b82c3b3d892', 4, '2026-12-31 06:15:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.012631, 1.072876),
	('settled', '01a2cac1-08a4-7676-8667-f48e1eb7f525', '01a2cac1-088c-7153-bf1e-8066c29f3846', '01a2cac1-088d-765a-842e-97977a38e233', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 25, '2026-12-31 06:15:00+00', '', 'painter', 'ada', 'model-1', '{}', 1, 0, 0, 0, 1, 1, 0.25, 150, 0.038603, 0.181667),
	('settled', '01a2cac1-0aab-715b-99ee-3000e6bd8046', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', '01a2cac1-0aa1-725b-8fe8-66b33063d249', NULL, '2026-12-31 06:15:00+00', '', 'curious', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.013782, 0),
	('settled', '01a2cac1-099e-72d3-b063-90ec523b0fbc', '01a2cac1-0992-7531-8beb-e4d1825dcf14', '01a2cac1-0992-7531-8beb-e4d4ccabbeee', '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 4, '2026-12-31 06:15:00+00', '', 'painter', 'ada', NULL, '{}', 0, 1, 0, 0, 0, 0, 0, 0, 0.015843, 0.016942),
	('settled', '01a2cac1-09db-727e-adec-d27e354b7906', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '01a2cac1-09d4-70a4-a442-a418dc843ea8', '01a2cac1-09d3-76e1-8644-81304c6a3207', NULL, '2026-12-31 06:15:00+00', '', 'busy', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.008467, 0),
	('settled', '01a2cac1-0f1f-74f9-a5ad-e1428f022c49', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', '01a2cac1-0add-7699-b408-5b82c3b3d892', 7, '2026-12-31 06:15:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.004571, 1.007518),
	('settled', '01a2cac1-132d-743a-8613-2fd3fa48ca5a', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '01a2cac1-1323-77ff-ab8b-9392646ccd45', '01a2cac1-0add-7699-b408-5b82c3b3d892', 13, '2026-12-31 06:15:00+00', '', 'frail', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.012028, 0.011253),
	('settled', '01a2cac1-134c-74ab-93c2-15db54b44fe9', '01a2cac1-1342-774f-8842-d029ce5f5877', '01a2cac1-1342-774f-8842-d02cf94a241b', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 5, '2026-12-31 06:15:00+00', '', 'parent', 'ada', NULL, '{}', 0, 0, 1, 0, 0, 0, 0, 0, 0.011383, 0.053459),
	('settled', '01a2cac1-1429-70f0-b882-b34a3b9eb7d0', '01a2cac1-1423-746e-af16-158a5930aac4', '01a2cac1-1423-746e-af16-158dc4fdcbc8', '01a2cac1-1421-7124-accf-a0c37b6faf24', NULL, '2026-12-31 06:15:00+00', NULL, NULL, NULL, NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.008080, 0),
	('settled', '01a2cac1-13c3-73fa-9ccd-a17394304db0', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', '01a2cac1-13bd-75c9-b160-294be77bf05d', '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 8, '2026-12-31 06:15:00+00', 'ada', 'assistant', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.006799, 0.071543),
	('settled', '01a2cac1-13d5-7008-9150-072b84a42066', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', '01a2cac1-13ce-715d-a9c0-443863a13a48', '01a2cac1-13cd-749b-b511-768c5166e3a1', 5, '2026-12-31 06:15:00+00', NULL, NULL, NULL, NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.009224, 0.019921),
	('settled', '01a2cac1-17c6-765c-a334-3607f9abee7c', '01a2cac1-17be-700e-a377-be0c7b946feb', '01a2cac1-17be-700e-a377-be0f6e36e128', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 6, '2026-12-31 06:15:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.009614, 0.033591),
	('settled', '01a2cac1-1729-779a-9e03-bb9cd15c12f1', '01a2cac1-170f-7077-aea8-638f05bda30c', '01a2cac1-170f-7077-aea8-63926ec39e4d', '01a2cac1-170e-7251-9132-283f2e364d5c', 7, '2026-12-31 06:15:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.009472, 0.011538),
	('settled', '01a2cac1-1717-7379-85d0-1ce9431652d7', '01a2cac1-170f-7077-aea8-638f05bda30c', '01a2cac1-170f-7077-aea8-63926ec39e4d', '01a2cac1-170e-7251-9132-283f2e364d5c', 4, '2026-12-31 06:15:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.009322, 0.008198),
	('settled', '01a2cac1-173d-72ce-b3aa-64f80b7642f5', '01a2cac1-170f-7077-aea8-638f05bda30c', '01a2cac1-170f-7077-aea8-63926ec39e4d', '01a2cac1-170e-7251-9132-283f2e364d5c', 10, '2026-12-31 06:15:00+00', '', 'weary', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.007918, 0.011529),
	('settled', '01a2cac1-1596-724d-99bc-4e8d966e0844', '01a2cac1-158f-726b-9f58-0c5e91503fef', '01a2cac1-158f-726b-9f58-0c61d3684aa2', '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 4, '2026-12-31 06:15:00+00', 'ada', 'studio', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008290, 0.007859),
	('settled', '01a2cac1-1529-73dc-bad7-97c4bd5d064f', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-1523-7096-aeea-938527fed13b', '01a2cac1-1523-7096-aeea-93823576b7f9', 16, '2026-12-31 06:15:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.007023, 0.055430),
	('settled', '01a2cac1-147f-7506-b30d-50d0c042d593', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-1477-7674-9657-dfce1f266f98', '01a2cac1-1477-7674-9657-dfcb281fd97b', 4, '2026-12-31 06:15:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.009858, 0.058174),
	('settled', '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', '01a2cac1-146d-753a-95f8-3339c844bbad', '01a2cac1-14ce-76c9-9be3-a382e9875a06', '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 10, '2026-12-31 06:15:00+00', '', 'coder', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008877, 0.041434),
	('settled', '01a2cac1-15ab-72a1-8e99-22c69217d66a', '01a2cac1-158f-726b-9f58-0c64dd1c2132', '01a2cac1-158f-726b-9f58-0c678982a493', '01a2cac1-158f-726b-9f58-0c631bf01e0c', NULL, '2026-12-31 06:15:00+00', 'ada', 'studio', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.029745, 0),
	('settled', '01a2cac1-1625-76c8-8226-419522d90ac9', '01a2cac1-161d-745c-817c-bbdd64958d5c', '01a2cac1-161d-745c-817c-bbe06b44e4eb', '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 7, '2026-12-31 06:15:00+00', '', 'mender', 'ada', 'model-2', '{}', 1, 0, 0, 0, 1, 1, 0.5, 10, 0.010031, 0.049195),
	('settled', '01a2cac1-1671-712c-9be5-4026f6f845d7', '01a2cac1-161d-745c-817c-bbdd64958d5c', '01a2cac1-166b-70b5-9805-e53962ad1413', '01a2cac1-1668-77af-ad9b-c89652d148e4', 13, '2026-12-31 06:15:00+00', '', 'mender', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008070, 0.010109),
	('settled', '01a2cac1-17f8-7238-a4e6-1e077290b8e5', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', '01a2cac1-17f1-716e-b53b-59d19b228771', 6, '2026-12-31 06:15:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.007753, 0.024975),
	('settled', '01a2cac1-1509-723e-94e8-0f4ef7c82932', '01a2cac1-146d-753a-95f8-333a4e8217fc', '01a2cac1-1500-768e-98da-6b0b9e0320ca', '01a2cac1-1500-768e-98da-6b08fd626f73', 4, '2026-12-31 06:15:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011412, 0.014553),
	('settled', '01a2cac1-1569-7015-8050-ac5da811299a', '01a2cac1-146d-753a-95f8-333a4e8217fc', '01a2cac1-1562-724e-8af5-0daa4d26146a', '01a2cac1-1562-724e-8af5-0da750cecffa', 10, '2026-12-31 06:15:00+00', '', 'critic', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.008894, 0.014307),
	('settled', '01a2cac1-1690-76ce-81c7-7d032a94bc83', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', NULL, '2026-12-31 06:15:00+00', '', 'careful', 'ada', NULL, '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0.009391, 0),
	('settled', '01a2cac1-1821-737b-b679-3829cb7b940c', '01a2cac1-181a-768a-9b48-7d3a8b91308d', '01a2cac1-181a-768a-9b48-7d3da057e9f7', '01a2cac1-1819-72b1-af35-c9e70640127f', 6, '2026-12-31 06:15:00+00', '', 'lavish', 'ada', NULL, '{}', 0, 0, 1, 0, 1, 1, 2, 20, 0.008159, 1.951174),
	('settled', '01a2cac1-2044-77e6-a167-ee85f1414075', '01a2cac1-203c-7126-93a2-3131fa3a25b2', '01a2cac1-203c-7126-93a2-313400848833', '01a2cac1-203b-770a-afd0-10f0b0c247a9', 4, '2026-12-31 06:15:00+00', '', 'keyed', 'ada', NULL, '{}', 0, 0, 0, 1, 0, 0, 0, 0, 0.009600, 0.014529),
	('settled', '01a2cac1-2115-71b8-8793-faaf8e145ebd', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', '01a2cac1-210e-72f4-b60f-9bca67da1ae5', '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 5, '2026-12-31 06:15:00+00', '', 'thrifty', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 1, 0, 20, 0.008387, 0.017391),
	('settled', '01a2cac1-20b5-7523-8a22-cfe269a34052', '01a2cac1-20ab-7344-8304-e543f4e84054', '01a2cac1-20ab-7344-8304-e546ec77fec0', '01a2cac1-20aa-71b1-a511-e74c00578d48', 4, '2026-12-31 06:15:00+00', '', 'heard', 'ada', NULL, '{}', 1, 0, 0, 0, 0, 0, 0, 0, 0.011272, 0.015182);

INSERT INTO baton.delegation_labels VALUES
	('6b56c167-a37d-3f98-5dcc-dddd4d352d12', '2026-12-31 06:19:41.779416+00', '01a2cac1-1752-70de-8454-642bbf417ea0');

INSERT INTO baton.delegations VALUES
	('settled', '01a2cac0-f48d-711b-9693-47c89b68b423', '01a2cac0-f49b-7195-a7a7-07bed972e892', '', '', '01a2cac0-f49b-7195-a7a7-07bf574fe53e', '01a2cac0-f49b-7195-a7a7-07bf574fe53e', '01a2cac0-f49b-7195-a7a7-07c13f5bb927', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 06:19:32.890962+00', '2026-12-31 06:19:37.78517+00', '', NULL, NULL, '{}'),
	('settled', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', '01a2cac1-088c-7153-bf1e-8066c29f3846', '', 'painter', '01a2cac1-088d-765a-842e-9795e62088fc', '01a2cac1-088d-765a-842e-9795e62088fc', '01a2cac1-088d-765a-842e-97977a38e233', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:37.996414+00', '2026-12-31 06:19:38.216684+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', '01a2cac1-0992-7531-8beb-e4d1825dcf14', '', 'painter', '01a2cac1-0992-7531-8beb-e4d28e5a9a61', '01a2cac1-0992-7531-8beb-e4d28e5a9a61', '01a2cac1-0992-7531-8beb-e4d4ccabbeee', 'ada', 'Sunset', 3, 'sunset', '{OUTPUT}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'FAILED', '2026-12-31 06:19:38.257913+00', '2026-12-31 06:19:38.290698+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-09d3-76e1-8644-81304c6a3207', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-09d4-70a4-a442-a4169afdc947', '01a2cac1-09d4-70a4-a442-a4169afdc947', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:19:38.323803+00', '2026-12-31 06:19:38.33227+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-09e6-71dd-94ff-297261036175', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-09eb-75b7-a2c5-f36084b64ce6', '01a2cac1-09eb-75b7-a2c5-f36084b64ce6', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:19:38.346327+00', '2026-12-31 06:19:38.375071+00', 'Taken.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0a0f-722b-a269-b44c9467b115', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-0a10-7376-99c1-4b77194b84bf', '01a2cac1-0a10-7376-99c1-4b77194b84bf', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:38.384032+00', '2026-12-31 06:19:38.384032+00', 'Offered.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-0a19-726e-ae69-101be75320ae', '01a2cac1-0a19-726e-ae69-101be75320ae', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ACCEPTED', '2026-12-31 06:19:38.392668+00', '2026-12-31 06:19:38.422443+00', 'Withdrawing.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0a4a-778e-9b0e-9c5df63063c1', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-0a4b-7577-b996-818817657367', '01a2cac1-0a4b-7577-b996-818817657367', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:38.44294+00', '2026-12-31 06:19:38.44294+00', 'Unseen.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0a55-731f-b8f6-c9aa742ab0dc', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-0a62-7588-83b3-3bef655900e2', '01a2cac1-0a62-7588-83b3-3bef655900e2', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:38.464678+00', '2026-12-31 06:19:38.464678+00', 'Queued.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0a70-720f-b7c8-f034aa167345', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', 'busy', '01a2cac1-0a72-7435-bd27-7e40f244b37b', '01a2cac1-0a72-7435-bd27-7e40f244b37b', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:19:38.481701+00', '2026-12-31 06:19:38.497188+00', 'Withdrawn.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', '', 'curious', '01a2cac1-0aa3-708f-86d8-23924665c7e7', '01a2cac1-0aa3-708f-86d8-23924665c7e7', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 5, 'WAITING', '2026-12-31 06:19:38.530852+00', '2026-12-31 06:19:38.581945+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '', 'frail', '01a2cac1-0ade-7704-a4b6-cc23127f84a9', '01a2cac1-1323-77ff-ab8b-9390fc6703ee', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', 'ada', NULL, 2, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 8, 'RECOVERING', '2026-12-31 06:19:38.590283+00', '2026-12-31 06:19:40.729743+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1365-76a4-ae25-8fea7eacef6b', '01a2cac1-1366-70c1-bf4e-71362f709141', '', 'detached', '01a2cac1-1366-70c1-bf4e-7137172b5b3d', '01a2cac1-1366-70c1-bf4e-7137172b5b3d', '01a2cac1-1366-70c1-bf4e-713907d0c179', 'ada', NULL, 3, NULL, '{}', NULL, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', '01a2cac1-1342-774f-8842-d029ce5f5877', 1, true, '01a2cac1-1342-774f-8842-d029ce5f5877', NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:40.774054+00', '2026-12-31 06:19:40.774054+00', 'Go on alone.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1359-753e-9313-3c68b076481c', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', '', 'child', '01a2cac1-135a-74a0-ba21-b3e70f3fc47a', '01a2cac1-135a-74a0-ba21-b3e70f3fc47a', '01a2cac1-135a-74a0-ba21-b3e94970eea9', 'ada', NULL, 3, NULL, '{}', NULL, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', '01a2cac1-1342-774f-8842-d029ce5f5877', 1, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:19:40.762098+00', '2026-12-31 06:19:40.791513+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', '01a2cac1-1342-774f-8842-d029ce5f5877', '', 'parent', '01a2cac1-1342-774f-8842-d02a2ed6b43c', '01a2cac1-1342-774f-8842-d02a2ed6b43c', '01a2cac1-1342-774f-8842-d02cf94a241b', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:19:40.738276+00', '2026-12-31 06:19:40.803118+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-138d-7440-bd78-ab923d6dfedd', '01a2cac1-138e-74ab-849b-b849d9aaa29d', '', 'wrong', '01a2cac1-138e-74ab-849b-b84a862c4b0a', '01a2cac1-138e-74ab-849b-b84a862c4b0a', '01a2cac1-138e-74ab-849b-b84c2c3c8d9a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, '01a2cac1-139b-7065-bbe2-5c532ea9d0e7', 2, 'ABORTED', '2026-12-31 06:19:40.81427+00', '2026-12-31 06:19:40.828846+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-139b-7065-bbe2-5c532ea9d0e7', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', '', 'right', '01a2cac1-139e-76e7-8648-d0d759b17ceb', '01a2cac1-139e-76e7-8648-d0d759b17ceb', '01a2cac1-139e-76e7-8648-d0d978e1220f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, '01a2cac1-138d-7440-bd78-ab923d6dfedd', NULL, 1, 'ACCEPTED', '2026-12-31 06:19:40.828848+00', '2026-12-31 06:19:40.828848+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": true, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2cac1-13cd-749b-b511-768c5166e3a1', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 'payroll', '01a2cac1-13ce-715d-a9c0-443607814516', '01a2cac1-13ce-715d-a9c0-443607814516', '01a2cac1-13ce-715d-a9c0-443863a13a48', 'ada', NULL, 3, NULL, '{}', NULL, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 1, false, '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:40.877904+00', '2026-12-31 06:19:40.907049+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'ada', 'assistant', '01a2cac1-13bd-75c9-b160-29490393cc16', '01a2cac1-13bd-75c9-b160-29490393cc16', '01a2cac1-13bd-75c9-b160-294be77bf05d', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:40.861037+00', '2026-12-31 06:19:40.939379+00', 'What is my bonus?', NULL, NULL, '{}'),
	('settled', '01a2cac1-13fa-70c4-b8a5-51139976e83d', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'ada', 'assistant', '01a2cac1-13fa-70c4-b8a5-5115fd26c888', '01a2cac1-13fa-70c4-b8a5-5115fd26c888', '01a2cac1-13bd-75c9-b160-294be77bf05d', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 1, false, NULL, NULL, NULL, 2, 'ACCEPTED', '2026-12-31 06:19:40.920089+00', '2026-12-31 06:19:40.939379+00', 'The delegation dlg_01a2cac113cd749bb511768c5166e3a1 has ended: COMPLETED.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1419-723c-9e87-6b6e422a31b7', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'ada', 'assistant', '01a2cac1-141a-728a-a2cb-efdfa7631415', '01a2cac1-141a-728a-a2cb-efdfa7631415', '01a2cac1-140c-724c-9533-3331da655b09', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:40.953818+00', '2026-12-31 06:19:40.953818+00', 'Payday is near.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1421-7124-accf-a0c37b6faf24', '01a2cac1-1423-746e-af16-158a5930aac4', '01a2cac1-1423-746e-af16-158a5930aac4', 'auditor', '01a2cac1-1423-746e-af16-158b5c42cbe4', '01a2cac1-1423-746e-af16-158b5c42cbe4', '01a2cac1-1423-746e-af16-158dc4fdcbc8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', NULL, NULL, 2, 'RUNNING', '2026-12-31 06:19:40.962649+00', '2026-12-31 06:19:40.970729+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1442-7558-969f-983c9854e593', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 'withheld', '01a2cac1-1443-77eb-b8f8-cf8d5607d98c', '01a2cac1-1443-77eb-b8f8-cf8d5607d98c', '01a2cac1-1443-77eb-b8f8-cf8f00cda62a', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2cac1-1433-7089-9d1a-0d25fff154c7', NULL, NULL, 2, 'ACCEPTED', '2026-12-31 06:19:40.995265+00', '2026-12-31 06:19:41.024398+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1477-7674-9657-dfcb281fd97b', '01a2cac1-146d-753a-95f8-3339c844bbad', '', 'coder', '01a2cac1-1477-7674-9657-dfccd97906d4', '01a2cac1-1477-7674-9657-dfccd97906d4', '01a2cac1-1477-7674-9657-dfce1f266f98', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.046327+00', '2026-12-31 06:19:41.114359+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', '01a2cac1-146d-753a-95f8-3339c844bbad', '', 'coder', '01a2cac1-14ce-76c9-9be3-a380bdab02e2', '01a2cac1-14ce-76c9-9be3-a380bdab02e2', '01a2cac1-14ce-76c9-9be3-a382e9875a06', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.133399+00', '2026-12-31 06:19:41.18371+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1500-768e-98da-6b08fd626f73', '01a2cac1-146d-753a-95f8-333a4e8217fc', '', 'critic', '01a2cac1-1500-768e-98da-6b090c82639f', '01a2cac1-1500-768e-98da-6b090c82639f', '01a2cac1-1500-768e-98da-6b0b9e0320ca', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.183712+00', '2026-12-31 06:19:41.209677+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2cac1-1523-7096-aeea-93823576b7f9', '01a2cac1-146d-753a-95f8-3339c844bbad', '', 'coder', '01a2cac1-1523-7096-aeea-93836df0ad41', '01a2cac1-1523-7096-aeea-93836df0ad41', '01a2cac1-1523-7096-aeea-938527fed13b', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.218956+00', '2026-12-31 06:19:41.281409+00', 'Build it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1562-724e-8af5-0da750cecffa', '01a2cac1-146d-753a-95f8-333a4e8217fc', '', 'critic', '01a2cac1-1562-724e-8af5-0da8dffcde8a', '01a2cac1-1562-724e-8af5-0da8dffcde8a', '01a2cac1-1562-724e-8af5-0daa4d26146a', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.28141+00', '2026-12-31 06:19:41.304611+00', '# Instruction', NULL, NULL, '{}'),
	('settled', '01a2cac1-1587-716d-8b65-edd1b8c43930', '01a2cac1-1580-7708-8131-3591fa1a56de', '', 'coder', '01a2cac1-1587-716d-8b65-edd285d2a2ce', '01a2cac1-1587-716d-8b65-edd285d2a2ce', '01a2cac1-1587-716d-8b65-edd4111e9331', 'ada', 'Login', 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:41.319285+00', '2026-12-31 06:19:41.319285+00', 'Build more.', NULL, NULL, '{}'),
	('settled', '01a2cac1-158f-726b-9f58-0c631bf01e0c', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 'ada', 'studio', '01a2cac1-158f-726b-9f58-0c655e222775', '01a2cac1-158f-726b-9f58-0c655e222775', '01a2cac1-158f-726b-9f58-0c678982a493', 'ada', NULL, 3, 'dawn', '{}', '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'RUNNING', '2026-12-31 06:19:41.326925+00', '2026-12-31 06:19:41.35667+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-158f-726b-9f58-0c690183d5a0', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 'ada', 'studio', '01a2cac1-158f-726b-9f58-0c6b0d43f003', '01a2cac1-158f-726b-9f58-0c6b0d43f003', '01a2cac1-158f-726b-9f58-0c6d8e307dcc', 'ada', NULL, 3, 'noon', '{}', '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:41.326927+00', '2026-12-31 06:19:41.326927+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-161b-74ec-9c6c-aa85681e53a5', '01a2cac1-161d-745c-817c-bbdd64958d5c', '', 'mender', '01a2cac1-161d-745c-817c-bbde0454e90a', '01a2cac1-161d-745c-817c-bbde0454e90a', '01a2cac1-161d-745c-817c-bbe06b44e4eb', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.468537+00', '2026-12-31 06:19:41.527763+00', 'Do it.', NULL, 'model-2', '{}'),
	('settled', '01a2cac1-1819-72b1-af35-c9e70640127f', '01a2cac1-181a-768a-9b48-7d3a8b91308d', '', 'lavish', '01a2cac1-181a-768a-9b48-7d3bdfb2b99e', '01a2cac1-181a-768a-9b48-7d3bdfb2b99e', '01a2cac1-181a-768a-9b48-7d3da057e9f7', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:19:41.978212+00', '2026-12-31 06:19:43.937545+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": 1}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2cac1-1766-7742-bc00-800de2db33b4', '01a2cac1-1767-7360-bf0e-56c1662694cb', '', 'orderly', '01a2cac1-1767-7360-bf0e-56c2a2b6dff1', '01a2cac1-1767-7360-bf0e-56c2a2b6dff1', '01a2cac1-1767-7360-bf0e-56c4502c5134', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:19:41.799559+00', '2026-12-31 06:19:41.816685+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-176f-732a-8cee-f216f99a1d20', '01a2cac1-1771-74b3-a660-834419190b96', '', 'orderly', '01a2cac1-1771-74b3-a660-8345665b2c7b', '01a2cac1-1771-74b3-a660-8345665b2c7b', '01a2cac1-1771-74b3-a660-834731aab8ba', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:19:41.808762+00', '2026-12-31 06:19:41.824903+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2cac1-1766-7742-bc00-800de2db33b4"], "priority": 0, "dependents": [], "depends_on": ["01a2cac1-1766-7742-bc00-800de2db33b4"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": true}', NULL, '{}'),
	('settled', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', '01a2cac1-17be-700e-a377-be0c7b946feb', '', 'lavish', '01a2cac1-17be-700e-a377-be0d891d26c8', '01a2cac1-17be-700e-a377-be0d891d26c8', '01a2cac1-17be-700e-a377-be0f6e36e128', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:19:41.886267+00', '2026-12-31 06:19:41.929472+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": 1000000000, "tokens": null, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2cac1-203b-770a-afd0-10f0b0c247a9', '01a2cac1-203c-7126-93a2-3131fa3a25b2', '', 'keyed', '01a2cac1-203c-7126-93a2-31325bd60dcf', '01a2cac1-203c-7126-93a2-31325bd60dcf', '01a2cac1-203c-7126-93a2-313400848833', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RECOVERING', '2026-12-31 06:19:44.059822+00', '2026-12-31 06:19:44.083951+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-20aa-71b1-a511-e74c00578d48', '01a2cac1-20ab-7344-8304-e543f4e84054', '', 'heard', '01a2cac1-20ab-7344-8304-e544e8ec4a36', '01a2cac1-20ab-7344-8304-e544e8ec4a36', '01a2cac1-20ab-7344-8304-e546ec77fec0', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:44.171421+00', '2026-12-31 06:19:44.197875+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e67-709b-980a-ea3e9728dbf7', '01a2cac1-2e68-72fb-b1eb-d437860a5953', '', 'child', '01a2cac1-2e68-72fb-b1eb-d4385f7556c2', '01a2cac1-2e68-72fb-b1eb-d4385f7556c2', '01a2cac1-2e68-72fb-b1eb-d43ad7861b22', 'ada', NULL, 3, NULL, '{}', NULL, '01a2cac1-2e48-7156-a4b4-bba88100a563', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 1, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:47.687984+00', '2026-12-31 06:19:47.687984+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', '', 'forgetful', '01a2cac1-2ec0-77e4-9a9c-4f04ff2979c7', '01a2cac1-2ec0-77e4-9a9c-4f04ff2979c7', '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:47.776574+00', '2026-12-31 06:19:47.793265+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-158f-726b-9f58-0c5d9ea91d76', '01a2cac1-158f-726b-9f58-0c5e91503fef', 'ada', 'studio', '01a2cac1-158f-726b-9f58-0c5f8162d69b', '01a2cac1-158f-726b-9f58-0c5f8162d69b', '01a2cac1-158f-726b-9f58-0c61d3684aa2', 'ada', NULL, 3, 'sunset', '{}', '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.326923+00', '2026-12-31 06:19:41.343072+00', 'Paint it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1752-70de-8454-642bbf417ea0', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', '', 'orderly', '01a2cac1-1753-76f4-8b59-cf666d7111f0', '01a2cac1-1753-76f4-8b59-cf666d7111f0', '01a2cac1-1754-73a4-9d2d-ca793776f44c', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:41.779416+00', '2026-12-31 06:19:41.779416+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": [], "priority": 5, "dependents": ["01a2cac1-175d-75a3-88d7-46fc9533bf72"], "depends_on": [], "not_before": "2999-01-01T00:00:00Z", "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{ticket=SHOP-12}'),
	('settled', '01a2cac1-175d-75a3-88d7-46fc9533bf72', '01a2cac1-175f-75bc-acff-69fde06160bd', '', 'orderly', '01a2cac1-1760-7781-96c8-94b8b577ccfc', '01a2cac1-1760-7781-96c8-94b8b577ccfc', '01a2cac1-1760-7781-96c8-94bae5ef5760', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:41.790863+00', '2026-12-31 06:19:41.790863+00', 'Do it.', '{"payer": null, "spent": {"cost": 0, "tokens": 0}, "limits": {"cost": null, "tokens": null, "seconds": null}, "awaited": ["01a2cac1-1752-70de-8454-642bbf417ea0"], "priority": 0, "dependents": [], "depends_on": ["01a2cac1-1752-70de-8454-642bbf417ea0"], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2cac1-17f1-716e-b53b-59d19b228771', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', '', 'lavish', '01a2cac1-17f2-7491-b0c5-ee41e0120525', '01a2cac1-17f2-7491-b0c5-ee41e0120525', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'ABORTED', '2026-12-31 06:19:41.937805+00', '2026-12-31 06:19:41.970533+00', 'Do it.', '{"payer": null, "spent": {"cost": 2000000000, "tokens": 20}, "limits": {"cost": null, "tokens": 10, "seconds": null}, "awaited": [], "priority": 0, "dependents": [], "depends_on": [], "not_before": null, "is_replacement": false, "parents_limits": {"cost": null, "tokens": null, "seconds": null}, "has_failed_dependency": false}', NULL, '{}'),
	('settled', '01a2cac1-210d-7161-9f0c-64c8fd343fdf', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', '', 'thrifty', '01a2cac1-210e-72f4-b60f-9bc886434ef3', '01a2cac1-210e-72f4-b60f-9bc886434ef3', '01a2cac1-210e-72f4-b60f-9bca67da1ae5', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:44.269965+00', '2026-12-31 06:19:44.295743+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-15b4-750d-92e8-e984fab1a055', '01a2cac1-15b6-73ed-888e-2c3d2e9930ec', 'ada', '', '01a2cac1-15b6-73ed-888e-2c3edcf5d332', '01a2cac1-15b6-73ed-888e-2c3edcf5d332', '01a2cac1-15b6-73ed-888e-2c40ca3c8462', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 4, 'COMPLETED', '2026-12-31 06:19:41.36557+00', '2026-12-31 06:19:41.415377+00', '', NULL, NULL, '{}'),
	('settled', '01a2cac1-1668-77af-ad9b-c89652d148e4', '01a2cac1-161d-745c-817c-bbdd64958d5c', '', 'mender', '01a2cac1-166b-70b5-9805-e53762cf1001', '01a2cac1-166b-70b5-9805-e53762cf1001', '01a2cac1-166b-70b5-9805-e53962ad1413', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:41.546285+00', '2026-12-31 06:19:41.564464+00', 'Add a test.', NULL, NULL, '{}'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', '01a2cac1-1689-7710-bb92-e32db6629a26', '', 'careful', '01a2cac1-1689-7710-bb92-e32e6bbf96b3', '01a2cac1-1689-7710-bb92-e32e6bbf96b3', '01a2cac1-1689-7710-bb92-e33029051442', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 12, 'RUNNING', '2026-12-31 06:19:41.577028+00', '2026-12-31 06:19:41.703047+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', '01a2cac1-170f-7077-aea8-638f05bda30c', '', 'weary', '01a2cac1-170f-7077-aea8-63909d081c86', '01a2cac1-170f-7077-aea8-63909d081c86', '01a2cac1-170f-7077-aea8-63926ec39e4d', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 7, 'RECOVERING', '2026-12-31 06:19:41.711463+00', '2026-12-31 06:19:41.76944+00', 'Do it.', NULL, NULL, '{}'),
	('settled', '01a2cac1-212c-751c-a2c0-270f0880d643', '01a2cac1-212d-7115-b939-6a210370c609', '', 'thrifty', '01a2cac1-212d-7115-b939-6a22a5fa4fd6', '01a2cac1-212d-7115-b939-6a22a5fa4fd6', '01a2cac1-212d-7115-b939-6a243afe452f', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 2, 'ABORTED', '2026-12-31 06:19:44.301394+00', '2026-12-31 06:19:44.308582+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e6e-766c-b063-207ffc7c9675', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', '', 'origin', '01a2cac1-2e73-71d1-86cb-ebe001030ebf', '01a2cac1-2e73-71d1-86cb-ebe001030ebf', '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:47.699001+00', '2026-12-31 06:19:47.723529+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c388ffd10a', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', '', 'studio', '01a2cac1-2e9e-76ee-85e0-b1c5a6cdec7a', '01a2cac1-2e9e-76ee-85e0-b1c5a6cdec7a', '01a2cac1-2e9e-76ee-85e0-b1c770f73944', 'ada', NULL, 3, 'two', '{}', '01a2cac1-2e9d-722f-b985-a1c165337308', NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:47.741713+00', '2026-12-31 06:19:47.741713+00', 'two', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e48-7156-a4b4-bba88100a563', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', '', 'parent', '01a2cac1-2e4c-75c5-8b7f-4a19c4df73b1', '01a2cac1-2e4c-75c5-8b7f-4a19c4df73b1', '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'RUNNING', '2026-12-31 06:19:47.660423+00', '2026-12-31 06:19:47.831942+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e95-70ba-9823-999849851cac', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', '', 'errand', '01a2cac1-2e96-7212-b3ac-369810641ab9', '01a2cac1-2e96-7212-b3ac-369810641ab9', '01a2cac1-2e96-7212-b3ac-369a8d2cf943', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:47.734319+00', '2026-12-31 06:19:47.847476+00', 'Do it.', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', '', 'studio', '01a2cac1-2e9e-76ee-85e0-b1bf56f72c62', '01a2cac1-2e9e-76ee-85e0-b1bf56f72c62', '01a2cac1-2e9e-76ee-85e0-b1c151144c96', 'ada', NULL, 3, 'one', '{}', '01a2cac1-2e9d-722f-b985-a1c165337308', NULL, NULL, 0, false, NULL, NULL, NULL, 3, 'COMPLETED', '2026-12-31 06:19:47.741711+00', '2026-12-31 06:19:47.860925+00', 'one', NULL, NULL, '{}'),
	('crashed', '01a2cac1-2f28-76e0-878e-3660785ae01d', '01a2cac1-2f2b-7453-b157-35161e4fa57b', '', 'late', '01a2cac1-2f2b-7453-b157-35177e70a39f', '01a2cac1-2f2b-7453-b157-35177e70a39f', '01a2cac1-2f2b-7453-b157-3519371f29d9', 'ada', NULL, 3, NULL, '{}', NULL, NULL, NULL, 0, false, NULL, NULL, NULL, 1, 'ACCEPTED', '2026-12-31 06:19:47.883121+00', '2026-12-31 06:19:47.883121+00', 'Do it.', NULL, NULL, '{}');

INSERT INTO baton.deleted_archives VALUES
	('settled', '01a2cac1-09b3-729b-b272-ad6d43b4509a', 'f8140dc0-c44a-e4e1-7501-2f928dbb5de9', '01a2cac1-0992-7531-8beb-e4d1825dcf14');

INSERT INTO baton.events VALUES
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 1, '01a2cac1-088d-765a-842e-979696189edc', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:37.996414+00', '{"kind":"message_admitted","message":"01a2cac1-088d-765a-842e-9795e62088fc"}', -1776771363),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 2, '01a2cac1-088d-765a-842e-9798e8be6990', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:37.996414+00', '{"kind":"turn_changed","turn":"01a2cac1-088d-765a-842e-97977a38e233","state":"PENDING","reason":null}', -390174319),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 3, '01a2cac1-08b3-754a-b4ce-7fbba8d833f7', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.035017+00', '{"kind":"message_taken","message":"01a2cac1-088d-765a-842e-9795e62088fc"}', -1462225929),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 4, '01a2cac1-08b3-754a-b4ce-7fbcb888daa3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.035017+00', '{"kind":"turn_changed","turn":"01a2cac1-088d-765a-842e-97977a38e233","state":"RUNNING","reason":null}', -1198990685),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 5, '01a2cac1-08d8-759c-b81e-865e0e9b807b', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.071438+00', '{"kind":"artifact_stored","artifact":"01a2cac1-08c8-74c8-9f81-4ac2fdc7c2d4"}', 245071995),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 6, '01a2cac1-08f7-72f9-91d1-ddb859014981', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.101911+00', '{"kind":"artifact_stored","artifact":"01a2cac1-08e9-7237-9778-d0d9b339513e"}', 1493256577),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 7, '01a2cac1-090c-77e4-8f93-61004246218b', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.123761+00', '{"kind":"artifact_stored","artifact":"01a2cac1-0908-71cc-ba8d-7180abeab144"}', 1111892363),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 8, '01a2cac1-0917-7624-bb61-efb6336ddb2a', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.134265+00', '{"kind":"artifact_stored","artifact":"01a2cac1-0911-75a6-bb8b-10e0fc6c2aa2"}', 862837547),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 9, '01a2cac1-0920-755b-891e-179edb387d11', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.143612+00', '{"kind":"artifact_stored","artifact":"01a2cac1-091c-7215-9843-f6f574df3f3a"}', -617054959),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 10, '01a2cac1-092a-7442-bbe2-957dfdd960c6', 'artifact_stored', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.154087+00', '{"kind":"artifact_stored","artifact":"01a2cac1-0926-766e-b96e-8087733f70b0"}', -36085561),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 11, '01a2cac1-0957-7399-850d-8623017df811', 'run_metadata', '01a2cac1-08a4-7676-8667-f48e1eb7f525', NULL, 'FRAME.png', NULL, NULL, false, 93, '2026-12-31 06:19:38.198438+00', '{"kind":"run_metadata","model":"model-1","target":"A sunset","inputs":{"z":1,"a":[0.1,null]}}', 25032721),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 12, '01a2cac1-0957-7399-850d-8624081efaab', 'grounding', '01a2cac1-08a4-7676-8667-f48e1eb7f525', NULL, 'FRAME.png', NULL, NULL, false, 67, '2026-12-31 06:19:38.198438+00', '{"kind":"grounding","source":"notes.md","detail":"Orange, mostly."}', 136247979),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 13, '01a2cac1-0957-7399-850d-8625f4c9a74c', 'epoch_started', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 06:19:38.198438+00', '{"kind":"epoch_started","number":0,"goal":"A first coat"}', -188111027),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 14, '01a2cac1-0957-7399-850d-8626dc83772d', 'plan', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 128, '2026-12-31 06:19:38.198438+00', '{"kind":"plan","steps":[{"title":"Mix","state":"DONE"},{"title":"Mix","state":"IN_PROGRESS"},{"title":"Mix","state":"PENDING"}]}', -595364051),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 15, '01a2cac1-0957-7399-850d-862711fcae38', 'thinking', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 41, '2026-12-31 06:19:38.198438+00', '{"kind":"thinking","text":"Which brush?"}', 301772345),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 16, '01a2cac1-0957-7399-850d-8628eb73c193', 'progress', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 57, '2026-12-31 06:19:38.198438+00', '{"kind":"progress","title":"Painting","detail":"The sky"}', -344735341),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 17, '01a2cac1-0957-7399-850d-8629608db734', 'tool_call', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 85, '2026-12-31 06:19:38.198438+00', '{"kind":"tool_call","call_id":"1","tool":"brush","group":"paint","input":{"width":3}}', 1619900213),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 18, '01a2cac1-0957-7399-850d-862a68923e58', 'tool_result', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 84, '2026-12-31 06:19:38.198438+00', '{"kind":"tool_result","call_id":"1","group":"paint","output":["wet"],"failed":false}', 1754414681),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 19, '01a2cac1-0957-7399-850d-862baebe7518', 'diagnostic', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 43, '2026-12-31 06:19:38.198438+00', '{"kind":"diagnostic","text":"low on red\n"}', -1363249895),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 20, '01a2cac1-0957-7399-850d-862c0d27c96f', 'run_error', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 55, '2026-12-31 06:19:38.198438+00', '{"kind":"run_error","text":"A drip","recoverable":true}', 220711279),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 21, '01a2cac1-0957-7399-850d-862db637cf5b', 'assistant_text', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 68, '2026-12-31 06:19:38.198438+00', '{"kind":"assistant_text","text":"It''s \"done\" \\ 夕焼け 🌇\n"}', -1237856421),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 22, '01a2cac1-0957-7399-850d-862e446f6971', 'gate_verdict', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 119, '2026-12-31 06:19:38.198438+00', '{"kind":"gate_verdict","accepted":true,"score":0.9,"checks":[{"name":"hue","passed":true,"score":0.5,"detail":"Warm"}]}', 1148152177),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 23, '01a2cac1-0957-7399-850d-862f8f3c885c', 'epoch_ended', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'FRAME.png', NULL, NULL, false, 48, '2026-12-31 06:19:38.198438+00', '{"kind":"epoch_ended","number":0,"tool_calls":1}', -1891858339),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 24, '01a2cac1-0957-7399-850d-8630f8d31b06', 'usage', '01a2cac1-08a4-7676-8667-f48e1eb7f525', NULL, 'FRAME.png', NULL, NULL, false, 70, '2026-12-31 06:19:38.198438+00', '{"kind":"usage","input_tokens":120,"output_tokens":30,"cost_usd":0.25}', -120382713),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 25, '01a2cac1-0957-7399-850d-863104b3baa3', 'final_summary', '01a2cac1-08a4-7676-8667-f48e1eb7f525', NULL, 'FRAME.png', NULL, NULL, false, 71, '2026-12-31 06:19:38.198438+00', '{"kind":"final_summary","text":"Painted it.","tool_calls":1,"epochs":1}', 78887587),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 26, '01a2cac1-0969-74b6-a7b5-2ac089cec2d8', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:38.216684+00', '{"kind":"run_ended","run":"01a2cac1-08a4-7676-8667-f48e1eb7f525"}', -1982938407),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 27, '01a2cac1-0969-74b6-a7b5-2ac18dcce2d3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:38.216684+00', '{"kind":"turn_changed","turn":"01a2cac1-088d-765a-842e-97977a38e233","state":"COMPLETED","reason":null}', -1915952429),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 1, '01a2cac1-0992-7531-8beb-e4d3aee97d1b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.257913+00', '{"kind":"message_admitted","message":"01a2cac1-0992-7531-8beb-e4d28e5a9a61"}', -1360429797),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 2, '01a2cac1-0992-7531-8beb-e4d5c1f51224', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.257913+00', '{"kind":"turn_changed","turn":"01a2cac1-0992-7531-8beb-e4d4ccabbeee","state":"PENDING","reason":null}', -1040903643),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 3, '01a2cac1-09a3-738e-beb9-87c2d4f11167', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.273756+00', '{"kind":"message_taken","message":"01a2cac1-0992-7531-8beb-e4d28e5a9a61"}', -722398873),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 4, '01a2cac1-09a3-738e-beb9-87c3cbf7a3b4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.273756+00', '{"kind":"turn_changed","turn":"01a2cac1-0992-7531-8beb-e4d4ccabbeee","state":"RUNNING","reason":null}', -872963147),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 5, '01a2cac1-09b3-729b-b272-ad6a268b08d0', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:38.290698+00', '{"kind":"run_ended","run":"01a2cac1-099e-72d3-b063-90ec523b0fbc"}', 646645969),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 6, '01a2cac1-09b3-729b-b272-ad6b9654279e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 06:19:38.290698+00', '{"kind":"turn_changed","turn":"01a2cac1-0992-7531-8beb-e4d4ccabbeee","state":"FAILED","reason":null}', -1772869729),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 1, '01a2cac1-09d4-70a4-a442-a417b8f60f18', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.323803+00', '{"kind":"message_admitted","message":"01a2cac1-09d4-70a4-a442-a4169afdc947"}', -1191833831),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 2, '01a2cac1-09d4-70a4-a442-a419725d428d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.323803+00', '{"kind":"turn_changed","turn":"01a2cac1-09d4-70a4-a442-a418dc843ea8","state":"PENDING","reason":null}', 1918714509),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 7, '01a2cac1-0a10-7376-99c1-4b787351a14b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.384032+00', '{"kind":"message_admitted","message":"01a2cac1-0a10-7376-99c1-4b77194b84bf"}', 1934729547),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 8, '01a2cac1-0a19-726e-ae69-101c00ffc9f6', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.392668+00', '{"kind":"message_admitted","message":"01a2cac1-0a19-726e-ae69-101be75320ae"}', 16763383),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 9, '01a2cac1-0a4b-7577-b996-818951127f72', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.44294+00', '{"kind":"message_admitted","message":"01a2cac1-0a4b-7577-b996-818817657367"}', 1360166771),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 1, '01a2cac1-0aa3-708f-86d8-239390879b81', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.530852+00', '{"kind":"message_admitted","message":"01a2cac1-0aa3-708f-86d8-23924665c7e7"}', -1870161023),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 2, '01a2cac1-0aa3-708f-86d8-2395c9aa1fb8', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.530852+00', '{"kind":"turn_changed","turn":"01a2cac1-0aa3-708f-86d8-2394e4c8018e","state":"PENDING","reason":null}', -911597639),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 1, '01a2cac1-0ade-7704-a4b6-cc24aa725177', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.590283+00', '{"kind":"message_admitted","message":"01a2cac1-0ade-7704-a4b6-cc23127f84a9"}', -1435348617),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 2, '01a2cac1-0ade-7704-a4b6-cc2611b7f00b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.590283+00', '{"kind":"turn_changed","turn":"01a2cac1-0ade-7704-a4b6-cc25b1273df5","state":"PENDING","reason":null}', 297267211),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 3, '01a2cac1-0aeb-7163-b004-ed059e5d880f', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.602914+00', '{"kind":"message_taken","message":"01a2cac1-0ade-7704-a4b6-cc23127f84a9"}', -1638037489),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 4, '01a2cac1-0aeb-7163-b004-ed060662a1a5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.602914+00', '{"kind":"turn_changed","turn":"01a2cac1-0ade-7704-a4b6-cc25b1273df5","state":"RUNNING","reason":null}', 107127205),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 12, '01a2cac1-132f-70bb-a775-8f09f1d035ba', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:40.71849+00', '{"kind":"message_taken","message":"01a2cac1-1323-77ff-ab8b-9390fc6703ee"}', -238012997),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 13, '01a2cac1-132f-70bb-a775-8f0abf1da5b7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.71849+00', '{"kind":"turn_changed","turn":"01a2cac1-1323-77ff-ab8b-9392646ccd45","state":"RUNNING","reason":null}', -1088576073),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 1, '01a2cac1-1342-774f-8842-d02b30822d66', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.738276+00', '{"kind":"message_admitted","message":"01a2cac1-1342-774f-8842-d02a2ed6b43c"}', 813837671),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 2, '01a2cac1-1342-774f-8842-d02dc1079dd4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.738276+00', '{"kind":"turn_changed","turn":"01a2cac1-1342-774f-8842-d02cf94a241b","state":"PENDING","reason":null}', -1056465451),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 5, '01a2cac1-13c4-72b1-b31d-f59cc44e63a5', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:40.867836+00', '{"kind":"message_taken","message":"01a2cac1-13bd-75c9-b160-29490393cc16"}', -1001495643),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 6, '01a2cac1-13c4-72b1-b31d-f59dac664a8d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.867836+00', '{"kind":"turn_changed","turn":"01a2cac1-13bd-75c9-b160-294be77bf05d","state":"RUNNING","reason":null}', -1402582387),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 1, '01a2cac1-13ce-715d-a9c0-4437bdbc3db0', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.877904+00', '{"kind":"message_admitted","message":"01a2cac1-13ce-715d-a9c0-443607814516"}', -1111736911),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 2, '01a2cac1-13ce-715d-a9c0-4439a4076e41', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.877904+00', '{"kind":"turn_changed","turn":"01a2cac1-13ce-715d-a9c0-443863a13a48","state":"PENDING","reason":null}', -1543016895),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 9, '01a2cac1-140c-724c-9533-332f5fca887d', 'run_ended', NULL, NULL, NULL, NULL, NULL, true, 65, '2026-12-31 06:19:40.939379+00', '{"kind":"run_ended","run":"01a2cac1-13c3-73fa-9ccd-a17394304db0"}', 1607108733),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 10, '01a2cac1-140c-724c-9533-333052146163', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:40.939379+00', '{"kind":"turn_changed","turn":"01a2cac1-13bd-75c9-b160-294be77bf05d","state":"COMPLETED","reason":null}', 1377067363),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 11, '01a2cac1-140c-724c-9533-3332417e2925', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.939379+00', '{"kind":"turn_changed","turn":"01a2cac1-140c-724c-9533-3331da655b09","state":"PENDING","reason":null}', 1098787109),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 12, '01a2cac1-141a-728a-a2cb-efe0e3e06f98', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.953818+00', '{"kind":"message_admitted","message":"01a2cac1-141a-728a-a2cb-efdfa7631415"}', -471830631),
	('settled', '01a2cac1-1423-746e-af16-158a5930aac4', 1, '01a2cac1-1423-746e-af16-158cddadc6fb', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.962649+00', '{"kind":"message_admitted","message":"01a2cac1-1423-746e-af16-158b5c42cbe4"}', -575813893),
	('settled', '01a2cac1-1423-746e-af16-158a5930aac4', 2, '01a2cac1-1423-746e-af16-158ef62df562', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.962649+00', '{"kind":"turn_changed","turn":"01a2cac1-1423-746e-af16-158dc4fdcbc8","state":"PENDING","reason":null}', -164760221),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 17, '01a2cac1-1562-724e-8af5-0da34fbe3a66', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.281409+00', '{"kind":"run_ended","run":"01a2cac1-1529-73dc-bad7-97c4bd5d064f"}', 1337866855),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 18, '01a2cac1-1562-724e-8af5-0da4c91d56ec', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.281409+00', '{"kind":"turn_changed","turn":"01a2cac1-1523-7096-aeea-938527fed13b","state":"COMPLETED","reason":null}', -920824083),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 7, '01a2cac1-1562-724e-8af5-0da9d99f47f3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.28141+00', '{"kind":"message_admitted","message":"01a2cac1-1562-724e-8af5-0da8dffcde8a"}', -643872781),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 8, '01a2cac1-1562-724e-8af5-0dab94992d28', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.28141+00', '{"kind":"turn_changed","turn":"01a2cac1-1562-724e-8af5-0daa4d26146a","state":"PENDING","reason":null}', -1801900759),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 3, '01a2cac1-1597-7746-b36a-47c498a2b3a6', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.335213+00', '{"kind":"message_taken","message":"01a2cac1-158f-726b-9f58-0c5f8162d69b"}', -1734167641),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 4, '01a2cac1-1597-7746-b36a-47c569ec86d9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.335213+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c61d3684aa2","state":"RUNNING","reason":null}', 1777108697),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 5, '01a2cac1-15a1-73d6-a663-87157c54575c', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.343072+00', '{"kind":"run_ended","run":"01a2cac1-1596-724d-99bc-4e8d966e0844"}', 2085902173),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 6, '01a2cac1-15a1-73d6-a663-8716ca2d0d71', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.343072+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c61d3684aa2","state":"COMPLETED","reason":null}', -903017103),
	('settled', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 3, '01a2cac1-15ad-71a5-b002-3526ad2a973b', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.35667+00', '{"kind":"message_taken","message":"01a2cac1-158f-726b-9f58-0c655e222775"}', -1389717701),
	('settled', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 4, '01a2cac1-15ad-71a5-b002-352722fc25e7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.35667+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c678982a493","state":"RUNNING","reason":null}', 586950119),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 15, '01a2cac1-16ce-707b-b01e-24dcd3bfe8cd', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:41.645816+00', '{"kind":"question_answered","question":"01a2cac1-16c4-77a4-9a0f-b26d655eb443"}', -742397747),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 16, '01a2cac1-16ce-707b-b01e-24dd246baa2f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.645816+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', 611035695),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 3, '01a2cac1-09dd-710d-9981-07c9342fa637', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.33227+00', '{"kind":"message_taken","message":"01a2cac1-09d4-70a4-a442-a4169afdc947"}', 875537975),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 4, '01a2cac1-09dd-710d-9981-07ca9f51ec1f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.33227+00', '{"kind":"turn_changed","turn":"01a2cac1-09d4-70a4-a442-a418dc843ea8","state":"RUNNING","reason":null}', -1622021089),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 5, '01a2cac1-14bb-7294-97a5-cc1351d01b65', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.114359+00', '{"kind":"run_ended","run":"01a2cac1-147f-7506-b30d-50d0c042d593"}', 1372592997),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 6, '01a2cac1-14bb-7294-97a5-cc1496dd2261', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.114359+00', '{"kind":"turn_changed","turn":"01a2cac1-1477-7674-9657-dfce1f266f98","state":"COMPLETED","reason":null}', -1763892639),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 7, '01a2cac1-14ce-76c9-9be3-a3819bf37f6b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.133399+00', '{"kind":"message_admitted","message":"01a2cac1-14ce-76c9-9be3-a380bdab02e2"}', -1678540949),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 8, '01a2cac1-14ce-76c9-9be3-a383859b0b23', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.133399+00', '{"kind":"turn_changed","turn":"01a2cac1-14ce-76c9-9be3-a382e9875a06","state":"PENDING","reason":null}', -2053436637),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 9, '01a2cac1-14d6-7611-8519-aeaa1f617070', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.142276+00', '{"kind":"message_taken","message":"01a2cac1-14ce-76c9-9be3-a380bdab02e2"}', 526479473),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 10, '01a2cac1-14d6-7611-8519-aeab051f1486', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.142276+00', '{"kind":"turn_changed","turn":"01a2cac1-14ce-76c9-9be3-a382e9875a06","state":"RUNNING","reason":null}', 85922951),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 5, '01a2cac1-151a-71b1-bb19-5306e362609a', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.209677+00', '{"kind":"run_ended","run":"01a2cac1-1509-723e-94e8-0f4ef7c82932"}', -480092005),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 6, '01a2cac1-151a-71b1-bb19-53072ac6d447', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.209677+00', '{"kind":"turn_changed","turn":"01a2cac1-1500-768e-98da-6b0b9e0320ca","state":"COMPLETED","reason":null}', 717673543),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 15, '01a2cac1-152a-731a-a33a-8b039aec9298', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.225979+00', '{"kind":"message_taken","message":"01a2cac1-1523-7096-aeea-93836df0ad41"}', -1695772007),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 16, '01a2cac1-152a-731a-a33a-8b047e7f5313', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.225979+00', '{"kind":"turn_changed","turn":"01a2cac1-1523-7096-aeea-938527fed13b","state":"RUNNING","reason":null}', 2122273555),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 11, '01a2cac1-1579-7721-9583-d238a753c578', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.304611+00', '{"kind":"run_ended","run":"01a2cac1-1569-7015-8050-ac5da811299a"}', -1487682183),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 12, '01a2cac1-1579-7721-9583-d23930ed53e7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.304611+00', '{"kind":"turn_changed","turn":"01a2cac1-1562-724e-8af5-0daa4d26146a","state":"COMPLETED","reason":null}', 820859879),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 3, '01a2cac1-1627-71a7-9934-0de6c5cc6a5e', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.478568+00', '{"kind":"message_taken","message":"01a2cac1-161d-745c-817c-bbde0454e90a"}', -976459169),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 4, '01a2cac1-1627-71a7-9934-0de7dc39ce86', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.478568+00', '{"kind":"turn_changed","turn":"01a2cac1-161d-745c-817c-bbe06b44e4eb","state":"RUNNING","reason":null}', -600191353),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 5, '01a2cac1-1633-704d-a329-785b1e8d8ead', 'assistant_text', '01a2cac1-1625-76c8-8226-419522d90ac9', NULL, NULL, NULL, NULL, false, 64, '2026-12-31 06:19:41.49123+00', '{"kind":"assistant_text","text":"A false start","markdown":true}', 512593581),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 6, '01a2cac1-1633-704d-a329-785cb7356a25', 'text_abandoned', '01a2cac1-1625-76c8-8226-419522d90ac9', NULL, NULL, NULL, NULL, false, 36, '2026-12-31 06:19:41.49123+00', '{"kind":"text_abandoned","pieces":1}', -1221236187),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 7, '01a2cac1-1633-704d-a329-785d20462d3b', 'usage', '01a2cac1-1625-76c8-8226-419522d90ac9', NULL, NULL, NULL, NULL, false, 147, '2026-12-31 06:19:41.49123+00', '{"kind":"usage","input_tokens":9,"output_tokens":1,"cost_usd":0.5,"total_tokens":10,"cache_read_tokens":4,"cache_write_tokens":2,"model":"model-2"}', 541470011),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 10, '01a2cac1-166b-70b5-9805-e538554f3796', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.546285+00', '{"kind":"message_admitted","message":"01a2cac1-166b-70b5-9805-e53762cf1001"}', 1431254935),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 11, '01a2cac1-166b-70b5-9805-e53af90a9cff', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.546285+00', '{"kind":"turn_changed","turn":"01a2cac1-166b-70b5-9805-e53962ad1413","state":"PENDING","reason":null}', -116744961),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 12, '01a2cac1-1673-727c-bb22-b824c25cd9db', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.554355+00', '{"kind":"message_taken","message":"01a2cac1-166b-70b5-9805-e53762cf1001"}', -1034102309),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 13, '01a2cac1-1673-727c-bb22-b8259d425bc0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.554355+00', '{"kind":"turn_changed","turn":"01a2cac1-166b-70b5-9805-e53962ad1413","state":"RUNNING","reason":null}', -1656595519),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 14, '01a2cac1-167d-76b0-b40d-05100dcd83d0', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.564464+00', '{"kind":"run_ended","run":"01a2cac1-1671-712c-9be5-4026f6f845d7"}', 231572433),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 15, '01a2cac1-167d-76b0-b40d-0511eb7f588e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.564464+00', '{"kind":"turn_changed","turn":"01a2cac1-166b-70b5-9805-e53962ad1413","state":"COMPLETED","reason":null}', -343975793),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 1, '01a2cac1-1689-7710-bb92-e32f062e50a7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.577028+00', '{"kind":"message_admitted","message":"01a2cac1-1689-7710-bb92-e32e6bbf96b3"}', 103698599),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 2, '01a2cac1-1689-7710-bb92-e33184fc7101', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.577028+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"PENDING","reason":null}', -2063830783),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 5, '01a2cac1-169d-77e3-a9ed-1c450584cc82', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.596982+00', '{"kind":"question_asked","question":"01a2cac1-169b-7784-b7ff-4bd1ae3c3f00"}', 92589187),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 6, '01a2cac1-169d-77e3-a9ed-1c46306cdd97', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.596982+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"WAITING","reason":null}', 812440983),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 7, '01a2cac1-16a9-75c3-8289-c7d06e8a1f66', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:41.608152+00', '{"kind":"question_answered","question":"01a2cac1-169b-7784-b7ff-4bd1ae3c3f00"}', 1854545767),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 8, '01a2cac1-16a9-75c3-8289-c7d167fcc3c1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.608152+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', 1744618433),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 9, '01a2cac1-16b2-71b8-93b4-f11822c5b61e', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.617374+00', '{"kind":"question_asked","question":"01a2cac1-16af-74cf-8251-fc393b8a67d0"}', 583382559),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 10, '01a2cac1-16b2-71b8-93b4-f119b7bc9735', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.617374+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"WAITING","reason":null}', -1212377291),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 26, '01a2cac1-1708-7276-8b45-7772aad68419', 'question_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 79, '2026-12-31 06:19:41.703047+00', '{"kind":"question_withdrawn","question":"01a2cac1-16fd-701c-899c-d87f3283f20e"}', -1428782055),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 5, '01a2cac1-09eb-75b7-a2c5-f3614d44a347', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.346327+00', '{"kind":"message_admitted","message":"01a2cac1-09eb-75b7-a2c5-f36084b64ce6"}', 1296343879),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 6, '01a2cac1-0a08-7648-a558-ebc4316dd0ea', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.375071+00', '{"kind":"message_taken","message":"01a2cac1-09eb-75b7-a2c5-f36084b64ce6"}', 829280491),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 10, '01a2cac1-0a62-7588-83b3-3bf0cfc4dd4c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.464678+00', '{"kind":"message_admitted","message":"01a2cac1-0a62-7588-83b3-3bef655900e2"}', -809181875),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 11, '01a2cac1-0a72-7435-bd27-7e415c6ea99b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:38.481701+00', '{"kind":"message_admitted","message":"01a2cac1-0a72-7435-bd27-7e40f244b37b"}', 1550756251),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 12, '01a2cac1-0a82-7387-966c-708d500d526a', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:38.497188+00', '{"kind":"message_withdrawn","message":"01a2cac1-0a72-7435-bd27-7e40f244b37b"}', 1343050347),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 13, '01a2cac1-0a98-777e-a07f-f22c3eb552a4', 'assistant_text', '01a2cac1-09db-727e-adec-d27e354b7906', NULL, NULL, '43806b2d-5bb7-5a23-a123-da28ecf18d0f', '8a1c4315-9ced-eaaf-5f74-87dfa92dd20b', false, 42, '2026-12-31 06:19:38.520012+00', '{"kind":"assistant_text","text":"So far."}', 1052070565),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 3, '01a2cac1-0ab1-72d6-a13b-5f19e41840d3', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:38.544634+00', '{"kind":"message_taken","message":"01a2cac1-0aa3-708f-86d8-23924665c7e7"}', -468172589),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 4, '01a2cac1-0ab1-72d6-a13b-5f1a268557e4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.544634+00', '{"kind":"turn_changed","turn":"01a2cac1-0aa3-708f-86d8-2394e4c8018e","state":"RUNNING","reason":null}', 646272997),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 5, '01a2cac1-0abf-7038-9942-f0bdca518e3c', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:38.558609+00', '{"kind":"question_asked","question":"01a2cac1-0abd-7662-b247-58e3f66e2db1"}', -900624835),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 6, '01a2cac1-0abf-7038-9942-f0be406a5b73', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.558609+00', '{"kind":"turn_changed","turn":"01a2cac1-0aa3-708f-86d8-2394e4c8018e","state":"WAITING","reason":null}', 1080712051),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 7, '01a2cac1-0ace-7682-a4d5-4f67b3afb8fc', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:38.573007+00', '{"kind":"question_answered","question":"01a2cac1-0abd-7662-b247-58e3f66e2db1"}', -1280329475),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 8, '01a2cac1-0ace-7682-a4d5-4f68c718daaf', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.573007+00', '{"kind":"turn_changed","turn":"01a2cac1-0aa3-708f-86d8-2394e4c8018e","state":"RUNNING","reason":null}', -954672465),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 9, '01a2cac1-0ad6-7248-a870-f4d42b72278a', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:38.581945+00', '{"kind":"question_asked","question":"01a2cac1-0ad4-74e7-91e3-9d257519266a"}', 728901515),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 10, '01a2cac1-0ad6-7248-a870-f4d512774bc6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:38.581945+00', '{"kind":"turn_changed","turn":"01a2cac1-0aa3-708f-86d8-2394e4c8018e","state":"WAITING","reason":null}', 309808071),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 5, '01a2cac1-0f1c-765c-842c-0f22b526fa90', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:39.67579+00', '{"kind":"run_ended","run":"01a2cac1-0ae7-769a-b740-be776fee8a27"}', -1255736687),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 6, '01a2cac1-0f1c-765c-842c-0f230fd6568f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 114, '2026-12-31 06:19:39.67579+00', '{"kind":"turn_changed","turn":"01a2cac1-0ade-7704-a4b6-cc25b1273df5","state":"RECOVERING","reason":"LEASE_LAPSED"}', 265705103),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 7, '01a2cac1-0f21-7359-9c89-a855cb6ed5f0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:39.680361+00', '{"kind":"turn_changed","turn":"01a2cac1-0ade-7704-a4b6-cc25b1273df5","state":"RUNNING","reason":null}', -881928719),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 8, '01a2cac1-1310-7016-9c30-b17540bc3ca0', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:40.687879+00', '{"kind":"run_ended","run":"01a2cac1-0f1f-74f9-a5ad-e1428f022c49"}', 1086078113),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 9, '01a2cac1-1310-7016-9c30-b176aec5da95', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 116, '2026-12-31 06:19:40.687879+00', '{"kind":"turn_changed","turn":"01a2cac1-0ade-7704-a4b6-cc25b1273df5","state":"FAILED","reason":"ATTEMPTS_EXHAUSTED"}', -1362765163),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 10, '01a2cac1-1323-77ff-ab8b-939131e559cf', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.706462+00', '{"kind":"message_admitted","message":"01a2cac1-1323-77ff-ab8b-9390fc6703ee"}', 837114319),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 11, '01a2cac1-1323-77ff-ab8b-939356b07bae', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.706462+00', '{"kind":"turn_changed","turn":"01a2cac1-1323-77ff-ab8b-9392646ccd45","state":"PENDING","reason":null}', 1454406575),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 14, '01a2cac1-133a-713a-b431-fe4b37fe41d3', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:40.729743+00', '{"kind":"run_ended","run":"01a2cac1-132d-743a-8613-2fd3fa48ca5a"}', 939409875),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 15, '01a2cac1-133a-713a-b431-fe4c4ac5030b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:19:40.729743+00', '{"kind":"turn_changed","turn":"01a2cac1-1323-77ff-ab8b-9392646ccd45","state":"RECOVERING","reason":"HANDED_BACK"}', 1254425355),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 3, '01a2cac1-134e-70d9-9c41-506747499755', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:40.749659+00', '{"kind":"message_taken","message":"01a2cac1-1342-774f-8842-d02a2ed6b43c"}', 1196005205),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 4, '01a2cac1-134e-70d9-9c41-50689bb5352d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.749659+00', '{"kind":"turn_changed","turn":"01a2cac1-1342-774f-8842-d02cf94a241b","state":"RUNNING","reason":null}', -1682623187),
	('settled', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 1, '01a2cac1-135a-74a0-ba21-b3e8a63aab3d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.762098+00', '{"kind":"message_admitted","message":"01a2cac1-135a-74a0-ba21-b3e70f3fc47a"}', -1506104515),
	('settled', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 2, '01a2cac1-135a-74a0-ba21-b3eae1037155', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.762098+00', '{"kind":"turn_changed","turn":"01a2cac1-135a-74a0-ba21-b3e94970eea9","state":"PENDING","reason":null}', -519868075),
	('settled', '01a2cac1-1366-70c1-bf4e-71362f709141', 1, '01a2cac1-1366-70c1-bf4e-7138cd8b0fa2', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.774054+00', '{"kind":"message_admitted","message":"01a2cac1-1366-70c1-bf4e-7137172b5b3d"}', -846524509),
	('settled', '01a2cac1-1366-70c1-bf4e-71362f709141', 2, '01a2cac1-1366-70c1-bf4e-713addea4a57', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.774054+00', '{"kind":"turn_changed","turn":"01a2cac1-1366-70c1-bf4e-713907d0c179","state":"PENDING","reason":null}', -571848105),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 5, '01a2cac1-1370-7464-8de9-329056d89578', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:19:40.783276+00', '{"kind":"turn_changed","turn":"01a2cac1-1342-774f-8842-d02cf94a241b","state":"RUNNING","reason":"STOP_REQUESTED"}', 1457034617),
	('settled', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 3, '01a2cac1-1378-75d6-a6b8-2a17fc7b1811', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:40.791513+00', '{"kind":"message_withdrawn","message":"01a2cac1-135a-74a0-ba21-b3e70f3fc47a"}', -59041775),
	('settled', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 4, '01a2cac1-1378-75d6-a6b8-2a1813a1b8c1', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:19:40.791513+00', '{"kind":"turn_changed","turn":"01a2cac1-135a-74a0-ba21-b3e94970eea9","state":"ABORTED","reason":"CANCELLED"}', 329365697),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 6, '01a2cac1-1383-77a5-acb2-fc8337b7d522', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:40.803118+00', '{"kind":"run_ended","run":"01a2cac1-134c-74ab-93c2-15db54b44fe9"}', 934794531),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 7, '01a2cac1-1383-77a5-acb2-fc848ae9e6e5', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 106, '2026-12-31 06:19:40.803118+00', '{"kind":"turn_changed","turn":"01a2cac1-1342-774f-8842-d02cf94a241b","state":"ABORTED","reason":"STOPPED"}', -1964382491),
	('settled', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 1, '01a2cac1-138e-74ab-849b-b84b4cd865ad', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.81427+00', '{"kind":"message_admitted","message":"01a2cac1-138e-74ab-849b-b84a862c4b0a"}', 1289250221),
	('settled', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 2, '01a2cac1-138e-74ab-849b-b84df908e17d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.81427+00', '{"kind":"turn_changed","turn":"01a2cac1-138e-74ab-849b-b84c2c3c8d9a","state":"PENDING","reason":null}', -116858499),
	('settled', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 3, '01a2cac1-139e-76e7-8648-d0d3add7aded', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:40.828846+00', '{"kind":"message_withdrawn","message":"01a2cac1-138e-74ab-849b-b84a862c4b0a"}', -1378374163),
	('settled', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 4, '01a2cac1-139e-76e7-8648-d0d4a130d000', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:19:40.828846+00', '{"kind":"turn_changed","turn":"01a2cac1-138e-74ab-849b-b84c2c3c8d9a","state":"ABORTED","reason":"CANCELLED"}', -1590636543),
	('settled', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', 1, '01a2cac1-139e-76e7-8648-d0d8f1219a6e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.828848+00', '{"kind":"message_admitted","message":"01a2cac1-139e-76e7-8648-d0d759b17ceb"}', -249456017),
	('settled', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', 2, '01a2cac1-139e-76e7-8648-d0da30a5bf5d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.828848+00', '{"kind":"turn_changed","turn":"01a2cac1-139e-76e7-8648-d0d978e1220f","state":"PENDING","reason":null}', 816168797),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 1, '01a2cac1-13aa-72bb-b450-264e11645452', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:19:40.842243+00', '{"kind":"audience_changed","audience":"PENDING"}', 291787859),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 2, '01a2cac1-13b4-75f2-8419-5884b00fcca3', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:19:40.852136+00', '{"kind":"audience_changed","audience":"DIRECT"}', -1341141853),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 3, '01a2cac1-13d8-7362-b6bd-3cce89295dbb', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:40.887128+00', '{"kind":"message_taken","message":"01a2cac1-13ce-715d-a9c0-443607814516"}', -1993777733),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 4, '01a2cac1-13d8-7362-b6bd-3ccff6180d4b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.887128+00', '{"kind":"turn_changed","turn":"01a2cac1-13ce-715d-a9c0-443863a13a48","state":"RUNNING","reason":null}', -166195893),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 6, '01a2cac1-13eb-74e0-8fe4-d45e61108bc4', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:40.907049+00', '{"kind":"run_ended","run":"01a2cac1-13d5-7008-9150-072b84a42066"}', 1628474309),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 7, '01a2cac1-13eb-74e0-8fe4-d45fe697d618', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:40.907049+00', '{"kind":"turn_changed","turn":"01a2cac1-13ce-715d-a9c0-443863a13a48","state":"COMPLETED","reason":null}', -426256871),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 7, '01a2cac1-13fa-70c4-b8a5-5114472ec27d', 'delegation_ended', NULL, NULL, NULL, NULL, NULL, false, 100, '2026-12-31 06:19:40.920089+00', '{"kind":"delegation_ended","delegation":"01a2cac1-13cd-749b-b511-768c5166e3a1","status":"COMPLETED"}', 1194246781),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 8, '01a2cac1-13fa-70c4-b8a5-511689e402de', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.920089+00', '{"kind":"message_admitted","message":"01a2cac1-13fa-70c4-b8a5-5115fd26c888"}', -1981545761),
	('settled', '01a2cac1-1423-746e-af16-158a5930aac4', 3, '01a2cac1-142b-7767-956e-a80a70b68fcc', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:40.970729+00', '{"kind":"message_taken","message":"01a2cac1-1423-746e-af16-158b5c42cbe4"}', 1891012557),
	('settled', '01a2cac1-1423-746e-af16-158a5930aac4', 4, '01a2cac1-142b-7767-956e-a80bb8daf4da', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.970729+00', '{"kind":"turn_changed","turn":"01a2cac1-1423-746e-af16-158dc4fdcbc8","state":"RUNNING","reason":null}', -1193610021),
	('settled', '01a2cac1-1433-7089-9d1a-0d25fff154c7', 1, '01a2cac1-1434-7183-9390-df5a13ae0b44', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:19:40.980423+00', '{"kind":"audience_changed","audience":"PENDING"}', 330173253),
	('settled', '01a2cac1-1433-7089-9d1a-0d25fff154c7', 4, '01a2cac1-1454-751b-a053-e837976cacb6', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 49, '2026-12-31 06:19:41.011705+00', '{"kind":"audience_changed","audience":"EXTERNAL"}', -1754485577),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 11, '01a2cac1-1500-768e-98da-6b04f8adbd15', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.18371+00', '{"kind":"run_ended","run":"01a2cac1-14d5-74a2-b45e-6de5fd203cf8"}', -122831595),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 12, '01a2cac1-1500-768e-98da-6b05e75be34d', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.18371+00', '{"kind":"turn_changed","turn":"01a2cac1-14ce-76c9-9be3-a382e9875a06","state":"COMPLETED","reason":null}', -413408435),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 1, '01a2cac1-1500-768e-98da-6b0abcd4d8c2', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.183712+00', '{"kind":"message_admitted","message":"01a2cac1-1500-768e-98da-6b090c82639f"}', -1126901565),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 2, '01a2cac1-1500-768e-98da-6b0c55c8bf90', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.183712+00', '{"kind":"turn_changed","turn":"01a2cac1-1500-768e-98da-6b0b9e0320ca","state":"PENDING","reason":null}', 1439219601),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 9, '01a2cac1-156b-735f-a55c-ecd6d0d7cf41', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.290304+00', '{"kind":"message_taken","message":"01a2cac1-1562-724e-8af5-0da8dffcde8a"}', -791163071),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 10, '01a2cac1-156b-735f-a55c-ecd7d2428c97', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.290304+00', '{"kind":"turn_changed","turn":"01a2cac1-1562-724e-8af5-0daa4d26146a","state":"RUNNING","reason":null}', -767390569),
	('settled', '01a2cac1-1580-7708-8131-3591fa1a56de', 1, '01a2cac1-1587-716d-8b65-edd3d6fed65d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.319285+00', '{"kind":"message_admitted","message":"01a2cac1-1587-716d-8b65-edd285d2a2ce"}', -687942051),
	('settled', '01a2cac1-1580-7708-8131-3591fa1a56de', 2, '01a2cac1-1587-716d-8b65-edd54b9d5fa9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.319285+00', '{"kind":"turn_changed","turn":"01a2cac1-1587-716d-8b65-edd4111e9331","state":"PENDING","reason":null}', 1268604841),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 1, '01a2cac1-158f-726b-9f58-0c6081efa254', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.326923+00', '{"kind":"message_admitted","message":"01a2cac1-158f-726b-9f58-0c5f8162d69b"}', -2115001771),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 2, '01a2cac1-158f-726b-9f58-0c62b9396ae4', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.326923+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c61d3684aa2","state":"PENDING","reason":null}', -1187419419),
	('settled', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 1, '01a2cac1-158f-726b-9f58-0c66fa7284d1', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.326925+00', '{"kind":"message_admitted","message":"01a2cac1-158f-726b-9f58-0c655e222775"}', -93158191),
	('settled', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 2, '01a2cac1-158f-726b-9f58-0c68ddd49c5f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.326925+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c678982a493","state":"PENDING","reason":null}', -573268897),
	('settled', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 1, '01a2cac1-158f-726b-9f58-0c6c5dda2b5f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.326927+00', '{"kind":"message_admitted","message":"01a2cac1-158f-726b-9f58-0c6b0d43f003"}', 1574579039),
	('settled', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 2, '01a2cac1-158f-726b-9f58-0c6ee897567f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.326927+00', '{"kind":"turn_changed","turn":"01a2cac1-158f-726b-9f58-0c6d8e307dcc","state":"PENDING","reason":null}', -392735105),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 1, '01a2cac1-161d-745c-817c-bbdf54889e30', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.468537+00', '{"kind":"message_admitted","message":"01a2cac1-161d-745c-817c-bbde0454e90a"}', 1418239537),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 2, '01a2cac1-161d-745c-817c-bbe13fa6e8d2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.468537+00', '{"kind":"turn_changed","turn":"01a2cac1-161d-745c-817c-bbe06b44e4eb","state":"PENDING","reason":null}', 1067903187),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 8, '01a2cac1-1658-760c-88ba-a6e2a6271c72', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.527763+00', '{"kind":"run_ended","run":"01a2cac1-1625-76c8-8226-419522d90ac9"}', -1507386253),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 9, '01a2cac1-1658-760c-88ba-a6e36a9fd026', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:41.527763+00', '{"kind":"turn_changed","turn":"01a2cac1-161d-745c-817c-bbe06b44e4eb","state":"COMPLETED","reason":null}', 1788858407),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 3, '01a2cac1-1693-7677-b020-9965fe92ff11', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.586419+00', '{"kind":"message_taken","message":"01a2cac1-1689-7710-bb92-e32e6bbf96b3"}', -23920879),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 4, '01a2cac1-1693-7677-b020-9966af050083', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.586419+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', -1358626685),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 11, '01a2cac1-16ba-73bb-a08d-43c09f38a04b', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:41.625541+00', '{"kind":"question_answered","question":"01a2cac1-16af-74cf-8251-fc393b8a67d0"}', -1623678901),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 12, '01a2cac1-16ba-73bb-a08d-43c1986f699e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.625541+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', -1737528929),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 13, '01a2cac1-16c5-7742-95ce-f5f6c55e1eed', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.637102+00', '{"kind":"question_asked","question":"01a2cac1-16c4-77a4-9a0f-b26d655eb443"}', -983687443),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 3, '01a2cac1-13bd-75c9-b160-294ad2f99c5f', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.861037+00', '{"kind":"message_admitted","message":"01a2cac1-13bd-75c9-b160-29490393cc16"}', -755393441),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 4, '01a2cac1-13bd-75c9-b160-294cfd676d01', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.861037+00', '{"kind":"turn_changed","turn":"01a2cac1-13bd-75c9-b160-294be77bf05d","state":"PENDING","reason":null}', -43553535),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 5, '01a2cac1-13e2-72d9-9cb5-d345c7deb023', 'progress', '01a2cac1-13d5-7008-9150-072b84a42066', NULL, NULL, NULL, NULL, false, 48, '2026-12-31 06:19:40.89784+00', '{"kind":"progress","title":"Sums","detail":null}', -941707229),
	('settled', '01a2cac1-1433-7089-9d1a-0d25fff154c7', 2, '01a2cac1-143c-755a-8025-c089e18b40bd', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:19:40.988+00', '{"kind":"audience_changed","audience":"DIRECT"}', -510967619),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 1, '01a2cac1-1443-77eb-b8f8-cf8eef04c841', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:40.995265+00', '{"kind":"message_admitted","message":"01a2cac1-1443-77eb-b8f8-cf8d5607d98c"}', -284899263),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 2, '01a2cac1-1443-77eb-b8f8-cf90b42f9ac6', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:40.995265+00', '{"kind":"turn_changed","turn":"01a2cac1-1443-77eb-b8f8-cf8f00cda62a","state":"PENDING","reason":null}', -1271948601),
	('settled', '01a2cac1-1433-7089-9d1a-0d25fff154c7', 3, '01a2cac1-144c-71a4-a8ff-0522c1af11bb', 'audience_changed', NULL, NULL, NULL, NULL, NULL, false, 47, '2026-12-31 06:19:41.00402+00', '{"kind":"audience_changed","audience":"SHARED"}', -1045491269),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 3, '01a2cac1-1461-7376-9071-30d5071f6cac', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 118, '2026-12-31 06:19:41.024398+00', '{"kind":"turn_changed","turn":"01a2cac1-1443-77eb-b8f8-cf8f00cda62a","state":"PENDING","reason":"AUDIENCE_UNVERIFIED"}', 119499949),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 1, '01a2cac1-1477-7674-9657-dfcd3ff3271d', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.046327+00', '{"kind":"message_admitted","message":"01a2cac1-1477-7674-9657-dfccd97906d4"}', 1072899869),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 2, '01a2cac1-1477-7674-9657-dfcf0a12454c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.046327+00', '{"kind":"turn_changed","turn":"01a2cac1-1477-7674-9657-dfce1f266f98","state":"PENDING","reason":null}', 168969549),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 3, '01a2cac1-1481-7448-a99b-de8ad9532907', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.056185+00', '{"kind":"message_taken","message":"01a2cac1-1477-7674-9657-dfccd97906d4"}', -648861433),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 4, '01a2cac1-1481-7448-a99b-de8bc0253248', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.056185+00', '{"kind":"turn_changed","turn":"01a2cac1-1477-7674-9657-dfce1f266f98","state":"RUNNING","reason":null}', -1071304119),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 3, '01a2cac1-150b-7078-8484-e19404e11ff3', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.195124+00', '{"kind":"message_taken","message":"01a2cac1-1500-768e-98da-6b090c82639f"}', 81862643),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 4, '01a2cac1-150b-7078-8484-e19537757c5a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.195124+00', '{"kind":"turn_changed","turn":"01a2cac1-1500-768e-98da-6b0b9e0320ca","state":"RUNNING","reason":null}', 930446427),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 13, '01a2cac1-1523-7096-aeea-938467973921', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.218956+00', '{"kind":"message_admitted","message":"01a2cac1-1523-7096-aeea-93836df0ad41"}', 1737963809),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 14, '01a2cac1-1523-7096-aeea-938649ce308c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.218956+00', '{"kind":"turn_changed","turn":"01a2cac1-1523-7096-aeea-938527fed13b","state":"PENDING","reason":null}', 1238249613),
	('settled', '01a2cac1-212d-7115-b939-6a210370c609', 3, '01a2cac1-2135-72c1-a0d8-dc1d8bb2e088', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:44.308582+00', '{"kind":"message_withdrawn","message":"01a2cac1-212d-7115-b939-6a22a5fa4fd6"}', -1951211383),
	('settled', '01a2cac1-212d-7115-b939-6a210370c609', 4, '01a2cac1-2135-72c1-a0d8-dc1e953cbed9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:19:44.308582+00', '{"kind":"turn_changed","turn":"01a2cac1-212d-7115-b939-6a243afe452f","state":"ABORTED","reason":"CANCELLED"}', -1791181095),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 3, '01a2cac1-2ec7-769a-9fc1-18f6809bbe8f', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:47.782946+00', '{"kind":"message_taken","message":"01a2cac1-2ec0-77e4-9a9c-4f04ff2979c7"}', -2137276785),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 4, '01a2cac1-2ec7-769a-9fc1-18f7bcaf6fbe', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.782946+00', '{"kind":"turn_changed","turn":"01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8","state":"RUNNING","reason":null}', -1129353281),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 14, '01a2cac1-16c5-7742-95ce-f5f7553f4c74', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.637102+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"WAITING","reason":null}', 1430211701),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 7, '01a2cac1-172b-7720-9526-63097c791521', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.738455+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RUNNING","reason":null}', 2088310049),
	('settled', '01a2cac1-1767-7360-bf0e-56c1662694cb', 1, '01a2cac1-1767-7360-bf0e-56c368716608', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.799559+00', '{"kind":"message_admitted","message":"01a2cac1-1767-7360-bf0e-56c2a2b6dff1"}', 1752262153),
	('settled', '01a2cac1-1767-7360-bf0e-56c1662694cb', 2, '01a2cac1-1768-74a6-b58c-ed147ebc23c0', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.799559+00', '{"kind":"turn_changed","turn":"01a2cac1-1767-7360-bf0e-56c4502c5134","state":"PENDING","reason":null}', 2126259137),
	('settled', '01a2cac1-1771-74b3-a660-834419190b96', 1, '01a2cac1-1771-74b3-a660-8346978a177e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.808762+00', '{"kind":"message_admitted","message":"01a2cac1-1771-74b3-a660-8345665b2c7b"}', -1752557697),
	('settled', '01a2cac1-1771-74b3-a660-834419190b96', 2, '01a2cac1-1771-74b3-a660-834869e95646', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:41.808762+00', '{"kind":"turn_changed","turn":"01a2cac1-1771-74b3-a660-834731aab8ba","state":"PENDING","reason":"DEPENDENCY"}', 1776899655),
	('settled', '01a2cac1-1767-7360-bf0e-56c1662694cb', 3, '01a2cac1-177a-75c0-b9b4-0de4c053ccf8', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:41.816685+00', '{"kind":"message_withdrawn","message":"01a2cac1-1767-7360-bf0e-56c2a2b6dff1"}', -1068249863),
	('settled', '01a2cac1-1767-7360-bf0e-56c1662694cb', 4, '01a2cac1-177a-75c0-b9b4-0de53ff16dac', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:19:41.816685+00', '{"kind":"turn_changed","turn":"01a2cac1-1767-7360-bf0e-56c4502c5134","state":"ABORTED","reason":"CANCELLED"}', 1072786861),
	('settled', '01a2cac1-1771-74b3-a660-834419190b96', 3, '01a2cac1-1781-775a-8e4c-e68647f2fa71', 'message_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 77, '2026-12-31 06:19:41.824903+00', '{"kind":"message_withdrawn","message":"01a2cac1-1771-74b3-a660-8345665b2c7b"}', 1207106161),
	('settled', '01a2cac1-1771-74b3-a660-834419190b96', 4, '01a2cac1-1781-775a-8e4c-e687316c5564', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 108, '2026-12-31 06:19:41.824903+00', '{"kind":"turn_changed","turn":"01a2cac1-1771-74b3-a660-834731aab8ba","state":"ABORTED","reason":"CANCELLED"}', 829183333),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 1, '01a2cac1-17be-700e-a377-be0ef8f714d7', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.886267+00', '{"kind":"message_admitted","message":"01a2cac1-17be-700e-a377-be0d891d26c8"}', -118025001),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 2, '01a2cac1-17be-700e-a377-be100950af63', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.886267+00', '{"kind":"turn_changed","turn":"01a2cac1-17be-700e-a377-be0f6e36e128","state":"PENDING","reason":null}', 156282723),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 3, '01a2cac1-17c8-73ac-9f39-cdab1521d979', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.895881+00', '{"kind":"message_taken","message":"01a2cac1-17be-700e-a377-be0d891d26c8"}', 354539897),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 4, '01a2cac1-17c8-73ac-9f39-cdac072f8d1e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.895881+00', '{"kind":"turn_changed","turn":"01a2cac1-17be-700e-a377-be0f6e36e128","state":"RUNNING","reason":null}', 120556831),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 5, '01a2cac1-17d5-73c3-9847-d1ef75c3144e', 'usage', '01a2cac1-17c6-765c-a334-3607f9abee7c', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:19:41.908457+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', 1975718991),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 6, '01a2cac1-17d5-73c3-9847-d1f09158dc2c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:41.908458+00', '{"kind":"turn_changed","turn":"01a2cac1-17be-700e-a377-be0f6e36e128","state":"RUNNING","reason":"COST_LIMIT"}', -1856447443),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 7, '01a2cac1-17ea-707a-96ef-69a5224f5383', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.929472+00', '{"kind":"run_ended","run":"01a2cac1-17c6-765c-a334-3607f9abee7c"}', 575624067),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 8, '01a2cac1-17ea-707a-96ef-69a693386efb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:41.929472+00', '{"kind":"turn_changed","turn":"01a2cac1-17be-700e-a377-be0f6e36e128","state":"ABORTED","reason":"COST_LIMIT"}', -1825018117),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 5, '01a2cac1-1804-72db-b2b8-bd33ecd8d9f1', 'usage', '01a2cac1-17f8-7238-a4e6-1e077290b8e5', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:19:41.95545+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -321332751),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 6, '01a2cac1-1804-72db-b2b8-bd345859ee01', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 06:19:41.955451+00', '{"kind":"turn_changed","turn":"01a2cac1-17f2-7491-b0c5-ee43ff685b90","state":"RUNNING","reason":"TOKEN_LIMIT"}', 1482288641),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 7, '01a2cac1-1813-73b6-8356-0369f6cde336', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.970533+00', '{"kind":"run_ended","run":"01a2cac1-17f8-7238-a4e6-1e077290b8e5"}', -154279113),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 8, '01a2cac1-1813-73b6-8356-036a80c81ef3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 110, '2026-12-31 06:19:41.970533+00', '{"kind":"turn_changed","turn":"01a2cac1-17f2-7491-b0c5-ee43ff685b90","state":"ABORTED","reason":"TOKEN_LIMIT"}', -2134368525),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 1, '01a2cac1-181a-768a-9b48-7d3cb1c1dc77', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.978212+00', '{"kind":"message_admitted","message":"01a2cac1-181a-768a-9b48-7d3bdfb2b99e"}', -1312695177),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 2, '01a2cac1-181a-768a-9b48-7d3e1cec1634', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.978212+00', '{"kind":"turn_changed","turn":"01a2cac1-181a-768a-9b48-7d3da057e9f7","state":"PENDING","reason":null}', 485234229),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 3, '01a2cac1-1823-7304-80a6-41b6e0193ccf', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.986371+00', '{"kind":"message_taken","message":"01a2cac1-181a-768a-9b48-7d3bdfb2b99e"}', -535216945),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 4, '01a2cac1-1823-7304-80a6-41b7e34503c7', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.986371+00', '{"kind":"turn_changed","turn":"01a2cac1-181a-768a-9b48-7d3da057e9f7","state":"RUNNING","reason":null}', -482016313),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 1, '01a2cac1-203c-7126-93a2-3133241ae798', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:44.059822+00', '{"kind":"message_admitted","message":"01a2cac1-203c-7126-93a2-31325bd60dcf"}', 605743001),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 2, '01a2cac1-203c-7126-93a2-3135ba1e3df3', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.059822+00', '{"kind":"turn_changed","turn":"01a2cac1-203c-7126-93a2-313400848833","state":"PENDING","reason":null}', -1172423181),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 3, '01a2cac1-2046-757e-9494-7634a5674a8e', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:44.069422+00', '{"kind":"message_taken","message":"01a2cac1-203c-7126-93a2-31325bd60dcf"}', -1519957361),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 4, '01a2cac1-2046-757e-9494-7635b9655b19', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.069422+00', '{"kind":"turn_changed","turn":"01a2cac1-203c-7126-93a2-313400848833","state":"RUNNING","reason":null}', -1184539879),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 5, '01a2cac1-2054-7674-81f2-c664df8ac0ab', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:44.083951+00', '{"kind":"run_ended","run":"01a2cac1-2044-77e6-a167-ee85f1414075"}', -544554837),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 6, '01a2cac1-2054-7674-81f2-c665f84fcfc2', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 115, '2026-12-31 06:19:44.083951+00', '{"kind":"turn_changed","turn":"01a2cac1-203c-7126-93a2-313400848833","state":"RECOVERING","reason":"LEASE_REVOKED"}', -128987197),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 1, '01a2cac1-20ab-7344-8304-e545af9fe527', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:44.171421+00', '{"kind":"message_admitted","message":"01a2cac1-20ab-7344-8304-e544e8ec4a36"}', -1348475609),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 2, '01a2cac1-20ab-7344-8304-e5472a8ec056', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.171421+00', '{"kind":"turn_changed","turn":"01a2cac1-20ab-7344-8304-e546ec77fec0","state":"PENDING","reason":null}', 713998423),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 5, '01a2cac1-2121-7687-8243-bac3e14d88f9', 'usage', '01a2cac1-2115-71b8-8793-faaf8e145ebd', NULL, NULL, NULL, NULL, false, 91, '2026-12-31 06:19:44.289195+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":null,"total_tokens":20}', -515012359),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 6, '01a2cac1-2128-76e9-9c27-216eda8f79dd', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:44.295743+00', '{"kind":"run_ended","run":"01a2cac1-2115-71b8-8793-faaf8e145ebd"}', -628131363),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 7, '01a2cac1-2128-76e9-9c27-216f1c29a7ce', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:44.295743+00', '{"kind":"turn_changed","turn":"01a2cac1-210e-72f4-b60f-9bca67da1ae5","state":"COMPLETED","reason":null}', 472491983),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 17, '01a2cac1-16da-75ee-90c1-4dc883663384', 'allowance_withdrawn', NULL, NULL, NULL, NULL, NULL, false, 80, '2026-12-31 06:19:41.657449+00', '{"kind":"allowance_withdrawn","question":"01a2cac1-16c4-77a4-9a0f-b26d655eb443"}', -2090454139),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 18, '01a2cac1-16e5-74fb-94d9-2c1239b0253a', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.668689+00', '{"kind":"question_asked","question":"01a2cac1-16e3-70cf-965e-259d228c695c"}', 967845179),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 19, '01a2cac1-16e5-74fb-94d9-2c13da0901eb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.668689+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"WAITING","reason":null}', -636943893),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 20, '01a2cac1-16ef-74ad-8544-d2e223176199', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:41.678083+00', '{"kind":"question_answered","question":"01a2cac1-16e3-70cf-965e-259d228c695c"}', 588734873),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 21, '01a2cac1-16ef-74ad-8544-d2e33b67bc35', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.678083+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', 996654133),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 22, '01a2cac1-16f6-72b7-9156-e7092af10cae', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.685843+00', '{"kind":"question_asked","question":"01a2cac1-16f4-76e4-a840-bcc59a1fbed0"}', 720440495),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 23, '01a2cac1-16f6-72b7-9156-e70a97576f7f', 'question_answered', NULL, NULL, NULL, NULL, NULL, false, 78, '2026-12-31 06:19:41.685843+00', '{"kind":"question_answered","question":"01a2cac1-16f4-76e4-a840-bcc59a1fbed0"}', -1755877505),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 24, '01a2cac1-16ff-7326-bb72-3ce8dcb86175', 'question_asked', NULL, NULL, NULL, NULL, NULL, false, 75, '2026-12-31 06:19:41.694468+00', '{"kind":"question_asked","question":"01a2cac1-16fd-701c-899c-d87f3283f20e"}', -591896203),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 25, '01a2cac1-16ff-7326-bb72-3ce99c24ac4f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.694468+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"WAITING","reason":null}', -1675318193),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 11, '01a2cac1-174a-7039-b00a-2c7e768c9e35', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.76944+00', '{"kind":"run_ended","run":"01a2cac1-173d-72ce-b3aa-64f80b7642f5"}', 1988927029),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 12, '01a2cac1-174a-7039-b00a-2c7fcc2b396f', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:19:41.76944+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RECOVERING","reason":"USAGE_LIMIT"}', -869582481),
	('settled', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', 1, '01a2cac1-1753-76f4-8b59-cf67feba4b87', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.779416+00', '{"kind":"message_admitted","message":"01a2cac1-1753-76f4-8b59-cf666d7111f0"}', -21345401),
	('settled', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', 2, '01a2cac1-1754-73a4-9d2d-ca7adc7e0227', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:41.779416+00', '{"kind":"turn_changed","turn":"01a2cac1-1754-73a4-9d2d-ca793776f44c","state":"PENDING","reason":"NOT_BEFORE"}', -595721689),
	('settled', '01a2cac1-175f-75bc-acff-69fde06160bd', 1, '01a2cac1-1760-7781-96c8-94b94030526a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.790863+00', '{"kind":"message_admitted","message":"01a2cac1-1760-7781-96c8-94b8b577ccfc"}', 1076908651),
	('settled', '01a2cac1-175f-75bc-acff-69fde06160bd', 2, '01a2cac1-1760-7781-96c8-94bb71ea1054', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:41.790863+00', '{"kind":"turn_changed","turn":"01a2cac1-1760-7781-96c8-94bae5ef5760","state":"PENDING","reason":"DEPENDENCY"}', 1911165013),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 1, '01a2cac1-17f2-7491-b0c5-ee42d8b0860a', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.937805+00', '{"kind":"message_admitted","message":"01a2cac1-17f2-7491-b0c5-ee41e0120525"}', -659519989),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 2, '01a2cac1-17f2-7491-b0c5-ee44d4cb48ae', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.937805+00', '{"kind":"turn_changed","turn":"01a2cac1-17f2-7491-b0c5-ee43ff685b90","state":"PENDING","reason":null}', -724875089),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 3, '01a2cac1-17fa-7263-9d25-06b9ab9d6679', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.945558+00', '{"kind":"message_taken","message":"01a2cac1-17f2-7491-b0c5-ee41e0120525"}', -1415747975),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 4, '01a2cac1-17fa-7263-9d25-06ba3179434c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.945558+00', '{"kind":"turn_changed","turn":"01a2cac1-17f2-7491-b0c5-ee43ff685b90","state":"RUNNING","reason":null}', 830030669),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 5, '01a2cac1-20c6-7630-a688-5755cfdb7dee', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:44.197875+00', '{"kind":"run_ended","run":"01a2cac1-20b5-7523-8a22-cfe269a34052"}', -807698961),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 6, '01a2cac1-20c6-7630-a688-57567cf0d269', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:44.197875+00', '{"kind":"turn_changed","turn":"01a2cac1-20ab-7344-8304-e546ec77fec0","state":"COMPLETED","reason":null}', 2096157289),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 1, '01a2cac1-210e-72f4-b60f-9bc90858db4b', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:44.269965+00', '{"kind":"message_admitted","message":"01a2cac1-210e-72f4-b60f-9bc886434ef3"}', 140041035),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 2, '01a2cac1-210e-72f4-b60f-9bcbc0ba2324', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.269965+00', '{"kind":"turn_changed","turn":"01a2cac1-210e-72f4-b60f-9bca67da1ae5","state":"PENDING","reason":null}', -1061543131),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 27, '01a2cac1-1708-7276-8b45-7773d05aabeb', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.703047+00', '{"kind":"turn_changed","turn":"01a2cac1-1689-7710-bb92-e33029051442","state":"RUNNING","reason":null}', -799364117),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 1, '01a2cac1-170f-7077-aea8-6391a1fa197e', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:41.711463+00', '{"kind":"message_admitted","message":"01a2cac1-170f-7077-aea8-63909d081c86"}', -1577444993),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 2, '01a2cac1-170f-7077-aea8-6393f2bfcdc9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.711463+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"PENDING","reason":null}', -222310967),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 3, '01a2cac1-1719-765d-9fc2-71a4f0661f7e', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:41.720785+00', '{"kind":"message_taken","message":"01a2cac1-170f-7077-aea8-63909d081c86"}', -261742721),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 4, '01a2cac1-1719-765d-9fc2-71a5aa0796ab', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.720785+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RUNNING","reason":null}', -1442343253),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 5, '01a2cac1-1721-723a-88d3-237f0632fe31', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.728983+00', '{"kind":"run_ended","run":"01a2cac1-1717-7379-85d0-1ce9431652d7"}', 104005169),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 6, '01a2cac1-1721-723a-88d3-2380968b2b4a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 112, '2026-12-31 06:19:41.728983+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RECOVERING","reason":"SIGNED_OUT"}', -1769264309),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 8, '01a2cac1-1736-712e-8ff1-8abf06923630', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:41.749993+00', '{"kind":"run_ended","run":"01a2cac1-1729-779a-9e03-bb9cd15c12f1"}', 110245425),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 9, '01a2cac1-1736-712e-8ff1-8ac042fb1607', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 119, '2026-12-31 06:19:41.749993+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RECOVERING","reason":"MODEL_UNAVAILABLE"}', 1123751431),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 10, '01a2cac1-173e-7061-bd2c-db3f76197f32', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:41.757911+00', '{"kind":"turn_changed","turn":"01a2cac1-170f-7077-aea8-63926ec39e4d","state":"RUNNING","reason":null}', 1981382451),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 5, '01a2cac1-182d-71b0-b5a3-4899a637bccf', 'usage', '01a2cac1-1821-737b-b679-3829cb7b940c', NULL, NULL, NULL, NULL, false, 90, '2026-12-31 06:19:41.996284+00', '{"kind":"usage","input_tokens":null,"output_tokens":null,"cost_usd":2.0,"total_tokens":20}', -1506296625),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 6, '01a2cac1-1fb7-70e8-9a8c-4859922fab8c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:43.926738+00', '{"kind":"turn_changed","turn":"01a2cac1-181a-768a-9b48-7d3da057e9f7","state":"RUNNING","reason":"TIME_LIMIT"}', -1842369651),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 7, '01a2cac1-1fc2-7026-8244-d1da797b454a', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:43.937545+00', '{"kind":"run_ended","run":"01a2cac1-1821-737b-b679-3829cb7b940c"}', 2038121803),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 8, '01a2cac1-1fc2-7026-8244-d1db0fa77f25', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 109, '2026-12-31 06:19:43.937545+00', '{"kind":"turn_changed","turn":"01a2cac1-181a-768a-9b48-7d3da057e9f7","state":"ABORTED","reason":"TIME_LIMIT"}', 262635301),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 3, '01a2cac1-20b8-762c-84ae-eacf656d00b5', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:44.182693+00', '{"kind":"message_taken","message":"01a2cac1-20ab-7344-8304-e544e8ec4a36"}', 1701642421),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 4, '01a2cac1-20b8-762c-84ae-ead0628aa1ef', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.182693+00', '{"kind":"turn_changed","turn":"01a2cac1-20ab-7344-8304-e546ec77fec0","state":"RUNNING","reason":null}', 1653252591),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 3, '01a2cac1-2116-75fa-b105-55724d59bc20', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:44.278352+00', '{"kind":"message_taken","message":"01a2cac1-210e-72f4-b60f-9bc886434ef3"}', 1297726497),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 4, '01a2cac1-2116-75fa-b105-5573cd2955e9', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:44.278352+00', '{"kind":"turn_changed","turn":"01a2cac1-210e-72f4-b60f-9bca67da1ae5","state":"RUNNING","reason":null}', -852929047),
	('settled', '01a2cac1-212d-7115-b939-6a210370c609', 1, '01a2cac1-212d-7115-b939-6a23684fb528', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:44.301394+00', '{"kind":"message_admitted","message":"01a2cac1-212d-7115-b939-6a22a5fa4fd6"}', 1750054185),
	('settled', '01a2cac1-212d-7115-b939-6a210370c609', 2, '01a2cac1-212d-7115-b939-6a25cd5f2a19', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 111, '2026-12-31 06:19:44.301394+00', '{"kind":"turn_changed","turn":"01a2cac1-212d-7115-b939-6a243afe452f","state":"PENDING","reason":"BUDGET_SPENT"}', -849401319),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 1, '01a2cac1-2e4c-75c5-8b7f-4a1a2e2b0ea3', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.660423+00', '{"kind":"message_admitted","message":"01a2cac1-2e4c-75c5-8b7f-4a19c4df73b1"}', 774573731),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 2, '01a2cac1-2e4c-75c5-8b7f-4a1cadb9b760', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.660423+00', '{"kind":"turn_changed","turn":"01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018","state":"PENDING","reason":null}', -1380337823),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 3, '01a2cac1-2e5a-7686-9c3f-421395ce3538', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:47.67434+00', '{"kind":"message_taken","message":"01a2cac1-2e4c-75c5-8b7f-4a19c4df73b1"}', -1781648071),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 4, '01a2cac1-2e5a-7686-9c3f-42143aed9a06', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.67434+00', '{"kind":"turn_changed","turn":"01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018","state":"RUNNING","reason":null}', 988649991),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 5, '01a2cac1-2e8c-736c-bf10-4a42f517e713', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:47.723529+00', '{"kind":"run_ended","run":"01a2cac1-2e7d-7129-babe-621214abcfb7"}', -182982893),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 6, '01a2cac1-2e8c-736c-bf10-4a4334db729a', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:47.723529+00', '{"kind":"turn_changed","turn":"01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc","state":"COMPLETED","reason":null}', 886796955),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 1, '01a2cac1-2e96-7212-b3ac-3699943c8653', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.734319+00', '{"kind":"message_admitted","message":"01a2cac1-2e96-7212-b3ac-369810641ab9"}', -1807972781),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 2, '01a2cac1-2e96-7212-b3ac-369b3166ef17', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.734319+00', '{"kind":"turn_changed","turn":"01a2cac1-2e96-7212-b3ac-369a8d2cf943","state":"PENDING","reason":null}', 828829463),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 3, '01a2cac1-2eb1-720a-adc8-2f90deab287d', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:47.760738+00', '{"kind":"message_taken","message":"01a2cac1-2e96-7212-b3ac-369810641ab9"}', -559208323),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 4, '01a2cac1-2eb1-720a-adc8-2f91121e664b', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.760738+00', '{"kind":"turn_changed","turn":"01a2cac1-2e96-7212-b3ac-369a8d2cf943","state":"RUNNING","reason":null}', 303982155),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 3, '01a2cac1-2eb9-7066-8346-4be4b140f527', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:47.768727+00', '{"kind":"message_taken","message":"01a2cac1-2e9e-76ee-85e0-b1bf56f72c62"}', -1321143001),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 4, '01a2cac1-2eb9-7066-8346-4be5d1380f71', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.768727+00', '{"kind":"turn_changed","turn":"01a2cac1-2e9e-76ee-85e0-b1c151144c96","state":"RUNNING","reason":null}', -784855183),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 5, '01a2cac1-2ed1-7032-a071-c38150707608', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:47.793265+00', '{"kind":"run_ended","run":"01a2cac1-2ec6-76e0-8918-d29cd89e2b35"}', 1349547529),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 6, '01a2cac1-2ed1-7032-a071-c382a5caa784', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:47.793265+00', '{"kind":"turn_changed","turn":"01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8","state":"COMPLETED","reason":null}', -1513445499),
	('crashed', '01a2cac1-2e68-72fb-b1eb-d437860a5953', 1, '01a2cac1-2e68-72fb-b1eb-d4394ca37726', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.687984+00', '{"kind":"message_admitted","message":"01a2cac1-2e68-72fb-b1eb-d4385f7556c2"}', 1285781287),
	('crashed', '01a2cac1-2e68-72fb-b1eb-d437860a5953', 2, '01a2cac1-2e68-72fb-b1eb-d43b304c98dc', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.687984+00', '{"kind":"turn_changed","turn":"01a2cac1-2e68-72fb-b1eb-d43ad7861b22","state":"PENDING","reason":null}', 810326237),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 1, '01a2cac1-2e73-71d1-86cb-ebe153935de9', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.699001+00', '{"kind":"message_admitted","message":"01a2cac1-2e73-71d1-86cb-ebe001030ebf"}', 1402166761),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 2, '01a2cac1-2e73-71d1-86cb-ebe38c078d94', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.699001+00', '{"kind":"turn_changed","turn":"01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc","state":"PENDING","reason":null}', -1945662059),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 3, '01a2cac1-2e82-76df-8fc4-57fbd1232f4f', 'message_taken', NULL, NULL, NULL, NULL, NULL, false, 73, '2026-12-31 06:19:47.713646+00', '{"kind":"message_taken","message":"01a2cac1-2e73-71d1-86cb-ebe001030ebf"}', -786223281),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 4, '01a2cac1-2e82-76df-8fc4-57fc41fb588c', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.713646+00', '{"kind":"turn_changed","turn":"01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc","state":"RUNNING","reason":null}', 1106991245),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 1, '01a2cac1-2e9e-76ee-85e0-b1c0928e4273', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.741711+00', '{"kind":"message_admitted","message":"01a2cac1-2e9e-76ee-85e0-b1bf56f72c62"}', -1836170637),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 2, '01a2cac1-2e9e-76ee-85e0-b1c21d2efdac', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.741711+00', '{"kind":"turn_changed","turn":"01a2cac1-2e9e-76ee-85e0-b1c151144c96","state":"PENDING","reason":null}', 489618861),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', 1, '01a2cac1-2e9e-76ee-85e0-b1c678fe991c', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.741713+00', '{"kind":"message_admitted","message":"01a2cac1-2e9e-76ee-85e0-b1c5a6cdec7a"}', 2029951261),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', 2, '01a2cac1-2e9e-76ee-85e0-b1c80f48307e', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.741713+00', '{"kind":"turn_changed","turn":"01a2cac1-2e9e-76ee-85e0-b1c770f73944","state":"PENDING","reason":null}', 256389247),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 1, '01a2cac1-2ec0-77e4-9a9c-4f054ec8be50', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.776574+00', '{"kind":"message_admitted","message":"01a2cac1-2ec0-77e4-9a9c-4f04ff2979c7"}', 1321778769),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 2, '01a2cac1-2ec0-77e4-9a9c-4f07e335a853', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.776574+00', '{"kind":"turn_changed","turn":"01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8","state":"PENDING","reason":null}', -483022765),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 5, '01a2cac1-2ef9-7117-b7ac-20c9a2e75122', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 113, '2026-12-31 06:19:47.831942+00', '{"kind":"turn_changed","turn":"01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018","state":"RUNNING","reason":"STOP_REQUESTED"}', -1561898717),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 5, '01a2cac1-2f08-7584-8967-0fbda3c04275', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:47.847476+00', '{"kind":"run_ended","run":"01a2cac1-2eaf-7375-9748-c98be4e055c2"}', -1547681163),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 6, '01a2cac1-2f08-7584-8967-0fbed3013927', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:47.847476+00', '{"kind":"turn_changed","turn":"01a2cac1-2e96-7212-b3ac-369a8d2cf943","state":"COMPLETED","reason":null}', -754894553),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 5, '01a2cac1-2f18-7113-8de2-02f53e20a558', 'run_ended', NULL, NULL, NULL, NULL, NULL, false, 65, '2026-12-31 06:19:47.860925+00', '{"kind":"run_ended","run":"01a2cac1-2eb7-7080-93fb-4dc2fddd3979"}', 1042326873),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 6, '01a2cac1-2f18-7113-8de2-02f6415e2862', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 103, '2026-12-31 06:19:47.860925+00', '{"kind":"turn_changed","turn":"01a2cac1-2e9e-76ee-85e0-b1c151144c96","state":"COMPLETED","reason":null}', 1096689763),
	('crashed', '01a2cac1-2f2b-7453-b157-35161e4fa57b', 1, '01a2cac1-2f2b-7453-b157-3518f0f2d0db', 'message_admitted', NULL, NULL, NULL, NULL, NULL, false, 76, '2026-12-31 06:19:47.883121+00', '{"kind":"message_admitted","message":"01a2cac1-2f2b-7453-b157-35177e70a39f"}', -252522277),
	('crashed', '01a2cac1-2f2b-7453-b157-35161e4fa57b', 2, '01a2cac1-2f2b-7453-b157-351a67cab679', 'turn_changed', NULL, NULL, NULL, NULL, NULL, false, 101, '2026-12-31 06:19:47.883121+00', '{"kind":"turn_changed","turn":"01a2cac1-2f2b-7453-b157-3519371f29d9","state":"PENDING","reason":null}', 1741338233);

INSERT INTO baton.feed VALUES
	('settled', 4, '01a2cac0-f48d-711b-9693-47c89b68b423', 4, '2026-12-31 06:19:37.802266+00', 1799667711, 'DELEGATION'),
	('settled', 5, '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 1, '2026-12-31 06:19:38.011889+00', 485062759, 'DELEGATION'),
	('settled', 6, '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 2, '2026-12-31 06:19:38.0497+00', 263110429, 'DELEGATION'),
	('settled', 7, '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 3, '2026-12-31 06:19:38.237466+00', 197042577, 'DELEGATION'),
	('settled', 8, '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 1, '2026-12-31 06:19:38.266527+00', 1489931847, 'DELEGATION'),
	('settled', 9, '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 2, '2026-12-31 06:19:38.281247+00', 511714401, 'DELEGATION'),
	('settled', 10, '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 3, '2026-12-31 06:19:38.298058+00', 1104698275, 'DELEGATION'),
	('settled', 11, '01a2cac1-09b3-729b-b272-ad6d43b4509a', NULL, '2026-12-31 06:19:38.319439+00', 30797231, 'ARCHIVE'),
	('settled', 12, '01a2cac1-09d3-76e1-8644-81304c6a3207', 1, '2026-12-31 06:19:38.329622+00', 1697043341, 'DELEGATION'),
	('settled', 13, '01a2cac1-09d3-76e1-8644-81304c6a3207', 2, '2026-12-31 06:19:38.340902+00', 351414093, 'DELEGATION'),
	('settled', 14, '01a2cac1-09e6-71dd-94ff-297261036175', 1, '2026-12-31 06:19:38.367718+00', 490852129, 'DELEGATION'),
	('settled', 15, '01a2cac1-09e6-71dd-94ff-297261036175', 2, '2026-12-31 06:19:38.379608+00', 1082819337, 'DELEGATION'),
	('settled', 16, '01a2cac1-0a0f-722b-a269-b44c9467b115', 1, '2026-12-31 06:19:38.392787+00', 236121447, 'DELEGATION'),
	('settled', 17, '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 1, '2026-12-31 06:19:38.404436+00', 1825743531, 'DELEGATION'),
	('settled', 18, '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 2, '2026-12-31 06:19:38.428066+00', 230599245, 'DELEGATION'),
	('settled', 19, '01a2cac1-0a4a-778e-9b0e-9c5df63063c1', 1, '2026-12-31 06:19:38.446622+00', 1969065141, 'DELEGATION'),
	('settled', 20, '01a2cac1-0a55-731f-b8f6-c9aa742ab0dc', 1, '2026-12-31 06:19:38.475702+00', 1724918969, 'DELEGATION'),
	('settled', 21, '01a2cac1-0a70-720f-b7c8-f034aa167345', 1, '2026-12-31 06:19:38.486903+00', 1616210885, 'DELEGATION'),
	('settled', 22, '01a2cac1-0a70-720f-b7c8-f034aa167345', 2, '2026-12-31 06:19:38.512599+00', 156874699, 'DELEGATION'),
	('settled', 23, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 1, '2026-12-31 06:19:38.538703+00', 1167467747, 'DELEGATION'),
	('settled', 24, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 2, '2026-12-31 06:19:38.563169+00', 264981505, 'DELEGATION'),
	('settled', 25, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 3, '2026-12-31 06:19:38.573608+00', 694841473, 'DELEGATION'),
	('settled', 26, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 4, '2026-12-31 06:19:38.585445+00', 1920669563, 'DELEGATION'),
	('settled', 27, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 5, '2026-12-31 06:19:38.596425+00', 1310235801, 'DELEGATION'),
	('settled', 28, '01a2cac1-0add-7699-b408-5b82c3b3d892', 1, '2026-12-31 06:19:38.596436+00', 548362145, 'DELEGATION'),
	('settled', 29, '01a2cac1-0add-7699-b408-5b82c3b3d892', 2, '2026-12-31 06:19:38.611+00', 2090666077, 'DELEGATION'),
	('settled', 30, '01a2cac1-0add-7699-b408-5b82c3b3d892', 3, '2026-12-31 06:19:39.680102+00', 52753351, 'DELEGATION'),
	('settled', 31, '01a2cac1-0add-7699-b408-5b82c3b3d892', 4, '2026-12-31 06:19:39.690599+00', 855237833, 'DELEGATION'),
	('settled', 32, '01a2cac1-0add-7699-b408-5b82c3b3d892', 5, '2026-12-31 06:19:40.69222+00', 1655575851, 'DELEGATION'),
	('settled', 33, '01a2cac1-0add-7699-b408-5b82c3b3d892', 6, '2026-12-31 06:19:40.71434+00', 1194013383, 'DELEGATION'),
	('settled', 34, '01a2cac1-0add-7699-b408-5b82c3b3d892', 7, '2026-12-31 06:19:40.726071+00', 1598641139, 'DELEGATION'),
	('settled', 35, '01a2cac1-0add-7699-b408-5b82c3b3d892', 8, '2026-12-31 06:19:40.735983+00', 987966769, 'DELEGATION'),
	('settled', 36, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 1, '2026-12-31 06:19:40.746653+00', 2092069191, 'DELEGATION'),
	('settled', 37, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 2, '2026-12-31 06:19:40.758545+00', 776734009, 'DELEGATION'),
	('settled', 38, '01a2cac1-1359-753e-9313-3c68b076481c', 1, '2026-12-31 06:19:40.769306+00', 2101364399, 'DELEGATION'),
	('settled', 39, '01a2cac1-1365-76a4-ae25-8fea7eacef6b', 1, '2026-12-31 06:19:40.779427+00', 948109819, 'DELEGATION'),
	('settled', 40, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 3, '2026-12-31 06:19:40.790904+00', 35575207, 'DELEGATION'),
	('settled', 41, '01a2cac1-1359-753e-9313-3c68b076481c', 2, '2026-12-31 06:19:40.801607+00', 709401541, 'DELEGATION'),
	('settled', 42, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 4, '2026-12-31 06:19:40.814373+00', 982968661, 'DELEGATION'),
	('settled', 43, '01a2cac1-138d-7440-bd78-ab923d6dfedd', 1, '2026-12-31 06:19:40.82459+00', 485105299, 'DELEGATION'),
	('settled', 44, '01a2cac1-138d-7440-bd78-ab923d6dfedd', 2, '2026-12-31 06:19:40.836015+00', 1633411677, 'DELEGATION'),
	('settled', 45, '01a2cac1-139b-7065-bbe2-5c532ea9d0e7', 1, '2026-12-31 06:19:40.836026+00', 73912217, 'DELEGATION'),
	('settled', 46, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 1, '2026-12-31 06:19:40.870272+00', 755075799, 'DELEGATION'),
	('settled', 47, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 2, '2026-12-31 06:19:40.879967+00', 1332942059, 'DELEGATION'),
	('settled', 48, '01a2cac1-13cd-749b-b511-768c5166e3a1', 2, '2026-12-31 06:19:40.89046+00', 703261737, 'DELEGATION'),
	('settled', 49, '01a2cac1-13cd-749b-b511-768c5166e3a1', 3, '2026-12-31 06:19:40.925525+00', 204897653, 'DELEGATION'),
	('settled', 50, '01a2cac1-13fa-70c4-b8a5-51139976e83d', 1, '2026-12-31 06:19:40.936519+00', 654932747, 'DELEGATION'),
	('settled', 51, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 3, '2026-12-31 06:19:40.949811+00', 397660227, 'DELEGATION'),
	('settled', 52, '01a2cac1-13fa-70c4-b8a5-51139976e83d', 2, '2026-12-31 06:19:40.949822+00', 956192879, 'DELEGATION'),
	('settled', 53, '01a2cac1-1419-723c-9e87-6b6e422a31b7', 1, '2026-12-31 06:19:40.962069+00', 37521719, 'DELEGATION'),
	('settled', 54, '01a2cac1-1421-7124-accf-a0c37b6faf24', 1, '2026-12-31 06:19:40.973071+00', 1601765019, 'DELEGATION'),
	('settled', 55, '01a2cac1-1421-7124-accf-a0c37b6faf24', 2, '2026-12-31 06:19:40.98345+00', 1941189229, 'DELEGATION'),
	('settled', 56, '01a2cac1-1442-7558-969f-983c9854e593', 1, '2026-12-31 06:19:41.00649+00', 138689783, 'DELEGATION'),
	('settled', 57, '01a2cac1-1442-7558-969f-983c9854e593', 2, '2026-12-31 06:19:41.029465+00', 747771713, 'DELEGATION'),
	('settled', 58, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.05101+00', 266720809, 'COLLABORATION'),
	('settled', 59, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.062182+00', 1530208895, 'COLLABORATION'),
	('settled', 60, '01a2cac1-1477-7674-9657-dfcb281fd97b', 2, '2026-12-31 06:19:41.062198+00', 1930826683, 'DELEGATION'),
	('settled', 61, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.072822+00', 952532445, 'COLLABORATION'),
	('settled', 62, '01a2cac1-1477-7674-9657-dfcb281fd97b', 3, '2026-12-31 06:19:41.120802+00', 394707453, 'DELEGATION'),
	('settled', 63, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.120812+00', 1509757389, 'COLLABORATION'),
	('settled', 64, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.132469+00', 1049014987, 'COLLABORATION'),
	('settled', 65, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 1, '2026-12-31 06:19:41.144784+00', 1527975949, 'DELEGATION'),
	('settled', 66, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.144795+00', 41178267, 'COLLABORATION'),
	('settled', 67, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 2, '2026-12-31 06:19:41.155371+00', 221293999, 'DELEGATION'),
	('settled', 68, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.155382+00', 1781065747, 'COLLABORATION'),
	('settled', 69, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 3, '2026-12-31 06:19:41.190544+00', 403101753, 'DELEGATION'),
	('settled', 70, '01a2cac1-1500-768e-98da-6b08fd626f73', 1, '2026-12-31 06:19:41.190554+00', 127689833, 'DELEGATION'),
	('settled', 71, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.190559+00', 1642533687, 'COLLABORATION'),
	('settled', 72, '01a2cac1-1500-768e-98da-6b08fd626f73', 2, '2026-12-31 06:19:41.202346+00', 409162135, 'DELEGATION'),
	('settled', 73, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.213583+00', 1643846107, 'COLLABORATION'),
	('settled', 74, '01a2cac1-1500-768e-98da-6b08fd626f73', 3, '2026-12-31 06:19:41.224413+00', 1294808621, 'DELEGATION'),
	('settled', 75, '01a2cac1-1523-7096-aeea-93823576b7f9', 1, '2026-12-31 06:19:41.224422+00', 307052535, 'DELEGATION'),
	('settled', 76, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.224427+00', 1751211007, 'COLLABORATION'),
	('settled', 77, '01a2cac1-1523-7096-aeea-93823576b7f9', 2, '2026-12-31 06:19:41.236187+00', 1650640313, 'DELEGATION'),
	('settled', 78, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.253045+00', 1324940769, 'COLLABORATION'),
	('settled', 79, '01a2cac1-1523-7096-aeea-93823576b7f9', 3, '2026-12-31 06:19:41.289332+00', 1424505083, 'DELEGATION'),
	('settled', 80, '01a2cac1-1562-724e-8af5-0da750cecffa', 1, '2026-12-31 06:19:41.289345+00', 490712997, 'DELEGATION'),
	('settled', 81, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.289349+00', 227860399, 'COLLABORATION'),
	('settled', 82, '01a2cac1-1562-724e-8af5-0da750cecffa', 2, '2026-12-31 06:19:41.300613+00', 1209859719, 'DELEGATION'),
	('settled', 83, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.300641+00', 1962633021, 'COLLABORATION'),
	('settled', 84, '01a2cac1-1562-724e-8af5-0da750cecffa', 3, '2026-12-31 06:19:41.311163+00', 1179101411, 'DELEGATION'),
	('settled', 85, '01a2cac1-146c-74ec-930d-5cfbd034fc74', NULL, '2026-12-31 06:19:41.311173+00', 1681385447, 'COLLABORATION'),
	('settled', 86, '01a2cac1-157f-75e1-ba5c-c20ba244c64b', NULL, '2026-12-31 06:19:41.321684+00', 808149509, 'COLLABORATION'),
	('settled', 87, '01a2cac1-1587-716d-8b65-edd1b8c43930', 1, '2026-12-31 06:19:41.333112+00', 959814435, 'DELEGATION'),
	('settled', 88, '01a2cac1-157f-75e1-ba5c-c20ba244c64b', NULL, '2026-12-31 06:19:41.333124+00', 1119588977, 'COLLABORATION'),
	('settled', 89, '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 1, '2026-12-31 06:19:41.333128+00', 637862739, 'DELEGATION'),
	('settled', 90, '01a2cac1-158f-726b-9f58-0c631bf01e0c', 1, '2026-12-31 06:19:41.333132+00', 1720525773, 'DELEGATION'),
	('settled', 91, '01a2cac1-158f-726b-9f58-0c690183d5a0', 1, '2026-12-31 06:19:41.333135+00', 2017983523, 'DELEGATION'),
	('settled', 92, '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 2, '2026-12-31 06:19:41.343866+00', 816826773, 'DELEGATION'),
	('settled', 97, '01a2cac1-15b4-750d-92e8-e984fab1a055', 4, '2026-12-31 06:19:41.420593+00', 1667830827, 'DELEGATION'),
	('settled', 107, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 5, '2026-12-31 06:19:41.622514+00', 316388365, 'DELEGATION'),
	('settled', 111, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 9, '2026-12-31 06:19:41.679038+00', 1689675797, 'DELEGATION'),
	('settled', 112, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 10, '2026-12-31 06:19:41.689732+00', 935388709, 'DELEGATION'),
	('settled', 116, '01a2cac1-170e-7251-9132-283f2e364d5c', 2, '2026-12-31 06:19:41.726277+00', 1998666043, 'DELEGATION'),
	('settled', 117, '01a2cac1-170e-7251-9132-283f2e364d5c', 3, '2026-12-31 06:19:41.737992+00', 896614963, 'DELEGATION'),
	('settled', 120, '01a2cac1-170e-7251-9132-283f2e364d5c', 6, '2026-12-31 06:19:41.77153+00', 150665729, 'DELEGATION'),
	('settled', 121, '01a2cac1-170e-7251-9132-283f2e364d5c', 7, '2026-12-31 06:19:41.782638+00', 1856577921, 'DELEGATION'),
	('settled', 122, '01a2cac1-1752-70de-8454-642bbf417ea0', 1, '2026-12-31 06:19:41.793734+00', 1657943353, 'DELEGATION'),
	('settled', 129, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 2, '2026-12-31 06:19:41.902491+00', 47758317, 'DELEGATION'),
	('settled', 136, '01a2cac1-1819-72b1-af35-c9e70640127f', 2, '2026-12-31 06:19:41.991774+00', 523411967, 'DELEGATION'),
	('settled', 137, '01a2cac1-1819-72b1-af35-c9e70640127f', 3, '2026-12-31 06:19:43.930095+00', 451716525, 'DELEGATION'),
	('settled', 138, '01a2cac1-1819-72b1-af35-c9e70640127f', 4, '2026-12-31 06:19:43.941277+00', 1448298317, 'DELEGATION'),
	('settled', 141, '01a2cac1-203b-770a-afd0-10f0b0c247a9', 3, '2026-12-31 06:19:44.09844+00', 351156635, 'DELEGATION'),
	('settled', 143, '01a2cac1-20aa-71b1-a511-e74c00578d48', 2, '2026-12-31 06:19:44.197073+00', 1720101669, 'DELEGATION'),
	('settled', 144, '01a2cac1-20aa-71b1-a511-e74c00578d48', 3, '2026-12-31 06:19:44.207411+00', 639136651, 'DELEGATION'),
	('settled', 145, '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 1, '2026-12-31 06:19:44.275555+00', 2141538259, 'DELEGATION'),
	('settled', 146, '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 2, '2026-12-31 06:19:44.285399+00', 792106973, 'DELEGATION'),
	('settled', 93, '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 3, '2026-12-31 06:19:41.354387+00', 891692695, 'DELEGATION'),
	('settled', 94, '01a2cac1-158f-726b-9f58-0c631bf01e0c', 2, '2026-12-31 06:19:41.366065+00', 1546544753, 'DELEGATION'),
	('settled', 95, '01a2cac1-15b4-750d-92e8-e984fab1a055', 1, '2026-12-31 06:19:41.377243+00', 582550249, 'DELEGATION'),
	('settled', 96, '01a2cac1-15b4-750d-92e8-e984fab1a055', 3, '2026-12-31 06:19:41.387477+00', 955130425, 'DELEGATION'),
	('settled', 103, '01a2cac1-1668-77af-ad9b-c89652d148e4', 3, '2026-12-31 06:19:41.577738+00', 1001490097, 'DELEGATION'),
	('settled', 104, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 1, '2026-12-31 06:19:41.588729+00', 1901793307, 'DELEGATION'),
	('settled', 113, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 11, '2026-12-31 06:19:41.702878+00', 412256649, 'DELEGATION'),
	('settled', 125, '01a2cac1-176f-732a-8cee-f216f99a1d20', 1, '2026-12-31 06:19:41.816396+00', 1357131369, 'DELEGATION'),
	('settled', 126, '01a2cac1-1766-7742-bc00-800de2db33b4', 2, '2026-12-31 06:19:41.827489+00', 1454299631, 'DELEGATION'),
	('settled', 130, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 3, '2026-12-31 06:19:41.924616+00', 1061656691, 'DELEGATION'),
	('settled', 133, '01a2cac1-17f1-716e-b53b-59d19b228771', 2, '2026-12-31 06:19:41.957735+00', 1843498637, 'DELEGATION'),
	('settled', 135, '01a2cac1-17f1-716e-b53b-59d19b228771', 4, '2026-12-31 06:19:41.98025+00', 2147211973, 'DELEGATION'),
	('settled', 147, '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 3, '2026-12-31 06:19:44.308664+00', 1842605927, 'DELEGATION'),
	('settled', 148, '01a2cac1-212c-751c-a2c0-270f0880d643', 1, '2026-12-31 06:19:44.308675+00', 1441816545, 'DELEGATION'),
	('settled', 98, '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 1, '2026-12-31 06:19:41.473234+00', 316839543, 'DELEGATION'),
	('settled', 99, '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 2, '2026-12-31 06:19:41.483399+00', 436556255, 'DELEGATION'),
	('settled', 100, '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 3, '2026-12-31 06:19:41.533724+00', 1880328719, 'DELEGATION'),
	('settled', 101, '01a2cac1-1668-77af-ad9b-c89652d148e4', 1, '2026-12-31 06:19:41.555609+00', 1280347337, 'DELEGATION'),
	('settled', 102, '01a2cac1-1668-77af-ad9b-c89652d148e4', 2, '2026-12-31 06:19:41.566626+00', 269493375, 'DELEGATION'),
	('settled', 105, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 2, '2026-12-31 06:19:41.600471+00', 1142688853, 'DELEGATION'),
	('settled', 106, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 3, '2026-12-31 06:19:41.610705+00', 1114953351, 'DELEGATION'),
	('settled', 108, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 6, '2026-12-31 06:19:41.634092+00', 1504300035, 'DELEGATION'),
	('settled', 109, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 7, '2026-12-31 06:19:41.645247+00', 632150857, 'DELEGATION'),
	('settled', 110, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 8, '2026-12-31 06:19:41.657303+00', 956338613, 'DELEGATION'),
	('settled', 114, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 12, '2026-12-31 06:19:41.714762+00', 1723161543, 'DELEGATION'),
	('settled', 115, '01a2cac1-170e-7251-9132-283f2e364d5c', 1, '2026-12-31 06:19:41.714778+00', 1151065607, 'DELEGATION'),
	('settled', 118, '01a2cac1-170e-7251-9132-283f2e364d5c', 4, '2026-12-31 06:19:41.74894+00', 558997001, 'DELEGATION'),
	('settled', 119, '01a2cac1-170e-7251-9132-283f2e364d5c', 5, '2026-12-31 06:19:41.759981+00', 2125969363, 'DELEGATION'),
	('settled', 123, '01a2cac1-175d-75a3-88d7-46fc9533bf72', 1, '2026-12-31 06:19:41.805315+00', 1636857311, 'DELEGATION'),
	('settled', 124, '01a2cac1-1766-7742-bc00-800de2db33b4', 1, '2026-12-31 06:19:41.805328+00', 1698364085, 'DELEGATION'),
	('settled', 127, '01a2cac1-176f-732a-8cee-f216f99a1d20', 2, '2026-12-31 06:19:41.83779+00', 1864167961, 'DELEGATION'),
	('settled', 128, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 1, '2026-12-31 06:19:41.890776+00', 1069748033, 'DELEGATION'),
	('settled', 131, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 4, '2026-12-31 06:19:41.936095+00', 1279208723, 'DELEGATION'),
	('settled', 132, '01a2cac1-17f1-716e-b53b-59d19b228771', 1, '2026-12-31 06:19:41.946634+00', 825974247, 'DELEGATION'),
	('settled', 134, '01a2cac1-17f1-716e-b53b-59d19b228771', 3, '2026-12-31 06:19:41.969066+00', 1930822337, 'DELEGATION'),
	('settled', 139, '01a2cac1-203b-770a-afd0-10f0b0c247a9', 1, '2026-12-31 06:19:44.063038+00', 591915463, 'DELEGATION'),
	('settled', 140, '01a2cac1-203b-770a-afd0-10f0b0c247a9', 2, '2026-12-31 06:19:44.075372+00', 1498004997, 'DELEGATION'),
	('settled', 142, '01a2cac1-20aa-71b1-a511-e74c00578d48', 1, '2026-12-31 06:19:44.175798+00', 174226785, 'DELEGATION'),
	('crashed', 10, '01a2cac1-2e95-70ba-9823-999849851cac', 2, '2026-12-31 06:19:47.770742+00', 1384587585, 'DELEGATION'),
	('crashed', 11, '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 2, '2026-12-31 06:19:47.784863+00', 1806787263, 'DELEGATION'),
	('crashed', 12, '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 1, '2026-12-31 06:19:47.784874+00', 1230098531, 'DELEGATION'),
	('crashed', 13, '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 2, '2026-12-31 06:19:47.792731+00', 1601767723, 'DELEGATION'),
	('settled', 149, '01a2cac1-212c-751c-a2c0-270f0880d643', 2, '2026-12-31 06:19:44.319484+00', 664014377, 'DELEGATION'),
	('crashed', 1, '01a2cac1-2e48-7156-a4b4-bba88100a563', 1, '2026-12-31 06:19:47.667438+00', 339913107, 'DELEGATION'),
	('crashed', 2, '01a2cac1-2e48-7156-a4b4-bba88100a563', 2, '2026-12-31 06:19:47.680834+00', 827394447, 'DELEGATION'),
	('crashed', 3, '01a2cac1-2e67-709b-980a-ea3e9728dbf7', 1, '2026-12-31 06:19:47.69175+00', 58590529, 'DELEGATION'),
	('crashed', 4, '01a2cac1-2e6e-766c-b063-207ffc7c9675', 1, '2026-12-31 06:19:47.71347+00', 664525617, 'DELEGATION'),
	('crashed', 5, '01a2cac1-2e6e-766c-b063-207ffc7c9675', 2, '2026-12-31 06:19:47.725376+00', 586609571, 'DELEGATION'),
	('crashed', 6, '01a2cac1-2e6e-766c-b063-207ffc7c9675', 3, '2026-12-31 06:19:47.737185+00', 382251065, 'DELEGATION'),
	('crashed', 7, '01a2cac1-2e95-70ba-9823-999849851cac', 1, '2026-12-31 06:19:47.737195+00', 1200314589, 'DELEGATION'),
	('crashed', 8, '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 1, '2026-12-31 06:19:47.758758+00', 1245522397, 'DELEGATION'),
	('crashed', 9, '01a2cac1-2e9e-76ee-85e0-b1c388ffd10a', 1, '2026-12-31 06:19:47.75877+00', 347485497, 'DELEGATION'),
	('crashed', 14, '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 3, '2026-12-31 06:19:47.803713+00', 2090460019, 'DELEGATION');

INSERT INTO baton.feed_floors VALUES
	('settled', 3);

INSERT INTO baton.files VALUES
	('settled', '01a2cac1-1494-72ca-bc72-b10f62c088c8', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-147f-7506-b30d-50d0c042d593', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2cac1-149b-71df-96e3-0df04151bb4b', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-147f-7506-b30d-50d0c042d593', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2cac1-14e6-74ab-927b-cca171a000fb', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2cac1-14ec-7152-a8d1-26c65b1fc1c4', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2cac1-153a-70a6-a98d-7b27733fc631', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-1529-73dc-bad7-97c4bd5d064f', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2cac1-154d-72eb-aebd-93c53977ea17', '01a2cac1-146d-753a-95f8-3339c844bbad', NULL, '01a2cac1-1529-73dc-bad7-97c4bd5d064f', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909'),
	('settled', '01a2cac1-1614-7457-ad83-4fda21df6a96', '01a2cac1-161d-745c-817c-bbdd64958d5c', '01a2cac1-161d-745c-817c-bbde0454e90a', NULL, 1, 'screen.png', 'text/plain; charset=UTF-8', 10, 'b7f7feebbfd0ee68cd276f7e7fb00a10d29b972d7e1daf00a59210c6417c80a3'),
	('settled', '01a2cac1-163d-745b-ba7a-63d1f72d70e7', '01a2cac1-161d-745c-817c-bbdd64958d5c', NULL, '01a2cac1-1625-76c8-8226-419522d90ac9', 1, 'changes.diff', 'text/plain; charset=UTF-8', 12, '786b78fecc759d4a99dd8bf05ac16563c5d6518792ec6f514487b1ac984d60dd'),
	('settled', '01a2cac1-1642-7096-a8b8-6785efdeee99', '01a2cac1-161d-745c-817c-bbdd64958d5c', NULL, '01a2cac1-1625-76c8-8226-419522d90ac9', 2, 'changes.bundle', 'text/plain; charset=UTF-8', 14, '89743ea6ef8445872cbadcbfaff9104f5451f4badf3c12e5d167185549506909');

INSERT INTO baton.findings VALUES
	('settled', '01a2cac1-14cb-7717-8148-434a77dc57bf', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'It lacks a test.', true),
	('settled', '01a2cac1-1521-7441-a6ab-acdce05a75d2', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'Notes.', false);

INSERT INTO baton.index_progress VALUES
	('01a2cac1-088c-7153-bf1e-8066c29f3846', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-0aa3-708f-86d8-2391e6c87a03', 10, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-0992-7531-8beb-e4d1825dcf14', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-09d4-70a4-a442-a415dbd3d454', 13, NULL, '{"run_bytes":7,"open":[{"by":{"Run":"01a2cac1-09db-727e-adec-d27e354b7906"},"field":"Text","position":13,"part":0,"text":"So far."}]}'),
	('01a2cac1-0ade-7704-a4b6-cc22332daa3c', 15, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1342-774f-8842-d029ce5f5877', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1423-746e-af16-158a5930aac4', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-138e-74ab-849b-b849d9aaa29d', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-135a-74a0-ba21-b3e62cb5312d', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1366-70c1-bf4e-71362f709141', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-13ce-715d-a9c0-443543c7fc8a', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-139e-76e7-8648-d0d65bd9cd61', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1771-74b3-a660-834419190b96', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-17be-700e-a377-be0c7b946feb', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1443-77eb-b8f8-cf8c317877b2', 3, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1580-7708-8131-3591fa1a56de', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-170f-7077-aea8-638f05bda30c', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-158f-726b-9f58-0c5e91503fef', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-158f-726b-9f58-0c6a2776ec18', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-175f-75bc-acff-69fde06160bd', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-146d-753a-95f8-3339c844bbad', 18, '2026-12-31 06:19:41.272874+00', '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1767-7360-bf0e-56c1662694cb', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1433-7089-9d1a-0d25fff154c7', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-158f-726b-9f58-0c64dd1c2132', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-161d-745c-817c-bbdd64958d5c', 15, '2026-12-31 06:19:41.518414+00', '{"run_bytes":0,"open":[]}'),
	('01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-146d-753a-95f8-333a4e8217fc', 12, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1753-76f4-8b59-cf65294e3b5f', 2, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-1689-7710-bb92-e32db6629a26', 27, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-181a-768a-9b48-7d3a8b91308d', 8, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-203c-7126-93a2-3131fa3a25b2', 6, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-212d-7115-b939-6a210370c609', 4, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 7, NULL, '{"run_bytes":0,"open":[]}'),
	('01a2cac1-20ab-7344-8304-e543f4e84054', 6, NULL, '{"run_bytes":0,"open":[]}');

INSERT INTO baton.index_queue VALUES
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e68-72fb-b1eb-d437860a5953'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39'),
	('2026-12-31 06:19:48.5+00', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52');

INSERT INTO baton.installation VALUES
	(true, '\x8d7180d4e1454d1da4f4df26f2d9e4dcc56e3e276013447793355d5c3190e358');

INSERT INTO baton.jobs OVERRIDING SYSTEM VALUE VALUES
	(16, 'crashed', 'URGENT', 'STOP', '01a2cac1-2e67-709b-980a-ea3e9728dbf7', '{"by": "ada", "path": ["01a2cac1-2e4c-75c5-8b7f-4a18455b91d9"], "limit": null}', '2026-12-31 06:19:48.120422+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:19:47.834194+00'),
	(19, 'crashed', 'SLOW', 'ERASE', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 'null', '2026-12-31 06:19:52.877943+00', 1, NULL, '2026-12-31 06:19:47.874851+00'),
	(17, 'crashed', 'URGENT', 'WAKE', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', '{"depth": 0, "wakes": true, "origin": "01a2cac1-2e73-71d1-86cb-ebdfcd786f66", "status": "COMPLETED", "inherited": {"payer": null, "ceiling": [0, {"cost": null, "tokens": null, "seconds": null}]}, "requester": "ada", "delegation": "01a2cac1-2e95-70ba-9823-999849851cac"}', '2026-12-31 06:19:48.135551+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:19:47.849092+00'),
	(18, 'crashed', 'URGENT', 'FILL_SLOTS', '01a2cac1-2e9d-722f-b985-a1c165337308', 'null', '2026-12-31 06:19:48.15941+00', 1, 'internal error; the server''s log has the cause', '2026-12-31 06:19:47.865241+00');

INSERT INTO baton.keys VALUES
	('settled', '0517e32d-4102-5f82-7c3b-e281eca8fa71', '06799924-aa0f-c884-8102-f0d036734103', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', NULL, '2026-12-31 06:19:37.996412+00', NULL),
	('settled', '83b5e6c4-c2ad-1beb-73be-985780bb7ddc', '83b5e6c4-c2ad-1beb-73be-985780bb7ddc', 'f6e19799-ce82-27aa-e7d3-420f825f1424', NULL, '2026-12-31 06:19:44.103409+00', NULL),
	('settled', '838127d2-2260-9cd8-7567-e75aa7202055', '838127d2-2260-9cd8-7567-e75aa7202055', 'd108321d-ef6d-7f94-70d9-01e8aeae5b79', NULL, '2026-12-31 06:19:44.126488+00', NULL),
	('settled', '88623c4d-6c3c-4ae0-1e68-6ce22b85316d', '88623c4d-6c3c-4ae0-1e68-6ce22b85316d', '190893ff-68bd-93d5-0338-3663789aa060', NULL, '2026-12-31 06:19:44.934802+00', '2027-02-01 06:19:44.934802+00');

INSERT INTO baton.messages VALUES
	('settled', '01a2cac0-f49b-7195-a7a7-07bf574fe53e', '01a2cac0-f49b-7195-a7a7-07bed972e892', 1, 'OWNED', '01a2cac0-f49b-7195-a7a7-07c13f5bb927', true, NULL, false, '01a2cac0-f48d-711b-9693-47c89b68b423', 'ada', 'PERSON', NULL, '', '2026-12-31 06:19:32.890962+00'),
	('settled', '01a2cac1-088d-765a-842e-9795e62088fc', '01a2cac1-088c-7153-bf1e-8066c29f3846', 1, 'OWNED', '01a2cac1-088d-765a-842e-97977a38e233', true, NULL, false, '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:37.996414+00'),
	('settled', '01a2cac1-0992-7531-8beb-e4d28e5a9a61', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 1, 'OWNED', '01a2cac1-0992-7531-8beb-e4d4ccabbeee', true, NULL, false, '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:38.257913+00'),
	('settled', '01a2cac1-09d4-70a4-a442-a4169afdc947', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 1, 'OWNED', '01a2cac1-09d4-70a4-a442-a418dc843ea8', true, NULL, false, '01a2cac1-09d3-76e1-8644-81304c6a3207', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:38.323803+00'),
	('settled', '01a2cac1-09eb-75b7-a2c5-f36084b64ce6', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 5, 'OWNED', '01a2cac1-09d4-70a4-a442-a418dc843ea8', false, NULL, false, '01a2cac1-09e6-71dd-94ff-297261036175', 'ada', 'PERSON', NULL, 'Taken.', '2026-12-31 06:19:38.346327+00'),
	('settled', '01a2cac1-0a10-7376-99c1-4b77194b84bf', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 7, 'OFFERED', NULL, false, NULL, false, '01a2cac1-0a0f-722b-a269-b44c9467b115', 'ada', 'PERSON', NULL, 'Offered.', '2026-12-31 06:19:38.384032+00'),
	('settled', '01a2cac1-0a19-726e-ae69-101be75320ae', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 8, 'WITHDRAWING', NULL, false, 'ada', false, '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 'ada', 'PERSON', NULL, 'Withdrawing.', '2026-12-31 06:19:38.392668+00'),
	('settled', '01a2cac1-0a4b-7577-b996-818817657367', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 9, 'STEERING', NULL, false, NULL, false, '01a2cac1-0a4a-778e-9b0e-9c5df63063c1', 'ada', 'PERSON', NULL, 'Unseen.', '2026-12-31 06:19:38.44294+00'),
	('settled', '01a2cac1-0a62-7588-83b3-3bef655900e2', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 10, 'QUEUED', NULL, false, NULL, false, '01a2cac1-0a55-731f-b8f6-c9aa742ab0dc', 'ada', 'PERSON', NULL, 'Queued.', '2026-12-31 06:19:38.464678+00'),
	('settled', '01a2cac1-0a72-7435-bd27-7e40f244b37b', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 11, 'WITHDRAWN', NULL, false, 'ada', false, '01a2cac1-0a70-720f-b7c8-f034aa167345', 'ada', 'PERSON', NULL, 'Withdrawn.', '2026-12-31 06:19:38.481701+00'),
	('settled', '01a2cac1-0aa3-708f-86d8-23924665c7e7', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 1, 'OWNED', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', true, NULL, false, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:38.530852+00'),
	('settled', '01a2cac1-0ade-7704-a4b6-cc23127f84a9', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 1, 'OWNED', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', true, NULL, false, '01a2cac1-0add-7699-b408-5b82c3b3d892', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:38.590283+00'),
	('settled', '01a2cac1-1323-77ff-ab8b-9390fc6703ee', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 10, 'OWNED', '01a2cac1-1323-77ff-ab8b-9392646ccd45', true, NULL, false, '01a2cac1-0add-7699-b408-5b82c3b3d892', 'ada', 'PERSON', NULL, 'Once more.', '2026-12-31 06:19:40.706462+00'),
	('settled', '01a2cac1-1366-70c1-bf4e-7137172b5b3d', '01a2cac1-1366-70c1-bf4e-71362f709141', 1, 'OWNED', '01a2cac1-1366-70c1-bf4e-713907d0c179', true, NULL, false, '01a2cac1-1365-76a4-ae25-8fea7eacef6b', 'ada', 'RUN', NULL, 'Go on alone.', '2026-12-31 06:19:40.774054+00'),
	('settled', '01a2cac1-1342-774f-8842-d02a2ed6b43c', '01a2cac1-1342-774f-8842-d029ce5f5877', 1, 'OWNED', '01a2cac1-1342-774f-8842-d02cf94a241b', true, 'ada', false, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:40.738276+00'),
	('settled', '01a2cac1-135a-74a0-ba21-b3e70f3fc47a', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2cac1-1359-753e-9313-3c68b076481c', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:19:40.762098+00'),
	('settled', '01a2cac1-138e-74ab-849b-b84a862c4b0a', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2cac1-138d-7440-bd78-ab923d6dfedd', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:40.81427+00'),
	('settled', '01a2cac1-139e-76e7-8648-d0d759b17ceb', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', 1, 'OWNED', '01a2cac1-139e-76e7-8648-d0d978e1220f', true, NULL, false, '01a2cac1-139b-7065-bbe2-5c532ea9d0e7', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:40.828848+00'),
	('settled', '01a2cac1-13bd-75c9-b160-29490393cc16', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 3, 'OWNED', '01a2cac1-13bd-75c9-b160-294be77bf05d', true, NULL, false, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 'ada', 'PERSON', NULL, 'What is my bonus?', '2026-12-31 06:19:40.861037+00'),
	('settled', '01a2cac1-13ce-715d-a9c0-443607814516', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 1, 'OWNED', '01a2cac1-13ce-715d-a9c0-443863a13a48', true, NULL, false, '01a2cac1-13cd-749b-b511-768c5166e3a1', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:19:40.877904+00'),
	('settled', '01a2cac1-13fa-70c4-b8a5-5115fd26c888', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 8, 'OWNED', '01a2cac1-140c-724c-9533-3331da655b09', true, NULL, false, '01a2cac1-13fa-70c4-b8a5-51139976e83d', 'baton', 'NOTICE', '01a2cac1-13cd-749b-b511-768c5166e3a1', 'The delegation dlg_01a2cac113cd749bb511768c5166e3a1 has ended: COMPLETED.', '2026-12-31 06:19:40.920089+00'),
	('settled', '01a2cac1-141a-728a-a2cb-efdfa7631415', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 12, 'QUEUED', NULL, false, NULL, false, '01a2cac1-1419-723c-9e87-6b6e422a31b7', 'calendar', 'APP', NULL, 'Payday is near.', '2026-12-31 06:19:40.953818+00'),
	('settled', '01a2cac1-1423-746e-af16-158b5c42cbe4', '01a2cac1-1423-746e-af16-158a5930aac4', 1, 'OWNED', '01a2cac1-1423-746e-af16-158dc4fdcbc8', true, NULL, false, '01a2cac1-1421-7124-accf-a0c37b6faf24', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:40.962649+00'),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8d5607d98c', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 1, 'OWNED', '01a2cac1-1443-77eb-b8f8-cf8f00cda62a', true, NULL, false, '01a2cac1-1442-7558-969f-983c9854e593', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:40.995265+00'),
	('settled', '01a2cac1-1477-7674-9657-dfccd97906d4', '01a2cac1-146d-753a-95f8-3339c844bbad', 1, 'OWNED', '01a2cac1-1477-7674-9657-dfce1f266f98', true, NULL, false, '01a2cac1-1477-7674-9657-dfcb281fd97b', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 06:19:41.046327+00'),
	('settled', '01a2cac1-14ce-76c9-9be3-a380bdab02e2', '01a2cac1-146d-753a-95f8-3339c844bbad', 7, 'OWNED', '01a2cac1-14ce-76c9-9be3-a382e9875a06', true, NULL, false, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 'ada', 'PERSON', NULL, 'Build it.', '2026-12-31 06:19:41.133399+00'),
	('settled', '01a2cac1-1500-768e-98da-6b090c82639f', '01a2cac1-146d-753a-95f8-333a4e8217fc', 1, 'OWNED', '01a2cac1-1500-768e-98da-6b0b9e0320ca', true, NULL, false, '01a2cac1-1500-768e-98da-6b08fd626f73', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 06:19:41.183712+00'),
	('settled', '01a2cac1-1523-7096-aeea-93836df0ad41', '01a2cac1-146d-753a-95f8-3339c844bbad', 13, 'OWNED', '01a2cac1-1523-7096-aeea-938527fed13b', true, NULL, false, '01a2cac1-1523-7096-aeea-93823576b7f9', 'ada', 'PERSON', NULL, 'Build it.

# Findings of the review

It lacks a test.', '2026-12-31 06:19:41.218956+00'),
	('settled', '01a2cac1-1562-724e-8af5-0da8dffcde8a', '01a2cac1-146d-753a-95f8-333a4e8217fc', 7, 'OWNED', '01a2cac1-1562-724e-8af5-0daa4d26146a', true, NULL, false, '01a2cac1-1562-724e-8af5-0da750cecffa', 'ada', 'RUN', NULL, '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '2026-12-31 06:19:41.28141+00'),
	('settled', '01a2cac1-1587-716d-8b65-edd285d2a2ce', '01a2cac1-1580-7708-8131-3591fa1a56de', 1, 'OWNED', '01a2cac1-1587-716d-8b65-edd4111e9331', true, NULL, false, '01a2cac1-1587-716d-8b65-edd1b8c43930', 'ada', 'PERSON', NULL, 'Build more.', '2026-12-31 06:19:41.319285+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c5f8162d69b', '01a2cac1-158f-726b-9f58-0c5e91503fef', 1, 'OWNED', '01a2cac1-158f-726b-9f58-0c61d3684aa2', true, NULL, false, '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:19:41.326923+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c655e222775', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 1, 'OWNED', '01a2cac1-158f-726b-9f58-0c678982a493', true, NULL, false, '01a2cac1-158f-726b-9f58-0c631bf01e0c', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:19:41.326925+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c6b0d43f003', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 1, 'OWNED', '01a2cac1-158f-726b-9f58-0c6d8e307dcc', true, NULL, false, '01a2cac1-158f-726b-9f58-0c690183d5a0', 'ada', 'PERSON', NULL, 'Paint it.', '2026-12-31 06:19:41.326927+00'),
	('settled', '01a2cac1-15b6-73ed-888e-2c3edcf5d332', '01a2cac1-15b6-73ed-888e-2c3d2e9930ec', 1, 'OWNED', '01a2cac1-15b6-73ed-888e-2c40ca3c8462', true, NULL, false, '01a2cac1-15b4-750d-92e8-e984fab1a055', 'ada', 'PERSON', NULL, '', '2026-12-31 06:19:41.36557+00'),
	('settled', '01a2cac1-161d-745c-817c-bbde0454e90a', '01a2cac1-161d-745c-817c-bbdd64958d5c', 1, 'OWNED', '01a2cac1-161d-745c-817c-bbe06b44e4eb', true, NULL, false, '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.468537+00'),
	('settled', '01a2cac1-166b-70b5-9805-e53762cf1001', '01a2cac1-161d-745c-817c-bbdd64958d5c', 10, 'OWNED', '01a2cac1-166b-70b5-9805-e53962ad1413', true, NULL, false, '01a2cac1-1668-77af-ad9b-c89652d148e4', 'ada', 'PERSON', NULL, 'Add a test.', '2026-12-31 06:19:41.546285+00'),
	('settled', '01a2cac1-1689-7710-bb92-e32e6bbf96b3', '01a2cac1-1689-7710-bb92-e32db6629a26', 1, 'OWNED', '01a2cac1-1689-7710-bb92-e33029051442', true, NULL, false, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.577028+00'),
	('settled', '01a2cac1-170f-7077-aea8-63909d081c86', '01a2cac1-170f-7077-aea8-638f05bda30c', 1, 'OWNED', '01a2cac1-170f-7077-aea8-63926ec39e4d', true, NULL, false, '01a2cac1-170e-7251-9132-283f2e364d5c', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.711463+00'),
	('settled', '01a2cac1-1753-76f4-8b59-cf666d7111f0', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', 1, 'OWNED', '01a2cac1-1754-73a4-9d2d-ca793776f44c', true, NULL, false, '01a2cac1-1752-70de-8454-642bbf417ea0', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.779416+00'),
	('settled', '01a2cac1-1760-7781-96c8-94b8b577ccfc', '01a2cac1-175f-75bc-acff-69fde06160bd', 1, 'OWNED', '01a2cac1-1760-7781-96c8-94bae5ef5760', true, NULL, false, '01a2cac1-175d-75a3-88d7-46fc9533bf72', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.790863+00'),
	('settled', '01a2cac1-1767-7360-bf0e-56c2a2b6dff1', '01a2cac1-1767-7360-bf0e-56c1662694cb', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2cac1-1766-7742-bc00-800de2db33b4', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.799559+00'),
	('settled', '01a2cac1-1771-74b3-a660-8345665b2c7b', '01a2cac1-1771-74b3-a660-834419190b96', 1, 'WITHDRAWN', NULL, false, NULL, false, '01a2cac1-176f-732a-8cee-f216f99a1d20', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.808762+00'),
	('settled', '01a2cac1-17be-700e-a377-be0d891d26c8', '01a2cac1-17be-700e-a377-be0c7b946feb', 1, 'OWNED', '01a2cac1-17be-700e-a377-be0f6e36e128', true, 'baton', false, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.886267+00'),
	('settled', '01a2cac1-17f2-7491-b0c5-ee41e0120525', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 1, 'OWNED', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', true, 'baton', false, '01a2cac1-17f1-716e-b53b-59d19b228771', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.937805+00'),
	('settled', '01a2cac1-181a-768a-9b48-7d3bdfb2b99e', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 1, 'OWNED', '01a2cac1-181a-768a-9b48-7d3da057e9f7', true, 'baton', false, '01a2cac1-1819-72b1-af35-c9e70640127f', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:41.978212+00'),
	('settled', '01a2cac1-203c-7126-93a2-31325bd60dcf', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 1, 'OWNED', '01a2cac1-203c-7126-93a2-313400848833', true, NULL, false, '01a2cac1-203b-770a-afd0-10f0b0c247a9', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:44.059822+00'),
	('settled', '01a2cac1-20ab-7344-8304-e544e8ec4a36', '01a2cac1-20ab-7344-8304-e543f4e84054', 1, 'OWNED', '01a2cac1-20ab-7344-8304-e546ec77fec0', true, NULL, false, '01a2cac1-20aa-71b1-a511-e74c00578d48', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:44.171421+00'),
	('settled', '01a2cac1-210e-72f4-b60f-9bc886434ef3', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 1, 'OWNED', '01a2cac1-210e-72f4-b60f-9bca67da1ae5', true, NULL, false, '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:44.269965+00'),
	('crashed', '01a2cac1-2e68-72fb-b1eb-d4385f7556c2', '01a2cac1-2e68-72fb-b1eb-d437860a5953', 1, 'OWNED', '01a2cac1-2e68-72fb-b1eb-d43ad7861b22', true, NULL, false, '01a2cac1-2e67-709b-980a-ea3e9728dbf7', 'ada', 'RUN', NULL, 'Do it.', '2026-12-31 06:19:47.687984+00'),
	('settled', '01a2cac1-212d-7115-b939-6a22a5fa4fd6', '01a2cac1-212d-7115-b939-6a210370c609', 1, 'WITHDRAWN', NULL, false, 'ada', false, '01a2cac1-212c-751c-a2c0-270f0880d643', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:44.301394+00'),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebe001030ebf', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 1, 'OWNED', '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', true, NULL, false, '01a2cac1-2e6e-766c-b063-207ffc7c9675', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:47.699001+00'),
	('crashed', '01a2cac1-2e96-7212-b3ac-369810641ab9', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 1, 'OWNED', '01a2cac1-2e96-7212-b3ac-369a8d2cf943', true, NULL, false, '01a2cac1-2e95-70ba-9823-999849851cac', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:47.734319+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1bf56f72c62', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 1, 'OWNED', '01a2cac1-2e9e-76ee-85e0-b1c151144c96', true, NULL, false, '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 'ada', 'PERSON', NULL, 'one', '2026-12-31 06:19:47.741711+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c5a6cdec7a', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', 1, 'OWNED', '01a2cac1-2e9e-76ee-85e0-b1c770f73944', true, NULL, false, '01a2cac1-2e9e-76ee-85e0-b1c388ffd10a', 'ada', 'PERSON', NULL, 'two', '2026-12-31 06:19:47.741713+00'),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a19c4df73b1', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 1, 'OWNED', '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', true, 'ada', false, '01a2cac1-2e48-7156-a4b4-bba88100a563', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:47.660423+00'),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f04ff2979c7', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 1, 'OWNED', '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', true, NULL, false, '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:47.776574+00'),
	('crashed', '01a2cac1-2f2b-7453-b157-35177e70a39f', '01a2cac1-2f2b-7453-b157-35161e4fa57b', 1, 'OWNED', '01a2cac1-2f2b-7453-b157-3519371f29d9', true, NULL, false, '01a2cac1-2f28-76e0-878e-3660785ae01d', 'ada', 'PERSON', NULL, 'Do it.', '2026-12-31 06:19:47.883121+00');

INSERT INTO baton.outbox OVERRIDING SYSTEM VALUE VALUES
	(492, 'crashed', 'DELEGATION', '01a2cac1-2e48-7156-a4b4-bba88100a563', 3, '2026-12-31 06:19:47.83996+00', '1302'),
	(493, 'crashed', 'SESSION', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', NULL, '2026-12-31 06:19:47.83996+00', '1302'),
	(494, 'crashed', 'SIGNALS', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', NULL, '2026-12-31 06:19:47.83996+00', '1302'),
	(495, 'crashed', 'DELEGATION', '01a2cac1-2e95-70ba-9823-999849851cac', 3, '2026-12-31 06:19:47.850624+00', '1305'),
	(496, 'crashed', 'SESSION', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', NULL, '2026-12-31 06:19:47.850624+00', '1305'),
	(497, 'crashed', 'SIGNALS', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', NULL, '2026-12-31 06:19:47.850624+00', '1305'),
	(498, 'crashed', 'DELEGATION', '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 3, '2026-12-31 06:19:47.865423+00', '1309'),
	(499, 'crashed', 'SESSION', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', NULL, '2026-12-31 06:19:47.865423+00', '1309'),
	(500, 'crashed', 'SIGNALS', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', NULL, '2026-12-31 06:19:47.865423+00', '1309'),
	(501, 'crashed', 'BATCH', '01a2cac1-2e9d-722f-b985-a1c165337308', NULL, '2026-12-31 06:19:47.865423+00', '1309'),
	(502, 'crashed', 'SESSION', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', NULL, '2026-12-31 06:19:47.874978+00', '1314'),
	(503, 'crashed', 'DELEGATION', '01a2cac1-2f28-76e0-878e-3660785ae01d', 1, '2026-12-31 06:19:47.885731+00', '1321'),
	(504, 'crashed', 'SESSION', '01a2cac1-2f2b-7453-b157-35161e4fa57b', NULL, '2026-12-31 06:19:47.885731+00', '1321'),
	(505, 'crashed', 'AGENT', '089001a3-5679-a33e-f3db-0ca350db9b9a', NULL, '2026-12-31 06:19:47.885731+00', '1321'),
	(506, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 06:19:47.90806+00', '1326'),
	(507, 'crashed', 'AGENT', '4fb62348-858c-2f6f-bd6d-b27fa4c11edd', NULL, '2026-12-31 06:19:47.967365+00', '1331');

INSERT INTO baton.passages VALUES
	('01a2cac1-0add-7699-b408-5b82c3b3d892', 2, 1, 0, NULL, '2026-12-31 06:19:38.590283+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 1, 1, 0, NULL, '2026-12-31 06:19:37.996414+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 2, 1, 0, NULL, '2026-12-31 06:19:37.996414+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 8, 17, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'brush
width: 3', '''5yqUN8AI'':3 ''6Ox8EPzh'':1 ''OzsOQzWp'':2 ''day20818'''),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 9, 18, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'wet', '''6T+03kGB'':1 ''day20818'''),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 7, 19, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'low on red
', '''KsMJao7c'':1 ''UmdgA+ai'':3 ''day20818'' ''j06ZUtSH'':2'),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 4, 20, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'A drip', '''IoJ+ZjRJ'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 6, 21, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'It''s "done" \ 夕焼け 🌇
', '''7lwj3SZ1'':4 ''9NPkPl73'':2 ''DpBNy830'':1 ''HEA9Jg4S'':3 ''RtKUNuAr'':4 ''boi7egl1'':5 ''day20818'' ''kyai6AcW'':6 ''sCtFCw8U'':5'),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 5, 25, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'Painted it.', '''DpBNy830'':2 ''day20818'' ''n17aF97p'':1'),
	('01a2cac1-087e-70b7-bedf-448fb7fa5a32', 5, 26, 0, '01a2cac1-08a4-7676-8667-f48e1eb7f525', '2026-12-31 06:19:37.996414+00', 'A sunset.', '''06TAoagf'':2 ''W/unh5Zm'':1 ''day20818'''),
	('01a2cac1-0aa1-725b-8fe8-66b33063d249', 2, 1, 0, NULL, '2026-12-31 06:19:38.530852+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 1, 1, 0, NULL, '2026-12-31 06:19:38.257913+00', 'Sunset
sunset', '''06TAoagf'':1,2 ''day20818'''),
	('01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 2, 1, 0, NULL, '2026-12-31 06:19:38.257913+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 5, 5, 0, '01a2cac1-099e-72d3-b063-90ec523b0fbc', '2026-12-31 06:19:38.257913+00', 'Half of one.', '''4F4otHwY'':1 ''AmgpGKic'':2 ''day20818'' ''jO5JwCyL'':3'),
	('01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 4, 5, 0, '01a2cac1-099e-72d3-b063-90ec523b0fbc', '2026-12-31 06:19:38.257913+00', 'No red.', '''UmdgA+ai'':2 ''ah87lpWp'':1 ''day20818'''),
	('01a2cac1-09d3-76e1-8644-81304c6a3207', 2, 1, 0, NULL, '2026-12-31 06:19:38.323803+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-09e6-71dd-94ff-297261036175', 2, 5, 0, NULL, '2026-12-31 06:19:38.346327+00', 'Taken.', '''day20818'' ''g4hi6h/E'':1'),
	('01a2cac1-0a0f-722b-a269-b44c9467b115', 2, 7, 0, NULL, '2026-12-31 06:19:38.384032+00', 'Offered.', '''U83slJ8c'':1 ''day20818'''),
	('01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 2, 8, 0, NULL, '2026-12-31 06:19:38.392668+00', 'Withdrawing.', '''day20818'' ''rakNSfft'':1'),
	('01a2cac1-0a4a-778e-9b0e-9c5df63063c1', 2, 9, 0, NULL, '2026-12-31 06:19:38.44294+00', 'Unseen.', '''ZS68UDZ+'':1 ''day20818'''),
	('01a2cac1-0a55-731f-b8f6-c9aa742ab0dc', 2, 10, 0, NULL, '2026-12-31 06:19:38.464678+00', 'Queued.', '''9WwNvoQV'':1 ''day20818'''),
	('01a2cac1-0a70-720f-b7c8-f034aa167345', 2, 11, 0, NULL, '2026-12-31 06:19:38.481701+00', 'Withdrawn.', '''WaM+HQwY'':1 ''day20818'''),
	('01a2cac1-09d3-76e1-8644-81304c6a3207', 6, 13, 0, '01a2cac1-09db-727e-adec-d27e354b7906', '2026-12-31 06:19:38.323803+00', 'So far.', '''/ymzWyIY'':1 ''day20818'' ''zUdCKuAF'':2'),
	('01a2cac1-0add-7699-b408-5b82c3b3d892', 2, 10, 0, NULL, '2026-12-31 06:19:38.590283+00', 'Once more.', '''FIihFQ0B'':2 ''GjfI9x3J'':1 ''day20818'''),
	('01a2cac1-1341-759e-ba4b-b61e68cc86e0', 2, 1, 0, NULL, '2026-12-31 06:19:40.738276+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1421-7124-accf-a0c37b6faf24', 2, 1, 0, NULL, '2026-12-31 06:19:40.962649+00', 'Do it.', '''2R+KxeFB'':2 ''day20818'' ''j8vvIgr9'':1'),
	('01a2cac1-138d-7440-bd78-ab923d6dfedd', 2, 1, 0, NULL, '2026-12-31 06:19:40.81427+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 2, 3, 0, NULL, '2026-12-31 06:19:40.861037+00', 'What is my bonus?', '''PTtHampE'':4 ''a87X4u2l'':2 ''day20818'' ''exTnrtSy'':1 ''j/GehVBQ'':3'),
	('01a2cac1-13fa-70c4-b8a5-51139976e83d', 2, 8, 0, NULL, '2026-12-31 06:19:40.920089+00', 'The delegation dlg_01a2cac113cd749bb511768c5166e3a1 has ended: COMPLETED.', '''BgrD53f5'':4 ''QUIO3pEv'':4 ''Slp70yx4'':5 ''T+a82qMY'':6 ''TQhw4JRI'':2 ''UUB3O0Lj'':7 ''Vaq7rVZF'':4 ''YmmVdMJS'':1 ''Z5njSTh8'':4 ''cCj3d1jv'':4 ''day20818'' ''mQzRCdCy'':3 ''tC1rRdGr'':4 ''z+TY/opP'':4'),
	('01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 5, 9, 0, '01a2cac1-13c3-73fa-9ccd-a17394304db0', '2026-12-31 06:19:40.861037+00', 'It is 42.', '''18nPU0SH'':3 ''HG+6brvb'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2cac1-1419-723c-9e87-6b6e422a31b7', 2, 12, 0, NULL, '2026-12-31 06:19:40.953818+00', 'Payday is near.', '''+h6rax4B'':3 ''WjEDoFGh'':1 ''a87X4u2l'':2 ''day20818'''),
	('01a2cac1-1359-753e-9313-3c68b076481c', 2, 1, 0, NULL, '2026-12-31 06:19:40.762098+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1365-76a4-ae25-8fea7eacef6b', 2, 1, 0, NULL, '2026-12-31 06:19:40.774054+00', 'Go on alone.', '''c0XgH+8E'':3 ''day20818'' ''goY3mbe7'':1 ''j06ZUtSH'':2'),
	('01a2cac1-13cd-749b-b511-768c5166e3a1', 2, 1, 0, NULL, '2026-12-31 06:19:40.877904+00', 'Do it.', '''EkQdJ4f6'':2 ''P33eofqS'':1 ''day20818'''),
	('01a2cac1-13cd-749b-b511-768c5166e3a1', 5, 6, 0, '01a2cac1-13d5-7008-9150-072b84a42066', '2026-12-31 06:19:40.877904+00', '42', '''X/XmvRQ7'':1 ''day20818'''),
	('01a2cac1-139b-7065-bbe2-5c532ea9d0e7', 2, 1, 0, NULL, '2026-12-31 06:19:40.828848+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-176f-732a-8cee-f216f99a1d20', 2, 1, 0, NULL, '2026-12-31 06:19:41.808762+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-17bd-7556-8755-a697f9d4f3f3', 2, 1, 0, NULL, '2026-12-31 06:19:41.886267+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1442-7558-969f-983c9854e593', 2, 1, 0, NULL, '2026-12-31 06:19:40.995265+00', 'Do it.', '''day20818'' ''gM0GWW8Q'':2 ''oYX0B5V7'':1'),
	('01a2cac1-1587-716d-8b65-edd1b8c43930', 1, 1, 0, NULL, '2026-12-31 06:19:41.319285+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-1587-716d-8b65-edd1b8c43930', 2, 1, 0, NULL, '2026-12-31 06:19:41.319285+00', 'Build more.', '''FIihFQ0B'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2cac1-170e-7251-9132-283f2e364d5c', 2, 1, 0, NULL, '2026-12-31 06:19:41.711463+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-158f-726b-9f58-0c5d9ea91d76', 1, 1, 0, NULL, '2026-12-31 06:19:41.326923+00', 'sunset', '''day20818'' ''mNiSYHwv'':1'),
	('01a2cac1-158f-726b-9f58-0c5d9ea91d76', 2, 1, 0, NULL, '2026-12-31 06:19:41.326923+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2cac1-158f-726b-9f58-0c5d9ea91d76', 5, 5, 0, '01a2cac1-1596-724d-99bc-4e8d966e0844', '2026-12-31 06:19:41.326923+00', 'Done.', '''7J4koBgb'':1 ''day20818'''),
	('01a2cac1-158f-726b-9f58-0c690183d5a0', 1, 1, 0, NULL, '2026-12-31 06:19:41.326927+00', 'noon', '''AczT5YDt'':1 ''day20818'''),
	('01a2cac1-158f-726b-9f58-0c690183d5a0', 2, 1, 0, NULL, '2026-12-31 06:19:41.326927+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2cac1-1819-72b1-af35-c9e70640127f', 2, 1, 0, NULL, '2026-12-31 06:19:41.978212+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-175d-75a3-88d7-46fc9533bf72', 2, 1, 0, NULL, '2026-12-31 06:19:41.790863+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1477-7674-9657-dfcb281fd97b', 1, 1, 0, NULL, '2026-12-31 06:19:41.046327+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-1477-7674-9657-dfcb281fd97b', 2, 1, 0, NULL, '2026-12-31 06:19:41.046327+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2cac1-1477-7674-9657-dfcb281fd97b', 5, 5, 0, '01a2cac1-147f-7506-b30d-50d0c042d593', '2026-12-31 06:19:41.046327+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 1, 7, 0, NULL, '2026-12-31 06:19:41.133399+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 2, 7, 0, NULL, '2026-12-31 06:19:41.133399+00', 'Build it.', '''DpBNy830'':2 ''day20818'' ''pGs06xen'':1'),
	('01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 5, 11, 0, '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', '2026-12-31 06:19:41.133399+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2cac1-1523-7096-aeea-93823576b7f9', 1, 13, 0, NULL, '2026-12-31 06:19:41.218956+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-1523-7096-aeea-93823576b7f9', 2, 13, 0, NULL, '2026-12-31 06:19:41.218956+00', 'Build it.

# Findings of the review

It lacks a test.', '''19rUHN28'':10 ''1RmPVpX4'':8 ''1yD//JQR'':6 ''AmgpGKic'':4 ''BINwp2VO'':5 ''DpBNy830'':2,7 ''W/unh5Zm'':9 ''day20818'' ''pGs06xen'':1 ''sBjTKLl1'':3'),
	('01a2cac1-1523-7096-aeea-93823576b7f9', 5, 17, 0, '01a2cac1-1529-73dc-bad7-97c4bd5d064f', '2026-12-31 06:19:41.218956+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2cac1-1477-7674-9657-dfcb281fd97b', 3, 2, 0, '01a2cac1-147f-7506-b30d-50d0c042d593', '2026-12-31 06:19:41.046327+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 3, 8, 0, '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', '2026-12-31 06:19:41.133399+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2cac1-1523-7096-aeea-93823576b7f9', 3, 14, 0, '01a2cac1-1529-73dc-bad7-97c4bd5d064f', '2026-12-31 06:19:41.218956+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2cac1-1766-7742-bc00-800de2db33b4', 2, 1, 0, NULL, '2026-12-31 06:19:41.799559+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-158f-726b-9f58-0c631bf01e0c', 1, 1, 0, NULL, '2026-12-31 06:19:41.326925+00', 'dawn', '''day20818'' ''pj34kam6'':1'),
	('01a2cac1-158f-726b-9f58-0c631bf01e0c', 2, 1, 0, NULL, '2026-12-31 06:19:41.326925+00', 'Paint it.', '''HG+6brvb'':2 ''Su+O2bhZ'':1 ''day20818'''),
	('01a2cac1-161b-74ec-9c6c-aa85681e53a5', 2, 1, 0, NULL, '2026-12-31 06:19:41.468537+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-161b-74ec-9c6c-aa85681e53a5', 6, 5, 0, '01a2cac1-1625-76c8-8226-419522d90ac9', '2026-12-31 06:19:41.468537+00', 'A false start', '''W/unh5Zm'':1 ''day20818'' ''mWrkFTKV'':3 ''o+JnV+6y'':2'),
	('01a2cac1-161b-74ec-9c6c-aa85681e53a5', 5, 8, 0, '01a2cac1-1625-76c8-8226-419522d90ac9', '2026-12-31 06:19:41.468537+00', '**Mended.**', '''day20818'' ''yWSYg/0d'':1'),
	('01a2cac1-1668-77af-ad9b-c89652d148e4', 2, 10, 0, NULL, '2026-12-31 06:19:41.546285+00', 'Add a test.', '''19rUHN28'':3 ''W/unh5Zm'':2 ''day20818'' ''u5JUvBrf'':1'),
	('01a2cac1-1668-77af-ad9b-c89652d148e4', 5, 14, 0, '01a2cac1-1671-712c-9be5-4026f6f845d7', '2026-12-31 06:19:41.546285+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2cac1-161b-74ec-9c6c-aa85681e53a5', 3, 2, 0, '01a2cac1-1625-76c8-8226-419522d90ac9', '2026-12-31 06:19:41.468537+00', 'vat.py, tax.py', '''XEgNDvL0'':2,4 ''a6Lp++oJ'':3 ''day20818'' ''eAMq1zlM'':1'),
	('01a2cac1-17f1-716e-b53b-59d19b228771', 2, 1, 0, NULL, '2026-12-31 06:19:41.937805+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1500-768e-98da-6b08fd626f73', 1, 1, 0, NULL, '2026-12-31 06:19:41.183712+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-1500-768e-98da-6b08fd626f73', 2, 1, 0, NULL, '2026-12-31 06:19:41.183712+00', '# Instruction

Build it.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':4,9 ''0SFdNtmw'':19 ''1yD//JQR'':6 ''41zS6aaV'':30 ''7MCpXBcs'':17,31 ''BINwp2VO'':8,12 ''Cq9AKQxz'':22 ''DpBNy830'':3 ''P6QMnoMP'':23 ''Qj5qLYD/'':34 ''SOtE8BYt'':11 ''Sk5jaS55'':26 ''SziITrnY'':7 ''Vz0AxUEU'':14 ''W/unh5Zm'':20,29,32 ''cpbd1kwP'':10 ''cx13LUY2'':5 ''day20818'' ''fxHwHCkA'':1,13 ''hjLesaMb'':15 ''izev/+uI'':33 ''kMCreiiV'':25 ''kUvVweY8'':27 ''m2zPt+TN'':24 ''ngFKNP4S'':21 ''pGs06xen'':2 ''sBjTKLl1'':16 ''w0iPChKi'':18 ''wV9UrTKU'':28'),
	('01a2cac1-1500-768e-98da-6b08fd626f73', 5, 5, 0, '01a2cac1-1509-723e-94e8-0f4ef7c82932', '2026-12-31 06:19:41.183712+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2cac1-1562-724e-8af5-0da750cecffa', 1, 7, 0, NULL, '2026-12-31 06:19:41.28141+00', 'Login', '''UMtVVjOr'':1 ''day20818'''),
	('01a2cac1-1562-724e-8af5-0da750cecffa', 2, 7, 0, NULL, '2026-12-31 06:19:41.28141+00', '# Instruction

Build it.

# Findings of the review

It lacks a test.

# Result

Notes.

# Review

Does the result carry out the instruction? Give your findings, and end with a line that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.
', '''+/ASCJ2J'':12,17 ''0SFdNtmw'':27 ''19rUHN28'':11 ''1RmPVpX4'':9 ''1yD//JQR'':7,14 ''41zS6aaV'':38 ''7MCpXBcs'':25,39 ''AmgpGKic'':5 ''BINwp2VO'':6,16,20 ''Cq9AKQxz'':30 ''DpBNy830'':3,8 ''P6QMnoMP'':31 ''Qj5qLYD/'':42 ''SOtE8BYt'':19 ''Sk5jaS55'':34 ''SziITrnY'':15 ''Vz0AxUEU'':22 ''W/unh5Zm'':10,28,37,40 ''cpbd1kwP'':18 ''cx13LUY2'':13 ''day20818'' ''fxHwHCkA'':1,21 ''hjLesaMb'':23 ''izev/+uI'':41 ''kMCreiiV'':33 ''kUvVweY8'':35 ''m2zPt+TN'':32 ''ngFKNP4S'':29 ''pGs06xen'':2 ''sBjTKLl1'':4,24 ''w0iPChKi'':26 ''wV9UrTKU'':36'),
	('01a2cac1-1562-724e-8af5-0da750cecffa', 5, 11, 0, '01a2cac1-1569-7015-8050-ac5da811299a', '2026-12-31 06:19:41.28141+00', 'Notes.', '''cx13LUY2'':1 ''day20818'''),
	('01a2cac1-1752-70de-8454-642bbf417ea0', 2, 1, 0, NULL, '2026-12-31 06:19:41.779416+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-1688-7585-8bff-ac7d3ef6298b', 2, 1, 0, NULL, '2026-12-31 06:19:41.577028+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-203b-770a-afd0-10f0b0c247a9', 2, 1, 0, NULL, '2026-12-31 06:19:44.059822+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-212c-751c-a2c0-270f0880d643', 2, 1, 0, NULL, '2026-12-31 06:19:44.301394+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-210d-7161-9f0c-64c8fd343fdf', 2, 1, 0, NULL, '2026-12-31 06:19:44.269965+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-210d-7161-9f0c-64c8fd343fdf', 5, 6, 0, '01a2cac1-2115-71b8-8793-faaf8e145ebd', '2026-12-31 06:19:44.269965+00', 'Done.', '''HEA9Jg4S'':1 ''day20818'''),
	('01a2cac1-20aa-71b1-a511-e74c00578d48', 2, 1, 0, NULL, '2026-12-31 06:19:44.171421+00', 'Do it.', '''DpBNy830'':2 ''day20818'' ''h5EsiOLN'':1'),
	('01a2cac1-20aa-71b1-a511-e74c00578d48', 5, 5, 0, '01a2cac1-20b5-7523-8a22-cfe269a34052', '2026-12-31 06:19:44.171421+00', 'Done.', '''HEA9Jg4S'':1 ''day20818''');

INSERT INTO baton.passes VALUES
	('settled', '01a2cac1-202a-74e1-abdd-05e1d99ac5ae', 'bb36b088-b44d-ce01-1f4f-35824c1a3a36', 'build', 'KEY', NULL, '{agent}', '{keyed}', '7fc22458-cd19-a6fe-79a3-54b25d911468', NULL, 'root', '2026-12-31 06:19:44.043431+00', NULL, NULL),
	('settled', 'd108321d-ef6d-7f94-70d9-01e8aeae5b79', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'CHAT_LINK', NULL, '{member}', '{}', '00000000-0000-0000-0000-000000000000', 'U2', 'bridge', '2026-12-31 06:19:44.126489+00', NULL, NULL),
	('settled', '01a2cac1-2019-7422-bbdd-9488b746c812', 'ccf2c333-3db2-a8e3-a233-ba0c73d944ad', 'eli', 'SIGN_IN', NULL, '{member}', '{}', '3b2867ce-dce5-38aa-d87d-6c028d982270', 'Desk', 'root', '2026-12-31 06:19:44.034029+00', NULL, '2026-12-31 06:19:44.430516+00');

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
	('crashed', 'errand', '2026-12-31 06:19:52.785472+00'),
	('crashed', 'studio', '2026-12-31 06:19:52.785472+00'),
	('crashed', 'forgetful', '2026-12-31 06:19:52.899691+00'),
	('crashed', 'idle', '2026-12-31 06:19:52.899691+00'),
	('crashed', 'parent', '2026-12-31 06:19:52.899691+00'),
	('settled', 'auditor', '2026-12-31 06:19:52.899691+00'),
	('settled', 'busy', '2026-12-31 06:19:52.899691+00'),
	('settled', 'careful', '2026-12-31 06:19:52.899691+00'),
	('settled', 'curious', '2026-12-31 06:19:52.899691+00'),
	('settled', 'studio', '2026-12-31 06:19:52.899691+00'),
	('settled', 'lavish', '2026-12-31 06:19:48.900272+00'),
	('settled', 'keyed', '2026-12-31 06:19:49.182291+00'),
	('settled', 'heard', '2026-12-31 06:19:49.278334+00'),
	('settled', 'thrifty', '2026-12-31 06:19:51.290194+00'),
	('crashed', 'origin', '2026-12-31 06:19:52.760212+00');

INSERT INTO baton.questions VALUES
	('settled', '01a2cac1-0abd-7662-b247-58e3f66e2db1', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', '01a2cac1-0aab-715b-99ee-3000e6bd8046', false, 'May I?', '{yes,no}', 'yes', 'ada', '2026-12-31 06:19:38.573007+00', 7, '2026-12-31 06:19:38.558609+00', '{"",""}', false, false, NULL, '{}', '{yes}', NULL, false, false, false),
	('settled', '01a2cac1-0ad4-74e7-91e3-9d257519266a', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', '01a2cac1-0aab-715b-99ee-3000e6bd8046', false, 'Which?', '{}', NULL, NULL, NULL, NULL, '2026-12-31 06:19:38.581945+00', '{}', false, true, NULL, '{}', '{}', NULL, false, false, false),
	('settled', '01a2cac1-169b-7784-b7ff-4bd1ae3c3f00', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ ls', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 06:19:41.608152+00', 7, '2026-12-31 06:19:41.596982+00', '{"","Exactly: ls",""}', false, true, '{"heading":"May I?","tool":"shell","command":"ls","edits":[],"arguments":null,"like":"Exactly: ls"}', '{227d840c-1fe1-b180-974c-8409a9a73a2a}', '{Allow}', NULL, false, false, false),
	('settled', '01a2cac1-16af-74cf-8251-fc393b8a67d0', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ rm', '{Allow,"Allow for this conversation",Deny}', 'Deny, Keep it.', 'ada', '2026-12-31 06:19:41.625541+00', 11, '2026-12-31 06:19:41.617374+00', '{"","Exactly: rm",""}', false, true, '{"heading":"May I?","tool":"shell","command":"rm","edits":[],"arguments":null,"like":"Exactly: rm"}', '{6c67c08a-9751-b54f-bb60-a7790c4940ab}', '{Deny}', 'Keep it.', false, false, false),
	('settled', '01a2cac1-16c4-77a4-9a0f-b26d655eb443', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ cp', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 06:19:41.645816+00', 15, '2026-12-31 06:19:41.637102+00', '{"","Exactly: cp",""}', false, true, '{"heading":"May I?","tool":"shell","command":"cp","edits":[],"arguments":null,"like":"Exactly: cp"}', '{6a30309b-2a1a-2026-e056-fde89c584e26}', '{"Allow for this conversation"}', NULL, false, false, false),
	('settled', '01a2cac1-16e3-70cf-965e-259d228c695c', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow for this conversation', 'ada', '2026-12-31 06:19:41.678083+00', 20, '2026-12-31 06:19:41.668689+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{63e27872-7083-4c52-c695-42c15df00e33}', '{"Allow for this conversation"}', NULL, false, false, true),
	('settled', '01a2cac1-16f4-76e4-a840-bcc59a1fbed0', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ make', '{Allow,"Allow for this conversation",Deny}', 'Allow', 'ada', '2026-12-31 06:19:41.685843+00', 23, '2026-12-31 06:19:41.685843+00', '{"","Exactly: make",""}', false, true, '{"heading":"May I?","tool":"shell","command":"make","edits":[],"arguments":null,"like":"Exactly: make"}', '{63e27872-7083-4c52-c695-42c15df00e33}', '{Allow}', NULL, false, true, false),
	('settled', '01a2cac1-16fd-701c-899c-d87f3283f20e', '01a2cac1-1689-7710-bb92-e32db6629a26', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1690-76ce-81c7-7d032a94bc83', false, 'May I?

$ mv

a
+b', '{Allow,Deny}', NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.694468+00', '{"",""}', false, true, '{"heading":"May I?","tool":"shell","command":"mv","edits":[{"path":"a","diff":"+b"}],"arguments":null,"like":null}', '{}', '{}', NULL, true, false, false);

INSERT INTO baton.reports VALUES
	('settled', '01a2cac1-08a4-7676-8667-f48e1eb7f525', 'A sunset.', NULL),
	('settled', '01a2cac1-099e-72d3-b063-90ec523b0fbc', 'Half of one.', 'No red.'),
	('settled', '01a2cac1-134c-74ab-93c2-15db54b44fe9', NULL, NULL),
	('settled', '01a2cac1-13d5-7008-9150-072b84a42066', '42', NULL),
	('settled', '01a2cac1-13c3-73fa-9ccd-a17394304db0', 'It is 42.', NULL),
	('settled', '01a2cac1-147f-7506-b30d-50d0c042d593', 'Notes.', NULL),
	('settled', '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', 'Notes.', NULL),
	('settled', '01a2cac1-1509-723e-94e8-0f4ef7c82932', 'Notes.', NULL),
	('settled', '01a2cac1-1529-73dc-bad7-97c4bd5d064f', 'Notes.', NULL),
	('settled', '01a2cac1-1569-7015-8050-ac5da811299a', 'Notes.', NULL),
	('settled', '01a2cac1-1596-724d-99bc-4e8d966e0844', 'Done.', NULL),
	('settled', '01a2cac1-1625-76c8-8226-419522d90ac9', '**Mended.**', NULL),
	('settled', '01a2cac1-1671-712c-9be5-4026f6f845d7', 'Done.', NULL),
	('settled', '01a2cac1-17c6-765c-a334-3607f9abee7c', NULL, NULL),
	('settled', '01a2cac1-17f8-7238-a4e6-1e077290b8e5', NULL, NULL),
	('settled', '01a2cac1-1821-737b-b679-3829cb7b940c', NULL, NULL),
	('settled', '01a2cac1-20b5-7523-8a22-cfe269a34052', 'Done.', NULL),
	('settled', '01a2cac1-2115-71b8-8793-faaf8e145ebd', 'Done.', NULL),
	('crashed', '01a2cac1-2e7d-7129-babe-621214abcfb7', 'Done.', NULL),
	('crashed', '01a2cac1-2ec6-76e0-8918-d29cd89e2b35', 'Done.', NULL),
	('crashed', '01a2cac1-2eaf-7375-9748-c98be4e055c2', 'Done.', NULL),
	('crashed', '01a2cac1-2eb7-7080-93fb-4dc2fddd3979', 'Done.', NULL);

INSERT INTO baton.revocations VALUES
	('settled', 'pas_01a2cac11fdd73e9bf864e4de3bb6974', '2026-12-31 06:19:43.985374+00'),
	('settled', 'pas_01a2cac11ff770b097be53837e960f83', '2026-12-31 06:19:44.019534+00'),
	('settled', 'pas_01a2cac120327673b244da98a7447b06', '2026-12-31 06:19:44.079615+00'),
	('settled', 'eve', '2026-12-31 06:19:44.333877+00');

INSERT INTO baton.rounds VALUES
	('settled', '01a2cac1-1474-726f-9528-17aae4ff8994', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 1, '01a2cac1-1477-7674-9657-dfcb281fd97b', NULL, '2026-12-31 06:19:41.046327+00', NULL),
	('settled', '01a2cac1-14cb-7717-8148-434a77dc57bf', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 2, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', '01a2cac1-1500-768e-98da-6b08fd626f73', '2026-12-31 06:19:41.133399+00', NULL),
	('settled', '01a2cac1-1521-7441-a6ab-acdce05a75d2', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 3, '01a2cac1-1523-7096-aeea-93823576b7f9', '01a2cac1-1562-724e-8af5-0da750cecffa', '2026-12-31 06:19:41.218956+00', 9),
	('settled', '01a2cac1-1586-75dd-9e2a-235e45a19730', '01a2cac1-157f-75e1-ba5c-c20ba244c64b', 1, '01a2cac1-1587-716d-8b65-edd1b8c43930', NULL, '2026-12-31 06:19:41.319285+00', NULL);

INSERT INTO baton.run_stats VALUES
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'epoch_started', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', -1, 'grounding', 1, 12, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'thinking', 1, 15, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', -1, 'run_metadata', 1, 11, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'run_error', 1, 20, 1, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', -1, 'final_summary', 1, 25, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'tool_call', 1, 17, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'tool_result', 1, 18, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'diagnostic', 1, 19, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'epoch_ended', 1, 23, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'plan', 1, 14, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', -1, 'usage', 1, 24, 0, 120, 30, 0.25, 150, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'gate_verdict', 1, 22, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'progress', 1, 16, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-08a4-7676-8667-f48e1eb7f525', 0, 'assistant_text', 1, 21, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-09db-727e-adec-d27e354b7906', -1, 'assistant_text', 1, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-13d5-7008-9150-072b84a42066', -1, 'progress', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-1625-76c8-8226-419522d90ac9', -1, 'text_abandoned', 1, 6, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-1625-76c8-8226-419522d90ac9', -1, 'assistant_text', 1, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2cac1-1625-76c8-8226-419522d90ac9', -1, 'usage', 1, 7, 0, 9, 1, 0.5, 10, 4, 2),
	('01a2cac1-17c6-765c-a334-3607f9abee7c', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2cac1-17f8-7238-a4e6-1e077290b8e5', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2cac1-1821-737b-b679-3829cb7b940c', -1, 'usage', 1, 5, 0, NULL, NULL, 2, 20, NULL, NULL),
	('01a2cac1-2115-71b8-8793-faaf8e145ebd', -1, 'usage', 1, 5, 0, NULL, NULL, NULL, 20, NULL, NULL);

INSERT INTO baton.runs VALUES
	('settled', '01a2cac1-08a4-7676-8667-f48e1eb7f525', '01a2cac1-088c-7153-bf1e-8066c29f3846', '', '01a2cac1-088d-765a-842e-97977a38e233', 1, '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 'ada', 'sunset', '{OUTPUT}', NULL, 'FRAME.png', 'COMPLETED', 3600, '2026-12-31 07:19:38.035017+00', false, NULL, false, 2, 25, 'e2657821-6d70-0f1b-125d-c21bb4ce190d', '2026-12-31 06:19:38.035017+00', '2026-12-31 06:19:38.216684+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', true, false, NULL),
	('settled', '01a2cac1-099e-72d3-b063-90ec523b0fbc', '01a2cac1-0992-7531-8beb-e4d1825dcf14', '', '01a2cac1-0992-7531-8beb-e4d4ccabbeee', 1, '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 'ada', 'sunset', '{OUTPUT}', NULL, NULL, 'FAILED', 3600, '2026-12-31 07:19:38.273756+00', false, NULL, false, 2, 4, 'cc03187f-994c-7029-0e73-3fe21d53dbf8', '2026-12-31 06:19:38.273756+00', '2026-12-31 06:19:38.290698+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-0ae7-769a-b740-be776fee8a27', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', 1, '01a2cac1-0add-7699-b408-5b82c3b3d892', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 06:19:39.602914+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:19:38.602914+00', '2026-12-31 06:19:39.67579+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-0f1f-74f9-a5ad-e1428f022c49', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', 2, '01a2cac1-0add-7699-b408-5b82c3b3d892', 'ada', NULL, '{}', NULL, NULL, 'LOST', 1, '2026-12-31 06:19:40.680361+00', false, NULL, false, 6, 7, NULL, '2026-12-31 06:19:39.680361+00', '2026-12-31 06:19:40.687879+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-132d-743a-8613-2fd3fa48ca5a', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', '', '01a2cac1-1323-77ff-ab8b-9392646ccd45', 1, '01a2cac1-0add-7699-b408-5b82c3b3d892', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:19:40.71849+00', false, NULL, false, 11, 13, NULL, '2026-12-31 06:19:40.71849+00', '2026-12-31 06:19:40.729743+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-134c-74ab-93c2-15db54b44fe9', '01a2cac1-1342-774f-8842-d029ce5f5877', '', '01a2cac1-1342-774f-8842-d02cf94a241b', 1, '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:19:40.749659+00', false, NULL, false, 2, 5, '18d05d66-996a-5854-4de5-3f4ce5a45c67', '2026-12-31 06:19:40.749659+00', '2026-12-31 06:19:40.803118+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-13d5-7008-9150-072b84a42066', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', '01a2cac1-13ce-715d-a9c0-443863a13a48', 1, '01a2cac1-13cd-749b-b511-768c5166e3a1', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:40.887128+00', false, NULL, false, 2, 5, '6d5b64fe-4706-f352-7011-66cf3cfbea0c', '2026-12-31 06:19:40.887128+00', '2026-12-31 06:19:40.907049+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1529-73dc-bad7-97c4bd5d064f', '01a2cac1-146d-753a-95f8-3339c844bbad', '', '01a2cac1-1523-7096-aeea-938527fed13b', 1, '01a2cac1-1523-7096-aeea-93823576b7f9', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.225979+00', false, NULL, false, 14, 16, '1b129b76-0f51-928e-3b1c-e8181679dba9', '2026-12-31 06:19:41.225979+00', '2026-12-31 06:19:41.281409+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-13c3-73fa-9ccd-a17394304db0', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'ada', '01a2cac1-13bd-75c9-b160-294be77bf05d', 1, '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:40.867836+00', true, 2, false, 4, 8, '426ba795-fdfd-be72-8c61-688e6ecfe0e6', '2026-12-31 06:19:40.867836+00', '2026-12-31 06:19:40.939379+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-147f-7506-b30d-50d0c042d593', '01a2cac1-146d-753a-95f8-3339c844bbad', '', '01a2cac1-1477-7674-9657-dfce1f266f98', 1, '01a2cac1-1477-7674-9657-dfcb281fd97b', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.056185+00', false, NULL, false, 2, 4, 'e462c2fe-8378-ad79-2ad8-36ddaa768762', '2026-12-31 06:19:41.056185+00', '2026-12-31 06:19:41.114359+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', '01a2cac1-146d-753a-95f8-3339c844bbad', '', '01a2cac1-14ce-76c9-9be3-a382e9875a06', 1, '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.142276+00', false, NULL, false, 8, 10, '1b129b76-0f51-928e-3b1c-e8181679dba9', '2026-12-31 06:19:41.142276+00', '2026-12-31 06:19:41.18371+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1509-723e-94e8-0f4ef7c82932', '01a2cac1-146d-753a-95f8-333a4e8217fc', '', '01a2cac1-1500-768e-98da-6b0b9e0320ca', 1, '01a2cac1-1500-768e-98da-6b08fd626f73', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.195124+00', false, NULL, false, 2, 4, '1087026a-f51f-f6be-dc40-a45da054199b', '2026-12-31 06:19:41.195124+00', '2026-12-31 06:19:41.209677+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1569-7015-8050-ac5da811299a', '01a2cac1-146d-753a-95f8-333a4e8217fc', '', '01a2cac1-1562-724e-8af5-0daa4d26146a', 1, '01a2cac1-1562-724e-8af5-0da750cecffa', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.290304+00', false, NULL, false, 8, 10, '884eac69-91ce-fd48-137d-0c23bf06c491', '2026-12-31 06:19:41.290304+00', '2026-12-31 06:19:41.304611+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1596-724d-99bc-4e8d966e0844', '01a2cac1-158f-726b-9f58-0c5e91503fef', 'ada', '01a2cac1-158f-726b-9f58-0c61d3684aa2', 1, '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 'ada', 'sunset', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.335213+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:41.335213+00', '2026-12-31 06:19:41.343072+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1729-779a-9e03-bb9cd15c12f1', '01a2cac1-170f-7077-aea8-638f05bda30c', '', '01a2cac1-170f-7077-aea8-63926ec39e4d', 2, '01a2cac1-170e-7251-9132-283f2e364d5c', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:19:41.738455+00', false, NULL, false, 6, 7, NULL, '2026-12-31 06:19:41.738455+00', '2026-12-31 06:19:41.749993+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1625-76c8-8226-419522d90ac9', '01a2cac1-161d-745c-817c-bbdd64958d5c', '', '01a2cac1-161d-745c-817c-bbe06b44e4eb', 1, '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.478568+00', false, NULL, false, 2, 7, '88d546d9-395f-a614-cb66-39cea9ee35b6', '2026-12-31 06:19:41.478568+00', '2026-12-31 06:19:41.527763+00', 'desk', 'desk', NULL, 'worker', '2026-12-31 06:19:32.847+00', true, true, NULL),
	('settled', '01a2cac1-1671-712c-9be5-4026f6f845d7', '01a2cac1-161d-745c-817c-bbdd64958d5c', '', '01a2cac1-166b-70b5-9805-e53962ad1413', 1, '01a2cac1-1668-77af-ad9b-c89652d148e4', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:41.554355+00', false, NULL, false, 11, 13, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:41.554355+00', '2026-12-31 06:19:41.564464+00', 'cellar', 'cellar', 'desk', 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1717-7379-85d0-1ce9431652d7', '01a2cac1-170f-7077-aea8-638f05bda30c', '', '01a2cac1-170f-7077-aea8-63926ec39e4d', 1, '01a2cac1-170e-7251-9132-283f2e364d5c', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:19:41.720785+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:19:41.720785+00', '2026-12-31 06:19:41.728983+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-173d-72ce-b3aa-64f80b7642f5', '01a2cac1-170f-7077-aea8-638f05bda30c', '', '01a2cac1-170f-7077-aea8-63926ec39e4d', 3, '01a2cac1-170e-7251-9132-283f2e364d5c', 'ada', NULL, '{}', NULL, NULL, 'LOST', 3600, '2026-12-31 07:19:41.757911+00', false, NULL, false, 9, 10, NULL, '2026-12-31 06:19:41.757911+00', '2026-12-31 06:19:41.76944+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-17c6-765c-a334-3607f9abee7c', '01a2cac1-17be-700e-a377-be0c7b946feb', '', '01a2cac1-17be-700e-a377-be0f6e36e128', 1, '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:19:41.921647+00', false, NULL, false, 2, 6, '18d05d66-996a-5854-4de5-3f4ce5a45c67', '2026-12-31 06:19:41.895881+00', '2026-12-31 06:19:41.929472+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-17f8-7238-a4e6-1e077290b8e5', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', '', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', 1, '01a2cac1-17f1-716e-b53b-59d19b228771', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:19:41.963525+00', false, NULL, false, 2, 6, '18d05d66-996a-5854-4de5-3f4ce5a45c67', '2026-12-31 06:19:41.945558+00', '2026-12-31 06:19:41.970533+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1821-737b-b679-3829cb7b940c', '01a2cac1-181a-768a-9b48-7d3a8b91308d', '', '01a2cac1-181a-768a-9b48-7d3da057e9f7', 1, '01a2cac1-1819-72b1-af35-c9e70640127f', 'ada', NULL, '{}', NULL, NULL, 'STOPPED', 3600, '2026-12-31 07:19:43.931185+00', false, NULL, false, 2, 6, '18d05d66-996a-5854-4de5-3f4ce5a45c67', '2026-12-31 06:19:41.986371+00', '2026-12-31 06:19:43.937545+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-2044-77e6-a167-ee85f1414075', '01a2cac1-203c-7126-93a2-3131fa3a25b2', '', '01a2cac1-203c-7126-93a2-313400848833', 1, '01a2cac1-203b-770a-afd0-10f0b0c247a9', 'ada', NULL, '{}', NULL, NULL, 'LOST', 30, '2026-12-31 06:20:14.069422+00', false, NULL, false, 2, 4, NULL, '2026-12-31 06:19:44.069422+00', '2026-12-31 06:19:44.083951+00', NULL, NULL, NULL, 'build', '2026-12-31 06:19:44.051398+00', false, false, '01a2cac1-2032-7673-b244-da98a7447b06'),
	('settled', '01a2cac1-20b5-7523-8a22-cfe269a34052', '01a2cac1-20ab-7344-8304-e543f4e84054', '', '01a2cac1-20ab-7344-8304-e546ec77fec0', 1, '01a2cac1-20aa-71b1-a511-e74c00578d48', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:44.182693+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:44.182693+00', '2026-12-31 06:19:44.197875+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-2115-71b8-8793-faaf8e145ebd', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', '', '01a2cac1-210e-72f4-b60f-9bca67da1ae5', 1, '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:44.278352+00', false, NULL, false, 2, 5, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:44.278352+00', '2026-12-31 06:19:44.295743+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('crashed', '01a2cac1-2ec6-76e0-8918-d29cd89e2b35', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', '', '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', 1, '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:47.782946+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:47.782946+00', '2026-12-31 06:19:47.793265+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:47.635+00', false, false, NULL),
	('settled', '01a2cac1-09db-727e-adec-d27e354b7906', '01a2cac1-09d4-70a4-a442-a415dbd3d454', '', '01a2cac1-09d4-70a4-a442-a418dc843ea8', 1, '01a2cac1-09d3-76e1-8644-81304c6a3207', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:38.33227+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', true, false, NULL),
	('settled', '01a2cac1-0aab-715b-99ee-3000e6bd8046', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', '', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', 1, '01a2cac1-0aa1-725b-8fe8-66b33063d249', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:38.544634+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-1429-70f0-b882-b34a3b9eb7d0', '01a2cac1-1423-746e-af16-158a5930aac4', '01a2cac1-1423-746e-af16-158a5930aac4', '01a2cac1-1423-746e-af16-158dc4fdcbc8', 1, '01a2cac1-1421-7124-accf-a0c37b6faf24', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:40.970729+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('settled', '01a2cac1-15ab-72a1-8e99-22c69217d66a', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 'ada', '01a2cac1-158f-726b-9f58-0c678982a493', 1, '01a2cac1-158f-726b-9f58-0c631bf01e0c', 'ada', 'dawn', '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:41.35667+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL),
	('crashed', '01a2cac1-2e7d-7129-babe-621214abcfb7', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', '', '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', 1, '01a2cac1-2e6e-766c-b063-207ffc7c9675', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:47.713646+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:47.713646+00', '2026-12-31 06:19:47.723529+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:47.635+00', false, false, NULL),
	('crashed', '01a2cac1-2eaf-7375-9748-c98be4e055c2', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', '', '01a2cac1-2e96-7212-b3ac-369a8d2cf943', 1, '01a2cac1-2e95-70ba-9823-999849851cac', 'ada', NULL, '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:47.760738+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:47.760738+00', '2026-12-31 06:19:47.847476+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:47.635+00', false, false, NULL),
	('crashed', '01a2cac1-2eb7-7080-93fb-4dc2fddd3979', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', '', '01a2cac1-2e9e-76ee-85e0-b1c151144c96', 1, '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 'ada', 'one', '{}', NULL, NULL, 'COMPLETED', 3600, '2026-12-31 07:19:47.768727+00', false, NULL, false, 2, 4, '67760e54-2451-3177-092d-44e66dbe1e2a', '2026-12-31 06:19:47.768727+00', '2026-12-31 06:19:47.860925+00', NULL, NULL, NULL, 'worker', '2026-12-31 06:19:47.635+00', false, false, NULL),
	('crashed', '01a2cac1-2e57-71af-aa59-36f9ab39edf0', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', '', '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', 1, '01a2cac1-2e48-7156-a4b4-bba88100a563', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:47.67434+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:47.635+00', false, false, NULL),
	('settled', '01a2cac1-1690-76ce-81c7-7d032a94bc83', '01a2cac1-1689-7710-bb92-e32db6629a26', '', '01a2cac1-1689-7710-bb92-e33029051442', 1, '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 'ada', NULL, '{}', NULL, NULL, 'RUNNING', 3600, '2999-01-01 00:00:00+00', false, NULL, false, 2, NULL, NULL, '2026-12-31 06:19:41.586419+00', NULL, NULL, NULL, NULL, 'worker', '2026-12-31 06:19:32.847+00', false, false, NULL);

INSERT INTO baton.sessions VALUES
	('settled', '01a2cac0-f49b-7195-a7a7-07bed972e892', '', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:32.967637+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:37.743055+00', '2026-12-31 06:19:37.78517+00', '2026-12-31 06:19:32.890961+00', NULL, NULL, 4, 845844595, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-088c-7153-bf1e-8066c29f3846', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, '2026-12-31 06:19:38.216684+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:37.996413+00', NULL, NULL, 9, -1915952429, 1, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 'painter', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:38.290698+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:38.257912+00', NULL, NULL, 3, -1772869729, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 'busy', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 13, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:38.323802+00', NULL, NULL, 14, 1052070565, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 'curious', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 10, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:38.530851+00', NULL, NULL, 4, 309808071, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 'frail', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, '2026-12-31 06:19:40.706462+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:38.590282+00', NULL, NULL, 7, 1254425355, 0, NULL, NULL, 0, -1),
	('settled', '01a2cac1-1366-70c1-bf4e-71362f709141', 'detached', 'WORKSPACE', 'ada', '01a2cac1-1342-774f-8842-d029ce5f5877', NULL, DEFAULT, 2, '2026-12-31 06:19:40.774054+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.774053+00', NULL, NULL, 0, -571848105, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 'child', 'WORKSPACE', 'ada', '01a2cac1-1342-774f-8842-d029ce5f5877', NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:40.791513+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.762097+00', NULL, NULL, 1, 329365697, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1342-774f-8842-d029ce5f5877', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 06:19:40.803118+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.738275+00', NULL, NULL, 5, -1964382491, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 'wrong', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:40.828846+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.814269+00', NULL, NULL, 1, -1590636543, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', 'right', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:19:40.828848+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.828847+00', NULL, NULL, 0, 816168797, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 'payroll', 'INTERNAL', 'ada', NULL, '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', DEFAULT, 7, NULL, '2026-12-31 06:19:40.907049+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.877903+00', NULL, NULL, 3, -426256871, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1423-746e-af16-158a5930aac4', 'auditor', 'INTERNAL', 'ada', NULL, '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', DEFAULT, 4, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.962648+00', NULL, NULL, 1, -1193610021, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 'withheld', 'INTERNAL', 'ada', NULL, '01a2cac1-1433-7089-9d1a-0d25fff154c7', DEFAULT, 3, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:40.995264+00', NULL, NULL, 1, 119499949, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 7, NULL, '2026-12-31 06:19:44.295743+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:44.269964+00', NULL, NULL, 3, 472491983, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-146d-753a-95f8-3339c844bbad', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 18, NULL, '2026-12-31 06:19:41.281409+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.046326+00', NULL, NULL, 17, -920824083, 0, NULL, 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'critic', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, NULL, '2026-12-31 06:19:41.304611+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.183711+00', NULL, NULL, 7, 820859879, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1580-7708-8131-3591fa1a56de', 'coder', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:19:41.319285+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.319284+00', NULL, NULL, 0, 1268604841, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:19:41.326927+00', NULL, '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.326926+00', NULL, NULL, 0, -392735105, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-158f-726b-9f58-0c5e91503fef', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:41.343072+00', '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.326922+00', NULL, NULL, 2, -903017103, 1, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 'studio', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, NULL, '01a2cac1-158e-7749-ba9a-c8ce5f38adbf', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.326924+00', NULL, NULL, 2, 586950119, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-161d-745c-817c-bbdd64958d5c', 'mender', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 15, NULL, '2026-12-31 06:19:41.564464+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.468536+00', 'cellar', 'cellar', 9, -343975793, 0, 'main', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 0, NULL),
	('settled', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.779415+00', NULL, NULL, 1, -595721689, 0, NULL, NULL, 5, NULL),
	('settled', '01a2cac1-175f-75bc-acff-69fde06160bd', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.790862+00', NULL, NULL, 0, 1911165013, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:19:41.970533+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.937804+00', NULL, NULL, 4, -2134368525, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1767-7360-bf0e-56c1662694cb', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:41.816685+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.799558+00', NULL, NULL, 3, 1072786861, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1771-74b3-a660-834419190b96', 'orderly', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:41.824903+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.808761+00', NULL, NULL, 1, 829183333, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-17be-700e-a377-be0c7b946feb', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:19:41.929472+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.886266+00', NULL, NULL, 4, -1825018117, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e68-72fb-b1eb-d437860a5953', 'child', 'WORKSPACE', 'ada', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', NULL, DEFAULT, 2, '2026-12-31 06:19:47.687984+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.687983+00', NULL, NULL, 0, 810326237, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 'lavish', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 8, NULL, '2026-12-31 06:19:43.937545+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.978211+00', NULL, NULL, 6, 262635301, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 'keyed', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, '2026-12-31 06:19:44.059822+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:44.059821+00', NULL, NULL, 2, -128987197, 0, NULL, NULL, 0, -1),
	('settled', '01a2cac1-20ab-7344-8304-e543f4e84054', 'heard', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:44.197875+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:44.17142+00', NULL, NULL, 2, 2096157289, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 'forgetful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:47.793265+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.873848+00', NULL, '2026-12-31 06:19:47.776573+00', NULL, NULL, 3, -1513445499, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'assistant', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 06:19:40.939379+00', NULL, NULL, false, 'bridge', 'DIRECT', 'ada', '2999-01-01 00:00:00+00', 2, NULL, NULL, '2026-12-31 06:19:40.842242+00', NULL, NULL, 9, -471830631, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-1433-7089-9d1a-0d25fff154c7', 'host', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:40.980423+00', NULL, false, 'bridge', 'EXTERNAL', NULL, '2999-01-01 00:00:00+00', 4, NULL, NULL, '2026-12-31 06:19:40.980422+00', NULL, NULL, 4, -1754485577, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-15b6-73ed-888e-2c3d2e9930ec', '', 'PRIVATE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:41.383426+00', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.391817+00', '2026-12-31 06:19:41.415377+00', '2026-12-31 06:19:41.365569+00', NULL, NULL, 4, 1790718233, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-1689-7710-bb92-e32db6629a26', 'careful', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 27, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.577027+00', NULL, NULL, 13, -799364117, 0, NULL, NULL, 0, NULL),
	('settled', '01a2cac1-170f-7077-aea8-638f05bda30c', 'weary', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 12, '2026-12-31 06:19:41.76944+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:41.711462+00', NULL, NULL, 6, -869582481, 0, NULL, NULL, 0, 0),
	('settled', '01a2cac1-212d-7115-b939-6a210370c609', 'thrifty', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 4, NULL, '2026-12-31 06:19:44.308582+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:44.301393+00', NULL, NULL, 1, -1791181095, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 'origin', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:47.723529+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.699+00', NULL, NULL, 3, 886796955, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:19:47.741713+00', NULL, '01a2cac1-2e9d-722f-b985-a1c165337308', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.741712+00', NULL, NULL, 0, 256389247, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 'parent', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 5, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.660422+00', NULL, NULL, 3, -1561898717, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 'errand', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:47.847476+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.734318+00', NULL, NULL, 2, -754894553, 0, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 'studio', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 6, NULL, '2026-12-31 06:19:47.860925+00', '01a2cac1-2e9d-722f-b985-a1c165337308', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.74171+00', NULL, NULL, 2, 1096689763, 1, NULL, NULL, 0, NULL),
	('crashed', '01a2cac1-2f2b-7453-b157-35161e4fa57b', 'late', 'WORKSPACE', 'ada', NULL, NULL, DEFAULT, 2, '2026-12-31 06:19:47.883121+00', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:19:47.88312+00', NULL, NULL, 0, 1741338233, 0, NULL, NULL, 0, 0);

INSERT INTO baton.status_changes VALUES
	('settled', '01a2cac0-f48d-711b-9693-47c89b68b423', 1, 'ACCEPTED', NULL, '01a2cac0-f49b-7195-a7a7-07c13f5bb927', 'ada', '2026-12-31 06:19:32.890962+00'),
	('settled', '01a2cac0-f48d-711b-9693-47c89b68b423', 2, 'RUNNING', NULL, '01a2cac0-f49b-7195-a7a7-07c13f5bb927', NULL, '2026-12-31 06:19:32.942481+00'),
	('settled', '01a2cac0-f48d-711b-9693-47c89b68b423', 3, 'COMPLETED', NULL, '01a2cac0-f49b-7195-a7a7-07c13f5bb927', NULL, '2026-12-31 06:19:32.967637+00'),
	('settled', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 1, 'ACCEPTED', NULL, '01a2cac1-088d-765a-842e-97977a38e233', 'ada', '2026-12-31 06:19:37.996414+00'),
	('settled', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 2, 'RUNNING', NULL, '01a2cac1-088d-765a-842e-97977a38e233', NULL, '2026-12-31 06:19:38.035017+00'),
	('settled', '01a2cac1-087e-70b7-bedf-448fb7fa5a32', 3, 'COMPLETED', NULL, '01a2cac1-088d-765a-842e-97977a38e233', NULL, '2026-12-31 06:19:38.216684+00'),
	('settled', '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 1, 'ACCEPTED', NULL, '01a2cac1-0992-7531-8beb-e4d4ccabbeee', 'ada', '2026-12-31 06:19:38.257913+00'),
	('settled', '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 2, 'RUNNING', NULL, '01a2cac1-0992-7531-8beb-e4d4ccabbeee', NULL, '2026-12-31 06:19:38.273756+00'),
	('settled', '01a2cac1-0991-71bb-b0bc-590d99e9e2c3', 3, 'FAILED', NULL, '01a2cac1-0992-7531-8beb-e4d4ccabbeee', NULL, '2026-12-31 06:19:38.290698+00'),
	('settled', '01a2cac1-09d3-76e1-8644-81304c6a3207', 1, 'ACCEPTED', NULL, '01a2cac1-09d4-70a4-a442-a418dc843ea8', 'ada', '2026-12-31 06:19:38.323803+00'),
	('settled', '01a2cac1-09d3-76e1-8644-81304c6a3207', 2, 'RUNNING', NULL, '01a2cac1-09d4-70a4-a442-a418dc843ea8', NULL, '2026-12-31 06:19:38.33227+00'),
	('settled', '01a2cac1-09e6-71dd-94ff-297261036175', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.346327+00'),
	('settled', '01a2cac1-09e6-71dd-94ff-297261036175', 2, 'RUNNING', NULL, '01a2cac1-09d4-70a4-a442-a418dc843ea8', NULL, '2026-12-31 06:19:38.375071+00'),
	('settled', '01a2cac1-0a0f-722b-a269-b44c9467b115', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.384032+00'),
	('settled', '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.392668+00'),
	('settled', '01a2cac1-0a17-74aa-9a4c-92a7f17e822d', 2, 'ACCEPTED', 'WITHDRAWAL_REQUESTED', NULL, 'ada', '2026-12-31 06:19:38.422443+00'),
	('settled', '01a2cac1-0a4a-778e-9b0e-9c5df63063c1', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.44294+00'),
	('settled', '01a2cac1-0a55-731f-b8f6-c9aa742ab0dc', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.464678+00'),
	('settled', '01a2cac1-0a70-720f-b7c8-f034aa167345', 1, 'ACCEPTED', NULL, NULL, 'ada', '2026-12-31 06:19:38.481701+00'),
	('settled', '01a2cac1-0a70-720f-b7c8-f034aa167345', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:19:38.497188+00'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', 1, 'ACCEPTED', NULL, '01a2cac1-0aa3-708f-86d8-2394e4c8018e', 'ada', '2026-12-31 06:19:38.530852+00'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', 2, 'RUNNING', NULL, '01a2cac1-0aa3-708f-86d8-2394e4c8018e', NULL, '2026-12-31 06:19:38.544634+00'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', 3, 'WAITING', NULL, '01a2cac1-0aa3-708f-86d8-2394e4c8018e', NULL, '2026-12-31 06:19:38.558609+00'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', 4, 'RUNNING', NULL, '01a2cac1-0aa3-708f-86d8-2394e4c8018e', 'ada', '2026-12-31 06:19:38.573007+00'),
	('settled', '01a2cac1-0aa1-725b-8fe8-66b33063d249', 5, 'WAITING', NULL, '01a2cac1-0aa3-708f-86d8-2394e4c8018e', NULL, '2026-12-31 06:19:38.581945+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 1, 'ACCEPTED', NULL, '01a2cac1-0ade-7704-a4b6-cc25b1273df5', 'ada', '2026-12-31 06:19:38.590283+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 2, 'RUNNING', NULL, '01a2cac1-0ade-7704-a4b6-cc25b1273df5', NULL, '2026-12-31 06:19:38.602914+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 3, 'RECOVERING', 'LEASE_LAPSED', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', NULL, '2026-12-31 06:19:39.67579+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 4, 'RUNNING', NULL, '01a2cac1-0ade-7704-a4b6-cc25b1273df5', NULL, '2026-12-31 06:19:39.680361+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 5, 'FAILED', 'ATTEMPTS_EXHAUSTED', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', NULL, '2026-12-31 06:19:40.687879+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 6, 'ACCEPTED', NULL, '01a2cac1-1323-77ff-ab8b-9392646ccd45', 'ada', '2026-12-31 06:19:40.706462+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 7, 'RUNNING', NULL, '01a2cac1-1323-77ff-ab8b-9392646ccd45', NULL, '2026-12-31 06:19:40.71849+00'),
	('settled', '01a2cac1-0add-7699-b408-5b82c3b3d892', 8, 'RECOVERING', 'HANDED_BACK', '01a2cac1-1323-77ff-ab8b-9392646ccd45', NULL, '2026-12-31 06:19:40.729743+00'),
	('settled', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 1, 'ACCEPTED', NULL, '01a2cac1-1342-774f-8842-d02cf94a241b', 'ada', '2026-12-31 06:19:40.738276+00'),
	('settled', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 2, 'RUNNING', NULL, '01a2cac1-1342-774f-8842-d02cf94a241b', NULL, '2026-12-31 06:19:40.749659+00'),
	('settled', '01a2cac1-1359-753e-9313-3c68b076481c', 1, 'ACCEPTED', NULL, '01a2cac1-135a-74a0-ba21-b3e94970eea9', 'ada', '2026-12-31 06:19:40.762098+00'),
	('settled', '01a2cac1-1365-76a4-ae25-8fea7eacef6b', 1, 'ACCEPTED', NULL, '01a2cac1-1366-70c1-bf4e-713907d0c179', 'ada', '2026-12-31 06:19:40.774054+00'),
	('settled', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 3, 'RUNNING', 'STOP_REQUESTED', '01a2cac1-1342-774f-8842-d02cf94a241b', 'ada', '2026-12-31 06:19:40.783276+00'),
	('settled', '01a2cac1-1359-753e-9313-3c68b076481c', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:19:40.791513+00'),
	('settled', '01a2cac1-1341-759e-ba4b-b61e68cc86e0', 4, 'ABORTED', 'STOPPED', '01a2cac1-1342-774f-8842-d02cf94a241b', 'ada', '2026-12-31 06:19:40.803118+00'),
	('settled', '01a2cac1-138d-7440-bd78-ab923d6dfedd', 1, 'ACCEPTED', NULL, '01a2cac1-138e-74ab-849b-b84c2c3c8d9a', 'ada', '2026-12-31 06:19:40.81427+00'),
	('settled', '01a2cac1-138d-7440-bd78-ab923d6dfedd', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:19:40.828846+00'),
	('settled', '01a2cac1-139b-7065-bbe2-5c532ea9d0e7', 1, 'ACCEPTED', NULL, '01a2cac1-139e-76e7-8648-d0d978e1220f', 'ada', '2026-12-31 06:19:40.828848+00'),
	('settled', '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 1, 'ACCEPTED', NULL, '01a2cac1-13bd-75c9-b160-294be77bf05d', 'ada', '2026-12-31 06:19:40.861037+00'),
	('settled', '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 2, 'RUNNING', NULL, '01a2cac1-13bd-75c9-b160-294be77bf05d', NULL, '2026-12-31 06:19:40.867836+00'),
	('settled', '01a2cac1-13cd-749b-b511-768c5166e3a1', 1, 'ACCEPTED', NULL, '01a2cac1-13ce-715d-a9c0-443863a13a48', 'ada', '2026-12-31 06:19:40.877904+00'),
	('settled', '01a2cac1-13cd-749b-b511-768c5166e3a1', 2, 'RUNNING', NULL, '01a2cac1-13ce-715d-a9c0-443863a13a48', NULL, '2026-12-31 06:19:40.887128+00'),
	('settled', '01a2cac1-13cd-749b-b511-768c5166e3a1', 3, 'COMPLETED', NULL, '01a2cac1-13ce-715d-a9c0-443863a13a48', NULL, '2026-12-31 06:19:40.907049+00'),
	('settled', '01a2cac1-13fa-70c4-b8a5-51139976e83d', 1, 'ACCEPTED', NULL, NULL, NULL, '2026-12-31 06:19:40.920089+00'),
	('settled', '01a2cac1-13bc-77d6-9d2a-8fb8f3523c90', 3, 'COMPLETED', NULL, '01a2cac1-13bd-75c9-b160-294be77bf05d', NULL, '2026-12-31 06:19:40.939379+00'),
	('settled', '01a2cac1-1419-723c-9e87-6b6e422a31b7', 1, 'ACCEPTED', NULL, NULL, 'calendar', '2026-12-31 06:19:40.953818+00'),
	('settled', '01a2cac1-1421-7124-accf-a0c37b6faf24', 1, 'ACCEPTED', NULL, '01a2cac1-1423-746e-af16-158dc4fdcbc8', 'ada', '2026-12-31 06:19:40.962649+00'),
	('settled', '01a2cac1-1421-7124-accf-a0c37b6faf24', 2, 'RUNNING', NULL, '01a2cac1-1423-746e-af16-158dc4fdcbc8', NULL, '2026-12-31 06:19:40.970729+00'),
	('settled', '01a2cac1-1442-7558-969f-983c9854e593', 1, 'ACCEPTED', NULL, '01a2cac1-1443-77eb-b8f8-cf8f00cda62a', 'ada', '2026-12-31 06:19:40.995265+00'),
	('settled', '01a2cac1-1442-7558-969f-983c9854e593', 2, 'ACCEPTED', 'AUDIENCE_UNVERIFIED', '01a2cac1-1443-77eb-b8f8-cf8f00cda62a', NULL, '2026-12-31 06:19:41.024398+00'),
	('settled', '01a2cac1-1477-7674-9657-dfcb281fd97b', 1, 'ACCEPTED', NULL, '01a2cac1-1477-7674-9657-dfce1f266f98', 'ada', '2026-12-31 06:19:41.046327+00'),
	('settled', '01a2cac1-1477-7674-9657-dfcb281fd97b', 2, 'RUNNING', NULL, '01a2cac1-1477-7674-9657-dfce1f266f98', NULL, '2026-12-31 06:19:41.056185+00'),
	('settled', '01a2cac1-1477-7674-9657-dfcb281fd97b', 3, 'COMPLETED', NULL, '01a2cac1-1477-7674-9657-dfce1f266f98', NULL, '2026-12-31 06:19:41.114359+00'),
	('settled', '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 1, 'ACCEPTED', NULL, '01a2cac1-14ce-76c9-9be3-a382e9875a06', 'ada', '2026-12-31 06:19:41.133399+00'),
	('settled', '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 2, 'RUNNING', NULL, '01a2cac1-14ce-76c9-9be3-a382e9875a06', NULL, '2026-12-31 06:19:41.142276+00'),
	('settled', '01a2cac1-14ce-76c9-9be3-a37f765c5fd8', 3, 'COMPLETED', NULL, '01a2cac1-14ce-76c9-9be3-a382e9875a06', NULL, '2026-12-31 06:19:41.18371+00'),
	('settled', '01a2cac1-1500-768e-98da-6b08fd626f73', 1, 'ACCEPTED', NULL, '01a2cac1-1500-768e-98da-6b0b9e0320ca', 'ada', '2026-12-31 06:19:41.183712+00'),
	('settled', '01a2cac1-1500-768e-98da-6b08fd626f73', 2, 'RUNNING', NULL, '01a2cac1-1500-768e-98da-6b0b9e0320ca', NULL, '2026-12-31 06:19:41.195124+00'),
	('settled', '01a2cac1-1500-768e-98da-6b08fd626f73', 3, 'COMPLETED', NULL, '01a2cac1-1500-768e-98da-6b0b9e0320ca', NULL, '2026-12-31 06:19:41.209677+00'),
	('settled', '01a2cac1-1523-7096-aeea-93823576b7f9', 1, 'ACCEPTED', NULL, '01a2cac1-1523-7096-aeea-938527fed13b', 'ada', '2026-12-31 06:19:41.218956+00'),
	('settled', '01a2cac1-1523-7096-aeea-93823576b7f9', 2, 'RUNNING', NULL, '01a2cac1-1523-7096-aeea-938527fed13b', NULL, '2026-12-31 06:19:41.225979+00'),
	('settled', '01a2cac1-1523-7096-aeea-93823576b7f9', 3, 'COMPLETED', NULL, '01a2cac1-1523-7096-aeea-938527fed13b', NULL, '2026-12-31 06:19:41.281409+00'),
	('settled', '01a2cac1-1562-724e-8af5-0da750cecffa', 1, 'ACCEPTED', NULL, '01a2cac1-1562-724e-8af5-0daa4d26146a', 'ada', '2026-12-31 06:19:41.28141+00'),
	('settled', '01a2cac1-1562-724e-8af5-0da750cecffa', 2, 'RUNNING', NULL, '01a2cac1-1562-724e-8af5-0daa4d26146a', NULL, '2026-12-31 06:19:41.290304+00'),
	('settled', '01a2cac1-1562-724e-8af5-0da750cecffa', 3, 'COMPLETED', NULL, '01a2cac1-1562-724e-8af5-0daa4d26146a', NULL, '2026-12-31 06:19:41.304611+00'),
	('settled', '01a2cac1-1587-716d-8b65-edd1b8c43930', 1, 'ACCEPTED', NULL, '01a2cac1-1587-716d-8b65-edd4111e9331', 'ada', '2026-12-31 06:19:41.319285+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 1, 'ACCEPTED', NULL, '01a2cac1-158f-726b-9f58-0c61d3684aa2', 'ada', '2026-12-31 06:19:41.326923+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c631bf01e0c', 1, 'ACCEPTED', NULL, '01a2cac1-158f-726b-9f58-0c678982a493', 'ada', '2026-12-31 06:19:41.326925+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c690183d5a0', 1, 'ACCEPTED', NULL, '01a2cac1-158f-726b-9f58-0c6d8e307dcc', 'ada', '2026-12-31 06:19:41.326927+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 2, 'RUNNING', NULL, '01a2cac1-158f-726b-9f58-0c61d3684aa2', NULL, '2026-12-31 06:19:41.335213+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c5d9ea91d76', 3, 'COMPLETED', NULL, '01a2cac1-158f-726b-9f58-0c61d3684aa2', NULL, '2026-12-31 06:19:41.343072+00'),
	('settled', '01a2cac1-158f-726b-9f58-0c631bf01e0c', 2, 'RUNNING', NULL, '01a2cac1-158f-726b-9f58-0c678982a493', NULL, '2026-12-31 06:19:41.35667+00'),
	('settled', '01a2cac1-15b4-750d-92e8-e984fab1a055', 1, 'ACCEPTED', NULL, '01a2cac1-15b6-73ed-888e-2c40ca3c8462', 'ada', '2026-12-31 06:19:41.36557+00'),
	('settled', '01a2cac1-15b4-750d-92e8-e984fab1a055', 2, 'RUNNING', NULL, '01a2cac1-15b6-73ed-888e-2c40ca3c8462', NULL, '2026-12-31 06:19:41.37429+00'),
	('settled', '01a2cac1-15b4-750d-92e8-e984fab1a055', 3, 'COMPLETED', NULL, '01a2cac1-15b6-73ed-888e-2c40ca3c8462', NULL, '2026-12-31 06:19:41.383426+00'),
	('settled', '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 1, 'ACCEPTED', NULL, '01a2cac1-161d-745c-817c-bbe06b44e4eb', 'ada', '2026-12-31 06:19:41.468537+00'),
	('settled', '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 2, 'RUNNING', NULL, '01a2cac1-161d-745c-817c-bbe06b44e4eb', NULL, '2026-12-31 06:19:41.478568+00'),
	('settled', '01a2cac1-161b-74ec-9c6c-aa85681e53a5', 3, 'COMPLETED', NULL, '01a2cac1-161d-745c-817c-bbe06b44e4eb', NULL, '2026-12-31 06:19:41.527763+00'),
	('settled', '01a2cac1-1668-77af-ad9b-c89652d148e4', 1, 'ACCEPTED', NULL, '01a2cac1-166b-70b5-9805-e53962ad1413', 'ada', '2026-12-31 06:19:41.546285+00'),
	('settled', '01a2cac1-1668-77af-ad9b-c89652d148e4', 2, 'RUNNING', NULL, '01a2cac1-166b-70b5-9805-e53962ad1413', NULL, '2026-12-31 06:19:41.554355+00'),
	('settled', '01a2cac1-1668-77af-ad9b-c89652d148e4', 3, 'COMPLETED', NULL, '01a2cac1-166b-70b5-9805-e53962ad1413', NULL, '2026-12-31 06:19:41.564464+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 1, 'ACCEPTED', NULL, '01a2cac1-1689-7710-bb92-e33029051442', 'ada', '2026-12-31 06:19:41.577028+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 3, 'WAITING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.596982+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 4, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', 'ada', '2026-12-31 06:19:41.608152+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 5, 'WAITING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.617374+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 12, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.703047+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 1, 'ACCEPTED', NULL, '01a2cac1-170f-7077-aea8-63926ec39e4d', 'ada', '2026-12-31 06:19:41.711463+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 2, 'RUNNING', NULL, '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.720785+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 3, 'RECOVERING', 'SIGNED_OUT', '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.728983+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 5, 'RECOVERING', 'MODEL_UNAVAILABLE', '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.749993+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 6, 'RUNNING', NULL, '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.757911+00'),
	('settled', '01a2cac1-1819-72b1-af35-c9e70640127f', 3, 'RUNNING', 'TIME_LIMIT', '01a2cac1-181a-768a-9b48-7d3da057e9f7', 'baton', '2026-12-31 06:19:43.926738+00'),
	('settled', '01a2cac1-1819-72b1-af35-c9e70640127f', 4, 'ABORTED', 'TIME_LIMIT', '01a2cac1-181a-768a-9b48-7d3da057e9f7', 'baton', '2026-12-31 06:19:43.937545+00'),
	('settled', '01a2cac1-20aa-71b1-a511-e74c00578d48', 2, 'RUNNING', NULL, '01a2cac1-20ab-7344-8304-e546ec77fec0', NULL, '2026-12-31 06:19:44.182693+00'),
	('settled', '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 2, 'RUNNING', NULL, '01a2cac1-210e-72f4-b60f-9bca67da1ae5', NULL, '2026-12-31 06:19:44.278352+00'),
	('settled', '01a2cac1-212c-751c-a2c0-270f0880d643', 1, 'ACCEPTED', 'BUDGET_SPENT', '01a2cac1-212d-7115-b939-6a243afe452f', 'ada', '2026-12-31 06:19:44.301394+00'),
	('crashed', '01a2cac1-2f28-76e0-878e-3660785ae01d', 1, 'ACCEPTED', NULL, '01a2cac1-2f2b-7453-b157-3519371f29d9', 'ada', '2026-12-31 06:19:47.883121+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 2, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.586419+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 6, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', 'ada', '2026-12-31 06:19:41.625541+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 7, 'WAITING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.637102+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 4, 'RUNNING', NULL, '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.738455+00'),
	('settled', '01a2cac1-1766-7742-bc00-800de2db33b4', 1, 'ACCEPTED', NULL, '01a2cac1-1767-7360-bf0e-56c4502c5134', 'ada', '2026-12-31 06:19:41.799559+00'),
	('settled', '01a2cac1-176f-732a-8cee-f216f99a1d20', 1, 'ACCEPTED', 'DEPENDENCY', '01a2cac1-1771-74b3-a660-834731aab8ba', 'ada', '2026-12-31 06:19:41.808762+00'),
	('settled', '01a2cac1-1766-7742-bc00-800de2db33b4', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:19:41.816685+00'),
	('settled', '01a2cac1-176f-732a-8cee-f216f99a1d20', 2, 'ABORTED', 'DEPENDENCY_FAILED', NULL, NULL, '2026-12-31 06:19:41.824903+00'),
	('settled', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 1, 'ACCEPTED', NULL, '01a2cac1-17be-700e-a377-be0f6e36e128', 'ada', '2026-12-31 06:19:41.886267+00'),
	('settled', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 2, 'RUNNING', NULL, '01a2cac1-17be-700e-a377-be0f6e36e128', NULL, '2026-12-31 06:19:41.895881+00'),
	('settled', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 3, 'RUNNING', 'COST_LIMIT', '01a2cac1-17be-700e-a377-be0f6e36e128', 'baton', '2026-12-31 06:19:41.908458+00'),
	('settled', '01a2cac1-17bd-7556-8755-a697f9d4f3f3', 4, 'ABORTED', 'COST_LIMIT', '01a2cac1-17be-700e-a377-be0f6e36e128', 'baton', '2026-12-31 06:19:41.929472+00'),
	('settled', '01a2cac1-17f1-716e-b53b-59d19b228771', 3, 'RUNNING', 'TOKEN_LIMIT', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', 'baton', '2026-12-31 06:19:41.955451+00'),
	('settled', '01a2cac1-17f1-716e-b53b-59d19b228771', 4, 'ABORTED', 'TOKEN_LIMIT', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', 'baton', '2026-12-31 06:19:41.970533+00'),
	('settled', '01a2cac1-1819-72b1-af35-c9e70640127f', 1, 'ACCEPTED', NULL, '01a2cac1-181a-768a-9b48-7d3da057e9f7', 'ada', '2026-12-31 06:19:41.978212+00'),
	('settled', '01a2cac1-1819-72b1-af35-c9e70640127f', 2, 'RUNNING', NULL, '01a2cac1-181a-768a-9b48-7d3da057e9f7', NULL, '2026-12-31 06:19:41.986371+00'),
	('settled', '01a2cac1-203b-770a-afd0-10f0b0c247a9', 1, 'ACCEPTED', NULL, '01a2cac1-203c-7126-93a2-313400848833', 'ada', '2026-12-31 06:19:44.059822+00'),
	('settled', '01a2cac1-203b-770a-afd0-10f0b0c247a9', 2, 'RUNNING', NULL, '01a2cac1-203c-7126-93a2-313400848833', NULL, '2026-12-31 06:19:44.069422+00'),
	('settled', '01a2cac1-203b-770a-afd0-10f0b0c247a9', 3, 'RECOVERING', 'LEASE_REVOKED', '01a2cac1-203c-7126-93a2-313400848833', NULL, '2026-12-31 06:19:44.083951+00'),
	('settled', '01a2cac1-20aa-71b1-a511-e74c00578d48', 1, 'ACCEPTED', NULL, '01a2cac1-20ab-7344-8304-e546ec77fec0', 'ada', '2026-12-31 06:19:44.171421+00'),
	('settled', '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 3, 'COMPLETED', NULL, '01a2cac1-210e-72f4-b60f-9bca67da1ae5', NULL, '2026-12-31 06:19:44.295743+00'),
	('crashed', '01a2cac1-2e67-709b-980a-ea3e9728dbf7', 1, 'ACCEPTED', NULL, '01a2cac1-2e68-72fb-b1eb-d43ad7861b22', 'ada', '2026-12-31 06:19:47.687984+00'),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 1, 'ACCEPTED', NULL, '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', 'ada', '2026-12-31 06:19:47.776574+00'),
	('crashed', '01a2cac1-2e48-7156-a4b4-bba88100a563', 3, 'RUNNING', 'STOP_REQUESTED', '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', 'ada', '2026-12-31 06:19:47.831942+00'),
	('crashed', '01a2cac1-2e95-70ba-9823-999849851cac', 3, 'COMPLETED', NULL, '01a2cac1-2e96-7212-b3ac-369a8d2cf943', NULL, '2026-12-31 06:19:47.847476+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 3, 'COMPLETED', NULL, '01a2cac1-2e9e-76ee-85e0-b1c151144c96', NULL, '2026-12-31 06:19:47.860925+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 8, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', 'ada', '2026-12-31 06:19:41.645816+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 9, 'WAITING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.668689+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 10, 'RUNNING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', 'ada', '2026-12-31 06:19:41.678083+00'),
	('settled', '01a2cac1-1688-7585-8bff-ac7d3ef6298b', 11, 'WAITING', NULL, '01a2cac1-1689-7710-bb92-e33029051442', NULL, '2026-12-31 06:19:41.694468+00'),
	('settled', '01a2cac1-170e-7251-9132-283f2e364d5c', 7, 'RECOVERING', 'USAGE_LIMIT', '01a2cac1-170f-7077-aea8-63926ec39e4d', NULL, '2026-12-31 06:19:41.76944+00'),
	('settled', '01a2cac1-1752-70de-8454-642bbf417ea0', 1, 'ACCEPTED', 'NOT_BEFORE', '01a2cac1-1754-73a4-9d2d-ca793776f44c', 'ada', '2026-12-31 06:19:41.779416+00'),
	('settled', '01a2cac1-175d-75a3-88d7-46fc9533bf72', 1, 'ACCEPTED', 'DEPENDENCY', '01a2cac1-1760-7781-96c8-94bae5ef5760', 'ada', '2026-12-31 06:19:41.790863+00'),
	('settled', '01a2cac1-17f1-716e-b53b-59d19b228771', 1, 'ACCEPTED', NULL, '01a2cac1-17f2-7491-b0c5-ee43ff685b90', 'ada', '2026-12-31 06:19:41.937805+00'),
	('settled', '01a2cac1-17f1-716e-b53b-59d19b228771', 2, 'RUNNING', NULL, '01a2cac1-17f2-7491-b0c5-ee43ff685b90', NULL, '2026-12-31 06:19:41.945558+00'),
	('settled', '01a2cac1-20aa-71b1-a511-e74c00578d48', 3, 'COMPLETED', NULL, '01a2cac1-20ab-7344-8304-e546ec77fec0', NULL, '2026-12-31 06:19:44.197875+00'),
	('settled', '01a2cac1-210d-7161-9f0c-64c8fd343fdf', 1, 'ACCEPTED', NULL, '01a2cac1-210e-72f4-b60f-9bca67da1ae5', 'ada', '2026-12-31 06:19:44.269965+00'),
	('settled', '01a2cac1-212c-751c-a2c0-270f0880d643', 2, 'ABORTED', 'CANCELLED', NULL, 'ada', '2026-12-31 06:19:44.308582+00'),
	('crashed', '01a2cac1-2e48-7156-a4b4-bba88100a563', 1, 'ACCEPTED', NULL, '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', 'ada', '2026-12-31 06:19:47.660423+00'),
	('crashed', '01a2cac1-2e48-7156-a4b4-bba88100a563', 2, 'RUNNING', NULL, '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', NULL, '2026-12-31 06:19:47.67434+00'),
	('crashed', '01a2cac1-2e6e-766c-b063-207ffc7c9675', 1, 'ACCEPTED', NULL, '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', 'ada', '2026-12-31 06:19:47.699001+00'),
	('crashed', '01a2cac1-2e6e-766c-b063-207ffc7c9675', 2, 'RUNNING', NULL, '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', NULL, '2026-12-31 06:19:47.713646+00'),
	('crashed', '01a2cac1-2e6e-766c-b063-207ffc7c9675', 3, 'COMPLETED', NULL, '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', NULL, '2026-12-31 06:19:47.723529+00'),
	('crashed', '01a2cac1-2e95-70ba-9823-999849851cac', 1, 'ACCEPTED', NULL, '01a2cac1-2e96-7212-b3ac-369a8d2cf943', 'ada', '2026-12-31 06:19:47.734319+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 1, 'ACCEPTED', NULL, '01a2cac1-2e9e-76ee-85e0-b1c151144c96', 'ada', '2026-12-31 06:19:47.741711+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c388ffd10a', 1, 'ACCEPTED', NULL, '01a2cac1-2e9e-76ee-85e0-b1c770f73944', 'ada', '2026-12-31 06:19:47.741713+00'),
	('crashed', '01a2cac1-2e95-70ba-9823-999849851cac', 2, 'RUNNING', NULL, '01a2cac1-2e96-7212-b3ac-369a8d2cf943', NULL, '2026-12-31 06:19:47.760738+00'),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1bdd8d8fc3d', 2, 'RUNNING', NULL, '01a2cac1-2e9e-76ee-85e0-b1c151144c96', NULL, '2026-12-31 06:19:47.768727+00'),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 2, 'RUNNING', NULL, '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', NULL, '2026-12-31 06:19:47.782946+00'),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f02e9c88d95', 3, 'COMPLETED', NULL, '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', NULL, '2026-12-31 06:19:47.793265+00');

INSERT INTO baton.timeline_entries VALUES
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 2, '01a2cac1-1474-726f-9528-17aae4ff8994', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:19:41.046328+00', 739318805),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 3, '01a2cac1-1474-726f-9528-17aae4ff8994', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:19:41.067292+00', -1904414869),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 4, '01a2cac1-1474-726f-9528-17aae4ff8994', 'IMPLEMENTER', 'coder', 'WORKING', 'FAILED', 'So.', '2026-12-31 06:19:41.11436+00', -396677111),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 5, '01a2cac1-1474-726f-9528-17aae4ff8994', NULL, 'ada', 'FAILED', 'IDLE', NULL, '2026-12-31 06:19:41.124629+00', -745368519),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 6, '01a2cac1-14cb-7717-8148-434a77dc57bf', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:19:41.1334+00', -2102436291),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 7, '01a2cac1-14cb-7717-8148-434a77dc57bf', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:19:41.151451+00', -1190130765),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 8, '01a2cac1-14cb-7717-8148-434a77dc57bf', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 06:19:41.183713+00', -405718005),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 9, '01a2cac1-14cb-7717-8148-434a77dc57bf', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 06:19:41.202632+00', 697952509),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 10, '01a2cac1-14cb-7717-8148-434a77dc57bf', 'REVIEWER', 'critic', 'REVIEWING', 'CHANGES_REQUESTED', 'So.', '2026-12-31 06:19:41.209678+00', 142629641),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 11, '01a2cac1-1521-7441-a6ab-acdce05a75d2', NULL, 'ada', 'CHANGES_REQUESTED', 'SENT', NULL, '2026-12-31 06:19:41.218957+00', 748242291),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 12, '01a2cac1-1521-7441-a6ab-acdce05a75d2', 'IMPLEMENTER', 'coder', 'SENT', 'WORKING', NULL, '2026-12-31 06:19:41.235742+00', 1943635693),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 13, '01a2cac1-1521-7441-a6ab-acdce05a75d2', 'IMPLEMENTER', 'coder', 'WORKING', 'DONE', 'So.', '2026-12-31 06:19:41.281411+00', -565593981),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 14, '01a2cac1-1521-7441-a6ab-acdce05a75d2', 'REVIEWER', 'critic', 'DONE', 'REVIEWING', NULL, '2026-12-31 06:19:41.297516+00', -576390087),
	('settled', '01a2cac1-146c-74ec-930d-5cfbd034fc74', 15, '01a2cac1-1521-7441-a6ab-acdce05a75d2', 'REVIEWER', 'critic', 'REVIEWING', 'APPROVED', 'So.', '2026-12-31 06:19:41.304612+00', 647293621),
	('settled', '01a2cac1-157f-75e1-ba5c-c20ba244c64b', 2, '01a2cac1-1586-75dd-9e2a-235e45a19730', NULL, 'ada', 'IDLE', 'SENT', NULL, '2026-12-31 06:19:41.319286+00', -1764131511);

INSERT INTO baton.turns VALUES
	('settled', '01a2cac0-f49b-7195-a7a7-07c13f5bb927', '01a2cac0-f49b-7195-a7a7-07bed972e892', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac0-f4b7-7436-b780-6facf2feb66d', false, NULL, NULL, 1, '2026-12-31 06:19:32.890962+00', '2026-12-31 06:19:32.967637+00', 440537653, NULL, NULL, 0, 0.025156, NULL, NULL),
	('settled', '01a2cac1-088d-765a-842e-97977a38e233', '01a2cac1-088c-7153-bf1e-8066c29f3846', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-08a4-7676-8667-f48e1eb7f525', false, NULL, NULL, 1, '2026-12-31 06:19:37.996414+00', '2026-12-31 06:19:38.216684+00', -1776771363, NULL, NULL, 0, 0.181667, NULL, NULL),
	('settled', '01a2cac1-0992-7531-8beb-e4d4ccabbeee', '01a2cac1-0992-7531-8beb-e4d1825dcf14', 'FAILED', DEFAULT, NULL, 1, 3, '01a2cac1-099e-72d3-b063-90ec523b0fbc', false, NULL, NULL, 1, '2026-12-31 06:19:38.257913+00', '2026-12-31 06:19:38.290698+00', -1360429797, NULL, NULL, 0, 0.016942, NULL, NULL),
	('settled', '01a2cac1-09d4-70a4-a442-a418dc843ea8', '01a2cac1-09d4-70a4-a442-a415dbd3d454', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2cac1-09db-727e-adec-d27e354b7906', true, NULL, NULL, 1, '2026-12-31 06:19:38.323803+00', '2026-12-31 06:19:38.33227+00', -1191833831, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-0aa3-708f-86d8-2394e4c8018e', '01a2cac1-0aa3-708f-86d8-2391e6c87a03', 'WAITING', DEFAULT, NULL, 1, 3, '01a2cac1-0aab-715b-99ee-3000e6bd8046', true, '01a2cac1-0ad4-74e7-91e3-9d257519266a', NULL, 1, '2026-12-31 06:19:38.530852+00', '2026-12-31 06:19:38.581945+00', -1870161023, NULL, NULL, 0, 0.022913, NULL, NULL),
	('settled', '01a2cac1-0ade-7704-a4b6-cc25b1273df5', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 'FAILED', DEFAULT, 'ATTEMPTS_EXHAUSTED', 2, 2, '01a2cac1-0f1f-74f9-a5ad-e1428f022c49', false, NULL, NULL, 1, '2026-12-31 06:19:38.590283+00', '2026-12-31 06:19:40.687879+00', -1435348617, NULL, NULL, 0, 2.080394, NULL, NULL),
	('settled', '01a2cac1-1323-77ff-ab8b-9392646ccd45', '01a2cac1-0ade-7704-a4b6-cc22332daa3c', 'RECOVERING', DEFAULT, 'HANDED_BACK', 1, 3, '01a2cac1-132d-743a-8613-2fd3fa48ca5a', false, NULL, NULL, 10, '2026-12-31 06:19:40.706462+00', '2026-12-31 06:19:40.729743+00', 837114319, NULL, NULL, 0, 0.011253, NULL, NULL),
	('settled', '01a2cac1-1366-70c1-bf4e-713907d0c179', '01a2cac1-1366-70c1-bf4e-71362f709141', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:40.774054+00', '2026-12-31 06:19:40.774054+00', -846524509, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-135a-74a0-ba21-b3e94970eea9', '01a2cac1-135a-74a0-ba21-b3e62cb5312d', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:40.762098+00', '2026-12-31 06:19:40.791513+00', -1506104515, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1342-774f-8842-d02cf94a241b', '01a2cac1-1342-774f-8842-d029ce5f5877', 'ABORTED', DEFAULT, 'STOPPED', 1, 3, '01a2cac1-134c-74ab-93c2-15db54b44fe9', false, NULL, 5, 1, '2026-12-31 06:19:40.738276+00', '2026-12-31 06:19:40.803118+00', 813837671, NULL, NULL, 0, 0.053459, NULL, NULL),
	('settled', '01a2cac1-138e-74ab-849b-b84c2c3c8d9a', '01a2cac1-138e-74ab-849b-b849d9aaa29d', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:40.81427+00', '2026-12-31 06:19:40.828846+00', 1289250221, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-139e-76e7-8648-d0d978e1220f', '01a2cac1-139e-76e7-8648-d0d65bd9cd61', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:40.828848+00', '2026-12-31 06:19:40.828848+00', -249456017, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-13ce-715d-a9c0-443863a13a48', '01a2cac1-13ce-715d-a9c0-443543c7fc8a', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-13d5-7008-9150-072b84a42066', false, NULL, NULL, 1, '2026-12-31 06:19:40.877904+00', '2026-12-31 06:19:40.907049+00', -1111736911, NULL, NULL, 0, 0.019921, NULL, NULL),
	('settled', '01a2cac1-13bd-75c9-b160-294be77bf05d', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-13c3-73fa-9ccd-a17394304db0', false, NULL, NULL, 3, '2026-12-31 06:19:40.861037+00', '2026-12-31 06:19:40.939379+00', -755393441, NULL, NULL, 0, 0.071543, NULL, NULL),
	('settled', '01a2cac1-140c-724c-9533-3331da655b09', '01a2cac1-13a6-7360-a4d7-c30c19cfb02f', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 10, '2026-12-31 06:19:40.939379+00', '2026-12-31 06:19:40.939379+00', 1377067363, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1423-746e-af16-158dc4fdcbc8', '01a2cac1-1423-746e-af16-158a5930aac4', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2cac1-1429-70f0-b882-b34a3b9eb7d0', true, NULL, NULL, 1, '2026-12-31 06:19:40.962649+00', '2026-12-31 06:19:40.970729+00', -575813893, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1443-77eb-b8f8-cf8f00cda62a', '01a2cac1-1443-77eb-b8f8-cf8c317877b2', 'PENDING', DEFAULT, 'AUDIENCE_UNVERIFIED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:40.995265+00', '2026-12-31 06:19:41.024398+00', -284899263, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1477-7674-9657-dfce1f266f98', '01a2cac1-146d-753a-95f8-3339c844bbad', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-147f-7506-b30d-50d0c042d593', false, NULL, NULL, 1, '2026-12-31 06:19:41.046327+00', '2026-12-31 06:19:41.114359+00', 1072899869, NULL, NULL, 0, 0.058174, NULL, NULL),
	('settled', '01a2cac1-14ce-76c9-9be3-a382e9875a06', '01a2cac1-146d-753a-95f8-3339c844bbad', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-14d5-74a2-b45e-6de5fd203cf8', false, NULL, NULL, 7, '2026-12-31 06:19:41.133399+00', '2026-12-31 06:19:41.18371+00', -1678540949, NULL, NULL, 0, 0.041434, NULL, NULL),
	('settled', '01a2cac1-1500-768e-98da-6b0b9e0320ca', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1509-723e-94e8-0f4ef7c82932', false, NULL, NULL, 1, '2026-12-31 06:19:41.183712+00', '2026-12-31 06:19:41.209677+00', -1126901565, NULL, NULL, 0, 0.014553, NULL, NULL),
	('settled', '01a2cac1-1523-7096-aeea-938527fed13b', '01a2cac1-146d-753a-95f8-3339c844bbad', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1529-73dc-bad7-97c4bd5d064f', false, NULL, NULL, 13, '2026-12-31 06:19:41.218956+00', '2026-12-31 06:19:41.281409+00', 1737963809, NULL, NULL, 0, 0.05543, NULL, NULL),
	('settled', '01a2cac1-1562-724e-8af5-0daa4d26146a', '01a2cac1-146d-753a-95f8-333a4e8217fc', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1569-7015-8050-ac5da811299a', false, NULL, NULL, 7, '2026-12-31 06:19:41.28141+00', '2026-12-31 06:19:41.304611+00', -643872781, NULL, NULL, 0, 0.014307, NULL, NULL),
	('settled', '01a2cac1-1587-716d-8b65-edd4111e9331', '01a2cac1-1580-7708-8131-3591fa1a56de', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.319285+00', '2026-12-31 06:19:41.319285+00', -687942051, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-158f-726b-9f58-0c6d8e307dcc', '01a2cac1-158f-726b-9f58-0c6a2776ec18', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.326927+00', '2026-12-31 06:19:41.326927+00', 1574579039, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-158f-726b-9f58-0c61d3684aa2', '01a2cac1-158f-726b-9f58-0c5e91503fef', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1596-724d-99bc-4e8d966e0844', false, NULL, NULL, 1, '2026-12-31 06:19:41.326923+00', '2026-12-31 06:19:41.343072+00', -2115001771, NULL, NULL, 0, 0.007859, NULL, NULL),
	('settled', '01a2cac1-158f-726b-9f58-0c678982a493', '01a2cac1-158f-726b-9f58-0c64dd1c2132', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2cac1-15ab-72a1-8e99-22c69217d66a', true, NULL, NULL, 1, '2026-12-31 06:19:41.326925+00', '2026-12-31 06:19:41.35667+00', -93158191, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-15b6-73ed-888e-2c40ca3c8462', '01a2cac1-15b6-73ed-888e-2c3d2e9930ec', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-15bd-7167-a813-22adedac8d64', false, NULL, NULL, 1, '2026-12-31 06:19:41.36557+00', '2026-12-31 06:19:41.383426+00', 976824365, NULL, NULL, 0, 0.009136, NULL, NULL),
	('settled', '01a2cac1-161d-745c-817c-bbe06b44e4eb', '01a2cac1-161d-745c-817c-bbdd64958d5c', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1625-76c8-8226-419522d90ac9', false, NULL, NULL, 1, '2026-12-31 06:19:41.468537+00', '2026-12-31 06:19:41.527763+00', 1418239537, NULL, NULL, 0, 0.049195, NULL, NULL),
	('settled', '01a2cac1-166b-70b5-9805-e53962ad1413', '01a2cac1-161d-745c-817c-bbdd64958d5c', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-1671-712c-9be5-4026f6f845d7', false, NULL, NULL, 10, '2026-12-31 06:19:41.546285+00', '2026-12-31 06:19:41.564464+00', 1431254935, NULL, NULL, 0, 0.010109, NULL, NULL),
	('settled', '01a2cac1-1689-7710-bb92-e33029051442', '01a2cac1-1689-7710-bb92-e32db6629a26', 'RUNNING', DEFAULT, NULL, 1, 3, '01a2cac1-1690-76ce-81c7-7d032a94bc83', true, NULL, NULL, 1, '2026-12-31 06:19:41.577028+00', '2026-12-31 06:19:41.703047+00', 103698599, NULL, NULL, 0, 0.070604, NULL, NULL),
	('settled', '01a2cac1-170f-7077-aea8-63926ec39e4d', '01a2cac1-170f-7077-aea8-638f05bda30c', 'RECOVERING', DEFAULT, 'USAGE_LIMIT', 3, 6, '01a2cac1-173d-72ce-b3aa-64f80b7642f5', false, NULL, NULL, 1, '2026-12-31 06:19:41.711463+00', '2026-12-31 06:19:41.76944+00', -1577444993, '2026-12-31 06:19:41.728983+00', '2999-01-01 00:00:00+00', 0, 0.031265, NULL, NULL),
	('settled', '01a2cac1-1754-73a4-9d2d-ca793776f44c', '01a2cac1-1753-76f4-8b59-cf65294e3b5f', 'PENDING', DEFAULT, 'NOT_BEFORE', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.779416+00', '2026-12-31 06:19:41.779416+00', -21345401, NULL, NULL, 0, 0, '2999-01-01 00:00:00+00', NULL),
	('settled', '01a2cac1-1760-7781-96c8-94bae5ef5760', '01a2cac1-175f-75bc-acff-69fde06160bd', 'PENDING', DEFAULT, 'DEPENDENCY', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.790863+00', '2026-12-31 06:19:41.790863+00', 1076908651, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1767-7360-bf0e-56c4502c5134', '01a2cac1-1767-7360-bf0e-56c1662694cb', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.799559+00', '2026-12-31 06:19:41.816685+00', 1752262153, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-1771-74b3-a660-834731aab8ba', '01a2cac1-1771-74b3-a660-834419190b96', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:41.808762+00', '2026-12-31 06:19:41.824903+00', -1752557697, NULL, NULL, 0, 0, NULL, NULL),
	('settled', '01a2cac1-17be-700e-a377-be0f6e36e128', '01a2cac1-17be-700e-a377-be0c7b946feb', 'ABORTED', DEFAULT, 'COST_LIMIT', 1, 3, '01a2cac1-17c6-765c-a334-3607f9abee7c', false, NULL, 6, 1, '2026-12-31 06:19:41.886267+00', '2026-12-31 06:19:41.929472+00', -118025001, NULL, NULL, 0, 0.033591, NULL, NULL),
	('settled', '01a2cac1-17f2-7491-b0c5-ee43ff685b90', '01a2cac1-17f2-7491-b0c5-ee40ec4cedb1', 'ABORTED', DEFAULT, 'TOKEN_LIMIT', 1, 3, '01a2cac1-17f8-7238-a4e6-1e077290b8e5', false, NULL, 6, 1, '2026-12-31 06:19:41.937805+00', '2026-12-31 06:19:41.970533+00', -659519989, NULL, NULL, 0, 0.024975, NULL, NULL),
	('settled', '01a2cac1-181a-768a-9b48-7d3da057e9f7', '01a2cac1-181a-768a-9b48-7d3a8b91308d', 'ABORTED', DEFAULT, 'TIME_LIMIT', 1, 3, '01a2cac1-1821-737b-b679-3829cb7b940c', false, NULL, 6, 1, '2026-12-31 06:19:41.978212+00', '2026-12-31 06:19:43.937545+00', -1312695177, NULL, NULL, 0, 1.951174, NULL, NULL),
	('settled', '01a2cac1-203c-7126-93a2-313400848833', '01a2cac1-203c-7126-93a2-3131fa3a25b2', 'RECOVERING', DEFAULT, 'LEASE_REVOKED', 1, 4, '01a2cac1-2044-77e6-a167-ee85f1414075', false, NULL, NULL, 1, '2026-12-31 06:19:44.059822+00', '2026-12-31 06:19:44.083951+00', 605743001, NULL, NULL, 0, 0.014529, NULL, NULL),
	('settled', '01a2cac1-20ab-7344-8304-e546ec77fec0', '01a2cac1-20ab-7344-8304-e543f4e84054', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-20b5-7523-8a22-cfe269a34052', false, NULL, NULL, 1, '2026-12-31 06:19:44.171421+00', '2026-12-31 06:19:44.197875+00', -1348475609, NULL, NULL, 0, 0.015182, NULL, NULL),
	('settled', '01a2cac1-210e-72f4-b60f-9bca67da1ae5', '01a2cac1-210e-72f4-b60f-9bc7dda1f9c6', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-2115-71b8-8793-faaf8e145ebd', false, NULL, NULL, 1, '2026-12-31 06:19:44.269965+00', '2026-12-31 06:19:44.295743+00', 140041035, NULL, NULL, 0, 0.017391, NULL, NULL),
	('settled', '01a2cac1-212d-7115-b939-6a243afe452f', '01a2cac1-212d-7115-b939-6a210370c609', 'ABORTED', DEFAULT, 'CANCELLED', 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:44.301394+00', '2026-12-31 06:19:44.308582+00', 1750054185, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2cac1-2e68-72fb-b1eb-d43ad7861b22', '01a2cac1-2e68-72fb-b1eb-d437860a5953', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:47.687984+00', '2026-12-31 06:19:47.687984+00', 1285781287, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2cac1-2e73-71d1-86cb-ebe27b0a7bbc', '01a2cac1-2e73-71d1-86cb-ebdfcd786f66', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-2e7d-7129-babe-621214abcfb7', false, NULL, NULL, 1, '2026-12-31 06:19:47.699001+00', '2026-12-31 06:19:47.723529+00', 1402166761, NULL, NULL, 0, 0.009883, NULL, NULL),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c770f73944', '01a2cac1-2e9e-76ee-85e0-b1c40e3f9e39', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:47.741713+00', '2026-12-31 06:19:47.741713+00', 2029951261, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2cac1-2e4c-75c5-8b7f-4a1bbccf1018', '01a2cac1-2e4c-75c5-8b7f-4a18455b91d9', 'RUNNING', DEFAULT, 'STOP_REQUESTED', 1, 3, '01a2cac1-2e57-71af-aa59-36f9ab39edf0', true, NULL, 5, 1, '2026-12-31 06:19:47.660423+00', '2026-12-31 06:19:47.831942+00', 774573731, NULL, NULL, 0, 0.157602, NULL, NULL),
	('crashed', '01a2cac1-2e96-7212-b3ac-369a8d2cf943', '01a2cac1-2e96-7212-b3ac-3697ff5e36ba', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-2eaf-7375-9748-c98be4e055c2', false, NULL, NULL, 1, '2026-12-31 06:19:47.734319+00', '2026-12-31 06:19:47.847476+00', -1807972781, NULL, NULL, 0, 0.086738, NULL, NULL),
	('crashed', '01a2cac1-2e9e-76ee-85e0-b1c151144c96', '01a2cac1-2e9e-76ee-85e0-b1beb86295ef', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-2eb7-7080-93fb-4dc2fddd3979', false, NULL, NULL, 1, '2026-12-31 06:19:47.741711+00', '2026-12-31 06:19:47.860925+00', -1836170637, NULL, NULL, 0, 0.092198, NULL, NULL),
	('crashed', '01a2cac1-2f2b-7453-b157-3519371f29d9', '01a2cac1-2f2b-7453-b157-35161e4fa57b', 'PENDING', DEFAULT, NULL, 0, 3, NULL, false, NULL, NULL, 1, '2026-12-31 06:19:47.883121+00', '2026-12-31 06:19:47.883121+00', -252522277, NULL, NULL, 0, 0, NULL, NULL),
	('crashed', '01a2cac1-2ec0-77e4-9a9c-4f0648abb5f8', '01a2cac1-2ec0-77e4-9a9c-4f03b7bfce52', 'COMPLETED', DEFAULT, NULL, 1, 3, '01a2cac1-2ec6-76e0-8918-d29cd89e2b35', false, NULL, NULL, 1, '2026-12-31 06:19:47.776574+00', '2026-12-31 06:19:47.793265+00', 1321778769, NULL, NULL, 0, 0.010319, NULL, NULL);

INSERT INTO baton.uploads VALUES
	('crashed', '01a2cac1-2f34-73ac-8a08-d7df59a0d8d6', '01a2cac1-2e57-71af-aa59-36f9ab39edf0', NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO baton.usage_totals VALUES
	('settled', false, '2026-12-31 06:15:00+00', '37a7f10d-e467-cb86-64e1-166889a61e67', '', 'painter', 'ada', 'model-1', NULL, 1, 1, 0, 0, 0, 1, 1, 0.25, 150, 0.038603, 0.181667),
	('settled', false, '2026-12-31 06:15:00+00', '8787d0a9-75b5-aa49-2b2d-4311240c4fa0', '', 'curious', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.013782, 0),
	('settled', false, '2026-12-31 06:15:00+00', 'a2f26ad4-6cb4-a5db-2f0c-f77c179da08c', '', 'painter', 'ada', NULL, NULL, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0.015843, 0.016942),
	('settled', false, '2026-12-31 06:15:00+00', 'cb8e5884-a05e-f5e3-f552-8e6ea0db09d0', '', 'busy', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.008467, 0),
	('settled', false, '2026-12-31 06:15:00+00', 'd7e678b3-99cf-edcc-a770-7de0983d5df5', '', 'frail', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.029230, 2.091647),
	('settled', false, '2026-12-31 06:15:00+00', '4688ab83-f588-d42d-8333-10c9e5261c1f', '', 'parent', 'ada', NULL, NULL, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0.011383, 0.053459),
	('settled', false, '2026-12-31 06:15:00+00', '4c273dc3-5647-528a-5731-aa33ae76e03c', 'ada', 'assistant', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.006799, 0.071543),
	('settled', false, '2026-12-31 06:15:00+00', 'a9f3e0d2-ba8d-fdb0-39d4-96b183538374', NULL, NULL, NULL, NULL, NULL, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0.077543, 0.054213),
	('settled', false, '2026-12-31 06:15:00+00', '826f0117-d1f0-3fd9-b91a-d56780b7edc5', 'ada', 'studio', 'ada', NULL, NULL, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0.038035, 0.007859),
	('settled', false, '2026-12-31 06:15:00+00', 'f1a02dac-b506-ba14-8f9d-020f1f87d427', '', 'mender', 'ada', 'model-2', NULL, 1, 1, 0, 0, 0, 1, 1, 0.5, 10, 0.010031, 0.049195),
	('settled', false, '2026-12-31 06:15:00+00', 'e65e8b53-dd80-a1ab-0204-0875cd17a334', '', 'weary', 'ada', NULL, NULL, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0.026712, 0.031265),
	('settled', false, '2026-12-31 06:15:00+00', 'c08044ce-52bd-2b75-012f-40aaf477d86f', '', 'critic', 'ada', NULL, NULL, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0.020306, 0.028860),
	('settled', false, '2026-12-31 06:15:00+00', '3a01eb2a-bce5-fdc0-e37b-8eccba23457d', '', 'careful', 'ada', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.009391, 0),
	('settled', false, '2026-12-31 06:15:00+00', '7492d585-c6c8-c2f7-c276-fe58c51e1588', '', 'coder', 'ada', NULL, NULL, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0.025758, 0.155038),
	('settled', false, '2026-12-31 06:15:00+00', '87b5a9e8-f49b-bd34-783a-ec309b6b3f94', '', 'mender', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.008070, 0.010109),
	('settled', false, '2026-12-31 06:15:00+00', 'ba11a502-7893-ebb7-a994-fa94f82dc6f6', '', 'lavish', 'ada', NULL, NULL, 3, 0, 0, 3, 0, 3, 3, 6, 60, 0.025526, 2.009740),
	('settled', false, '2026-12-31 06:15:00+00', '42b2d838-8b59-7a73-e1ac-47e3d71ea5a9', '', 'keyed', 'ada', NULL, NULL, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0.009600, 0.014529),
	('settled', false, '2026-12-31 06:15:00+00', 'ac8037f0-d5e5-b436-558e-05cb3a52c991', '', 'heard', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0.011272, 0.015182),
	('settled', false, '2026-12-31 06:15:00+00', '4ec0b111-4307-336e-0c75-f97c9a142a31', '', 'thrifty', 'ada', NULL, NULL, 1, 1, 0, 0, 0, 0, 1, 0, 20, 0.008387, 0.017391);

INSERT INTO baton.verdicts VALUES
	('settled', '01a2cac1-1625-76c8-8226-419522d90ac9', 'ada', true, 'Neat.', '2026-12-31 06:19:41.53582+00');

INSERT INTO baton.webhook_deliveries VALUES
	('settled', '62878f49-5e63-982e-ba88-65ccf219c2e1', '01a2cac1-2099-732d-8d36-b8936d734db1', 'ada', '{"Status": {"id": "01a2cac1-20aa-71b1-a511-e74c00578d48", "reason": null, "status": "COMPLETED", "revision": 3}}', 'DELIVERED', 1, NULL, '2026-12-31 06:19:44.240325+00', NULL, '2026-12-31 06:19:44.197875+00');

INSERT INTO baton.webhooks VALUES
	('settled', '01a2cac1-2099-732d-8d36-b8936d734db1', 'a275c74d-ecc9-0d18-9dff-9a0962b3af71', 'ada', 'http://127.0.0.1:40457/', '{delegation.status_changed}', '{COMPLETED}', 'heard', false, false, '\x8a300ef6078d8e8475966cffe1d3274d18a7fbc06be68b46e16a9c00012d5910', '\xe53bedaa451b58dd8dff06f1594680f371e48af718a7f150096b76df20f383b4', '2026-12-31 06:19:44.16227+00', NULL, '2026-12-31 06:19:32.822+00', NULL, NULL, '2026-12-31 06:19:44.154175+00');

INSERT INTO baton.workers VALUES
	('crashed', 'idle', 'desk', '', false, NULL, '2026-12-31 06:19:47.962988+00', NULL, NULL);

SELECT pg_catalog.setval('baton.jobs_id_seq', 19, true);

SELECT pg_catalog.setval('baton.outbox_id_seq', 507, true);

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

