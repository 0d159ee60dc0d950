//! Signatures, as the Standard Webhooks specification defines them.

use std::fmt;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use chrono::TimeDelta;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::Sha256;

use super::Webhook;
use crate::{Timestamp, WebhookDeliveryId};

/// After a rotation, the old secret signs too for this long, so that a receiver can change over.
const OVERLAP: TimeDelta = TimeDelta::hours(24);

#[derive(Clone)]
pub struct WebhookSecret(pub Vec<u8>);

/// One attempt, ready to be posted.
pub struct SignedRequest {
    pub url: String,
    pub headers: [(&'static str, String); 3],
    pub body: String,
}

impl WebhookSecret {
    /// As a receiver's library takes it.
    pub fn text(&self) -> String {
        format!("whsec_{}", BASE64.encode(&self.0))
    }

    pub(super) fn sign(&self, id: &str, seconds: i64, body: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let mac = mac.chain_update(format!("{id}.{seconds}.")).chain_update(body);
        format!("v1,{}", BASE64.encode(mac.finalize().into_bytes()))
    }
}

impl fmt::Debug for WebhookSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<secret>")
    }
}

impl Webhook {
    pub fn sign(&self, id: WebhookDeliveryId, body: &Value, now: Timestamp) -> SignedRequest {
        let (id, seconds, body) = (id.to_string(), now.timestamp(), body.to_string());
        let previous = self.previous_secret.iter().filter(|(_, rotated)| now < *rotated + OVERLAP);
        let secrets = [&self.secret].into_iter().chain(previous.map(|(secret, _)| secret));
        let signatures = Vec::from_iter(secrets.map(|secret| secret.sign(&id, seconds, &body)));
        let headers = [
            ("webhook-id", id),
            ("webhook-timestamp", seconds.to_string()),
            ("webhook-signature", signatures.join(" ")),
        ];
        SignedRequest { url: self.url.clone(), headers, body }
    }
}
