//! Which subject a user of an outside chat system is. The channel vouches for the user, and the
//! person confirms while signed in, so neither can make the link alone.

use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Account, AccountChanges, Pass, PassKind};
use crate::{
    AuditAction, Caller, Digest, Keyed, PassId, Principal, Refusal, Role, Secret, Subject,
    Timestamp, Workspace, parse_at, readable,
};

const OFFER_LIFE: TimeDelta = TimeDelta::minutes(15);

/// What a channel hands its user to confirm. It is signed, and nothing is stored until then.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChatLinkOffer {
    workspace: Workspace,
    /// That of the pass which confirming makes.
    pub id: PassId,
    pub channel: Subject,
    /// What the channel calls the user, for the person to recognize.
    pub name: String,
    expires_at: Timestamp,
}

impl Caller {
    /// The id that the link of one of this channel's users has, if there is such a link.
    pub fn chat_link_id(&self, user: &str, secret: &Secret) -> Result<PassId, Refusal> {
        let (channel, user) = (self.may_open_chats()?, parse_at::<Subject>("user", user)?);
        let digest = secret.digest("chat user", &(self.workspace(), channel, user));
        Ok(PassId(Uuid::from_bytes(digest.0)))
    }
}

impl ChatLinkOffer {
    /// The text that the user is to confirm.
    pub fn sign(
        caller: &Caller,
        user: &str,
        name: Option<&str>,
        now: Timestamp,
        secret: &Secret,
    ) -> Result<String, Refusal> {
        let offer = Self {
            workspace: caller.workspace().clone(),
            id: caller.chat_link_id(user, secret)?,
            channel: caller.may_open_chats()?.clone(),
            name: name.and_then(readable).unwrap_or_else(|| user.to_owned()),
            expires_at: now + OFFER_LIFE,
        };
        let (prefix, body) = (PassKind::ChatLink.prefix(), serde_json::json!(offer).to_string());
        Ok(format!("{prefix}{}", secret.sign_text(prefix, body.as_bytes())))
    }

    /// For a person who may confirm it.
    pub fn verify(
        caller: &Caller,
        text: &str,
        now: Timestamp,
        secret: &Secret,
    ) -> Result<Self, Refusal> {
        let (person, prefix) = (caller.may_act_in_person()?, PassKind::ChatLink.prefix());
        let body = text.strip_prefix(prefix).and_then(|it| secret.verify_text(prefix, it));
        let offer = body.and_then(|body| serde_json::from_slice::<Self>(&body).ok());
        let fault = match offer.filter(|offer| offer.workspace == person.workspace) {
            Some(offer) if now < offer.expires_at => return Ok(offer),
            Some(_) => "the link has expired; write to the app again for a new one",
            None => "the link is incomplete, or from another server or workspace",
        };
        Err(Refusal::invalid(fault).at("code"))
    }

    /// Makes it work once.
    pub fn keyed(&self, secret: &Secret) -> Keyed {
        let key = secret.digest("chat link offer", self);
        Keyed { key, input: key }
    }

    pub fn used() -> Refusal {
        Refusal::impossible("the link has been used; write to the app again for a new one")
    }
}

impl Account {
    /// `holder` is the subject that the user is linked to already.
    pub fn link_chat(
        &mut self,
        offer: &ChatLinkOffer,
        holder: Option<&Subject>,
        changes: &mut AccountChanges,
    ) -> Result<Pass, Refusal> {
        if holder.is_some_and(|holder| *holder != self.subject) {
            let message = "that user is linked to someone else, who must remove the link first";
            return Err(Refusal::impossible(message));
        }
        self.passes.retain(|pass| pass.id != offer.id);
        self.check_room()?;
        let pass = Pass {
            id: offer.id,
            scope: self.scope_of(PassKind::ChatLink, None),
            kind: PassKind::ChatLink,
            invited: None,
            roles: vec![Role::Member],
            agents: Vec::new(),
            // It has no code: only its channel can name it.
            digest: Digest([0; 16]),
            device: Some(offer.name.clone()),
            created_by: offer.channel.clone(),
            created_at: changes.now,
            expires_at: None,
            used_at: None,
        };
        self.is_in_use = true;
        self.passes.push(pass.clone());
        self.record(changes, AuditAction::ChatLink, Some(&self.subject));
        Ok(pass)
    }

    /// The person whom a chat link stands for.
    pub fn linked_person(&self, id: PassId, now: Timestamp) -> Option<Caller> {
        let link = self.find(id).filter(|pass| pass.kind == PassKind::ChatLink);
        let roles =
            link.filter(|_| self.still_has(&[Role::Member, Role::Admin], now))?.roles.clone();
        let person = Principal::new(self.workspace.clone(), self.subject.clone(), roles);
        Some(Caller::Principal(Arc::new(person)))
    }
}
