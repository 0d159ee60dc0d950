//! Random sequences of every operation, against both the API and an independent model.

mod check;
mod queue;
mod rules;

use std::collections::{BTreeSet, HashMap};

use futures_util::future::join_all;

use self::{
    check::{Projection, same},
    rules::{MAX_ATTEMPTS, Model},
};
use crate::harness::*;

const SESSIONS: usize = 2;
const STEPS: usize = 120;

/// One sequence, in a workspace of its own. It keeps the API's id for each index of the model.
struct Play<'a> {
    baton: &'a Baton,
    random: fastrand::Rng,
    model: Model,
    people: [Api; 2],
    admin: Api,
    sessions: Vec<String>,
    works: Vec<String>,
    messages: HashMap<usize, String>,
    turns: HashMap<usize, String>,
    claims: HashMap<usize, Claim>,
    questions: HashMap<usize, String>,
    /// Keyed requests of people that succeeded. Sending one again must never change anything.
    sent: Vec<(Api, &'static str, Value)>,
    seen: BTreeSet<String>,
}

impl<'a> Play<'a> {
    async fn run(
        baton: &'a Baton,
        seed: u64,
        projection: Projection,
    ) -> Result<BTreeSet<String>, String> {
        let holder = |subject: &str, roles: &[&str]| {
            let claims = json!({ "sub": subject, "roles": roles, "agents": ["*"] });
            baton.bearing(&token(merged(claims, json!({ "workspace": seed.to_string() }))))
        };
        let mut play = Self {
            baton,
            random: fastrand::Rng::with_seed(seed),
            model: Model::default(),
            people: ["first", "second"].map(|name| holder(name, &["member"])),
            admin: holder("admin", &["admin", "agent"]),
            sessions: Vec::new(),
            works: Vec::new(),
            messages: HashMap::new(),
            turns: HashMap::new(),
            claims: HashMap::new(),
            questions: HashMap::new(),
            sent: Vec::new(),
            seen: BTreeSet::new(),
        };
        for session in 0..SESSIONS {
            let input =
                json!({ "target": { "agent": session.to_string() }, "maxAttempts": MAX_ATTEMPTS });
            let id = play.people[0].delegate(input).await;
            play.sessions.push(text(
                &play.admin.read("delegation", &id, "session { id }").await["session"]["id"],
            ));
            play.works.push(id);
            play.model.delegate(session, 0, false);
        }
        let stops = format!("jobs where workspace = '{seed}'");
        for step in 0..STEPS {
            let at_step = |fault| format!("seed {seed}, step {step}: {fault}");
            play.check(projection).await.map_err(at_step)?;
            play.step().await.map_err(at_step)?;
            eventually(async || baton.database.count(&stops).await == 0).await;
        }
        play.check(projection).await.map(|()| play.seen)
    }

    async fn step(&mut self) -> Result<(), String> {
        let session = self.random.usize(..SESSIONS);
        let live = self.model.live(session);
        match (self.random.u8(..10), live.filter(|&turn| self.model.turns[turn].leased)) {
            (0..5, Some(turn)) => self.work(turn).await,
            (0..4, None) => self.claim(session).await,
            _ => self.control(session, live).await,
        }
    }

    async fn claim(&mut self, session: usize) -> Result<(), String> {
        let input = json!({ "key": self.key(), "agent": session.to_string() });
        let reply = self.admin.try_claim(input.clone()).await;
        let turn = self.model.claim(session);
        same("whether a claim got work", reply["claim"].is_object(), turn.is_some())?;
        let Some(turn) = turn else { return Ok(()) };
        same("a retried claim", &self.admin.try_claim(input).await, &reply)?;
        let claim = Claim::new(&self.admin, &reply["claim"]);
        same("the number of messages claimed", claim.messages.len(), self.model.owned(turn).len())?;
        self.claims.insert(turn, claim);
        Ok(())
    }

