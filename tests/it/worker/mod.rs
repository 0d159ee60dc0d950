//! `baton worker`, with real commands.

mod code;
mod confinement;
mod conversations;
mod files;
mod health;
mod leases;

use tempfile::TempDir;

use crate::harness::*;

/// A worker whose briefs are scripts.
pub fn shell(baton: &Baton, flags: &[&str]) -> Process {
    Process::start(&mut shell_command(baton, flags))
}

fn shell_command(baton: &Baton, flags: &[&str]) -> tokio::process::Command {
    let mut worker =
        baton.command(&[&["worker", "--agent", "coder"], flags, &["--", "sh"]].concat());
    worker.env("DATABASE_URL", "secret").env("KEPT", "kept");
    worker
}

async fn ending(baton: &Baton, id: &str) -> Value {
    let member = baton.member();
    eventually(async || ["COMPLETED", "FAILED"].contains(&&*member.status(id).await)).await;
    member
        .read("delegation", id, "status result error session { id } turn { runs { lifecycle } }")
        .await
}

async fn execute(baton: &Baton, script: &str) -> Value {
    ending(baton, &baton.member().delegate(json!({ "brief": script })).await).await
}

/// The first thing that a delegation's command prints.
pub async fn first_output(baton: &Baton, id: &str) -> String {
    let member = baton.member();
    let session = text(&member.read("delegation", id, "session { id }").await["session"]["id"]);
    eventually(async || !member.texts(&session).await.is_empty()).await;
    member.texts(&session).await[0].trim().to_owned()
}

#[tokio::test]
async fn the_exit_code_is_the_outcome_and_the_output_is_the_result() {
    let baton = Baton::start().await;
    let mut worker = shell(&baton, &[]);
    for (script, status, result, error) in [
        ("echo out; echo err >&2", "COMPLETED", "out\n", None),
        (
            r"printf 'a\000b\377\303'; sleep 0.1; printf '\251'",
            "COMPLETED",
            "a\u{FFFD}b\u{FFFD}é",
            None,
        ),
        ("sleep 600 & echo left", "COMPLETED", "left\n", None),
        ("(sleep 0.2; echo after its parent) &", "COMPLETED", "after its parent\n", None),
        ("echo half; exit 3", "FAILED", "half\n", Some("the command exited with code 3")),
        ("kill -9 $$", "FAILED", "", Some("the command was killed by signal 9")),
    ] {
        let ending = execute(&baton, script).await;
        let found = json!([ending["status"], ending["result"], ending["error"]]);
        assert_eq!(found, json!([status, result, error]), "{script}");
    }
    worker.stop().await;

    let _hasty = shell(&baton, &["--timeout", "3s", "--grace", "2s"]);
    let ending = execute(&baton, "echo slow; sleep 600").await;
    let found = [&ending["status"], &ending["result"], &ending["error"]];
    assert_eq!(found, ["FAILED", "slow\n", "the command passed its time limit of 3s"]);
}

#[tokio::test]
async fn long_output_is_whole_in_the_log_and_cut_in_the_result() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let ending = execute(&baton, "seq 0 299999").await;
    let whole = numbered(0..300_000).join("\n") + "\n";
    assert!(baton.member().texts(&text(&ending["session"]["id"])).await.concat() == whole);
    assert!(text(&ending["result"]).contains(&format!("[cut: {} bytes in all", whole.len())));
}

#[tokio::test]
async fn a_command_gets_a_fresh_directory_and_none_of_the_workers_secrets() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &["--token", &baton.agent().token]);
    let script = "ls -A; touch litter; env | grep -E '^(BATON|DATABASE|KEPT)' | cut -d= -f1 | sort";
    for _ in 0..2 {
        let names = "BATON_ATTACHMENTS\nBATON_ATTEMPT\nBATON_DEPENDENCIES\nBATON_EVENTS\nBATON_MCP_TOKEN\nBATON_MCP_URL\nBATON_OUTPUT\nBATON_RUN_ID\nBATON_SESSION_ID\nKEPT\n";
        assert_eq!(execute(&baton, script).await["result"], names);
    }
}

#[tokio::test]
async fn an_agents_token_stays_out_of_the_log_even_in_pieces() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let printed = "echo is $BATON_MCP_TOKEN
        for piece in $(echo $BATON_MCP_TOKEN | fold -w 6); do printf %s $piece; sleep 0.03; done";
    let sent = r#"for piece in $(echo . $BATON_MCP_TOKEN | fold -w 6); do
            echo '{"assistantText": {"text": "'$piece'"}}' > "$BATON_EVENTS"
        done"#;
    for (script, result, marks, most) in
        [(printed, "is [redacted]\n[redacted]", 2, 36), (sent, "", 1, 18)]
    {
        let ending = execute(&baton, script).await;
        assert_eq!(ending["result"], result);
        let said = baton.member().texts(&text(&ending["session"]["id"])).await.concat();
        assert!(said.matches("[redacted]").count() == marks && said.len() <= most, "{said}");
    }
}

