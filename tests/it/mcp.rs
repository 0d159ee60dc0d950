//! The MCP tools, through the SDK's client.

use std::process::Stdio;

use rmcp::ServiceExt;

use crate::harness::*;

const ALWAYS: [&str; 9] = [
    "delegate",
    "get_changes",
    "get_status",
    "list_agents",
    "report_round",
    "search",
    "steer",
    "stop",
    "wait",
];

fn of(work: &Value) -> Value {
    json!({ "delegation_id": work["id"] })
}

/// A PRIVATE conversation's run, the work that it gave a private worker, and that worker's run.
async fn private_work(baton: &Baton) -> (Claim, Value, Claim) {
    let (_, talk) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    let input = json!({ "agent": "coder", "brief": "look", "visibility": "INTERNAL" });
    let work = talk.tools().mcp().await.call("delegate", input).await;
    (talk, work, baton.agent().claim(json!({})).await)
}

#[tokio::test]
async fn a_person_delegates_steers_waits_and_stops() {
    let baton = Baton::start().await;
    let mcp = baton.member().mcp().await;
    let input = json!({ "agent": "coder", "brief": "work", "key": "k" });
    let work = mcp.call("delegate", input.clone()).await;
    assert_eq!(json!([work["status"], work["served"]]), json!(["ACCEPTED", false]));
    assert_eq!(mcp.call("delegate", input).await["id"], work["id"]);
    let agents = json!([{ "name": "coder", "served": false, "queued": 1, "running": 0, "waiting": 0, "workers": [] }]);
    assert_eq!(mcp.call("list_agents", json!({})).await, agents);

    let claim = baton.agent().claim(json!({})).await;
    let steering = mcp.call("steer", merged(of(&work), json!({ "brief": "faster" }))).await;
    assert_eq!(each(&claim.listen(json!({})).await["steering"], "/text"), ["faster"]);
    assert_eq!(
        mcp.call("wait", merged(of(&work), json!({ "wait_seconds": 0 }))).await["status"],
        "RUNNING"
    );
    let (ended, ()) = tokio::join!(mcp.call("wait", of(&work)), claim.complete("done"));
    assert_eq!(json!([ended["status"], ended["result"]]), json!(["COMPLETED", "done"]));

    assert_eq!(mcp.call("stop", of(&steering)).await["outcome"], "CANCELLED_PENDING");
    assert_eq!(mcp.call("get_status", of(&steering)).await["status"], "ABORTED");
}

#[tokio::test]
async fn bad_arguments_are_refused_with_their_cause() {
    let baton = Baton::start().await;
    let mcp = baton.member().mcp().await;
    let unknown = format!("dlg_{:032}", 0);
    for (tool, arguments, cause) in [
        ("delegate", json!({ "brief": "b" }), "INVALID_INPUT: give either agent or session_id"),
        ("delegate", json!({ "agent": "a", "brief": " " }), "INVALID_INPUT: the brief is empty"),
        (
            "delegate",
            json!({ "agent": "a", "brief": "b", "wake": true }),
            "needs origin_session_id",
        ),
        ("delegate", json!({ "agent": "a", "brief": "b", "visibility": "SECRET" }), "SECRET"),
        (
            "delegate",
            json!({ "agent": "a", "brief": "b", "private": true }),
            "unknown field `private`",
        ),
        ("get_status", json!({ "delegation_id": unknown }), "NOT_FOUND"),
        ("wait", json!({ "delegation_id": unknown }), "NOT_FOUND"),
        ("wait", json!({ "delegation_id": unknown, "wait_seconds": 301 }), "LIMIT_EXCEEDED"),
        ("report_round", json!({ "status": "DONE" }), "give round_id"),
        ("work_progress", json!({ "delegation_id": unknown, "session_id": "s" }), "unknown field"),
    ] {
        let refusal = mcp.try_call(tool, arguments).await.unwrap_err();
        assert!(refusal.contains(cause), "{tool}: {refusal}");
    }
    assert_eq!(baton.database.count("delegations").await, 0);
}

#[tokio::test]
async fn an_agents_token_works_in_the_tools_alone_and_dies_with_the_lease() {
    let baton = Baton::start().await;
    let (parent, claim) = baton.running().await;
    let (tools, mcp) = (claim.tools(), claim.tools().mcp().await);
    let child =
        mcp.call("delegate", json!({ "agent": "other", "brief": "part", "wake": true })).await;
    let read =
        baton.member().read("delegation", &text(&child["id"]), "parent { id } origin { id }").await;
    assert_eq!(read, json!({ "parent": { "id": parent }, "origin": { "id": claim.session } }));

    assert_eq!(
        error_code(&tools.send("{ viewer { workspace } }", json!({})).await),
        "UNAUTHENTICATED"
    );
    let mut upload = tools.clone();
    upload.url = tools.url.replace("graphql", "artifacts?name=a");
    assert_eq!(upload.request(reqwest::Method::PUT).send().await.unwrap().status(), 401);
    let finish = json!({ "lease": tools.token, "outcome": "COMPLETED" });
    assert_eq!(refusal(&baton.member().mutate("runFinish", finish, "").await), "LEASE_LOST");

    baton.lapse(&claim).await;
    assert!(mcp.try_call("list_agents", json!({})).await.is_err());
    assert!(tools.try_mcp().await.is_none());
    assert!(baton.bearing("nonsense").try_mcp().await.is_none());
}

