//! `baton worker`, with agents that speak a protocol.

mod acp;
mod claude;
mod fuzz;
mod memory;
mod puppet;

use self::{acp::Acp, puppet::Theatre};
use crate::harness::*;

#[tokio::test]
async fn an_agent_that_never_gets_going_fails_with_the_reason() {
    let baton = Baton::start().await;
    let deep = format!("echo '{{\"a\":{}{}}}'; cat >/dev/null", "[".repeat(200), "]".repeat(200));
    for (script, reason) in [
        ("echo 'log in first' >&2; exit 3", "it exited with code 3. It last wrote:\nlog in first"),
        ("echo plain text", "the agent's turn did not end: it exited"),
        ("trap '' TERM; sleep 600", "the agent did not start a session within 3s"),
        (&deep, "a message of the agent's cannot be read: recursion limit exceeded"),
    ] {
        let try_with = async |driver: &str| {
            let agent = &driver[2..];
            let wait = if reason.contains("within") { "3s" } else { "60s" };
            let flags =
                ["worker", "--agent", agent, driver, "--startup-timeout", wait, "--grace", "1s"];
            let mut worker = Process::start(baton.command(&flags).args(["--", "sh", "-c", script]));
            let id = baton.member().delegate(json!({ "target": { "agent": agent } })).await;
            baton.member().await_status(&id, "FAILED").await;
            let error = text(&baton.member().read("delegation", &id, "error").await["error"]);
            assert!(error.contains(reason), "{driver} {script}: {error}");
            worker.stop().await;
        };
        tokio::join!(try_with("--acp"), try_with("--stream-json"));
    }
}

#[tokio::test]
async fn an_agent_that_ignores_a_cancel_gets_signals_and_one_that_crashes_fails() {
    let (_baton, theatre, id) = acp::scene(&["--grace", "1s"]).await;
    let deaf = Acp::start(&theatre).await;
    theatre.member.stop(&id).await;
    assert_eq!(theatre.ending(&id).await[0], "ABORTED");
    await_death(&deaf.puppet.command).await;

    let id = theatre.member.delegate(json!({})).await;
    let mut agent = Acp::start(&theatre).await;
    agent.say("so far").await;
    agent.puppet.crash();
    let reason = "the agent's turn did not end: it was killed by signal 9";
    assert_eq!(theatre.ending(&id).await, json!(["FAILED", "so far", reason]));
}

#[tokio::test]
async fn an_agent_whose_audience_has_changed_since_it_read_is_ended() {
    let baton = Baton::start().await;
    let theatre = Theatre::open(&baton, &["--acp", "--lease-seconds", "600"]);
    let chat = Chat::with("coder", baton.caller("slack", "channel"), "requester").await;
    chat.attest_direct().await;
    let id = chat.send(json!({})).await;
    let mut agent = Acp::start(&theatre).await;
    let mcp = baton.bearing(&agent.puppet.token).mcp().await;
    let work = mcp
        .call("delegate", json!({ "agent": "other", "brief": "b", "visibility": "INTERNAL" }))
        .await;
    mcp.try_call("work_progress", json!({ "delegation_id": work["id"] })).await.unwrap();
    chat.attest("SHARED").await;
    agent.say("the secret").await;

    assert_eq!(theatre.ending(&id).await, json!(["FAILED", null, null]));
    await_death(&agent.puppet.command).await;
}

#[tokio::test]
async fn a_missing_agent_gets_its_install_command() {
    let baton = Baton::start().await;
    for (preset, package) in [
        ("claude", "@anthropic-ai/claude-code"),
        ("Codex", "@agentclientprotocol/codex-acp"),
        ("gemini", "@google/gemini-cli"),
    ] {
        let ran =
            run(baton.command(&["worker", "--preset", preset]).env("PATH", "/nowhere"), b"").await;
        ran.assert_refused(&format!("install it with: npm install -g {package}"));
    }
}
