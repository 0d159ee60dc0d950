-- All that a group of writes needs to decide, as of one moment. Each parameter is a field of
-- `Wanted` in `load.rs`, which passes them in their order. `Need::part` says which of the named
-- conditions hold, and Postgres plans nothing for the others.
with claimable as (
    select asked.index, found.*
    from unnest($11::text[], $12::text[]) with ordinality as asked (agent, work_dir, index), lateral (
        select id, priority, queue_round, claimable_since from sessions
        where workspace = $1 and agent = asked.agent and claimable_since is not null and not held
          and (work_dir is null or work_dir = asked.work_dir
               or not is_served_from($1, asked.agent, work_dir))
        order by -priority, queue_round, claimable_since limit $13
    ) found
    where true/*claims*/
), asked_runs as (
    select r from runs r where workspace = $1 and id = any($3)
), asked_questions as (
    select q from questions q where true/*rest*/ and workspace = $1 and id = any($6)
), asked_rounds as (
    select r from rounds r
    where true/*rest*/ and workspace = $1 and (
        id = any($8)
        or delegation = any(array(select (r).delegation from asked_runs where $19))
        or review = any(array(select (r).delegation from asked_runs where $19))
    )
), asked_collaborations as (
    select c from collaborations c
    where true/*rest*/ and workspace = $1 and id = any($7 || array(select (r).collaboration from asked_rounds))
), last_rounds as (
    select last.r from asked_collaborations, lateral (
        select r from rounds r where collaboration = (c).id order by number desc limit 1
    ) last
    where true/*rest*/
), asked_delegations as (
    select d from delegations d where true/*rest*/ and workspace = $1 and id = any($4)
), asked_turns as (
    select t from turns t
    where true/*rest*/ and workspace = $1 and id = any($5 || array(select (q).turn from asked_questions))
), asked_sessions as (
    select s from sessions s
    where workspace = $1 and id = any($2 || array(
        select id from claimable
        union all select (d).session from asked_delegations where true/*rest*/
        union all select (t).session from asked_turns where true/*rest*/
        union all select unnest(array[(c).implementer_session, (c).reviewer_session])
                  from asked_collaborations where true/*rest*/
    ))
), live_turns as (
    select t from turns t
    where true/*work*/ and workspace = $1 and live and session = any(array(select (s).id from asked_sessions where $17))
), active_messages as (
    -- A decision needs no message's text.
    select row(workspace, id, session, position, state, turn, started_turn, stopped_by,
               stopped_by_origin, delegation, sender, sender_kind, about, '', created_at)::messages as m
    from messages
    where true/*work*/ and workspace = $1 and (
        turn = any(array(select (t).id from live_turns union all select (q).turn from asked_questions))
        or id = any(array(select (d).message from asked_delegations))
        or (session = any(array(select (s).id from asked_sessions where $17))
            and state not in ('OWNED', 'WITHDRAWN'))
    )
)
select
    clock_timestamp() as "now!",
    current_setting('synchronous_standby_names') <> '' as "has_standby!",
    exists (select from webhooks where workspace = $1) as "has_webhooks!",
    case when true/*work*/ then array(
        select b from budgets b
        where $17 and workspace = $1 and kind is not null and (cost >= max_cost or tokens >= max_tokens)
    ) else '{}' end as "budgets!: Vec<BudgetRow>",
    array(
        select s from asked_sessions
        union all
        -- A private worker's proof rests on its origin.
        select s from sessions s where id = any(array(select (s).origin from asked_sessions))
        union all
        -- Of a batch's sessions, only those with a slot and those next in line bear on its slots.
        select found.s from batches b, lateral (
            select s from sessions s where batch = b.id and not held
            union all
            (select s from sessions s where batch = b.id and held and claimable_since is not null
             order by priority desc, claimable_since, id limit b.concurrency)
        ) found
        where true/*rest*/ and b.workspace = $1 and b.id = any($9)
    ) as "sessions!: Vec<SessionRow>",
    case when true/*work*/ then array(
        select t from live_turns
        union all select t from asked_turns where true/*rest*/
        union all select t from turns t
                  where id = any(array(select (m).turn from active_messages)) and not live
    ) else '{}' end as "turns!: Vec<TurnRow>",
    case when true/*work*/ then array(select m from active_messages) else '{}' end
        as "messages!: Vec<MessageRow>",
    case when true/*work*/ then array(
        select d from delegations d
        where id = any(array(select (m).delegation from active_messages))
           or parent = any(array(select (m).delegation from active_messages where $18))
           or session = any(array(select (s).id from asked_sessions where $20))
    ) else '{}' end as "delegations!: Vec<DelegationRow>",
    array(select r from asked_runs) as "runs!: Vec<RunRow>",
    case when true/*answers*/ then array(
        select q from asked_questions
        union all
        select found.q from unnest($21::uuid[], $22::bigint[]) as asked (run, after), lateral (
            select q from questions q
            where turn = (select turn from runs where id = asked.run) and answer_position > asked.after
            offset 0
        ) found
    ) else '{}' end as "questions!: Vec<QuestionRow>",
    case when true/*answers*/ then array(
        select (select mark from events
                where session = (select session from runs where id = asked.run) and position = asked.after)
        from unnest($21, $22) as asked (run, after)
    ) else '{}' end as "heard_marks!: Vec<Option<i32>>",
    case when true/*rest*/ then (
        select json_agg(json_build_array(session, answered_by, likeness) order by created_at)
        from questions
        where allowance and session = any(array(select (s).id from asked_sessions where $27))
    ) end as "allowances: Json<Vec<(Uuid, String, Vec<Uuid>)>>",
    case when true/*rest*/ then array(select c from asked_collaborations) else '{}' end
        as "collaborations!: Vec<CollaborationRow>",
    case when true/*rest*/ then array(select r from asked_rounds union all select r from last_rounds) else '{}' end
        as "rounds!: Vec<RoundRow>",
    case when true/*rest*/ then array(
        select f from findings f
        where round = any(array(select (r).id from last_rounds))
          and (select erasing_since is null from sessions where id = f.session)
    ) else '{}' end as "findings!: Vec<FindingsRow>",
    case when true/*rest*/ then (
        select json_object_agg((r).id, (
            select text from messages
            where id = (select first_message from delegations where id = (r).delegation)
        ))
        from last_rounds where (r).collaboration = any($7)
    ) end as "first_briefs: Json<HashMap<Uuid, String>>",
    case when true/*rest*/ then (
        select json_object_agg((r).id, (
            select text from messages
            where id = (select message from delegations where id = (r).delegation)
        ))
        from asked_rounds
    ) end as "instructions: Json<HashMap<Uuid, String>>",
    case when true/*rest*/ then array(select b from batches b where workspace = $1 and id = any($9)) else '{}' end
        as "batches!: Vec<BatchRow>",
    case when true/*rest*/ then array(
        select found.a from unnest($23::uuid[], $24::text[]) as asked (run, name), lateral (
            select a from artifacts a
            where (run, name) = (asked.run, asked.name)
              and hashtextextended(name, 0) = hashtextextended(asked.name, 0)
            union all
            (select a from artifacts a where run = asked.run order by number desc limit 1)
        ) found
    ) else '{}' end as "artifacts!: Vec<ArtifactRow>",
    case when true/*rest*/ then array(select u from uploads u where workspace = $1 and id = any($28)) else '{}' end
        as "uploads!: Vec<UploadRow>",
    case when true/*rest*/ then array(select a from archives a where session = any(array(select (s).id from asked_sessions where $25))) else '{}' end
        as "archives!: Vec<ArchiveRow>",
    case when true/*rest*/ then (
        select json_object_agg((s).id, json_build_array(
            exists (
                select from delegations
                where origin = (s).id and indexed_status not in ('COMPLETED', 'FAILED', 'ABORTED')
                offset 0
            ),
            (select status from collaborations where (s).id in (implementer_session, reviewer_session)
             limit 1)
        ))
        from asked_sessions where $26
    ) end as "dependents: Json<HashMap<Uuid, (bool, Option<String>)>>",
    case when true/*keys*/ then array(
        select found.k from unnest($10::uuid[]) as asked, lateral (
            select k from keys k where workspace = $1 and key = asked limit 1
        ) found
    ) else '{}' end as "keys!: Vec<KeyRow>",
    case when true/*events*/ then (
        select json_agg(first)
        from (select unnest($14::uuid[]) as run, unnest($15::uuid[]) as key) asked, lateral (
            select run, key, input_digest, id, position, mark, epoch, frame, created_at from events
            where run = asked.run and key = asked.key limit 1
        ) first
    ) end as "keyed_events: Json<Vec<KeyedEvent>>",
    case when true/*rest*/ then array(select id from jobs where id = any($16)) else '{}' end as "jobs!",
    case when true/*claims*/ then array(
        select index from claimable order by index, -priority, queue_round, claimable_since, id
    ) else '{}' end as "claimers!",
    case when true/*claims*/ then array(
        select id from claimable order by index, -priority, queue_round, claimable_since, id
    ) else '{}' end as "claimable!"
