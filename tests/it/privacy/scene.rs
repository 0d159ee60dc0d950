//! One session with a marker in every kind of text, and every way to ask about it.

use super::schema::Schema;
use crate::{
    collaborations::{create, dispatch, report},
    feed::stream_cursor,
    harness::*,
};

pub const MARKER: &str = "MARKER";
pub const PLANTED: &[&str] = &[
    "collaboration",
    "summary",
    "owner",
    "agent",
    "title",
    "brief",
    "text",
    "diagnostic",
    "step",
    "detail",
    "call",
    "tool",
    "input",
    "output",
    "result",
    "error",
    "prompt",
    "choice",
    "answer",
    "queued",
];
/// In another private session, which only the owner reads.
pub const PLANTED_IN_CASE: &[&str] = &[
    "case", "thought", "plan", "group", "model", "target", "source", "goal", "check", "fault",
    "closing", "file",
];

pub const CALLERS: [&str; 8] =
    ["owner", "own run", "member", "admin", "viewer", "agent", "other run", "other workspace"];

pub struct Scene {
    /// Each scene has its own, so that a list shows this session or nothing.
    workspace: String,
    feed_start: Value,
    /// Finished; it holds the markers.
    ended: String,
    /// Running in the same session.
    live: String,
    /// Queued behind it.
    queued: String,
    message: String,
    /// What the live turn waits for.
    question: String,
    pub claim: Claim,
    /// Its current round is the live work.
    collaboration: String,
    round: String,
    other_work: String,
    other_run: Claim,
    case: Case,
}

/// A batch of one, whose run has been archived.
struct Case {
    batch: String,
    delegation: String,
    archive: String,
    artifact: String,
    visibility: String,
}

/// A use of one root field.
pub struct Probe {
    pub field: &'static str,
    pub label: String,
    arguments: String,
}

fn mark(kind: &str) -> String {
    format!("{MARKER}-{kind}")
}

fn holder(server: &Server, workspace: &str, subject: &str, role: &str) -> Api {
    let claims =
        json!({ "workspace": workspace, "sub": subject, "roles": [role], "agents": ["*"] });
    server.bearing(&token(claims))
}

impl Case {
    async fn new(owner: &Api, worker: &Api, visibility: &str) -> Self {
        let items = json!([{ "caseName": mark("case"), "brief": mark("brief") }]);
        let input = json!({ "agent": "painter", "items": items, "visibility": visibility });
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
        claim.complete(&mark("result")).await;
        let archive = text(&owner.read("run", &claim.run, "archive { id }").await["archive"]["id"]);
        let (batch, delegation) = (text(&batch["id"]), text(&batch["items"][0]["id"]));
        Self { batch, delegation, archive, artifact, visibility: visibility.to_owned() }
    }
}

impl Scene {
    pub async fn new(server: &Server, visibility: &str) -> Self {
        let workspace = format!("w{}", fastrand::u64(..));
        let owner = holder(server, &workspace, &mark("owner"), "member");
        let (worker, agent) = (holder(server, &workspace, "worker", "agent"), mark("agent"));
        let case = Case::new(&owner, &worker, visibility).await;
        let feed_start = stream_cursor(&owner).await;
        let parties = json!({ "title": mark("collaboration"), "implementer": agent, "visibility": visibility });
        let collaboration = create(&owner, parties).await;
        dispatch(&owner, &collaboration).await;
        let opening = worker.claim(json!({ "agent": agent })).await;
        opening.finish("COMPLETED").await;
        let work = json!({ "key": mark("key"), "title": mark("title"), "brief": mark("brief") });
        let ended = owner
            .delegate(merged(work, json!({ "target": { "sessionId": opening.session } })))
            .await;
        let first = worker.claim(json!({ "agent": agent })).await;
        let (call_id, tool) = (mark("call"), mark("tool"));
        let contents = [
            json!({ "assistantText": { "text": mark("text") } }),
            json!({ "diagnostic": { "text": mark("diagnostic") } }),
            json!({ "progress": { "title": mark("step"), "detail": mark("detail") } }),
            json!({ "toolCall": { "callId": call_id, "tool": tool, "input": { mark("input"): 1 } } }),
            json!({ "toolResult": { "callId": call_id, "output": [mark("output")] } }),
        ];
        first.append(contents.iter().map(|it| json!({ "content": it })).collect()).await;
        let asked = first.ask(json!({ "prompt": mark("prompt") })).await;
        owner.answer(&asked, &mark("answer")).await;
        let finish =
            json!({ "outcome": "FAILED", "result": mark("result"), "error": mark("error") });
        first.try_finish(finish).await;

        let round = dispatch(&owner, &collaboration).await;
        let claim = worker.claim(json!({ "agent": agent })).await;
        report(&claim.api, &round, "WORKING", &mark("summary")).await;
        let current =
            owner.read("collaboration", &collaboration, "round { delegation { id } }").await;
        let live = text(&current["round"]["delegation"]["id"]);
        let turn = &owner.read("delegation", &live, "turn { messages { id } }").await["turn"];
        let message = text(&turn["messages"][0]["id"]);

        let queued = owner.send_to(&claim.session, "FOLLOW_UP", &mark("queued")).await;
        let choices = [mark("choice"), "yes".to_owned()];
        let question = claim.ask(json!({ "prompt": mark("prompt"), "choices": choices })).await;

        // Another private session of the same owner, whose run must not inherit the owner's view.
        let other_work = owner.delegate(json!({ "visibility": "PRIVATE" })).await;
        let other_run = worker.claim(json!({})).await;
        Self {
            workspace,
            feed_start,
            ended,
            live,
            queued,
            message,
            question,
            claim,
            collaboration,
            round,
            other_work,
            other_run,
            case,
        }
    }

