//! How a conversation learns that work which it asked for has ended.

use serde::{Deserialize, Serialize};

use super::{ActiveMessage, SessionState};
use crate::{
    Author, DelegationId, DelegationStatus, EventContent, Lineage, Refusal, Sender, SenderKind,
    SessionId, Subject, Work, limits::QUEUED_NOTICES, terms::Inheritance,
};

/// The name that notices are sent and limits are enforced under. A notice's kind, not this, tells
/// it from a person's message.
pub(super) const SENDER: &str = "baton";

/// One ending on its way to its origin. Stored as this JSON meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notice {
    pub origin: SessionId,
    delegation: DelegationId,
    status: DelegationStatus,
    requester: Subject,
    depth: i32,
    /// False if the origin's own stop caused the ending.
    wakes: bool,
    #[serde(default)]
    inherited: Inheritance,
}

impl Notice {
    pub(super) fn of(active: &ActiveMessage, status: DelegationStatus) -> Option<Self> {
        Some(Self {
            origin: active.lineage.origin.filter(|_| status.is_ending())?,
            delegation: active.delegation,
            status,
            requester: active.requester.clone(),
            depth: active.lineage.depth,
            wakes: !(active.stopped_by_origin && status == DelegationStatus::Aborted),
            inherited: active.terms.for_notice(),
        })
    }
}

impl SessionState {
    /// Records an ending, and tells the agent in a follow-up with this `id`. A refusal means that
    /// there is no room yet.
    pub fn notify(&mut self, notice: Notice, id: DelegationId) -> Result<(), Refusal> {
        let Notice { delegation, status, requester, depth, wakes, inherited, .. } = notice;
        if self.log.scope.is_erased {
            return Ok(());
        }
        self.log.record(EventContent::DelegationEnded { delegation, status });
        if !wakes {
            return Ok(());
        }
        if self.waiting().filter(|it| it.sender.kind == SenderKind::Notice).count()
            >= QUEUED_NOTICES
        {
            return Err(Refusal::over_limit("the session has no room for another notice"));
        }
        let sender = Sender { kind: SenderKind::Notice, name: Subject::stored(SENDER.to_owned()) };
        let lineage = Lineage { depth, ..Lineage::default() };
        let text = format!("The delegation {delegation} has ended: {}.", <&str>::from(status));
        self.add_delegation(
            Author { lineage, inherited, ..Author::on_behalf(requester, sender) },
            id,
            Work::follow_up(text),
        )?;
        self.changes.message.iter_mut().for_each(|message| message.about = Some(delegation));
        self.actor = None;
        Ok(())
    }
}
