//! Invitations, sign-ins and keys, through the command line and the API.

use std::{fs, os::unix::fs::PermissionsExt};

use futures_util::future::join_all;
use tempfile::TempDir;
use tokio::process::Command;

use crate::harness::*;

const CHANGES: &str = "subscription { delegationChanges { cursor } }";

/// A machine that has nothing of the server's, and no browser.
struct Laptop(TempDir);

impl Laptop {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    async fn signed_in(link: &str) -> Self {
        let laptop = Self::new();
        laptop.says(&["login", link]).await;
        laptop
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = baton(arguments);
        command.env("BATON_DATA_DIR", self.0.path());
        command
    }

    async fn run(&self, arguments: &[&str]) -> Ran {
        run(self.command(arguments).env("PATH", ""), b"").await
    }

    async fn says(&self, arguments: &[&str]) -> String {
        output(self.run(arguments).await)
    }

    fn stored(&self) -> Vec<std::path::PathBuf> {
        let mut files = files_under(self.0.path());
        files.retain(|file| file.extension().is_some_and(|it| it == "json"));
        files
    }

    /// Makes its next command renew.
    fn age(&self) {
        for file in self.stored() {
            let mut stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
            stored["tokens"]["renew_at"]["secs_since_epoch"] = 0.into();
            fs::write(file, stored.to_string()).unwrap();
        }
    }
}

#[track_caller]
fn output(ran: Ran) -> String {
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.stdout.trim().to_owned()
}

async fn on_server(server: &Server, arguments: &[&str]) -> String {
    output(run(server.command(arguments).env("PATH", ""), b"").await)
}

async fn exchange(server: &Server, form: &str) -> Value {
    let request = reqwest::Client::new().post(format!("{}/oauth/token", server.url));
    let request = request.header("content-type", "application/x-www-form-urlencoded");
    request.body(form.to_owned()).send().await.unwrap().json().await.unwrap()
}

async fn redeem(server: &Server, link: &str) -> Value {
    let (_, code) = link.split_once("#invitation=").unwrap();
    exchange(server, &format!("grant_type=authorization_code&code={code}")).await
}

async fn audited(baton: &Baton) -> Vec<String> {
    let records = baton.admin().get("{ auditRecords { nodes { action } } }", json!({})).await;
    each(&records["nodes"], "/action").into_iter().rev().collect()
}

#[tokio::test]
async fn a_link_signs_one_machine_in_until_it_signs_out() {
    let baton = Baton::start().await;
    let link = on_server(&baton, &["invite", "ada", "--role", "viewer"]).await;
    let (ada, other) = (Laptop::signed_in(&format!(" <{link}>\r\n")).await, Laptop::new());
    let who = format!("ada, viewer, in the workspace default at {}", baton.url);
    assert_eq!(ada.says(&["whoami"]).await, who);
    assert_eq!(ada.stored()[0].metadata().unwrap().permissions().mode() & 0o777, 0o600);

    other.run(&["login", &link]).await.assert_refused("has been used already");
    other.run(&["login", &link[..link.len() - 9]]).await.assert_refused("is incomplete");
    other.run(&["login", &baton.url]).await.assert_refused("by invitation");
    let late = on_server(&baton, &["invite", "grace"]).await;
    baton.database.execute("update passes set expires_at = now() where subject = 'grace'").await;
    other.run(&["login", &late]).await.assert_refused("has expired");
    ada.run(&["token", "--subject", "x", "--role", "admin"])
        .await
        .assert_refused("server's machine");

    // Commands that renew at once must not look like a thief.
    ada.age();
    assert_eq!(join_all([(); 6].map(|()| ada.says(&["whoami"]))).await, [&*who; 6]);

    other.says(&["login", &ada.says(&["console"]).await]).await;
    assert_eq!(items(&ada.run(&["device", "list", "--json"]).await.json()).len(), 2);
    ada.says(&["logout"]).await;
    ada.run(&["whoami"]).await.assert_refused("baton login");
    assert_eq!(items(&other.run(&["device", "list", "--json"]).await.json()).len(), 1);
    let actions = ["INVITATION", "SIGN_IN", "INVITATION", "INVITATION", "SIGN_IN", "SIGN_OUT"];
    assert_eq!(audited(&baton).await, actions);
}

