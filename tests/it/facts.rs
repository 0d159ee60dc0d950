//! A run's five facts, each of which reads correctly whatever the others say.

use crate::harness::*;

const FACTS: &str = "lifecycle artifactCompleteness { complete missing } gateOutcome
    evidenceCompleteness { complete gaps } archival { archived reason }";

/// A run that lacks nothing.
struct Script {
    input: Value,
    events: Vec<Value>,
    roles: Vec<&'static str>,
    result: &'static str,
}

fn gate(accepted: bool) -> Value {
    let checks = json!([{ "name": "fit", "passed": accepted, "score": 0.5, "detail": "close" }]);
    json!({ "gateVerdict": { "accepted": accepted, "score": 0.5, "checks": checks } })
}

impl Script {
    fn whole() -> Self {
        let events = vec![
            json!({ "runMetadata": { "model": "m", "target": "t", "inputs": { "size": 1 } } }),
            json!({ "grounding": { "source": "spec" } }),
            json!({ "epochStarted": { "number": 1, "goal": "draw" } }),
            json!({ "toolCall": { "callId": "1", "tool": "pen", "group": "drawing" } }),
            json!({ "toolResult": { "callId": "1" } }),
            gate(true),
            json!({ "epochEnded": { "number": 1, "toolCalls": 1 } }),
            json!({ "finalSummary": { "text": "drawn" } }),
        ];
        let input = json!({ "caseName": "case9", "expectedRoles": ["RENDER", "OUTPUT"] });
        Self { input, events, roles: vec!["output", "render"], result: "done" }
    }

    async fn play(self, baton: &Baton) -> String {
        let (_, claim) = baton.running_as(self.input).await;
        claim.emit(self.events.into()).await;
        for role in self.roles {
            claim.upload(role, role, "bytes").await;
        }
        claim.complete(self.result).await;
        claim.run
    }
}

/// Every fact is that of a whole run, but for these.
async fn assert_facts(baton: &Baton, run: &str, differences: Value) {
    let whole = json!({
        "lifecycle": "COMPLETED",
        "artifactCompleteness": { "complete": true, "missing": [] },
        "gateOutcome": "ACCEPTED",
        "evidenceCompleteness": { "complete": true, "gaps": [] },
        "archival": { "archived": true, "reason": null },
    });
    assert_eq!(baton.member().read("run", run, FACTS).await, merged(whole, differences));
}

#[tokio::test]
async fn a_result_with_no_render_or_no_output_names_what_is_missing() {
    let baton = Baton::start().await;
    for (kept, missing) in [("output", "RENDER"), ("render", "OUTPUT")] {
        let run = Script { roles: vec![kept], ..Script::whole() }.play(&baton).await;
        let artifacts = json!({ "complete": false, "missing": [missing] });
        assert_facts(&baton, &run, json!({ "artifactCompleteness": artifacts })).await;
    }
}

#[tokio::test]
async fn a_finished_run_with_no_archive_says_why() {
    let baton = Baton::start().await;
    for (script, reason) in [
        (Script { input: json!({}), ..Script::whole() }, "NO_CASE"),
        (Script { result: "", ..Script::whole() }, "NO_RESULT"),
    ] {
        let archival = json!({ "archival": { "archived": false, "reason": reason } });
        assert_facts(&baton, &script.play(&baton).await, archival).await;
    }

    let member = baton.member();
    let reason = async |run: &str| {
        member.read("run", run, "archival { reason }").await["archival"]["reason"].take()
    };
    let (id, lost) = baton.running_as(Script::whole().input).await;
    assert_eq!(reason(&lost.run).await, "STILL_RUNNING");
    baton.lapse(&lost).await;
    let stopped = baton.agent().claim(json!({})).await;
    member.stop(&id).await;
    stopped.try_finish(json!({ "outcome": "STOPPED", "result": "half" })).await;
    assert_eq!([reason(&lost.run).await, reason(&stopped.run).await], ["LOST", "STOPPED"]);
}

#[tokio::test]
async fn an_archive_is_whole_after_a_crash() {
    let mut baton = Baton::start().await;
    let run = Script::whole().play(&baton).await;
    baton.server.crash_and_restart().await;
    assert_facts(&baton, &run, json!({})).await;
    assert_eq!(baton.member().files(&run).await, ["output=bytes", "render=bytes"]);
}

#[tokio::test]
async fn a_completed_run_is_rejected_by_its_last_gate() {
    let (baton, mut script) = (Baton::start().await, Script::whole());
    script.events.push(gate(false));
    let run = script.play(&baton).await;
    assert_facts(&baton, &run, json!({ "gateOutcome": "REJECTED" })).await;
    let verdict = "gate { accepted score checks { name passed score detail } }";
    let read = baton.member().read("run", &run, &format!("{verdict} epochs {{ {verdict} }}")).await;
    assert_eq!(read["gate"], gate(false)["gateVerdict"]);
    assert_eq!(read["epochs"][0]["gate"], gate(true)["gateVerdict"]);
}

