//! Following lists, agents and runs.

use crate::{
    collaborations::{create, dispatch},
    feed::stream_cursor,
    harness::*,
};

async fn follow(api: &Api, field: &str, arguments: &str, rows: &str) -> Socket {
    let after = stream_cursor(api).await;
    let query =
        format!("subscription {{ {field}(after: {after} {arguments}) {{ {rows} removedIds }} }}");
    api.subscribe(&query, json!({})).await
}

/// The first result that meets a condition. A state may be repeated or skipped on the way.
async fn first_where(socket: &mut Socket, holds: impl Fn(&Value) -> bool) -> Value {
    loop {
        let result = socket.next().await;
        if holds(&result) {
            return result;
        }
    }
}

async fn archive(baton: &Baton, visibility: &str) -> Value {
    let (_, claim) =
        baton.running_as(json!({ "caseName": "circle", "visibility": visibility })).await;
    claim.complete("done").await;
    let run = baton.member().read("run", &claim.run, "session { id } archive { id caseId }").await;
    merged(run["archive"].clone(), json!({ "session": run["session"]["id"] }))
}

#[tokio::test]
async fn a_filtered_list_says_when_a_row_comes_and_when_it_leaves() {
    let baton = Baton::start().await;
    let filter = r#"filter: { agent: "coder", statuses: [RUNNING] }"#;
    let mut changes =
        follow(&baton.admin(), "delegationChanges", filter, "delegations { id }").await;
    // Neither may be named, not even as leaving: that would tell the private one's agent.
    let (hidden, secret) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    secret.complete("done").await;
    let other = baton.member().delegate(json!({ "target": { "agent": "other" } })).await;

    let (id, claim) = baton.running().await;
    let is_of_others = |it: &Value| [&hidden, &other].iter().any(|id| it.to_string().contains(*id));
    let came =
        first_where(&mut changes, |it| is_of_others(it) || it["delegations"] != json!([])).await;
    assert_eq!(came, json!({ "delegations": [{ "id": id }], "removedIds": [] }));
    claim.complete("done").await;
    assert_eq!(changes.next().await, json!({ "delegations": [], "removedIds": [id] }));
}

#[tokio::test]
async fn erased_work_leaves_a_list_that_was_filtered_by_its_content() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    claim.complete("done").await;
    baton.indexed().await;
    let filter = r#"filter: { agent: "coder" }"#;
    let mut changes = follow(&baton.member(), "delegationChanges", filter, "").await;
    baton.member().mutate("sessionErase", json!({ "id": id }), "").await;
    first_where(&mut changes, |it| it["removedIds"] == json!([id])).await;
    assert_eq!(baton.database.count("delegations where excerpt <> ''").await, 0);
}

