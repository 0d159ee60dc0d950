//! Reading sessions, their turns and their messages.

use baton_domain::{
    Caller, KeysetPosition, List, Message, MessageId, PageRequest, Session, SessionId, Turn,
    TurnId, Visible,
};

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        message::{OwnedBy, WaitingIn},
        page::{Keyset, Page},
        session,
        turn::LiveIn,
    },
};

impl Store {
    pub async fn session(
        &self,
        caller: &Caller,
        id: SessionId,
    ) -> Result<Option<Visible<Session>>> {
        self.reader.see(caller, id).await
    }

    pub async fn sessions(&self, caller: &Caller, page: &PageRequest) -> Result<Page<Session>> {
        caller.may_list()?;
        let keyset = Keyset::new(List::Sessions(caller.workspace()), page)?;
        let rows = session::list(&mut self.db(caller).await?, caller, &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id().0 }))
    }

    pub async fn turn(&self, caller: &Caller, id: TurnId) -> Result<Option<Visible<Turn>>> {
        self.reader.see(caller, id).await
    }

    pub async fn live_turn(
        &self,
        caller: &Caller,
        session: SessionId,
    ) -> Result<Option<Visible<Turn>>> {
        self.reader.see(caller, LiveIn(session)).await
    }

    pub async fn message(
        &self,
        caller: &Caller,
        id: MessageId,
    ) -> Result<Option<Visible<Message>>> {
        self.reader.see(caller, id).await
    }

    /// The messages that a turn owns, oldest first.
    pub async fn messages_of(
        &self,
        caller: &Caller,
        turn: TurnId,
    ) -> Result<Vec<Visible<Message>>> {
        self.reader.see_all(caller, OwnedBy(turn)).await
    }

    /// The messages that no turn owns yet: steering, and then follow-ups.
    pub async fn queue(
        &self,
        caller: &Caller,
        session: SessionId,
    ) -> Result<Vec<Visible<Message>>> {
        self.reader.see_all(caller, WaitingIn(session)).await
    }
}
