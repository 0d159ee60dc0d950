//! A run's right to read a private worker, and what follows from its using it.

use super::*;
use crate::{
    collaborations::{create, dispatch},
    events::EVENTS,
};

/// A direct chat with a private worker under way.
async fn scene() -> (Baton, Chat, String) {
    let baton = Baton::start().await;
    let chat = direct_chat(&baton).await;
    let (id, _) = working(&baton, &chat.id).await;
    (baton, chat, id)
}

/// The heartbeat's word, which a read must bear out.
async fn may_read(run: &Claim, id: &str) -> bool {
    let shown =
        run.write("runHeartbeat", json!({}), "mayReadProgress").await["mayReadProgress"] == true;
    assert_eq!(reads(&run.api, id).await, shown);
    shown
}

fn steer(sender: Value) -> Value {
    json!({ "sender": sender, "placement": "STEER" })
}

#[tokio::test]
async fn it_holds_only_while_every_message_taken_is_the_requesters_own() {
    let (baton, chat, id) = scene().await;
    let own = json!({ "person": "requester" });
    for stranger in [json!({ "person": "guest" }), json!({ "app": "requester" }), Value::Null] {
        chat.send(json!({})).await;
        let run = main_run(&baton).await;
        chat.send(steer(own.clone())).await;
        run.consume(&run.offered().await).await;
        match stranger {
            Value::Null => run.api.send_to(&chat.id, "STEER", "from a run").await,
            sender => chat.send(steer(sender)).await,
        };
        let offered = run.offered().await;
        assert!(may_read(&run, &id).await);
        run.consume(&offered).await;
        assert!(!may_read(&run, &id).await);

        chat.send(steer(own.clone())).await;
        run.consume(&run.offered().await).await;
        assert!(!may_read(&run, &id).await);
        run.finish("COMPLETED").await;
    }
    for (sender, shown) in [(json!({ "person": "guest" }), false), (own, true)] {
        chat.send(json!({ "sender": sender })).await;
        let fields = "claim { lease mayReadProgress }";
        let claim = &baton
            .agent()
            .mutate("turnClaim", json!({ "agent": "assistant" }), fields)
            .await["claim"];
        assert_eq!(claim["mayReadProgress"], shown);
        baton
            .agent()
            .mutate("runFinish", json!({ "lease": claim["lease"], "outcome": "COMPLETED" }), "")
            .await;
    }
}

#[tokio::test]
async fn a_recovered_attempt_lacks_it_and_the_requesters_next_message_has_it() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    baton.lapse(&main_run(&baton).await).await;
    let recovered = main_run(&baton).await;
    assert!(!may_read(&recovered, &id).await);
    recovered.finish("COMPLETED").await;
    chat.send(json!({})).await;
    assert!(may_read(&main_run(&baton).await, &id).await);
}

#[tokio::test]
async fn a_successor_has_it_only_if_it_was_folded_from_a_single_message() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    let mut run = main_run(&baton).await;
    for (messages, inherits) in [(2, false), (1, true)] {
        for _ in 0..messages {
            chat.send(json!({ "placement": "STEER" })).await;
        }
        run.finish("COMPLETED").await;
        run = main_run(&baton).await;
        assert_eq!((run.messages.len(), may_read(&run, &id).await), (messages, inherits));
    }
}

#[tokio::test]
async fn what_was_read_is_never_replayed_to_a_later_run() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    main_run(&baton).await.complete("small talk").await;
    let asked = chat.send(json!({})).await;
    let reader = main_run(&baton).await;
    reader.upload("before the read", "output", "").await;
    assert!(reads(&reader.api, &id).await);
    baton.member().answer(&reader.ask(json!({ "prompt": "SECRET?" })).await, "yes").await;
    assert_eq!(reader.listen(json!({})).await["answered"][0]["answer"], "yes");
    for target in [json!({ "sessionId": chat.id }), json!({ "agent": "other" })] {
        let brief = json!({ "target": target, "brief": "SECRET" });
        assert_eq!(refusal(&reader.api.try_delegate(brief).await), "FORBIDDEN");
    }
    reader.api.delegate(json!({ "visibility": "INTERNAL", "brief": "SECRET" })).await;
    reader.emit(json!([{ "toolResult": { "callId": "1", "output": "SECRET" } }])).await;
    reader.say(&["SECRET"]).await;
    let file = reader.upload("SECRET", "output", "").await;
    assert_eq!(reader.api.texts(&chat.id).await, ["SECRET"]);
    reader.complete("SECRET").await;

    chat.send(json!({ "sender": { "person": "guest" } })).await;
    let later = main_run(&baton).await;
    later.say(&["the end"]).await;
    let content = "content {
        ... on AssistantText { text } ... on ToolResult { output }
        ... on RunEnded { run { reply } } ... on ArtifactStored { artifact { name run { id } } }
        ... on QuestionAsked { question { prompt } } ... on QuestionAnswered { question { prompt } }
    }";
    let query = format!(
        "{{
        session(id: {:?}) {{ events {{ nodes {{ {content} }} }} }}
        viewer {{ run {{ history {{ nodes {{ {content} }} }} }} }}
        delegation(id: {asked:?}) {{ result turn {{ runs {{ reply }} questions {{ prompt }} }} }}
        runs {{ nodes {{ reply }} }} node(id: {file:?}) {{ ... on Artifact {{ name }} }}
        chat(sessionId: {0:?}) {{ replies {{ nodes {{ text }} }} }}
    }}",
        chat.id
    );
    let seen = later.api.send(&query, json!({})).await;
    assert!(seen["errors"].is_null() && !seen.to_string().contains("SECRET"), "{seen}");
    assert_eq!(
        each(&seen["data"]["viewer"]["run"]["history"]["nodes"], "/content/run/reply"),
        ["small talk"]
    );
    let mut stream = later.api.subscribe(EVENTS, json!({ "session": chat.id })).await;
    assert_eq!(each(&stream.next().await["events"], "/content/text"), ["the end"]);

    assert_eq!(baton.member().texts(&chat.id).await, ["SECRET", "the end"]);
    assert_eq!(each(&chat.replies().await, "/text"), ["small talk", "SECRET"]);
}

