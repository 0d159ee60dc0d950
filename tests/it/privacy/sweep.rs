//! Every caller asks for everything, in every way. What it gets is searched for markers, and is
//! summed up as the permission matrix.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;

use super::{
    probe::{Probe, ask},
    scene::{MARKER, Scene, callers, mark, settled},
    schema::{Schema, classes},
};
use crate::harness::*;

struct Sweep {
    baton: Baton,
    schema: Schema,
    classes: BTreeMap<String, &'static str>,
}

#[tokio::test]
async fn no_path_error_or_log_line_shows_private_text_and_the_matrix_says_who_gets_what() {
    let baton = Baton::with(&["--log", "trace", "--max-cost", &u64::MAX.to_string()]).await;
    let sweep = Sweep { schema: Schema::of(&baton.member()).await, classes: classes(), baton };
    let tables = join_all(["WORKSPACE", "PRIVATE", "INTERNAL"].map(|it| sweep.table(it))).await;
    let page = include_str!("matrix_heading.md").to_owned() + &tables.concat();
    expect_test::expect_file!["../../../docs/permissions.md"].assert_eq(&page);

    // A failed statement is where a row is likeliest to be quoted.
    let (baton, (_, claim)) = (&sweep.baton, sweep.baton.running().await);
    claim.heartbeat().await;
    baton.database.execute("alter table messages add check (false) not valid").await;
    let input = json!({ "input": { "target": { "agent": "coder" }, "brief": MARKER } });
    let failed = baton.member().send(&Api::mutation("delegationCreate", ""), input).await;
    assert_eq!(error_code(&failed), "INTERNAL");
    let log = baton.process.log();
    assert!(log.contains("TRACE") && log.contains("violates check constraint"));
    let secrets = [MARKER, &claim.api.token, &baton.member().token];
    assert_eq!(log.lines().find(|line| secrets.iter().any(|it| line.contains(it))), None);
}

impl Sweep {
    async fn table(&self, visibility: &'static str) -> String {
        let (callers, mut rows) = (callers(visibility), Vec::new());
        for caller in &callers {
            let scene = Scene::new(&self.baton, visibility).await;
            let column = self.column(&scene, caller).await;
            if rows.is_empty() {
                rows = scene.probes(caller).iter().map(|it| format!("| {} |", it.label)).collect();
            }
            rows.iter_mut().zip(column).for_each(|(row, cell)| *row += &format!(" {cell} |"));
        }
        let (heading, rule) = (callers.join(" | "), "| --- ".repeat(callers.len() + 1));
        format!("\n## {visibility} sessions\n\n| | {heading} |\n{rule}|\n{}\n", rows.join("\n"))
    }

    async fn column(&self, scene: &Scene, name: &str) -> Vec<String> {
        let (mut column, mut found) = (Vec::new(), BTreeSet::new());
        let mut shared = Vec::new();
        for probe in scene.probes(name) {
            if probe.field == "Subscription.batchChanges" && scene.visibility == "PRIVATE" {
                shared = scene.add_shared_case(&self.baton).await;
            }
            if probe.field == "Query.search" {
                let indexed = format!(
                    "passages where delegation = '{}' and text like '%error'",
                    &scene.ended[4..]
                );
                eventually(async || self.baton.database.count(&indexed).await == 1).await;
            }
            if probe.field == "Query.person" {
                let seen = format!(
                    "people where workspace = '{}' and subject like '%owner'",
                    scene.workspace
                );
                eventually(async || self.baton.database.count(&seen).await == 1).await;
            }
            let response = match scene.visibility {
                "WORKSPACE" => {
                    ask(&scene.caller(&self.baton, name), &probe.document(&self.schema)).await
                }
                _ => self.search(scene, name, &probe, &shared, &mut found).await,
            };
            column.push(verdict(scene, &probe, &response).to_owned());
        }
        if scene.visibility != "WORKSPACE" {
            // The same walk finds every marker for those who may read it.
            assert_eq!(found, scene.markers_for(name), "{}, {name}", scene.visibility);
        }
        column
    }

