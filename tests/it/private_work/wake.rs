use super::*;

/// The endings on a session's record, as "id STATUS".
async fn endings(baton: &Baton, session: &str) -> Vec<String> {
    effects_done(baton).await;
    let log = baton
        .member()
        .log(session, "content { ... on DelegationEnded { delegation { id } status } }")
        .await;
    let ids = each(&log, "/content/delegation/id").into_iter();
    ids.zip(each(&log, "/content/status")).map(|(id, status)| format!("{id} {status}")).collect()
}

async fn notices(baton: &Baton) -> i64 {
    baton.database.count("messages where sender_kind = 'NOTICE'").await
}

#[tokio::test]
async fn each_ending_queues_one_notice_whose_turn_may_read_the_work() {
    let baton = Baton::start().await;
    let (member, own) = (baton.member(), conversation(&baton).await);
    let (id, worker) = working(&baton, &own.session).await;
    worker.finish("FAILED").await;
    worker.finish("FAILED").await;
    member.mutate("delegationResume", json!({ "id": id }), "").await;
    baton.agent().claim(json!({})).await.complete("the report").await;
    assert_eq!(
        endings(&baton, &own.session).await,
        [format!("{id} FAILED"), format!("{id} COMPLETED")]
    );
    assert_eq!(own.offered().await.len(), 0);

    let notice = |status| {
        json!({
            "text": format!("The delegation {id} has ended: {status}."), "state": "QUEUED",
            "sender": "baton", "senderKind": "NOTICE", "about": { "id": id }, "delegation": { "requester": "requester" },
        })
    };
    let queue = "queue { text state sender senderKind about { id } delegation { requester } }";
    assert_eq!(
        member.read("session", &own.session, queue).await["queue"],
        json!([notice("FAILED"), notice("COMPLETED")])
    );
    own.finish("COMPLETED").await;
    assert!(reads(&main_run(&baton).await.api, &id).await);
}

#[tokio::test]
async fn a_notice_that_fails_leaves_the_ending_and_comes_once_across_a_crash() {
    let mut baton = Baton::start().await;
    let (_replica, own) = (baton.replica().await, conversation(&baton).await);
    let (id, worker) = working(&baton, &own.session).await;
    baton
        .database
        .execute("alter table messages add constraint no_notice check (sender_kind <> 'NOTICE')")
        .await;
    worker.complete("done").await;
    eventually(async || baton.process.log().contains("no_notice")).await;
    baton.server.crash_and_restart().await;
    assert_eq!((&*baton.member().status(&id).await, notices(&baton).await), ("COMPLETED", 0));

    baton.database.execute("alter table messages drop constraint no_notice").await;
    assert_eq!(endings(&baton, &own.session).await, [format!("{id} COMPLETED")]);
    assert_eq!(notices(&baton).await, 1);
}

#[tokio::test]
async fn a_full_queue_delays_a_notice_and_notices_leave_room_for_people() {
    let baton = Baton::start().await;
    let (member, own) = (baton.member(), conversation(&baton).await);
    let end_work = async || {
        member.stop(&member.delegate(json!({ "originSessionId": own.session })).await).await
    };
    let mut queued = Vec::new();
    for _ in 0..64 {
        queued.push(member.send_to(&own.session, "FOLLOW_UP", "more").await);
    }
    for _ in 0..33 {
        end_work().await;
    }
    assert_eq!((baton.database.count("jobs").await, notices(&baton).await), (33, 0));

    for id in &queued {
        member.stop(id).await;
    }
    eventually(async || notices(&baton).await == 32).await;
    member.send_to(&own.session, "FOLLOW_UP", "a new request").await;
    assert_eq!(baton.database.count("jobs").await, 1);
    own.finish("COMPLETED").await;
    assert_eq!((endings(&baton, &own.session).await.len(), notices(&baton).await), (33, 33));
}

#[tokio::test]
async fn an_ending_that_the_origins_own_stop_caused_is_recorded_without_a_turn() {
    let baton = Baton::start().await;
    let (member, own) = (baton.member(), conversation(&baton).await);
    let child = async || own.api.delegate(json!({ "visibility": "INTERNAL" })).await;
    let (running, worker) = (child().await, baton.agent().claim(json!({})).await);
    let (by_run, pending) = (child().await, child().await);
    own.api.stop(&by_run).await;
    member.stop(&own.turn).await;
    own.finish("STOPPED").await;
    member.await_status(&pending, "ABORTED").await;
    eventually(async || worker.listen(json!({})).await["stopRequested"] == true).await;
    worker.finish("STOPPED").await;
    assert_eq!(
        endings(&baton, &own.session).await,
        [by_run, pending, running].map(|id| format!("{id} ABORTED"))
    );
    assert!(member.read("session", &own.session, "turn { id }").await["turn"].is_null());

    let by_admin = member.delegate(internal(&own.session)).await;
    baton.caller("admin", "admin").stop(&by_admin).await;
    assert_eq!(
        main_run(&baton).await.messages,
        [format!("The delegation {by_admin} has ended: ABORTED.")]
    );
}

#[tokio::test]
async fn delegating_and_waking_cannot_loop_for_ever() {
    let baton = Baton::start().await;
    let mut run = conversation(&baton).await;
    for _ in 0..5 {
        run.api.delegate(json!({ "visibility": "INTERNAL" })).await;
        run.finish("COMPLETED").await;
        baton.agent().claim(json!({})).await.finish("COMPLETED").await;
        run = main_run(&baton).await;
    }
    assert_eq!(
        refusal(&run.api.try_delegate(json!({ "visibility": "INTERNAL" })).await),
        "LIMIT_EXCEEDED"
    );
}

#[tokio::test]
async fn naming_an_origin_takes_the_right_to_send_there() {
    let baton = Baton::start().await;
    let (colleague, own) = (baton.caller("colleague", "member"), conversation(&baton).await);
    let (_, open) = baton.running().await;
    let naming =
        |session: &str| json!({ "target": { "agent": "other" }, "originSessionId": session });
    let unknown = colleague.try_delegate(naming(&format!("ses_{:032}", 0))).await;
    assert_eq!(colleague.try_delegate(naming(&own.session)).await, unknown);
    assert_eq!(open.api.try_delegate(naming(&own.session)).await, unknown);
    assert_eq!(unknown["userErrors"][0]["field"], json!(["input", "originSessionId"]));
    assert_eq!(refusal(&own.api.try_delegate(naming(&open.session)).await), "FORBIDDEN");

    let id = colleague.delegate(naming(&open.session)).await;
    assert_eq!(
        colleague.read("delegation", &id, "origin { id }").await["origin"]["id"],
        open.session
    );
    colleague.stop(&id).await;
    open.finish("COMPLETED").await;
    let woken = baton.agent().claim(json!({})).await;
    let run = colleague.read("run", &woken.run, "delegation { requester }").await;
    assert_eq!(run["delegation"]["requester"], "colleague");
}

#[tokio::test]
async fn retention_spares_a_conversation_that_waits_for_work() {
    let baton = Baton::with(&["--retention", "1h"]).await;
    let (waiting, idle) = (direct_chat(&baton).await, direct_chat(&baton).await);
    baton.member().delegate(internal(&waiting.id)).await;
    baton.database.execute("update sessions set idle_since = idle_since - interval '2h'").await;
    eventually(async || baton.member().read("session", &idle.id, "id").await.is_null()).await;
    assert_eq!(baton.member().read("session", &waiting.id, "id").await["id"], waiting.id);
}
