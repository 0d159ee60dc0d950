//! Who may do what.

use super::access;
use crate::{
    Access, Agent, Attestation, Budget, BudgetHolder, Caller, Chat, Class, Code, Collaboration,
    Delegation, Guarded, Invited, Party, Pass, PassKind, Principal, Proof, Question, Refusal,
    Reporter, Role, Round, Run, Scope, Subject, Target, Turn, name::ANY,
};

impl Caller {
    /// Permission for what only a person does: answering, correcting, resuming.
    pub fn may_act_in_person(&self) -> Result<&Principal, Refusal> {
        match self {
            Self::Principal(principal) if principal.has_any(&[Role::Member, Role::Admin]) => {
                Ok(principal)
            }
            _ => Err(forbidden("this needs the member or admin role")),
        }
    }

    /// Revoking, and reading the audit records and the lists of people, invitations and keys.
    pub fn may_administer(&self) -> Result<&Principal, Refusal> {
        match self {
            Self::Principal(principal) if principal.has_any(&[Role::Admin]) => Ok(principal),
            _ => Err(forbidden("this needs the admin role")),
        }
    }

    /// Beside a provider, any unused name may be that of a colleague who is yet to come.
    pub(crate) fn may_invite(&self, has_provider: bool) -> Result<(&Principal, Invited), Refusal> {
        match self.may_administer()? {
            operator if operator.proof == Proof::Operator => Ok((operator, Invited::ByOperator)),
            _ if has_provider => Err(forbidden("people sign in through the identity provider")),
            admin => Ok((admin, Invited::AsNewcomer)),
        }
    }

    /// A sign-in outlasts any token, so a token must not be able to start one.
    pub(crate) fn may_add_device(&self) -> Result<&Principal, Refusal> {
        match self {
            Self::Principal(it) if matches!(it.proof, Proof::SignIn(_) | Proof::Operator) => Ok(it),
            _ => Err(forbidden("only someone who signed in by a link can add a device")),
        }
    }

    /// A key can reach anyone's private work, which no admin may.
    pub(crate) fn may_make_keys(&self) -> Result<&Principal, Refusal> {
        let operator = self.may_administer().ok().filter(|it| it.proof == Proof::Operator);
        operator.ok_or_else(|| forbidden("keys are made on the server's own machine"))
    }

    /// People list their own devices, and admins the rest. Answers with the subject to list for.
    pub fn may_list_passes(&self, kind: PassKind) -> Result<Option<&Subject>, Refusal> {
        match (kind, self) {
            (PassKind::Invitation | PassKind::Key, _) => self.may_administer().map(|_| None),
            (_, Self::Principal(it)) if it.reads() => Ok(Some(&it.subject)),
            _ => Err(forbidden("only people have sign-ins and chat links")),
        }
    }

    /// Everyone manages their own, and nobody another's.
    pub fn may_have_webhooks(&self) -> Result<&Principal, Refusal> {
        match self {
            Self::Principal(principal) if principal.reads() => Ok(principal),
            _ => Err(forbidden("webhooks need the viewer, member or admin role")),
        }
    }

    pub(crate) fn may_revoke(&self, pass: &Pass) -> bool {
        let kind = if pass.is_personal() { PassKind::SignIn } else { pass.kind };
        self.may_list_passes(kind).is_ok_and(|own| own.is_none_or(|own| own == pass.subject()))
    }

    /// A person's budget tells how much they work, in private too. So it is theirs and the admins'.
    pub fn reads_budget(&self, budget: &Budget) -> bool {
        let Self::Principal(reader) = self else { return false };
        let is_anothers =
            matches!(&budget.holder, BudgetHolder::Person(it) if *it != reader.subject);
        reader.workspace == budget.workspace
            && reader.reads()
            && (!is_anothers || self.may_administer().is_ok())
    }

    /// A report counts private work, so no run gets one.
    pub(crate) fn may_read_usage(&self) -> Result<(), Refusal> {
        let is_reader = matches!(self, Self::Principal(it) if it.reads());
        is_reader
            .then_some(())
            .ok_or_else(|| forbidden("reports need the viewer, member or admin role"))
    }

    /// Any member who reads a run may give it a verdict, once it has ended.
    pub(crate) fn may_judge(&self, run: &Run) -> Result<&Subject, Refusal> {
        let person = self.may_act_in_person()?;
        if access(self, &run.scope, Some(run.id)) != Some(Access::Content) {
            return Err(Refusal::not_found("run").at("id"));
        }
        run.ended_at
            .map(|_| &person.subject)
            .ok_or_else(|| Refusal::impossible("the run has not ended"))
    }

    /// A run may not, since it could lift its children above itself.
    pub(crate) fn may_prioritize(&self, work: &Delegation) -> Result<(), Refusal> {
        self.one_of([work.requester.peek()], "its requester").map(drop)
    }

    /// A run delegates too, on behalf of its requester.
    pub fn may_delegate(&self) -> Result<(), Refusal> {
        if matches!(self, Self::Run(_)) { Ok(()) } else { self.may_act_in_person().map(drop) }
    }

    /// Whoever may delegate may send to the sessions that they read.
    pub(crate) fn may_send_to(&self, scope: &Scope) -> Result<(), Refusal> {
        self.may_delegate()?;
        match access(self, scope, None) {
            Some(Access::Content) => Ok(()),
            _ => Err(Target::unknown()),
        }
    }

