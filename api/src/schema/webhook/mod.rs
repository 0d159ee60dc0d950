mod delivery;
mod mutation;

use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{self as domain, PageRequest, Timestamp, Visible};

use self::delivery::WebhookDeliveryConnection;
pub(super) use self::mutation::WebhookMutation;
use super::{any, caller, delegation::DelegationStatus, each, store};
use crate::failure::Result;

/// What a webhook can be told of.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::WebhookEventType")]
enum WebhookEventType {
    /// `delegation.status_changed`: a new entry in a delegation's timeline.
    Status,
    /// `question.asked`: an agent waits for a person.
    Question,
    /// `collaboration.entry_added`: a new entry in a collaboration's timeline.
    TimelineEntry,
    /// `batch.ended`: the last unfinished item of a batch has ended.
    BatchEnded,
    /// `archive.created`: a case has a new version.
    Archive,
    /// `budget.reached`: 80% or 100% of a budget is spent.
    Budget,
}

/// Why a webhook takes no new events.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Disabled")]
enum WebhookDisabledReason {
    /// Its receiver answered with status 410.
    Gone,
    /// 10,000 deliveries waited for it. Those are still sent.
    Backlog,
    /// Its owner has no sign-in or key here, and has lost their role or shown no token for 30 days.
    OwnerAbsent,
    /// The sign-in that added it has been revoked or copied, so it may be a thief's.
    SignInRevoked,
}

struct Webhook(Visible<domain::Webhook>);

/// An address that is told of changes, as its owner may read them. Nobody else knows of it.
#[Object]
impl Webhook {
    /// Starts with `whk_`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Where its deliveries are posted.
    async fn url(&self) -> &str {
        &self.0.url
    }

    /// What it is told of.
    async fn events(&self) -> Vec<WebhookEventType> {
        each(self.0.filter.events.clone())
    }

    /// The statuses that its STATUS events are narrowed to; null for all.
    async fn statuses(&self) -> Option<Vec<DelegationStatus>> {
        self.0.filter.statuses.clone().map(each)
    }

    /// The agent whose work it is narrowed to; null for all.
    async fn agent(&self) -> Option<&str> {
        Some(self.0.filter.agent.as_ref()?.as_str())
    }

    /// Whether it is narrowed to its owner's own work.
    async fn only_own(&self) -> bool {
        self.0.filter.only_own
    }

    /// Whether its bodies hold the content that its owner reads.
    async fn with_content(&self) -> bool {
        self.0.with_content
    }

    /// Null while it takes new events.
    async fn disabled(&self) -> Option<WebhookDisabledReason> {
        any(self.0.disabled)
    }

    /// How many of its deliveries are PENDING.
    async fn backlog(&self, ctx: &Context<'_>) -> Result<i32> {
        Ok(store(ctx).webhook_backlog(&self.0).await? as i32)
    }

    /// When it was added.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// Newest first. Each is listed for 14 days after its last attempt.
    async fn deliveries(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<WebhookDeliveryConnection> {
        let page = store(ctx).webhook_deliveries(&self.0, &PageRequest { first, after }).await?;
        Ok(WebhookDeliveryConnection::new(page))
    }
}

#[derive(Default)]
pub(super) struct WebhookQuery;

#[Object]
impl WebhookQuery {
    /// Your own webhooks, oldest first.
    async fn webhooks(&self, ctx: &Context<'_>) -> Result<Vec<Webhook>> {
        Ok(store(ctx).webhooks(&caller(ctx).await?).await?.into_iter().map(Webhook).collect())
    }

    /// One of your own webhooks.
    async fn webhook(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Webhook>> {
        Ok(store(ctx).webhook(&caller(ctx).await?, id.parse()?).await?.map(Webhook))
    }
}
