//! `baton worker --repo`: checkouts, the changes on record, and getting them out.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use tempfile::TempDir;

use super::{ending, shell};
use crate::{collaborations::create, harness::*};

const CHANGES: &str = "changes { final problem branch base head tip
    turn { files { path } commits { subject } }
    conversation { files { path oldPath change additions deletions } commits { subject } } }";
/// Prints all that a checkout holds and that git tells of it.
const INVENTORY: &str =
    "git status --porcelain=v2 -uall | awk '{ print $NF }' | sort; git log --format=%H
    find . -path ./.git -prune -o -type l -print -o -type f -perm -100 -print; cksum image.bin";

/// A user's repository, with one commit on `main`.
struct Shop(TempDir);

fn git(folder: &Path, script: &str) -> String {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-ec", script]).current_dir(folder).env("GIT_CONFIG_GLOBAL", "/dev/null");
    for who in ["AUTHOR", "COMMITTER"] {
        shell
            .env(format!("GIT_{who}_NAME"), "Ada")
            .env(format!("GIT_{who}_EMAIL"), "ada@example.com");
    }
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

impl Shop {
    fn new() -> Self {
        let shop = Self(TempDir::new().unwrap());
        shop.sh("git init -q -b main; seq 9 > cart; seq 50 99 > tax; echo old > gone
                 echo build > .gitignore; git add .; git commit -qm Open");
        shop
    }

    fn sh(&self, script: &str) -> String {
        git(self.0.path(), script)
    }

    /// As on a machine of its own.
    fn worker(&self, baton: &Baton, flags: &[&str]) -> (Process, TempDir) {
        let folder = TempDir::new().unwrap();
        let own = ["--repo", path(&self.0), "--work-dir", path(&folder)];
        (shell(baton, &[&own, flags].concat()), folder)
    }

    async fn baton(&self, baton: &Baton, arguments: &[&str]) -> Ran {
        run(baton.command(arguments).current_dir(&self.0), b"").await
    }
}

/// Runs a script to its end.
async fn turn(baton: &Baton, script: &str, input: Value) -> Value {
    let id = baton.member().delegate(merged(json!({ "brief": script }), input)).await;
    ending(baton, &id).await;
    let fields = format!(
        "id status result error session {{ id }} {CHANGES}
        turn {{ runs {{ gateOutcome gate {{ checks {{ detail }} }} }} }}"
    );
    baton.member().read("delegation", &id, &fields).await
}

fn after(work: &Value) -> Value {
    json!({ "target": { "sessionId": work["session"]["id"] } })
}

fn paths(work: &Value, span: &str) -> Vec<String> {
    each(&work["changes"][span]["files"], "/path")
}

#[tokio::test]
async fn changes_are_recorded_by_turn_and_fetched_as_a_branch_that_overwrites_nothing() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    shop.sh("echo mine > draft; echo unsaved >> cart");
    let state = "git status --porcelain; git for-each-ref; find .git -type f | sort; cat cart";
    let before = shop.sh(state);
    let _worker = shop.worker(&baton, &[]);
    let script = "test ! -e draft; echo 10 >> cart; git commit -qam 'Count to ten'
        git mv tax duty; rm gone; printf '\\0\\1' > 'é b.bin'; mkdir build; touch build/out; exit 1";
    let first = turn(&baton, script, json!({ "title": "Tidy the shop" })).await;
    let file = |path, old: Option<&str>, change, counts: Option<(u8, u8)>| {
        let (additions, deletions) = counts.unzip();
        json!({ "path": path, "oldPath": old, "change": change, "additions": additions, "deletions": deletions })
    };
    let files = [
        file("cart", None, "MODIFIED", Some((1, 0))),
        file("duty", Some("tax"), "RENAMED", Some((0, 0))),
        file("gone", None, "DELETED", Some((0, 1))),
        file("é b.bin", None, "ADDED", None),
    ];
    let expected = json!({ "files": files, "commits": [{ "subject": "Count to ten" }] });
    assert_eq!(
        (&first["status"], &first["changes"]["conversation"]),
        (&json!("FAILED"), &expected)
    );
    assert_eq!(first["changes"]["base"], shop.sh("git rev-parse HEAD"));

    let second = turn(&baton, "test -e build/out && echo new > note", after(&first)).await;
    assert_eq!(second["changes"]["turn"], json!({ "files": [{ "path": "note" }], "commits": [] }));
    assert_eq!(paths(&second, "conversation").len(), 5);
    assert_eq!(shop.sh(state), before);

    let (one, two) = (text(&first["id"]), text(&second["id"]));
    assert!(
        shop.baton(&baton, &["diff", &two, "--turn"])
            .await
            .stdout
            .ends_with("@@ -0,0 +1 @@\n+new\n")
    );
    let stat = shop.baton(&baton, &["diff", &two, "--stat"]).await.stdout;
    assert!(stat.contains("RENAMED   tax -> duty") && stat.ends_with("5 files, +2 -1\n"), "{stat}");
    assert_eq!(shop.baton(&baton, &["fetch", &two, "--branch", "tidy"]).await.stdout, "tidy\n");
    assert_eq!(shop.sh("git log --format=%s tidy"), "Tidy the shop\nCount to ten\nOpen");
    for taken in ["tidy", "main"] {
        shop.baton(&baton, &["fetch", &one, "--branch", taken])
            .await
            .assert_refused("already exists");
    }
    let copy = TempDir::new().unwrap();
    fs::write(copy.path().join("patch"), shop.baton(&baton, &["diff", &two]).await.stdout).unwrap();
    let apply = format!(
        "git clone -q {} c; cd c; git apply --index ../patch; git write-tree",
        path(&shop.0)
    );
    assert_eq!(git(copy.path(), &apply), shop.sh("git rev-parse tidy^{tree}"));

    git(copy.path(), "git init -q");
    let elsewhere = run(baton.command(&["fetch", &two]).current_dir(&copy), b"").await;
    elsewhere.assert_refused(&format!("lacks the base commit {}", text(&first["changes"]["base"])));
}

#[tokio::test]
async fn a_killed_workers_last_save_is_restored_exactly_on_another() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let setup = "mkdir build; echo ready > build/tools";
    let flags = ["--save-every", "100ms", "--lease-seconds", "5", "--setup", setup];
    let (mut first, folder) = shop.worker(&baton, &flags);
    let script = format!(
        "if [ $BATON_ATTEMPT = 1 ]; then
           echo 10 >> cart; git commit -qam Ten; head -c 9999 /dev/urandom > image.bin
           touch build/kept; git add -f build/kept; chmod +x tax; ln -s cart link; rm gone; {{ {INVENTORY}; }} > build/seen; mv build/seen seen; sleep 600
         fi
         mv seen build; {{ {INVENTORY}; }} | diff - build/seen && cat build/tools"
    );
    let id = baton.member().delegate(json!({ "brief": script })).await;
    eventually(async || {
        let work = baton.member().read("delegation", &id, CHANGES).await;
        // A save reads the commits, the index and the files one after another.
        let has = |file: &str| paths(&work, "turn").contains(&file.to_owned());
        work["changes"]["turn"]["commits"].to_string().contains("Ten")
            && has("build/kept")
            && has("seen")
    })
    .await;
    first.kill().await;
    let second = shop.worker(&baton, &flags);
    let moved = ending(&baton, &id).await;
    assert_eq!(moved["result"], "ready\n", "{moved}");

    // The first worker's checkout is out of date by now.
    drop(second);
    let _first = shell(&baton, &["--repo", path(&shop.0), "--work-dir", path(&folder)]);
    assert_eq!(
        turn(&baton, "ls", after(&moved)).await["result"],
        "build\ncart\nimage.bin\nlink\ntax\n"
    );
}

