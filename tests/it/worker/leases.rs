//! One attempt at a time, and no process that outlives its run.

use std::fs;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::{ending, execute, first_output, shell};
use crate::harness::*;

/// Without the sandbox, the supervisor has to find a run's processes by itself.
const MODES: [&[&str]; 2] = [&[], &["--no-sandbox"]];

/// Three processes that ignore SIGTERM: a child, one in another group, and an orphan in another
/// session.
pub fn stubborn(sleeper: &str) -> String {
    format!("trap '' TERM; {sleeper} & timeout 600 {sleeper} & (setsid {sleeper} &); wait")
}

#[tokio::test]
async fn nothing_outlives_a_run_that_is_stopped_or_ends() {
    let baton = Baton::start().await;
    for mode in MODES {
        let mut worker = shell(&baton, &[mode, &["--grace", "1s"]].concat());
        let sleeper = sleeper();
        let id = baton.member().delegate(json!({ "brief": stubborn(&sleeper) })).await;
        await_life(&sleeper, 3).await;
        baton.member().stop(&id).await;
        baton.member().await_status(&id, "ABORTED").await;
        assert_eq!(processes(&sleeper), []);

        let daemon = format!(
            "(setsid sh -c 'touch up; exec {sleeper}' >/dev/null 2>&1 &); until [ -e up ]; do :; done"
        );
        assert_eq!(execute(&baton, &daemon).await["status"], "COMPLETED");
        assert_eq!(processes(&sleeper), []);
        worker.stop().await;
    }
}

#[tokio::test]
async fn a_worker_leaves_no_process_behind_however_it_ends() {
    let baton = Baton::start().await;
    for mode in MODES {
        for signal in [Signal::SIGTERM, Signal::SIGKILL] {
            let mut worker = shell(&baton, &[mode, &["--grace", "1s"]].concat());
            let sleeper = sleeper();
            let id = baton.member().delegate(json!({ "brief": stubborn(&sleeper) })).await;
            await_life(&sleeper, 3).await;
            baton.member().stop(&id).await;
            worker.signal(signal);
            await_death(&sleeper).await;
            worker.exit_code().await;
        }
    }
}

#[tokio::test]
async fn a_lost_lease_ends_the_run_and_leaves_only_its_files() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let worker = shell(&baton, &["--lease-seconds", "6", "--work-dir", path(&folder)]);
    let sleeper = sleeper();
    let script = format!(
        "touch made \"$BATON_OUTPUT/unsent\" \"${{TMPDIR:-.}}/made\"; {}",
        stubborn(&sleeper)
    );
    let id = baton
        .member()
        .delegate(json!({ "brief": script, "caseName": "c", "maxAttempts": 1 }))
        .await;
    await_life(&sleeper, 3).await;

    worker.signal(Signal::SIGSTOP);
    baton.member().await_status(&id, "FAILED").await;
    worker.signal(Signal::SIGCONT);
    assert_eq!(execute(&baton, "echo next").await["result"], "next\n");
    assert_eq!(processes(&sleeper), []);
    let mut left = files_under(&folder.path().join("conversations"));
    left.sort();
    assert!(
        left.len() == 2 && left[0].ends_with("output/unsent") && left[1].ends_with("work/made"),
        "{left:?}"
    );
}

#[tokio::test]
async fn an_attempt_that_is_cut_off_never_writes_beside_the_next() {
    let baton = Baton::start().await;
    let script = "(setsid sh -c 'while :; do echo $BATON_ATTEMPT >> trace; sleep 0.02; done' &)
                  echo started; until [ $(grep -c 2 trace) -ge 30 ]; do sleep 0.05; done";
    for (mode, is_suspended) in [(MODES[0], false), (MODES[0], true), (MODES[1], false)] {
        let (link, shared) = (Link::to(&baton.url).await, TempDir::new().unwrap());
        let flags = [mode, &["--cwd", path(&shared)]].concat();
        let token = baton.agent().token;
        let frail = ["--lease-seconds", "3", "--url", &link.url, "--token", &token];
        let mut first = shell(&baton, &[&flags[..], &frail].concat());
        let id = baton.member().delegate(json!({ "brief": script })).await;
        first_output(&baton, &id).await;
        if is_suspended {
            first.signal(Signal::SIGSTOP)
        } else {
            link.cut()
        }

        let mut second = shell(&baton, &flags);
        assert_eq!(ending(&baton, &id).await["status"], "COMPLETED");
        let trace = fs::read_to_string(shared.path().join("trace")).unwrap();
        assert!(trace.starts_with('1') && trace.lines().is_sorted(), "{mode:?}: {trace}");
        first.kill().await;
        second.stop().await;
    }
}

#[tokio::test]
async fn an_outage_freezes_a_run_and_costs_it_neither_an_attempt_nor_its_time() {
    let (mut baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let flags = ["--lease-seconds", "8", "--timeout", "6s", "--cwd", path(&folder)];
    let (_worker, sleeper) = (shell(&baton, &flags), sleeper());
    let script =
        format!("{sleeper} >/dev/null 2>&1 & until [ -e go ]; do sleep 0.05; done; echo done");
    let id = baton.member().delegate(json!({ "brief": script })).await;
    await_life(&sleeper, 1).await;

    baton.server.process.kill().await;
    eventually(async || processes(&sleeper).iter().any(|(_, state)| *state == 'T')).await;
    fs::write(folder.path().join("go"), "").unwrap();
    baton.server.start_again().await;

    let ending = ending(&baton, &id).await;
    assert_eq!(ending["turn"]["runs"], json!([{ "lifecycle": "COMPLETED" }]));
    assert_eq!(ending["result"], "done\n");
}
