use std::time::Duration;

use baton_domain::{
    BudgetId, Position, QuestionId, RunId, Scope, SessionId, Timestamp, Turn, TurnId, Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, name, read_all, uuids, variant},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "turns")]
pub(crate) struct TurnRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) state: String,
    pub(crate) live: bool,
    pub(crate) reason: Option<String>,
    pub(crate) attempts: i32,
    pub(crate) max_attempts: i32,
    pub(crate) last_run: Option<Uuid>,
    pub(crate) leased: bool,
    pub(crate) question: Option<Uuid>,
    pub(crate) stop_position: Option<i64>,
    pub(crate) starts_after: i64,
    pub(crate) created_at: Timestamp,
    pub(crate) updated_at: Timestamp,
    pub(crate) starts_after_mark: i32,
    pub(crate) outage_since: Option<Timestamp>,
    pub(crate) retry_at: Option<Timestamp>,
    pub(crate) midway_outages: i32,
    pub(crate) running_seconds: f64,
    pub(crate) due_at: Option<Timestamp>,
    pub(crate) budget: Option<Uuid>,
}

impl TurnRow {
    pub(crate) fn of(workspace: &Workspace, session: SessionId, turn: &Turn) -> Self {
        Self {
            workspace: workspace.to_string(),
            id: turn.id.0,
            session: session.0,
            state: name(turn.state).into(),
            live: !turn.state.is_ending(),
            reason: turn.reason.map(|reason| name(reason).into()),
            attempts: turn.attempts,
            max_attempts: turn.max_attempts,
            last_run: turn.last_run.map(Uuid::from),
            leased: turn.is_leased,
            question: turn.question.map(Uuid::from),
            stop_position: turn.stop_position,
            outage_since: turn.outage_since,
            retry_at: turn.retry_at,
            midway_outages: turn.midway_outages,
            running_seconds: turn.running_for.as_secs_f64(),
            due_at: turn.due_at,
            budget: turn.budget.map(Uuid::from),
            starts_after: turn.starts_after.number,
            starts_after_mark: turn.starts_after.mark,
            created_at: turn.created_at,
            updated_at: turn.updated_at,
        }
    }

    pub(crate) fn read(&self, scope: Scope) -> Result<Turn> {
        Ok(Turn {
            id: TurnId(self.id),
            scope,
            state: variant(&self.state)?,
            reason: self.reason.as_deref().map(variant).transpose()?,
            attempts: self.attempts,
            max_attempts: self.max_attempts,
            last_run: self.last_run.map(RunId),
            is_leased: self.leased,
            question: self.question.map(QuestionId),
            stop_position: self.stop_position,
            outage_since: self.outage_since,
            retry_at: self.retry_at,
            midway_outages: self.midway_outages,
            running_for: Duration::from_secs_f64(self.running_seconds),
            due_at: self.due_at,
            budget: self.budget.map(BudgetId),
            starts_after: Position { number: self.starts_after, mark: self.starts_after_mark },
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

struct Row {
    row: TurnRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Turn> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select t as "row!: TurnRow", scope_of(s) as "scope!: ScopeRow"
               from turns t
               join lateral (select * from sessions where id = t.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for TurnId {
    type Row = Turn;

    async fn fetch(db: &mut Db, workspace: &Workspace, ids: &[Self]) -> Result<Vec<(Self, Turn)>> {
        let rows =
            select!("where t.workspace = $1 and t.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// A session's turn that has not ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct LiveIn(pub(crate) SessionId);

impl Lookup for LiveIn {
    type Row = Turn;

    async fn fetch(db: &mut Db, workspace: &Workspace, keys: &[Self]) -> Result<Vec<(Self, Turn)>> {
        let rows = select!(
            "where t.workspace = $1 and t.session = any($2) and t.live",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(SessionId(it.row.session)), it.read()?)))
    }
}

/// Sessions of every workspace whose turn's wait for audience proof may be over.
pub(crate) async fn withheld(db: &mut Db, limit: Duration) -> Result<Vec<(Workspace, SessionId)>> {
    let rows = select!(
        "where t.live and t.reason = 'AUDIENCE_UNVERIFIED'
           and (proves((scope_of(s)).conversation, s.owner)
                or t.updated_at <= now() - make_interval(secs => $1))
         order by t.updated_at limit 500",
        limit.as_secs_f64(),
    );
    Ok(each(&rows.fetch_all(db).await?, |it| (it.scope.workspace(), SessionId(it.row.session))))
}

/// Up to `limit` sessions of every workspace whose turn's time has come, and as many for each
/// budget that turns wait for and that is not `spent`.
pub(crate) async fn to_review(
    db: &mut Db,
    spent: &[BudgetId],
    limit: i64,
) -> Result<Vec<(Workspace, SessionId)>> {
    let rows = sqlx::query!(
        r#"with recursive awaited as (
               (select budget from turns where budget is not null order by budget, created_at limit 1)
               union all
               select (select budget from turns where budget > awaited.budget order by budget, created_at limit 1)
               from awaited where budget is not null
           )
           (select workspace as "workspace!", session as "session!" from turns
            where due_at <= now() order by due_at limit $2)
           union all
           select workspace, session from awaited, lateral (
               select workspace, session from turns where budget = awaited.budget order by created_at limit $2
           ) waiting
           where awaited.budget <> all($1)"#,
        &uuids(spent),
        limit,
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows.map(|it| (Workspace::stored(it.workspace), SessionId(it.session))).collect())
}
