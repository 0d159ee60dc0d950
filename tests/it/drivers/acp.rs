//! The Agent Client Protocol.

use super::puppet::{Puppet, Theatre};
use crate::harness::*;

/// A puppet that has its prompt.
pub struct Acp {
    pub puppet: Puppet,
    /// The request that opened its session.
    pub opening: Value,
    pub prompt: String,
    pub request: Value,
}

impl Puppet {
    pub async fn reply(&mut self, request: &Value, result: Value) {
        self.print(json!({ "jsonrpc": "2.0", "id": request["id"], "result": result })).await;
    }

    pub async fn refuse(&mut self, request: &Value, message: &str) {
        let error = json!({ "code": -32603, "message": message });
        self.print(json!({ "jsonrpc": "2.0", "id": request["id"], "error": error })).await;
    }

    pub async fn update(&mut self, kind: &str, fields: Value) {
        let params = json!({ "sessionId": "own", "update": merged(json!({ "sessionUpdate": kind }), fields) });
        self.print(json!({ "jsonrpc": "2.0", "method": "session/update", "params": params })).await;
    }

    pub async fn greet(&mut self, greeting: Value) -> Value {
        let hello = self.hear().await;
        self.reply(&hello, merged(json!({ "protocolVersion": 1 }), greeting)).await;
        self.hear().await
    }
}

impl Acp {
    pub fn able() -> Value {
        let can = json!({ "loadSession": true, "mcpCapabilities": { "http": true } });
        json!({ "agentCapabilities": can, "_meta": { "steering": { "supported": true } } })
    }

    pub async fn start(theatre: &Theatre) -> Self {
        Self::greeting(theatre, Self::able()).await
    }

    pub async fn greeting(theatre: &Theatre, greeting: Value) -> Self {
        let mut puppet = theatre.puppet().await;
        let opening = puppet.greet(greeting).await;
        if opening["method"] == "session/load" {
            puppet.update("agent_message_chunk", chunk("a replay")).await;
        }
        puppet.reply(&opening, json!({ "sessionId": "own" })).await;
        let request = puppet.hear().await;
        Self { puppet, opening, prompt: text(&request["params"]["prompt"][0]["text"]), request }
    }

    pub async fn say(&mut self, text: &str) {
        self.puppet.update("agent_message_chunk", chunk(text)).await;
    }

    pub async fn ask(&mut self, id: u8) {
        let option = |id, name, kind| json!({ "optionId": id, "name": name, "kind": kind });
        let options = [
            option("always", "Yes", "allow_always"),
            option("once", "Yes", "allow_once"),
            option("no", "No", "reject_once"),
        ];
        let params =
            json!({ "sessionId": "own", "toolCall": { "toolCallId": "c" }, "options": options });
        self.puppet.print(json!({ "jsonrpc": "2.0", "id": id, "method": "session/request_permission", "params": params })).await;
    }

    pub async fn end(self, reason: &str) {
        self.end_with(json!({ "stopReason": reason })).await;
    }

    async fn end_with(mut self, response: Value) {
        self.puppet.reply(&self.request, response).await;
        self.puppet.leave().await;
    }
}

fn chunk(text: &str) -> Value {
    json!({ "content": { "type": "text", "text": text } })
}

pub async fn scene(flags: &[&str]) -> (Baton, Theatre, String) {
    let baton = Baton::start().await;
    let theatre = Theatre::open(&baton, &[&["--acp"], flags].concat());
    let id = baton.member().delegate(json!({})).await;
    (baton, theatre, id)
}

