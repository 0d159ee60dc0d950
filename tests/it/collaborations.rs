use futures_util::future::join_all;

use crate::harness::*;

const ENTRIES: &str = "subscription($id: ID!, $after: String) {
    collaborationTimeline(collaborationId: $id, after: $after) { entries { status } cursor }
}";

pub async fn create(api: &Api, input: Value) -> String {
    let input = merged(json!({ "title": "title", "implementer": "coder" }), input);
    text(
        &api.mutate("collaborationCreate", input, "collaboration { id }").await["collaboration"]["id"],
    )
}

pub async fn try_dispatch(api: &Api, id: &str, input: Value) -> Value {
    let input = merged(json!({ "id": id, "instruction": "build it" }), input);
    api.mutate("collaborationDispatch", input, "round { id number }").await
}

pub async fn dispatch(api: &Api, id: &str) -> String {
    text(&try_dispatch(api, id, json!({})).await["round"]["id"])
}

/// The new revision, or else the code of the refusal.
pub async fn report(api: &Api, round: &str, status: &str, summary: &str) -> String {
    let input = json!({ "roundId": round, "status": status, "summary": summary });
    let reply = api.mutate("collaborationReport", input, "collaboration { revision }").await;
    reply["collaboration"]["revision"].as_i64().map_or(refusal(&reply).into(), |it| it.to_string())
}

/// Each entry as its revision, round, source, statuses and summary.
async fn timeline(api: &Api, id: &str, filter: &str) -> Vec<String> {
    let entry = "revision round { number } source previousStatus status summary";
    let fields = format!("timeline(first: 100 {filter}) {{ nodes {{ {entry} }} }}");
    let line = |it: &Value| {
        let [source, from, to, summary] = ["source", "previousStatus", "status", "summary"]
            .map(|field| it[field].as_str().unwrap_or_default());
        format!("{} r{} {source} {from}>{to} {summary}", it["revision"], it["round"]["number"])
            .trim()
            .to_owned()
    };
    items(&api.read("collaboration", id, &fields).await["timeline"]["nodes"])
        .iter()
        .map(line)
        .collect()
}

/// A collaboration, its first round, and the implementer's claim on it.
async fn started(baton: &Baton, input: Value) -> (String, String, Claim) {
    let id = create(&baton.member(), input).await;
    let round = dispatch(&baton.member(), &id).await;
    (id, round, baton.agent().claim(json!({})).await)
}

fn done(result: &str) -> Value {
    json!({ "outcome": "COMPLETED", "result": result, "report": { "status": "DONE" } })
}

#[tokio::test]
async fn rework_goes_round_in_one_session_until_approval() {
    let baton = Baton::start().await;
    let (owner, mut rounds, mut sessions) = (baton.member(), Vec::new(), Vec::new());
    let id = create(&owner, json!({})).await;
    for verdict in ["CHANGES_REQUESTED", "CHANGES_REQUESTED", "APPROVED"] {
        let round = dispatch(&owner, &id).await;
        let claim = baton.agent().claim(json!({})).await;
        report(&claim.api, &round, "WORKING", "").await;
        claim.say(&["APPROVED"]).await;
        claim.try_finish(done("the result")).await;
        report(&owner, &round, "REVIEWING", "").await;
        report(&owner, &round, verdict, "why").await;
        rounds.push(round);
        sessions.push(claim.session);
    }
    assert!(sessions.iter().all(|session| *session == sessions[0]));
    let all = timeline(&owner, &id, "").await;
    let last = [
        "12 r3 requester CHANGES_REQUESTED>SENT",
        "13 r3 coder SENT>WORKING",
        "14 r3 coder WORKING>DONE",
        "15 r3 requester DONE>REVIEWING",
        "16 r3 requester REVIEWING>APPROVED why",
    ];
    assert_eq!(all[10..], last);
    assert_eq!(timeline(&owner, &id, "currentRound: true").await, last);
    assert_eq!(timeline(&owner, &id, &format!("roundId: {:?}", rounds[1])).await, all[5..10]);
}

#[tokio::test]
async fn a_repeat_changes_nothing_and_a_new_summary_adds_no_entry() {
    let baton = Baton::start().await;
    let (id, round, claim) = started(&baton, json!({})).await;
    for (status, summary, revision) in [
        ("WORKING", "a", "3"),
        ("WORKING", " a\n", "3"),
        ("WORKING", "b", "4"),
        ("WORKING", "", "4"),
        ("DONE", "c", "5"),
    ] {
        assert_eq!(report(&claim.api, &round, status, summary).await, revision);
    }
    assert_eq!(
        timeline(&baton.member(), &id, "").await,
        ["2 r1 requester IDLE>SENT", "3 r1 coder SENT>WORKING a", "5 r1 coder WORKING>DONE c"]
    );
}

