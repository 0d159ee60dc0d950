//! A run's questions to people, and their answers.

use baton_domain::{
    AnswerRequest, AskRequest, Caller, Credential, Lease, Question, QuestionId, Refusal, SessionId,
    TurnId, Visible,
};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        load::Need,
        question::{AllowedIn, AskedIn},
    },
    write::{Request, Unit, Written},
};

impl Store {
    pub async fn question(
        &self,
        caller: &Caller,
        id: QuestionId,
    ) -> Result<Option<Visible<Question>>> {
        self.reader.see(caller, id).await
    }

    /// Every question that a turn has asked, oldest first.
    pub async fn questions_of(
        &self,
        caller: &Caller,
        turn: TurnId,
    ) -> Result<Vec<Visible<Question>>> {
        self.reader.see_all(caller, AskedIn(turn)).await
    }

    /// The questions whose answers still allow the like in a session, oldest first.
    pub async fn allowances(
        &self,
        caller: &Caller,
        session: SessionId,
    ) -> Result<Vec<Visible<Question>>> {
        self.reader.see_all(caller, AllowedIn(session)).await
    }

    pub async fn ask(
        &self,
        credential: &Credential,
        lease: &str,
        asked: AskRequest,
    ) -> Result<Option<Visible<Question>>> {
        let (lease, id) = (self.lease(credential, lease)?, QuestionId(Uuid::now_v7()));
        let ask = asked.check(&Caller::FinishedRun(lease.clone()), &self.secret)?;
        let (request, own) = (
            Request::new(
                &lease.workspace,
                [Need::Run(lease.clone()), Need::ActiveWork, Need::Allowances],
            ),
            lease.clone(),
        );
        let written = self.writer.write_once(request, ask.keyed, id, move |unit| {
            let (run, allowances) = (unit.run(&own)?, unit.allowances(own.session));
            unit.decide(own.session, |state| state.ask(&run, id, ask.clone(), &allowances))?;
            Ok(unit.question(id)?.and_then(|question| run.caller().see(question)))
        });
        match written.await? {
            Written::New(question) => Ok(question),
            Written::Repeat(first) => {
                let run = self
                    .reader
                    .load(&lease.workspace, lease.run)
                    .await?
                    .ok_or_else(Lease::unknown)?;
                run.check_lease()?;
                self.question(&run.caller(), QuestionId(first.made)).await
            }
        }
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        asked: AnswerRequest,
    ) -> Result<Option<Visible<Question>>> {
        let (id, answer) = (asked.question, asked.check(caller, &self.secret)?);
        let (request, person) = (
            Request::new(
                caller.workspace(),
                [Need::Question(id), Need::ActiveWork, Need::Allowances],
            ),
            caller.clone(),
        );
        let written = self.writer.write_once(request, answer.keyed, id, move |unit| {
            let question = known_question(unit, &person, id)?;
            let session = question.scope.session();
            let (requesters, allowances) =
                (unit.requesters(question.turn)?, unit.allowances(session));
            unit.decide(session, |state| {
                state.answer(&person, &question, &requesters, answer.clone(), &allowances)
            })?;
            unit.question(id)
        });
        match written.await? {
            Written::New(question) => Ok(question.and_then(|question| caller.see(question))),
            Written::Repeat(_) => self.question(caller, id).await,
        }
    }

    pub async fn withdraw_question(
        &self,
        credential: &Credential,
        lease: &str,
        id: QuestionId,
    ) -> Result<Option<Visible<Question>>> {
        let lease = self.lease(credential, lease)?;
        let needs = [Need::Run(lease.clone()), Need::Question(id), Need::ActiveWork];
        let written = self.writer.write(Request::new(&lease.workspace, needs), move |unit| {
            let run = unit.run(&lease)?;
            let question = known_question(unit, &run.caller(), id)?;
            unit.decide(lease.session, |state| state.withdraw_question(&run, &question))?;
            Ok(unit.question(id)?.and_then(|question| run.caller().see(question)))
        });
        written.await
    }

    pub async fn withdraw_allowance(
        &self,
        caller: &Caller,
        id: QuestionId,
    ) -> Result<Option<Visible<Question>>> {
        caller.may_act_in_person()?;
        let request = Request::new(caller.workspace(), [Need::Question(id), Need::ActiveWork]);
        let person = caller.clone();
        let written = self.writer.write(request, move |unit| {
            let question = known_question(unit, &person, id)?;
            let session = question.scope.session();
            unit.decide(session, |state| state.withdraw_allowance(&person, &question))?;
            Ok(unit.question(id)?.and_then(|question| person.see(question)))
        });
        written.await
    }
}

fn known_question(
    unit: &mut Unit<'_>,
    caller: &Caller,
    id: QuestionId,
) -> Result<Visible<Question>> {
    let question = unit.question(id)?.and_then(|it| caller.see(it));
    Ok(question.ok_or_else(|| Refusal::not_found("question").at("id"))?)
}
