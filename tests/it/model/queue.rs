//! The rules of order and limits, written again from the manual. Each delegation has a session of
//! its own, and all are one agent's.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use super::{check::same, rules::is_ending};
use crate::harness::*;

#[derive(Clone, Default)]
struct Work {
    id: String,
    status: &'static str,
    /// Of its stop or its ending.
    reason: Option<&'static str>,
    priority: i32,
    dependencies: Vec<usize>,
    is_delayed: bool,
    limit: Option<i64>,
    spent: i64,
    replacement: Option<usize>,
    claim: Option<Claim>,
}

struct Queue {
    api: Api,
    random: fastrand::Rng,
    works: Vec<Work>,
    budget: Option<i64>,
    spent: i64,
}

impl Queue {
    fn dependencies(&self, work: &Work) -> Vec<&'static str> {
        let last = |first| {
            std::iter::successors(Some(first), |it: &usize| self.works[*it].replacement).last()
        };
        work.dependencies.iter().map(|it| self.works[last(*it).unwrap()].status).collect()
    }

    fn reason(&self, work: &Work) -> Option<&'static str> {
        match work.status {
            "ACCEPTED" if self.dependencies(work).iter().any(|it| *it != "COMPLETED") => {
                Some("DEPENDENCY")
            }
            "ACCEPTED" if work.is_delayed => Some("NOT_BEFORE"),
            "ACCEPTED" if self.budget.is_some_and(|most| self.spent >= most) => {
                Some("BUDGET_SPENT")
            }
            _ => work.reason,
        }
    }

    fn abort_the_hopeless(&mut self) {
        while let Some(index) = self.works.iter().position(|work| {
            let has_failed = |status: &&str| ["FAILED", "ABORTED"].contains(status);
            work.status == "ACCEPTED" && self.dependencies(work).iter().any(has_failed)
        }) {
            self.set(index, "ABORTED", Some("DEPENDENCY_FAILED"));
        }
    }

    fn set(&mut self, index: usize, status: &'static str, reason: Option<&'static str>) {
        (self.works[index].status, self.works[index].reason) = (status, reason);
    }

    fn any(&mut self, is_fit: impl Fn(&Work) -> bool) -> Option<usize> {
        self.random
            .choice(Vec::from_iter((0..self.works.len()).filter(|it| is_fit(&self.works[*it]))))
    }

    async fn write(&self, name: &str, index: usize, more: Value) -> Result<Value, String> {
        let input = merged(json!({ "id": self.works[index].id }), more);
        let reply = self.api.mutate(name, input, "delegation { id }").await;
        same(name, refusal(&reply), "").map(|()| reply)
    }

    async fn delegate(&mut self) {
        let picks =
            (0..self.random.usize(..3)).filter_map(|_| self.any(|it| it.status != "ABORTED"));
        let dependencies = Vec::from_iter(picks);
        let (priority, is_delayed) = (self.random.i32(-1..2), self.random.u8(..8) == 0);
        let limit = self.random.bool().then_some(15);
        let input = json!({
            "brief": self.works.len().to_string(),
            "priority": priority,
            "dependsOn": Vec::from_iter(dependencies.iter().map(|it| &self.works[*it].id)),
            "notBefore": is_delayed.then_some("2999-01-01T00:00:00Z"),
            "limits": { "tokens": limit },
        });
        let (id, status) = (self.api.delegate(input).await, "ACCEPTED");
        self.works.push(Work {
            id,
            status,
            priority,
            dependencies,
            is_delayed,
            limit,
            ..Work::default()
        });
    }

    async fn claim(&mut self) -> Result<(), String> {
        let is_ready = |it: &&Work| it.status == "ACCEPTED" && self.reason(it).is_none();
        let highest = self.works.iter().filter(is_ready).map(|it| it.priority).max();
        let reply = self.api.try_claim(json!({})).await;
        let index =
            reply["claim"]["messages"][0]["text"].as_str().map(|it| it.parse::<usize>().unwrap());
        same("the priority claimed", index.map(|it| self.works[it].priority), highest)?;
        let Some(index) = index else { return Ok(()) };
        same("whether what was claimed was ready", is_ready(&&self.works[index]), true)?;
        self.works[index].claim = Some(Claim::new(&self.api, &reply["claim"]));
        self.set(index, "RUNNING", None);
        Ok(())
    }

    async fn step(&mut self) -> Result<(), String> {
        let running = self.any(|it| it.status == "RUNNING");
        let waiting = self.any(|it| it.status == "ACCEPTED");
        let ended = self
            .any(|it| is_ending(it.status) && it.status != "COMPLETED" && it.replacement.is_none());
        match (self.random.u8(..20), running, waiting, ended) {
            (0..4, Some(index), ..) => {
                let work = &mut self.works[index];
                work.claim.as_ref().unwrap().spend(10, 0.0).await;
                (work.spent, self.spent) = (work.spent + 10, self.spent + 10);
                work.reason = work.limit.filter(|most| work.spent >= *most).map(|_| "TOKEN_LIMIT");
            }
            (4..7, Some(index), ..) => {
                let Work { reason, claim, .. } = self.works[index].clone();
                let own = if self.random.u8(..4) == 0 { "FAILED" } else { "COMPLETED" };
                let (outcome, status) = reason.map_or((own, own), |_| ("STOPPED", "ABORTED"));
                claim.unwrap().finish(outcome).await;
                self.set(index, status, reason);
            }
            (7, _, Some(index), _) => {
                self.works[index].priority = self.random.i32(-2..3);
                let input = json!({ "priority": self.works[index].priority });
                self.write("delegationPrioritize", index, input).await?;
            }
            (8, _, Some(index), _) => {
                let (new, old) = (self.works.len(), self.works[index].clone());
                let reply =
                    self.write("delegationCorrect", index, json!({ "brief": new.to_string() }));
                let id = text(&reply.await?["delegation"]["id"]);
                self.works.push(Work { id, ..old });
                self.works[index].replacement = Some(new);
                self.set(index, "ABORTED", Some("CANCELLED"));
            }
            (9, _, _, Some(index)) => {
                self.write("delegationResume", index, json!({})).await?;
                self.works[index].spent = 0;
                self.set(index, "ACCEPTED", None);
            }
            (10, ..) => {
                self.budget = Some(self.spent + self.random.choice([0, 20, 1000]).unwrap());
                self.api.mutate("budgetSet", json!({ "tokens": self.budget }), "").await;
            }
            (11..15, ..) => self.delegate().await,
            _ => self.claim().await?,
        }
        self.abort_the_hopeless();
        Ok(())
    }

    /// Dependencies and budgets reach other sessions a moment later, so it waits for agreement.
    async fn check(&self) -> Result<Vec<String>, String> {
        let told =
            |it: &Work| json!({ "id": it.id, "status": it.status, "reason": self.reason(it) });
        let expected = Vec::from_iter(self.works.iter().rev().map(told));
        let query = "{ delegations(first: 500) { nodes { id status reason } } }";
        let began = std::time::Instant::now();
        loop {
            let served = self.api.get(query, json!({})).await;
            // Work that was queued before the budget ran out says so once a claim has reached it.
            let is_untold = |served: &Value, expected: &Value| {
                *served == merged(expected.clone(), json!({ "reason": null }))
                    && expected["reason"] == "BUDGET_SPENT"
            };
            let mut pairs =
                items(&served["nodes"]).iter().zip(&expected).filter(|(a, b)| !is_untold(a, b));
            match pairs.try_for_each(|(served, expected)| same("a delegation", served, expected)) {
                Ok(()) => {
                    return Ok(self
                        .works
                        .iter()
                        .filter_map(|it| self.reason(it))
                        .map(String::from)
                        .collect());
                }
                Err(fault) if began.elapsed() > PATIENCE / 3 => return Err(fault),
                Err(_) => tokio::time::sleep(std::time::Duration::from_millis(20)).await,
            }
        }
    }
}

#[tokio::test]
async fn random_sequences_keep_to_order_and_limits() {
    let baton = Baton::start().await;
    let play = async |seed: u64| {
        let claims = json!({ "sub": "ada", "roles": ["admin", "agent"], "agents": ["*"], "workspace": seed.to_string() });
        let (api, random) = (baton.bearing(&token(claims)), fastrand::Rng::with_seed(seed));
        let mut queue = Queue { api, random, works: Vec::new(), budget: None, spent: 0 };
        let (jobs, mut reasons) = (format!("jobs where workspace = '{seed}'"), Vec::new());
        for step in 0..100 {
            let at_step = |fault| format!("seed {seed}, step {step}: {fault}");
            queue.step().await.map_err(at_step).unwrap();
            eventually(async || baton.database.count(&jobs).await == 0).await;
            reasons.extend(queue.check().await.map_err(at_step).unwrap());
        }
        reasons
    };
    let seen = BTreeSet::from_iter(join_all((1..=4).map(play)).await.concat());
    let all = "BUDGET_SPENT CANCELLED DEPENDENCY DEPENDENCY_FAILED NOT_BEFORE TOKEN_LIMIT";
    assert_eq!(Vec::from_iter(seen).join(" "), all);
}