    /// Something that the worker of a turn does, or suffers.
    async fn work(&mut self, turn: usize) -> Result<(), String> {
        let (claim, session) = (self.claims[&turn].clone(), self.model.turns[turn].session);
        match self.random.u8(..14) {
            0..4 => {
                let offered =
                    self.model.offer(turn).into_iter().map(|it| self.messages[&it].clone());
                same("what is offered", claim.offered().await, offered.collect())?;
                let seen = self.model.waiting(session, &["OFFERED", "WITHDRAWING"]);
                let Some(message) = self.random.choice(seen).filter(|_| self.random.bool()) else {
                    return Ok(());
                };
                self.model.consume(turn, message);
                self.expect("consume", &claim.consume(&[self.messages[&message].clone()]).await, "")
            }
            4 => {
                let input = json!({ "key": self.key(), "prompt": "which?" });
                let reply = claim.write("runAsk", input, "question { id }").await;
                self.questions
                    .extend(reply["question"]["id"].as_str().map(|id| (turn, id.to_owned())));
                let expected = self.model.ask(turn);
                self.expect("ask", &reply, expected)
            }
            5 | 6 => {
                let (target, detached) = (self.random.usize(..SESSIONS), self.random.u8(..4) == 0);
                let reply = claim
                    .api
                    .try_delegate(merged(self.to(target), json!({ "detached": detached })))
                    .await;
                self.works.extend(reply["delegation"]["id"].as_str().map(String::from));
                let expected = self.model.delegate_child(turn, target, detached);
                self.expect("child", &reply, expected)
            }
            12 => {
                let outage = self.random.choice([None, Some("USAGE_LIMIT"), Some("SIGNED_OUT")]);
                let reply = claim.write("runHandBack", json!({ "outage": outage }), "").await;
                self.model.hand_back(turn);
                self.expect("hand back", &reply, "")
            }
            13 if self.model.turns[turn].state == "WAITING" => {
                let input = json!({ "id": self.questions[&turn] });
                let reply = claim.write("runQuestionWithdraw", input, "").await;
                self.model.withdraw_question(turn);
                self.expect("withdraw a question", &reply, "")
            }
            7 | 8 => {
                self.baton.lapse(&claim).await;
                self.model.lapse(turn);
                self.expect("lapse", &claim.heartbeat().await, "LEASE_LOST")
            }
            _ => {
                let endings =
                    [("COMPLETED", "COMPLETED"), ("FAILED", "FAILED"), ("STOPPED", "ABORTED")];
                let (outcome, state) = self.random.choice(endings).unwrap();
                claim.finish(outcome).await;
                self.model.end(turn, state);
                self.expect(
                    "finish again",
                    &claim.try_finish(json!({ "outcome": outcome })).await,
                    "",
                )
            }
        }
    }

