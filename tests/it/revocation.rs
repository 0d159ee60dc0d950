use crate::{
    feed::{CHANGES, stream_cursor},
    harness::*,
};

pub async fn revoke(admin: &Api, input: Value) -> Value {
    admin.mutate("tokensRevoke", input, "auditRecord { id action actor target }").await
}

async fn is_accepted(api: &Api) -> bool {
    let status = api.post().body(r#"{"query": "{ __typename }"}"#).send().await.unwrap().status();
    assert!([200, 401].contains(&status.as_u16()), "{status}");
    status == 200
}

async fn issue(server: &Server, subject: &str) -> String {
    let mut command = server.command(&["token", "--role", "member", "--subject", subject]);
    run(&mut command, b"").await.stdout.trim().to_owned()
}

#[tokio::test]
async fn a_revocation_hits_the_tokens_issued_before_it_and_no_others() {
    let mut baton = Baton::start().await;
    let (old, undated) = (issue(&baton, "ada").await, baton.caller("ada", "member"));
    let namesake = token(json!({ "sub": "ada", "roles": ["member"], "workspace": "other" }));
    let input = json!({ "subject": "ada", "key": "k" });
    assert_eq!(refusal(&revoke(&baton.member(), input.clone()).await), "FORBIDDEN");
    assert!(is_accepted(&undated).await);

    let first = revoke(&baton.admin(), input.clone()).await;
    let new = issue(&baton, "ada").await;
    assert_eq!(revoke(&baton.admin(), input).await, first);
    for _ in ["at once", "after a restart"] {
        assert!(!is_accepted(&baton.bearing(&old)).await && !is_accepted(&undated).await);
        assert!(undated.try_mcp().await.is_none());
        assert_eq!(Socket::greet(&undated).await.close_code().await, 4403);
        for untouched in [baton.bearing(&new), baton.bearing(&namesake), baton.member()] {
            assert!(is_accepted(&untouched).await);
        }
        baton.server.crash_and_restart().await;
    }
    assert_eq!(run(&mut baton.command(&["revoke", "ada"]), b"").await.code, 0);
    assert!(!is_accepted(&baton.bearing(&new)).await);
}

#[tokio::test]
async fn a_revocation_ends_streams_and_waits_on_another_replica() {
    let baton = Baton::start().await;
    let (replica, (_, claim)) = (baton.replica().await, baton.running().await);
    let both = token(json!({ "sub": "worker", "roles": ["viewer", "agent"], "agents": ["*"] }));
    let worker = replica.bearing(&both);
    let mut socket = Socket::connect(&worker).await;
    let after = json!({ "after": stream_cursor(&worker).await });
    let mut bystander = replica.member().subscribe(CHANGES, after).await;
    let stream = worker.post().header("accept", "text/event-stream");
    let stream = stream.json(&json!({ "query": CHANGES })).send().await.unwrap();

    let input = json!({ "input": { "agent": "idle", "waitSeconds": 300 } });
    let (claim_idle, admin) = (Api::mutation("turnClaim", ""), baton.admin());
    let (waited, _) = tokio::join!(worker.send(&claim_idle, input), async {
        eventually(async || baton.database.count("presence where agent = 'idle'").await == 1).await;
        revoke(&admin, json!({ "subject": "worker" })).await
    });
    assert_eq!(error_code(&waited), "UNAUTHENTICATED");
    assert_eq!(socket.close_code().await, 4403);
    assert!(!stream.text().await.unwrap().contains("complete"));

    assert!(!is_accepted(&claim.api).await);
    assert!(bystander.try_next().await.is_some());
}

#[tokio::test]
async fn a_replica_that_missed_the_news_still_learns_of_a_revocation() {
    let baton = Baton::start().await;
    let missed = "insert into revocations values ('default', 'requester', now());
                  insert into changed_topics (batch) select max(batch) + 1 from changed_topics";
    assert!(is_accepted(&baton.member()).await);
    baton.database.execute(missed).await;
    eventually(async || !is_accepted(&baton.member()).await).await;
}

#[tokio::test]
async fn a_revocation_ends_the_leases_and_urls_of_its_subject_and_their_turns_recover() {
    let baton = Baton::start().await;
    let claims = |subject| json!({ "sub": subject, "roles": ["viewer", "agent"], "agents": ["*"] });
    let [leaver, stayer] = ["leaver", "stayer"].map(|it| baton.bearing(&token(claims(it))));
    let member = baton.member();
    let id = member.delegate(json!({ "maxAttempts": 1 })).await;
    let claim = leaver.claim(json!({})).await;
    claim.upload("notes", "OTHER", "kept").await;
    let mut urls = Vec::new();
    for reader in [&leaver, &claim.api, &member] {
        let run = reader.read("run", &claim.run, "artifacts { nodes { url } }").await;
        urls.push(run["artifacts"]["nodes"][0]["url"].clone());
    }
    assert_eq!(member.fetch(&urls[0], &[]).await.status(), 200);
    assert!(baton.bearing(&claim.mcp_token).try_mcp().await.is_some());

    revoke(&baton.admin(), json!({ "subject": "leaver" })).await;
    assert_eq!(member.timeline(&id).await.pop().unwrap(), "RECOVERING LEASE_REVOKED");
    assert!(!is_accepted(&claim.api).await);
    let beat = stayer.mutate("runHeartbeat", json!({ "lease": claim.api.token }), "").await;
    assert_eq!(refusal(&beat), "LEASE_LOST");
    assert!(baton.bearing(&claim.mcp_token).try_mcp().await.is_none());
    for (url, status) in urls.iter().zip([403, 403, 200]) {
        assert_eq!(member.fetch(url, &[]).await.status(), status);
    }
    stayer.claim(json!({})).await.complete("done").await;
    assert_eq!(member.status(&id).await, "COMPLETED");
}

#[tokio::test]
async fn a_lease_ends_even_if_the_revoking_replica_died_and_a_later_tokens_stays() {
    let baton = Baton::start().await;
    let claim = async |issued_at: u64| {
        let id = baton.member().delegate(json!({})).await;
        let claims = json!({ "sub": "w", "roles": ["agent"], "agents": ["*"], "iat": issued_at });
        (id, baton.bearing(&token(claims)).claim(json!({})).await)
    };
    let ((early, _), (_, late)) = (claim(100).await, claim(101).await);
    let stored = "insert into revocations values ('default', 'w', to_timestamp(100));
                  insert into outbox (workspace, topic, subject) values ('default', 'REVOCATION', 'w')";
    baton.database.execute(stored).await;
    baton.member().await_status(&early, "RECOVERING").await;
    late.complete("done").await;
}

#[tokio::test]
async fn a_run_that_ignores_a_stop_is_aborted_at_the_deadline() {
    let baton = Baton::with(&["--stop-deadline", "1s"]).await;
    let ((id, stubborn), (_, other)) = (baton.running().await, baton.running().await);
    assert_eq!(baton.member().stop(&id).await, "STOP_DELIVERED");
    eventually(async || refusal(&stubborn.heartbeat().await) == "LEASE_LOST").await;
    assert_eq!(baton.member().timeline(&id).await.pop().unwrap(), "ABORTED STOPPED requester");
    other.complete("done").await;
}
