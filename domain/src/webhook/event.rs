//! What a webhook is told, and how much of it.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Webhook;
use crate::{
    Access, Archive, ArchiveId, Batch, BatchId, Budget, BudgetHolder, BudgetId, Caller,
    Collaboration, CollaborationId, CollaborationStatus, Delegation, DelegationFilter,
    DelegationId, DelegationStatus, Membership, NodeId, Question, QuestionId, Reason, Report,
    RoundId, Timestamp,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
pub enum WebhookEventType {
    #[strum(serialize = "delegation.status_changed")]
    Status,
    #[strum(serialize = "question.asked")]
    Question,
    #[strum(serialize = "collaboration.entry_added")]
    TimelineEntry,
    #[strum(serialize = "batch.ended")]
    BatchEnded,
    #[strum(serialize = "archive.created")]
    Archive,
    #[strum(serialize = "budget.reached")]
    Budget,
}

/// It holds facts alone, so it can be stored past an erasure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WebhookEvent {
    pub at: Timestamp,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Status {
        id: DelegationId,
        revision: i32,
        status: DelegationStatus,
        reason: Option<Reason>,
    },
    Question {
        id: QuestionId,
        delegation: DelegationId,
    },
    TimelineEntry {
        id: CollaborationId,
        revision: i32,
        round: RoundId,
        status: CollaborationStatus,
        previous_status: CollaborationStatus,
    },
    BatchEnded {
        id: BatchId,
        revision: i32,
        completed: usize,
        failed: usize,
        aborted: usize,
    },
    Archive {
        id: ArchiveId,
        delegation: DelegationId,
    },
    Budget {
        id: BudgetId,
        percent: i32,
    },
}

/// What an event tells of, as it is now. The policy has yet to rule on it.
pub enum About {
    /// With its report, if it has one.
    Delegation(Arc<Delegation>, Option<Arc<Report>>),
    Question(Arc<Question>, Arc<Delegation>),
    Collaboration(Arc<Collaboration>),
    Batch(Arc<Batch>),
    Archive(Arc<Archive>, Arc<Delegation>),
    Budget(Arc<Budget>),
}

/// A change of status of one of a batch's items.
pub struct ItemChange {
    pub item: DelegationId,
    pub revision: i32,
    pub status: DelegationStatus,
    pub at: Timestamp,
}

impl WebhookEvent {
    /// Each moment at which all of a batch's items had ended. No single write knows of one, since
    /// the items end side by side. `history` is oldest first.
    pub fn endings_of(id: BatchId, history: &[ItemChange]) -> Vec<Self> {
        let mut latest: HashMap<_, _> = history.iter().map(|it| (it.item, None)).collect();
        let (mut unfinished, mut endings) = (latest.len(), Vec::new());
        for change in history {
            let before: Option<&ItemChange> = latest.insert(change.item, Some(change)).flatten();
            let had_ended = before.is_some_and(|it| it.status.is_ending());
            unfinished =
                unfinished + usize::from(had_ended) - usize::from(change.status.is_ending());
            if unfinished == 0 && !had_ended {
                let items = || latest.values().flatten();
                let count = |status| items().filter(|it| it.status == status).count();
                let ended = Change::BatchEnded {
                    id,
                    revision: items().map(|it| it.revision).sum(),
                    completed: count(DelegationStatus::Completed),
                    failed: count(DelegationStatus::Failed),
                    aborted: count(DelegationStatus::Aborted),
                };
                endings.push(Self { at: change.at, change: ended });
            }
        }
        endings
    }

    pub fn kind(&self) -> WebhookEventType {
        match self.change {
            Change::Status { .. } => WebhookEventType::Status,
            Change::Question { .. } => WebhookEventType::Question,
            Change::TimelineEntry { .. } => WebhookEventType::TimelineEntry,
            Change::BatchEnded { .. } => WebhookEventType::BatchEnded,
            Change::Archive { .. } => WebhookEventType::Archive,
            Change::Budget { .. } => WebhookEventType::Budget,
        }
    }

    pub fn object(&self) -> NodeId {
        match self.change {
            Change::Status { id, .. } => NodeId::Delegation(id),
            Change::Question { id, .. } => NodeId::Question(id),
            Change::TimelineEntry { id, .. } => NodeId::Collaboration(id),
            Change::BatchEnded { id, .. } => NodeId::Batch(id),
            Change::Archive { id, .. } => NodeId::Archive(id),
            Change::Budget { id, .. } => NodeId::Budget(id),
        }
    }

