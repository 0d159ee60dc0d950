//! A conversation's files: where its turns go, how long they stay, and their erasure.

use std::path::Path;

use tempfile::TempDir;

use super::{ending, shell};
use crate::harness::*;

/// A worker as on a machine of its own.
fn worker(baton: &Baton, name: &str, folder: &TempDir, flags: &[&str]) -> Process {
    shell(baton, &[&["--name", name, "--work-dir", path(folder)], flags].concat())
}

async fn await_workers(baton: &Baton, count: usize) {
    let query = r#"{ agent(name: "coder") { workers { name } } }"#;
    eventually(async || {
        items(&baton.member().get(query, json!({})).await["workers"]).len() == count
    })
    .await;
}

/// The result of a turn, with its run.
async fn turn(baton: &Baton, session: Option<&Value>, script: &str) -> Value {
    let target = session.map_or(json!({ "agent": "coder" }), |id| json!({ "sessionId": id }));
    let id = baton.member().delegate(json!({ "brief": script, "target": target })).await;
    assert_eq!(ending(baton, &id).await["status"], "COMPLETED");
    let fields = "result session { id worker } turn { runs { worker tookOverFrom
        events(kinds: [RUN_ERROR]) { nodes { content { ... on RunError { text } } } } } }";
    let mut read = baton.member().read("delegation", &id, fields).await;
    merged(read["turn"]["runs"][0].take(), read)
}

#[tokio::test]
async fn later_turns_go_to_the_worker_that_has_the_files_until_it_has_gone() {
    let (baton, folders) = (Baton::start().await, [(); 2].map(|()| TempDir::new().unwrap()));
    let mut workers =
        [worker(&baton, "0", &folders[0], &[]), worker(&baton, "1", &folders[1], &[])];
    await_workers(&baton, 2).await;
    let first = turn(&baton, None, "echo kept > file").await;
    let (session, holder) = (Some(&first["session"]["id"]), text(&first["worker"]));
    assert_eq!(first["session"]["worker"], holder);
    let look = "cat file 2>/dev/null; printf %s \"$BATON_MISSING_FILES\"";
    for _ in 0..4 {
        let next = turn(&baton, session, look).await;
        assert_eq!(
            json!([next["result"], next["worker"], next["tookOverFrom"]]),
            json!(["kept\n", holder, null])
        );
    }

    workers[holder.parse::<usize>().unwrap()].kill().await;
    let moved = turn(&baton, session, look).await;
    assert!(moved["worker"] != holder && moved["tookOverFrom"] == holder, "{moved}");
    assert!(text(&moved["result"]).contains(&format!("last ran on the worker {holder}")));
    assert_eq!(each(&moved["events"]["nodes"], "/content/text"), [text(&moved["result"])]);
    assert_eq!(turn(&baton, session, look).await["result"], "");
}

#[tokio::test]
async fn a_turn_waits_for_its_worker_on_any_replica_unless_that_is_unwell_or_leaves() {
    let baton = Baton::start().await;
    let (agent, other) = (baton.agent(), baton.replica().await);
    let [holder, rival] =
        ["holder", "rival"].map(|it| json!({ "worker": { "name": it, "workDirId": it } }));
    let beat = async |more: Value| {
        let input = merged(merged(json!({ "agent": "coder" }), holder.clone()), more);
        assert_eq!(refusal(&agent.mutate("workerHeartbeat", input, "").await), "");
    };
    for release in [json!({ "fault": "its disk is full" }), json!({ "leaving": true })] {
        beat(json!({})).await;
        baton.member().delegate(json!({})).await;
        let first = agent.claim(holder.clone()).await;
        first.complete("").await;
        baton.member().send_to(&first.session, "FOLLOW_UP", "next").await;
        assert_eq!(other.agent().try_claim(rival.clone()).await["claim"], Value::Null);
        assert_eq!(agent.try_claim(json!({})).await["claim"], Value::Null);

        let unpinned = baton.member().delegate(json!({ "brief": "anyone's" })).await;
        other.agent().claim(rival.clone()).await.complete("").await;
        assert_eq!(baton.member().status(&unpinned).await, "COMPLETED");

        let waiting = other.agent();
        let (taken, ()) = tokio::join!(waiting.claim(rival.clone()), beat(release));
        taken.write("runHandBack", json!({}), "").await;
        let taken = waiting.claim(rival.clone()).await;
        assert_eq!(
            baton.member().read("run", &taken.run, "tookOverFrom").await["tookOverFrom"],
            "holder"
        );
        taken.complete("").await;
    }
}

