//! Writes that arrive together share a transaction, and nothing else.

use futures_util::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::harness::*;

async fn runs(baton: &Baton, count: usize) -> Vec<Claim> {
    join_all((0..count).map(|_| baton.running())).await.into_iter().map(|it| it.1).collect()
}

fn keyed(text: &str) -> Value {
    json!([{ "key": "only", "content": { "assistantText": { "text": text } } }])
}

/// Keeps every write from its last statement, without a lock for it to give up on.
async fn shut_gate(baton: &Baton) {
    let gate = "create table if not exists gate (); insert into gate default values;
        create or replace function wait() returns trigger language plpgsql as $$
        begin while exists (select from gate) loop perform pg_sleep(0.01); end loop; return null; end
        $$;
        create or replace trigger wait before insert on events execute function wait()";
    baton.database.execute(gate).await;
}

async fn await_gate(baton: &Baton) {
    eventually(async || baton.database.connections("wait_event = 'PgSleep'").await > 0).await;
}

async fn open_gate(baton: &Baton) {
    // The server takes requests in the order of their arrival, as near as one can tell.
    for _ in 0..5 {
        baton.member().get("{ viewer { subject } }", json!({})).await;
    }
    baton.database.execute("delete from gate").await;
}

/// Sends them while their writer is busy with `ahead`, so that they all land in one group.
async fn behind<T>(
    baton: &Baton,
    ahead: impl Future,
    writes: impl IntoIterator<Item = impl Future<Output = T>>,
) -> Vec<T> {
    shut_gate(baton).await;
    let send = async {
        await_gate(baton).await;
        tokio::join!(join_all(writes), open_gate(baton)).0
    };
    tokio::join!(ahead, send).1
}

/// Answers with the code that each append got.
async fn together(baton: &Baton, appends: &[(&Claim, &str)]) -> Vec<String> {
    let (_, busy) = baton.running().await;
    let append = async |&(claim, text): &(&Claim, &str)| {
        let input = json!({ "input": { "lease": claim.api.token, "events": keyed(text) } });
        let reply = claim.api.send(&Api::mutation("runEventsAppend", ""), input).await;
        let payload = &reply["data"]["runEventsAppend"];
        if payload.is_null() { error_code(&reply) } else { refusal(payload) }.to_owned()
    };
    behind(baton, busy.say(&["busy"]), appends.iter().map(append)).await
}

async fn commits(baton: &Baton, rows: &str) -> i64 {
    baton.database.count(&format!("(select distinct xmin::text from {rows}) it")).await
}

#[tokio::test]
async fn a_refusal_in_a_group_is_its_own() {
    let baton = Baton::start().await;
    let [first, reusing, ended, twice] = &runs(&baton, 4).await[..] else { unreachable!() };
    reusing.append(keyed("before")).await;
    ended.finish("COMPLETED").await;
    let appends = [(first, "a"), (reusing, "b"), (ended, "c"), (twice, "d"), (twice, "d")];
    assert_eq!(together(&baton, &appends).await, ["", "KEY_REUSED", "ALREADY_FINISHED", "", ""]);

    let member = baton.member();
    let logs = join_all([first, reusing, ended, twice].map(|it| member.texts(&it.session))).await;
    assert_eq!(logs, [&["a"][..], &["before"], &[], &["d"]]);
}

#[tokio::test]
async fn appends_share_commits_and_one_that_the_database_rejects_fails_alone() {
    let baton = Baton::start().await;
    let runs = runs(&baton, 12).await;
    let appends: Vec<_> = runs[..8].iter().map(|run| (run, "shared")).collect();
    assert_eq!(together(&baton, &appends).await, [""; 8]);
    assert!(commits(&baton, "events where content::text like '%shared%'").await < 8);

    baton.database.execute("alter table events add check (content::text not like '%wrong%')").await;
    let appends: Vec<_> = runs[8..].iter().zip(["good", "wrong", "good", "good"]).collect();
    assert_eq!(together(&baton, &appends).await, ["", "INTERNAL", "", ""]);
    assert_eq!(baton.database.count("events where content::text like '%good%'").await, 3);
}