#[tokio::test]
async fn each_server_has_its_own_sign_in_and_no_run_reads_one() {
    let (first, second) = tokio::join!(Baton::start(), Baton::start());
    let laptop = Laptop::signed_in(&on_server(&first, &["invite", "one"]).await).await;
    laptop.says(&["login", &on_server(&second, &["invite", "two"]).await]).await;
    assert!(laptop.says(&["whoami"]).await.starts_with("two,"));
    assert!(
        laptop.says(&["whoami", "--url", &format!("{}/", first.url)]).await.starts_with("one,")
    );
    if lacks_namespaces() {
        return;
    }
    // The folder above the data directory is shared, so only hiding keeps the run out.
    let (home, key) = (TempDir::new().unwrap(), ["key", "create", "box", "--agent", "sh"]);
    let (key, data) = (on_server(&second, &key).await, home.path().join("data"));
    let flags = ["--data-dir", data.to_str().unwrap()];
    let link = laptop.says(&["device", "add"]).await;
    laptop.says(&[&["login", &link], &flags[..]].concat()).await;
    fs::write(home.path().join("shared"), "in sight").unwrap();
    let readable = ["--readable", home.path().to_str().unwrap()];
    let worker =
        [&["worker", "--agent", "sh", "--token", &key], &flags[..], &readable, &["--", "sh"]];
    let _worker = Process::start(&mut laptop.command(&worker.concat()));
    let script =
        format!("cat {0}/shared {0}/data/sign-ins/* 2>/dev/null; true", home.path().display());
    assert_eq!(laptop.says(&["delegate", "--agent", "sh", "--wait", &script]).await, "in sight");
}

#[tokio::test]
async fn one_of_many_who_open_a_link_at_once_gets_in() {
    let baton = Baton::start().await;
    let (replica, link) = (baton.replica().await, on_server(&baton, &["invite", "ada"]).await);
    let tries = [&baton.server, &replica].repeat(6).into_iter().map(|it| redeem(it, &link));
    let mut errors = each(&Value::from(join_all(tries).await), "/error");
    assert_eq!(errors.len(), 11);
    errors.dedup();
    assert_eq!(errors, ["invalid_grant"]);
}

#[tokio::test]
async fn a_renewal_can_be_retried_but_a_copy_of_its_token_ends_the_sign_in() {
    let baton = Baton::start().await;
    let first = redeem(&baton, &on_server(&baton, &["invite", "ada"]).await).await;
    let renewal =
        format!("grant_type=refresh_token&refresh_token={}", text(&first["refresh_token"]));
    let mine = format!("{renewal}&retry_key=mine");
    let second = exchange(&baton, &mine).await;
    assert_eq!(exchange(&baton, &mine).await["refresh_token"], text(&second["refresh_token"]));
    let mut socket = Socket::connect(&baton.bearing(&text(&second["access_token"]))).await;

    assert!(text(&exchange(&baton, &renewal).await["error_description"]).contains("used before"));
    assert_eq!(socket.close_code().await, 4403);
    assert_eq!(exchange(&baton, &mine).await["error"], "invalid_grant");
    assert_eq!(audited(&baton).await, ["INVITATION", "SIGN_IN", "TOKEN_REUSE"]);
}

#[tokio::test]
async fn an_admin_invites_only_newcomers_and_makes_no_key() {
    let baton = Baton::start().await;
    let boss =
        Laptop::signed_in(&on_server(&baton, &["invite", "boss", "--role", "admin"]).await).await;
    let ada = Laptop::signed_in(&boss.says(&["invite", "ada"]).await).await;
    baton.caller("holder", "member").get("{ viewer { subject } }", json!({})).await;
    eventually(async || baton.database.count("people where subject = 'holder'").await == 1).await;
    Chat::open(baton.caller("bridge", "channel"), "chatter").await;
    for name in ["ada", "holder", "chatter"] {
        boss.run(&["invite", name]).await.assert_refused("that name is in use");
    }
    boss.run(&["invite", "w", "--role", "agent"]).await.assert_refused("need a key");
    boss.run(&["key", "create", "w", "--agent", "*"]).await.assert_refused("own machine");
    ada.run(&["invite", "friend"]).await.assert_refused("admin role");
    let device = ada.run(&["device", "list", "--json"]).await.json();
    boss.run(&["device", "revoke", &text(&device[0]["id"])]).await.assert_refused("NOT_FOUND");
    ada.says(&["device", "add"]).await;
    assert_eq!(boss.run(&["invitation", "list", "--json"]).await.json(), json!([]));

    // The server's machine can, and that puts out whoever had the name.
    Laptop::signed_in(&on_server(&baton, &["invite", "ada"]).await).await;
    ada.run(&["whoami"]).await.assert_refused("revoked");
}

