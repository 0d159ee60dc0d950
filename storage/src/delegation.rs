use std::sync::Arc;

use baton_domain::{
    Agent, Caller, Changes, Credential, Delegation, DelegationFilter, DelegationId,
    DelegationRequest, List, MessageId, PageRequest, Place, Refusal, RunId, Stream, Subject,
    Target, Timestamp, Turn, TurnId, Visible, Workspace,
};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    Result, Snapshot, Store,
    batch::Key,
    column::{self, name, uuids, variant},
    key,
    outbox::{self, Source, Stretch, Topic},
    page::Keyset,
    session,
    write::Write,
};

struct Row {
    id: Uuid,
    session: Uuid,
    visibility: String,
    owner: String,
    agent: String,
    message: Uuid,
    admission_turn: Uuid,
    requester: String,
    title: Option<String>,
    revision: i32,
    created_at: Timestamp,
    updated_at: Timestamp,
    turn: Option<Uuid>,
    state: Option<String>,
    reason: Option<String>,
    attempts: Option<i32>,
    max_attempts: Option<i32>,
    last_run: Option<Uuid>,
    starts_after: Option<i64>,
    turn_created_at: Option<Timestamp>,
    turn_updated_at: Option<Timestamp>,
}

/// The turn comes in the same statement, so the status always goes with the revision.
macro_rules! select {
    ($rest:literal, $($argument:expr),+ $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select d.id, d.session, s.visibility, s.owner, s.agent, d.message, d.admission_turn,
                      d.requester, d.title, d.revision, d.created_at, d.updated_at,
                      t.id as "turn?", t.state as "state?", t.reason, t.attempts as "attempts?",
                      t.max_attempts as "max_attempts?", t.last_run,
                      t.starts_after as "starts_after?", t.created_at as "turn_created_at?",
                      t.updated_at as "turn_updated_at?"
               from delegations d
               join sessions s on (s.workspace, s.id) = (d.workspace, d.session)
               join messages m on (m.workspace, m.id) = (d.workspace, d.message)
               left join turns t on (t.workspace, t.id) = (m.workspace, m.turn) "# + $rest,
            $($argument),+
        )
    };
}

