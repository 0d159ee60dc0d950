-- All that a group of writes decided, or nothing. `store.rs` passes the parameters in their order:
-- $1 is the workspace, $3, $4 and $62 are the guarded rows, $7 the jobs that are done, and $8 the
-- number of all those. Each of the others is an array that one part below stores.
--
-- Each row that the decisions rest on is locked if it still has the version that was loaded, and
-- nobody holds it. Unless all of them are, no other part of the statement does anything.
--
-- `Changeset::parts` says which of the named parts a write needs, and the others are not sent.
with locked as (
    select found.id
    from (select unnest($3::uuid[]) as id, unnest($4::bigint[]) as version, unnest($62::text[]) as kind) asked,
    lateral (
        select id from (
            select id from sessions
            where asked.kind = 'session' and id = asked.id and version = asked.version
            for no key update skip locked
        ) s
        union all
        select id from (
            select id from collaborations
            where true/*rest*/ and asked.kind = 'collaboration' and id = asked.id and revision = asked.version
            for no key update skip locked
        ) c
        union all
        select id from (
            select id from batches
            where true/*rest*/ and asked.kind = 'batch' and id = asked.id and version = asked.version
            for no key update skip locked
        ) b
        union all
        select id from (
            select id from people
            where true/*rest*/ and asked.kind = 'person' and id = asked.id and version = asked.version
            for no key update skip locked
        ) p
    ) found
), locked_jobs as (
    select id from jobs where true/*rest*/ and id = any($7) for update skip locked
), checked as materialized (
    -- A row of `keys`, `cases`, `budgets` or `revocations` can still make it wait, for `$2` at most.
    select set_config('lock_timeout', $2, true) is not null
           and (select count(*) from locked) + (select count(*) from locked_jobs) = $8 as is_current
), sessions_stored as (
    insert into sessions (
        workspace, id, agent, visibility, owner, shared_with, origin, head, claimable_since,
        idle_since, batch, held, channel, audience, direct_with, attested_until, audience_revision,
        erasing_since, erased_at, created_at, worker, work_dir, version, head_mark, archives, start_ref, base,
        priority, queue_round
    )
    select workspace, id, agent, visibility, owner, shared_with, origin, head, claimable_since,
           idle_since, batch, held, channel, audience, direct_with, attested_until, audience_revision,
           erasing_since, erased_at, created_at, worker, work_dir, version, head_mark, archives, start_ref, base,
        priority, queue_round
    from unnest($10::sessions[]) where (select is_current from checked)
    on conflict (id) do update
    set agent = excluded.agent, head = excluded.head, claimable_since = excluded.claimable_since,
        idle_since = excluded.idle_since, held = excluded.held, audience = excluded.audience,
        direct_with = excluded.direct_with, attested_until = excluded.attested_until,
        audience_revision = excluded.audience_revision, erasing_since = excluded.erasing_since,
        erased_at = excluded.erased_at, worker = excluded.worker, work_dir = excluded.work_dir,
        version = excluded.version, head_mark = excluded.head_mark, archives = excluded.archives,
        start_ref = excluded.start_ref, base = excluded.base, priority = excluded.priority,
        queue_round = excluded.queue_round
)
-- Part: runs
, runs_stored as (
    insert into runs select * from unnest($15::runs[]) where (select is_current from checked)
    on conflict (id) do update
    set epoch = excluded.epoch, frame = excluded.frame, lifecycle = excluded.lifecycle,
        lease_expires_at = excluded.lease_expires_at, may_read_progress = excluded.may_read_progress,
        read_under = excluded.read_under, withheld = excluded.withheld,
        end_position = excluded.end_position, finish_digest = excluded.finish_digest,
        ended_at = excluded.ended_at, has_spoken = excluded.has_spoken, is_markdown = excluded.is_markdown
)
-- Part: always
, events_stored as (
    insert into events (workspace, session, position, mark, id, run, key, input_digest, kind, epoch,
                        frame, sealed, created_at, content, bytes)
    select $1, *, octet_length(content::text) from (
        select unnest($30::uuid[]), unnest($31::bigint[]), unnest($32::integer[]), unnest($33::uuid[]),
               unnest($34::uuid[]), unnest($35::uuid[]), unnest($36::uuid[]), unnest($37::text[]),
               unnest($38::integer[]), unnest($39::text[]), unnest($40::boolean[]),
               unnest($41::timestamptz[]), unnest($42::text[])::json as content
        where (select is_current from checked)
    ) event
)
-- Part: stats
, stats_added as (
    insert into run_stats as s
    select unnest($43::uuid[]), unnest($44::integer[]), unnest($45::text[]), unnest($46::integer[]),
           unnest($47::bigint[]), unnest($48::integer[]), unnest($49::bigint[]), unnest($50::bigint[]),
           unnest($51::float8[])::text::numeric, unnest($63::bigint[]), unnest($64::bigint[]),
           unnest($65::bigint[])
    where (select is_current from checked)
    on conflict (run, epoch, kind) do update
    set count = s.count + excluded.count, last_position = excluded.last_position,
        recoverable_errors = s.recoverable_errors + excluded.recoverable_errors,
        input_tokens = coalesce(s.input_tokens + excluded.input_tokens, s.input_tokens, excluded.input_tokens),
        output_tokens = coalesce(s.output_tokens + excluded.output_tokens, s.output_tokens, excluded.output_tokens),
        total_tokens = coalesce(s.total_tokens + excluded.total_tokens, s.total_tokens, excluded.total_tokens),
        cache_read_tokens = coalesce(s.cache_read_tokens + excluded.cache_read_tokens, s.cache_read_tokens, excluded.cache_read_tokens),
        cache_write_tokens = coalesce(s.cache_write_tokens + excluded.cache_write_tokens, s.cache_write_tokens, excluded.cache_write_tokens),
        cost_usd = coalesce(s.cost_usd + excluded.cost_usd, s.cost_usd, excluded.cost_usd)
)
-- Part: calls
, calls_added as (
    insert into call_balances as c
    select unnest($52::uuid[]), unnest($53::text[]), unnest($54::integer[])
    where (select is_current from checked)
    on conflict (run, call_id) do update set balance = c.balance + excluded.balance
)
-- Part: always
, announced as (
    insert into outbox (workspace, topic, subject, revision)
    select $1, unnest($59::text[]), unnest($60::text[]), unnest($61::integer[])
    where (select is_current from checked)
)
-- Part: turns
, keys_stored as (
    insert into keys
    select * from unnest($9::keys[]) where (select is_current from checked) order by key
), turns_stored as (
    -- A turn must have ended by the time that its successor is live.
    insert into turns (
        workspace, id, session, state, reason, attempts, max_attempts, last_run, leased, question,
        stop_position, starts_after, starts_after_mark, created_at, updated_at, outage_since, retry_at,
        midway_outages, running_seconds, due_at, budget
    )
    select workspace, id, session, state, reason, attempts, max_attempts, last_run, leased, question,
           stop_position, starts_after, starts_after_mark, created_at, updated_at, outage_since, retry_at,
        midway_outages, running_seconds, due_at, budget
    from unnest($11::turns[]) where (select is_current from checked) order by live
    on conflict (id) do update
    set state = excluded.state, reason = excluded.reason, attempts = excluded.attempts,
        max_attempts = excluded.max_attempts, last_run = excluded.last_run, leased = excluded.leased,
        question = excluded.question, stop_position = excluded.stop_position,
        updated_at = excluded.updated_at, outage_since = excluded.outage_since, retry_at = excluded.retry_at,
        midway_outages = excluded.midway_outages, running_seconds = excluded.running_seconds,
        due_at = excluded.due_at, budget = excluded.budget
), messages_stored as (
    insert into messages select * from unnest($12::messages[]) where (select is_current from checked)
    on conflict (id) do update
    set state = excluded.state, turn = excluded.turn, started_turn = excluded.started_turn,
        stopped_by = excluded.stopped_by, stopped_by_origin = excluded.stopped_by_origin
), delegations_stored as (
    insert into delegations
    select * from unnest($13::delegations[]) where (select is_current from checked)
    on conflict (id) do update
    set message = excluded.message, superseded_by = excluded.superseded_by,
        revision = excluded.revision, indexed_status = excluded.indexed_status,
        updated_at = excluded.updated_at, terms = excluded.terms
)
-- Part: effects
, totals_added as (
    -- Each row stays locked until the commit, so all writes take them in one order.
    insert into budgets as b (workspace, id, month, cost, tokens)
    select $1, id, date_trunc('month', now(), 'UTC'), least(sum(cost), 9e18), least(sum(tokens), 9e18)
    from (select unnest($75::uuid[]) as id, unnest($76::bigint[]) as cost, unnest($77::bigint[]) as tokens) spent
    where (select is_current from checked) group by id order by id
    on conflict (id) do update
    set month = greatest(b.month, excluded.month),
        cost = least(excluded.cost::numeric + case when b.month < excluded.month then 0 else b.cost end, 9e18),
        tokens = least(excluded.tokens::numeric + case when b.month < excluded.month then 0 else b.tokens end, 9e18)
)
-- Part: turns
, status_changes_stored as (
    insert into status_changes
    select * from unnest($14::status_changes[]) where (select is_current from checked)
)
-- Part: reports
, reports_stored as (
    insert into reports select * from unnest($16::reports[]) where (select is_current from checked)
)
-- Part: effects
, questions_stored as (
    insert into questions
    select * from unnest($17::questions[]) where (select is_current from checked)
    on conflict (id) do update
    set answer = excluded.answer, answered_by = excluded.answered_by,
        answered_at = excluded.answered_at, answer_position = excluded.answer_position,
        chosen = excluded.chosen, own_words = excluded.own_words, withdrawn = excluded.withdrawn,
        allowance = excluded.allowance
), jobs_stored as (
    insert into jobs (workspace, lane, kind, subject, payload)
    select $1, unnest($55::text[]), unnest($56::text[]), unnest($57::uuid[]), unnest($58::jsonb[])
    where (select is_current from checked)
)
-- Part: rest
, collaborations_stored as (
    insert into collaborations select * from unnest($5::collaborations[]) where (select is_current from checked)
    on conflict (id) do update
    set implementer_session = excluded.implementer_session,
        reviewer_session = excluded.reviewer_session, status = excluded.status,
        revision = excluded.revision, round = excluded.round, reported_by = excluded.reported_by,
        summary = excluded.summary, updated_at = excluded.updated_at
), rounds_stored as (
    insert into rounds select * from unnest($18::rounds[]) where (select is_current from checked)
    on conflict (id) do update set review = excluded.review
), findings_stored as (
    insert into findings select * from unnest($68::findings[]) where (select is_current from checked)
    on conflict (round) do update set text = excluded.text, is_given = excluded.is_given
), entries_stored as (
    insert into timeline_entries
    select * from unnest($19::timeline_entries[]) where (select is_current from checked)
), batches_stored as (
    insert into batches select * from unnest($6::batches[]) where (select is_current from checked)
    on conflict (id) do update set version = excluded.version, base = excluded.base
), artifacts_stored as (
    insert into artifacts
    select * from unnest($20::artifacts[]) where (select is_current from checked)
    returning id
), files_stored as (
    insert into files select * from unnest($66::files[]) where (select is_current from checked)
    returning id
), uploads_done as (
    delete from uploads
    where id = any(array(select id from artifacts_stored union all select id from files_stored))
), changes_stored as (
    insert into code_changes
    select * from unnest($67::code_changes[]) where (select is_current from checked)
    on conflict (run) do update set saved_at = excluded.saved_at, summary = excluded.summary
    returning run
), files_replaced as (
    delete from files where run = any(array(select run from changes_stored)) returning id
), replaced_files_abandoned as (
    insert into uploads (workspace, id) select $1, id from files_replaced
), new_versions as (
    select *, case_key(owner, name) as key
    from unnest($21::uuid[], $22::text[], $23::text[], $24::uuid[], $25::uuid[])
         with ordinality as asked (id, owner, name, session, run, index)
    where (select is_current from checked)
), cases_counted as (
    -- A case's row stays locked until the commit, so its versions are numbered in commit order.
    insert into cases as c (workspace, key, last_version)
    select $1, key, count(*) from new_versions group by key order by key
    on conflict (workspace, key) do update set last_version = c.last_version + excluded.last_version
    returning key, last_version
), archives_stored as (
    insert into archives (workspace, id, case_key, case_name, version, session, run, created_at)
    select $1, id, key, name, last_version + 1 - row_number() over (partition by key order by index desc),
           session, run, clock_timestamp()
    from new_versions join cases_counted using (key)
), archives_deleted as (
    delete from archives where id = any($26) and (select is_current from checked)
    returning id, case_key, session
), deletions_recorded as (
    insert into deleted_archives select $1, id, case_id(case_key), session from archives_deleted
), audit_stored as (
    insert into audit_records
    select * from unnest($27::audit_records[]) where (select is_current from checked)
), revocations_stored as (
    insert into revocations as r
    select distinct on (subject) $1, subject, clock_timestamp() from unnest($28::text[]) as subject
    where (select is_current from checked) order by subject
    on conflict (workspace, subject)
    do update set revoked_at = greatest(r.revoked_at, excluded.revoked_at)
), accounts as (
    select id, subject, is_new, case when is_in_use then date_trunc('day', now(), 'UTC') end as seen_on
    from unnest($69::uuid[], $70::text[], $71::boolean[], $72::boolean[]) as a (id, subject, is_new, is_in_use)
    where (select is_current from checked)
), people_added as (
    -- A new account has no row to lock. If another write has just made one, this fails.
    insert into people (workspace, id, subject, first_seen_on, last_seen_on)
    select $1, id, subject, seen_on, seen_on from accounts where is_new
), people_stored as (
    insert into people as p (workspace, id, subject, first_seen_on, last_seen_on)
    select $1, id, subject, seen_on, seen_on from accounts where not is_new
    on conflict (id) do update
    set version = p.version + 1, first_seen_on = coalesce(p.first_seen_on, excluded.first_seen_on),
        last_seen_on = coalesce(p.last_seen_on, excluded.last_seen_on)
), passes_ended as (
    delete from passes
    where person = any(array(select id from accounts))
      and id <> all(array(select id from unnest($73::passes[])))
), passes_stored as (
    insert into passes as p select * from unnest($73) where (select is_current from checked)
    on conflict (id) do update
    set kind = excluded.kind, invited = excluded.invited, digest = excluded.digest,
        device = excluded.device, created_at = excluded.created_at, expires_at = excluded.expires_at,
        used_at = greatest(p.used_at, excluded.used_at)
), webhooks_ended as (
    delete from webhooks
    where person = any(array(select id from accounts))
      and id <> all(array(select id from unnest($74::webhooks[])))
), webhooks_stored as (
    insert into webhooks select * from unnest($74) where (select is_current from checked)
    on conflict (id) do update
    set secret = excluded.secret, previous_secret = excluded.previous_secret,
        rotated_at = excluded.rotated_at, disabled = excluded.disabled, sign_in = excluded.sign_in
), labels_stored as (
    insert into delegation_labels
    select label_key($1, label), created_at, id from unnest($13) d, unnest(d.labels) as label
    where id = any($78) and (select is_current from checked)
), budgets_stored as (
    -- A warning of a budget that has been set anew meanwhile changes nothing.
    insert into budgets as b select * from unnest($79::budgets[]) where (select is_current from checked)
    on conflict (id) do update
    set kind = excluded.kind, name = excluded.name, max_cost = excluded.max_cost,
        max_tokens = excluded.max_tokens, set_at = excluded.set_at, told = excluded.told,
        told_at = excluded.told_at
    where excluded.set_at >= coalesce(b.set_at, '-infinity')
), verdicts_stored as (
    insert into verdicts select * from unnest($80::verdicts[]) where (select is_current from checked)
    on conflict (run, author) do update
    set passed = excluded.passed, note = excluded.note, created_at = excluded.created_at
), events_sealed as (
    update events set sealed = true
    where (select is_current from checked) and ctid = any(array(
        select found.ctid from unnest($15) r, lateral (
            select ctid from events
            where session = r.session and position > r.starts_after
              and (run = r.id or kind = 'artifact_stored') offset 0
        ) found
        where r.id = any($29)
    ))
), jobs_done as (
    delete from jobs where id = any($7) and (select is_current from checked)
)
-- Part: always
select is_current as "is_current!",
       array(select id from locked where not is_current) as "locked!",
       array(select id from locked_jobs where not is_current) as "locked_jobs!"
from checked