#[tokio::test]
async fn revoking_a_person_ends_their_commands_streams_and_links_on_every_replica() {
    let baton = Baton::with(&["--access-token-ttl", "8s"]).await;
    let replica = baton.replica().await;
    let link = on_server(&baton, &["invite", "ada", "--role", "admin"]).await;
    let ada = Laptop::signed_in(&link).await;
    let elsewhere = redeem(&replica, &ada.says(&["device", "add"]).await).await;
    let mut socket =
        replica.bearing(&text(&elsewhere["access_token"])).subscribe(CHANGES, json!({})).await;
    let backdoor = ada.says(&["invite", "friend", "--role", "admin"]).await;

    // A command that runs for longer than its token goes on.
    let (id, claim) = baton.running().await;
    let mut watch = Process::start(&mut ada.command(&["watch", &id]));
    let stored = || fs::read(&ada.stored()[0]).unwrap();
    claim.say(&["before\n"]).await;
    assert_eq!(watch.line().await, "before");
    let first = stored();
    eventually(async || stored() != first).await;
    claim.say(&["after\n"]).await;
    assert_eq!(watch.line().await, "after");

    on_server(&baton, &["revoke", "ada"]).await;
    assert_eq!(watch.exit_code().await, Some(2));
    while socket.try_next().await.is_some() {}
    ada.age();
    ada.run(&["list"]).await.assert_refused("revoked");
    assert_eq!(redeem(&replica, &backdoor).await["error"], "invalid_grant");
}

#[tokio::test]
async fn revoking_a_device_disables_the_webhook_that_it_added_or_enabled() {
    let baton = Baton::with(&["--webhook-allow", "127.0.0.1"]).await;
    let ada = Laptop::signed_in(&on_server(&baton, &["invite", "ada"]).await).await;
    let webhook = async || ada.run(&["webhook", "list", "--json"]).await.json()[0].take();
    for is_new in [true, false] {
        let lost = Laptop::signed_in(&ada.says(&["device", "add"]).await).await;
        match is_new {
            true => lost.says(&["webhook", "add", "http://127.0.0.1/"]).await,
            false => lost.says(&["webhook", "enable", &text(&webhook().await["id"])]).await,
        };
        assert_eq!(webhook().await["disabled"], Value::Null);
        let newest_first = ada.run(&["device", "list", "--json"]).await.json();
        ada.says(&["device", "revoke", &text(&newest_first[0]["id"])]).await;
        assert_eq!(webhook().await["disabled"], "SIGN_IN_REVOKED");
    }
}

#[tokio::test]
async fn a_key_is_limited_stored_as_a_digest_and_revoked_alone() {
    let baton = Baton::start().await;
    let (replica, create) = (baton.replica().await, ["key", "create", "box", "--agent", "coder"]);
    let (old, new) = (on_server(&baton, &create).await, on_server(&baton, &create).await);
    let keys = async || run(&mut baton.command(&["key", "list", "--json"]), b"").await.json();
    let (work, worker) = (baton.member().delegate(json!({})).await, replica.bearing(&old));
    let claim = worker.claim(json!({})).await;
    assert_eq!(refusal(&worker.try_claim(json!({ "agent": "other" })).await), "FORBIDDEN");
    eventually(async || keys().await[1]["lastUsedAt"].is_string()).await;
    assert_eq!(keys().await[0]["lastUsedAt"], Value::Null);
    let copies = format!("passes p where p::text like '%{}%'", &old[old.len() - 40..]);
    assert_eq!(baton.database.count(&copies).await, 0);

    let mut socket = Socket::connect(&worker).await;
    run(&mut baton.command(&["key", "revoke", "box"]), b"").await.assert_refused("2 are called");
    let id = keys().await[1]["id"].take();
    assert_eq!(
        refusal(&baton.member().mutate("passRevoke", json!({ "id": id }), "").await),
        "NOT_FOUND"
    );
    assert_eq!(refusal(&baton.admin().mutate("passRevoke", json!({ "id": id }), "").await), "");
    assert!(baton.member().status(&work).await.starts_with("RECOVERING"));
    assert_eq!(socket.close_code().await, 4403);
    for ended in [&worker, &claim.api, &baton.bearing(&old)] {
        assert_eq!(
            error_code(&ended.send("{ viewer { subject } }", json!({})).await),
            "UNAUTHENTICATED"
        );
    }
    replica.bearing(&new).claim(json!({})).await;
    assert_eq!(audited(&baton).await, ["KEY_CREATION", "KEY_CREATION", "KEY_REVOCATION"]);
}
