//! Claude Code's stream-json.

use super::puppet::{Puppet, Theatre};
use crate::harness::*;

impl Puppet {
    /// Takes its prompt, and says that it gives receipts.
    pub async fn begin(&mut self) -> Value {
        let prompt = self.hear().await;
        self.receipt(&prompt, "started").await;
        self.init().await;
        prompt
    }

    async fn init(&mut self) {
        self.print(
            json!({ "type": "system", "subtype": "init", "session_id": "own", "model": "m" }),
        )
        .await;
    }

    async fn receipt(&mut self, input: &Value, state: &str) {
        self.print(
            json!({ "type": "command_lifecycle", "command_uuid": input["uuid"], "state": state }),
        )
        .await;
    }

    async fn block(&mut self, id: &str, block: Value) {
        self.print(json!({ "type": "assistant", "message": { "id": id, "content": [block] } }))
            .await;
    }

    pub async fn answer(&mut self, text: &str) {
        self.block(text, json!({ "type": "text", "text": text })).await;
        self.print(json!({ "type": "result", "subtype": "success", "is_error": false })).await;
    }

    async fn fail(&mut self, cause: &str) {
        self.print(json!({ "type": "result", "subtype": "error_during_execution", "is_error": true, "errors": [cause] })).await;
    }

    async fn request(&mut self, tool: &str, input: &Value) {
        let request = json!({ "subtype": "can_use_tool", "tool_name": tool, "input": input });
        self.print(json!({ "type": "control_request", "request_id": "r", "request": request }))
            .await;
    }
}

fn words(input: &Value) -> String {
    text(&input["message"]["content"][0]["text"])
}

pub async fn scene(flags: &[&str]) -> (Baton, Theatre, String, Puppet) {
    let baton = Baton::start().await;
    let theatre = Theatre::open(&baton, &[&["--stream-json"], flags].concat());
    let id = baton.member().delegate(json!({ "brief": "/logout" })).await;
    let puppet = theatre.puppet().await;
    (baton, theatre, id, puppet)
}

#[tokio::test]
async fn what_the_agent_does_becomes_typed_events_and_nothing_comes_twice() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    assert_eq!(words(&agent.begin().await), "From requester:\n/logout");
    assert!(agent.arguments.contains("/mcp") && !agent.arguments.contains(&agent.token));
    let task = json!({ "subject": "Read" });
    let update = json!({ "taskId": "1", "status": "in_progress" });
    for event in [
        json!({ "type": "message_start", "message": { "id": "one" } }),
        json!({ "type": "content_block_delta", "delta": { "thinking": "hm" } }),
        json!({ "type": "content_block_delta", "delta": { "text": "Looking." } }),
    ] {
        agent.print(json!({ "type": "stream_event", "event": event })).await;
    }
    agent.block("one", json!({ "type": "text", "text": "Looking." })).await;
    agent
        .block("one", json!({ "type": "tool_use", "id": "a", "name": "TaskCreate", "input": task }))
        .await;
    let result =
        json!({ "content": [{ "type": "tool_result", "tool_use_id": "a", "content": "made" }] });
    agent.print(json!({ "type": "user", "message": result, "tool_use_result": { "task": { "id": "1", "subject": "Read" } } })).await;
    agent
        .block(
            "two",
            json!({ "type": "tool_use", "id": "b", "name": "TaskUpdate", "input": update }),
        )
        .await;
    let inner = json!([{ "type": "text", "text": "aside" }, { "type": "tool_use", "id": "c", "name": "Bash" }]);
    agent.print(json!({ "type": "assistant", "message": { "content": inner }, "parent_tool_use_id": "b" })).await;
    agent.print(json!({ "type": "weather" })).await;
    agent.print(r#"{"type":"assistant","message":{"content":[{"type":"text","text":"Half \ud83d\u0000"}]}}"#).await;
    let usage = json!({ "m": { "inputTokens": 5, "cacheReadInputTokens": 2, "outputTokens": 3, "costUSD": 0.5 } });
    agent.print(json!({ "type": "result", "subtype": "success", "total_cost_usd": 9, "model_usage_since_last_result": usage })).await;
    agent.leave().await;

    assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "Half \u{FFFD}\u{FFFD}", null]));
    let events = json!([
        { "model": "m" },
        { "thought": "hm" },
        { "said": "Looking." },
        { "callId": "a", "tool": "TaskCreate", "group": null, "input": task },
        { "callId": "a", "output": "made", "failed": false },
        { "steps": [{ "title": "Read", "state": "PENDING" }] },
        { "callId": "b", "tool": "TaskUpdate", "group": null, "input": update },
        { "steps": [{ "title": "Read", "state": "IN_PROGRESS" }] },
        { "progress": "Read" },
        { "callId": "c", "tool": "Bash", "group": "b", "input": null },
        { "error": "the agent sent a kind of message that Baton cannot read: weather" },
        { "said": "\n\nHalf \u{FFFD}\u{FFFD}" },
        { "inputTokens": 7, "outputTokens": 3, "costUsd": 0.5 },
    ]);
    assert_eq!(theatre.events(&id).await, events);
}