#[tokio::test]
async fn locked_sessions_hold_up_only_their_own_appends() {
    let baton = Baton::start().await;
    let (locked, (_, free)) = (runs(&baton, 20).await, baton.running().await);
    let mut blocker = baton.database.connect().await;
    let lock =
        format!("begin; select from sessions where id <> '{}' for update", &free.session[4..]);
    sqlx::raw_sql(sqlx::AssertSqlSafe(lock)).execute(&mut blocker).await.unwrap();
    let overtake = async {
        eventually(async || baton.database.connections("wait_event_type = 'Lock'").await == 4)
            .await;
        assert_eq!(refusal(&free.say(&["first"]).await), "");
        assert_eq!(baton.database.count("events where run is not null").await, 1);
        drop(blocker);
    };
    let (late, ()) = tokio::join!(join_all(locked.iter().map(|it| it.say(&["late"]))), overtake);
    assert_eq!(late.iter().map(refusal).collect::<Vec<_>>(), [""; 20]);
}

#[tokio::test]
async fn delegations_share_commits_and_keep_their_own_keys() {
    let baton = Baton::start().await;
    let member = baton.member();
    let first = member.delegate(json!({ "key": "old", "title": "old" })).await;
    let sent = [("a", "a"), ("b", "b"), ("c", "c"), ("twin", "twin"), ("twin", "twin")];
    let sent = sent.into_iter().chain([("old", "old"), ("old", "other")]);
    let writes =
        sent.map(|(key, title)| member.try_delegate(json!({ "key": key, "title": title })));
    let replies = behind(&baton, member.delegate(json!({})), writes).await;

    assert_eq!(
        replies.iter().map(refusal).collect::<Vec<_>>(),
        ["", "", "", "", "", "", "KEY_REUSED"]
    );
    let ids = each(&replies[..6].into(), "/delegation/id");
    assert_eq!((&ids[3], &ids[5]), (&ids[4], &first));
    let shown = join_all(ids.iter().map(|id| member.read("delegation", id, "title"))).await;
    assert_eq!(each(&shown.into(), "/title"), ["a", "b", "c", "twin", "twin", "old"]);
    assert_eq!(baton.database.count("sessions").await, 6);
    assert!(commits(&baton, "delegations").await < 6);
}

#[tokio::test]
async fn claims_in_a_group_get_their_own_agents_turns_and_spend_keys_only_on_those() {
    let baton = Baton::start().await;
    let (member, worker) = (baton.member(), baton.agent());
    let delegate = async |agent| {
        member.delegate(json!({ "target": { "agent": agent }, "brief": agent })).await;
    };
    join_all(["ahead", "a", "a", "a", "b"].map(delegate)).await;
    let claim = async |(agent, key)| {
        let payload = worker.try_claim(json!({ "agent": agent, "key": key })).await;
        assert_eq!(refusal(&payload), "");
        (!payload["claim"].is_null()).then(|| Claim::new(&worker, &payload["claim"]))
    };
    let asked = [("a", "1"), ("a", "2"), ("b", "3"), ("b", "3"), ("c", "4"), ("c", "4")];
    let got = behind(&baton, claim(("ahead", "0")), asked.map(claim)).await;

    let briefs = got.iter().map(|it| it.as_ref().map_or("-", |it| &it.messages[0]));
    assert_eq!(briefs.collect::<String>(), "aabb--");
    let runs: Vec<_> = got.iter().flatten().map(|it| &it.run).collect();
    assert!(runs[0] != runs[1] && runs[2] == runs[3]);
    assert_eq!(baton.database.count("runs").await, 4);
    assert!(commits(&baton, "runs").await < 4);
    delegate("c").await;
    assert_eq!(claim(("c", "4")).await.unwrap().messages, ["c"]);
}

