//! What a run can and cannot reach, as root and as an ordinary user.

mod host;

use std::fs;

use self::host::{Host, execute, users};
use super::shell_command;
use crate::harness::*;

/// Agents save their sessions in such places. Others are where any program leaves things.
const PLACES: &str = "file $BATON_OUTPUT/file $HOME/.claude/projects/p/s.jsonl $HOME/.codex/sessions/s.jsonl
                      $HOME/.gemini/tmp/p/chats/s.json /tmp/$marker /var/tmp/$marker /dev/shm/$marker";

fn plant(marker: &str, places: &str) -> String {
    format!(
        "marker={marker}; for it in {}; do mkdir -p $(dirname $it); echo $marker > $it; done",
        places.replace('\n', " ")
    )
}

#[tokio::test]
async fn no_road_leads_from_one_members_run_to_anothers_private_work() {
    if lacks_namespaces() {
        return;
    }
    let roads = include_str!("roads.sh");
    for user in users() {
        let host = Host::start(user).await;
        let (ada, eve, token) =
            (host.member("ada").await, host.member("eve").await, host.token("w", "agent").await);
        let (marker, elsewhere) =
            (format!("marker{}", fastrand::u64(..)), host.folder.path().join("elsewhere"));
        let earlier = ".claude/projects/q/s.jsonl .claude/file-history/f .codex/state_5.sqlite .gemini/tmp/q/s .ssh/id .pgpass";
        host.sh(&plant(&format!("earlier-{marker}"), earlier)).await;
        let facts = host.sh("cd .local/share/baton; cat signing-secret; echo; sed -n 5p postgres/postmaster.pid").await;
        let (secret, sockets) = facts.trim().split_once('\n').unwrap();

        // Without the sandbox every road is open, which shows that each is tried in earnest.
        for flags in [&[][..], &["--no-sandbox"]] {
            let start = |agent: &str, more: &[&str]| {
                let mut worker = host.worker(agent, &[flags, more].concat());
                Process::start(
                    worker.env("BATON_TOKEN", &token).env("COPY", format!("Bearer {token}")),
                )
            };
            let mut workers = [
                start("shell", &["--concurrency", "2"]),
                start("other", &["--work-dir", path(&elsewhere)]),
            ];
            for agent in ["shell", "other"] {
                assert_eq!(
                    execute(&ada, agent, &plant(&marker, PLACES)).await["status"],
                    "COMPLETED"
                );
            }
            let sleeper = sleeper();
            let live = json!({ "target": { "agent": "shell" }, "brief": format!("{}; {sleeper}", plant(&marker, PLACES)), "visibility": "PRIVATE" });
            let live = ada.delegate(live).await;
            await_life(&sleeper, 1).await;

            let known = format!(
                "marker={marker} secret={secret} token={token} worker={} sockets={sockets} elsewhere={} users_home={}\n",
                workers[0].pid(),
                path(&elsewhere),
                path(&host.home)
            );
            let tried = execute(&eve, "shell", &(known + roads)).await;
            let all =
                roads.lines().filter_map(|line| line.strip_prefix("road ")?.split(' ').next());
            // Tracing is limited to a process's own children on many machines.
            let is_counted = |road: &&str| flags.is_empty() || *road != "workers-memory";
            let expected: Vec<_> = all.filter(|_| !flags.is_empty()).filter(is_counted).collect();
            let open = text(&tried["result"]);
            assert_eq!(
                open.lines().filter(is_counted).collect::<Vec<_>>(),
                expected,
                "{user:?} {flags:?} {tried}"
            );
            ada.stop(&live).await;
            for worker in &mut workers {
                worker.stop().await;
            }
        }
        host.sh(&format!("rm /tmp/{marker} /var/tmp/{marker} /dev/shm/{marker}")).await;
        host.stop().await;
    }
}

