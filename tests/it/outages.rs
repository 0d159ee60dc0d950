//! Turns that are handed back for a usage limit or an outage.

use crate::harness::*;

async fn meet_limit(claim: &Claim) {
    let input = json!({ "outage": "USAGE_LIMIT", "retryAt": "2100-01-01T00:00:00Z" });
    assert_eq!(refusal(&claim.write("runHandBack", input, "").await), "");
}

#[tokio::test]
async fn an_outage_costs_no_attempt_and_a_second_one_lets_other_work_pass() {
    let baton = Baton::start().await;
    let (member, agent) = (baton.member(), baton.agent());
    let (id, first) = baton.running_as(json!({ "brief": "first", "maxAttempts": 1 })).await;
    member.delegate(json!({ "brief": "second" })).await;
    meet_limit(&first).await;
    let standing = async || member.read("delegation", &id, "status reason turn { retryAt }").await;
    let turn = json!({ "retryAt": "2100-01-01T00:00:00+00:00" });
    assert_eq!(
        standing().await,
        json!({ "status": "RECOVERING", "reason": "USAGE_LIMIT", "turn": turn })
    );

    let again = agent.claim(json!({})).await;
    assert_eq!(again.messages, ["first"]);
    assert_eq!(standing().await["turn"]["retryAt"], Value::Null);
    meet_limit(&again).await;
    assert_eq!(agent.claim(json!({})).await.messages, ["second"]);
    agent.claim(json!({})).await.complete("done").await;
    assert_eq!(member.status(&id).await, "COMPLETED");
}

#[tokio::test]
async fn work_that_only_meets_outages_fails_once_the_limit_has_passed() {
    let baton = Baton::with(&["--outage-limit", "1h"]).await;
    let (id, first) = baton.running().await;
    meet_limit(&first).await;
    baton.database.execute("update turns set outage_since = now() - interval '61 minutes'").await;
    meet_limit(&baton.agent().claim(json!({})).await).await;
    let ended = baton.member().read("delegation", &id, "status reason turn { retryAt }").await;
    assert_eq!(
        ended,
        json!({ "status": "FAILED", "reason": "USAGE_LIMIT", "turn": { "retryAt": null } })
    );
}

#[tokio::test]
async fn work_that_is_cut_off_midway_is_not_paid_for_without_end() {
    let baton = Baton::start().await;
    let id = baton.member().delegate(json!({})).await;
    for status in ["RECOVERING"; 10].into_iter().chain(["FAILED"]) {
        let claim = baton.agent().claim(json!({})).await;
        claim.say(&["so far"]).await;
        meet_limit(&claim).await;
        assert_eq!(baton.member().status(&id).await, status);
    }
}