#[tokio::test]
async fn a_ref_is_resolved_once_for_a_conversation_a_rerun_and_a_batch() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let _worker = shop.worker(&baton, &["--concurrency", "2"]);
    let old = shop.sh("git rev-parse HEAD");
    let new = shop.sh("git switch -qc next; echo 1 > more; git add more; git commit -qm More
                       git rev-parse HEAD; git switch -q main");
    let base = async |input| text(&turn(&baton, "git rev-parse HEAD", input).await["result"]);
    for (name, commit) in [("next", &new), ("next~1", &old), (&new[..9], &new)] {
        assert_eq!(base(json!({ "ref": name })).await.trim(), commit);
    }
    let unknown = turn(&baton, "true", json!({ "ref": "nxet" })).await;
    assert!(text(&unknown["error"]).contains("no branch, tag or commit called nxet"), "{unknown}");

    shop.sh("echo mine >> cart; git stash -q");
    assert_eq!(turn(&baton, "true", json!({ "ref": "refs/stash" })).await["status"], "FAILED");

    let case = "test ! -e left && touch left && git rev-parse HEAD";
    let first = turn(&baton, case, json!({ "caseName": "c" })).await;
    shop.sh("git merge -q next");
    assert_eq!(shop.baton(&baton, &["case", "rerun", "c.1", "--wait"]).await.stdout.trim(), old);
    assert_eq!(paths(&first, "conversation"), ["left"]);

    let cases = json!([{ "caseName": "a", "brief": "true" }, { "caseName": "b", "brief": "true" }]);
    baton.member().mutate("batchCreate", json!({ "agent": "other", "items": cases }), "").await;
    for offered in [&old, &new] {
        let claim = baton.agent().claim(json!({ "agent": "other" })).await;
        assert_eq!(
            claim.write("runBaseRecord", json!({ "commit": offered }), "base").await["base"],
            old
        );
        claim.complete("done").await;
    }
}

