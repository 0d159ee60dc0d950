//! Deleting the content of a session that is marked as erased. Such a session takes no more
//! content, so each step needs no lock, and can be taken again after a crash.

use std::time::Duration;

use baton_domain::{ArtifactId, SessionId, Timestamp, Workspace};
use uuid::Uuid;

use super::column::{each, uuids};
use crate::database::{Db, Result};

const STEP_EVENTS: i64 = 5000;
const STEP_ROWS: i64 = 200;

/// Its other files too, whose bytes are in the same store.
pub(crate) async fn some_artifacts(db: &mut Db, session: SessionId) -> Result<Vec<ArtifactId>> {
    let ids = sqlx::query_scalar!(
        r#"select a.id as "id!" from runs r
           join lateral (select * from artifacts where run = r.id offset 0) a on true
           where r.session = $1
           union all
           select id from files where session = $1
           limit $2"#,
        session.0,
        STEP_ROWS,
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(ArtifactId).collect())
}

pub(crate) async fn delete_artifacts(db: &mut Db, ids: &[ArtifactId]) -> Result<()> {
    let delete = sqlx::query!(
        "with files_gone as (delete from files where id = any($1))
         delete from artifacts where id = any($1)",
        &uuids(ids)
    );
    Ok(delete.execute(db).await.map(drop)?)
}

/// Answers whether there was anything left when it began. That it deleted nothing would prove less,
/// since another replica may be deleting the same rows.
///
/// A message keeps its row, because a status derives from it.
pub(crate) async fn delete_some_rows(db: &mut Db, session: SessionId) -> Result<bool> {
    let delete = sqlx::query_scalar!(
        r#"with events_gone as (
               delete from events
               where ctid = any(array(select ctid from events where session = $1 limit $2))
           ), runs_gone as (
               delete from runs
               where id = any(array(select id from runs where session = $1 limit $3))
               returning id, turn
           ), counts_gone as (
               delete from counted_runs where run = any(array(select id from runs_gone))
           ), some_passages as (
               select found.ctid from delegations d,
                    lateral (select ctid from passages where delegation = d.id offset 0) found
               where d.session = $1 limit $2
           ), passages_gone as (
               delete from passages where ctid = any(array(select ctid from some_passages))
           ), progress_gone as (
               delete from index_progress where session = $1
           ), batch_blanked as (
               update batches b set title = null
               where id = (select batch from sessions where id = $1) and title is not null
                 and not exists (select from sessions where batch = b.id and erasing_since is null offset 0)
           ), stats_gone as (
               delete from run_stats where run = any(array(select id from runs_gone))
           ), calls_gone as (
               delete from call_balances where run = any(array(select id from runs_gone))
           ), questions_gone as (
               delete from questions where turn = any(array(select turn from runs_gone))
           ), findings_gone as (
               delete from findings where session = $1
           ), messages_blanked as (
               update messages set text = '' where id = any(array(
                   select id from messages where session = $1 and text <> '' limit $3
               ))
               returning delegation
           ), delegations_blanked as (
               update delegations
               set agent = '', title = null, excerpt = '', case_name = null, expected_roles = '{}',
                   model = null, labels = '{}'
               where id = any(array(select delegation from messages_blanked))
           ), labels_gone as (
               delete from delegation_labels where ctid = any(array(
                   select found.ctid from delegations d, unnest(d.labels) as own, lateral (
                       select ctid from delegation_labels
                       where (label, created_at, delegation) = (label_key(d.workspace, own), d.created_at, d.id)
                       offset 0
                   ) found
                   where d.id = any(array(select delegation from messages_blanked))
               ))
           )
           select exists (select from events where session = $1 offset 0)
                  or exists (select from some_passages)
                  or exists (select from runs where session = $1 offset 0)
                  or exists (select from messages where session = $1 and text <> '' offset 0) as "more!""#,
        session.0,
        STEP_EVENTS,
        STEP_ROWS,
    );
    Ok(delete.fetch_one(db).await?)
}

/// A session that retention may take, with its place in the order of idleness.
pub(crate) struct IdleSession {
    pub(crate) workspace: Workspace,
    pub(crate) id: SessionId,
    since: Timestamp,
}

/// Some sessions of every workspace that have no archive, and have been idle for `retention`.
pub(crate) async fn idle_sessions(
    db: &mut Db,
    retention: Duration,
    after: Option<&IdleSession>,
) -> Result<Vec<IdleSession>> {
    let idle = sqlx::query!(
        r#"select workspace, id, idle_since as "since!" from sessions
           where idle_since < now() - make_interval(secs => $1)
             and erasing_since is null and archives = 0
             and (idle_since, id) > (coalesce($2::timestamptz, '-infinity'), $3)
           order by idle_since, id limit $4"#,
        retention.as_secs_f64(),
        after.map(|last| last.since),
        after.map_or(Uuid::nil(), |last| last.id.0),
        STEP_ROWS,
    );
    Ok(each(&idle.fetch_all(db).await?, |row| IdleSession {
        workspace: Workspace::stored(row.workspace.clone()),
        id: SessionId(row.id),
        since: row.since,
    }))
}
