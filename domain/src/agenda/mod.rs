//! Baton's one state machine.

mod changes;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use changes::{Admission, Changes};

use crate::{
    Caller, Delegation, DelegationId, DelegationStatus, Ending, EventContent, Log, MessageId,
    Owner, Reason, Refusal, Run, RunId, RunLifecycle, Session, Turn, TurnId, TurnState, Work,
    limits::QUEUED_MESSAGES,
};

/// The unfinished work of one locked session: its live turn, and the messages in play.
pub struct Agenda {
    log: Log,
    turn: Option<Turn>,
    /// The messages that are queued or owned by the live turn, oldest first.
    slots: Vec<Slot>,
    changes: Changes,
}

/// A message's place in the agenda.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub message: MessageId,
    pub delegation: DelegationId,
    pub owner: Owner,
    pub max_attempts: i32,
}

impl Agenda {
    pub fn new(log: Log, turn: Option<Turn>, slots: Vec<Slot>) -> Self {
        Self { log, turn, slots, changes: Changes::default() }
    }

    /// Takes in a new delegation. Its message starts a turn if the session is idle, and queues
    /// for a turn of its own if not.
    pub fn admit(
        &mut self,
        caller: &Caller,
        session: &Session,
        id: DelegationId,
        work: Work,
    ) -> Result<Delegation, Refusal> {
        caller.may_send_to(&session.scope)?;
        if work.visibility.is_some_and(|asked| asked != session.visibility()) {
            return Err(Refusal::invalid("a session's visibility never changes").at("visibility"));
        }
        if self.slots.iter().filter(|slot| slot.owner == Owner::Queue).count() >= QUEUED_MESSAGES {
            let message = format!("the session already has {QUEUED_MESSAGES} queued messages");
            return Err(Refusal::over_limit(message));
        }

        let message = MessageId((self.log.mint)());
        self.log.record(EventContent::MessageAdmitted { message });
        let position = self.log.head;
        let (admission_turn, turn) = match &self.turn {
            Some(live) => (live.id, None),
            None => (self.start_turn(work.max_attempts), self.turn.clone()),
        };
        let owner = turn.as_ref().map_or(Owner::Queue, |turn| Owner::Turn(turn.id));
        let slot = Slot { message, delegation: id, owner, max_attempts: work.max_attempts };
        self.slots.push(slot);

        let delegation = Delegation {
            id,
            scope: session.scope.clone(),
            revision: 1,
            turn,
            admission_turn,
            message: message.into(),
            agent: session.agent.clone().into(),
            requester: work.requester.clone().into(),
            title: work.title.clone().into(),
            created_at: self.log.now,
            updated_at: self.log.now,
        };
        let status = delegation.status();
        self.changes.admission = Some(Admission { work, slot, status, admission_turn, position });
        Ok(delegation)
    }

    /// Starts the next attempt at the live turn, if it is waiting for a worker.
    pub fn claim(&mut self, id: RunId, lease_seconds: u16) -> Option<Run> {
        let turn = self.turn.as_mut().filter(|turn| turn.state.is_claimable())?;
        turn.attempts += 1;
        turn.last_run = Some(id);
        let run = Run {
            id,
            scope: turn.scope.clone(),
            turn: turn.id,
            attempt: turn.attempts,
            lifecycle: RunLifecycle::Running,
            lease_seconds: lease_seconds.into(),
            lease_expires_at: self.log.now + Duration::from_secs(lease_seconds.into()),
            starts_after: self.log.head,
            ends_at: None,
            created_at: self.log.now,
            ended_at: None,
            finish_digest: None,
        };
        self.move_turn(TurnState::Running, None);
        self.changes.run = Some(run.clone());
        Some(run)
    }

    /// Ends a run and its turn as the worker says. The same finish again changes nothing.
    pub fn finish(&mut self, mut run: Run, ending: Ending) -> Result<Run, Refusal> {
        if run.finish_digest == Some(ending.digest) {
            return Ok(run);
        }
        run.check_lease()?;
        let (lifecycle, state) = ending.outcome.states();
        run.finish_digest = Some(ending.digest);
        self.changes.ending = Some(ending);
        let run = self.end_run(run, lifecycle);
        self.move_turn(state, None);
        Ok(run)
    }

    /// Takes the turn from a worker that stopped renewing its lease, if it did stop.
    pub fn lapse(&mut self, run: Run, reachable: Duration) {
        if !run.has_lapsed(self.log.now, reachable) {
            return;
        }
        self.end_run(run, RunLifecycle::Lost);
        if self.turn.as_ref().is_some_and(|turn| turn.attempts < turn.max_attempts) {
            self.move_turn(TurnState::Recovering, Some(Reason::LeaseLapsed));
        } else {
            self.move_turn(TurnState::Failed, Some(Reason::AttemptsExhausted));
        }
    }

    pub fn into_changes(self) -> Changes {
        Changes { events: self.log.added, ..self.changes }
    }

    fn end_run(&mut self, run: Run, lifecycle: RunLifecycle) -> Run {
        let (ends_at, ended_at) = (Some(self.log.head), Some(self.log.now));
        self.changes.run.insert(Run { lifecycle, ends_at, ended_at, ..run }).clone()
    }

    fn start_turn(&mut self, max_attempts: i32) -> TurnId {
        let id = TurnId((self.log.mint)());
        self.turn = Some(Turn {
            id,
            scope: self.log.scope.clone(),
            state: TurnState::Pending,
            reason: None,
            attempts: 0,
            max_attempts,
            last_run: None,
            starts_after: self.log.head,
            created_at: self.log.now,
            updated_at: self.log.now,
        });
        self.move_turn(TurnState::Pending, None);
        id
    }

    /// The one place where a turn's state changes, so its history and the status of the
    /// delegations that it owns always change with it.
    fn move_turn(&mut self, state: TurnState, reason: Option<Reason>) {
        let Some(turn) = &mut self.turn else { return };
        (turn.state, turn.reason, turn.updated_at) = (state, reason, self.log.now);
        self.log.record(EventContent::TurnChanged { turn: turn.id, state, reason });
        self.changes.turns.push(turn.clone());
        self.changes.claimable = Some(state.is_claimable());

        let owner = Owner::Turn(turn.id);
        for slot in self.slots.iter().filter(|slot| slot.owner == owner) {
            self.changes.delegations.insert(slot.delegation, DelegationStatus::of(Some(state)));
        }
        if state.is_ending() {
            self.turn = None;
            self.slots.retain(|slot| slot.owner != owner);
            self.start_successor();
        }
    }

    /// Gives the oldest queued message a turn of its own.
    fn start_successor(&mut self) {
        let Some(&next) = self.slots.first() else { return };
        let owner = Owner::Turn(self.start_turn(next.max_attempts));
        self.slots[0].owner = owner;
        self.changes.owners.insert(next.message, owner);
        let status = DelegationStatus::of(Some(TurnState::Pending));
        self.changes.delegations.insert(next.delegation, status);
    }
}
