use std::time::Duration;

use chrono::TimeDelta;
use serde::Serialize;

use crate::{
    Bearer, Caller, CaseSpec, Class, Code, CollaborationStatus, DelegationId, Digest, Guarded,
    Lease, Moment, Private, Refusal, RoundReport, RoundReportRequest, RunId, Scope, Secret,
    Subject, Timestamp, TokenRef, TurnId, TurnState, WorkerIdentity, WorkerName,
    limits::{ERROR_BYTES, RESULT_BYTES, WAIT_SECONDS},
    policy::guarded,
    text,
};

/// The longest that a server which has just come back waits for workers to renew their leases.
const MAX_GRACE: Duration = Duration::from_secs(30);

/// Whether the server has been `reachable` for long enough to blame a client for a missed `period`.
pub(crate) fn could_call(reachable: Duration, period: Duration) -> bool {
    reachable >= period.min(MAX_GRACE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum RunLifecycle {
    Running,
    Completed,
    Failed,
    Stopped,
    Lost,
}

/// One worker's attempt at a turn.
#[derive(Clone, Debug)]
pub struct Run {
    pub id: RunId,
    pub scope: Scope,
    pub turn: TurnId,
    pub attempt: i32,
    /// The one whose message started its turn.
    pub delegation: DelegationId,
    pub requester: Subject,
    pub case_spec: CaseSpec,
    /// The token that claimed it. Release 0.1.0 did not record that.
    pub claimed_with: Option<TokenRef>,
    pub worker: Option<WorkerIdentity>,
    /// The worker that had the conversation's files, if this run's worker lacks them.
    pub took_over_from: Option<WorkerName>,
    /// Where its events have got to.
    pub moment: Moment,
    pub lifecycle: RunLifecycle,
    pub lease_seconds: i32,
    pub lease_expires_at: Timestamp,
    /// The run's events lie after this position of the session's log...
    pub starts_after: i64,
    /// ...and, once it has ended, no later than this one.
    pub end_position: Option<i64>,
    pub created_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// Recognizes a repeat of the finish that ended it.
    pub finish_digest: Option<Digest>,
    /// Whether it may read its session's private workers, given proof. Once false, it stays so.
    pub may_read_progress: bool,
    /// The revision of the audience when it first read one.
    pub read_under: Option<i32>,
    /// Whether its finish was stored without its texts.
    pub is_withheld: bool,
    /// Whether it has streamed any text.
    pub has_spoken: bool,
    /// Whether its text and its result are Markdown.
    pub is_markdown: bool,
}

impl Run {
    pub fn lease(&self) -> Lease {
        Lease {
            workspace: self.scope.workspace.clone(),
            session: self.scope.session,
            run: self.id,
            claimed_with: self.claimed_with.clone(),
        }
    }

    /// Its worker, if the conversation's files are there once it has worked.
    pub(crate) fn files_on(&self) -> Option<WorkerIdentity> {
        self.worker.clone().filter(|it| self.case_spec.case.is_none() && it.work_dir.is_some())
    }

    /// The run as the one who reads and writes.
    pub fn caller(&self) -> Caller {
        let (requester, may_read_progress) = (self.requester.clone(), self.may_read_progress);
        Caller::Run(Bearer { lease: self.lease(), requester, may_read_progress })
    }

    /// Every write of a worker starts here. A lease holds until its lapse is recorded, so a
    /// deadline that passed while the server was away costs nothing.
    pub fn check_lease(&self) -> Result<(), Refusal> {
        let (code, message) = match self.lifecycle {
            RunLifecycle::Running => return Ok(()),
            RunLifecycle::Lost => (Code::LeaseLost, "the lease is gone; stop working on this run"),
            _ => (Code::AlreadyFinished, "the run has already finished"),
        };
        Err(Refusal::new(code, message).at("lease"))
    }

    /// Records that it is about to be shown private work, if it still may be. Answers whether
    /// that is news.
    pub fn note_read(&mut self) -> Result<bool, Refusal> {
        if self.check_lease().is_err() || !self.may_read_progress {
            return Err(Refusal::not_found("delegation"));
        }
        self.scope.check_proof()?;
        let is_first = !self.has_read();
        self.read_under.get_or_insert(self.scope.audience_revision());
        Ok(is_first)
    }

    pub fn has_read(&self) -> bool {
        self.read_under.is_some()
    }

    /// What it has read may go only to the audience that it read for.
    pub(crate) fn may_publish(&self) -> bool {
        let scope = &self.scope;
        !self.is_withheld
            && self
                .read_under
                .is_none_or(|then| scope.has_proof() && scope.audience_revision() == then)
    }

    /// Every write that carries an agent's words starts here.
    pub(crate) fn check_output(&self) -> Result<(), Refusal> {
        self.check_lease()?;
        let message = "the run has read private work, for an audience that is no longer proved";
        self.may_publish()
            .then_some(())
            .ok_or_else(|| Refusal::new(Code::AudienceUnverified, message))
    }

    /// Whether this is the finish that has already ended it.
    pub fn ended_with(&self, ending: &Ending) -> bool {
        self.finish_digest == Some(ending.digest)
    }

    /// A retried claim gets its run again only while that run lasts, and its brief may leave.
    pub fn check_reclaim(&self) -> Result<(), Refusal> {
        let cause = match self.check_lease() {
            Err(_) => "is over",
            Ok(()) if self.scope.is_blocked_private_worker() => "has lost its audience proof",
            Ok(()) => return Ok(()),
        };
        Err(Refusal::new(Code::LeaseLost, format!("the run that this key claimed {cause}"))
            .at("key"))
    }

    pub fn renew(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.check_lease()?;
        self.lease_expires_at = now + TimeDelta::seconds(self.lease_seconds.into());
        Ok(())
    }

    /// Whether its lease is overdue, and its worker to blame for that.
    pub fn has_lapsed(&self, now: Timestamp, reachable: Duration) -> bool {
        let lease = Duration::from_secs(self.lease_seconds.unsigned_abs().into());
        self.lifecycle == RunLifecycle::Running
            && self.lease_expires_at <= now
            && could_call(reachable, lease)
    }
}

impl Guarded for Run {
    const CLASS: Class = Class::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }

    fn run(&self) -> Option<RunId> {
        Some(self.id)
    }
}

/// A worker's sign of life, as it was sent.
#[derive(Clone)]
pub struct HeartbeatRequest {
    pub after: Option<String>,
    pub wait_seconds: Option<i32>,
    /// Whether the reply will show the steering that it offers.
    pub hears_steering: bool,
}

impl HeartbeatRequest {
    /// A wait ends well before the lease does, so a worker that froze cannot hold on by waiting.
    pub fn wait(&self, run: &Run) -> Result<Duration, Refusal> {
        let asked = Duration::from_secs(WAIT_SECONDS.choose(self.wait_seconds)?.into());
        Ok(asked.min(Duration::from_secs(run.lease_seconds.unsigned_abs().into()) / 3))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum RunOutcome {
    Completed,
    Failed,
    Stopped,
}

impl RunOutcome {
    pub(crate) fn states(self) -> (RunLifecycle, TurnState) {
        match self {
            Self::Completed => (RunLifecycle::Completed, TurnState::Completed),
            Self::Failed => (RunLifecycle::Failed, TurnState::Failed),
            Self::Stopped => (RunLifecycle::Stopped, TurnState::Aborted),
        }
    }
}

/// A worker's last word on its run, as it was sent.
#[derive(Serialize)]
pub struct FinishRequest {
    pub outcome: RunOutcome,
    pub result: Option<String>,
    pub error: Option<String>,
    /// Left out when absent, so that the digests of stored finishes still match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_markdown: Option<bool>,
    /// For the round that the run works on or reviews.
    pub report: Option<RoundReportRequest>,
}

/// A finish that is fit to store.
#[derive(Clone)]
pub struct Ending {
    pub digest: Digest,
    pub outcome: RunOutcome,
    pub result: Option<String>,
    pub error: Option<String>,
    pub is_markdown: Option<bool>,
}

impl Ending {
    /// The same finish with nothing of what it said, which then is no success.
    pub(crate) fn withheld(self) -> Self {
        let is_stopped = self.outcome == RunOutcome::Stopped;
        let outcome = if is_stopped { self.outcome } else { RunOutcome::Failed };
        Self { outcome, result: None, error: None, ..self }
    }
}

impl FinishRequest {
    /// A run that did not complete has no success or verdict to report.
    pub fn round_report(&self) -> Result<Option<RoundReport>, Refusal> {
        let Some(report) = &self.report else { return Ok(None) };
        if self.outcome != RunOutcome::Completed && report.status != CollaborationStatus::Failed {
            let message = "a run that did not complete can report only FAILED";
            return Err(Refusal::invalid(message).at("report"));
        }
        report.check().map(Some).map_err(|refusal| refusal.at("report"))
    }

    pub fn fit(&self, secret: &Secret) -> Ending {
        Ending {
            digest: secret.digest("finish", self),
            outcome: self.outcome,
            result: self.result.as_deref().map(|result| text::fit(result, RESULT_BYTES)),
            error: self.error.as_deref().map(|error| text::fit(error, ERROR_BYTES)),
            is_markdown: self.is_markdown,
        }
    }
}

/// The texts that a run finished with. They can be large, so they load apart from it.
#[derive(Clone, Debug)]
pub struct Report {
    pub run: RunId,
    pub scope: Scope,
    pub result: Private<Option<String>>,
    pub error: Private<Option<String>>,
    pub is_markdown: bool,
}

impl Report {
    pub fn has_result(&self) -> bool {
        self.result.peek().as_ref().is_some_and(|result| !result.is_empty())
    }
}

guarded!(Content, of its run: Report);
