//! How a turn waits for a person.

use super::{NewAnswer, NewQuestion, SessionState};
use crate::{
    Answer, Ask, Caller, Code, EventContent, Question, QuestionId, Reason, Refusal, Run, Subject,
    TurnState,
};

impl SessionState {
    pub fn ask(&mut self, run: &Run, id: QuestionId, ask: Ask) -> Result<(), Refusal> {
        run.check_output()?;
        if self.is_stopping() {
            return Err(Refusal::impossible("a run that is being stopped cannot ask"));
        }
        let turn = self.turn.as_mut().filter(|turn| turn.question.is_none());
        let turn =
            turn.ok_or_else(|| Refusal::impossible("the turn already waits for an answer"))?;
        turn.question = Some(id);
        self.changes.question =
            Some(NewQuestion { id, turn: turn.id, run: run.id, is_sealed: run.has_read(), ask });
        self.log.record_for(&run.scope, EventContent::QuestionAsked { question: id });
        self.move_turn(TurnState::Waiting, None);
        Ok(())
    }

    /// `requesters` are those of the delegations that the question's turn owns.
    pub fn answer(
        &mut self,
        caller: &Caller,
        question: &Question,
        requesters: &[Subject],
        Answer { text, .. }: Answer,
    ) -> Result<(), Refusal> {
        let by = caller.may_answer(question, requesters)?.clone();
        if question.answered_at.is_some() {
            return Err(Refusal::new(Code::AlreadyAnswered, "the question already has its answer"));
        }
        let Some(turn) = self.turn.as_ref().filter(|turn| turn.question == Some(question.id))
        else {
            return Err(Refusal::new(Code::AlreadyFinished, "the question's turn has ended"));
        };
        if self.is_stopping() {
            return Err(Refusal::impossible("the question's turn is being stopped"));
        }
        let choices = question.choices.peek();
        if !choices.is_empty() && !choices.contains(&text) {
            return Err(Refusal::invalid("the answer is not one of the choices").at("answer"));
        }
        let (state, reason) = match turn.is_leased {
            true => (TurnState::Running, turn.reason),
            false => (TurnState::Recovering, Some(Reason::LeaseLapsed)),
        };
        self.log
            .record_for(&question.scope, EventContent::QuestionAnswered { question: question.id });
        self.actor = Some(by.clone());
        self.changes.signals = true;
        self.changes.answer =
            Some(NewAnswer { question: question.id, text, by, position: self.log.head });
        self.move_turn(state, reason);
        Ok(())
    }
}
