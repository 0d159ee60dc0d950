use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::{WebhookRequest, parse_at};
use baton_storage::WithSecret;

use super::{Webhook, WebhookEventType};
use crate::{
    failure::Result,
    schema::{
        caller, credential,
        delegation::DelegationStatus,
        each,
        node::input_id,
        store,
        user_error::{UserError, payload, split_refusal},
    },
};

/// A webhook to add. An event must fit every filter that is given.
#[derive(InputObject)]
struct WebhookCreateInput {
    /// A public `https` address, or one that the server's `--webhook-allow` names.
    url: String,
    /// All unless given.
    events: Option<Vec<WebhookEventType>>,
    /// Narrows STATUS events to these statuses.
    statuses: Option<Vec<DelegationStatus>>,
    /// Only this agent's work, of that whose content you read.
    agent: Option<String>,
    /// Only work that you requested or own.
    #[graphql(default)]
    only_own: bool,
    /// Adds the content that you read, private work's too, to the bodies.
    #[graphql(default)]
    with_content: bool,
}

/// Which webhook to act on.
#[derive(InputObject)]
struct WebhookInput {
    /// One of your own.
    id: ID,
}

/// What to send again.
#[derive(InputObject)]
struct WebhookRedeliverInput {
    /// One of your own webhooks.
    id: ID,
    /// One of its deliveries, in any state. Without it, those that wait for a retry, and up to 5,000
    /// that are FAILED.
    delivery_id: Option<ID>,
}

/// What the mutation did, or why it was refused.
#[derive(SimpleObject)]
struct WebhookSecretPayload {
    /// The webhook; null if it was refused.
    webhook: Option<Webhook>,
    /// What a receiver verifies deliveries with. It cannot be read again.
    secret: Option<String>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

impl WebhookSecretPayload {
    async fn of(write: impl Future<Output = Result<WithSecret>>) -> Result<Self> {
        let (made, user_errors) = split_refusal(async { write.await.map(Some) }).await?;
        let (webhook, secret) = made.map(|it| (it.webhook, it.secret)).unzip();
        Ok(Self { webhook: webhook.flatten().map(Webhook), secret, user_errors })
    }
}

/// What the mutation did, or why it was refused.
#[derive(SimpleObject)]
struct WebhookRedeliverPayload {
    /// How many deliveries are PENDING again.
    count: i32,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

payload! {
    WebhookEnablePayload { webhook: Webhook, "The webhook; null if it was refused." }
    WebhookDeletePayload { webhook: Webhook, "As it last was; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct WebhookMutation;

#[Object]
impl WebhookMutation {
    /// Adds a webhook that reads as you, until you or the key that you used are revoked.
    async fn webhook_create(
        &self,
        ctx: &Context<'_>,
        input: WebhookCreateInput,
    ) -> Result<WebhookSecretPayload> {
        let WebhookCreateInput { url, events, statuses, agent, only_own, with_content } = input;
        let (events, statuses) = (events.map(each), statuses.map(each));
        let request = WebhookRequest { url, events, statuses, agent, only_own, with_content };
        WebhookSecretPayload::of(async {
            Ok(store(ctx).create_webhook(credential(ctx), request).await?)
        })
        .await
    }

    /// Gives a webhook a new secret. The one before it signs too for 24 hours.
    async fn webhook_secret_rotate(
        &self,
        ctx: &Context<'_>,
        input: WebhookInput,
    ) -> Result<WebhookSecretPayload> {
        WebhookSecretPayload::of(async {
            Ok(store(ctx).rotate_webhook_secret(&caller(ctx).await?, input_id(&input.id)?).await?)
        })
        .await
    }

    /// Has a disabled webhook take events again. It is not told of those that it missed.
    async fn webhook_enable(
        &self,
        ctx: &Context<'_>,
        input: WebhookInput,
    ) -> Result<WebhookEnablePayload> {
        WebhookEnablePayload::of(async {
            Ok(store(ctx).enable_webhook(&caller(ctx).await?, input_id(&input.id)?).await?)
        })
        .await
    }

    /// Sends deliveries again under their ids, with all their retries.
    async fn webhook_redeliver(
        &self,
        ctx: &Context<'_>,
        input: WebhookRedeliverInput,
    ) -> Result<WebhookRedeliverPayload> {
        let redeliver = async {
            let only = input.delivery_id.map(|id| parse_at("deliveryId", &id)).transpose()?;
            Ok(store(ctx).redeliver(&caller(ctx).await?, input_id(&input.id)?, only).await?)
        };
        let (count, user_errors) = split_refusal(redeliver).await?;
        Ok(WebhookRedeliverPayload { count: count as i32, user_errors })
    }

    /// Deletes a webhook. What waits for it is not sent.
    async fn webhook_delete(
        &self,
        ctx: &Context<'_>,
        input: WebhookInput,
    ) -> Result<WebhookDeletePayload> {
        WebhookDeletePayload::of(async {
            Ok(store(ctx).delete_webhook(&caller(ctx).await?, input_id(&input.id)?).await?)
        })
        .await
    }
}
