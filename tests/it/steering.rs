use futures_util::{StreamExt, stream};

use crate::harness::*;

const STATES: &str = "subscription($id: ID!) {
    delegation(id: $id) { status revision turn { id } admissionTurn { id } }
}";

/// Steers go into turn A, which completes without taking them. Turn B takes them, and fails.
async fn fold(steers: usize, restarts: bool) {
    let mut baton = Baton::start().await;
    let (member, (_, a)) = (baton.member(), baton.running().await);
    let follow_up = member.send_to(&a.session, "FOLLOW_UP", "later").await;
    let mut watched = Vec::new();
    for brief in numbered(0..steers) {
        let id = member.send_to(&a.session, "STEER", &brief).await;
        watched.push((member.subscribe(STATES, json!({ "id": id })).await, id));
    }
    let mut expect = async |baton: &mut Baton, revision: u8, status: &str, has_turn: bool| {
        if restarts {
            baton.server.crash_and_restart().await;
        }
        for (socket, id) in &mut watched {
            if restarts {
                *socket = member.subscribe(STATES, json!({ "id": id })).await;
            }
            // Each revision in turn, so no other status can have come between.
            let state = socket.next().await;
            assert_eq!((&state["revision"], &state["status"]), (&json!(revision), &json!(status)));
            assert_eq!(state["admissionTurn"]["id"], a.turn);
            assert!(state["turn"]["id"] != a.turn && state["turn"].is_object() == has_turn);
        }
    };

    expect(&mut baton, 1, "ACCEPTED", false).await;
    assert_eq!(a.offered().await.len(), steers);
    a.finish("COMPLETED").await;
    expect(&mut baton, 2, "ACCEPTED", true).await;
    let b = baton.agent().claim(json!({})).await;
    assert_eq!(b.messages, numbered(0..steers));
    expect(&mut baton, 3, "RUNNING", true).await;
    b.finish("FAILED").await;
    expect(&mut baton, 4, "FAILED", true).await;

    assert_eq!(member.timeline(&watched[0].1).await, ["ACCEPTED requester", "RUNNING", "FAILED"]);
    assert_eq!(member.status(&follow_up).await, "ACCEPTED");
    assert_eq!(baton.agent().claim(json!({})).await.messages, ["later"]);
}

#[tokio::test]
async fn a_steer_that_no_agent_took_reports_the_turn_that_it_folds_into() {
    fold(1, false).await;
}

#[tokio::test]
async fn two_steers_fold_into_one_turn() {
    fold(2, false).await;
}

#[tokio::test]
async fn a_fold_survives_a_restart_at_each_step() {
    fold(2, true).await;
}

#[tokio::test]
async fn a_turn_owns_steering_only_once_its_worker_says_so() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let queue = async || {
        let queue = &member.read("session", &claim.session, "queue { state }").await["queue"];
        each(queue, "/state")
    };
    member.send_to(&claim.session, "FOLLOW_UP", "later").await;
    let steer = member.send_to(&claim.session, "STEER", "now").await;
    claim.heartbeat().await;
    assert_eq!(
        queue().await,
        ["STEERING", "QUEUED"],
        "a heartbeat that cannot hear offers nothing"
    );

    let first = claim.listen(json!({})).await;
    assert_eq!(each(&first["steering"], "/text"), ["now"]);
    assert_eq!(claim.listen(json!({ "after": first["cursor"] })).await["steering"], json!([]));
    assert_eq!(
        (queue().await[0].as_str(), member.status(&steer).await.as_str()),
        ("OFFERED", "ACCEPTED")
    );

    let offered = claim.offered().await;
    let all = each(&member.read("session", &claim.session, "queue { id }").await["queue"], "/id");
    assert_eq!(refusal(&claim.consume(&all).await), "INVALID_INPUT", "a follow-up is no steering");
    assert_eq!(member.status(&steer).await, "ACCEPTED");
    for _ in 0..2 {
        assert_eq!(refusal(&claim.consume(&offered).await), "");
    }
    assert_eq!(member.status(&steer).await, "RUNNING");

    baton.lapse(&claim).await;
    let again = baton.agent().claim(json!({})).await;
    assert_eq!((again.turn, again.messages), (claim.turn, vec!["work".into(), "now".into()]));
}

