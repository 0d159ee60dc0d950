//! How runs begin and end.

use std::time::Duration;

use super::{ActiveMessage, SessionState};
use crate::{
    CaseSpec, ClaimTerms, Ending, EventContent, HandBackRequest, Moment, Outage, Reason, Refusal,
    Run, RunId, RunLifecycle, RunOutcome, Timestamp, TokenRef, TurnState, WorkerIdentity,
    limits::MIDWAY_OUTAGES,
};

impl SessionState {
    /// Starts the next attempt at the live turn, if it is waiting for a worker. `files_on` is the
    /// worker that has had the conversation's files until now.
    pub fn claim(
        &mut self,
        id: RunId,
        terms: &ClaimTerms,
        files_on: Option<&WorkerIdentity>,
    ) -> Option<Run> {
        let ClaimTerms { lease_seconds, ref worker, .. } = *terms;
        let ActiveMessage { requester, delegation, case_spec, .. } = self.parent()?.clone();
        let case_spec = CaseSpec::new(
            case_spec.case,
            self.owned().flat_map(|active| active.case_spec.expected_roles.clone()),
        );
        let may_read_progress = self.may_read_progress(self.turn.as_ref()?.attempts + 1);
        let turn = self
            .turn
            .as_mut()
            .filter(|it| it.is_claimable() && !it.scope.is_blocked_private_worker())?;
        turn.attempts += 1;
        (turn.last_run, turn.is_leased) = (Some(id), true);
        // Each run of a case starts in an empty directory, so it lacks nothing.
        let lacks_files = |it: &&WorkerIdentity| it.work_dir.as_ref() != terms.work_dir();
        let took_over_from = files_on.filter(lacks_files).filter(|_| case_spec.case.is_none());
        let run = Run {
            id,
            scope: turn.scope.clone(),
            turn: turn.id,
            attempt: turn.attempts,
            requester,
            delegation,
            case_spec,
            claimed_with: terms.token.clone(),
            worker: worker.clone(),
            took_over_from: took_over_from.map(|it| it.name.clone()),
            moment: Moment::default(),
            lifecycle: RunLifecycle::Running,
            lease_seconds: lease_seconds.into(),
            lease_expires_at: self.log.now + Duration::from_secs(lease_seconds.into()),
            starts_after: self.log.head,
            end_position: None,
            created_at: self.log.now,
            ended_at: None,
            finish_digest: None,
            may_read_progress,
            read_under: None,
            is_withheld: false,
            has_spoken: false,
            is_markdown: false,
        };
        // A worker that takes over may yet hand the turn back, so the files move when its run ends.
        self.changes.files_on = run.files_on().filter(|_| run.took_over_from.is_none());
        if run.attempt == 1 {
            for message in self.owned().map(|active| active.message).collect::<Vec<_>>() {
                self.log.record(EventContent::MessageTaken { message });
            }
        }
        self.move_turn(TurnState::Running, None);
        Some(self.changes.run.insert(run).clone())
    }

    /// Ends a run and its turn as the worker says, even if it was asked to stop and finished
    /// instead. The same finish again changes nothing.
    pub fn finish(&mut self, mut run: Run, ending: Ending) -> Result<Run, Refusal> {
        if run.ended_with(&ending) {
            return Ok(run);
        }
        run.check_lease()?;
        let is_withheld = !run.may_publish();
        let ending = if is_withheld { ending.withheld() } else { ending };
        // An agent that stops itself at a limit may report that as a failure.
        let is_at_limit = ending.outcome == RunOutcome::Failed && self.stop_reason().is_limit();
        let (lifecycle, state) =
            if is_at_limit { RunOutcome::Stopped } else { ending.outcome }.states();
        let obeyed = state == TurnState::Aborted && self.is_stopping();
        (run.finish_digest, run.is_withheld) = (Some(ending.digest), is_withheld);
        run.is_markdown = ending.is_markdown.unwrap_or(run.is_markdown);
        self.changes.ending = Some(ending);
        let run = self.end_run(run, lifecycle);
        let reason = obeyed.then(|| self.stop_reason());
        self.move_turn(state, reason.or(is_withheld.then_some(Reason::AudienceUnverified)));
        Ok(run)
    }

