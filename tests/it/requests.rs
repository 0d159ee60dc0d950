//! What the GraphQL and HTTP specifications ask for, and the limits on a request.

use reqwest::Method;

use crate::harness::*;

#[tokio::test]
async fn an_error_nulls_only_the_nearest_nullable_field() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    let query = r#"query($id: ID!, $session: ID!) {
        wrongKind: delegation(id: $session) { id }
        delegation(id: $id) { status session { events(after: "garbled") { nodes { id } } } }
    }"#;
    let response = baton.member().send(query, json!({ "id": id, "session": claim.session })).await;
    let data = json!({ "wrongKind": null, "delegation": { "status": "RUNNING", "session": null } });
    assert_eq!(response["data"].to_string(), data.to_string());
    let mut errors: Vec<_> = items(&response["errors"])
        .iter()
        .map(|error| (each(&error["path"], "").join("."), text(&error["extensions"]["code"])))
        .map(|(path, code)| format!("{path} {code}"))
        .collect();
    errors.sort();
    assert_eq!(errors, ["delegation.session.events CURSOR_INVALID", "wrongKind INVALID_INPUT"]);
}

#[tokio::test]
async fn a_repeated_mutation_field_runs_once() {
    let baton = Baton::start().await;
    let query = "mutation($input: DelegationCreateInput!, $more: Boolean = true) {
        delegationCreate(input: $input) { delegation { status } }
        ...Again @include(if: $more)
    }
    fragment Again on Mutation { delegationCreate(input: $input) { delegation { brief } } }";
    let input = json!({ "input": { "target": { "agent": "coder" }, "brief": "once" } });
    let payload = baton.member().get(query, input).await;
    assert_eq!(payload["delegation"], json!({ "status": "ACCEPTED", "brief": "once" }));
    assert_eq!(baton.database.count("delegations").await, 1);
}

#[tokio::test]
async fn a_document_that_cannot_run_gets_a_code_and_no_data() {
    let baton = Baton::start().await;
    let doubling = (0..40).map(|n| format!("fragment F{n} on Query {{ ...F{0} ...F{0} }}", n + 1));
    let doubling = doubling.collect::<String>() + "fragment F40 on Query { __typename }";
    let aliases: String = (0..5000).map(|n| format!("a{n}: __typename ")).collect();
    let pages = "{ runs(first: 500) { nodes { events(first: 500) { nodes {
        run { events(first: 500) { nodes { id } } } } } } } }";
    for (query, code) in [
        ("{ viewer".to_owned(), "GRAPHQL_PARSE_FAILED"),
        ("{ nothing }".to_owned(), "GRAPHQL_VALIDATION_FAILED"),
        ("query($a: Unknown = 1) { __typename }".to_owned(), "GRAPHQL_VALIDATION_FAILED"),
        ("{ ...A } fragment A on Query { ...A }".to_owned(), "GRAPHQL_VALIDATION_FAILED"),
        ("{ a: viewer { subject } a: __typename }".to_owned(), "GRAPHQL_VALIDATION_FAILED"),
        ("query($id: ID!) { run(id: $id) { id } }".to_owned(), "INVALID_INPUT"),
        ("subscription { delegationChanges { cursor } }".to_owned(), "BAD_REQUEST"),
        (format!("{{ ...F0 }} {doubling}"), "LIMIT_EXCEEDED"),
        (format!("{{ __typename }} {doubling}"), "LIMIT_EXCEEDED"),
        (format!("{{ {aliases} }}"), "LIMIT_EXCEEDED"),
        (format!("{{ __typename {} }}", "@a ".repeat(20_000)), "LIMIT_EXCEEDED"),
        (format!("{{ run(id: {}) {{ id }} }}", "[".repeat(100_000)), "LIMIT_EXCEEDED"),
        (pages.to_owned(), "LIMIT_EXCEEDED"),
    ] {
        let response = baton.member().send(&query, json!({})).await;
        let start = &query[..query.len().min(60)];
        assert_eq!((error_code(&response), response.get("data")), (code, None), "{start}");
    }
}