#[tokio::test]
async fn a_request_that_the_agent_withdraws_closes_and_lets_the_next_one_be_asked() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    agent.begin().await;
    agent.request("Bash", &json!({ "command": "ls", "description": "Lists" })).await;
    let question = theatre.question(&id).await;
    assert_eq!(question["prompt"], "Allow Bash? The agent says: Lists\n\n$ ls");
    agent.print(json!({ "type": "control_cancel_request", "request_id": "r" })).await;
    theatre.member.await_status(&id, "RUNNING").await;

    let path = format!("{}/a.txt", agent.directory);
    let edit = json!({ "file_path": path, "old_string": "x\nold\n", "new_string": "x\nnew\n" });
    agent.request("Edit", &edit).await;
    let question = theatre.question(&id).await;
    assert_eq!(question["prompt"], "Allow Edit?\n\na.txt\n@@ -1,2 +1,2 @@\n x\n-old\n+new");
    theatre.member.answer(&text(&question["id"]), "Allow").await;
    assert_eq!(agent.hear().await["response"]["response"]["updatedInput"], edit);
}

#[tokio::test]
async fn waiting_for_a_person_uses_neither_the_time_limit_nor_the_place_of_a_run() {
    let flags = ["--timeout", "8s", "--grace", "1s", "--max-waiting", "1"];
    let (_baton, theatre, first, mut waiting) = scene(&flags).await;
    let member = &theatre.member;
    waiting.begin().await;
    waiting.request("Bash", &json!({ "command": "ls" })).await;
    let question = theatre.question(&first).await;

    // This one starts later, so the first has outlived its limit once this has.
    let slow = member.delegate(json!({})).await;
    let mut agent = theatre.puppet().await;
    agent.begin().await;
    assert_eq!(theatre.ending(&slow).await[2], "the command passed its time limit of 8s");

    let second = member.delegate(json!({})).await;
    let mut agent = theatre.puppet().await;
    agent.begin().await;
    agent.request("Bash", &json!({ "command": "ls" })).await;
    theatre.question(&second).await;
    let third = member.delegate(json!({})).await;
    member.answer(&text(&question["id"]), "Allow").await;
    waiting.hear().await;
    assert_eq!(member.status(&third).await, "ACCEPTED");
    waiting.answer("done").await;
    assert_eq!(theatre.ending(&first).await[0], "COMPLETED");
    member.await_status(&third, "RUNNING").await;
}

#[tokio::test]
async fn stray_output_around_a_message_does_not_hide_it() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    agent.begin().await;
    agent
        .print(r#"Loading {50%}...{"type":"assistant","message":{"content":[{"text":"Hi"}]}} ok"#)
        .await;
    agent.write(r#"{"type":"result","subtype":"success","ttft_ms":NaN}Bye"#).await;
    assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "Hi", null]));

    let id = theatre.member.delegate(json!({})).await;
    let mut agent = theatre.puppet().await;
    agent.begin().await;
    agent.print(r#"{"type":"result","subWarning: low on space"#).await;
    let error = text(&theatre.ending(&id).await[2]);
    assert!(error.starts_with("a message of the agent's cannot be read"), "{error}");
}

#[tokio::test]
async fn approving_everything_still_leaves_the_agents_own_questions_to_a_person() {
    let (_baton, theatre, id, mut agent) = scene(&["--approve-all"]).await;
    agent.begin().await;
    agent.request("Bash", &json!({})).await;
    assert_eq!(agent.hear().await["response"]["response"]["behavior"], "allow");

    let questions =
        json!([{ "question": "Which?", "options": [{ "label": "A" }, { "label": "B" }] }]);
    agent.request("AskUserQuestion", &json!({ "questions": questions })).await;
    theatre.member.answer(&text(&theatre.question(&id).await["id"]), "B").await;
    assert_eq!(
        agent.hear().await["response"]["response"]["updatedInput"]["answers"],
        json!({ "Which?": "B" })
    );
}