    /// Takes the turn from a worker that stopped renewing its lease, or that has gone on for
    /// `stop_deadline` after a stop.
    pub fn lapse(&mut self, run: Run, stop_deadline: Duration, reachable: Duration) {
        let now = self.log.now;
        let ignores_stop = run.lifecycle == RunLifecycle::Running
            && self.turn.as_ref().is_some_and(|it| it.ignores_stop(now, stop_deadline, reachable));
        if ignores_stop || run.has_lapsed(now, reachable) {
            self.lose(run, Reason::LeaseLapsed);
        }
    }

    /// Takes the turn from a worker whose token has been revoked, if it has been.
    pub fn revoke(&mut self, run: Run, revoked_at: Option<Timestamp>) {
        let is_revoked = |token: &TokenRef| token.check_revocation(revoked_at).is_err();
        if run.lifecycle == RunLifecycle::Running
            && run.claimed_with.as_ref().is_some_and(is_revoked)
        {
            self.lose(run, Reason::LeaseRevoked);
        }
    }

    /// Takes the turn from a worker that gives it back. Doing so again changes nothing. A turn that
    /// has met nothing but outages for `outage_limit` fails, and so does one that they cut off too often.
    pub fn hand_back(
        &mut self,
        run: Run,
        asked: HandBackRequest,
        outage_limit: Duration,
    ) -> Result<Run, Refusal> {
        asked.check()?;
        if run.lifecycle == RunLifecycle::Lost {
            return Ok(run);
        }
        run.check_lease()?;
        let (now, is_stopping) = (self.log.now, self.is_stopping());
        let reason = asked.outage.map_or(Reason::HandedBack, Outage::reason);
        if let Some(turn) = self.turn.as_mut().filter(|_| reason.is_outage() && !is_stopping) {
            if run.has_spoken {
                (turn.midway_outages, turn.outage_since) = (turn.midway_outages + 1, None);
            }
            let waited = (now - *turn.outage_since.get_or_insert(now)).to_std().unwrap_or_default();
            turn.retry_at = asked.retry_at.filter(|_| turn.question.is_none());
            if waited > outage_limit || turn.midway_outages > MIDWAY_OUTAGES {
                let run = self.end_run(run, RunLifecycle::Lost);
                self.move_turn(TurnState::Failed, Some(reason));
                return Ok(run);
            }
        }
        let run = self.lose(run, reason);
        // The conversation's files stay with the worker that had them before.
        self.changes.files_on = None;
        Ok(run)
    }

    fn lose(&mut self, run: Run, reason: Reason) -> Run {
        let run = self.end_run(run, RunLifecycle::Lost);
        let (is_stopping, costs_attempt) = (self.is_stopping(), reason == Reason::LeaseLapsed);
        match &mut self.turn {
            _ if is_stopping => self.move_turn(TurnState::Aborted, Some(self.stop_reason())),
            // A worker need not outwait a person, so this costs no attempt.
            Some(turn) if turn.state == TurnState::Waiting => {
                turn.max_attempts += 1;
                self.save_turn();
            }
            Some(turn) if !costs_attempt || turn.attempts < turn.max_attempts => {
                turn.max_attempts += i32::from(!costs_attempt);
                self.move_turn(TurnState::Recovering, Some(reason));
            }
            _ => self.move_turn(TurnState::Failed, Some(Reason::AttemptsExhausted)),
        }
        run
    }

    fn end_run(&mut self, run: Run, lifecycle: RunLifecycle) -> Run {
        let (end_position, ended_at) = (Some(self.log.head), Some(self.log.now));
        self.log.record_for(&run.scope, EventContent::RunEnded { run: run.id });
        self.turn.iter_mut().for_each(|turn| turn.is_leased = false);
        self.changes.files_on = run.files_on().filter(|_| run.took_over_from.is_some());
        self.cancel_unclaimed_steering();
        self.changes.signals = true;
        self.changes.run.insert(Run { lifecycle, end_position, ended_at, ..run }).clone()
    }
}