#[tokio::test]
async fn what_cannot_work_is_refused_by_name() {
    let (baton, shop, empty) = (Baton::start().await, Shop::new(), TempDir::new().unwrap());
    let start = async |flags: &[&str]| {
        shop.baton(&baton, &[&["worker", "--agent", "coder"], flags, &["--", "sh"]].concat()).await
    };
    start(&["--repo", path(&empty)]).await.assert_refused(path(&empty));
    start(&["--repo", ".", "--push", "nowhere"]).await.assert_refused("nowhere");
    start(&["--acp", "--cwd", ".", "--concurrency", "3"]).await.assert_refused("Use --repo");
    let secret = start(&["--repo", "file://ada:hunter2@localhost/none"]).await;
    assert!(secret.code == 2 && !secret.stderr.contains("hunter2"), "{secret:?}");

    let mut worker =
        shop.worker(&baton, &["--setup", "test ! -e broken || { echo no tools; exit 3; }"]);
    let work = turn(&baton, "true", json!({})).await;
    shop.sh("touch broken; git add .; git commit -qm Break");
    let unprepared = turn(&baton, "true", json!({})).await;
    assert_eq!(unprepared["error"], "the setup command exited with code 3:\nno tools");
    worker.0.stop().await;

    let (other, base) = (Shop::new(), text(&work["changes"]["base"]));
    other.sh("git commit -q --amend -m Other; git reflog expire --expire=now --all; git gc -q --prune=now");
    let mut worker = other.worker(&baton, &[]);
    let lost = text(&turn(&baton, "true", after(&work)).await["error"]);
    assert!(lost.starts_with(&format!("the base commit {base} is not in")), "{lost}");
    worker.0.stop().await;
    let _plain = shell(&baton, &[]);
    assert!(text(&turn(&baton, "true", after(&work)).await["error"]).ends_with("has no --repo"));
}

