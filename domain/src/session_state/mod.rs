//! Baton's one state machine. This file holds how turns begin and end; the others hold the
//! decisions that lead there.

mod attempt;
mod changes;
mod intake;
mod limit;
mod notice;
mod proof;
mod question;
mod schedule;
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
    SpentBudgets, Standing, Subject, Terms, Turn, TurnId, TurnState,
};

/// The unfinished work of one session: its live turn, and the messages in play.
pub struct SessionState {
    log: Log,
    turn: Option<Turn>,
    /// The messages that were waiting or owned by the live turn, oldest first.
    messages: Vec<ActiveMessage>,
    /// The same, as they were loaded. What differs from it is what changed.
    loaded: Vec<(ActiveMessage, Standing)>,
    budgets: Option<SpentBudgets>,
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
    pub terms: Terms,
}

impl SessionState {
    pub fn new(
        log: Log,
        turn: Option<Turn>,
        messages: Vec<ActiveMessage>,
        budgets: Option<SpentBudgets>,
    ) -> Self {
        let changes = Changes::default();
        let mut session =
            Self { log, turn, messages, loaded: Vec::new(), budgets, actor: None, changes };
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
            let shown_terms = |it: &ActiveMessage| (it.terms.priority, it.terms.awaited.clone());
            if stood != Some(&standing) || before.map(shown_terms) != Some(shown_terms(active)) {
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
        self.changes.priority = self.priority();
        Changes { events: self.log.added, ..self.changes }
    }

    fn standing(&self, active: &ActiveMessage) -> Standing {
        let mut turns = self.turn.iter().chain(&self.changes.turns);
        let owner = turns.find(|turn| Some(turn.id) == active.custody.turn());
        Standing::of(active.custody, owner, &active.terms)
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
        let (not_before, budget) = (self.not_before(), self.spent_budget());
        let time_limit = self.time_limit();
        let Some(turn) = &mut self.turn else { return };
        if turn.state == TurnState::Running {
            turn.running_for += (self.log.now - turn.updated_at).to_std().unwrap_or_default();
        }
        turn.due_at = match (state, reason) {
            (TurnState::Pending, Some(Reason::NotBefore)) => not_before,
            (TurnState::Running, None) => {
                time_limit.map(|limit| self.log.now + limit.saturating_sub(turn.running_for))
            }
            _ => None,
        };
        turn.budget = budget.filter(|_| reason == Some(Reason::BudgetSpent));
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

    fn start_next_turn(&mut self) {
        let id = TurnId((self.log.new_id)());
        if let Some(max_attempts) = self.give_next_work(id) {
            self.turn = Some(Turn::pending(id, &self.log, max_attempts));
            self.move_turn(TurnState::Pending, self.hold());
        }
    }

    /// Folds all steering that no agent took into the turn. If there is none, the oldest follow-up
    /// gets the turn to itself. Answers with the attempts that the turn has, if it got anything.
    fn give_next_work(&mut self, turn: TurnId) -> Option<i32> {
        let folds = self.messages.iter().any(|active| active.custody.will_fold());
        let is_next = |active: &ActiveMessage| match folds {
            true => active.custody.will_fold(),
            false => active.custody == Custody::Queued && !self.awaits_own_queue(active),
        };
        let next = (0..self.messages.len()).filter(|index| is_next(&self.messages[*index]));
        let next = Vec::from_iter(next.take(if folds { usize::MAX } else { 1 }));
        let attempts = next.into_iter().map(|index| {
            let active = &mut self.messages[index];
            (active.custody, active.started_turn) = (Custody::Owned(turn), true);
            active.max_attempts
        });
        attempts.max()
    }
}
