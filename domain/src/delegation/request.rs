//! Requests that put a message into a session, as they were sent.

use serde::Serialize;

use crate::{
    Agent, ArtifactId, ArtifactRole, AskedTerms, Caller, CaseSpec, Code, Delegation, DelegationId,
    GitRef, Keyed, Message, Placement, Refusal, Secret, SessionId, TermsRequest, Visibility,
    artifact::check_attachments,
    limits::{ATTEMPTS, TITLE_CHARS},
    message::check_text,
    parse_at, text,
};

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

    pub fn session(&self) -> Option<SessionId> {
        match self {
            Self::Agent(_) => None,
            Self::Session(id) => Some(*id),
        }
    }
}

/// A request that passed every check which needs no session.
#[derive(Clone)]
pub struct Work {
    pub keyed: Option<Keyed>,
    pub brief: String,
    pub title: Option<String>,
    pub placement: Placement,
    pub visibility: Option<Visibility>,
    pub origin: Option<SessionId>,
    pub max_attempts: i32,
    pub detached: bool,
    pub case_spec: CaseSpec,
    pub terms: AskedTerms,
    /// Of a new session.
    pub start_ref: Option<GitRef>,
    /// Uploads of its sender's.
    pub attachments: Vec<ArtifactId>,
}

#[derive(Serialize)]
pub struct DelegationRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub target: Target,
    pub brief: String,
    pub title: Option<String>,
    pub placement: Option<Placement>,
    pub visibility: Option<Visibility>,
    pub origin: Option<SessionId>,
    pub max_attempts: Option<i32>,
    pub detached: Option<bool>,
    pub case_name: Option<String>,
    pub expected_roles: Option<Vec<ArtifactRole>>,
    /// Left out when absent, so that the digests of batches' stored keys still match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_ref: Option<String>,
    /// Left out in the same way.
    #[serde(skip_serializing_if = "TermsRequest::is_empty")]
    pub terms: TermsRequest,
    /// A retry may upload its files again under new ids, so a key covers their contents instead.
    #[serde(skip)]
    pub attachments: Option<Vec<ArtifactId>>,
}

impl DelegationRequest {
    /// A request that leaves everything else to its default.
    pub fn new(target: Target, brief: String) -> Self {
        Self {
            key: None,
            target,
            brief,
            title: None,
            placement: None,
            visibility: None,
            origin: None,
            max_attempts: None,
            detached: None,
            case_name: None,
            expected_roles: None,
            start_ref: None,
            terms: TermsRequest::default(),
            attachments: None,
        }
    }

    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Work, Refusal> {
        caller.may_delegate()?;
        let case = self.case_name.as_deref().map(|name| parse_at("caseName", name)).transpose()?;
        if case.is_some() {
            Visibility::followable(self.visibility, "a case")?;
        }
        Ok(Work {
            brief: check_text("brief", &self.brief)?,
            title: self.title.as_deref().map(check_title).transpose()?,
            placement: self.placement.unwrap_or_default(),
            visibility: self.visibility,
            origin: self.origin(caller)?,
            max_attempts: ATTEMPTS.choose(self.max_attempts)?.into(),
            detached: self.detached.unwrap_or_default(),
            case_spec: CaseSpec::new(case, self.expected_roles.iter().flatten().copied()),
            start_ref: self.start_ref.as_deref().map(|it| parse_at("ref", it)).transpose()?,
            terms: self.terms.check(self.placement.unwrap_or_default())?,
            attachments: check_attachments(self.attachments.as_deref())?,
            keyed: caller.key(secret, self.key.as_deref(), "delegate", self)?,
        })
    }

    /// A private worker needs one. That of a run's is the run's own session, unless given.
    fn origin(&self, caller: &Caller) -> Result<Option<SessionId>, Refusal> {
        if self.visibility != Some(Visibility::Internal) {
            return Ok(self.origin);
        }
        let origin = self.origin.or(caller.lease().map(|lease| lease.session));
        let message = "INTERNAL work needs an origin: a PRIVATE session of its requester";
        origin
            .map(Some)
            .ok_or_else(|| Refusal::new(Code::AudienceUnverified, message).at("originSessionId"))
    }
}

