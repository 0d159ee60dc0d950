use crate::harness::*;

fn to(agent: &str, more: Value) -> Value {
    merged(json!({ "target": { "agent": agent } }), more)
}

#[tokio::test]
async fn a_stop_reaches_every_descendant_but_the_detached() {
    let mut baton = Baton::start().await;
    let (admin, agent) = (baton.caller("admin", "admin"), baton.agent());
    let (parent, run) = baton.running().await;
    let running = run.api.delegate(to("running", json!({}))).await;
    let running_run = agent.claim(json!({ "agent": "running" })).await;
    let queued = run.api.send_to(&running_run.session, "FOLLOW_UP", "queued").await;
    let private = run.api.delegate(to("private", json!({ "visibility": "PRIVATE" }))).await;
    let detached = run.api.delegate(to("detached", json!({ "detached": true }))).await;
    let ended = run.api.delegate(to("ended", json!({}))).await;
    let ended_run = agent.claim(json!({ "agent": "ended" })).await;
    let grandchild = ended_run.api.delegate(to("grandchild", json!({}))).await;
    ended_run.finish("COMPLETED").await;

    baton.lapse(&run).await;
    assert_eq!(admin.stop(&parent).await, "STOPPED");
    baton.server.crash_and_restart().await;
    for child in [&queued, &private, &grandchild] {
        admin.await_status(child, "ABORTED").await;
    }
    eventually(async || baton.database.count("jobs").await == 0).await;
    assert_eq!(running_run.listen(json!({})).await["stopRequested"], true);
    assert_eq!(refusal(&running_run.api.try_delegate(json!({})).await), "INVALID_TRANSITION");
    assert_eq!(
        [admin.status(&detached).await, admin.status(&ended).await],
        ["ACCEPTED", "COMPLETED"]
    );

    let tree = admin.read("delegation", &parent, "children { id children { id } }").await;
    assert_eq!(each(&tree["children"], "/id"), [running, queued, detached, ended]);
    assert_eq!(tree["children"][3]["children"], json!([{ "id": grandchild }]));
    assert_eq!(admin.timeline(&private).await, ["ACCEPTED", "ABORTED CANCELLED"]);
    assert_eq!(baton.member().timeline(&private).await[1], "ABORTED CANCELLED admin");
}

#[tokio::test]
async fn a_child_that_races_its_parents_stop_is_stopped_or_never_made() {
    let baton = Baton::start().await;
    let member = baton.member();
    for _ in 0..30 {
        let (parent, run) = baton.running().await;
        let (made, _) =
            tokio::join!(run.api.try_delegate(to("child", json!({}))), member.stop(&parent));
        match made["delegation"]["id"].as_str() {
            Some(child) => member.await_status(child, "ABORTED").await,
            None => assert_eq!(refusal(&made), "INVALID_TRANSITION"),
        }
    }
}

#[tokio::test]
async fn a_child_is_never_more_visible_than_its_parent() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (_, open) = baton.running().await;
    let parent = member.delegate(json!({ "visibility": "PRIVATE" })).await;
    let run = baton.agent().claim(json!({})).await;

    let child = run.api.delegate(to("child", json!({}))).await;
    let fields = "access requester parent { id } session { visibility }";
    let content = json!({
        "access": "CONTENT", "requester": "requester",
        "parent": { "id": parent }, "session": { "visibility": "PRIVATE" },
    });
    assert_eq!(run.api.read("delegation", &child, fields).await, content);
    assert_eq!(member.read("delegation", &child, fields).await, content);
    let facts = json!({ "access": "FACTS", "requester": null, "parent": null, "session": null });
    assert_eq!(colleague.read("delegation", &child, fields).await, facts);
    let child_run = baton.agent().claim(json!({ "agent": "child" })).await;
    assert_eq!(child_run.api.read("delegation", &parent, "access").await["access"], "FACTS");

    for wider in
        [json!({ "visibility": "WORKSPACE" }), json!({ "target": { "sessionId": open.session } })]
    {
        assert_eq!(refusal(&run.api.try_delegate(wider).await), "FORBIDDEN");
    }
    let narrower = open.api.delegate(to("child", json!({ "visibility": "PRIVATE" }))).await;
    assert_eq!(open.api.read("delegation", &narrower, fields).await, facts);
    assert_eq!(
        [open.api.stop(&narrower).await, open.api.stop(&child).await],
        ["CANCELLED_PENDING", "FORBIDDEN"]
    );
}

#[tokio::test]
async fn a_tree_has_a_bounded_depth() {
    let baton = Baton::start().await;
    let (_, mut run) = baton.running().await;
    for _ in 0..5 {
        run.api.delegate(json!({})).await;
        run = baton.agent().claim(json!({})).await;
    }
    assert_eq!(refusal(&run.api.try_delegate(json!({})).await), "LIMIT_EXCEEDED");
}

#[tokio::test]
async fn a_parents_stop_spares_a_turn_that_also_runs_detached_work() {
    let baton = Baton::start().await;
    let ((parent, run), (_, busy)) = (baton.running().await, baton.running().await);
    let steer = json!({ "target": { "sessionId": busy.session }, "placement": "STEER" });
    run.api.delegate(steer.clone()).await;
    run.api.delegate(merged(steer, json!({ "detached": true }))).await;
    busy.finish("COMPLETED").await;
    let folded = baton.agent().claim(json!({})).await;

    baton.member().stop(&parent).await;
    eventually(async || baton.database.count("jobs").await == 0).await;
    assert_eq!(folded.listen(json!({})).await["stopRequested"], false);
}

#[tokio::test]
async fn a_private_child_is_known_only_to_runs_of_its_own_requester() {
    let baton = Baton::start().await;
    let (parent, first) = baton.running().await;
    let child = first.api.delegate(to("child", json!({ "visibility": "PRIVATE" }))).await;
    let children = async |run: &Claim| {
        each(
            &run.api.read("delegation", &parent, "children { access }").await["children"],
            "/access",
        )
    };
    baton.lapse(&first).await;
    let second = baton.agent().claim(json!({})).await;
    assert_eq!(children(&second).await, ["FACTS"]);
    second.finish("COMPLETED").await;

    baton.caller("colleague", "member").send_to(&first.session, "FOLLOW_UP", "stop it").await;
    let foreign = baton.agent().claim(json!({})).await;
    assert!(children(&foreign).await.is_empty());
    assert_eq!(foreign.api.stop(&child).await, "FORBIDDEN");
}
