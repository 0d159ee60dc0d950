use serde::Serialize;

use crate::{Caller, Keyed, Refusal, Secret};

/// What a stop did. None of these promises more than has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum StopOutcome {
    CancelledPending,
    WithdrawalRequested,
    StopDelivered,
    Stopped,
    AlreadyTerminal,
    NotOwned,
}

/// A request to stop a delegation or a turn, as it was sent.
#[derive(Serialize)]
pub struct StopRequest<Id> {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: Id,
}

impl<Id: Serialize> StopRequest<Id> {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Option<Keyed>, Refusal> {
        caller.may_delegate()?;
        caller.key(secret, self.key.as_deref(), "stop", self)
    }
}
