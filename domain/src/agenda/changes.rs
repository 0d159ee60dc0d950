use std::collections::BTreeMap;

use crate::{
    DelegationId, DelegationStatus, Ending, Log, MessageId, NewEvent, Owner, Run, Slot, Turn,
    TurnId, Work,
};

/// Everything that one decision changes in a session. It is stored whole or not at all.
#[derive(Default)]
pub struct Changes {
    /// New and changed turns. One that ends comes before its successor.
    pub turns: Vec<Turn>,
    /// A new or changed run.
    pub run: Option<Run>,
    /// What that run finished with.
    pub ending: Option<Ending>,
    pub admission: Option<Admission>,
    /// Messages that changed hands.
    pub owners: BTreeMap<MessageId, Owner>,
    /// Delegations whose status or turn changed. Each gets a new revision.
    pub delegations: BTreeMap<DelegationId, DelegationStatus>,
    pub events: Vec<NewEvent>,
    /// Whether a worker can claim the session's turn now, if that changed.
    pub claimable: Option<bool>,
}

/// A new delegation and its message.
pub struct Admission {
    pub work: Work,
    pub slot: Slot,
    pub status: DelegationStatus,
    pub admission_turn: TurnId,
    /// The position of the message in the session's log, which orders the queue.
    pub position: i64,
}

impl From<Log> for Changes {
    fn from(log: Log) -> Self {
        Self { events: log.added, ..Self::default() }
    }
}
