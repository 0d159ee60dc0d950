use super::*;

#[tokio::test]
async fn only_a_fresh_direct_for_the_requester_lets_work_start_or_be_read() {
    let baton = Baton::start().await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let (id, _) = working(&baton, &chat.id).await;
    for attestation in [
        json!({ "audience": "SHARED" }),
        json!({ "audience": "EXTERNAL" }),
        json!({ "audience": "PENDING" }),
        json!({ "audience": "DIRECT", "directWith": "someone else" }),
        json!({ "audience": "DIRECT", "directWith": "requester", "validSeconds": 1 }),
    ] {
        chat.attest_direct().await;
        assert!(reads(&member, &id).await);
        assert_eq!(refusal(&chat.try_attest(attestation).await), "");
        // A read of the steps fails if the proof expires in the middle of it, so this waits first.
        let access = async || member.read("delegation", &id, "access").await["access"].take();
        eventually(async || access().await == "FACTS").await;
        assert!(!reads(&member, &id).await);
        assert_eq!(refusal(&member.try_delegate(internal(&chat.id)).await), "AUDIENCE_UNVERIFIED");
    }
}

#[tokio::test]
async fn a_claim_withholds_the_work_until_proof_returns_also_in_recovery() {
    let baton = Baton::start().await;
    let (member, agent, chat) = (baton.member(), baton.agent(), direct_chat(&baton).await);
    let id = member.delegate(internal(&chat.id)).await;
    chat.attest("SHARED").await;
    member.delegate(json!({ "brief": "behind it" })).await;
    let behind = Claim::new(&agent, &agent.try_claim(json!({ "key": "1" })).await["claim"]);
    assert_eq!(behind.messages, ["behind it"]);
    assert_eq!(standing(&member, &id).await, "ACCEPTED AUDIENCE_UNVERIFIED");

    chat.attest_direct().await;
    let first = agent.claim(json!({ "key": "2" })).await;
    chat.attest("SHARED").await;
    assert_eq!(refusal(&agent.try_claim(json!({ "key": "2" })).await), "LEASE_LOST");
    baton.lapse(&first).await;
    assert!(agent.try_claim(json!({ "key": "3" })).await["claim"].is_null());
    assert_eq!(standing(&member, &id).await, "RECOVERING AUDIENCE_UNVERIFIED");

    chat.attest_direct().await;
    let second = agent.claim(json!({ "key": "3" })).await;
    assert_eq!((second.attempt, second.turn), (2, first.turn));
}

#[tokio::test]
async fn withheld_work_fails_if_proof_does_not_return_in_time() {
    let baton = Baton::with(&["--audience-wait", "1s"]).await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let id = member.delegate(internal(&chat.id)).await;
    chat.attest("EXTERNAL").await;
    assert!(baton.agent().try_claim(json!({})).await["claim"].is_null());
    member.await_status(&id, "FAILED").await;
    assert_eq!(standing(&member, &id).await, "FAILED AUDIENCE_UNVERIFIED");
    assert_eq!(baton.database.count("runs").await, 0);
    assert_eq!(
        main_run(&baton).await.messages,
        [format!("The delegation {id} has ended: FAILED.")]
    );
}

#[tokio::test]
async fn steering_is_not_offered_without_proof() {
    let baton = Baton::start().await;
    let chat = direct_chat(&baton).await;
    let (_, worker) = working(&baton, &chat.id).await;
    let steer = json!({ "target": { "sessionId": worker.session }, "placement": "STEER" });
    baton.member().delegate(merged(internal(&chat.id), steer)).await;
    chat.attest("SHARED").await;
    assert_eq!(worker.offered().await.len(), 0);
    let queue = worker.api.read("session", &worker.session, "queue { id }").await;
    assert_eq!(refusal(&worker.consume(&each(&queue["queue"], "/id")).await), "INVALID_INPUT");
    chat.attest_direct().await;
    assert_eq!(worker.offered().await.len(), 1);
}

#[tokio::test]
async fn an_erased_origin_is_no_proof_and_takes_no_notice() {
    let baton = Baton::start().await;
    let (member, own) = (baton.member(), conversation(&baton).await);
    let (id, worker) = working(&baton, &own.session).await;
    own.finish("COMPLETED").await;
    assert_eq!(refusal(&member.mutate("sessionErase", json!({ "id": own.session }), "").await), "");
    assert!(!reads(&member, &id).await);
    worker.complete("done").await;
    effects_done(&baton).await;
    assert_eq!(
        (&*member.status(&id).await, baton.database.count("delegations").await),
        ("COMPLETED", 2)
    );
}

/// Makes the chat shared while a statement of the read waits for a table.
async fn changing_midway<T>(
    baton: &Baton,
    chat: &Chat,
    [table, statement]: [&str; 2],
    read: impl Future<Output = T>,
) -> T {
    chat.attest_direct().await;
    let mut holder = baton.database.connect().await;
    let lock = sqlx::AssertSqlSafe(format!("begin; lock table {table}"));
    sqlx::raw_sql(lock).execute(&mut holder).await.unwrap();
    let change = async {
        let waiting = format!("wait_event_type = 'Lock' and query like '%{statement}%'");
        eventually(async || baton.database.connections(&waiting).await > 0).await;
        // A write would wait for the table too, so its holder makes the change.
        let share = "update sessions
            set audience = 'SHARED', direct_with = null, audience_revision = audience_revision + 1
            where channel is not null; commit";
        sqlx::raw_sql(share).execute(&mut holder).await.unwrap();
    };
    tokio::join!(read, change).0
}

#[tokio::test]
async fn an_audience_that_changes_in_the_middle_of_a_read_gets_nothing() {
    let baton = Baton::start().await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let (id, worker) = working(&baton, &chat.id).await;
    worker.complete("the report").await;
    let woken = main_run(&baton).await;
    let (in_steps, in_report) = (["runs", "asked.index"], ["reports", "from reports"]);

    for (caller, fields, pause) in [
        (&member, "steps { nodes { title } }", in_steps),
        (&member, "report", in_report),
        (&woken.api, "report", in_report),
    ] {
        let query = format!("{{ delegation(id: {id:?}) {{ workProgress {{ {fields} }} }} }}");
        let response = changing_midway(&baton, &chat, pause, caller.send(&query, json!({}))).await;
        assert_eq!(error_code(&response), "AUDIENCE_UNVERIFIED");
        assert!(
            !["first", "the report"].iter().any(|it| response.to_string().contains(it)),
            "{response}"
        );
    }
    let follow = async { member.subscribe(STEPS, json!({ "id": id })).await.error_code().await };
    assert_eq!(changing_midway(&baton, &chat, in_report, follow).await, "AUDIENCE_UNVERIFIED");
    assert_eq!(baton.database.count("runs where read_under is not null").await, 0);
}

#[tokio::test]
async fn a_subscription_ends_when_its_audience_changes_and_resumes_without_a_gap() {
    let baton = Baton::start().await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let (id, worker) = working(&baton, &chat.id).await;
    let mut steps = member.subscribe(STEPS, json!({ "id": id })).await;
    let after = steps.next().await["cursor"].take();
    chat.attest("SHARED").await;
    step(&worker, "second").await;
    assert_eq!(steps.error_code().await, "AUDIENCE_UNVERIFIED");

    let resume = async || member.subscribe(STEPS, json!({ "id": id, "after": after })).await;
    assert_eq!(resume().await.error_code().await, "AUDIENCE_UNVERIFIED");
    chat.attest_direct().await;
    assert_eq!(resume().await.next().await["steps"], json!([{ "title": "second" }]));
}
