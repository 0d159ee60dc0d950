mod scene;
mod schema;

use std::collections::BTreeSet;

use self::{
    scene::{CALLERS, MARKER, PLANTED, PLANTED_IN_CASE, Probe, Scene, ask},
    schema::{ROOTS, Schema, classes},
};
use crate::{
    feed::{CHANGES, stream_cursor},
    harness::*,
};

/// A scene whose changes have all reached the feed.
async fn settled(baton: &Baton, visibility: &str) -> Scene {
    let scene = Scene::new(baton, visibility).await;
    eventually(async || baton.database.count("outbox").await == 0).await;
    scene
}

/// Drops the objects with these ids, and the edges that lead to them.
fn without(value: Value, ids: &[&str]) -> Value {
    let is_named = |object: &Value| object["id"].as_str().is_some_and(|id| ids.contains(&id));
    match value {
        _ if is_named(&value) || is_named(&value["node"]) => Value::Null,
        Value::Array(items) => items.into_iter().map(|item| without(item, ids)).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, it)| (name, without(it, ids))).collect()
        }
        other => other,
    }
}

fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        Value::Object(fields) => fields.values().flat_map(objects).chain([value]).collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn every_field_is_classified_and_every_root_field_is_probed() {
    let baton = Baton::start().await;
    let (schema, classes) = (Schema::of(&baton.member()).await, classes());
    let probes = Scene::new(&baton, "PRIVATE").await.probes("owner");
    let mut unknown: BTreeSet<_> = classes.keys().cloned().collect();
    for (name, field) in schema.fields() {
        if ROOTS.iter().any(|root| name.starts_with(&format!("{root}."))) {
            assert!(probes.iter().any(|probe| probe.field == name), "{name} needs a probe");
            continue;
        }
        assert!(unknown.remove(&name), "{name} needs its row in fields.txt");
        let says_so = text(&field["description"]).starts_with("Guarded");
        assert_eq!(says_so, classes[&name] == "guarded", "{name}");
    }
    assert_eq!(unknown, BTreeSet::new());
    let marked = include_str!("../../../schema.graphql").matches(" @guarded\n").count();
    assert_eq!(marked, classes.values().filter(|class| **class == "guarded").count());
}

