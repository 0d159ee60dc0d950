use crate::{Access, DelegationId, Guarded, MessageId, Private, Scope, Subject, Timestamp, TurnId};

/// Something said to a session's agent.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub scope: Scope,
    pub delegation: DelegationId,
    pub sender: Subject,
    pub text: Private<String>,
    pub created_at: Timestamp,
}

/// Who answers for a message. It has exactly one owner at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Queue,
    Turn(TurnId),
}

impl Owner {
    pub fn turn(self) -> Option<TurnId> {
        match self {
            Self::Queue => None,
            Self::Turn(turn) => Some(turn),
        }
    }
}

impl Guarded for Message {
    const FLOOR: Access = Access::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }
}
