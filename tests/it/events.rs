use std::{collections::HashSet, time::Duration};

use futures_util::future::join_all;
use tokio::{sync::watch, time::sleep};

use crate::harness::*;

pub const EVENTS: &str = "subscription($session: ID!, $after: String) {
    sessionEvents(sessionId: $session, after: $after) {
        events { id cursor content { ... on AssistantText { text } } } cursor
    }
}";

/// A claimed session's log starts with its message, admitted and taken, and two states of its turn.
pub const OPENING: usize = 4;

#[tokio::test]
async fn each_event_of_one_append_has_a_cursor_to_resume_from() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let cursors = each(&claim.say(&numbered(0..200)).await["events"], "/cursor");
    assert_eq!(cursors.iter().collect::<HashSet<_>>().len(), 200);

    let page = "query($id: ID!, $after: String) { run(id: $id) { events(first: 1, after: $after) {
        edges { cursor } pageInfo { hasNextPage } streamCursor
    } } }";
    for (index, cursor) in cursors[..199].iter().enumerate() {
        let page = &member.get(page, json!({ "id": claim.run, "after": cursor })).await["events"];
        assert_eq!(page["edges"], json!([{ "cursor": cursors[index + 1] }]));
        assert_eq!(page["streamCursor"], cursors[index + 1]);
        assert_eq!(page["pageInfo"]["hasNextPage"], index < 198);

        let mut rest =
            member.subscribe(EVENTS, json!({ "session": claim.session, "after": cursor })).await;
        assert_eq!(
            each(&rest.gather("events", 199 - index).await, "/cursor"),
            cursors[index + 1..]
        );
    }
}

#[tokio::test]
async fn an_events_key_stores_it_once() {
    let baton = Baton::start().await;
    let (_, claim) = baton.running().await;
    let event = |key, text| json!({ "key": key, "content": { "assistantText": { "text": text } } });
    let first = claim.append(json!([event("a", "one")])).await;
    let again =
        claim.append(json!([event("a", "one"), event("b", "two"), event("b", "two")])).await;
    assert_eq!(again["events"][0], first["events"][0]);
    assert_eq!(again["events"][1], again["events"][2]);

    let reused = claim.append(json!([event("c", "three"), event("a", "other")])).await;
    assert_eq!(refusal(&reused), "KEY_REUSED");
    assert_eq!(refusal(&claim.say(&numbered(0..501)).await), "LIMIT_EXCEEDED");
    assert_eq!(baton.member().texts(&claim.session).await, ["one", "two"]);
}

#[tokio::test]
async fn clients_of_a_replica_that_restarts_get_exactly_the_stored_log() {
    const TOTAL: usize = OPENING + 300;
    let baton = Baton::start().await;
    let (mut replica, (_, claim)) = (baton.replica().await, baton.running().await);
    let (reader, (written, progress)) = (replica.member(), watch::channel(0));
    // Held for writing while the replica is down, so that no client connects to nothing.
    let gate = tokio::sync::RwLock::new(());

    let mut random = fastrand::Rng::with_seed(4);
    let clients = (0..50).map(|_| (random.usize(..300), progress.clone()));
    let clients = clients.map(async |(moment, mut progress)| {
        progress.wait_for(|written| *written >= moment).await.unwrap();
        let (mut ids, mut after) = (Vec::new(), Value::Null);
        while ids.len() < TOTAL {
            let up = gate.read().await;
            let variables = json!({ "session": claim.session, "after": after });
            let mut socket = reader.subscribe(EVENTS, variables).await;
            drop(up);
            while ids.len() < TOTAL
                && let Some(batch) = socket.try_next().await
            {
                ids.extend(each(&batch["events"], "/id"));
                after = batch["cursor"].clone();
            }
        }
        ids
    });
    let write = async {
        for number in 1..=300 {
            claim.say(&[number.to_string()]).await;
            written.send_replace(number);
        }
    };
    let restart = async {
        progress.clone().wait_for(|written| *written >= 150).await.unwrap();
        let _down = gate.write().await;
        replica.crash_and_restart().await;
    };
    let (seen, (), ()) = tokio::join!(join_all(clients), write, restart);

    let stored = each(&baton.member().log(&claim.session, "id").await, "/id");
    seen.iter().for_each(|ids| assert_eq!(*ids, stored));
}