#[tokio::test]
async fn only_the_right_party_reports_the_next_step_of_the_current_round() {
    let baton = Baton::start().await;
    let (owner, admin) = (baton.member(), baton.caller("admin", "admin"));
    let (_, stranger) = baton.running().await;
    let (id, round, claim) = started(&baton, json!({})).await;
    for (api, status, code) in [
        (&claim.api, "APPROVED", "INVALID_TRANSITION"),
        (&claim.api, "SENT", "INVALID_TRANSITION"),
        (&claim.api, "IDLE", "INVALID_TRANSITION"),
        (&owner, "WORKING", "FORBIDDEN"),
        (&stranger.api, "WORKING", "FORBIDDEN"),
        (&baton.agent(), "WORKING", "FORBIDDEN"),
        (&claim.api, "DONE", "3"),
        (&claim.api, "REVIEWING", "FORBIDDEN"),
        (&admin, "REVIEWING", "FORBIDDEN"),
        (&owner, "APPROVED", "INVALID_TRANSITION"),
    ] {
        assert_eq!(report(api, &round, status, "").await, code, "{status}");
    }

    let next = dispatch(&owner, &id).await;
    assert_eq!(report(&owner, &round, "REVIEWING", "").await, "STALE_ROUND");
    assert_eq!(report(&claim.api, &next, "WORKING", "").await, "FORBIDDEN");
    assert_eq!(refusal(&claim.try_finish(done("late")).await), "STALE_ROUND");
    claim.finish("COMPLETED").await;

    let lost = baton.agent().claim(json!({})).await;
    baton.lapse(&lost).await;
    assert_eq!(report(&lost.api, &next, "WORKING", "").await, "LEASE_LOST");
    let state = owner.read("collaboration", &id, "status round { delegation { status } }").await;
    assert_eq!(
        state,
        json!({ "status": "SENT", "round": { "delegation": { "status": "RECOVERING" } } })
    );
}

#[tokio::test]
async fn done_hands_the_instruction_and_the_result_to_a_reviewing_agent() {
    let baton = Baton::start().await;
    let (id, round, claim) =
        started(&baton, json!({ "reviewer": "critic", "visibility": "PRIVATE" })).await;
    let failed = merged(done("the result"), json!({ "outcome": "FAILED" }));
    assert_eq!(refusal(&claim.try_finish(failed).await), "INVALID_INPUT");
    for _ in 0..2 {
        assert_eq!(refusal(&claim.try_finish(done("the result")).await), "");
    }
    assert_eq!(baton.database.count("delegations").await, 2);
    let review = baton.agent().claim(json!({ "agent": "critic" })).await;
    assert!(review.messages[0].contains("build it") && review.messages[0].contains("the result"));
    assert_eq!(review.api.read("collaboration", &id, "title").await["title"], "title");
    assert_eq!(report(&baton.member(), &round, "REVIEWING", "").await, "FORBIDDEN");

    report(&review.api, &round, "REVIEWING", "").await;
    report(&review.api, &round, "APPROVED", "fine").await;
    assert_eq!(timeline(&baton.member(), &id, "").await[3], "5 r1 critic REVIEWING>APPROVED fine");
    assert_eq!(
        timeline(&baton.caller("admin", "admin"), &id, "").await[3],
        "5 r1  REVIEWING>APPROVED"
    );
}

#[tokio::test]
async fn replicas_that_race_one_report_record_it_once() {
    let baton = Baton::start().await;
    let replica = baton.replica().await;
    for _ in 0..10 {
        let (id, round, claim) = started(&baton, json!({})).await;
        let both = [claim.api.clone(), replica.bearing(&claim.api.token)];
        assert_eq!(
            join_all(both.iter().map(|it| report(it, &round, "WORKING", "a"))).await,
            ["3"; 2]
        );
        let rivals =
            both.iter().zip(["DONE", "FAILED"]).map(|(it, status)| report(it, &round, status, ""));
        assert_eq!(join_all(rivals).await.iter().filter(|it| *it == "4").count(), 1);
        assert_eq!(timeline(&baton.member(), &id, "").await.len(), 3);
    }
}

