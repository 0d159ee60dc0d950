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

    // A lease is its run's, and not its claimer's.
    claim.complete("done").await;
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
