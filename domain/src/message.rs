use serde::Serialize;

use crate::{
    DelegationId, MessageId, Private, Refusal, Scope, Subject, Timestamp, TurnId,
    limits::BRIEF_BYTES, policy::guarded, text,
};

/// Something said to a session's agent.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub scope: Scope,
    pub delegation: DelegationId,
    pub sender: Sender,
    /// The work that a notice tells of.
    pub about: Option<DelegationId>,
    pub text: Private<String>,
    pub custody: Custody,
    pub created_at: Timestamp,
}

/// Who wrote a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    pub kind: SenderKind,
    /// For a run, that of its requester.
    pub name: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum SenderKind {
    Person,
    App,
    Run,
    Notice,
}

/// What a message does when its session is busy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Placement {
    #[default]
    FollowUp,
    Steer,
}

/// Where a message is. It is in exactly one place at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(MessageState), derive(strum::EnumString, strum::IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "SCREAMING_SNAKE_CASE"))]
pub enum Custody {
    /// It waits for a turn of its own.
    Queued,
    /// It is meant for the live turn, and no worker has seen it.
    Steering,
    /// A worker has seen it, and has not said that its agent took it.
    Offered,
    /// It was stopped after it was offered, so the agent may still take it.
    Withdrawing,
    Owned(TurnId),
    Withdrawn,
}

impl Custody {
    /// `None` if an owned message names no turn.
    pub fn stored(state: MessageState, turn: Option<TurnId>) -> Option<Self> {
        Some(match state {
            MessageState::Queued => Self::Queued,
            MessageState::Steering => Self::Steering,
            MessageState::Offered => Self::Offered,
            MessageState::Withdrawing => Self::Withdrawing,
            MessageState::Owned => Self::Owned(turn?),
            MessageState::Withdrawn => Self::Withdrawn,
        })
    }

    pub fn turn(self) -> Option<TurnId> {
        match self {
            Self::Owned(turn) => Some(turn),
            _ => None,
        }
    }

    /// Whether it goes to the live turn if the agent takes it, and to its successor if not.
    pub fn will_fold(self) -> bool {
        matches!(self, Self::Steering | Self::Offered)
    }

    pub(crate) fn is_waiting(self) -> bool {
        !matches!(self, Self::Owned(_) | Self::Withdrawn)
    }
}

guarded!(Content: Message);

/// Text that someone will act on is refused rather than cut: half of it could mislead.
pub(crate) fn check_text(field: &str, text: &str) -> Result<String, Refusal> {
    if text.len() > BRIEF_BYTES {
        let message = format!("the {field} has {} bytes; the limit is {BRIEF_BYTES}", text.len());
        return Err(Refusal::over_limit(message).at(field));
    }
    if text.trim().is_empty() {
        return Err(Refusal::invalid(format!("the {field} is empty")).at(field));
    }
    Ok(text::clean(text))
}
