use baton_domain::{
    Agent, Attestation, BatchId, Caller, NewSession, Scope, Session, SessionId, Start, Subject,
    Timestamp, Visibility, WorkDirId, Workspace,
};
use uuid::Uuid;

use super::{
    column::{self, name, read_all, uuids, variant},
    lookup::Lookup,
    page::Keyset,
    scope::{ConversationRow, ScopeRow},
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "sessions")]
pub(crate) struct SessionRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) agent: String,
    pub(crate) visibility: String,
    pub(crate) owner: String,
    pub(crate) shared_with: Option<Uuid>,
    pub(crate) origin: Option<Uuid>,
    pub(crate) visibility_partition: String,
    pub(crate) head: i64,
    pub(crate) claimable_since: Option<Timestamp>,
    pub(crate) idle_since: Option<Timestamp>,
    pub(crate) batch: Option<Uuid>,
    pub(crate) held: bool,
    pub(crate) channel: Option<String>,
    pub(crate) audience: Option<String>,
    pub(crate) direct_with: Option<String>,
    pub(crate) attested_until: Option<Timestamp>,
    pub(crate) audience_revision: Option<i32>,
    pub(crate) erasing_since: Option<Timestamp>,
    pub(crate) erased_at: Option<Timestamp>,
    pub(crate) created_at: Timestamp,
    pub(crate) worker: Option<String>,
    pub(crate) work_dir: Option<String>,
    pub(crate) version: i64,
    pub(crate) head_mark: i32,
    pub(crate) archives: i32,
    pub(crate) start_ref: Option<String>,
    pub(crate) base: Option<String>,
    pub(crate) priority: i32,
    /// Without one, a session that can be claimed gets it from the trigger `join_queue`.
    pub(crate) queue_round: Option<i64>,
}

impl SessionRow {
    pub(crate) fn new(
        workspace: &Workspace,
        agent: &Agent,
        new: NewSession,
        now: Timestamp,
    ) -> Self {
        Self {
            workspace: workspace.to_string(),
            id: new.id.0,
            agent: agent.to_string(),
            visibility: name(new.visibility).into(),
            owner: new.owner.to_string(),
            shared_with: new.shared_with.map(Uuid::from),
            origin: new.origin.map(Uuid::from),
            visibility_partition: match new.visibility {
                Visibility::Workspace => String::new(),
                Visibility::Private => new.owner.to_string(),
                Visibility::Internal => new.id.0.to_string(),
            },
            created_at: now,
            ..Self::default()
        }
    }

    pub(crate) fn set_attestation(&mut self, attestation: Attestation) {
        self.channel = Some(attestation.channel.to_string());
        self.audience = Some(name(attestation.audience).into());
        self.direct_with = attestation.direct_with.map(|person| person.to_string());
        self.attested_until = Some(attestation.expires_at);
        self.audience_revision = Some(attestation.revision);
    }

    /// What the SQL function `scope_of` gives, for a row that may not be stored yet.
    pub(crate) fn scope(&self, origin: Option<&Self>, now: Timestamp) -> Result<Scope> {
        let conversation = origin.or(self.channel.is_some().then_some(self));
        let conversation = conversation.map(|it| ConversationRow {
            session: it.id,
            is_erased: it.erasing_since.is_some(),
            channel: it.channel.clone(),
            audience: it.audience.clone(),
            direct_with: it.direct_with.clone(),
            attested_until: it.attested_until,
            revision: it.audience_revision,
            read_at: now,
        });
        let scope = ScopeRow {
            workspace: self.workspace.clone(),
            session: self.id,
            visibility: self.visibility.clone(),
            owner: self.owner.clone(),
            shared_with: self.shared_with,
            is_erased: self.erasing_since.is_some(),
            conversation,
        };
        scope.read()
    }

    pub(crate) fn start(&self) -> Result<Start> {
        let asked = self.start_ref.as_deref().map(variant).transpose()?;
        Ok(Start { asked, base: self.base.as_deref().map(variant).transpose()? })
    }

    pub(crate) fn read(&self, scope: Scope) -> Result<Session> {
        let files_on = column::worker(self.worker.clone(), self.work_dir.clone());
        Ok(Session {
            scope,
            agent: Agent::stored(self.agent.clone()),
            files_on,
            start: self.start()?,
            batch: self.batch.map(BatchId),
            created_at: self.created_at,
        })
    }
}

struct Row {
    row: SessionRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Session> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select s as "row!: SessionRow", scope_of(s) as "scope!: ScopeRow"
               from sessions s "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for SessionId {
    type Row = Session;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Session)>> {
        let rows =
            select!("where s.workspace = $1 and s.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

pub(crate) async fn list(
    db: &mut Db,
    caller: &Caller,
    keyset: &Keyset<'_>,
) -> Result<Vec<Session>> {
    let (workspace, reach) = (caller.workspace(), caller.may_list()?);
    let rows = select!(
            "where workspace = $1 and id = any(array(
                 select id from unnest(visible_partitions($7, $3)) as own, lateral (
                     select id from sessions
                     where workspace = $1 and visibility_partition = own and reaches(sessions, $2, $3)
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
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// The work directories for which an agent's turns wait. `None` stands for turns that any worker
/// may take.
pub(crate) async fn awaited_work_dirs(
    db: &mut Db,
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
