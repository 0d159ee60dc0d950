//! Correcting and resuming.

use crate::harness::*;

async fn correct(api: &Api, id: &str, input: Value) -> Value {
    let fields =
        "delegation { id status brief title agent supersedes { id } session { id visibility } }";
    api.mutate("delegationCorrect", merged(json!({ "id": id }), input), fields).await
}

async fn resume(api: &Api, id: &str, input: Value) -> Value {
    api.mutate("delegationResume", merged(json!({ "id": id }), input), "delegation { status }")
        .await
}

#[tokio::test]
async fn a_correction_retires_the_old_work_and_links_its_replacement() {
    let baton = Baton::start().await;
    let member = baton.member();
    let old = member.delegate(json!({ "title": "title", "visibility": "PRIVATE" })).await;
    let claim = baton.agent().claim(json!({})).await;
    let wrong_agent = json!({ "key": "k", "target": { "agent": "writer" } });
    let reply = correct(&member, &old, wrong_agent.clone()).await;
    let new = &reply["delegation"];
    let found = json!([new["brief"], new["title"], new["agent"], new["session"]["visibility"]]);
    assert_eq!(
        (found, &new["supersedes"]["id"]),
        (json!(["work", "title", "writer", "PRIVATE"]), &json!(old))
    );
    assert_eq!(correct(&member, &old, wrong_agent).await, reply);
    assert_eq!(claim.listen(json!({})).await["stopRequested"], true);

    // Being superseded does not rewrite how the work really ended.
    claim.finish("FAILED").await;
    let state = member.read("delegation", &old, "status supersededBy { id }").await;
    assert_eq!(state, json!({ "status": "FAILED", "supersededBy": { "id": new["id"] } }));
    assert_eq!(refusal(&resume(&member, &old, json!({})).await), "INVALID_TRANSITION");

    let wrong_brief = correct(&member, &text(&new["id"]), json!({ "brief": "better" })).await;
    assert_eq!(wrong_brief["delegation"]["session"], new["session"]);
    assert_eq!(baton.agent().claim(json!({ "agent": "writer" })).await.messages, ["better"]);
}

#[tokio::test]
async fn a_refused_correction_changes_nothing() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (ended, claim) = baton.running().await;
    claim.finish("FAILED").await;
    let (running, claim) = baton.running().await;
    let taken = member.send_to(&claim.session, "STEER", "taken").await;
    let offered = member.send_to(&claim.session, "STEER", "offered").await;
    claim.consume(&claim.offered().await[..1]).await;
    let private = member.delegate(json!({ "visibility": "PRIVATE" })).await;

    let rows = "(select from events union all select from status_changes) rows";
    let (before, brief) = (baton.database.count(rows).await, json!({ "brief": "other" }));
    for (id, input, code) in [
        (&ended, brief.clone(), "INVALID_TRANSITION"),
        (&taken, brief.clone(), "INVALID_TRANSITION"),
        (&offered, brief, "INVALID_TRANSITION"),
        (&running, json!({}), "INVALID_INPUT"),
        (&running, json!({ "target": { "sessionId": format!("ses_{:032}", 0) } }), "NOT_FOUND"),
        (&private, json!({ "target": { "sessionId": claim.session } }), "FORBIDDEN"),
    ] {
        assert_eq!(refusal(&correct(&member, id, input).await), code);
    }
    assert_eq!(baton.database.count(rows).await, before);
}

#[tokio::test]
async fn of_a_racing_stop_and_correction_the_first_wins() {
    let baton = Baton::start().await;
    let member = baton.member();
    for _ in 0..30 {
        let id = member.delegate(json!({})).await;
        let stop = async {
            // The correction reads before it writes, so this evens the race.
            member.status(&id).await;
            member.stop(&id).await
        };
        let (stopped, corrected) =
            tokio::join!(stop, correct(&member, &id, json!({ "brief": "other" })));
        let link = &member.read("delegation", &id, "supersededBy { id }").await["supersededBy"];
        let found = (stopped.as_str(), refusal(&corrected), link.is_object());
        assert!(
            [("CANCELLED_PENDING", "INVALID_TRANSITION", false), ("ALREADY_TERMINAL", "", true)]
                .contains(&found),
            "{found:?}"
        );
    }
}

#[tokio::test]
async fn a_resume_revives_one_delegation_and_keeps_its_ending_on_record() {
    let baton = Baton::start().await;
    let (member, (first, a)) = (baton.member(), baton.running().await);
    let steer = member.send_to(&a.session, "STEER", "steer").await;
    a.consume(&a.offered().await).await;
    assert_eq!(refusal(&resume(&member, &first, json!({})).await), "INVALID_TRANSITION");
    a.try_finish(json!({ "outcome": "FAILED", "error": "broke" })).await;

    for _ in 0..2 {
        let resumed = resume(&member, &first, json!({ "key": "k", "brief": "go on" })).await;
        assert_eq!(resumed["delegation"]["status"], "ACCEPTED");
    }
    let b = baton.agent().claim(json!({})).await;
    assert_eq!((&b.session, &b.messages[..]), (&a.session, &["go on".to_owned()][..]));
    assert_eq!(member.status(&steer).await, "FAILED");
    let state =
        member.read("delegation", &first, "brief error turn { id } admissionTurn { id }").await;
    let turns = (json!({ "id": b.turn }), json!({ "id": a.turn }));
    assert_eq!(
        state,
        json!({ "brief": "work", "error": null, "turn": turns.0, "admissionTurn": turns.1 })
    );

    assert_eq!(member.stop(&first).await, "STOP_DELIVERED");
    b.finish("COMPLETED").await;
    assert_eq!(refusal(&resume(&member, &first, json!({})).await), "INVALID_TRANSITION");
    assert_eq!(member.timeline(&first).await[2..5], ["FAILED", "ACCEPTED requester", "RUNNING"]);
}

#[tokio::test]
async fn an_admins_correction_keeps_the_requester_and_the_newest_brief() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    claim.finish("FAILED").await;
    resume(&member, &id, json!({ "brief": "newer" })).await;

    let elsewhere = json!({ "target": { "agent": "writer" } });
    let new = correct(&baton.caller("admin", "admin"), &id, elsewhere).await;
    let fields = "brief requester turn { messages { sender } }";
    assert_eq!(
        member.read("delegation", &text(&new["delegation"]["id"]), fields).await,
        json!({ "brief": "newer", "requester": "requester", "turn": { "messages": [{ "sender": "admin" }] } })
    );
}

#[tokio::test]
async fn a_corrected_steer_is_still_a_steer() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let steer = member.send_to(&claim.session, "STEER", "typo").await;
    correct(&member, &steer, json!({ "brief": "meant" })).await;
    assert_eq!(each(&claim.listen(json!({})).await["steering"], "/text"), ["meant"]);
}