#[tokio::test]
async fn a_client_that_stops_reading_hinders_no_one_and_catches_up() {
    const COUNT: usize = 50_000;
    const TEXTS: &str = "subscription($session: ID!, $after: String) {
        sessionEvents(sessionId: $session, after: $after) {
            cursor events { content { ... on AssistantText { text } } }
        }
    }";
    let baton = Baton::with(&["--pool-size", "2"]).await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let mut stalled = member.subscribe(TEXTS, json!({ "session": claim.session })).await;
    let mut prompt = member.subscribe(TEXTS, json!({ "session": claim.session })).await;
    // Far more than the sockets' buffers hold.
    let texts: Vec<_> = (0..COUNT).map(|number| format!("{number:400}")).collect();

    let write = async {
        for batch in texts.chunks(500) {
            assert_eq!(refusal(&claim.say(batch).await), "");
        }
    };
    let (seen, ()) = tokio::join!(prompt.gather("events", OPENING + COUNT), write);
    assert!(each(&seen, "/content/text") == texts);
    eventually(async || baton.database.connections("state <> 'idle'").await == 0).await;

    // On a slow machine it has stalled for longer than a write may take, and must connect again.
    let (mut caught_up, mut after) = (Vec::new(), Value::Null);
    while caught_up.len() < COUNT {
        let Some(mut batch) = stalled.try_next().await else {
            let variables = json!({ "session": claim.session, "after": after });
            stalled = member.subscribe(TEXTS, variables).await;
            continue;
        };
        caught_up.extend(each(&batch["events"], "/content/text"));
        after = batch["cursor"].take();
    }
    assert!(caught_up == texts);
}

#[tokio::test]
async fn a_replica_reads_a_change_once_for_all_its_subscribers() {
    let baton = Baton::with(&["--log", "sqlx::query=debug"]).await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let variables = json!({ "session": claim.session });
    let mut sockets = join_all((0..40).map(|_| member.subscribe(EVENTS, variables.clone()))).await;
    join_all(sockets.iter_mut().map(|socket| socket.gather("events", OPENING))).await;

    let reads = || baton.process.log().matches("bytes_before < asked.bytes").count();
    let before = reads();
    for number in numbered(0..10) {
        claim.say(&[number]).await;
        join_all(sockets.iter_mut().map(|socket| socket.gather("events", 1))).await;
    }
    // The commit wakes the reader, and so does the relay. So may what is left of the set-up.
    assert!((10..30).contains(&(reads() - before)), "{} reads", reads() - before);
}

#[tokio::test]
async fn whatever_an_agent_prints_its_turn_finishes() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let events = r#"[
        { "content": { "assistantText": { "text": "a\u0000b \ud83d \\u0000 \ud83d\ude00" } } },
        { "content": { "toolResult": { "callId": "c", "output":
            { "z\u0000": ["\u0000", 18446744073709551615, 0.1], "a": null } } } }
    ]"#;
    let append = |events: &str| {
        let variables = json!({ "input": { "lease": claim.api.token, "events": "@" } });
        let body = json!({ "query": Api::mutation("runEventsAppend", ""), "variables": variables });
        claim.api.post().body(body.to_string().replace("\"@\"", events)).send()
    };
    assert_eq!(append(events).await.unwrap().status(), 200);
    let inexact = append(&events.replace("0.1", "0.12345678901234567890123")).await.unwrap();
    assert_eq!(error_code(&inexact.json().await.unwrap()), "INVALID_INPUT");

    claim.say(&["é".repeat(128 * 1024 + 1)]).await;
    claim.try_finish(json!({ "outcome": "COMPLETED", "result": "x".repeat(512 * 1024 + 1) })).await;

    let fields = "content { ... on AssistantText { text } ... on ToolResult { output } }";
    let log = baton.member().log(&claim.session, fields).await;
    assert_eq!(log[OPENING]["content"]["text"], "a\u{FFFD}b \u{FFFD} \\u0000 😀");
    let output = log[OPENING + 1]["content"]["output"].to_string();
    assert_eq!(output, r#"{"z�":["�",18446744073709551615,0.1],"a":null}"#);
    let long = text(&log[OPENING + 2]["content"]["text"]);
    assert!(long.len() <= 256 * 1024 && long.contains("é\n[cut: 262146 bytes in all, sha256 "));
    let result = text(&baton.member().read("delegation", &id, "result").await["result"]);
    assert!(result.len() == 512 * 1024 && result.contains("x\n[cut: 524289 bytes in all"));
}

