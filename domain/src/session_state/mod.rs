//! Baton's one state machine. This file holds how turns begin and end; the others hold the
//! decisions that lead there.

mod attempt;
mod changes;
mod intake;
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
    CaseSpec, Custody, DelegationId, EventContent, Lineage, Log, MessageId, Reason, Sender,
    Standing, Subject, Turn, TurnId, TurnState,
};

/// The unfinished work of one session: its live turn, and the messages in play.
pub struct SessionState {
    log: Log,
    turn: Option<Turn>,
    /// The messages that were waiting or owned by the live turn, oldest first.
    messages: Vec<ActiveMessage>,
    /// The same, as they were loaded. What differs from it is what changed.
    loaded: Vec<(ActiveMessage, Standing)>,
    /// The person whose act this decision is, if it is one.
    actor: Option<Subject>,
    changes: Changes,
}

/// A message's place in its session's unfinished work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveMessage {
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
    pub case_spec: CaseSpec,
}

impl SessionState {
    pub fn new(log: Log, turn: Option<Turn>, messages: Vec<ActiveMessage>) -> Self {
        let changes = Changes::default();
        let mut session = Self { log, turn, messages, loaded: Vec::new(), actor: None, changes };
        session.loaded =
            session.messages.iter().map(|it| (it.clone(), session.standing(it))).collect();
        session
    }

    /// No decision sets a delegation's status. It is derived here, from where its message ended
    /// up, so the two cannot drift apart.
    pub fn into_changes(mut self) -> Changes {
        for (index, active) in self.messages.iter().enumerate() {
            let (before, stood) =
                self.loaded.get(index).map(|(active, stood)| (active, stood)).unzip();
            if before != Some(active) {
                self.changes.messages.push(active.clone());
            }
            let standing = self.standing(active);
            if stood != Some(&standing) {
                let shown = |it: &Standing| (it.status, it.reason);
                let stopper = active.stopped_by.as_ref().filter(|_| standing.reason.is_some());
                self.changes.revisions.push(Revision {
                    delegation: active.delegation,
                    standing,
                    is_status_change: stood.map(shown) != Some(shown(&standing)),
                    actor: self.actor.as_ref().or(stopper).cloned(),
                });
                self.changes.notices.extend(Notice::of(active, standing.status));
            }
        }
        Changes { events: self.log.added, ..self.changes }
    }

    fn standing(&self, active: &ActiveMessage) -> Standing {
        let mut turns = self.turn.iter().chain(&self.changes.turns);
        Standing::of(active.custody, turns.find(|turn| Some(turn.id) == active.custody.turn()))
    }

    /// The messages that the live turn owns.
    fn owned(&self) -> impl Iterator<Item = &ActiveMessage> {
        let live = self.turn.as_ref().map(|turn| Custody::Owned(turn.id));
        self.messages.iter().filter(move |active| Some(active.custody) == live)
    }

    fn waiting(&self) -> impl Iterator<Item = &ActiveMessage> {
        self.messages.iter().filter(|active| active.custody.is_waiting())
    }

    /// The one place where a turn's state changes, so its history always changes with it.
    fn move_turn(&mut self, state: TurnState, reason: Option<Reason>) {
        let Some(turn) = &mut self.turn else { return };
        (turn.state, turn.reason, turn.updated_at) = (state, reason, self.log.now);
        if state != TurnState::Waiting {
            turn.question = None;
        }
        turn.retry_at.take_if(|_| state.is_ending() || !reason.is_some_and(Reason::is_outage));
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
        let folds = self.messages.iter().any(|active| active.custody.will_fold());
        let next = self.messages.iter_mut().filter(|active| match folds {
            true => active.custody.will_fold(),
            false => active.custody == Custody::Queued,
        });
        let (id, mut max_attempts) = (TurnId((self.log.new_id)()), 0);
        for active in next.take(if folds { usize::MAX } else { 1 }) {
            (active.custody, active.started_turn) = (Custody::Owned(id), true);
            max_attempts = max_attempts.max(active.max_attempts);
        }
        if max_attempts > 0 {
            self.turn = Some(Turn::pending(id, &self.log, max_attempts));
            self.move_turn(TurnState::Pending, None);
        }
    }
}
