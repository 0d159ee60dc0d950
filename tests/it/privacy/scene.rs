//! One session with a marker in every kind of text, and who is meant to read which.

use std::collections::BTreeSet;

use crate::{
    collaborations::{create, dispatch, report},
    feed::stream_cursor,
    harness::*,
};

pub const MARKER: &str = "MARKER";
pub const BASE: &str = "0123456789012345678901234567890123456789";
const IN_SESSION: &str = "owner agent title brief text diagnostic step detail call tool input \
                          output finding upload result error prompt choice answer queued host meaning command path diff \
                          attachment branch problem author subject changed bundle patch label engine";
const IN_COLLABORATION: &str = "collaboration summary findings";
/// In another private session, which only the owner reads.
const IN_CASE: &str = "case job thought plan group model target source goal check fault closing file outcome series opinion";
const IN_ORIGIN: &str = "owner said lookup reply";

pub struct Scene {
    /// Each scene has its own, so that a list shows this session or nothing.
    pub workspace: String,
    pub visibility: &'static str,
    pub empty_feed: Value,
    pub feed_start: Value,
    /// Finished; it holds the markers.
    pub ended: String,
    /// Running in the same session.
    pub live: String,
    /// Queued behind it.
    pub queued: String,
    pub message: String,
    pub artifact: String,
    /// What the live turn waits for.
    pub question: String,
    /// The question whose answer allows the like.
    pub allowance: String,
    pub claim: Claim,
    /// The owner's. It asks for an agent that has no work, so it is never called.
    pub webhook: String,
    other_work: String,
    other_run: Claim,
    pub setting: Setting,
}

pub enum Setting {
    /// The live work is the collaboration's current round.
    Team { collaboration: String, round: String, case: Case },
    /// A run in the chat that the private worker is bound to.
    Origin(Claim),
}

/// A batch of one, whose run has been archived.
pub struct Case {
    pub id: String,
    pub batch: String,
    pub delegation: String,
    pub archive: String,
    pub run: String,
    artifact: String,
}

pub fn mark(kind: &str) -> String {
    format!("{MARKER}-{kind}")
}

pub fn callers(visibility: &str) -> Vec<&'static str> {
    let origin_run = (visibility == "INTERNAL").then_some("origin run");
    let others = ["member", "admin", "viewer", "agent", "channel", "other run", "other workspace"];
    ["owner", "own run"].into_iter().chain(origin_run).chain(others).collect()
}

fn holder(server: &Server, workspace: &str, subject: &str, role: &str) -> Api {
    let claims =
        json!({ "workspace": workspace, "sub": subject, "roles": [role], "agents": ["*"] });
    server.bearing(&token(claims))
}

impl Case {
    fn ids(&self) -> [&str; 5] {
        [&self.id, &self.batch, &self.archive, &self.run, &self.artifact]
    }

    async fn new(owner: &Api, worker: &Api, visibility: &str) -> Self {
        let items = json!([{ "caseName": mark("case"), "brief": mark("job") }]);
        let input = json!({ "agent": "painter", "title": mark("series"), "items": items, "visibility": visibility });
        let batch = &owner.mutate("batchCreate", input, "batch { id items { id } }").await["batch"];
        let claim = worker.claim(json!({ "agent": "painter" })).await;
        let artifact = claim.upload(&mark("file"), "frame", "").await;
        let checks = json!([{ "name": mark("check"), "passed": true }]);
        let contents = json!([
            { "runMetadata": { "model": mark("model"), "target": mark("target") } },
            { "grounding": { "source": mark("source") } },
            { "epochStarted": { "number": 1, "goal": mark("goal") } },
            { "thinking": { "text": mark("thought") } },
            { "plan": { "steps": [{ "title": mark("plan"), "state": "DONE" }] } },
            { "toolCall": { "callId": "1", "tool": "pen", "group": mark("group") } },
            { "gateVerdict": { "accepted": true, "checks": checks } },
            { "runError": { "text": mark("fault"), "recoverable": true } },
            { "finalSummary": { "text": mark("closing") } },
        ]);
        claim.emit(contents).await;
        claim.complete(&mark("outcome")).await;
        owner
            .mutate(
                "runVerdictSet",
                json!({ "id": claim.run, "passed": true, "note": mark("opinion") }),
                "",
            )
            .await;
        let archive = owner.read("run", &claim.run, "archive { id caseId }").await;
        let (id, archive) = (text(&archive["archive"]["caseId"]), text(&archive["archive"]["id"]));
        let (batch, delegation) = (text(&batch["id"]), text(&batch["items"][0]["id"]));
        Self { id, batch, delegation, archive, run: claim.run, artifact }
    }
}

