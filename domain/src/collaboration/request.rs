//! Requests about a collaboration, as they were sent.

use serde::Serialize;

use crate::{
    Agent, Caller, CollaborationId, CollaborationStatus, Keyed, Refusal, Secret, Subject, Summary,
    Visibility, Work, delegation::check_title, message::check_text, parse_at,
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

#[derive(Serialize)]
pub struct DispatchRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: CollaborationId,
    pub instruction: String,
    pub start_ref: Option<String>,
}

impl DispatchRequest {
    pub fn check(&self, caller: &Caller, secret: &Secret) -> Result<Work, Refusal> {
        caller.may_act_in_person()?;
        let work = Work::follow_up(check_text("instruction", &self.instruction)?);
        let start_ref = self.start_ref.as_deref().map(|it| parse_at("ref", it)).transpose()?;
        Ok(Work {
            keyed: caller.key(secret, self.key.as_deref(), "dispatch", self)?,
            start_ref,
            ..work
        })
    }
}

#[derive(Serialize)]
pub struct RoundReportRequest {
    pub status: CollaborationStatus,
    pub summary: Option<String>,
}

/// A report that is fit to store.
#[derive(Clone)]
pub struct RoundReport {
    pub status: CollaborationStatus,
    pub summary: Option<Summary>,
}

impl RoundReportRequest {
    pub fn fit(&self) -> RoundReport {
        let summary = self.summary.as_deref().map(Summary::new);
        RoundReport { status: self.status, summary: summary.filter(|it| !it.as_str().is_empty()) }
    }
}
