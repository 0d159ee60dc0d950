//! Whatever an agent writes in the middle of its turn, the turn can still complete.

use super::{acp, claude};
use crate::{harness::*, worker::shell};

fn lines(samples: &Value) -> impl Iterator<Item = String> {
    let mut fuzzer = Fuzzer::new();
    (0..fuzzer.cases).map(move |_| fuzzer.line(items(samples)))
}

#[tokio::test]
async fn spoilt_messages_of_claude_code() {
    let (_baton, theatre, id, mut agent) = claude::scene(&[]).await;
    let uses = |name: &str, input: Value| {
        let block = json!({ "type": "tool_use", "id": "a", "name": name, "input": input });
        json!({ "type": "assistant", "message": { "id": "m", "content": [block] } })
    };
    let result =
        json!({ "type": "tool_result", "tool_use_id": "a", "content": "c", "is_error": false });
    let samples = json!([
        { "type": "stream_event", "event": { "type": "message_start", "message": { "id": "m" } } },
        { "type": "stream_event", "event": { "delta": { "text": "t", "thinking": "h" } } },
        { "type": "assistant", "message": { "content": [{ "text": "t" }] }, "parent_tool_use_id": "a" },
        uses("TodoWrite", json!({ "todos": [{ "content": "c", "status": "in_progress" }] })),
        uses("TaskUpdate", json!({ "taskId": "1", "status": "deleted" })),
        { "type": "user", "message": { "content": [result] }, "tool_use_result": { "task": { "id": "1", "subject": "s" } } },
        { "type": "system", "subtype": "init", "session_id": "own", "model": "m" },
        { "type": "system", "subtype": "api_retry", "error": "e" },
        { "type": "command_lifecycle", "command_uuid": "u", "state": "started" },
    ]);
    agent.begin().await;
    for line in lines(&samples) {
        agent.print(line).await;
    }
    agent.print(json!({ "type": "stream_event", "event": { "type": "message_start" } })).await;
    agent.answer("done").await;
    agent.leave().await;
    assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "done", null]));
}

#[tokio::test]
async fn spoilt_notifications_of_an_acp_agent() {
    let (_baton, theatre, id) = acp::scene(&[]).await;
    let mut agent = acp::Acp::start(&theatre).await;
    let words = json!({ "type": "text", "text": "t" });
    let output = json!([{ "type": "content", "content": words }, { "type": "diff", "path": "/p", "newText": "n" }]);
    let updates = json!([
        { "sessionUpdate": "agent_message_chunk", "messageId": "m", "content": words },
        { "sessionUpdate": "agent_thought_chunk", "content": words },
        { "sessionUpdate": "plan", "entries": [{ "content": "c", "priority": "high", "status": "in_progress" }] },
        { "sessionUpdate": "tool_call", "toolCallId": "c", "title": "t", "kind": "read", "rawInput": { "a": 1 } },
        { "sessionUpdate": "tool_call_update", "toolCallId": "c", "status": "completed", "content": output },
    ]);
    let notify = |update| {
        let params = json!({ "sessionId": "own", "update": update });
        json!({ "jsonrpc": "2.0", "method": "session/update", "params": params })
    };
    for line in lines(&items(&updates).iter().map(notify).collect()) {
        agent.puppet.print(line).await;
    }
    agent.puppet.update("tool_call", json!({ "toolCallId": "last", "title": "t" })).await;
    agent.say("done").await;
    agent.puppet.reply(&agent.request, json!({ "stopReason": "end_turn" })).await;
    agent.puppet.leave_after(r#""id":null,"error""#).await;
    assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "done", null]));
}

#[tokio::test]
async fn spoilt_events_of_a_command() {
    let baton = Baton::start().await;
    let samples = json!([
        { "progress": { "title": "t", "detail": "d" }, "frame": "./f" },
        { "epochStarted": { "number": 1, "goal": "g" } },
        { "toolCall": { "callId": "c", "tool": "t", "input": { "a": [1] } } },
        { "gateVerdict": { "accepted": true, "checks": [{ "name": "n", "passed": true }] } },
        { "usage": { "inputTokens": 1, "outputTokens": 2, "costUsd": 0.5 } },
    ]);
    let (file, lines) = (tempfile::NamedTempFile::new().unwrap(), Vec::from_iter(lines(&samples)));
    std::fs::write(&file, lines.join("\n")).unwrap();
    let (member, _worker) = (baton.member(), shell(&baton, &["--readable", path(&file)]));
    let brief = format!("cat {} > \"$BATON_EVENTS\"", file.path().display());
    let id = member.delegate(json!({ "brief": brief })).await;
    member.await_status(&id, "COMPLETED").await;
    // Each line is an event, or an error that quotes it. A lost verdict adds a rejection.
    let written = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let own = "events where run is not null and content::text not like '%the verdict can be read%'";
    assert_eq!(baton.database.count(own).await, written as i64);
}