#[tokio::test]
async fn what_the_agent_does_becomes_typed_events_and_its_last_message_is_the_result() {
    let (_baton, theatre, id) = scene(&[]).await;
    let mut agent = Acp::start(&theatre).await;
    assert_eq!(agent.prompt, "From requester:\nwork");
    agent.puppet.update("agent_thought_chunk", chunk("hm")).await;
    agent.say("Looking.").await;
    let entries = json!([{ "content": "Read", "priority": "high", "status": "in_progress" }]);
    agent.puppet.update("plan", json!({ "entries": entries })).await;
    agent
        .puppet
        .update("tool_call", json!({ "toolCallId": "c", "title": "ls", "rawInput": {} }))
        .await;
    agent
        .puppet
        .update("tool_call_update", json!({ "toolCallId": "c", "rawInput": { "a": 1 } }))
        .await;
    agent
        .puppet
        .update("tool_call_update", json!({ "toolCallId": "c", "rawOutput": "gone" }))
        .await;
    agent.puppet.update("tool_call_update", json!({ "toolCallId": "c", "status": "failed" })).await;
    agent.say("No ").await;
    agent.say("luck.").await;
    agent.end_with(json!({ "stopReason": "end_turn", "usage": { "totalTokens": 9, "inputTokens": 7, "outputTokens": 2 } })).await;

    assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "No luck.", null]));
    let events = json!([
        { "thought": "hm" },
        { "said": "Looking." },
        { "steps": [{ "title": "Read", "state": "IN_PROGRESS" }] },
        { "progress": "Read" },
        { "callId": "c", "tool": "ls", "group": null, "input": { "a": 1 } },
        { "callId": "c", "output": "gone", "failed": true },
        { "said": "\n\nNo luck." },
        { "inputTokens": 7, "outputTokens": 2, "costUsd": null },
    ]);
    assert_eq!(theatre.events(&id).await, events);
}

#[tokio::test]
async fn tokens_are_joined_and_arrive_while_the_agent_goes_on() {
    let (_baton, theatre, id) = scene(&[]).await;
    let (mut agent, session) = (Acp::start(&theatre).await, theatre.session(&id).await);
    for _ in 0..1000 {
        agent.say("a").await;
    }
    eventually(async || theatre.member.texts(&session).await.concat().len() == 1000).await;
    assert!(theatre.member.texts(&session).await.len() < 500);
}

#[tokio::test]
async fn permissions_are_asked_one_at_a_time_and_granted_once() {
    let (_baton, theatre, id) = scene(&[]).await;
    let mut agent = Acp::start(&theatre).await;
    agent
        .puppet
        .update("tool_call", json!({ "toolCallId": "c", "title": "rm", "rawInput": "a" }))
        .await;
    agent.ask(1).await;
    agent.ask(2).await;
    for (request, answer, option) in [(1, "Allow", "once"), (2, "Deny", "no")] {
        let question = theatre.question(&id).await;
        assert_eq!(
            json!([question["prompt"], question["choices"]]),
            json!(["Allow rm?\n\n\"a\"", ["Allow", "Allow for this conversation", "Deny"]])
        );
        theatre.member.answer(&text(&question["id"]), answer).await;
        let ruling = agent.puppet.hear().await;
        assert_eq!(
            json!([ruling["id"], ruling["result"]["outcome"]["optionId"]]),
            json!([request, option])
        );
    }
    agent.end("cancelled").await;
    assert_eq!(theatre.ending(&id).await[0], "ABORTED");
}

#[tokio::test]
async fn approving_everything_grants_the_narrowest_permission() {
    let (_baton, theatre, _) = scene(&["--approve-all"]).await;
    let mut agent = Acp::start(&theatre).await;
    agent.ask(1).await;
    assert_eq!(agent.puppet.hear().await["result"]["outcome"]["optionId"], "once");
}

#[tokio::test]
async fn a_stop_cancels_the_prompt_and_its_open_permission() {
    let (_baton, theatre, id) = scene(&["--grace", "60s"]).await;
    let mut agent = Acp::start(&theatre).await;
    agent.say("so far").await;
    agent.ask(1).await;
    theatre.question(&id).await;
    theatre.member.stop(&id).await;
    assert_eq!(agent.puppet.hear().await["method"], "session/cancel");
    assert_eq!(agent.puppet.hear().await["result"]["outcome"]["outcome"], "cancelled");
    agent.end("cancelled").await;
    assert_eq!(theatre.ending(&id).await, json!(["ABORTED", "so far", null]));
}

