use futures_util::StreamExt;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    events::{EVENTS, OPENING},
    feed::CHANGES,
    harness::*,
};

#[tokio::test]
async fn a_breach_of_the_protocol_closes_with_its_code() {
    let baton = Baton::start().await;
    let member = baton.member();
    let mut silent = Socket::open(&member).await;
    assert_eq!(Socket::greet(&baton.bearing("nonsense")).await.close_code().await, 4403);

    let mut early = Socket::open(&member).await;
    early.subscribe("1", CHANGES, json!({})).await;
    assert_eq!(early.close_code().await, 4401);

    let subscribe = json!({ "type": "subscribe", "id": "1", "payload": { "query": CHANGES } });
    let init = json!({ "type": "connection_init" });
    for (message, code) in [(subscribe, 4409), (init, 4429), (json!({ "type": "other" }), 4400)] {
        let mut socket = member.subscribe(CHANGES, json!({})).await;
        socket.send(message).await;
        assert_eq!(socket.close_code().await, code);
    }
    assert_eq!(silent.close_code().await, 4408);
}

#[tokio::test]
async fn a_subscription_has_one_root_field_wherever_it_is_written() {
    let baton = Baton::start().await;
    let (member, (id, _)) = (baton.member(), baton.running().await);
    let two = "subscription { a: delegationChanges { cursor } b: delegationChanges { cursor } }";
    assert_eq!(
        member.subscribe(two, json!({})).await.error_code().await,
        "GRAPHQL_VALIDATION_FAILED"
    );

    let split = "subscription($id: ID!) {
        ... { delegation(id: $id) { status } } ... { delegation(id: $id) { revision } }
    }";
    let state = member.subscribe(split, json!({ "id": id })).await.next().await;
    assert_eq!(state, json!({ "status": "RUNNING", "revision": 2 }));
}

#[tokio::test]
async fn a_socket_runs_a_bounded_number_of_operations() {
    let baton = Baton::start().await;
    let mut socket = Socket::connect(&baton.member()).await;
    for id in numbered(0..201) {
        socket.subscribe(&id, CHANGES, json!({})).await;
    }
    assert_eq!(socket.error_code().await, "LIMIT_EXCEEDED");

    socket.send(json!({ "type": "complete", "id": "0" })).await;
    socket.subscribe("0", "{ viewer { subject } }", json!({})).await;
    assert_eq!(socket.next().await, json!({ "subject": "requester" }));
    assert_eq!(socket.message().await, json!({ "type": "complete", "id": "0" }));
}

#[tokio::test]
async fn a_quiet_socket_is_pinged_and_then_told_to_reconnect() {
    let mut baton = Baton::start().await;
    let mut socket = baton.member().subscribe(CHANGES, json!({})).await;
    assert!(matches!(soon(socket.0.next()).await, Some(Ok(Message::Ping(_)))));
    let (code, ()) = tokio::join!(socket.close_code(), baton.server.process.stop());
    assert_eq!(code, 1012);
}

#[tokio::test]
async fn access_that_ends_midway_ends_the_stream() {
    let baton = Baton::start().await;
    let (_, claim) = baton.running().await;
    let variables = json!({ "session": claim.session });
    let brief = token(json!({ "sub": "brief", "roles": ["viewer"], "exp": unix_time() + 8 }));
    let mut under_token = baton.bearing(&brief).subscribe(EVENTS, variables.clone()).await;
    let mut under_lease = claim.api.subscribe(EVENTS, variables).await;
    under_token.gather("events", OPENING).await;
    under_lease.gather("events", OPENING).await;

    assert_eq!(under_token.close_code().await, 4403);
    claim.finish("COMPLETED").await;
    assert_eq!(under_lease.error_code().await, "UNAUTHENTICATED");
}