#[tokio::test]
async fn recoverable_errors_leave_a_run_completed() {
    let (baton, mut script) = (Baton::start().await, Script::whole());
    let error = json!({ "runError": { "text": "timed out", "recoverable": true } });
    script.events.extend([error.clone(), error]);
    let run = script.play(&baton).await;
    assert_facts(&baton, &run, json!({})).await;
    let read = baton.member().read("run", &run, "counts { errors recoverableErrors }").await;
    assert_eq!(read["counts"], json!({ "errors": 2, "recoverableErrors": 2 }));
}

#[tokio::test]
async fn a_run_needs_no_epochs() {
    let (baton, mut script) = (Baton::start().await, Script::whole());
    script.events.retain(|event| !event.to_string().contains("epoch"));
    let run = script.play(&baton).await;
    assert_facts(&baton, &run, json!({})).await;
    let read =
        baton.member().read("run", &run, "epochs { number } counts { epochs toolCalls }").await;
    assert_eq!(read, json!({ "epochs": [], "counts": { "epochs": 0, "toolCalls": 1 } }));
}

#[tokio::test]
async fn a_wrong_tool_count_is_shown_beside_the_right_one() {
    let (baton, mut script) = (Baton::start().await, Script::whole());
    script.events[6]["epochEnded"]["toolCalls"] = json!(7);
    let run = script.play(&baton).await;
    let evidence = json!({ "complete": false, "gaps": ["COUNT_MISMATCH"] });
    assert_facts(&baton, &run, json!({ "evidenceCompleteness": evidence })).await;
    let read = baton.member().read("run", &run, "epochs { toolCalls reportedToolCalls }").await;
    assert_eq!(read["epochs"], json!([{ "toolCalls": 1, "reportedToolCalls": 7 }]));
}

#[tokio::test]
async fn missing_evidence_is_named() {
    let baton = Baton::start().await;
    for (dropped, gap) in [
        (0, "NO_METADATA"),
        (1, "NO_GROUNDING"),
        (4, "UNPAIRED_TOOL_CALL"),
        (6, "UNPAIRED_EPOCH"),
        (7, "NO_SUMMARY"),
    ] {
        let mut script = Script::whole();
        script.events.remove(dropped);
        let evidence = json!({ "evidenceCompleteness": { "complete": false, "gaps": [gap] } });
        assert_facts(&baton, &script.play(&baton).await, evidence).await;
    }
}

#[tokio::test]
async fn events_are_filtered_by_kind_and_epoch_and_usage_is_summed() {
    let (baton, mut script) = (Baton::start().await, Script::whole());
    let usage = json!({ "usage": { "inputTokens": 10, "costUsd": 0.25 } });
    script.events.extend([
        json!({ "epochStarted": { "number": 2 } }),
        usage.clone(),
        gate(true),
        usage,
    ]);
    let (member, run) = (baton.member(), script.play(&baton).await);
    for (filter, kinds) in [
        ("epoch: 1", "EpochStarted ToolCall ToolResult GateVerdict EpochEnded"),
        ("kinds: [GATE_VERDICT, GROUNDING]", "Grounding GateVerdict GateVerdict"),
        ("epoch: 2, kinds: [USAGE, TOOL_CALL]", "Usage Usage"),
        ("epoch: 3", ""),
    ] {
        let fields = format!("events({filter}) {{ nodes {{ content {{ __typename }} }} }}");
        let read = member.read("run", &run, &fields).await;
        assert_eq!(each(&read["events"]["nodes"], "/content/__typename").join(" "), kinds);
    }
    let read = member.read("run", &run, "usage { inputTokens outputTokens costUsd }").await;
    assert_eq!(read["usage"], json!({ "inputTokens": 20, "outputTokens": null, "costUsd": 0.5 }));
}

#[tokio::test]
async fn a_sum_of_tokens_is_exact_past_two_to_the_31() {
    let baton = Baton::start().await;
    let (_, claim) = baton.running().await;
    let usage = json!({ "usage": { "inputTokens": 3_000_000_000_u64, "outputTokens": 1, "cacheReadTokens": 7 } });
    claim.emit(json!([usage, usage])).await;
    claim.emit(json!([{ "usage": { "totalTokens": 10 } }])).await;
    let fields = "usage { inputTokens totalTokens cacheReadTokens cacheWriteTokens costUsd }";
    let sum = json!({
        "inputTokens": 6_000_000_000_u64,
        "totalTokens": 6_000_000_012_u64,
        "cacheReadTokens": 14,
        "cacheWriteTokens": null,
        "costUsd": null,
    });
    assert_eq!(baton.member().read("run", &claim.run, fields).await["usage"], sum);
}

#[tokio::test]
async fn a_case_that_answers_only_in_events_is_archived_without_what_it_abandoned() {
    let baton = Baton::start().await;
    let (_, claim) = baton.running_as(json!({ "caseName": "c" })).await;
    for (said, pieces) in [(["It is ", "NOT ", "sa"], 2), (["safe.", "Or", " not"], 2)] {
        claim.say(&said).await;
        claim.emit(json!([{ "textAbandoned": { "pieces": pieces } }])).await;
    }
    claim.complete("").await;
    let fields = "reply archival { archived } evidenceCompleteness { gaps }";
    let expected = json!({ "reply": "It is safe.", "archival": { "archived": true }, "evidenceCompleteness": { "gaps": [] } });
    assert_eq!(baton.member().read("run", &claim.run, fields).await, expected);
}