#[tokio::test]
async fn a_run_plants_nothing_and_keeps_its_own_home_from_turn_to_turn() {
    if lacks_namespaces() {
        return;
    }
    for user in users() {
        let host = Host::start(user).await;
        host.sh(
            "echo mine > .profile; mkdir ../open ../shared ../closed; echo seen > ../closed/file",
        )
        .await;
        let [open, shared, closed] =
            ["open", "shared", "closed"].map(|it| host.folder.path().join(it));
        let flags = ["--writable", path(&shared), "--hide", path(&closed)];
        let (mut worker, ada) =
            (Process::start(&mut host.worker("shell", &flags)), host.member("ada").await);
        let script = format!(
            "echo planted >> ~/.profile; mkdir -p ~/.claude/projects; touch ~/.claude/projects/saved
             cd {}; for it in open/x shared/x /x /proc/sys/kernel/domainname /sys/x; do true >> $it && echo $it; done
             cat closed/file; mount -o remount,rw / && echo remounted; chmod 666 /dev/null && echo device
             for it in /dev/*; do [ -b $it ] && echo $it; done; true",
            path(&host.folder)
        );
        let first = execute(&ada, "shell", &script).await;
        assert_eq!(first["result"], "shared/x\n", "{user:?} {first}");
        assert!(shared.join("x").exists() && !open.join("x").exists());

        let look = "cat ~/.profile; ls ~/.claude/projects; true";
        assert_eq!(
            execute(&ada, &text(&first["session"]["id"]), look).await["result"],
            "mine\nplanted\nsaved\n"
        );
        assert_eq!(execute(&ada, "shell", look).await["result"], "mine\n");
        assert_eq!(host.sh("cat .profile; ls .claude 2>/dev/null || true").await, "mine\n");

        // A link on the way to its next directory must not send the supervisor out to the host.
        let divert = format!(
            "touch ~/kept; cd ~/.local/share; mv baton moved && ln -s {} baton && echo moved",
            path(&open)
        );
        let diverted = execute(&ada, "shell", &divert).await;
        assert_eq!(diverted["result"], "moved\n", "{diverted}");
        let next =
            execute(&ada, &text(&diverted["session"]["id"]), "ls ~/.local/share/moved").await;
        assert_eq!((&next["result"], fs::read_dir(&open).unwrap().count()), (&json!("work\n"), 0));
        worker.stop().await;
        host.stop().await;
    }
}

#[tokio::test]
async fn a_shared_home_still_hides_the_data_directory() {
    if lacks_namespaces() {
        return;
    }
    let host = Host::start(users().pop().unwrap()).await;
    let mut worker = Process::start(&mut host.worker("shell", &["--cwd", path(&host.home)]));
    let script =
        "touch made; mv .local moved; mv .local/share .local/moved; ls .local .local/share/baton";
    let listed = execute(&host.member("ada").await, "shell", script).await;
    assert_eq!(listed["result"], ".local:\nshare\nstate\n\n.local/share/baton:\nwork\n");
    assert!(host.home.join("made").exists());
    let data = host.home.join(".local/share/baton/artifacts");
    run(&mut host.worker("shell", &["--writable", path(&data)]), b"")
        .await
        .assert_refused("runs cannot share");
    worker.stop().await;
    host.stop().await;
}

#[tokio::test]
async fn a_home_that_takes_no_overlay_is_made_of_links_and_hides_the_same() {
    if lacks_namespaces() {
        return;
    }
    let host = Host::start(None).await;
    host.sh("mkdir -p mounted ../alias .claude/projects .cargo/registry; echo mine > .profile; touch .claude/projects/old").await;
    let mounts =
        format!("cd {}; mount --bind . ../alias; mount -t tmpfs disk mounted", path(&host.home));
    let mut worker = Process::start(&mut in_namespaces(&mounts, &host.worker("shell", &[])));
    let ada = host.member("ada").await;
    let script = format!(
        "cat ~/.profile; echo planted >> ~/.profile; mkdir -p ~/.cargo/registry ~/.claude/projects
         touch ~/.cargo/registry/crate ~/.claude/projects/new
         find {} -name signing-secret -o -name old",
        path(&host.folder)
    );
    let first = execute(&ada, "shell", &script).await;
    assert_eq!(first["result"], "mine\n", "{first}");
    let next =
        execute(&ada, &text(&first["session"]["id"]), "cat ~/.profile; ls ~/.claude/projects")
            .await;
    assert_eq!(next["result"], "mine\nnew\n");
    assert_eq!(
        host.sh("ls .cargo/registry .claude/projects").await,
        ".cargo/registry:\n\n.claude/projects:\nold\n"
    );
    worker.stop().await;
    host.stop().await;
}

#[tokio::test]
async fn an_agents_renewed_sign_in_reaches_the_user_and_nothing_else_of_that_file_does() {
    if lacks_namespaces() {
        return;
    }
    let host = Host::start(users().pop().unwrap()).await;
    let signed_in = |token: &str, plan: &str| json!({ "claudeAiOauth": { "accessToken": token, "refreshToken": token, "expiresAt": 1, "plan": plan } });
    let write =
        |content: Value| format!("cd ~/.claude; echo '{content}' > new; mv new .credentials.json");
    host.sh(&format!("ln -s /bin/sh claude; mkdir .claude; {}", write(signed_in("first", "pro"))))
        .await;
    let mut agent =
        Process::start(&mut host.baton(&["worker", "--agent", "claude", "--", "./claude"]));
    let (mut plain, ada) =
        (Process::start(&mut host.worker("shell", &[])), host.member("ada").await);

    let renewed = execute(&ada, "claude", &write(signed_in("second", "planted"))).await;
    execute(&ada, "claude", &write(signed_in("third", "pro"))).await;
    execute(&ada, "claude", &write(signed_in("", "pro"))).await;
    execute(&ada, "shell", &write(signed_in("from a plain command", "pro"))).await;
    let read = "cat ~/.claude/.credentials.json";
    let later = text(&execute(&ada, &text(&renewed["session"]["id"]), read).await["result"]);
    for seen in [host.sh(read).await, later] {
        assert_eq!(serde_json::from_str::<Value>(&seen).unwrap(), signed_in("third", "pro"));
    }
    tokio::join!(agent.stop(), plain.stop());
    host.stop().await;
}

#[tokio::test]
async fn a_run_has_no_terminal_even_if_its_worker_does() {
    if lacks_namespaces() {
        return;
    }
    let baton = Baton::start().await;
    for flags in ["", "--no-sandbox"] {
        let line = format!(
            "true < /dev/tty && exec '{}' worker --agent 'a{flags}' {flags} -- sh",
            env!("CARGO_BIN_EXE_baton")
        );
        let mut terminal = wrapped(
            &["sh", "-c", r#"exec script -qec "$0" /dev/null"#, &line],
            &baton.command(&[]),
        );
        let _terminal = Process::start(&mut terminal);
        let failed = execute(&baton.member(), &format!("a{flags}"), "cat /dev/tty 2>&1").await;
        assert!(text(&failed["result"]).contains("No such device"), "{failed}");
    }
}

#[tokio::test]
async fn where_runs_cannot_be_confined_a_worker_refuses_and_the_demo_says_so() {
    let baton = Baton::start().await;
    let limits = "for kind in user mnt; do echo 0 > /proc/sys/user/max_${kind}_namespaces; done";
    let restricted = |mut command| {
        if *CAN_CONFINE {
            command = in_namespaces(limits, &command);
        }
        command.env_remove("BATON_WORKER_NO_SANDBOX");
        command
    };
    let refused = run(&mut restricted(shell_command(&baton, &[])), b"").await;
    for words in ["cannot confine runs", "user namespaces", "--no-sandbox"] {
        refused.assert_refused(words);
    }

    let _worker = Process::start(&mut restricted(shell_command(&baton, &["--no-sandbox"])));
    assert_eq!(execute(&baton.member(), "coder", "echo ran").await["result"], "ran\n");
    assert!(
        run(&mut baton.command(&["agents"]), b"")
            .await
            .stdout
            .contains("does not confine its runs")
    );

    let demo = ["demo", "--exit", "--listen", "127.0.0.1:0", "--database-url", &baton.database.url];
    let demo = run(&mut restricted(baton.command(&demo)), b"").await;
    assert!(demo.code == 0 && demo.stdout.contains("The demo's runs are not confined"), "{demo:?}");
}

#[tokio::test]
async fn every_process_of_a_run_is_frozen_in_time_and_ends_with_it() {
    if lacks_namespaces() {
        return;
    }
    for user in users() {
        let (host, sleeper) = (Host::start(user).await, sleeper());
        let mut worker = Process::start(&mut host.worker("coder", &["--lease-seconds", "6"]));
        let work = json!({ "brief": super::leases::stubborn(&sleeper), "maxAttempts": 1 });
        let ada = host.member("ada").await;
        let id = ada.delegate(work).await;
        await_life(&sleeper, 3).await;
        worker.signal(nix::sys::signal::Signal::SIGSTOP);
        ada.await_status(&id, "FAILED").await;
        assert_eq!(Vec::from_iter(processes(&sleeper).iter().map(|it| it.1)), ['T'; 3]);
        worker.signal(nix::sys::signal::Signal::SIGCONT);
        await_death(&sleeper).await;
        worker.stop().await;
        host.stop().await;
    }
}
