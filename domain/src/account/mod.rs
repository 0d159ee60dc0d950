//! Who can get in under one name, and how that changes.

mod chat_link;
mod pass;
mod request;
#[cfg(test)]
mod tests;
mod webhook;

use chrono::TimeDelta;
use uuid::Uuid;

use self::pass::refused;
pub use self::{
    chat_link::ChatLinkOffer,
    pass::{Invited, Pass, PassCode, PassKind},
    request::{InvitationRequest, KeyRequest, NewPass},
};
use crate::{
    AuditAction, Caller, Code, NewAuditRecord, PassId, Principal, Proof, Refusal, Role, Scope,
    Subject, Timestamp, Webhook, Workspace, limits::PASSES, name::readable, policy::guarded,
};

/// How long Baton vouches for someone who has no sign-in or key here, and has shown no token.
const VOUCHED_FOR: TimeDelta = TimeDelta::days(30);

/// A subject that has used the workspace, as it last showed itself.
#[derive(Clone, Debug)]
pub struct Person {
    pub scope: Scope,
    pub name: Option<String>,
    pub roles: Vec<Role>,
    /// Both are the start of a day. A closer time could tell whose private work is whose.
    pub first_seen_on: Timestamp,
    pub last_seen_on: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

guarded!(Content: Person);

impl Person {
    pub fn subject(&self) -> &Subject {
        &self.scope.owner
    }

    pub fn tag(&self) -> Uuid {
        self.subject().tag(&self.scope.workspace)
    }
}

/// All the passes and webhooks of one subject. Its methods decide every write to them.
#[derive(Clone, Debug)]
pub struct Account {
    pub workspace: Workspace,
    pub subject: Subject,
    /// Whether anyone has got in or has had work under this name.
    pub is_in_use: bool,
    pub last_seen_on: Option<Timestamp>,
    /// Those of the last token that it showed as a person, once that has been recorded.
    pub last_roles: Option<Vec<Role>>,
    pub passes: Vec<Pass>,
    pub webhooks: Vec<Webhook>,
}

/// What a decision leaves beside the account itself.
pub struct AccountChanges {
    pub now: Timestamp,
    /// The sign-ins and keys whose tokens, streams and leases must end.
    pub revoked: Vec<PassId>,
    pub audit: Vec<NewAuditRecord>,
}

impl AccountChanges {
    pub fn at(now: Timestamp) -> Self {
        Self { now, revoked: Vec::new(), audit: Vec::new() }
    }
}

impl Account {
    pub fn add(
        &mut self,
        new: NewPass,
        code: &PassCode,
        changes: &mut AccountChanges,
    ) -> Result<Pass, Refusal> {
        self.passes.retain(|pass| !pass.has_expired(changes.now));
        match (new.invited, new.made_with) {
            (Some(Invited::AsNewcomer), _) if self.is_in_use => {
                let message = "that name is in use, and a link for it would open its private \
                               work; invite it on the server's own machine";
                return Err(Refusal::new(Code::Forbidden, message).at("subject"));
            }
            (Some(Invited::ForDevice), proof) => self.check_signed_in(proof.sign_in())?,
            (Some(_), _) => self.end(changes, |pass| pass.invited.is_some() && !pass.is_personal()),
            (None, _) => self.is_in_use = true,
        }
        self.check_room()?;
        let action =
            if new.invited.is_some() { AuditAction::Invitation } else { AuditAction::KeyCreation };
        self.record(changes, action, Some(&new.created_by));
        let pass = Pass {
            id: code.id,
            scope: self.scope_of(code.kind, new.invited),
            kind: code.kind,
            invited: new.invited,
            roles: new.roles,
            agents: new.agents,
            digest: code.digest(),
            device: None,
            created_by: new.created_by,
            created_at: changes.now,
            expires_at: new.life.map(|life| changes.now + life),
            used_at: None,
        };
        self.passes.push(pass.clone());
        Ok(pass)
    }

    /// Exchanges a link's code or a renewal token for `next`. A refusal can come with changes,
    /// which must be stored too.
    pub fn exchange(
        &mut self,
        shown: &PassCode,
        next: &PassCode,
        device: Option<&str>,
        changes: &mut AccountChanges,
    ) -> Result<Principal, Refusal> {
        let mut pass = self.find(shown.id).ok_or_else(|| shown.kind.gone())?.clone();
        let is_retry = pass.digest == next.digest();
        match shown.kind {
            _ if is_retry => {}
            PassKind::Invitation => pass = self.accept(pass, device, changes)?,
            _ if pass.digest != shown.digest() => {
                // Nobody can tell the thief from the owner, so neither stays in.
                self.end_one(shown.id, changes);
                self.disable_webhooks_of(shown.id);
                self.record(changes, AuditAction::TokenReuse, None);
                return Err(refused(
                    "the renewal token has been used before, so someone may have a copy; the \
                     sign-in has been ended, so sign in again",
                ));
            }
            _ => {}
        }
        (pass.digest, pass.used_at) = (next.digest(), Some(changes.now));
        let principal = pass.principal(Proof::SignIn(pass.id));
        self.passes.retain(|other| other.id != pass.id);
        self.passes.push(pass);
        Ok(principal)
    }

    /// Any renewal token that the sign-in has had will do, since a client may have missed the last.
    pub fn sign_out(&mut self, id: PassId, changes: &mut AccountChanges) {
        if self.find(id).is_some() {
            self.end_one(id, changes);
            self.record(changes, AuditAction::SignOut, Some(&self.subject));
        }
    }

