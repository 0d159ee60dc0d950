//! What people do with their webhooks.

use baton_domain::{
    Account, AccountChanges, Caller, Credential, KeysetPosition, List, PageRequest, Refusal,
    Subject, Visible, Webhook, WebhookDelivery, WebhookDeliveryId, WebhookId, WebhookRequest,
    WebhookSecret, Workspace, limits::WEBHOOK_BACKLOG,
};
use uuid::Uuid;

use super::{pass::random, store::Store};
use crate::{
    database::Result,
    tables::{
        load::Need,
        page::{Keyset, Page},
        person::AccountOf,
        webhook_delivery::{self, BacklogOf},
    },
    write::Request,
};

/// A webhook, with the text of its new secret. That is never given out again.
pub struct WithSecret {
    pub webhook: Option<Visible<Webhook>>,
    pub secret: String,
}

impl Store {
    /// The caller's own, oldest first.
    pub async fn webhooks(&self, caller: &Caller) -> Result<Vec<Visible<Webhook>>> {
        let owner = AccountOf::Subject(caller.may_have_webhooks()?.subject.clone());
        let account = self.reader.load(caller.workspace(), owner).await?;
        let webhooks = account.iter().flat_map(|account| account.webhooks.clone());
        Ok(webhooks.filter_map(|webhook| caller.see(webhook)).collect())
    }

    pub async fn webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
    ) -> Result<Option<Visible<Webhook>>> {
        Ok(self.webhooks(caller).await?.into_iter().find(|webhook| webhook.id == id))
    }

    pub async fn webhook_deliveries(
        &self,
        webhook: &Visible<Webhook>,
        page: &PageRequest,
    ) -> Result<Page<WebhookDelivery>> {
        let (caller, keyset) =
            (webhook.caller(), Keyset::new(List::WebhookDeliveries(webhook.id), page)?);
        let rows = webhook_delivery::list(&mut self.db(caller).await?, webhook.id, &keyset).await?;
        Ok(keyset.page(caller, rows, |it| KeysetPosition { created_at: it.event.at, id: it.id.0 }))
    }

    /// How many deliveries wait for it.
    pub async fn webhook_backlog(&self, webhook: &Visible<Webhook>) -> Result<i64> {
        let count = self.reader.load(webhook.caller().workspace(), BacklogOf(webhook.id)).await?;
        Ok(count.map_or(0, |count| *count))
    }

    pub async fn create_webhook(
        &self,
        credential: &Credential,
        request: WebhookRequest,
    ) -> Result<WithSecret> {
        let (caller, secret) = (self.mutating_caller(credential).await?, new_secret()?);
        let (addresses, id) = (&self.options.webhook_addresses, WebhookId(Uuid::now_v7()));
        let new = request.check(&caller, credential, addresses, id, secret.clone())?;
        let add = move |it: &mut Account, changes: &mut _| it.add_webhook(new.clone(), changes);
        Ok(WithSecret { webhook: self.decide_own(&caller, add).await?, secret: secret.text() })
    }

    pub async fn rotate_webhook_secret(
        &self,
        caller: &Caller,
        id: WebhookId,
    ) -> Result<WithSecret> {
        let secret = new_secret()?;
        let text = secret.text();
        let rotated = self
            .decide_own(caller, move |it, changes| it.rotate_secret(id, secret.clone(), changes));
        Ok(WithSecret { webhook: rotated.await?, secret: text })
    }

    pub async fn enable_webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
    ) -> Result<Option<Visible<Webhook>>> {
        let by = caller.may_have_webhooks()?.proof;
        self.decide_own(caller, move |account, _| account.enable_webhook(id, by)).await
    }

    pub async fn delete_webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
    ) -> Result<Option<Visible<Webhook>>> {
        self.decide_own(caller, move |account, changes| account.delete_webhook(id, changes)).await
    }

    /// Sends one delivery again, or else those whose last attempt failed. Answers with how many.
    pub async fn redeliver(
        &self,
        caller: &Caller,
        id: WebhookId,
        only: Option<WebhookDeliveryId>,
    ) -> Result<u64> {
        let webhook = self.webhook(caller, id).await?.ok_or_else(Webhook::unknown)?;
        webhook.check_callable()?;
        // Half of the room is left for new events, which would otherwise disable the webhook.
        let room = (WEBHOOK_BACKLOG / 2 - self.webhook_backlog(&webhook).await?).max(0);
        let count =
            webhook_delivery::send_again(&mut self.db(caller).await?, id, only, room).await?;
        self.deliveries_added.notify_one();
        match count {
            0 if only.is_some() => Err(Refusal::not_found("delivery").at("deliveryId").into()),
            0 if room == 0 => Err(Refusal::over_limit("too many deliveries wait already").into()),
            _ => Ok(count),
        }
    }

    pub(super) async fn decide_webhook(
        &self,
        workspace: &Workspace,
        owner: &Subject,
        decide: impl Fn(&mut Account, &mut AccountChanges) -> Result<Webhook, Refusal>
        + Send
        + Sync
        + 'static,
    ) -> Result<Webhook> {
        let (request, owner) =
            (Request::new(workspace, [Need::Account(owner.clone())]), owner.clone());
        self.writer.write(request, move |unit| Ok(unit.decide_account(&owner, &decide)??)).await
    }

    async fn decide_own(
        &self,
        caller: &Caller,
        decide: impl Fn(&mut Account, &mut AccountChanges) -> Result<Webhook, Refusal>
        + Send
        + Sync
        + 'static,
    ) -> Result<Option<Visible<Webhook>>> {
        let owner = &caller.may_have_webhooks()?.subject;
        Ok(caller.see(self.decide_webhook(caller.workspace(), owner, decide).await?))
    }
}

fn new_secret() -> Result<WebhookSecret> {
    Ok(WebhookSecret(random::<32>()?.into()))
}
