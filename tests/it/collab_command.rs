//! `baton collab`, with real workers.

use crate::harness::*;

fn worker(baton: &Baton, agent: &str, script: &str) -> Process {
    Process::start(&mut baton.command(&["worker", "--agent", agent, "--", "sh", "-c", script]))
}

async fn collab(baton: &Baton, arguments: &[&str]) -> Ran {
    run(baton.command(&["collab"]).args(arguments), b"").await
}

async fn create(baton: &Baton, flags: &[&str]) -> String {
    let arguments = [&["create", "title", "--implementer", "coder"], flags].concat();
    collab(baton, &arguments).await.stdout.trim().to_owned()
}

async fn statuses(baton: &Baton, id: &str) -> String {
    each(&collab(baton, &["timeline", "--json", id]).await.json()["timeline"], "/status").join(" ")
}

#[tokio::test]
async fn run_passes_the_findings_on_until_approval_or_its_limit() {
    let baton = Baton::start().await;
    let _coder = worker(&baton, "coder", "echo \"$(grep -c finding) findings\"");
    let review = "if grep -q '^300 findings'; then echo APPROVED
                  else seq -f 'finding %g' 300; echo 'CHANGES_REQUESTED: see above'; fi";
    let _critic = worker(&baton, "critic", review);
    let round = "SENT WORKING DONE REVIEWING";

    let id = create(&baton, &["--reviewer", "critic"]).await;
    assert_eq!(collab(&baton, &["run", &id, "work"]).await.code, 0);
    assert_eq!(statuses(&baton, &id).await, format!("{round} CHANGES_REQUESTED {round} APPROVED"));

    let limited = collab(&baton, &["run", &id, "work", "--max-rounds", "1"]).await;
    assert!(
        limited.code == 1 && limited.stderr.ends_with("CHANGES_REQUESTED: see above]\n"),
        "{limited:?}"
    );
}

#[tokio::test]
async fn a_failure_or_a_missing_verdict_fails_the_round() {
    let baton = Baton::start().await;
    let _workers = [worker(&baton, "coder", "sh"), worker(&baton, "critic", "cat")];
    for (script, steps, cause) in [
        ("exit 4", "SENT WORKING FAILED", "exited with code 4"),
        ("echo APPROVED", "SENT WORKING DONE REVIEWING FAILED", "neither APPROVED nor"),
    ] {
        let id = create(&baton, &["--reviewer", "critic"]).await;
        assert_eq!(collab(&baton, &["run", &id, script]).await.code, 1);
        assert_eq!(statuses(&baton, &id).await, steps);
        assert!(collab(&baton, &["timeline", &id]).await.stdout.contains(cause));
    }
}

#[tokio::test]
async fn a_person_reviews_and_an_overtaken_round_still_ends() {
    let (baton, folder) = (Baton::start().await, tempfile::TempDir::new().unwrap());
    let go = folder.path().join("go");
    let flags = ["worker", "--agent", "coder", "--cwd", path(&folder), "--", "sh", "-c"];
    let _coder = Process::start(baton.command(&flags).arg("until [ -e go ]; do sleep 0.05; done"));
    let id = create(&baton, &[]).await;
    let first = collab(&baton, &["dispatch", "--json", &id, "work"]).await.json();
    eventually(async || statuses(&baton, &id).await == "SENT WORKING").await;
    assert_eq!(collab(&baton, &["reset", &id]).await.stdout, "IDLE\n");
    std::fs::write(go, "").unwrap();
    baton.member().await_status(&text(&first["delegation"]["id"]), "COMPLETED").await;

    let mut rounds = Process::start(&mut baton.command(&["collab", "run", &id, "again"]));
    eventually(async || statuses(&baton, &id).await == "SENT WORKING IDLE SENT WORKING DONE").await;
    collab(&baton, &["report", &text(&first["id"]), "reviewing"])
        .await
        .assert_refused("STALE_ROUND");
    collab(&baton, &["report", &id, "reviewing"]).await;
    collab(&baton, &["report", &id, "Approved", "fine"]).await;
    assert_eq!(rounds.exit_code().await, Some(0));
}

#[tokio::test]
async fn a_dead_worker_shows_in_the_work_and_not_in_the_timeline() {
    let baton = Baton::start().await;
    let id = create(&baton, &[]).await;
    let mut rounds = Process::start(&mut baton.command(&["collab", "run", &id, "work"]));
    for _ in 0..3 {
        baton.lapse(&baton.agent().claim(json!({})).await).await;
    }
    assert_eq!(rounds.exit_code().await, Some(1));
    assert_eq!(statuses(&baton, &id).await, "SENT");
    assert!(collab(&baton, &["timeline", &id]).await.stdout.ends_with("(FAILED)\n"));
}

#[tokio::test]
async fn run_gives_up_a_round_that_is_reset_before_its_work_ends() {
    let baton = Baton::start().await;
    let id = create(&baton, &[]).await;
    let mut rounds = Process::start(&mut baton.command(&["collab", "run", &id, "work"]));
    eventually(async || statuses(&baton, &id).await == "SENT").await;
    collab(&baton, &["reset", &id]).await;
    assert_eq!(rounds.exit_code().await, Some(2));
}