#[tokio::test]
async fn a_run_that_has_read_cannot_publish_to_an_audience_that_has_changed() {
    let (baton, chat, id) = scene().await;
    let asked = chat.send(json!({})).await;
    let reader = main_run(&baton).await;
    assert!(reads(&reader.api, &id).await);
    chat.attest_direct().await;
    assert_eq!(refusal(&reader.say(&["in time"]).await), "");

    // Changing it back does not undo the change.
    chat.attest("SHARED").await;
    chat.attest_direct().await;
    for refused in [
        reader.say(&["late"]).await,
        reader.write("runAsk", json!({ "prompt": "late" }), "").await,
        reader.api.try_delegate(json!({ "brief": "late" })).await,
    ] {
        assert_eq!(refusal(&refused), "AUDIENCE_UNVERIFIED");
    }
    assert_eq!(reader.put(&[("name", "late")]).body("late").send().await.unwrap().status(), 403);
    let finish = json!({ "outcome": "COMPLETED", "result": "late" });
    for _ in 0..2 {
        let run = reader.try_finish(finish.clone()).await["run"].take();
        assert_eq!((&run["lifecycle"], &run["result"]), (&json!("FAILED"), &Value::Null));
    }
    assert_eq!(standing(&baton.member(), &asked).await, "FAILED AUDIENCE_UNVERIFIED");
    assert_eq!(baton.member().texts(&chat.id).await, ["in time"]);
    assert_eq!(chat.replies().await, json!([{ "text": null, "withheld": true }]));
}

#[tokio::test]
async fn a_reply_that_waits_for_its_channel_is_withheld_once_the_audience_changes() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    let reader = main_run(&baton).await;
    assert!(reads(&reader.api, &id).await);
    reader.complete("in time").await;
    assert_eq!(chat.replies().await, json!([{ "text": "in time", "withheld": false }]));
    chat.attest("SHARED").await;
    assert_eq!(chat.replies().await, json!([{ "text": null, "withheld": true }]));
}

#[tokio::test]
async fn a_finish_without_proof_stays_withheld_when_proof_returns() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    let reader = main_run(&baton).await;
    assert!(reads(&reader.api, &id).await);
    baton
        .database
        .execute("update sessions set attested_until = now() where channel is not null")
        .await;
    reader.complete("late").await;
    chat.attest_direct().await;
    assert_eq!(chat.replies().await, json!([{ "text": null, "withheld": true }]));
}

#[tokio::test]
async fn what_was_read_reaches_no_collaboration_and_no_case() {
    let baton = Baton::start().await;
    let (member, parties) = (
        baton.member(),
        json!({ "implementer": "assistant", "reviewer": "critic", "visibility": "PRIVATE" }),
    );
    let round = dispatch(&member, &create(&member, parties).await).await;
    let implementer = main_run(&baton).await;
    assert!(reads(&implementer.api, &working(&baton, &implementer.session).await.0).await);
    let done = json!({ "status": "DONE", "summary": "SECRET" });
    let finish = json!({ "outcome": "COMPLETED", "result": "SECRET", "report": done });
    assert_eq!(refusal(&implementer.try_finish(finish).await), "FORBIDDEN");
    let report =
        implementer.write("collaborationReport", merged(done, json!({ "roundId": round })), "");
    assert_eq!(refusal(&report.await), "FORBIDDEN");

    let (_, case) = baton.running_as(json!({ "visibility": "PRIVATE", "caseName": "c" })).await;
    assert!(!may_read(&case, &working(&baton, &case.session).await.0).await);
}

#[tokio::test]
async fn a_denied_read_stores_nothing() {
    let (baton, chat, id) = scene().await;
    chat.send(json!({})).await;
    let run = main_run(&baton).await;
    chat.attest("SHARED").await;
    let before = baton.database.count("events").await;
    assert!(!reads(&run.api, &id).await);
    assert_eq!(
        run.api.subscribe(STEPS, json!({ "id": id })).await.error_code().await,
        "AUDIENCE_UNVERIFIED"
    );
    assert_eq!(baton.database.count("events").await, before);
    run.complete("I cannot say here").await;
    assert_eq!(each(&chat.replies().await, "/text"), ["I cannot say here"]);
}