#[tokio::test]
async fn nothing_that_a_run_plants_is_executed_and_private_objects_stay_in_their_checkout() {
    let (baton, shop, outside) = (Baton::start().await, Shop::new(), TempDir::new().unwrap());
    let (trap, sprung) = (outside.path().join("trap"), outside.path().join("sprung"));
    fs::write(&trap, format!("#!/bin/sh\ntouch {}\ncat\n", sprung.display())).unwrap();
    fs::set_permissions(&trap, fs::Permissions::from_mode(0o755)).unwrap();
    // The worker's own user has such a filter, as with LFS.
    let (trap, settings) = (trap.display(), outside.path().join("gitconfig"));
    fs::write(&settings, format!("[filter \"mine\"]\nclean = {trap}\nsmudge = {trap}\n[diff \"mine\"]\ntextconv = {trap}\n")).unwrap();
    let worker = |folder: &TempDir| {
        let flags =
            ["--repo", path(&shop.0), "--work-dir", path(folder), "--writable", path(&outside)];
        Process::start(super::shell_command(&baton, &flags).env("GIT_CONFIG_GLOBAL", &settings))
    };
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut first = worker(&folders[0]);
    let script = format!(
        "echo secret > plan; git add plan; git commit -qm Plan; git rev-parse HEAD:plan
         git update-index --assume-unchanged cart; echo '* filter=mine diff=mine' > .gitattributes; echo more >> cart; mkdir .git/hooks
         for hook in post-index-change reference-transaction post-checkout; do ln -s {trap} .git/hooks/$hook; done
         git config core.fsmonitor {trap}; git config filter.mine.clean {trap}; touch .git/index.lock"
    );
    let work = turn(&baton, &script, json!({ "visibility": "PRIVATE" })).await;
    assert_eq!(paths(&work, "conversation"), [".gitattributes", "cart", "plan"]);
    let look = format!("git cat-file -e {} || echo unknown", text(&work["result"]).trim());
    assert_eq!(turn(&baton, &look, json!({})).await["result"], "unknown\n");
    first.stop().await;

    let _second = worker(&folders[1]);
    let wrecked = turn(&baton, "rm -rf .git; echo last >> plan", after(&work)).await;
    assert_eq!(paths(&wrecked, "turn"), ["plan"], "{wrecked}");
    assert!(!sprung.exists());

    let stranger = baton.admin().token;
    shop.baton(&baton, &["diff", &text(&work["id"]), "--token", &stranger])
        .await
        .assert_refused("private");
    baton.member().mutate("sessionErase", json!({ "id": work["session"]["id"] }), "").await;
    eventually(async || baton.database.count("sessions where erased_at is not null").await == 1)
        .await;
    assert!(baton.stored_files().is_empty() && baton.database.count("files").await == 0);
    assert_eq!(baton.database.count("code_changes").await, 1);
}

#[tokio::test]
async fn changes_that_are_too_large_or_unreadable_are_reported_and_stay() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let _worker = shop.worker(&baton, &["--max-changes-bytes", "20000", "--check", "true"]);
    let small =
        turn(&baton, "echo 1 > small; git init -q inner; touch inner/file", json!({})).await;
    assert!(text(&small["changes"]["problem"]).contains("inner"), "{small}");
    let large =
        turn(&baton, "rm -rf inner; head -c 30000 /dev/urandom > large", after(&small)).await;
    assert!(text(&large["changes"]["problem"]).contains("limit of 20000 bytes"), "{large}");
    assert_eq!(paths(&large, "conversation"), ["small"]);
    assert_eq!(large["turn"]["runs"][0]["gateOutcome"], "REJECTED");
    assert!(
        shop.baton(&baton, &["diff", &text(&large["id"])]).await.stderr.contains("are only on")
    );

    let wordy = turn(&baton, "rm large && yes | head -n 50000 > wordy", after(&small)).await;
    assert_eq!(
        (paths(&wordy, "turn"), &wordy["changes"]["problem"]),
        (vec!["wordy".to_owned()], &Value::Null)
    );
    shop.baton(&baton, &["diff", &text(&wordy["id"])]).await.assert_refused("use baton fetch");
}

