use crate::harness::*;

async fn titles(api: &Api, filter: Value) -> Vec<String> {
    let query =
        "query($filter: DelegationFilter) { delegations(filter: $filter) { nodes { title } } }";
    let nodes = &api.get(query, json!({ "filter": filter })).await["nodes"];
    items(nodes).iter().map(|node| node["title"].as_str().unwrap_or("?").to_owned()).collect()
}

#[tokio::test]
async fn filters_narrow_a_newest_first_list() {
    let baton = Baton::start().await;
    let (member, colleague) = (baton.member(), baton.caller("colleague", "member"));
    member.delegate(json!({ "title": "a" })).await;
    let claim = baton.agent().claim(json!({})).await;
    let b = colleague.delegate(json!({ "title": "b", "target": { "agent": "writer" } })).await;
    colleague.delegate(json!({ "title": "c", "target": { "sessionId": claim.session } })).await;
    colleague.delegate(json!({ "title": "d", "visibility": "PRIVATE" })).await;
    let at_b = &member.read("delegation", &b, "createdAt").await["createdAt"];

    for (filter, expected) in [
        (json!({}), "?cba"),
        (json!({ "statuses": ["RUNNING", "FAILED"] }), "a"),
        (json!({ "statuses": ["ACCEPTED"] }), "?cb"),
        (json!({ "statuses": [] }), ""),
        (json!({ "createdFrom": at_b }), "?cb"),
        (json!({ "createdBefore": at_b }), "a"),
        (json!({ "sessionId": claim.session }), "ca"),
        // A match on a withheld field would give it away.
        (json!({ "agent": "coder" }), "ca"),
        (json!({ "agent": "coder", "statuses": ["ACCEPTED"] }), "c"),
        (json!({ "agent": "coder", "statuses": ["RUNNING", "FAILED"] }), "a"),
        (json!({ "requester": "colleague" }), "cb"),
        (json!({ "requester": "colleague", "statuses": ["ACCEPTED"] }), "cb"),
        (json!({ "requester": "colleague", "agent": "writer" }), "b"),
    ] {
        assert_eq!(titles(&member, filter.clone()).await.concat(), expected, "{filter}");
    }
    assert_eq!(titles(&colleague, json!({ "requester": "colleague" })).await.concat(), "dcb");
}

#[tokio::test]
async fn pages_stay_whole_while_rows_arrive() {
    let baton = Baton::start().await;
    let (member, mut made) = (baton.member(), [vec![], vec![], vec![]]);
    for _ in 0..7 {
        let (id, claim) = baton.running().await;
        made.iter_mut().zip([id, claim.session, claim.run]).for_each(|(ids, id)| ids.insert(0, id));
    }
    for (list, expected) in ["delegations", "sessions", "runs"].into_iter().zip(made) {
        let query = format!(
            "query($after: String) {{ {list}(first: 3, after: $after) {{
                nodes {{ id }} pageInfo {{ hasNextPage endCursor }}
            }} }}"
        );
        let (mut seen, mut info) = (Vec::new(), json!({ "hasNextPage": true }));
        while info["hasNextPage"] == true {
            let page = member.get(&query, json!({ "after": info["endCursor"] })).await;
            seen.extend(each(&page["nodes"], "/id"));
            info = page["pageInfo"].clone();
            baton.running().await;
        }
        assert_eq!(seen.iter().collect::<std::collections::HashSet<_>>().len(), seen.len());
        assert!(seen.ends_with(&expected), "{list}");
    }
    let too_many = member.send("{ runs(first: 501) { nodes { id } } }", json!({})).await;
    assert_eq!(error_code(&too_many), "LIMIT_EXCEEDED");
}

#[tokio::test]
async fn a_list_takes_no_statement_for_each_row() {
    let baton = Baton::with(&["--log", "sqlx::query=debug"]).await;
    for _ in 0..150 {
        let (_, claim) = baton.running().await;
        claim.say(&["x"]).await;
        claim.finish("COMPLETED").await;
    }
    let query = "query($first: Int) { delegations(first: $first) { nodes {
        brief result admissionTurn { state } session { agent }
        turn { messages { text } runs { events { nodes { run { attempt } } } } }
    } } }";
    // Of the server's own rounds, only a write's load names a workspace, as reads for a caller do.
    let statements = || {
        baton
            .process
            .log()
            .lines()
            .filter(|it| it.contains("workspace = $1") || it.contains("= ($1,"))
            .filter(|it| !it.contains("with claimable as"))
            .count()
    };
    let mut counts = Vec::new();
    for first in [1, 150] {
        let before = statements();
        let page = baton.member().get(query, json!({ "first": first })).await;
        assert_eq!(items(&page["nodes"]).len(), first);
        counts.push(statements() - before);
    }
    // Two fields that look up one kind of row share a statement only if they get there together,
    // which depends on timing. A statement for each row would make 150 at least.
    assert!(counts[0] == 10 && (10..50).contains(&counts[1]), "{counts:?}");
}
