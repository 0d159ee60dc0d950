use crate::harness::*;

#[tokio::test]
async fn a_message_that_no_worker_has_seen_leaves_alone() {
    let baton = Baton::start().await;
    let (member, (running, a)) = (baton.member(), baton.running().await);
    let queued = member.send_to(&a.session, "FOLLOW_UP", "queued").await;
    let folded = member.send_to(&a.session, "STEER", "folded").await;
    member.send_to(&a.session, "STEER", "kept").await;
    assert_eq!(member.stop(&queued).await, "CANCELLED_PENDING");
    assert_eq!(
        member.timeline(&queued).await,
        ["ACCEPTED requester", "ABORTED CANCELLED requester"]
    );
    assert_eq!(member.status(&running).await, "RUNNING");

    a.finish("COMPLETED").await;
    assert_eq!(member.stop(&folded).await, "CANCELLED_PENDING");
    let b = baton.agent().claim(json!({})).await;
    assert_eq!(
        (&b.messages[..], member.status(&folded).await),
        (&["kept".into()][..], "ABORTED".into())
    );
    b.finish("COMPLETED").await;

    let alone = member.send_to(&a.session, "FOLLOW_UP", "alone").await;
    assert_eq!(member.stop(&alone).await, "CANCELLED_PENDING");
    assert!(baton.agent().try_claim(json!({})).await["claim"].is_null());
    assert_eq!([member.stop(&alone).await, member.stop(&running).await], ["ALREADY_TERMINAL"; 2]);
}

#[tokio::test]
async fn an_offered_steer_is_cancelled_unless_the_agent_takes_it() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let taken = member.send_to(&claim.session, "STEER", "taken").await;
    let left = member.send_to(&claim.session, "STEER", "left").await;
    let offered = claim.offered().await;
    assert_eq!([member.stop(&taken).await, member.stop(&left).await], ["WITHDRAWAL_REQUESTED"; 2]);
    claim.consume(&offered[..1]).await;
    assert_eq!(member.stop(&taken).await, "NOT_OWNED");
    claim.finish("COMPLETED").await;

    let asked = ["ACCEPTED requester", "ACCEPTED WITHDRAWAL_REQUESTED requester"];
    assert_eq!(member.timeline(&taken).await, [&asked[..], &["RUNNING", "COMPLETED"]].concat());
    assert_eq!(
        member.timeline(&left).await,
        [&asked[..], &["ABORTED CANCELLED requester"]].concat()
    );
    assert!(baton.agent().try_claim(json!({})).await["claim"].is_null());
}

#[tokio::test]
async fn a_stopped_turn_stays_live_until_its_worker_or_its_lease_ends() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.caller("admin", "admin"));
    for (ending, last) in [
        ("STOPPED", "ABORTED STOPPED admin"),
        ("lapse", "ABORTED STOPPED admin"),
        ("COMPLETED", "COMPLETED"),
    ] {
        let (id, claim) = baton.running().await;
        let next =
            baton.caller("colleague", "member").send_to(&claim.session, "STEER", "next").await;
        assert_eq!([admin.stop(&id).await, member.stop(&id).await], ["STOP_DELIVERED"; 2]);
        let heard = claim.listen(json!({})).await;
        assert_eq!((&heard["stopRequested"], &heard["steering"]), (&json!(true), &json!([])));
        claim.say(&["so far"]).await;
        match ending {
            "lapse" => baton.lapse(&claim).await,
            outcome => claim.finish(outcome).await,
        }
        assert_eq!(member.timeline(&id).await[2..], ["RUNNING STOP_REQUESTED admin", last]);
        assert_eq!(member.texts(&claim.session).await, ["so far"]);
        baton.agent().claim(json!({})).await.finish("COMPLETED").await;
        assert_eq!(member.status(&next).await, "COMPLETED");
    }
}

#[tokio::test]
async fn a_turn_without_a_worker_is_stopped_at_once() {
    let baton = Baton::start().await;
    for asks in [false, true] {
        let (id, claim) = baton.running().await;
        if asks {
            claim.ask(json!({})).await;
        }
        baton.lapse(&claim).await;
        assert_eq!(baton.member().stop(&id).await, "STOPPED");
        assert_eq!(baton.member().status(&id).await, "ABORTED");
    }
}

#[tokio::test]
async fn a_shared_turn_stops_only_outright() {
    let baton = Baton::start().await;
    let (owner, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (first, claim) = baton.running().await;
    let steer = colleague.send_to(&claim.session, "STEER", "mine").await;
    claim.consume(&claim.offered().await).await;
    assert_eq!([owner.stop(&first).await, colleague.stop(&steer).await], ["NOT_OWNED"; 2]);
    assert_eq!([colleague.stop(&first).await, colleague.stop(&claim.turn).await], ["FORBIDDEN"; 2]);
    assert_eq!(claim.listen(json!({})).await["stopRequested"], false);

    assert_eq!(owner.stop(&claim.turn).await, "STOP_DELIVERED");
    claim.finish("STOPPED").await;
    assert_eq!(colleague.timeline(&steer).await.last().unwrap(), "ABORTED STOPPED requester");
    assert_eq!(owner.stop(&claim.turn).await, "ALREADY_TERMINAL");
}

#[tokio::test]
async fn a_retried_stop_does_not_hit_resumed_work() {
    let baton = Baton::start().await;
    let member = baton.member();
    let id = member.delegate(json!({})).await;
    let stop =
        async || member.mutate("delegationStop", json!({ "key": "k", "id": id }), "outcome").await;
    let first = stop().await;
    member.mutate("delegationResume", json!({ "id": id }), "").await;
    assert_eq!(stop().await, first);
    assert_eq!(member.status(&id).await, "ACCEPTED");
}

#[tokio::test]
async fn a_stopping_turn_takes_no_answer_and_only_steering_that_was_offered() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    let offered = member.send_to(&claim.session, "STEER", "offered").await;
    claim.offered().await;
    member.send_to(&claim.session, "STEER", "unseen").await;
    let question = claim.ask(json!({})).await;
    member.stop(&id).await;

    assert_eq!(refusal(&member.answer(&question, "late").await), "INVALID_TRANSITION");
    let waiting = "{ delegations(filter: { waitingForMe: true }) { nodes { id } } }";
    assert_eq!(member.get(waiting, json!({})).await["nodes"], json!([]));
    let queue = each(&member.read("session", &claim.session, "queue { id }").await["queue"], "/id");
    assert_eq!(refusal(&claim.consume(&queue[1..]).await), "INVALID_INPUT");
    claim.consume(&queue[..1]).await;
    assert_eq!(member.stop(&offered).await, "STOP_DELIVERED");
    claim.finish("STOPPED").await;
    assert_eq!(member.timeline(&offered).await.last().unwrap(), "ABORTED STOPPED requester");
}
