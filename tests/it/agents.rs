//! Which agents are served, and what waits for them.

use crate::{harness::*, worker::shell};

async fn agents(api: &Api) -> Value {
    api.get("{ agents { name served queued running waiting } }", json!({})).await
}

async fn is_served(api: &Api) -> bool {
    api.get(r#"{ agent(name: "coder") { served } }"#, json!({})).await["served"] == true
}

#[tokio::test]
async fn an_agent_is_served_on_every_replica_while_a_worker_waits_or_works() {
    let baton = Baton::start().await;
    let replica = baton.replica().await;
    let (member, delegate) = (replica.member(), ["delegate", "--agent", "coder", "true"]);
    let warning = "nobody is serving the agent coder";
    assert!(run(&mut baton.command(&delegate), b"").await.stderr.contains(warning));
    let listed = run(&mut baton.command(&["agents"]), b"").await.stdout;
    assert_eq!(
        listed.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>(),
        ["coder", "none", "1", "0", "0"]
    );

    let mut worker = shell(&baton, &["--name", "w"]);
    let idle =
        json!([{ "name": "coder", "served": true, "queued": 0, "running": 0, "waiting": 0 }]);
    let mut listed = idle.clone();
    listed[0]["workers"] =
        json!([{ "name": "w", "confined": *CAN_CONFINE, "fault": null, "pausedUntil": null }]);
    eventually(async || run(&mut baton.command(&["agents", "--json"]), b"").await.json() == listed)
        .await;
    assert_eq!(run(&mut baton.command(&delegate), b"").await.stderr, "");
    eventually(async || agents(&member).await == idle).await;
    // The worker's claim is still waiting, and that alone renews it.
    baton.database.execute("delete from presence").await;
    eventually(async || is_served(&member).await).await;
    worker.kill().await;
    eventually(async || agents(&member).await == json!([])).await;

    let (_, _lease) = baton.running().await;
    for _ in 0..2 {
        baton.database.execute("delete from presence").await;
        eventually(async || is_served(&member).await).await;
    }
    assert!(
        !is_served(
            &baton.bearing(&token(json!({ "sub": "s", "roles": ["admin"], "workspace": "other" })))
        )
        .await
    );
}

#[tokio::test]
async fn a_queue_counts_only_what_the_caller_reads() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.caller("other", "admin"));
    let (_, asking) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    asking.ask(json!({})).await;
    baton.running().await;
    member.delegate(json!({ "visibility": "PRIVATE" })).await;
    member.delegate(json!({ "visibility": "PRIVATE", "target": { "agent": "secret" } })).await;
    member.delegate(json!({ "visibility": "INTERNAL", "originSessionId": asking.session })).await;
    eventually(async || is_served(&member).await).await;

    let coder = |queued, waiting| json!({ "name": "coder", "served": true, "queued": queued, "running": 1, "waiting": waiting });
    let secret =
        json!({ "name": "secret", "served": false, "queued": 1, "running": 0, "waiting": 0 });
    assert_eq!(agents(&member).await, json!([coder(1, 1), secret]));
    assert_eq!(agents(&admin).await, json!([coder(0, 0)]));
}