#[tokio::test]
async fn abandoned_requests_leave_no_transaction_open_and_lose_no_write() {
    let baton = Baton::with(&["--pool-size", "2"]).await;
    let (_, claim) = baton.running().await;
    let (mut random, mut acknowledged, mut abandoned) =
        (fastrand::Rng::with_seed(23), Vec::new(), 0);
    for round in 0.. {
        // Timed by a real request, so that the moments fall inside one on any machine.
        let started = std::time::Instant::now();
        claim.say(&["pace"]).await;
        let span = started.elapsed().as_micros() as u64 * 4;
        let moments =
            numbered(round * 5..round * 5 + 5).into_iter().map(|it| (it, random.u64(..span)));
        let attempts = moments.map(async |(text, moment)| {
            let texts = [text.clone()];
            tokio::select! {
                reply = claim.say(&texts) => refusal(&reply).is_empty().then_some(text),
                () = sleep(Duration::from_micros(moment)) => None,
            }
        });
        for outcome in join_all(attempts).await {
            abandoned += usize::from(outcome.is_none());
            acknowledged.extend(outcome);
        }
        if abandoned >= 500 && !acknowledged.is_empty() {
            break;
        }
    }
    eventually(async || baton.database.connections("state <> 'idle'").await == 0).await;
    let stored = baton.replica().await.member().texts(&claim.session).await;
    assert!(acknowledged.iter().all(|text| stored.contains(text)));
    claim.finish("COMPLETED").await;
}

#[tokio::test]
async fn a_log_pages_back_from_its_end_and_goes_on_from_there() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    claim.say(&numbered(0..7)).await;
    let fields = "nodes { content { ... on AssistantText { text } } } streamCursor
                  pageInfo { hasPreviousPage hasNextPage startCursor }";
    let page = async |arguments: &str| {
        member.read("run", &claim.run, &format!("events({arguments}) {{ {fields} }}")).await["events"].take()
    };
    let shown = |page: &Value| {
        let info = &page["pageInfo"];
        json!([
            each(&page["nodes"], "/content/text").concat(),
            info["hasPreviousPage"],
            info["hasNextPage"]
        ])
    };
    let end = page("last: 3").await;
    let middle = page(&format!("last: 3, before: {}", end["pageInfo"]["startCursor"])).await;
    let start = page(&format!("before: {}", middle["pageInfo"]["startCursor"])).await;
    assert_eq!(
        [&end, &middle, &start].map(shown),
        [json!(["456", true, false]), json!(["123", true, true]), json!(["0", false, true])]
    );
    assert_eq!(shown(&page("last: 7").await), json!(["0123456", false, false]));
    let none = page("last: 0").await;
    assert_eq!(
        (shown(&none), &none["streamCursor"]),
        (json!(["", true, false]), &end["streamCursor"])
    );

    claim.say(&["7"]).await;
    assert_eq!(shown(&page(&format!("after: {}", end["streamCursor"])).await)[0], "7");
    assert_eq!(shown(&page(&format!("after: {}", middle["streamCursor"])).await)[0], "4567");
    for (arguments, code) in [
        ("first: 1, last: 1", "INVALID_INPUT"),
        ("last: 501", "LIMIT_EXCEEDED"),
        ("before: \"x\"", "CURSOR_INVALID"),
    ] {
        let query = format!(
            "{{ session(id: {:?}) {{ events({arguments}) {{ streamCursor }} }} }}",
            claim.session
        );
        assert_eq!(error_code(&member.send(&query, json!({})).await), code);
    }
}
