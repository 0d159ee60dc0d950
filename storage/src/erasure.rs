//! A session that is marked is withheld from everyone at once. Its content then goes in steps,
//! each of which any replica can take, or take again after a crash.

use std::time::Duration;

use baton_domain::{
    ActionRequest, ArtifactId, AuditRecordId, Caller, NewAuditRecord, NodeId, Refusal,
};
use tokio::time::timeout;
use uuid::Uuid;

use crate::{Result, Store, audit, column::each, database::Tx, key, scope::ScopeRow, session};

const PERIOD: Duration = Duration::from_secs(5);
const STEP_EVENTS: i64 = 5000;
const STEP_ROWS: i64 = 200;

impl Store {
    /// An admin cannot name a private session, so a delegation in it serves too.
    pub async fn erase(&self, caller: &Caller, key: Option<String>, named: NodeId) -> Result<()> {
        let unknown = || Refusal::not_found("session").at("id");
        let (id, is_known) = match named {
            NodeId::Session(id) => (
                id.0,
                self.load(caller.workspace(), id).await?.is_some_and(|it| it.is_known_to(caller)),
            ),
            NodeId::Delegation(id) => (id.0, self.delegation(caller, id).await?.is_some()),
            _ => {
                return Err(Refusal::invalid("expected a session or a delegation").at("id").into());
            }
        };
        let keyed = ActionRequest { key, id }.check("erase", caller, &self.secret)?;
        is_known.then_some(()).ok_or_else(unknown)?;
        let mut tx = self.begin(caller.workspace()).await?;
        key::spend(&mut tx, caller.workspace(), keyed, id).await?;
        let mut write =
            session::lock_holder(tx, caller.workspace(), id).await?.ok_or_else(unknown)?;
        write.agenda().await?.check_erasure(caller)?;
        let scope = &write.locked.session.scope;
        if !scope.is_erased() {
            let record = NewAuditRecord::erasure(caller, named, scope);
            mark(&mut write.tx, &[write.locked.id().0]).await?;
            audit::insert(&mut write.tx, &write.workspace, record).await?;
        }
        self.commit(write.tx).await?;
        self.hub.erasure_asked.notify_one();
        Ok(())
    }
}

/// The outbox rows end the subscriptions to their logs.
async fn mark(tx: &mut Tx, locked: &[Uuid]) -> Result<()> {
    let mark = sqlx::query!(
        "with marked as (
             update sessions set erasing_since = now() where id = any($1) returning workspace, id
         ), unlisted as (
             delete from archives where session = any($1)
         )
         insert into outbox (workspace, topic, subject)
         select workspace, 'SESSION', id::text from marked",
        locked,
    );
    tx.has_news |= mark.execute(&mut **tx).await?.rows_affected() > 0;
    Ok(())
}

pub(crate) async fn run(store: Store, retention: Option<Duration>) {
    loop {
        // A failure is logged, and the next round goes on from there.
        if !round(&store, retention).await.unwrap_or(false) {
            let _ = timeout(PERIOD, store.hub.erasure_asked.notified()).await;
        }
    }
}

/// Takes one step for some sessions. Answers whether another round should follow at once.
async fn round(store: &Store, retention: Option<Duration>) -> Result<bool> {
    if let Some(retention) = retention {
        expire(store, retention).await?;
    }
    let marked = sqlx::query!(
        r#"select id, array(
               select a.id from runs r
               join lateral (select * from artifacts where run = r.id offset 0) a on true
               where r.session = s.id limit $1
           ) as "artifacts!"
           from sessions s where erasing_since is not null and erased_at is null
           order by erasing_since limit $1"#,
        STEP_ROWS,
    );
    let marked = marked.fetch_all(&store.pool).await?;
    // A failure of the artifact store is logged, and must not hold up other erasures.
    let _ = store.sweep_uploads().await;
    let (mut bare, mut has_more) = (Vec::new(), false);
    for session in &marked {
        if session.artifacts.is_empty() {
            bare.push(session.id);
        } else {
            has_more |= delete_artifacts(store, &session.artifacts).await.is_ok();
        }
    }
    if bare.is_empty() {
        return Ok(has_more);
    }
    if let Ok(Step { locked, completed }) = step(store, &bare).await {
        return Ok(has_more || completed < locked || locked == STEP_ROWS as usize);
    }
    // Any one of them may be the cause.
    for session in bare {
        has_more |= step(store, &[session]).await.is_ok_and(|it| it.locked > 0);
    }
    Ok(has_more)
}

