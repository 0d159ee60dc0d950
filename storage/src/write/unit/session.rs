//! Asks the domain about one session.

use baton_domain::{
    Agent, ArtifactId, Attestation, Changes, Log, NewArtifact, NewSession, NewVerdict, Refusal,
    Run, SessionId, SessionState,
};
use uuid::Uuid;

use super::{Unit, not_loaded};
use crate::{
    database::Result,
    tables::{
        artifact::ArtifactRow, column::name, message::MessageRow, outbox::Topic,
        session::SessionRow, verdict::VerdictRow,
    },
};

impl Unit<'_> {
    pub(crate) fn open_session(&mut self, agent: &Agent, new: NewSession) -> SessionId {
        let (id, now) = (new.id, self.tick());
        self.own.rows.sessions.insert(id.0, SessionRow::new(self.workspace, agent, new, now));
        id
    }

    /// Has the session's state machine decide something, and keeps what that changes.
    pub(crate) fn decide<T>(
        &mut self,
        session: SessionId,
        decision: impl FnOnce(&mut SessionState) -> Result<T, Refusal>,
    ) -> Result<T> {
        let mut state = self.state(session)?;
        let outcome = decision(&mut state)?;
        self.apply(session, state.into_changes())?;
        Ok(outcome)
    }

    /// The same, for a decision that only adds to the log, and so needs no active work.
    pub(crate) fn append<T>(
        &mut self,
        session: SessionId,
        decision: impl FnOnce(&mut Log) -> Result<T, Refusal>,
    ) -> Result<T> {
        let mut log = self.log(session)?;
        let outcome = decision(&mut log)?;
        self.apply(session, log.into())?;
        Ok(outcome)
    }

    pub(crate) fn state(&mut self, session: SessionId) -> Result<SessionState> {
        if !self.loaded.has_active_work && self.loaded.rows.sessions.contains_key(&session.0) {
            return Err(not_loaded("active work"));
        }
        let (log, scope) = (self.log(session)?, self.scope(session.0)?);
        let live =
            self.filter(|rows| &rows.turns, |row| row.session == session.0 && row.live).pop();
        let is_active = |row: &MessageRow| {
            row.is_waiting() || live.is_some_and(|turn| row.turn == Some(turn.id))
        };
        let mut active =
            self.filter(|rows| &rows.messages, |row| row.session == session.0 && is_active(row));
        active.sort_by_key(|row| row.position);
        let active =
            active.into_iter().map(|row| self.active_message(row)).collect::<Result<_>>()?;
        let turn = live.map(|turn| turn.read(scope)).transpose()?;
        Ok(SessionState::new(log, turn, active, self.spent_budgets(session)?))
    }

    pub(crate) fn attest(&mut self, session: SessionId, attestation: Attestation) -> Result<()> {
        self.edit_session(session)?.set_attestation(attestation);
        Ok(())
    }

    /// For a session that has opened without any work.
    pub(crate) fn start_idle(&mut self, session: SessionId) -> Result<()> {
        let now = self.now;
        self.edit_session(session)?.idle_since = Some(now);
        Ok(())
    }

    /// Keeps a run's first read of private work, and seals what it wrote before. So no other run
    /// meets only half of its output.
    pub(crate) fn seal(&mut self, session: SessionId, run: Run) -> Result<()> {
        self.own.sealed_runs.push(run.id);
        self.apply(session, Changes { run: Some(run), ..Changes::default() })
    }

    pub(crate) fn add_artifact(
        &mut self,
        run: &Run,
        id: ArtifactId,
        number: i32,
        new: &NewArtifact,
    ) {
        let row = ArtifactRow {
            workspace: self.workspace.to_string(),
            id: id.0,
            session: run.lease().session.0,
            run: run.id.0,
            number,
            name: new.name.as_str().into(),
            role: name(new.role).into(),
            media_type: new.media_type.clone(),
            size: new.size as i64,
            sha256: new.sha256.clone(),
            created_at: self.now,
        };
        self.own.rows.artifacts.insert(id.0, row);
    }

    pub(crate) fn set_verdict(
        &mut self,
        run: &Run,
        NewVerdict { author, passed, note }: NewVerdict,
    ) {
        let (workspace, author) = (self.workspace.to_string(), author.to_string());
        let row =
            VerdictRow { workspace, run: run.id.0, author, passed, note, created_at: self.tick() };
        self.own.verdicts.insert((row.run, row.author.clone()), row);
        self.announce(Topic::Session(run.scope.session()));
    }

    pub(super) fn edit_session(&mut self, id: SessionId) -> Result<&mut SessionRow> {
        self.scope(id.0)?;
        let row = self.get(|rows| &rows.sessions, id.0)?.clone();
        Ok(self.own.rows.sessions.entry(id.0).or_insert(row))
    }

    fn log(&mut self, session: SessionId) -> Result<Log> {
        let now = self.tick();
        Ok(Log::new(self.scope(session.0)?, self.head(session)?, now, Uuid::now_v7))
    }
}
