//! A review's findings, and what the next round is told.

use crate::{
    collaborations::{create, report, try_dispatch},
    harness::*,
};

/// Claims a turn, finishes it with a report, and answers with its brief.
async fn serve(baton: &Baton, agent: &str, statuses: &[&str], result: &str) -> (String, Claim) {
    let claim = baton.agent().claim(json!({ "agent": agent })).await;
    let run = claim.api.read("run", &claim.run, "brief delegation { round { id } }").await;
    let (last, earlier) = statuses.split_last().unwrap();
    for status in earlier {
        report(&claim.api, &text(&run["delegation"]["round"]["id"]), status, "").await;
    }
    let finish = json!({ "outcome": "COMPLETED", "result": result, "report": { "status": last } });
    assert_eq!(refusal(&claim.try_finish(finish).await), "");
    (text(&run["brief"]), claim)
}

#[tokio::test]
async fn a_persons_findings_reach_the_next_round_whole_and_stay_out_of_the_timeline() {
    let baton = Baton::start().await;
    let (owner, findings) =
        (baton.member(), format!("{}\npassword=hunter2222", "More. ".repeat(20_000)));
    let id = create(&owner, json!({})).await;
    let round = text(&try_dispatch(&owner, &id, json!({})).await["round"]["id"]);
    let (_, first) = serve(&baton, "coder", &["DONE"], "a draft").await;
    let say = async |status: &str, findings: &str| {
        let input = json!({ "roundId": round, "status": status, "findings": findings });
        owner.mutate("collaborationReport", input, "collaboration { revision }").await
    };
    assert_eq!(refusal(&say("REVIEWING", "too early").await), "INVALID_INPUT");
    say("REVIEWING", "").await;
    assert_eq!(refusal(&say("CHANGES_REQUESTED", &"x".repeat(600_000)).await), "LIMIT_EXCEEDED");
    assert_eq!(
        say("CHANGES_REQUESTED", &findings).await,
        say("CHANGES_REQUESTED", &findings).await
    );
    let read =
        owner.read("collaboration", &id, "round { findings } timeline { nodes { summary } }").await;
    assert_eq!(read["round"]["findings"], findings);
    assert!(!read["timeline"].to_string().contains("More"));

    try_dispatch(&owner, &id, json!({ "instruction": null })).await;
    let (brief, _) = serve(&baton, "coder", &["FAILED"], "").await;
    assert_eq!(brief, format!("build it\n\n# Findings of the review\n\n{findings}"));
    try_dispatch(&owner, &id, json!({ "instruction": null })).await;
    assert_eq!(serve(&baton, "coder", &["FAILED"], "").await.0, brief);

    owner.mutate("sessionErase", json!({ "id": first.session }), "").await;
    assert_eq!(
        owner.read("node", &round, "... on Round { findings }").await["findings"],
        Value::Null
    );
    assert_eq!(
        refusal(&try_dispatch(&owner, &id, json!({ "instruction": null })).await),
        "INVALID_INPUT"
    );
    eventually(async || baton.database.count("findings").await == 0).await;
}

#[tokio::test]
async fn an_agents_review_is_its_findings_and_both_parties_get_them_with_the_task() {
    let baton = Baton::start().await;
    let owner = baton.member();
    let id = create(&owner, json!({ "reviewer": "critic", "visibility": "PRIVATE" })).await;
    try_dispatch(&owner, &id, json!({})).await;
    serve(&baton, "coder", &["DONE"], "a draft").await;
    serve(&baton, "critic", &["REVIEWING", "CHANGES_REQUESTED"], "It has no test.").await;

    try_dispatch(&owner, &id, json!({ "instruction": "Be brief" })).await;
    let told = "build it\n\n# Further instruction\n\nBe brief\n\n# Findings of the review\n\nIt has no test.";
    assert_eq!(serve(&baton, "coder", &["DONE"], "better").await.0, told);
    let (review, _) = serve(&baton, "critic", &["REVIEWING", "APPROVED"], "Good.").await;
    assert!(review.contains(told), "{review}");

    try_dispatch(&owner, &id, json!({ "instruction": "Next task" })).await;
    assert_eq!(serve(&baton, "coder", &["DONE"], "").await.0, "Next task");
}

#[tokio::test]
async fn a_dispatch_that_expects_another_revision_is_refused_but_its_retry_is_not() {
    let baton = Baton::start().await;
    let (owner, input) = (baton.member(), json!({ "expectedRevision": 1, "key": "k" }));
    let id = create(&owner, json!({})).await;
    let first = try_dispatch(&owner, &id, input.clone()).await;
    assert_eq!(try_dispatch(&owner, &id, input).await, first);
    let stale = try_dispatch(&baton.admin(), &id, json!({ "expectedRevision": 1 })).await;
    assert_eq!(refusal(&stale), "STALE_ROUND");
    assert_eq!(baton.database.count("rounds").await, 1);
}

#[tokio::test]
async fn a_review_that_is_written_after_its_verdict_is_the_findings_unless_some_were_given() {
    let baton = Baton::start().await;
    let owner = baton.member();
    for (given, kept) in [(None, "It has no test."), (Some("Add a test."), "Add a test.")] {
        let id = create(&owner, json!({ "reviewer": "critic" })).await;
        let round = text(&try_dispatch(&owner, &id, json!({})).await["round"]["id"]);
        serve(&baton, "coder", &["DONE"], "a draft").await;
        let review = baton.agent().claim(json!({ "agent": "critic" })).await;
        report(&review.api, &round, "REVIEWING", "").await;
        review.say(&["Let me read the diff."]).await;
        let verdict = json!({ "roundId": round, "status": "CHANGES_REQUESTED", "findings": given });
        assert_eq!(refusal(&review.api.mutate("collaborationReport", verdict, "").await), "");
        let last = json!({ "status": "CHANGES_REQUESTED" });
        let finish = json!({ "outcome": "COMPLETED", "result": "It has no test.", "report": last });
        assert_eq!(refusal(&review.try_finish(finish).await), "");
        let read = owner.read("collaboration", &id, "round { findings }").await;
        assert_eq!(read["round"]["findings"], kept);
    }
}
