use crate::harness::*;

async fn set(api: &Api, input: Value) -> String {
    refusal(&api.mutate("budgetSet", input, "").await).to_owned()
}

#[tokio::test]
async fn new_work_waits_for_a_spent_budget_while_running_work_finishes() {
    let baton = Baton::start().await;
    let (member, admin, other) = (baton.member(), baton.admin(), baton.replica().await);
    assert_eq!(set(&member, json!({ "tokens": 100 })).await, "FORBIDDEN");
    assert_eq!(set(&admin, json!({ "person": "requester", "tokens": 100 })).await, "");
    let mut told =
        other.member().subscribe("subscription { budgets { warning } }", json!({})).await;
    let mut await_warning = async |percent: i64| {
        while told.next().await[0]["warning"] != percent {}
    };
    let (running, run) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    let queued = member.delegate(json!({ "brief": "queued" })).await;
    run.spend(80, 0.0).await;
    await_warning(80).await;
    run.spend(20, 0.0).await;
    assert_eq!(other.agent().try_claim(json!({})).await["claim"], Value::Null);
    await_warning(100).await;
    let new = member.delegate(json!({})).await;
    for id in [&queued, &new] {
        assert_eq!(member.standing(id).await, "ACCEPTED BUDGET_SPENT");
    }

    run.api.delegate(json!({ "brief": "child" })).await;
    baton.caller("colleague", "member").delegate(json!({ "brief": "another's" })).await;
    for brief in ["child", "another's"] {
        assert_eq!(baton.agent().claim(json!({})).await.messages, [brief]);
    }
    run.complete("").await;
    assert_eq!(member.standing(&running).await, "COMPLETED");
    assert_eq!(set(&admin, json!({ "person": "requester", "tokens": 200 })).await, "");
    for id in [&queued, &new] {
        member.await_standing(id, "ACCEPTED").await;
    }
    assert_eq!(other.agent().claim(json!({})).await.messages, ["queued"]);
}

#[tokio::test]
async fn a_spent_budget_holds_a_wake_but_not_the_turn_ahead_of_a_child() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (_, idle) = baton.running().await;
    idle.complete("").await;
    let (_, run) = baton.running().await;
    set(&baton.admin(), json!({ "tokens": 0 })).await;
    member.stop(&member.delegate(json!({ "originSessionId": idle.session })).await).await;
    let reason = async || member.read("session", &idle.session, "turn { reason }").await;
    eventually(async || reason().await["turn"]["reason"] == "BUDGET_SPENT").await;

    run.api.send_to(&idle.session, "FOLLOW_UP", "child").await;
    baton.agent().claim(json!({})).await.complete("").await;
    assert_eq!(baton.agent().claim(json!({})).await.messages, ["child"]);
}

#[tokio::test]
async fn a_budget_counts_the_whole_month_and_a_persons_is_not_shown_to_colleagues() {
    let baton = Baton::start().await;
    let admin = baton.admin();
    baton.running().await.1.spend(10, 1.5).await;
    for holder in [json!({}), json!({ "agent": "idle" }), json!({ "person": "requester" })] {
        assert_eq!(set(&admin, merged(holder, json!({ "costUsd": 2 }))).await, "");
    }
    let percents = async |api: Api| {
        let all = api.get("{ budgets { percent } }", json!({})).await;
        let mut all = Vec::from_iter(items(&all).iter().map(|it| it["percent"].as_i64().unwrap()));
        all.sort_unstable();
        all
    };
    assert_eq!(percents(baton.member()).await, [0, 75, 75]);
    assert_eq!(percents(baton.caller("colleague", "member")).await, [0, 75]);

    let this_month = "update budgets set month = month - interval '1 month'";
    baton.database.execute(this_month).await;
    assert_eq!(set(&admin, json!({ "agent": "idle" })).await, "");
    assert_eq!(percents(admin).await, [0, 0]);
}