impl Row {
    fn read(self, workspace: &Workspace) -> Result<Delegation> {
        let scope = column::scope(workspace, self.session, &self.visibility, self.owner)?;
        let state = self.state.as_deref().map(variant).transpose()?;
        let reason = self.reason.as_deref().map(variant).transpose()?;
        let turn = self.turn.and_then(|id| {
            Some(Turn {
                id: TurnId(id),
                scope: scope.clone(),
                state: state?,
                reason,
                attempts: self.attempts?,
                max_attempts: self.max_attempts?,
                last_run: self.last_run.map(RunId),
                starts_after: self.starts_after?,
                created_at: self.turn_created_at?,
                updated_at: self.turn_updated_at?,
            })
        });
        Ok(Delegation {
            id: DelegationId(self.id),
            scope,
            revision: self.revision,
            turn,
            admission_turn: TurnId(self.admission_turn),
            message: MessageId(self.message).into(),
            agent: Agent::stored(self.agent).into(),
            requester: Subject::stored(self.requester).into(),
            title: self.title.into(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

impl Key for DelegationId {
    type Row = Delegation;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Delegation)>> {
        let ids = uuids(ids);
        let rows = select!("where d.workspace = $1 and d.id = any($2)", workspace.as_str(), &ids);
        let rows = rows.fetch_all(db).await?;
        rows.into_iter().map(|row| Ok((Self(row.id), row.read(workspace)?))).collect()
    }
}

/// One delegation as a stream, whose positions are its revisions.
impl Source for DelegationId {
    type Item = Delegation;

    fn topic(self) -> Topic {
        Topic::Delegation(self)
    }

    async fn head(self, store: &Store, workspace: &Workspace) -> Result<i64> {
        Ok(self.read(store, workspace, 0).await?.through)
    }

    async fn read(
        self,
        store: &Store,
        workspace: &Workspace,
        after: i64,
    ) -> Result<Stretch<Delegation>> {
        let current = store.load(workspace, self).await?;
        let current = current.ok_or_else(|| Refusal::not_found("delegation"))?;
        let through = current.revision.into();
        Ok(Stretch { after, through, more: false, items: vec![(through, current)] })
    }

    fn admit(caller: &Caller, delegation: Arc<Delegation>) -> Result<Visible<Delegation>> {
        Ok(caller.see(delegation).ok_or_else(|| Refusal::not_found("delegation"))?)
    }
}

impl Store {
    pub async fn delegation(
        &self,
        caller: &Caller,
        id: DelegationId,
    ) -> Result<Option<Visible<Delegation>>> {
        self.see(caller, id).await
    }

    pub async fn delegations(
        &self,
        caller: &Caller,
        filter: &DelegationFilter,
        page: &PageRequest,
    ) -> Result<Snapshot<Delegation>> {
        let (workspace, reach) = (caller.workspace(), caller.may_list()?);
        let keyset = Keyset::new(List::Delegations(workspace), page)?;
        // Read before the rows: a change in between is then seen twice rather than never.
        let head = outbox::Feed.head(self, workspace).await?;
        let statuses = filter.statuses.as_ref();
        let statuses: Option<Vec<&str>> =
            statuses.map(|all| all.iter().copied().map(name).collect());
        let rows = select!(
            "where d.workspace = $1
               and (not $2 or s.visibility = 'WORKSPACE' or s.owner = $3 or s.id = $4)
               and ($5::text[] is null or d.indexed_status = any($5))
               and ($6::text is null or s.agent = $6)
               and ($7::uuid is null or d.session = $7)
               and ($8::text is null or d.requester = $8)
               and d.created_at >= coalesce($9::timestamptz, '-infinity')
               and d.created_at < coalesce($10::timestamptz, 'infinity')
               and (d.created_at, d.id) < (coalesce($11::timestamptz, 'infinity'), $12)
             order by d.created_at desc, d.id desc limit $13",
            workspace.as_str(),
            filter.reads_content(),
            reach.owner.map(Subject::as_str),
            reach.session.map(Uuid::from),
            statuses as _,
            filter.agent.as_ref().map(Agent::as_str),
            filter.session.map(Uuid::from),
            filter.requester.as_ref().map(Subject::as_str),
            filter.created_from,
            filter.created_before,
            keyset.created_at(),
            keyset.id(),
            keyset.limit(),
        );
        let rows = rows.fetch_all(&self.pool).await?.into_iter().map(|row| row.read(workspace));
        let place = |it: &Delegation| Place { created_at: it.created_at, id: it.id.0 };
        let page = keyset.page(caller, rows.collect::<Result<_>>()?, place);
        Ok(Snapshot { page, stream_cursor: Stream::Feed(workspace).cursor(head) })
    }

    /// The delegation as it is now, and again after each change.
    pub fn follow_delegation(
        &self,
        credential: Credential,
        id: DelegationId,
    ) -> BoxStream<'static, Result<Visible<Delegation>>> {
        let newest = async |(mut states, _): (Vec<_>, i64)| Ok(states.pop());
        self.follow(credential, id, 0).try_filter_map(newest).boxed()
    }

    pub async fn delegate(
        &self,
        caller: &Caller,
        request: DelegationRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let (workspace, work) = (caller.workspace(), request.check(caller, &self.secret)?);
        let id = DelegationId(Uuid::now_v7());
        let mut tx = self.begin().await?;
        if let Some(first) = key::spend(&mut tx, workspace, work.keyed, id).await? {
            tx.rollback().await?;
            return self.delegation(caller, DelegationId(first)).await;
        }
        let mut write = match request.target {
            Target::Agent(agent) => session::create(tx, workspace, &agent, &work).await?,
            Target::Session(id) => {
                session::lock(tx, workspace, id).await?.ok_or_else(Target::unknown)?
            }
        };
        let mut agenda = write.agenda().await?;
        let delegation = agenda.admit(caller, &write.session, id, work)?;
        self.commit(write, agenda.into_changes()).await?;
        Ok(caller.see(delegation))
    }
}

/// Answers with the new revision of each delegation that it stored.
pub(crate) async fn save(write: &mut Write, changes: &Changes) -> Result<Vec<(Uuid, i32)>> {
    let mut revisions = Vec::new();
    for (id, &status) in &changes.delegations {
        let update = sqlx::query_scalar!(
            "update delegations set revision = revision + 1, indexed_status = $3, updated_at = $4
             where workspace = $1 and id = $2 returning revision",
            write.workspace.as_str(),
            id.0,
            name(status),
            write.now,
        );
        revisions.push((id.0, update.fetch_one(&mut *write.tx).await?));
    }
    if let Some(admission) = &changes.admission {
        let id = admission.slot.delegation.0;
        let insert = sqlx::query_scalar!(
            "insert into delegations (workspace, id, session, message, admission_turn, requester,
                                      title, indexed_status, created_at, updated_at)
             values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9) returning revision",
            write.workspace.as_str(),
            id,
            write.session.id().0,
            admission.slot.message.0,
            admission.admission_turn.0,
            admission.work.requester.as_str(),
            admission.work.title,
            name(admission.status),
            write.now,
        );
        revisions.push((id, insert.fetch_one(&mut *write.tx).await?));
    }
    Ok(revisions)
}