#[tokio::test]
async fn a_failed_commit_leaves_no_trace() {
    let baton = Baton::start().await;
    let (id, _, claim) = started(&baton, json!({ "reviewer": "critic" })).await;
    let fail_at_commit = "
        create function fail() returns trigger language plpgsql as 'begin raise exception ''no''; end';
        create constraint trigger fail after insert on timeline_entries initially deferred
        for each row execute function fail()";
    baton.database.execute(fail_at_commit).await;
    let rows = "(select from events union all select from rounds union all select from keys) rows";
    let before = baton.database.count(rows).await;

    let again = json!({ "key": "k", "id": id, "instruction": "again" });
    let finish = merged(done("result"), json!({ "lease": claim.api.token }));
    for (name, input) in [("collaborationDispatch", again), ("runFinish", finish)] {
        let response =
            baton.member().send(&Api::mutation(name, ""), json!({ "input": input })).await;
        assert_eq!(error_code(&response), "INTERNAL");
    }
    let refused = try_dispatch(&baton.member(), &id, json!({ "instruction": " " })).await;
    assert_eq!(refusal(&refused), "INVALID_INPUT");
    assert_eq!(baton.database.count(rows).await, before);
    assert_eq!(baton.member().read("collaboration", &id, "revision").await["revision"], 2);
    assert_eq!(refusal(&claim.heartbeat().await), "");
}

#[tokio::test]
async fn a_subscriber_resumes_across_a_reset_and_a_restart() {
    let mut baton = Baton::start().await;
    let (owner, (id, round, claim)) = (baton.member(), started(&baton, json!({})).await);
    let page = owner.read("collaboration", &id, "timeline { streamCursor }").await;
    let after = &page["timeline"]["streamCursor"];
    let mut socket = owner.subscribe(ENTRIES, json!({ "id": id, "after": after })).await;
    report(&claim.api, &round, "WORKING", "").await;
    let first = socket.next().await;
    assert_eq!(each(&first["entries"], "/status"), ["WORKING"]);

    report(&claim.api, &round, "WORKING", "a gap").await;
    for _ in 0..2 {
        owner.mutate("collaborationReset", json!({ "id": id }), "").await;
    }
    assert_eq!(report(&claim.api, &round, "DONE", "").await, "STALE_ROUND");
    assert_eq!(timeline(&owner, &id, "currentRound: true").await, [""; 0]);
    baton.server.crash_and_restart().await;

    let mut socket = owner.subscribe(ENTRIES, json!({ "id": id, "after": first["cursor"] })).await;
    for _ in 0..2 {
        assert_eq!(try_dispatch(&owner, &id, json!({ "key": "k" })).await["round"]["number"], 2);
    }
    assert_eq!(each(&socket.gather("entries", 2).await, "/status"), ["IDLE", "SENT"]);
}

#[tokio::test]
async fn a_summary_is_sanitized_when_it_is_stored_and_again_on_load() {
    let baton = Baton::start().await;
    let (id, round, claim) = started(&baton, json!({})).await;
    let secret = format!("gh{}_{}", 'p', "a1B".repeat(12));
    let split = format!("{}\u{200B}{}", &secret[..9], &secret[9..]);
    report(&claim.api, &round, "WORKING", &format!("\x1b[1mused {split}\nat 9fceb02 (E0308)"))
        .await;
    claim
        .append(json!([{ "content": { "progress": { "title": format!("used {secret}") } } }]))
        .await;
    let stored = "timeline_entries where summary = 'used [redacted] at 9fceb02 (E0308)'";
    assert_eq!(baton.database.count(stored).await, 1);
    assert_eq!(
        baton.database.count("events where content ->> 'title' = 'used [redacted]'").await,
        1
    );

    let unsanitized = format!(
        r#"update timeline_entries set summary = 'old {secret}';
           update collaborations set summary = 'old {secret}';
           update events set content = '{{"kind": "progress", "title": "old {secret}"}}'
           where kind = 'progress'"#
    );
    baton.database.execute(&unsanitized).await;
    let read =
        baton.member().read("collaboration", &id, "summary timeline { nodes { summary } }").await;
    let log = baton.member().log(&claim.session, "content { ... on Progress { title } }").await;
    assert_eq!(each(&log, "/content/title"), ["old [redacted]"]);
    assert_eq!([&read["summary"], &read["timeline"]["nodes"][1]["summary"]], ["old [redacted]"; 2]);
}
