use crate::{
    Caller, Code, Delegation, DelegationId, NewSession, Refusal, Scope, SessionId, Subject,
    Visibility,
};

/// A child's place under the delegation whose run made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineage {
    pub parent: DelegationId,
    /// The parent's session.
    pub session: SessionId,
    /// 1 for a child of what a person delegated.
    pub depth: i32,
    /// Whether it goes on when its parent is stopped.
    pub detached: bool,
}

/// On whose behalf a delegation is made, and within what bounds.
pub struct Author {
    /// `None` where Baton itself sends the work on, and has checked the right to.
    pub(crate) caller: Option<Caller>,
    pub(crate) requester: Subject,
    /// Who wrote the brief: the requester, or an admin on their behalf.
    pub(crate) sender: Subject,
    pub(crate) lineage: Option<Lineage>,
    pub(crate) supersedes: Option<DelegationId>,
    /// The session that the work comes out of. It may go nowhere wider.
    pub(crate) source: Option<Scope>,
}

impl Author {
    pub fn person(caller: &Caller) -> Result<Self, Refusal> {
        let requester = caller.may_act_in_person()?.subject.clone();
        Ok(Self { caller: Some(caller.clone()), ..Self::on_behalf(requester) })
    }

    pub(crate) fn on_behalf(requester: Subject) -> Self {
        let sender = requester.clone();
        Self { caller: None, requester, sender, lineage: None, supersedes: None, source: None }
    }

    /// The replacement keeps the old work's requester and its place in the tree.
    pub(crate) fn correcting(caller: &Caller, old: &Delegation) -> Result<Self, Refusal> {
        Ok(Self {
            requester: old.requester.peek().clone(),
            lineage: *old.lineage.peek(),
            supersedes: Some(old.id),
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
                let parent = self.lineage.map(|lineage| lineage.session);
                parent.filter(|parent| *parent == corrected.session).or(corrected.shared_with)
            }
            _ => None,
        };
        NewSession { id, visibility, owner: self.requester.clone(), shared_with }
    }

    pub(crate) fn may_send_to(&self, scope: &Scope) -> Result<(), Refusal> {
        if self.source.as_ref().is_some_and(|source| scope.visibility < source.visibility) {
            let message = "work from a private session cannot go to a more visible one";
            return Err(Refusal::new(Code::Forbidden, message));
        }
        Ok(())
    }
}
