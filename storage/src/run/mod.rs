mod finish;
mod save;

use std::collections::HashMap;

use baton_domain::{
    Caller, DelegationId, Lease, List, Moment, PageRequest, Place, Run, RunId, Subject, Timestamp,
    TurnId, Visible, WorkerName, Workspace,
};
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

pub(crate) use self::save::save;
use crate::{
    Page, Result, Store,
    column::{self, each, job, to_digest, uuids, variant},
    database::Tx,
    lookup::Key,
    page::Keyset,
    scope::ScopeRow,
    session::{self, IfLocked, Locked},
    write::Write,
};

struct Row {
    id: Uuid,
    scope: ScopeRow,
    turn: Uuid,
    attempt: i32,
    requester: String,
    delegation: Uuid,
    case_name: Option<String>,
    expected_roles: Vec<String>,
    worker: Option<String>,
    work_dir: Option<String>,
    took_over_from: Option<String>,
    epoch: Option<i32>,
    frame: Option<String>,
    lifecycle: String,
    lease_seconds: i32,
    lease_expires_at: Timestamp,
    starts_after: i64,
    end_position: Option<i64>,
    finish_digest: Option<Uuid>,
    may_read_progress: bool,
    read_under: Option<i32>,
    withheld: bool,
    created_at: Timestamp,
    ended_at: Option<Timestamp>,
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select r.id, scope_of(s) as "scope!: ScopeRow",
                    r.turn, r.attempt, r.requester, r.delegation, r.case_name, r.expected_roles,
                    r.epoch, r.frame, r.lifecycle, r.lease_seconds, r.lease_expires_at,
                    r.may_read_progress, r.read_under, r.withheld, r.starts_after, r.end_position,
                    r.finish_digest, r.worker, r.work_dir, r.took_over_from, r.created_at, r.ended_at
             from runs r
             join lateral (select * from sessions where id = r.session limit 1) s on true "#
                + $rest,
            $($argument),*
        )
    };
}

impl Row {
    fn read(self) -> Result<Run> {
        Ok(Run {
            id: RunId(self.id),
            scope: self.scope.read()?.sealed(self.read_under.is_some()),
            turn: TurnId(self.turn),
            attempt: self.attempt,
            requester: Subject::stored(self.requester),
            delegation: DelegationId(self.delegation),
            job: job(self.case_name, &self.expected_roles)?,
            worker: column::worker(self.worker, self.work_dir),
            took_over_from: self.took_over_from.map(WorkerName::stored),
            moment: Moment { epoch: self.epoch, frame: self.frame },
            lifecycle: variant(&self.lifecycle)?,
            lease_seconds: self.lease_seconds,
            lease_expires_at: self.lease_expires_at,
            starts_after: self.starts_after,
            end_position: self.end_position,
            finish_digest: self.finish_digest.map(to_digest),
            may_read_progress: self.may_read_progress,
            read_under: self.read_under,
            is_withheld: self.withheld,
            created_at: self.created_at,
            ended_at: self.ended_at,
        })
    }
}

impl Key for RunId {
    type Row = Run;