#[tokio::test]
async fn a_requester_lists_and_follows_their_private_workers_and_no_one_else_does() {
    let baton = Baton::start().await;
    let (talk, run) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    let filters = [
        format!("privateWorkersOf: {:?}", run.session),
        format!("parentId: {talk:?}"),
        r#"requester: "requester", statuses: [ACCEPTED]"#.to_owned(),
    ];
    let argument = format!("filter: {{ {} }}", filters[0]);
    let mut changes =
        follow(&baton.member(), "delegationChanges", &argument, "delegations { id }").await;
    let worker =
        run.api.delegate(json!({ "target": { "agent": "clerk" }, "visibility": "INTERNAL" })).await;
    assert_eq!(changes.next().await["delegations"], json!([{ "id": worker }]));

    let list = async |api: Api, filter: &str| {
        let query = format!("{{ delegations(filter: {{ {filter} }}) {{ nodes {{ id }} }} }}");
        each(&api.get(&query, json!({})).await["nodes"], "/id")
    };
    for filter in &filters {
        assert_eq!(list(baton.member(), filter).await, [&*worker], "{filter}");
        assert_eq!(list(baton.admin(), filter).await, [""; 0], "{filter}");
    }
    assert_eq!(list(baton.member(), r#"requester: "requester""#).await, [&*worker, &talk]);
    assert_eq!(list(baton.member(), r#"agent: "clerk""#).await, [""; 0]);
}

#[tokio::test]
async fn a_collaboration_is_delivered_when_its_work_dies_without_a_report() {
    let baton = Baton::start().await;
    let (member, fields) = (baton.member(), "status work { status }");
    let rows = format!("collaborations {{ {fields} }}");
    let mut list = follow(&member, "collaborationChanges", "", &rows).await;
    let id = create(&member, json!({})).await;
    assert_eq!(list.next().await["collaborations"], json!([{ "status": "IDLE", "work": null }]));

    dispatch(&member, &id).await;
    let query = format!("subscription {{ collaboration(id: {id:?}) {{ {fields} }} }}");
    let mut one = member.subscribe(&query, json!({})).await;
    assert_eq!(one.next().await["work"]["status"], "ACCEPTED");
    baton.agent().claim(json!({})).await.finish("FAILED").await;
    let dead = json!({ "status": "SENT", "work": { "status": "FAILED" } });
    first_where(&mut list, |it| it["collaborations"][0] == dead).await;
    first_where(&mut one, |it| *it == dead).await;
}

#[tokio::test]
async fn batches_are_followed_and_a_private_one_only_by_its_owner() {
    let baton = Baton::start().await;
    let rows = "batches { visibility ended }";
    let mut own = follow(&baton.member(), "batchChanges", "", rows).await;
    let mut others = follow(&baton.admin(), "batchChanges", "", rows).await;
    for visibility in ["PRIVATE", "WORKSPACE"] {
        let items = json!([{ "caseName": "a", "brief": "b" }]);
        let input = json!({ "agent": "coder", "items": items, "visibility": visibility });
        baton.member().mutate("batchCreate", input, "").await;
        assert_eq!(own.next().await["batches"][0]["visibility"], visibility);
    }
    let shared = |ended| json!([{ "visibility": "WORKSPACE", "ended": ended }]);
    assert_eq!(others.next().await["batches"], shared(false));
    for _ in 0..2 {
        baton.agent().claim(json!({ "waitSeconds": 30 })).await.complete("done").await;
    }
    first_where(&mut others, |it| it["batches"] == shared(true)).await;
}

#[tokio::test]
async fn versions_and_their_case_come_and_go() {
    let baton = Baton::start().await;
    let member = baton.member();
    let mut versions = follow(&member, "archiveChanges", "", "archives { id }").await;
    let mut cases = follow(&member, "caseChanges", "", "cases { latest { id } }").await;
    let mut others = follow(&baton.admin(), "archiveChanges", "", "archives { id }").await;
    let is_latest = |of: &Value, changes: &Value| changes["cases"][0]["latest"]["id"] == of["id"];

    let (first, second) = (archive(&baton, "PRIVATE").await, archive(&baton, "PRIVATE").await);
    first_where(&mut versions, |it| {
        items(&it["archives"]).iter().any(|it| it["id"] == second["id"])
    })
    .await;
    first_where(&mut cases, |it| is_latest(&second, it)).await;
    let case = member.read("node", &text(&first["caseId"]), "... on Case { name }").await;
    assert_eq!(case["name"], "circle");

    member.mutate("archiveDelete", json!({ "id": second["id"] }), "").await;
    first_where(&mut versions, |it| it["removedIds"] == json!([second["id"]])).await;
    first_where(&mut cases, |it| is_latest(&first, it)).await;
    member.mutate("sessionErase", json!({ "id": first["session"] }), "").await;
    first_where(&mut versions, |it| it["removedIds"] == json!([first["id"]])).await;
    first_where(&mut cases, |it| it["removedIds"] == json!([first["caseId"]])).await;

    let shared = archive(&baton, "WORKSPACE").await;
    assert_eq!(
        others.next().await,
        json!({ "archives": [{ "id": shared["id"] }], "removedIds": [] })
    );
}

#[tokio::test]
async fn agents_are_delivered_as_their_work_and_their_workers_change_on_any_replica() {
    let baton = Baton::start().await;
    let query = "subscription { agents { served queued workers { fault } } }";
    let replica = baton.replica().await;
    let mut agents = replica.member().subscribe(query, json!({})).await;
    assert_eq!(agents.next().await, json!([]));

    let id = baton.member().delegate(json!({})).await;
    first_where(&mut agents, |it| it[0]["queued"] == 1).await;
    baton.member().stop(&id).await;
    first_where(&mut agents, |it| *it == json!([])).await;
    baton.agent().try_claim(json!({})).await;
    first_where(&mut agents, |it| it[0]["served"] == true).await;
    first_where(&mut agents, |it| *it == json!([])).await;
    for fault in [json!(null), json!("full"), json!(null)] {
        let beat = json!({ "agent": "coder", "worker": { "name": "w" }, "fault": fault });
        baton.agent().mutate("workerHeartbeat", beat, "").await;
        first_where(&mut agents, |it| it[0]["workers"] == json!([{ "fault": fault }])).await;
    }
}

#[tokio::test]
async fn a_run_is_delivered_as_its_usage_its_files_and_its_lifecycle_change() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let query = "subscription($id: ID!) {
        run(id: $id) { lifecycle markdown usage { inputTokens } artifacts { nodes { name } } }
    }";
    let mut run = baton.member().subscribe(query, json!({ "id": claim.run })).await;
    assert_eq!(run.next().await["markdown"], false);
    let text = json!({ "assistantText": { "text": "*a*", "markdown": true } });
    claim.emit(json!([text, { "usage": { "inputTokens": 7 } }])).await;
    first_where(&mut run, |it| it["usage"]["inputTokens"] == 7 && it["markdown"] == true).await;
    claim.upload("notes", "output", "").await;
    first_where(&mut run, |it| it["artifacts"]["nodes"][0]["name"] == "notes").await;

    // The delegation stays WAITING, so only the run can tell of this.
    claim.ask(json!({})).await;
    baton.lapse(&claim).await;
    first_where(&mut run, |it| it["lifecycle"] == "LOST").await;
    assert_eq!(baton.member().status(&id).await, "WAITING");
}

#[tokio::test]
async fn a_run_has_its_own_brief_and_says_whether_its_result_is_markdown() {
    let baton = Baton::start().await;
    let (id, first) = baton.running_as(json!({ "brief": "\n Old brief \nand more" })).await;
    first.finish("FAILED").await;
    baton.member().mutate("delegationResume", json!({ "id": id, "brief": "New" }), "").await;
    let second = baton.agent().claim(json!({})).await;
    second.try_finish(json!({ "outcome": "COMPLETED", "result": "*a*", "markdown": true })).await;

    let run = baton.member().read("run", &second.run, "brief delegation { name markdown }").await;
    assert_eq!(
        run,
        json!({ "brief": "New", "delegation": { "name": "Old brief", "markdown": true } })
    );
}

#[tokio::test]
async fn subscribers_to_one_document_each_get_their_own_view_of_a_change() {
    let baton = Baton::start().await;
    let callers = [baton.member(), baton.admin(), baton.caller("guest", "viewer"), baton.member()];
    let mut subscribers = Vec::new();
    for (caller, rows) in callers.iter().flat_map(|it| [(it, "id name"), (it, "id name actions")]) {
        let rows_of = format!("delegations {{ {rows} }}");
        subscribers.push((caller, rows, follow(caller, "delegationChanges", "", &rows_of).await));
    }
    for visibility in ["WORKSPACE", "PRIVATE", "WORKSPACE", "PRIVATE"] {
        let id = baton.member().delegate(json!({ "visibility": visibility })).await;
        for (caller, rows, socket) in &mut subscribers {
            assert_eq!(
                socket.next().await["delegations"][0],
                caller.read("delegation", &id, rows).await
            );
        }
    }
}