    /// Something that a person does.
    async fn control(&mut self, session: usize, live: Option<usize>) -> Result<(), String> {
        // Mostly work that has not ended, and often that of this session's turn.
        let candidates: Vec<usize> = match (self.random.u8(..5), live) {
            (0..2, Some(turn)) => {
                self.model.owned(turn).iter().map(|&it| self.model.messages[it].work).collect()
            }
            _ => (0..self.works.len())
                .filter(|&it| !rules::is_ending(self.model.status(it)))
                .collect(),
        };
        let likely = self.random.choice(candidates).filter(|_| self.random.u8(..5) > 0);
        let work = likely.unwrap_or_else(|| self.random.usize(..self.works.len()));
        let (requester, id) = (self.model.works[work].requester, json!({ "id": self.works[work] }));
        let person = self.people[requester].clone();
        match (self.random.u8(..16), live) {
            (0..4, _) => {
                let reply = self.send(person, "delegationStop", id, "outcome").await?;
                same(
                    "a stop's outcome",
                    reply["outcome"].as_str(),
                    Some(self.model.outcome(work)),
                )?;
                self.seen.insert(text(&reply["outcome"]));
                let stopped = self.model.stop(work);
                self.model.stop_descendants(stopped);
                Ok(())
            }
            (4, Some(turn)) => {
                let reply = self
                    .send(self.admin.clone(), "turnStop", json!({ "id": self.turns[&turn] }), "")
                    .await?;
                let stopped = self.model.stop_turn(turn);
                self.model.stop_descendants(stopped);
                self.expect("stop a turn", &reply, "")
            }
            (5, _) => {
                let input = merged(id, json!({ "target": self.to(session)["target"] }));
                let reply =
                    self.send(person, "delegationCorrect", input, "delegation { id }").await?;
                self.works.extend(reply["delegation"]["id"].as_str().map(String::from));
                let expected = self.model.correct(work, session, requester);
                self.expect("correct", &reply, expected)
            }
            (6, _) => {
                let work = self.random.usize(..self.works.len());
                let input = json!({ "id": self.works[work] });
                let reply = self.send(self.admin.clone(), "delegationResume", input, "").await?;
                let expected = self.model.resume(work);
                self.expect("resume", &reply, expected)
            }
            (7, _) if !self.sent.is_empty() => {
                let (api, name, input) = self.random.choice(&self.sent).unwrap().clone();
                self.expect("late retry", &api.mutate(name, input, "").await, "")
            }
            (8..12, Some(turn)) if self.model.turns[turn].state == "WAITING" => {
                let input = json!({ "id": self.questions[&turn], "answer": "that one" });
                let reply = self.send(self.admin.clone(), "questionAnswer", input, "").await?;
                let expected = self.model.answer(turn);
                self.expect("answer", &reply, expected)
            }
            _ => {
                let (sender, steers) = (self.random.usize(..3) / 2, self.random.u8(..3) > 0);
                let input = merged(
                    self.to(session),
                    json!({ "placement": if steers { "STEER" } else { "FOLLOW_UP" } }),
                );
                let reply = self
                    .send(
                        self.people[sender].clone(),
                        "delegationCreate",
                        input,
                        "delegation { id }",
                    )
                    .await?;
                self.works.push(text(&reply["delegation"]["id"]));
                self.model.delegate(session, sender, steers);
                Ok(())
            }
        }
    }

    /// Sends with a key, and at times again, as if the first reply had been lost.
    async fn send(
        &mut self,
        api: Api,
        name: &'static str,
        input: Value,
        fields: &str,
    ) -> Result<Value, String> {
        let input = merged(input, json!({ "key": self.key() }));
        let reply = api.mutate(name, input.clone(), fields).await;
        if refusal(&reply).is_empty() {
            if self.random.u8(..4) == 0 {
                same("a retry's reply", &api.mutate(name, input.clone(), fields).await, &reply)?;
            }
            self.sent.push((api, name, input));
        }
        Ok(reply)
    }

    fn expect(&mut self, operation: &str, reply: &Value, code: &str) -> Result<(), String> {
        self.seen.insert(format!("{operation} {code}").trim().to_owned());
        same(&format!("the refusal of: {operation}"), refusal(reply), code)
    }

    fn to(&self, session: usize) -> Value {
        json!({ "target": { "sessionId": self.sessions[session] }, "brief": "work", "maxAttempts": MAX_ATTEMPTS })
    }

    fn key(&mut self) -> String {
        self.random.u64(..).to_string()
    }
}

#[tokio::test]
async fn random_sequences_agree_with_the_model() {
    let baton = Baton::start().await;
    let plays = join_all((1..=8).map(|seed| Play::run(&baton, seed, Projection::Served))).await;
    let seen: BTreeSet<_> = plays.into_iter().flat_map(Result::unwrap).collect();
    let outcomes =
        "CANCELLED_PENDING,WITHDRAWAL_REQUESTED,STOP_DELIVERED,STOPPED,ALREADY_TERMINAL,NOT_OWNED";
    let operations =
        "consume,ask,answer,child,correct,resume,stop a turn,late retry,lapse LEASE_LOST";
    for needed in outcomes.split(',').chain(operations.split(',')) {
        assert!(seen.contains(needed), "no sequence reached {needed}");
    }
}

#[tokio::test]
async fn the_model_catches_a_status_that_follows_the_admission_turn() {
    let baton = Baton::start().await;
    let fault = Play::run(&baton, 1, Projection::AdmissionTurn).await.unwrap_err();
    assert!(fault.contains("the status of work"), "{fault}");
}