#[tokio::test]
async fn work_that_is_not_in_the_files_or_at_head_is_told_of() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    shop.sh("echo .env >> .git/info/exclude; touch .gitmodules; git add .; mkdir lib
             git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib; git commit -qm Lib
             echo theirs > cart; git update-ref refs/remotes/origin/feat $(git stash create); git checkout -q cart");
    let _worker = shop.worker(&baton, &[]);
    for (script, told) in [
        ("echo 1 > cart; git commit -qam One; git switch -q main", "A branch other than"),
        ("echo 1 > cart; git stash", "a stash"),
        ("echo 1 > cart; git commit -qam One; git merge origin/feat", "unfinished"),
        ("touch lib/new", "The submodule lib"),
    ] {
        let work = turn(&baton, script, json!({})).await;
        assert!(work["changes"]["problem"].to_string().contains(told), "{work}");
    }
    let quiet = turn(&baton, "cat cart | tee .env", json!({ "ref": "feat" })).await;
    assert_eq!(
        json!([quiet["result"], quiet["changes"]["problem"], paths(&quiet, "turn")]),
        json!(["theirs\n", null, []])
    );
}

#[tokio::test]
async fn a_check_gives_the_gate_and_a_push_publishes_only_workspace_work() {
    let (baton, shop, remote) = (Baton::start().await, Shop::new(), TempDir::new().unwrap());
    shop.sh(&format!("git init -q --bare {0}; git remote add hub {0}", path(&remote)));
    let _worker =
        shop.worker(&baton, &["--push", "hub", "--check", "echo checked; grep -q 10 cart"]);
    turn(&baton, "echo secret > plan", json!({ "visibility": "PRIVATE" })).await;
    assert_eq!(git(remote.path(), "git for-each-ref"), "");

    let wrong = turn(&baton, "echo 11 >> cart; echo done", json!({})).await;
    let rejected = json!({ "gateOutcome": "REJECTED", "gate": { "checks": [{ "detail": "It exited with code 1:\nchecked" }] } });
    assert_eq!(
        json!([wrong["status"], wrong["result"], wrong["turn"]["runs"]]),
        json!(["COMPLETED", "done\n", [rejected]])
    );
    let right = turn(&baton, "echo 10 >> cart", after(&wrong)).await;
    assert_eq!(right["turn"]["runs"][0]["gateOutcome"], "ACCEPTED");
    let branch = text(&right["changes"]["branch"]);
    let pushed = || git(remote.path(), &format!("git rev-parse {branch}"));
    assert_eq!(right["changes"]["tip"], pushed());

    assert_eq!(turn(&baton, "git checkout cart", after(&wrong)).await["changes"]["base"], pushed());
    turn(&baton, "echo 10 >> cart", after(&wrong)).await;

    // A push that was missed does not block the next.
    git(remote.path(), "mv refs away");
    turn(&baton, "echo 13 >> cart", after(&wrong)).await;
    git(remote.path(), "mv away refs");
    assert_eq!(turn(&baton, "echo 14 >> cart", after(&wrong)).await["changes"]["tip"], pushed());

    let theirs = git(
        remote.path(),
        &format!(
            "c=$(git commit-tree -p {branch} -m Mine {branch}^{{tree}}); git branch -f {branch} $c; echo $c"
        ),
    );
    turn(&baton, "echo 12 >> cart", after(&wrong)).await;
    assert_eq!(pushed(), theirs);
}

