//! The domain's objects, as they stand in a unit.

use baton_domain::{
    ActiveMessage, Allowance, Artifact, Delegation, DelegationId, Digest, Keyed, Lease, MessageId,
    Position, Question, QuestionId, Run, RunId, Scope, Session, SessionId, Stamp, Subject, Turn,
    TurnId,
};
use uuid::Uuid;

use super::Unit;
use crate::{
    database::Result,
    tables::{column, load::Claimer, lock::Guard, message::MessageRow, question::QuestionRow},
};

impl Unit<'_> {
    /// Everything of a session is read through this, which guards the session.
    pub(super) fn scope(&mut self, session: Uuid) -> Result<Scope> {
        if self.loaded.rows.sessions.contains_key(&session) {
            self.own.guards.insert(Guard::Session(session));
        }
        let row = self.get(|rows| &rows.sessions, session)?;
        let origin = row.origin.map(|id| self.get(|rows| &rows.sessions, id)).transpose()?;
        row.scope(origin, self.now)
    }

    pub(crate) fn session(&mut self, id: SessionId) -> Result<Option<Session>> {
        if self.find(|rows| &rows.sessions, id.0).is_none() {
            return Ok(None);
        }
        let scope = self.scope(id.0)?;
        self.get(|rows| &rows.sessions, id.0)?.read(scope).map(Some)
    }

    /// The last position of a session's log.
    pub(crate) fn head(&self, session: SessionId) -> Result<Position> {
        let row = self.get(|rows| &rows.sessions, session.0)?;
        Ok(Position { number: row.head, mark: row.head_mark })
    }

    /// The first session of the queue, of those that no earlier claim has taken.
    pub(crate) fn next_claimable(&self, claimer: &Claimer) -> Option<SessionId> {
        let waits = |id: &&Uuid| {
            self.find(|rows| &rows.sessions, **id).is_some_and(|it| it.claimable_since.is_some())
        };
        self.loaded.claimable.get(claimer)?.iter().find(waits).copied().map(SessionId)
    }

    pub(crate) fn run(&mut self, lease: &Lease) -> Result<Run> {
        let row = self.find(|rows| &rows.runs, lease.run.0).ok_or_else(Lease::unknown)?.clone();
        let scope = self.scope(row.session)?;
        row.read(scope)
    }

    pub(crate) fn turn(&mut self, id: TurnId) -> Result<Option<Turn>> {
        let Some(row) = self.find(|rows| &rows.turns, id.0).cloned() else { return Ok(None) };
        row.read(self.scope(row.session)?).map(Some)
    }

    pub(crate) fn delegation(&mut self, id: DelegationId) -> Result<Option<Delegation>> {
        let Some(row) = self.find(|rows| &rows.delegations, id.0).cloned() else { return Ok(None) };
        let scope = self.scope(row.session)?;
        let message = self.get(|rows| &rows.messages, row.message)?;
        let turn = message
            .turn
            .map(|id| self.get(|rows| &rows.turns, id)?.read(scope.clone()))
            .transpose()?;
        let erased_at = self.get(|rows| &rows.sessions, row.session)?.erased_at;
        row.read(scope, erased_at, column::custody(&message.state, message.turn)?, turn).map(Some)
    }

    pub(crate) fn count_children(&self, parent: DelegationId) -> usize {
        self.filter(|rows| &rows.delegations, |row| row.parent == Some(parent.0)).len()
    }

    /// Those of the delegations that a turn owns.
    pub(crate) fn requesters(&self, turn: TurnId) -> Result<Vec<Subject>> {
        let owned = self.filter(|rows| &rows.messages, |row| row.turn == Some(turn.0));
        owned.into_iter().map(|row| Ok(self.active_message(row)?.requester)).collect()
    }

    pub(super) fn active_message(&self, row: &MessageRow) -> Result<ActiveMessage> {
        let delegation = self.get(|rows| &rows.delegations, row.delegation)?;
        Ok(ActiveMessage {
            message: MessageId(row.id),
            position: row.position,
            custody: column::custody(&row.state, row.turn)?,
            started_turn: row.started_turn,
            stopped_by: row.stopped_by.clone().map(Subject::stored),
            stopped_by_origin: row.stopped_by_origin,
            sender: column::sender(&row.sender_kind, row.sender.clone())?,
            delegation: DelegationId(row.delegation),
            requester: Subject::stored(delegation.requester.clone()),
            lineage: delegation.lineage(),
            max_attempts: delegation.max_attempts,
            case_spec: delegation.case_spec()?,
            terms: delegation.terms(),
        })
    }

    pub(crate) fn question(&mut self, id: QuestionId) -> Result<Option<Question>> {
        let row = self.find(|rows| &rows.questions, id.0).cloned();
        row.map(|row| self.read_question(row)).transpose()
    }

    pub(crate) fn allowances(&self, session: SessionId) -> Vec<Allowance> {
        let own = self.loaded.allowances.iter().filter(|(of, _)| *of == session);
        own.map(|(_, allowance)| allowance.clone()).collect()
    }

    /// The questions of a run's turn that were answered after a position of the log.
    pub(crate) fn answered_after(&mut self, run: &Run, after: Position) -> Result<Vec<Question>> {
        after.check_mark(self.loaded.marks.get(&(run.id, after.number)).copied())?;
        let is_new =
            |row: &QuestionRow| row.turn == run.turn.0 && row.answer_position > Some(after.number);
        let mut rows: Vec<_> =
            self.filter(|rows| &rows.questions, is_new).into_iter().cloned().collect();
        rows.sort_by_key(|row| row.answer_position);
        rows.into_iter().map(|row| self.read_question(row)).collect()
    }

    fn read_question(&mut self, row: QuestionRow) -> Result<Question> {
        let scope = self.scope(row.session)?;
        let turn = self.get(|rows| &rows.turns, row.turn)?;
        row.read(scope, turn)
    }

    /// The events that a run has already stored under these keys.
    pub(crate) fn keyed_events(&self, run: RunId, keys: &[Digest]) -> Vec<(Keyed, Stamp)> {
        let first_use = |key: &Digest| {
            self.layers().into_iter().find_map(|rows| rows.keyed_events.get(&(run, *key)))
        };
        keys.iter().filter_map(first_use).cloned().collect()
    }

    pub(crate) fn artifact(&self, run: &Run, name: &str) -> Result<Option<Artifact>> {
        let named = self
            .filter(|rows| &rows.artifacts, |row| row.run == run.id.0 && row.name == name)
            .pop();
        named.map(|row| row.clone().read(run.scope.clone(), self.now)).transpose()
    }

    pub(crate) fn count_artifacts(&self, run: RunId) -> i32 {
        let own = self.filter(|rows| &rows.artifacts, |row| row.run == run.0);
        own.into_iter().map(|row| row.number).max().unwrap_or(0)
    }
}
