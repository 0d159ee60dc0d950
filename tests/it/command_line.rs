use tempfile::NamedTempFile;

use crate::{harness::*, worker::shell};

#[tokio::test]
async fn waiting_streams_the_output_and_exits_by_the_outcome() {
    let baton = Baton::start().await;
    let _worker = shell(&baton, &[]);
    let wait = async |script| {
        run(&mut baton.command(&["delegate", "--agent", "coder", "--wait", script]), b"").await
    };

    let good = wait(r"printf '\033[2Jclear\ttext\n'; echo aside >&2").await;
    assert_eq!((good.code, &*good.stdout), (0, "clear\ttext\n"));
    assert!(good.stderr.contains("aside\n") && good.stderr.ends_with("[COMPLETED]\n"), "{good:?}");
    let bad = wait("exit 7").await;
    assert!(
        bad.code == 1 && bad.stderr.contains("FAILED: the command exited with code 7"),
        "{bad:?}"
    );
}

#[tokio::test]
async fn watch_shows_one_turn_once_across_a_restart() {
    let mut baton = Baton::start().await;
    let (_, earlier) = baton.running().await;
    let id = baton.member().delegate(json!({ "target": { "sessionId": earlier.session } })).await;
    let mut watch = Process::start(&mut baton.command(&["watch", &id]));
    earlier.say(&["of an earlier turn\n"]).await;
    earlier.finish("COMPLETED").await;

    let claim = baton.agent().claim(json!({})).await;
    claim.say(&["one\n"]).await;
    assert_eq!(watch.line().await, "one");
    baton.server.crash_and_restart().await;
    claim.say(&["two\n"]).await;
    assert_eq!(watch.line().await, "two");
    claim.finish("STOPPED").await;
    assert_eq!(watch.exit_code().await, Some(3));

    let replay = run(&mut baton.command(&["watch", "--json", &id]), b"").await;
    let lines: Value = replay.stdout.lines().map(|it| it.parse::<Value>().unwrap()).collect();
    assert_eq!(each(&lines, "/event/content/text"), ["one\n", "two\n"]);
    assert_eq!(each(&lines, "/delegation/status"), ["ABORTED"]);
}

#[tokio::test]
async fn watch_without_an_id_follows_the_workspace() {
    let baton = Baton::start().await;
    let mut watch = Process::start(&mut baton.command(&["watch", "--json"]));
    let keep_delegating = eventually(async || baton.member().delegate(json!({})).await.is_empty());
    tokio::select! {
        line = watch.line() => assert_eq!(line.parse::<Value>().unwrap()["delegation"]["status"], "ACCEPTED"),
        () = keep_delegating => unreachable!(),
    }
}

#[tokio::test]
async fn a_brief_reads_the_same_however_it_was_saved() {
    let baton = Baton::start().await;
    let utf16: Vec<u8> = "\u{FEFF}né\r\nnext".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["né\nnext".as_bytes(), "\u{FEFF}né\r\nnext".as_bytes(), &utf16] {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        for source in [&["--file", file.path().to_str().unwrap()][..], &[]] {
            let made =
                run(baton.command(&["delegate", "--agent", "coder"]).args(source), bytes).await;
            let shown = run(&mut baton.command(&["show", "--json", made.stdout.trim()]), b"").await;
            assert_eq!(shown.json()["brief"], "né\nnext");
        }
    }
}

#[tokio::test]
async fn list_and_show_say_what_is_private() {
    let baton = Baton::start().await;
    let (running, _) = baton.running().await;
    let private =
        baton.member().delegate(json!({ "title": "secret", "visibility": "PRIVATE" })).await;
    baton.member().delegate(json!({ "title": "two\nlines \x1b[31mred" })).await;

    let table = run(&mut baton.command(&["list"]), b"").await.stdout;
    let rows: Vec<_> = table.lines().collect();
    assert!(
        rows.len() == 4 && rows[1].ends_with("two lines red") && rows[2].ends_with("(private)"),
        "{table}"
    );
    let filtered =
        run(&mut baton.command(&["list", "--json", "--status", "running", "--since", "1h"]), b"")
            .await;
    assert_eq!(each(&filtered.json(), "/id"), [running]);
    let shown = run(&mut baton.command(&["show", &private]), b"").await.stdout;
    assert!(shown.contains("ACCEPTED") && shown.contains("(private)") && !shown.contains("secret"));
}

#[tokio::test]
async fn completions_offer_the_commands_that_fit() {
    let script = run(&mut baton(&["completions", "bash"]), b"").await.stdout;
    let ask = "COMP_WORDS=(baton re); COMP_CWORD=1; _baton baton re baton; echo ${COMPREPLY[*]}";
    let offered = run(&mut tokio::process::Command::new("bash"), (script + ask).as_bytes()).await;
    assert_eq!(offered.stdout, "restore revoke resume\n");
}

