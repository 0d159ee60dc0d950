//! What a caller may do now with work in a session. Each action is rehearsed with the decision
//! that its mutation makes, so no rule is repeated here.

use baton_domain::{
    Action, Caller, Delegation, DelegationId, DelegationRequest, Question, Refusal, Session,
    SessionId, SessionState, Target, Turn, Visibility, Visible, Work,
};
use uuid::Uuid;

use super::{
    delegate::{needs_to_send, send},
    store::Store,
};
use crate::{database::Result, tables::load::Need, write::Rehearsal};

/// No decision looks at what a brief says.
const ANY_BRIEF: &str = "…";

/// One caller's trials in one session.
struct Trials<'a> {
    store: &'a Store,
    rehearsal: Rehearsal,
    caller: &'a Caller,
    session: SessionId,
}

impl Store {
    pub async fn delegation_actions(&self, seen: &Visible<Delegation>) -> Result<Vec<Action>> {
        let (caller, need) = (seen.caller(), Need::Delegation(seen.id));
        let trials = self.trials(caller, seen.scope.session(), need).await?;
        let Some(work) = trials.rehearsal.outcome(|it| it.delegation(seen.id))?.flatten() else {
            return Ok(Vec::new());
        };
        let again = Work::follow_up(ANY_BRIEF.into());
        Ok(Action::allowed([
            (Action::Steer, trials.sends(seen.steering(None, ANY_BRIEF.into()))?),
            (Action::Stop, trials.changes(|state| state.stop(caller, &work))?),
            (Action::Correct, trials.changes(|state| state.retire(caller, &work))?),
            (Action::Resume, trials.changes(|state| state.resume(caller, &work, again))?),
            (Action::Prioritize, trials.allows(|state| state.prioritize(caller, &work, 0))?),
            (Action::Erase, !work.scope.is_erased() && trials.erases()?),
        ]))
    }

    pub async fn session_actions(&self, session: &Visible<Session>) -> Result<Vec<Action>> {
        let id = session.id();
        let trials = self.trials(session.caller(), id, Need::Session(id)).await?;
        let private_work = DelegationRequest {
            visibility: Some(Visibility::Internal),
            origin: Some(id),
            ..DelegationRequest::new(Target::Agent(session.agent.clone()), ANY_BRIEF.into())
        };
        let follow_up = DelegationRequest::new(Target::Session(id), ANY_BRIEF.into());
        Ok(Action::allowed([
            (Action::Delegate, trials.sends(Ok(follow_up))?),
            (Action::StartPrivateWorker, trials.sends(Ok(private_work))?),
            (Action::Erase, trials.erases()?),
        ]))
    }

    pub async fn turn_actions(&self, turn: &Visible<Turn>) -> Result<Vec<Action>> {
        let trials = self.trials(turn.caller(), turn.scope.session(), Need::Turn(turn.id)).await?;
        let Some(now) = trials.rehearsal.outcome(|unit| unit.turn(turn.id))?.flatten() else {
            return Ok(Vec::new());
        };
        let stops = trials.changes(|state| state.stop_turn(turn.caller(), &now))?;
        Ok(Action::allowed([(Action::Stop, stops)]))
    }

    pub async fn question_actions(&self, question: &Visible<Question>) -> Result<Vec<Action>> {
        let (caller, session) = (question.caller(), question.scope.session());
        let trials = self.trials(caller, session, Need::Question(question.id)).await?;
        let answerer = trials.rehearsal.outcome(|unit| {
            let requesters = unit.requesters(question.turn)?;
            Ok(unit.state(session)?.check_answerable(caller, question, &requesters)?)
        })?;
        let withdraws = trials.changes(|state| state.withdraw_allowance(caller, question))?;
        Ok(Action::allowed([
            (Action::Answer, answerer.is_some()),
            (Action::WithdrawAllowance, withdraws),
        ]))
    }

    async fn trials<'a>(
        &'a self,
        caller: &'a Caller,
        session: SessionId,
        object: Need,
    ) -> Result<Trials<'a>> {
        let needs = needs_to_send(caller).chain([object, Need::Session(session)]).collect();
        let rehearsal = Rehearsal::load(&self.reader, caller.workspace(), needs).await?;
        Ok(Trials { store: self, rehearsal, caller, session })
    }
}

impl Trials<'_> {
    /// Whether a decision is allowed, and has an effect.
    fn changes<T>(
        &self,
        decide: impl FnOnce(&mut SessionState) -> Result<T, Refusal>,
    ) -> Result<bool> {
        let changes = self.rehearsal.outcome(|unit| {
            let mut state = unit.state(self.session)?;
            decide(&mut state)?;
            Ok(state.into_changes())
        })?;
        Ok(changes.is_some_and(|it| !it.is_empty()))
    }

    fn allows(
        &self,
        decide: impl FnOnce(&mut SessionState) -> Result<(), Refusal>,
    ) -> Result<bool> {
        Ok(self.rehearsal.outcome(|unit| Ok(decide(&mut unit.state(self.session)?)?))?.is_some())
    }

    fn sends(&self, request: Result<DelegationRequest, Refusal>) -> Result<bool> {
        let sent = self.rehearsal.outcome(|unit| {
            let request = request?;
            let work = request.check(self.caller, &self.store.secret)?;
            send(unit, self.caller, &request.target, DelegationId(Uuid::nil()), &work)
        })?;
        Ok(sent.is_some())
    }

    fn erases(&self) -> Result<bool> {
        self.allows(|state| state.check_erasure(self.caller))
    }
}
