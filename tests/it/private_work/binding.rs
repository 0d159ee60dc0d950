use super::*;

#[tokio::test]
async fn a_private_worker_needs_a_private_origin_of_its_requester() {
    let baton = Baton::start().await;
    let (member, own) = (baton.member(), conversation(&baton).await);
    let (_, open) = baton.running().await;
    let (_, worker) = working(&baton, &own.session).await;
    let before = baton.database.count("sessions").await;

    let item = json!([{ "caseName": "c", "brief": "b" }]);
    let refused = [
        member.try_delegate(json!({ "visibility": "INTERNAL" })).await,
        member.try_delegate(internal(&open.session)).await,
        open.api.try_delegate(json!({ "visibility": "INTERNAL" })).await,
        baton.caller("admin", "admin").try_delegate(internal(&own.session)).await,
        member.try_delegate(internal(&worker.session)).await,
        worker.api.try_delegate(json!({})).await,
        worker.api.try_delegate(internal(&own.session)).await,
        member.try_delegate(merged(internal(&own.session), json!({ "caseName": "c" }))).await,
        member
            .mutate(
                "batchCreate",
                json!({ "agent": "a", "items": item, "visibility": "INTERNAL" }),
                "",
            )
            .await,
        member
            .mutate(
                "collaborationCreate",
                json!({ "title": "t", "implementer": "a", "visibility": "INTERNAL" }),
                "",
            )
            .await,
    ];
    let expected =
        [("AUDIENCE_UNVERIFIED", 3), ("NOT_FOUND", 2), ("FORBIDDEN", 2), ("INVALID_INPUT", 3)];
    let expected: Vec<_> =
        expected.into_iter().flat_map(|(code, times)| vec![code; times]).collect();
    assert_eq!(refused.iter().map(refusal).collect::<Vec<_>>(), expected);
    assert_eq!(baton.database.count("sessions").await, before);
}

#[tokio::test]
async fn no_one_sends_to_a_worker_from_outside_its_binding() {
    let baton = Baton::start().await;
    let (member, own, other) =
        (baton.member(), conversation(&baton).await, conversation(&baton).await);
    let (_, worker) = working(&baton, &own.session).await;
    let send = async |caller: &Api, origin: Option<&str>| {
        let input = json!({ "target": { "sessionId": worker.session }, "originSessionId": origin });
        refusal(&caller.try_delegate(input).await).to_owned()
    };
    for caller in [&member, &own.api, &other.api, &baton.caller("admin", "admin")] {
        assert_eq!(send(caller, None).await, "NOT_FOUND");
        assert_eq!(send(caller, Some(&other.session)).await, "NOT_FOUND");
    }
    assert_eq!(send(&other.api, Some(&own.session)).await, "NOT_FOUND");
    assert_eq!(send(&member, Some(&own.session)).await, "");
    assert_eq!(send(&own.api, Some(&own.session)).await, "");
}

#[tokio::test]
async fn a_worker_gets_the_brief_alone_and_its_words_stay_in_its_own_log() {
    let baton = Baton::start().await;
    let own = conversation(&baton).await;
    own.say(&["the transcript"]).await;
    let id = own.api.delegate(json!({ "visibility": "INTERNAL", "brief": "the brief" })).await;
    let worker = baton.agent().claim(json!({})).await;
    assert_eq!(worker.messages, ["the brief"]);
    let fields = "history { nodes { id } } delegation { origin { id } parent { access brief } }";
    assert_eq!(
        worker.api.read("run", &worker.run, fields).await,
        json!({ "history": { "nodes": [] }, "delegation": { "origin": null, "parent": { "access": "FACTS", "brief": null } } })
    );
    assert!(worker.api.read("session", &own.session, "id").await.is_null());

    step(&worker, "SECRET").await;
    worker.say(&["SECRET"]).await;
    worker.complete("SECRET").await;
    effects_done(&baton).await;
    let holding = "(select session, content::text from events union all select session, text from messages) rows
                   where content like '%SECRET%'";
    assert_eq!(baton.database.count(holding).await, 2);
    assert_eq!(
        baton.database.count(&format!("{holding} and session <> '{}'", &worker.session[4..])).await,
        0
    );
    let parent =
        baton.member().read("run", &own.run, "delegation { children { id access } }").await;
    assert_eq!(parent["delegation"]["children"], json!([{ "id": id, "access": "PROGRESS" }]));
}