/// A direct chat with one reply, and a run that answers its owner's next message.
async fn origin(channel: Api, worker: &Api) -> Claim {
    let chat = Chat::open(channel, &mark("owner")).await;
    chat.attest_direct().await;
    let hear = async || {
        chat.send(json!({ "text": mark("said") })).await;
        worker.claim(json!({ "agent": "assistant" })).await
    };
    let first = hear().await;
    first.emit(json!([{ "toolCall": { "callId": "1", "tool": mark("lookup") } }])).await;
    first.complete(&mark("reply")).await;
    hear().await
}

/// Runs a turn that writes a marker in every kind of output, and answers with its artifact and its
/// allowance.
async fn plant(owner: &Api, run: Claim) -> (String, String) {
    let (call_id, tool) = (mark("call"), mark("tool"));
    let checks = json!([{ "name": mark("finding"), "passed": false }]);
    run.emit(json!([
        { "assistantText": { "text": mark("text") } },
        { "diagnostic": { "text": mark("diagnostic") } },
        { "progress": { "title": mark("step"), "detail": mark("detail") } },
        { "toolCall": { "callId": call_id, "tool": tool, "input": { mark("input"): 1 } } },
        { "toolResult": { "callId": call_id, "output": [mark("output")] } },
        { "gateVerdict": { "accepted": false, "checks": checks } },
    ]))
    .await;
    let artifact = run.upload(&mark("upload"), "output", "").await;
    owner.answer(&run.ask(json!({ "prompt": mark("prompt") })).await, &mark("answer")).await;
    let edits = json!([{ "path": mark("path"), "diff": mark("diff") }]);
    let edit = run.ask(json!({ "permission": { "tool": "Edit", "edits": edits } })).await;
    run.write("runQuestionWithdraw", json!({ "id": edit }), "").await;
    let allowance =
        run.ask(json!({ "permission": { "tool": "Bash", "command": mark("command") } })).await;
    owner.answer(&allowance, "Allow for this conversation").await;
    record_changes(&run).await;
    let finish = json!({ "outcome": "FAILED", "result": mark("result"), "error": mark("error") });
    run.try_finish(finish).await;
    (artifact, allowance)
}

async fn record_changes(run: &Claim) {
    run.write("runBaseRecord", json!({ "commit": BASE }), "").await;
    let delta = json!({
        "from": BASE, "commitCount": 1, "fileCount": 1, "additions": 0, "deletions": 0,
        "commits": [{ "hash": BASE, "author": mark("author"), "subject": mark("subject") }],
        "files": [{ "path": mark("changed"), "change": "ADDED" }],
        "diff": run.api.stage(&mark("patch"), "").await,
    });
    let changes = json!({
        "branch": mark("branch"), "head": BASE, "tip": BASE, "final": true, "problem": mark("problem"),
        "bundle": run.api.stage(&mark("bundle"), "").await, "turn": delta, "conversation": delta,
    });
    assert_eq!(refusal(&run.write("runChangesRecord", changes, "").await), "");
}

/// Returns once a workspace's changes have all reached the feed and their origin.
pub async fn settled(baton: &Baton, workspace: &str) {
    let pending = "(select workspace from outbox union all select workspace from jobs) rows";
    let pending = format!("{pending} where workspace = '{workspace}'");
    eventually(async || baton.database.count(&pending).await == 0).await;
}