#[tokio::test]
async fn an_outage_of_the_server_does_not_take_a_conversation_from_its_worker() {
    let mut baton = Baton::start().await;
    let holder = json!({ "agent": "coder", "worker": { "name": "holder", "workDirId": "disk" } });
    baton.agent().mutate("workerHeartbeat", holder.clone(), "").await;
    baton.member().delegate(json!({})).await;
    let first = baton.agent().claim(holder.clone()).await;
    first.complete("").await;
    baton.member().send_to(&first.session, "FOLLOW_UP", "next").await;
    baton.server.process.kill().await;
    baton.database.execute("update workers set seen_at = now() - interval '1 hour'").await;
    baton.server.start_again().await;
    assert_eq!(baton.agent().try_claim(json!({ "waitSeconds": 2 })).await["claim"], Value::Null);
    assert_eq!(baton.agent().claim(holder).await.messages, ["next"]);
}

#[tokio::test]
async fn files_stay_however_long_they_are_idle_unless_keep_says_otherwise() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let mut first = worker(&baton, "w", &folder, &[]);
    let made = turn(&baton, None, "touch kept; printf %s $PWD").await;
    let empty = turn(&baton, None, "ls; printf %s $PWD").await;
    let (session, used) = (Some(&made["session"]["id"]), text(&made["result"]));
    assert!(!Path::new(&text(&empty["result"])).parent().unwrap().exists());
    first.stop().await;

    let conversation = Path::new(&used).parent().unwrap();
    std::fs::create_dir(conversation.join("scratch")).unwrap();
    std::fs::File::open(conversation).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let mut second = worker(&baton, "w", &folder, &[]);
    eventually(async || !conversation.join("scratch").exists()).await;
    let again = turn(&baton, session, "ls").await;
    assert_eq!(json!([again["result"], again["tookOverFrom"]]), json!(["kept\n", null]));
    second.stop().await;

    let _third = worker(&baton, "w", &folder, &["--keep", "1ms"]);
    eventually(async || !Path::new(&used).exists()).await;
    let told = turn(&baton, session, "ls; echo $BATON_MISSING_FILES").await;
    assert!(text(&told["result"]).starts_with("This conversation was idle"), "{told}");
}

#[tokio::test]
async fn erasure_reaches_a_worker_even_if_it_was_away() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let mut first = worker(&baton, "w", &folder, &[]);
    let script = "mkdir -p closed/in; touch closed/in/file; chmod 0 closed/in closed
                  for level in 1 2 3; do mkdir -p $(seq -s / 900) && cd -P $(seq -s / 900) || break; done 2>/dev/null";
    let (mut sessions, member) = (Vec::new(), baton.member());
    for case in [Value::Null, json!("a case"), Value::Null] {
        let id = member
            .delegate(json!({ "brief": script, "caseName": case, "visibility": "PRIVATE" }))
            .await;
        sessions.push(text(&ending(&baton, &id).await["session"]["id"]));
    }
    let is_there =
        |index: usize| folder.path().join("conversations").join(&sessions[index]).exists();
    assert!((0..3).all(is_there));

    member.mutate("sessionErase", json!({ "id": sessions[0] }), "").await;
    eventually(async || !is_there(0)).await;
    first.stop().await;
    member.mutate("sessionErase", json!({ "id": sessions[1] }), "").await;
    let _second = worker(&baton, "w", &folder, &[]);
    eventually(async || !is_there(1)).await;
    assert!(is_there(2));
    member.mutate("sessionErase", json!({ "id": sessions[2] }), "").await;
    eventually(async || baton.database.count("sessions where worker is not null").await == 0).await;
    eventually(async || !is_there(2)).await;
}