    pub fn revoke(
        &mut self,
        caller: &Caller,
        id: PassId,
        changes: &mut AccountChanges,
    ) -> Result<Pass, Refusal> {
        let pass = self.find(id).filter(|pass| caller.may_revoke(pass)).cloned();
        let pass = pass.ok_or_else(Self::no_such_pass)?;
        self.end_one(id, changes);
        self.disable_webhooks_of(id);
        let action = match pass.kind {
            PassKind::Invitation => AuditAction::InvitationWithdrawal,
            PassKind::SignIn => AuditAction::SignOut,
            PassKind::Key => AuditAction::KeyRevocation,
            PassKind::ChatLink => AuditAction::ChatUnlink,
        };
        self.record(changes, action, caller.acts_for());
        Ok(pass)
    }

    /// A revoked subject loses its passes and webhooks, and the links that it made for others.
    pub fn lock_out(&mut self, revoked: &Subject, changes: &mut AccountChanges) {
        self.webhooks.retain(|webhook| webhook.owner() != revoked);
        self.end(changes, |pass| {
            pass.subject() == revoked || (pass.invited.is_some() && pass.created_by == *revoked)
        });
    }

    /// Whether the subject can still get in with one of these roles, as far as Baton can tell. An
    /// identity provider does not say when it shuts someone out, or takes a role from them.
    fn still_has(&self, wanted: &[Role], now: Timestamp) -> bool {
        let has_any = |roles: &[Role]| roles.iter().any(|role| wanted.contains(role));
        let is_recent = self.last_seen_on.is_some_and(|day| now <= day + VOUCHED_FOR);
        self.passes.iter().any(|pass| pass.has_tokens() && has_any(&pass.roles))
            || (is_recent && self.last_roles.as_deref().is_none_or(has_any))
    }

    pub fn has_pass(&self, id: PassId) -> bool {
        self.find(id).is_some()
    }

    pub fn no_such_pass() -> Refusal {
        Refusal::not_found("invitation, sign-in or key").at("id")
    }

    /// The sign-in that an invitation becomes.
    fn accept(
        &mut self,
        invitation: Pass,
        device: Option<&str>,
        changes: &mut AccountChanges,
    ) -> Result<Pass, Refusal> {
        match invitation.invited {
            None => return Err(refused("the link has been used already; ask for a new one")),
            _ if invitation.has_expired(changes.now) => {
                return Err(refused("the link has expired; ask for a new one"));
            }
            Some(Invited::AsNewcomer) if self.is_in_use => {
                return Err(refused("someone has begun to use the link's name since it was made"));
            }
            // Whoever had the name before, perhaps an admin who took it early, is out.
            Some(Invited::ByOperator) => {
                if self.passes.iter().any(|pass| pass.kind == PassKind::ChatLink) {
                    self.record(changes, AuditAction::ChatUnlink, None);
                }
                self.end(changes, |pass| pass.is_personal());
                if self.webhooks.extract_if(.., |webhook| webhook.key.is_none()).count() > 0 {
                    self.record(changes, AuditAction::WebhookDeletion, None);
                }
            }
            Some(Invited::AsNewcomer | Invited::ForDevice) => {}
        }
        self.is_in_use = true;
        self.record(changes, AuditAction::SignIn, Some(&self.subject));
        Ok(Pass {
            scope: self.scope_of(PassKind::SignIn, None),
            kind: PassKind::SignIn,
            invited: None,
            device: device.and_then(readable),
            created_at: changes.now,
            expires_at: None,
            ..invitation
        })
    }

    /// A lost device may have made a link for another, so those go with any sign-in.
    fn end_one(&mut self, id: PassId, changes: &mut AccountChanges) {
        let is_sign_in = self.find(id).is_some_and(|pass| pass.kind == PassKind::SignIn);
        self.end(changes, |pass| {
            pass.id == id || (is_sign_in && pass.invited == Some(Invited::ForDevice))
        });
    }

    fn end(&mut self, changes: &mut AccountChanges, is_hit: impl Fn(&Pass) -> bool) {
        let ended = self.passes.extract_if(.., |pass| is_hit(pass));
        changes.revoked.extend(ended.filter(Pass::has_tokens).map(|pass| pass.id));
        self.webhooks.retain(|it| it.key.is_none_or(|key| !changes.revoked.contains(&key)));
    }

    /// The replica that took the request may not have heard of a revocation yet.
    fn check_signed_in(&self, sign_in: Option<PassId>) -> Result<(), Refusal> {
        if sign_in.is_some_and(|id| !self.has_pass(id)) {
            return Err(PassKind::SignIn.gone());
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), Refusal> {
        if self.passes.len() >= PASSES {
            let message = format!("a name has at most {PASSES} sign-ins, links and keys");
            return Err(Refusal::over_limit(message));
        }
        Ok(())
    }

    fn find(&self, id: PassId) -> Option<&Pass> {
        self.passes.iter().find(|pass| pass.id == id)
    }

    fn scope_of(&self, kind: PassKind, invited: Option<Invited>) -> Scope {
        Pass::scope_of(self.workspace.clone(), self.subject.clone(), kind, invited)
    }

    fn record(&self, changes: &mut AccountChanges, action: AuditAction, actor: Option<&Subject>) {
        let (actor, target) = (actor.cloned(), self.subject.to_string());
        changes.audit.push(NewAuditRecord { action, actor, target, private_to: None });
    }
}
