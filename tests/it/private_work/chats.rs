use super::*;

const REPLIES: &str = "subscription($id: ID!, $after: String) {
    chatReplies(sessionId: $id, after: $after) { replies { text lifecycle delegation { id } } cursor }
}";

#[tokio::test]
async fn only_the_channel_that_opened_a_chat_speaks_for_it() {
    let baton = Baton::start().await;
    let mut chat = direct_chat(&baton).await;
    let sent = chat.send(json!({})).await;
    for (caller, code) in [
        (baton.caller("rival", "channel"), "NOT_FOUND"),
        (baton.caller("bridge", "admin"), "FORBIDDEN"),
        (baton.member(), "FORBIDDEN"),
        (main_run(&baton).await.api, "FORBIDDEN"),
    ] {
        chat.channel = caller;
        assert_eq!(refusal(&chat.try_attest(json!({ "audience": "SHARED" })).await), code);
        assert_eq!(refusal(&chat.try_send(json!({})).await), code);
    }
    let rival = baton.caller("rival", "channel");
    assert!(rival.read("delegation", &sent, "id").await.is_null());
    assert_eq!(
        rival.subscribe(REPLIES, json!({ "id": chat.id })).await.error_code().await,
        "NOT_FOUND"
    );

    (chat.channel, chat.id) =
        (baton.caller("bridge", "channel"), conversation(&baton).await.session);
    assert_eq!(refusal(&chat.try_send(json!({})).await), "NOT_FOUND");
}

#[tokio::test]
async fn a_chat_that_has_no_message_yet_is_already_private() {
    let baton = Baton::start().await;
    let chat = Chat::open(baton.caller("bridge", "channel"), "requester").await;
    let input = json!({ "target": { "sessionId": chat.id } });
    assert_eq!(refusal(&baton.caller("admin", "admin").try_delegate(input).await), "NOT_FOUND");
    assert_eq!(
        refusal(&baton.member().try_delegate(internal(&chat.id)).await),
        "AUDIENCE_UNVERIFIED"
    );
}

#[tokio::test]
async fn an_attestation_is_checked_and_its_retry_cannot_undo_a_newer_one() {
    let baton = Baton::start().await;
    let chat = direct_chat(&baton).await;
    for (input, code) in [
        (json!({ "audience": "DIRECT" }), "INVALID_INPUT"),
        (json!({ "audience": "SHARED", "directWith": "requester" }), "INVALID_INPUT"),
        (json!({ "audience": "SHARED", "validSeconds": 3601 }), "LIMIT_EXCEEDED"),
    ] {
        assert_eq!(refusal(&chat.try_attest(input).await), code);
    }
    let direct = json!({ "key": "1", "audience": "DIRECT", "directWith": "requester" });
    chat.try_attest(direct.clone()).await;
    chat.attest("SHARED").await;
    assert_eq!(
        chat.try_attest(direct).await["chat"],
        json!({ "audience": "SHARED", "proved": false })
    );
    let log = baton.member().log(&chat.id, "content { ... on AudienceChanged { audience } }").await;
    assert_eq!(each(&log, "/content/audience"), ["PENDING", "DIRECT", "SHARED"]);
}

#[tokio::test]
async fn a_channel_sends_for_people_and_apps_and_follows_the_replies() {
    let baton = Baton::start().await;
    let chat = direct_chat(&baton).await;
    let from_guest = json!({ "key": "1", "sender": { "person": "guest" } });
    let first = chat.send(from_guest.clone()).await;
    assert_eq!(chat.send(from_guest).await, first);
    let second = chat.send(json!({ "sender": { "app": "calendar" } })).await;
    let queue = "queue { sender senderKind delegation { requester } }";
    assert_eq!(
        baton.member().read("session", &chat.id, queue).await["queue"],
        json!([{ "sender": "calendar", "senderKind": "APP", "delegation": { "requester": "requester" } }])
    );
    assert_eq!(
        baton.caller("guest", "member").read("delegation", &first, "access").await["access"],
        "FACTS"
    );

    let mut replies = chat.channel.subscribe(REPLIES, json!({ "id": chat.id })).await;
    main_run(&baton).await.complete("the result").await;
    let batch = replies.next().await;
    let reply = |text: Option<&str>, lifecycle, id| json!({ "text": text, "lifecycle": lifecycle, "delegation": { "id": id } });
    assert_eq!(batch["replies"], json!([reply(Some("the result"), "COMPLETED", &first)]));

    let lost = main_run(&baton).await;
    lost.say(&["half"]).await;
    baton.lapse(&lost).await;
    let again = main_run(&baton).await;
    again.say(&["in ", "pieces"]).await;
    again.finish("COMPLETED").await;
    let mut rest =
        chat.channel.subscribe(REPLIES, json!({ "id": chat.id, "after": batch["cursor"] })).await;
    let expected =
        json!([reply(None, "LOST", &second), reply(Some("in pieces"), "COMPLETED", &second)]);
    assert_eq!(rest.gather("replies", 2).await, expected);
    let page = "query($id: ID!, $after: String) { chat(sessionId: $id) {
        replies(after: $after) { nodes { text lifecycle delegation { id } } }
    } }";
    let page = chat.channel.get(page, json!({ "id": chat.id, "after": batch["cursor"] })).await;
    assert_eq!(page["replies"]["nodes"], expected);
}
