//! Turns a session's [`Changes`] into rows, history, outbox topics and jobs.

use baton_domain::{
    Agent, BatchId, Changes, DelegationId, Label, MessageState, QuestionId, Relative, Revision,
    Run, RunId, SessionId, Stop,
};
use uuid::Uuid;

use super::{Unit, not_loaded};
use crate::{
    database::Result,
    tables::{
        archive::NewArchive,
        column::{each, name, names},
        delegation::DelegationRow,
        job::Job,
        message::MessageRow,
        outbox::Topic,
        question::QuestionRow,
        report::ReportRow,
        run::RunRow,
        session::SessionRow,
        status_change::StatusChangeRow,
        turn::TurnRow,
    },
};

impl Unit<'_> {
    pub(super) fn apply(&mut self, id: SessionId, changes: Changes) -> Result<()> {
        let session = self.get(|rows| &rows.sessions, id.0)?.clone();
        let turns =
            changes.turns.iter().map(|turn| (turn.id.0, TurnRow::of(self.workspace, id, turn)));
        self.own.rows.turns.extend(turns);
        self.apply_messages(&session, &changes)?;
        self.apply_questions(&session, &changes)?;
        for revision in &changes.revisions {
            self.apply_revision(&session, revision, &changes)?;
        }
        self.apply_terms(id, &changes)?;
        self.apply_to_session(id, &changes)?;
        self.apply_run(&session, &changes)?;
        self.follow_up(&session, &changes)?;
        for event in changes.events {
            if let Some((run, keyed)) = event.run.zip(event.keyed) {
                self.own.rows.keyed_events.insert((run, keyed.key), (keyed, event.stamp.clone()));
            }
            self.own.events.push((id, event));
        }
        Ok(())
    }

    fn apply_to_session(&mut self, id: SessionId, changes: &Changes) -> Result<()> {
        // The other columns change only with the log.
        let Some(last) = changes.events.last() else { return Ok(()) };
        let now = self.now;
        let row = self.edit_session(id)?;
        (row.head, row.head_mark) = (last.stamp.position.number, last.stamp.position.mark);
        // Each turn in a batch needs a slot of its own.
        row.held |= row.batch.is_some() && changes.ends_turn();
        if let Some(turn) = changes.turns.last() {
            row.idle_since = turn.state.is_ending().then_some(now);
            if let Some(is_claimable) = changes.claimable {
                row.claimable_since = is_claimable.then_some(turn.queued_since());
                row.queue_round = turn.queue_round();
            }
        }
        if let Some(asked) = &changes.start_ref {
            row.start_ref = Some(asked.to_string());
        }
        if let Some(worker) = &changes.files_on {
            row.worker = Some(worker.name.to_string());
            row.work_dir = worker.work_dir.as_ref().map(ToString::to_string);
        }
        Ok(())
    }

    fn apply_messages(&mut self, session: &SessionRow, changes: &Changes) -> Result<()> {
        for active in &changes.messages {
            let row = match changes.message.as_ref().filter(|new| new.id == active.message) {
                Some(new) => MessageRow {
                    workspace: session.workspace.clone(),
                    id: new.id.0,
                    session: session.id,
                    position: active.position,
                    delegation: new.delegation.0,
                    sender: active.sender.name.to_string(),
                    sender_kind: name(active.sender.kind).into(),
                    about: new.about.map(Uuid::from),
                    text: new.text.clone(),
                    created_at: self.now,
                    ..MessageRow::default()
                },
                None => self.get(|rows| &rows.messages, active.message.0)?.clone(),
            };
            let row = MessageRow {
                state: name(MessageState::from(active.custody)).into(),
                turn: active.custody.turn().map(Uuid::from),
                started_turn: active.started_turn,
                stopped_by: active.stopped_by.as_ref().map(ToString::to_string),
                stopped_by_origin: active.stopped_by_origin,
                ..row
            };
            self.own.rows.messages.insert(row.id, row);
        }
        Ok(())
    }

    fn apply_questions(&mut self, session: &SessionRow, changes: &Changes) -> Result<()> {
        let now = self.now;
        if let Some(new) = &changes.question {
            self.own.rows.questions.insert(new.id.0, QuestionRow::of(session, new, now)?);
        }
        if let Some(answer) = &changes.answer {
            self.edit_question(answer.question)?.set_answer(answer, now);
        }
        if let Some(id) = changes.withdrawn_question {
            self.edit_question(id)?.withdrawn = true;
        }
        if let Some(id) = changes.withdrawn_allowance {
            self.edit_question(id)?.allowance = false;
        }
        Ok(())
    }

    fn edit_question(&mut self, id: QuestionId) -> Result<&mut QuestionRow> {
        let row = self.get(|rows| &rows.questions, id.0)?.clone();
        Ok(self.own.rows.questions.entry(id.0).or_insert(row))
    }

    fn apply_revision(
        &mut self,
        session: &SessionRow,
        revision: &Revision,
        changes: &Changes,
    ) -> Result<()> {
        let Revision { delegation: id, standing, .. } = revision;
        let mut row = match changes.delegation.as_ref().filter(|new| new.id == *id) {
            Some(new) => {
                self.own.labelled.extend(new.labels.first().map(|_| id.0));
                if let Some(old) = new.supersedes {
                    let old = DelegationRow {
                        superseded_by: Some(id.0),
                        ..self.get(|rows| &rows.delegations, old.0)?.clone()
                    };
                    self.own.rows.delegations.insert(old.id, old);
                }
                DelegationRow {
                    workspace: session.workspace.clone(),
                    id: id.0,
                    session: session.id,
                    visibility_partition: session.visibility_partition.clone(),
                    agent: session.agent.clone(),
                    first_message: new.message.0,
                    admission_turn: new.admission_turn.0,
                    requester: new.requester.to_string(),
                    title: new.title.clone(),
                    excerpt: new.excerpt.clone(),
                    max_attempts: new.max_attempts,
                    case_name: new.case_spec.case.as_ref().map(ToString::to_string),
                    expected_roles: names(&new.case_spec.expected_roles),
                    model: new.model.as_ref().map(ToString::to_string),
                    labels: each(&new.labels, Label::stored),
                    parent: new.lineage.parent.map(|parent| parent.delegation.0),
                    parent_session: new.lineage.parent.map(|parent| parent.session.0),
                    depth: new.lineage.depth,
                    detached: new.lineage.is_detached(),
                    origin: new.lineage.origin.map(Uuid::from),
                    supersedes: new.supersedes.map(Uuid::from),
                    created_at: self.now,
                    ..DelegationRow::default()
                }
            }
            None => self.get(|rows| &rows.delegations, id.0)?.clone(),
        };
        if let Some(message) = changes.message.as_ref().filter(|new| new.delegation == *id) {
            row.message = message.id.0;
        }
        row.indexed_status = name(standing.status).into();
        if revision.is_status_change {
            self.own.status_changes.push(StatusChangeRow {
                workspace: session.workspace.clone(),
                delegation: id.0,
                revision: row.revision + 1,
                status: row.indexed_status.clone(),
                reason: standing.reason.map(|reason| name(reason).into()),
                turn: standing.turn.map(Uuid::from),
                actor: revision.actor.as_ref().map(ToString::to_string),
                created_at: self.now,
            });
        }
        self.revise(row);
        Ok(())
    }

    /// Keeps a delegation as its next revision, which the feed then delivers.
    pub(super) fn revise(&mut self, row: DelegationRow) {
        let row = DelegationRow { revision: row.revision + 1, updated_at: self.now, ..row };
        self.announce(Topic::Delegation(DelegationId(row.id)));
        self.own.rows.delegations.insert(row.id, row);
    }

    fn apply_run(&mut self, session: &SessionRow, changes: &Changes) -> Result<()> {
        let Some(run @ Run { id: RunId(id), .. }) = &changes.run else { return Ok(()) };
        self.own.rows.runs.insert(*id, RunRow::of(session, run.clone()));
        let Some(ending) = &changes.ending else { return Ok(()) };
        let (result, error) = (ending.result.clone(), ending.error.clone());
        self.own.reports.push(ReportRow {
            workspace: session.workspace.clone(),
            run: *id,
            result,
            error,
        });
        if let Ok(case) = run.archival(ending.result.as_deref()) {
            self.own.archives.push(NewArchive {
                id: Uuid::now_v7(),
                owner: run.scope.case_owner().map(ToString::to_string),
                case_name: case.to_string(),
                session: session.id,
                run: *id,
            });
            self.edit_session(SessionId(session.id))?.archives += 1;
        }
        Ok(())
    }

    /// Who is to hear of the changes, and what must happen in other sessions because of them.
    fn follow_up(&mut self, session: &SessionRow, changes: &Changes) -> Result<()> {
        let (id, batch) = (SessionId(session.id), session.batch.map(BatchId));
        let is_claimable = changes.claimable == Some(true);
        let topics = [
            (!changes.events.is_empty()).then_some(Topic::Session(id)),
            changes.signals.then_some(Topic::Signals(id)),
            is_claimable.then(|| Topic::Agent(Agent::stored(session.agent.clone()).tag())),
            batch.filter(|_| !changes.revisions.is_empty()).map(Topic::Batch),
        ];
        self.own.topics.extend(topics.into_iter().flatten());

        if let Some((stopped, stop)) = &changes.stopped {
            if !self.loaded.has_children {
                return Err(not_loaded("children"));
            }
            let is_stopped = |id: Uuid| stopped.contains(&DelegationId(id));
            let is_near =
                |row: &DelegationRow| is_stopped(row.id) || row.parent.is_some_and(is_stopped);
            let relatives =
                self.filter(|rows| &rows.delegations, is_near).into_iter().map(|row| Relative {
                    id: DelegationId(row.id),
                    parent: row.lineage().parent,
                    superseded_by: row.superseded_by.map(DelegationId),
                });
            let reached = Stop::reach(stopped, relatives);
            self.own.jobs.extend(reached.into_iter().map(|child| Job::Stop(child, stop.clone())));
        }
        self.own.jobs.extend(changes.notices.iter().cloned().map(Job::Wake));
        self.own.jobs.extend(changes.charge.map(Job::Charge));
        self.own.jobs.extend(changes.overspender.clone().map(|(id, stop)| Job::Stop(id, stop)));
        if let Some(batch) = batch.filter(|_| is_claimable || changes.ends_turn()) {
            let mut planned = self.own.jobs.iter().chain(&self.earlier.jobs);
            if !planned.any(|job| matches!(job, Job::FillSlots(it) if *it == batch)) {
                self.own.jobs.push(Job::FillSlots(batch));
            }
        }
        Ok(())
    }
}
