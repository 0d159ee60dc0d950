//! The statement that narrows a list of delegations, or a search. `DelegationFilter` rules on each row.

use baton_domain::{Agent, Caller, Delegation, DelegationFilter, Label, Subject};
use uuid::Uuid;

use super::{
    column::{each, names, read_all},
    delegation::{DelegationRow, Row, select},
    page::Keyset,
    passage::Words,
    scope::ScopeRow,
    turn::TurnRow,
};
use crate::database::{Db, Result};

pub(crate) async fn list(
    db: &mut Db,
    caller: &Caller,
    filter: &DelegationFilter,
    words: Option<&Words>,
    keyset: &Keyset<'_>,
) -> Result<Vec<Delegation>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let statuses = filter.statuses().map(|all| names(&all));
    let rows = select!(
            "where d.workspace = $1 and d.id = any(array(
                 with matching as not materialized (
                     select d.*
                     from delegations d
                     join lateral (select * from sessions where id = d.session limit 1) s on true
                     where d.workspace = $1
                       and (not $2 or reaches(s, $3, $4) or (
                           $17 and s.origin is not null and s.owner = $3 and s.erasing_since is null
                           and proves((scope_of(s)).conversation, $3)
                       ))
                       and ($18::uuid is null or s.origin = $18)
                       and ($19::uuid is null or d.parent = $19)
                       and d.labels @> $20
                       and ($5::text[] is null or d.indexed_status = any($5))
                       and ($6::text is null or d.agent = $6)
                       and ($7::uuid is null or d.session = $7)
                       and ($8::text is null or d.requester = $8)
                       and (not $14 or (
                           d.requester = $3
                           and exists (
                               select from turns t
                               where (t.workspace, t.session) = ($1, s.id)
                                 and t.live and t.stop_position is null offset 0
                           )
                       ))
                       and d.created_at >= coalesce($9::timestamptz, '-infinity')
                       and d.created_at < coalesce($10::timestamptz, 'infinity')
                       and (d.created_at, d.id) < (coalesce($11::timestamptz, 'infinity'), $12)
                 )
                 (select id from matching where $16 = 'TIME' and depth >= 0
                  order by created_at desc, id desc limit $13)
                 union all
                 (select id from matching where $16 = 'SESSION' and session = $7
                  order by created_at desc, id desc limit $13)
                 union all
                 (select found.id from delegation_labels l, lateral (
                      select id from matching where id = l.delegation offset 0
                  ) found
                  where $16 = 'LABEL' and l.label = label_key($1, ($20::text[])[1])
                    and (l.created_at, l.delegation) < (coalesce($11, 'infinity'), $12)
                  order by l.created_at desc, l.delegation desc limit $13)
                 union all
                 (select found.id from (
                      -- The offset keeps Postgres from walking the primary key for its order.
                      select distinct * from (select created_at, delegation from passages p
                      where $16 = 'WORDS' and array_position($22::smallint[], field) > 0
                        and ($24::uuid is null or is_unsealed_for(p.run, $24))
                        and words @@ (
                            select coalesce($21::text::tsquery && string_agg(
                                day_lexeme(least($10, $11, now()) - day * interval '24h'), '|'
                            )::tsquery, $21::tsquery)
                            from generate_series(-1, coalesce($23::integer - 1, case
                                when $9 between now() - interval '100 days' and now()
                                then extract(day from now() - $9)::integer + 1
                            end)) as day
                        )
                        and (created_at, delegation) < (coalesce($11, 'infinity'), $12)
                      offset 0) matched
                      order by created_at desc, delegation desc
                  ) hit, lateral (select id from matching where id = hit.delegation offset 0) found
                  order by hit.created_at desc, hit.delegation desc limit $13)
                 union all
                 (select id from matching where $16 = 'PARENT' and parent = $19
                  order by created_at desc, id desc limit $13)
                 union all
                 (select id from matching where $16 = 'ORIGIN' and origin = $18
                  order by created_at desc, id desc limit $13)
                 union all
                 (select id from matching
                  where $16 in ('REQUESTER', 'REQUESTER_STATUS') and $17 and $8 = $3
                    and requester = $8 and visibility_partition = session::text
                  order by created_at desc, id desc limit $13)
                 union all
                 select id from unnest($5) as asked, lateral (
                     select id from matching
                     where indexed_status = asked and (
                         $16 = 'STATUS'
                         or ($16 in ('AGENT_STATUS', 'REQUESTER_STATUS') and asked not in ('COMPLETED', 'FAILED', 'ABORTED'))
                     )
                     order by created_at desc, id desc limit $13
                 ) page
                 union all
                 select id from unnest(visible_partitions($15, $4)) as own, lateral (
                     (select id from matching where $16 = 'AGENT' and agent = $6 and visibility_partition = own
                      order by created_at desc, id desc limit $13)
                     union all
                     (select id from matching
                      where $16 = 'REQUESTER' and requester = $8 and visibility_partition = own
                      order by created_at desc, id desc limit $13)
                     union all
                     select id from unnest($5) as asked, lateral (
                         (select id from matching
                          where $16 = 'AGENT_STATUS' and agent collate \"C\" = $6 and visibility_partition = own
                            and indexed_status = asked
                            and indexed_status in ('COMPLETED', 'FAILED', 'ABORTED')
                          order by created_at desc, id desc limit $13)
                         union all
                         (select id from matching
                          where $16 = 'REQUESTER_STATUS' and requester collate \"C\" = $8 and visibility_partition = own
                            and indexed_status = asked
                            and indexed_status in ('COMPLETED', 'FAILED', 'ABORTED')
                          order by created_at desc, id desc limit $13)
                     ) ended
                 ) page
             ))
             order by d.created_at desc, d.id desc limit $13",
            workspace.as_str(),
            filter.reads_guarded() || words.is_some(),
            reach.owner.map(Subject::as_str),
            reach.session.map(Uuid::from),
            statuses.as_deref(),
            filter.agent.as_ref().map(Agent::as_str),
            filter.session.map(Uuid::from),
            filter.requester.as_ref().map(Subject::as_str),
            filter.created_from,
            filter.created_before,
            keyset.created_at(),
            keyset.id(),
            keyset.limit(),
            filter.waiting_for_me,
            caller.acts_for().map(Subject::as_str),
            if words.is_some() { "WORDS" } else { index_for(filter) },
            filter.covers_private_workers() && words.is_none(),
            filter.private_workers_of.map(Uuid::from),
            filter.parent.map(Uuid::from),
            &each(&filter.labels, Label::stored),
            words.map(|it| it.query.as_str()),
            words.map(|it| it.fields.as_slice()),
            words.and_then(|it| it.days),
            caller.run().map(Uuid::from),
        );
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// The branch of the statement that runs, and so the index that it reads.
fn index_for(filter: &DelegationFilter) -> &'static str {
    let statuses = filter.statuses();
    // Unfinished work is little, however much has ended.
    let is_unfinished = statuses.as_ref().is_some_and(|all| all.iter().all(|it| !it.is_ending()));
    match filter {
        DelegationFilter { session: Some(_), .. } => "SESSION",
        DelegationFilter { parent: Some(_), .. } => "PARENT",
        DelegationFilter { private_workers_of: Some(_), .. } => "ORIGIN",
        _ if !filter.labels.is_empty() => "LABEL",
        _ if is_unfinished => "STATUS",
        DelegationFilter { requester: Some(_), .. } if statuses.is_some() => "REQUESTER_STATUS",
        DelegationFilter { agent: Some(_), .. } if statuses.is_some() => "AGENT_STATUS",
        DelegationFilter { requester: Some(_), .. } => "REQUESTER",
        DelegationFilter { agent: Some(_), .. } => "AGENT",
        _ if statuses.is_some() => "STATUS",
        _ => "TIME",
    }
}
