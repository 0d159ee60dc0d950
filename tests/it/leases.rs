use std::{collections::HashSet, time::Duration};

use futures_util::future::join_all;
use tokio::time::interval;

use crate::harness::*;

#[tokio::test]
async fn a_worker_is_replaced_only_once_its_heartbeats_stop() {
    let baton = Baton::start().await;
    let id = baton.member().delegate(json!({})).await;
    let first = baton.agent().claim(json!({ "leaseSeconds": 8 })).await;
    first.say(&["first attempt"]).await;
    let mut beats = interval(Duration::from_millis(200));
    for _ in 0..100 {
        beats.tick().await;
        assert_eq!(refusal(&first.heartbeat().await), "");
    }

    let second = baton.agent().claim(json!({})).await;
    assert_eq!((&second.turn, second.attempt, &second.messages), (&first.turn, 2, &first.messages));
    let late_finish = first.try_finish(json!({ "outcome": "FAILED" })).await;
    let late_ask = first.write("runAsk", json!({ "prompt": "late?" }), "").await;
    let others = [first.heartbeat().await, first.say(&["late"]).await, first.consume(&[]).await];
    for late in others.into_iter().chain([late_finish, late_ask]) {
        assert_eq!(refusal(&late), "LEASE_LOST", "{late}");
    }
    let upload = first.put(&[("name", "late"), ("role", "output")]).body("late").send().await;
    assert_eq!(error_code(&upload.unwrap().json().await.unwrap()), "LEASE_LOST");
    assert_eq!(refusal(&first.api.try_delegate(json!({})).await), "LEASE_LOST");
    assert_eq!(baton.database.count("delegations").await, 1);
    assert_eq!(second.api.texts(&second.session).await, ["first attempt"]);

    second.finish("COMPLETED").await;
    let turn = &baton.member().read("delegation", &id, "turn { runs { lifecycle } }").await["turn"];
    assert_eq!(each(&turn["runs"], "/lifecycle"), ["LOST", "COMPLETED"]);
}

#[tokio::test]
async fn the_server_alone_moves_on_from_dead_workers() {
    let baton = Baton::start().await;
    let member = baton.member();
    let id = member.delegate(json!({ "maxAttempts": 2 })).await;
    let session = baton.agent().claim(json!({ "leaseSeconds": 1 })).await.session;
    member.delegate(json!({ "target": { "sessionId": session }, "brief": "next" })).await;
    member.await_status(&id, "RECOVERING").await;
    assert_eq!(member.read("delegation", &id, "reason").await["reason"], "LEASE_LAPSED");

    baton.agent().claim(json!({ "leaseSeconds": 1 })).await.say(&["midway"]).await;
    member.await_status(&id, "FAILED").await;
    assert_eq!(member.read("delegation", &id, "reason").await["reason"], "ATTEMPTS_EXHAUSTED");
    assert_eq!(baton.agent().claim(json!({})).await.messages, ["next"]);
}

#[tokio::test]
async fn a_finish_can_be_repeated_but_not_changed() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let finish = json!({ "outcome": "COMPLETED", "result": "done" });
    let first = claim.try_finish(finish.clone()).await;
    assert_eq!(
        first["run"],
        json!({ "id": claim.run, "lifecycle": "COMPLETED", "result": "done" })
    );
    assert_eq!(claim.try_finish(finish).await, first);

    let changed = claim.try_finish(json!({ "outcome": "COMPLETED", "result": "other" })).await;
    for late in [changed, claim.heartbeat().await, claim.say(&["late"]).await] {
        assert_eq!(refusal(&late), "ALREADY_FINISHED");
    }
    assert_eq!(baton.member().read("delegation", &id, "result").await["result"], "done");
}

#[tokio::test]
async fn an_outage_of_the_server_costs_no_lease() {
    let mut baton = Baton::start().await;
    let id = baton.member().delegate(json!({})).await;
    let claim = baton.agent().claim(json!({ "leaseSeconds": 30 })).await;
    baton.member().delegate(json!({})).await;
    baton.agent().claim(json!({ "leaseSeconds": 1 })).await;
    baton.server.process.kill().await;
    baton.database.execute("update runs set lease_expires_at = now()").await;

    baton.server.start_again().await;
    // The short lease's lapse shows that the server has looked at both overdue runs.
    eventually(async || baton.database.count("runs where lifecycle = 'LOST'").await > 0).await;
    assert_eq!(refusal(&claim.heartbeat().await), "");
    claim.finish("COMPLETED").await;
    assert_eq!(baton.member().read("delegation", &id, "revision").await["revision"], 3);
}

