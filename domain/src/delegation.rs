use serde::Serialize;

use crate::{
    Access, Agent, Caller, DelegationId, Guarded, Keyed, MessageId, Private, Reason, Refusal,
    Scope, Secret, SessionId, Subject, Timestamp, Turn, TurnId, TurnState, Visibility,
    limits::{ATTEMPTS, BRIEF_BYTES, TITLE_CHARS},
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum DelegationStatus {
    Accepted,
    Running,
    Recovering,
    Completed,
    Failed,
    Aborted,
}

impl DelegationStatus {
    /// A delegation has no lifecycle of its own: this maps the turn that owns its message.
    pub fn of(owner: Option<TurnState>) -> Self {
        match owner {
            None | Some(TurnState::Pending) => Self::Accepted,
            Some(TurnState::Running) => Self::Running,
            Some(TurnState::Recovering) => Self::Recovering,
            Some(TurnState::Completed) => Self::Completed,
            Some(TurnState::Failed) => Self::Failed,
            Some(TurnState::Aborted) => Self::Aborted,
        }
    }
}

/// A piece of work that someone handed to an agent.
#[derive(Clone, Debug)]
pub struct Delegation {
    pub id: DelegationId,
    pub scope: Scope,
    pub revision: i32,
    /// The turn that owns the message, as of this revision.
    pub turn: Option<Turn>,
    pub admission_turn: TurnId,
    pub message: Private<MessageId>,
    pub agent: Private<Agent>,
    pub requester: Private<Subject>,
    pub title: Private<Option<String>>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl Delegation {
    pub fn status(&self) -> DelegationStatus {
        DelegationStatus::of(self.turn.as_ref().map(|turn| turn.state))
    }

    pub fn reason(&self) -> Option<Reason> {
        self.turn.as_ref()?.reason
    }
}

impl Guarded for Delegation {
    const FLOOR: Access = Access::Facts;

    fn scope(&self) -> &Scope {
        &self.scope
    }
}

#[derive(Clone, Debug, Default)]
pub struct DelegationFilter {
    pub statuses: Option<Vec<DelegationStatus>>,
    pub agent: Option<Agent>,
    pub session: Option<SessionId>,
    pub requester: Option<Subject>,
    pub created_from: Option<Timestamp>,
    pub created_before: Option<Timestamp>,
}

impl DelegationFilter {
    /// A match on content would give it away, so such a filter covers readable rows only.
    pub fn reads_content(&self) -> bool {
        self.agent.is_some() || self.session.is_some() || self.requester.is_some()
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Agent(Agent),
    Session(SessionId),
}

impl Target {
    /// The answer for a session that does not exist, or that the sender may not know of.
    pub fn unknown() -> Refusal {
        Refusal::not_found("session").at("sessionId").at("target")
    }
}

/// A request to delegate, as it was sent.
#[derive(Serialize)]
pub struct DelegationRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub target: Target,
    pub brief: String,
    pub title: Option<String>,
    pub visibility: Option<Visibility>,
    pub max_attempts: Option<i32>,
}

/// A request to delegate that passed every check which needs no session.
pub struct Work {
    pub keyed: Option<Keyed>,
    pub requester: Subject,
    pub brief: String,
    pub title: Option<String>,
    pub visibility: Option<Visibility>,
    pub max_attempts: i32,
}

impl DelegationRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Work, Refusal> {
        let requester = caller.may_delegate()?.subject.clone();
        let title = self.title.as_deref().map(check_title).transpose();
        Ok(Work {
            brief: check_brief(&self.brief).map_err(|refusal| refusal.at("brief"))?,
            title: title.map_err(|refusal| refusal.at("title"))?,
            visibility: self.visibility,
            max_attempts: ATTEMPTS.choose(self.max_attempts)?.into(),
            keyed: Keyed::new(secret, &requester, self.key.as_deref(), "delegate", self)?,
            requester,
        })
    }
}

/// A brief is refused rather than cut: an agent must not act on half of one.
fn check_brief(brief: &str) -> Result<String, Refusal> {
    if brief.len() > BRIEF_BYTES {
        let message = format!("the brief has {} bytes; the limit is {BRIEF_BYTES}", brief.len());
        return Err(Refusal::over_limit(message));
    }
    if brief.trim().is_empty() {
        return Err(Refusal::invalid("the brief is empty"));
    }
    Ok(text::clean(brief))
}

fn check_title(title: &str) -> Result<String, Refusal> {
    if title.chars().nth(TITLE_CHARS).is_some() {
        return Err(Refusal::over_limit(format!("the title is over {TITLE_CHARS} characters")));
    }
    Ok(text::clean(title))
}