impl Scene {
    /// A list's subscription is silent until the caller has a row in it. This gives every reader one.
    pub async fn add_shared_case(&self, baton: &Baton) -> Vec<String> {
        let [stranger, worker] =
            ["member", "agent"].map(|it| holder(baton, &self.workspace, "x", it));
        let case = Case::new(&stranger, &worker, "WORKSPACE").await;
        settled(baton, &self.workspace).await;
        case.ids().map(String::from).into()
    }

    pub async fn new(baton: &Baton, visibility: &'static str) -> Self {
        let workspace = format!("w{}", fastrand::u64(..));
        let owner = holder(baton, &workspace, &mark("owner"), "member");
        let (worker, agent) = (holder(baton, &workspace, "worker", "agent"), mark("agent"));
        let next_run = async || {
            worker.claim(json!({ "agent": agent, "worker": { "name": mark("host"), "workDirId": "disk" } })).await
        };
        let empty_feed = stream_cursor(&owner).await;
        let (mut setting, mut place);
        if visibility == "INTERNAL" {
            let run = origin(holder(baton, &workspace, "colleague", "channel"), &worker).await;
            place = json!({ "target": { "agent": agent }, "visibility": visibility, "originSessionId": run.session });
            setting = Setting::Origin(run);
        } else {
            let case = Case::new(&owner, &worker, visibility).await;
            let parties = json!({ "title": mark("collaboration"), "implementer": agent, "visibility": visibility });
            let collaboration = create(&owner, parties).await;
            let round = dispatch(&owner, &collaboration).await;
            let opening = next_run().await;
            opening
                .try_finish(json!({ "outcome": "COMPLETED", "report": { "status": "DONE" } }))
                .await;
            report(&owner, &round, "REVIEWING", "").await;
            let verdict =
                json!({ "roundId": round, "status": "APPROVED", "findings": mark("findings") });
            assert_eq!(refusal(&owner.mutate("collaborationReport", verdict, "").await), "");
            place = json!({ "target": { "sessionId": opening.session } });
            setting = Setting::Team { collaboration, round, case };
        }
        settled(baton, &workspace).await;
        let feed_start = stream_cursor(&owner).await;

        let attachments = [owner.stage(&mark("attachment"), "").await];
        let work = json!({ "key": mark("key"), "title": mark("title"), "brief": mark("brief"), "attachments": attachments });
        let terms = json!({ "model": mark("engine"), "labels": [{ "key": "k", "value": mark("label") }], "limits": { "tokens": 1000 } });
        let ended = owner.delegate(merged(merged(work, terms), place.clone())).await;
        let first = next_run().await;
        place["target"] = json!({ "sessionId": first.session });
        let (artifact, allowance) = plant(&owner, first).await;

        match &mut setting {
            Setting::Team { collaboration, round, .. } => {
                *round = dispatch(&owner, collaboration).await
            }
            Setting::Origin(_) => _ = owner.delegate(place.clone()).await,
        }
        let claim = next_run().await;
        if let Setting::Team { round, .. } = &setting {
            report(&claim.api, round, "WORKING", &mark("summary")).await;
        }
        let run =
            claim.api.read("run", &claim.run, "delegation { id } turn { messages { id } }").await;
        let (live, message) =
            (text(&run["delegation"]["id"]), text(&run["turn"]["messages"][0]["id"]));
        let queued = owner.delegate(merged(place, json!({ "brief": mark("queued") }))).await;
        let options = json!([{ "label": mark("choice"), "description": mark("meaning") }, { "label": "yes" }]);
        let question = claim.ask(json!({ "prompt": mark("prompt"), "options": options })).await;

        // Another private session of the same owner, whose run must not inherit the owner's view.
        let other_work = owner.delegate(json!({ "visibility": "PRIVATE" })).await;
        let other_run = worker.claim(json!({})).await;
        let hook = json!({ "url": format!("https://example.invalid/{}", mark("hook")), "agent": "nobody" });
        let webhook =
            text(&owner.mutate("webhookCreate", hook, "webhook { id }").await["webhook"]["id"]);
        settled(baton, &workspace).await;
        Self {
            workspace,
            visibility,
            empty_feed,
            feed_start,
            ended,
            live,
            queued,
            message,
            artifact,
            question,
            allowance,
            claim,
            webhook,
            other_work,
            other_run,
            setting,
        }
    }