    pub fn caller(&self, server: &Server, name: &str) -> Api {
        match name {
            "owner" => holder(server, &self.workspace, &mark("owner"), "member"),
            "own run" => self.claim.api.clone(),
            "other run" => self.other_run.api.clone(),
            "other workspace" => {
                let claims =
                    json!({ "sub": mark("owner"), "roles": ["admin", "agent"], "agents": ["*"] });
                server.bearing(&token(merged(claims, json!({ "workspace": "other" }))))
            }
            role => holder(server, &self.workspace, "colleague", role),
        }
    }

    /// The ids that FACTS include.
    pub fn public_ids(&self) -> [&str; 5] {
        [&self.collaboration, &self.ended, &self.live, &self.queued, &self.claim.turn]
    }

    /// What the other run reads of its own session.
    pub fn other_run_ids(&self) -> [&str; 3] {
        [&self.other_work, &self.other_run.session, &self.other_run.run]
    }

    /// The ids that are content.
    pub fn private_ids(&self) -> [&str; 7] {
        let Case { batch, archive, artifact, .. } = &self.case;
        [
            &self.claim.session,
            &self.claim.run,
            &self.message,
            &self.question,
            batch,
            archive,
            artifact,
        ]
    }

    /// A run can ask only once its open question has been answered.
    pub async fn prepare(&self, server: &Server, caller: &str, probe: &Probe) {
        if (caller, probe.field) == ("own run", "Mutation.runAsk") {
            self.caller(server, "owner").answer(&self.question, "yes").await;
        }
    }

