use std::time::Duration;

use baton_domain::{
    Caller, DelegationId, Lease, Moment, PassId, Run, RunId, Scope, Subject, Timestamp, TokenRef,
    TurnId, WorkerName, Workspace,
};
use uuid::Uuid;

use super::{
    column::{
        self, case_spec, each, from_digest, name, names, read_all, to_digest, uuids, variant,
    },
    lookup::Lookup,
    page::Keyset,
    scope::ScopeRow,
    session::SessionRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "runs")]
pub(crate) struct RunRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) visibility_partition: String,
    pub(crate) turn: Uuid,
    pub(crate) attempt: i32,
    pub(crate) delegation: Uuid,
    pub(crate) requester: String,
    pub(crate) case_name: Option<String>,
    pub(crate) expected_roles: Vec<String>,
    pub(crate) epoch: Option<i32>,
    pub(crate) frame: Option<String>,
    pub(crate) lifecycle: String,
    pub(crate) lease_seconds: i32,
    pub(crate) lease_expires_at: Timestamp,
    pub(crate) may_read_progress: bool,
    pub(crate) read_under: Option<i32>,
    pub(crate) withheld: bool,
    pub(crate) starts_after: i64,
    pub(crate) end_position: Option<i64>,
    pub(crate) finish_digest: Option<Uuid>,
    pub(crate) created_at: Timestamp,
    pub(crate) ended_at: Option<Timestamp>,
    pub(crate) worker: Option<String>,
    pub(crate) work_dir: Option<String>,
    pub(crate) took_over_from: Option<String>,
    pub(crate) claimed_by: Option<String>,
    pub(crate) token_issued_at: Option<Timestamp>,
    pub(crate) has_spoken: bool,
    pub(crate) is_markdown: bool,
    pub(crate) pass: Option<Uuid>,
}

impl RunRow {
    pub(crate) fn of(session: &SessionRow, run: Run) -> Self {
        Self {
            workspace: session.workspace.clone(),
            id: run.id.0,
            session: session.id,
            visibility_partition: session.visibility_partition.clone(),
            turn: run.turn.0,
            attempt: run.attempt,
            delegation: run.delegation.0,
            requester: run.requester.to_string(),
            case_name: run.case_spec.case.map(|case| case.to_string()),
            expected_roles: names(&run.case_spec.expected_roles),
            epoch: run.moment.epoch,
            frame: run.moment.frame,
            lifecycle: name(run.lifecycle).into(),
            lease_seconds: run.lease_seconds,
            lease_expires_at: run.lease_expires_at,
            may_read_progress: run.may_read_progress,
            read_under: run.read_under,
            withheld: run.is_withheld,
            has_spoken: run.has_spoken,
            is_markdown: run.is_markdown,
            starts_after: run.starts_after,
            end_position: run.end_position,
            finish_digest: run.finish_digest.map(from_digest),
            created_at: run.created_at,
            ended_at: run.ended_at,
            worker: run.worker.as_ref().map(|worker| worker.name.to_string()),
            work_dir: run.worker.and_then(|worker| Some(worker.work_dir?.to_string())),
            took_over_from: run.took_over_from.map(|worker| worker.to_string()),
            token_issued_at: run.claimed_with.as_ref().and_then(|token| token.issued_at),
            pass: run.claimed_with.as_ref().and_then(|token| Some(token.pass?.0)),
            claimed_by: run.claimed_with.map(|token| token.subject.to_string()),
        }
    }

    pub(crate) fn read(self, scope: Scope) -> Result<Run> {
        Ok(Run {
            id: RunId(self.id),
            scope: scope.sealed(self.read_under.is_some()),
            turn: TurnId(self.turn),
            attempt: self.attempt,
            requester: Subject::stored(self.requester),
            delegation: DelegationId(self.delegation),
            case_spec: case_spec(self.case_name, &self.expected_roles)?,
            claimed_with: self.claimed_by.map(|subject| TokenRef {
                subject: Subject::stored(subject),
                issued_at: self.token_issued_at,
                pass: self.pass.map(PassId),
            }),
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
            has_spoken: self.has_spoken,
            is_markdown: self.is_markdown,
            created_at: self.created_at,
            ended_at: self.ended_at,
        })
    }
}

struct Row {
    row: RunRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Run> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select r as "row!: RunRow", scope_of(s) as "scope!: ScopeRow"
               from runs r
               join lateral (select * from sessions where id = r.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for RunId {
    type Row = Run;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Run)>> {
        let rows =
            select!("where r.workspace = $1 and r.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// A turn's runs, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AttemptsAt(pub(crate) TurnId);

impl Lookup for AttemptsAt {
    type Row = Run;

    async fn fetch(db: &mut Db, workspace: &Workspace, keys: &[Self]) -> Result<Vec<(Self, Run)>> {
        let rows = select!(
            "where r.workspace = $1 and r.turn = any($2) order by r.attempt",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(TurnId(it.row.turn)), it.read()?)))
    }
}

pub(crate) async fn list(db: &mut Db, caller: &Caller, keyset: &Keyset<'_>) -> Result<Vec<Run>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let rows = select!(
        "where r.workspace = $1 and r.id = any(array(
                 select id from unnest(visible_partitions($7, $3)) as own, lateral (
                     select r.id
                     from runs r
                     join lateral (select * from sessions where id = r.session limit 1) s on true
                     where r.workspace = $1 and r.visibility_partition = own and reaches(s, $2, $3)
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
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// The leases of every workspace that are past their deadline, or past that of a stop.
pub(crate) async fn overdue(db: &mut Db, stop_deadline: Duration) -> Result<Vec<Lease>> {
    let rows = select!(
        "where r.id = any(array(
             (select id from runs where lifecycle = 'RUNNING' and lease_expires_at <= now()
              order by lease_expires_at limit 500)
             union all
             (select last_run from turns
              where live and stop_position is not null
                and updated_at <= now() - make_interval(secs => $1)
              order by updated_at limit 500)
         ))",
        stop_deadline.as_secs_f64(),
    );
    read_all(rows.fetch_all(db).await?, |it| Ok(it.read()?.lease()))
}

/// The leases that were claimed with a token that has been revoked, in one workspace or else in all.
pub(crate) async fn revoked(db: &mut Db, only: Option<&Workspace>) -> Result<Vec<Lease>> {
    let rows = select!(
        "where r.lifecycle = 'RUNNING' and r.workspace = coalesce($1, r.workspace)
           and coalesce(r.token_issued_at, '-infinity') <= coalesce((
               select 'infinity'::timestamptz from revocations
               where workspace = r.workspace and subject = 'pas_' || replace(r.pass::text, '-', '')
           ), (
               select revoked_at from revocations
               where workspace = r.workspace and subject = r.claimed_by
           ))
         order by r.lease_expires_at",
        only.map(Workspace::as_str),
    );
    read_all(rows.fetch_all(db).await?, |it| Ok(it.read()?.lease()))
}