#[tokio::test]
async fn a_retried_claim_gets_the_same_run_while_it_lasts() {
    let baton = Baton::start().await;
    let (agent, keyed) = (baton.agent(), json!({ "key": "k" }));
    assert!(agent.try_claim(keyed.clone()).await["claim"].is_null(), "which spends no key");
    baton.member().delegate(json!({})).await;
    baton.member().delegate(json!({})).await;

    let first = agent.try_claim(keyed.clone()).await;
    assert_eq!(baton.replica().await.agent().try_claim(keyed.clone()).await, first);
    let other_agent = agent.try_claim(json!({ "key": "k", "agent": "other" })).await;
    assert_eq!(refusal(&other_agent), "KEY_REUSED");

    Claim::new(&agent, &first["claim"]).finish("COMPLETED").await;
    assert_eq!(refusal(&agent.try_claim(keyed).await), "LEASE_LOST");
    assert_eq!(baton.database.count("runs").await, 1);
}

#[tokio::test]
async fn waiting_claims_hold_no_connection_and_are_woken_from_another_replica() {
    let baton = Baton::with(&["--pool-size", "2"]).await;
    let (agent, other) = (baton.agent(), baton.replica().await);
    // Longer than the client waits, so a claim that is never woken fails the test.
    let claims = join_all((0..30).map(|_| agent.claim(json!({ "waitSeconds": 300 }))));
    let delegate = async {
        baton.member().get("{ delegations { nodes { id } } }", json!({})).await;
        eventually(async || baton.database.connections("state <> 'idle'").await == 0).await;
        let member = other.member();
        join_all((0..30).map(|_| member.delegate(json!({})))).await;
    };
    let (claims, ()) = tokio::join!(claims, delegate);
    assert_eq!(claims.iter().map(|claim| &claim.turn).collect::<HashSet<_>>().len(), 30);
}

#[tokio::test]
async fn a_token_claims_only_for_the_agents_it_names() {
    let baton = Baton::start().await;
    baton.member().delegate(json!({})).await;
    let named =
        baton.bearing(&token(json!({ "sub": "w", "roles": ["agent"], "agents": ["other"] })));
    assert_eq!(refusal(&named.try_claim(json!({})).await), "FORBIDDEN");
    assert!(named.try_claim(json!({ "agent": "other" })).await["claim"].is_null());
}

#[tokio::test]
async fn a_waiting_claim_ends_with_its_token() {
    let baton = Baton::start().await;
    let claims = json!({ "sub": "w", "roles": ["agent"], "agents": ["*"], "exp": unix_time() + 8 });
    let claim = baton.bearing(&token(claims)).try_claim(json!({ "waitSeconds": 300 })).await;
    assert_eq!(claim, json!({ "claim": null, "userErrors": [] }));
}

#[tokio::test]
async fn a_turn_that_is_handed_back_recovers_at_no_cost_unless_it_was_being_stopped() {
    let baton = Baton::start().await;
    let (id, mut claim) = baton.running_as(json!({ "maxAttempts": 1 })).await;
    let hand_back =
        async |claim: &Claim| claim.write("runHandBack", json!({}), "run { lifecycle }").await;
    for _ in 0..3 {
        let old = claim;
        assert_eq!(hand_back(&old).await["run"]["lifecycle"], "LOST");
        claim = baton.agent().claim(json!({})).await;
        assert_eq!(hand_back(&old).await["run"]["lifecycle"], "LOST");
        assert_eq!(refusal(&old.heartbeat().await), "LEASE_LOST");
        assert_eq!(baton.member().status(&id).await, "RUNNING");
    }
    baton.lapse(&claim).await;
    assert_eq!(baton.member().timeline(&id).await.last().unwrap(), "FAILED ATTEMPTS_EXHAUSTED");

    let (id, claim) = baton.running().await;
    baton.member().stop(&id).await;
    hand_back(&claim).await;
    assert_eq!(baton.member().status(&id).await, "ABORTED");

    let (_, claim) = baton.running().await;
    claim.complete("done").await;
    assert_eq!(refusal(&hand_back(&claim).await), "ALREADY_FINISHED");
}
