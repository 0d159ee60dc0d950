use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Agent, BudgetId, Caller, Conversation, Keyed, Log, Position, QuestionId, Refusal, RunId, Scope,
    Secret, Timestamp, TokenRef, TurnId, WorkDirId, WorkerIdentity, WorkerRequest,
    limits::{LEASE_SECONDS, WAIT_SECONDS},
    parse_at,
    policy::guarded,
    run::could_call,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum TurnState {
    Pending,
    Running,
    Waiting,
    Recovering,
    Completed,
    Failed,
    Aborted,
}

/// Why a turn or a delegation stands as it does, when its worker did not put it there.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Reason {
    LeaseLapsed,
    HandedBack,
    LeaseRevoked,
    AttemptsExhausted,
    StopRequested,
    WithdrawalRequested,
    Stopped,
    Cancelled,
    AudienceUnverified,
    UsageLimit,
    ModelUnavailable,
    SignedOut,
    Dependency,
    DependencyFailed,
    NotBefore,
    BudgetSpent,
    CostLimit,
    TokenLimit,
    TimeLimit,
}

impl Reason {
    /// Whether it keeps a turn that has not started from the workers.
    pub(crate) fn is_hold(self) -> bool {
        matches!(self, Self::Dependency | Self::NotBefore | Self::BudgetSpent)
    }

    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::CostLimit | Self::TokenLimit | Self::TimeLimit)
    }
}

/// One stretch of an agent's work on some messages. It keeps its id through every attempt.
#[derive(Clone, Debug)]
pub struct Turn {
    pub id: TurnId,
    pub scope: Scope,
    pub state: TurnState,
    pub reason: Option<Reason>,
    pub attempts: i32,
    pub max_attempts: i32,
    pub last_run: Option<RunId>,
    /// Whether that run still holds its lease.
    pub is_leased: bool,
    /// What it is WAITING for.
    pub question: Option<QuestionId>,
    /// Where the session's log records that it was told to stop.
    pub stop_position: Option<i64>,
    /// How many outages it has met after its agent had begun to answer.
    pub midway_outages: i32,
    /// Since when it has met nothing but outages.
    pub outage_since: Option<Timestamp>,
    /// When the worker that handed it back for an outage tries again.
    pub retry_at: Option<Timestamp>,
    /// How long it had been RUNNING by `updated_at`.
    pub running_for: Duration,
    /// When it may start, or else when it reaches its limit in seconds.
    pub due_at: Option<Timestamp>,
    /// The one that it waits for.
    pub budget: Option<BudgetId>,
    /// The position in the session's log that the turn's events come after.
    pub starts_after: Position,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl TurnState {
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Aborted)
    }
}

impl Turn {
    pub(crate) fn pending(id: TurnId, log: &Log, max_attempts: i32) -> Self {
        Self {
            id,
            scope: log.scope.clone(),
            state: TurnState::Pending,
            reason: None,
            attempts: 0,
            max_attempts,
            last_run: None,
            is_leased: false,
            question: None,
            stop_position: None,
            midway_outages: 0,
            outage_since: None,
            retry_at: None,
            running_for: Duration::ZERO,
            due_at: None,
            budget: None,
            starts_after: Position { number: log.head, mark: log.head_mark },
            created_at: log.now,
            updated_at: log.now,
        }
    }

    pub(crate) fn is_claimable(&self) -> bool {
        matches!(self.state, TurnState::Pending | TurnState::Recovering)
            && !self.is_withheld()
            && !self.reason.is_some_and(Reason::is_hold)
    }

    /// Its place in its agent's queue. A recovery keeps it. A turn that meets one outage after another
    /// goes to the back, because it may be their cause.
    pub fn queued_since(&self) -> Timestamp {
        let meets_another = self.reason.is_some_and(Reason::is_outage)
            && (self.midway_outages > 1
                || self.outage_since.is_some_and(|it| it < self.updated_at));
        if meets_another { self.updated_at } else { self.created_at }
    }

    /// A turn that lost its worker has had its wait, so it comes before all rounds of its priority.
    /// Any other is given a round as it is stored.
    pub fn queue_round(&self) -> Option<i64> {
        (self.state == TurnState::Recovering && self.queued_since() == self.created_at)
            .then_some(-1)
    }

    /// Whether it waits for proof of its audience.
    pub(crate) fn is_withheld(&self) -> bool {
        self.reason == Some(Reason::AudienceUnverified) && !self.state.is_ending()
    }

    /// Whether its wait for proof is over, either way.
    pub(crate) fn ends_its_wait(&self, patience: Duration, reachable: Duration) -> bool {
        let waited = |origin: &Conversation| (origin.read_at - self.updated_at).to_std().ok();
        let is_late = self.scope.conversation.as_deref().and_then(waited) >= Some(patience);
        self.is_withheld()
            && (self.scope.has_proof() || (is_late && could_call(reachable, patience)))
    }

    /// Whether its worker has had `deadline` to obey a stop. Nothing moves a turn between the stop
    /// and its end, so `updated_at` is the time of the stop.
    pub(crate) fn ignores_stop(
        &self,
        now: Timestamp,
        deadline: Duration,
        reachable: Duration,
    ) -> bool {
        self.stop_position.is_some()
            && self.updated_at + deadline <= now
            && could_call(reachable, deadline)
    }

    /// The run whose report is the turn's result. There is none before the turn has ended.
    pub fn final_run(&self) -> Option<RunId> {
        self.last_run.filter(|_| self.state.is_ending())
    }
}

guarded!(Facts: Turn);

/// A worker's request for a turn, as it was sent.
#[derive(Serialize)]
pub struct ClaimRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub agent: String,
    pub lease_seconds: Option<i32>,
    /// Left out when absent, so that the digests of stored keys still match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worker: Option<WorkerRequest>,
    /// Not part of what a key covers: a retry may wait for less.
    #[serde(skip)]
    pub wait_seconds: Option<i32>,
    /// How long the token lasts. No work is handed over after that.
    #[serde(skip)]
    pub token_life: Duration,
    #[serde(skip)]
    pub token: Option<TokenRef>,
}

/// A request for a turn that passed every check.
pub struct ClaimTerms {
    pub keyed: Option<Keyed>,
    pub token: Option<TokenRef>,
    pub agent: Agent,
    pub lease_seconds: u16,
    pub worker: Option<WorkerIdentity>,
    pub wait: Duration,
}

impl ClaimTerms {
    pub fn work_dir(&self) -> Option<&WorkDirId> {
        self.worker.as_ref()?.work_dir.as_ref()
    }
}

impl ClaimRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<ClaimTerms, Refusal> {
        let agent = parse_at("agent", &self.agent)?;
        caller.may_claim(&agent)?;
        Ok(ClaimTerms {
            keyed: caller.key(secret, self.key.as_deref(), "claim", self)?,
            token: self.token.clone(),
            agent,
            lease_seconds: LEASE_SECONDS.choose(self.lease_seconds)?,
            worker: self.worker.as_ref().map(WorkerRequest::check).transpose()?,
            wait: Duration::from_secs(WAIT_SECONDS.choose(self.wait_seconds)?.into())
                .min(self.token_life),
        })
    }
}