#[tokio::test]
async fn what_cannot_be_stored_is_not_acknowledged_and_a_long_report_survives_whole() {
    let baton = Baton::start().await;
    let (id, worker) = working(&baton, &conversation(&baton).await.session).await;
    let report: String = "\"\\\n\u{1}\t".chars().cycle().take(20_000).collect();
    let fill_disk = "create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
                     create trigger fail before insert on events execute function fail()";
    baton.database.execute(fill_disk).await;
    let events = json!({ "events": [{ "content": { "progress": { "title": "lost" } } }] });
    let finish = json!({ "outcome": "COMPLETED", "result": report });
    for (name, input) in [("runEventsAppend", events), ("runFinish", finish.clone())] {
        let input = json!({ "input": merged(input, json!({ "lease": worker.api.token })) });
        assert_eq!(
            error_code(&worker.api.send(&Api::mutation(name, ""), input).await),
            "UNAVAILABLE"
        );
    }
    assert_eq!(baton.member().status(&id).await, "RUNNING");

    baton.database.execute("drop trigger fail on events").await;
    assert_eq!(worker.try_finish(finish).await["run"]["result"], report);
    let fields = "workProgress { steps { nodes { title } } report reportTruncated }";
    assert_eq!(
        baton.member().read("delegation", &id, fields).await["workProgress"],
        json!({ "steps": { "nodes": [{ "title": "first" }] }, "report": report[..2000], "reportTruncated": true })
    );
}

#[tokio::test]
async fn a_stop_from_the_parent_or_an_admin_reaches_the_worker() {
    let baton = Baton::start().await;
    let (admin, own) = (baton.caller("admin", "admin"), conversation(&baton).await);
    for stopper in ["run", "admin", "cascade"] {
        let id = own.api.delegate(json!({ "visibility": "INTERNAL" })).await;
        let worker = baton.agent().claim(json!({})).await;
        let (caller, target) = match stopper {
            "run" => (&own.api, &id),
            "admin" => (&admin, &id),
            _ => (&admin, &own.turn),
        };
        assert_eq!(caller.stop(target).await, "STOP_DELIVERED");
        eventually(async || worker.listen(json!({})).await["stopRequested"] == true).await;
    }
}

#[tokio::test]
async fn its_requester_alone_corrects_and_resumes_it_within_the_binding() {
    let baton = Baton::start().await;
    let (member, chat) = (baton.member(), direct_chat(&baton).await);
    let old = member.delegate(merged(internal(&chat.id), json!({ "brief": "the brief" }))).await;
    let correct = async |target: Value| {
        member
            .mutate(
                "delegationCorrect",
                json!({ "id": old, "target": target }),
                "delegation { id access brief }",
            )
            .await
    };
    assert_eq!(refusal(&correct(json!({ "sessionId": chat.id })).await), "FORBIDDEN");
    let new = correct(json!({ "agent": "other" })).await["delegation"].take();
    assert_eq!((&new["access"], &new["brief"]), (&json!("PROGRESS"), &Value::Null));
    baton.agent().claim(json!({ "agent": "other" })).await.finish("FAILED").await;

    let resume = async |caller: &Api| {
        refusal(&caller.mutate("delegationResume", json!({ "id": new["id"] }), "").await).to_owned()
    };
    assert_eq!(resume(&baton.caller("admin", "admin")).await, "FORBIDDEN");
    chat.attest("SHARED").await;
    assert_eq!(resume(&member).await, "AUDIENCE_UNVERIFIED");
    chat.attest_direct().await;
    assert_eq!(resume(&member).await, "");
    assert_eq!(baton.agent().claim(json!({ "agent": "other" })).await.messages, ["the brief"]);
}

#[tokio::test]
async fn a_run_cannot_borrow_the_proof_of_a_session_that_it_delegated() {
    let baton = Baton::start().await;
    let own = conversation(&baton).await;
    own.api.delegate(json!({})).await;
    let child = baton.agent().claim(json!({})).await;
    assert_eq!(
        refusal(&own.api.try_delegate(internal(&child.session)).await),
        "AUDIENCE_UNVERIFIED"
    );
    let (_, worker) = working(&baton, &child.session).await;
    let input =
        json!({ "target": { "sessionId": worker.session }, "originSessionId": child.session });
    assert_eq!(refusal(&own.api.try_delegate(input).await), "NOT_FOUND");
}