    pub fn caller(&self, server: &Server, name: &str) -> Api {
        match (name, &self.setting) {
            ("owner", _) => holder(server, &self.workspace, &mark("owner"), "member"),
            ("own run", _) => self.claim.api.clone(),
            ("origin run", Setting::Origin(run)) => run.api.clone(),
            ("other run", _) => self.other_run.api.clone(),
            ("other workspace", _) => {
                let roles = ["admin", "agent", "channel"];
                let claims = json!({ "sub": mark("owner"), "roles": roles, "agents": ["*"] });
                server.bearing(&token(merged(
                    claims,
                    json!({ "workspace": format!("not {}", self.workspace) }),
                )))
            }
            (role, _) => holder(server, &self.workspace, "colleague", role),
        }
    }

    /// The kinds of marker that a caller reads, in a session that is not open to the workspace.
    pub fn markers_for(&self, caller: &str) -> BTreeSet<&'static str> {
        let lists: &[&str] = match (self.visibility, caller) {
            ("PRIVATE", "owner") => &[IN_SESSION, IN_COLLABORATION, IN_CASE, "hook"],
            ("PRIVATE", "own run") => &[IN_SESSION, IN_COLLABORATION],
            ("INTERNAL", "owner") => {
                &[IN_ORIGIN, "step result prompt choice answer meaning command path diff hook"]
            }
            ("INTERNAL", "own run") => &[IN_SESSION],
            ("INTERNAL", "origin run") => &[IN_ORIGIN, "step result"],
            ("INTERNAL", "channel") => &["owner reply"],
            _ => &[],
        };
        lists.iter().flat_map(|list| list.split(' ')).collect()
    }

    /// The ids that a caller must neither see nor tell from unknown ones.
    pub fn ids_hidden_from(&self, caller: &str) -> Vec<&str> {
        let mut ids = if caller == "own run" { Vec::new() } else { self.content_ids() };
        match (&self.setting, caller) {
            (Setting::Team { .. }, "owner") => ids.clear(),
            (Setting::Team { case, .. }, "own run") => ids.extend(case.ids()),
            (Setting::Team { .. }, _) | (_, "origin run") => {}
            (Setting::Origin(_), "owner") => ids.retain(|id| !id.starts_with("qst_")),
            (Setting::Origin(run), "channel") => ids.extend([&*run.run, &self.ended, &self.live]),
            (Setting::Origin(run), _) => ids.extend([&*run.run, &run.session]),
        }
        ids.extend((caller != "owner").then_some(&*self.webhook));
        ids
    }

    /// The ids that FACTS include.
    pub fn fact_ids(&self) -> Vec<&str> {
        let mut ids = vec![&*self.ended, &self.live, &self.queued, &self.claim.turn];
        if let Setting::Team { collaboration, .. } = &self.setting {
            ids.push(collaboration);
        }
        ids
    }

    pub fn content_ids(&self) -> Vec<&str> {
        let Claim { session, run, .. } = &self.claim;
        let mut ids =
            vec![&**session, run, &self.message, &self.question, &self.allowance, &self.artifact];
        if let Setting::Team { case, .. } = &self.setting {
            ids.extend(case.ids());
        }
        ids
    }

    /// What the other run reads of its own session.
    pub fn other_run_ids(&self) -> [&str; 3] {
        [&self.other_work, &self.other_run.session, &self.other_run.run]
    }
}
