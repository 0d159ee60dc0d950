//! Batches with repeats, their comparison, and people's verdicts.

use std::fs;

use tempfile::TempDir;

use crate::harness::*;

#[tokio::test]
async fn agents_that_pass_9_and_6_of_10_cases_are_shown_as_just_that() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let mut cases = Vec::new();
    for number in 0..10 {
        cases.push(format!("{}/case{number}", path(&folder)));
        fs::write(&cases[number], number.to_string()).unwrap();
    }
    let mut batches = Vec::new();
    for (agent, passes) in [("good", 9), ("fair", 6), ("poor", 1)] {
        let script = format!("test $(cat) -lt {passes}");
        let _worker = Process::start(&mut baton.command(&[
            "worker",
            "--agent",
            agent,
            "--concurrency",
            "4",
            "--",
            "sh",
            "-c",
            &script,
        ]));
        let mut command = vec!["batch", "--agent", agent, "--title", agent, "--concurrency", "4"];
        command.extend(cases.iter().map(String::as_str));
        assert_eq!(baton.cli(&command).await.code, 1);
        batches.push(text(&baton.cli(&["batch", "list", "--json"]).await.json()[0]["id"]));
    }
    let printed = baton.cli(&["batch", "compare", &batches[0], &batches[1]]).await.stdout;
    for expected in [
        "A: good (good) passed 9 of 10: 90% (95% interval 60% to 98%), cost unknown",
        "B: fair (fair) passed 6 of 10: 60% (95% interval 31% to 83%)",
        "They differ in 3 of 10 cases. That could be chance (p = 0.250).",
    ] {
        assert!(printed.contains(expected), "{printed}");
    }
    let differing = printed.lines().filter(|line| line.contains("differs")).map(|line| &line[..5]);
    assert_eq!(Vec::from_iter(differing), ["case6", "case7", "case8"]);
    for (a, b, expected) in [(0, 2, "A did better"), (2, 0, "B did better")] {
        let printed = baton.cli(&["batch", "compare", &batches[a], &batches[b]]).await.stdout;
        assert!(printed.contains(expected), "{printed}");
    }
}

#[tokio::test]
async fn a_verdict_stays_apart_from_the_gate_and_a_stop_counts_for_neither_agent() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let items = json!([{ "caseName": "x", "brief": "x" }, { "caseName": "y", "brief": "y" }]);
    let create = async |more| {
        let input = merged(json!({ "agent": "coder", "items": items, "title": "Try" }), more);
        member.mutate("batchCreate", input, "batch { id items { id caseName } }").await
    };
    assert_eq!(refusal(&create(json!({ "repeats": 0 })).await), "INVALID_INPUT");
    let (a, mut runs) = (create(json!({ "repeats": 2 })).await["batch"].take(), Vec::new());
    assert_eq!(each(&a["items"], "/caseName"), ["x", "y", "x", "y"]);
    let judge = async |api: &Api, run: &Claim, more| {
        refusal(&api.mutate("runVerdictSet", merged(json!({ "id": run.run }), more), "").await)
            .to_owned()
    };
    for accepted in [true, true, false, true] {
        let run = baton.agent().claim(json!({})).await;
        run.emit(json!([{ "gateVerdict": { "accepted": accepted, "checks": [] } }])).await;
        assert_eq!(judge(&member, &run, json!({ "passed": true })).await, "INVALID_TRANSITION");
        run.complete("done").await;
        runs.push(run);
    }
    let b = create(json!({})).await["batch"].take();
    member.stop(&text(&b["items"][1]["id"])).await;
    baton.agent().claim(json!({})).await.complete("done").await;

    assert_eq!(
        judge(&baton.caller("guest", "viewer"), &runs[2], json!({ "passed": true })).await,
        "FORBIDDEN"
    );
    judge(&member, &runs[2], json!({ "passed": false })).await;
    judge(&colleague, &runs[2], json!({ "passed": false })).await;
    judge(&colleague, &runs[2], json!({ "passed": true, "note": "The gate is wrong." })).await;
    judge(&member, &runs[2], json!({})).await;
    assert_eq!(
        member.read("run", &runs[2].run, "gateOutcome verdicts { author passed note }").await,
        json!({ "gateOutcome": "REJECTED", "verdicts": [{ "author": "colleague", "passed": true, "note": "The gate is wrong." }] })
    );
    let query =
        "query($a: ID!, $b: ID!, $by: Boolean) { batchComparison(a: $a, b: $b, byVerdict: $by) {
        a { passed trials leftOut } b { passed trials leftOut } cases { counts differs }
    } }";
    for (by_verdict, passed) in [(false, 1), (true, 2)] {
        let expected = json!({
            "a": { "passed": passed, "trials": 2, "leftOut": 2 },
            "b": { "passed": 1, "trials": 1, "leftOut": 1 },
            "cases": [{ "counts": true, "differs": !by_verdict }, { "counts": false, "differs": false }],
        });
        assert_eq!(
            member.get(query, json!({ "a": a["id"], "b": b["id"], "by": by_verdict })).await,
            expected
        );
    }

    for item in each(&a["items"], "/id") {
        assert_eq!(member.read("batch", &text(&a["id"]), "title").await["title"], "Try");
        member.mutate("sessionErase", json!({ "id": item }), "").await;
    }
    baton.indexed().await;
    assert_eq!(
        member.read("batch", &text(&a["id"]), "title agent").await,
        json!({ "title": null, "agent": null })
    );
    assert_eq!(baton.database.count("verdicts").await, 0);
}