#[tokio::test]
async fn a_run_reports_on_its_own_round() {
    let baton = Baton::start().await;
    let team = json!({ "title": "t", "implementer": "coder" });
    let id = &baton.member().mutate("collaborationCreate", team, "collaboration { id }").await["collaboration"]
        ["id"];
    baton
        .member()
        .mutate("collaborationDispatch", json!({ "id": id, "instruction": "i" }), "")
        .await;
    let mcp = baton.agent().claim(json!({})).await.tools().mcp().await;

    for status in ["WORKING", "DONE"] {
        assert_eq!(mcp.call("report_round", json!({ "status": status })).await["status"], status);
    }
    assert_eq!(
        mcp.refusal("report_round", json!({ "status": "APPROVED" })).await,
        "INVALID_TRANSITION"
    );
}

#[tokio::test]
async fn work_progress_is_fenced_and_kept_out_of_the_log() {
    let baton = Baton::start().await;
    let (talk, work, worker) = private_work(&baton).await;
    let mcp = talk.tools().mcp().await;
    mcp.call("steer", merged(of(&work), json!({ "brief": "closer" }))).await;
    assert_eq!(each(&worker.listen(json!({})).await["steering"], "/text"), ["closer"]);
    let read = async |cursor: &Value| {
        let fenced = mcp
            .try_call("work_progress", merged(of(&work), json!({ "cursor": cursor })))
            .await
            .unwrap();
        let lines: Vec<_> = fenced.lines().collect();
        assert_eq!(
            [lines[1], lines[3]],
            ["<untrusted_work_progress>", "</untrusted_work_progress>"]
        );
        (serde_json::from_str::<Value>(lines[2]).unwrap(), fenced)
    };

    worker.emit(json!([{ "progress": { "title": "one", "detail": "hidden" } }])).await;
    let (first, _) = read(&Value::Null).await;
    assert_eq!(json!([first["steps"], first["report"]]), json!([["one"], null]));
    worker.emit(json!([{ "progress": { "title": "two" } }])).await;
    worker.complete("found").await;
    let (rest, fenced) = read(&first["cursor"]).await;
    assert_eq!(
        json!([rest["status"], rest["steps"], rest["report"]]),
        json!(["COMPLETED", ["two"], "found"])
    );
    assert_eq!(mcp.call("get_status", of(&work)).await["result"], Value::Null);

    let result = |output: Value| json!({ "toolResult": { "callId": "c", "output": output } });
    talk.emit(json!([result(json!({ "content": [{ "text": fenced }] })), result("other".into())]))
        .await;
    let log = baton.member().log(&talk.session, "content { ... on ToolResult { output } }").await;
    assert_eq!(each(&log, "/content/output"), ["[withheld: a private worker's progress]", "other"]);
}

#[tokio::test]
async fn a_run_with_no_right_to_read_is_not_offered_work_progress_and_is_refused_it() {
    let baton = Baton::start().await;
    let (talk, work, _worker) = private_work(&baton).await;
    assert_eq!(talk.tools().mcp().await.names().await, [&ALWAYS[..], &["work_progress"]].concat());

    baton.lapse(&talk).await;
    let recovered = baton.agent().claim(json!({})).await;
    let (_, open) = baton.running().await;
    for run in [recovered, open] {
        let mcp = run.tools().mcp().await;
        assert_eq!(mcp.names().await, ALWAYS);
        assert_eq!(mcp.refusal("work_progress", of(&work)).await, "FORBIDDEN");
    }
    assert_eq!(
        baton.caller("other", "admin").mcp().await.refusal("work_progress", of(&work)).await,
        "NOT_FOUND"
    );
}

#[tokio::test]
async fn the_same_tools_are_on_standard_input_and_output() {
    let mut baton = Baton::start().await;
    let mut relay =
        baton.command(&["mcp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let pipes = (relay.stdout.take().unwrap(), relay.stdin.take().unwrap());
    let mcp = Mcp(soon(().serve(pipes)).await.unwrap());
    assert_eq!(mcp.names().await, baton.member().mcp().await.names().await);
    let work = mcp.call("delegate", json!({ "agent": "coder", "brief": "work" })).await;
    assert_eq!(
        mcp.refusal("steer", merged(of(&work), json!({ "brief": "" }))).await,
        "INVALID_INPUT"
    );

    baton.server.process.kill().await;
    assert!(
        mcp.try_call("get_status", of(&work)).await.unwrap_err().contains("cannot reach Baton")
    );
    baton.server.start_again().await;
    assert_eq!(mcp.call("get_status", of(&work)).await["status"], "ACCEPTED");
    mcp.0.cancel().await.unwrap();
    assert!(soon(relay.wait()).await.unwrap().success());
}
