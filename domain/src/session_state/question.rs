//! How a turn waits for a person.

use super::{NewAnswer, NewQuestion, SessionState};
use crate::{
    Allowance, Answer, Ask, Caller, CheckedAnswer, Code, EventContent, Question, QuestionId,
    Reason, Refusal, Ruling, Run, Scope, Subject, TurnState, limits::ALLOWANCES,
};

impl SessionState {
    /// A request that the conversation's allowances cover is answered at once.
    pub fn ask(
        &mut self,
        run: &Run,
        id: QuestionId,
        ask: Ask,
        allowances: &[Allowance],
    ) -> Result<(), Refusal> {
        run.check_output()?;
        if self.is_stopping() {
            return Err(Refusal::impossible("a run that is being stopped cannot ask"));
        }
        let turn = self.turn.as_mut().filter(|turn| turn.question.is_none());
        let turn =
            turn.ok_or_else(|| Refusal::impossible("the turn already waits for an answer"))?;
        let allowed_by = Allowance::covering(allowances, &ask.likeness);
        let (is_sealed, is_automatic) = (run.has_read(), allowed_by.is_some());
        self.changes.question =
            Some(NewQuestion { id, turn: turn.id, run: run.id, is_sealed, is_automatic, ask });
        self.log.record_for(&run.scope, EventContent::QuestionAsked { question: id });
        if let Some(by) = allowed_by {
            let answer = Answer { chosen: vec![Ruling::Allow.label().to_owned()], own_words: None };
            self.record_answer(&run.scope, id, answer, by.clone(), false);
        } else {
            turn.question = Some(id);
            self.move_turn(TurnState::Waiting, None);
        }
        Ok(())
    }

    /// Answers with who answers. `requesters` are those of the delegations that the question's
    /// turn owns.
    pub fn check_answerable(
        &self,
        caller: &Caller,
        question: &Question,
        requesters: &[Subject],
    ) -> Result<Subject, Refusal> {
        let by = caller.may_answer(question, requesters, "its requester")?;
        if question.answered_at.is_some() {
            return Err(Refusal::new(Code::AlreadyAnswered, "the question already has its answer"));
        }
        if question.is_withdrawn {
            return Err(Refusal::new(Code::AlreadyFinished, "the agent withdrew the question"));
        }
        if self.turn.as_ref().is_none_or(|turn| turn.question != Some(question.id)) {
            return Err(Refusal::new(Code::AlreadyFinished, "the question's turn has ended"));
        }
        if self.is_stopping() {
            return Err(Refusal::impossible("the question's turn is being stopped"));
        }
        Ok(by.clone())
    }

    pub fn answer(
        &mut self,
        caller: &Caller,
        question: &Question,
        requesters: &[Subject],
        given: CheckedAnswer,
        allowances: &[Allowance],
    ) -> Result<(), Refusal> {
        let by = self.check_answerable(caller, question, requesters)?;
        let turn = self.turn.as_ref().expect("it waits for the question");
        let form = question.form.peek();
        let answer = form.take(given)?;
        let is_allowance = form.ruling(&answer) == Some(Ruling::AllowAlike);
        if is_allowance && allowances.len() >= ALLOWANCES {
            let message = format!("a conversation has at most {ALLOWANCES} allowances");
            return Err(Refusal::over_limit(message + "; allow this once, or withdraw one"));
        }
        let (state, reason) = match turn.is_leased {
            true => (TurnState::Running, turn.reason),
            false => (TurnState::Recovering, Some(Reason::LeaseLapsed)),
        };
        self.actor = Some(by.clone());
        self.record_answer(&question.scope, question.id, answer, by, is_allowance);
        self.move_turn(state, reason);
        Ok(())
    }

    /// Closes a question that its agent no longer waits for. One that is closed stays as it is.
    pub fn withdraw_question(&mut self, run: &Run, question: &Question) -> Result<(), Refusal> {
        run.check_lease()?;
        if question.run != run.id {
            return Err(Refusal::not_found("question").at("id"));
        }
        if question.is_open {
            let withdrawn = EventContent::QuestionWithdrawn { question: question.id };
            self.log.record_for(&question.scope, withdrawn);
            self.changes.withdrawn_question = Some(question.id);
            self.move_turn(TurnState::Running, None);
        }
        Ok(())
    }

    /// From now on, the like of this question is asked again. Doing so twice changes nothing.
    pub fn withdraw_allowance(
        &mut self,
        caller: &Caller,
        question: &Question,
    ) -> Result<(), Refusal> {
        caller.may_answer(question, question.answered_by.as_slice(), "whoever allowed it")?;
        let ruling = question.answer.peek().as_ref().and_then(|it| question.form.peek().ruling(it));
        if ruling != Some(Ruling::AllowAlike) {
            return Err(Refusal::impossible("its answer allowed nothing for the conversation"));
        }
        if question.is_allowance {
            let withdrawn = EventContent::AllowanceWithdrawn { question: question.id };
            self.log.record_for(&question.scope, withdrawn);
            self.changes.withdrawn_allowance = Some(question.id);
        }
        Ok(())
    }

    fn record_answer(
        &mut self,
        scope: &Scope,
        question: QuestionId,
        answer: Answer,
        by: Subject,
        is_allowance: bool,
    ) {
        self.log.record_for(scope, EventContent::QuestionAnswered { question });
        self.changes.signals = true;
        self.changes.answer =
            Some(NewAnswer { question, answer, by, is_allowance, position: self.log.head });
    }
}
