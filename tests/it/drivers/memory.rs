//! How a conversation goes on, on the same worker or another.

use super::{
    acp::{Acp, scene},
    puppet::Theatre,
};
use crate::harness::*;

/// The method that opened the agent's session, and the lines of history in its prompt.
async fn turn(theatre: &Theatre, session: &str, brief: &str) -> (String, Value) {
    let id = theatre.member.send_to(session, "FOLLOW_UP", brief).await;
    let mut agent = Acp::start(theatre).await;
    let told = (text(&agent.opening["method"]), history(&agent));
    agent.say(&brief.to_uppercase()).await;
    agent.end("end_turn").await;
    assert_eq!(theatre.ending(&id).await[1], brief.to_uppercase());
    told
}

fn history(agent: &Acp) -> Value {
    agent.prompt.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()).collect()
}

fn asked(text: &str) -> Value {
    json!({ "from": "requester", "text": text })
}

fn replied(text: &str, ending: &str) -> Value {
    json!({ "youReplied": text, "ending": ending })
}

#[tokio::test]
async fn the_agents_own_session_goes_on_and_catches_up_on_what_others_did() {
    let (baton, theatre, id) = scene(&[]).await;
    let (mut agent, session) = (Acp::start(&theatre).await, theatre.session(&id).await);
    // While the worker's one slot is busy with other work, someone else takes a turn.
    theatre.member.delegate(json!({})).await;
    agent.say("one").await;
    agent.end("end_turn").await;
    let busy = Acp::start(&theatre).await;
    theatre.member.send_to(&session, "FOLLOW_UP", "elsewhere").await;
    let same_files = "select work_dir from workers";
    let same_files: String = sqlx::query_scalar(same_files)
        .fetch_one(&mut baton.database.connect().await)
        .await
        .unwrap();
    let worker = json!({ "name": "other", "workDirId": same_files });
    baton.agent().claim(json!({ "worker": worker })).await.complete("two").await;
    busy.end("end_turn").await;

    let missed = json!([asked("elsewhere"), replied("two", "COMPLETED")]);
    assert_eq!(turn(&theatre, &session, "third").await, ("session/load".to_owned(), missed));
    assert_eq!(turn(&theatre, &session, "fourth").await, ("session/load".to_owned(), json!([])));
}

#[tokio::test]
async fn a_worker_that_leaves_hands_its_turn_back_at_no_cost_and_another_carries_on() {
    let baton = Baton::start().await;
    let mut first = Theatre::open(&baton, &["--acp", "--lease-seconds", "600", "--grace", "60s"]);
    let id = first.member.delegate(json!({ "maxAttempts": 1 })).await;
    let mut agent = Acp::start(&first).await;
    agent.say("half").await;
    agent.ask(1).await;
    first.member.answer(&text(&first.question(&id).await["id"]), "Deny").await;
    agent.puppet.hear().await;
    tokio::join!(first.worker.stop(), async {
        assert_eq!(agent.puppet.hear().await["method"], "session/cancel");
        agent.end("cancelled").await;
    });
    assert_eq!(first.member.timeline(&id).await.last().unwrap(), "RECOVERING HANDED_BACK");

    let second = Theatre::open(&baton, &["--acp"]);
    let agent = Acp::start(&second).await;
    assert_eq!(
        history(&agent),
        json!([replied("half", "LOST"), { "youAsked": "Allow ?", "answer": "Deny" }])
    );
    assert!(
        agent.prompt.contains("interrupted") && agent.prompt.ends_with("From requester:\nwork")
    );
    assert!(agent.prompt.contains("The files that it left there are missing"));
    agent.end("end_turn").await;
    assert_eq!(second.ending(&id).await[0], "COMPLETED");
}

#[tokio::test]
async fn a_session_that_has_read_private_work_is_never_continued() {
    let baton = Baton::start().await;
    let theatre = Theatre::open(&baton, &["--acp"]);
    let id = theatre.member.delegate(json!({ "visibility": "PRIVATE" })).await;
    let (mut agent, session) = (Acp::start(&theatre).await, theatre.session(&id).await);
    let header = &agent.opening["params"]["mcpServers"][0]["headers"][0]["value"];
    let mcp = baton.bearing(text(header).trim_start_matches("Bearer ")).mcp().await;
    let work = mcp
        .call("delegate", json!({ "agent": "other", "brief": "b", "visibility": "INTERNAL" }))
        .await;
    mcp.try_call("work_progress", json!({ "delegation_id": work["id"] })).await.unwrap();
    agent.say("the secret").await;
    agent.end("end_turn").await;

    assert_eq!(
        turn(&theatre, &session, "next").await,
        ("session/new".to_owned(), json!([asked("work")]))
    );
    assert_eq!(turn(&theatre, &session, "last").await, ("session/load".to_owned(), json!([])));
}

#[tokio::test]
async fn a_cases_runs_share_neither_a_directory_nor_a_session() {
    let baton = Baton::start().await;
    let theatre = Theatre::open(&baton, &["--acp"]);
    let id = theatre.member.delegate(json!({ "caseName": "c" })).await;
    let first = Acp::start(&theatre).await;
    let directory = first.puppet.directory.clone();
    first.end("refusal").await;
    theatre.ending(&id).await;
    theatre.member.mutate("delegationResume", json!({ "id": id }), "").await;
    let second = Acp::start(&theatre).await;
    assert_eq!(second.opening["method"], "session/new");
    assert_ne!(second.puppet.directory, directory);
}

#[tokio::test]
async fn a_turn_that_did_not_complete_is_told_again_and_a_session_that_then_fails_is_dropped() {
    let (_baton, theatre, id) = scene(&[]).await;
    Acp::start(&theatre).await.end("max_tokens").await;
    let session = theatre.session(&id).await;
    theatre.member.send_to(&session, "FOLLOW_UP", "again").await;
    let agent = Acp::start(&theatre).await;
    assert_eq!(agent.opening["method"], "session/load");
    assert_eq!(history(&agent), json!([asked("work"), replied("", "FAILED")]));
    agent.end("max_tokens").await;
    assert_eq!(turn(&theatre, &session, "afresh").await.0, "session/new");
}

#[tokio::test]
async fn a_worker_that_dies_with_steering_in_doubt_does_not_continue_the_session() {
    let (baton, mut theatre, id) = scene(&["--lease-seconds", "3"]).await;
    let mut agent = Acp::start(&theatre).await;
    theatre.member.send_to(&theatre.session(&id).await, "STEER", "doubtful").await;
    agent.puppet.hear().await;
    theatre.worker.kill().await;
    theatre.reopen(&baton, &["--acp"]);
    let mut agent = Acp::start(&theatre).await;
    assert_eq!(agent.opening["method"], "session/new");
    assert_eq!(agent.puppet.hear().await["method"], "_session/steering");
}