#[tokio::test]
async fn a_printed_token_carries_what_was_asked_for() {
    let baton = Baton::start().await;
    let flags =
        ["token", "--subject", "ci", "--role", "agent", "--role", "Viewer", "--agent", "a", "b"];
    let printed = run(baton.command(&flags).args(["--workspace", "w"]), b"").await.stdout;
    let viewer = baton
        .bearing(printed.trim_end())
        .get("{ viewer { subject workspace roles agents } }", json!({}))
        .await;
    let roles = ["VIEWER", "AGENT"];
    assert_eq!(
        viewer,
        json!({ "subject": "ci", "workspace": "w", "roles": roles, "agents": ["a", "b"] })
    );
    assert_eq!(
        run(&mut baton.command(&["schema"]), b"").await.stdout,
        include_str!("../../schema.graphql")
    );
}

#[tokio::test]
async fn bad_input_names_its_cause() {
    let mut baton = Baton::start().await;
    let (unknown, wrong_kind) = (format!("dlg_{:032}", 0), format!("ses_{:032}", 0));
    let address = baton.url.trim_start_matches("http://");
    let viewer = baton.caller("someone", "viewer").token;
    let elsewhere = format!("{}/elsewhere", baton.url);
    let delegate = ["delegate", "--agent", "coder"];
    for (arguments, input, cause) in [
        (&["show", &unknown][..], &b""[..], "no such delegation"),
        (&["watch", &unknown], b"", "no such delegation"),
        (&["show", &wrong_kind], b"", "expected a delegation"),
        (&["list", "--token", "nonsense"], b"", "the token is malformed"),
        (&["list", "--status", "done"], b"", "expected accepted"),
        (&["list", "--url", &elsewhere], b"", "--url needs --token"),
        (&delegate, b"\n", "the brief is empty"),
        (&delegate, &[b'x'; 70_000], "the limit is 65536"),
        (&delegate, &[b'x'; 700_000], "over the limit"),
        (&delegate, b"caf\xe9", "not valid UTF-8"),
        (&["delegate", "--agent", "coder", "--file", "absent.md"], b"", "cannot read absent.md"),
        (&["worker", "--agent", "coder", "--", "absent-program"], b"", "cannot find the command"),
        (&["worker", "--agent", "coder", "--token", &viewer, "--", "cat"], b"", "the agent role"),
        (&["serve", "--listen", address], b"", "Address already in use"),
        (&["serve", "--listen", "127.0.0.1:0", "--jwt-secret", "short"], b"", "at least 32 bytes"),
    ] {
        run(&mut baton.command(arguments), input).await.assert_refused(cause);
    }
    assert_eq!(baton.database.count("delegations").await, 0);
    baton.server.process.stop().await;
    run(&mut baton.command(&["list"]), b"").await.assert_refused("cannot reach Baton at");
}

#[tokio::test]
async fn live_work_is_steered_answered_stopped_resumed_and_corrected() {
    let baton = Baton::start().await;
    let (member, (id, claim)) = (baton.member(), baton.running().await);
    let command = async |arguments: &[&str]| {
        run(baton.command(arguments).env("BATON_TOKEN", &member.token), b"").await
    };
    let steer = command(&["steer", &id, "also this"]).await.stdout;
    claim.consume(&claim.offered().await).await;
    let not_owned = command(&["stop", steer.trim()]).await;
    assert!(not_owned.code == 1 && not_owned.stdout.starts_with("NOT_OWNED"), "{not_owned:?}");

    let question = claim.ask(json!({ "choices": ["yes", "no"] })).await;
    assert!(
        command(&["show", &id])
            .await
            .stdout
            .contains(&format!("* yes\n  * no\nbaton answer {question} CHOICE"))
    );
    assert_eq!(items(&command(&["list", "--waiting", "--json"]).await.json()).len(), 2);
    command(&["answer", &question, "maybe"]).await.assert_refused("not one of the choices");
    assert_eq!(command(&["answer", "--json", &question, "yes"]).await.json()["answer"], "yes");

    assert_eq!(command(&["stop", "--json", &claim.turn]).await.json()["outcome"], "STOP_DELIVERED");
    claim.finish("STOPPED").await;
    assert_eq!(command(&["resume", "--json", &id]).await.json()["status"], "ACCEPTED");
    let replacement = command(&["correct", &id, "--agent", "writer"]).await.stdout;
    assert_eq!(
        command(&["show", "--json", &id]).await.json()["supersededBy"]["id"],
        replacement.trim()
    );
    command(&["resume", &id]).await.assert_refused("superseded work cannot resume");
}

#[tokio::test]
async fn a_command_works_or_says_what_does() {
    let baton = Baton::start().await;
    let command = async |arguments: &[&str]| run(&mut baton.command(arguments), b"").await;
    let (id, claim) = baton.running_as(json!({ "brief": "Count the stock\nand more" })).await;
    assert!(command(&["list"]).await.stdout.trim_end().ends_with("  Count the stock"));
    command(&["export", &id, "out"]).await.assert_refused("one of its runs");

    let question = claim.ask(json!({ "permission": { "tool": "Bash", "command": "ls" } })).await;
    command(&["answer", &question, "sure"]).await.assert_refused("Allow for this conversation");
    assert_eq!(command(&["answer", &question, "allow"]).await.code, 0);

    let empty = NamedTempFile::new().unwrap();
    let name = empty.path().to_str().unwrap();
    command(&["batch", "--agent", "coder", name]).await.assert_refused(&format!("{name} is empty"));
}
