//! Many cases, of which only some run at once.

use futures_util::future::join_all;

use crate::harness::*;

async fn try_start(api: &Api, cases: usize, input: Value) -> Value {
    let item = |name: String| json!({ "caseName": name, "brief": name, "maxAttempts": 1 });
    let items: Value = numbered(0..cases).into_iter().map(item).collect();
    let input = merged(json!({ "agent": "coder", "items": items }), input);
    api.mutate("batchCreate", input, "batch { id concurrency items { id } }").await
}

async fn start(api: &Api, cases: usize, concurrency: i32) -> (String, Vec<String>) {
    let batch = &try_start(api, cases, json!({ "concurrency": concurrency })).await["batch"];
    (text(&batch["id"]), each(&batch["items"], "/id"))
}

/// The claims that ten workers get at once, across these servers.
async fn rush(servers: &[&Server]) -> Vec<Claim> {
    let claim = async |server: &&Server| {
        let (agent, payload) = (server.agent(), server.agent().try_claim(json!({})).await);
        payload["claim"].is_object().then(|| Claim::new(&agent, &payload["claim"]))
    };
    join_all(servers.iter().cycle().take(10).map(claim)).await.into_iter().flatten().collect()
}

#[tokio::test]
async fn concurrency_is_clamped_to_the_operators_ceiling() {
    let baton = Baton::start().await;
    let raised = Server::start(&baton.database, &["--max-batch-concurrency", "20"]).await;
    for (server, asked, given) in
        [(&baton.server, -1, 1), (&baton.server, 99, 8), (&raised, 99, 20)]
    {
        let payload = try_start(&server.member(), 1, json!({ "concurrency": asked })).await;
        assert_eq!(payload["batch"]["concurrency"], given);
    }
}

#[tokio::test]
async fn a_batch_is_created_whole_and_once_or_not_at_all() {
    let baton = Baton::start().await;
    let member = baton.member();
    let items = json!([{ "caseName": "a", "brief": "work" }, { "caseName": "", "brief": "work" }]);
    let refused = try_start(&member, 0, json!({ "items": items })).await;
    assert_eq!(refused["userErrors"][0]["field"], json!(["input", "items", "1", "caseName"]));
    assert_eq!(refusal(&try_start(&member, 0, json!({})).await), "INVALID_INPUT");
    assert_eq!(refusal(&try_start(&member, 501, json!({})).await), "LIMIT_EXCEEDED");
    let keyed = async || try_start(&member, 500, json!({ "key": "once" })).await;
    assert_eq!(keyed().await, keyed().await);
    assert_eq!(baton.database.count("delegations").await, 500);
}

#[tokio::test]
async fn the_concurrency_holds_across_workers_and_replicas() {
    let baton = Baton::start().await;
    let (member, replica) = (baton.member(), baton.replica().await);
    let (id, _) = start(&member, 12, 3).await;
    for wave in 0..4 {
        let mut claims = Vec::new();
        for server in [&baton.server, &replica, &replica] {
            claims.push(server.agent().claim(json!({})).await);
        }
        assert!(rush(&[&baton, &replica]).await.is_empty());
        let mut briefs: Vec<_> =
            claims.iter().map(|it| it.messages[0].parse::<usize>().unwrap()).collect();
        briefs.sort_unstable();
        assert_eq!(briefs, [3 * wave, 3 * wave + 1, 3 * wave + 2]);
        join_all(claims.iter().map(|claim| claim.complete("done"))).await;
    }
    let read = member.read("batch", &id, "ended counts { completed }").await;
    assert_eq!(read, json!({ "ended": true, "counts": { "completed": 12 } }));
}

#[tokio::test]
async fn any_ending_frees_a_slot() {
    let baton = Baton::start().await;
    let (member, agent) = (baton.member(), baton.agent());
    let (id, items) = start(&member, 6, 1).await;
    member.stop(&items[0]).await;
    agent.claim(json!({})).await.finish("FAILED").await;
    baton.lapse(&agent.claim(json!({})).await).await;
    let dying = agent.claim(json!({})).await;
    member.stop(&items[3]).await;
    baton.lapse(&dying).await;
    agent.claim(json!({})).await.complete("done").await;
    assert_eq!(agent.claim(json!({})).await.messages, ["5"]);
    let statuses = each(&member.read("batch", &id, "items { status }").await["items"], "/status");
    assert_eq!(statuses, ["ABORTED", "FAILED", "FAILED", "ABORTED", "COMPLETED", "RUNNING"]);
}

#[tokio::test]
async fn a_stop_cancels_the_queue_and_stops_what_runs_in_view_of_a_subscriber() {
    let baton = Baton::start().await;
    let (member, replica) = (baton.member(), baton.replica().await);
    let (id, _) = start(&member, 5, 2).await;
    let query = "subscription($id: ID!) { batch(id: $id) {
        ended leadRun { id } counts { accepted running completed aborted } } }";
    let mut live = replica.member().subscribe(query, json!({ "id": id })).await;
    let mut reach = async |lead: Option<&Claim>,
                           [accepted, running, completed, aborted]: [i32; 4]| {
        let counts = json!({ "accepted": accepted, "running": running, "completed": completed, "aborted": aborted });
        let lead = lead.map(|claim| json!({ "id": claim.run }));
        let state = json!({ "ended": accepted + running == 0, "leadRun": lead, "counts": counts });
        while live.next().await != state {}
    };
    reach(None, [5, 0, 0, 0]).await;
    let mut pair = [baton.agent().claim(json!({})).await, baton.agent().claim(json!({})).await];
    pair.sort_by_key(|claim| claim.messages.clone());
    let [first, second] = pair;
    reach(Some(&first), [3, 2, 0, 0]).await;
    first.complete("done").await;
    reach(Some(&second), [3, 1, 1, 0]).await;

    let stop = async |api: Api| api.mutate("batchStop", json!({ "id": id }), "").await;
    assert_eq!(refusal(&stop(baton.caller("onlooker", "viewer")).await), "FORBIDDEN");
    assert_eq!(refusal(&stop(baton.member()).await), "");
    reach(Some(&second), [0, 1, 1, 3]).await;
    assert!(rush(&[&baton, &replica]).await.is_empty());
    eventually(async || second.listen(json!({})).await["stopRequested"] == true).await;
    second.finish("STOPPED").await;
    reach(None, [0, 0, 1, 4]).await;
}

#[tokio::test]
async fn a_follow_up_in_an_items_session_waits_behind_the_other_items() {
    let baton = Baton::start().await;
    let (member, agent) = (baton.member(), baton.agent());
    start(&member, 2, 1).await;
    let first = agent.claim(json!({})).await;
    member.delegate(json!({ "target": { "sessionId": first.session }, "brief": "more" })).await;
    first.complete("done").await;
    for expected in ["1", "more"] {
        let claim = agent.claim(json!({ "waitSeconds": 30 })).await;
        assert_eq!(claim.messages, [expected]);
        claim.complete("done").await;
    }
}
