//! Every way to ask about a scene.

use super::{
    scene::{BASE, Case, MARKER, Scene, Setting, mark},
    schema::Schema,
};
use crate::harness::*;

/// A use of one root field, or of one MCP tool.
pub struct Probe {
    pub field: &'static str,
    pub label: String,
    arguments: String,
}

/// A root field, a note on this use of it, and its arguments.
type Row = (&'static str, &'static str, String);

fn id(id: &str) -> String {
    format!("(id: {id:?})")
}

fn input(fields: &str) -> String {
    format!("(input: {{ {fields} }})")
}

fn on(id: &str, rest: &str) -> String {
    input(&format!("id: {id:?} {rest}"))
}

impl Scene {
    /// In an order in which each leaves the scene fit for the next.
    pub fn probes(&self, caller: &str) -> Vec<Probe> {
        let Claim { session, run, turn, .. } = &self.claim;
        // Only the run itself holds its lease. Anyone else can but guess at one.
        let lease = &self.claim.api.token;
        let lease = if caller == "own run" { lease } else { &lease[..lease.len() - 4] };
        let write = |rest: &str| input(&format!("lease: {lease:?} {rest}"));
        let delegate = |fields: &str| input(&format!("brief: \"more\" {fields}"));
        let event = r#"events: [{ content: { assistantText: { text: "more" } } }]"#;
        let delta = format!(
            "{{ from: {BASE:?}, commits: [], commitCount: 0, files: [], fileCount: 0, additions: 0, deletions: 0 }}"
        );
        let changes = format!(
            "branch: \"b\", head: {BASE:?}, tip: {BASE:?}, final: false, turn: {delta}, conversation: {delta}"
        );
        let page = || "(first: 9)".to_owned();
        let about = |id: &str| json!({ "delegation_id": id });
        let [reads, writes, last] = match &self.setting {
            Setting::Team { collaboration, round, case } => {
                self.team_rows(collaboration, round, case)
            }
            Setting::Origin(run) => self.origin_rows(&run.session),
        };
        let mut rows = vec![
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
            ("Query.node", "of an artifact", id(&self.artifact)),
            ("Query.delegations", "", page()),
            (
                "Query.delegations",
                "by session",
                format!("(first: 5, filter: {{ sessionId: {session:?} }})"),
            ),
            (
                "Query.delegations",
                "by agent",
                format!("(first: 5, filter: {{ agent: {:?} }})", mark("agent")),
            ),
            (
                "Query.delegations",
                "by requester",
                format!("(first: 5, filter: {{ requester: {:?} }})", mark("owner")),
            ),
            (
                "Query.delegations",
                "by label",
                format!(
                    "(first: 5, filter: {{ labels: {{ key: \"k\", value: {:?} }} }})",
                    mark("label")
                ),
            ),
            ("Query.sessions", "", page()),
            ("Query.runs", "", page()),
            ("Query.agent", "", format!("(name: {:?})", mark("agent"))),
            ("Query.agents", "", String::new()),
            ("Tool.list_agents", "", "{}".to_owned()),
            ("Tool.get_status", "", about(&self.ended).to_string()),
            ("Tool.get_changes", "", about(&self.ended).to_string()),
            ("Tool.wait", "", about(&self.ended).to_string()),
            ("Tool.work_progress", "", about(&self.ended).to_string()),
        ];
        rows.extend(reads);
        rows.extend([
            ("Query.search", "", format!("(first: 5, text: {:?})", mark("output"))),
            ("Tool.search", "", json!({ "text": MARKER }).to_string()),
            ("Query.usage", "", "(by: [DAY, AGENT, PERSON, MODEL])".to_owned()),
            ("Query.usage", "by label", "(by: [AGENT, LABEL])".to_owned()),
            ("Query.usage", "of an agent", format!("(by: AGENT, filter: {{ agent: {:?} }})", mark("agent"))),
            ("Subscription.delegation", "", id(&self.ended)),
            ("Subscription.delegationChanges", "", format!("(after: {})", self.feed_start)),
            ("Subscription.agents", "", String::new()),
            ("Subscription.run", "", id(run)),
            ("Subscription.sessionEvents", "", format!("(sessionId: {session:?})")),
            ("Subscription.workProgress", "", format!("(delegationId: {:?})", self.ended)),
            (
                "Mutation.delegationCreate",
                "in the session",
                delegate(&format!("target: {{ sessionId: {session:?} }}")),
            ),
            (
                "Mutation.delegationCreate",
                "with it as origin",
                delegate(&format!("target: {{ agent: \"spare\" }} originSessionId: {session:?}")),
            ),
            (
                "Mutation.delegationCreate",
                "that depends on it",
                delegate(&format!("target: {{ agent: \"spare\" }} visibility: PRIVATE dependsOn: [{:?}]", self.ended)),
            ),
            ("Mutation.delegationPrioritize", "", on(&self.queued, "priority: 1")),
            ("Mutation.delegationSteer", "", on(&self.live, "brief: \"more\"")),
            (
                "Tool.delegate",
                "in the session",
                json!({ "session_id": session, "brief": "more" }).to_string(),
            ),
            ("Tool.steer", "", merged(about(&self.live), json!({ "brief": "more" })).to_string()),
            ("Mutation.questionAnswer", "", on(&self.question, "answer: \"yes\"")),
            ("Tool.answer", "after that", json!({ "question_id": self.question, "answer": "yes" }).to_string()),
            ("Mutation.allowanceWithdraw", "", on(&self.allowance, "")),
            ("Mutation.delegationCorrect", "", on(&self.queued, "brief: \"other\"")),
            ("Mutation.delegationResume", "", on(&self.ended, "")),
            ("Mutation.turnClaim", "", input("agent: \"idle\"")),
            (
                "Mutation.workerHeartbeat",
                "",
                input(&format!(r#"agent: "idle", worker: {{ name: "w" }}, leaving: true, sessionIds: [{session:?}]"#)),
            ),
            ("Mutation.runHeartbeat", "", write("")),
            ("Mutation.runEventsAppend", "", write(event)),
            ("Mutation.runBaseRecord", "", write(&format!("commit: {BASE:?}"))),
            ("Mutation.runChangesRecord", "", write(&changes)),
            ("Mutation.runMessagesConsume", "", write("messageIds: []")),
            ("Mutation.runQuestionWithdraw", "", write(&format!("id: {:?}", self.question))),
            ("Mutation.runAsk", "", write("prompt: \"more?\"")),
        ]);
        rows.extend(writes);
        rows.extend([
            ("Tool.stop", "", about(&self.live).to_string()),
            ("Mutation.delegationStop", "", on(&self.live, "")),
            ("Mutation.turnStop", "", on(turn, "")),
            ("Mutation.runFinish", "", write("outcome: COMPLETED")),
            ("Mutation.runHandBack", "after that", write("")),
        ]);
        let probe = |(field, note, arguments): Row| {
            let (root, name) = field.split_once('.').unwrap();
            let label = format!("{} `{name}` {note}", root.to_lowercase());
            Probe { field, label: label.trim().to_owned(), arguments }
        };
        let audit = [
            ("Mutation.tokensRevoke", "", input("subject: \"nobody\"")),
            ("Query.auditRecords", "", "(first: 50)".to_owned()),
            ("Mutation.invitationCreate", "of a newcomer", input("subject: \"newcomer\"")),
            (
                "Mutation.invitationCreate",
                "of the owner",
                input(&format!("subject: {:?}", mark("owner"))),
            ),
            ("Mutation.keyCreate", "", input(r#"subject: "k", roles: [AGENT], agents: ["*"]"#)),
            ("Mutation.passRevoke", "of an unknown id", on(&format!("pas_{:032}", 0), "")),
            ("Mutation.budgetSet", "", input("tokens: 1000000")),
            ("Query.budgets", "", String::new()),
            ("Subscription.budgets", "", String::new()),
            ("Query.people", "", page()),
            ("Query.person", "", format!("(subject: {:?})", mark("owner"))),
            ("Query.passes", "of keys", "(first: 9, kind: KEY)".to_owned()),
            ("Query.passes", "of their own sign-ins", "(first: 9, kind: SIGN_IN)".to_owned()),
            ("Query.passes", "of their own chat links", "(first: 9, kind: CHAT_LINK)".to_owned()),
            ("Query.chatUser", "", r#"(user: "U1")"#.to_owned()),
            ("Query.chatLinkOffer", "of a wrong code", r#"(code: "x")"#.to_owned()),
            ("Mutation.chatLinkConfirm", "of a wrong code", input(r#"code: "x""#)),
            ("Query.webhooks", "of their own", String::new()),
            ("Query.webhook", "of the owner", id(&self.webhook)),
            ("Mutation.webhookSecretRotate", "of the owner", on(&self.webhook, "")),
            ("Mutation.webhookEnable", "of the owner", on(&self.webhook, "")),
            ("Mutation.webhookRedeliver", "of the owner", on(&self.webhook, "")),
            ("Mutation.webhookDelete", "of the owner", on(&self.webhook, "")),
            (
                "Mutation.webhookCreate",
                "",
                input(r#"url: "https://example.invalid", agent: "nobody""#),
            ),
        ];
        rows.into_iter().chain(last).chain(audit).map(probe).collect()
    }

    fn team_rows(&self, collaboration: &str, round: &str, case: &Case) -> [Vec<Row>; 3] {
        let Case { batch, delegation, archive, id: case_id, run, .. } = case;
        let since_start = || format!("(after: {})", self.empty_feed);
        let case = format!("{:?}, visibility: {}", mark("case"), self.visibility);
        let new_batch = r#"agent: "idle", items: [{ caseName: "c", brief: "b" }]"#;
        let reads = vec![
            ("Query.collaboration", "", id(collaboration)),
            ("Query.collaborations", "", "(first: 5)".to_owned()),
            ("Query.node", "of a collaboration", id(collaboration)),
            ("Query.node", "of a round", id(round)),
            ("Query.archive", "", id(archive)),
            ("Query.archiveByVersion", "", format!("(version: 1, caseName: {case})")),
            ("Query.case", "", format!("(name: {case})")),
            ("Query.cases", "", "(first: 1)".to_owned()),
            ("Query.batch", "", id(batch)),
            ("Query.batchComparison", "", format!("(a: {batch:?}, b: {batch:?})")),
            ("Query.batches", "", "(first: 1)".to_owned()),
            ("Query.node", "of an archive", id(archive)),
            ("Query.node", "of a batch", id(batch)),
            ("Query.node", "of a case", id(case_id)),
            ("Subscription.collaborationChanges", "", since_start()),
            ("Subscription.batch", "", id(batch)),
            ("Subscription.collaboration", "", id(collaboration)),
            (
                "Subscription.collaborationTimeline",
                "",
                format!("(collaborationId: {collaboration:?})"),
            ),
        ];
        let writes = vec![
            ("Subscription.batchChanges", "", since_start()),
            ("Subscription.archiveChanges", "", since_start()),
            ("Subscription.caseChanges", "", since_start()),
            ("Mutation.collaborationCreate", "", input(r#"title: "t", implementer: "a""#)),
            (
                "Mutation.collaborationReport",
                "as the implementer",
                input(&format!("roundId: {round:?}, status: DONE")),
            ),
            (
                "Tool.report_round",
                "as the implementer",
                json!({ "round_id": round, "status": "DONE" }).to_string(),
            ),
            ("Mutation.collaborationReset", "", on(collaboration, "")),
            ("Mutation.collaborationDispatch", "", on(collaboration, "instruction: \"more\"")),
        ];
        let last = vec![
            ("Mutation.runVerdictSet", "", on(run, "passed: true")),
            ("Mutation.batchStop", "", on(batch, "")),
            ("Mutation.archiveRerun", "", on(archive, "")),
            ("Mutation.archiveDelete", "", on(archive, "")),
            ("Mutation.batchCreate", "", input(new_batch)),
            ("Mutation.sessionErase", "by a delegation", on(delegation, "")),
        ];
        [reads, writes, last]
    }

    fn origin_rows(&self, chat: &str) -> [Vec<Row>; 3] {
        let at = format!("sessionId: {chat:?}");
        let work = |target: &str| {
            input(&format!(
                "brief: \"more\" visibility: INTERNAL originSessionId: {chat:?} target: {{ {target} }}"
            ))
        };
        let reads = vec![
            ("Query.chat", "of the origin", format!("({at})")),
            ("Query.session", "of the origin", id(chat)),
            (
                "Query.delegations",
                "by their conversation",
                format!("(first: 5, filter: {{ privateWorkersOf: {chat:?} }})"),
            ),
            ("Subscription.chatReplies", "of the origin", format!("({at})")),
            ("Subscription.chatQuestions", "of the origin", format!("({at})")),
            (
                "Mutation.chatAnswer",
                "for the private worker",
                on(&self.question, &format!(r#"{at} user: "U1" answer: "yes""#)),
            ),
        ];
        let writes = vec![
            (
                "Mutation.delegationCreate",
                "in the session, naming its origin",
                work(&format!("sessionId: {:?}", self.claim.session)),
            ),
            ("Mutation.delegationCreate", "of another private worker", work("agent: \"spare\"")),
            ("Mutation.chatOpen", "", input(r#"agent: "spare", requester: "someone""#)),
            (
                "Mutation.chatSend",
                "to the origin",
                input(&format!(r#"{at} sender: {{ app: "a" }} text: "t""#)),
            ),
            ("Mutation.chatAttest", "of the origin", input(&format!("{at} audience: SHARED"))),
        ];
        [reads, writes, vec![("Mutation.sessionErase", "while it works", on(&self.ended, ""))]]
    }
}

impl Probe {
    pub fn document(&self, schema: &Schema) -> String {
        let (root, name) = self.field.split_once('.').unwrap();
        if root == "Tool" {
            return format!("tool {name} {}", self.arguments);
        }
        let selection = schema.everything(self.field, &self.label);
        format!("{} {{ {name}{} {selection} }}", root.to_lowercase(), self.arguments)
    }
}

/// The first response to a document, on the transport that it needs.
pub async fn ask(api: &Api, document: &str) -> Value {
    if let Some((tool, arguments)) =
        document.strip_prefix("tool ").and_then(|it| it.split_once(' '))
    {
        return call(api, tool, serde_json::from_str(arguments).unwrap()).await;
    }
    if !document.starts_with("subscription") {
        return api.send(document, json!({})).await;
    }
    let mut message = api.subscribe(document, json!({})).await.message().await;
    let payload = message["payload"].take();
    if message["type"] == "error" { json!({ "errors": payload }) } else { payload }
}

/// A tool's answer, in the shape of a GraphQL response.
async fn call(api: &Api, tool: &str, arguments: Value) -> Value {
    match api.mcp().await.try_call(tool, arguments).await {
        Ok(text) => {
            json!({ "data": { tool: serde_json::from_str(&text).unwrap_or(Value::from(text)) } })
        }
        Err(text) => {
            let (code, message) = text.split_once(": ").unwrap();
            json!({ "data": null, "errors": [{ "message": message, "extensions": { "code": code } }] })
        }
    }
}
