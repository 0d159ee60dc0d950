//! Priorities, times, limits and labels.

use crate::harness::*;

#[tokio::test]
async fn priority_goes_first_and_a_backlog_holds_up_nobody_else() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    member.delegate(json!({ "brief": "low", "priority": -1 })).await;
    for brief in ["1", "2", "3"] {
        member.delegate(json!({ "brief": brief })).await;
    }
    colleague.delegate(json!({ "brief": "single" })).await;
    let raised = member.delegate(json!({ "brief": "raised" })).await;
    let input = json!({ "id": raised, "priority": 5 });
    assert_eq!(refusal(&colleague.mutate("delegationPrioritize", input, "").await), "FORBIDDEN");
    let ran = run(&mut baton.command(&["prioritize", &raised, "5"]), b"").await;
    assert_eq!(ran.stderr, "");

    let mut order = Vec::new();
    for _ in 0..6 {
        order.extend(baton.agent().claim(json!({})).await.messages);
    }
    assert_eq!(order, ["raised", "1", "single", "2", "3", "low"]);
}

#[tokio::test]
async fn work_waits_for_its_time_and_is_stopped_when_its_seconds_are_up() {
    let baton = Baton::start().await;
    let member = baton.member();
    let later = member.delegate(json!({ "notBefore": "2999-01-01T00:00:00Z" })).await;
    let flags = ["delegate", "--agent", "coder", "--not-before", "2s", "--max-time", "1s", "soon"];
    let id = run(&mut baton.command(&flags), b"").await.stdout.trim().to_owned();
    let claim = baton.agent().claim(json!({})).await;
    assert_eq!(claim.messages, ["soon"]);
    let times = member.read("delegation", &id, "notBefore turn { runs { createdAt } }").await;
    assert!(text(&times["turn"]["runs"][0]["createdAt"]) >= text(&times["notBefore"]));

    member.await_standing(&id, "RUNNING TIME_LIMIT").await;
    claim.finish("STOPPED").await;
    assert_eq!(member.standing(&id).await, "ABORTED TIME_LIMIT");
    assert_eq!(member.standing(&later).await, "ACCEPTED NOT_BEFORE");
}

#[tokio::test]
async fn a_limit_holds_over_all_attempts_and_stops_in_the_write_that_reaches_it() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (id, first) = baton.running_as(json!({ "limits": { "costUsd": 0.3 } })).await;
    first.spend(10, 0.1).await;
    baton.lapse(&first).await;
    let second = baton.agent().claim(json!({})).await;
    second.spend(10, 0.1).await;
    assert_eq!(member.standing(&id).await, "RUNNING");
    second.spend(10, 0.1).await;
    assert_eq!(member.standing(&id).await, "RUNNING COST_LIMIT");
    assert_eq!(second.listen(json!({})).await["stopRequested"], true);
    second.finish("STOPPED").await;
    let ended = member.read("delegation", &id, "status reason spent { costUsd tokens }").await;
    let spent = json!({ "costUsd": 0.3, "tokens": 30 });
    assert_eq!(ended, json!({ "status": "ABORTED", "reason": "COST_LIMIT", "spent": spent }));
}

#[tokio::test]
async fn children_spend_their_parents_limit_and_cannot_raise_it() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (parent, run) =
        baton.running_as(json!({ "priority": 1, "limits": { "tokens": 100 } })).await;
    for more in [json!({ "priority": 2 }), json!({ "limits": { "tokens": 101 } })] {
        assert_eq!(refusal(&run.api.try_delegate(more).await), "INVALID_INPUT");
    }
    run.spend(30, 0.0).await;
    let child = run.api.delegate(json!({ "detached": true })).await;
    assert_eq!(
        member.read("delegation", &child, "limits { tokens }").await["limits"]["tokens"],
        70
    );
    let child_run = baton.agent().claim(json!({})).await;
    run.spend(30, 0.0).await;
    child_run.spend(60, 0.0).await;
    member.await_standing(&parent, "RUNNING TOKEN_LIMIT").await;
    member.await_standing(&child, "RUNNING TOKEN_LIMIT").await;
}

#[tokio::test]
async fn the_turn_that_a_child_wakes_has_its_parents_limits_also_after_a_correction() {
    for is_corrected in [false, true] {
        let baton = Baton::start().await;
        let limits = json!({ "tokens": 100, "seconds": 900 });
        let (_, run) = baton.running_as(json!({ "limits": limits })).await;
        let child = json!({ "originSessionId": run.session, "limits": { "tokens": 5 } });
        let child = run.api.delegate(child).await;
        if is_corrected {
            let input = json!({ "id": child, "brief": "better" });
            baton.member().mutate("delegationCorrect", input, "").await;
        }
        run.complete("").await;
        baton.agent().claim(json!({})).await.complete("").await;
        let woken = baton.agent().claim(json!({})).await;
        let fields = "delegation { limits { tokens seconds } }";
        assert_eq!(woken.api.read("run", &woken.run, fields).await["delegation"]["limits"], limits);
    }
}