#[tokio::test]
async fn steering_that_becomes_a_further_turn_of_the_agents_belongs_to_the_same_run() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    agent.begin().await;
    let late = theatre.member.send_to(&theatre.session(&id).await, "STEER", "late").await;
    let input = agent.hear().await;
    agent.receipt(&input, "queued").await;
    agent.answer("first").await;
    eventually(async || each(&theatre.events(&id).await, "/said") == ["first"]).await;
    assert_eq!(
        [theatre.member.status(&id).await, theatre.member.status(&late).await],
        ["RUNNING", "ACCEPTED"]
    );

    agent.receipt(&input, "started").await;
    theatre.member.await_status(&late, "RUNNING").await;
    agent.answer("second").await;
    agent.leave().await;
    for id in [id, late] {
        assert_eq!(theatre.ending(&id).await, json!(["COMPLETED", "first\n\nsecond", null]));
    }
}

#[tokio::test]
async fn a_stop_interrupts_and_the_steering_that_waited_folds() {
    let (_baton, theatre, id, mut agent) = scene(&["--grace", "60s"]).await;
    agent.begin().await;
    theatre.member.send_to(&theatre.session(&id).await, "STEER", "waiting").await;
    let input = agent.hear().await;
    theatre.member.stop(&id).await;
    assert_eq!(
        agent.hear().await["request"],
        json!({ "subtype": "interrupt", "cancel_queued": true })
    );
    agent.receipt(&input, "cancelled").await;
    agent.fail("interrupted").await;
    agent.leave().await;
    assert_eq!(theatre.ending(&id).await, json!(["ABORTED", "", null]));

    let mut next = theatre.puppet().await;
    assert!(next.arguments.ends_with("--resume=own"));
    let prompt = words(&next.begin().await);
    assert!(prompt.ends_with("\"ending\":\"STOPPED\"}\n\nFrom requester:\nwaiting"), "{prompt}");
}

#[tokio::test]
async fn a_session_that_may_hold_unconfirmed_steering_is_not_continued() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    agent.begin().await;
    theatre.member.send_to(&theatre.session(&id).await, "STEER", "doubtful").await;
    agent.hear().await;
    agent.crash();

    let mut next = theatre.puppet().await;
    assert!(!next.arguments.contains("--resume"));
    assert_eq!(words(&next.begin().await).matches("doubtful").count(), 1);
    assert_eq!(
        theatre.ending(&id).await[2],
        "the agent's turn did not end: it was killed by signal 9"
    );
}

#[tokio::test]
async fn a_version_that_gives_no_receipts_is_never_steered() {
    let (_baton, theatre, id, mut agent) = scene(&[]).await;
    agent.hear().await;
    agent.init().await;
    theatre.member.send_to(&theatre.session(&id).await, "STEER", "more").await;
    agent.print(json!({ "type": "result", "subtype": "success", "is_error": true, "result": "API Error" })).await;
    agent.leave().await;
    assert_eq!(theatre.ending(&id).await, json!(["FAILED", "", "the agent failed: API Error"]));

    // It has lost its session too, so it is started again with the history.
    let mut forgetful = theatre.puppet().await;
    forgetful.hear().await;
    forgetful.fail("No conversation found").await;
    forgetful.leave().await;
    let prompt = words(&theatre.puppet().await.begin().await);
    assert!(prompt.contains(r#""text":"/logout""#) && prompt.ends_with("more"), "{prompt}");
}

#[tokio::test]
async fn late_steering_neither_hides_a_failure_nor_holds_the_run_for_ever() {
    let (_baton, theatre, id, mut agent) = scene(&["--grace", "3s"]).await;
    agent.begin().await;
    let session = theatre.session(&id).await;
    theatre.member.send_to(&session, "STEER", "late").await;
    let input = agent.hear().await;
    agent.fail("overloaded").await;
    agent.receipt(&input, "started").await;
    agent.answer("fine").await;
    assert_eq!(theatre.ending(&id).await[2], "the agent failed: overloaded");

    let id = theatre.member.send_to(&session, "FOLLOW_UP", "again").await;
    let mut agent = theatre.puppet().await;
    agent.begin().await;
    let ignored = theatre.member.send_to(&session, "STEER", "ignored").await;
    agent.hear().await;
    agent.answer("done").await;
    assert_eq!(theatre.ending(&id).await[0], "COMPLETED");
    assert!(words(&theatre.puppet().await.begin().await).ends_with("ignored"));
    assert_eq!(theatre.member.status(&ignored).await, "RUNNING");
}