/// How many sessions a step reached, and how many of those have nothing left.
struct Step {
    locked: usize,
    completed: usize,
}

async fn step(store: &Store, sessions: &[Uuid]) -> Result<Step> {
    let mut tx = store.begin_own().await?;
    let locked = sqlx::query_scalar!(
        "select id from sessions where id = any($1) for no key update skip locked",
        sessions,
    );
    let locked = locked.fetch_all(&mut *tx).await?;
    delete_rows(&mut tx, &locked).await?;
    let completed = complete(&mut tx, &locked).await?;
    store.commit(tx).await?;
    Ok(Step { locked: locked.len(), completed })
}

async fn expire(store: &Store, retention: Duration) -> Result<()> {
    let mut tx = store.begin_own().await?;
    let expired = sqlx::query!(
        r#"select id, scope_of(s) as "scope!: ScopeRow" from sessions s
           where idle_since < now() - make_interval(secs => $1) and erasing_since is null
             and not exists (
                 select from archives a where a.session = s.id offset 0
             )
             and not exists (
                 select from delegations d
                 where d.origin = s.id
                   and d.indexed_status not in ('COMPLETED', 'FAILED', 'ABORTED') offset 0
             )
           limit $2 for no key update skip locked"#,
        retention.as_secs_f64(),
        STEP_ROWS,
    );
    let expired = expired.fetch_all(&mut *tx).await?;
    if expired.is_empty() {
        return Ok(());
    }
    mark(&mut tx, &each(&expired, |row| row.id)).await?;
    let records = expired.into_iter().map(|row| {
        let workspace = row.scope.workspace();
        Ok((workspace, AuditRecordId(Uuid::now_v7()), NewAuditRecord::expiry(&row.scope.read()?)))
    });
    audit::insert_each(&mut tx, &records.collect::<Result<Vec<_>>>()?).await?;
    store.commit(tx).await
}

/// The bytes go first: a row is what finds them again after a crash.
async fn delete_artifacts(store: &Store, ids: &[Uuid]) -> Result<()> {
    store.blobs.delete(&each(ids, |&id| ArtifactId(id))).await?;
    sqlx::query!("delete from artifacts where id = any($1)", ids).execute(&store.pool).await?;
    Ok(())
}

/// A message keeps its row, because a status derives from it.
async fn delete_rows(tx: &mut Tx, locked: &[Uuid]) -> Result<()> {
    let delete = sqlx::query!(
        "with events_gone as (
             delete from events
             where ctid = any(array(select ctid from events where session = any($1) limit $2))
         ), runs_gone as (
             delete from runs
             where id = any(array(select id from runs where session = any($1) limit $3))
             returning turn
         ), questions_gone as (
             delete from questions where turn = any(array(select turn from runs_gone))
         ), messages_blanked as (
             update messages set text = '' where id = any(array(
                 select id from messages where session = any($1) and text <> '' limit $3
             ))
             returning delegation
         )
         update delegations set agent = '', title = null, case_name = null, expected_roles = '{}'
         where id = any(array(select delegation from messages_blanked))",
        locked,
        STEP_EVENTS,
        STEP_ROWS,
    );
    delete.execute(&mut **tx).await?;
    Ok(())
}

/// Answers how many had nothing left. Their delegations get a new revision, so that a client drops
/// what it holds of them.
async fn complete(tx: &mut Tx, locked: &[Uuid]) -> Result<usize> {
    let completed = sqlx::query_scalar!(
        r#"with erased as (
               update sessions s
               set erased_at = now(), agent = '', direct_with = null, worker = null, work_dir = null
               where id = any($1) and erased_at is null
                 and not exists (select from events where session = s.id offset 0)
                 and not exists (select from runs where session = s.id offset 0)
                 and not exists (select from messages where session = s.id and text <> '' offset 0)
               returning workspace, id, batch
           ), revised as (
               update delegations set revision = revision + 1, updated_at = now()
               where session = any(array(select id from erased))
               returning workspace, id, revision
           ), announced as (
               insert into outbox (workspace, topic, subject, revision)
               select workspace, 'DELEGATION', id::text, revision from revised
               union all
               select workspace, 'BATCH', batch::text, null from erased where batch is not null
           )
           select count(*) as "count!" from erased"#,
        locked,
    );
    let completed = completed.fetch_one(&mut **tx).await?;
    tx.has_news |= completed > 0;
    Ok(completed as usize)
}
