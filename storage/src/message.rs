use baton_domain::{
    Caller, Changes, DelegationId, Message, MessageId, Owner, Slot, Subject, Timestamp, TurnId,
    Visible, Workspace,
};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    Result, Store,
    batch::Key,
    column::{self, uuids},
    write::Write,
};

struct Row {
    id: Uuid,
    session: Uuid,
    visibility: String,
    owner: String,
    turn: Option<Uuid>,
    delegation: Uuid,
    sender: String,
    text: String,
    created_at: Timestamp,
}

macro_rules! select {
    ($rest:literal, $($argument:expr),+ $(,)?) => {
        sqlx::query_as!(
            Row,
            "select m.id, m.session, s.visibility, s.owner, m.turn, m.delegation, m.sender,
                    m.text, m.created_at
             from messages m join sessions s on (s.workspace, s.id) = (m.workspace, m.session) "
                + $rest,
            $($argument),+
        )
    };
}

impl Row {
    fn read(self, workspace: &Workspace) -> Result<Message> {
        Ok(Message {
            id: MessageId(self.id),
            scope: column::scope(workspace, self.session, &self.visibility, self.owner)?,
            delegation: DelegationId(self.delegation),
            sender: Subject::stored(self.sender),
            text: self.text.into(),
            created_at: self.created_at,
        })
    }
}

impl Key for MessageId {
    type Row = Message;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        ids: &[Self],
    ) -> Result<Vec<(Self, Message)>> {
        let ids = uuids(ids);
        let rows = select!("where m.workspace = $1 and m.id = any($2)", workspace.as_str(), &ids);
        let rows = rows.fetch_all(db).await?;
        rows.into_iter().map(|row| Ok((Self(row.id), row.read(workspace)?))).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct OwnedBy(Uuid);

impl Key for OwnedBy {
    type Row = Message;

    async fn fetch(
        db: &PgPool,
        workspace: &Workspace,
        turns: &[Self],
    ) -> Result<Vec<(Self, Message)>> {
        let rows = select!(
            "where m.workspace = $1 and m.turn = any($2) order by m.position",
            workspace.as_str(),
            &turns.iter().map(|turn| turn.0).collect::<Vec<_>>(),
        );
        let rows = rows.fetch_all(db).await?.into_iter().filter_map(|row| Some((row.turn?, row)));
        rows.map(|(turn, row)| Ok((Self(turn), row.read(workspace)?))).collect()
    }
}

impl Store {
    pub async fn message(
        &self,
        caller: &Caller,
        id: MessageId,
    ) -> Result<Option<Visible<Message>>> {
        self.see(caller, id).await
    }

    /// The messages that a turn owns, oldest first.
    pub async fn messages_of(
        &self,
        caller: &Caller,
        turn: TurnId,
    ) -> Result<Vec<Visible<Message>>> {
        self.see_all(caller, OwnedBy(turn.0)).await
    }
}

/// The messages that are queued or owned by the live turn, oldest first.
pub(crate) async fn slots(write: &mut Write, live: Option<TurnId>) -> Result<Vec<Slot>> {
    let rows = sqlx::query!(
        "select id, delegation, turn, max_attempts from messages
         where workspace = $1 and (turn = $3 or (session = $2 and turn is null))
         order by position",
        write.workspace.as_str(),
        write.session.id().0,
        live.map(Uuid::from),
    );
    let slots = rows.map(|row| Slot {
        message: MessageId(row.id),
        delegation: DelegationId(row.delegation),
        owner: row.turn.map(TurnId).map_or(Owner::Queue, Owner::Turn),
        max_attempts: row.max_attempts,
    });
    Ok(slots.fetch_all(&mut *write.tx).await?)
}

pub(crate) async fn save(write: &mut Write, changes: &Changes) -> Result<()> {
    if let Some(admission) = &changes.admission {
        let insert = sqlx::query!(
            "insert into messages (workspace, id, session, position, turn, delegation, sender,
                                   text, max_attempts, created_at)
             values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            write.workspace.as_str(),
            admission.slot.message.0,
            write.session.id().0,
            admission.position,
            admission.slot.owner.turn().map(Uuid::from),
            admission.slot.delegation.0,
            admission.work.requester.as_str(),
            admission.work.brief,
            admission.slot.max_attempts,
            write.now,
        );
        insert.execute(&mut *write.tx).await?;
    }
    for (message, owner) in &changes.owners {
        let update = sqlx::query!(
            "update messages set turn = $3 where workspace = $1 and id = $2",
            write.workspace.as_str(),
            message.0,
            owner.turn().map(Uuid::from),
        );
        update.execute(&mut *write.tx).await?;
    }
    Ok(())
}