    /// Whether the work may stand for its session, whose id a private worker's requester lacks.
    pub(crate) fn may_steer(&self, work: &Delegation) -> Result<(), Refusal> {
        self.may_delegate()?;
        if work.scope.origin().is_some() && (self.awaits(&work.scope) || self.delegated(work)) {
            return work.scope.check_proof();
        }
        self.may_send_to(&work.scope).map_err(|_| forbidden("the work is private"))
    }

    /// Its requester, an admin, or a run that it came from. Answers with the subject to put on
    /// record.
    pub(crate) fn may_stop(&self, work: &Delegation) -> Result<Subject, Refusal> {
        let requester = work.requester.peek();
        if self.delegated(work) {
            return Ok(requester.clone());
        }
        self.one_of([requester], "its requester").cloned()
    }

    /// Whether this is a run of the session that delegated the work, for the same requester.
    pub(crate) fn delegated(&self, work: &Delegation) -> bool {
        let (Self::Run(run), Some(parent)) = (self, work.lineage.peek().parent) else {
            return false;
        };
        parent.session == run.lease.session && run.requester == *work.requester.peek()
    }

    /// Correcting or resuming sends a message, so an admin must also read the session.
    pub(crate) fn may_rework(&self, work: &Delegation) -> Result<&Subject, Refusal> {
        let subject = self.one_of([work.requester.peek()], "its requester")?;
        if work.scope.is_erased {
            return Err(Refusal::impossible("the work has been erased"));
        }
        if self.awaits(&work.scope) {
            work.scope.check_proof()?;
        } else {
            self.may_send_to(&work.scope).map_err(|_| forbidden("the work is private"))?;
        }
        Ok(subject)
    }

    pub(crate) fn may_stop_turn(&self, turn: &Turn) -> Result<&Subject, Refusal> {
        self.one_of([&turn.scope.owner], "the session's owner")
    }

    /// One of `people`, the session's owner or an admin, if they read the question.
    pub(crate) fn may_answer(
        &self,
        question: &Question,
        people: &[Subject],
        who: &str,
    ) -> Result<&Subject, Refusal> {
        let scope = &question.scope;
        if !access(self, scope, None).is_some_and(|it| self.knows(Class::Question, scope, it)) {
            return Err(Refusal::not_found("question").at("id"));
        }
        self.one_of(people.iter().chain([&scope.owner]), &format!("{who}, the session's owner"))
    }

    /// Dispatching and resetting are for a collaboration's owner, or an admin who reads it.
    pub(crate) fn may_direct(&self, scope: &Scope) -> Result<&Subject, Refusal> {
        let subject = self.one_of([&scope.owner], "the collaboration's owner")?;
        self.may_send_to(scope).map_err(|_| forbidden("the collaboration is private"))?;
        Ok(subject)
    }

    /// Erasing shows nothing, so an admin need not read the session.
    pub(crate) fn may_erase(&self, scope: &Scope) -> Result<(), Refusal> {
        self.one_of([&scope.owner], "the session's owner").map(drop)
    }

    /// Deleting a version, or stopping a batch.
    pub fn may_manage(&self, object: &impl Guarded) -> Result<(), Refusal> {
        self.one_of([&object.scope().owner], "its owner").map(drop)
    }

    pub fn may_claim(&self, agent: &Agent) -> Result<&Principal, Refusal> {
        match self {
            Self::Principal(principal) if principal.has_any(&[Role::Agent]) => {
                let named = principal.agents.iter().any(|it| it == ANY || it == agent.as_str());
                named.then_some(&**principal).ok_or_else(|| {
                    forbidden(format!("the token does not name the agent {agent}")).at("agent")
                })
            }
            _ => Err(forbidden("claiming needs the agent role")),
        }
    }

    pub(crate) fn may_open_chats(&self) -> Result<&Subject, Refusal> {
        match self {
            Self::Principal(principal) if principal.has_any(&[Role::Channel]) => {
                Ok(&principal.subject)
            }
            _ => Err(forbidden("this needs the channel role")),
        }
    }

    /// Only the channel that opened a chat attests its audience and sends its messages.
    pub(crate) fn may_speak_for<'a>(&self, scope: &'a Scope) -> Result<&'a Attestation, Refusal> {
        let is_own =
            matches!(self, Self::Principal(it) if it.speaks_for(scope)) && !scope.is_erased;
        scope.attestation().filter(|_| is_own).ok_or_else(Chat::unknown)
    }

    /// One of these subjects in person, or an admin.
    fn one_of<'a>(
        &self,
        subjects: impl IntoIterator<Item = &'a Subject>,
        who: &str,
    ) -> Result<&Subject, Refusal> {
        let person = self.may_act_in_person()?;
        let is_named = subjects.into_iter().any(|subject| *subject == person.subject);
        (is_named || person.has_any(&[Role::Admin]))
            .then_some(&person.subject)
            .ok_or_else(|| forbidden(format!("only {who} or an admin may do this")))
    }
}

impl Reporter {
    /// The part that it plays in a round. No role stands in for either, not even an admin's.
    pub(crate) fn party(&self, of: &Collaboration, round: &Round) -> Result<Party, Refusal> {
        let party = match &self.caller {
            Caller::Principal(person) => {
                let reviews = of.reviewer.peek().is_none() && person.subject == of.scope.owner;
                reviews.then_some(Party::Reviewer)
            }
            _ => self.work.iter().find_map(|work| round.party_of(*work)),
        };
        party.ok_or_else(|| forbidden("only the round's implementer or reviewer may report on it"))
    }
}

pub(super) fn forbidden(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::Forbidden, message)
}
