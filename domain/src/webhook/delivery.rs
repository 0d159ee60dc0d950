//! One event on its way to one webhook.

use std::time::Duration;

use uuid::Uuid;

use super::{Webhook, WebhookEvent};
use crate::{
    Scope, Secret, Subject, Timestamp, WebhookDeliveryId, WebhookId, Workspace, policy::guarded,
};

/// The seconds from each failed attempt to the next. They come to a little over three days.
const RETRIES: [u64; 12] =
    [1, 5, 15, 60, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
const HOUR: u64 = 3600;

#[derive(Clone, Debug)]
pub struct WebhookDelivery {
    pub id: WebhookDeliveryId,
    pub scope: Scope,
    pub webhook: WebhookId,
    pub event: WebhookEvent,
    pub state: DeliveryState,
    /// Since it was made or last sent again, with the one that may be under way.
    pub attempts: i32,
    pub due_at: Option<Timestamp>,
    pub attempted_at: Option<Timestamp>,
    /// Why the last attempt failed. It holds nothing of the receiver's reply but its status.
    pub error: Option<String>,
}

guarded!(Content: WebhookDelivery);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum DeliveryState {
    Pending,
    Delivered,
    Failed,
}

/// How an attempt ended.
#[derive(Debug, PartialEq, Eq)]
pub enum DeliveryOutcome {
    Answered {
        status: u16,
        retry_after: Option<Duration>,
    },
    /// No answer came, for this reason.
    Unanswered(String),
    /// It was not sent, for this reason, and is not tried again.
    Abandoned(String),
}

impl WebhookDelivery {
    /// How long one that has ended is listed.
    pub const KEPT: Duration = Duration::from_hours(14 * 24);

    /// The same for the same event, so a job that runs twice makes one delivery.
    pub fn id_of(webhook: &Webhook, event: &WebhookEvent, secret: &Secret) -> WebhookDeliveryId {
        WebhookDeliveryId(Uuid::from_bytes(secret.digest("delivery", &(webhook.id, event)).0))
    }

    pub fn workspace(&self) -> &Workspace {
        &self.scope.workspace
    }

    pub fn owner(&self) -> &Subject {
        &self.scope.owner
    }
}

impl DeliveryOutcome {
    /// Whether the receiver has asked not to be called any more.
    pub fn is_gone(&self) -> bool {
        matches!(self, Self::Answered { status: 410, .. })
    }

    pub fn error(&self) -> Option<String> {
        match self {
            Self::Answered { status: 200..300, .. } => None,
            Self::Answered { status: status @ 300..400, .. } => {
                Some(format!("HTTP {status}, and redirects are not followed"))
            }
            Self::Answered { status, .. } => Some(format!("HTTP {status}")),
            Self::Unanswered(cause) | Self::Abandoned(cause) => Some(cause.clone()),
        }
    }

    /// The state after so many attempts, and the wait for the next if there is one.
    pub fn next(&self, attempts: i32) -> (DeliveryState, Option<Duration>) {
        let asked = match self {
            Self::Answered { status: 200..300, .. } => return (DeliveryState::Delivered, None),
            Self::Answered { status: 410, .. } | Self::Abandoned(_) => {
                return (DeliveryState::Failed, None);
            }
            Self::Answered { retry_after, .. } => retry_after.unwrap_or_default(),
            Self::Unanswered(_) => Duration::ZERO,
        };
        let usual = RETRIES.get(attempts.max(1) as usize - 1).copied().map(Duration::from_secs);
        let wait = usual.map(|usual| usual.max(asked.min(Duration::from_secs(HOUR))));
        (if wait.is_some() { DeliveryState::Pending } else { DeliveryState::Failed }, wait)
    }
}
