//! A worker's own faults, and those of the artifact store.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use tempfile::TempDir;

use super::{ending, execute, first_output, shell, shell_command};
use crate::harness::*;

async fn await_fault(baton: &Baton, words: &str) {
    let query = r#"{ agent(name: "coder") { workers { fault } } }"#;
    eventually(async || baton.member().get(query, json!({})).await.to_string().contains(words))
        .await;
}

fn write_program(path: &Path, text: &str) {
    // Written by a shell, since a file that this process has had open may be busy when it is run.
    let write = std::process::Command::new("sh")
        .args(["-c", r#"printf %s "$1" > "$0""#])
        .arg(path)
        .arg(text)
        .status();
    assert!(write.unwrap().success());
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[tokio::test]
async fn a_worker_with_a_full_disk_fails_no_work_and_says_why() {
    if lacks_namespaces() {
        return;
    }
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let command = shell_command(&baton, &["--name", "small", "--work-dir", path(&folder)]);
    let small = Process::start(&mut with_disk(folder.path(), "40m", &command));
    let disk = format!("/proc/{}/root{}", small.pid(), path(&folder));

    // The disk fills while a run is under way.
    let script = "echo started; until [ $BATON_ATTEMPT -gt 1 ] || ! head -c 9999 /dev/zero > file; do sleep 0.05; done
                  [ $BATON_ATTEMPT -gt 1 ]";
    let interrupted = baton
        .member()
        .delegate(json!({ "brief": script.replace("> file", ">> file"), "maxAttempts": 1 }))
        .await;
    first_output(&baton, &interrupted).await;
    assert!(fs::write(format!("{disk}/filler"), vec![1; 41 << 20]).is_err());
    baton.member().await_status(&interrupted, "RECOVERING").await;
    await_fault(&baton, "is full").await;
    let listed = run(&mut baton.command(&["agents"]), b"").await.stdout;
    assert!(
        listed.contains("unwell")
            && listed.contains("the worker small takes no work, because the disk"),
        "{listed}"
    );

    let mut ids = vec![interrupted];
    for _ in 0..20 {
        ids.push(baton.member().delegate(json!({ "brief": "echo x > file" })).await);
    }
    let mut other = shell(&baton, &[]);
    for id in &ids {
        assert_eq!(ending(&baton, id).await["status"], "COMPLETED");
    }
    other.stop().await;
    fs::remove_file(format!("{disk}/filler")).unwrap();
    assert_eq!(execute(&baton, "echo well").await["result"], "well\n");

    // A run that fills the disk itself would do the same to every other worker.
    let greedy = execute(&baton, "head -c 50000000 /dev/zero > large").await;
    assert!(text(&greedy["error"]).contains("its own files left no room"), "{greedy}");
}

#[tokio::test]
async fn a_worker_waits_for_whatever_it_relied_on_to_come_back() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let root = folder.path().canonicalize().unwrap();
    let [program, shell, script, shared] =
        ["program", "shell", "script", "shared"].map(|it| root.join(it));
    std::os::unix::fs::symlink("/bin/sh", &shell).unwrap();
    write_program(&program, &format!("#!{}\nexec sh \"$@\"\n", path(&shell)));
    fs::write(&script, "echo done").and_then(|()| fs::create_dir(&shared)).unwrap();
    let flags =
        ["worker", "--agent", "coder", "--cwd", path(&shared), "--", path(&program), path(&script)];
    let _worker = Process::start(&mut baton.command(&flags));
    assert_eq!(execute(&baton, "work").await["result"], "done\n");

    let aside = root.join("aside");
    for needed in [&program, &shell, &script, &shared] {
        fs::rename(needed, &aside).unwrap();
        if *needed == shared {
            std::os::unix::fs::symlink("/", &shared).unwrap();
        }
        let id = baton.member().delegate(json!({ "maxAttempts": 1 })).await;
        await_fault(&baton, &format!("{} is gone", path(needed))).await;
        let _ = fs::remove_file(needed);
        fs::rename(&aside, needed).unwrap();
        assert_eq!(ending(&baton, &id).await["result"], "done\n", "{needed:?}");
    }
}

#[tokio::test]
async fn a_worker_whose_directory_was_removed_goes_on_and_tells_of_the_loss() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let work_dir = folder.path().join("work");
    let _worker = shell(&baton, &["--work-dir", path(&work_dir)]);
    let first = execute(&baton, "touch file").await;
    fs::rename(&work_dir, folder.path().join("gone")).unwrap();
    let next = baton
        .member()
        .send_to(&text(&first["session"]["id"]), "FOLLOW_UP", "echo $BATON_MISSING_FILES")
        .await;
    assert!(text(&ending(&baton, &next).await["result"]).contains("are missing"));
}

#[tokio::test]
async fn a_conversation_that_breaks_its_own_start_does_not_stop_the_worker() {
    let (baton, folder) = (Baton::start().await, TempDir::new().unwrap());
    let _worker = shell(&baton, &["--work-dir", path(&folder)]);
    let session = text(&execute(&baton, "touch file").await["session"]["id"]);
    let work = folder.path().join("conversations").join(&session).join("work");
    fs::remove_dir_all(&work).and_then(|()| fs::write(&work, "")).unwrap();
    let broken = ending(&baton, &baton.member().send_to(&session, "FOLLOW_UP", "true").await).await;
    assert!(text(&broken["error"]).starts_with("the run could not start"), "{broken}");
    assert_eq!(execute(&baton, "echo well").await["result"], "well\n");
}

#[tokio::test]
async fn a_full_artifact_store_fails_the_run_by_name_and_its_files_stay() {
    if lacks_namespaces() {
        return;
    }
    let (baton, [store, folder]) =
        (Baton::start().await, [(); 2].map(|()| TempDir::new().unwrap()));
    let serve = ["serve", "--listen", "127.0.0.1:0", "--database-url", &baton.database.url];
    let mut serve = baton.command(&[&serve[..], &["--artifacts", path(&store)]].concat());
    let mut full = Process::start(&mut with_disk(
        store.path(),
        "64k",
        serve.env("BATON_DATA_DIR", folder.path()),
    ));
    let (url, token) = (full.listening().await, baton.agent().token);
    let _worker = shell(
        &baton,
        &["--url", &url, "--token", &token, "--timeout", "3s", "--work-dir", path(&folder)],
    );
    for bytes in [200_000, 12_000_000] {
        let ending =
            execute(&baton, &format!("head -c {bytes} /dev/zero > \"$BATON_OUTPUT/large\"")).await;
        let error = text(&ending["error"]);
        assert!(
            error.starts_with("not all files were stored: the artifact store is full"),
            "{error}"
        );
        let kept = Path::new(error.rsplit(" in ").next().unwrap()).join("large");
        assert_eq!(fs::metadata(kept).unwrap().len(), bytes);
    }
}

#[tokio::test]
async fn a_proxy_is_passed_by_on_the_way_to_this_machine() {
    let (baton, proxy) =
        (Baton::start().await, std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("http://{}", proxy.local_addr().unwrap());
    let variables = ["HTTP_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, &url));
    let mut worker = shell_command(&baton, &[]);
    let _worker =
        Process::start(worker.envs(variables).env("NO_PROXY", "intranet").env_remove("no_proxy"));
    let mut delegate = baton.command(&["delegate", "--agent", "coder", "--wait", "echo $no_proxy"]);
    let ran =
        run(delegate.envs(variables).env_remove("NO_PROXY").env_remove("no_proxy"), b"").await;
    assert_eq!(ran.stdout, "intranet,127.0.0.1\n", "{ran:?}");
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err());
}