#[tokio::test]
async fn finishes_in_a_group_end_their_own_turns_and_number_their_versions() {
    let baton = Baton::start().await;
    let (member, mut work) = (baton.member(), Vec::new());
    baton.running_as(json!({ "caseName": "logo" })).await.1.complete("first").await;
    // The write ahead has no case, so that it holds no lock that the group needs.
    work.push(baton.running().await);
    for _ in 0..4 {
        work.push(baton.running_as(json!({ "caseName": "logo" })).await);
    }
    let next = member.send_to(&work[2].1.session, "FOLLOW_UP", "more").await;
    baton.lapse(&work[4].1).await;
    let finish = async |(index, outcome): (usize, &str)| {
        let input = json!({ "outcome": outcome, "result": index.to_string() });
        refusal(&work[index].1.try_finish(input).await).to_owned()
    };
    let sent = [(1, "COMPLETED"), (1, "COMPLETED"), (2, "COMPLETED"), (3, "FAILED"), (4, "FAILED")];
    let codes = behind(&baton, finish((0, "COMPLETED")), sent.map(finish)).await;

    assert_eq!(codes, ["", "", "", "", "LEASE_LOST"]);
    let shown = join_all(work.iter().map(|(id, _)| member.read("delegation", id, "status result")));
    let shown = Value::from(shown.await);
    assert_eq!(
        each(&shown, "/status"),
        ["COMPLETED", "COMPLETED", "COMPLETED", "FAILED", "RECOVERING"]
    );
    assert_eq!(each(&items(&shown)[..3].into(), "/result"), numbered(0..3));
    assert_eq!(
        member.read("delegation", &next, "turn { state }").await["turn"]["state"],
        "PENDING"
    );
    assert_eq!(baton.database.count("archives where version between 1 and 3").await, 3);
    assert!(commits(&baton, "reports").await < 5);
}

#[tokio::test]
async fn a_claim_whose_worker_leaves_before_the_commit_costs_no_attempt() {
    let baton = Baton::start().await;
    let id = baton.member().delegate(json!({ "maxAttempts": 1 })).await;
    let worker = baton.agent();
    shut_gate(&baton).await;
    let variables = json!({ "input": { "agent": "coder", "leaseSeconds": 600 } });
    let body =
        json!({ "query": Api::mutation("turnClaim", ""), "variables": variables }).to_string();
    let (token, length) = (&worker.token, body.len());
    let request = format!(
        "POST /graphql HTTP/1.1\r\nhost: baton\r\nauthorization: Bearer {token}\r\n\
         content-type: application/json\r\ncontent-length: {length}\r\n\r\n{body}"
    );
    let mut socket = TcpStream::connect(baton.url.trim_start_matches("http://")).await.unwrap();
    socket.write_all(request.as_bytes()).await.unwrap();
    await_gate(&baton).await;
    // The server closes its own half once it has seen the worker leave.
    socket.shutdown().await.unwrap();
    assert_eq!(socket.read(&mut [0]).await.unwrap(), 0);
    open_gate(&baton).await;
    baton.member().await_status(&id, "RECOVERING").await;
    worker.claim(json!({})).await.complete("done").await;
    assert_eq!(baton.member().status(&id).await, "COMPLETED");
}

#[tokio::test]
async fn a_locked_case_holds_up_only_its_own_finish() {
    let baton = Baton::start().await;
    let case = || baton.running_as(json!({ "caseName": "logo" }));
    case().await.1.complete("first").await;
    let ((_, stuck), (id, free), (_, ahead)) =
        (case().await, baton.running().await, baton.running().await);
    let mut blocker = baton.database.connect().await;
    sqlx::raw_sql("begin; select from cases for update").execute(&mut blocker).await.unwrap();
    let finishes =
        behind(&baton, ahead.complete("ahead"), [&stuck, &free].map(|it| it.complete("done")));
    let overtake = async {
        baton.member().await_status(&id, "COMPLETED").await;
        assert_eq!(baton.database.count("archives").await, 1);
        drop(blocker);
    };
    tokio::join!(finishes, overtake);
    assert_eq!(baton.database.count("archives").await, 2);
}