#[tokio::test]
async fn no_path_error_or_log_line_shows_private_text_to_the_wrong_caller() {
    let baton = Baton::with(&["--log", "trace"]).await;
    let (schema, classes) = (Schema::of(&baton.member()).await, classes());
    let rows = "(select from events union all select from runs where lifecycle = 'RUNNING') rows";

    for name in &CALLERS[2..] {
        let scene = settled(&baton, "PRIVATE").await;
        let caller = scene.caller(&baton, name);
        for probe in scene.probes(name) {
            let (document, before) = (probe.document(&schema), baton.database.count(rows).await);
            let response = ask(&caller, &document).await;
            assert!(
                response.get("data").is_some() || probe.field.starts_with("Subscription"),
                "{response}"
            );
            let is_moderation = probe.field.ends_with("Stop") || probe.field.ends_with("Erase");
            let is_allowed = (*name == "admin" && is_moderation)
                || response["data"]["batchCreate"]["batch"].is_object();
            assert!(
                is_allowed || baton.database.count(rows).await == before,
                "{name}, {}",
                probe.label
            );

            let mut own =
                if *name == "other run" { scene.other_run_ids().to_vec() } else { vec![] };
            own.extend(response["data"]["collaborationCreate"]["collaboration"]["id"].as_str());
            own.extend(response["data"]["batchCreate"]["batch"]["id"].as_str());
            let shown = without(response.clone(), &own);
            // `viewer` tells a foreign token its own subject, which is the owner's.
            let text = shown.to_string().replace(r#""subject":"MARKER-owner""#, "");
            let leak = [MARKER].into_iter().chain(scene.private_ids()).find(|it| text.contains(it));
            assert_eq!(leak, None, "{name}, {}: {shown}", probe.label);
            for object in objects(&shown) {
                for (field, value) in object.as_object().unwrap() {
                    let field = format!("{}.{field}", object["__typename"].as_str().unwrap_or(""));
                    let is_withheld = matches!(classes.get(&field), Some(&"guarded" | &"content"));
                    assert!(!is_withheld || value.is_null(), "{name} read {field}");
                }
            }
            for id in scene.private_ids().into_iter().filter(|id| document.contains(id)) {
                let of_unknown = document.replace(id, &format!("{}{:032}", &id[..4], 0));
                assert_eq!(ask(&caller, &of_unknown).await, response, "{name}, {}", probe.label);
            }
        }
    }

    // The same walk finds every marker for those who may read them.
    let scene = settled(&baton, "PRIVATE").await;
    for name in &CALLERS[..2] {
        let mut shown = String::new();
        for probe in scene.probes(name).iter().filter(|probe| !probe.field.starts_with("Mutation"))
        {
            shown += &ask(&scene.caller(&baton, name), &probe.document(&schema)).await.to_string();
        }
        for kind in PLANTED_IN_CASE {
            assert_eq!(
                shown.contains(&format!("{MARKER}-{kind}")),
                *name == "owner",
                "{name}, {kind}"
            );
        }
        for kind in PLANTED {
            assert!(shown.contains(&format!("{MARKER}-{kind}")), "{name} missed the {kind}");
        }
    }

    // A failed statement is where a row is likeliest to be quoted.
    baton.database.execute("alter table messages add check (false) not valid").await;
    let input = json!({ "input": { "target": { "agent": "coder" }, "brief": MARKER } });
    let failed = baton.member().send(&Api::mutation("delegationCreate", ""), input).await;
    assert_eq!(error_code(&failed), "INTERNAL");
    let log = baton.process.log();
    assert!(log.contains("TRACE") && log.contains("violates check constraint"));
    let secrets = [MARKER, &scene.claim.api.token, &baton.member().token];
    assert_eq!(log.lines().find(|line| secrets.iter().any(|it| line.contains(it))), None);
}

#[tokio::test]
async fn private_rows_are_withheld_without_breaking_a_list_or_a_stream() {
    let baton = Baton::start().await;
    let admin = baton.caller("admin", "admin");
    let mut changes =
        admin.subscribe(CHANGES, json!({ "after": stream_cursor(&admin).await })).await;
    for number in 0..10 {
        let visibility = if number % 3 == 1 { "PRIVATE" } else { "WORKSPACE" };
        baton.member().delegate(json!({ "title": "title", "visibility": visibility })).await;
    }
    let list = admin.get("{ delegations { nodes { id status access title } } }", json!({})).await;
    let mut streamed = changes.gather("delegations", 10).await;
    streamed.as_array_mut().unwrap().reverse();
    assert_eq!(list["nodes"], streamed);
    let withheld =
        items(&streamed).iter().filter(|it| it["access"] == "FACTS" && it["title"].is_null());
    assert_eq!(withheld.count(), 3);
}

#[tokio::test]
async fn the_committed_permission_matrix_is_what_the_server_does() {
    let baton = Baton::start().await;
    let schema = Schema::of(&baton.member()).await;
    let mut page = include_str!("matrix_heading.md").to_owned();
    for visibility in ["WORKSPACE", "PRIVATE"] {
        let mut rows: Vec<String> = Vec::new();
        for name in CALLERS {
            let scene = settled(&baton, visibility).await;
            let probes = scene.probes(name);
            rows.resize(probes.len(), String::new());
            for (row, probe) in rows.iter_mut().zip(probes) {
                scene.prepare(&baton, name, &probe).await;
                let response = ask(&scene.caller(&baton, name), &probe.document(&schema)).await;
                let start =
                    if row.is_empty() { format!("| {} |", probe.label) } else { String::new() };
                *row += &format!("{start} {} |", verdict(&scene, &probe, &response));
            }
        }
        let (heading, rule) = (CALLERS.join(" | "), "| --- ".repeat(CALLERS.len() + 1));
        page += &format!(
            "\n## A {visibility} session\n\n| | {heading} |\n{rule}|\n{}\n",
            rows.join("\n")
        );
    }
    expect_test::expect_file!["../../../docs/permissions.md"].assert_eq(&page);
}

fn verdict(scene: &Scene, probe: &Probe, response: &Value) -> String {
    if response.get("errors").is_some() {
        return error_code(response).to_owned();
    }
    let (root, name) = probe.field.split_once('.').unwrap();
    let answer = &response["data"][name];
    let shows = |ids: &[&str]| ids.iter().any(|id| answer.to_string().contains(id));
    let verdict = match root {
        "Mutation" if !refusal(answer).is_empty() => refusal(answer),
        _ if root == "Mutation" || name == "viewer" => "yes",
        _ if shows(&scene.private_ids()) => "content",
        _ if shows(&scene.public_ids()) => "facts",
        _ => "absent",
    };
    verdict.to_owned()
}
