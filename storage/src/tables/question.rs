use baton_domain::{Question, QuestionId, RunId, Scope, Subject, Timestamp, TurnId, Workspace};
use uuid::Uuid;

use super::{
    column::{each, read_all, uuids},
    lookup::Lookup,
    scope::ScopeRow,
    turn::TurnRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "questions")]
pub(crate) struct QuestionRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) turn: Uuid,
    pub(crate) run: Uuid,
    pub(crate) sealed: bool,
    pub(crate) prompt: String,
    pub(crate) choices: Vec<String>,
    pub(crate) answer: Option<String>,
    pub(crate) answered_by: Option<String>,
    pub(crate) answered_at: Option<Timestamp>,
    pub(crate) answer_position: Option<i64>,
    pub(crate) created_at: Timestamp,
}

impl QuestionRow {
    pub(crate) fn read(self, scope: Scope, turn: &TurnRow) -> Question {
        Question {
            id: QuestionId(self.id),
            scope: scope.sealed(self.sealed),
            run: RunId(self.run),
            turn: TurnId(self.turn),
            prompt: self.prompt.into(),
            choices: self.choices.into(),
            answer: self.answer.into(),
            answered_by: self.answered_by.map(Subject::stored),
            answered_at: self.answered_at,
            is_open: turn.question == Some(self.id) && turn.stop_position.is_none(),
            created_at: self.created_at,
        }
    }
}

struct Row {
    row: QuestionRow,
    scope: ScopeRow,
    turn: TurnRow,
}

impl Row {
    fn read(self) -> Result<Question> {
        Ok(self.row.read(self.scope.read()?, &self.turn))
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select q as "row!: QuestionRow", scope_of(s) as "scope!: ScopeRow",
                      (select t from turns t where id = q.turn) as "turn!: TurnRow"
               from questions q
               join lateral (select * from sessions where id = q.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for QuestionId {
    type Row = Question;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Question)>> {
        let rows =
            select!("where q.workspace = $1 and q.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// Every question that a turn has asked, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AskedIn(pub(crate) TurnId);

impl Lookup for AskedIn {
    type Row = Question;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Question)>> {
        let rows = select!(
            "where q.workspace = $1 and q.turn = any($2) order by q.answer_position nulls last",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(TurnId(it.row.turn)), it.read()?)))
    }
}
