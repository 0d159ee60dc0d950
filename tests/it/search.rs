//! Finding work by its words.

use crate::harness::*;

const SEARCH: &str = "query($text: String!, $fields: [SearchField!], $filter: DelegationFilter, $first: Int, $after: String) {
    search(text: $text, fields: $fields, filter: $filter, first: $first, after: $after) {
        nodes { delegation { id } matches { field snippet event { id } } }
        pageInfo { hasNextPage endCursor }
    }
}";
const COMMIT: &str = "0123456789012345678901234567890123456789";

async fn found(api: &Api, text: &str) -> Vec<String> {
    each(&api.get(SEARCH, json!({ "text": text })).await["nodes"], "/delegation/id")
}

/// The fields of the newest hit's matches.
async fn fields(api: &Api, text: &str) -> String {
    let hits = api.get(SEARCH, json!({ "text": text })).await["nodes"].take();
    items(&hits).first().map(|hit| each(&hit["matches"], "/field").join(" ")).unwrap_or_default()
}

async fn record_paths(run: &Claim, paths: &[&str]) {
    let files = Vec::from_iter(paths.iter().map(|path| json!({ "path": path, "change": "ADDED" })));
    let delta = json!({
        "from": COMMIT, "commits": [], "commitCount": 0, "files": files, "fileCount": paths.len(),
        "additions": 0, "deletions": 0,
    });
    run.write("runBaseRecord", json!({ "commit": COMMIT }), "").await;
    let changes = json!({ "branch": "b", "head": COMMIT, "tip": COMMIT, "final": false, "turn": delta, "conversation": delta });
    assert_eq!(refusal(&run.write("runChangesRecord", changes, "").await), "");
}

#[tokio::test]
async fn every_kind_of_text_is_found_even_if_it_was_streamed_in_pieces() {
    let baton = Baton::start().await;
    let member = baton.member();
    let (id, run) =
        baton.running_as(json!({ "title": "Quarterly", "brief": "修复税率计算" })).await;
    let said = run.say(&["It raises Zero", "Divi"]).await;
    record_paths(&run, &["src/tax.py", "scratch.txt"]).await;
    baton.indexed().await;
    assert_eq!(fields(&member, "scratch.txt").await, "PATH");

    let long = format!("opening {0}middle {0}closing", "filler ".repeat(9000));
    run.emit(json!([
        { "diagnostic": { "text": "\u{1b}[31mdeprecated\u{1b}[0m" } },
        { "assistantText": { "text": "sionError, by zero." } },
        { "toolCall": { "callId": "1", "tool": "Bash", "input": { "command": "cd app\npytest" } } },
        { "toolResult": { "callId": "1", "output": long } },
    ]))
    .await;
    record_paths(&run, &["src/tax.py"]).await;
    run.try_finish(json!({ "outcome": "FAILED", "result": "halfway", "error": "timeout" })).await;
    baton.indexed().await;
    for (text, expected) in [
        ("quarterly", "TITLE"),
        ("税率", "BRIEF"),
        ("tax.py", "PATH"),
        ("ZeroDivisionError", "TEXT"),
        ("\"by zero\" raises", "TEXT"),
        ("deprecated", "DIAGNOSTIC"),
        ("pytest", "TOOL_CALL"),
        ("opening", "TOOL_OUTPUT"),
        ("closing", "TOOL_OUTPUT"),
        ("halfway", "RESULT"),
        ("timeout", "ERROR"),
        ("\"by raises\"", ""),
        ("率税", ""),
        ("ZeroDivi", ""),
        ("scratch.txt", ""),
        ("middle", ""),
        ("'; !(a) & b:* <-> \\", ""),
    ] {
        assert_eq!(fields(&member, text).await, expected, "{text}");
    }
    let hit = &member.get(SEARCH, json!({ "text": "division" })).await["nodes"][0];
    let snippet = "It raises ZeroDivisionError, by zero.";
    let matches = json!([{ "field": "TEXT", "snippet": snippet, "event": { "id": said["events"][0]["id"] } }]);
    assert_eq!(hit, &json!({ "delegation": { "id": id }, "matches": matches }));

    let printed =
        baton.cli(&["search", "tax.py", "--in", "path", "--status", "failed"]).await.stdout;
    assert!(printed.contains(&id) && printed.contains("path         src/tax.py"), "{printed}");
    let hits = member.mcp().await.call("search", json!({ "text": "pytest" })).await;
    assert_eq!(each(&hits["hits"], "/delegation/id"), [id]);
    for (text, code) in [(" ?".to_owned(), "INVALID_INPUT"), ("a".repeat(257), "LIMIT_EXCEEDED")] {
        assert_eq!(error_code(&member.send(SEARCH, json!({ "text": text })).await), code);
    }
}