    /// Asks, and fails on anything in the response that the caller must not have.
    async fn search(
        &self,
        scene: &Scene,
        name: &str,
        probe: &Probe,
        shared: &[String],
        found: &mut BTreeSet<&str>,
    ) -> Value {
        let (caller, document) = (scene.caller(&self.baton, name), probe.document(&self.schema));
        let (allowed, hidden) = (scene.markers_for(name), scene.ids_hidden_from(name));
        let place = format!("{}, {name}, {}", scene.visibility, probe.label);
        if probe.field.ends_with("tokensRevoke") {
            // The stops and the erasure before it are still taking effect.
            settled(&self.baton, &scene.workspace).await;
        }
        let (is_outsider, before) = (allowed.is_empty(), self.written(scene).await);
        let response = ask(&caller, &document).await;
        assert!(
            response.get("data").is_some() || probe.field.starts_with("Subscription"),
            "{place}: {response}"
        );

        let made = [
            "/data/collaborationCreate/collaboration/id",
            "/data/batchCreate/batch/id",
            "/data/chatOpen/chat/sessionId",
        ];
        let mut own: Vec<_> = made.iter().filter_map(|it| response.pointer(it)?.as_str()).collect();
        let is_moderation = ["Stop", "stop", "Erase"].iter().any(|it| probe.field.ends_with(it));
        if is_outsider && own.is_empty() && !(name == "admin" && is_moderation) {
            assert_eq!(self.written(scene).await, before, "{place}");
        }
        own.extend(shared.iter().map(String::as_str));
        own.extend(scene.other_run_ids().into_iter().filter(|_| name == "other run"));
        let is_of_account =
            |it: &&Value| it["action"] == "REVOCATION" || it["action"] == "WEBHOOK_CREATION";
        own.extend(
            objects(&response).into_iter().filter(is_of_account).filter_map(|it| it["id"].as_str()),
        );
        let shown = without(response.clone(), &own);
        // `viewer` and its own invitation tell a foreign token its subject, which is the owner's.
        // And `people` names the owner among everyone else.
        let text = shown.to_string().replace(r#""subject":"MARKER-owner""#, "");
        let text = text.replace(r#""createdBy":"MARKER-owner""#, "");
        for rest in text.split(MARKER).skip(1) {
            let kind = rest[1..].split(|it: char| !it.is_ascii_lowercase()).next().unwrap();
            found.insert(allowed.get(kind).unwrap_or_else(|| panic!("{place}: {kind} in {shown}")));
        }
        assert_eq!(hidden.iter().find(|id| text.contains(*id)), None, "{place}: {shown}");
        // The audit names an admin who acted on someone else's work, which tells nothing of that work.
        let is_own_record = |it: &&Value| it["action"].is_string() && it["actor"] == "colleague";
        for object in objects(&shown).into_iter().filter(|it| !is_own_record(it)) {
            self.check_fields(object, is_outsider, name == "channel", &place);
        }
        // Within the binding, the id of a private worker's session does take a message.
        if !(probe.label.ends_with("naming its origin") && ["owner", "origin run"].contains(&name))
        {
            for id in hidden.into_iter().filter(|id| document.contains(id)) {
                let of_unknown = document.replace(id, &format!("{}{:032}", &id[..4], 0));
                assert_eq!(ask(&caller, &of_unknown).await, response, "{place}");
            }
        }
        response
    }

    fn check_fields(&self, object: &Value, is_outsider: bool, is_channel: bool, place: &str) {
        let (access, reads_nothing) = (object["access"].as_str(), is_outsider || is_channel);
        for (field, value) in object.as_object().unwrap() {
            let field = format!("{}.{field}", object["__typename"].as_str().unwrap_or(""));
            let is_withheld = match self.classes.get(&field).copied().unwrap_or_default() {
                "guarded" => reads_nothing || matches!(access, Some("FACTS" | "PROGRESS")),
                "guarded-progress" => reads_nothing || access == Some("FACTS"),
                "content" | "progress" => reads_nothing,
                "chat" => is_outsider,
                _ => false,
            };
            assert!(!is_withheld || value.is_null(), "{place} read {field}");
        }
    }

    async fn written(&self, scene: &Scene) -> i64 {
        let rows = "select workspace from events
                    union all select workspace from runs where lifecycle = 'RUNNING'";
        self.baton
            .database
            .count(&format!("({rows}) rows where workspace = '{}'", scene.workspace))
            .await
    }
}

fn verdict<'a>(scene: &Scene, probe: &Probe, response: &'a Value) -> &'a str {
    if response.get("errors").is_some() {
        return error_code(response);
    }
    let (root, name) = probe.field.split_once('.').unwrap();
    let (answer, text) = (&response["data"][name], response["data"].to_string());
    let shows = |ids: Vec<&str>| ids.iter().any(|id| text.contains(id));
    let is_about_origin = probe.label.ends_with("of the origin");
    let beyond_questions = scene.content_ids().into_iter().filter(|id| !id.starts_with("qst_"));
    match root {
        "Mutation" if !refusal(answer).is_empty() => refusal(answer),
        _ if root == "Mutation"
            || ["viewer", "people", "passes", "webhooks", "chatUser", "budgets"]
                .contains(&name) =>
        {
            "yes"
        }
        _ if ["delegate", "steer", "stop", "report_round"].contains(&name) => "yes",
        _ if name == "usage" && text.contains(&mark("agent")) => "content",
        _ if name == "usage" && answer["total"]["runs"] != 0 => "totals",
        _ if name.contains("agent") => {
            let is_counted = |it: &&Value| it["name"] == mark("agent") && !is_idle_agent(it);
            if objects(answer).iter().any(is_counted) { "content" } else { "absent" }
        }
        _ if is_about_origin || ["person", "webhook"].contains(&name) => {
            if answer.is_null() {
                "absent"
            } else {
                "yes"
            }
        }
        _ if shows(beyond_questions.collect()) => "content",
        // The origin's own sessions and runs lead to its private workers, which is not their listing.
        _ if ["sessions", "runs", "search"].contains(&name) => "absent",
        _ if text.contains(r#""access":"PROGRESS""#)
            || ["workProgress", "work_progress"].contains(&name) =>
        {
            "progress"
        }
        _ if shows(scene.fact_ids()) => "facts",
        _ => "absent",
    }
}

/// The name of an agent that has a worker is no secret. Whether it has this work is.
fn is_idle_agent(it: &Value) -> bool {
    ["queued", "running", "waiting"].iter().all(|count| it[count] == 0)
}

/// Drops the objects with these ids, the edges that lead to them, and idle agents.
fn without(value: Value, ids: &[&str]) -> Value {
    let is_named = |it: &Value| ids.iter().any(|id| it["id"] == *id || it["sessionId"] == *id);
    match value {
        _ if is_named(&value) || is_named(&value["node"]) || is_idle_agent(&value) => Value::Null,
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
