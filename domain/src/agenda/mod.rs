//! Baton's one state machine. This file holds how turns begin and end; the others hold the
//! decisions that lead there.

mod admission;
mod attempt;
mod changes;
mod notice;
mod proof;
mod question;
mod steering;
mod stop;
#[cfg(test)]
mod tests;

pub use self::{
    changes::{Changes, NewAnswer, NewDelegation, NewMessage, NewQuestion, Revision},
    notice::Notice,
    steering::Signals,
};
use crate::{
    Custody, DelegationId, EventContent, Job, Lineage, Log, MessageId, Reason, Sender, Standing,
    Subject, Turn, TurnId, TurnState,
};

/// The unfinished work of one locked session: its live turn, and the messages in play.
pub struct Agenda {
    log: Log,
    turn: Option<Turn>,
    /// The messages that were waiting or owned by the live turn, oldest first.
    slots: Vec<Slot>,
    /// The same, as they were loaded. What differs from it is what changed.
    loaded: Vec<(Slot, Standing)>,
    /// The person whose act this decision is, if it is one.
    actor: Option<Subject>,
    changes: Changes,
}

/// A message's place in the agenda.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub message: MessageId,
    /// Of its admission in the session's log.
    pub position: i64,
    pub custody: Custody,
    /// Whether its turn was started for it, alone or by a fold, rather than took it on the way.
    pub started_turn: bool,
    pub stopped_by: Option<Subject>,
    /// Whether that stop came from its origin.
    pub stopped_by_origin: bool,
    pub sender: Sender,
    pub delegation: DelegationId,
    pub requester: Subject,
    pub lineage: Lineage,
    pub max_attempts: i32,
    pub job: Job,
}

impl Agenda {
    pub fn new(log: Log, turn: Option<Turn>, slots: Vec<Slot>) -> Self {
        let changes = Changes::default();
        let mut agenda = Self { log, turn, slots, loaded: Vec::new(), actor: None, changes };
        agenda.loaded = agenda.slots.iter().map(|it| (it.clone(), agenda.standing(it))).collect();
        agenda
    }

    /// No decision sets a delegation's status. It is derived here, from where its message ended
    /// up, so the two cannot drift apart.
    pub fn into_changes(mut self) -> Changes {
        for (index, slot) in self.slots.iter().enumerate() {
            let (before, stood) = self.loaded.get(index).map(|(slot, stood)| (slot, stood)).unzip();
            if before != Some(slot) {
                self.changes.slots.push(slot.clone());
            }
            let standing = self.standing(slot);
            if stood != Some(&standing) {
                let shown = |it: &Standing| (it.status, it.reason);
                let stopper = slot.stopped_by.as_ref().filter(|_| standing.reason.is_some());
                self.changes.revisions.push(Revision {
                    delegation: slot.delegation,
                    standing,
                    is_status_change: stood.map(shown) != Some(shown(&standing)),
                    actor: self.actor.as_ref().or(stopper).cloned(),
                });
                self.changes.notices.extend(Notice::of(slot, standing.status));
            }
        }
        Changes { events: self.log.added, ..self.changes }
    }

    fn standing(&self, slot: &Slot) -> Standing {
        let mut turns = self.turn.iter().chain(&self.changes.turns);
        Standing::of(slot.custody, turns.find(|turn| Some(turn.id) == slot.custody.turn()))
    }

    /// The messages that the live turn owns.
    fn owned(&self) -> impl Iterator<Item = &Slot> {
        let live = self.turn.as_ref().map(|turn| Custody::Owned(turn.id));
        self.slots.iter().filter(move |slot| Some(slot.custody) == live)
    }

    fn waiting(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.custody.is_waiting())
    }

    /// The one place where a turn's state changes, so its history always changes with it.
    fn move_turn(&mut self, state: TurnState, reason: Option<Reason>) {
        let Some(turn) = &mut self.turn else { return };
        (turn.state, turn.reason, turn.updated_at) = (state, reason, self.log.now);
        if state != TurnState::Waiting {
            turn.question = None;
        }
        self.log.record(EventContent::TurnChanged { turn: turn.id, state, reason });
        self.changes.claimable = Some(turn.is_claimable());
        self.save_turn();
        if state.is_ending() {
            self.turn = None;
            self.start_next_turn();
        }
    }

    fn save_turn(&mut self) {
        let Some(turn) = &self.turn else { return };
        self.changes.turns.retain(|saved| saved.id != turn.id);
        self.changes.turns.push(turn.clone());
    }

    /// Folds all steering that no agent took into one turn. If there is none, the oldest
    /// follow-up gets a turn of its own.
    fn start_next_turn(&mut self) {
        let folds = self.slots.iter().any(|slot| slot.custody.will_fold());
        let next = self.slots.iter_mut().filter(|slot| match folds {
            true => slot.custody.will_fold(),
            false => slot.custody == Custody::Queued,
        });
        let (id, mut max_attempts) = (TurnId((self.log.mint)()), 0);
        for slot in next.take(if folds { usize::MAX } else { 1 }) {
            (slot.custody, slot.started_turn) = (Custody::Owned(id), true);
            max_attempts = max_attempts.max(slot.max_attempts);
        }
        if max_attempts > 0 {
            self.turn = Some(Turn::pending(id, &self.log, max_attempts));
            self.move_turn(TurnState::Pending, None);
        }
    }
}
