//! Content goes on request or by age, and facts stay.

use crate::harness::*;

const MARKER: &str = "MARKER";

async fn erase(api: &Api, id: &str) -> String {
    refusal(&api.mutate("sessionErase", json!({ "id": id }), "").await).to_owned()
}

async fn await_erasure(baton: &Baton, sessions: i64) {
    eventually(async || {
        baton.database.count("sessions where erased_at is not null").await == sessions
    })
    .await;
}

async fn tables_with_marker(database: &Database) -> Vec<String> {
    let tables =
        sqlx::query_scalar("select tablename::text from pg_tables where schemaname = 'baton'");
    let mut marked = Vec::<String>::new();
    for table in tables.fetch_all(&mut database.connect().await).await.unwrap() {
        if database.count(&format!("{table} it where it::text like '%{MARKER}%'")).await > 0 {
            marked.push(table);
        }
    }
    marked
}

#[tokio::test]
async fn erasure_outlasts_a_crash_and_leaves_no_content_in_any_table_or_file() {
    let mut baton = Baton::start().await;
    let (member, target) = (baton.member(), json!({ "agent": MARKER }));
    let kept = baton.running().await.1;
    kept.upload("kept", "log", "kept").await;
    let work = json!({ "target": target, "key": MARKER, "title": MARKER, "brief": MARKER, "caseName": MARKER });
    let id = member.delegate(work).await;
    let claim = baton.agent().claim(target).await;
    for _ in 0..200 {
        assert_eq!(refusal(&claim.say(&[MARKER; 500]).await), "");
    }
    claim.append(json!([{ "key": MARKER, "frame": MARKER, "content": { "grounding": { "source": MARKER } } }])).await;
    for number in 0..250 {
        claim.upload(&format!("{MARKER}{number}"), "output", MARKER).await;
    }
    member.answer(&claim.ask(json!({ "prompt": MARKER })).await, MARKER).await;
    claim.try_finish(json!({ "outcome": "FAILED", "result": MARKER, "error": MARKER })).await;
    let url = member.artifacts(&claim.run).await[0]["url"].take();
    let timeline = member.timeline(&id).await;
    assert!(tables_with_marker(&baton.database).await.len() > 5);

    // The lock holds the erasure between two steps until the server has died.
    let mut blocker = baton.database.connect().await;
    sqlx::raw_sql("begin; select from questions for update").execute(&mut blocker).await.unwrap();
    let erased = erase(&member, &claim.session).await;
    assert_eq!(erased, "");
    eventually(async || baton.database.connections("wait_event_type = 'Lock'").await > 0).await;
    baton.server.process.kill().await;
    assert!(baton.database.count("events").await > 100_000);
    drop(blocker);
    baton.server.start_again().await;
    await_erasure(&baton, 1).await;

    let present = format!("presence where agent = '{MARKER}'");
    eventually(async || baton.database.count(&present).await == 0).await;
    assert_eq!(tables_with_marker(&baton.database).await, [""; 0]);
    assert_eq!(baton.stored_files().len(), 1);
    assert_eq!(member.files(&kept.run).await, ["kept=kept"]);
    assert_eq!(member.fetch(&url, &[]).await.status(), 404);
    let mut read =
        member.read("delegation", &id, "erasedAt status access brief session { id }").await;
    assert!(read["erasedAt"].take().is_string());
    let facts = json!({ "erasedAt": null, "status": "FAILED", "access": "FACTS", "brief": null, "session": null });
    assert_eq!(read, facts);
    assert_eq!(member.timeline(&id).await.len(), timeline.len());
    assert_ne!(refusal(&member.mutate("delegationResume", json!({ "id": id }), "").await), "");
    assert_ne!(
        refusal(&member.try_delegate(json!({ "target": { "sessionId": claim.session } })).await),
        ""
    );
}

#[tokio::test]
async fn a_subscriber_hears_of_an_erasure_as_a_new_revision() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    claim.complete("done").await;
    let state = "subscription($id: ID!) { delegation(id: $id) { revision brief } }";
    let mut states = member.subscribe(state, json!({ "id": id })).await;
    assert_eq!(states.next().await, json!({ "revision": 3, "brief": "work" }));
    assert_eq!(erase(&member, &id).await, "");
    assert_eq!(states.next().await, json!({ "revision": 4, "brief": null }));
}

#[tokio::test]
async fn only_an_owner_or_an_admin_erases_and_only_what_is_idle() {
    let baton = Baton::start().await;
    let (member, admin) = (baton.member(), baton.caller("admin", "admin"));
    let (id, claim) = baton.running_as(json!({ "visibility": "PRIVATE" })).await;
    assert_eq!(erase(&member, &id).await, "INVALID_TRANSITION");
    claim.complete("done").await;
    assert_eq!(erase(&baton.caller("colleague", "member"), &id).await, "FORBIDDEN");
    assert_eq!(erase(&admin, &claim.session).await, "NOT_FOUND");
    assert_eq!([erase(&admin, &id).await, erase(&member, &id).await], ["", ""]);
    assert_eq!(member.read("run", &claim.run, "result").await, Value::Null);
}

#[tokio::test]
async fn retention_spares_archived_and_unfinished_work() {
    let baton = Baton::with(&["--retention", "1h"]).await;
    let (member, mut claims) = (baton.member(), Vec::new());
    for input in [json!({}), json!({ "caseName": "case9" })] {
        let (_, claim) = baton.running_as(input).await;
        claim.complete("done").await;
        claims.push(claim);
    }
    claims.push(baton.running().await.1);
    let age = "update sessions set created_at = created_at - interval '2h', idle_since = idle_since - interval '2h'";
    baton.database.execute(age).await;
    claims.push(baton.running().await.1);
    claims[3].complete("recent").await;
    await_erasure(&baton, 1).await;
    let remains = async |claim: &Claim| !member.read("run", &claim.run, "id").await.is_null();
    assert_eq!(
        futures_util::future::join_all(claims.iter().map(remains)).await,
        [false, true, true, true]
    );
}

#[tokio::test]
async fn a_session_that_cannot_be_erased_holds_up_no_other() {
    let baton = Baton::start().await;
    baton
        .database
        .execute("alter table delegations add check (title is not null or max_attempts > 1)")
        .await;
    for attempts in [1, 2] {
        let (id, claim) = baton.running_as(json!({ "title": "t", "maxAttempts": attempts })).await;
        claim.complete("done").await;
        assert_eq!(erase(&baton.member(), &id).await, "");
    }
    await_erasure(&baton, 1).await;
    assert_eq!(
        baton.database.count("delegations where title is null and max_attempts = 2").await,
        1
    );
}