#[tokio::test]
async fn a_waiting_heartbeat_is_woken_by_each_kind_of_signal() {
    let baton = Baton::start().await;
    let (other, (id, claim)) = (baton.replica().await, baton.running().await);
    let (member, question) = (other.member(), claim.ask(json!({})).await);
    let mut after = claim.listen(json!({})).await["cursor"].clone();
    for field in ["steering", "answered", "stopRequested"] {
        let renewed = "runs where lease_expires_at > now() + interval '500 seconds'";
        baton
            .database
            .execute("update runs set lease_expires_at = now() + interval '400 seconds'")
            .await;
        let signal = async {
            eventually(async || baton.database.count(renewed).await == 1).await;
            match field {
                "steering" => drop(member.send_to(&claim.session, "STEER", "now").await),
                "answered" => drop(member.answer(&question, "yes").await),
                _ => drop(member.stop(&id).await),
            }
        };
        // Longer than the client waits, so a heartbeat that is never woken fails the test.
        let (heard, ()) =
            tokio::join!(claim.listen(json!({ "after": after, "waitSeconds": 300 })), signal);
        let count = |field: &str| {
            heard[field].as_array().map_or(usize::from(heard[field] == true), Vec::len)
        };
        assert_eq!(
            (count(field), ["steering", "answered", "stopRequested"].map(count).iter().sum()),
            (1, 1)
        );
        after = heard["cursor"].clone();
    }
}

#[tokio::test]
async fn a_steer_that_races_the_end_of_its_turn_is_never_dropped() {
    let baton = Baton::start().await;
    let (member, worker) = (baton.member(), baton.agent());
    let race = async |round: usize| {
        let agent = json!({ "agent": round.to_string() });
        member.delegate(json!({ "target": agent })).await;
        let a = worker.claim(agent.clone()).await;
        let end = async {
            // The number of looks moves the turn's end across the moment that the steer arrives.
            let mut offered = Vec::new();
            for _ in 0..round % 3 {
                offered = a.offered().await;
            }
            assert_eq!(refusal(&a.consume(&offered).await), "");
            a.finish("COMPLETED").await;
            !offered.is_empty()
        };
        let (steer, was_taken) = tokio::join!(member.send_to(&a.session, "STEER", "steer"), end);
        let successor = worker.try_claim(agent).await;
        let state = member.read("delegation", &steer, "status turn { id }").await;
        if was_taken {
            assert!(successor["claim"].is_null());
            assert_eq!(state, json!({ "status": "COMPLETED", "turn": { "id": a.turn } }));
        } else {
            assert_eq!(each(&successor["claim"]["messages"], "/text"), ["steer"]);
            assert_eq!(state, json!({ "status": "RUNNING", "turn": successor["claim"]["turn"] }));
        }
        was_taken
    };
    let outcomes: Vec<bool> = stream::iter(0..500).map(race).buffer_unordered(4).collect().await;
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[tokio::test]
async fn a_claim_pages_through_the_conversation_before_it() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let (_, a) = baton.running().await;
    colleague.send_to(&a.session, "FOLLOW_UP", "given").await;
    member.send_to(&a.session, "FOLLOW_UP", "still queued").await;
    member.stop(&member.send_to(&a.session, "STEER", "withdrawn").await).await;
    colleague.send_to(&a.session, "STEER", "steered").await;
    a.consume(&a.offered().await).await;
    member.answer(&a.ask(json!({})).await, "that one").await;
    a.say(&["thinking aloud"]).await;
    a.try_finish(json!({ "outcome": "COMPLETED", "result": "first result" })).await;

    let lost = baton.agent().claim(json!({})).await;
    lost.say(&["half ", "done"]).await;
    lost.append(json!([{ "content": { "progress": { "title": "noise" } } }])).await;
    baton.lapse(&lost).await;
    let claim = baton.agent().claim(json!({})).await;

    let query = "query($after: String) { viewer { run { history(first: 2, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { content {
            ... on MessageTaken { message { sender text } }
            ... on QuestionAnswered { question { answer } }
            ... on RunEnded { run { reply } }
        } }
    } } } }";
    let (mut history, mut info) = (Vec::new(), json!({ "hasNextPage": true }));
    while info["hasNextPage"] == true {
        let page =
            &claim.api.get(query, json!({ "after": info["endCursor"] })).await["run"]["history"];
        history.extend(items(&page["nodes"]).iter().map(|event| event["content"].clone()));
        info = page["pageInfo"].clone();
    }
    let expected = [
        json!({ "message": { "sender": "requester", "text": "work" } }),
        json!({ "message": { "sender": "colleague", "text": "steered" } }),
        json!({ "question": { "answer": "that one" } }),
        json!({ "run": { "reply": "first result" } }),
        json!({ "run": { "reply": "half done" } }),
    ];
    assert_eq!(history, expected);
}