    /// In an order in which each leaves the scene fit for the next.
    pub fn probes(&self, caller: &str) -> Vec<Probe> {
        let Claim { session, run, turn, .. } = &self.claim;
        let id = |id: &str| format!("(id: {id:?})");
        // Only the run itself holds its lease. Anyone else can but guess at one.
        let lease = &self.claim.api.token;
        let lease = if caller == "own run" { lease } else { &lease[..lease.len() - 4] };
        let write = |rest: &str| format!("(input: {{ lease: {lease:?} {rest} }})");
        let on = |id: &str, rest: &str| format!("(input: {{ id: {id:?} {rest} }})");
        let send = format!("(input: {{ target: {{ sessionId: {session:?} }}, brief: \"more\" }})");
        let event = r#"events: [{ content: { assistantText: { text: "more" } } }]"#;
        let Case { batch, delegation, archive, artifact, visibility } = &self.case;
        let case = format!("{:?}, visibility: {visibility}", mark("case"));
        let new_batch = r#"(input: { agent: "idle", items: [{ caseName: "c", brief: "b" }] })"#;
        let probes = [
            ("Query.viewer", "", String::new()),
            ("Query.delegation", "", id(&self.ended)),
            ("Query.session", "", id(session)),
            ("Query.run", "", id(run)),
            ("Query.node", "of a delegation", id(&self.ended)),
            ("Query.node", "of a turn", id(turn)),
            ("Query.node", "of a session", id(session)),
            ("Query.node", "of a message", id(&self.message)),
            ("Query.node", "of a run", id(run)),
            ("Query.node", "of a question", id(&self.question)),
            ("Query.delegations", "", "(first: 5)".to_owned()),
            (
                "Query.delegations",
                "by session",
                format!("(first: 5, filter: {{ sessionId: {session:?} }})"),
            ),
            ("Query.sessions", "", "(first: 5)".to_owned()),
            ("Query.runs", "", "(first: 5)".to_owned()),
            ("Query.collaboration", "", id(&self.collaboration)),
            ("Query.collaborations", "", "(first: 5)".to_owned()),
            ("Query.node", "of a collaboration", id(&self.collaboration)),
            ("Query.node", "of a round", id(&self.round)),
            ("Query.archive", "", id(archive)),
            ("Query.archiveByVersion", "", format!("(version: 1, caseName: {case})")),
            ("Query.case", "", format!("(name: {case})")),
            ("Query.cases", "", "(first: 1)".to_owned()),
            ("Query.batch", "", id(batch)),
            ("Query.batches", "", "(first: 1)".to_owned()),
            ("Query.node", "of an archive", id(archive)),
            ("Query.node", "of an artifact", id(artifact)),
            ("Query.node", "of a batch", id(batch)),
            ("Subscription.batch", "", id(batch)),
            ("Subscription.collaboration", "", id(&self.collaboration)),
            (
                "Subscription.collaborationTimeline",
                "",
                format!("(collaborationId: {:?})", self.collaboration),
            ),
            ("Subscription.delegation", "", id(&self.ended)),
            ("Subscription.delegationChanges", "", format!("(after: {})", self.feed_start)),
            ("Subscription.sessionEvents", "", format!("(sessionId: {session:?})")),
            ("Mutation.delegationCreate", "in the session", send),
            ("Mutation.questionAnswer", "", on(&self.question, "answer: \"yes\"")),
            ("Mutation.delegationCorrect", "", on(&self.queued, "brief: \"other\"")),
            ("Mutation.delegationResume", "", on(&self.ended, "")),
            ("Mutation.turnClaim", "", "(input: { agent: \"idle\" })".to_owned()),
            ("Mutation.runHeartbeat", "", write("")),
            ("Mutation.runEventsAppend", "", write(event)),
            ("Mutation.runMessagesConsume", "", write("messageIds: []")),
            ("Mutation.runAsk", "", write("prompt: \"more?\"")),
            (
                "Mutation.collaborationCreate",
                "",
                r#"(input: { title: "t", implementer: "a" })"#.to_owned(),
            ),
            (
                "Mutation.collaborationReport",
                "as the implementer",
                format!("(input: {{ roundId: {:?}, status: DONE }})", self.round),
            ),
            ("Mutation.collaborationReset", "", on(&self.collaboration, "")),
            (
                "Mutation.collaborationDispatch",
                "",
                on(&self.collaboration, "instruction: \"more\""),
            ),
            ("Mutation.delegationStop", "", on(&self.live, "")),
            ("Mutation.turnStop", "", on(turn, "")),
            ("Mutation.runFinish", "", write("outcome: COMPLETED")),
            ("Mutation.batchStop", "", on(batch, "")),
            ("Mutation.archiveRerun", "", on(archive, "")),
            ("Mutation.archiveDelete", "", on(archive, "")),
            ("Mutation.batchCreate", "", new_batch.to_owned()),
            ("Mutation.sessionErase", "by a delegation", on(delegation, "")),
        ];
        let probe = |(field, note, arguments): (&'static str, &str, String)| {
            let (root, name) = field.split_once('.').unwrap();
            let label = format!("{} `{name}` {note}", root.to_lowercase());
            Probe { field, label: label.trim().to_owned(), arguments }
        };
        probes.into_iter().map(probe).collect()
    }
}

impl Probe {
    pub fn document(&self, schema: &Schema) -> String {
        let (root, name) = self.field.split_once('.').unwrap();
        let selection = schema.everything(self.field);
        format!("{} {{ {name}{} {selection} }}", root.to_lowercase(), self.arguments)
    }
}

/// The first response to a document, on the transport that it needs.
pub async fn ask(api: &Api, document: &str) -> Value {
    if !document.starts_with("subscription") {
        return api.send(document, json!({})).await;
    }
    let mut message = api.subscribe(document, json!({})).await.message().await;
    let payload = message["payload"].take();
    if message["type"] == "error" { json!({ "errors": payload }) } else { payload }
}