#[tokio::test]
async fn a_mutation_needs_a_json_post_of_bounded_size() {
    let baton = Baton::start().await;
    let mut member = baton.member();
    let mutation = r#"mutation { delegationCreate(input: { target: { agent: "a" }, brief: "b" }) {
        delegation { id } } }"#;
    let body = json!({ "query": mutation }).to_string();
    let padding = (0..9).map(|_| std::io::Result::Ok(" ".repeat(1024 * 1024)));
    let chunked = futures_util::stream::iter(padding.chain([Ok(body.clone())]));

    let as_text = member.request(Method::POST).header("content-type", "text/plain").body(body);
    assert_eq!(as_text.send().await.unwrap().status(), 415);
    // The refusal may close the connection while the client is still sending.
    let too_large = member.post().body(reqwest::Body::wrap_stream(chunked)).send().await;
    assert!(too_large.map_or_else(|error| !error.is_timeout(), |reply| reply.status() == 413));
    member.url = url::Url::parse_with_params(&member.url, [("query", mutation)]).unwrap().into();
    assert_eq!(member.request(Method::GET).send().await.unwrap().status(), 405);
    assert_eq!(baton.database.count("delegations").await, 0);
}

#[tokio::test]
async fn a_bad_token_is_refused_with_its_cause() {
    let baton = Baton::start().await;
    let good = json!({ "sub": "someone", "roles": ["viewer", "of another system"] });
    let with = |claims| token(merged(good.clone(), claims));
    let signed = with(json!({}));
    let (unsigned, _) = signed.rsplit_once('.').unwrap();
    let other = with(json!({ "sub": "other" }));
    let (_, other_signature) = other.rsplit_once('.').unwrap();
    for (token, cause) in [
        (String::new(), "no token"),
        ("nonsense".to_owned(), "malformed"),
        ("lease_AAAA".to_owned(), "no such lease"),
        (format!("{unsigned}.{other_signature}"), "not signed with this server's secret"),
        (with(json!({ "exp": unix_time() })), "expired"),
        (with(json!({ "nbf": unix_time() + 600 })), "not valid yet"),
        (with(json!({ "exp": null })), "malformed"),
        (with(json!({ "sub": "" })), "subject"),
    ] {
        let reply = baton.bearing(&token).post().body("{}").send().await.unwrap();
        assert_eq!(reply.status(), 401);
        let response: Value = reply.json().await.unwrap();
        assert_eq!(error_code(&response), "UNAUTHENTICATED");
        assert!(text(&response["errors"][0]["message"]).contains(cause), "{cause}: {response}");
    }
    let viewer =
        baton.bearing(&signed).get("{ viewer { subject workspace roles } }", json!({})).await;
    assert_eq!(
        viewer,
        json!({ "subject": "someone", "workspace": "default", "roles": ["VIEWER"] })
    );
}

#[tokio::test]
async fn only_configured_origins_may_call_from_a_page() {
    let baton = Baton::with(&["--cors-origin", "https://App.example.com/"]).await;
    for (origin, is_allowed) in [("https://app.example.com", true), ("https://example.com", false)]
    {
        let preflight = baton.bearing("").request(Method::OPTIONS).header("origin", origin);
        let reply = preflight.header("access-control-request-method", "POST").send().await.unwrap();
        assert_eq!(reply.headers().contains_key("access-control-allow-origin"), is_allowed);
    }
}

#[tokio::test]
async fn health_and_graphiql_need_no_token() {
    let baton = Baton::start().await;
    let mut stranger = baton.bearing("");
    for path in ["healthz", "readyz", "graphiql", "graphiql/graphiql.js", "graphiql/graphiql.css"] {
        stranger.url = format!("{}/{path}", baton.url);
        assert_eq!(stranger.request(Method::GET).send().await.unwrap().status(), 200, "{path}");
    }
}

