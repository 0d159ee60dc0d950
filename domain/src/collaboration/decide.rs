//! How a collaboration changes. Its work is ordinary delegations, which it only hands over.

use super::{
    Collaboration, CollaborationStatus, Dispatch, EarlierRound, Party, Round, RoundReport,
};
use crate::{
    Agent, Author, Caller, Code, DelegationId, NewFindings, NewSession, Refusal, RoundId, Sender,
    SenderKind, SessionId, Summary, Work,
};

/// A collaboration's next revision. It is stored whole or not at all.
pub struct CollaborationChange {
    pub status: CollaborationStatus,
    pub round: Option<RoundId>,
    pub party: Option<Party>,
    pub summary: Option<Summary>,
    /// Those of the round, if they are new.
    pub findings: Option<NewFindings>,
    /// `None` if the status is the same.
    pub entry: Option<NewEntry>,
}

pub struct NewEntry {
    pub round: RoundId,
    pub source: String,
}

/// Work for one of a collaboration's two sessions, which may not have started yet.
pub struct Handover {
    pub session: NewSession,
    pub agent: Agent,
    pub author: Author,
    pub work: Work,
    /// How much of an implementer's brief is the task; all of it, without a number.
    pub task_bytes: Option<usize>,
}

/// Whoever reports: a person, or a run with the delegations that its turn owns.
pub struct Reporter {
    pub(crate) caller: Caller,
    pub(crate) work: Vec<DelegationId>,
}

impl Handover {
    /// An erased session takes no more work, so the collaboration goes on in a new one. Answers
    /// with the session that the work now goes to.
    pub fn avoid_erased(&mut self, is_erased: bool, new: SessionId) -> SessionId {
        if is_erased {
            self.session.id = new;
        }
        self.session.id
    }
}

impl Reporter {
    pub fn person(caller: &Caller) -> Result<Self, Refusal> {
        caller.may_act_in_person()?;
        Ok(Self { caller: caller.clone(), work: Vec::new() })
    }
}

impl Collaboration {
    /// Opens a round, from any status. `findings` are those of the current one.
    pub fn dispatch(
        &self,
        caller: &Caller,
        round: RoundId,
        asked: &Dispatch,
        earlier: Option<EarlierRound<'_>>,
        findings: Option<&str>,
    ) -> Result<(CollaborationChange, Handover), Refusal> {
        let sender = caller.may_direct(&self.scope)?.clone();
        if let Some(expected) = asked.expected_revision.filter(|it| *it != self.revision) {
            let message = format!("the revision is {}, and not {expected}", self.revision);
            return Err(Refusal::new(Code::StaleRound, message).at("expectedRevision"));
        }
        let brief = self.next_brief(asked.instruction.as_deref(), earlier, findings)?;
        let change = CollaborationChange {
            status: CollaborationStatus::Sent,
            round: Some(round),
            party: None,
            summary: None,
            findings: None,
            entry: Some(NewEntry { round, source: sender.to_string() }),
        };
        let work = Work { start_ref: asked.start_ref.clone(), ..Work::follow_up(brief.text) };
        let sender = Sender { kind: SenderKind::Person, name: sender };
        let handover = self.hand_over(self.scope.session, self.implementer.peek(), sender, work);
        Ok((change, Handover { task_bytes: brief.task_bytes, ..handover }))
    }

    /// Closes the current round, if there is one.
    pub fn reset(&self, caller: &Caller) -> Result<Option<CollaborationChange>, Refusal> {
        let source = caller.may_direct(&self.scope)?.to_string();
        Ok(self.round.map(|round| CollaborationChange {
            status: CollaborationStatus::Idle,
            round: None,
            party: None,
            summary: None,
            findings: None,
            entry: Some(NewEntry { round, source }),
        }))
    }

    /// `None` if the report says nothing new. `recorded` are the round's findings so far.
    pub fn report(
        &self,
        reporter: &Reporter,
        round: &Round,
        RoundReport { status, summary, findings }: RoundReport,
        recorded: Option<&NewFindings>,
    ) -> Result<Option<CollaborationChange>, Refusal> {
        if self.round != Some(round.id) {
            let message = format!("round {} is no longer the current one", round.number);
            return Err(Refusal::new(Code::StaleRound, message));
        }
        let party = reporter.party(self, round)?;
        let is_repeat = status == self.status;
        let summary = summary.or_else(|| self.summary.peek().clone().filter(|_| is_repeat));
        let findings = findings.filter(|it| Some(it) != recorded);
        match if is_repeat { self.reported_by } else { self.status.reporter_of(status) } {
            None => {
                let message = format!("{status} cannot be reported after {}", self.status);
                return Err(Refusal::impossible(message).at("status"));
            }
            Some(due) if due != party => {
                let message = format!("{status} is the other party's to report");
                return Err(Refusal::new(Code::Forbidden, message).at("status"));
            }
            Some(_) if is_repeat && summary == *self.summary.peek() && findings.is_none() => {
                return Ok(None);
            }
            Some(_) => {}
        }
        let entry = (!is_repeat).then(|| NewEntry { round: round.id, source: self.name_of(party) });
        Ok(Some(CollaborationChange {
            status,
            round: self.round,
            party: Some(party),
            summary,
            findings,
            entry,
        }))
    }

    /// Whether a change hands the round to a reviewing agent.
    pub fn needs_review(&self, change: &CollaborationChange) -> bool {
        change.status == CollaborationStatus::Done
            && change.entry.is_some()
            && self.reviewer.peek().is_some()
    }

    /// The reviewer gets both texts whole, even where they pass the limit of a brief.
    pub fn review(&self, instruction: &str, result: &str) -> Option<Handover> {
        let (instruction, result) = (instruction.trim_end(), result.trim_end());
        // The request comes last, so that a reviewer which only echoes gives no verdict.
        let brief = format!(
            "# Instruction\n\n{instruction}\n\n# Result\n\n{result}\n\n# Review\n\n\
             Does the result carry out the instruction? Give your findings, and end with a line \
             that says APPROVED or CHANGES_REQUESTED, then a colon and a short summary.\n"
        );
        Some(self.hand_over(
            self.scope.shared_with?,
            self.reviewer.peek().as_ref()?,
            Sender { kind: SenderKind::Run, name: self.scope.owner.clone() },
            Work::follow_up(brief),
        ))
    }

    fn hand_over(&self, id: SessionId, agent: &Agent, sender: Sender, work: Work) -> Handover {
        let (visibility, owner) = (self.scope.visibility, self.scope.owner.clone());
        Handover {
            author: Author::on_behalf(owner.clone(), sender),
            session: NewSession::new(id, visibility, owner),
            agent: agent.clone(),
            work: Work { title: Some(self.title.peek().clone()), ..work },
            task_bytes: None,
        }
    }

    fn name_of(&self, party: Party) -> String {
        match (party, self.reviewer.peek()) {
            (Party::Implementer, _) => self.implementer.peek().to_string(),
            (Party::Reviewer, Some(agent)) => agent.to_string(),
            (Party::Reviewer, None) => self.scope.owner.to_string(),
        }
    }
}
