use std::{collections::HashMap, mem::take};

use baton_domain::{
    Agent, BatchId, Caller, List, Log, NewSession, PageRequest, Place, Session, SessionId, Subject,
    Timestamp, Visible, WorkDirId, Workspace,
};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use crate::{
    Error, Page, Result, Store,
    column::{each, name, uuids},
    database::Tx,
    lookup::Key,
    page::Keyset,
    scope::ScopeRow,
    write::Write,
};

/// A session as it stood once its lock was held.
pub(crate) struct Locked {
    pub(crate) session: Session,
    /// Where lists find the session's rows.
    pub(crate) shelf: String,
    /// The batch whose slots its turns wait for.
    pub(crate) batch: Option<BatchId>,
    /// The position of the session's last event.
    pub(crate) head: i64,
    /// The database's clock.
    pub(crate) now: Timestamp,
}

/// What to do about a session that someone else holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IfLocked {
    Wait,
    Skip,
}

impl Locked {
    pub(crate) fn id(&self) -> SessionId {
        self.session.id()
    }

    pub(crate) fn log(&self) -> Log {
        Log::new(self.session.scope.clone(), self.head, self.now, Uuid::now_v7)
    }

    fn write(self, tx: Tx, workspace: &Workspace) -> Write {
        Write { tx, workspace: workspace.clone(), locked: self }
    }
}

struct Row {
    id: Uuid,
    agent: String,
    scope: ScopeRow,
    head: i64,
    shelf: String,
    batch: Option<Uuid>,
    worker: Option<String>,
    work_dir: Option<String>,
    created_at: Timestamp,
    now: Timestamp,
}

/// The outer query reads the clock after the inner one has waited for its lock.
macro_rules! select {
    ($rest:literal, $($argument:expr),+ $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select id, agent, scope_of(s) as "scope!: ScopeRow", head, shelf, batch, worker, work_dir,
                      created_at, clock_timestamp() as "now!"
               from (select * from sessions "# + $rest + ") s",
            $($argument),+
        )
    };
}

impl Row {
    fn read(self) -> Result<Session> {
        let scope = self.scope.read()?;
        let files_on = crate::column::worker(self.worker, self.work_dir);
        Ok(Session {
            scope,
            agent: Agent::stored(self.agent),
            files_on,
            created_at: self.created_at,
        })
    }

    fn locked(mut self) -> Result<Locked> {
        let (head, now, batch) = (self.head, self.now, self.batch.map(BatchId));
        Ok(Locked { shelf: take(&mut self.shelf), session: self.read()?, head, now, batch })
    }
}

impl Key for SessionId {
    type Row = Session;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Session)>> {
        let rows =
            select!("where workspace = $1 and id = any($2)", workspace.as_str(), &uuids(ids));
        let rows = rows.fetch_all(db).await?;
        rows.into_iter().map(|row| Ok((Self(row.id), row.read()?))).collect()
    }
}

impl Store {
    pub async fn session(
        &self,
        caller: &Caller,
        id: SessionId,
    ) -> Result<Option<Visible<Session>>> {
        self.see(caller, id).await
    }

    pub async fn sessions(&self, caller: &Caller, page: &PageRequest) -> Result<Page<Session>> {
        let (workspace, reach) = (caller.workspace(), caller.may_list()?);
        let keyset = Keyset::new(List::Sessions(workspace), page)?;
        let rows = select!(
            "where workspace = $1 and id = any(array(
                 select id from unnest(shelves($7, $3)) as own, lateral (
                     select id from sessions
                     where workspace = $1 and shelf = own and reaches(sessions, $2, $3)
                       and (created_at, id) < (coalesce($4::timestamptz, 'infinity'), $5)
                     order by created_at desc, id desc limit $6
                 ) page
             ))
             order by created_at desc, id desc limit $6",
            workspace.as_str(),
            reach.owner.map(|owner| owner.as_str()),
            reach.session.map(Uuid::from),
            keyset.created_at(),
            keyset.id(),
            keyset.limit(),
            caller.acts_for().map(Subject::as_str),
        );
        let rows = rows
            .fetch_all(&mut *self.connection(workspace).await?)
            .await?
            .into_iter()
            .map(Row::read);
        let place =
            |session: &Session| Place { created_at: session.created_at, id: session.id().0 };
        Ok(keyset.page(caller, rows.collect::<Result<_>>()?, place))
    }
}

/// Starts a session, or locks it if one with that id has started.
pub(crate) async fn open(
    mut tx: Tx,
    workspace: &Workspace,
    agent: &Agent,
    session: NewSession,
) -> Result<Write> {
    let mut opened = open_each(&mut tx, workspace, &[(agent, session)]).await?;
    Ok(opened.remove(0).write(tx, workspace))
}