#[tokio::test]
async fn bad_input_is_found_before_any_mutation_runs() {
    let baton = Baton::start().await;
    let create = |name: &str, more: &str| {
        let input = format!(r#"{{ target: {{ agent: "a" }}, brief: "b", {more} }}"#);
        format!("{name}: delegationCreate(input: {input}) {{ delegation {{ id }} }}")
    };
    let (good, of_variable) =
        (create("a", ""), "b: delegationCreate(input: $v) { userErrors { code } }");
    for (declaration, fields, variables) in [
        ("String", create("a", "key: $v, visiblity: PRIVATE"), json!({})),
        ("DelegationCreateInput!", format!("{good} {of_variable}"), json!({ "v": "text" })),
        ("Int", format!("{good} {}", create("b", "maxAttempts: $v")), json!({ "v": 1_u64 << 40 })),
    ] {
        let query = format!("mutation($v: {declaration}) {{ {fields} }}");
        let response = baton.member().send(&query, variables).await;
        assert!(response.get("data").is_none(), "{query}: {response}");
    }
    assert_eq!(baton.database.count("delegations").await, 0);
}

#[tokio::test]
async fn a_response_is_bounded_in_bytes() {
    let baton = Baton::start().await;
    let (id, claim) = baton.running().await;
    claim.try_finish(json!({ "outcome": "COMPLETED", "result": "x".repeat(512 * 1024) })).await;
    let copies: String = (0..200).map(|n| format!("a{n}: result ")).collect();
    let response = baton
        .member()
        .send(&format!("{{ delegation(id: {id:?}) {{ {copies} }} }}"), json!({}))
        .await;
    assert_eq!(error_code(&response), "LIMIT_EXCEEDED");
    assert!(response["data"]["delegation"].is_null());
}

#[tokio::test]
async fn operations_in_one_document_may_share_a_variables_name() {
    let baton = Baton::start().await;
    let query = "mutation Create($input: DelegationCreateInput!) {
        delegationCreate(input: $input) { delegation { status } }
    }
    mutation Stop($input: DelegationStopInput!) { delegationStop(input: $input) { ...Outcome } }
    fragment Outcome on DelegationStopPayload { outcome }";
    let variables = json!({ "input": { "target": { "agent": "coder" }, "brief": "work" } });
    let body = json!({ "query": query, "operationName": "Create", "variables": variables });
    let response: Value =
        baton.member().post().json(&body).send().await.unwrap().json().await.unwrap();
    assert_eq!(
        response["data"]["delegationCreate"]["delegation"]["status"], "ACCEPTED",
        "{response}"
    );
}

#[tokio::test]
async fn the_deepest_query_that_is_allowed_is_answered() {
    let baton = Baton::with(&["--max-depth", "60"]).await;
    let (member, agent) = (baton.member(), baton.agent());
    member.delegate(json!({ "caseName": "deep" })).await;
    let claim = agent.claim(json!({})).await;
    claim.complete("done").await;
    let fields = format!("{} id {}", "archive { run { ".repeat(29), "} } ".repeat(29));
    let run = member.read("run", &claim.run, &fields).await;
    assert_eq!(run.pointer(&("/archive/run".repeat(29) + "/id")).unwrap(), &claim.run);
}