/// Whatever it leaves out is as in the old delegation.
#[derive(Serialize)]
pub struct CorrectionRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: DelegationId,
    pub target: Option<Target>,
    pub brief: Option<String>,
    pub title: Option<String>,
}

impl CorrectionRequest {
    /// The old session unless another place is asked for. A case always gets a new one.
    pub fn destination(&self, old: &Delegation) -> Target {
        self.target.clone().unwrap_or_else(|| match old.case_spec.peek().case {
            Some(_) => Target::Agent(old.agent.peek().clone()),
            None => Target::Session(old.scope.session),
        })
    }

    pub fn check(
        &self,
        caller: &Caller,
        secret: &Secret,
        old: &Delegation,
        newest: &Message,
    ) -> Result<Work, Refusal> {
        if self.target.is_none() && self.brief.is_none() {
            return Err(Refusal::invalid("a correction needs a new target or a new brief"));
        }
        let keyed = caller.key(secret, self.key.as_deref(), "correct", self)?;
        let title = self.title.as_deref().or(old.title.peek().as_deref());
        let steers = self.target.is_none() && old.custody.will_fold();
        Ok(Work {
            title: title.map(check_title).transpose()?,
            placement: if steers { Placement::Steer } else { Placement::FollowUp },
            ..Work::again(old, keyed, self.brief.as_deref(), newest)?
        })
    }
}

#[derive(Serialize)]
pub struct ResumeRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: DelegationId,
    /// Its newest brief again, unless given.
    pub brief: Option<String>,
}

impl ResumeRequest {
    pub fn check(
        &self,
        caller: &Caller,
        secret: &Secret,
        ended: &Delegation,
        newest: &Message,
    ) -> Result<Work, Refusal> {
        let keyed = caller.key(secret, self.key.as_deref(), "resume", self)?;
        Work::again(ended, keyed, self.brief.as_deref(), newest)
    }
}

impl Work {
    /// The same job as a delegation's, for a new session that is as visible as its own.
    pub fn rerun(
        of: &Delegation,
        keyed: Option<Keyed>,
        message: &Message,
    ) -> Result<(Target, Self), Refusal> {
        let (title, visibility) = (of.title.peek().clone(), Some(of.scope.visibility));
        let work = Self { title, visibility, ..Self::again(of, keyed, None, message)? };
        Ok((Target::Agent(of.agent.peek().clone()), work))
    }

    /// A follow-up with every default.
    pub fn follow_up(brief: String) -> Self {
        Self {
            keyed: None,
            brief,
            title: None,
            placement: Placement::FollowUp,
            visibility: None,
            origin: None,
            max_attempts: ATTEMPTS.default.into(),
            detached: false,
            case_spec: CaseSpec::default(),
            start_ref: None,
            terms: AskedTerms::default(),
            attachments: Vec::new(),
        }
    }

    fn again(
        of: &Delegation,
        keyed: Option<Keyed>,
        brief: Option<&str>,
        newest: &Message,
    ) -> Result<Self, Refusal> {
        let brief =
            brief.map_or_else(|| Ok(newest.text.peek().clone()), |it| check_text("brief", it))?;
        Ok(Self {
            keyed,
            max_attempts: *of.max_attempts.peek(),
            detached: of.lineage.peek().is_detached(),
            case_spec: of.case_spec.peek().clone(),
            terms: AskedTerms::same_as(of),
            ..Self::follow_up(brief)
        })
    }
}

pub(crate) fn check_title(title: &str) -> Result<String, Refusal> {
    if title.chars().nth(TITLE_CHARS).is_some() {
        let message = format!("the title is over {TITLE_CHARS} characters");
        return Err(Refusal::over_limit(message).at("title"));
    }
    Ok(text::clean(title))
}
