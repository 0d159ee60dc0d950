//! A run's questions to people, and their answers.

use baton_domain::{
    AnswerRequest, AskRequest, Caller, Credential, Lease, Question, QuestionId, Refusal, TurnId,
    Visible,
};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::Result,
    tables::{load::Need, question::AskedIn},
    write::{Request, Written},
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

    pub async fn ask(
        &self,
        credential: &Credential,
        lease: &str,
        asked: AskRequest,
    ) -> Result<Option<Visible<Question>>> {
        let (lease, id) = (self.lease(credential, lease)?, QuestionId(Uuid::now_v7()));
        let ask = asked.check(&Caller::FinishedRun(lease.clone()), &self.secret)?;
        let (request, own) = (
            Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork]),
            lease.clone(),
        );
        let written = self.writer.write_once(request, ask.keyed, id, move |unit| {
            let run = unit.run(&own)?;
            unit.decide(own.session, |state| state.ask(&run, id, ask.clone()))?;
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
            Request::new(caller.workspace(), [Need::Question(id), Need::ActiveWork]),
            caller.clone(),
        );
        let written = self.writer.write_once(request, answer.keyed, id, move |unit| {
            let question = unit.question(id)?.and_then(|it| person.see::<Question>(it));
            let question = question.ok_or_else(|| Refusal::not_found("question").at("id"))?;
            let requesters = unit.requesters(question.turn)?;
            unit.decide(question.scope.session(), |state| {
                state.answer(&person, &question, &requesters, answer.clone())
            })?;
            unit.question(id)
        });
        match written.await? {
            Written::New(question) => Ok(question.and_then(|question| caller.see(question))),
            Written::Repeat(_) => self.question(caller, id).await,
        }
    }
}
