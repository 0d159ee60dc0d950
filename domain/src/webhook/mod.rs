//! An address that is told of changes, as its owner may read them.

mod addresses;
mod delivery;
mod event;
mod request;
mod signature;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::{
    addresses::{AllowedAddress, WebhookAddresses},
    delivery::{DeliveryOutcome, DeliveryState, WebhookDelivery},
    event::{About, Change, ItemChange, WebhookEvent, WebhookEventType},
    request::{NewWebhook, WebhookFilter, WebhookRequest},
    signature::{SignedRequest, WebhookSecret},
};
use crate::{
    Credential, PassId, Principal, Proof, Refusal, Role, Scope, Subject, Timestamp, Token,
    Visibility, WebhookId, Workspace, policy::guarded,
};

#[derive(Clone, Debug)]
pub struct Webhook {
    pub id: WebhookId,
    pub scope: Scope,
    pub url: String,
    pub filter: WebhookFilter,
    pub with_content: bool,
    pub secret: WebhookSecret,
    /// The secret before the last rotation, and when that was.
    pub previous_secret: Option<(WebhookSecret, Timestamp)>,
    pub disabled: Option<Disabled>,
    /// When the token that made it was issued.
    pub token_issued_at: Option<Timestamp>,
    /// The key that made it, and that it ends with.
    pub key: Option<PassId>,
    /// The sign-in that made it. Revoking that disables it, and signing out does not.
    pub sign_in: Option<PassId>,
    pub created_at: Timestamp,
}

guarded!(Content: Webhook);

/// Why a webhook takes no new events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Disabled {
    Gone,
    Backlog,
    OwnerAbsent,
    SignInRevoked,
}

impl Webhook {
    /// Its address and its deliveries tell of private work, so it is its owner's alone.
    pub fn scope_of(workspace: Workspace, owner: Subject) -> Scope {
        Scope::apart(workspace, Visibility::Private, owner)
    }

    pub fn owner(&self) -> &Subject {
        &self.scope.owner
    }

    /// What it reads with, which a revocation ends like any token. All roles that read work read
    /// the same, so it has the least of them.
    pub fn credential(&self) -> Credential {
        let owner =
            Principal::new(self.scope.workspace.clone(), self.owner().clone(), vec![Role::Viewer]);
        let principal = Principal { proof: self.key.map_or(Proof::Token, Proof::Key), ..owner };
        Credential::Token(Token { principal: Arc::new(principal), issued_at: self.token_issued_at })
    }

    /// The first look at an event, which needs nothing loaded.
    pub fn may_want(&self, event: &WebhookEvent) -> bool {
        self.disabled.is_none() && self.created_at <= event.at && self.filter.may_match(event)
    }

    /// One that is only behind may still work off what waits for it.
    pub fn check_callable(&self) -> Result<(), Refusal> {
        match self.disabled {
            None | Some(Disabled::Backlog) => Ok(()),
            Some(_) => Err(Refusal::impossible("the webhook is disabled; enable it first")),
        }
    }

    pub fn unknown() -> Refusal {
        Refusal::not_found("webhook").at("id")
    }
}
