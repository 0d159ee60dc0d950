mod author;
mod filter;
mod request;
mod status;

pub(crate) use self::request::check_title;
pub use self::{
    author::{Author, Lineage, Parent},
    filter::{DelegationFilter, Membership},
    request::{CorrectionRequest, DelegationRequest, ResumeRequest, Target, Work},
    status::{DelegationStatus, Standing, StatusChange, Wait},
};
use crate::{
    Access, Agent, BatchId, Caller, CaseSpec, Custody, DelegationId, Label, MessageId, ModelName,
    Placement, Private, Refusal, RunId, Scope, SessionId, Subject, Terms, Timestamp, Turn, TurnId,
    Visible, policy::guarded,
};

/// A piece of work that someone handed to an agent.
#[derive(Clone, Debug)]
pub struct Delegation {
    pub id: DelegationId,
    pub scope: Scope,
    pub revision: i32,
    /// Where its newest message is, as of this revision...
    pub custody: Custody,
    /// ...and the turn that owns that message, if one does.
    pub turn: Option<Turn>,
    pub admission_turn: TurnId,
    pub first_message: Private<MessageId>,
    /// Its newest, which a resume replaces.
    pub message: Private<MessageId>,
    pub agent: Private<Agent>,
    pub requester: Private<Subject>,
    pub title: Private<Option<String>>,
    /// The start of its first brief.
    pub excerpt: Private<String>,
    pub max_attempts: Private<i32>,
    pub case_spec: Private<CaseSpec>,
    pub terms: Private<Terms>,
    pub model: Private<Option<ModelName>>,
    pub labels: Private<Vec<Label>>,
    pub batch: Private<Option<BatchId>>,
    pub lineage: Private<Lineage>,
    pub supersedes: Private<Option<DelegationId>>,
    pub superseded_by: Private<Option<DelegationId>>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub erased_at: Option<Timestamp>,
}

impl Delegation {
    pub fn standing(&self) -> Standing {
        Standing::of(self.custody, self.turn.as_ref(), self.terms.peek())
    }

    /// The dependencies that keep it from starting.
    pub fn awaited(&self) -> &[DelegationId] {
        if self.standing().status.is_ending() { &[] } else { &self.terms.peek().awaited }
    }

    /// The run whose report is its result.
    pub fn final_run(&self) -> Option<RunId> {
        self.turn.as_ref()?.final_run()
    }

    /// Its session and its newest message, for a caller who may correct or resume it.
    pub fn to_rework(&self, caller: &Caller) -> Result<(SessionId, MessageId), Refusal> {
        caller.may_rework(self).map(|_| (self.scope.session, *self.message.peek()))
    }
}

impl Visible<Delegation> {
    /// What to call it in a list.
    pub fn name(&self) -> Option<&str> {
        let title = self.open(|it| &it.title)?.as_deref().filter(|it| !it.trim().is_empty());
        let case = self.case_spec.peek().case.as_ref().map(|name| name.as_str());
        title.or(case).or(Some(self.excerpt.peek()))
    }

    /// Whether the caller may know whose child it is.
    pub fn shows_parent(&self) -> bool {
        self.access() >= Access::Progress || self.caller().delegated(self)
    }

    /// Steering for its session. That for a private worker names the origin, as it must.
    pub fn steering(
        &self,
        key: Option<String>,
        brief: String,
    ) -> Result<DelegationRequest, Refusal> {
        self.caller().may_steer(self)?;
        Ok(DelegationRequest {
            key,
            placement: Some(Placement::Steer),
            origin: self.scope.origin(),
            ..DelegationRequest::new(Target::Session(self.scope.session), brief)
        })
    }
}

guarded!(Facts: Delegation);
