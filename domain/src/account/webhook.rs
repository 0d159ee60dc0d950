//! An account's webhooks. They end with the access that they read by.

use std::mem::replace;

use super::{Account, AccountChanges};
use crate::{
    AuditAction, Disabled, NewWebhook, PassId, Proof, Refusal, Role, Timestamp, Webhook, WebhookId,
    WebhookSecret, limits::WEBHOOKS,
};

impl Account {
    pub fn add_webhook(
        &mut self,
        NewWebhook(new): NewWebhook,
        changes: &mut AccountChanges,
    ) -> Result<Webhook, Refusal> {
        if self.webhooks.len() >= WEBHOOKS {
            return Err(Refusal::over_limit(format!("a name has at most {WEBHOOKS} webhooks")));
        }
        self.check_signed_in(new.sign_in)?;
        let webhook = Webhook { created_at: changes.now, ..new };
        self.is_in_use = true;
        self.webhooks.push(webhook.clone());
        self.record(changes, AuditAction::WebhookCreation, Some(&self.subject));
        Ok(webhook)
    }

    pub fn delete_webhook(
        &mut self,
        id: WebhookId,
        changes: &mut AccountChanges,
    ) -> Result<Webhook, Refusal> {
        let webhook = self.webhooks.extract_if(.., |it| it.id == id).next();
        let webhook = webhook.ok_or_else(Webhook::unknown)?;
        self.record(changes, AuditAction::WebhookDeletion, Some(&self.subject));
        Ok(webhook)
    }

    pub fn rotate_secret(
        &mut self,
        id: WebhookId,
        secret: WebhookSecret,
        changes: &AccountChanges,
    ) -> Result<Webhook, Refusal> {
        let webhook = self.webhook_mut(id)?;
        webhook.previous_secret = Some((replace(&mut webhook.secret, secret), changes.now));
        Ok(webhook.clone())
    }

    /// A device that enables a revoked device's webhook takes it over, so revoking this one
    /// disables it again.
    pub fn enable_webhook(&mut self, id: WebhookId, by: Proof) -> Result<Webhook, Refusal> {
        self.check_signed_in(by.sign_in())?;
        let webhook = self.webhook_mut(id)?;
        if webhook.disabled.take() == Some(Disabled::SignInRevoked) {
            webhook.sign_in = by.sign_in();
        }
        Ok(webhook.clone())
    }

    /// No other reason hides that it may be a thief's.
    pub fn disable_webhook(&mut self, id: WebhookId, why: Disabled) -> Result<Webhook, Refusal> {
        let webhook = self.webhook_mut(id)?;
        if webhook.disabled != Some(Disabled::SignInRevoked) {
            webhook.disabled = Some(why);
        }
        Ok(webhook.clone())
    }

    pub fn may_be_told(&self, now: Timestamp) -> bool {
        self.still_has(&[Role::Viewer, Role::Member, Role::Admin], now)
    }

    pub fn webhook(&self, id: WebhookId) -> Option<&Webhook> {
        self.webhooks.iter().find(|webhook| webhook.id == id)
    }

    /// A thief may have added them. They are not deleted, since they may be the owner's own.
    pub(super) fn disable_webhooks_of(&mut self, sign_in: PassId) {
        for webhook in self.webhooks.iter_mut().filter(|it| it.sign_in == Some(sign_in)) {
            webhook.disabled = Some(Disabled::SignInRevoked);
        }
    }

    fn webhook_mut(&mut self, id: WebhookId) -> Result<&mut Webhook, Refusal> {
        self.webhooks.iter_mut().find(|webhook| webhook.id == id).ok_or_else(Webhook::unknown)
    }
}