#[tokio::test]
async fn pages_run_through_old_and_new_work_and_are_the_same_beside_private_matches() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    let mut shared = Vec::new();
    for (days, agent) in [(400, "a"), (40, "b"), (9, "a"), (0, "b"), (0, "a")] {
        colleague.delegate(json!({ "brief": "needle", "visibility": "PRIVATE" })).await;
        let id = member.delegate(json!({ "brief": "needle", "target": { "agent": agent } })).await;
        let age = format!(
            "update delegations set created_at = created_at - interval '{days} days' where id = '{}'",
            &id[4..]
        );
        baton.database.execute(&age).await;
        shared.insert(0, id);
    }
    // Again, since it may have read one before that was aged.
    baton.indexed().await;
    baton.database.execute("truncate passages, index_progress; insert into index_queue select now(), id from sessions").await;
    baton.indexed().await;

    let (mut paged, mut after) = (Vec::new(), Value::Null);
    for has_next in [true, true, true, true, false] {
        let page =
            member.get(SEARCH, json!({ "text": "needle", "first": 1, "after": after })).await;
        assert_eq!(page["pageInfo"]["hasNextPage"], has_next);
        paged.extend(each(&page["nodes"], "/delegation/id"));
        after = page["pageInfo"]["endCursor"].clone();
    }
    assert_eq!(paged, shared);
    assert_eq!(found(&colleague, "needle").await.len(), 10);
    let of_b = member.get(SEARCH, json!({ "text": "needle", "filter": { "agent": "b" } })).await;
    assert_eq!(each(&of_b["nodes"], "/delegation/id"), [&*shared[1], &shared[3]]);
}

#[tokio::test]
async fn sealing_and_erasure_reach_what_was_indexed_before() {
    let baton = Baton::start().await;
    let (member, (id, first)) =
        (baton.member(), baton.running_as(json!({ "visibility": "PRIVATE" })).await);
    first.say(&["bonus"]).await;
    let worker = first
        .api
        .delegate(
            json!({ "visibility": "INTERNAL", "brief": "payroll", "target": { "agent": "clerk" } }),
        )
        .await;
    baton.indexed().await;
    assert_eq!(found(&first.api, "bonus").await, [&*id]);

    first.api.read("delegation", &worker, "workProgress { steps { nodes { title } } }").await;
    first.complete("bonus").await;
    member.send_to(&first.session, "FOLLOW_UP", "more").await;
    let second = baton.agent().claim(json!({})).await;
    assert_eq!(found(&second.api, "bonus").await, [""; 0]);
    assert_eq!(found(&second.api, "work").await, [&*id]);
    assert_eq!(found(&member, "bonus").await, [&*id]);
    assert_eq!(found(&member, "payroll").await, [""; 0]);

    second.complete("done").await;
    member.mutate("sessionErase", json!({ "id": id }), "").await;
    assert_eq!(found(&member, "bonus").await, [""; 0]);
    eventually(async || !member.read("delegation", &id, "erasedAt").await["erasedAt"].is_null())
        .await;
    baton.indexed().await;
    assert_eq!(baton.database.count("passages where text <> 'payroll'").await, 0);
}
