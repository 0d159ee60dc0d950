use crate::{
    Caller, Code, Delegation, DelegationId, NewSession, Refusal, Scope, Sender, SenderKind,
    Session, SessionId, Subject, Target, Visibility, audience::unverified, terms::Inheritance,
};

/// Where a delegation came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineage {
    pub parent: Option<Parent>,
    /// 0 for what a person delegated. A notice has that of the work that it tells of.
    pub depth: i32,
    /// The conversation that is told when it ends.
    pub origin: Option<SessionId>,
}

/// The delegation whose run made a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parent {
    pub delegation: DelegationId,
    pub session: SessionId,
    /// Whether the child goes on when this is stopped.
    pub detached: bool,
}

impl Lineage {
    pub fn is_detached(self) -> bool {
        self.parent.is_some_and(|parent| parent.detached)
    }
}

/// On whose behalf a delegation is made, and within what bounds.
pub struct Author {
    /// `None` where Baton itself sends the work on, and has checked the right to.
    pub(crate) caller: Option<Caller>,
    pub(crate) requester: Subject,
    pub(crate) sender: Sender,
    pub(crate) lineage: Lineage,
    pub(crate) supersedes: Option<DelegationId>,
    pub(crate) inherited: Inheritance,
    /// The session that the work comes out of. It may go nowhere wider.
    pub(crate) source: Option<Scope>,
}

impl Author {
    pub fn person(caller: &Caller) -> Result<Self, Refusal> {
        let name = caller.may_act_in_person()?.subject.clone();
        let sender = Sender { kind: SenderKind::Person, name: name.clone() };
        Ok(Self { caller: Some(caller.clone()), ..Self::on_behalf(name, sender) })
    }

    pub(crate) fn on_behalf(requester: Subject, sender: Sender) -> Self {
        let (lineage, inherited) = (Lineage::default(), Inheritance::default());
        Self { caller: None, requester, sender, lineage, inherited, supersedes: None, source: None }
    }

    pub fn unknown_origin() -> Refusal {
        Refusal::not_found("session").at("originSessionId")
    }

    /// Its notice will be a message there, so naming an origin takes the right to send one.
    pub fn naming_origin(
        self,
        origin: &Session,
        asked: Option<Visibility>,
    ) -> Result<Self, Refusal> {
        let (scope, at) = (&origin.scope, |refusal: Refusal| refusal.at("originSessionId"));
        if self.caller.as_ref().is_none_or(|caller| caller.may_send_to(scope).is_err()) {
            return Err(Self::unknown_origin());
        }
        let is_proved =
            scope.owner == self.requester && scope.has_proof() && self.speaks_in(scope.session);
        if asked == Some(Visibility::Internal) && !is_proved {
            return Err(at(unverified()));
        }
        self.check_width(scope).map_err(at)?;
        Ok(Self { lineage: Lineage { origin: Some(scope.session), ..self.lineage }, ..self })
    }

    /// The replacement keeps the old work's requester and its place in the tree.
    pub(crate) fn correcting(caller: &Caller, old: &Delegation) -> Result<Self, Refusal> {
        Ok(Self {
            requester: old.requester.peek().clone(),
            lineage: *old.lineage.peek(),
            supersedes: Some(old.id),
            inherited: old.terms.peek().for_replacement(),
            source: Some(old.scope.clone()),
            ..Self::person(caller)?
        })
    }

    /// The scope of a new session. It is as visible as its source, unless less is asked for.
    pub fn new_session(&self, id: SessionId, asked: Option<Visibility>) -> NewSession {
        let inherited = self.source.as_ref().map(|source| source.visibility);
        let visibility = asked.or(inherited).unwrap_or_default();
        // A run reads the work that it delegates, unless that is narrower than its own session.
        let shared_with = match (&self.caller, &self.source) {
            (Some(Caller::Run(_)), Some(source)) if source.visibility == visibility => {
                Some(source.session)
            }
            (Some(Caller::Principal(_)), Some(corrected)) => {
                let parent = self.lineage.parent.map(|parent| parent.session);
                parent.filter(|parent| *parent == corrected.session).or(corrected.shared_with)
            }
            _ => None,
        };
        let origin = self.lineage.origin.filter(|_| visibility == Visibility::Internal);
        NewSession { id, visibility, owner: self.requester.clone(), shared_with, origin }
    }

    /// A session that `is_new` was made for this work, and may be narrower than its author reads.
    pub(crate) fn may_send_to(&self, scope: &Scope, is_new: bool) -> Result<(), Refusal> {
        if scope.visibility == Visibility::Internal {
            let origin = self.lineage.origin.filter(|origin| self.speaks_in(*origin));
            let is_within_binding = origin == scope.origin()
                && [&self.requester, &self.sender.name] == [&scope.owner; 2];
            return if is_within_binding { scope.check_proof() } else { Err(Target::unknown()) };
        }
        if let Some(caller) = self.caller.as_ref().filter(|_| !is_new) {
            caller.may_send_to(scope)?;
        }
        if self.source.as_ref().is_some_and(|source| source.is_sealed) {
            let message = "a run that has read private work can delegate only to private workers";
            return Err(Refusal::new(Code::Forbidden, message));
        }
        self.check_width(scope)
    }

    /// A run has the proof of its own conversation alone.
    fn speaks_in(&self, conversation: SessionId) -> bool {
        self.caller.as_ref().and_then(Caller::lease).is_none_or(|it| it.session == conversation)
    }

    fn check_width(&self, scope: &Scope) -> Result<(), Refusal> {
        if self.source.as_ref().is_some_and(|source| scope.visibility < source.visibility) {
            let message = "work from a private session cannot go to a more visible one";
            return Err(Refusal::new(Code::Forbidden, message));
        }
        Ok(())
    }
}
