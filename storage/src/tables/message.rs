use baton_domain::{
    DelegationId, Message, MessageId, Scope, SessionId, Timestamp, TurnId, Workspace,
};
use uuid::Uuid;

use super::{
    column::{self, each, read_all, uuids},
    lookup::Lookup,
    scope::ScopeRow,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, Default, sqlx::Type)]
#[sqlx(type_name = "messages")]
pub(crate) struct MessageRow {
    pub(crate) workspace: String,
    pub(crate) id: Uuid,
    pub(crate) session: Uuid,
    pub(crate) position: i64,
    pub(crate) state: String,
    pub(crate) turn: Option<Uuid>,
    pub(crate) started_turn: bool,
    pub(crate) stopped_by: Option<String>,
    pub(crate) stopped_by_origin: bool,
    pub(crate) delegation: Uuid,
    pub(crate) sender: String,
    pub(crate) sender_kind: String,
    pub(crate) about: Option<Uuid>,
    pub(crate) text: String,
    pub(crate) created_at: Timestamp,
}

impl MessageRow {
    /// Whether it is in its session's queue.
    pub(crate) fn is_waiting(&self) -> bool {
        !["OWNED", "WITHDRAWN"].contains(&&*self.state)
    }

    fn read(self, scope: Scope) -> Result<Message> {
        Ok(Message {
            id: MessageId(self.id),
            scope,
            delegation: DelegationId(self.delegation),
            sender: column::sender(&self.sender_kind, self.sender)?,
            about: self.about.map(DelegationId),
            text: self.text.into(),
            custody: column::custody(&self.state, self.turn)?,
            created_at: self.created_at,
        })
    }
}

struct Row {
    row: MessageRow,
    scope: ScopeRow,
}

impl Row {
    fn read(self) -> Result<Message> {
        self.row.read(self.scope.read()?)
    }
}

macro_rules! select {
    ($rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select m as "row!: MessageRow", scope_of(s) as "scope!: ScopeRow"
               from messages m
               join lateral (select * from sessions where id = m.session limit 1) s on true "# + $rest
            $(, $argument)*
        )
    };
}

impl Lookup for MessageId {
    type Row = Message;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Message)>> {
        let rows =
            select!("where m.workspace = $1 and m.id = any($2)", workspace.as_str(), &uuids(ids));
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(it.row.id), it.read()?)))
    }
}

/// The messages that a turn owns, oldest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OwnedBy(pub(crate) TurnId);

impl Lookup for OwnedBy {
    type Row = Message;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Message)>> {
        let rows = select!(
            "where m.workspace = $1 and m.turn = any($2) order by m.position",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| {
            Ok((Self(TurnId(it.row.turn.unwrap_or_default())), it.read()?))
        })
    }
}

/// The messages that no turn owns yet: steering, and then follow-ups.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct WaitingIn(pub(crate) SessionId);

impl Lookup for WaitingIn {
    type Row = Message;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Message)>> {
        let rows = select!(
            "where m.workspace = $1 and m.session = any($2)
               and m.state not in ('OWNED', 'WITHDRAWN')
             order by m.state = 'QUEUED', m.position",
            workspace.as_str(),
            &each(keys, |key| key.0.0)
        );
        read_all(rows.fetch_all(db).await?, |it| Ok((Self(SessionId(it.row.session)), it.read()?)))
    }
}