#[tokio::test]
async fn a_limit_in_dollars_is_refused_for_an_agent_that_reports_no_cost() {
    let baton = Baton::start().await;
    let beat = json!({ "agent": "coder", "worker": { "name": "w" }, "reportsCost": false });
    baton.agent().mutate("workerHeartbeat", beat, "").await;
    let refused = baton.member().try_delegate(json!({ "limits": { "costUsd": 1 } })).await;
    assert!(text(&refused["userErrors"][0]["message"]).starts_with("coder reports no cost"));
    let set = run(&mut baton.command(&["budget", "set", "--usd", "5"]), b"").await;
    assert!(set.stderr.ends_with("which report no cost: coder\n"), "{}", set.stderr);
}

#[tokio::test]
async fn labels_find_only_work_that_the_caller_reads_and_go_with_an_erasure() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.admin());
    let [team, ticket] = [("team", "web"), ("ticket", "a=b")]
        .map(|(key, value)| json!({ "key": key, "value": value }));
    let both = member.delegate(json!({ "labels": [ticket, team] })).await;
    let private = member.delegate(json!({ "labels": [team], "visibility": "PRIVATE" })).await;
    member.delegate(json!({})).await;
    let found = async |api: &Api, labels: Value| {
        let query = "query($labels: [LabelInput!]) { delegations(filter: { labels: $labels }) { nodes { id } } }";
        each(&api.get(query, json!({ "labels": labels })).await["nodes"], "/id")
    };
    assert_eq!(found(&member, json!([team])).await, [&*private, &both]);
    assert_eq!(found(&admin, json!([team])).await, [&*both]);
    assert_eq!(found(&member, json!([team, ticket])).await, [&*both]);

    member.stop(&both).await;
    assert_eq!(refusal(&member.mutate("sessionErase", json!({ "id": both }), "").await), "");
    assert_eq!(found(&member, json!([team])).await, [&*private]);
    let rows = ["delegation_labels", "delegations where labels <> '{}'"];
    for rows in rows {
        eventually(async || baton.database.count(rows).await == 1).await;
    }
}

#[tokio::test]
async fn the_mcp_tool_passes_every_term_on() {
    let baton = Baton::start().await;
    let member = baton.member();
    let first = member.delegate(json!({})).await;
    let asked = json!({
        "agent": "coder", "brief": "work", "priority": 3, "depends_on": [first],
        "not_before": "2999-01-01T00:00:00Z", "model": "small", "labels": { "team": "web" },
        "max_cost_usd": 1.5, "max_tokens": 10, "max_seconds": 20,
    });
    let id = text(&member.mcp().await.call("delegate", asked).await["id"]);
    let fields = "priority dependencies { delegation { id } } model labels { key value }
                  limits { costUsd tokens seconds }";
    let stored = json!({
        "priority": 3, "dependencies": [{ "delegation": { "id": first } }], "model": "small",
        "labels": [{ "key": "team", "value": "web" }],
        "limits": { "costUsd": 1.5, "tokens": 10, "seconds": 20 },
    });
    assert_eq!(member.read("delegation", &id, fields).await, stored);
    assert!(
        text(&member.read("delegation", &id, "notBefore").await["notBefore"]).starts_with("2999")
    );
}

#[tokio::test]
async fn bad_terms_are_refused_by_name_and_change_nothing() {
    let baton = Baton::start().await;
    let many = Vec::from_iter((0..17).map(|key| json!({ "key": key.to_string(), "value": "" })));
    let cases = [
        (json!({ "dependsOn": [format!("dlg_{:032}", 0)] }), "NOT_FOUND", "dependsOn"),
        (json!({ "dependsOn": ["first"] }), "INVALID_INPUT", "dependsOn"),
        (json!({ "limits": { "costUsd": -1 } }), "INVALID_INPUT", "costUsd"),
        (json!({ "limits": { "seconds": 0 } }), "INVALID_INPUT", "seconds"),
        (json!({ "priority": 101 }), "INVALID_INPUT", "priority"),
        (json!({ "model": "" }), "INVALID_INPUT", "model"),
        (json!({ "labels": many }), "LIMIT_EXCEEDED", "labels"),
    ];
    for (input, code, field) in cases {
        let refused = baton.member().try_delegate(input).await;
        assert_eq!(refusal(&refused), code, "{refused}");
        assert_eq!(items(&refused["userErrors"][0]["field"]).last().unwrap(), field);
    }
    assert_eq!(baton.database.count("sessions").await, 0);
}
