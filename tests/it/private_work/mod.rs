//! INTERNAL delegations, and the conversations that they report to.

mod audience;
mod binding;
mod chats;
mod commands;
mod crowd;
mod progress;
mod right;
mod wake;

use crate::harness::*;

const STEPS: &str = "subscription($id: ID!, $after: String) {
    workProgress(delegationId: $id, after: $after) { steps { title } ending report cursor }
}";

async fn main_run(baton: &Baton) -> Claim {
    baton.agent().claim(json!({ "agent": "assistant" })).await
}

/// A run in a new PRIVATE session of the member's.
async fn conversation(baton: &Baton) -> Claim {
    let input = json!({ "target": { "agent": "assistant" }, "visibility": "PRIVATE" });
    baton.member().delegate(input).await;
    main_run(baton).await
}

/// A chat that is proved to be the member's alone.
async fn direct_chat(baton: &Baton) -> Chat {
    let chat = Chat::open(baton.caller("bridge", "channel"), "requester").await;
    chat.attest_direct().await;
    chat
}

fn internal(origin: &str) -> Value {
    json!({ "visibility": "INTERNAL", "originSessionId": origin })
}

/// A private worker that has reported the step "first".
async fn working(baton: &Baton, origin: &str) -> (String, Claim) {
    let (id, worker) = baton.running_as(internal(origin)).await;
    step(&worker, "first").await;
    (id, worker)
}

async fn step(worker: &Claim, title: &str) {
    worker.emit(json!([{ "progress": { "title": title, "detail": "hidden" } }])).await;
}

/// Whether the caller gets that step, which is a read.
async fn reads(caller: &Api, id: &str) -> bool {
    let read = caller.read("delegation", id, "workProgress { steps { nodes { title } } }").await;
    read["workProgress"]["steps"]["nodes"][0]["title"] == "first"
}

/// A delegation's status and reason.
async fn standing(caller: &Api, id: &str) -> String {
    caller.timeline(id).await.pop().unwrap()
}

async fn effects_done(baton: &Baton) {
    eventually(async || baton.database.count("jobs").await == 0).await;
}