#[tokio::test]
async fn a_document_that_was_valid_once_still_has_its_variables_checked() {
    let baton = Baton::start().await;
    let twice = "mutation($first: DelegationCreateInput!, $second: DelegationCreateInput!) {
        first: delegationCreate(input: $first) { userErrors { code } }
        second: delegationCreate(input: $second) { userErrors { code } }
    }";
    let good = json!({ "target": { "agent": "coder" }, "brief": "work" });
    let member = baton.member();
    member.get(twice, json!({ "first": good, "second": good })).await;
    for spoilt in [
        json!({ "brief": null }),
        json!({ "brief": 1 }),
        json!({ "unknown": 1 }),
        json!({ "visibility": "NONE" }),
        json!({ "expectedRoles": [null] }),
        json!({ "maxAttempts": 1_u64 << 40 }),
        json!({ "target": "coder" }),
        json!({ "target": {} }),
        json!({ "target": { "agent": null } }),
        json!({ "target": { "agent": "coder", "sessionId": "ses_0" } }),
    ]
    .map(|change| merged(good.clone(), change))
    .into_iter()
    .chain([json!({ "brief": "work" })])
    {
        let response = member.send(twice, json!({ "first": good, "second": spoilt })).await;
        assert_eq!(response.get("data"), None, "{spoilt}: {response}");
    }
    assert_eq!(baton.database.count("delegations").await, 2);
}

#[tokio::test]
async fn a_variable_of_a_looser_type_than_its_place_is_checked_every_time() {
    let baton = Baton::start().await;
    let twice = r#"mutation($visibility: String!) {
        first: delegationCreate(input: { target: { agent: "a" }, brief: "b" }) { userErrors { code } }
        second: delegationCreate(input: { target: { agent: "a" }, brief: "b", visibility: $visibility }) {
            userErrors { code }
        }
    }"#;
    baton.member().get(twice, json!({ "visibility": "PRIVATE" })).await;
    let response = baton.member().send(twice, json!({ "visibility": "NONE" })).await;
    assert_eq!(response.get("data"), None, "{response}");
    assert_eq!(baton.database.count("delegations").await, 2);
}

#[tokio::test]
async fn strings_numbers_and_omitted_variables_read_as_the_specification_says() {
    let baton = Baton::start().await;
    let member = baton.member();
    for (literal, brief) in [
        ("\"\"\"\n  a \\\"\"\" b\n    \\n c\n\"\"\"", "a \"\"\" b\n  \\n c"),
        (r#""\u{1F600} \u{22}\u{5c}\u{a} \\u{41}""#, "😀 \"\\\n \\u{41}"),
    ] {
        let input = format!(r#"{{ target: {{ agent: "a" }}, brief: {literal} }}"#);
        let query =
            format!("mutation {{ delegationCreate(input: {input}) {{ delegation {{ brief }} }} }}");
        assert_eq!(member.get(&query, json!({})).await["delegation"]["brief"], brief);
    }

    member.delegate(json!({ "maxAttempts": 2.0 })).await;
    let page = "query($first: Int) { delegations(first: $first) { nodes { id } } }";
    assert_eq!(items(&member.get(page, json!({ "first": 1.0 })).await["nodes"]).len(), 1);
    assert!(member.send(page, json!({ "first": 1.5 })).await["data"].is_null());

    let beat = r#"mutation($ids: [ID!], $leaving: Boolean) { workerHeartbeat(input: {
        agent: "a", worker: { name: "w" }, sessionIds: $ids, leaving: $leaving
    }) { userErrors { code } } }"#;
    assert_eq!(baton.agent().get(beat, json!({})).await["userErrors"], json!([]));
    assert!(baton.agent().send(beat, json!({ "leaving": null })).await["errors"].is_array());
}

#[tokio::test]
async fn the_tools_refuse_a_page_of_an_origin_that_was_not_named() {
    let baton = Baton::with(&["--cors-origin", "https://app.example"]).await;
    let bearer = token(json!({ "sub": "ada", "roles": ["member"] }));
    let ping = json!({ "jsonrpc": "2.0", "id": 1, "method": "ping" });
    for (origin, status) in [("https://app.example", 200), ("null", 403), (&*baton.url, 403)] {
        let request = reqwest::Client::new().post(format!("{}/mcp", baton.url)).json(&ping);
        let request = request.header("accept", "application/json, text/event-stream");
        let response = request.bearer_auth(&bearer).header("origin", origin).send().await;
        assert_eq!(response.unwrap().status(), status, "{origin}");
    }
}