#[tokio::test]
async fn a_brief_is_input_and_never_a_command_line() {
    let baton = Baton::start().await;
    let _worker = Process::start(&mut baton.command(&["worker", "--agent", "coder", "--", "cat"]));
    let brief = "$(exit 1) `exit 1` '; exit 1 #\n".repeat(2000);
    assert_eq!(execute(&baton, &brief).await["result"], brief);
}

#[tokio::test]
async fn runs_share_a_given_directory_and_go_on_at_once() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &["--concurrency", "2", "--cwd", folder.path().to_str().unwrap()]);
    let meet = |mine, other| format!("touch {mine}; until [ -e {other} ]; do sleep 0.05; done");
    let (a, b) = (meet("a", "b"), meet("b", "a"));
    let (a, b) = tokio::join!(execute(&baton, &a), execute(&baton, &b));
    assert_eq!([&a["status"], &b["status"]], ["COMPLETED"; 2]);
}

#[tokio::test]
async fn a_run_rides_out_a_crash_of_the_server() {
    let (mut baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &["--cwd", folder.path().to_str().unwrap()]);
    let script = "echo before; until [ -e go ]; do sleep 0.05; done; echo during; touch done";
    let id = baton.member().delegate(json!({ "brief": script })).await;
    first_output(&baton, &id).await;

    baton.server.process.kill().await;
    std::fs::write(folder.path().join("go"), "").unwrap();
    eventually(async || folder.path().join("done").exists()).await;
    baton.server.start_again().await;

    let ending = ending(&baton, &id).await;
    assert_eq!(ending["turn"]["runs"], json!([{ "lifecycle": "COMPLETED" }]));
    let session = text(&ending["session"]["id"]);
    assert_eq!(baton.member().texts(&session).await.concat(), "before\nduring\n");
}

#[tokio::test]
async fn a_stop_asks_the_command_first_and_then_kills_it() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &["--grace", "2s", "--lease-seconds", "600"]);
    for (trap, last_words) in [("echo tidied; exit 0", "tidied\n"), ("", "")] {
        let sleeper = sleeper();
        let script = format!("trap '{trap}' TERM; {sleeper} & echo ready; wait");
        let id = baton.member().delegate(json!({ "brief": script })).await;
        first_output(&baton, &id).await;
        await_life(&sleeper, 1).await;
        assert_eq!(baton.member().stop(&id).await, "STOP_DELIVERED");
        baton.member().await_status(&id, "ABORTED").await;
        assert_eq!(processes(&sleeper), []);
        let result = &baton.member().read("delegation", &id, "result").await["result"];
        assert_eq!(*result, format!("ready\n{last_words}"));
    }
}

#[tokio::test]
async fn the_whole_group_gets_its_grace() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &["--cwd", folder.path().to_str().unwrap()]);
    let tidy =
        "trap 'sleep 0.3; touch tidied; exit' TERM; echo ready; exec >&- 2>&-; sleep 600 & wait";
    let id = baton.member().delegate(json!({ "brief": format!("({tidy}) & wait") })).await;
    first_output(&baton, &id).await;
    baton.member().stop(&id).await;
    baton.member().await_status(&id, "ABORTED").await;
    assert!(folder.path().join("tidied").exists());
}

#[tokio::test]
async fn what_ordinary_programs_print_is_read_and_a_lost_verdict_is_a_rejection() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let run_of = async |lines: &[&str]| {
        let script = format!("cat > \"$BATON_EVENTS\" <<'END'\n{}\nEND", lines.join("\n"));
        let id = baton.member().delegate(json!({ "brief": script })).await;
        ending(&baton, &id).await;
        let events = "events { nodes { content { ... on ToolCall { input } } } }";
        let fields = format!(
            "turn {{ runs {{ gateOutcome usage {{ inputTokens }} counts {{ errors }} {events} }} }}"
        );
        baton.member().read("delegation", &id, &fields).await["turn"]["runs"][0].take()
    };
    let accepting = r#"{"gateVerdict": {"accepted": true, "checks": []}}"#;
    let run = run_of(&[
        r#"{"toolCall": {"callId": "1", "tool": "t", "input": [12345678901234567890123, "\ud83d"]}}"#,
        r#"{"usage": {"inputTokens": 1200.0}}"#,
        accepting,
        r#"{"gateVerdict": {"accepted": false, "score": NaN, "checks": []}}"#,
    ])
    .await;
    assert_eq!(
        run["events"]["nodes"][0]["content"]["input"],
        json!(["12345678901234567890123", "\u{FFFD}"])
    );
    assert_eq!(
        json!([run["usage"]["inputTokens"], run["gateOutcome"], run["counts"]["errors"]]),
        json!([1200, "REJECTED", 0])
    );
    for lost in [
        r#"{"gateVerdict": {"accepted": fal"#,
        "{'gateVerdict': {'accepted': False}}",
        r#"{"gateVerdict": {"accepted": "no"}}"#,
    ] {
        assert_eq!(run_of(&[accepting, lost]).await["gateOutcome"], "REJECTED", "{lost}");
    }
}