/// Answers in their order.
pub(crate) async fn open_each(
    tx: &mut Tx,
    workspace: &Workspace,
    sessions: &[(&Agent, NewSession)],
) -> Result<Vec<Locked>> {
    let rows = sqlx::query_as!(
        Row,
        r#"insert into sessions as s
               (workspace, created_at, id, agent, visibility, owner, shared_with, origin)
           select $1, clock_timestamp(), unnest($2::uuid[]), unnest($3::text[]), unnest($4::text[]),
                  unnest($5::text[]), unnest($6::uuid[]), unnest($7::uuid[])
           on conflict (id) do update set head = s.head where s.workspace = $1
           returning id, agent, scope_of(s) as "scope!: ScopeRow", head, shelf, batch, worker, work_dir,
                     created_at, clock_timestamp() as "now!""#,
        workspace.as_str(),
        &each(sessions, |(_, it)| it.id.0),
        each(sessions, |(agent, _)| agent.as_str()) as _,
        each(sessions, |(_, it)| name(it.visibility)) as _,
        each(sessions, |(_, it)| it.owner.as_str()) as _,
        each(sessions, |(_, it)| it.shared_with.map(Uuid::from)) as _,
        each(sessions, |(_, it)| it.origin.map(Uuid::from)) as _,
    );
    let rows = rows.fetch_all(&mut **tx).await?.into_iter();
    let mut rows: HashMap<Uuid, Row> = rows.map(|row| (row.id, row)).collect();
    let taken = || Error::internal("another workspace has a session's id");
    sessions.iter().map(|(_, it)| rows.remove(&it.id.0).ok_or_else(taken)?.locked()).collect()
}

/// Waits for their locks in the order of their ids, so that two such writes cannot deadlock.
pub(crate) async fn lock_each(
    tx: &mut Tx,
    workspace: &Workspace,
    ids: &[SessionId],
    if_locked: IfLocked,
) -> Result<Vec<Locked>> {
    let (workspace, ids) = (workspace.as_str(), uuids(ids));
    let rows = match if_locked {
        IfLocked::Wait => {
            let rows = select!(
                "where workspace = $1 and id = any($2) order by id for no key update",
                workspace,
                &ids,
            );
            rows.fetch_all(&mut **tx).await?
        }
        IfLocked::Skip => {
            let rows = select!(
                "where workspace = $1 and id = any($2) for no key update skip locked",
                workspace,
                &ids,
            );
            rows.fetch_all(&mut **tx).await?
        }
    };
    rows.into_iter().map(Row::locked).collect()
}

/// A write that goes on to several sessions takes their locks first.
pub(crate) async fn lock_ahead(
    tx: &mut Tx,
    workspace: &Workspace,
    all: impl IntoIterator<Item = SessionId>,
) -> Result<()> {
    let all = Vec::from_iter(all);
    if all.len() > 1 {
        lock_each(tx, workspace, &all, IfLocked::Wait).await?;
    }
    Ok(())
}

pub(crate) async fn lock(
    mut tx: Tx,
    workspace: &Workspace,
    id: SessionId,
) -> Result<Option<Write>> {
    let locked = lock_each(&mut tx, workspace, &[id], IfLocked::Wait).await?.pop();
    Ok(locked.map(|it| it.write(tx, workspace)))
}

/// Like [`lock`], but gives up on a session that someone else holds.
pub(crate) async fn try_lock(
    mut tx: Tx,
    workspace: &Workspace,
    id: SessionId,
) -> Result<Option<Write>> {
    let locked = lock_each(&mut tx, workspace, &[id], IfLocked::Skip).await?.pop();
    Ok(locked.map(|it| it.write(tx, workspace)))
}

/// Locks a session, or that of a delegation or a turn. Its caller may know nothing of it.
pub(crate) async fn lock_holder(
    mut tx: Tx,
    workspace: &Workspace,
    held: impl Into<Uuid>,
) -> Result<Option<Write>> {
    let row = select!(
        "where workspace = $1 and id = coalesce(
             (select session from delegations where workspace = $1 and id = $2),
             (select session from turns where workspace = $1 and id = $2),
             $2
         ) for no key update",
        workspace.as_str(),
        held.into(),
    );
    let locked = row.fetch_optional(&mut *tx).await?.map(Row::locked).transpose()?;
    Ok(locked.map(|it| it.write(tx, workspace)))
}

/// Locks the free sessions whose turns have waited longest for this agent, the oldest first. It
/// passes over a session whose files are on another worker, while that worker is well.
pub(crate) async fn lock_claimable(
    tx: &mut Tx,
    workspace: &Workspace,
    agent: &Agent,
    work_dir: Option<&WorkDirId>,
    count: i64,
) -> Result<Vec<Locked>> {
    let rows = select!(
        "where workspace = $1 and agent = $2 and claimable_since is not null and not held
           and (work_dir is null or work_dir = $4 or not is_served_from($1, $2, work_dir))
         order by claimable_since limit $3 for no key update skip locked",
        workspace.as_str(),
        agent.as_str(),
        count,
        work_dir.map(WorkDirId::as_str),
    );
    rows.fetch_all(&mut **tx).await?.into_iter().map(Row::locked).collect()
}

/// The work directories for which an agent's turns wait. `None` stands for turns that any worker
/// may take.
pub(crate) async fn awaited_work_dirs(
    db: &mut PgConnection,
    workspace: &Workspace,
    agent: &Agent,
) -> Result<Vec<Option<WorkDirId>>> {
    let awaited = sqlx::query_scalar!(
        "select case when is_served_from($1, $2, work_dir) then work_dir end
         from (
             select distinct work_dir from sessions
             where workspace = $1 and agent = $2 and claimable_since is not null and not held
         ) waiting",
        workspace.as_str(),
        agent.as_str(),
    );
    Ok(awaited.fetch_all(db).await?.into_iter().map(|it| it.map(WorkDirId::stored)).collect())
}