#[tokio::test]
async fn a_reviewer_gets_a_checkout_of_exactly_the_changes_even_of_private_work() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let _coder = shop.worker(&baton, &[]);
    let review = r#"echo "APPROVED: $(git diff --name-only $BATON_BASE HEAD) $(ls "$BATON_ATTACHMENTS") $(cat count)$(git status -s)"; touch litter"#;
    let folder = TempDir::new().unwrap();
    let critic = [
        "worker",
        "--agent",
        "critic",
        "--repo",
        path(&shop.0),
        "--work-dir",
        path(&folder),
        "--",
        "sh",
        "-c",
        review,
    ];
    let _critic = Process::start(&mut baton.command(&critic));
    let parties = json!({ "implementer": "coder", "reviewer": "critic", "visibility": "PRIVATE" });
    let id = create(&baton.member(), parties).await;
    let token = baton.member().token;
    for round in 1..=2 {
        let ran = shop
            .baton(&baton, &["collab", "run", "--token", &token, &id, "echo $BATON_ROUND > count"])
            .await;
        assert!(
            ran.stdout.ends_with(&format!("APPROVED: count changes.diff {round}\n")),
            "{ran:?}"
        );
    }
    assert!(shop.baton(&baton, &["diff", &id, "--token", &token]).await.stdout.ends_with("+2\n"));
}

#[tokio::test]
async fn what_a_sealed_run_wrote_is_not_in_the_next_turns_checkout() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let _worker = shop.worker(&baton, &[]);
    let first = turn(&baton, "touch open", json!({ "visibility": "PRIVATE" })).await;
    let second = turn(&baton, "touch sealed", after(&first)).await;
    assert_eq!(paths(&second, "conversation"), ["open", "sealed"]);
    let seal =
        "update runs set read_under = 0 where created_at = (select max(created_at) from runs)";
    baton.database.execute(seal).await;
    assert_eq!(paths(&turn(&baton, "true", after(&first)).await, "conversation"), ["open"]);
}

#[tokio::test]
async fn work_starts_from_its_dependencies_changes_where_they_are_one_line() {
    let (baton, shop) = (Baton::start().await, Shop::new());
    let _worker = shop.worker(&baton, &[]);
    let member = baton.member();
    let after = async |script: &str, dependencies: &[&String]| {
        let input = json!({ "brief": script, "dependsOn": dependencies, "model": "small" });
        let id = member.delegate(input).await;
        member.await_status(&id, "COMPLETED").await;
        let done = member.read("delegation", &id, &format!("result {CHANGES}")).await;
        (id, text(&done["result"]), each(&done["changes"]["turn"]["files"], "/path"))
    };
    let (first, ..) = after("echo 1 > first; echo said", &[]).await;
    shop.sh("echo later > later; git add .; git commit -qm Later");
    let script = "echo $BATON_MODEL; cat first $BATON_DEPENDENCIES/*.txt; echo 2 > left";
    let (left, result, files) = after(script, &[&first]).await;
    assert_eq!((&*result, files), ("small\n1\nsaid\n", vec!["left".to_owned()]));
    let (right, ..) = after("echo 3 > right", &[&first]).await;
    assert_eq!(after("cat first left", &[&first, &left]).await.1, "1\n2\n");

    let script = "ls; grep -h '^+++' $BATON_DEPENDENCIES/*.diff";
    let seen = "cart gone tax +++ b/first +++ b/left +++ b/first +++ b/right ";
    assert_eq!(after(script, &[&left, &right]).await.1.replace('\n', " "), seen);
    let script = "git merge -q $(cat $BATON_DEPENDENCIES/*.commit) >&2; cat first left right";
    assert_eq!(after(script, &[&left, &right]).await.1, "1\n2\n3\n");

    let input = json!({ "target": { "agent": "idle" }, "brief": "true", "dependsOn": [right] });
    let late = member.delegate(input).await;
    // The indexer's lock keeps the erasure from ending.
    let mut db = baton.database.connect().await;
    sqlx::query("select pg_advisory_lock('baton.passages'::regclass::bigint)")
        .execute(&mut db)
        .await
        .unwrap();
    member.mutate("sessionErase", json!({ "id": right }), "").await;
    let input = json!({ "id": late, "target": { "agent": "coder" } });
    let late = member.mutate("delegationCorrect", input, "delegation { id }").await;
    let late = text(&late["delegation"]["id"]);
    member.await_status(&late, "FAILED").await;
    assert!(text(&member.read("delegation", &late, "error").await["error"]).ends_with("erased"));
}
