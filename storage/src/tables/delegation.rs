use std::{collections::HashMap, sync::Arc};

use baton_domain::{
    Agent, BatchId, CaseSpec, Custody, Delegation, DelegationId, Label, Lineage, MessageId,
    ModelName, Parent, Scope, SessionId, Subject, Terms, Timestamp, Turn, TurnId, Workspace,
};
use sqlx::types::Json;
use uuid::Uuid;

use super::{
    column::{self, each, read_all, uuids},
    lookup::Lookup,
    scope::ScopeRow,
    turn::TurnRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "delegations")]
pub(crate) struct DelegationRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) visibility_partition: String,
    pub(crate) agent: String,
    pub(crate) first_message: Uuid,
    pub(crate) message: Uuid,
    pub(crate) admission_turn: Uuid,
    pub(crate) requester: String,
    pub(crate) title: Option<String>,
    pub(crate) max_attempts: i32,
    pub(crate) case_name: Option<String>,
    pub(crate) expected_roles: Vec<String>,
    pub(crate) batch: Option<Uuid>,
    pub(crate) parent: Option<Uuid>,
    pub(crate) parent_session: Option<Uuid>,
    pub(crate) depth: i32,
    pub(crate) detached: bool,
    pub(crate) origin: Option<Uuid>,
    pub(crate) supersedes: Option<Uuid>,
    pub(crate) superseded_by: Option<Uuid>,
    pub(crate) revision: i32,
    pub(crate) indexed_status: String,
    pub(crate) created_at: Timestamp,
    pub(crate) updated_at: Timestamp,
    pub(crate) excerpt: String,
    pub(crate) terms: Option<Json<Terms>>,
    pub(crate) model: Option<String>,
    pub(crate) labels: Vec<String>,
}

impl DelegationRow {
    pub(crate) fn lineage(&self) -> Lineage {
        let parent = self.parent.zip(self.parent_session).map(|(parent, session)| Parent {
            delegation: DelegationId(parent),
            session: SessionId(session),
            detached: self.detached,
        });
        Lineage { parent, depth: self.depth, origin: self.origin.map(SessionId) }
    }

    pub(crate) fn terms(&self) -> Terms {
        self.terms.as_deref().cloned().unwrap_or_default()
    }

    pub(crate) fn set_terms(&mut self, terms: Terms) {
        self.terms = (terms != Terms::default()).then_some(Json(terms));
    }

    pub(crate) fn case_spec(&self) -> Result<CaseSpec> {
        column::case_spec(self.case_name.clone(), &self.expected_roles)
    }

    /// `custody` and `turn` are those of its newest message.
    pub(crate) fn read(
        self,
        scope: Scope,
        erased_at: Option<Timestamp>,
        custody: Custody,
        turn: Option<Turn>,
    ) -> Result<Delegation> {
        Ok(Delegation {
            id: DelegationId(self.id),
            scope,
            revision: self.revision,
            custody,
            turn,
            case_spec: self.case_spec()?.into(),
            lineage: self.lineage().into(),
            terms: self.terms().into(),
            model: self.model.map(ModelName::stored).into(),
            labels: each(&self.labels, |it| Label::read(it)).into(),
            admission_turn: TurnId(self.admission_turn),
            first_message: MessageId(self.first_message).into(),
            message: MessageId(self.message).into(),
            agent: Agent::stored(self.agent).into(),
            requester: Subject::stored(self.requester).into(),
            title: self.title.into(),
            excerpt: self.excerpt.into(),
            max_attempts: self.max_attempts.into(),
            batch: self.batch.map(BatchId).into(),
            erased_at,
            supersedes: self.supersedes.map(DelegationId).into(),
            superseded_by: self.superseded_by.map(DelegationId).into(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

pub(super) struct Row {
    pub(super) row: DelegationRow,
    pub(super) scope: ScopeRow,
    pub(super) erased_at: Option<Timestamp>,
    pub(super) message_state: String,
    pub(super) turn: Option<TurnRow>,
}

impl Row {
    pub(super) fn read(self) -> Result<Delegation> {
        let scope = self.scope.read()?;
        let custody = column::custody(&self.message_state, self.turn.as_ref().map(|turn| turn.id))?;
        let turn = self.turn.map(|turn| turn.read(scope.clone())).transpose()?;
        self.row.read(scope, self.erased_at, custody, turn)
    }
}

/// The turn comes in the same statement, so the status always goes with the revision.
macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select d as "row!: DelegationRow", scope_of(s) as "scope!: ScopeRow", s.erased_at,
                      m.state as message_state,
                      (select t from turns t where id = m.turn) as "turn?: TurnRow"
               from delegations d
               join lateral (select * from sessions where id = d.session limit 1) s on true
               join lateral (select * from messages where id = d.message limit 1) m on true "# + $rest
            $(, $argument)*
        )
    };
}
pub(super) use select;

impl Lookup for DelegationId {
    type Row = Delegation;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Delegation)>> {
        let rows =
            select!("where d.workspace = $1 and d.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// A delegation's children, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ChildOf(pub(crate) DelegationId);

impl Lookup for ChildOf {
    type Row = Delegation;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Delegation)>> {
        let rows = select!(
            "where d.workspace = $1 and d.parent = any($2) order by d.created_at, d.id",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| {
            Ok((Self(DelegationId(it.row.parent.unwrap_or_default())), it.read()?))
        })
    }
}

/// The items of some batches, in their order.
pub(super) async fn in_batches(
    db: &mut Db,
    workspace: &Workspace,
    batches: &[Uuid],
) -> Result<HashMap<Uuid, Vec<Arc<Delegation>>>> {
    let rows = select!(
        "where d.workspace = $1 and d.batch = any($2) order by d.batch, d.id",
        workspace.as_str(),
        batches
    );
    let mut items: HashMap<_, Vec<_>> = HashMap::new();
    for found in rows.fetch_all(db).await? {
        items.entry(found.row.batch.unwrap_or_default()).or_default().push(Arc::new(found.read()?));
    }
    Ok(items)
}