#[tokio::test]
async fn steering_is_consumed_on_the_agents_receipt_and_folds_without_one() {
    let (_baton, theatre, id) = scene(&[]).await;
    let (mut agent, session) = (Acp::start(&theatre).await, theatre.session(&id).await);
    let taken = theatre.member.send_to(&session, "STEER", "taken").await;
    let request = agent.puppet.hear().await;
    assert_eq!(request["params"]["prompt"][0]["text"], "From requester:\ntaken");
    assert_eq!(request["params"]["_meta"]["steering"]["idleBehavior"], "promptRequired");
    assert_eq!(theatre.member.status(&taken).await, "ACCEPTED");
    agent.puppet.reply(&request, json!({ "outcome": "injected" })).await;
    eventually(async || {
        agent.say("on it").await;
        theatre.member.status(&taken).await == "RUNNING"
    })
    .await;

    let late = theatre.member.send_to(&session, "STEER", "late").await;
    let request = agent.puppet.hear().await;
    agent.puppet.reply(&agent.request, json!({ "stopReason": "end_turn" })).await;
    agent.puppet.reply(&request, json!({ "outcome": "promptRequired" })).await;
    agent.puppet.leave().await;

    let next = Acp::start(&theatre).await;
    assert_eq!(
        (&next.opening["method"], &*next.prompt),
        (&json!("session/load"), "From requester:\nlate")
    );
    next.end("refusal").await;
    assert_eq!(theatre.ending(&taken).await[0], "COMPLETED");
    assert_eq!(theatre.ending(&late).await, json!(["FAILED", "", "the agent refused to go on"]));
}

#[tokio::test]
async fn an_agent_with_no_extras_is_not_steered_and_gets_the_tools_on_standard_io() {
    let (baton, theatre, id) = scene(&[]).await;
    let (mut agent, session) =
        (Acp::greeting(&theatre, json!({})).await, theatre.session(&id).await);
    let server = &agent.opening["params"]["mcpServers"][0];
    assert_eq!(
        json!([server["command"], server["args"]]),
        json!([env!("CARGO_BIN_EXE_baton"), ["mcp"]])
    );
    assert_eq!(each(&server["env"], "/value"), [&*baton.url, &agent.puppet.token]);

    theatre.member.send_to(&session, "STEER", "more").await;
    let withdrawn = theatre.member.send_to(&session, "STEER", "never mind").await;
    assert_eq!(theatre.member.stop(&withdrawn).await, "CANCELLED_PENDING");
    agent.say("first").await;
    agent.end("end_turn").await;
    let next = Acp::greeting(&theatre, json!({})).await;
    assert_eq!(next.opening["method"], "session/new");
    assert!(
        next.prompt.ends_with(
            "\"youReplied\":\"first\",\"ending\":\"COMPLETED\"}\n\nFrom requester:\nmore"
        )
    );
}

#[tokio::test]
async fn an_error_fails_the_run_however_the_agent_tells_of_it() {
    let (_baton, theatre, id) = scene(&[]).await;
    let mut agent = Acp::start(&theatre).await;
    agent.puppet.refuse(&agent.request, "no quota").await;
    agent.puppet.leave().await;
    assert_eq!(theatre.ending(&id).await, json!(["FAILED", "", "the agent failed: no quota"]));

    let id = theatre.member.delegate(json!({})).await;
    let mut agent = Acp::start(&theatre).await;
    let status = json!({ "_meta": { "codex": { "threadStatus": { "type": "systemError" } } } });
    agent.puppet.update("session_info_update", status).await;
    agent.say("bad model").await;
    agent.end("end_turn").await;
    assert_eq!(theatre.ending(&id).await, json!(["FAILED", "", "the agent failed: bad model"]));
}

