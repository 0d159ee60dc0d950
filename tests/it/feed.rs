use crate::{events::EVENTS, harness::*};

pub const CHANGES: &str = "subscription($after: String) {
    delegationChanges(after: $after) { delegations { id status access title } cursor }
}";

pub async fn stream_cursor(api: &Api) -> Value {
    api.get("{ delegations { streamCursor } }", json!({})).await["streamCursor"].clone()
}

/// Makes a delegation to the agent "slow" or "doomed" wait just before it commits, for as long
/// as an advisory lock is held. Like a slow disk, that has no time-out. The doomed one then fails.
const HOLD_COMMITS: &str = "
    create function tag(agent bytea) returns text
        return encode(substr(sha256(agent), 1, 16), 'hex')::uuid::text;
    create function hold() returns trigger language plpgsql set lock_timeout = 0 as $$ begin
        perform pg_advisory_xact_lock_shared(1);
        if new.subject = tag('doomed') then raise 'rolled back'; end if;
        return null;
    end $$;
    create constraint trigger hold after insert on outbox initially deferred
        for each row when (new.subject in (tag('slow'), tag('doomed'))) execute function hold()";

#[tokio::test]
async fn a_late_commit_is_not_left_behind_a_cursor() {
    let baton = Baton::start().await;
    let member = baton.member();
    baton.database.execute(HOLD_COMMITS).await;
    let mut cursors = vec![stream_cursor(&member).await];
    let mut live = member.subscribe(CHANGES, json!({ "after": cursors[0] })).await;
    let mut titles = Vec::new();
    let mut expect = async |title: &'static str| {
        let changes = live.next().await;
        assert_eq!(each(&changes["delegations"], "/title"), [title]);
        cursors.push(changes["cursor"].clone());
        titles.push(title);
    };

    for (agent, overtaker) in [("slow", "first"), ("doomed", "third")] {
        let mut gate = baton.database.connect().await;
        sqlx::query("select pg_advisory_lock(1)").execute(&mut gate).await.unwrap();
        let input =
            json!({ "input": { "target": { "agent": agent }, "brief": "x", "title": agent } });
        let held = async { member.send(&Api::mutation("delegationCreate", ""), input).await };
        let overtake = async {
            eventually(async || baton.database.connections("wait_event = 'advisory'").await == 1)
                .await;
            member.delegate(json!({ "title": overtaker })).await;
            expect(overtaker).await;
            drop(gate);
        };
        let (held, ()) = tokio::join!(held, overtake);
        match agent {
            "slow" => expect("slow").await,
            _ => assert_eq!(error_code(&held), "INTERNAL"),
        }
    }
    member.delegate(json!({ "title": "last" })).await;
    expect("last").await;

    for (index, after) in cursors[..titles.len()].iter().enumerate() {
        let mut rest = member.subscribe(CHANGES, json!({ "after": after })).await;
        assert_eq!(each(&rest.next().await["delegations"], "/title"), titles[index..]);
    }
}

#[tokio::test]
async fn a_cursor_that_cannot_be_resumed_from_gets_a_named_error() {
    let baton = Baton::with(&["--feed-retention", "1s"]).await;
    let member = baton.member();
    let pruned = stream_cursor(&member).await;
    let (_, claim) = baton.running().await;
    let (_, other) = baton.running().await;
    let of_other_session = other.say(&["x"]).await["events"][0]["cursor"].clone();
    let kept = "(select from outbox union all select from feed) kept";
    eventually(async || baton.database.count(kept).await == 0).await;

    for (query, after, code) in [
        (CHANGES, &pruned, "CURSOR_EXPIRED"),
        (CHANGES, &json!("garbled"), "CURSOR_INVALID"),
        (CHANGES, &of_other_session, "CURSOR_FOREIGN"),
        (EVENTS, &json!(""), "CURSOR_INVALID"),
        (EVENTS, &of_other_session, "CURSOR_FOREIGN"),
        (EVENTS, &pruned, "CURSOR_FOREIGN"),
    ] {
        let variables = json!({ "session": claim.session, "after": after });
        assert_eq!(member.subscribe(query, variables).await.error_code().await, code);
    }
    let list = "query($after: String) { delegations(after: $after) { nodes { id } } }";
    assert_eq!(error_code(&member.send(list, json!({ "after": pruned })).await), "CURSOR_FOREIGN");

    // A fresh snapshot is the way to start again.
    let fresh = stream_cursor(&member).await;
    let mut changes = member.subscribe(CHANGES, json!({ "after": fresh })).await;
    let id = member.delegate(json!({})).await;
    assert_eq!(changes.next().await["delegations"][0]["id"], id);
}

#[tokio::test]
async fn a_cursor_from_beyond_the_end_gets_a_named_error() {
    let (ahead, restored) = tokio::join!(Baton::start(), Baton::start());
    ahead.member().delegate(json!({})).await;
    eventually(async || ahead.database.count("feed").await == 1).await;
    let after = stream_cursor(&ahead.member()).await;
    let mut changes = restored.member().subscribe(CHANGES, json!({ "after": after })).await;
    assert_eq!(changes.error_code().await, "CURSOR_AHEAD");
}

#[tokio::test]
async fn nested_fields_are_never_older_than_their_change() {
    let baton = Baton::start().await;
    let id = baton.member().delegate(json!({})).await;
    let query = "subscription($id: ID!) {
        delegation(id: $id) { admissionTurn { state runs { lifecycle } } }
    }";
    let replica = baton.replica().await;
    let mut socket = replica.member().subscribe(query, json!({ "id": id })).await;
    assert_eq!(socket.next().await["admissionTurn"], json!({ "state": "PENDING", "runs": [] }));
    let both = |state| json!({ "state": state, "runs": [{ "lifecycle": state }] });

    let claim = baton.agent().claim(json!({})).await;
    assert_eq!(socket.next().await["admissionTurn"], both("RUNNING"));
    claim.finish("FAILED").await;
    assert_eq!(socket.next().await["admissionTurn"], both("FAILED"));
}

#[tokio::test]
async fn a_change_that_its_replica_never_relayed_is_found_by_polling() {
    let mut baton = Baton::start().await;
    let after = stream_cursor(&baton.member()).await;
    let mut relay = baton.database.connect().await;
    sqlx::raw_sql("begin; lock table changed_topics in exclusive mode")
        .execute(&mut relay)
        .await
        .unwrap();
    let id = baton.member().delegate(json!({})).await;
    baton.server.process.kill().await;
    let end_waiting = "select pg_terminate_backend(pid, 60000) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid() and state = 'active'";
    baton.database.execute(end_waiting).await;

    let replica = baton.replica().await;
    let mut changes = replica.member().subscribe(CHANGES, json!({ "after": after })).await;
    assert_eq!(baton.database.count("feed").await, 0);
    drop(relay);
    assert_eq!(changes.next().await["delegations"][0]["id"], id);
}
