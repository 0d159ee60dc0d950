//! What a new webhook asks for.

use strum::VariantArray;

use super::{Change, Webhook, WebhookAddresses, WebhookEvent, WebhookEventType, WebhookSecret};
use crate::{
    Agent, Caller, Credential, DelegationStatus, Proof, Refusal, Timestamp, WebhookId, parse_at,
};

pub struct WebhookRequest {
    pub url: String,
    pub events: Option<Vec<WebhookEventType>>,
    pub statuses: Option<Vec<DelegationStatus>>,
    pub agent: Option<String>,
    pub only_own: bool,
    pub with_content: bool,
}

#[derive(Clone, Debug)]
pub struct WebhookFilter {
    pub events: Vec<WebhookEventType>,
    /// Narrows only a delegation's changes of status.
    pub statuses: Option<Vec<DelegationStatus>>,
    pub agent: Option<Agent>,
    pub only_own: bool,
}

/// A webhook that its caller may add. Its account gives it its time.
#[derive(Clone)]
pub struct NewWebhook(pub(crate) Webhook);

impl WebhookRequest {
    pub fn check(
        self,
        caller: &Caller,
        credential: &Credential,
        addresses: &WebhookAddresses,
        id: WebhookId,
        secret: WebhookSecret,
    ) -> Result<NewWebhook, Refusal> {
        let owner = caller.may_have_webhooks()?;
        let url = addresses.check_url(&self.url).map_err(|refusal| refusal.at("url"))?;
        let events = self.events.unwrap_or_else(|| WebhookEventType::VARIANTS.to_vec());
        let filter = WebhookFilter {
            events: distinct("events", events)?,
            statuses: self.statuses.map(|all| distinct("statuses", all)).transpose()?,
            agent: self.agent.map(|name| parse_at("agent", &name)).transpose()?,
            only_own: self.only_own,
        };
        if filter.statuses.is_some() && !filter.events.contains(&WebhookEventType::Status) {
            let message = "statuses narrow the changes of status, which the events leave out";
            return Err(Refusal::invalid(message).at("statuses"));
        }
        Ok(NewWebhook(Webhook {
            id,
            scope: Webhook::scope_of(owner.workspace.clone(), owner.subject.clone()),
            url: url.into(),
            filter,
            with_content: self.with_content,
            secret,
            previous_secret: None,
            disabled: None,
            token_issued_at: credential.token().and_then(|token| token.issued_at),
            key: if let Proof::Key(key) = owner.proof { Some(key) } else { None },
            sign_in: owner.proof.sign_in(),
            created_at: Timestamp::UNIX_EPOCH,
        }))
    }
}

impl WebhookFilter {
    pub(super) fn may_match(&self, event: &WebhookEvent) -> bool {
        let has_status = match (&event.change, &self.statuses) {
            (Change::Status { status, .. }, Some(wanted)) => wanted.contains(status),
            _ => true,
        };
        has_status && self.events.contains(&event.kind())
    }
}

fn distinct<T: PartialEq>(field: &str, given: Vec<T>) -> Result<Vec<T>, Refusal> {
    if given.is_empty() {
        return Err(Refusal::invalid("the list is empty; leave it out to get all").at(field));
    }
    let mut kept = Vec::new();
    for item in given {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    Ok(kept)
}
