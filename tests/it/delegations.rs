use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test]
async fn a_subscriber_sees_each_status_and_then_the_result() {
    let baton = Baton::start().await;
    let id = baton.member().delegate(json!({ "brief": "add 2 and 2" })).await;
    let query = "subscription($id: ID!) { delegation(id: $id) { status revision result } }";
    let mut states = baton.member().subscribe(query, json!({ "id": id })).await;
    assert_eq!(states.next().await, json!({ "status": "ACCEPTED", "revision": 1, "result": null }));

    let claim = baton.agent().claim(json!({})).await;
    assert_eq!((claim.attempt, &claim.messages[..]), (1, &["add 2 and 2".to_owned()][..]));
    assert_eq!(states.next().await, json!({ "status": "RUNNING", "revision": 2, "result": null }));

    claim.say(&["output raises no revision"]).await;
    claim.try_finish(json!({ "outcome": "COMPLETED", "result": "4" })).await;
    assert_eq!(states.next().await, json!({ "status": "COMPLETED", "revision": 3, "result": "4" }));
}

#[tokio::test]
async fn follow_ups_get_turns_of_their_own_in_order() {
    let baton = Baton::start().await;
    let (member, (first, a)) = (baton.member(), baton.running().await);
    let target = json!({ "sessionId": a.session });
    let second = member.delegate(json!({ "target": target, "brief": "second" })).await;
    let third = member.delegate(json!({ "target": target, "brief": "third" })).await;
    let place =
        async |id| member.read("delegation", id, "status turn { id } admissionTurn { id }").await;
    let queued = json!({ "status": "ACCEPTED", "turn": null, "admissionTurn": { "id": a.turn } });
    assert_eq!(place(&second).await, queued);
    assert!(baton.agent().try_claim(json!({})).await["claim"].is_null(), "one turn at a time");

    a.finish("COMPLETED").await;
    let b = baton.agent().claim(json!({})).await;
    assert_eq!(b.messages, ["second"]);
    b.finish("FAILED").await;
    baton.agent().claim(json!({})).await.finish("STOPPED").await;

    let failed = merged(queued, json!({ "status": "FAILED", "turn": { "id": b.turn } }));
    assert_eq!(place(&second).await, failed);
    assert_eq!(
        [member.status(&first).await, member.status(&third).await],
        ["COMPLETED", "ABORTED"]
    );
}

#[tokio::test]
async fn a_key_gives_the_first_result_even_in_a_race() {
    let baton = Baton::start().await;
    let member = baton.member();
    let ids = join_all((0..8).map(|_| member.delegate(json!({ "key": "k" })))).await;
    assert!(ids.iter().all(|id| *id == ids[0]));
    assert_eq!(baton.database.count("sessions").await, 1);

    let other_input = member.try_delegate(json!({ "key": "k", "brief": "other" })).await;
    assert_eq!(refusal(&other_input), "KEY_REUSED");
    assert_ne!(baton.caller("colleague", "member").delegate(json!({ "key": "k" })).await, ids[0]);
}

#[tokio::test]
async fn bad_input_is_named_and_changes_nothing() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let session = |id: &str| json!({ "target": { "sessionId": id } });
    let narrower = merged(session(&claim.session), json!({ "visibility": "PRIVATE" }));
    for (input, code, field) in [
        (json!({ "brief": " \n" }), "INVALID_INPUT", "brief"),
        (json!({ "brief": "x".repeat(64 * 1024 + 1) }), "LIMIT_EXCEEDED", "brief"),
        (json!({ "title": "x".repeat(257) }), "LIMIT_EXCEEDED", "title"),
        (json!({ "maxAttempts": 0 }), "INVALID_INPUT", "maxAttempts"),
        (json!({ "target": { "agent": "a\0" } }), "INVALID_INPUT", "target.agent"),
        (session(&id), "INVALID_INPUT", "target.sessionId"),
        (session(&format!("ses_{:032}", 0)), "NOT_FOUND", "target.sessionId"),
        (narrower, "INVALID_INPUT", "visibility"),
    ] {
        let payload = baton.member().try_delegate(merged(input, json!({ "key": "unspent" }))).await;
        let path = each(&payload["userErrors"][0]["field"], "").join(".");
        assert_eq!((refusal(&payload), path), (code, format!("input.{field}")), "{payload}");
    }
    assert_eq!(baton.database.count("messages").await, 1);
    baton.member().delegate(json!({ "key": "unspent", "brief": "x".repeat(64 * 1024) })).await;
}

#[tokio::test]
async fn a_failure_between_a_change_and_its_outbox_row_leaves_neither() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let everything = "(select workspace from sessions union all select workspace from events
        union all select workspace from keys union all select workspace from reports) kept";
    let before = baton.database.count(everything).await;
    baton
        .database
        .execute("alter table outbox add constraint broken check (false) not valid")
        .await;

    let create = json!({ "key": "k", "target": { "agent": "coder" }, "brief": "lost" });
    let events = json!([{ "content": { "assistantText": { "text": "lost" } } }]);
    let lease = &claim.api.token;
    for (name, input) in [
        ("delegationCreate", create),
        ("runEventsAppend", json!({ "lease": lease, "events": events })),
        ("runFinish", json!({ "lease": lease, "outcome": "FAILED" })),
    ] {
        let response =
            baton.member().send(&Api::mutation(name, ""), json!({ "input": input })).await;
        assert_eq!(error_code(&response), "INTERNAL");
        assert!(!response.to_string().contains("outbox"), "{response}");
    }
    assert_eq!(baton.database.count(everything).await, before);
    assert_eq!(baton.member().status(&id).await, "RUNNING");

    baton.database.execute("alter table outbox drop constraint broken").await;
    claim.finish("COMPLETED").await;
}
