//! How messages come in.

use super::{ActiveMessage, NewDelegation, NewMessage, SessionState};
use crate::{
    Author, Caller, Code, Custody, Delegation, DelegationId, DelegationStatus, EventContent,
    Lineage, MessageId, Parent, Placement, Refusal, Reporter, Run, Sender, SenderKind, Subject,
    Terms, TurnId, Visibility, Work,
    limits::{CHILDREN, QUEUED_MESSAGES, TREE_DEPTH},
    text,
};

impl SessionState {
    /// Takes in a new delegation.
    pub fn add_delegation(
        &mut self,
        author: Author,
        id: DelegationId,
        work: Work,
    ) -> Result<(), Refusal> {
        let scope = &self.log.scope;
        // Every session that was there before this write has a log.
        author.may_send_to(scope, self.log.head == 0)?;
        if scope.is_erased {
            return Err(Refusal::impossible("the session has been erased"));
        }
        if work.case_spec.case.is_some() && self.log.head > 0 {
            return Err(Refusal::invalid(
                "a case gets a new session, so it needs an agent as its target",
            )
            .at("target"));
        }
        if work.start_ref.is_some() && self.log.head > 0 {
            let message = "a conversation keeps its base, so a ref needs a new session";
            return Err(Refusal::invalid(message).at("ref"));
        }
        self.changes.start_ref = work.start_ref.clone();
        if work.visibility.is_some_and(|asked| asked != scope.visibility) {
            return Err(Refusal::invalid("a session's visibility never changes").at("visibility"));
        }
        let Author { requester, sender, mut lineage, supersedes, inherited, .. } = author;
        let terms =
            Terms { is_replacement: supersedes.is_some(), ..Terms::new(&work.terms, inherited)? };
        let (model, labels) = (work.terms.model.clone(), work.terms.labels.clone());
        lineage.parent.iter_mut().for_each(|parent| parent.detached = work.detached);
        let (title, max_attempts, case_spec) =
            (work.title.clone(), work.max_attempts, work.case_spec.clone());
        let excerpt = text::excerpt(&work.brief);
        let (message, admission_turn) =
            self.take_in(id, &requester, lineage, sender, terms, work)?;
        self.changes.delegation = Some(NewDelegation {
            id,
            message,
            admission_turn,
            requester,
            title,
            excerpt,
            max_attempts,
            case_spec,
            model,
            labels,
            lineage,
            supersedes,
        });
        Ok(())
    }

    /// Revives one ended delegation with a new message. Its earlier turn stays as it ended.
    pub fn resume(
        &mut self,
        caller: &Caller,
        ended: &Delegation,
        work: Work,
    ) -> Result<(), Refusal> {
        let sender = Sender { kind: SenderKind::Person, name: caller.may_rework(ended)?.clone() };
        if ended.superseded_by.peek().is_some() {
            return Err(Refusal::impossible("superseded work cannot resume"));
        }
        if !matches!(ended.standing().status, DelegationStatus::Aborted | DelegationStatus::Failed)
        {
            return Err(Refusal::impossible("only ABORTED or FAILED work can resume"));
        }
        let (lineage, terms) = (*ended.lineage.peek(), ended.terms.peek().clone().reset());
        self.take_in(ended.id, ended.requester.peek(), lineage, sender, terms, work)?;
        Ok(())
    }

    /// The delegation that the live turn's runs delegate on behalf of: the first that it owns.
    pub fn parent(&self) -> Option<&ActiveMessage> {
        self.owned().find(|active| active.started_turn)
    }

    /// A run as the reporter of a round, while its lease holds.
    pub fn reporter(&self, run: &Run) -> Result<Reporter, Refusal> {
        run.check_lease()?;
        if run.has_read() {
            let message = "a run that has read private work cannot report on a round";
            return Err(Refusal::new(Code::Forbidden, message));
        }
        let work = self.owned().map(|active| active.delegation).collect();
        Ok(Reporter { caller: run.caller(), work })
    }

    /// Lets a run delegate. `children` is how many its [`parent`](Self::parent) already has.
    pub fn author_of_child(&self, run: &Run, children: usize) -> Result<Author, Refusal> {
        run.check_output().map_err(|refusal| Refusal { field: Vec::new(), ..refusal })?;
        if self.log.scope.visibility == Visibility::Internal {
            return Err(Refusal::new(Code::Forbidden, "a private worker cannot delegate"));
        }
        if self.is_stopping() {
            return Err(Refusal::impossible("a run that is being stopped cannot delegate"));
        }
        let parent = self.parent().expect("a turn that runs owns the message that started it");
        // The deepest counts, so that folding with shallower work buys no more levels.
        let depth = self.owned().map(|active| active.lineage.depth + 1).max().unwrap_or(1);
        if depth > TREE_DEPTH {
            return Err(Refusal::over_limit(format!("children nest at most {TREE_DEPTH} deep")));
        }
        if children >= CHILDREN {
            return Err(Refusal::over_limit(format!(
                "a delegation has at most {CHILDREN} children"
            )));
        }
        let ActiveMessage { delegation, requester, terms, .. } = parent.clone();
        let parent = Parent { delegation, session: self.log.scope.session, detached: false };
        let sender = Sender { kind: SenderKind::Run, name: requester.clone() };
        Ok(Author {
            caller: Some(run.caller()),
            lineage: Lineage { parent: Some(parent), depth, origin: None },
            inherited: terms.for_child(delegation),
            source: Some(run.scope.clone()),
            ..Author::on_behalf(requester, sender)
        })
    }

    /// Answers with the message, and the turn that is live once it is in.
    fn take_in(
        &mut self,
        delegation: DelegationId,
        requester: &Subject,
        lineage: Lineage,
        sender: Sender,
        terms: Terms,
        work: Work,
    ) -> Result<(MessageId, TurnId), Refusal> {
        if self.waiting().count() >= QUEUED_MESSAGES {
            let message = format!("the session already has {QUEUED_MESSAGES} queued messages");
            return Err(Refusal::over_limit(message));
        }
        let message = MessageId((self.log.new_id)());
        self.log.record(EventContent::MessageAdmitted { message });
        let is_steer = work.placement == Placement::Steer;
        self.actor = Some(sender.name.clone());
        self.messages.push(ActiveMessage {
            message,
            position: self.log.head,
            custody: if is_steer { Custody::Steering } else { Custody::Queued },
            started_turn: false,
            stopped_by: None,
            stopped_by_origin: false,
            sender,
            delegation,
            requester: requester.clone(),
            lineage,
            max_attempts: work.max_attempts,
            case_spec: work.case_spec,
            terms: terms.clone(),
        });
        self.changes.terms.push((delegation, terms));

        self.changes.signals |= is_steer;
        self.changes.message =
            Some(NewMessage { id: message, delegation, about: None, text: work.brief });
        if self.turn.is_none() {
            self.start_next_turn();
        }
        self.update_hold();
        Ok((message, self.turn.as_ref().expect("a waiting message starts a turn").id))
    }
}
