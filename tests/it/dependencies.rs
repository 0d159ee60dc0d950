use crate::harness::*;

async fn after(api: &Api, brief: &str, dependencies: &[&String]) -> String {
    api.delegate(json!({ "brief": brief, "dependsOn": dependencies })).await
}

async fn results_for(claim: &Claim) -> Value {
    let read = claim.api.read("run", &claim.run, "delegation { dependencies { result } }").await;
    items(&read["delegation"]["dependencies"]).iter().map(|it| it["result"].clone()).collect()
}

#[tokio::test]
async fn a_diamond_and_a_chain_run_in_order_across_two_replicas_and_a_restart() {
    let mut baton = Baton::start().await;
    let other = baton.replica().await;
    let (member, worker) = (baton.member(), other.agent());
    let top = after(&member, "top", &[]).await;
    let left = after(&other.member(), "left", &[&top]).await;
    let right = after(&member, "right", &[&top]).await;
    let bottom = after(&other.member(), "bottom", &[&left, &right]).await;
    let tail = after(&member, "tail", &[&bottom]).await;
    let is_idle = async || worker.try_claim(json!({})).await["claim"].is_null();

    let first = baton.agent().claim(json!({})).await;
    assert_eq!(first.messages, ["top"]);
    assert!(is_idle().await);
    let waiting = member.read("delegation", &bottom, "status reason waitsFor").await;
    assert_eq!(
        waiting,
        json!({ "status": "ACCEPTED", "reason": "DEPENDENCY", "waitsFor": "DEPENDENCY" })
    );
    first.complete("top's").await;
    baton.server.crash_and_restart().await;

    let sides = [worker.claim(json!({})).await, baton.agent().claim(json!({})).await];
    for side in &sides {
        eventually(async || baton.database.count("jobs").await == 0).await;
        assert!(is_idle().await);
        assert_eq!(results_for(side).await, json!(["top's"]));
        side.complete(&format!("{}'s", side.messages[0])).await;
    }
    let joined = worker.claim(json!({})).await;
    assert_eq!(results_for(&joined).await, json!(["left's", "right's"]));
    joined.complete("bottom's").await;
    baton.agent().claim(json!({})).await.complete("").await;
    assert_eq!(member.status(&tail).await, "COMPLETED");
}

#[tokio::test]
async fn work_that_races_its_dependencys_ending_is_never_left_waiting() {
    let baton = Baton::start().await;
    let other = baton.replica().await;
    let member = other.member();
    for _ in 0..20 {
        let (first, run) = baton.running().await;
        let input = json!({ "target": { "agent": "idle" }, "dependsOn": [first] });
        let (second, ()) = tokio::join!(member.delegate(input), run.complete(""));
        member.await_standing(&second, "ACCEPTED").await;
    }
}

#[tokio::test]
async fn a_failure_aborts_all_that_waits_for_it_until_each_is_resumed() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (first, run) = baton.running().await;
    let second = after(&member, "second", &[&first]).await;
    let third = after(&member, "third", &[&second]).await;
    run.finish("FAILED").await;
    member.await_standing(&third, "ABORTED DEPENDENCY_FAILED").await;
    assert_eq!(member.standing(&second).await, "ABORTED DEPENDENCY_FAILED");

    for id in [&first, &second] {
        assert_eq!(refusal(&member.mutate("delegationResume", json!({ "id": id }), "").await), "");
    }
    assert_eq!(member.standing(&second).await, "ACCEPTED DEPENDENCY");
    baton.agent().claim(json!({})).await.complete("").await;
    assert_eq!(baton.agent().claim(json!({})).await.messages, ["second"]);
}

#[tokio::test]
async fn a_replacement_passes_the_work_that_waits_for_it_in_its_own_session() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (wrong, run) = baton.running().await;
    let input =
        json!({ "target": { "sessionId": run.session }, "brief": "then", "dependsOn": [wrong] });
    member.delegate(input).await;
    member.mutate("delegationCorrect", json!({ "id": wrong, "brief": "right" }), "").await;
    run.finish("STOPPED").await;

    let replacement = baton.agent().claim(json!({})).await;
    assert_eq!(replacement.messages, ["right"]);
    replacement.complete("the right result").await;
    assert_eq!(
        results_for(&baton.agent().claim(json!({})).await).await,
        json!(["the right result"])
    );
}

#[tokio::test]
async fn a_correction_makes_no_circle_by_way_of_another_session() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (wrong, run) = baton.running().await;
    let between = after(&member, "between", &[&wrong]).await;
    let input =
        json!({ "target": { "sessionId": run.session }, "brief": "last", "dependsOn": [between] });
    member.delegate(input).await;
    member.mutate("delegationCorrect", json!({ "id": wrong, "brief": "right" }), "").await;
    run.finish("STOPPED").await;
    for brief in ["right", "between", "last"] {
        let claim = baton.agent().claim(json!({})).await;
        assert_eq!(claim.messages, [brief]);
        claim.complete("").await;
    }
}

#[tokio::test]
async fn a_rerun_gets_what_its_original_got() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (first, run) = baton.running().await;
    run.complete("the first's").await;
    let (_, case) = baton.running_as(json!({ "caseName": "circle", "dependsOn": [first] })).await;
    case.complete("drawn").await;
    let archive = member.read("run", &case.run, "archive { id }").await["archive"].clone();
    member.mutate("archiveRerun", archive, "").await;
    assert_eq!(results_for(&baton.agent().claim(json!({})).await).await, json!(["the first's"]));
}

#[tokio::test]
async fn a_private_result_reaches_only_work_that_is_as_private() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (private, run) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    run.complete("a secret").await;
    let on = |visibility| json!({ "dependsOn": [private], "visibility": visibility });

    assert_eq!(refusal(&colleague.try_delegate(on("PRIVATE")).await), "FORBIDDEN");
    assert_eq!(results_for(&baton.running_as(on("PRIVATE")).await.1).await, json!(["a secret"]));
    let (shared, run) = baton.running_as(on("WORKSPACE")).await;
    assert_eq!(results_for(&run).await, json!([]));
    let fields = "dependencies { delegation { id } result }";
    assert_eq!(colleague.read("delegation", &shared, fields).await["dependencies"], json!([]));
    let own = member.read("delegation", &shared, fields).await;
    assert_eq!(own["dependencies"], json!([{ "delegation": { "id": private }, "result": null }]));
}
