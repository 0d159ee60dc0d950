use baton_domain::{
    Answer, Choice, Form, NewAnswer, NewQuestion, Question, QuestionId, RunId, Scope, SessionId,
    Subject, Timestamp, TurnId, Workspace, limits::CHAT_QUESTIONS,
};
use uuid::Uuid;

use super::{
    column::{each, from_digest, read_all, uuids},
    lookup::Lookup,
    scope::ScopeRow,
    session::SessionRow,
    turn::TurnRow,
};
use crate::database::{Db, Error, Result};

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
    pub(crate) descriptions: Vec<String>,
    pub(crate) takes_several: bool,
    pub(crate) takes_own_words: bool,
    pub(crate) permission: Option<String>,
    pub(crate) likeness: Vec<Uuid>,
    pub(crate) chosen: Vec<String>,
    pub(crate) own_words: Option<String>,
    pub(crate) withdrawn: bool,
    pub(crate) automatic: bool,
    pub(crate) allowance: bool,
}

impl QuestionRow {
    pub(crate) fn of(session: &SessionRow, new: &NewQuestion, now: Timestamp) -> Result<Self> {
        let form = &new.ask.form;
        let permission = form.permission.as_ref().map(serde_json::to_string).transpose();
        Ok(Self {
            workspace: session.workspace.clone(),
            id: new.id.0,
            session: session.id,
            turn: new.turn.0,
            run: new.run.0,
            sealed: new.is_sealed,
            prompt: form.prompt.clone(),
            choices: each(&form.choices, |it| it.label.clone()),
            descriptions: each(&form.choices, |it| it.description.clone().unwrap_or_default()),
            takes_several: form.takes_several,
            takes_own_words: form.takes_own_words,
            permission: permission.map_err(Error::internal)?,
            likeness: each(&new.ask.likeness, |it| from_digest(*it)),
            automatic: new.is_automatic,
            created_at: now,
            ..Self::default()
        })
    }

    pub(crate) fn set_answer(&mut self, new: &NewAnswer, now: Timestamp) {
        self.answer = Some(new.answer.text());
        Answer { chosen: self.chosen, own_words: self.own_words } = new.answer.clone();
        self.answered_by = Some(new.by.to_string());
        (self.answered_at, self.answer_position) = (Some(now), Some(new.position));
        self.allowance = new.is_allowance;
    }

    pub(crate) fn read(self, scope: Scope, turn: &TurnRow) -> Result<Question> {
        let mut descriptions = self.descriptions.into_iter();
        let choice =
            |label| Choice { label, description: descriptions.next().filter(|it| !it.is_empty()) };
        // The parser's own message may quote the content.
        let permission = self.permission.as_deref().map(serde_json::from_str).transpose();
        let form = Form {
            prompt: self.prompt,
            choices: self.choices.into_iter().map(choice).collect(),
            takes_several: self.takes_several,
            takes_own_words: self.takes_own_words,
            permission: permission.map_err(|_| Error::internal("cannot read a permission"))?,
        };
        let answer = self.answer.map(|_| Answer { chosen: self.chosen, own_words: self.own_words });
        Ok(Question {
            id: QuestionId(self.id),
            scope: scope.sealed(self.sealed),
            run: RunId(self.run),
            turn: TurnId(self.turn),
            form: form.into(),
            answer: answer.into(),
            answered_by: self.answered_by.map(Subject::stored),
            answered_at: self.answered_at,
            is_open: turn.question == Some(self.id) && turn.stop_position.is_none(),
            is_withdrawn: self.withdrawn,
            is_automatic: self.automatic,
            is_allowance: self.allowance,
            created_at: self.created_at,
        })
    }
}

struct Row {
    row: QuestionRow,
    scope: ScopeRow,
    turn: TurnRow,
}

impl Row {
    fn read(self) -> Result<Question> {
        self.row.read(self.scope.read()?, &self.turn)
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
            "where q.workspace = $1 and q.turn = any($2) order by q.created_at",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(TurnId(it.row.turn)), it.read()?)))
    }
}

/// The questions whose answers still allow the like in a session, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AllowedIn(pub(crate) SessionId);

impl Lookup for AllowedIn {
    type Row = Question;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Question)>> {
        let rows = select!(
            "where q.workspace = $1 and q.session = any($2) and q.allowance order by q.created_at",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(SessionId(it.row.session)), it.read()?)))
    }
}

/// The questions that a session and the work which reports to it wait for, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OpenIn(pub(crate) SessionId);

impl Lookup for OpenIn {
    type Row = QuestionId;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, QuestionId)>> {
        let rows = sqlx::query!(
            r#"select asked.id as "session!", t.question as "question!"
               from unnest($2::uuid[]) as asked (id), lateral (
                   select question from turns
                   where workspace = $1 and live and question is not null and session = any(asked.id || array(
                       select session from (
                           select session, indexed_status from delegations where origin = asked.id offset 0
                       ) work
                       where indexed_status = 'WAITING'
                   ))
                   order by question limit $3
               ) t"#,
            workspace.as_str(),
            &each(keys, |key| key.0.0),
            CHAT_QUESTIONS as i64,
        );
        read_all(rows.fetch_all(db).await?, |it| {
            Ok((Self(SessionId(it.session)), QuestionId(it.question)))
        })
    }
}