    async fn fetch(db: &PgPool, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Run)>> {
        load_each(db, workspace, ids).await
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct AttemptsAt(Uuid);

impl Key for AttemptsAt {
    type Row = Run;

    async fn fetch(db: &PgPool, workspace: &Workspace, turns: &[Self]) -> Result<Vec<(Self, Run)>> {
        let rows = select!(
            "where r.workspace = $1 and r.turn = any($2) order by r.attempt",
            workspace.as_str(),
            &each(turns, |turn| turn.0),
        );
        rows.fetch_all(db).await?.into_iter().map(|row| Ok((Self(row.turn), row.read()?))).collect()
    }
}

impl Store {
    pub async fn run(&self, caller: &Caller, id: RunId) -> Result<Option<Visible<Run>>> {
        self.see(caller, id).await
    }

    /// The attempts at a turn, oldest first.
    pub async fn runs_of(&self, caller: &Caller, turn: TurnId) -> Result<Vec<Visible<Run>>> {
        self.see_all(caller, AttemptsAt(turn.0)).await
    }

    pub async fn runs(&self, caller: &Caller, page: &PageRequest) -> Result<Page<Run>> {
        let (workspace, reach) = (caller.workspace(), caller.may_list()?);
        let keyset = Keyset::new(List::Runs(workspace), page)?;
        let rows = select!(
            "where r.workspace = $1 and r.id = any(array(
                 select id from unnest(shelves($7, $3)) as own, lateral (
                     select r.id
                     from runs r
                     join lateral (select * from sessions where id = r.session limit 1) s on true
                     where r.workspace = $1 and r.shelf = own and reaches(s, $2, $3)
                       and (r.read_under is null or r.id = coalesce($8, r.id))
                       and (r.created_at, r.id) < (coalesce($4::timestamptz, 'infinity'), $5)
                     order by r.created_at desc, r.id desc limit $6
                 ) page
             ))
             order by r.created_at desc, r.id desc limit $6",
            workspace.as_str(),
            reach.owner.map(|owner| owner.as_str()),
            reach.session.map(Uuid::from),
            keyset.created_at(),
            keyset.id(),
            keyset.limit(),
            caller.acts_for().map(Subject::as_str),
            caller.run().map(Uuid::from),
        );
        let rows = rows
            .fetch_all(&mut *self.connection(workspace).await?)
            .await?
            .into_iter()
            .map(Row::read);
        let place = |run: &Run| Place { created_at: run.created_at, id: run.id.0 };
        Ok(keyset.page(caller, rows.collect::<Result<_>>()?, place))
    }
}

/// Locks the session of each lease, and loads its run. In a group, a lease gets nothing if its
/// session is taken, whether by another transaction or by an earlier lease.
pub(crate) async fn lock_each(
    tx: &mut Tx,
    workspace: &Workspace,
    leases: &[&Lease],
    if_locked: IfLocked,
) -> Result<Vec<Option<(Locked, Run)>>> {
    let sessions = each(leases, |it| it.session);
    let sessions = session::lock_each(tx, workspace, &sessions, if_locked).await?;
    let mut sessions: HashMap<_, _> = sessions.into_iter().map(|it| (it.id(), it)).collect();
    let runs = load_each(&mut **tx, workspace, &each(leases, |it| it.run)).await?;
    let mut runs: HashMap<_, _> = runs.into_iter().collect();
    let held = leases.iter().map(|it| match (runs.remove(&it.run), sessions.remove(&it.session)) {
        (Some(run), Some(locked)) => Ok(Some((locked, run))),
        _ if if_locked == IfLocked::Skip => Ok(None),
        _ => Err(Lease::unknown().into()),
    });
    held.collect()
}

pub(crate) async fn load(write: &mut Write, id: RunId) -> Result<Option<Run>> {
    Ok(load_each(&mut *write.tx, &write.workspace, &[id]).await?.pop().map(|(_, run)| run))
}

async fn load_each(
    db: impl PgExecutor<'_>,
    workspace: &Workspace,
    ids: &[RunId],
) -> Result<Vec<(RunId, Run)>> {
    let ids = uuids(ids);
    let rows = select!("where r.workspace = $1 and r.id = any($2)", workspace.as_str(), &ids);
    rows.fetch_all(db).await?.into_iter().map(|row| Ok((RunId(row.id), row.read()?))).collect()
}

/// Runs of every workspace whose lease is past its deadline.
pub(crate) async fn overdue(db: &PgPool) -> Result<Vec<Run>> {
    let rows = select!(
        "where r.lifecycle = 'RUNNING' and r.lease_expires_at <= now()
         order by r.lease_expires_at limit 500"
    );
    rows.fetch_all(db).await?.into_iter().map(Row::read).collect()
}
