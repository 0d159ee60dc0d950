//! Who stopped or erased what, and who was let in or put out. A record holds no content, and outlives erasure.

use crate::{
    AuditRecordId, Batch, Caller, Delegation, NodeId, Private, Scope, Subject, Timestamp, Turn,
    Visibility, Visible, policy::guarded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum AuditAction {
    Stop,
    Erasure,
    Expiry,
    Revocation,
    Invitation,
    InvitationWithdrawal,
    SignIn,
    SignOut,
    TokenReuse,
    KeyCreation,
    KeyRevocation,
    WebhookCreation,
    WebhookDeletion,
    ChatLink,
    ChatUnlink,
    BudgetChange,
}

#[derive(Clone, Debug)]
pub struct AuditRecord {
    pub id: AuditRecordId,
    pub scope: Scope,
    pub action: AuditAction,
    pub actor: Private<Option<Subject>>,
    /// An id, or the subject that was let in or put out.
    pub target: Private<String>,
    pub created_at: Timestamp,
}

guarded!(Facts: AuditRecord);

impl Visible<AuditRecord> {
    /// The ids of delegations and turns are facts; those of sessions and batches are not.
    pub fn shown_target(&self) -> Option<&str> {
        let target = self.target.peek();
        let is_fact = matches!(target.parse(), Ok(NodeId::Delegation(_) | NodeId::Turn(_)));
        is_fact.then_some(target).or(self.open(|it| &it.target)).map(String::as_str)
    }
}

/// A record to store.
pub struct NewAuditRecord {
    pub action: AuditAction,
    pub actor: Option<Subject>,
    pub target: String,
    /// The only subject who reads it in full.
    pub private_to: Option<Subject>,
}

impl NewAuditRecord {
    pub fn stop(caller: &Caller, work: &Delegation) -> Self {
        let target = NodeId::Delegation(work.id);
        Self::of(AuditAction::Stop, caller, target, &work.scope, work.requester.peek())
    }

    pub fn turn_stop(caller: &Caller, turn: &Turn) -> Self {
        Self::of(AuditAction::Stop, caller, NodeId::Turn(turn.id), &turn.scope, &turn.scope.owner)
    }

    pub fn batch_stop(caller: &Caller, batch: &Batch) -> Self {
        Self::of(AuditAction::Stop, caller, NodeId::Batch(batch.id), &batch.scope, batch.owner())
    }

    /// `named` is what the caller named the session by.
    pub fn erasure(caller: &Caller, named: NodeId, session: &Scope) -> Self {
        Self::of(AuditAction::Erasure, caller, named, session, &session.owner)
    }

    pub fn expiry(session: &Scope) -> Self {
        let (target, private_to) = (session.session.to_string(), session.case_owner().cloned());
        Self { action: AuditAction::Expiry, actor: None, target, private_to }
    }

    pub fn revocation(caller: &Caller, subject: &Subject) -> Self {
        let (actor, target) = (caller.acts_for().cloned(), subject.to_string());
        Self { action: AuditAction::Revocation, actor, target, private_to: None }
    }

    /// Naming those who act on their own private work would tell whose it is. Anyone else acts
    /// as an admin, and is named.
    fn of(
        action: AuditAction,
        caller: &Caller,
        target: NodeId,
        scope: &Scope,
        owner: &Subject,
    ) -> Self {
        let actor = caller.acts_for().cloned();
        let is_private = scope.visibility != Visibility::Workspace;
        let private_to = actor.clone().filter(|actor| is_private && actor == owner);
        Self { action, actor, target: target.to_string(), private_to }
    }
}
