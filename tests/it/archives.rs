//! Cases and their versions.

use futures_util::future::join_all;

use crate::harness::*;

async fn version(api: &Api, arguments: &str, fields: &str) -> Value {
    let query = format!("{{ archiveByVersion(caseName: \"case9\", {arguments}) {{ {fields} }} }}");
    api.get(&query, json!({})).await
}

async fn labels(api: &Api, visibility: &str) -> Vec<String> {
    let query = "query($visibility: Visibility) {
        case(name: \"case9\", visibility: $visibility) { versions { nodes { label } } } }";
    let case = api.get(query, json!({ "visibility": visibility })).await;
    if case.is_null() { Vec::new() } else { each(&case["versions"]["nodes"], "/label") }
}

async fn archive(baton: &Baton, owner: &Api, visibility: &str) -> Value {
    owner.delegate(json!({ "caseName": "case9", "visibility": visibility })).await;
    let claim = baton.agent().claim(json!({})).await;
    claim.complete("done").await;
    owner.read("run", &claim.run, "archive { id label run { id } }").await["archive"].take()
}

#[tokio::test]
async fn each_version_gives_only_its_own_events_epochs_frames_and_files() {
    let baton = Baton::start().await;
    let member = baton.member();
    for number in 1..=3 {
        let (_, claim) = baton.running_as(json!({ "caseName": "case9" })).await;
        let own = format!("version {number}");
        claim.emit(json!([{ "epochStarted": { "number": number, "goal": own } }])).await;
        claim
            .append(json!([{ "frame": "frame", "content": { "assistantText": { "text": own } } }]))
            .await;
        claim.upload("frame", "frame", own.clone()).await;
        claim.upload("render", "render", own.clone()).await;
        claim.complete(&own).await;
    }
    assert_eq!(labels(&member, "WORKSPACE").await, ["case9.1", "case9.2", "case9.3"]);

    let fields = "run { id result epochs { number goal } events { nodes {
        run { id } frame { url } content { ... on AssistantText { text } } } } }";
    for number in 1..=3 {
        let own = format!("version {number}");
        let run = &version(&member, &format!("version: {number}"), fields).await["run"];
        let (id, events) = (text(&run["id"]), &run["events"]["nodes"]);
        assert_eq!(run["result"], own);
        assert_eq!(run["epochs"], json!([{ "number": number, "goal": own }]));
        assert_eq!(each(events, "/content/text"), [&*own]);
        assert!(items(events).iter().all(|event| event["run"]["id"] == id));
        let frame = &items(events).last().unwrap()["frame"]["url"];
        assert_eq!(member.fetch(frame, &[]).await.text().await.unwrap(), own);
        assert_eq!(member.files(&id).await, [format!("frame={own}"), format!("render={own}")]);
    }
    assert_eq!(version(&member, "version: 4", "id").await, Value::Null);
}

#[tokio::test]
async fn runs_that_end_together_on_two_replicas_take_each_number_once() {
    let baton = Baton::start().await;
    let (replica, mut claims) = (baton.replica().await, Vec::new());
    for server in [&baton.server, &replica].repeat(10) {
        claims.push(server.running_as(json!({ "caseName": "case9" })).await.1);
    }
    // Each finish is sent twice, as a worker that lost the reply would.
    join_all(claims.iter().chain(&claims).map(|claim| claim.complete("done"))).await;
    let expected: Vec<_> = (1..=20).map(|number| format!("case9.{number}")).collect();
    assert_eq!(labels(&baton.member(), "WORKSPACE").await, expected);
}

#[tokio::test]
async fn a_deleted_version_keeps_its_run_and_its_number() {
    let baton = Baton::start().await;
    let member = baton.member();
    let first = archive(&baton, &member, "WORKSPACE").await;
    let delete =
        async |api: &Api| api.mutate("archiveDelete", json!({ "id": first["id"] }), "").await;
    assert_eq!(refusal(&delete(&baton.caller("onlooker", "viewer")).await), "FORBIDDEN");
    assert_eq!(refusal(&delete(&member).await), "");
    assert_eq!(refusal(&delete(&member).await), "NOT_FOUND");
    assert_eq!(member.get("{ cases { nodes { name } } }", json!({})).await["nodes"], json!([]));
    let run = member.read("run", &text(&first["run"]["id"]), "result archival { reason }").await;
    assert_eq!(run, json!({ "result": "done", "archival": { "reason": "DELETED" } }));
    assert_eq!(archive(&baton, &member, "WORKSPACE").await["label"], "case9.2");
}

#[tokio::test]
async fn private_runs_are_numbered_apart_for_each_owner() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.caller("admin", "admin"));
    for (owner, visibility, label) in [
        (&member, "WORKSPACE", "case9.1"),
        (&member, "PRIVATE", "case9.1"),
        (&member, "PRIVATE", "case9.2"),
        (&admin, "PRIVATE", "case9.1"),
        (&admin, "WORKSPACE", "case9.2"),
    ] {
        assert_eq!(archive(&baton, owner, visibility).await["label"], label);
    }
    assert_eq!(labels(&admin, "PRIVATE").await, ["case9.1"]);
    assert_eq!(version(&admin, "version: 2, visibility: PRIVATE", "id").await, Value::Null);
    let cases = "{ cases { nodes { visibility latest { version } } } }";
    let listed = baton.caller("onlooker", "viewer").get(cases, json!({})).await;
    assert_eq!(listed["nodes"], json!([{ "visibility": "WORKSPACE", "latest": { "version": 2 } }]));
    assert_eq!(items(&member.get(cases, json!({})).await["nodes"]).len(), 2);
}

#[tokio::test]
async fn a_rerun_repeats_the_job_in_a_new_session() {
    let baton = Baton::start().await;
    let member = baton.member();
    let job = json!({ "caseName": "case9", "brief": "draw", "title": "Nine", "expectedRoles": ["RENDER"] });
    let (_, first) = baton.running_as(job.clone()).await;
    first.complete("done").await;
    let input = json!({ "key": "again", "id": version(&member, "version: 1", "id").await["id"] });
    let rerun = async |fields| {
        member.mutate("archiveRerun", input.clone(), fields).await["delegation"].take()
    };
    assert_eq!(rerun("delegation { caseName brief title expectedRoles }").await, job);
    rerun("").await;
    let second = baton.agent().claim(json!({})).await;
    assert_ne!(second.session, first.session);
    second.complete("done").await;
    assert_eq!(labels(&member, "WORKSPACE").await, ["case9.1", "case9.2"]);
    assert_eq!(baton.database.count("delegations").await, 2);

    let in_session = json!({ "caseName": "case9", "target": { "sessionId": first.session } });
    assert_eq!(refusal(&member.try_delegate(in_session).await), "INVALID_INPUT");
}

#[tokio::test]
async fn versions_page_in_either_order() {
    let baton = Baton::start().await;
    for _ in 0..3 {
        baton.running_as(json!({ "caseName": "c" })).await.1.complete("done").await;
    }
    let query = "query($newest: Boolean, $after: String) { case(name: \"c\") {
        versions(newestFirst: $newest, first: 2, after: $after) { nodes { label } pageInfo { endCursor } }
    } }";
    for (newest, expected) in [(false, ["c.1 c.2", "c.3"]), (true, ["c.3 c.2", "c.1"])] {
        let mut after = Value::Null;
        for labels in expected {
            let page = &baton
                .member()
                .get(query, json!({ "newest": newest, "after": after }))
                .await["versions"];
            assert_eq!(each(&page["nodes"], "/label").join(" "), labels);
            after = page["pageInfo"]["endCursor"].clone();
        }
    }
}
