//! `baton batch`, `case`, `export` and `erase`.

use std::fs;

use tempfile::TempDir;

use crate::{harness::*, worker::shell};

/// Runs the command in a folder.
async fn command(baton: &Baton, folder: &TempDir, line: &str) -> Ran {
    run(baton.command(&line.split(' ').collect::<Vec<_>>()).current_dir(folder), b"").await
}

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

#[tokio::test]
async fn a_batch_takes_a_case_from_each_file_and_exits_by_the_outcome() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &[]);
    for (name, script) in
        [("a.sh", "echo a"), ("b.v2.sh", "\u{feff}echo b\r\n"), ("c.sh", "exit 1")]
    {
        fs::write(folder.path().join(name), script).unwrap();
    }
    let ran = command(
        &baton,
        &folder,
        "batch --agent coder --concurrency 4 --expect Render a.sh b.v2.sh",
    )
    .await;
    assert_eq!(ran.code, 0, "{ran:?}");
    assert!(ran.stderr.contains("[2 of 2 completed]"), "{ran:?}");
    assert!(ran.stdout.contains("b.v2.1") && ran.stdout.contains("no RENDER"), "{ran:?}");

    command(&baton, &folder, "batch --agent coder a.sh a.py").await.assert_refused("the same case");
    let quiet = command(&baton, &folder, "delegate --agent coder --case quiet --wait true").await;
    assert!(quiet.stderr.contains("[no version: NO_RESULT]"), "{quiet:?}");

    let ran = command(&baton, &folder, "batch --agent coder --json a.sh c.sh").await;
    let last = json_lines(&ran.stdout).as_array_mut().unwrap().pop().unwrap();
    assert_eq!(
        (ran.code, each(&last["items"], "/status").join(" ")),
        (1, "COMPLETED FAILED".into())
    );
    command(&baton, &folder, "batch --agent coder a.sh absent.sh")
        .await
        .assert_refused("absent.sh");
    assert_eq!(baton.database.count("batches").await, 2);

    let ran = command(&baton, &folder, "case rerun b.v2.1 --wait").await;
    assert_eq!((ran.code, &*ran.stdout), (0, "b\n"));
    assert_eq!(command(&baton, &folder, "case delete a.1").await.code, 0);
    assert_eq!(
        each(&command(&baton, &folder, "case list a --json").await.json(), "/label"),
        ["a.2"]
    );
    let cases = command(&baton, &folder, "case list --json").await.json();
    assert_eq!(each(&cases, "/latest/label"), ["b.v2.2", "a.2"]);
    command(&baton, &folder, "case delete a").await.assert_refused("name the version too");
    command(&baton, &folder, "case delete a.1").await.assert_refused("no such version");
}

#[tokio::test]
async fn a_stopped_batch_exits_as_aborted() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    fs::write(folder.path().join("a.txt"), "work").unwrap();
    let mut batch = Process::start(
        baton.command(&["batch", "--agent", "idle", "--json", "a.txt"]).current_dir(&folder),
    );
    let id = text(&json_lines(&batch.line().await)[0]["batch"]["id"]);
    assert_eq!(command(&baton, &folder, &format!("stop {id}")).await.code, 0);
    assert_eq!(batch.exit_code().await, Some(3));
    assert_eq!(command(&baton, &folder, &format!("watch {id}")).await.code, 3);
}

#[tokio::test]
async fn an_export_holds_one_whole_run_inside_its_folder() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let id =
        command(&baton, &folder, "delegate --agent coder --case case9 --private work").await.stdout;
    let claim = baton.agent().claim(json!({})).await;
    claim.say(&numbered(0..450)).await;
    for name in ["../../escape", "a/b", "a?b", "a", "a/b/c", "/top", ".git/config"] {
        claim.upload(name, "output", name).await;
    }
    command(&baton, &folder, &format!("export {} out", claim.run))
        .await
        .assert_refused("not ended");
    claim.complete("done").await;
    command(&baton, &folder, "export case9.1 out").await.assert_refused("no such version");
    assert_eq!(command(&baton, &folder, "export case9.1 out --private").await.code, 0);

    let read = |file: &str| fs::read_to_string(folder.path().join("out").join(file)).unwrap();
    let run: Value = serde_json::from_str(&read("run.json")).unwrap();
    assert_eq!([&run["result"], &run["archive"]["label"]], ["done", "case9.1"]);
    let events = json_lines(&read("events.jsonl"));
    assert_eq!(each(&events, "/content/text"), numbered(0..450));
    assert_eq!(run["counts"]["events"], items(&events).len());
    let artifacts = json_lines(&read("artifacts.jsonl"));
    let contents: Vec<_> = each(&artifacts, "/file").iter().map(|file| read(file)).collect();
    assert_eq!(contents, ["../../escape", "a/b", "a?b", "a", "a/b/c", "/top", ".git/config"]);
    let is_own = each(&artifacts, "/file").into_iter().map(|file| file.starts_with("files/"));
    assert_eq!(Vec::from_iter(is_own), [false, true, true, false, false, false, false]);
    assert_eq!(files_under(folder.path()).len(), 10);

    let again = format!("export {} out", claim.run);
    command(&baton, &folder, &again).await.assert_refused("not empty");
    assert_eq!(command(&baton, &folder, &format!("erase {}", id.trim())).await.code, 0);
    command(&baton, &folder, &again).await.assert_refused("no such run");
}
