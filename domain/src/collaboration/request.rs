//! Requests about a collaboration, as they were sent.

use serde::Serialize;

use crate::{
    Agent, Caller, CollaborationId, CollaborationStatus, GitRef, Keyed, Refusal, Secret, Subject,
    Summary, Visibility, delegation::check_title, limits::RESULT_BYTES, message::check_text,
    parse_at, text,
};

#[derive(Serialize)]
pub struct CollaborationRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub title: String,
    pub implementer: String,
    pub reviewer: Option<String>,
    pub visibility: Option<Visibility>,
}

/// A collaboration to store.
#[derive(Clone)]
pub struct NewCollaboration {
    pub keyed: Option<Keyed>,
    pub title: String,
    pub implementer: Agent,
    pub reviewer: Option<Agent>,
    pub visibility: Visibility,
    pub owner: Subject,
}

impl CollaborationRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<NewCollaboration, Refusal> {
        Ok(NewCollaboration {
            owner: caller.may_act_in_person()?.subject.clone(),
            title: check_text("title", &check_title(&self.title)?)?,
            implementer: parse_at("implementer", &self.implementer)?,
            reviewer: self
                .reviewer
                .as_deref()
                .map(|name| parse_at("reviewer", name))
                .transpose()?,
            visibility: Visibility::followable(self.visibility, "a collaboration")?,
            keyed: caller.key(secret, self.key.as_deref(), "collaborate", self)?,
        })
    }
}

/// What is absent is left out of its JSON, so that the digests of stored keys still match.
#[derive(Serialize)]
pub struct DispatchRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: CollaborationId,
    pub instruction: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_ref: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_revision: Option<i32>,
}

/// A dispatch that passed every check which needs no collaboration.
pub struct Dispatch {
    pub keyed: Option<Keyed>,
    pub instruction: Option<String>,
    pub(super) start_ref: Option<GitRef>,
    pub(super) expected_revision: Option<i32>,
}

impl DispatchRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Dispatch, Refusal> {
        caller.may_act_in_person()?;
        let instruction = self.instruction.as_deref().map(|it| check_text("instruction", it));
        Ok(Dispatch {
            instruction: instruction.transpose()?,
            start_ref: self.start_ref.as_deref().map(|it| parse_at("ref", it)).transpose()?,
            expected_revision: self.expected_revision,
            keyed: caller.key(secret, self.key.as_deref(), "dispatch", self)?,
        })
    }
}

#[derive(Serialize)]
pub struct RoundReportRequest {
    pub status: CollaborationStatus,
    pub summary: Option<String>,
    /// Left out when absent, so that the digests of stored finishes still match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub findings: Option<String>,
}

/// A report that is fit to store.
#[derive(Clone)]
pub struct RoundReport {
    pub status: CollaborationStatus,
    pub summary: Option<Summary>,
    pub findings: Option<NewFindings>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct NewFindings {
    pub text: String,
    /// False where they are only what the reviewing agent has said so far.
    pub is_given: bool,
}

impl RoundReportRequest {
    /// Findings are refused rather than cut, because the implementer acts on them.
    pub fn check(&self) -> Result<RoundReport, Refusal> {
        let findings = self.findings.as_deref().filter(|it| !it.trim().is_empty());
        if findings.is_some() && !self.status.is_verdict() {
            let message = "findings go with APPROVED or CHANGES_REQUESTED";
            return Err(Refusal::invalid(message).at("findings"));
        }
        if findings.is_some_and(|it| it.len() > RESULT_BYTES) {
            let message = format!("the findings are over {RESULT_BYTES} bytes");
            return Err(Refusal::over_limit(message).at("findings"));
        }
        let summary = self.summary.as_deref().map(Summary::new);
        Ok(RoundReport {
            status: self.status,
            summary: summary.filter(|it| !it.as_str().is_empty()),
            findings: findings.map(|it| NewFindings { text: text::clean(it), is_given: true }),
        })
    }
}

impl RoundReport {
    /// An agent's verdict that names no findings has all that the agent said as those, unless it
    /// has given some before. It may say more after its verdict, so its finish replaces them.
    pub fn or_findings(self, said: Option<&str>, recorded: Option<&NewFindings>) -> Self {
        let is_due = self.status.is_verdict() && recorded.is_none_or(|it| !it.is_given);
        let said = said.filter(|it| is_due && !it.trim().is_empty());
        let said = said.map(|it| NewFindings { text: it.to_owned(), is_given: false });
        Self { findings: self.findings.or(said), ..self }
    }
}
