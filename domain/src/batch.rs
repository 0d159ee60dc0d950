//! Many cases, of which only some may run at once. Each is an ordinary delegation.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    Agent, BatchId, Caller, Delegation, DelegationRequest, DelegationStatus, Keyed, Private,
    Refusal, RunId, Scope, Secret, SessionId, Subject, Timestamp, Visibility, Visible, Work,
    delegation::check_title,
    limits::{BATCH_ITEMS, REPEATS},
    policy::guarded,
};

#[derive(Clone, Debug)]
pub struct Batch {
    pub id: BatchId,
    pub scope: Scope,
    pub title: Private<Option<String>>,
    pub concurrency: i32,
    /// In the order that they were given, all as of one moment.
    pub items: Vec<Arc<Delegation>>,
    pub created_at: Timestamp,
}

/// A session of a batch. Its turn can be claimed only while it has one of the batch's slots, which
/// it gives back when the turn ends.
pub struct BatchSession {
    pub id: SessionId,
    pub has_slot: bool,
    pub priority: i32,
    /// Since when its turn has waited for a worker, if it does.
    pub waiting_since: Option<Timestamp>,
}

impl Batch {
    /// The sessions that get the free slots: by priority, and then those that have waited longest,
    /// so a follow-up comes after the items.
    pub fn next_to_start(concurrency: i32, sessions: &[BatchSession]) -> Vec<SessionId> {
        let taken = sessions.iter().filter(|session| session.has_slot).count();
        let waiting = sessions.iter().filter(|session| !session.has_slot);
        let mut waiting: Vec<_> =
            waiting.filter_map(|it| Some((-it.priority, it.waiting_since?, it.id))).collect();
        waiting.sort_unstable();
        let free = (concurrency as usize).saturating_sub(taken);
        waiting.into_iter().take(free).map(|(.., id)| id).collect()
    }

    pub fn owner(&self) -> &Subject {
        &self.scope.owner
    }

    pub fn visibility(&self) -> Visibility {
        self.scope.visibility
    }

    /// It has no state of its own, so it changes exactly when an item does.
    pub fn revision(&self) -> i32 {
        self.items.iter().map(|item| item.revision).sum()
    }

    pub fn count(&self, status: DelegationStatus) -> i32 {
        self.items.iter().filter(|item| item.standing().status == status).count() as i32
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Delegation> {
        self.items.iter().map(Arc::as_ref).filter(|item| !item.standing().status.is_ending())
    }

    /// The run of the first item that has a worker.
    pub fn lead_run(&self) -> Option<RunId> {
        self.items
            .iter()
            .find_map(|item| item.turn.as_ref().filter(|turn| turn.is_leased)?.last_run)
    }
}

impl Visible<Batch> {
    /// The items that the caller reads.
    pub fn seen_items(&self) -> impl Iterator<Item = Visible<Delegation>> {
        self.items.iter().filter_map(|item| self.caller().see(item.clone()))
    }

    /// That of all its items, unless they have all been erased.
    pub fn agent(&self) -> Option<Agent> {
        self.seen_items().find_map(|item| item.open(|it| &it.agent).cloned())
    }
}

guarded!(Content: Batch);

#[derive(Serialize)]
pub struct BatchRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub visibility: Option<Visibility>,
    pub title: Option<String>,
    pub concurrency: Option<i32>,
    pub repeats: Option<i32>,
    pub items: Vec<DelegationRequest>,
}

/// A batch to store.
pub struct NewBatch {
    pub keyed: Option<Keyed>,
    pub owner: Subject,
    pub visibility: Visibility,
    pub concurrency: i32,
    pub title: Option<String>,
    /// Every item of the request, and then all again for each repeat. So a batch that is stopped
    /// early has tried its cases evenly.
    pub works: Vec<Work>,
}

impl BatchRequest {
    pub fn check(
        &self,
        caller: &Caller,
        secret: &Secret,
        ceiling: u16,
    ) -> Result<NewBatch, Refusal> {
        let owner = caller.may_act_in_person()?.subject.clone();
        if self.items.is_empty() {
            return Err(Refusal::invalid("a batch needs an item").at("items"));
        }
        let count = self.items.len() * usize::from(REPEATS.choose(self.repeats)?);
        if count > BATCH_ITEMS {
            let message = format!("a batch has at most {BATCH_ITEMS} items, with its repeats");
            return Err(Refusal::over_limit(message).at("items"));
        }
        let title = self.title.as_deref().map(str::trim).filter(|it| !it.is_empty());
        let work = |(index, item): (usize, &DelegationRequest)| {
            let work =
                item.check(caller, secret).map_err(|refusal| refusal.at(index).at("items"))?;
            Ok(Work { visibility: self.visibility, ..work })
        };
        Ok(NewBatch {
            owner,
            title: title.map(check_title).transpose()?,
            visibility: Visibility::followable(self.visibility, "a batch")?,
            concurrency: self.concurrency.unwrap_or(1).min(ceiling.into()).max(1),
            works: self
                .items
                .iter()
                .enumerate()
                .cycle()
                .take(count)
                .map(work)
                .collect::<Result<_, _>>()?,
            keyed: caller.key(secret, self.key.as_deref(), "batch", self)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use uuid::Uuid;

    use super::*;

    #[test]
    fn free_slots_go_to_the_sessions_that_have_waited_longest() {
        let id = |number| SessionId(Uuid::from_u128(number));
        let session = |number, has_slot, since: Option<u64>| BatchSession {
            id: id(number),
            has_slot,
            priority: 0,
            waiting_since: since.map(|it| Timestamp::UNIX_EPOCH + Duration::from_secs(it)),
        };
        let sessions = [
            session(1, true, None),
            session(2, false, None),
            session(3, false, Some(9)),
            session(4, false, Some(5)),
            session(5, false, Some(7)),
        ];
        assert_eq!(Batch::next_to_start(3, &sessions), [id(4), id(5)]);
        assert_eq!(Batch::next_to_start(1, &sessions), []);
    }
}
