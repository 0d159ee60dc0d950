//! Compares all that the API shows with the model.

use std::collections::{HashMap, HashSet};

use super::{
    Play,
    rules::{is_ending, status_of},
};
use crate::harness::*;

/// How the check learns a delegation's status.
#[derive(Clone, Copy)]
pub enum Projection {
    Served,
    /// The mistake that Baton exists to avoid.
    AdmissionTurn,
}

const LOG: &str = "content {
    ... on TurnChanged { turn { id } state }
    ... on MessageAdmitted { message { id state turn { id } } }
}";

impl Play<'_> {
    pub async fn check(&mut self, projection: Projection) -> Result<(), String> {
        let query = "{ delegations(first: 500) { nodes { id status admissionTurn { state } } } }";
        let listed = self.admin.get(query, json!({})).await;
        let listed: HashMap<_, _> =
            items(&listed["nodes"]).iter().map(|it| (text(&it["id"]), it)).collect();
        same("the number of delegations", listed.len(), self.model.works.len())?;
        for (work, id) in self.works.iter().enumerate() {
            let status = match projection {
                Projection::Served => listed[id]["status"].as_str().unwrap(),
                Projection::AdmissionTurn => {
                    status_of(listed[id]["admissionTurn"]["state"].as_str().unwrap())
                }
            };
            let message = &self.model.messages[self.model.works[work].newest];
            same(
                &format!("the status of work whose message is {}", message.state),
                status,
                self.model.status(work),
            )?;
        }
        for session in 0..self.sessions.len() {
            let log = self.admin.log(&self.sessions[session], LOG).await;
            let live = live_turn(&log)?;
            self.check_messages(session, &log)?;
            same(
                "the live turn",
                live.as_ref(),
                self.model.live(session).map(|turn| &self.turns[&turn]),
            )?;
        }
        Ok(())
    }

    /// Each message is where the model has it, and they share turns exactly as they do there.
    fn check_messages(&mut self, session: usize, log: &Value) -> Result<(), String> {
        let model = &self.model;
        let expected = model
            .messages
            .iter()
            .enumerate()
            .filter(|(_, it)| model.works[it.work].session == session);
        let served: Vec<_> =
            items(log).iter().filter_map(|it| it["content"].get("message")).collect();
        same("the number of messages", served.len(), expected.clone().count())?;
        for (served, (index, message)) in served.into_iter().zip(expected) {
            self.messages.insert(index, text(&served["id"]));
            same("a message's state", served["state"].as_str(), Some(message.state))?;
            let turn = served["turn"]["id"].as_str();
            let known = message
                .turn
                .map(|it| &**self.turns.entry(it).or_insert(turn.unwrap_or_default().into()));
            same("a message's turn", turn, known)?;
        }
        same(
            "the number of turns",
            self.turns.values().collect::<HashSet<_>>().len(),
            self.turns.len(),
        )
    }
}

/// Replays a log: at no point are two turns live, and nothing follows a turn's ending.
fn live_turn(log: &Value) -> Result<Option<String>, String> {
    let (mut live, mut ended) = (None, HashSet::new());
    for change in items(log).iter().map(|it| &it["content"]).filter(|it| it["state"].is_string()) {
        let turn = text(&change["turn"]["id"]);
        same("whether a turn had ended before a change", ended.contains(&turn), false)?;
        same("the turn that changes", &turn, live.get_or_insert(turn.clone()))?;
        if is_ending(&text(&change["state"])) {
            ended.extend(live.take());
        }
    }
    Ok(live)
}

pub fn same<T: PartialEq + std::fmt::Debug>(
    what: &str,
    served: T,
    expected: T,
) -> Result<(), String> {
    if served == expected { Ok(()) } else { Err(format!("{what} is {served:?}, not {expected:?}")) }
}
