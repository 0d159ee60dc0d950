use async_graphql::{Enum, ID, Object};
use baton_domain::{self as domain, Timestamp, Visible};

use super::WebhookEventType;
use crate::schema::connection::connection;

/// Where a delivery stands.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::DeliveryState")]
enum WebhookDeliveryState {
    /// An attempt is under way, or is to come.
    Pending,
    /// The receiver answered with a status from 200 to 299.
    Delivered,
    /// It is not tried any more, unless it is sent again.
    Failed,
}

struct WebhookDelivery(Visible<domain::WebhookDelivery>);

connection!(WebhookDeliveryConnection, WebhookDeliveryEdge, WebhookDelivery);

/// One event on its way to one webhook.
#[Object]
impl WebhookDelivery {
    /// Starts with `whd_`. Each attempt has it in the header `webhook-id`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What kind of event it is.
    async fn event(&self) -> WebhookEventType {
        self.0.event.kind().into()
    }

    /// What the event tells of.
    async fn object_id(&self) -> ID {
        self.0.event.object().into()
    }

    /// Where it stands.
    async fn state(&self) -> WebhookDeliveryState {
        self.0.state.into()
    }

    /// How many attempts have begun since it was made, or last sent again.
    async fn attempts(&self) -> i32 {
        self.0.attempts
    }

    /// Why the last attempt failed, in English.
    async fn error(&self) -> Option<&str> {
        self.0.error.as_deref()
    }

    /// When the last attempt ended.
    async fn attempted_at(&self) -> Option<Timestamp> {
        self.0.attempted_at
    }

    /// When it is tried next, while it is PENDING.
    async fn next_attempt_at(&self) -> Option<Timestamp> {
        self.0.due_at
    }

    /// When the event happened.
    async fn created_at(&self) -> Timestamp {
        self.0.event.at
    }
}
