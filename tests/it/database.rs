//! Starting on a database, and going on when it falters.

use std::path::Path;

use futures_util::future::join_all;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{
    events::{EVENTS, OPENING},
    harness::*,
};

fn local(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = baton(arguments);
    command.env("BATON_DATA_DIR", folder).env("BATON_LISTEN", "127.0.0.1:0");
    command
}

async fn serve(folder: &Path) -> Process {
    let mut server = Process::start(&mut local(folder, &["serve"]));
    server.listening().await;
    server
}

fn postmaster(folder: &Path) -> String {
    let pid_file = std::fs::read_to_string(folder.join("postgres/postmaster.pid")).unwrap();
    pid_file.lines().next().unwrap().to_owned()
}

/// A zombie counts as gone: nothing in a container may be there to reap it.
async fn await_exit(pid: &str) {
    let is_zombie =
        || std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| it.contains(") Z"));
    eventually(async || kill(Pid::from_raw(pid.parse().unwrap()), None).is_err() || is_zombie())
        .await;
}

#[tokio::test]
async fn the_private_cluster_keeps_its_data_however_the_server_ends() {
    let parent = TempDir::new().unwrap();
    let folder = &parent.path().join("a folder with a long name, ".repeat(5));
    let mut server = serve(folder).await;
    let made = run(&mut local(folder, &["delegate", "--agent", "coder", "keep me"]), b"").await;
    run(&mut local(folder, &["serve"]), b"").await.assert_refused("another Baton server is using");

    for ending in ["stop", "kill the server", "kill Postgres"] {
        let postgres = postmaster(folder);
        match ending {
            "stop" => server.stop().await,
            "kill the server" => server.kill().await,
            _ => {
                kill(Pid::from_raw(postgres.parse().unwrap()), Signal::SIGKILL).unwrap();
                assert_eq!(server.exit_code().await, Some(2));
            }
        }
        await_exit(&postgres).await;
        server = serve(folder).await;
        let shown = run(&mut local(folder, &["show", "--json", made.stdout.trim()]), b"").await;
        assert_eq!(shown.json()["brief"], "keep me", "after: {ending}");
    }
    server.stop().await;
}

#[tokio::test]
async fn the_demo_runs_real_work_and_keeps_it() {
    let folder = TempDir::new().unwrap();
    let first = run(&mut local(folder.path(), &["demo", "--exit"]), b"").await;
    assert_eq!(first.code, 0, "{first:?}");
    for shown in [
        "  step 3 of 3\n",
        "[FAILED: the command exited",
        "(private)",
        "Step        Adding up\n",
        "Report\n  Your bonus is 4100\n",
        "I was told: The delegation",
        "the next turn took the steer",
        "[RECOVERING (LEASE_LAPSED)]",
        "  attempt 2\n",
        "CHANGES_REQUESTED  demo-reviewer",
        "APPROVED           demo-reviewer",
        "circle.1  COMPLETED  complete   REJECTED  complete",
        "circle.2  COMPLETED  complete   ACCEPTED  complete",
        "Token: ",
    ] {
        assert!(first.stdout.contains(shown), "{shown} in {}", first.stdout);
    }
    let (_, to_admin) = first.stdout.split_once("as an admin:").unwrap();
    assert!(!to_admin.contains(" 4100") && !to_admin.contains("Adding up"), "{to_admin}");
    let ids = first.stdout.split_whitespace().filter(|word| word.starts_with("dlg_"));
    let second = run(&mut local(folder.path(), &["demo", "--exit"]), b"").await;
    assert!(ids.clone().count() >= 3 && ids.clone().all(|id| second.stdout.contains(id)));
    assert!(second.stdout.contains("circle.4  COMPLETED"), "{}", second.stdout);
}

#[tokio::test]
async fn an_unreachable_database_is_named_without_its_password() {
    let folder = TempDir::new().unwrap();
    let nowhere = folder.path().to_str().unwrap();
    let absent = format!("postgres://user:hunter2@localhost/db?host={nowhere}");
    for (url, cause) in
        [(&*absent, "cannot reach the database at"), ("mysql://user:hunter2@", "not a valid")]
    {
        let ran = run(local(folder.path(), &["serve"]).env("DATABASE_URL", url), b"").await;
        ran.assert_refused(cause);
        assert!(!ran.stderr.contains("hunter2"));
    }
}

#[tokio::test]
async fn replicas_start_together_on_an_empty_database() {
    let database = Database::create().await;
    let replicas = join_all((0..4).map(|_| Server::start(&database, &[]))).await;
    let id = replicas[0].member().delegate(json!({})).await;
    assert_eq!(replicas[3].member().status(&id).await, "ACCEPTED");
}

#[tokio::test]
async fn a_subscriber_loses_nothing_when_every_connection_is_cut() {
    let baton = Baton::start().await;
    let (member, (_, claim)) = (baton.member(), baton.running().await);
    let mut socket = member.subscribe(EVENTS, json!({ "session": claim.session })).await;
    let after = socket.gather("events", OPENING).await[OPENING - 1]["cursor"].clone();
    let cut = "select pg_terminate_backend(pid, 60000) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()";
    baton.database.execute(cut).await;

    let event = json!({ "key": "k", "content": { "assistantText": { "text": "after" } } });
    let input = json!({ "input": { "lease": claim.api.token, "events": [event] } });
    eventually(async || {
        let response = claim.api.send(&Api::mutation("runEventsAppend", ""), input.clone()).await;
        response
            .get("errors")
            .inspect(|_| assert_eq!(error_code(&response), "UNAVAILABLE"))
            .is_none()
    })
    .await;
    let batch = loop {
        match socket.try_next().await {
            Some(batch) => break batch,
            None => {
                socket = member
                    .subscribe(EVENTS, json!({ "session": claim.session, "after": after }))
                    .await
            }
        }
    };
    assert_eq!(each(&batch["events"], "/content/text"), ["after"]);
}

#[tokio::test]
async fn a_replica_that_freezes_in_mid_write_does_not_keep_its_session() {
    let baton = Baton::start().await;
    let (frozen, (id, claim)) = (baton.replica().await, baton.running().await);
    let mut gate = baton.database.connect().await;
    sqlx::raw_sql("begin; select from sessions for update").execute(&mut gate).await.unwrap();

    let through_frozen = Claim { api: frozen.bearing(&claim.api.token), ..claim.clone() };
    tokio::select! {
        () = through_frozen.finish("FAILED") => unreachable!("the session is locked"),
        () = async {
            eventually(async || baton.database.connections("wait_event_type = 'Lock'").await == 1).await;
            frozen.process.signal(Signal::SIGSTOP);
        } => drop(gate),
    }
    claim.finish("COMPLETED").await;
    assert_eq!(baton.member().status(&id).await, "COMPLETED");
}