#[tokio::test]
async fn noise_an_unknown_kind_and_a_huge_result_are_noted_and_the_turn_goes_on() {
    // Unoptimized and on a busy machine, a worker can take a whole default lease to read it.
    let (_baton, theatre, id) = scene(&["--lease-seconds", "600"]).await;
    let mut agent = Acp::start(&theatre).await;
    agent.puppet.print("Loaded credentials.\r\n").await;
    for _ in 0..2 {
        agent.puppet.update("weather", json!({})).await;
    }
    agent
        .puppet
        .print(json!({ "jsonrpc": "2.0", "id": 7, "method": "fs/read_text_file", "params": {} }))
        .await;
    assert_eq!(agent.puppet.hear().await["error"]["code"], -32601);
    let huge = json!({ "toolCallId": "c", "title": "cat", "status": "completed", "rawOutput": "x".repeat(50_000_000) });
    agent.puppet.update("tool_call", huge).await;
    agent.end("end_turn").await;

    assert_eq!(theatre.ending(&id).await[0], "COMPLETED");
    let events = theatre.events(&id).await;
    let errors = [
        "the agent wrote text that is not a JSON object: Loaded credentials.",
        "the agent sent a kind of message that Baton cannot read: weather",
    ];
    assert_eq!(each(&events, "/error"), errors);
    assert!(each(&events, "/output")[0].contains("x\n[cut: 50000000 bytes in all"));
}

#[tokio::test]
async fn a_cancel_ends_the_turn_whatever_the_agent_answers_and_loses_no_output_or_queued_steering()
{
    let (_baton, theatre, id) = scene(&["--grace", "60s"]).await;
    let (mut agent, session) = (Acp::start(&theatre).await, theatre.session(&id).await);
    let printed = json!({ "terminal_output_delta": { "data": "built 1 of 9" } });
    agent
        .puppet
        .update("tool_call", json!({ "toolCallId": "c", "title": "make", "_meta": printed }))
        .await;
    theatre.member.send_to(&session, "STEER", "unread").await;
    let request = agent.puppet.hear().await;
    agent.puppet.reply(&request, json!({ "outcome": "injected" })).await;
    theatre.member.stop(&id).await;
    agent.puppet.hear().await;
    agent.end("end_turn").await;

    assert_eq!(theatre.ending(&id).await[0], "ABORTED");
    assert_eq!(each(&theatre.events(&id).await, "/output"), ["built 1 of 9"]);
    assert_eq!(Acp::start(&theatre).await.prompt.matches("unread").count(), 1);
}

#[tokio::test]
async fn a_cancelled_request_closes_its_question() {
    let (_baton, theatre, id) = scene(&[]).await;
    let mut agent = Acp::start(&theatre).await;
    agent.ask(1).await;
    theatre.question(&id).await;
    let params = json!({ "requestId": 1 });
    agent
        .puppet
        .print(json!({ "jsonrpc": "2.0", "method": "$/cancel_request", "params": params }))
        .await;
    theatre.member.await_status(&id, "RUNNING").await;
}

#[tokio::test]
async fn the_cost_of_a_resumed_session_counts_once() {
    let (_baton, theatre, id) = scene(&[]).await;
    for (turn, amounts) in [[0.25, 0.5], [0.5, 2.0]].into_iter().enumerate() {
        if turn > 0 {
            theatre.member.send_to(&theatre.session(&id).await, "FOLLOW_UP", "more").await;
        }
        let mut agent = Acp::start(&theatre).await;
        for amount in amounts {
            let cost = json!({ "amount": amount, "currency": "USD" });
            agent
                .puppet
                .update("usage_update", json!({ "used": 5, "size": 9, "cost": cost }))
                .await;
        }
        agent.end("end_turn").await;
    }
    let spent = |cost| json!({ "inputTokens": null, "outputTokens": null, "costUsd": cost });
    eventually(async || items(&theatre.events(&id).await).len() == 3).await;
    assert_eq!(theatre.events(&id).await, json!([spent(0.25), spent(0.25), spent(1.5)]));
}
