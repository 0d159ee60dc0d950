//! Collaborations and their rounds, as a unit reads and changes them.

use baton_domain::{
    Collaboration, CollaborationChange, CollaborationId, CollaborationStatus, DelegationId,
    EarlierRound, Handover, NewCollaboration, NewFindings, Position, Refusal, Round, RoundId,
    SessionId,
};
use uuid::Uuid;

use super::{Unit, not_loaded};
use crate::{
    database::Result,
    tables::{
        collaboration::CollaborationRow, column::name, findings::FindingsRow, lock::Guard,
        outbox::Topic, round::RoundRow, timeline::EntryRow,
    },
};

impl Unit<'_> {
    pub(crate) fn collaboration(&mut self, id: CollaborationId) -> Result<Option<Collaboration>> {
        if self.loaded.rows.collaborations.contains_key(&id.0) {
            self.own.guards.insert(Guard::Collaboration(id.0));
        }
        self.find(|rows| &rows.collaborations, id.0)
            .cloned()
            .map(CollaborationRow::read)
            .transpose()
    }

    pub(crate) fn round(&self, id: RoundId) -> Result<Option<Round>> {
        self.find(|rows| &rows.rounds, id.0).map(|row| self.read_round(row)).transpose()
    }

    /// The round that a delegation is the work or the review of.
    pub(crate) fn round_of(&self, DelegationId(work): DelegationId) -> Result<Option<Round>> {
        let row = self
            .filter(|rows| &rows.rounds, |row| row.delegation == work || row.review == Some(work))
            .pop();
        row.map(|row| self.read_round(row)).transpose()
    }

    pub(crate) fn instruction(&self, round: RoundId) -> Result<&str> {
        self.loaded
            .instructions
            .get(&round.0)
            .map(String::as_str)
            .ok_or_else(|| not_loaded("instruction"))
    }

    pub(crate) fn findings(&self, round: RoundId) -> Option<NewFindings> {
        let row = self.find(|rows| &rows.findings, round.0)?;
        Some(NewFindings { text: row.text.clone(), is_given: row.is_given })
    }

    /// The current round, as the next one builds on it. `None` once its work has been erased.
    pub(crate) fn earlier_round(&self, of: &Collaboration) -> Result<Option<EarlierRound<'_>>> {
        let Some(RoundId(id)) = of.round else { return Ok(None) };
        let session = self.get(|rows| &rows.sessions, of.scope.session().0)?;
        let task_bytes = self.get(|rows| &rows.rounds, id)?.task_bytes.map(|it| it as usize);
        // A round that an earlier write of this group has opened was not loaded.
        let opened = || {
            let work = self.find(|rows| &rows.rounds, id)?.delegation;
            let message = self.find(|rows| &rows.delegations, work)?.first_message;
            self.find(|rows| &rows.messages, message).map(|row| &row.text)
        };
        let brief = self.loaded.first_briefs.get(&id).or_else(opened);
        let brief = brief.filter(|_| session.erasing_since.is_none());
        Ok(brief.map(|brief| EarlierRound { brief, task_bytes }))
    }

    fn read_round(&self, row: &RoundRow) -> Result<Round> {
        row.read(self.get(|rows| &rows.collaborations, row.collaboration)?.scope()?)
    }

    pub(crate) fn open_collaboration(&mut self, id: CollaborationId, new: &NewCollaboration) {
        let now = self.tick();
        let row = CollaborationRow {
            workspace: self.workspace.to_string(),
            id: id.0,
            visibility: name(new.visibility).into(),
            owner: new.owner.to_string(),
            title: new.title.clone(),
            implementer: new.implementer.to_string(),
            implementer_session: Uuid::now_v7(),
            reviewer: new.reviewer.as_ref().map(ToString::to_string),
            reviewer_session: new.reviewer.is_some().then(Uuid::now_v7),
            status: name(CollaborationStatus::Idle).into(),
            revision: 1,
            created_at: now,
            updated_at: now,
            ..CollaborationRow::default()
        };
        self.own.rows.collaborations.insert(id.0, row);
        self.announce(Topic::Collaboration(id));
    }

    /// Keeps the next revision, with its timeline entry and its findings.
    pub(crate) fn revise_collaboration(
        &mut self,
        id: CollaborationId,
        change: CollaborationChange,
    ) -> Result<()> {
        let (now, old) = (self.tick(), self.get(|rows| &rows.collaborations, id.0)?);
        let row = CollaborationRow {
            revision: old.revision + 1,
            status: name(change.status).into(),
            round: change.round.map(Uuid::from),
            reported_by: change.party.map(|party| name(party).into()),
            summary: change.summary.map(|summary| summary.as_str().into()),
            updated_at: now,
            ..old.clone()
        };
        let entry = change.entry.map(|entry| EntryRow {
            workspace: row.workspace.clone(),
            collaboration: id.0,
            revision: row.revision,
            round: entry.round.0,
            party: row.reported_by.clone(),
            source: entry.source,
            previous_status: old.status.clone(),
            status: row.status.clone(),
            summary: row.summary.clone(),
            created_at: now,
            mark: Position::mark_from(Uuid::now_v7()),
        });
        if let Some((round, findings)) = row.round.zip(change.findings) {
            self.keep_findings(&row, round, findings)?;
        }
        self.own.entries.extend(entry);
        self.own.rows.collaborations.insert(id.0, row);
        self.announce(Topic::Collaboration(id));
        Ok(())
    }

    /// They are erased with the reviewing agent's session, or else with the implementer's.
    fn keep_findings(
        &mut self,
        of: &CollaborationRow,
        round: Uuid,
        NewFindings { text, is_given }: NewFindings,
    ) -> Result<()> {
        let session = of.reviewer_session.unwrap_or(of.implementer_session);
        if self.scope(session)?.is_erased() {
            let message = "the work has been erased; put the findings in the next instruction";
            return Err(Refusal::invalid(message).at("findings").into());
        }
        let row = FindingsRow { workspace: of.workspace.clone(), round, session, text, is_given };
        self.own.rows.findings.insert(round, row);
        Ok(())
    }

    pub(crate) fn open_round(
        &mut self,
        of: CollaborationId,
        id: RoundId,
        work: Handover,
    ) -> Result<()> {
        let task_bytes = work.task_bytes.map(|bytes| bytes as i32);
        let delegation = self.hand_over(of, work)?;
        let earlier = self.filter(|rows| &rows.rounds, |row| row.collaboration == of.0);
        let row = RoundRow {
            workspace: self.workspace.to_string(),
            id: id.0,
            collaboration: of.0,
            number: earlier.into_iter().map(|row| row.number).max().unwrap_or(0) + 1,
            delegation: delegation.0,
            review: None,
            created_at: self.now,
            task_bytes,
        };
        self.own.rows.rounds.insert(id.0, row);
        Ok(())
    }

    pub(crate) fn start_review(&mut self, round: &Round, review: Handover) -> Result<()> {
        let review = Some(self.hand_over(round.collaboration, review)?.0);
        let row = RoundRow { review, ..self.get(|rows| &rows.rounds, round.id.0)?.clone() };
        self.own.rows.rounds.insert(row.id, row);
        Ok(())
    }

    fn hand_over(&mut self, of: CollaborationId, mut handover: Handover) -> Result<DelegationId> {
        let named = handover.session.id;
        let is_erased = self.session(named)?.is_some_and(|session| session.scope.is_erased());
        let session = handover.avoid_erased(is_erased, SessionId(Uuid::now_v7()));
        if session != named {
            let mut row = self.get(|rows| &rows.collaborations, of.0)?.clone();
            if row.implementer_session == named.0 {
                row.implementer_session = session.0;
            } else {
                row.reviewer_session = Some(session.0);
            }
            self.own.rows.collaborations.insert(of.0, row);
        }
        let Handover { session: new, agent, author, work, .. } = handover;
        if self.session(session)?.is_none() {
            self.open_session(&agent, new);
        }
        let id = DelegationId(Uuid::now_v7());
        self.decide(session, |state| state.add_delegation(author, id, work))?;
        Ok(id)
    }
}