    /// With the path of its page in the console.
    fn facts(&self) -> (Value, String) {
        match self.change {
            Change::Status { id, revision, status, reason } => (
                json!({ "revision": revision, "status": status, "reason": reason }),
                format!("work/{id}"),
            ),
            Change::Question { delegation, .. } => {
                (json!({ "delegationId": delegation.to_string() }), format!("work/{delegation}"))
            }
            Change::TimelineEntry { id, revision, round, status, previous_status } => (
                json!({
                    "revision": revision,
                    "roundId": round.to_string(),
                    "status": status,
                    "previousStatus": previous_status,
                }),
                format!("collaborations/{id}"),
            ),
            Change::BatchEnded { id, revision, completed, failed, aborted } => (
                json!({
                    "revision": revision,
                    "completed": completed,
                    "failed": failed,
                    "aborted": aborted,
                }),
                format!("batches/{id}"),
            ),
            Change::Archive { id, delegation } => {
                (json!({ "delegationId": delegation.to_string() }), format!("archives/{id}"))
            }
            Change::Budget { percent, .. } => (json!({ "percent": percent }), "budgets".to_owned()),
        }
    }
}

impl Webhook {
    /// Whether `owner` may know of the object, and the filter's agent and owner fit it. Like a
    /// list's filter, those fit only what the owner reads.
    pub fn wants(&self, owner: &Caller, about: &About) -> bool {
        let agent = self.filter.agent.as_ref();
        let requester = self.filter.only_own.then(|| self.owner());
        let (agent_name, own_name) = (agent.cloned(), requester.cloned());
        let filter = DelegationFilter { agent: agent_name, requester: own_name, ..<_>::default() };
        let fits = |work: &Arc<Delegation>| {
            owner.see(work.clone()).is_some_and(|it| filter.membership(&it) == Membership::Member)
        };
        match about {
            About::Delegation(work, _) => fits(work),
            About::Budget(budget) => {
                let is_of_other =
                    |own| matches!(&budget.holder, BudgetHolder::Agent(it) if it != own);
                owner.reads_budget(budget) && !agent.is_some_and(is_of_other)
            }
            About::Question(it, work) => owner.see::<Question>(it.clone()).is_some() && fits(work),
            About::Archive(it, work) => owner.see::<Archive>(it.clone()).is_some() && fits(work),
            About::Batch(it) => {
                owner.see::<Batch>(it.clone()).is_some() && it.items.iter().any(fits)
            }
            About::Collaboration(it) => owner.see::<Collaboration>(it.clone()).is_some_and(|it| {
                let agents = [Some(it.implementer.peek()), it.reviewer.peek().as_ref()];
                (it.access() == Access::Content || !filter.reads_guarded())
                    && (agent.is_none() || agents.contains(&agent))
                    && requester.is_none_or(|own| own == it.owner.peek())
            }),
        }
    }

    /// `None` if `owner` may no longer know of the object.
    pub fn body(
        &self,
        owner: &Caller,
        event: &WebhookEvent,
        about: &About,
        console: &str,
    ) -> Option<Value> {
        let content = about.content(owner, &event.change)?;
        let (mut data, page) = event.facts();
        data["id"] = event.object().to_string().into();
        data["workspace"] = self.scope.workspace.as_str().into();
        data["url"] = format!("{console}/{page}").into();
        if self.with_content {
            data["content"] = content;
        }
        let kind: &str = event.kind().into();
        Some(json!({ "type": kind, "timestamp": event.at, "data": data }))
    }
}

impl About {
    /// What the policy withholds is null, and so is what belongs to a later revision.
    fn content(&self, owner: &Caller, change: &Change) -> Option<Value> {
        let is_current = |now| {
            matches!(*change, Change::Status { revision, .. }
                | Change::TimelineEntry { revision, .. } if revision == now)
        };
        Some(match self {
            Self::Delegation(work, report) => {
                let work = owner.see::<Delegation>(work.clone())?;
                let report = report.clone().filter(|_| is_current(work.revision));
                let report = report.and_then(|it| owner.see::<Report>(it));
                json!({
                    "name": work.name(),
                    "agent": work.open(|it| &it.agent),
                    "requester": work.open(|it| &it.requester),
                    "result": report.as_ref().and_then(|report| report.open(|it| &it.result)),
                    "error": report.as_ref().and_then(|report| report.open(|it| &it.error)),
                })
            }
            Self::Question(question, _) => {
                let question = owner.see::<Question>(question.clone())?;
                let form = question.read(|it| &it.form);
                json!({ "prompt": form.prompt, "options": form.choices })
            }
            Self::Collaboration(it) => {
                let it = owner.see::<Collaboration>(it.clone())?;
                let summary = it.open(|it| &it.summary).filter(|_| is_current(it.revision));
                let summary = summary.and_then(|it| Some(it.as_ref()?.as_str()));
                json!({ "title": it.open(|it| &it.title), "summary": summary })
            }
            Self::Batch(batch) => json!({ "owner": owner.see::<Batch>(batch.clone())?.owner() }),
            Self::Budget(budget) => {
                let (kind, name) = owner.reads_budget(budget).then(|| budget.holder.columns())?;
                json!({ "kind": kind, "name": name })
            }
            Self::Archive(archive, _) => {
                let archive = owner.see::<Archive>(archive.clone())?;
                json!({ "caseName": archive.case, "version": archive.version })
            }
        })
    }
}
